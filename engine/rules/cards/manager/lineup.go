package manager

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// fillLineup copies the plan's lineup against a starter of one hand, and mends it if somebody cannot play.
func (d *Dugout) fillLineup(against deck.Platoon) {
	d.card = d.plan.Lineups[against&1]
	d.starters = d.card.Lineup
	if !d.allCanPlay() {
		d.mendLineup()
	}
	d.starters.Field[league.Pitcher] = d.pitcher
	if slot := d.card.PitcherSlot; slot >= 0 {
		d.starters.Order[slot], d.pitcherSlot = d.pitcher, planner.Slot(int(slot))
	}
	d.Cards.Open(&d.starters)
}

// ampleTurns is more than a long game takes.
func (d *Dugout) ampleTurns() int32 { return 2 * d.managers.StartCost }

// allCanPlay reports whether the planned batters are all present, with room to spare under the usage limit.
func (d *Dugout) allCanPlay() bool {
	players, fewest, fit := d.players, d.ampleTurns(), !d.card.Short
	for _, id := range &d.starters.Order {
		if id != league.NoPlayer {
			d.usedIn[id], fewest = d.gameNumber, min(fewest, players[id].turnsLeft)
			fit = fit && d.present(id) && id != d.pitcher
		}
	}
	return fit && (fewest == d.ampleTurns() || !d.counted)
}

func (d *Dugout) atLimit(id league.PlayerID) bool {
	return d.counted && d.players[id].turnsLeft < d.managers.StartCost
}

// mendLineup replaces, one by one, those who cannot play or should not. Where that is not enough it picks afresh.
func (d *Dugout) mendLineup() {
	planned, mended := d.card, !d.card.Short
	for slot, id := range &planned.Order {
		if id == league.NoPlayer {
			continue
		}
		missing := !d.present(id) || id == d.pitcher && !d.batsForHimself()
		if (missing || d.atLimit(id)) && !d.replaceStarter(slot) && missing {
			mended = false
		}
	}
	if !mended {
		d.card = d.picker.Repick(planned, d.describeSide(), d.pitcher, d.atLimit)
		for _, id := range d.listAvailable() {
			d.usedIn[id] = d.gameNumber - 1
		}
		d.starters = d.card.Lineup
		d.use(d.pitcher)
	}
	for slot, id := range &d.starters.Order {
		if id != league.NoPlayer {
			d.seat(slot, id)
		}
	}
	for slot, id := range &planned.Order {
		switch {
		case !planned.Ordered.Has(slot) || slices.Contains(d.starters.Order[:], id):
		case d.present(id):
			d.overrule(id, planner.AtLimit)
		default:
			d.overrule(id, planner.Absent)
		}
	}
}

// batsForHimself reports whether the starting pitcher is meant to be his own designated hitter.
func (d *Dugout) batsForHimself() bool {
	return d.pitcher == d.starters.Field[league.DesignatedHitter] &&
		(d.pitcher == d.plan.Starter || d.managers.Deck.Players[d.pitcher].At[league.DesignatedHitter] > 0)
}

// replaceStarter gives a slot to a reserve: in its position, or else in that of a fielder who can move over.
func (d *Dugout) replaceStarter(slot int) bool {
	lineup := &d.starters
	vacant := lineup.PositionOf(lineup.Order[slot])
	for i := range league.DesignatedHitter {
		// The vacant position is tried first, in the turn of the pitcher's.
		position := i + league.Pitcher
		if position == league.Pitcher {
			position = vacant
		}
		mover := lineup.Field[position]
		if mover == league.NoPlayer || position != vacant && !d.profiles[mover].Positions.Has(vacant) {
			continue
		}
		if id := d.reserveFor(position); id != league.NoPlayer {
			lineup.Field[vacant] = mover
			lineup.Order[slot], lineup.Field[position] = id, id
			d.use(id)
			return true
		}
	}
	return false
}

// reserveFor is the one with most room under the usage limit who is at home in a position. Those on the bench come
// before any who would have to be called up.
func (d *Dugout) reserveFor(position league.Position) league.PlayerID {
	best, most := league.NoPlayer, float32(-1)
	consider := func(id league.PlayerID) {
		if his := &d.profiles[id]; !his.Hits || !his.Positions.Has(position) || !d.present(id) || d.used(id) || d.atLimit(id) {
			return
		}
		use := &d.managers.Deck.Players[id].Use
		room := min(float32(d.players[id].turnsLeft), float32(use.Appearances*league.MaxGamesPerTeam))
		if merit := max(0, room) * float32(.2+use.At[position]); merit > most {
			best, most = id, merit
		}
	}
	for _, reserve := range d.card.Bench {
		consider(reserve.Player)
	}
	if best == league.NoPlayer {
		for _, id := range d.listAvailable() {
			consider(id)
		}
	}
	return best
}
