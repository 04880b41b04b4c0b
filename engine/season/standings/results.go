// Package standings adds up a regular season's results, ranks the teams and seeds the playoffs.
package standings

import "pennant/engine/league"

// Season is what the standings need to know of one. It is shared between cores.
type Season struct {
	*league.League
	*league.Layout
	Scheduled []int // regular games, by team
}

// Results is a regular season's results so far, added up.
type Results struct {
	season *Season
	games  []verdicts // by visitor and then by host
	teams  []teamResults
}

// verdicts counts games by how they came out.
type verdicts [league.DoubleLoss + 1]int32

// tally is the record in them of one side.
func (v *verdicts) tally(side league.Side) league.Tally {
	return league.Tally{W: int(v[league.WinFor(side)]), L: int(v[league.WinFor(side.Other())] + v[league.DoubleLoss]), T: int(v[league.Tie])}
}

type teamResults struct {
	games                       [2]verdicts // by its side
	scored, allowed, difference int
}

// NewResults makes room for so many teams. Reset must follow.
func NewResults(teams int) Results {
	return Results{games: make([]verdicts, teams*teams), teams: make([]teamResults, teams)}
}

// Reset starts a season.
func (r *Results) Reset(season *Season) {
	r.season = season
	clear(r.games)
	clear(r.teams)
}

// CopyFrom makes r the same as other, reusing its memory.
func (r *Results) CopyFrom(other *Results) {
	r.season = other.season
	copy(r.games, other.games)
	copy(r.teams, other.teams)
}

// Count adds a result, or with times at -1 takes it away again.
func (r *Results) Count(teams [2]league.TeamID, result *league.Result, times int) {
	visitor, host := &r.teams[teams[league.Away]], &r.teams[teams[league.Home]]
	r.between(teams[league.Away], teams[league.Home])[result.Verdict] += int32(times)
	visitor.games[league.Away][result.Verdict] += int32(times)
	host.games[league.Home][result.Verdict] += int32(times)
	if result.Scored && !r.season.Traits.Dice {
		away, home := result.Score[league.Away], result.Score[league.Home]
		margin := times * r.season.Margin(home-away)
		visitor.addRuns(times*away, times*home, -margin)
		host.addRuns(times*home, times*away, margin)
	}
}

func (t *teamResults) addRuns(scored, allowed, difference int) {
	t.scored, t.allowed, t.difference = t.scored+scored, t.allowed+allowed, t.difference+difference
}

// Runs are those that a team has scored and allowed.
func (r *Results) Runs(team league.TeamID) (scored, allowed int) {
	return r.teams[team].scored, r.teams[team].allowed
}

func (r *Results) between(visitor, host league.TeamID) *verdicts {
	return &r.games[int(visitor)*len(r.teams)+int(host)]
}

// as is a team's record away or at home.
func (r *Results) as(team league.TeamID, side league.Side) league.Tally {
	return r.teams[team].games[side].tally(side)
}

// against is a team's record against some others.
func (r *Results) against(team league.TeamID, others ...league.TeamID) (tally league.Tally) {
	for _, other := range others {
		tally = tally.Plus(r.between(team, other).tally(league.Away)).Plus(r.between(other, team).tally(league.Home))
	}
	return tally
}
