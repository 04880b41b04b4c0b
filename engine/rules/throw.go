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
// Those tokens are forgotten once dice that they do not fit have been typed over a save's.
func RecordedThrow(e *league.Entry) Throw {
	t := Throw{Dice: highestFirst(e.Dice), Final: highestFirst(e.FinalDice), Tokens: e.Detail}
	if tokens := tokenPlayed.FindAllStringSubmatch(e.Detail, -1); tokens != nil {
		made := afterTokens(t.Dice, tokens)
		if t.Final == nil {
			t.Final = made
		}
		if made == nil || !slices.Equal(made, t.Final) {
			t.Tokens = ""
		}
	}
	return t
}

// afterTokens is nil if a token was played on a die that is not there.
func afterTokens(thrown []int, tokens [][]string) []int {
	faces := slices.Clone(thrown)
	for _, token := range tokens {
		was, _ := strconv.Atoi(token[1])
		die := slices.Index(faces, was)
		if die < 0 {
			return nil
		}
		faces[die], _ = strconv.Atoi(token[2])
	}
	return highestFirst(faces)
}

func highestFirst(faces []int) []int {
	return slices.SortedFunc(slices.Values(faces), func(a, b int) int { return b - a })
}
