package republica

import (
	"cmp"
	"slices"

	"pennant/engine/rules"
)

// die is one of a side's dice, and whether it has had its one token.
type die struct {
	face  uint8
	spent bool
}

// faces are dice in order, highest first; unused places are 0.
type faces [rules.MaxSetGames]uint8

// handID is an index into hands.all.
type handID uint16

// hand is a side's dice at some point in playing its tokens.
type hand struct {
	dice    [rules.MaxSetGames]die // highest first
	spent   uint8
	showing uint16 // index into hands.showings
	// next is the hand after each move, by the face that an Ace would throw.
	next [moveCount][6]handID
}

// hands is every hand of some number of dice, and how tokens lead from one to another.
type hands struct {
	dice     int
	all      []hand  // in order of tokens spent, so a token always leads to a later hand
	showings []faces // what a hand can show, whichever dice are spent
	// chances has one entry for each natural hand; those come first in all.
	chances []float64
	rows    map[moves]moves // written only under the model's lock
	natural [6][6][6]handID // by faces less one, ignoring dice beyond the number thrown
}

func newHands(dice, bonus int) *hands {
	h := &hands{dice: dice, rows: map[moves]moves{}}
	ids := map[[rules.MaxSetGames]die]handID{}
	showings := map[faces]int{}
	intern := func(held [rules.MaxSetGames]die) handID {
		slices.SortFunc(held[:], highestFirst)
		if id, known := ids[held]; known {
			return id
		}
		next, showing := hand{dice: held}, faces{}
		for i, d := range held {
			showing[i] = d.face
			if d.spent {
				next.spent++
			}
		}
		if _, known := showings[showing]; !known {
			showings[showing] = len(h.showings)
			h.showings = append(h.showings, showing)
		}
		next.showing = uint16(showings[showing])
		ids[held] = handID(len(h.all))
		h.all = append(h.all, next)
		return ids[held]
	}

	for throw := range 216 {
		thrown := [...]int{throw / 36, throw / 6 % 6, throw % 6}
		var held [rules.MaxSetGames]die
		for i := range dice {
			held[i].face = uint8(thrown[i] + 1)
		}
		id := intern(held)
		h.natural[thrown[0]][thrown[1]][thrown[2]] = id
		if int(id) == len(h.chances) {
			h.chances = append(h.chances, 0)
		}
		h.chances[id] += 1.0 / 216
	}
	for id := 0; id < len(h.all); id++ {
		current := h.all[id]
		for face := range 6 {
			current.next[pass][face] = handID(id)
			for i, d := range current.dice[:dice] {
				if d.spent {
					continue
				}
				held := current.dice
				held[i] = die{face: d.face + uint8(bonus), spent: true}
				current.next[newMove(slugger, i)][face] = intern(held)
				held[i].face = uint8(face + 1)
				current.next[newMove(ace, i)][face] = intern(held)
			}
		}
		h.all[id] = current
	}
	return h
}

func highestFirst(a, b die) int {
	if a.face != b.face || a.spent == b.spent {
		return cmp.Compare(b.face, a.face)
	}
	if a.spent {
		return -1
	}
	return 1
}

func (h *hands) thrown(f faces) handID { return h.natural[f[0]-1][f[1]-1][f[2]-1] }
