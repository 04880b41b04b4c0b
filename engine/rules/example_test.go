package rules_test

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pennant/engine"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest"
)

// coin is the least that a rule set with players must have: one d6 for each plate appearance gives a single or an out.
var coin = &rules.RuleSet{
	Name: "coin", Title: "Coin",
	About:         "A toy game in which one die gives a single or an out.",
	Traits:        league.Traits{Players: true, Innings: 9},
	Settings:      game.Settings,
	PlayerColumns: []*schema.Field{hitColumn},
	Prepare:       prepare,
}

var hitColumn = &schema.Field{Name: "Hit", Kind: schema.Whole, Min: 1, Max: 5, Default: "2", Help: "The batter singles on a d6 of this or less."}

type model struct {
	setup *game.Setup
	hit   []int // by PlayerID
}

func prepare(l *league.League) (rules.Model, schema.Problems) {
	m := &model{hit: make([]int, len(l.Players))}
	for id := range l.Players {
		m.hit[id] = l.Players[id].Row.Int(hitColumn)
	}
	// Worth ranks all of a club's players who have no Order, pitchers too.
	setup, problems := game.Prepare(l, roster.Needs{
		Hitters: league.Batters, Pitchers: 1, Players: league.Batters + 1,
		Worth: func(id league.PlayerID) float64 { return float64(m.hit[id]) },
	})
	m.setup = setup
	return m, slices.Concat(problems, setup.Clubs.CheckLineups(true))
}

type session struct {
	*game.Game
	*model
	sides   *roster.Sides[league.Lineup]
	hitters []league.PlayerID
}

func (m *model) NewSession() rules.Session {
	s := &session{Game: m.setup.NewGame(), model: m}
	s.sides = roster.NewSides(s.Roster, roster.SideRules[league.Lineup]{DH: true, Make: s.pick})
	return s
}

// pick makes a side. The choice has a Pitcher only if Lineups names one; otherwise the same one starts every game.
func (s *session) pick(lineup *league.Lineup, players []league.PlayerID, choice roster.Choice) *league.Lineup {
	clubs := s.setup.Clubs
	if choice.Pitcher == league.NoPlayer {
		choice.Pitcher = players[slices.IndexFunc(players, func(id league.PlayerID) bool { return clubs.Can(id, roster.Pitches) })]
	}
	s.hitters = slices.DeleteFunc(append(s.hitters[:0], players...), func(id league.PlayerID) bool { return id == choice.Pitcher })
	*lineup = clubs.Lineup(s.hitters, choice)
	return lineup
}

func (s *session) BeginSeason(season *rules.Season) {
	s.Game.BeginSeason(season)
	s.sides.BeginSeason(season)
}

func (s *session) CopyFrom(other rules.Session) { s.Game.CopyFrom(other.(*session).Game) }

func (s *session) Play(match *rules.Game, out *rules.Outcome) {
	away, home := s.sides.Field(match)
	s.Start(match, away, home)
	if s.Reported() {
		s.Note(s.sides.Notes(match)...)
	}
	stream := match.Dice.Stream()
	for s.NextHalf() {
		for s.Live() {
			// A pitcher's rating would be looked up by s.Pitcher().
			roll, p := stream.Roll(6), play.New(play.Out)
			if roll <= s.hit[s.Batter()] {
				p = play.New(play.Single).Advance(1)
			}
			if s.Reported() {
				s.Rolled("d6 " + strconv.Itoa(roll))
			}
			s.Offer(p)
		}
	}
	s.Finish(out)
}

func Example() {
	engine.RuleSets = append(engine.RuleSets, coin)
	book := &schema.Book{Settings: schema.NewRow(league.RulesSetting.Is("coin"), league.GamesPerTeamSetting.OfInt(4), league.TrialsSetting.OfInt(0))}
	for team, hit := range []int{1, 3} {
		name := league.TeamColumn.Is([]string{"Otters", "Herons"}[team])
		book.Add(league.TeamsSheet, schema.NewRow(name))
		for _, position := range strings.Fields("P C 1B 2B 3B SS LF CF RF DH") {
			book.Add(league.PlayersSheet, schema.NewRow(name, league.PlayerColumn.Is(name.Text+" "+position), league.PositionColumn.Is(position), hitColumn.OfInt(hit)))
		}
	}
	l, _ := ingest.Build(book)
	results, err := engine.Run(context.Background(), l, engine.Options{Play: true})
	fmt.Println(l.TeamName(results.Seasons[0].Champion), err)
	// Output: Herons <nil>
}
