// Package cards is the card game: every player has a card worked out from his statistics, half of
// the rolls are read on the batter's and half on the pitcher's, and four charts add rare plays.
//
// The deck package makes cards of the statistics, planner fills in a season's lineup cards,
// manager follows them in a game, field plays the base game, and rare holds the charts.
package cards

import (
	"slices"

	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/field"
	"pennant/engine/rules/cards/kit"
	"pennant/engine/rules/cards/manager"
	"pennant/engine/rules/cards/planner"
	"pennant/engine/rules/cards/rare"
	"pennant/engine/schema"
	"pennant/engine/statistics"
)

// RuleSet declares the card game.
var RuleSet = &rules.RuleSet{
	Name:   "cards",
	Title:  "The card game",
	About:  "A replay game of batter and pitcher cards worked out from statistics, with one league's four rare-play charts.",
	Traits: league.Traits{Players: true, Innings: 9},

	Settings:      slices.Concat(deck.Settings, game.Settings),
	TeamColumns:   slices.Concat(deck.TeamColumns, league.RealTeamColumns),
	PlayerColumns: deck.PlayerColumns,
	Statistics:    true,
	Instructions:  true,

	Import:    Import,
	Prepare:   prepare,
	Derive:    deck.Derive,
	RealGames: realGames,
	Kit:       kit.New,
}

func realGames(l *league.League) []float64 {
	book, _ := statistics.Read(l) // Prepare has reported its problems
	games := make([]float64, len(l.Players))
	for id, person := range book.ByPlayer {
		games[id] = person.Seasons()
	}
	return games
}

type model struct {
	setup   *game.Setup
	planner *planner.Planner
}

func prepare(l *league.League) (rules.Model, schema.Problems) {
	d, problems := deck.New(l)
	setup, shortages := game.Prepare(l, planner.Needs(d))
	m := &model{setup: setup, planner: planner.New(l, d, setup.Clubs)}
	return m, slices.Concat(problems, shortages, m.planner.Check())
}

func (m *model) NewSession() rules.Session {
	g := m.setup.NewGame()
	table := field.NewTable(g, m.planner.Deck, manager.New(m.planner, g))
	charts := rare.New(table)
	table.RarePlay = charts.Roll
	return &session{table, charts, g.Roster, table.Managers.Usage, charts.Picked}
}

// session shares its table and charts with its forks. The rest is what it carries from game to game.
type session struct {
	*field.Table
	charts *rare.Charts
	roster *roster.Roster
	usage  *manager.Usage
	picked []bool
}

func (s *session) Fork() rules.Session {
	return &session{s.Table, s.charts, s.roster.NewRoster(), s.Managers.NewUsage(), make([]bool, len(s.picked))}
}

// takeTable has the table go by this session's state.
func (s *session) takeTable() {
	s.Roster, s.Managers.Usage, s.charts.Picked = s.roster, s.usage, s.picked
}

func (s *session) BeginSeason(season *rules.Season) {
	s.takeTable()
	s.Game.BeginSeason(season)
	s.Managers.BeginSeason(season)
	s.charts.BeginSeason()
}

func (s *session) Play(match *rules.Game, out *rules.Outcome) {
	s.takeTable()
	s.Table.Play(match, out)
}

func (s *session) Fold(match *rules.Game, record *league.Game) {
	s.takeTable()
	s.Managers.Fold(match, record)
	s.Game.Fold(match, record)
	s.charts.Fold(record)
}

func (s *session) CopyFrom(from rules.Session) {
	other := from.(*session)
	s.roster.CopyFrom(other.roster)
	s.usage.CopyFrom(other.usage)
	copy(s.picked, other.picked)
}
