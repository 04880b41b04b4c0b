package manager

import (
	"math/bits"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// bench is the side's substitutions, made and in mind.
type bench struct {
	watched        planner.Slots // those before whose turn the manager wants a word
	batFor, runFor planner.Slots // in this inning
	nearLimit      planner.Slots // held by one who could come to the usage limit in this game
	pitcherSlot    planner.Slots // empty with a designated hitter
	replaced       planner.Slots
	benchListed    bool
	leavingSlots   planner.Slots // whose holders give way to those waiting when the side next takes the field
	vacantSlots    planner.Slots // those of them whose holders have left, and are batted for if their turn comes first
	turnsBefore    [league.Batters]int16
	waiting        [league.Batters]league.PlayerID
}

// seat puts a player in the game, and keeps an eye on him if he is near the usage limit.
func (d *Dugout) seat(slot int, id league.PlayerID) {
	d.use(id)
	d.nearLimit &^= planner.Slot(slot)
	if left := d.players[id].turnsLeft; left < d.ampleTurns() && left > 0 && d.counted {
		d.nearLimit |= planner.Slot(slot) &^ d.pitcherSlot
	}
}

// turnsAt is how often a slot has batted.
func (d *Dugout) turnsAt(slot int) int {
	return int(uint(d.own.Batters()+league.Batters-1-slot) / league.Batters)
}

// chargeSlot counts the turns at bat of one who is leaving a slot.
func (d *Dugout) chargeSlot(slot int) {
	all := int16(d.turnsAt(slot))
	if d.counted {
		d.players[d.lineup.Order[slot]].turnsLeft -= int32(all - d.turnsBefore[slot])
	}
	d.turnsBefore[slot] = all
}

// chargeOrder is chargeSlot for all nine, as the game ends.
func (d *Dugout) chargeOrder() {
	if !d.counted {
		return
	}
	players, rounds, up := d.players, int32(d.turnsAt(league.Batters-1)), d.own.Up()
	for slot, id := range &d.lineup.Order {
		players[id].turnsLeft -= rounds + int32(count(slot < up)) - int32(d.turnsBefore[slot])
	}
}

// substitute puts a player from the bench in a slot.
func (d *Dugout) substitute(slot int, id league.PlayerID) {
	d.chargeSlot(slot)
	if d.counted {
		d.recordEntry(id, d.roleIn(slot))
	}
	d.replaced |= planner.Slot(slot)
	d.Cards.Bat(slot, id)
	d.Cards.Field(d.game.ReplaceBatter(d.side, slot, id), id)
	d.seat(slot, id)
	d.watched |= d.nearLimit
}

// roleIn is how the scorer will list one who takes a slot now.
func (d *Dugout) roleIn(slot int) league.Pinch {
	switch {
	case d.game.Batting() != d.side:
		return 0
	case d.own.Up() == slot:
		return league.PinchHitter
	case d.onBase(slot):
		return league.PinchRunner
	}
	return 0
}

func (d *Dugout) onBase(slot int) bool {
	for base := play.First; base <= play.Third; base++ {
		if d.own.Situation().On(base) && d.own.Slot(base) == slot {
			return true
		}
	}
	return false
}

// chooseReserve is the one on the bench who is most owed a pinch-hit, of those who play a position; or NoPlayer.
// To bat he must not be kept from it by instructions, and the other side's pitcher counts for or against him.
func (d *Dugout) chooseReserve(position league.Position, toBat bool) league.PlayerID {
	if !d.benchListed {
		d.listReserves()
	}
	against, wanted := d.other.Cards.Pitcher.Throws&1, deck.Positions(1)<<(position&15)|canBat*deck.Positions(count(toBat))
	best, gameNumber := noClaim, d.gameNumber
	for i := range d.reserves {
		his := &d.reserves[i]
		claim := his.claim.plus(his.PlatoonClaim[against])
		if d.usedIn[his.claim.player()] == gameNumber {
			claim = noClaim
		}
		if his.can&wanted != wanted {
			claim = noClaim
		}
		best = max(best, claim)
	}
	return best.player()
}

// sendIn makes a substitution, unless nobody could then take the slot's place in the field.
func (d *Dugout) sendIn(slot int, id league.PlayerID) {
	if position := d.lineup.PositionOf(d.lineup.Order[slot]); !d.profiles[id].Positions.Has(position) {
		fielder := d.chooseReserve(position, false)
		if fielder == league.NoPlayer {
			return
		}
		d.replaceLater(slot, fielder)
	}
	d.substitute(slot, id)
}

// replaceLater holds a player ready to take a slot when the side next takes the field.
func (d *Dugout) replaceLater(slot int, id league.PlayerID) {
	d.use(id)
	d.waiting[slot], d.unusual = id, true
	d.leavingSlots |= planner.Slot(slot)
}

func (d *Dugout) replaceLeavers() {
	d.leavingSlots &^= d.vacantSlots & d.pitcherSlot // which the next pitcher takes
	for d.vacantSlots = 0; d.leavingSlots != 0; {
		d.replaceLeaver(bits.TrailingZeros16(uint16(d.leavingSlots)))
	}
}

func (d *Dugout) replaceLeaver(slot int) {
	d.leavingSlots &^= planner.Slot(slot)
	d.vacantSlots &^= planner.Slot(slot)
	d.substitute(slot, d.waiting[slot])
}

// canEnter reports whether a player whom the card names for a change is still there to make it.
func (d *Dugout) canEnter(id league.PlayerID) bool {
	return id != league.NoPlayer && !d.used(id) && d.present(id) && (d.players[id].turnsLeft > 0 || !d.counted)
}

// tightenDefence puts the card's better fielder in, to hold a narrow lead in the last inning.
func (d *Dugout) tightenDefence() {
	const narrow = 3
	card, slot := d.card, int(d.card.DefendFor)
	if lead := d.lead(); lead < 1 || lead > narrow || !d.canEnter(card.Defender) || d.replaced.Has(slot) {
		return
	}
	if out := d.lineup.Order[slot]; out == card.Order[slot] && d.profiles[card.Defender].Positions.Has(d.lineup.PositionOf(out)) {
		d.substitute(slot, card.Defender)
	}
}
