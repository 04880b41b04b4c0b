package results

import (
	"math"
	"math/rand/v2"
	"slices"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
)

type session struct {
	model     *model
	season    *estimate
	strengths []strength // the season's estimate, and the simulated games since
	dice      dice.Stream
	luck      *rand.Rand // draws from dice

	// Trials begin the same seasons again and again, so their estimates are kept.
	fitted map[int]fitted
}

type fitted struct {
	entered []*league.Game
	*estimate
}

func (s *session) BeginSeason(season *rules.Season) {
	s.season = s.model.fresh
	if len(season.Entered) > 0 {
		if !slices.Equal(s.fitted[season.Number].entered, season.Entered) {
			s.fitted[season.Number] = fitted{slices.Clone(season.Entered), s.model.fit(season.Entered)}
		}
		s.season = s.fitted[season.Number].estimate
	}
	copy(s.strengths, s.season.strengths)
}

func (s *session) Play(game *rules.Game, outcome *rules.Outcome) {
	s.dice = game.Dice.Stream()
	mean, deviation := s.forecast(game)
	edge := (mean + deviation*s.luck.NormFloat64()) / s.season.deviation
	*outcome = rules.Outcome{}
	s.season.decide(&outcome.Result, edge, s.dice.Float(), game.Decisive())
	s.learn(game, &outcome.Result)
}

// Fold leaves entered games alone, as BeginSeason has weighed them.
func (s *session) Fold(game *rules.Game, record *league.Game) {
	if record.Source == league.Simulated && informative(record) {
		s.learn(game, &record.Result)
	}
}

// forecast is the distribution of a game's edge: luck, and doubt about both teams. All-Star sides are taken as equal.
func (s *session) forecast(game *rules.Game) (mean, deviation float64) {
	if game.Stage == league.AllStar {
		return 0, 1
	}
	visitor, host := &s.strengths[game.Teams[league.Away]], &s.strengths[game.Teams[league.Home]]
	mean = host.mean - visitor.mean
	if !game.Neutral {
		mean += s.season.home
	}
	return mean, math.Sqrt(1 + visitor.variance + host.variance)
}

func (s *session) learn(game *rules.Game, result *league.Result) {
	if game.Stage == league.AllStar {
		return
	}
	slope, curvature := s.season.span(result, s.season.deviation).evidence(s.forecast(game))
	s.strengths[game.Teams[league.Home]].update(slope, curvature)
	s.strengths[game.Teams[league.Away]].update(-slope, curvature)
}

func (s *strength) update(slope, curvature float64) {
	s.mean += s.variance * slope
	s.variance *= 1 - s.variance*curvature
}

func (s *session) CopyFrom(other rules.Session) {
	from := other.(*session)
	s.season = from.season
	copy(s.strengths, from.strengths)
}

// Drain has nothing to add: there are no players.
func (s *session) Drain(*rules.Counts) {}
