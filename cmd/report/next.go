package main

import (
	"context"
	"fmt"

	"pennant/cmd/report/jobs"
)

func (a *app) nextSeason(job *jobs.Job, _ context.Context, paths []string) error {
	switch {
	case a.out == "":
		return jobs.Usagef("name the new season's workbook, with -o NEXT.xlsx")
	case len(paths) == 1 && (a.year.given || a.season != "" || len(a.leagues)+len(a.clubs)+len(a.kinds)+len(a.columns) > 0):
		return jobs.Usagef("these flags are for new cards, so name their files or Lahman folder after the league")
	}
	started, err := job.Next(paths[0], a.out, a.sources(paths[1:]))
	switch {
	case started == nil || started.Season == 0:
	case started.Needs != nil:
		a.Say(fmt.Sprintf("Wrote %s, for season %d.", a.out, started.Season))
		fmt.Fprintf(a.stderr, "Before it can be played, %s still needs this:\n%v\n", a.out, started.Needs)
	case started.Sources != nil && len(started.Sources.Doubts) > 0:
		fmt.Fprintf(a.stderr, "Wrote %s, but check the warnings above. To change a reading, delete it and run this again with the flags shown.\n", a.out)
	default:
		a.Say(fmt.Sprintf("Wrote %s, ready for season %d.", a.out, started.Season))
	}
	return err
}
