package season

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/season/calendar"
)

// Trial is how one playing of the rest of a league came out.
type Trial struct {
	Teams []TeamTrial // in the first unfinished season
	// These are by team, after the last season.
	Esteem, TotalWins, Titles []int
	MostEsteem                league.TeamID
	Seasons                   []Summary
	Watched                   []league.Verdict // of the games that the Start watches; Unplayed if one did not take place
	// These count the regular games that the trial played.
	Games, HomeWins, Scored, Runs, Innings int
	// Played counts its games of any stage, and AtLimit, by team, those that reached the run or inning limit.
	Played  int
	AtLimit []int

	Checkpoints []Finish // as from each of the Start's

	start       *Start
	checkpoints *checkpointPlayer // nil without any
	periods     []int             // see checkpointPlan
}

// TeamTrial is one team's season in a trial.
type TeamTrial struct {
	Tally
	Points, Runs, RunsAgainst    int
	Rank                         int    // from 1
	Rounds                       uint64 // a bit for each playoff round that it reached, the first lowest
	Playoffs, Division, Champion bool
}

// Summary is what a comparison wants to know of a season.
type Summary struct {
	Leader, Champion league.TeamID
	Rolled           bool // an event was rolled, and the rest is set
	Event            league.Event
	// Wins and esteem in this season, of the club that chose the event's effects and of its rival.
	ChooserWins, RivalWins, ChooserEsteem int
}

// Start is the point where a league's records end and trials begin. It is shared between cores.
type Start struct {
	Season       int // the first unfinished one, or the last
	Rounds       int // of its playoffs
	MostGames    int // that any team has in its regular season
	GamesAhead   int // regular games that each trial plays
	PlayoffGames int // about how many its playoffs take
	Checkpoints  int
	watch

	league      *league.League
	origin      *runner
	checkpoints *checkpointPlan
}

// Start folds in the records up to the first step that needs dice. Trials note how the coming games of the report end, if there is one.
func (p *Plan) Start(report *Report) *Start {
	steps := -1
	for scout := p.newRunner(); !scout.done() && scout.pending == 0; steps++ {
		scout.advance()
	}
	origin := p.newRunner()
	for range steps {
		origin.advance()
	}
	focus := origin.now
	s := &Start{Season: focus.Number, Rounds: focus.bracket.Rounds, MostGames: slices.Max(focus.Scheduled), watch: newWatch(focus, report), origin: origin}
	clubs := *focus.league
	clubs.Teams = clubs.Teams[:len(p.league.Current().Teams)]
	s.league = &clubs
	s.PlayoffGames = focus.bracket.Games()
	for _, later := range p.seasons[origin.season:] {
		for _, set := range later.Sets {
			for _, f := range set {
				if !f.Recorded() {
					s.GamesAhead++
				}
			}
		}
	}
	return s
}

// League is the league that the trials play.
func (s *Start) League() *league.League { return s.league }

// RoundNames are what the playoff rounds are called for a team.
func (s *Start) RoundNames(team league.TeamID) []string { return s.origin.now.bracket.RoundNames(team) }

// count takes in the game that the runner has just played.
func (t *Trial) count(r *runner, f *calendar.Fixture) {
	out := &r.outcome
	t.Played++
	if r.set.Stage == league.Regular {
		t.Games++
		t.HomeWins += [4]int{league.HomeWin: 1}[out.Verdict&3]
		if out.Scored {
			t.Scored++
			t.Runs += out.Score[league.Away] + out.Score[league.Home]
			t.Innings += out.Innings
		}
		if t.checkpoints != nil && r.season == t.start.origin.season {
			t.checkpoints.keep(t.periods[f.Order], f.Teams, out.Result)
		}
	}
	if out.AtLimit && r.set.Stage != league.AllStar {
		t.AtLimit[f.Teams[league.Away]]++
		t.AtLimit[f.Teams[league.Home]]++
	}
	if len(t.Watched) > 0 && r.season == r.focus {
		if i := t.start.indexOf(r.set.Stage, f); i > 0 {
			t.Watched[i-1] = out.Verdict
		}
	}
}

func (t *Trial) takeSeason(r *runner, champion league.TeamID) {
	r.decided = nil
	for team := range t.Teams {
		t.Teams[team] = TeamTrial{Rank: len(t.Teams)} // for a club that joins only next season
	}
	for place, team := range r.ranking.Order {
		scored, allowed := r.results.Runs(team)
		t.Teams[team] = TeamTrial{
			Tally: r.ranking.Tallies[team], Runs: scored, RunsAgainst: allowed,
			Rank: place + 1, Points: r.ranking.Points(team),
			Playoffs: r.ranking.Seeds[team] > 0, Division: r.ranking.Leads[team], Champion: team == champion,
		}
	}
	for i := range r.draw.Series {
		if s := &r.draw.Series[i]; s.Paired() {
			reached := uint64(1)<<(s.Round-1) | 1 // a bye counts, and only the first round has any
			t.Teams[s.High].Rounds |= reached
			t.Teams[s.Low].Rounds |= reached
		}
	}
}
