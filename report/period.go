package report

import (
	"fmt"
	"slices"

	"pennant/engine/league"
)

// A run that plays more days than this is too long for a bulletin, which then takes the last week.
const longestPeriod = 31

// period is the games that the news covers, in order. They can run from one season into the next.
type period []gameScope

// recentSeasons are as far back as the news looks.
func (b *builder) recentSeasons() []scope { return b.seasons[max(0, len(b.seasons)-3):] }

// findPeriod is the days just played, or else the last week with results.
func (b *builder) findPeriod() period {
	recent := joined(b.recentSeasons(), scope.results)
	if len(recent) == 0 {
		return nil
	}
	fresh := map[*league.Game]bool{}
	for _, g := range b.New.Games {
		fresh[g] = true
	}
	justPlayed := between(recent, func(g gameScope) bool { return fresh[g.game] })
	days := len(slices.CompactFunc(slices.Clone(justPlayed), sameDay))
	wholeLeague := b.Finished && days > 0 && justPlayed[0].game == b.seasons[0].firstResult()
	if days > 0 && days <= longestPeriod && !wholeLeague {
		return justPlayed
	}
	last := recent[len(recent)-1]
	weekAgo := last.season.WeekAgo()
	return between(recent, func(g gameScope) bool {
		return g.season == last.season && (g.game.Day > weekAgo && g.game.Stage != league.Copa || g == last)
	})
}

func (s scope) firstResult() *league.Game {
	if i := slices.IndexFunc(s.season.Games, (*league.Game).Played); i >= 0 {
		return s.season.Games[i]
	}
	return nil
}

func sameDay(a, b gameScope) bool {
	return a.season == b.season && a.game.Day == b.game.Day && (a.game.Stage == league.Copa) == (b.game.Stage == league.Copa)
}

// between is the whole days from the first game that is wanted to the last.
func between(games []gameScope, wanted func(gameScope) bool) period {
	ends := filter(games, wanted)
	if len(ends) == 0 {
		return nil
	}
	from := slices.IndexFunc(games, func(g gameScope) bool { return sameDay(g, ends[0]) })
	to := slices.Index(games, ends[len(ends)-1]) + 1
	for to < len(games) && sameDay(games[to], games[to-1]) {
		to++
	}
	return slices.Clone(games[from:to])
}

// latest is the season that the period ends in.
func (p period) latest() scope { return p[len(p)-1].scope }

// days are those of a season that the period covers: after one, and up to another. Both are 0 if it covers none.
func (p period) days(s scope) (after, until int) {
	own := filter(p, func(g gameScope) bool { return g.season == s.season && g.game.Stage != league.Copa })
	if len(own) == 0 {
		return 0, 0
	}
	for _, g := range s.season.Games {
		if g.Played() && g.Stage != league.Copa && g.Day < own[0].game.Day {
			after = g.Day
		}
	}
	return after, own[len(own)-1].game.Day
}

// covers reports whether a day of a season is in the period. Day 0 counts with the first.
func (p period) covers(s scope) func(day int) bool {
	after, until := p.days(s)
	return func(day int) bool { return until > 0 && day <= until && (day > after || after == 0) }
}

// name reads like "days 8 to 14", or gives dates where the games have them.
func (p period) name(numbered bool) string {
	if len(p) == 0 {
		return "before the first game"
	}
	from, to := p[0], p[len(p)-1]
	if !from.game.Date.IsZero() && !to.game.Date.IsZero() {
		return dateSpan(from.game.Date, to.game.Date)
	}
	season := func(g gameScope) string {
		if !numbered {
			return ""
		}
		return fmt.Sprintf("season %d, ", g.season.Number)
	}
	day := func(g gameScope) string {
		if g.game.Stage == league.Copa {
			return fmt.Sprint("Copa day ", g.game.Day)
		}
		return fmt.Sprint("day ", g.game.Day)
	}
	switch {
	case sameDay(from, to):
		return season(to) + day(to)
	case from.season != to.season:
		return season(from) + day(from) + " to " + season(to) + day(to)
	case from.game.Stage == league.Copa || to.game.Stage == league.Copa:
		return season(to) + day(from) + " to " + day(to)
	}
	return fmt.Sprintf("%sdays %d to %d", season(to), from.game.Day, to.game.Day)
}
