package main

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```")
	commandLine = regexp.MustCompile(`(?m)^(?:report|\./report|go run \./cmd/report) (.*?)(?: +#.*)?$`)
	pageLink    = regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)
)

// manualPages are the manual's texts, by path from here.
func manualPages(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"../../*.md", "../../docs/*.md", "../../docs/*/*.md"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = strings.ReplaceAll(string(text), "\r", "")
		}
	}
	return pages
}

// Each page is followed from an empty folder. A block marked "csv NAME" is a file that the reader is to make.
// The commands in a block marked "text" need files that only the reader has, so only their flags are checked.
func TestTheManualsCommandsWork(t *testing.T) {
	for path, page := range manualPages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
				if name, isFile := strings.CutPrefix(block[1], "csv "); isFile {
					if err := os.WriteFile(name, []byte(block[2]), 0o644); err != nil {
						t.Fatal(err)
					}
				}
				for _, line := range commandLine.FindAllStringSubmatch(block[2], -1) {
					followCommand(t, line[1], block[1] != "text")
				}
			}
		})
	}
}

func followCommand(t *testing.T, line string, runnable bool) {
	words := csv.NewReader(strings.NewReader(line))
	words.Comma, words.TrimLeadingSpace = ' ', true
	args, err := words.Read()
	if err != nil {
		t.Fatalf("report %s: %v", line, err)
	}
	c, rest := findCommand(args)
	flags := c.flagSet(&options{})
	if err := flags.Parse(rest); err != nil && !errors.Is(err, pflag.ErrHelp) {
		t.Fatalf("report %s: %v", line, err)
	}
	if !runnable {
		return
	}
	// No browser is opened, and a few trials do as well as many.
	args = slices.DeleteFunc(args, func(arg string) bool { return arg == "--open" })
	if flags.Lookup("trials") != nil {
		args = append(args, "--trials", "10")
	}
	var output strings.Builder
	if status := run(t.Context(), args, &output, &output); status != exitDone {
		t.Fatalf("report %s: exit status %d\n%s", line, status, &output)
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for path, page := range manualPages(t) {
		for _, link := range pageLink.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s links to %s, which is not there", path, link[1])
			}
		}
	}
}
