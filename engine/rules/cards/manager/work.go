package manager

import (
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/rules/cards/ledger"
)

// date is a point in a club's season, counted in fractions of a game.
type date int32

const (
	oneGame date = 1 << 8
	never        = 4 * league.MaxGamesPerTeam * oneGame // a wait longer than any season
	latest       = 3 * never
)

// Handicaps, added to a date, put a player behind all who have a lesser one.
const (
	spent       date = 1 << 22 // he is at the usage limit
	unrested         = 2 * spent
	notAPitcher      = 16 * spent
	unavailable      = 64 * spent
)

// wait is the time between things that happen so often in a game.
func wait(rate float64) date {
	return date(min(float64(never), ledger.Ratio(float64(oneGame), rate, float64(never))))
}

// after is the date some waits later, without its handicap.
func (d date) after(waits int, each date) date {
	return date(min(int64(latest), int64(d%spent)+int64(waits)*int64(each)))
}

// work is what is left of a player's season. He is due for a kind of
// work on the date by which his real pace would have caught up with him.
type work struct {
	turnsLeft, outsLeft           int32 // under the usage limit
	ready, lastPitched            int32 // by his club's clock
	startDue, reliefDue, benchDue date
}

func (d *Dugout) batted(id league.PlayerID, turns int, started bool) {
	if d.stage == league.Regular {
		d.work[id].turnsLeft -= int32(turns)
		if !started {
			d.cameOffTheBench(id, turns)
		}
	}
}

func (d *Dugout) cameOffTheBench(id league.PlayerID, turns int) {
	w := &d.work[id]
	w.benchDue = w.benchDue.after(turns, d.plan.paces[id].perBenchTurn)
}

// pitched takes in an outing, and what it says of the manager's habits.
func (d *Dugout) pitched(id league.PlayerID, outing game.Stint, started, finished bool) {
	if d.stage == league.AllStar {
		return
	}
	const mostOuts, mostGames = 60, 6
	h, r := d.habit, &d.reports[id]
	if started {
		h.startOuts = within(h.startOuts+r.startOuts-float32(outing.Outs), mostOuts)
		h.complete = within(h.complete+r.complete-float32(index(finished)), mostGames)
	} else {
		h.outingOuts = within(h.outingOuts+r.outingOuts-float32(outing.Outs), mostOuts)
	}
	d.noteOuting(id, outing.Outs, outing.Batters, started)
}

func within(x, limit float32) float32 {
	switch {
	case x > limit:
		return limit
	case x < -limit:
		return -limit
	}
	return x
}

// noteOuting sets a pitcher's rest, and his next turn. An outing with no batters is one that nobody wrote down.
func (d *Dugout) noteOuting(id league.PlayerID, outs, batters int, started bool) {
	const battersPerGameOfRest, shortStart, playoffRest = 9, 12, 3
	w, r, clock := &d.work[id], &d.reports[id], d.habit.clock
	secondDayRunning := int32(index(w.lastPitched == clock) & index(clock > 0))
	rest := max(secondDayRunning, min(int32(r.rest), int32(batters/battersPerGameOfRest)))
	if started && (batters == 0 || batters > shortStart || r.startOuts > shortStart) {
		rest = int32(r.rest)
	}
	w.lastPitched = clock + 1
	if d.stage != league.Regular {
		w.ready = w.lastPitched + min(rest, playoffRest)
		return
	}
	w.ready = w.lastPitched + rest
	w.outsLeft -= int32(outs)
	if pace := &d.plan.paces[id]; started {
		w.startDue = w.startDue.after(1, pace.perStart)
	} else {
		w.reliefDue = w.reliefDue.after(max(1, outs), pace.perReliefOut)
	}
	w.handicap(r)
}

// handicap marks a pitcher who has no room under the usage limit for his usual outing.
func (w *work) handicap(r *report) {
	if r.outingOuts == 0 {
		w.startDue |= notAPitcher
		w.reliefDue |= notAPitcher
	}
	if float32(w.outsLeft) < r.startOuts {
		w.startDue |= spent
	}
	if float32(w.outsLeft) < r.outingOuts {
		w.reliefDue |= spent
	}
}
