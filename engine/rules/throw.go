package rules

import (
	"math/bits"
	"regexp"
	"slices"
	"strconv"

	"pennant/engine/dice"
	"pennant/engine/league"
)

// Throws are three dice for each side.
type Throws [2][MaxSetGames]uint8

// ThrowDice throws all six from one key.
func ThrowDice(key dice.Key) Throws {
	away, rest := bits.Mul64(uint64(key), uint64(len(everyThrow)))
	home, _ := bits.Mul64(rest, uint64(len(everyThrow)))
	return Throws{everyThrow[away], everyThrow[home]}
}

// everyThrow is each way that three dice can fall. Looking them up makes República's trials 4% faster.
var everyThrow = func() (all [6 * 6 * 6][MaxSetGames]uint8) {
	for i := range uint8(len(all)) {
		all[i] = [...]uint8{i/36 + 1, i/6%6 + 1, i%6 + 1}
	}
	return all
}()

var naturalStream = dice.Name("natural dice")

// Naturals are the dice that each side throws for a set, before any token. They decide
// a dice game, and in any campaign three ones are an injury.
func (s *Set) Naturals() Throws {
	faces := ThrowDice(s.Key.With(naturalStream))
	for side := range faces {
		for i, face := range s.Thrown[side].Dice {
			faces[side][i] = uint8(face)
		}
	}
	return faces
}

// Throw is one side's dice for a set, highest first.
type Throw struct {
	Dice   []int  // as they fell
	Final  []int  // after tokens; nil where those are still to be played
	Tokens string // those played, in words such as "Ace 1→5"
}

// Showing are the dice that are matched.
func (t Throw) Showing() []int {
	if t.Final == nil {
		return t.Dice
	}
	return t.Final
}

var tokenPlayed = regexp.MustCompile(`(\d+)→(\d+)`)

// RecordedThrow reads a dice entry. Without Final dice, the tokens that its Detail lists give them.
func RecordedThrow(e *league.Entry) Throw {
	highestFirst := func(faces []int) []int {
		return slices.SortedFunc(slices.Values(faces), func(a, b int) int { return b - a })
	}
	final := slices.Clone(e.FinalDice)
	if final == nil {
		left := slices.Clone(e.Dice)
		for _, token := range tokenPlayed.FindAllStringSubmatch(e.Detail, -1) {
			was, _ := strconv.Atoi(token[1])
			now, _ := strconv.Atoi(token[2])
			if die := slices.Index(left, was); die >= 0 {
				left, final = slices.Delete(left, die, die+1), append(final, now)
			}
		}
		if final != nil {
			final = append(final, left...)
		}
	}
	return Throw{Dice: highestFirst(e.Dice), Final: highestFirst(final), Tokens: e.Detail}
}
