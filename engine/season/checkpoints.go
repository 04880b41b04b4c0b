package season

import (
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/rules"
)

// Finish is who reached the playoffs of one trial, and who won the title.
type Finish struct {
	Seeds    []int // by team; 0 for one that missed the playoffs
	Champion league.TeamID
}

// checkpointPlan is how trials also yield the odds after other days of their season, without playing it again
// for each day. Every regular game is rolled once a trial: by the trial itself, or from opening day if it had a result
// already. At each checkpoint the real results so far take the place of the rolled ones, and only the ranking
// and the playoffs are repeated.
//
// A period is the games after one checkpoint, up to the next one's day. The last period holds those that never count as played.
type checkpointPlan struct {
	opening *Start
	real    [][]result // by period
	// Each fixture's period, by its order in the calendar, or unused if its roll is not wanted.
	openingPeriods, trialPeriods []int
	fromOpening                  int // how many games are rolled from opening day
}

const unused = -1

// result is a regular game, as the standings see it.
type result struct {
	teams [2]league.TeamID
	league.Result
}

// AddCheckpoints has each trial also finish the season as it stood after each of these days, in rising order.
// Opening is the season's start, stood has the results that the trials begin with, and played has all that are known.
func (s *Start) AddCheckpoints(days []int, opening *Start, stood, played *Report) {
	c := &checkpointPlan{opening: opening, real: make([][]result, len(days)+1)}
	periodOf := func(g *league.Game) int {
		period, _ := slices.BinarySearch(days, g.Day)
		return period
	}
	c.trialPeriods = slices.Repeat([]int{len(days)}, len(s.origin.now.Fixtures))
	for order, g := range s.origin.now.gamesByOrder(played) {
		if g != nil && g.Played() {
			c.trialPeriods[order] = periodOf(g)
			c.real[periodOf(g)] = append(c.real[periodOf(g)], result{g.Teams, g.Result})
		}
	}
	c.openingPeriods = slices.Repeat([]int{unused}, len(opening.origin.now.Fixtures))
	for order, g := range opening.origin.now.gamesByOrder(stood) {
		if g != nil && g.Played() {
			c.openingPeriods[order] = periodOf(g)
			c.fromOpening++
		}
	}
	s.Checkpoints, s.checkpoints = len(days), c
}

// gamesByOrder finds each fixture's game in a report of the season, or nil.
func (s *seasonPlan) gamesByOrder(report *Report) []*league.Game {
	games := make([]*league.Game, len(s.Fixtures))
	if report == nil {
		return games
	}
	listed := map[watchKey][]*league.Game{}
	for _, g := range report.Games {
		if key := (watchKey{g.Stage, g.Day, g.Teams}); g.Status != league.Cancelled {
			listed[key] = append(listed[key], g)
		}
	}
	for _, set := range s.Sets {
		for _, f := range set {
			if key := (watchKey{league.Regular, f.Day, f.Teams}); len(listed[key]) > 0 {
				games[f.Order], listed[key] = listed[key][0], listed[key][1:]
			}
		}
	}
	return games
}

// checkpointPlayer follows a checkpointPlan on one core.
type checkpointPlayer struct {
	*checkpointPlan
	*lane             // from opening day
	rolled [][]result // by period
	kept   int
	// The clubs as the playoffs begin, to which each checkpoint goes back.
	session  rules.Session
	campaign campaign.State
	saved    bool
	finishes []Finish
}

// attach gives a lane its checkpoints.
func (c *checkpointPlan) attach(main *lane, leader *runner) {
	p := &checkpointPlayer{checkpointPlan: c, lane: c.opening.newLane(leader), rolled: make([][]result, len(c.real))}
	r := p.runner
	p.session, p.campaign, r.focus = r.newSession(c.opening.origin.now.model), campaign.NewState(len(r.league.Teams)), -1
	for range c.real[1:] {
		p.finishes = append(p.finishes, Finish{Seeds: make([]int, len(p.trial.Teams))})
	}
	p.trial.checkpoints, p.trial.periods = p, c.openingPeriods
	main.trial.checkpoints, main.trial.periods = p, c.trialPeriods
	r.decided = map[pairing]league.TeamID{}
}

// rollPast starts trials, numbered from the first, with their own rolls of the games that had results already.
func rollPast(trials []*Trial, first int) {
	for i, t := range trials {
		p := t.checkpoints
		for period := range p.rolled {
			p.rolled[period] = p.rolled[period][:0]
		}
		clear(p.runner.decided)
		p.kept, p.saved = 0, false
		p.begin(first + i)
	}
	for p := trials[0].checkpoints; p.kept < p.fromOpening; {
		for _, t := range trials {
			t.checkpoints.runner.advance()
		}
	}
}

func (p *checkpointPlayer) keep(period int, teams [2]league.TeamID, rolled league.Result) {
	if period != unused {
		p.rolled[period] = append(p.rolled[period], result{teams, rolled})
		p.kept++
	}
}

// beginPlayoffs lends a trial's own playoffs, and its clubs as they are now, to its checkpoints.
func (t *Trial) beginPlayoffs(r *runner) {
	p := t.checkpoints
	if p == nil || p.kept == p.fromOpening {
		return
	}
	p.saveClubs(r)
	r.decided = p.runner.decided
}

// saveClubs notes the clubs' rest, absences and tokens at the end of the regular season.
func (p *checkpointPlayer) saveClubs(r *runner) {
	p.session.CopyFrom(r.session)
	p.campaign.CopyFrom(&r.campaign)
	p.saved = true
}

// finish ranks the teams and plays the playoffs as from each checkpoint.
func (p *checkpointPlayer) finish() []Finish {
	r := p.runner
	if !p.saved {
		p.saveClubs(r)
	}
	count := func(results []result, times int) {
		for i := range results {
			r.results.Count(results[i].teams, &results[i].Result, times)
		}
	}
	r.results.Reset(r.now.standings)
	for _, results := range p.rolled {
		count(results, 1)
	}
	for period := range p.finishes {
		count(p.rolled[period], -1)
		count(p.real[period], 1)
		r.session.CopyFrom(p.session)
		r.campaign.CopyFrom(&p.campaign)
		r.rank(finalCoin)
		r.beginDraw()
		r.playTieBreaks()
		r.seed()
		p.finishes[period].Champion, _ = r.playPlayoffs()
		copy(p.finishes[period].Seeds, r.ranking.Seeds)
	}
	return p.finishes
}
