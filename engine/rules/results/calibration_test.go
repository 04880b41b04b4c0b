package results

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
)

const (
	madeUpTeams  = 8
	madeUpPlaces = 4
)

// madeUpGame scores inning by inning, which is nothing like the model under test.
func madeUpGame(random *rand.Rand, talent []float64, away, home league.TeamID) *league.Game {
	var score [2]int
	gap := talent[home] - talent[away] + 0.04
	for inning := 0; inning < 9 || score[0] == score[1]; inning++ {
		for side, edge := range []float64{-gap, gap} {
			for chance := 0.27 * math.Exp(edge); random.Float64() < chance; chance = 0.43 {
				score[side]++
			}
		}
	}
	return scored(away, home, score[0], score[1])
}

// madeUpHalf has every team host every other twice.
func madeUpHalf(random *rand.Rand, talent []float64) []*league.Game {
	var games []*league.Game
	for gap := range league.TeamID(2 * (madeUpTeams - 1)) {
		for away := range league.TeamID(madeUpTeams) {
			games = append(games, madeUpGame(random, talent, away, (away+1+gap%(madeUpTeams-1))%madeUpTeams))
		}
	}
	return games
}

type winCounts [madeUpTeams]float64

func (w *winCounts) add(teams [2]league.TeamID, verdict league.Verdict) {
	side, _ := verdict.Winner()
	w[teams[side]]++
}

// qualifiers breaks ties with a coin.
func (w winCounts) qualifiers(random *rand.Rand) []int {
	order := random.Perm(madeUpTeams)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(w[b], w[a]) })
	return order[:madeUpPlaces]
}

// oddsAndOutcome gives each team's chance at mid-season, and who then qualified.
func oddsAndOutcome(random *rand.Rand, spread float64, winnersOnly bool) (chances [madeUpTeams]float64, qualified []int) {
	const trials = 60
	talent := make([]float64, madeUpTeams)
	for id := range talent {
		talent[id] = spread * random.NormFloat64()
	}
	first, second := madeUpHalf(random, talent), madeUpHalf(random, talent)
	var sofar winCounts
	for _, game := range first {
		game.Scored = !winnersOnly
		sofar.add(game.Teams, game.Verdict)
	}
	midSeason := begin(madeUpTeams, first)
	trial, game := midSeason.model.NewSession(), fixture(0, 0)
	var outcome rules.Outcome
	for range trials {
		trial.CopyFrom(midSeason)
		wins := sofar
		for _, next := range second {
			game.Teams, game.Dice = next.Teams, dice.Key(random.Uint64())
			trial.Play(game, &outcome)
			wins.add(game.Teams, outcome.Verdict)
		}
		for _, id := range wins.qualifiers(random) {
			chances[id] += 1.0 / trials
		}
	}
	for _, game := range second {
		sofar.add(game.Teams, game.Verdict)
	}
	return chances, sofar.qualifiers(random)
}

func TestTeamsQualifyAsOftenAsTheirMidSeasonOddsSay(t *testing.T) {
	const leagues = 600
	for name, winnersOnly := range map[string]bool{"scores": false, "winners": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(5, 5))
			var bands [5]struct{ teams, given, qualified float64 }
			for range leagues {
				// From leagues as level as the majors to ones three times as uneven.
				chances, qualified := oddsAndOutcome(random, 0.06+0.14*random.Float64(), winnersOnly)
				for id, chance := range chances {
					band := &bands[min(int(chance*5), 4)]
					band.teams++
					band.given += chance
					if slices.Contains(qualified, id) {
						band.qualified++
					}
				}
			}
			for _, band := range bands {
				given, qualified := band.given/band.teams, band.qualified/band.teams
				t.Logf("%4.0f teams given %.3f qualified %.3f", band.teams, given, qualified)
				near(t, "the share that qualified", qualified, given, 3*math.Sqrt(given*(1-given)/band.teams))
			}
		})
	}
}
