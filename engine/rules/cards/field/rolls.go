package field

import "pennant/engine/rules/cards/deck"

// Rolls are all the dice of one pitch, thrown together.
type Rolls uint64

const (
	sideShift  = 16
	splitShift = sideShift + 1
	checkShift = splitShift + oddsBits
	asideShift = checkShift + oddsBits
	sprayShift = asideShift + oddsBits
	oddsBits   = 12
	oddsMask   = 1<<oddsBits - 1
)

// The cards that a roll may be read on.
const (
	battersCard = iota
	pitchersCard
)

func (r Rolls) card() int { return int(r >> sideShift & 1) }

// chance picks the chance on the card.
func (r Rolls) chance() uint16 { return uint16(r) }

// d20 splits a chance.
func (r Rolls) d20() int { return int(r>>splitShift&oddsMask*20>>oddsBits) + 1 }

// check is rolled against a fielder's errors, the rare plays, and the other card's negative entries.
func (r Rolls) check() deck.Odds { return deck.Odds(r >> checkShift & oddsMask) }

// aside is rolled against what may come before the swing: a wild pitch, a steal or a bunt.
func (r Rolls) aside() deck.Odds { return deck.Odds(r >> asideShift & oddsMask) }

// spray picks one of some alternatives, from 0, such as where the ball goes.
func (r Rolls) spray(of int) int { return int(r >> sprayShift * Rolls(of) >> (64 - sprayShift)) }

// Throw spells out a pitch's dice, so that they can be set by hand. Left at zero, they
// read the first chance of the batter's card with a d20 of 1, and nothing else happens.
type Throw struct {
	PitchersCard bool
	D20          int
	// Check and Aside, if not 0, are rolled just under these odds.
	Check, Aside deck.Odds
}

// Rolls packs the throw.
func (t Throw) Rolls() Rolls {
	under := func(odds deck.Odds) Rolls { return Rolls(odds-1) & oddsMask }
	rolls := Rolls((max(t.D20, 1)*2-1)<<oddsBits/40)<<splitShift | under(t.Check)<<checkShift | under(t.Aside)<<asideShift
	if t.PitchersCard {
		rolls |= pitchersCard << sideShift
	}
	return rolls
}
