package manager

import (
	"slices"

	"pennant/engine/league"
)

// pickLineup follows the plan where it can.
func (d *Dugout) pickLineup(lineup *league.Lineup, players []league.PlayerID, starter *man, dh bool) {
	if d.team < 0 {
		*lineup = d.bestLineup(d.team, players, starter.id, dh, d.star)
		for slot, id := range &lineup.Order {
			d.order[slot] = &d.stars.men[slices.Index(players, id)]
		}
	} else {
		d.followPlan(lineup, players, starter, dh)
	}
	for stamp, reserves, slot := d.stamp, d.reserves, 0; slot < league.Batters; slot++ {
		d.order[slot].use(stamp, reserves)
	}
	if !lineup.HasDH() {
		d.pitchers = 1 << d.pitcherBats
	}
}

func (d *Dugout) followPlan(lineup *league.Lineup, players []league.PlayerID, starter *man, dh bool) {
	plan := d.plan.clubs[d.team][index(dh)]
	game := len(plan) - 1
	if d.regularSeason {
		game = min(game, int(d.habit.games))
	}
	if !d.writeDown(lineup, &plan[game], starter) && !d.mend(lineup, starter) {
		*lineup = d.bestLineup(d.team, players, starter.id, dh, func(id league.PlayerID) merits {
			const keep = 40
			m := d.regular(id)
			for position := range m {
				m[position] += float32(keep*index(slices.Contains(plan[game].order[:], int16(id))) - (overLimit+byOrder*index(d.hasOrder(id)))*index(d.tooUsed(&d.men[id])))
			}
			return m
		})
		for slot, id := range &lineup.Order {
			d.seat(slot, &d.men[id])
		}
	}
	lineup.Field[league.Pitcher] = starter.id
	if !lineup.HasDH() {
		lineup.Order[d.pitcherBats], d.order[d.pitcherBats] = starter.id, starter
	}
}

func (d *Dugout) tooUsed(m *man) bool { return m.turnsLeft < d.startCost && d.regularSeason }

// writeDown fills in a planned lineup, and reports whether all of it can play, with room to spare under the usage limit.
func (d *Dugout) writeDown(lineup *league.Lineup, plan *planned, starter *man) bool {
	men, ample, fit := d.men, d.ampleTurns(), true
	lineup.Field[league.NoPosition], lineup.Field[league.DesignatedHitter] = league.NoPlayer, league.NoPlayer
	for slot := range league.Batters {
		id := league.PlayerID(plan.order[slot])
		lineup.Order[slot], lineup.Field[plan.positions[slot]] = id, id
		if id == league.NoPlayer {
			continue
		}
		m := &men[id]
		if d.order[slot] = m; !m.present() || m == starter || m.turnsLeft < ample {
			fit = false
		}
	}
	return fit
}

// mend replaces, one by one, those who cannot play or should not. It fails where that is not enough.
func (d *Dugout) mend(lineup *league.Lineup, starter *man) bool {
	for slot, id := range &lineup.Order {
		if id == league.NoPlayer {
			continue
		}
		m := &d.men[id]
		missing := !m.present() || m == starter
		if (missing || d.tooUsed(m)) && !d.standIn(lineup, slot, starter) && missing {
			return false
		}
		d.seat(slot, &d.men[lineup.Order[slot]])
	}
	return true
}

// standIn gives a slot to an understudy: in its position, or else in that of a fielder who can move over.
func (d *Dugout) standIn(lineup *league.Lineup, slot int, starter *man) bool {
	vacant := lineup.PositionOf(lineup.Order[slot])
	if id := d.understudy(lineup, vacant, starter); id != league.NoPlayer {
		lineup.Order[slot], lineup.Field[vacant] = id, id
		return true
	}
	for position := league.Catcher; position <= league.DesignatedHitter; position++ {
		mover := lineup.Field[position]
		if position == vacant || mover == league.NoPlayer || !d.men[mover].positions.Has(vacant) {
			continue
		}
		if id := d.understudy(lineup, position, starter); id != league.NoPlayer {
			lineup.Order[slot], lineup.Field[position], lineup.Field[vacant] = id, id, mover
			return true
		}
	}
	return false
}

// understudy is the one with most room under the usage limit who is at home in a position.
func (d *Dugout) understudy(lineup *league.Lineup, position league.Position, starter *man) league.PlayerID {
	best, most := league.NoPlayer, float32(0)
	for _, m := range d.squad.bench.men {
		if !m.positions.Has(position) || !m.present() || m == starter || d.tooUsed(m) || slices.Contains(lineup.Order[:], m.id) {
			continue
		}
		use := &d.deck.Players[m.id].Use
		room := min(float32(m.turnsLeft), float32(use.Appearances*league.MaxGamesPerTeam))
		if merit := room * float32(.2+use.At[position]); best == league.NoPlayer || merit > most {
			best, most = m.id, merit
		}
	}
	return best
}
