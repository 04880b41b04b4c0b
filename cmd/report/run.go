package main

import (
	"context"
	"fmt"
	"slices"

	"pennant/cmd/report/jobs"
	"pennant/engine/league"
	"pennant/engine/rules/results"
	"pennant/ingest/source"
	"pennant/report/files"
)

// newJob turns the flags into a job on this computer's files.
func (a *app) newJob() *jobs.Job {
	return &jobs.Job{Files: files.Disk{}, Listener: a.terminal, Options: jobs.Options{
		Version: jobs.Version, Cores: a.cores(), Out: a.out, Formats: a.formats, Days: a.days.int(), Save: a.save, Force: a.force,
		Overrides: slices.Concat([]string(a.sets), a.seed.override(league.SeedSetting)), Unsaved: a.trials.override(league.TrialsSetting),
	}}
}

// sources turns the flags into a request to read files made elsewhere.
func (a *app) sources(paths []string) source.Request {
	return source.Request{Paths: paths, Rules: a.rules.set, Year: a.year.int(), Leagues: a.leagues, Teams: a.clubs, Season: a.season, As: a.kinds, Columns: a.columns}
}

// plain runs a job that needs nothing but its paths.
func plain(run func(*jobs.Job, context.Context, []string) error) func(*app, *jobs.Job, context.Context, []string) error {
	return func(_ *app, job *jobs.Job, ctx context.Context, paths []string) error { return run(job, ctx, paths) }
}

func (*app) demo(job *jobs.Job, ctx context.Context, _ []string) error { return job.Demo(ctx) }

func (a *app) compare(job *jobs.Job, ctx context.Context, paths []string) error {
	return job.Compare(ctx, paths, a.vary)
}

func (a *app) game(job *jobs.Job, ctx context.Context, args []string) error {
	if len(args) != 3 {
		return jobs.Usagef(`the command is: report game LEAGUE.xlsx AWAY HOME. Put a name of several words in quotes, as in "Alder Bay Otters"`)
	}
	return job.Game(ctx, args[0], args[1], args[2], a.games.int())
}

func (a *app) dropped(job *jobs.Job, ctx context.Context, paths []string) error {
	job.Beside = !a.outGiven
	return job.Dropped(ctx, paths)
}

func (a *app) starter(job *jobs.Job, _ context.Context, paths []string) error {
	if a.rules.set == nil || len(paths) != 1 {
		return jobs.Usagef("the command is: report new --rules NAME FILE.xlsx, where NAME is one of %s", ruleSetNames())
	}
	if err := job.New(paths[0], a.rules.set.Name, a.teams.int()); err != nil {
		return err
	}
	a.Say(fmt.Sprintf("Wrote %s. Put in your own teams. To list their games, ready for scores: report schedule %s", paths[0], jobs.Quoted(paths[0])))
	if a.rules.set != results.RuleSet {
		a.Say("To play them: report run " + jobs.Quoted(paths[0]))
	}
	return nil
}

func (a *app) importLeague(job *jobs.Job, _ context.Context, paths []string) error {
	if a.out == "" {
		return jobs.Usagef("name the workbook to write, with -o FILE.xlsx")
	}
	imported, err := job.Import(a.out, a.sources(paths))
	switch {
	case imported == nil || imported.Book == nil:
	case imported.Needs != nil:
		a.Say("Wrote " + a.out)
		fmt.Fprintf(a.stderr, "Before it can be played, %s still needs this:\n%v\n", a.out, imported.Needs)
	case err != nil:
		fmt.Fprintf(a.stderr, "Wrote %s, without what the errors above name.\n", a.out)
	case len(imported.Doubts) > 0:
		fmt.Fprintf(a.stderr, "Wrote %s, but check the warnings above. To change a reading, delete it and import again with the flags shown.\n", a.out)
	case imported.Rules == results.RuleSet.Name:
		a.Say(fmt.Sprintf("Wrote %s. For its standings and odds: report status %s", a.out, jobs.Quoted(a.out)))
	default:
		a.Say(fmt.Sprintf("Wrote %s, ready to play: report run %s", a.out, jobs.Quoted(a.out)))
	}
	return err
}
