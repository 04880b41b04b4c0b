package game

import (
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/score"
)

// Reported reports whether the game keeps a play-by-play. Build words only if it does.
func (g *Game) Reported() bool { return g.box != nil }

// Remark adds a line to the play-by-play.
func (g *Game) Remark(text string) {
	if g.box != nil {
		g.addStep(text).Aside = true
	}
}

// Note adds a row to the game's notes, which a save keeps.
func (g *Game) Note(note league.Note) {
	if g.box != nil {
		g.box.Notes = append(g.box.Notes, note)
	}
}

// Rolled gives the dice behind the next play or token.
func (g *Game) Rolled(dice string) { g.dice = dice }

// Told is the latest line of the play-by-play, for the rule set to add its Dice or reword its Text.
// After Apply it is the play's, and after Reroll the token's. The game must be Reported.
func (g *Game) Told() *league.Step {
	steps := g.box.Story.Steps
	return &steps[len(steps)-1]
}

func (g *Game) openBook() {
	story := &league.Story{
		Lineups: [2]league.Lineup{g.teams[league.Away].Lineup, g.teams[league.Home].Lineup},
		Steps:   make([]league.Step, 0, 10*g.setup.innings),
	}
	g.box = &league.Box{Story: story}
	for side := league.Away; side <= league.Home; side++ {
		for _, player := range g.Roster.Recalled(g.match.Teams[side]) {
			text := fmt.Sprintf("%s's absence is waived: %s would be short of players.", g.Name(player), g.TeamName(side))
			g.Note(league.Note{Kind: league.Remark, Side: side, Player: player, Text: text})
		}
	}
}

func (g *Game) addStep(text string) *league.Step {
	step := league.Step{
		Inning: uint8(g.Inning()), Batting: g.Batting(), Outs: uint8(g.Situation().Outs()), Bases: g.Situation().Bases(),
		Score:  [2]int16{int16(g.Score(league.Away)), int16(g.Score(league.Home))},
		Batter: g.Batter(), Pitcher: g.Pitcher(), Text: text, Dice: g.dice,
	}
	g.dice = ""
	for base := range play.Home {
		step.Slots[base] = uint8(g.Slot(base))
	}
	g.box.Story.Steps = append(g.box.Story.Steps, step)
	return g.Told()
}

func (g *Game) record(p play.Play) {
	if g.box != nil {
		step := g.addStep(g.narrate(p))
		step.Play, step.Runs = league.PlayCode(p), uint8(p.Effect(g.Situation()).Runs())
	}
}

func (g *Game) recordChange(c league.Change) {
	g.Remark(g.narrateChange(c))
	g.Told().Change = &c
}

func (g *Game) reachRunLimit() {
	g.atLimit = true
	if g.box != nil {
		text := fmt.Sprintf("%s reached the run limit of %d in inning %d.", g.TeamName(g.Batting()), g.setup.runLimit, g.Inning())
		g.Note(league.Note{Kind: league.Limit, Side: g.Batting(), Player: league.NoPlayer, Text: text})
	}
}

func (g *Game) reachInningLimit() {
	g.atLimit = true
	if g.box == nil {
		return
	}
	result := "is a tie"
	if g.match.Decisive() {
		result = "goes to " + g.TeamName(g.match.High)
	}
	text := fmt.Sprintf("The game was level at the limit of %d innings, and %s.", g.Inning(), result)
	g.Note(league.Note{Kind: league.Limit, Side: league.Home, Player: league.NoPlayer, Text: text})
}

func (g *Game) closeBook(result league.Result) *league.Box {
	box := g.box
	g.box = nil
	if len(g.absences) > 0 {
		box.Absences = slices.Clone(g.absences)
	}
	score.Game(box, result, g.setup.innings)
	box.Notes = append(box.Notes, score.Feats(g.setup.league, g.match.Teams, box)...)
	return box
}
