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

// A regular in the field counts as a pitcher too from this much work, and a pitcher as a fielder from this many games.
const (
	twoWayOuts  = 60
	twoWayGames = 10
)

// Pitches reports whether a player is a pitcher, rather than a fielder who once mopped up.
func Pitches(gamesPitched, outs, otherGames int) bool {
	return gamesPitched > 0 && (gamesPitched >= otherGames || outs >= twoWayOuts)
}

// List gives a player's positions, the usual one first.
func (g Games) List(outsPitched int) []league.Position {
	var positions []league.Position
	otherGames := 0
	for p := league.Catcher; p <= league.DesignatedHitter; p++ {
		if g[p] > 0 {
			positions = append(positions, p)
			otherGames += g[p]
		}
	}
	if Pitches(g[league.Pitcher], outsPitched, otherGames) {
		if otherGames < twoWayGames {
			positions = nil
		}
		positions = append(positions, league.Pitcher)
	}
	slices.SortStableFunc(positions, func(a, b league.Position) int { return cmp.Compare(g[b], g[a]) })
	return positions
}

// Spell writes positions as the Position column holds them.
func Spell(positions []league.Position) string {
	names := make([]string, len(positions))
	for i, p := range positions {
		names[i] = p.String()
	}
	return strings.Join(names, "/")
}
