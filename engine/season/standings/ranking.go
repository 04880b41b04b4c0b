package standings

import (
	"cmp"
	"math"
	"slices"

	"pennant/engine/league"
)

// Ranking is a season's teams in order. Its memory is reused, so that a trial allocates nothing.
type Ranking struct {
	Order  []league.TeamID // best first
	Seeded []league.TeamID // the playoff teams, bracket by bracket in order of seed
	// These are by team.
	Tallies []league.Tally
	Tossed  []bool // a coin decided its place
	Seeds   []int  // within its bracket, from 1; 0 outside the playoffs
	Leads   []bool // its division
	decided []league.TieBreaker
	merit   []league.Merit // its record's, or that of the tie-breaker being tried

	results *Results
	season  *Season
	coin    func(league.TeamID) float64 // the highest wins
	led     []bool                      // by division
	scratch []league.TeamID
}

// NewRanking ranks these results whenever it is asked to, settling the last ties by a coin.
func NewRanking(results *Results, coin func(league.TeamID) float64) Ranking {
	n := len(results.teams)
	return Ranking{
		Tallies: make([]league.Tally, n), Tossed: make([]bool, n), Seeds: make([]int, n), Leads: make([]bool, n),
		decided: make([]league.TieBreaker, n), merit: make([]league.Merit, n), led: make([]bool, n), scratch: make([]league.TeamID, 0, n),
		results: results, coin: coin,
	}
}

// Rank orders the teams by their records and the tie-breakers. Before any game they stand as they are listed, but for points adjustments.
func (r *Ranking) Rank() {
	r.season = r.results.season
	r.Order = append(r.Order[:0], r.season.Members...)
	clear(r.Tallies)
	clear(r.decided)
	clear(r.Tossed)
	games := 0
	for _, team := range r.Order {
		r.Tallies[team] = r.results.as(team, league.Away).Plus(r.results.as(team, league.Home))
		r.merit[team] = r.recordMerit(team)
		games += r.Tallies[team].Games()
	}
	if games > 0 || r.season.ByPoints && slices.Max(r.season.Scheduled) > 0 {
		r.sortByMerit(r.Order)
	}
	if games == 0 {
		return
	}
	for rest := r.Order; len(rest) > 0; {
		var level []league.TeamID
		if level, rest = r.cutLevel(rest); len(level) > 1 {
			r.breakTie(level)
			r.settleWithin(level, r.season.Conference)
			r.settleWithin(level, r.season.Division)
		}
	}
}

// recordMerit puts a team with no games to play last.
func (r *Ranking) recordMerit(team league.TeamID) league.Merit {
	if r.season.Scheduled[team] == 0 {
		return league.Last
	}
	return r.season.Merit(r.Points(team), r.Tallies[team].Games())
}

// Points are those that a ranked team has, with its adjustment.
func (r *Ranking) Points(team league.TeamID) int {
	return r.season.Earned(r.Tallies[team], r.season.Teams[team].PointsAdjustment)
}

// Place is a team's place in a recorded order.
type Place struct {
	Rank     int               // from 1
	TieBreak league.TieBreaker // if it is known
}

// Impose puts the ranked teams in a recorded order. Any that it leaves out follow, as they stand.
func (r *Ranking) Impose(places map[league.TeamID]Place) {
	rank := func(team league.TeamID) int { return cmp.Or(places[team].Rank, math.MaxInt32) }
	slices.SortStableFunc(r.Order, func(a, b league.TeamID) int { return rank(a) - rank(b) })
	for team, place := range places {
		if place.TieBreak != league.NoTieBreak {
			r.decided[team] = place.TieBreak
		}
	}
}

// Seed fills each bracket from the order: division winners first, then the best of the rest.
// In a season without regular games nobody has won a division, and the order alone counts.
func (r *Ranking) Seed(hasGames bool) {
	s := r.season
	clear(r.led)
	clear(r.Seeds)
	for _, team := range r.Order {
		r.Leads[team], r.led[s.Division[team]] = !r.led[s.Division[team]], true
	}
	r.Seeded = r.Seeded[:0]
	for bracket := range s.Brackets {
		seeded := 0
		for _, winners := range [...]bool{true, false} {
			for _, team := range r.Order {
				if seeded < s.Places && s.Bracket[team] == bracket && (!hasGames || r.Leads[team]) == winners {
					seeded++
					r.Seeds[team], r.Seeded = seeded, append(r.Seeded, team)
				}
			}
		}
	}
}

// sortByMerit is an insertion sort: stable, and the quickest for a league's few teams.
func (r *Ranking) sortByMerit(teams []league.TeamID) {
	for i, team := range teams {
		for ; i > 0 && r.merit[teams[i-1]].Compare(r.merit[team]) < 0; i-- {
			teams[i] = teams[i-1]
		}
		teams[i] = team
	}
}

// cutLevel splits off the leading teams that are equal in merit.
func (r *Ranking) cutLevel(teams []league.TeamID) (level, rest []league.TeamID) {
	n := 1
	for n < len(teams) && r.merit[teams[n]] == r.merit[teams[0]] {
		n++
	}
	return teams[:n], teams[n:]
}

// settleWithin reorders level teams of one conference or division among the places that they hold,
// so that an outsider on the same record has no say in their race.
func (r *Ranking) settleWithin(level []league.TeamID, groupOf []int) {
	for i, first := range level {
		together := func(team league.TeamID) bool { return groupOf[team] == groupOf[first] }
		if slices.ContainsFunc(level[:i], together) {
			continue
		}
		group := r.scratch[:0]
		for _, team := range level[i:] {
			if together(team) {
				group = append(group, team)
			}
		}
		if len(group) == 1 || len(group) == len(level) {
			continue
		}
		r.breakTie(group)
		for place, team := range level {
			if together(team) {
				level[place], group = group[0], group[1:]
			}
		}
	}
}

// breakTie applies the first tie-breaker that separates any of the teams. Those still level start again.
func (r *Ranking) breakTie(level []league.TeamID) {
	decider := league.Coin
	for _, breaker := range r.season.TieBreakers {
		if r.separates(breaker, level) {
			decider = breaker
			break
		}
	}
	for _, team := range level {
		r.decided[team] = decider
		if decider == league.Coin {
			r.merit[team], r.Tossed[team] = league.Merit{Figure: r.coin(team)}, true
		}
	}
	r.sortByMerit(level)
	for rest := level; decider != league.Coin && len(rest) > 0; {
		var still []league.TeamID
		if still, rest = r.cutLevel(rest); len(still) > 1 {
			r.breakTie(still)
		}
	}
}

// separates sets each team's merit by a tie-breaker, and reports whether it applies and tells any apart.
func (r *Ranking) separates(breaker league.TieBreaker, level []league.TeamID) bool {
	differ := false
	for _, team := range level {
		figure, applies := r.figureBy(breaker, team, level)
		if !applies {
			return false
		}
		r.merit[team] = league.Merit{Figure: figure}
		differ = differ || r.merit[team] != r.merit[level[0]]
	}
	return differ
}

// figureBy is a team's figure under a tie-breaker: for a record, its points a game. Dice count as no runs, and so separate nobody.
func (r *Ranking) figureBy(breaker league.TieBreaker, team league.TeamID, level []league.TeamID) (figure float64, applies bool) {
	var tally league.Tally
	switch runs := &r.results.teams[team]; breaker {
	case league.RunDifference:
		return float64(runs.difference), true
	case league.RunsScored:
		return float64(runs.scored), true
	case league.RunsAllowed:
		return -float64(runs.allowed), true
	case league.HeadToHead:
		tally = r.results.against(team, level...)
	case league.DivisionRecord:
		for _, other := range r.season.Members {
			if r.season.Division[other] == r.season.Division[team] {
				tally = tally.Plus(r.results.against(team, other))
			}
		}
	}
	return float64(r.season.Earned(tally, 0)) / float64(max(tally.Games(), 1)), tally.Games() > 0
}
