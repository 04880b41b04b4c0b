package manager

import (
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// Remove takes an injured or ejected player out of the game: at once, or if later is set, when the half-inning ends.
// His replacement enters once he is needed, to bat, run or field. It reports false, and leaves him in, if there is none.
func (d *Dugout) Remove(id league.PlayerID, later bool) bool {
	later = later || !d.game.Live()
	if id == d.pitcher && !d.removePitcher(later) {
		return false
	}
	slot := slices.Index(d.lineup.Order[:], id)
	if slot < 0 || id == d.pitcher && d.pitcherSlot.Has(slot) {
		return true
	}
	if !d.leavingSlots.Has(slot) {
		in := d.replacement(d.lineup.PositionOf(id))
		if in == league.NoPlayer {
			return false
		}
		if later && d.pitcherSlot.Has(slot) {
			return true // he batted for the pitcher, and was leaving anyway
		}
		d.replaceLater(slot, in)
	}
	switch {
	case later:
	case d.game.Batting() == d.side && d.roleIn(slot) == 0:
		d.vacantSlots |= planner.Slot(slot)
		d.watched |= planner.Slot(slot)
	default:
		d.replaceLeaver(slot)
	}
	return true
}

// replacement is whoever can best take a place that must be filled, or NoPlayer.
func (d *Dugout) replacement(position league.Position) league.PlayerID {
	for _, position := range [...]league.Position{position, league.DesignatedHitter} {
		if id := d.chooseReserve(position, false); id != league.NoPlayer {
			return id
		}
	}
	for _, reserve := range d.card.Bench { // even past the usage limit
		if id := reserve.Player; d.present(id) && !d.used(id) {
			return id
		}
	}
	return league.NoPlayer
}

func (d *Dugout) removePitcher(later bool) bool {
	if d.next != league.NoPlayer {
		return true
	}
	if d.lastResort(d.game.Inning(), forced) == league.NoPlayer {
		return false
	}
	d.leaving, d.lastBatter, d.unusual = true, 0, true
	d.watched |= d.pitcherSlot
	switch slot := int(d.card.PitcherSlot); {
	case later:
	case d.game.Fielding() == d.side:
		d.relieveNow()
	case slot >= 0 && d.roleIn(slot) != 0:
		d.batForPitcher()
	}
	return true
}

// rollForInjuries may hurt those who started the game or pitched in it.
func (d *Dugout) rollForInjuries() {
	if d.team < 0 {
		return
	}
	for _, id := range d.listAvailable() {
		his := &d.profiles[id]
		if played := d.players[id].lastPitched == d.day && d.used(id) || his.Hits && slices.Contains(d.starters.Order[:], id); !played ||
			deck.OddsOf(float64(d.draw())) >= his.Injury {
			continue
		}
		games := planner.InjuryGames[d.dice.Roll(len(planner.InjuryGames))-1]
		d.game.Sideline(d.side, id, games, "injured")
		if d.game.Reported() {
			text := fmt.Sprintf("%s is hurt, and will miss %d of his club's games.", d.game.Name(id), games)
			d.game.Note(league.Note{Kind: league.Remark, Side: d.side, Player: id, Text: text})
		}
	}
}
