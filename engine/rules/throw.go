package rules

import (
	"math/bits"

	"pennant/engine/dice"
	"pennant/engine/league"
)

var naturalStream = dice.Name("natural dice")

// Naturals are the three dice that each side throws for a set, before any token. They decide
// a dice game, and in any campaign three ones are an injury.
func (s *Set) Naturals() (faces [2][MaxSetGames]uint8) {
	rest := uint64(s.Key.With(naturalStream))
	for side := league.Away; side <= league.Home; side++ {
		for i := range faces[side] {
			var face uint64
			face, rest = bits.Mul64(rest, 6)
			faces[side][i] = uint8(face) + 1
		}
	}
	return faces
}
