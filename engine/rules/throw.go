package rules

import (
	"math/bits"

	"pennant/engine/dice"
)

// Throws are three dice for each side.
type Throws [2][MaxSetGames]uint8

// ThrowDice throws all six from one key.
func ThrowDice(key dice.Key) (faces Throws) {
	rest := uint64(key)
	for side := range faces {
		for i := range faces[side] {
			var face uint64
			face, rest = bits.Mul64(rest, 6)
			faces[side][i] = uint8(face) + 1
		}
	}
	return faces
}

var naturalStream = dice.Name("natural dice")

// Naturals are the dice that each side throws for a set, before any token. They decide
// a dice game, and in any campaign three ones are an injury.
func (s *Set) Naturals() Throws { return ThrowDice(s.Key.With(naturalStream)) }
