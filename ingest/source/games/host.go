package games

import (
	"fmt"
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/ingest/source/filter"
)

// settleHost says who is taken for the home side under headings such as Team 1 and Team 2, which files use both ways.
// Batting last, hosts win most one-run games, so the games are turned round if the scores clearly speak against the guess.
func (s *schedule) settleHost(sides [2]int, games []*game) {
	const standardErrors = 3
	away, home := sides[league.Away], sides[league.Home]
	if home == 0 || sideNamed(s.HeadingOf(home)) == sideNamed("home") {
		return
	}
	wonBy := func(lead int) int {
		return filter.Count(games, func(g *game) bool { return g.row.Int(league.HomeScoreColumn)-g.row.Int(league.AwayScoreColumn) == lead })
	}
	won, lost := wonBy(1), wonBy(-1)
	if float64(lost-won) <= standardErrors*math.Sqrt(float64(lost+won)) {
		s.Note("No column says who was at home, so %s is taken for the home side. %s",
			s.HeadingOf(home), s.Offer("To turn that round", meanings(home, away, sideHeadings)...).Text)
		return
	}
	s.turnSides(games)
	s.Doubt(fmt.Sprintf("%s is taken for the home side, because %s wins only %d of %d one-run games, of which hosts win most.", s.Quoted(away), s.Quoted(home), won, won+lost),
		s.Offer("To turn that round", meanings(away, home, sideHeadings)...))
}

// turnSides has visitors and hosts change places, each with its own score.
func (s *schedule) turnSides(games []*game) {
	for _, g := range games {
		slices.Reverse(g.teams[:])
		slices.Reverse(g.at[:])
		for i, v := range g.row.Values {
			if side := slices.Index(scoreColumns[:], v.Field); side >= 0 {
				g.row.Values[i].Field = scoreColumns[league.Side(side).Other()]
			}
		}
	}
	opposite := map[string]string{}
	for side := league.Away; side <= league.Home; side++ {
		opposite[sideColumns[side].Name], opposite[scoreColumns[side].Name] = sideColumns[side.Other()].Name, scoreColumns[side.Other()].Name
	}
	for column, name := range s.Taken {
		if other, found := opposite[name]; found {
			s.Taken[column] = other
		}
	}
}
