package results

import (
	"math"
	"slices"

	"pennant/engine/league"
)

const (
	fitRounds     = 80
	fitDamping    = 0.6  // every team moves at once, so full steps would overshoot
	homeDoubt     = 0.06 // the standard deviation of home advantage between leagues, about 2.4 points of percentage
	spreadWeight  = 4    // how many teams' worth of evidence the starting spread counts for
	widestSpread  = 1.5
	leastVariance = 1e-12 // stands in for none, where all teams are equal
)

// strength is what is known of a team: a normal distribution.
type strength struct{ mean, variance float64 }

// estimate is all that a season's entered games tell. It is not changed once made.
type estimate struct {
	scoring
	strengths []strength
	home      float64
	spread    float64 // the standard deviation of true strengths
	deviation float64 // that of the edge over all the league's games
}

func (e *estimate) setDeviation() { e.deviation = math.Sqrt(1 + 2*e.spread*e.spread + e.home*e.home) }

// informative leaves out games that say nothing of any club's strength.
func informative(game *league.Game) bool {
	return game.Played() && game.Status != league.Forfeit && game.Stage != league.AllStar
}

// fit finds the likeliest strengths by Newton's method, and their spread by expectation-maximisation.
// It weighs all the games together, so an early win counts for as much as the opponent later proves.
func (m *model) fit(entered []*league.Game) *estimate {
	games := slices.DeleteFunc(slices.Clone(entered), func(game *league.Game) bool { return !informative(game) })
	e := &estimate{scoring: newScoring(games), strengths: make([]strength, m.teams), home: m.home.edge, spread: m.spread.edge}
	e.setDeviation()
	for range fitRounds {
		teams, home := e.weigh(games)
		squares := 0.0
		for id := range e.strengths {
			s := &e.strengths[id]
			*s = teams[id].step(s.mean, strength{0, max(e.spread*e.spread, leastVariance)})
			squares += s.mean*s.mean + s.variance
		}
		if !m.home.fixed {
			e.home = home.step(e.home, strength{m.home.edge, homeDoubt * homeDoubt}).mean
		}
		if !m.spread.fixed {
			variance := (squares + spreadWeight*m.spread.edge*m.spread.edge) / float64(m.teams+spreadWeight)
			e.spread = min(math.Sqrt(variance), widestSpread)
		}
		e.setDeviation()
	}
	return e
}

// pull is the evidence of many games about one quantity.
type pull struct{ slope, curvature float64 }

func (p *pull) add(slope, curvature float64) {
	p.slope += slope
	p.curvature += curvature
}

// step moves an estimate toward where the evidence and the prior balance.
func (p pull) step(from float64, prior strength) strength {
	variance := 1 / (p.curvature + 1/prior.variance)
	slope := p.slope - (from-prior.mean)/prior.variance
	return strength{from + fitDamping*slope*variance, variance}
}

func (e *estimate) weigh(games []*league.Game) (teams []pull, home pull) {
	teams = make([]pull, len(e.strengths))
	for _, game := range games {
		visitor, host := game.Teams[league.Away], game.Teams[league.Home]
		mean := e.strengths[host].mean - e.strengths[visitor].mean + e.home
		slope, curvature := e.span(&game.Result, e.deviation).evidence(mean, 1)
		teams[host].add(slope, curvature)
		teams[visitor].add(-slope, curvature)
		home.add(slope, curvature)
	}
	return teams, home
}
