package manager

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/planner"
)

// ComeToBat readies the side for its half of an inning.
func (d *Dugout) ComeToBat(inning int) {
	if inning < d.managers.LateInning && !d.unusual {
		d.watched = d.nearLimit | d.pitcherSlot*planner.Slots(count(d.load() > d.fadingLoad))
		return
	}
	d.batFor, d.runFor, d.vacantSlots = 0, 0, d.leavingSlots
	if runner := d.own.Slot(play.Second); d.vacantSlots.Has(runner) && d.onBase(runner) {
		d.replaceLeaver(runner) // he was to be the automatic runner
	}
	if inning >= d.managers.LateInning {
		d.planChanges(max(0, d.innings-inning))
	}
	// A runner is run for as the next batter comes up.
	d.watched = d.nearLimit | d.pitcherSlot | d.vacantSlots | d.batFor | d.runFor.Next()
}

// planChanges marks who may be batted for and run for in a late inning. The more innings are left, the more
// such moves the club must be owed.
func (d *Dugout) planChanges(inningsLeft int) {
	const rout = 5
	card, lead := d.card, d.lead()
	d.batFor, d.runFor = card.EagerBatFor, card.EagerRunFor
	if d.owedPinchHits() > int32(inningsLeft)*planner.Parts && (lead <= 0 || lead >= rout) && (d.counted || lead < 0) {
		d.batFor |= card.BatFor[d.other.Cards.Pitcher.Throws&1]
	}
	if owed := int(d.plan.PinchRuns-d.club.pinchRuns) / planner.Parts; d.counted && owed >= inningsLeft && d.plan.PinchRuns > d.club.pinchRuns {
		// The more that he is owed, the less close the game need be.
		d.runFor |= (card.RunFor | d.pitcherSlot) * planner.Slots(count(lead >= -2-owed && lead <= 1+owed))
	} else if !d.counted && inningsLeft <= 1 && lead >= -1 && lead <= 0 {
		d.runFor |= card.RunFor
	}
	d.batFor &^= d.replaced
}

func (d *Dugout) owedPinchHits() int32 { return d.plan.PinchHits - d.club.pinchHits }

// Watches reports whether the manager wants to ConsiderChanges when a slot comes up.
func (d *Dugout) Watches(slot int) bool { return d.watched.Has(slot) }

// ConsiderChanges may send in a runner for the last batter, and a hitter for this one.
func (d *Dugout) ConsiderChanges() {
	slot := d.own.Up()
	if d.runFor != 0 {
		d.considerRunner((slot + league.Batters - 1) % league.Batters)
	}
	switch {
	case d.vacantSlots.Has(slot):
		d.replaceLeaver(slot)
	case d.pitcherSlot.Has(slot):
		d.batForPitcher()
	case d.leavingSlots.Has(slot):
	case d.nearLimit.Has(slot) && d.turnsAt(slot)-int(d.turnsBefore[slot]) >= int(d.players[d.lineup.Order[slot]].turnsLeft):
		d.replaceAtLimit(slot)
	case d.batFor.Has(slot) && !d.replaced.Has(slot):
		d.batFor &^= planner.Slot(slot)
		d.considerHitter(slot)
	}
}

// considerRunner may run for a starter whom the card marks, or for a slower man who has batted for the pitcher.
func (d *Dugout) considerRunner(slot int) {
	holder := d.lineup.Order[slot]
	if !(d.runFor &^ d.leavingSlots).Has(slot) || !d.onBase(slot) || d.profiles[holder].NeverRunFor {
		return
	}
	switch runner := d.chooseRunner(slot); {
	case runner == league.NoPlayer:
	case holder == d.card.Order[slot]:
		d.sendIn(slot, runner)
	case d.pitcherSlot.Has(slot) && holder != d.pitcher && holder != d.next && d.outruns(runner, slot):
		d.substitute(slot, runner)
	}
}

// chooseRunner is the card's or, once he has been used, anybody on the bench who is faster than a slot's holder; or NoPlayer.
func (d *Dugout) chooseRunner(slot int) league.PlayerID {
	if d.canEnter(d.card.Runner) {
		return d.card.Runner
	}
	for _, reserve := range d.card.Bench {
		if id := reserve.Player; d.outruns(id, slot) && d.canEnter(id) && !d.profiles[id].NeverPinchRuns {
			return id
		}
	}
	return league.NoPlayer
}

func (d *Dugout) outruns(id league.PlayerID, slot int) bool {
	return d.managers.Deck.Batters[id].Running > d.Cards.Order[slot].Running
}

func (d *Dugout) considerHitter(slot int) {
	eager, batter := d.card.EagerBatFor.Has(slot), &d.profiles[d.lineup.Order[slot]]
	if !eager && d.owedPinchHits() <= 0 || batter.NeverBattedFor {
		return
	}
	id, against := d.chooseReserve(league.DesignatedHitter, true), d.other.Cards.Pitcher.Throws&1
	if id != league.NoPlayer && (eager || d.profiles[id].Bat[against] >= batter.Bat[against]+d.card.PinchHitMargin) {
		d.sendIn(slot, id)
	}
}

// replaceAtLimit takes out a batter who has come to the usage limit, if somebody can play his position.
func (d *Dugout) replaceAtLimit(slot int) {
	out := d.lineup.Order[slot]
	id := d.chooseReserve(d.lineup.PositionOf(out), true)
	if id == league.NoPlayer {
		return
	}
	if d.game.Reported() && (d.profiles[out].NeverBattedFor || d.card.Ordered.Has(slot) && out == d.card.Order[slot]) {
		d.note(out, "is batted for", reasons[planner.AtLimit])
	}
	d.substitute(slot, id)
}

// batForPitcher lifts a pitcher who is nearly done, if there is one to follow him.
func (d *Dugout) batForPitcher() {
	inning := d.game.Inning() + int(d.side) // the next that he would pitch
	if d.next != league.NoPlayer || !d.leaving && !d.worthLifting(inning) {
		return
	}
	hitter := d.chooseReserve(league.DesignatedHitter, true)
	if hitter == league.NoPlayer && !d.leaving {
		return
	}
	if hitter != league.NoPlayer {
		d.use(hitter) // so that one who also pitches is not chosen twice
	}
	occasion := d.occasionIn(inning)
	reliever := d.chooseReliever(occasion, inning, d.need())
	switch {
	case reliever == league.NoPlayer && hitter != league.NoPlayer && !d.leaving:
		d.usedIn[hitter]--
		return
	case reliever == league.NoPlayer && hitter == league.NoPlayer:
		return
	case reliever == league.NoPlayer:
		reliever = hitter
	case hitter == league.NoPlayer:
		hitter = reliever
	}
	if d.profiles[reliever].Hits || d.leaving {
		d.use(reliever) // lest he be sent up to bat, and leave nobody to pitch
	}
	d.substitute(int(d.card.PitcherSlot), hitter)
	d.next, d.warmedFor, d.unusual = reliever, occasion, true
}

func (d *Dugout) worthLifting(inning int) bool {
	d.stayWithLeader()
	behind, his := d.lead() < 0, &d.profiles[d.pitcher]
	switch {
	case d.lastBatter > 0 || d.faced.Stint().Batters == 0 || his.NeverBattedFor || his.SeldomBattedFor && d.owedPinchHits() <= 0:
		return false
	case d.game.Inning() >= d.innings && behind, d.done(inning):
		return true
	case d.finisher:
		return false
	}
	return d.load() > d.fadingLoad && (!d.starting || behind || his.OftenBattedFor)
}
