package game

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/score"
	"pennant/engine/story"
)

// Game is a game in progress.
type Game struct {
	atBat    *team
	reported bool
	watched  bool  // the rule set must see every play
	tokens   uint8 // a bit for each side that holds one
	half     int   // from 0; even in the top of an inning
	lastTop  int   // the first half after which the game can end
	teams    [2]team

	match           *rules.Game
	called, atLimit bool
	absences        []league.Absence

	// Only a reported game keeps these.
	story story.Recorder
	notes []league.Note
	dice  string // for the next step of the story

	setup       Setup
	Roster      *roster.Roster
	tally       score.Tally
	uncounted   score.Counts // takes the games that are not counted, and is never read
	tallied     bool
	appearances int
}

type team struct {
	Half
	league.Lineup
	side        league.Side
	other       *team
	pitcherSlot int // from 1; 0 with a designated hitter
}

// Start begins a game with copies of these lineups.
func (g *Game) Start(match *rules.Game, away, home *league.Lineup) {
	g.match, g.tallied = match, g.tallied || match.Counted
	g.half, g.lastTop, g.called, g.atLimit = -1, 2*g.setup.innings-2, false, false
	g.absences, g.reported, g.tokens, g.watched = g.absences[:0], match.Reported, 0, false
	g.takeField(league.Away, away)
	g.takeField(league.Home, home)
	g.atBat = &g.teams[league.Away]
	if match.Reported {
		g.startRecord()
	}
	g.judgeRoutine()
}

func (g *Game) takeField(side league.Side, lineup *league.Lineup) {
	t := &g.teams[side&1]
	t.Lineup = *lineup
	t.side, t.other = side, &g.teams[side&1^1]
	t.pitcherSlot = lineup.SlotOf(league.Pitcher)
	t.situation, t.up, t.runners, t.batted, t.relieved, t.lastRun = 0, 0, 0, 0, 0, 0
	for slot, id := range &lineup.Order {
		t.batters[slot] = g.countsIn(g.tally.Batters, id)
	}
	g.Half(side.Other()).pitcher = g.countsIn(g.tally.Pitchers, lineup.Field[league.Pitcher])
	if g.match.HasToken[side&1] {
		g.tokens |= 1 << side
	}
}

// countsIn is where a player's plays are counted in this game.
func (g *Game) countsIn(tally []score.Counts, player league.PlayerID) *score.Counts {
	if !g.match.Counted {
		return &g.uncounted
	}
	return &tally[player]
}

// Watch makes no plate appearance routine for the rest of the game.
func (g *Game) Watch() {
	g.watched = true
	g.judgeRoutine()
}

// NextHalf begins the next half-inning, or reports that the game is over.
func (g *Game) NextHalf() bool {
	runsLeft := g.setup.runLimit
	if g.half >= g.lastTop {
		deficit := g.Lead(league.Away)
		if g.called || g.decided(deficit) {
			return false
		}
		if g.Batting() == league.Away {
			runsLeft = min(runsLeft, deficit+1)
		}
	}
	if g.half >= 0 {
		g.atBat = g.atBat.other
	}
	g.half++
	t := g.atBat
	t.situation, t.runners, t.lastRun = 0, 0, uint16(t.Runs()+runsLeft)
	g.judgeRoutine()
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
func (g *Game) Live() bool { return g.atBat.Live() }

// Apply makes a play count, with no chance of a token. The half-inning must be Live.
func (g *Game) Apply(p play.Play) {
	h := &g.atBat.Half
	effect := p.Effect(h.situation)
	if g.reported || effect.Runs() >= h.runsLeft() {
		p = g.stopAndRecord(p)
		effect = p.Effect(h.situation)
	}
	if !p.Kind().EndsAppearance() {
		if p.Kind() == play.Steal {
			g.tallySteals(p)
		}
		h.advance(effect)
		return
	}
	a := NewAppearance(effect, p.Scored(h.situation))
	h.Count(a)
	h.Take(a)
}

// stopAndRecord stops a play at the run that ends the half-inning, and adds it to the play-by-play.
func (g *Game) stopAndRecord(p play.Play) play.Play {
	s, left := g.Situation(), g.atBat.runsLeft()
	if p.Effect(s).Runs() < left {
		g.record(p)
		return p
	}
	p = p.StoppedAt(s, left)
	g.record(p)
	if !g.canWalkOff() || g.Lead(league.Home)+p.Effect(s).Runs() <= 0 {
		g.reachRunLimit()
	}
	return p
}

func (g *Game) tallySteals(p play.Play) {
	for from := play.First; from <= play.Third; from++ {
		if score.Stole(p, g.Situation(), from) {
			g.atBat.batters[g.Slot(from)].Add(play.Steal)
		}
	}
}

// PlaceRunner puts the batter before the next one on a base, as the automatic runner. It follows NextHalf.
func (g *Game) PlaceRunner(base play.Base) {
	if g.reported {
		g.recorder().PlaceRunner(base)
	}
	h := &g.atBat.Half
	h.situation, h.runners = h.situation|play.With(0, base), h.runners.With(base, (h.Up()+league.Batters-1)%league.Batters)
}

// Call ends the game as it stands, as rain does.
func (g *Game) Call() { g.called, g.lastTop, g.atBat.lastRun = true, g.half, 0 }

// Finish closes the game and overwrites the outcome.
func (g *Game) Finish(out *rules.Outcome) {
	out.Box, out.Throws, out.AtLimit = nil, nil, g.atLimit
	out.Score[league.Away], out.Score[league.Home] = g.Score(league.Away), g.Score(league.Home)
	out.Innings, out.Verdict, out.Scored = g.Inning(), g.verdict(), true
	for side := range league.Side(2) {
		out.TokenSpent[side] = g.match.HasToken[side] && !g.holdsToken(side)
		g.appearances += g.Half(side).Batters()
		g.Half(side).closeStint()
	}
	g.Roster.Played(g.match, g.absences)
	if g.reported {
		out.Box = g.makeBox(out.Result)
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
