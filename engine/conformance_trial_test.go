package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"pennant/engine"
	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/season"
)

// roundRobin deals out games for a session to play, three a day among six teams.
type roundRobin struct {
	model  rules.Model
	season rules.Season
	set    rules.Set
	game   rules.Game
}

const roundRobinDays = 100

func newRoundRobin(t *testing.T, v variant) (*league.League, *roundRobin) {
	l := buildLeague(t, v.book(t))
	model, problems := v.Prepare(l)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return l, &roundRobin{model: model, season: rules.Season{Number: 1, Days: roundRobinDays, Games: slices.Repeat([]int{roundRobinDays}, 6)}}
}

func (r *roundRobin) session() rules.Session {
	session := r.model.NewSession()
	session.BeginSeason(&r.season)
	return session
}

func (r *roundRobin) deal(n int, reported bool) *rules.Game {
	day, key := n/3, dice.Name("conformance").With(dice.Key(n))
	teams := [2]league.TeamID{league.TeamID(n % 3), league.TeamID(3 + (n+day)%3)}
	if day%2 == 1 {
		teams[0], teams[1] = teams[1], teams[0]
	}
	r.set = rules.Set{Season: 1, Teams: teams, Games: 1, Key: key, Tokens: [2]int{n % 2, n / 2 % 2}}
	r.game = rules.Game{Set: &r.set, First: true, Day: day + 1, Dice: key, Reported: reported, Counted: !reported, HasToken: [2]bool{n%2 == 1, n/2%2 == 1}}
	return &r.game
}

func newCounts(l *league.League) *rules.Counts {
	return &rules.Counts{Batting: make([]league.Batting, len(l.Players)), Pitching: make([]league.Pitching, len(l.Players))}
}

var (
	projectedBatting = []league.BattingStat{
		league.PlateAppearances, league.AtBats, league.Hits, league.Doubles, league.Triples, league.HomeRuns,
		league.Walks, league.HitByPitch, league.Strikeouts, league.StolenBases,
	}
	projectedPitching = []league.PitchingStat{
		league.Outs, league.BattersFaced, league.HitsAllowed, league.HomeRunsAllowed, league.WalksAllowed, league.BattersStruckOut,
	}
)

func addProjected(counts *rules.Counts, box *league.Box) {
	for _, line := range box.Batting {
		counts.PlateAppearances += line.Counts()[league.PlateAppearances]
		for _, stat := range projectedBatting {
			if line.Player != league.NoPlayer {
				counts.Batting[line.Player][stat] += line.Counts()[stat]
			}
		}
	}
	for _, line := range box.Pitching {
		for _, stat := range projectedPitching {
			counts.Pitching[line.Player][stat] += line.Counts()[stat]
		}
	}
}

func TestATrialPlaysTheVeryGameThatIsReported(t *testing.T) {
	forEachVariant(t, false, func(t *testing.T, v variant) {
		l, games := newRoundRobin(t, v)
		reporter, trial := games.session(), games.session()
		want, got := newCounts(l), newCounts(l)
		for n := range 3 * roundRobinDays {
			if n == roundRobinDays { // a trial starts from a copy of the state
				trial.Drain(got)
				trial = games.session()
				trial.CopyFrom(reporter)
			}
			var reported, tried rules.Outcome
			reporter.Play(games.deal(n, true), &reported)
			trial.Play(games.deal(n, false), &tried)
			if reported.Box != nil {
				addProjected(want, reported.Box)
			}
			if reported.Box, reported.Throws = nil, nil; tried != reported {
				t.Fatalf("game %d: the trial has %+v, and the report %+v", n, tried, reported)
			}
		}
		trial.Drain(got)
		drained := &league.Box{}
		for id := range l.Players {
			drained.Batting = append(drained.Batting, league.BattingLine{Player: league.PlayerID(id)})
			drained.Pitching = append(drained.Pitching, league.PitchingLine{Player: league.PlayerID(id)})
			drained.Batting[id].SetCounts(got.Batting[id])
			drained.Pitching[id].SetCounts(got.Pitching[id])
		}
		projected := newCounts(l)
		if addProjected(projected, drained); !reflect.DeepEqual(projected, want) || got.PlateAppearances != want.PlateAppearances {
			t.Errorf("the trial's counts are not those of the box scores: %d plate appearances, want %d", got.PlateAppearances, want.PlateAppearances)
		}
	})
}

func TestATrialGameAllocatesNothing(t *testing.T) {
	for _, v := range variants() {
		_, games := newRoundRobin(t, v)
		session, out := games.session(), new(rules.Outcome)
		// The first season, in which buffers grow, is not counted.
		allocations := testing.AllocsPerRun(3, func() {
			session.BeginSeason(&games.season)
			for n := range 3 * roundRobinDays {
				session.Play(games.deal(n, false), out)
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations in a season", v, allocations)
		}
	}
}

func TestTrialsPlayedAbreastComeOutAsTheyWouldAlone(t *testing.T) {
	// One job takes these in batches of MostAbreast and more, and that many jobs take them one by one.
	const trials = 9 * season.MostAbreast
	forEachVariant(t, true, func(t *testing.T, v variant) {
		unplayed := buildLeague(t, v.book(t))
		for _, l := range []*league.League{unplayed, saved(unplayed, playDays(t, unplayed, 9)), saved(unplayed, playDays(t, unplayed, 0))} {
			l.Trials = trials
			abreast, alone := resultsOf(t, l, engine.Options{Jobs: 1}), resultsOf(t, l, engine.Options{Jobs: season.MostAbreast})
			if len(l.Games) > 0 && len(alone.History) < 2 {
				t.Fatalf("with %d games saved there are only %d checkpoints", len(l.Games), len(alone.History))
			}
			if !reflect.DeepEqual(abreast.Odds, alone.Odds) || !reflect.DeepEqual(abreast.History, alone.History) {
				t.Errorf("with %d games saved the odds differ", len(l.Games))
			}
		}
	})
}
