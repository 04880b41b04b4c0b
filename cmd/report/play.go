package main

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report"
	"pennant/report/files"
	"pennant/report/workbook"
)

func (a *app) play(ctx context.Context, paths []string) error {
	if a.save != "" {
		if workbooks, _ := findWorkbooks(paths); len(workbooks) > 1 {
			return usagef("--save takes one league, and %d workbooks were given", len(workbooks))
		}
	}
	return a.reportLeagues(ctx, paths, func(*league.League) bool { return true })
}

func (a *app) status(ctx context.Context, paths []string) error {
	return a.reportLeagues(ctx, paths, func(*league.League) bool { return false })
}

func (a *app) dropped(ctx context.Context, paths []string) error {
	a.beside, a.open = !a.outGiven, a.open || a.attended
	return a.reportLeagues(ctx, paths, isUnplayed)
}

func isUnplayed(l *league.League) bool {
	return len(l.Log) == 0 && !slices.ContainsFunc(l.Games, (*league.Game).Played)
}

// reportLeagues reports on every workbook, first playing those that it is told to.
func (a *app) reportLeagues(ctx context.Context, paths []string, plays func(*league.League) bool) error {
	err := a.eachLeague(ctx, paths, func(path string, l *league.League) error {
		return a.reportLeague(ctx, path, l, plays(l))
	})
	return cmp.Or(a.finishSites(), err)
}

func (a *app) reportLeague(ctx context.Context, path string, l *league.League, play bool) error {
	if a.save != "" {
		if err := cmp.Or(workbook.CheckSave(path, a.save, l), files.Writable(a.save)); err != nil {
			return err
		}
	}
	options, done := a.engineOptions()
	options.Play = play
	results, err := engine.Run(ctx, l, options)
	done()
	if err != nil {
		return err
	}
	a.warn(results.Warnings)

	dir := a.out
	if a.beside {
		dir = filepath.Join(filepath.Dir(path), a.out)
	}
	rendered, err := a.render(report.Build(results, version), dir, stem(path))
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if a.save == "" {
		return a.publish(rendered)
	}
	backup, err := a.saveLeague(ctx, path, results)
	if err != nil {
		return err
	}
	err = a.publish(rendered)
	if len(results.New.Games) == 0 {
		a.say("No game was played: any that are left wait for results from the table.")
	}
	a.say("Saved %s", a.save)
	if backup != "" {
		a.say("Kept the file that it replaced as %s", backup)
	}
	return err
}

func (a *app) saveLeague(ctx context.Context, path string, results *engine.Results) (backup string, err error) {
	var overrides []schema.Value
	for _, text := range a.kept() {
		value, _, err := ingest.ParseOverride(results.Rules, text)
		if err != nil {
			return "", err
		}
		overrides = append(overrides, value)
	}
	saved, err := workbook.Saved(path, results, overrides)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return "", err
	}
	return files.Save(a.save, saved)
}
