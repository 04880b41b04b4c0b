package batball_test

import (
	"testing"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/batball"
	"pennant/ingest"
	"pennant/samples"
)

// BenchmarkTrialGames plays the sample's teams against each other as a trial does.
func BenchmarkTrialGames(b *testing.B) {
	book, err := samples.Book(batball.RuleSet.Name, 0)
	if err != nil {
		b.Fatal(err)
	}
	l, problems := ingest.Build(book)
	model, more := batball.RuleSet.Prepare(l)
	if problems = append(problems, more...); len(problems) > 0 {
		b.Fatal(problems)
	}
	session := model.NewSession()
	game := rules.Game{Set: &rules.Set{Season: 1}, Day: 1, Counted: true}
	var outcome rules.Outcome
	teams := len(l.Teams)
	for n := 0; b.Loop(); n++ {
		game.Teams = [2]league.TeamID{league.TeamID(n % teams), league.TeamID((n + 1 + n/teams%(teams-1)) % teams)}
		game.Dice = dice.Key(1).With(dice.Key(n))
		session.Play(&game, &outcome)
	}
	var counts rules.Counts
	session.Drain(&counts)
	b.ReportMetric(float64(counts.PlateAppearances)/b.Elapsed().Seconds(), "PA/s")
	b.ReportMetric(float64(counts.PlateAppearances)/float64(b.N), "PA/game")
}
