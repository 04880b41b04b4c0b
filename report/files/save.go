package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// backupName splits a name such as league.backup-3.xlsx.
var backupName = regexp.MustCompile(`^(.*)\.backup-(\d{1,9})(\.[^.]*)?$`)

// IsBackup reports whether a file is named as Save names its backups.
func IsBackup(path string) bool { return backupName.MatchString(filepath.Base(path)) }

// Save writes a user's workbook. A file that it replaces is first kept beside it,
// under the next free name of the form league.backup-3.xlsx, which is returned.
// Saves of one file take turns, and each is made only if check passes when its turn has come.
func (d Disk) Save(path string, data []byte, check func() error) (backup string, err error) {
	defer takeTurn(follow(path))()
	if err := cmp.Or(d.Writable(path), check()); err != nil {
		return "", err
	}
	if backup, err = backUp(follow(path)); err != nil {
		return "", fmt.Errorf("%s: not saved, as no backup could be made: %w", path, err)
	}
	return backup, commit(d.Draft(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}))
}

// takeTurn waits until no other process is saving a file. The system frees the lock if one dies.
// Some network shares have no locks, or cannot tell one file from another, and are saved to without waiting.
func takeTurn(path string) (done func()) {
	const mostWaits = 1000
	name := filepath.Join(nearestFolder(path), "."+filepath.Base(path)+".saving")
	for range mostWaits {
		lock, err := lockedfile.Create(name)
		if err != nil {
			break
		}
		if isStillNamed(lock, name) {
			return func() { endTurn(lock, name) }
		}
		_ = lock.Close()
	}
	return func() { _ = os.Remove(name) }
}

// isStillNamed is false of a lock that the save before has removed, which keeps no newcomer waiting.
func isStillNamed(lock *lockedfile.File, name string) bool {
	held, _ := lock.Stat()
	named, _ := os.Stat(name)
	return os.SameFile(held, named)
}

// endTurn removes a lock before letting go of it. Windows allows that only afterwards, and only if no other save has it open.
func endTurn(lock *lockedfile.File, name string) {
	err := os.Remove(name)
	if _ = lock.Close(); err != nil {
		_ = os.Remove(name)
	}
}

// Writable says why Save would refuse a path, or returns nil.
func (Disk) Writable(path string) error {
	target := follow(path)
	info, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return writableFolder(path, target)
	case err != nil:
		return explain(path, err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s: is a folder or a device; give the name of a workbook to save", path)
	case readOnly(info):
		return fmt.Errorf("%s: is read-only, so nothing was saved; make it writable, or save under another name", path)
	}
	if err := checkClosed(path, "nothing was saved"); err != nil {
		return err
	}
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return fmt.Errorf("%w; it is read-only or locked by another program, so nothing was saved", explain(path, err))
	}
	return errors.Join(file.Close(), writableFolder(path, target))
}

// readOnly goes by the mode, which the system does not hold an administrator to.
func readOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 == 0 }

func writableFolder(path, target string) error {
	// On Windows a folder's read-only mark only means that it has a custom icon or view.
	if info, err := os.Stat(filepath.Dir(target)); err == nil && readOnly(info) && runtime.GOOS != "windows" {
		return fmt.Errorf("%s: its folder is read-only, so nothing was saved; make it writable, or save in another", path)
	}
	return nil
}

// checkClosed looks for the file that a spreadsheet program keeps beside one that it has open.
func checkClosed(path, consequence string) error {
	for _, spelling := range []string{path, follow(path)} {
		folder, name := filepath.Split(spelling)
		for _, owner := range []struct{ lock, program string }{{"~$" + name, "Excel"}, {".~lock." + name + "#", "LibreOffice"}} {
			if _, err := os.Lstat(folder + owner.lock); err == nil {
				return fmt.Errorf("%s: is open in %s and locked, so %s; close it and try again (if it is not open, delete %s)",
					path, owner.program, consequence, folder+owner.lock)
			}
		}
	}
	return nil
}

// backUp copies a file, if there is one, to a number above those of all its backups.
func backUp(path string) (string, error) {
	old, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	defer old.Close() //nolint:errcheck // only read
	siblings, err := os.ReadDir(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	last := 0
	for _, sibling := range siblings {
		if parts := backupName.FindStringSubmatch(sibling.Name()); parts != nil && strings.EqualFold(parts[1]+parts[3], filepath.Base(path)) {
			number, _ := strconv.Atoi(parts[2])
			last = max(last, number)
		}
	}
	extension := filepath.Ext(path)
	backup := fmt.Sprintf("%s.backup-%d%s", strings.TrimSuffix(path, extension), last+1, extension)
	return backup, commit(newDraft(backup, backup, path, func(w io.Writer) error {
		_, err := io.Copy(w, old)
		return err
	}, renameIfFree))
}
