// Package files writes files whole or not at all: whenever the program stops, a path holds
// its old content or its new, never part of either.
package files

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file in place of any that is there, which lends it its mode.
// A symbolic link is followed, and missing folders are made.
func Replace(path string, write func(io.Writer) error) error {
	target := follow(path)
	return publish(path, target, target, write, os.Rename)
}

// Create writes a new file. If the path is taken, the error matches fs.ErrExist.
func Create(path string, write func(io.Writer) error) error {
	return publish(path, path, path, write, renameIfFree)
}

// publish writes a draft beside the target, with the mode of the file like, and then moves it there.
func publish(path, target, like string, write func(io.Writer) error, move func(from, to string) error) error {
	draft, err := writeDraft(filepath.Dir(target), like, write)
	if draft != "" {
		defer os.Remove(draft) //nolint:errcheck // it is gone already unless something failed
	}
	if err == nil {
		err = move(draft, target)
	}
	return explain(path, err)
}

func writeDraft(folder, like string, write func(io.Writer) error) (name string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	name = filepath.Join(folder, ".pennant-"+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if old, err := os.Stat(like); err == nil && old.Mode().IsRegular() {
		// Memory sticks and network shares may have no modes to set.
		_ = file.Chmod(old.Mode().Perm())
	}
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return name, err
	}
	if err := buffered.Flush(); err != nil {
		return name, err
	}
	return name, file.Sync()
}

// renameIfFree moves a file to a name that nothing has.
func renameIfFree(from, to string) error {
	if err := os.Link(from, to); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	// Without hard links, as on a memory stick, an empty file claims the name first.
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := claim.Close(); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// follow finds the file that a symbolic link stands for, even one that is yet to be written.
func follow(path string) string {
	const longestChain = 40
	for range longestChain {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// explain names the user's path in an error, where the system would name the draft.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w, and is left as it is; choose another name", path, fs.ErrExist)
	}
	return fmt.Errorf("%s: cannot be written: %w", path, err)
}
