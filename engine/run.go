package engine

import (
	"context"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season"
	"pennant/engine/trials"
)

// Options say how much of a league to play, and how.
type Options struct {
	Play     bool // roll the games that have no result
	Days     int  // if not 0, only so many game days of them
	Jobs     int
	Progress func(done, total int) // of the trials, from any core; may be nil
}

func (o Options) pool() trials.Pool { return trials.Pool{Jobs: o.Jobs, Progress: o.Progress} }

// prepared is a league that can be played, and how its workbook stands.
type prepared struct {
	plan  *season.Plan
	stood *season.History
}

// prepare finds every problem that only the rules can see.
func prepare(l *league.League) (*prepared, schema.Problems) {
	plan, problems := season.NewPlan(l, RuleSet(l.Rules).Prepare)
	if problems.Failed() {
		return nil, problems
	}
	p := &prepared{plan: plan, stood: plan.Play(0)}
	if problems = append(problems, p.stood.Problems...); !problems.Failed() && l.Traits.Players {
		problems = append(problems, p.findEndlessGames()...)
	}
	return p, problems
}

// Check finds what is wrong with a league's ratings, schedule and records.
func Check(l *league.League) schema.Problems {
	p, problems := prepare(l)
	if problems.Failed() {
		return problems
	}
	return append(problems, p.stood.WarnOfOutdated()...)
}

// Schedule is a league as it stands, with the games to come for a save to write: those of the season in progress, or of the next.
func Schedule(l *league.League) (*Results, schema.Problems) {
	p, problems := prepare(l)
	if problems.Failed() {
		return nil, problems
	}
	results := newResults(l, p.plan.Upcoming())
	results.Scheduling = true
	return results, problems
}

func newResults(l *league.League, c *season.History) *Results {
	return &Results{League: l, Rules: RuleSet(l.Rules), Seasons: c.Seasons, Finished: c.Finished, Esteem: c.Esteem, New: c.New, Outdated: c.Outdated}
}

// CheckFlawed is Check for a league that was read with problems. It leaves out the checks that those
// would upset, and so finds nothing that is only their echo.
func CheckFlawed(l *league.League, known schema.Problems) schema.Problems {
	if !known.Failed() {
		return Check(l)
	}
	if len(l.Current().Teams) < 2 {
		return nil
	}
	flawed := func(rows ...schema.Row) bool {
		return slices.ContainsFunc(known, func(p schema.Problem) bool {
			return !p.Warning && slices.ContainsFunc(rows, func(row schema.Row) bool { return sameSheet(row.At, p.At) })
		})
	}
	var problems schema.Problems
	if !flawed(l.Teams[0].Row, l.Values) {
		_, problems = season.NewPlan(l, nil)
	}
	if len(l.Players) > 0 && !flawed(l.Teams[0].Row) {
		_, ratings := RuleSet(l.Rules).Prepare(l.Current())
		problems = append(problems, ratings...)
	}
	return slices.DeleteFunc(problems, func(p schema.Problem) bool {
		return slices.ContainsFunc(known, func(k schema.Problem) bool { return !k.Warning && sameSheet(k.At, p.At) && k.At.Row == p.At.Row })
	})
}

func sameSheet(a, b schema.Pos) bool {
	return a.Origin != nil && b.Origin != nil && *a.Origin == *b.Origin
}

// Run folds in a league's records, plays as much more as the options allow, and finds the odds.
// The error is a schema.Problems, or the context's.
func Run(ctx context.Context, l *league.League, o Options) (*Results, error) {
	p, problems := prepare(l)
	if problems.Failed() {
		return nil, problems
	}
	c := p.stood
	if o.Play && !c.Finished {
		days := o.Days
		if days == 0 {
			days = season.AllDays
		}
		c = p.plan.Play(days)
		if problems.AddNew(c.Problems); problems.Failed() {
			return nil, problems
		}
	}
	results := newResults(l, c)
	results.Warnings = slices.Concat(problems, p.stood.WarnOfOutdated())
	if l.Trials == 0 || !p.plan.HasOdds() {
		return results, ctx.Err()
	}

	var err error
	if results.Odds, results.History, err = o.pool().Forecast(ctx, p.plan, p.stood, c, l.Trials); err != nil {
		return nil, err
	}
	return results, nil
}

// Scenario is a version of a league to compare.
type Scenario struct {
	Name   string
	League *league.League
}

// Compare plays the first scenario's number of trials of each, from where its workbook stands and on the first's dice.
// The error is a schema.Problems, or the context's.
func Compare(ctx context.Context, scenarios []Scenario, o Options) (*trials.Comparison, error) {
	base := scenarios[0].League
	var problems schema.Problems
	if base.Trials < 2 {
		problems.Errorf(base.Values.Where(league.TrialsSetting), "A comparison needs at least 2 trials, and Trials is %d.", base.Trials)
	}
	var candidates []trials.Candidate
	for _, s := range scenarios {
		l := *s.League
		l.Seed = base.Seed
		p, found := prepare(&l)
		if found.Failed() {
			problems = append(problems, found...)
			continue
		}
		candidates = append(candidates, trials.Candidate{Name: s.Name, Outlook: trials.NewOutlook(p.plan, p.stood)})
	}
	if problems.Failed() {
		return nil, problems
	}
	return o.pool().Compare(ctx, candidates, base.Trials)
}
