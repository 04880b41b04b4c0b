// Package score is the official scorer. It reads a game's plays and credits statistics by section 9 of the
// Official Baseball Rules.
package score

import (
	"cmp"
	"slices"

	"pennant/engine/league"
	"pennant/engine/play"
)

type scorer struct {
	sides [2]side
	half  halfInning
	// ofRecord are the pitchers who would win and lose if the lead never changed again.
	ofRecord struct{ winner, loser *outing }
}

type side struct {
	league.Side
	lineup  league.Lineup
	batting []league.BattingLine
	outings []*outing
	pitcher *outing
	line    []int
	// unplaced is set while a substitute waits for takeField.
	unplaced bool
}

// Game makes the box score of a finished game, and marks the story's runs.
func Game(story *league.Story, result league.Result, scheduledInnings int) *league.Box {
	s := follow(story)
	s.decide(result, scheduledInnings)
	return s.box()
}

// Lines is Game without the pitchers' decisions.
func Lines(story *league.Story) *league.Box { return follow(story).box() }

func follow(story *league.Story) *scorer {
	s := &scorer{}
	for i := range s.sides {
		s.sides[i].start(league.Side(i), story.Lineups[i])
	}
	for i := range story.Steps {
		switch step := &story.Steps[i]; {
		case step.Change != nil:
			s.sides[step.Change.Side].substitute(step)
		case !step.Aside:
			s.play(step)
		}
	}
	return s
}

// SortLines puts the lines of a box score back as the scorer lists them, as they may have been read in any order.
// Entered and pitched are the game's players in the order that they did so, or nil where that is not known.
func SortLines(box *league.Box, entered, pitched []league.PlayerID) {
	turns := func(order []league.PlayerID, a, b league.PlayerID) int { // one who is not there comes last
		return cmp.Compare(uint(slices.Index(order, a)), uint(slices.Index(order, b)))
	}
	slices.SortStableFunc(box.Batting, func(a, b league.BattingLine) int {
		if order := cmp.Or(int(a.Side)-int(b.Side), listed(a)-listed(b)); order != 0 {
			return order
		}
		return cmp.Or(startersFirst(a.Started, b.Started), turns(entered, a.Player, b.Player))
	})
	slices.SortStableFunc(box.Pitching, func(a, b league.PitchingLine) int {
		return cmp.Or(int(a.Side)-int(b.Side), startersFirst(a.Stats[league.Starts] > 0, b.Stats[league.Starts] > 0), turns(pitched, a.Player, b.Player))
	})
}

func startersFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// box has no room to spare in its lists, since a league keeps every game's.
func (s *scorer) box() *league.Box {
	away, home := &s.sides[league.Away], &s.sides[league.Home]
	box := &league.Box{Pitching: make([]league.PitchingLine, 0, len(away.outings)+len(home.outings))}
	for i := range s.sides {
		t := &s.sides[i]
		box.Line[i] = slices.Clone(t.line)
		slices.SortStableFunc(t.batting, func(a, b league.BattingLine) int { return listed(a) - listed(b) })
		for _, o := range t.outings {
			box.Pitching = append(box.Pitching, o.PitchingLine)
		}
	}
	box.Batting = slices.Concat(away.batting, home.batting)
	return box
}

// listed orders a side's lines: the batting order, pitchers who do not bat, then the team's own.
func listed(line league.BattingLine) int {
	switch {
	case line.Player == league.NoPlayer:
		return league.Batters + 2
	case line.Slot == 0:
		return league.Batters + 1
	}
	return line.Slot
}

func (t *side) start(which league.Side, lineup league.Lineup) {
	t.Side, t.lineup = which, lineup
	t.batting = make([]league.BattingLine, 0, 16)
	for position := league.DesignatedHitter; position >= league.Pitcher; position-- {
		if player := lineup.Field[position]; player != league.NoPlayer {
			t.enter(league.Change{Player: player, Side: which, Slot: uint8(lineup.SlotOf(position)), Position: position})
		}
	}
	for i := range t.batting {
		t.batting[i].Started = true
	}
	t.pitcher.Stats[league.Starts] = 1
}

// substitute leaves the position of one who comes in while his side bats to takeField: he may never play it.
func (t *side) substitute(step *league.Step) {
	c := step.Change
	newcomer := t.find(c.Player) < 0
	t.enter(*c)
	if !newcomer || c.Side != step.Batting {
		return
	}
	line := &t.batting[len(t.batting)-1]
	line.Pinch = PinchRole(step)
	if c.Position != league.Pitcher {
		line.Position, t.unplaced = league.NoPosition, true
	}
}

// takeField gives those who have come in since the side was last in the field their positions.
func (t *side) takeField() {
	for i := range t.batting {
		if line := &t.batting[i]; line.Position == league.NoPosition && line.Player != league.NoPlayer {
			line.Position = t.lineup.PositionOf(line.Player)
		}
	}
	t.unplaced = false
}

func (t *side) enter(c league.Change) {
	t.lineup.Make(c)
	if t.find(c.Player) < 0 {
		t.batting = append(t.batting, league.BattingLine{Player: c.Player, Side: t.Side, Slot: int(c.Slot), Position: c.Position})
	}
	if c.Position != league.Pitcher {
		return
	}
	at := slices.IndexFunc(t.outings, func(o *outing) bool { return o.Player == c.Player })
	if at < 0 {
		at = len(t.outings)
		t.outings = append(t.outings, &outing{PitchingLine: league.PitchingLine{Player: c.Player, Side: t.Side}})
	}
	t.pitcher = t.outings[at]
}

func (t *side) find(player league.PlayerID) int {
	for i := range t.batting {
		if t.batting[i].Player == player {
			return i
		}
	}
	return -1
}

// stats are a player's counts, or with NoPlayer the side's own.
func (t *side) stats(player league.PlayerID) *league.GameBatting {
	at := t.find(player)
	if at < 0 {
		at = len(t.batting)
		t.batting = append(t.batting, league.BattingLine{Player: player, Side: t.Side})
	}
	return &t.batting[at].Stats
}

func (t *side) runner(step *league.Step, from play.Base) *league.GameBatting {
	return t.stats(t.lineup.Order[step.Slots[from]])
}

func (t *side) fielder(position league.Position) *league.GameBatting {
	if position == league.NoPosition {
		return t.stats(league.NoPlayer)
	}
	return t.stats(t.lineup.Field[position])
}

func (s *scorer) play(step *league.Step) {
	batting, fielding := &s.sides[step.Batting], &s.sides[step.Batting.Other()]
	if len(batting.line) < int(step.Inning) {
		batting.line = append(batting.line, 0)
		s.half.begin()
	}
	batting.line[len(batting.line)-1] += int(step.Runs)
	if fielding.unplaced {
		fielding.takeField()
	}

	p, situation := play.Play(step.Play), Situation(step)
	kind := p.Scored(situation)
	pitcher := fielding.pitcher
	pitcher.face(step)
	pitcher.Stats[league.Outs] += int16(p.Effect(situation).Outs())
	credit(pitcher.Stats[:], credits[kind].pitcher, 1)
	batter := batting.runner(step, play.Batter)
	credit(batter[:], credits[kind].batter, 1)
	if p.LeftThePark() {
		batter[league.OutOfThePark]++
	}
	if GroundedIntoDoublePlay(p, situation) {
		batter[league.GroundedIntoDoublePlay]++
	}
	batting.creditRunners(step)
	fielding.creditFielders(p, situation)
	s.followLead(step, s.half.play(step, pitcher))
}

func (t *side) creditRunners(step *league.Step) {
	p, situation := play.Play(step.Play), Situation(step)
	moves := p.Moves(situation)
	for _, m := range moves.All() {
		runner := t.runner(step, m.From)
		if m.Scores() {
			runner[league.Runs]++
			if battedIn(p, situation, m.From) {
				t.runner(step, play.Batter)[league.RunsBattedIn]++
				step.BattedIn |= 1 << m.From
			}
		}
		if p.Kind() == play.Steal && m.Out {
			runner[league.CaughtStealing]++
		} else if Stole(p, situation, m.From) {
			runner[league.StolenBases]++
		}
	}
}

// creditFielders follows rules 9.09 to 9.13. A fielder has at most one assist and one double play on a play.
func (t *side) creditFielders(p play.Play, situation play.Situation) {
	var assisted, involved [league.DesignatedHitter]bool
	outs := Putouts(p, situation)
	for _, out := range outs {
		maker := league.NoPosition
		for i, position := range out.Fielders {
			maker, involved[position] = position, true
			assisted[position] = assisted[position] || i < len(out.Fielders)-1
		}
		involved[maker] = true
		t.fielder(maker)[league.Putouts]++
	}
	for position := range league.DesignatedHitter {
		if assisted[position] {
			t.fielder(position)[league.Assists]++
		}
		if involved[position] && len(outs) == 2 {
			t.fielder(position)[league.DoublePlays]++
		}
	}
	for _, position := range p.Errors() {
		t.fielder(position)[league.Errors]++
	}
	if p.Kind() == play.PassedBall {
		t.fielder(league.Catcher)[league.PassedBalls]++
	}
}
