package game

import (
	"pennant/engine/play"
	"pennant/engine/score"
)

// Half is one side's halves of the innings: all that a plate appearance changes.
//
// A Step that is Routine needs no more of Reroll and Apply than Count and then Take.
// Those inline where Apply does not, so the hottest loops call them instead.
type Half struct {
	situation play.Situation
	up        uint8        // the batter's slot, kept apart so that his turn need not wait for the last play's runners
	runners   play.Runners // those on base
	batted    progress     // in the whole game
	relieved  progress     // as the pitcher that it faces came in
	// These are totals of runs: the one that ends the half-inning, and the first at which nothing is Routine.
	lastRun, watchedFrom uint16

	pitcher *score.Counts
	batters [16]*score.Counts // by slot
}

// progress is runs, outs, batters and runners, packed so that one addition brings it up to date.
type progress int64

const (
	outsShift    = 16
	battersShift = 32
	reachedShift = 48
)

func (p progress) runs() int    { return int(uint16(p)) }
func (p progress) outs() int    { return int(uint32(p) >> outsShift) }
func (p progress) batters() int { return int(uint16(p >> battersShift)) }

func (p progress) stint() Stint { return Stint{Batters: p.batters(), Outs: p.outs(), Runs: p.runs()} }

// Stint is what has happened while one pitcher has been in the game, whoever is charged with it.
type Stint struct{ Batters, Outs, Runs int }

// Step is what a plate appearance does in one situation: all that a trial needs of its play.
type Step struct {
	effect play.Effect
	totals progress
	kind   uint64 // a play.Kind, as wide as the rest because that is quicker to look up
}

// NewStep takes the kind that the plate appearance is Scored as.
func NewStep(effect play.Effect, kind play.Kind) Step {
	return Step{effect, totalsOf(effect) + 1<<battersShift + 1<<reachedShift, uint64(kind)}
}

func totalsOf(effect play.Effect) progress {
	totals := progress(effect.Totals())
	return totals - totals>>outsShift<<reachedShift
}

// Unsettled stands for a plate appearance that needs more dice. It has more runs than any game, so it is never Routine.
var Unsettled = Step{totals: 1 << 15}

// Routine reports whether a step is neither reported, watched nor open to a token, and leaves room for more runs.
func (h *Half) Routine(step Step) bool { return uint16(h.batted+step.totals) < h.watchedFrom }

// Count credits a step to the batter and the pitcher.
func (h *Half) Count(step Step) {
	kind := play.Kind(step.kind)
	h.batters[h.Up()].Add(kind)
	h.pitcher.Add(kind)
}

// Take carries out a step, and brings up the next batter.
func (h *Half) Take(step Step) {
	h.situation, h.runners, h.up = step.effect.After(), h.Runners().After(step.effect), nextUp[h.up&15]
	h.batted += step.totals
}

var nextUp = [16]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

// move carries out a play that leaves the batter at the plate.
func (h *Half) move(effect play.Effect) {
	h.situation, h.runners = effect.After(), h.runners.After(effect)
	h.batted += totalsOf(effect)
}

func (h *Half) closeStint() {
	h.pitcher.AddOuts(h.Stint().Outs)
	h.relieved = h.batted
}

// room is the runs that would end the half-inning.
func (h *Half) room() int { return int(h.lastRun) - h.Runs() }

// Live reports whether the half-inning goes on.
func (h *Half) Live() bool { return h.situation < play.Retired && uint16(h.batted) < h.lastRun }

// Situation is the outs and bases.
func (h *Half) Situation() play.Situation { return h.situation }

// Runners holds the slots of the batter and all three runners at once.
func (h *Half) Runners() play.Runners { return h.runners | play.Runners(h.up) }

// Slot is the place in the batting order, from 0, of the batter or of the runner on a base.
func (h *Half) Slot(base play.Base) int { return h.Runners().Slot(base) }

// OnBase is the Runners without the batter.
func (h *Half) OnBase() play.Runners { return h.runners }

// Up is the batter's slot.
func (h *Half) Up() int { return int(h.up & 15) }

// Runs is the side's score.
func (h *Half) Runs() int { return h.batted.runs() }

// Outs is the side's outs in the whole game.
func (h *Half) Outs() int { return h.batted.outs() }

// Batters is the side's plate appearances in the whole game.
func (h *Half) Batters() int { return h.batted.batters() }

// Reached is how many of the side's batters, in the whole game, have reached base and not been put out.
func (h *Half) Reached() int { return int(h.batted >> reachedShift) }

// Stint is the work so far of the pitcher that the side faces.
func (h *Half) Stint() Stint { return (h.batted - h.relieved).stint() }
