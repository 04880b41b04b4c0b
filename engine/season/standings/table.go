package standings

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/season/clinch"
)

// Standing is a team's line in the standings.
type Standing struct {
	Team         league.TeamID
	Rank         int // in the whole league, from 1
	DivisionRank int
	Seed         int // within its playoff bracket, once the regular season is over; else 0
	league.Tally
	Home, Away        league.Tally
	Points            int // with the team's adjustment; only in a league that ranks by them
	Runs, RunsAgainst int
	RunDifference     int               // with each game's margin capped, if the league does that
	GamesBehind       float64           // the leader of its division
	TieBreak          league.TieBreaker // what separated it from those level with it
	Remaining         int
	Elo               float64 // after the season's last game so far
	clinch.Mark
}

// Table writes out the ranking, which must have been seeded. The season's games say what is left to play.
func (r *Ranking) Table(games []*league.Game, closed bool) []Standing {
	s := r.season
	table := make([]Standing, len(r.Order))
	leaders, ranked := make([]league.Tally, s.Divisions), make([]int, s.Divisions)
	for place, team := range r.Order {
		tally, division := r.Tallies[team], s.Division[team]
		if ranked[division]++; ranked[division] == 1 {
			leaders[division] = tally
		}
		line := &table[place]
		*line = Standing{
			Team: team, Rank: place + 1, DivisionRank: ranked[division], Tally: tally, TieBreak: r.decided[team],
			GamesBehind: float64(leaders[division].W-tally.W+tally.L-leaders[division].L) / 2,
		}
		line.Runs, line.RunsAgainst = r.results.Runs(team)
		line.RunDifference = r.results.teams[team].difference
		if s.ByPoints {
			line.Points = r.Points(team)
		}
		line.Home, line.Away = r.results.as(team, league.Home), r.results.as(team, league.Away)
		if closed {
			line.Seed, line.Mark = r.Seeds[team], clinch.Mark{Playoffs: fate(r.Seeds[team] > 0), Division: fate(r.Leads[team])}
		}
	}
	if !closed {
		r.markRace(table, games)
	}
	for i := range table {
		if s.Places == 0 {
			table[i].Playoffs, table[i].PlayoffMagic = clinch.Open, 0
		}
	}
	return table
}

// markRace fills in the games left, and what arithmetic has settled already.
func (r *Ranking) markRace(table []Standing, games []*league.Game) {
	s, n := r.season, len(r.season.Members)
	race := clinch.Race{Ranking: &s.Ranking, Remaining: slices.Collect(slices.Chunk(make([]int, n*n), n)), Places: s.Places}
	index := make([]int, len(s.Teams))
	for i, team := range s.Members {
		index[team] = i
		race.Teams = append(race.Teams, clinch.Team{Tally: r.Tallies[team], Adjustment: s.Teams[team].PointsAdjustment, Division: s.Division[team], Bracket: s.Bracket[team], Idle: s.Scheduled[team] == 0})
	}
	for _, g := range games {
		if g.Stage == league.Regular && g.Pending() {
			away, home := index[g.Teams[league.Away]], index[g.Teams[league.Home]]
			race.Remaining[away][home]++
			race.Remaining[home][away]++
		}
	}
	marks := clinch.Marks(race)
	for i := range table {
		line := &table[i]
		line.Mark = marks[index[line.Team]]
		for _, left := range race.Remaining[index[line.Team]] {
			line.Remaining += left
		}
	}
}

func fate(achieved bool) clinch.Fate {
	if achieved {
		return clinch.Clinched
	}
	return clinch.Eliminated
}
