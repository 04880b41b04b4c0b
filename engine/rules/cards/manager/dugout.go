package manager

import (
	"pennant/engine/dice"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
)

// Dugout is one side's manager during a game.
type Dugout struct {
	// Cards are kept up to date through every substitution.
	Cards deck.Layout
	mound
	bench
	*Managers
	game       *game.Game
	own, faced *game.Half // its batters', and the other side's
	lineup     *league.Lineup
	innings    int
	side       league.Side
	team       league.TeamID
	// regularSeason is set where usage counts.
	regularSeason bool
	// unusual is set when there may be more to see to between innings than the pitcher's load.
	unusual bool
	loyal   bool // today, to a pitcher with the lead
	soon    date // one who is due to start before this is held back from relief
	squad   *squad
	habit   *habits
	whims   dice.Stream
	pitcher *man
	next    *man // who is warmed up, once the pitcher has been batted for
	order   [league.Batters]*man
	waiting [league.Batters]*man // for those who are hurt
	nextUp  *man                 // the hitter most due for a turn

	bullpen, reserves queue // the squad's, as they stand in this game
	stars             allStars
}

// Open picks both sides and starts the game.
func (m *Managers) Open(match *rules.Game, dh bool) {
	m.stamp++
	var lineups [2]league.Lineup
	for side := league.Away; side <= league.Home; side++ {
		d := &m.Dugouts[side]
		players := d.enter(match)
		d.whims = match.Dice.With(dice.Key(side)).Stream()
		d.loyal = d.whim() < m.loyalty && d.team >= 0
		d.unusual = d.loyal
		d.soon = date(d.habit.games+2) * oneGame * date(index(d.regularSeason))
		d.lineUpReserves()
		starter := d.pickStarter()
		d.bench = bench{}
		d.pitcherBats = m.slotForPitcher(d.team)
		d.pickLineup(&lineups[side], players, starter, dh)
		d.Cards.Open(&lineups[side])
		d.begin(starter, true)
	}
	m.game.Start(match, &lineups[league.Away], &lineups[league.Home])
}

// Close takes in the work of those who finished the game. It comes before the game's Finish.
func (m *Managers) Close() {
	for side := range m.Dugouts {
		d := &m.Dugouts[side]
		d.closeOrder()
		d.pitched(d.pitcher, d.faced.Stint(), d.starter, true)
		d.leave()
	}
}

func (d *Dugout) lead() int { return d.own.Runs() - d.faced.Runs() }

// whim is a number from 0 up to 1.
func (d *Dugout) whim() float32 { return float32(int32(d.whims.Uint64()>>40)) / (1 << 24) }
