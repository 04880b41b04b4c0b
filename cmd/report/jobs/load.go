package jobs

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report/files"
)

// findWorkbooks replaces each folder by the workbooks in it.
func (j *Job) findWorkbooks(paths []string) (workbooks []string, problems schema.Problems) {
	for _, path := range paths {
		entries, err := fs.ReadDir(j.Files, path)
		if err != nil {
			workbooks = append(workbooks, filepath.Clean(path))
			continue
		}
		before := len(workbooks)
		for _, entry := range entries {
			if !entry.IsDir() && IsLeagueName(entry.Name()) {
				workbooks = append(workbooks, filepath.Join(path, entry.Name()))
			}
		}
		if len(workbooks) == before {
			problems.Errorf(wholeFile(path), "This folder holds no .xlsx workbook.")
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(workbooks, func(path string) bool {
		repeated := seen[path]
		seen[path] = true
		return repeated
	}), problems
}

// IsLeagueName reports whether a file in a folder is taken for a league. Lock files and backups are not.
func IsLeagueName(path string) bool {
	name := filepath.Base(path)
	return isWorkbookName(name) && !strings.HasPrefix(name, "~$") && !strings.HasPrefix(name, ".") && !files.IsBackup(name)
}

func isWorkbookName(name string) bool {
	return slices.Contains([]string{".xlsx", ".xlsm"}, strings.ToLower(filepath.Ext(name)))
}

// load reads a workbook, and notes the files that it includes. If it has problems, those that
// only the rules can see are added, so that all come at once.
func (j *Job) load(path string, more ...string) (*league.League, error) {
	l, problems := ingest.Load(j.Files, path, slices.Concat(j.Overrides, j.Unsaved, more))
	if l == nil {
		return nil, problems
	}
	j.included = append(j.included, ingest.Included(path, l)...)
	if problems.Failed() {
		return nil, append(problems, engine.CheckFlawed(l, problems)...)
	}
	j.warn(problems)
	return l, nil
}

// eachLeague does something with every workbook. A bad one does not stop the rest,
// and one that another includes is not expected to be a league.
func (j *Job) eachLeague(ctx context.Context, paths []string, do func(path string, l *league.League) error) error {
	workbooks, problems := j.findWorkbooks(paths)
	j.warn(problems)
	j.inputs = append(j.inputs, workbooks...)
	failures := make([]error, len(workbooks))
	for i, path := range workbooks {
		l, err := j.load(path)
		if err == nil {
			err = do(path, l)
		}
		if ctx.Err() != nil && (err != nil || i < len(workbooks)-1) {
			return ctx.Err()
		}
		failures[i] = err
	}
	failed := len(problems) > 0
	for i, err := range failures {
		if err != nil && !j.isAmong(workbooks[i], j.included...) {
			j.Listener.Warn(placed(workbooks[i], err))
			failed = true
		}
	}
	if failed {
		return ErrReported
	}
	return nil
}

// Check lists every problem in the workbooks. A path may be a folder of them.
func (j *Job) Check(ctx context.Context, paths []string) error {
	return j.eachLeague(ctx, paths, func(path string, l *league.League) error {
		problems := engine.Check(l)
		if problems.Failed() {
			return problems
		}
		j.warn(problems)
		j.warnOfOverflow(path, j.findOverflow(ctx, path, l))
		j.say("%s: ready to play (%s, %d teams).", path, l.Rules, len(l.Current().Teams))
		return nil
	})
}
