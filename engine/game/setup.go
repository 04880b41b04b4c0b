// Package game keeps innings, outs and bases for every rule set with players. The rule set drives it:
//
//	g.Start(match, &away, &home)
//	for g.NextHalf() {
//		for g.Live() {
//			g.Offer(resolve(g.Situation(), ...))
//		}
//	}
//	g.Finish(outcome)
//
// Unless the game is reported, nothing here records a play, builds a string or allocates.
package game

import (
	"pennant/engine/league"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/engine/score"
)

// The house rules of every game with players.
var (
	RunLimitSetting    = &schema.Field{Name: "Run limit", Kind: schema.Whole, Min: 1, Max: 99, Default: "99", Help: "A half-inning stops at this many runs, so that every game ends."}
	InningLimitSetting = &schema.Field{Name: "Inning limit", Kind: schema.Whole, Min: 1, Max: 99, Default: "50", Help: "A game still level after this inning is a tie, or in the playoffs goes to the higher seed."}

	// Settings are both, for a rule set to list among its own.
	Settings = []*schema.Field{RunLimitSetting, InningLimitSetting}
)

// Setup is what all of a league's games share.
type Setup struct {
	Clubs                          *roster.Clubs
	league                         *league.League
	innings, runLimit, inningLimit int
}

// Prepare reads the settings and checks that every club can field a side.
func Prepare(l *league.League, needs roster.Needs) (*Setup, schema.Problems) {
	clubs, problems := roster.NewClubs(l, needs)
	return &Setup{
		Clubs: clubs, league: l, innings: l.Innings,
		runLimit: l.Values.Int(RunLimitSetting), inningLimit: max(l.Values.Int(InningLimitSetting), l.Innings),
	}, problems
}

// NewGame makes the Game that one session uses for all its games.
func (s *Setup) NewGame() *Game {
	return &Game{setup: *s, Roster: s.Clubs.NewRoster(), tally: score.NewTally(len(s.league.Players))}
}

// BeginSeason is the core's part of Session.BeginSeason.
func (g *Game) BeginSeason(s *rules.Season) { g.Roster.BeginSeason(s) }

// Fold is the core's part of Session.Fold.
func (g *Game) Fold(match *rules.Game, record *league.Game) {
	var caused []league.Absence
	if record.Box != nil {
		caused = record.Box.Absences
	}
	g.Roster.Played(match, caused)
}

// CopyFrom is the core's part of Session.CopyFrom.
func (g *Game) CopyFrom(other *Game) { g.Roster.CopyFrom(other.Roster) }

// Drain is the whole of Session.Drain.
func (g *Game) Drain(counts *rules.Counts) {
	counts.PlateAppearances += g.appearances
	g.appearances = 0
	if g.tallied {
		g.tally.Drain(counts.Batting, counts.Pitching)
		g.tallied = false
	}
}
