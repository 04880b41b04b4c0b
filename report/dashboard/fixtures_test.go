package dashboard_test

import (
	"bytes"
	"context"
	"testing"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report"
	"pennant/report/dashboard"
	"pennant/samples"
)

// Names that would break a page or a spreadsheet if they were taken for anything but text.
const (
	markupName  = "</script><u>Osos"
	formulaName = `=1+1,"Toros" {a|b}__f__`
	playerName  = "<img src=x> O'Neill & Peña?#"
)

var (
	playedOut = engine.Options{Play: true, Jobs: 2}
	midSeason = engine.Options{Play: true, Days: 8, Jobs: 2}
	unplayed  = engine.Options{Jobs: 2}
)

// sampleBook is a sample with few trials, and any other settings.
func sampleBook(t testing.TB, rules string, teams int, settings ...schema.Value) *schema.Book {
	t.Helper()
	book, err := samples.Book(rules, teams)
	if err != nil {
		t.Fatal(err)
	}
	book.Settings.Put(league.TrialsSetting.OfInt(40))
	for _, setting := range settings {
		book.Settings.Put(setting)
	}
	return book
}

// awkwardBook is a small campaign with players, whose names try to be markup and formulas.
func awkwardBook(t testing.TB) *schema.Book {
	book := sampleBook(t, "moonshot", 4, league.NameSetting.Is(markupName), league.CampaignSetting.Of(1), league.SeasonsSetting.OfInt(2))
	teams := book.Rows[league.TeamsSheet]
	renamed := map[string]string{teams[0].Text(league.TeamColumn): markupName, teams[1].Text(league.TeamColumn): formulaName}
	for _, rows := range book.Rows {
		for i := range rows {
			if name, ok := renamed[rows[i].Text(league.TeamColumn)]; ok {
				rows[i].Put(league.TeamColumn.Is(name))
			}
		}
	}
	book.Rows[league.PlayersSheet][0].Put(league.PlayerColumn.Is(playerName))
	return book
}

func build(t testing.TB, book *schema.Book) *league.League {
	t.Helper()
	l, problems := ingest.Build(book)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return l
}

func play(t testing.TB, book *schema.Book, options engine.Options) *report.Report {
	t.Helper()
	results, err := engine.Run(context.Background(), build(t, book), options)
	if err != nil {
		t.Fatal(err)
	}
	return report.Build(results, "1.2.3")
}

func compare(t testing.TB) *report.Report {
	t.Helper()
	comparison, err := engine.Compare(context.Background(), []engine.Scenario{
		{Name: "Base", League: build(t, sampleBook(t, "republica", 0))},
		{Name: markupName, League: build(t, sampleBook(t, "republica", 0, league.GamesPerTeamSetting.OfInt(18)))},
	}, playedOut)
	if err != nil {
		t.Fatal(err)
	}
	return report.BuildComparison(comparison, "1.2.3")
}

func written(t testing.TB, r *report.Report) []byte {
	t.Helper()
	var page bytes.Buffer
	if err := dashboard.Write(&page, r); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}
