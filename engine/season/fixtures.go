package season

import (
	"cmp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/season/schedule"
)

// generated is a generated schedule, before any row takes its place in it.
type generated struct {
	fixtures []fixture
	midDay   int
	refusal  *schedule.Refusal
	blank    *calendar // for every season that has no rows
}

// generate lays out a season, once for all the seasons and plans that ask for the same.
func (p *Plan) generate(f *league.Format) *generated {
	key := [4]int{f.GamesPerTeam, f.SeriesLength, f.DivisionGames, f.InterleagueGames}
	if known := p.schedules[key]; known != nil {
		return known
	}
	g := &generated{}
	p.schedules[key] = g
	if f.GamesPerTeam > 0 {
		var s schedule.Schedule
		s, g.refusal = schedule.Generate(schedule.Request{
			Conference: p.layout.conference, Division: p.layout.division,
			Games: f.GamesPerTeam, SeriesLength: f.SeriesLength, DivisionGames: f.DivisionGames, InterleagueGames: f.InterleagueGames,
			HomeAndHome: p.league.Traits.Dice,
		})
		g.midDay = s.MidDay
		for i, series := range s.Series {
			for game := range series.Games {
				teams := [2]league.TeamID{league.TeamID(series.Away), league.TeamID(series.Home)}
				g.fixtures = append(g.fixtures, fixture{teams: teams, day: series.FirstDay + game, series: i})
			}
		}
	}
	g.blank = p.newCalendar(g.fixtures, g.midDay, false)
	return g
}

func reversed[T any](pair [2]T) [2]T { return [2]T{pair[1], pair[0]} }

// inPlayingOrder sorts rows by day or by date if all give one, and otherwise trusts the sheet's order.
func inPlayingOrder(rows []*league.Game) []*league.Game {
	switch {
	case !slices.ContainsFunc(rows, func(g *league.Game) bool { return g.Day == 0 }):
		slices.SortStableFunc(rows, func(a, b *league.Game) int { return cmp.Compare(a.Day, b.Day) })
	case !slices.ContainsFunc(rows, func(g *league.Game) bool { return g.Date.IsZero() }):
		slices.SortStableFunc(rows, func(a, b *league.Game) int { return a.Date.Compare(b.Date) })
	}
	return rows
}

// entered makes the rows the whole season. Dates count from the first; a row with neither day
// nor date follows its clubs' previous games. Mid-season follows the middle game day.
func (p *Plan) entered(rows []*league.Game) (fixtures []fixture, midDay int) {
	var opening time.Time
	for _, row := range rows {
		if !row.Date.IsZero() && (opening.IsZero() || row.Date.Before(opening)) {
			opening = row.Date
		}
	}
	latest := make([]int, len(p.league.Teams))
	for _, row := range rows {
		away, home := row.Teams[league.Away], row.Teams[league.Home]
		day := max(latest[away], latest[home]) + 1
		if !row.Date.IsZero() {
			day = int(row.Date.Sub(opening)/(24*time.Hour)) + 1
		}
		day = cmp.Or(row.Day, day)
		latest[away], latest[home] = max(latest[away], day), max(latest[home], day)
		fixtures = append(fixtures, fixture{teams: row.Teams, day: day, row: row})
	}
	makeUp(fixtures, lastDayOf(fixtures), (*fixture).postponed)
	return fixtures, middle(fixtures)
}

func middle(fixtures []fixture) int {
	var days []int
	for _, f := range fixtures {
		days = append(days, f.day)
	}
	if days = distinct(days); len(days) == 0 {
		return 0
	}
	return days[(len(days)-1)/2]
}

func distinct(days []int) []int {
	slices.Sort(days)
	return slices.Compact(days)
}

// repeated is an entered season again, without its results.
func repeated(c *calendar) (fixtures []fixture, midDay int) {
	for _, f := range c.fixtures {
		fixtures = append(fixtures, fixture{teams: f.teams, day: f.day})
	}
	return fixtures, middle(fixtures)
}
