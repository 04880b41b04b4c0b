package manager

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/play"
)

// bench is the side's substitutions so far. Its sets have a bit for each slot.
type bench struct {
	// Watched are the slots for which the manager wants to be asked about a PinchHitter.
	Watched     uint16
	substituted uint16
	unsettled   uint16 // held by a pinch-hitter who may need a fielder to follow him
	hurt        uint16 // held by one who leaves when the half-inning ends
	turnsBefore [league.Batters]int
	waiting     [league.Batters]league.PlayerID // for the hurt
}

const pitchersSlot = league.Batters - 1

// closeSlot credits the holder of a slot with his turns at bat.
func (d *Dugout) closeSlot(slot int) {
	turns := (d.game.Batted(d.side).Batters + league.Batters - 1 - slot) / league.Batters
	d.batted(d.game.Lineup(d.side).Order[slot], turns-d.turnsBefore[slot], d.substituted>>slot&1 == 0)
	d.turnsBefore[slot] = turns
	d.substituted |= 1 << slot
}

func (d *Dugout) substitute(slot int, id league.PlayerID) {
	d.closeSlot(slot)
	d.standing[id].used = d.stamp
	d.game.ReplaceBatter(d.side, slot, id)
	d.Changed |= LineupChanged
}

// ComeToBat readies the side for its half of an inning.
func (d *Dugout) ComeToBat() {
	const bottomOfOrder = 0b111100000
	d.replaceHurt()
	d.Watched = 0
	if !d.game.Lineup(d.side).HasDH() && (d.leaving || d.game.Inning() > 2) {
		d.Watched = 1 << pitchersSlot
	}
	if lead := d.game.Lead(d.side); d.game.Inning() >= d.game.Innings()-2 && (lead <= 0 || lead > 5) {
		d.Watched |= bottomOfOrder & uint16(d.whims.Uint64()) &^ d.substituted
	}
}

// PinchHitter may send one up for the batter.
func (d *Dugout) PinchHitter() {
	slot, lineup := d.game.Slot(play.Batter), d.game.Lineup(d.side)
	d.Watched &^= 1 << slot
	if slot == pitchersSlot && !lineup.HasDH() {
		d.batForPitcher()
		return
	}
	batter := lineup.Order[slot]
	id, due := d.pickSubstitute(league.DesignatedHitter, league.NoPlayer)
	const noWorse = .3
	if due > float32(d.habit.games) || d.reports[id].bat < d.reports[batter].bat-noWorse {
		return
	}
	if position := lineup.PositionOf(batter); !d.reports[id].positions.Has(position) {
		if _, due := d.pickSubstitute(position, id); due >= spent {
			return
		}
		d.unsettled |= 1 << slot
	}
	d.substitute(slot, id)
}

func (d *Dugout) batForPitcher() {
	if d.next != league.NoPlayer || !d.leaving && !d.worthLifting() {
		return
	}
	hitter, hitterDue := d.pickSubstitute(league.DesignatedHitter, league.NoPlayer)
	reliever, relieverDue := d.pickReliever()
	switch {
	case relieverDue >= d.tolerance():
	case hitterDue < spent && hitter != reliever:
		d.substitute(pitchersSlot, hitter)
		d.next, d.standing[reliever].used = reliever, d.stamp
	case d.leaving:
		d.bringIn(reliever)
	}
}

// worthLifting reports whether the pitcher is near enough the end of his outing to give up for a hitter.
func (d *Dugout) worthLifting() bool {
	behind := d.game.Lead(d.side) < 0
	switch {
	case d.stays > 0:
		return false
	case behind && d.game.Inning() >= d.game.Innings():
		return true
	case d.done(d.game.Inning() + int(d.side)):
		return true
	case d.finisher:
		return false
	}
	return (behind || !d.starter) && d.load()+3.5*d.strain > d.leash
}

// pickSubstitute is the hitter most due for a turn off the bench, of those at home in a position.
func (d *Dugout) pickSubstitute(position league.Position, except league.PlayerID) (league.PlayerID, float32) {
	best, soonest := league.NoPlayer, float32(unavailable)
	for _, id := range d.squad.hitters {
		due := d.work[id].benchDue
		if d.stage != league.Regular {
			due = -d.reports[id].bat * float32(min(1, d.deck.Players[id].Appearances))
		}
		if due < soonest && !d.inGame(id) && id != except && d.reports[id].positions.Has(position) {
			best, soonest = id, due
		}
	}
	return best, soonest
}

// settle puts fielders in for the pinch-hitters who cannot play where they stand.
func (d *Dugout) settle() {
	lineup := d.game.Lineup(d.side)
	for slot, holder := range lineup.Order {
		if d.unsettled>>slot&1 == 0 {
			continue
		}
		position := lineup.PositionOf(holder)
		if id, _ := d.pickSubstitute(position, league.NoPlayer); id != league.NoPlayer && !d.reports[holder].positions.Has(position) {
			d.substitute(slot, id)
		}
	}
	d.unsettled = 0
}

// replacement is whoever can best take a slot that must be filled, or NoPlayer.
func (d *Dugout) replacement(slot int) league.PlayerID {
	lineup := d.game.Lineup(d.side)
	for _, position := range [...]league.Position{lineup.PositionOf(lineup.Order[slot]), league.DesignatedHitter} {
		if id, _ := d.pickSubstitute(position, league.NoPlayer); id != league.NoPlayer {
			return id
		}
	}
	return league.NoPlayer
}

// Remove takes an injured or ejected player out of the game: at once, or if later is set or the half-inning is over,
// before the next begins. It reports false, and leaves him in, if nobody could take his place.
func (d *Dugout) Remove(id league.PlayerID, later bool) bool {
	lineup := d.game.Lineup(d.side)
	later = later || !d.game.Live()
	if id == lineup.Field[league.Pitcher] {
		return d.removePitcher(later)
	}
	slot := slices.Index(lineup.Order[:], id)
	if slot < 0 {
		return true
	}
	in := d.replacement(slot)
	switch {
	case in == league.NoPlayer:
		return false
	case later:
		d.hurt |= 1 << slot
		d.waiting[slot], d.standing[in].used = in, d.stamp
	default:
		d.substitute(slot, in)
	}
	return true
}

func (d *Dugout) removePitcher(later bool) bool {
	if d.next != league.NoPlayer {
		return true
	}
	reliever, _ := d.pickReliever()
	if reliever == league.NoPlayer {
		return false
	}
	d.leaving, d.stays = true, 0
	switch {
	case later:
	case d.game.Fielding() == d.side:
		d.relieveNow()
	case d.pitcherOnBase():
		d.batForPitcher()
	case !d.game.Lineup(d.side).HasDH():
		d.Watched |= 1 << pitchersSlot
	}
	return true
}

// pitcherOnBase reports whether the pitcher of the side at bat is at the plate or running.
func (d *Dugout) pitcherOnBase() bool {
	pitcher := d.game.Lineup(d.side).Field[league.Pitcher]
	for base := range play.Home {
		if (base == play.Batter || d.game.Situation().On(base)) && d.game.Runner(base) == pitcher {
			return true
		}
	}
	return false
}

// replaceHurt makes the substitutions that Remove put off.
func (d *Dugout) replaceHurt() {
	for slot := 0; d.hurt != 0; slot++ {
		if d.hurt>>slot&1 != 0 {
			d.hurt &^= 1 << slot
			d.substitute(slot, d.waiting[slot])
		}
	}
}
