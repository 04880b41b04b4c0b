package manager

import (
	"slices"

	"pennant/engine/dice"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/rules"
)

// Dugout is one side's manager during a game.
type Dugout struct {
	*Managers
	game    *game.Game
	innings int
	side    league.Side
	team    league.TeamID
	stage   league.Stage
	squad   *squad
	habit   *habits
	guests  habits // an All-Star side's, which are not kept
	whims   dice.Stream
	// unusual is set when there may be more to see to between innings than the pitcher's load.
	unusual bool
	loyal   bool // today, to a pitcher with the lead

	bullpen      []reliever // once one has been wanted
	bullpenUntil date       // 0 until then
	warm         int        // the place in it of the last one picked
	reserves     []rank     // of PlayerIDs, once a substitute has been wanted
	mound
	bench
	// Changed is set by every substitution, for whoever keeps the side's cards at hand to clear.
	Changed Changes
}

// Changes has a bit for each slot whose batter has changed, and above those for each position whose fielder has.
type Changes uint32

// Everybody is a change to every slot and position.
const Everybody Changes = 1<<(league.Batters+league.DesignatedHitter) - 1 - 1<<league.Batters

func changeAt(p league.Position) Changes { return 1 << league.Batters << p & Everybody }

// Slots has a bit for each slot that has changed.
func (c Changes) Slots() uint32 { return uint32(c) & (1<<league.Batters - 1) }

// Positions has a bit for each position that has.
func (c Changes) Positions() uint32 { return uint32(c) >> league.Batters }

// Open picks both sides and starts the game.
func (m *Managers) Open(match *rules.Game, dh bool) {
	m.stamp++
	var lineups [2]league.Lineup
	for side := league.Away; side <= league.Home; side++ {
		d := m.enter(match, side)
		d.whims = match.Dice.With(dice.Key(side)).Stream()
		d.bench, d.Changed = bench{}, Everybody
		d.bullpenUntil, d.reserves = 0, d.reserves[:0]
		d.loyal = d.whim() < m.loyalty && d.team >= 0
		d.unusual = d.loyal
		d.pitcherBats = m.slotForPitcher(d.team)
		starter := d.pickStarter()
		d.pickLineup(&lineups[side], starter, dh)
		for _, id := range &lineups[side].Order {
			m.standing[id].used = m.stamp
		}
		d.begin(starter, true)
	}
	m.game.Start(match, &lineups[league.Away], &lineups[league.Home])
	m.Dugouts[league.Away].watchPitcher()
	m.Dugouts[league.Home].watchPitcher()
}

// Close takes in the work of those who finished the game. It comes before the game's Finish.
func (m *Managers) Close() {
	for side := range m.Dugouts {
		d := &m.Dugouts[side]
		lineup := m.game.Lineup(d.side)
		d.closeOrder(lineup)
		d.pitched(lineup.Field[league.Pitcher], m.game.Stint(d.side), d.starter, true)
		d.leave()
	}
}

// pickLineup follows the plan where it can.
func (d *Dugout) pickLineup(lineup *league.Lineup, starter league.PlayerID, dh bool) {
	if d.team < 0 {
		*lineup = d.lineup(d.team, d.squad.all, starter, dh, d.star)
		return
	}
	plan := d.plan.clubs[d.team][index(dh)]
	game := len(plan) - 1
	if d.stage == league.Regular {
		game = min(game, int(d.habit.games))
	}
	plan[game].writeTo(lineup)
	if !d.mend(lineup, starter) {
		*lineup = d.lineup(d.team, d.squad.all, starter, dh, func(id league.PlayerID) merits {
			const keep = 40
			m := d.regular(id)
			for position := range m {
				m[position] += float32(keep*index(slices.Contains(plan[game].order[:], int16(id))) - (overLimit+byOrder*index(d.hasOrder(id)))*index(d.tooUsed(id)))
			}
			return m
		})
	}
	lineup.Field[league.Pitcher] = starter
	if !lineup.HasDH() {
		lineup.Order[d.pitcherBats] = starter
	}
}

func (d *Dugout) tooUsed(id league.PlayerID) bool {
	return d.work[id].turnsLeft < d.startCost && d.stage == league.Regular
}

// mend replaces, one by one, those who cannot play or should not. It fails where that is not enough.
func (d *Dugout) mend(lineup *league.Lineup, starter league.PlayerID) bool {
	for slot, id := range &lineup.Order {
		if id == league.NoPlayer {
			continue
		}
		missing := !d.standing[id].present || id == starter
		if !missing && !d.tooUsed(id) {
			continue
		}
		if !d.standIn(lineup, slot, starter) && missing {
			return false
		}
	}
	return true
}

// standIn gives a slot to an understudy: in its position, or else in that of a fielder who can move over.
func (d *Dugout) standIn(lineup *league.Lineup, slot int, starter league.PlayerID) bool {
	vacant := lineup.PositionOf(lineup.Order[slot])
	if id := d.understudy(lineup, vacant, starter); id != league.NoPlayer {
		lineup.Order[slot], lineup.Field[vacant] = id, id
		return true
	}
	for position := league.Catcher; position <= league.DesignatedHitter; position++ {
		mover := lineup.Field[position]
		if position == vacant || mover == league.NoPlayer || !d.reports[mover].positions.Has(vacant) {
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
func (d *Dugout) understudy(lineup *league.Lineup, position league.Position, starter league.PlayerID) league.PlayerID {
	best, most := league.NoPlayer, float32(0)
	for _, id := range d.squad.hitters {
		if id == starter || !d.reports[id].positions.Has(position) || d.tooUsed(id) || slices.Contains(lineup.Order[:], id) {
			continue
		}
		use := &d.deck.Players[id].Use
		room := min(float32(d.work[id].turnsLeft), float32(use.Appearances*league.MaxGamesPerTeam))
		if merit := room * float32(.2+use.At[position]); best == league.NoPlayer || merit > most {
			best, most = id, merit
		}
	}
	return best
}

func (d *Dugout) inGame(id league.PlayerID) bool { return d.standing[id].used == d.stamp }

// whim is a number from 0 up to 1.
func (d *Dugout) whim() float32 { return float32(d.whims.Uint64()>>40) / (1 << 24) }
