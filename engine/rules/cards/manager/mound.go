package manager

import (
	"pennant/engine/league"
)

// runLoad is what a run adds to a pitcher's load, beside one for each batter.
const runLoad = 2

// mound is the present pitcher's outing.
type mound struct {
	starter  bool
	finisher bool    // he is meant to go the whole way
	leash    float32 // the load that he may carry
	strain   float32 // the load of one out
	stamina  int     // his innings left before runners can tire him
	// Runners that he had allowed as this inning began, and in the one before.
	before, lastInning int

	// Alarm is the runners allowed at which the manager wants to Review.
	Alarm int
	// Tired turns his dotted outs into hits.
	Tired bool
	// wilted is set where the weather has tired him, which is no reason to take him out.
	wilted bool
	// stays is the batters that he must have faced before he leaves, and once he has he does.
	stays   int
	leaving bool            // he may not pitch again
	next    league.PlayerID // who is warmed up, once he has been batted for
}

func (d *Dugout) pickStarter() league.PlayerID {
	best, soonest := league.NoPlayer, float32(unavailable)
	for _, id := range d.squad.pitchers {
		w := &d.work[id]
		due := w.startDue
		if d.stage != league.Regular {
			due = d.startRank(id)
		}
		if wait := w.ready - d.habit.clock; wait > 0 {
			due += unrested + float32(wait)*spent
		}
		if due < soonest {
			best, soonest = id, due
		}
	}
	if d.team < 0 {
		return d.starStarter(best)
	}
	return best
}

// startRank is low for the starters whom a club would want in the playoffs.
func (d *Dugout) startRank(id league.PlayerID) float32 {
	const regular = .12
	r := &d.reports[id]
	if r.outingOuts == 0 {
		return notAPitcher
	}
	return r.allows - 10*float32(min(regular, d.deck.Players[id].Starts))
}

// starStarter gives the games of an All-Star series to the side's best starters in turn.
func (d *Dugout) starStarter(best league.PlayerID) league.PlayerID {
	for range d.habit.clock - never {
		next := best
		for _, id := range d.squad.pitchers {
			if rank := d.startRank(id); rank > d.startRank(best) && (next == best || rank < d.startRank(next)) {
				next = id
			}
		}
		best = next
	}
	return best
}

// begin sets a pitcher's leash: his real outing, lengthened or shortened as the club has fallen short of real outings or passed them.
func (d *Dugout) begin(id league.PlayerID, starter bool) {
	r, h := &d.reports[id], d.habit
	d.standing[id].used = d.stamp
	d.mound = mound{starter: starter, strain: r.strain, stamina: int(d.deck.Pitchers[id].Endurance), next: league.NoPlayer}
	d.Changed |= PitcherChanged
	if !starter {
		d.leash = r.strain * r.outingOuts * (.7 + .6*d.whim() + h.outingOuts/100)
		return
	}
	whole := float32(3 * d.league.Innings)
	goesAllTheWay := r.complete * (1.2 + h.complete/5)
	d.finisher = d.whim() < goesAllTheWay
	if d.finisher {
		d.leash = r.strain * whole * (1.15 + .3*goesAllTheWay)
		return
	}
	outs := r.startOuts - 6*r.complete + h.startOuts/10 + 4*d.whim() - 2
	if d.stage == league.AllStar {
		outs /= 2
	}
	d.leash = r.strain * outs
}

func (d *Dugout) load() float32 {
	stint := d.game.Stint(d.side)
	return float32(stint.Batters + runLoad*stint.Runs)
}

func (d *Dugout) runners() int {
	stint := d.game.Stint(d.side)
	return stint.Batters - stint.Outs
}

// done reports whether the pitcher should not begin another inning.
func (d *Dugout) done(inning int) bool {
	stint := d.game.Stint(d.side)
	switch {
	case d.leaving:
		return true
	case stint.Batters == 0:
		return false
	case d.stays > 0:
		return stint.Batters >= d.stays
	case d.starter && stint.Runs == 0 && stint.Batters == stint.Outs:
		return false // nobody leaves a perfect game
	case d.Tired && !d.wilted && !d.finisher, d.starter && !d.finisher && inning >= d.game.Innings() && d.game.Innings() > 3:
		return true
	}
	return d.load()+1.5*d.strain > d.leash
}

// TakeField makes the changes that come before a half-inning in the field.
func (d *Dugout) TakeField() {
	d.replaceHurt()
	if d.unsettled != 0 {
		d.settle()
	}
	switch {
	case d.next != league.NoPlayer:
		d.bringIn(d.next)
	case d.done(d.game.Inning()):
		d.relieve()
	case d.saveToCome() && !d.finisher && d.stays == 0 && !d.reports[d.game.Pitcher()].closer:
		if id, due := d.pickReliever(); due < spent && d.reports[id].closer {
			d.bringIn(id)
		}
	}
	runners := d.runners()
	d.stamina--
	d.before, d.lastInning = runners, runners-d.before
	d.setAlarm()
}

// A pitcher past his Endurance is tired by this many runners in an inning, or by one more in two.
const tiringRunners = 3

func (d *Dugout) setAlarm() {
	d.Alarm = d.before + tiringRunners
	if d.stamina <= 0 {
		d.Alarm = d.before + max(1, min(tiringRunners, tiringRunners+1-d.lastInning))
	}
	if d.load()+4*d.strain > d.leash {
		d.Alarm = min(d.Alarm, d.before+2)
	}
	if d.stays > 0 {
		d.Alarm = -never
	}
}

// Review looks at a pitcher who is in trouble, before the next batter.
func (d *Dugout) Review() {
	runners := d.runners()
	inning := runners - d.before
	if d.stamina <= 0 && !d.Tired && inning > 0 && (inning >= tiringRunners || inning+d.lastInning > tiringRunners) {
		d.tire()
	}
	if d.stays > 0 {
		if d.game.Stint(d.side).Batters < d.stays {
			return
		}
		d.stays, d.leaving = 0, true
	}
	d.Alarm = runners + 1
	if d.leaving || d.Tired && !d.wilted && !d.finisher || d.load() > d.leash {
		d.relieveNow()
	}
}

func (d *Dugout) tire() {
	d.Tired = true
	d.Changed |= PitcherChanged
	if d.game.Reported() {
		d.game.Remark(d.game.Name(d.game.Lineup(d.side).Field[league.Pitcher]) + " is tiring.")
	}
}

// Wilt tires the pitcher at once. If batters is not 0, he stays for just so many more.
func (d *Dugout) Wilt(batters int) {
	if d.leaving || d.next != league.NoPlayer {
		return
	}
	d.tire()
	d.wilted = true
	if batters > 0 {
		d.stays, d.Alarm = d.game.Stint(d.side).Batters+batters, -never
	}
}

// Starting reports whether the side's starting pitcher is still in the game.
func (d *Dugout) Starting() bool { return d.starter && d.next == league.NoPlayer }

// relieveNow changes pitchers in the middle of an inning.
func (d *Dugout) relieveNow() {
	if d.relieve() {
		d.stamina--
		d.setAlarm()
	}
}

// relieve changes pitchers if there is one fit to come in. The worse things are, the less fit he need be.
func (d *Dugout) relieve() bool {
	id, due := d.pickReliever()
	if due >= d.tolerance() {
		return false
	}
	d.bringIn(id)
	return true
}

func (d *Dugout) tolerance() float32 {
	const farGone = 15
	switch {
	case d.leaving:
		return unavailable
	case d.load() > d.leash+farGone:
		return notAPitcher
	}
	return unrested
}

func (d *Dugout) bringIn(id league.PlayerID) {
	lineup := d.game.Lineup(d.side)
	if !lineup.HasDH() {
		d.closeSlot(league.Batters - 1)
	}
	d.pitched(lineup.Field[league.Pitcher], d.game.Stint(d.side), d.starter, false)
	d.game.Replace(d.side, league.Pitcher, id)
	d.begin(id, false)
}

func (d *Dugout) saveToCome() bool {
	lead := d.game.Lead(d.side)
	return d.game.Inning() >= d.game.Innings() && lead > 0 && lead <= 3
}

// pickReliever is the pitcher most due, leaning to the good ones in a close game and to the closer for a save.
func (d *Dugout) pickReliever() (league.PlayerID, float32) {
	const gamesPerQuality, gamesPerSave, closerHeldBack, startsSoon = 6, 40, 6, 20
	lead, late := d.game.Lead(d.side), d.game.Inning() >= d.game.Innings()-2
	quality, saves := float32(-gamesPerQuality), float32(closerHeldBack)
	switch {
	case d.saveToCome():
		quality, saves = gamesPerQuality, -gamesPerSave
	case late && lead >= -1 && lead <= 3:
		quality = gamesPerQuality
	}
	best, soonest := league.NoPlayer, float32(unavailable)
	for _, id := range d.squad.pitchers {
		w, r := &d.work[id], &d.reports[id]
		due := w.reliefDue
		if d.stage != league.Regular {
			due = d.reliefRank(id)
		} else if w.startDue < float32(d.habit.games+2) {
			due += startsSoon
		}
		due += quality*r.allows + saves*r.saves
		if w.ready > d.habit.clock {
			due += unrested + spent
		}
		if due < soonest && !d.inGame(id) {
			best, soonest = id, due
		}
	}
	return best, soonest
}

// reliefRank is low for the relievers whom a club would want in the playoffs.
func (d *Dugout) reliefRank(id league.PlayerID) float32 {
	r := &d.reports[id]
	if r.outingOuts == 0 {
		return notAPitcher
	}
	return 12*r.allows - 30*float32(min(.8, d.deck.Players[id].ReliefOuts))
}
