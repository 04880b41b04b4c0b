package season

import (
	"math"

	"pennant/engine/campaign"
	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/season/calendar"
	"pennant/engine/season/standings"
)

// The named streams of a season.
var (
	eventStream = dice.Name("event")
	setStream   = dice.Name("set")
	finalCoin   = dice.Name("coin")
	allStarCoin = dice.Name("All-Star coin")
	esteemCoin  = dice.Name("esteem coin")
)

// state is all that a runner carries from step to step, beside its session's.
type state struct {
	cursor
	results   standings.Results
	campaign  campaign.State
	previous  []league.TeamID // last season's order
	totals    esteemTotals
	summaries []Summary
}

// cursor is the part of the state that is copied by assignment.
type cursor struct {
	season int // an index into the plan's
	step   int // within the season
	table  campaign.Table
	purse  int // the choosing club's esteem as the season began
}

func (s *state) copyFrom(other *state) {
	s.cursor = other.cursor
	s.results.CopyFrom(&other.results)
	s.campaign.CopyFrom(&other.campaign)
	s.previous = append(s.previous[:0], other.previous...)
	s.summaries = append(s.summaries[:0], other.summaries...)
	s.totals.copyFrom(&other.totals)
}

// runner steps through a plan, folding in what is recorded and rolling the rest as far as it is allowed.
type runner struct {
	*Plan
	state
	now      *seasonPlan
	session  rules.Session // of the season in play
	sessions map[rules.Model]rules.Session
	leader   *runner // the first of those that are played abreast, if this is another
	ranking  standings.Ranking

	trialKey, seasonKey, coinKey dice.Key

	lastDay int // the last day of the current stage on which games are rolled; 0 for none
	pending int // steps and games that could not be completed

	recorder *recorder // only for a reported league
	trial    *Trial    // only for a trial
	focus    int       // the index of the season that a trial is about

	setInPlay
	knockout
	squads [2][]league.TeamID
}

const everyDay = math.MaxInt

func (p *Plan) newRunner() *runner { return p.newRunnerBeside(nil) }

// newRunnerBeside forks the leader's sessions where it can, if there is a leader.
func (p *Plan) newRunnerBeside(leader *runner) *runner {
	n := len(p.league.Teams)
	r := &runner{Plan: p, sessions: map[rules.Model]rules.Session{}, leader: leader, focus: -1}
	r.state = state{results: standings.NewResults(n), campaign: campaign.NewState(n), totals: newEsteemTotals(n)}
	r.ranking = standings.NewRanking(&r.results, r.coin)
	r.knockout = knockout{slots: make([]calendar.Fixture, allStarGames)}
	r.game.Set = &r.set
	r.takeUpPast()
	r.useTrial(0)
	return r
}

// useTrial picks the dice. Trial 0 is the reported league.
func (r *runner) useTrial(number int) {
	r.trialKey = dice.Key(r.league.Seed).With(dice.Key(number))
	r.enterSeason()
}

func (r *runner) enterSeason() {
	if r.done() {
		return
	}
	r.now = r.seasons[r.season]
	r.seasonKey, r.session = r.trialKey.With(dice.Key(r.now.Number)), idle{}
	if model := r.now.model; model != nil && !r.now.over() {
		r.session = r.sessionOf(model)
	}
}

func (r *runner) sessionOf(model rules.Model) rules.Session {
	if r.sessions[model] == nil {
		r.sessions[model] = r.newSession(model)
	}
	return r.sessions[model]
}

func (r *runner) newSession(model rules.Model) rules.Session {
	if r.leader != nil {
		if leading, forks := r.leader.sessionOf(model).(rules.Forker); forks {
			return leading.Fork()
		}
	}
	return model.NewSession()
}

func (r *runner) done() bool { return r.season == len(r.seasons) }

// advance takes one step: a season's opening, a set, the All-Star series, or the season's end.
func (r *runner) advance() {
	set := r.step - 1
	r.step++
	switch s := r.now; {
	case set < 0:
		r.openSeason()
	case set < s.MidSet:
		r.playRegularSet(s.Sets[set])
	case set == s.MidSet:
		r.playAllStars()
	case set <= len(s.Sets):
		r.playRegularSet(s.Sets[set-1])
	default:
		r.closeSeason()
		r.season, r.step = r.season+1, 0
		r.enterSeason()
	}
}

// coin is a team's luck in a tie: a recorded toss beats any that is rolled.
func (r *runner) coin(team league.TeamID) float64 {
	if place, recorded := r.now.coins[team]; recorded && r.coinKey == finalCoin {
		return math.MaxInt32 - float64(place)
	}
	return tossFor(r.seasonKey.With(r.coinKey), r.keys[team])
}

func (r *runner) rank(coin dice.Key) {
	r.coinKey = coin
	r.ranking.Rank()
}

// tossFor is a team's draw from a coin's stream, from 0 up to 1.
func tossFor(coin, team dice.Key) float64 {
	stream := coin.With(team).Stream()
	return stream.Float()
}
