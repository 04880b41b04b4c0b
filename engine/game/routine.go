package game

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// Nearly every plate appearance of a trial is routine: no play-by-play is kept, nobody holds a token, the rule set is
// not watching for anything, and it cannot end the game. It then needs only to be counted and to move the runners.
// This file is that short path. It makes trials 15% to 35% faster, by the rule set.

// Offer makes a play count, unless a side spends its token to have it rolled again. The half-inning must be Live.
func (g *Game) Offer(p play.Play) (counted bool) {
	h := &g.atBat.Half
	effect := p.Effect(h.situation)
	if a := NewAppearance(effect, p.Kind()); h.Routine(a) && uint8(effect.Runs()) < runsForRuling[p.Kind()] {
		h.Count(a)
		h.Take(a)
		return true
	}
	if g.Reroll(p) {
		return false
	}
	g.Apply(p)
	return true
}

// runsForRuling is how many runs make each kind of play more than a plate appearance of that kind: none for a play
// between pitches, and one for a catch, which may be a sacrifice fly.
var runsForRuling = func() (runs [32]uint8) {
	for kind := range play.Steal {
		runs[kind] = uint8(play.Home) + 1
	}
	runs[play.FlyOut], runs[play.LineOut] = 1, 1
	return runs
}()

// Tabulated is a play in one situation, with what Offer would work out about it.
type Tabulated struct {
	appearance Appearance
	Play       play.Play
}

// Tabulate is for a rule set that looks its plays up in a table, by situation. It takes a play that ends a plate appearance.
func Tabulate(p play.Play, s play.Situation) Tabulated {
	return Tabulated{NewAppearance(p.Effect(s), p.Scored(s)), p}
}

// OfferTabulated is Offer for a play that was tabulated for the present situation. The next batter then waits for one
// look-up and not two, which makes Moonshot's trials 8% faster.
func (g *Game) OfferTabulated(t *Tabulated) (counted bool) {
	if h := &g.atBat.Half; h.Routine(t.appearance) {
		h.Count(t.appearance)
		h.Take(t.appearance)
		return true
	}
	return g.Offer(t.Play)
}

// judgeRoutine works out, whenever it may have changed, whether the half-inning's plate appearances can be routine.
func (g *Game) judgeRoutine() {
	g.atBat.routineBelow = g.atBat.lastRun
	if g.reported || g.watched || g.tokens != 0 {
		g.atBat.routineBelow = 0
	}
}

// Appearance is what a plate appearance does in one situation: all that a trial needs of its play.
type Appearance struct {
	effect play.Effect
	totals totals
	kind   uint64 // a play.Kind
}

// NewAppearance takes the kind that the play is Scored as.
func NewAppearance(effect play.Effect, kind play.Kind) Appearance {
	return Appearance{effect, totalsOf(effect) + 1<<battersShift + 1<<reachedShift, uint64(kind)}
}

// Unsettled stands in a rule set's table for a plate appearance that needs more dice. It is never Routine.
var Unsettled = Appearance{totals: 1 << 15}

// Routine reports whether Count and Take are all that an Appearance needs.
func (h *Half) Routine(a Appearance) bool { return uint16(h.batted+a.totals) < h.routineBelow }

// Count credits an Appearance to the batter and the pitcher.
func (h *Half) Count(a Appearance) {
	kind := play.Kind(a.kind)
	h.batters[h.Up()].Add(kind)
	h.pitcher.Add(kind)
}

// Take moves the runners after an Appearance, and brings up the next batter.
func (h *Half) Take(a Appearance) {
	h.situation, h.runners, h.up = a.effect.After(), h.Runners().After(a.effect), (h.up+1)%league.Batters
	h.batted += a.totals
}

// totals are a side's runs, outs, batters, and batters who have reached base, in 16 bits each from the lowest.
// One addition then brings all four up to date, and one subtraction gives a pitcher's Stint.
type totals int64

const (
	outsShift    = 16
	battersShift = 32
	reachedShift = 48
)

func (t totals) runs() int    { return int(uint16(t)) }
func (t totals) outs() int    { return int(uint32(t) >> outsShift) }
func (t totals) batters() int { return int(uint16(t >> battersShift)) }
func (t totals) reached() int { return int(t >> reachedShift) }

// totalsOf has a play's runs and outs, and takes the outs from those who have reached.
func totalsOf(effect play.Effect) totals {
	t := totals(effect.Totals())
	return t - t>>outsShift<<reachedShift
}
