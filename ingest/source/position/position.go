// Package position works out where a player belongs from where he played.
package position

import (
	"cmp"
	"slices"
	"strings"

	"pennant/engine/league"
)

// Games are the games that a player appeared in at each position.
type Games [league.DesignatedHitter + 1]int

// TwoWayOuts is the work from which a regular in the field counts as a pitcher too.
const TwoWayOuts = 60

// twoWayGames are the games in the field from which a pitcher counts as a fielder too.
const twoWayGames = 10

// Played lists every position with a game, the usual one first.
func (g Games) Played() (positions []league.Position) {
	for p := league.Pitcher; p <= league.DesignatedHitter; p++ {
		if g[p] > 0 {
			positions = append(positions, p)
		}
	}
	slices.SortStableFunc(positions, func(a, b league.Position) int { return cmp.Compare(g[b], g[a]) })
	return positions
}

// List is Played, without a fielder's inning of mopping up or a pitcher's odd game in the field.
func (g Games) List(outsPitched int) []league.Position {
	otherGames := 0
	for _, games := range g[league.Catcher:] {
		otherGames += games
	}
	switch {
	case g[league.Pitcher] == 0:
	case g[league.Pitcher] < otherGames && outsPitched < TwoWayOuts:
		g[league.Pitcher] = 0
	case otherGames < twoWayGames:
		return []league.Position{league.Pitcher}
	}
	return g.Played()
}

// Spell writes positions as the Position column holds them.
func Spell(positions []league.Position) string {
	names := make([]string, len(positions))
	for i, p := range positions {
		names[i] = p.String()
	}
	return strings.Join(names, "/")
}
