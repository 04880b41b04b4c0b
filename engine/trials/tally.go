package trials

import (
	"context"
	"math/bits"
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/season"
)

// tally is one core's trials of a league, added up.
type tally struct {
	start           *season.Start
	player          *season.Player
	stakes          []stakeTally
	qualified       []int // the teams in the latest trial's playoffs
	teams           []teamTally
	watched         [][league.Tie + 1]int // by verdict
	checkpoints     []finishTally
	players         rules.Counts
	games, homeWins int
}

type teamTally struct {
	wins, losses, ties, points, runs, runsAgainst sum
	totalWins, titles, esteem                     sum
	playoffs, division, champion, mostEsteem      int
	places, rounds, winTotals                     []int
}

// finishTally counts, by team, the playoff places and titles as from one checkpoint.
type finishTally struct{ playoffs, titles []int }

func newFinishTally(teams int) finishTally {
	return finishTally{make([]int, teams), make([]int, teams)}
}

func (f finishTally) merge(other finishTally) {
	addInto(f.playoffs, other.playoffs)
	addInto(f.titles, other.titles)
}

func (f finishTally) add(finish season.Finish) {
	for team, seed := range finish.Seeds {
		f.playoffs[team] += one(seed > 0)
	}
	f.titles[finish.Champion]++
}

func (f finishTally) checkpoint(day, trials int) Checkpoint {
	return Checkpoint{Day: day, Trials: trials, Playoffs: chances(f.playoffs, trials), Champion: chances(f.titles, trials)}
}

func newTally(start *season.Start) *tally {
	l := start.League()
	t := &tally{start: start, stakes: newStakeTallies(len(start.Stakes), len(l.Teams)), player: start.NewPlayer(), teams: make([]teamTally, len(l.Teams)), watched: make([][league.Tie + 1]int, len(start.Watched))}
	t.players = rules.Counts{Batting: make([]league.Batting, len(l.Players)), Pitching: make([]league.Pitching, len(l.Players))}
	for i := range t.teams {
		t.teams[i] = teamTally{places: make([]int, len(l.Teams)), rounds: make([]int, start.Rounds), winTotals: make([]int, start.MostGames+1)}
	}
	for range start.Checkpoints {
		t.checkpoints = append(t.checkpoints, newFinishTally(len(t.teams)))
	}
	return t
}

func (t *tally) play(first, last int) {
	for ; first <= last; first += t.player.Abreast {
		for _, trial := range t.player.PlayAbreast(first, min(t.player.Abreast, last-first+1)) {
			t.add(trial)
		}
	}
	t.player.Drain(&t.players)
}

func (t *tally) add(trial *season.Trial) {
	for i := range trial.Teams {
		from, to := &trial.Teams[i], &t.teams[i]
		to.wins.add(from.W)
		to.losses.add(from.L)
		to.ties.add(from.T)
		to.points.add(from.Points)
		to.totalWins.add(trial.TotalWins[i])
		to.titles.add(trial.Titles[i])
		to.runs.add(from.Runs)
		to.runsAgainst.add(from.RunsAgainst)
		to.esteem.add(trial.Esteem[i])
		to.playoffs += one(from.Playoffs)
		to.division += one(from.Division)
		to.champion += one(from.Champion)
		to.places[from.Rank-1]++
		for reached := from.Rounds; reached != 0; reached &= reached - 1 {
			to.rounds[bits.TrailingZeros64(reached)]++
		}
		to.winTotals[from.W]++
	}
	t.teams[trial.MostEsteem].mostEsteem++
	for i, verdict := range trial.Watched {
		t.watched[i][verdict]++
	}
	for i, finish := range trial.Checkpoints {
		t.checkpoints[i].add(finish)
	}
	t.addStakes(trial)
	t.games += trial.Games
	t.homeWins += trial.HomeWins
}

func (t *tally) merge(other *tally) {
	for i := range t.teams {
		from, to := &other.teams[i], &t.teams[i]
		to.wins.merge(from.wins)
		to.losses.merge(from.losses)
		to.ties.merge(from.ties)
		to.points.merge(from.points)
		to.totalWins.merge(from.totalWins)
		to.titles.merge(from.titles)
		to.runs.merge(from.runs)
		to.runsAgainst.merge(from.runsAgainst)
		to.esteem.merge(from.esteem)
		to.playoffs += from.playoffs
		to.division += from.division
		to.champion += from.champion
		to.mostEsteem += from.mostEsteem
		addInto(to.places, from.places)
		addInto(to.rounds, from.rounds)
		addInto(to.winTotals, from.winTotals)
	}
	for i := range t.watched {
		addInto(t.watched[i][:], other.watched[i][:])
	}
	for i, from := range other.checkpoints {
		t.checkpoints[i].merge(from)
	}
	for i := range t.stakes {
		t.stakes[i].merge(&other.stakes[i])
	}
	for i := range t.players.Batting {
		addInto(t.players.Batting[i][:], other.players.Batting[i][:])
		addInto(t.players.Pitching[i][:], other.players.Pitching[i][:])
	}
	t.players.PlateAppearances += other.players.PlateAppearances
	t.games += other.games
	t.homeWins += other.homeWins
}

func (t *tally) odds(trials int) *Odds {
	start := t.start
	o := &Odds{Trials: trials, Season: start.Season, Players: t.players, Games: t.games, HomeWins: t.homeWins, Stakes: t.stakeOdds(trials)}
	hasTies := slices.ContainsFunc(t.teams, func(team teamTally) bool { return team.ties.total > 0 })
	for id, team := range t.teams {
		o.Teams = append(o.Teams, TeamOdds{
			Wins: team.wins.estimate(trials), Losses: team.losses.estimate(trials), Ties: team.ties.estimate(trials), HasTies: hasTies,
			TotalWins: team.totalWins.estimate(trials), Titles: team.titles.estimate(trials),
			Runs: team.runs.estimate(trials), RunsAgainst: team.runsAgainst.estimate(trials),
			Playoffs: chance(team.playoffs, trials), Division: chance(team.division, trials), Champion: chance(team.champion, trials),
			Esteem: team.esteem.estimate(trials), MostEsteem: chance(team.mostEsteem, trials),
			Places: chances(team.places, trials), Rounds: chances(team.rounds, trials), RoundNames: start.RoundNames(league.TeamID(id)), Points: team.points.estimate(trials), WinTotals: chances(team.winTotals, trials),
		})
	}
	seen := map[league.TeamID]bool{}
	for i, verdicts := range t.watched {
		away, home := start.Watched[i].Teams[league.Away], start.Watched[i].Teams[league.Home]
		if played := trials - verdicts[league.Unplayed]; played > 0 && (!seen[away] || !seen[home]) {
			seen[away], seen[home] = true, true
			wins := [2]Estimate{chance(verdicts[league.AwayWin], played), chance(verdicts[league.HomeWin], played)}
			o.Next = append(o.Next, FixtureOdds{Game: start.Watched[i], Wins: wins})
		}
	}
	return o
}

// run plays trials 1 to count from a start.
func (pool Pool) run(ctx context.Context, start *season.Start, count int) (*tally, error) {
	tallies, err := share(ctx, pool, count, start.GamesAhead, func() *tally { return newTally(start) })
	if err != nil {
		return nil, err
	}
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return tallies[0], nil
}
