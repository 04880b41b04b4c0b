package season

import (
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season/calendar"
)

// fitPlayoffs deals with the seasons that ended before a save recorded their settings. Where today's bracket does not
// fit their playoff rows, it tries one for as many clubs as those have, and failing that takes the rows as they are.
func (p *Plan) fitPlayoffs() {
	candidate := func(s *seasonPlan) bool {
		return s.overtaken && s.houseRules == nil || s.champion != nil && len(s.rows[league.Playoff]) > 0
	}
	for _, remedy := range [...]func(*seasonPlan){(*seasonPlan).countPlayoffClubs, func(s *seasonPlan) { s.asTyped = true }} {
		if !slices.ContainsFunc(p.seasons, candidate) {
			return
		}
		history, changed := p.Play(0), false
		for i, report := range history.Seasons {
			if s := p.seasons[i]; candidate(s) && (!report.Finished || history.misfits[s.Number]) {
				remedy(s)
				changed = true
			}
		}
		if !changed {
			return
		}
		_ = p.lay(p.league.Records) // its problems are known already
	}
}

func (s *seasonPlan) countPlayoffClubs() {
	if s.settings == nil {
		s.league.Values = s.league.Values.Clone()
		s.league.PlayoffTeams = len(s.playoffClubs())
		s.league.Values.Put(league.PlayoffTeamsSetting.OfInt(s.league.PlayoffTeams))
	}
}

func (s *seasonPlan) playoffClubs() map[league.TeamID]bool {
	clubs := map[league.TeamID]bool{}
	for _, g := range s.rows[league.Playoff] {
		if g.Played() {
			clubs[g.Teams[league.Away]], clubs[g.Teams[league.Home]] = true, true
		}
	}
	return clubs
}

// takePlayoffsAsTyped makes a series of each pair's results, won by the club that won more of them, and the last of those the final.
func (r *runner) takePlayoffsAsTyped() (champion, runnerUp league.TeamID) {
	s, order := r.now, r.ranking.Order
	clubs, seeded := s.playoffClubs(), 0
	clear(r.ranking.Seeds)
	for _, team := range order {
		if clubs[team] {
			seeded++
			r.ranking.Seeds[team] = seeded
		}
	}
	all := r.typedSeries()
	champion, runnerUp = order[0], order[1]
	for i := range all {
		champion, runnerUp = all[i].Winner, all[i].Loser()
		delete(clubs, runnerUp)
	}
	if s.champion != nil {
		champion, runnerUp = s.namedFinalists(order)
	}
	if r.recorder != nil {
		r.recorder.typedPlayoffs(all, champion, runnerUp, len(clubs) > 1)
	}
	return champion, runnerUp
}

func (r *runner) typedSeries() (all []Series) {
	rounds := map[league.TeamID]int{}
	for _, g := range r.now.rows[league.Playoff] {
		if !g.Played() {
			continue
		}
		high, low := g.Teams[league.Home], g.Teams[league.Away]
		if r.ranking.Seeds[low] < r.ranking.Seeds[high] {
			high, low = low, high
		}
		at := slices.IndexFunc(all, func(s Series) bool { return s.High == high && s.Low == low })
		if at < 0 {
			round := max(rounds[high], rounds[low]) + 1
			rounds[high], rounds[low], at = round, round, len(all)
			all = append(all, Series{Round: round, Name: fmt.Sprint("Round ", round), High: high, Low: low, Seeds: [2]int{r.ranking.Seeds[high], r.ranking.Seeds[low]}})
		}
		series := &all[at]
		side, _ := g.Verdict.Winner()
		seed := slices.Index([]league.TeamID{high, low}, g.Teams[side])
		if series.Wins[seed]++; series.Wins[seed] >= series.Wins[1-seed] {
			series.Winner = g.Teams[side]
		}
		series.Games, series.BestOf = append(series.Games, g), 2*max(series.Wins[0], series.Wins[1])-1
	}
	slices.SortStableFunc(all, func(a, b Series) int { return a.Round - b.Round })
	if len(all) > 0 {
		all[len(all)-1].Name = "Final"
	}
	return all
}

// typedPlayoffs reports series that were read from their rows, and logs their champion so that it stays so.
func (s *recorder) typedPlayoffs(all []Series, champion, runnerUp league.TeamID, undecided bool) {
	day := s.now.LastDay
	var last schema.Row
	for _, series := range all {
		for _, row := range series.Games {
			if day++; row.Day > 0 {
				day = row.Day
			}
			s.list(league.Playoff, &calendar.Fixture{Teams: row.Teams, Day: day, Row: row})
			last = row.Row
		}
		s.series(league.Playoff, &series)
		s.report.Rounds = series.Round
	}
	if s.report.Bracket = s.report.Playoffs; s.now.champion != nil {
		return
	}
	switch cutShort := s.now.finalIsCutShort(all); {
	case undecided || cutShort && (!s.now.settingsUnknown() || !s.now.followed || all[len(all)-1].Wins[0] == all[len(all)-1].Wins[1]):
		s.Problems = append(s.Problems, schema.Problem{At: last.At, Warning: s.league.Format1, Text: fmt.Sprintf(
			"The playoffs of season %d stop here with no champion, and a later season has begun. Type the rest of them, or add a champion entry to Campaign Log.", s.now.Number)})
	case cutShort:
		s.Problems.Warnf(last.At, "The final of season %d stops here, short of today's Playoff series, and is taken as won by %s. Type the rest of it or, if that is right, add a champion entry to Campaign Log.",
			s.now.Number, s.league.TeamName(champion))
	}
	s.log(league.Entry{Kind: league.ChampionEntry, Team: champion, Other: runnerUp})
}

// finalIsCutShort reports whether the last of some typed series is level, or has fewer wins than the season's final needs.
func (s *seasonPlan) finalIsCutShort(all []Series) bool {
	if len(all) == 0 || len(s.bracket.Series) == 0 {
		return false
	}
	wins := all[len(all)-1].Wins
	return wins[0] == wins[1] || 2*max(wins[0], wins[1]) <= s.bracket.Series[len(s.bracket.Series)-1].BestOf
}
