package cards_test

import (
	"testing"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/samples"
)

func sample(t testing.TB, teams int) *schema.Book {
	t.Helper()
	book, err := samples.Book("cards", teams)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func benchmarkTrials(b *testing.B, book *schema.Book) {
	const trials = 200
	l := build(b, book, league.GamesPerTeamSetting.OfInt(162), league.TrialsSetting.OfInt(trials))
	var counts rules.Counts
	for b.Loop() {
		results, err := engine.Run(b.Context(), l, engine.Options{Jobs: 1})
		if err != nil {
			b.Fatal(err)
		}
		counts.PlateAppearances += results.Odds.Players.PlateAppearances
	}
	b.ReportMetric(float64(counts.PlateAppearances)/b.Elapsed().Seconds(), "PA/s")
}

func BenchmarkSampleTrials(b *testing.B) { benchmarkTrials(b, sample(b, 30)) }

func BenchmarkRealTrials(b *testing.B) { benchmarkTrials(b, importSeason(b, 2019)) }
