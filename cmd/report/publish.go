package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"pennant/report"
	"pennant/report/export"
	"pennant/report/files"
)

// publisher is what a call knows of the files that it reads and writes.
type publisher struct {
	inputs, included []string // never to be replaced by a report
	beside           bool     // reports go beside each workbook
	sites            []*site
}

func (p *publisher) reads(path string) bool {
	return slices.ContainsFunc(slices.Concat(p.inputs, p.included), sameFileAs(path))
}

// rendered is a report in every format asked for, not yet written.
type rendered struct {
	report  *report.Report
	site    *site
	folder  string
	outputs [][]output // by format
}

func (r *rendered) dir() string { return filepath.Join(r.site.dir, r.folder) }

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// render makes every file before any is written, so that a failure leaves earlier reports as they were.
func (a *app) render(rep *report.Report, dir, name string) (*rendered, error) {
	r := &rendered{report: rep, site: a.site(dir), outputs: make([][]output, len(formats))}
	r.folder = r.site.claim(name)
	var group errgroup.Group
	group.SetLimit(a.cores())
	for i, f := range formats {
		if slices.Contains(a.formats, f.name) {
			group.Go(func() (err error) {
				r.outputs[i], err = f.render(rep)
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, fmt.Errorf("%s: %w", r.dir(), err)
	}
	for _, out := range slices.Concat(r.outputs...) {
		path := filepath.Join(r.dir(), out.path)
		if a.reads(path) || a.save != "" && samePath(a.save, path) {
			return nil, fmt.Errorf("%s: a report would replace this league workbook. Choose another folder with --out", path)
		}
	}
	return r, nil
}

func samePath(a, b string) bool {
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b || sameFileAs(a)(b)
}

// publish writes a report's files and prints its summary.
func (a *app) publish(r *rendered) error {
	var written []string
	for i, f := range formats {
		outputs := r.outputs[i]
		for _, out := range outputs {
			if err := files.Replace(filepath.Join(r.dir(), out.path), writeBytes(out.data)); err != nil {
				return err
			}
		}
		switch {
		case len(outputs) == 0 && slices.Contains(a.formats, f.name):
			fmt.Fprintf(a.stderr, "%s: warning: There are no %s files, as no game with players was played in this run.\n", r.dir(), f.name)
		case len(outputs) == 0:
		case f.leftovers == nil:
			written = append(written, filepath.Join(r.dir(), outputs[0].path))
		default:
			a.removeLeftovers(r.dir(), f.leftovers(), outputs)
			written = append(written, fmt.Sprintf("%s (%d files)", filepath.Join(r.dir(), f.name), len(outputs)))
		}
	}
	r.site.list(r.folder, r.report)
	if a.quiet {
		return nil
	}
	err := export.Summary(a.stdout, r.report)
	a.say("")
	for _, path := range written {
		a.say("Wrote %s", path)
	}
	return err
}

func writeBytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// removeLeftovers keeps an earlier run's tables from passing as this one's.
func (a *app) removeLeftovers(dir string, patterns []string, fresh []output) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(dir), filepath.ToSlash(pattern))
		for _, name := range names {
			path := filepath.Join(dir, name)
			current := slices.ContainsFunc(fresh, func(out output) bool { return filepath.ToSlash(out.path) == name })
			if !current && !a.reads(path) {
				_ = os.Remove(path)
			}
		}
	}
}
