package results

import (
	"math"
	"slices"
	"testing"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

func begin(teams int, entered []*league.Game, settings ...schema.Value) *session {
	l := &league.League{Teams: make([]league.Team, teams)}
	l.Values = schema.NewRow(settings...)
	m, _ := prepare(l)
	s := m.NewSession().(*session)
	s.BeginSeason(&rules.Season{Number: 1, Entered: entered})
	return s
}

func scored(away, home league.TeamID, awayScore, homeScore int) *league.Game {
	game := &league.Game{Teams: [2]league.TeamID{away, home}}
	game.Result = league.Result{Score: [2]int{awayScore, homeScore}, Scored: true, Verdict: league.Tie}
	switch {
	case awayScore > homeScore:
		game.Verdict = league.AwayWin
	case homeScore > awayScore:
		game.Verdict = league.HomeWin
	}
	return game
}

func fixture(away, home league.TeamID) *rules.Game {
	return &rules.Game{Set: &rules.Set{Teams: [2]league.TeamID{away, home}}}
}

// replays plays one game many times from the same state.
func replays(s *session, game *rules.Game, visit func(league.Result)) {
	trial := s.model.NewSession()
	var outcome rules.Outcome
	for n := range dice.Key(replayCount) {
		trial.CopyFrom(s)
		game.Dice = dice.Key(7).With(n)
		trial.Play(game, &outcome)
		visit(outcome.Result)
	}
}

const replayCount = 20_000

func share(s *session, game *rules.Game, verdict league.Verdict) float64 {
	count := 0.0
	replays(s, game, func(r league.Result) {
		if r.Verdict == verdict {
			count++
		}
	})
	return count / replayCount
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f within %.4f", what, got, want, within)
	}
}

func TestAWinAloneIsAHalfNormal(t *testing.T) {
	slope, curvature := span{0, farOff}.evidence(0, 1)
	near(t, "slope", slope, math.Sqrt(2/math.Pi), 1e-12)
	near(t, "curvature", curvature, 2/math.Pi, 1e-12)
}

func TestStrengthsAreShrunkTowardAverage(t *testing.T) {
	sweep := []*league.Game{scored(0, 1, 5, 3), scored(1, 0, 3, 5), scored(0, 1, 5, 3), scored(1, 0, 3, 5)}
	neutral := fixture(1, 0)
	neutral.Neutral = true
	early := share(begin(8, sweep), neutral, league.HomeWin)
	late := share(begin(8, slices.Repeat(sweep, 10)), neutral, league.HomeWin)
	if early < 0.55 || early > 0.7 || late < early+0.05 {
		t.Errorf("4-0 makes a team %.3f, and 40-0 %.3f", early, late)
	}
}

func TestAWiderMarginCountsForMore(t *testing.T) {
	s := begin(4, []*league.Game{scored(0, 1, 9, 1), scored(2, 3, 2, 1)})
	if s.strengths[0].mean <= s.strengths[2].mean || s.strengths[2].mean <= 0 {
		t.Errorf("strengths are %v", s.strengths)
	}
}

func TestBeatingAStrongTeamCountsForMore(t *testing.T) {
	games := slices.Repeat([]*league.Game{scored(2, 3, 6, 2)}, 6)
	s := begin(4, append([]*league.Game{scored(0, 2, 4, 2), scored(1, 3, 4, 2)}, games...))
	if s.strengths[0].mean <= s.strengths[1].mean {
		t.Errorf("strengths are %v", s.strengths)
	}
}

func TestForfeitsAndAllStarGamesAreNoEvidence(t *testing.T) {
	forfeit, stars := scored(0, 1, 9, 0), scored(league.SecondStars, league.FirstStars, 9, 0)
	forfeit.Status = league.Forfeit
	stars.Stage = league.AllStar
	if got := begin(2, []*league.Game{forfeit, stars}).strengths; !slices.Equal(got, begin(2, nil).strengths) {
		t.Errorf("strengths are %v", got)
	}
}

func TestHomeAdvantageIsLearntUnlessItIsSet(t *testing.T) {
	homely := slices.Repeat([]*league.Game{scored(0, 1, 2, 5), scored(1, 0, 2, 5), scored(0, 1, 2, 5), scored(1, 0, 2, 5), scored(0, 1, 5, 2), scored(1, 0, 5, 2)}, 300)
	near(t, "with no games", share(begin(2, nil), fixture(0, 1), league.HomeWin), 0.54, 0.012)
	near(t, "after home sides won two in three", share(begin(2, homely), fixture(0, 1), league.HomeWin), 0.62, 0.03)
	near(t, "set to none", share(begin(2, homely, HomeWinSetting.Of(0.5)), fixture(0, 1), league.HomeWin), 0.5, 0.012)
}

func TestTeamsCanBeDeclaredEqual(t *testing.T) {
	s := begin(2, slices.Repeat([]*league.Game{scored(0, 1, 9, 0)}, 20), StrongTeamSetting.Of(0.5), HomeWinSetting.Of(0.5))
	near(t, "the loser's chance", share(s, fixture(0, 1), league.HomeWin), 0.5, 0.012)
}

func TestScoresAreAtTheLeaguesOwnLevel(t *testing.T) {
	for _, level := range []int{1, 4, 30, 1000} {
		games := slices.Repeat([]*league.Game{scored(0, 1, 2*level, level), scored(0, 1, 0, level), scored(1, 0, 3*level, level), scored(1, 0, 2*level, 4*level)}, 30)
		runs := 0
		replays(begin(2, games), fixture(0, 1), func(r league.Result) {
			runs += r.Score[league.Away] + r.Score[league.Home]
			if want := scored(0, 1, r.Score[league.Away], r.Score[league.Home]).Result; r != want || slices.Max(r.Score[:]) > maxScore || slices.Min(r.Score[:]) < 0 {
				t.Fatalf("impossible result %+v", r)
			}
		})
		near(t, "runs a game", float64(runs)/replayCount, 3.5*float64(level), 0.2*float64(level))
	}
}

func TestALeagueOfWinnersOnlyGetsNoScores(t *testing.T) {
	game := &league.Game{Teams: [2]league.TeamID{0, 1}, Result: league.Result{Verdict: league.AwayWin}}
	replays(begin(2, []*league.Game{game}), fixture(0, 1), func(r league.Result) {
		if r.Scored || r.Verdict == league.Tie {
			t.Fatalf("got %+v", r)
		}
	})
}

func TestTiesComeAtTheLeaguesRateButNeverInThePlayoffs(t *testing.T) {
	s := begin(2, slices.Repeat([]*league.Game{scored(0, 1, 3, 3), scored(0, 1, 3, 1), scored(0, 1, 1, 3), scored(0, 1, 2, 1), scored(0, 1, 1, 2)}, 100))
	near(t, "ties", share(s, fixture(0, 1), league.Tie), 0.2, 0.02)
	final := fixture(0, 1)
	final.Stage = league.Playoff
	near(t, "playoff ties", share(s, final, league.Tie), 0, 0)
	near(t, "ties where there were none", share(begin(2, nil), fixture(0, 1), league.Tie), 0, 0)
}

func TestExtremeResultsLeaveStrengthsFinite(t *testing.T) {
	for _, game := range []*league.Game{scored(0, 1, 9999, 0), scored(0, 1, 9999, 9998), scored(0, 1, 0, 0), scored(0, 1, 1, 0)} {
		s := begin(3, append(slices.Repeat([]*league.Game{game}, 500), scored(0, 1, 0, 9999)))
		s.learn(fixture(0, 1), &scored(0, 1, 2, 2).Result)
		for _, team := range s.strengths {
			if !(math.Abs(team.mean) < 10 && team.variance > 0) {
				t.Errorf("after %v: %v", game.Score, s.strengths)
			}
		}
	}
}

func TestFoldingLeavesTheStateThatPlayingDid(t *testing.T) {
	entered := []*league.Game{scored(0, 1, 7, 2), scored(2, 1, 3, 3)}
	played, folded := begin(3, entered), begin(3, entered)
	folded.Fold(fixture(0, 1), entered[0])
	var outcome rules.Outcome
	for n := range league.TeamID(60) {
		game := fixture(n%3, (n+1)%3)
		game.Dice = dice.Key(n)
		played.Play(game, &outcome)
		folded.Fold(game, &league.Game{Teams: game.Teams, Result: outcome.Result, Source: league.Simulated})
	}
	if !slices.Equal(played.strengths, folded.strengths) {
		t.Errorf("played %v, folded %v", played.strengths, folded.strengths)
	}
	game := fixture(0, 1)
	if allocations := testing.AllocsPerRun(10, func() { played.Play(game, &outcome) }); allocations > 0 {
		t.Errorf("a game makes %v allocations", allocations)
	}
}

func TestTheTableOfTheNormalDistributionIsAsGoodAsWorkingItOut(t *testing.T) {
	for x := -12.0; x < 6; x += 0.0037 {
		got, density, tail := normalAt(x), math.Exp(-x*x/2)/math.Sqrt(2*math.Pi), math.Erfc(x/math.Sqrt2)/2
		near(t, "density", got.density, density, 1e-4*density+1e-17)
		near(t, "tail", got.tail, tail, 1e-5*tail)
	}
}

func TestCountBelowAgreesWithABinarySearch(t *testing.T) {
	for length := range 20 {
		rising := make([]float64, length)
		for i := range rising {
			rising[i] = float64(i)
		}
		for x := -1.0; x < 21; x += 0.5 {
			if want, _ := slices.BinarySearch(rising, x); countBelow(rising, x) != want {
				t.Errorf("%d of the first %d whole numbers are below %v, want %d", countBelow(rising, x), length, x, want)
			}
		}
	}
}
