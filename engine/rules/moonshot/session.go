package moonshot

import (
	"slices"

	"pennant/engine/dice"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/roster"
	"pennant/engine/rules"
)

// session carries nothing from game to game but absences: every game starts from the top of the staff.
type session struct {
	*game.Game
	*model
	clubs   []side
	stars   [2]side
	hitters []league.PlayerID
}

// side is a lineup and a staff, kept for as long as the same players are available.
type side struct {
	lineup      league.Lineup
	speeds      [16]rating
	errorChance chance
	staff       []league.PlayerID
}

func (m *model) NewSession() rules.Session {
	return &session{Game: m.setup.NewGame(), model: m, clubs: make([]side, m.teams)}
}

func (s *session) CopyFrom(other rules.Session) { s.Game.CopyFrom(other.(*session).Game) }

func (s *session) Play(match *rules.Game, out *rules.Outcome) {
	sides := [2]*side{s.field(match, league.Away), s.field(match, league.Home)}
	bullpens := [2][]league.PlayerID{sides[league.Away].staff[1:], sides[league.Home].staff[1:]}
	stream := match.Dice.Stream()
	s.Start(match, &sides[league.Away].lineup, &sides[league.Home].lineup)
	for s.NextHalf() {
		fielding := s.Fielding()
		s.playHalf(sides[s.Batting()], sides[fielding], &bullpens[fielding], &stream)
	}
	s.Finish(out)
}

func (s *session) playHalf(batting, fielding *side, bullpen *[]league.PlayerID, stream *dice.Stream) {
	g := s.Game
	a := atBat{speeds: &batting.speeds, errorChance: fielding.errorChance}
	a.players[0] = &s.players[g.Pitcher()]
	spent := s.spentAt(*bullpen)
	for g.Live() {
		situation := g.Situation()
		if situation >= spent {
			g.Replace(g.Fielding(), league.Pitcher, (*bullpen)[0])
			*bullpen = (*bullpen)[1:]
			a.players[0], spent = &s.players[g.Pitcher()], s.spentAt(*bullpen)
		}
		a.players[1], a.runners = &s.players[g.Batter()], g.Runners()
		r := throw(stream)
		if p := s.resolve(situation, &a, r); !g.Reroll(p) {
			g.Apply(p)
		}
		if g.Reported() {
			g.Told().Dice = s.showDice(situation, &a, r)
		}
	}
}

// spentAt is the first situation in this half-inning in which the pitcher's outs have reached his Stamina.
// The last on the staff stays in, and so does whoever finished regulation.
func (s *session) spentAt(bullpen []league.PlayerID) play.Situation {
	if len(bullpen) == 0 || s.Inning() > s.Innings() {
		return play.Retired
	}
	left := s.players[s.Pitcher()].stamina - s.Stint(s.Fielding()).Outs
	return play.With(min(max(s.Situation().Outs()+left, 0), 3))
}

func (s *session) field(match *rules.Game, which league.Side) *side {
	team := match.Teams[which]
	t := &s.stars[which]
	if team >= 0 {
		t = &s.clubs[team]
	}
	if players, changed := s.Roster.Available(match, which); changed {
		s.pick(t, players, team < 0)
	}
	return t
}

// pick makes a side. One who can both hit and pitch is the starter only for want of a real pitcher.
func (s *session) pick(t *side, players []league.PlayerID, allStars bool) {
	clubs := s.setup.Clubs
	starter := league.NoPlayer
	for _, id := range players {
		if clubs.Can(id, roster.Pitches) && (starter == league.NoPlayer || clubs.Can(starter, roster.Hits)) {
			starter = id
		}
	}
	s.hitters = slices.DeleteFunc(append(s.hitters[:0], players...), func(id league.PlayerID) bool { return id == starter })
	t.lineup = clubs.Lineup(s.hitters, roster.Choice{Pitcher: starter, DH: true, IgnoreOrder: allStars})
	t.staff = append(t.staff[:0], starter)
	for _, id := range s.hitters {
		if clubs.Can(id, roster.Pitches) && !slices.Contains(t.lineup.Order[:], id) {
			t.staff = append(t.staff, id)
		}
	}
	var fielding rating
	for slot, id := range t.lineup.Order {
		t.speeds[slot] = s.players[id].speed
		fielding += s.players[id].fielding
	}
	t.errorChance = s.errors.at(fielding / league.Batters)
}
