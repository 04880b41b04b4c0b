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
	watched   bool  // the game is reported, or a token is still held
	tokens    uint8 // a bit for each side that holds one
	half      int   // from 0; even in the top of an inning
	lastTop   int   // the first half after which the game can end
	teams     [2]team

	match           *rules.Game
	called, atLimit bool
	absences        []league.Absence
	box             *league.Box // nil unless the game is reported
	dice            string      // for the next step of its story

	setup       Setup
	Roster      *roster.Roster
	tally       score.Tally
	tallied     bool
	appearances int
}

type team struct {
	league.Lineup
	batted      progress // what it has done at bat
	relieved    progress // what the other side had done at bat when its pitcher came in
	up          int      // the batter's slot
	pitcherSlot int      // from 1; 0 with a designated hitter
	pitched     *score.Pitched
}

// progress is a Stint packed so that one addition brings it up to date.
type progress uint64

const oneBatter progress = 1 << 32

func (p progress) runs() int { return int(uint16(p)) }
func (p progress) outs() int { return int(uint32(p) >> 16) }

func (p progress) stint() Stint {
	return Stint{Batters: int(p / oneBatter), Outs: p.outs(), Runs: p.runs()}
}

// Stint is what has happened while one pitcher has been in the game, whoever is charged with it.
type Stint struct{ Batters, Outs, Runs int }

// Start begins a game with copies of these lineups.
func (g *Game) Start(match *rules.Game, away, home *league.Lineup) {
	g.match, g.counted = match, match.Counted
	g.tallied = g.tallied || g.counted
	g.half, g.situation, g.runners, g.room = -1, 0, 0, 0
	g.lastTop, g.called, g.atLimit = 2*g.setup.innings-2, false, false
	g.absences, g.box, g.tokens = g.absences[:0], nil, 0
	g.takeField(league.Away, away)
	g.takeField(league.Home, home)
	g.batting, g.atBat, g.inField = league.Away, &g.teams[league.Away], &g.teams[league.Home]
	g.watched = match.Reported || g.tokens != 0
	if match.Reported {
		g.openBook()
	}
}

func (g *Game) takeField(side league.Side, lineup *league.Lineup) {
	t := &g.teams[side&1]
	t.Lineup, t.pitcherSlot, t.pitched = *lineup, lineup.SlotOf(league.Pitcher), g.tally.Pitcher(lineup.Field[league.Pitcher])
	t.batted, t.relieved, t.up = 0, 0, 0
	if g.match.HasToken[side&1] {
		g.tokens |= 1 << side
	}
}

// NextHalf begins the next half-inning, or reports that the game is over.
func (g *Game) NextHalf() bool {
	room := g.setup.runLimit
	if g.half >= g.lastTop {
		deficit := g.Lead(league.Away)
		if g.called || g.decided(deficit) {
			return false
		}
		if g.batting == league.Away {
			room = min(room, deficit+1)
		}
	}
	if g.half >= 0 {
		g.batting, g.atBat, g.inField = g.batting.Other(), g.inField, g.atBat
	}
	g.half++
	g.situation, g.runners, g.room = 0, 0, room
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

func (g *Game) canWalkOff() bool { return g.half > g.lastTop && g.Batting() == league.Home }

// Live reports whether the half-inning goes on.
func (g *Game) Live() bool { return g.situation < play.Retired && g.room > 0 }

// Apply makes a play count. The half-inning must be Live.
func (g *Game) Apply(p play.Play) {
	effect, kind := p.Effect(g.situation), p.Kind()
	if effect.Runs() >= g.room || g.box != nil || !kind.EndsAppearance() {
		g.applyWithCare(p)
		return
	}
	if effect.Runs() > 0 {
		kind = p.Scored(g.situation)
	}
	g.Move(effect)
	g.NextBatter(kind)
}

// Routine reports whether a plate appearance with this effect needs no more of Reroll and Apply than Move and then
// NextBatter. Those two inline where Apply does not, so the hottest loops call them instead.
func (g *Game) Routine(effect play.Effect) bool { return effect.Runs() < g.room && !g.watched }

// applyWithCare takes the plays that are recorded, end a game or come between pitches.
func (g *Game) applyWithCare(p play.Play) {
	p = g.review(p)
	if p.Kind() == play.Steal && g.counted {
		g.tallySteals(p)
	}
	kind := p.Scored(g.situation)
	g.Move(p.Effect(g.situation))
	if kind.EndsAppearance() {
		g.NextBatter(kind)
	}
}

// Move carries out a Routine effect.
func (g *Game) Move(effect play.Effect) {
	t := g.atBat
	g.situation, g.runners = effect.After(), g.runners.Up(t.up).After(effect)
	g.room -= effect.Runs()
	t.batted += progress(effect.Totals())
}

// NextBatter closes a Routine plate appearance, of the kind that it is Scored as.
func (g *Game) NextBatter(kind play.Kind) {
	t := g.atBat
	slot := t.up
	t.up = int(nextUp[slot&15])
	t.batted += oneBatter
	if g.counted {
		g.inField.pitched.Kinds[kind]++
		g.tally.Batted(t.Order[slot], kind)
	}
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
		if score.Stole(p, g.situation, from) {
			g.tally.Steal(g.Runner(from))
		}
	}
}

// Call ends the game as it stands, as rain does.
func (g *Game) Call() { g.called, g.lastTop, g.room = true, g.half, 0 }

// Finish closes the game and overwrites the outcome.
func (g *Game) Finish(out *rules.Outcome) {
	out.Box, out.Throws, out.AtLimit = nil, nil, g.atLimit
	out.Score[league.Away], out.Score[league.Home] = g.Score(league.Away), g.Score(league.Home)
	out.Innings, out.Verdict, out.Scored = g.Inning(), g.verdict(), true
	for side := range league.Side(2) {
		out.TokenSpent[side] = g.match.HasToken[side] && !g.holdsToken(side)
		g.appearances += g.Batted(side).Batters
		g.closeStint(side)
	}
	g.Roster.Played(g.match, g.absences)
	if g.box != nil {
		out.Box = g.closeBook(out.Result)
	}
}

func (g *Game) verdict() league.Verdict {
	lead := g.Lead(league.Home)
	if lead == 0 && g.match.Decisive() {
		return league.WinFor(g.match.High)
	} else if lead == 0 {
		return league.Tie
	}
	winner := league.Away
	if lead > 0 {
		winner = league.Home
	}
	return league.WinFor(winner)
}
