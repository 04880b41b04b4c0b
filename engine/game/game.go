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
	runners   play.Runners // those on base
	room      int          // the runs that would end this half-inning
	atBat     *team
	inField   *team
	batting   league.Side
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
	up          int   // the batter's slot
	pitcherSlot int   // from 1; 0 with a designated hitter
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
	g.batting, g.atBat, g.inField = league.Away, &g.teams[league.Away], &g.teams[league.Home]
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
		g.batting, g.atBat, g.inField = g.batting.Other(), g.inField, g.atBat
	}
	g.half++
	g.situation, g.runners, g.room = 0, 0, g.setup.runLimit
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
	if effect.Runs() >= g.room || g.box != nil || !p.Kind().EndsAppearance() {
		g.applyWithCare(p)
		return
	}
	g.move(effect)
	g.nextBatter(p.Kind().Scored(effect.Runs()))
}

// applyWithCare takes the plays that are recorded, end a game or come between pitches.
func (g *Game) applyWithCare(p play.Play) {
	p = g.review(p)
	if p.Kind() == play.Steal && g.counted {
		g.tallySteals(p)
	}
	effect := p.Effect(g.situation)
	g.move(effect)
	if p.Kind().EndsAppearance() {
		g.nextBatter(p.Kind().Scored(effect.Runs()))
	}
}

func (g *Game) move(effect play.Effect) {
	t := g.atBat
	t.batted.Outs += effect.Outs()
	t.batted.Runs += effect.Runs()
	g.room -= effect.Runs()
	g.situation, g.runners = effect.After(), g.runners.Up(t.up).After(effect)
}

func (g *Game) nextBatter(kind play.Kind) {
	t := g.atBat
	if g.counted {
		g.tally.Appearance(t.Order[t.up], g.inField.Field[league.Pitcher], kind)
	}
	t.batted.Batters++
	t.up = int(nextUp[t.up&15])
}

var nextUp = [16]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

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
