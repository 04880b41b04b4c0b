package manager

import (
	"math/bits"
	"slices"

	"pennant/engine/league"
	"pennant/engine/play"
)

// bench is the side's substitutions so far. Its sets have a bit for each slot.
type bench struct {
	// Watched are the slots for which the manager wants to be asked about a PinchHitter.
	Watched     uint16
	pitcherBats int // his slot, where there is no designated hitter
	substituted uint16
	unsettled   uint16 // held by a pinch-hitter who may need a fielder to follow him
	hurt        uint16 // held by one who leaves when the half-inning ends
	turnsBefore [league.Batters]int16
	waiting     [league.Batters]league.PlayerID // for the hurt

	// nextUp is the hitter most due for a turn, as last looked up.
	nextUp    league.PlayerID
	nextUpDue date
	lookedUp  bool
	listed    bool // the reserves have been
}

// closeSlot credits the holder of a slot with his turns at bat.
func (d *Dugout) closeSlot(slot int) {
	turns := (d.game.Batted(d.side).Batters + league.Batters - 1 - slot) / league.Batters
	d.batted(d.game.Lineup(d.side).Order[slot], turns-int(d.turnsBefore[slot]), d.substituted>>slot&1 == 0)
	d.turnsBefore[slot] = int16(turns)
	d.substituted |= 1 << slot
}

// closeOrder is closeSlot for all nine, as the game ends.
func (d *Dugout) closeOrder(lineup *league.Lineup) {
	batters := uint(d.game.Batted(d.side).Batters)
	rounds, next := int(batters/league.Batters), int(batters%league.Batters)
	for slot, id := range &lineup.Order {
		d.batted(id, rounds+index(slot < next)-int(d.turnsBefore[slot]), d.substituted>>slot&1 == 0)
	}
}

func (d *Dugout) substitute(slot int, id league.PlayerID) {
	d.closeSlot(slot)
	d.use(id)
	d.hurt &^= 1 << slot
	d.game.ReplaceBatter(d.side, slot, id)
	d.Changed |= 1<<slot | changeAt(d.game.Lineup(d.side).PositionOf(id))
}

// ComeToBat readies the side for its half of an inning.
func (d *Dugout) ComeToBat(inning int) {
	if d.unusual || inning >= d.innings-2 {
		d.readyBench(inning)
	}
}

func (d *Dugout) readyBench(inning int) {
	const bottomOfOrder = 0b111100000
	d.replaceHurt()
	d.Watched = 0
	if lead := d.game.Lead(d.side); inning >= d.innings-2 && (lead <= 0 || lead > 5) && d.hitterIsDue() {
		d.Watched = bottomOfOrder & uint16(d.whims.Uint64()) &^ d.substituted
	}
	d.watchPitcher()
}

func (d *Dugout) watchPitcher() {
	if !d.game.Lineup(d.side).HasDH() {
		d.Watched |= 1 << d.pitcherBats
	}
}

func (d *Dugout) hitterIsDue() bool {
	_, due := d.pickHitter()
	return due <= date(d.habit.games)*oneGame
}

func (d *Dugout) pickHitter() (league.PlayerID, date) {
	if !d.lookedUp {
		d.nextUp, d.nextUpDue = d.pickSubstitute(league.DesignatedHitter, league.NoPlayer)
		d.lookedUp = true
	}
	return d.nextUp, d.nextUpDue
}

// PinchHitter may send one up for the batter.
func (d *Dugout) PinchHitter() {
	slot, lineup := d.game.Slot(play.Batter), d.game.Lineup(d.side)
	if slot == d.pitcherBats && !lineup.HasDH() {
		d.batForPitcher()
		return
	}
	d.Watched &^= 1 << slot
	batter := lineup.Order[slot]
	id, _ := d.pickHitter()
	const noWorse = .3
	if !d.hitterIsDue() || d.reports[id].bat < d.reports[batter].bat-noWorse {
		return
	}
	if position := lineup.PositionOf(batter); !d.reports[id].positions.Has(position) {
		if _, due := d.pickSubstitute(position, id); due >= spent {
			return
		}
		d.unsettled |= 1 << slot
		d.unusual = true
	}
	d.substitute(slot, id)
}

func (d *Dugout) batForPitcher() {
	if d.next != league.NoPlayer || !d.leaving && !d.worthLifting() {
		return
	}
	hitter, hitterDue := d.pickHitter()
	reliever, relieverDue := d.pickReliever()
	switch {
	case relieverDue >= d.tolerance():
	case hitterDue < spent && hitter != reliever:
		d.substitute(d.pitcherBats, hitter)
		if d.hits(reliever) {
			d.use(reliever) // lest he be sent up to bat, and leave nobody to pitch
		}
		d.next, d.unusual = reliever, true
	case d.leaving:
		d.bringIn(reliever)
	}
}

// worthLifting reports whether the pitcher is near enough the end of his outing to give up for a hitter.
func (d *Dugout) worthLifting() bool {
	if d.loyal {
		d.keepFaith()
	}
	behind := d.game.Lead(d.side) < 0
	switch {
	case d.stays > 0:
		return false
	case behind && d.game.Inning() >= d.innings:
		return true
	case d.done(d.game.Inning() + int(d.side)):
		return true
	case d.finisher:
		return false
	}
	return (behind || !d.starter) && d.load() > d.waning
}

// settle puts fielders in for the pinch-hitters who cannot play where they stand.
func (d *Dugout) settle() {
	lineup := d.game.Lineup(d.side)
	for ; d.unsettled != 0; d.unsettled &= d.unsettled - 1 {
		slot := bits.TrailingZeros16(d.unsettled)
		holder := lineup.Order[slot]
		position := lineup.PositionOf(holder)
		if id, _ := d.pickSubstitute(position, league.NoPlayer); id != league.NoPlayer && !d.reports[holder].positions.Has(position) {
			d.substitute(slot, id)
		}
	}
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

func (d *Dugout) removePitcher(later bool) bool {
	if d.next != league.NoPlayer {
		return true
	}
	reliever, _ := d.pickReliever()
	if reliever == league.NoPlayer {
		return false
	}
	d.leaving, d.stays, d.unusual = true, 0, true
	switch {
	case later:
	case d.game.Fielding() == d.side:
		d.relieveNow()
	case d.pitcherOnBase():
		d.batForPitcher()
	default:
		d.watchPitcher()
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
	for d.hurt != 0 {
		slot := bits.TrailingZeros16(d.hurt)
		d.substitute(slot, d.waiting[slot])
	}
}
