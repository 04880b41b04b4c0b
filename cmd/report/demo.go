package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/samples"
)

// demo works on the samples side by side, as none keeps all the cores busy, and then tells of each in turn.
func (a *app) demo(ctx context.Context, _ []string) error {
	type part struct {
		app
		said, warned bytes.Buffer
	}
	parts := make([]part, len(engine.RuleSets))
	var group errgroup.Group
	group.SetLimit(a.cores())
	for i, set := range engine.RuleSets {
		p := &parts[i]
		p.app = app{options: a.options, stdout: &p.said, stderr: &p.warned}
		group.Go(func() error { return p.showSample(ctx, set.Name) })
	}
	err := group.Wait()
	whole := a.site(a.out)
	for i := range parts {
		p := &parts[i]
		_, _ = p.warned.WriteTo(a.stderr)
		_, _ = p.said.WriteTo(a.stdout)
		own := p.site(a.out)
		whole.folders, whole.entries = append(whole.folders, own.folders...), append(whole.entries, own.entries...)
	}
	return cmp.Or(a.finishSites(), err)
}

// showSample leaves a sample that is there already as it is: it may have been edited.
func (a *app) showSample(ctx context.Context, rules string) error {
	book, err := samples.Book(rules, 0)
	if err != nil {
		return err
	}
	path := filepath.Join(a.out, rules+".xlsx")
	switch err := createWorkbook(path, book); {
	case errors.Is(err, fs.ErrExist):
		a.say("\nUsing %s, which is there already", path)
	case err != nil:
		return err
	default:
		a.say("\nWrote %s", path)
	}
	return a.eachLeague(ctx, []string{path}, func(path string, l *league.League) error {
		return a.reportLeague(ctx, path, l, isUnplayed(l))
	})
}
