package manager

import (
	"math/bits"
	"slices"

	"pennant/engine/league"
	"pennant/engine/play"
)

// Remove takes an injured or ejected player out of the game: at once, or if later is set or the half-inning is over,
// before the next begins. It reports false, and leaves him in, if nobody could take his place.
func (d *Dugout) Remove(id league.PlayerID, later bool) bool {
	later = later || !d.game.Live()
	if id == d.pitcher.id {
		return d.removePitcher(later)
	}
	slot := slices.Index(d.lineup.Order[:], id)
	if slot < 0 {
		return true
	}
	in := d.replacement(slot)
	switch {
	case in == nil:
		return false
	case later && d.hurt>>slot&1 != 0:
	case later:
		d.hurt |= 1 << slot
		d.unusual = true
		d.waiting[slot] = in
		d.use(in)
	default:
		d.substitute(slot, in)
	}
	return true
}

// replacement is whoever can best take a slot that must be filled, or nil.
func (d *Dugout) replacement(slot int) *man {
	for _, position := range [...]league.Position{d.lineup.PositionOf(d.order[slot].id), league.DesignatedHitter} {
		if m, _ := d.pickSubstitute(position); m != nil {
			return m
		}
	}
	return nil
}

func (d *Dugout) removePitcher(later bool) bool {
	if d.next != nil {
		return true
	}
	if reliever, _ := d.pickReliever(d.occasion()); reliever == nil {
		return false
	}
	d.leaving, d.stays, d.unusual = true, 0, true
	d.watched |= d.pitchers
	switch {
	case later:
	case d.game.Fielding() == d.side:
		d.relieveNow()
	case d.pitcherOnBase():
		d.batForPitcher()
	}
	return true
}

// pitcherOnBase reports whether the pitcher of the side at bat is at the plate or running.
func (d *Dugout) pitcherOnBase() bool {
	for base := range play.Home {
		if (base == play.Batter || d.game.Situation().On(base)) && d.game.Runner(base) == d.pitcher.id {
			return true
		}
	}
	return false
}

// replaceHurt makes the substitutions that Remove put off.
func (d *Dugout) replaceHurt() {
	for d.hurt != 0 {
		slot := bits.TrailingZeros16(d.hurt)
		d.substitute(slot, d.waiting[slot])
	}
}
