package trials

import (
	"context"
	"slices"

	"pennant/engine/season"
)

// Candidate is a scenario to be compared.
type Candidate struct {
	Name string
	*Outlook
}

// panel is a scenario's gauges, each with the index of the base's gauge of the same subject, or -1.
type panel struct {
	gauges []gauge
	inBase []int
}

// comparer plays every scenario on each trial's dice, on one core.
type comparer struct {
	panels  []panel
	tallies []*tally
	sums    [][]paired
	base    []contrast
}

func (c *comparer) play(first, last int) {
	abreast := season.MostAbreast
	for _, t := range c.tallies {
		abreast = min(abreast, t.player.Abreast)
	}
	var trials [][]*season.Trial // by scenario
	for ; first <= last; first += abreast {
		trials = trials[:0]
		for _, t := range c.tallies {
			trials = append(trials, t.player.PlayAbreast(first, min(abreast, last-first+1)))
		}
		for i := range trials[0] {
			for scenario, t := range c.tallies {
				t.add(trials[scenario][i])
				c.measure(scenario, trials[scenario][i])
			}
		}
	}
	for _, t := range c.tallies {
		t.player.Drain(&t.players)
	}
}

func (c *comparer) measure(scenario int, trial *season.Trial) {
	panel := &c.panels[scenario]
	for i := range panel.gauges {
		own, base := panel.gauges[i].read(trial), contrast{}
		if scenario == 0 {
			c.base[i] = own
		}
		if panel.inBase[i] >= 0 {
			base = c.base[panel.inBase[i]]
		}
		c.sums[scenario][i].add(base, own)
	}
}

// Compare plays so many trials of each candidate, and pairs each with the first.
func (pool Pool) Compare(ctx context.Context, candidates []Candidate, count int) (*Comparison, error) {
	panels, games := make([]panel, len(candidates)), 0
	for i, c := range candidates {
		panels[i].gauges = gauges(c.start.League())
		for _, g := range panels[i].gauges {
			panels[i].inBase = append(panels[i].inBase, slices.IndexFunc(panels[0].gauges, func(base gauge) bool { return base.subject == g.subject }))
		}
		games += c.start.GamesAhead
	}
	pool.expect(count)
	comparers, err := share(ctx, pool, count, games, func() *comparer {
		c := &comparer{panels: panels, base: make([]contrast, len(panels[0].gauges))}
		for i, candidate := range candidates {
			c.tallies, c.sums = append(c.tallies, newTally(candidate.start)), append(c.sums, make([]paired, len(panels[i].gauges)))
		}
		return c
	})
	if err != nil {
		return nil, err
	}

	comparison, total := &Comparison{Trials: count}, comparers[0]
	for i, candidate := range candidates {
		for _, other := range comparers[1:] {
			total.tallies[i].merge(other.tallies[i])
			for g := range total.sums[i] {
				total.sums[i][g].merge(&other.sums[i][g])
			}
		}
		scenario := Scenario{Name: candidate.Name, League: candidate.start.League(), Odds: total.tallies[i].odds(count)}
		candidate.complete(scenario.Odds)
		for g, gauge := range panels[i].gauges {
			if finding, exists := total.sums[i][g].finding(gauge.subject, count, i > 0); exists {
				scenario.Findings = append(scenario.Findings, finding)
			}
		}
		comparison.Scenarios = append(comparison.Scenarios, scenario)
	}
	return comparison, nil
}

func (p *paired) finding(s subject, trials int, compared bool) (Finding, bool) {
	own, exists := p.measure(true)
	f := Finding{Measure: s.measure, Team: s.team, Event: s.event, Value: p.estimate(own, trials)}
	if base, inBase := p.measure(false); compared && inBase {
		difference := p.estimate(own.less(base), trials)
		f.Difference = &difference
	}
	return f, exists
}
