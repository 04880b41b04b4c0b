package season

import (
	"slices"
	"sort"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// DateOf is the date of a day of the season, or zero if it has none. Day 0 is the eve of the first.
func (s *Report) DateOf(day int) time.Time {
	if day == 0 {
		if first := s.DateOf(1); !first.IsZero() {
			return first.AddDate(0, 0, -1)
		}
		return time.Time{}
	}
	var date time.Time
	first := sort.Search(len(s.Games), func(i int) bool { return s.Games[i].Stage != league.Copa && s.Games[i].Day >= day })
	for _, g := range s.Games[first:] {
		if g.Day > day {
			break
		}
		if keepsItsDate(g) && (date.IsZero() || g.Played()) {
			date = g.Date
		}
	}
	if date.IsZero() {
		return s.dates.DateOf(day)
	}
	return date
}

func keepsItsDate(g *league.Game) bool {
	return !g.Date.IsZero() && g.Status != league.Postponed && g.Status != league.Cancelled
}

// Overdue reports whether a game has no result, though a game of a later date has one.
func (s *Report) Overdue(g *league.Game) bool {
	return g.Pending() && g.Status == league.Ordinary && !g.Date.IsZero() && g.Date.Before(s.lastResultDate)
}

// finishDates notes the dates of a season's games, which are in order of play. Where only its rows give dates, it carries them on
// to the games that Pennant plays. It makes none up for a game that people will arrange.
func (s *recorder) finishDates() {
	report, latest := s.report, map[league.TeamID]*league.Game{}
	report.dates = s.now.Dates
	isGame := s.league.Traits.Players || s.league.Traits.Dice
	for _, g := range report.Games {
		if g.Stage == league.Copa {
			continue
		}
		justRolled := g.Played() && g.Source == league.Simulated && !g.Row.Has(league.SourceColumn)
		if g.Date.IsZero() && s.now.Dated() && (justRolled || isGame && g.Row.At.Origin == nil) {
			g.Date = s.now.DateOf(g.Day)
			for _, team := range g.Teams {
				if before := latest[team]; before != nil && before.Day < g.Day && !g.Date.After(before.Date) {
					g.Date = before.Date.AddDate(0, 0, 1)
				}
			}
		}
		if !keepsItsDate(g) {
			continue
		}
		latest[g.Teams[league.Away]], latest[g.Teams[league.Home]] = g, g
		if g.Played() && g.Date.After(report.lastResultDate) {
			report.lastResultDate = g.Date
		}
	}
}

// writtenIn are the untouched regular fixtures that Games has for a season.
func (p *Plan) writtenIn(season int) []*league.Game {
	return slices.DeleteFunc(slices.Clone(p.league.Written), func(g *league.Game) bool { return g.Season != season || g.Stage != league.Regular })
}

// findWrittenRows gives each game that has no row the untouched one that was written for it, and points out any that are left.
func (c *History) findWrittenRows(l *league.League) {
	if len(l.Written) == 0 {
		return
	}
	unclaimed := map[string][]*league.Game{} // by mark, which the All-Star games of one day share
	for _, written := range l.Written {
		mark := written.Row.Text(league.FixtureColumn)
		unclaimed[mark] = append(unclaimed[mark], written)
	}
	claimed := map[*league.Game]bool{}
	for _, s := range c.Seasons {
		for _, g := range s.Games {
			if g.Row.At.Origin != nil {
				continue
			}
			if mark := l.FixtureRow(g).Text(league.FixtureColumn); len(unclaimed[mark]) > 0 {
				written := unclaimed[mark][0]
				g.Row, claimed[written], unclaimed[mark] = written.Row, true, unclaimed[mark][1:]
			}
		}
	}
	c.Outdated = slices.DeleteFunc(slices.Clone(l.Written), func(written *league.Game) bool { return claimed[written] })
}

// WarnOfOutdated points out the written fixtures that are no longer read.
func (c *History) WarnOfOutdated() (problems schema.Problems) {
	if count := len(c.Outdated); count > 0 {
		problems.Warnf(c.Outdated[0].Row.At, "The teams, settings or results have changed since this fixture was written, so it is not read (%s in all). "+
			"To bring Games up to date, run report schedule or save the league.", schema.Digits(count))
	}
	return problems
}
