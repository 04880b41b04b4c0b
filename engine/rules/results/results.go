// Package results is the rule set for a league that only keeps scores.
//
// A game is decided by the home side's edge: its strength, less the visitors', plus home advantage,
// plus a standard normal draw for luck. A result shows the range that the edge fell in, which is
// evidence about both strengths. Each simulated game is drawn from all that is known and then taken
// as evidence itself. Over a trial that is like drawing the true strengths once, yet it needs no
// state that a saved workbook lacks.
package results

import (
	"math/rand/v2"
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

// The house rules.
var (
	HomeWinSetting = &schema.Field{Name: "Home win chance", Kind: schema.Chance, Min: 0.05, Max: 0.95,
		Help: "The home side's chance between equal teams; 50% for no home advantage. Blank: estimated from the results, starting at 54%."}
	StrongTeamSetting = &schema.Field{Name: "Strong team chance", Kind: schema.Chance, Min: 0.5, Max: 0.95,
		Help: "How often a strong team (one in six is better) truly beats an average one; 50% makes all teams equal. Blank: estimated from the results, starting at 60%."}
)

// RuleSet estimates strengths from the games so far.
var RuleSet = &rules.RuleSet{
	Name:     "results",
	Title:    "Results only",
	About:    "For any league that keeps scores: team strengths are estimated from the games so far.",
	Traits:   league.Traits{TypedLines: true, Innings: 9},
	Settings: []*schema.Field{HomeWinSetting, StrongTeamSetting},
	Prepare:  prepare,
	Import:   rules.Import{Schedules: true},
}

type model struct {
	teams        int
	home, spread assumption
	fresh        *estimate // for a season with no entered games
}

// assumption is where the estimate of a quantity starts, and where it stays if the user has given it.
type assumption struct {
	edge  float64
	fixed bool
}

func assume(settings schema.Row, setting *schema.Field, blank float64) assumption {
	if settings.Has(setting) {
		return assumption{edgeFor(settings.Float(setting)), true}
	}
	return assumption{edge: edgeFor(blank)}
}

func prepare(l *league.League) (rules.Model, schema.Problems) {
	m := &model{
		teams:  len(l.Teams),
		home:   assume(l.Values, HomeWinSetting, 0.54),
		spread: assume(l.Values, StrongTeamSetting, 0.60),
	}
	m.fresh = m.fit(nil)
	return m, nil
}

func (m *model) NewSession() rules.Session {
	s := &session{model: m, season: m.fresh, strengths: slices.Clone(m.fresh.strengths), fitted: map[int]fitted{}}
	s.luck = rand.New(&s.dice)
	return s
}
