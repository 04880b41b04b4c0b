package field

import (
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
)

// urges are the odds of what may come before a swing: the pitcher's of being wild, a runner's of stealing, and
// the batter's of bunting. They are packed so that one multiplication weighs them by the situation and adds them up.
type urges uint64

const (
	wildShift, stealShift, buntShift = 0, 16, 32
	sumShift                         = 48
	weightBits                       = 3 // weights are in eighths
)

func urgesOf(pitcher *deck.Pitcher, thief, batter *deck.Batter) urges {
	return urges(pitcher.Wild)<<wildShift | urges(thief.Tries)<<stealShift | urges(batter.Bunts)<<buntShift
}

// weights are how much of each urge a situation allows, and thieves pick the runner who might steal.
var weights, thieves = func() (weights [32]urges, thieves [32]play.Pick) {
	const whole, towardThird = 1 << weightBits, 1
	for s := range play.Retired {
		if s.Empty() {
			continue
		}
		weights[s] = whole << (sumShift - wildShift)
		switch {
		case s.On(play.First) && !s.On(play.Second):
			weights[s] |= whole << (sumShift - stealShift)
			thieves[s] = play.PickAt(play.First)
		case s.On(play.Second) && !s.On(play.Third):
			weights[s] |= towardThird << (sumShift - stealShift)
			thieves[s] = play.PickAt(play.Second)
		}
		if !s.On(play.Third) && s.Outs() < 2 {
			weights[s] |= whole << (sumShift - buntShift)
		}
	}
	return weights, thieves
}()

// come reports whether the dice call for any of the urges.
func (u urges) come(s play.Situation, rolls Rolls) bool {
	return urges(rolls.aside()) < u*weights[s]>>(sumShift+weightBits)
}

// before keeps the urges that are packed below this one.
func (u urges) before(shift int) urges { return u & (1<<shift - 1) }

func (t *Table) beforeTheSwing(u urges, rolls Rolls) {
	switch s := t.Situation(); {
	case u.before(stealShift).come(s, rolls):
		t.wildPitch(rolls)
	case !u.before(buntShift).come(s, rolls):
		t.bunt(rolls)
	case s.On(play.Second):
		t.steal(play.Second, rolls)
	default:
		t.steal(play.First, rolls)
	}
}
