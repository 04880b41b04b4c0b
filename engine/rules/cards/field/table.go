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

	offence, defence *side
	sides            [2]side
	// careful is set when a play may need more than applying: words, a token or an ejection.
	careful bool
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
		t.playHalf()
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
	t.careful = match.Reported || match.HasToken != [2]bool{}
	t.SetPark(park)
	t.Managers.Open(match, park.DH)
}

// BeginHalf begins the next half-inning with the managers' changes, or reports that the game is over.
func (t *Table) BeginHalf() bool {
	if !t.NextHalf() {
		return false
	}
	t.offence, t.defence = &t.sides[t.Batting()], &t.sides[t.Fielding()]
	t.defence.dugout.TakeField()
	t.offence.dugout.ComeToBat()
	t.LayOut()
	return true
}

func (t *Table) playHalf() {
	offence, defence, fielding := t.offence.dugout, t.defence.dugout, t.Fielding()
	for t.Live() {
		if stint := t.Stint(fielding); stint.Batters-stint.Outs >= defence.Alarm {
			defence.Review()
			t.LayOut()
		}
		if offence.Watched>>(t.Slot(play.Batter)&15)&1 != 0 {
			offence.PinchHitter()
			t.LayOut()
		}
		t.Pitch(Rolls(t.Dice.Uint64()))
	}
}

// Close ends a game.
func (t *Table) Close(out *rules.Outcome) {
	t.Managers.Close()
	t.Finish(out)
}

// LayOut brings the cards on the table up to date with the managers' changes.
func (t *Table) LayOut() {
	if t.sides[league.Away].dugout.Changed|t.sides[league.Home].dugout.Changed != 0 {
		t.layOut(league.Away)
		t.layOut(league.Home)
	}
}

func (t *Table) layOut(which league.Side) {
	s, lineup := &t.sides[which], t.Lineup(which)
	changed := s.dugout.Changed
	if changed == 0 {
		return
	}
	s.dugout.Changed = 0
	last, firstSlot := league.Pitcher, league.Batters-1
	if changed&manager.LineupChanged != 0 {
		last, firstSlot = league.RightField, 0
	}
	for slot := firstSlot; slot < league.Batters; slot++ {
		s.batters[slot] = &t.Deck.Batters[lineup.Order[slot]]
	}
	for p := league.Pitcher; p <= last; p++ {
		glove := t.glove(lineup.Field[p], p)
		s.splits[deck.Test(p)] = rangeSplits[p][glove.Range]
		s.trouble[deck.Test(p)] = t.Deck.RarePlay.Or(glove.Fumble)
	}
	s.pitcher = &t.Deck.Pitchers[lineup.Field[league.Pitcher]]
	s.splits[deck.DottedOut] = plainSplits[deck.DottedOut]
	if s.dugout.Tired {
		s.splits[deck.DottedOut] = plainSplits[deck.LongSingle]
	}
}

// Card is the batting card of the batter or a runner.
func (t *Table) Card(base play.Base) *deck.Batter { return t.offence.batters[t.Slot(base)] }

// Glove is a fielder's ratings as they now stand.
func (t *Table) Glove(p league.Position) deck.Glove { return t.glove(t.Fielder(p), p) }
