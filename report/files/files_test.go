package files_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pennant/report/files"
)

var disk files.Disk

func save(path string, data []byte) (string, error) {
	return disk.Save(path, data, func() error { return nil })
}

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// oldLeague makes a folder that holds one file.
func oldLeague(t *testing.T, mode fs.FileMode) (folder, path string) {
	folder = t.TempDir()
	path = filepath.Join(folder, "league.xlsx")
	must(t, os.WriteFile(path, []byte("old"), mode))
	return folder, path
}

// holds checks a folder's whole content, given as name=text in order of name.
func holds(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		must(t, err)
		got = append(got, entry.Name()+"="+string(data))
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func needsUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix modes and links")
	}
}

func TestAFailedWriteLeavesTheOldFileAndNoLitter(t *testing.T) {
	folder, path := oldLeague(t, 0o644)
	failure := errors.New("disk full")
	_, err := disk.Draft(path, func(w io.Writer) error { return errors.Join(text("half")(w), failure) })
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	holds(t, folder, "league.xlsx=old")
}

func TestCreateMakesFoldersAndNeverOverwrites(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "a", "b")
	path := filepath.Join(folder, "league.xlsx")
	must(t, disk.Create(path, text("first")))
	if err := disk.Create(path, text("second")); !errors.Is(err, fs.ErrExist) || !strings.HasPrefix(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	holds(t, folder, "league.xlsx=first")
}

func TestEverySaveKeepsABackupAboveTheOlderOnes(t *testing.T) {
	folder, path := oldLeague(t, 0o644)
	must(t, os.WriteFile(filepath.Join(folder, "league.backup-7.xlsx"), []byte("older"), 0o644))
	for i, content := range []string{"week 1", "week 2"} {
		backup, err := save(path, []byte(content))
		must(t, err)
		if want := filepath.Join(folder, fmt.Sprintf("league.backup-%d.xlsx", 8+i)); backup != want || !files.IsBackup(backup) {
			t.Errorf("the backup is %s, want %s", backup, want)
		}
	}
	holds(t, folder, "league.backup-7.xlsx=older", "league.backup-8.xlsx=old", "league.backup-9.xlsx=week 1", "league.xlsx=week 2")
	if backup, err := save(filepath.Join(folder, "new.xlsx"), nil); backup != "" || err != nil || files.IsBackup(path) {
		t.Errorf("a new file gave the backup %q and %v", backup, err)
	}
}

func TestALockedWorkbookIsRefused(t *testing.T) {
	for lock, program := range map[string]string{"~$league.xlsx": "Excel", ".~lock.league.xlsx#": "LibreOffice"} {
		folder, path := oldLeague(t, 0o644)
		must(t, os.WriteFile(filepath.Join(folder, lock), nil, 0o644))
		if _, err := save(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "open in "+program) {
			t.Errorf("got %v", err)
		}
		must(t, os.Remove(filepath.Join(folder, lock)))
		holds(t, folder, "league.xlsx=old")
	}
}

func TestAReadOnlyWorkbookIsRefused(t *testing.T) {
	folder, path := oldLeague(t, 0o444)
	if _, err := save(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "is read-only") {
		t.Errorf("got %v", err)
	}
	holds(t, folder, "league.xlsx=old")
}

func TestSavingThroughALinkKeepsTheLinkAndThePrivateMode(t *testing.T) {
	needsUnix(t)
	folder, path := oldLeague(t, 0o600)
	link := filepath.Join(t.TempDir(), "link.xlsx")
	relative, err := filepath.Rel(filepath.Dir(link), path)
	must(t, err)
	must(t, os.Symlink(relative, link))
	backup, err := save(link, []byte("new"))
	must(t, err)
	holds(t, folder, "league.backup-1.xlsx=old", "league.xlsx=new")
	holds(t, filepath.Dir(link), "link.xlsx=new")
	for _, name := range []string{path, backup} {
		info, err := os.Stat(name)
		must(t, err)
		if info.Mode() != 0o600 {
			t.Errorf("%s has the mode %v", name, info.Mode())
		}
	}
}

func TestOfManySavesAtOnceOnlyOneFindsTheFileAsItWas(t *testing.T) {
	folder, path := oldLeague(t, 0o644)
	var savers sync.WaitGroup
	for range 8 {
		savers.Go(func() {
			_, _ = disk.Save(path, []byte("new"), func() error {
				if data, _ := os.ReadFile(path); string(data) != "old" {
					return errors.New("changed")
				}
				time.Sleep(5 * time.Millisecond)
				return nil
			})
		})
	}
	savers.Wait()
	holds(t, folder, "league.backup-1.xlsx=old", "league.xlsx=new")
}

func TestADiscardedDraftLeavesNoFolder(t *testing.T) {
	folder := t.TempDir()
	draft, err := disk.Draft(filepath.Join(folder, "out", "league", "index.html"), text("new"))
	must(t, err)
	draft.Discard()
	holds(t, folder)
}

const saveForever = "PENNANT_TEST_SAVE_FOREVER"

func version(n int) []byte { return bytes.Repeat([]byte{byte('a' + n%2)}, 1<<18) }

func TestMain(m *testing.M) {
	path := os.Getenv(saveForever)
	if path == "" {
		os.Exit(m.Run())
	}
	fmt.Println("saving")
	for n := range 1000 {
		if _, err := save(path, version(n)); err != nil {
			panic(err)
		}
	}
}

func TestAProcessKilledWhileSavingLeavesEveryWorkbookWhole(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "league.xlsx")
	must(t, os.WriteFile(path, version(1), 0o644))
	for round := range 30 {
		saver := exec.Command(os.Args[0])
		saver.Env = append(os.Environ(), saveForever+"="+path)
		output, err := saver.StdoutPipe()
		must(t, err)
		must(t, saver.Start())
		_, err = bufio.NewReader(output).ReadString('\n')
		must(t, err)
		time.Sleep(time.Duration(round) * 300 * time.Microsecond)
		must(t, saver.Process.Kill())
		_ = saver.Wait()

		backups, err := filepath.Glob(filepath.Join(folder, "*.backup-*"))
		must(t, err)
		for _, name := range append(backups, path) {
			data, err := os.ReadFile(name)
			must(t, err)
			if !bytes.Equal(data, version(0)) && !bytes.Equal(data, version(1)) {
				t.Fatalf("%s is neither version: %d bytes", name, len(data))
			}
		}
	}
}

func TestSavesThatKeepArrivingNeverOverlap(t *testing.T) {
	folder, path := oldLeague(t, 0o600)
	var saving, overlaps atomic.Int32
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			for range 20 {
				_, _ = disk.Save(path, nil, func() error {
					defer saving.Add(-1)
					if saving.Add(1) > 1 {
						overlaps.Add(1)
					}
					time.Sleep(100 * time.Microsecond) // leaves room for another to come in
					return errors.New("changed")
				})
			}
		})
	}
	group.Wait()
	if overlaps.Load() > 0 {
		t.Errorf("%d saves began while another had its turn", overlaps.Load())
	}
	holds(t, folder, "league.xlsx=old")
}
