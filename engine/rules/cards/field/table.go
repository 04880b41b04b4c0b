// Package field plays the card game's base game: it reads the cards, tests the fielders and runs the bases.
package field

import (
	"pennant/engine/dice"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/manager"
)

// Table is where one session's games are played.
type Table struct {
	*game.Game
	Deck     *deck.Deck
	Managers *manager.Managers
	Match    *rules.Game
	Dice     dice.Stream
	// RarePlay reads an X-fielder's chart.
	RarePlay func(fielder league.Position)

	// thrown is the next pitch's dice. They are thrown a pitch ahead, so that nothing waits for them.
	thrown           Rolls
	offence, defence *manager.Dugout
	// These hold for the half-inning.
	weights      *weightTable
	fieldersRuns int
	conditions
}

// NewTable lays a table.
func NewTable(g *game.Game, d *deck.Deck, m *manager.Managers) *Table {
	return &Table{Game: g, Deck: d, Managers: m}
}

// Play plays a game.
func (t *Table) Play(match *rules.Game, out *rules.Outcome) {
	t.Open(match)
	for t.BeginHalf() {
		t.PlayHalf()
		t.EndHalf()
	}
	t.Close(out)
}

// Open starts a game. At a neutral site the park is even, and the rule on the DH is the listed home side's.
func (t *Table) Open(match *rules.Game) {
	host := match.Teams[league.Home]
	if host < 0 {
		host = match.Squads[league.Home][0]
	}
	park := t.Deck.Parks[host]
	edge := t.Deck.HomeEdge
	if match.Neutral {
		park, edge = deck.NeutralPark(park.DH), 0
	}
	t.Match, t.Dice = match, match.Dice.Stream()
	t.thrown, t.conditions = Rolls(t.Dice.Uint64()), conditions{}
	t.offence, t.defence = t.dugout(league.Home), t.dugout(league.Away) // they change over as the game begins
	t.SetPark(park)
	t.offence.Cards.Favour(league.Home, edge)
	t.defence.Cards.Favour(league.Away, edge)
	t.Managers.Open(match, park.DH)
}

// BeginHalf begins the next half-inning with the managers' changes, or reports that the game is over.
func (t *Table) BeginHalf() bool {
	if !t.NextHalf() {
		return false
	}
	offence, defence, inning := t.defence, t.offence, t.Inning()
	t.offence, t.defence = offence, defence
	defence.TakeField(inning)
	if inning > t.Innings() && t.Deck.AutomaticRunner && t.Match.Stage == league.Regular {
		t.PlaceRunner(play.Second)
	}
	offence.ComeToBat(inning)
	t.weights, t.fieldersRuns = t.weightsIn(inning), t.Score(t.Fielding())
	return true
}

// PlayHalf throws the dice until the half-inning is over, giving the managers their say before each throw.
func (t *Table) PlayHalf() {
	half, offence, defence := t.AtBat(), t.offence, t.defence
	for half.Live() {
		if half.Reached() >= defence.ReviewAt {
			defence.Review()
		}
		if offence.Watches(half.Up()) {
			offence.ConsiderChanges()
		}
		t.pitchOn(half, offence, &defence.Cards, defence.ReviewAt)
	}
}

// Close ends a game.
func (t *Table) Close(out *rules.Outcome) {
	t.Managers.Close()
	t.Finish(out)
}

func (t *Table) dugout(side league.Side) *manager.Dugout { return &t.Managers.Dugouts[side&1] }

// Card is the batting card of the batter or a runner.
func (t *Table) Card(base play.Base) *deck.Batter { return t.offence.Cards.Order[t.Slot(base)] }

// Glove is a fielder's ratings as they now stand.
func (t *Table) Glove(p league.Position) deck.Glove { return t.defence.Cards.Glove(p, t.Fielder(p)) }
