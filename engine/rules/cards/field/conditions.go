package field

import (
	"fmt"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/manager"
)

// conditions are what rare plays change for the rest of a game.
type conditions struct {
	park   deck.Park
	nudges []nudge

	rainWatch      bool
	warned         bool // either of the next two has been set
	pitchersWarned bool
	catchersWarned bool
	allClutch      bool
}

// nudge changes a player's range or arm.
type nudge struct {
	player     league.PlayerID
	reach, arm int8
}

// Park is the park as it now plays.
func (t *Table) Park() deck.Park { return t.park }

// SetPark changes how the park plays.
func (t *Table) SetPark(park deck.Park) {
	park.Singles, park.Homers = max(0, min(20, park.Singles)), max(0, min(20, park.Homers))
	t.park = park
	for i := range t.sides {
		t.sides[i].splits[deck.ParkSingle], t.sides[i].splits[deck.ParkHomer] = singleSplits[park.Singles], homerSplits[park.Homers]
	}
}

// Nudge adds to a player's Range and Arm, within their scales.
func (t *Table) Nudge(side league.Side, player league.PlayerID, reach, arm int) {
	t.nudges = append(t.nudges, nudge{player, int8(reach), int8(arm)})
	t.sides[side].dugout.Changed |= manager.Everybody
}

func (t *Table) glove(player league.PlayerID, p league.Position) deck.Glove {
	glove := *t.Deck.Batters[player].Glove(p)
	for _, n := range t.nudges {
		if n.player == player {
			glove = glove.Nudged(n.reach, n.arm)
		}
	}
	return glove
}

// WatchForRain has the game rolled for after each inning.
func (t *Table) WatchForRain() { t.rainWatch = true }

// WarnPitchers has any pitcher who hits a batter ejected.
func (t *Table) WarnPitchers() { t.pitchersWarned, t.warned = true, true }

// WarnCatchers has the next catcher to see a walk ejected.
func (t *Table) WarnCatchers() { t.catchersWarned, t.warned = true, true }

// MakeEverythingClutch has every batter's Clutch count in every situation.
func (t *Table) MakeEverythingClutch() { t.allClutch = true }

// EndHalf rolls for rain, if it threatens, once an inning is complete and the game official.
func (t *Table) EndHalf() {
	if t.rainWatch {
		t.rollForRain()
	}
}

func (t *Table) rollForRain() {
	const official = 5
	if t.Batting() != league.Home || t.Inning() < official || t.Inning() >= t.Innings() || t.Lead(league.Home) == 0 {
		return
	}
	if roll := t.Dice.Roll(6) + t.Dice.Roll(6); roll != 5 && roll != 7 && roll != 8 {
		return
	}
	t.Call()
	if t.Reported() {
		t.remark(league.Home, league.NoPlayer, fmt.Sprintf("Rain ends the game after %d innings.", t.Inning()))
	}
}

func (t *Table) remark(side league.Side, player league.PlayerID, text string) {
	t.Remark(text)
	t.Note(league.Note{Kind: league.Remark, Side: side, Player: player, Text: text})
}

// commit applies a play, and carries out any warning that it breaks, unless a token has it rolled again.
func (t *Table) commit(p play.Play) {
	if t.Reroll(p) {
		return
	}
	t.Apply(p)
	if t.warned {
		t.Enforce(p)
	}
}

// Enforce ejects whoever has been warned against the play just made.
func (t *Table) Enforce(p play.Play) {
	switch {
	case p.Kind() == play.HitByPitch && t.pitchersWarned:
		t.ejectWarned(league.Pitcher, " is ejected for hitting a batter after the warning.")
	case p.Kind() == play.Walk && t.catchersWarned:
		t.catchersWarned = false
		t.ejectWarned(league.Catcher, " argues about ball four, and is ejected.")
	}
}

func (t *Table) ejectWarned(position league.Position, words string) {
	player := t.Fielder(position)
	if t.Reported() {
		t.remark(t.Fielding(), player, t.Name(player)+words)
	}
	if position == league.Pitcher {
		t.EjectHeadhunter()
	} else {
		t.Remove(t.Fielding(), player, false)
	}
	t.LayOut()
}

// EjectHeadhunter ejects the pitcher for hitting a batter: from the next game, if nobody is left to relieve him in this.
func (t *Table) EjectHeadhunter() {
	pitcher := t.Pitcher()
	if t.defence.dugout.Remove(pitcher, false) {
		return
	}
	t.Sideline(t.Fielding(), pitcher, 1, "ejected with no pitcher left")
	if t.Reported() {
		t.remark(t.Fielding(), pitcher, fmt.Sprintf("%s have no pitcher left, so %s stays in and misses the next game.", t.TeamName(t.Fielding()), t.Name(pitcher)))
	}
}

// Remove takes a player out of the game, now or when the half-inning ends, unless his side would be short.
func (t *Table) Remove(side league.Side, player league.PlayerID, later bool) {
	if !t.sides[side].dugout.Remove(player, later) && t.Reported() {
		t.remark(side, player, fmt.Sprintf("%s's removal is waived: %s have nobody to replace him.", t.Name(player), t.TeamName(side)))
	}
}
