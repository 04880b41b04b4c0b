package game

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/score"
)

// Game is a game in progress.
type Game struct {
	situation play.Situation
	runners   play.Runners
	room      int // the runs that would end this half-inning
	atBat     *team
	inField   *team
	counted   bool
	tokens    uint8 // a bit for each side that holds one
	half      int   // from 0; even in the top of an inning
	teams     [2]team

	match           *rules.Game
	called, atLimit bool
	absences        []league.Absence
	box             *league.Box // nil unless the game is reported

	setup       Setup
	Roster      *roster.Roster
	tally       score.Tally
	tallied     bool
	appearances int
}

type team struct {
	league.Lineup
	batted      Stint // what it has done at bat
	relieved    Stint // what the other side had done at bat when its pitcher came in
	up          int
	pitcherSlot int // from 1; 0 with a designated hitter
}

// Stint is what has happened while one pitcher has been in the game, whoever is charged with it.
type Stint struct{ Batters, Outs, Runs int }

// Start begins a game with copies of these lineups.
func (g *Game) Start(match *rules.Game, away, home *league.Lineup) {
	g.match, g.counted = match, match.Counted
	g.tallied = g.tallied || g.counted
	g.half, g.situation, g.runners, g.room = -1, 0, 0, 0
	g.called, g.atLimit = false, false
	g.absences, g.box, g.tokens = g.absences[:0], nil, 0
	for side, lineup := range [...]*league.Lineup{away, home} {
		t := &g.teams[side]
		t.Lineup, t.pitcherSlot = *lineup, lineup.SlotOf(league.Pitcher)
		t.batted, t.relieved, t.up = Stint{}, Stint{}, 0
		if match.HasToken[side] {
			g.tokens |= 1 << side
		}
	}
	g.atBat, g.inField = &g.teams[league.Away], &g.teams[league.Home]
	if match.Reported {
		g.openBook()
	}
}

// NextHalf begins the next half-inning, or reports that the game is over.
func (g *Game) NextHalf() bool {
	deficit := g.Score(league.Away) - g.Score(league.Home)
	if g.called || g.half >= 2*g.setup.innings-2 && g.decided(deficit) {
		return false
	}
	if g.half >= 0 {
		g.atBat.up = g.Slot(play.Batter)
		g.atBat, g.inField = g.inField, g.atBat
	}
	g.half++
	g.situation, g.runners, g.room = 0, play.Runners(0).Up(g.atBat.up), g.setup.runLimit
	if g.canWalkOff() {
		g.room = min(g.room, deficit+1)
	}
	return true
}

// decided is asked after each half of the last inning and of any extra one.
func (g *Game) decided(deficit int) bool {
	if g.Batting() == league.Away {
		return deficit < 0
	}
	if deficit == 0 && g.Inning() >= g.setup.inningLimit {
		g.reachInningLimit()
		return true
	}
	return deficit != 0
}

func (g *Game) canWalkOff() bool { return g.half >= 2*g.setup.innings-1 && g.Batting() == league.Home }

// Live reports whether the half-inning goes on.
func (g *Game) Live() bool { return g.situation < play.Retired && g.room > 0 }

// Apply makes a play count. The half-inning must be Live.
func (g *Game) Apply(p play.Play) {
	effect := p.Effect(g.situation)
	if effect.Runs() >= g.room || g.box != nil {
		p = g.review(p)
		effect = p.Effect(g.situation)
	}
	kind, slot := p.Kind(), g.Slot(play.Batter)
	if kind.EndsAppearance() {
		if g.counted {
			g.tally.Appearance(g.atBat.Order[slot], g.Pitcher(), kind.Scored(effect.Runs()))
		}
		g.atBat.batted.Batters++
		slot = following(slot)
	} else if kind == play.Steal && g.counted {
		g.tallySteals(p)
	}
	g.atBat.batted.Outs += effect.Outs()
	g.atBat.batted.Runs += effect.Runs()
	g.room -= effect.Runs()
	g.situation, g.runners = effect.After(), g.runners.After(effect).Up(slot)
}

var nextUp = [16]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

func following(slot int) int { return int(nextUp[slot&15]) }

// review stops a play at the run that ends the half-inning, and writes it in the book.
func (g *Game) review(p play.Play) play.Play {
	runs := p.Effect(g.situation).Runs()
	if runs < g.room {
		g.record(p)
		return p
	}
	p = p.StoppedAt(g.situation, g.room)
	g.record(p)
	if !g.canWalkOff() || g.Lead(league.Home)+p.Effect(g.situation).Runs() <= 0 {
		g.reachRunLimit()
	}
	return p
}

func (g *Game) tallySteals(p play.Play) {
	for from := play.First; from <= play.Third; from++ {
		if g.situation.On(from) && score.Stole(p, g.situation, from) {
			g.tally.Steal(g.Runner(from))
		}
	}
}

// Call ends the game as it stands, as rain does.
func (g *Game) Call() { g.called, g.room = true, 0 }

// Finish closes the game and overwrites the outcome.
func (g *Game) Finish(out *rules.Outcome) {
	*out = rules.Outcome{AtLimit: g.atLimit}
	out.Result = league.Result{Innings: g.Inning(), Scored: true, Verdict: g.verdict()}
	for side := league.Away; side <= league.Home; side++ {
		out.Score[side] = g.Score(side)
		out.TokenSpent[side] = g.match.HasToken[side] && !g.holdsToken(side)
		g.appearances += g.teams[side].batted.Batters
		g.closeStint(side)
	}
	g.Roster.Played(g.match, g.absences)
	if g.box != nil {
		out.Box = g.closeBook(out.Result)
	}
}

func (g *Game) verdict() league.Verdict {
	lead := g.Lead(league.Home)
	switch {
	case lead == 0 && g.match.Decisive():
		return league.WinFor(g.match.High)
	case lead == 0:
		return league.Tie
	case lead > 0:
		return league.HomeWin
	}
	return league.AwayWin
}
