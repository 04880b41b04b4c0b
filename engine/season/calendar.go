package season

import (
	"cmp"
	"slices"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
)

// fixture is a place for a game, and the row of Games that fills it, if any.
type fixture struct {
	teams   [2]league.TeamID
	day     int
	key     dice.Key
	row     *league.Game
	manual  bool
	series  int // games of different generated series never share a set
	order   int // in the calendar
	meeting int // which of the clubs' games at this park, from 1
}

func (f *fixture) recorded() bool { return f.row != nil && f.row.Played() }

// against reports whether a log's opponent, if it names one, is in the game.
func (f *fixture) against(other league.TeamID) bool {
	return other == league.NoTeam || slices.Contains(f.teams[:], other)
}

// calendar is a regular season, cut into sets.
type calendar struct {
	fixtures []fixture   // in order of play, with those called off
	sets     [][]fixture // in an order that keeps each club's games in theirs
	midSet   int         // the first set of the second half
	midDay   int
	lastDay  int
	games    []int // by team
}

// newCalendar orders the fixtures, and leaves out of its sets those that will never be played.
func (p *Plan) newCalendar(fixtures []fixture, midDay int, closed bool) *calendar {
	slices.SortStableFunc(fixtures, func(a, b fixture) int { return cmp.Compare(a.day, b.day) })
	c := &calendar{fixtures: fixtures, midDay: midDay, games: make([]int, len(p.league.Teams))}
	meetings := map[[2]league.TeamID]int{}
	latest := slices.Repeat([]int{-1}, len(c.games)) // each club's last set so far
	for i := range fixtures {
		f := &fixtures[i]
		meetings[f.teams]++
		f.order, f.key, f.manual = i, p.gameKey(league.Regular, f.teams, meetings[f.teams]), p.isManual(f.teams, f.row)
		f.meeting, c.lastDay = meetings[f.teams], f.day
		if f.calledOff(closed) {
			continue
		}
		away, home := f.teams[league.Away], f.teams[league.Home]
		c.games[away]++
		c.games[home]++
		if set := latest[away]; set >= 0 && set == latest[home] && f.continues(c.sets[set]) {
			c.sets[set] = append(c.sets[set], *f)
			continue
		}
		latest[away], latest[home] = len(c.sets), len(c.sets)
		c.sets = append(c.sets, append(make([]fixture, 0, rules.MaxSetGames), *f))
	}
	c.halve()
	return c
}

// halve ends the first half with the sets that are under way on its last day.
func (c *calendar) halve() {
	middle := c.midDay
	for ; c.midSet < len(c.sets) && c.sets[c.midSet][0].day <= middle; c.midSet++ {
		set := c.sets[c.midSet]
		c.midDay = max(c.midDay, set[len(set)-1].day)
	}
}

func (f *fixture) calledOff(closed bool) bool {
	return !f.recorded() && (closed || f.row != nil && f.row.Status == league.Cancelled)
}

func (f *fixture) continues(set []fixture) bool {
	return len(set) < rules.MaxSetGames && set[0].teams == f.teams && set[0].series == f.series
}

// gameKey is a game's identity within a season. Teams count by name, so that scenarios share their dice.
func (p *Plan) gameKey(stage league.Stage, teams [2]league.TeamID, meeting int) dice.Key {
	return p.teamKey(teams[league.Away]).With(p.teamKey(teams[league.Home])).With(dice.Key(meeting)<<8 | dice.Key(stage))
}

func (p *Plan) teamKey(team league.TeamID) dice.Key {
	if team < 0 {
		return dice.Key(-team)
	}
	return p.teamKeys[team]
}

func (p *Plan) isManual(teams [2]league.TeamID, row *league.Game) bool {
	for _, team := range teams {
		if team >= 0 && p.league.Teams[team].Manual {
			return true
		}
	}
	return row != nil && row.Manual
}
