// Package field plays the card game's base game: it reads the cards, tests the fielders and runs the bases.
package field

import (
	"math/bits"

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

	offence, defence *side
	sides            [2]side
	conditions
}

// side is a side's cards, laid out for quick reading.
type side struct {
	dugout  *manager.Dugout
	batters [16]*deck.Batter // by slot
	pitcher *deck.Pitcher
	// With this side in the field: how each reading's d20 falls, and the odds that it needs a second look.
	splits  [deck.Readings]splitID
	trouble [deck.Readings]deck.Odds
}

// NewTable lays a table.
func NewTable(g *game.Game, d *deck.Deck, m *manager.Managers) *Table {
	t := &Table{Game: g, Deck: d, Managers: m}
	for i := range t.sides {
		s := &t.sides[i]
		s.dugout, s.splits = &m.Dugouts[i], plainSplits
		s.trouble[deck.ClutchOut], s.trouble[deck.ClutchSingle] = deck.Certain, deck.Certain
	}
	return t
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
	if match.Neutral {
		park = deck.NeutralPark(park.DH)
	}
	t.Match, t.Dice = match, match.Dice.Stream()
	t.conditions = conditions{nudges: t.nudges[:0]}
	t.offence, t.defence = &t.sides[league.Home], &t.sides[league.Away] // they change over as the game begins
	t.SetPark(park)
	t.Managers.Open(match, park.DH)
}

// BeginHalf begins the next half-inning with the managers' changes, or reports that the game is over.
func (t *Table) BeginHalf() bool {
	if !t.NextHalf() {
		return false
	}
	offence, defence, inning := t.defence, t.offence, t.Inning()
	t.offence, t.defence = offence, defence
	defence.dugout.TakeField(inning)
	offence.dugout.ComeToBat(inning)
	t.LayOut()
	return true
}

// PlayHalf throws the dice until the half-inning is over, giving the managers their say before each throw.
func (t *Table) PlayHalf() {
	g, offence, defence := t.Game, t.offence.dugout, t.defence.dugout
	for g.Live() {
		if g.Reached() >= defence.Alarm {
			defence.Review()
			t.LayOut()
		}
		if offence.Watched>>(g.Slot(play.Batter)&15)&1 != 0 {
			offence.PinchHitter()
			t.LayOut()
		}
		t.pitchFrom(Rolls(t.Dice.Uint64()), defence.Alarm)
	}
}

// Close ends a game.
func (t *Table) Close(out *rules.Outcome) {
	t.Managers.Close()
	t.Finish(out)
}

// LayOut brings the cards on the table up to date with the managers' changes.
func (t *Table) LayOut() {
	if t.offence.dugout.Changed|t.defence.dugout.Changed != 0 {
		t.layOut()
	}
}

func (t *Table) layOut() {
	for which := range t.sides {
		if s := &t.sides[which]; s.dugout.Changed != 0 {
			t.layOutSide(s, t.Lineup(league.Side(which)))
		}
	}
}

func (t *Table) layOutSide(s *side, lineup *league.Lineup) {
	changed, batters := s.dugout.Changed, t.Deck.Batters
	s.dugout.Changed = 0
	for slots := changed.Slots(); slots != 0; slots &= slots - 1 {
		slot := bits.TrailingZeros32(slots)
		s.batters[slot&15] = &batters[lineup.Order[slot]]
	}
	for positions := changed.Positions() &^ (1 << league.Pitcher); positions != 0; positions &= positions - 1 {
		p := league.Position(bits.TrailingZeros32(positions))
		s.station(p, *batters[lineup.Field[p]].Glove(p))
	}
	s.pitcher = &t.Deck.Pitchers[lineup.Field[league.Pitcher]]
	s.station(league.Pitcher, s.pitcher.Glove)
	s.splits[deck.DottedOut] = plainSplits[deck.DottedOut]
	if s.dugout.Tired {
		s.splits[deck.DottedOut] = plainSplits[deck.LongSingle]
	}
	for p := league.Pitcher; len(t.nudges) > 0 && p <= league.RightField; p++ {
		s.station(p, t.glove(lineup.Field[p], p))
	}
}

func (s *side) station(p league.Position, glove deck.Glove) {
	test := deck.Test(p) & 31
	s.splits[test], s.trouble[test] = rangeSplits[p][glove.Range], glove.Trouble
}

// Card is the batting card of the batter or a runner.
func (t *Table) Card(base play.Base) *deck.Batter { return t.offence.batters[t.Slot(base)&15] }

// Glove is a fielder's ratings as they now stand.
func (t *Table) Glove(p league.Position) deck.Glove { return t.glove(t.Fielder(p), p) }
