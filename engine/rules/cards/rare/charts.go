// Package rare holds the card game's four charts of rare plays, a file each, and carries out what they say.
package rare

import (
	"fmt"
	"strings"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/field"
)

// chart is indexed by the d20.
type chart [21]entry

var charts = [...]*chart{
	league.InfieldChart: &infield, league.OutfieldChart: &outfield, league.PitcherChart: &pitcher, league.CatcherChart: &catcher,
}

func chartOf(x league.Position) league.Chart {
	switch {
	case x == league.Pitcher:
		return league.PitcherChart
	case x == league.Catcher:
		return league.CatcherChart
	case x >= league.LeftField:
		return league.OutfieldChart
	}
	return league.InfieldChart
}

// Charts reads rare plays at one table.
type Charts struct {
	// Picked is by TeamID: the club has had its bonus pick this season.
	Picked []bool

	table *field.Table
	scene scene
}

// New makes the charts for a table.
func New(t *field.Table) *Charts {
	const room = 4
	c := &Charts{table: t, Picked: make([]bool, len(t.Deck.Parks))}
	c.scene = scene{table: t, charts: c, plays: make([]play.Play, 0, room), effects: make([]effect, 0, room), rolled: make([]roll, 0, room)}
	return c
}

// BeginSeason lets every club earn a bonus pick again.
func (c *Charts) BeginSeason() { clear(c.Picked) }

// Fold takes in the bonus pick, if any, of a game that has been played already.
func (c *Charts) Fold(record *league.Game) {
	if record.Box == nil {
		return
	}
	for _, note := range record.Box.Notes {
		if team := record.Teams[note.Side]; note.Kind == league.BonusPick && team >= 0 {
			c.Picked[team] = true
		}
	}
}

func (c *Charts) awardPick() {
	t := c.table
	c.Picked[t.Match.Teams[league.Home]] = true
	t.Note(league.Note{Kind: league.BonusPick, Side: league.Home, Player: league.NoPlayer, Text: "An extra fifth-round pick in next year's rookie draft."})
}

// Roll reads an X-fielder's chart, and carries out the entry.
func (c *Charts) Roll(x league.Position) {
	for !c.try(x, c.table.Dice.Roll(20)) {
	}
}

// try reports false if the entry cannot apply.
func (c *Charts) try(x league.Position, number int) bool {
	s := &c.scene
	s.read(charts[chartOf(x)][number], x, 0)
	if s.verdict == homeChooses {
		chosenNumber := c.table.Dice.Roll(20)
		chosen := c.choose(chosenNumber)
		s.read(pitcher[number], x, 0)
		c.perform(number)
		return c.try(chosen, chosenNumber)
	}
	if s.verdict == happens {
		c.perform(number)
	}
	return s.verdict != rollAgain
}

func (c *Charts) perform(number int) {
	t, s := c.table, &c.scene
	if len(s.plays) > 0 && t.Reroll(s.plays[0]) {
		return
	}
	var note league.Note
	if t.Reported() {
		note = s.note(number)
		t.Rolled(s.dice(number))
		t.Remark("Rare play: " + note.Text)
	}
	for _, p := range s.plays {
		if !t.Live() {
			break
		}
		t.Apply(p)
		if t.Reported() {
			note.Text += " " + t.Told().Text
		}
	}
	t.Note(note)
	for _, e := range s.effects {
		c.carryOut(e)
	}
	// The entries that hit a batter eject the pitcher themselves.
	if len(s.plays) > 0 && s.plays[0] != hitBatter {
		t.Enforce(s.plays[0])
	}
}

// note is about the first player whom the entry affects, or else the X-fielder.
func (s *scene) note(number int) league.Note {
	t, about := s.table, s.fielder(s.x)
	if len(s.effects) > 0 {
		about = s.effects[0].who
	}
	names := strings.NewReplacer("{batter}", t.Name(t.Batter()), "{fielder}", t.Name(t.Fielder(s.x)), "{runner}", t.Name(t.Runner(s.Lead())))
	return league.Note{Kind: league.RarePlay, Side: about.side, Player: about.player, Chart: chartOf(s.x), Number: number, Text: names.Replace(s.words)}
}

func (s *scene) dice(number int) string {
	text := fmt.Sprintf("%s chart: d20 %d", chartOf(s.x), number)
	for _, r := range s.rolled {
		if r.sides == int(deck.Certain) {
			text += fmt.Sprintf("; error roll %d%%", 100*r.face/r.sides)
		} else {
			text += fmt.Sprintf("; d%d %d", r.sides, r.face)
		}
	}
	return text
}
