package season

import (
	"cmp"
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/season/calendar"
)

// setInPlay is the set being played, reused so that a trial allocates nothing.
type setInPlay struct {
	set                rules.Set
	game               rules.Game
	outcome            rules.Outcome
	fixed              league.Game
	left               [2]int // tokens not yet spent
	firstDay, finalDay int
	unplayed           bool // some game of it has no result
	rolled             bool // a game of the set was rolled just now
}

// openSet starts a set whose Tokens, and any Legs or Squads, the caller has filled in.
func (r *runner) openSet(stage league.Stage, games []calendar.Fixture) {
	first := &games[0]
	set := &r.set
	set.Season, set.Stage, set.Teams, set.Games = r.now.Number, stage, first.Teams, len(games)
	set.Neutral, set.Key = stage == league.AllStar, r.seasonKey.With(first.Key^setStream)
	r.game.Reported, r.game.Counted = r.recorder != nil, stage == league.Regular && r.season == r.focus
	r.left, r.firstDay, r.rolled = set.Tokens, first.Day, false
	set.Thrown, r.finalDay = [2]rules.Throw{}, games[len(games)-1].Day
	r.unplayed = r.recorder != nil && slices.ContainsFunc(games, func(f calendar.Fixture) bool { return !f.Recorded() })
	if r.recorder != nil {
		r.recorder.set = nil
	}
	for _, spent := range r.now.tokens {
		for i := range games {
			f := &games[i]
			side := slices.Index(f.Teams[:], spent.Team)
			if side >= 0 && spent.Stage == stage && spent.Day == f.Day && f.Against(spent.Other) && cmp.Or(spent.Value, f.Meeting) == f.Meeting {
				r.left[side]--
			}
		}
	}
}

// settle gives a game of the open set its result: the recorded one, the fixed one, or one rolled now.
// It returns nil for a game that has to wait.
func (r *runner) settle(place int, f *calendar.Fixture, fixed league.Verdict) *league.Result {
	r.game.Place, r.game.Day, r.game.Fixture = place, f.Day, 0
	if r.set.Stage == league.Regular {
		r.game.Fixture = f.Order + 1
	}
	switch {
	case f.Recorded():
		r.session.Fold(&r.game, f.Row)
		if r.recorder != nil {
			r.recorder.noteDice(r, r.recorder.list(r.set.Stage, f), nil)
		}
		return &f.Row.Result
	case f.Day > r.lastDay || f.Manual && r.trial == nil && fixed == league.Unplayed && !r.thrownAtTable() || r.now.over():
		r.pending++
		if r.recorder != nil {
			if game := r.recorder.list(r.set.Stage, f); fixed == league.Unplayed {
				r.recorder.noteWaiting(r, game)
			}
		}
		return nil
	case fixed != league.Unplayed:
		r.outcome = rules.Outcome{Result: league.Result{Verdict: fixed}}
		r.fixed = league.Game{Season: r.set.Season, Teams: f.Teams, Day: f.Day, Result: r.outcome.Result, Source: league.Simulated}
		r.session.Fold(&r.game, &r.fixed)
	default:
		r.roll(f)
	}
	if r.trial != nil {
		r.trial.count(r, f)
	} else if game := r.recorder.record(&r.set, f, &r.outcome); fixed == league.Unplayed {
		r.recorder.noteDice(r, game, r.outcome.Throws)
	}
	return &r.outcome.Result
}

func (r *runner) roll(f *calendar.Fixture) {
	r.game.First, r.rolled = !r.rolled, true
	if r.league.Traits.Dice {
		if r.game.First {
			r.useRecordedThrows()
		}
		r.session.Play(&r.game, &r.outcome)
		return
	}
	r.game.Dice = r.seasonKey.With(f.Key)
	r.game.HasToken = [2]bool{r.left[league.Away] > 0, r.left[league.Home] > 0}
	r.session.Play(&r.game, &r.outcome)
	for side, spent := range r.outcome.TokenSpent {
		if spent {
			r.left[side]--
		}
	}
}

// closeSet heals and injures. A set's injuries are rolled by the run that completes it, and so only once.
func (r *runner) closeSet(games []calendar.Fixture, complete bool) {
	set := &r.set
	if !r.now.format.Campaign || set.Stage == league.AllStar {
		return
	}
	thrown := complete && r.rolled && (!r.league.Traits.Dice || set.Games == rules.MaxSetGames)
	for side, roll := range r.campaign.EndSet(set, games, r.now.injuries, r.keys, thrown) {
		if roll > 0 && r.recorder != nil {
			r.recorder.log(league.Entry{
				Kind: league.InjuryEntry, Stage: set.Stage, Day: games[0].Day, Team: set.Teams[side], Other: set.Teams[1-side],
				Value: roll, Detail: r.now.charts.InjuryFor(roll).String(),
			})
		}
	}
}

func (r *runner) tokens(team league.TeamID, o campaign.Occasion) int {
	return r.campaign.Playable(r.campaign.Tokens(team, o))
}

func (r *runner) playRegularSet(games []calendar.Fixture) {
	teams := games[0].Teams
	r.set.Legs, r.set.Squads = nil, [2][]league.TeamID{}
	r.set.Tokens = [2]int{r.tokens(teams[league.Away], campaign.Occasion{}), r.tokens(teams[league.Home], campaign.Occasion{AtHome: true})}
	r.openSet(league.Regular, games)
	waiting := r.pending
	for place := range games {
		if result := r.settle(place, &games[place], r.campaign.Fixed(teams)); result != nil {
			r.results.Count(teams, result, 1)
		}
	}
	r.closeSet(games, r.pending == waiting)
}
