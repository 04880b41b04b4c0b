package manager

import (
	"math/bits"

	"pennant/engine/league"
)

// bench is the side's substitutions so far. Its sets have a bit for each slot.
type bench struct {
	watched     uint16 // those that the manager Watches
	rationed    uint16 // held by one who is near the usage limit
	onAWhim     uint16 // that he would bat for in this inning
	pitchers    uint16 // the pitcher's, if he bats
	substituted uint16
	unsettled   uint16 // held by a pinch-hitter who may need a fielder to follow him
	hurt        uint16 // held by one who leaves when the half-inning ends
	turnsBefore [league.Batters]int16
	pitcherBats int // his slot, where there is no designated hitter

	// nextUpDue is the date of the Dugout's nextUp, if it has been lookedUp since the bench last changed.
	nextUpDue date
	lookedUp  bool
}

// ampleTurns is more than a long game takes.
func (d *Dugout) ampleTurns() int32 { return 2 * d.startCost }

// seat gives a player a slot, and keeps an eye on it if he could come to the usage limit in this game.
func (d *Dugout) seat(slot int, m *man) {
	d.order[slot] = m
	d.rationed &^= 1 << slot
	if m.turnsLeft < d.ampleTurns() && m.turnsLeft > 0 && d.regularSeason {
		d.rationed |= 1 << slot
	}
}

// turnsAt is how often a slot has batted.
func (d *Dugout) turnsAt(slot int) int {
	return int(uint(d.own.Batters()+lastSlot-slot) / league.Batters)
}

// closeSlot credits the holder of a slot with his turns at bat.
func (d *Dugout) closeSlot(slot int) {
	all := d.turnsAt(slot)
	if turns := all - int(d.turnsBefore[slot]); d.regularSeason {
		d.order[slot].batted(turns, turns*int(d.substituted>>(slot&15)&1))
	}
	d.turnsBefore[slot] = int16(all)
	d.substituted |= 1 << (slot & 15)
}

// closeOrder is closeSlot for all nine, as the game ends. A starter's date on the bench moves only at the usage limit.
func (d *Dugout) closeOrder() {
	if !d.regularSeason {
		return
	}
	for slot, m := range &d.order {
		if d.substituted>>slot&1 != 0 {
			d.closeSlot(slot)
		} else if m.turnsLeft -= int32(d.turnsAt(slot)); m.turnsLeft < 1 {
			m.postHitting()
		}
	}
}

func (d *Dugout) substitute(slot int, m *man) {
	d.closeSlot(slot)
	d.use(m)
	d.hurt &^= 1 << slot
	position := d.game.ReplaceBatter(d.side, slot, m.id)
	d.Cards.Bat(slot, m.id)
	if position == league.NoPosition {
		d.order[slot] = m
		return
	}
	d.Cards.Field(position, m.id)
	d.seat(slot, m)
	d.watched |= d.rationed
}

// ComeToBat readies the side for its half of an inning.
func (d *Dugout) ComeToBat(inning int) {
	if inning >= d.innings-2 || d.unusual {
		d.readyBench(inning)
		return
	}
	d.watched = d.rationed | d.pitchers&-uint16(index(d.load() > d.waning))
}

func (d *Dugout) readyBench(inning int) {
	const bottomOfOrder = 0b111100000
	if d.hurt != 0 {
		d.replaceHurt()
	}
	lead := d.lead()
	wanted := index(inning >= d.innings-2) & (index(lead <= 0) | index(lead > 5)) & index(d.hitterIsDue())
	d.onAWhim = bottomOfOrder & uint16(d.whims.Uint64()) &^ d.substituted & -uint16(wanted)
	d.watched = d.rationed | d.pitchers | d.onAWhim
}

func (d *Dugout) hitterIsDue() bool {
	_, due := d.pickHitter()
	return due <= date(d.habit.games)*oneGame
}

func (d *Dugout) pickHitter() (*man, date) {
	if !d.lookedUp {
		d.nextUp, d.nextUpDue = d.pickSubstitute(league.DesignatedHitter)
		d.lookedUp = true
	}
	return d.nextUp, d.nextUpDue
}

// Watches reports whether the manager wants to be asked about a PinchHitter when a slot comes up.
func (d *Dugout) Watches(slot int) bool { return uint(d.watched)&(1<<(slot&15)) != 0 }

// PinchHitter may send one up for the batter.
func (d *Dugout) PinchHitter() {
	slot := d.own.Up()
	if d.pitchers>>slot&1 != 0 {
		d.batForPitcher()
		return
	}
	batter, whim := d.order[slot], d.onAWhim>>slot&1 != 0
	d.onAWhim &^= 1 << slot
	d.watched &^= 1 << slot &^ d.rationed
	switch {
	case d.rationed>>slot&1 != 0 && d.turnsAt(slot)-int(d.turnsBefore[slot]) >= int(batter.turnsLeft):
		if m, due := d.pickSubstitute(d.lineup.PositionOf(batter.id)); due < spent {
			d.substitute(slot, m)
		}
	case whim:
		d.batFor(slot, batter)
	}
}

// batFor sends up the hitter most due, if he is good enough and the position can be filled.
func (d *Dugout) batFor(slot int, batter *man) {
	const noWorse = .3
	m, _ := d.pickHitter()
	if !d.hitterIsDue() || m.bat < batter.bat-noWorse {
		return
	}
	if position := d.lineup.PositionOf(batter.id); !m.positions.Has(position) {
		if _, due := d.pickSubstitute(position); due >= spent {
			return
		}
		d.unsettled |= 1 << slot
		d.unusual = true
	}
	d.substitute(slot, m)
}

func (d *Dugout) batForPitcher() {
	if d.next != nil || !d.leaving && !d.worthLifting() {
		return
	}
	hitter, hitterDue := d.pickHitter()
	occasion := d.occasionIn(d.game.Inning() + int(d.side))
	reliever, relieverDue := d.pickReliever(occasion)
	switch {
	case d.rulesOut(relieverDue):
	case hitterDue < spent && hitter != reliever:
		d.substitute(d.pitcherBats, hitter)
		if reliever.hits {
			d.use(reliever) // lest he be sent up to bat, and leave nobody to pitch
		}
		d.next, d.warmedFor, d.unusual = reliever, occasion, true
	case d.leaving:
		d.bringIn(reliever)
	}
}

// worthLifting reports whether the pitcher is near enough the end of his outing to give up for a hitter.
func (d *Dugout) worthLifting() bool {
	if d.loyal {
		d.keepFaith()
	}
	behind := d.lead() < 0
	switch {
	case d.stays > 0:
		return false
	case d.game.Inning() >= d.innings && behind:
		return true
	case d.done(d.game.Inning() + int(d.side)):
		return true
	case d.finisher:
		return false
	}
	return d.load() > d.waning && (!d.starter || behind)
}

// settle puts fielders in for the pinch-hitters who cannot play where they stand.
func (d *Dugout) settle() {
	for ; d.unsettled != 0; d.unsettled &= d.unsettled - 1 {
		slot := bits.TrailingZeros16(d.unsettled)
		holder := d.order[slot]
		position := d.lineup.PositionOf(holder.id)
		if m, _ := d.pickSubstitute(position); m != nil && !holder.positions.Has(position) {
			d.substitute(slot, m)
		}
	}
}
