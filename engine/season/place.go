package season

import (
	"cmp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// place puts each row in one of its clubs' meetings of a generated season: the one on its day, or else the
// first that is free. The games that this crowds out, and those postponed, are made up after the last day.
func (p *Plan) place(blank []fixture, rows []*league.Game) ([]fixture, schema.Problems) {
	fixtures := slices.Clone(blank)
	meetings := map[[2]league.TeamID][]int{}
	for i, f := range fixtures {
		meetings[f.teams] = append(meetings[f.teams], i)
	}
	mirrorToFit(fixtures, meetings, rows)

	hosted := map[[2]league.TeamID]int{}
	take := func(row *league.Game, park [2]league.TeamID, day int) bool {
		for _, i := range meetings[park] {
			if f := &fixtures[i]; f.row == nil && (day == everyDay || day == f.day) {
				f.row, f.teams, f.day = row, row.Teams, cmp.Or(row.Day, f.day)
				hosted[row.Teams]++
				return true
			}
		}
		return false
	}
	left := slices.DeleteFunc(slices.Clone(rows), func(row *league.Game) bool { return take(row, row.Teams, row.Day) })
	left = slices.DeleteFunc(inPlayingOrder(left), func(row *league.Game) bool { return take(row, row.Teams, everyDay) })
	var problems schema.Problems
	for _, row := range left {
		// Either club may host its half of the pair's games, wherever the schedule put them.
		here, there := row.Teams, reversed(row.Teams)
		if 2*hosted[here] >= len(meetings[here])+len(meetings[there]) || !take(row, there, everyDay) {
			problems.Errorf(row.Row.Where(league.AwayColumn),
				"More games than the schedule holds: it has %d of %s at %s in season %d. Remove this row, raise Games per team, or set Schedule to entered.",
				hosted[here], p.league.TeamName(here[league.Away]), p.league.TeamName(here[league.Home]), row.Season)
		}
	}
	followDates(fixtures)
	busy := busyDays(fixtures, func(f *fixture) bool { return f.row != nil && !f.postponed() && f.row.Status != league.Cancelled })
	makeUp(fixtures, lastDayOf(blank), func(f *fixture) bool { return f.postponed() || f.row == nil && busy.clashes(f) })
	return fixtures, problems
}

// mirrorToFit swaps a pair's parks where the schedule gave one club more of their games and the rows give the other.
func mirrorToFit(fixtures []fixture, meetings map[[2]league.TeamID][]int, rows []*league.Game) {
	wanted := map[[2]league.TeamID]int{}
	for _, row := range rows {
		wanted[row.Teams]++
	}
	for _, row := range rows {
		here, there := row.Teams, reversed(row.Teams)
		if wanted[here] > len(meetings[here]) && wanted[here] <= len(meetings[there]) && wanted[there] <= len(meetings[here]) {
			for _, i := range slices.Concat(meetings[here], meetings[there]) {
				fixtures[i].teams = reversed(fixtures[i].teams)
			}
			meetings[here], meetings[there] = meetings[there], meetings[here]
		}
	}
}

// followDates makes the first date day 1, the next day 2 and so on, if the meetings that
// dated rows took would put any club's games out of order.
func followDates(fixtures []fixture) {
	var dated []*fixture
	for i := range fixtures {
		if f := &fixtures[i]; f.row != nil && f.row.Day == 0 && !f.row.Date.IsZero() {
			dated = append(dated, f)
		}
	}
	slices.SortStableFunc(dated, func(a, b *fixture) int { return cmp.Or(a.row.Date.Compare(b.row.Date), a.day-b.day) })
	latest, inOrder := map[league.TeamID]int{}, true
	for _, f := range dated {
		for _, team := range f.teams {
			inOrder, latest[team] = inOrder && latest[team] < f.day, f.day
		}
	}
	if inOrder {
		return
	}
	day, date := 0, time.Time{}
	for _, f := range dated {
		if !f.row.Date.Equal(date) {
			day, date = day+1, f.row.Date
		}
		f.day = day
	}
}

func (f *fixture) postponed() bool {
	return f.row != nil && f.row.Status == league.Postponed && !f.row.Played()
}

func lastDayOf(fixtures []fixture) (day int) {
	for _, f := range fixtures {
		day = max(day, f.day)
	}
	return day
}

// diary is the days on which each club has a game.
type diary map[clubDay]bool

type clubDay struct {
	team league.TeamID
	day  int
}

func busyDays(fixtures []fixture, counts func(*fixture) bool) diary {
	d := diary{}
	for i := range fixtures {
		if counts(&fixtures[i]) {
			d.book(&fixtures[i])
		}
	}
	return d
}

func (d diary) book(f *fixture) {
	for _, team := range f.teams {
		d[clubDay{team, f.day}] = true
	}
}

func (d diary) clashes(f *fixture) bool {
	return d[clubDay{f.teams[league.Away], f.day}] || d[clubDay{f.teams[league.Home], f.day}]
}

// makeUp moves games to the first days after the last on which both their clubs are free.
func makeUp(fixtures []fixture, lastDay int, moves func(*fixture) bool) {
	busy := busyDays(fixtures, func(f *fixture) bool { return f.day > lastDay && !moves(f) })
	for i := range fixtures {
		if f := &fixtures[i]; moves(f) {
			for f.day = lastDay + 1; busy.clashes(f); {
				f.day++
			}
			busy.book(f)
		}
	}
}
