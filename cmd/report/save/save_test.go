package save_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"pennant/cmd/report/save"
	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/report/files"
)

// handKept is a two-team league as someone might keep it, with these rows on its Games sheet.
func handKept(t *testing.T, settings []string, games ...[]any) (string, *excelize.File) {
	file := excelize.NewFile()
	listed := [][]any{{"Setting", "Value"}, {"Rules", "republica"}, {"Campaign", "no"}, {"Playoff teams", 0}, {"Games per team", 6}}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		listed = append(listed, []any{name, value})
	}
	for name, rows := range map[string][][]any{"League": listed, "Teams": {{"Team"}, {"Otters"}, {"Herons"}}, "games": games} {
		_, err := file.NewSheet(name)
		ok(t, err)
		for i, row := range rows {
			ok(t, file.SetSheetRow(name, fmt.Sprint("A", i+1), &row))
		}
	}
	path := filepath.Join(t.TempDir(), "league.xlsx")
	ok(t, file.SaveAs(path))
	return path, file
}

// sheetLines are a sheet's rows with bars between their cells.
func sheetLines(t *testing.T, path, sheet string) (lines []string) {
	t.Helper()
	rows, err := openFile(t, path).GetRows(sheet)
	ok(t, err)
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	return lines
}

func checksums(t *testing.T, path string) map[string]uint32 {
	archive, err := zip.OpenReader(path)
	ok(t, err)
	sums := map[string]uint32{}
	for _, part := range archive.File {
		sums[part.Name] = part.CRC32
	}
	ok(t, archive.Close())
	return sums
}

func TestASaveKeepsTheUsersOwnSheetsChartsFormulasAndColumns(t *testing.T) {
	path, file := handKept(t, nil,
		[]any{"Spring fixtures"},
		[]any{"Home", "Umpire", "Away", "Home Score", "Away Score", "Margin"},
		[]any{"Otters", "Ann", "Herons", 5, 2},
		[]any{"Otters", "Ben", "Herons"})
	ok(t, file.SetCellFormula("games", "F4", "D4-E4"))
	ok(t, file.AddTable("games", &excelize.Table{Range: "A2:F4", Name: "Fixtures"}))
	ok(t, file.SetCellFormula("Sheet1", "A1", "SUM(Fixtures[Home Score])"))
	ok(t, file.AddChart("Sheet1", "C1", &excelize.Chart{Type: excelize.Col, Series: []excelize.ChartSeries{{Values: "games!$D$3:$D$8"}}}))
	ok(t, file.AddComment("games", excelize.Comment{Cell: "B3", Text: "Paid"}))
	ok(t, file.Save())
	before := checksums(t, path)

	games := saveOver(t, path, playFile(t, path, 3)).Seasons[0].Games
	sameLines(t, sheetLines(t, path, "games")[:4], []string{
		"Spring fixtures",
		"Home|Umpire|Away|Home Score|Away Score|Margin|Season|Stage|Day|Source",
		"Otters|Ann|Herons|5|2||1|regular",
		fmt.Sprintf("Otters|Ben|Herons|%d|%d||1|regular|%d|simulated", games[1].Score[league.Home], games[1].Score[league.Away], games[1].Day),
	})
	after, saved := checksums(t, path), openFile(t, path)
	for part, sum := range before {
		if own := strings.Contains(part, "chart") || strings.Contains(part, "comments") || strings.Contains(part, "drawing"); own && after[part] != sum {
			t.Errorf("%s has changed", part)
		}
	}
	if formula, _ := saved.GetCellFormula("games", "F4"); formula != "D4-E4" {
		t.Errorf("the formula is now %q", formula)
	}
	if formula, _ := saved.GetCellFormula("Sheet1", "A1"); formula != "SUM(Fixtures[Home Score])" {
		t.Errorf("the formula on the user's sheet is now %q", formula)
	}
	if tables, _ := saved.GetTables("games"); tables[0].Range != "A2:J6" {
		t.Errorf("the table covers %s", tables[0].Range)
	}
}

func TestFixturesInAnyShapeAreFilledInAndGoOnTheSame(t *testing.T) {
	april := func(day int) time.Time { return time.Date(2026, 4, day, 0, 0, 0, 0, time.UTC) }
	shapes := map[string][][]any{
		"an empty sheet":  nil,
		"only a title":    {{"Our games"}},
		"no days":         {{"Away", "Home"}, {"Otters", "Herons"}, {"Herons", "Otters"}, {"Otters", "Herons"}},
		"a doubleheader":  {{"Day", "Away", "Home"}, {1, "Otters", "Herons"}, {1, "Otters", "Herons"}, {4, "Herons", "Otters"}},
		"dates":           {{"Date", "Away", "Home"}, {april(20), "Otters", "Herons"}, {april(3), "Otters", "Herons"}, {april(3), "Herons", "Otters"}},
		"postponed":       {{"Day", "Away", "Home", "Status"}, {1, "Otters", "Herons", "postponed"}, {2, "Otters", "Herons", "cancelled"}, {3, "Otters", "Herons"}},
		"repeated header": {{"Away", "Home"}, {"Otters", "Herons"}, {}, {"Away", "Home"}, {"Herons", "Otters"}},
		"second header":   {{"Away", "Home"}, {"Otters", "Herons"}, {}, {"Week 2"}, {"Day", "Home", "Away"}, {5, "Otters", "Herons"}},
		"totals":          {{"Away", "Home", "Away Score", "Home Score"}, {"Otters", "Herons", 3, 1}, {"Otters", "Herons"}, {"Total", nil, 3, 1}},
	}
	for name, rows := range shapes {
		for _, schedule := range []string{"generated", "entered"} {
			if schedule == "entered" && len(rows) < 2 {
				continue
			}
			t.Run(name+", "+schedule, func(t *testing.T) {
				path, _ := handKept(t, []string{"Schedule=" + schedule}, rows...)
				straight := leagueLines(playFile(t, path, 0))
				playInSteps(t, path, 1)
				sameLines(t, leagueLines(statusOf(t, path)), straight)
			})
		}
	}
}

func TestLogsFindTheirGamesInDoubleheadersByDayOrDate(t *testing.T) {
	forEachRuleSet(t, func(t *testing.T, set *rules.RuleSet) {
		for _, when := range []schema.Value{league.DayColumn.OfInt(1), league.DateColumn.Is("2026-04-22")} {
			book := sample(t, set.Name, 2, "Schedule=entered", "Seasons=1", "Playoff series=3")
			delete(book.Rows, league.GamesSheet)
			teams := book.Rows[league.TeamsSheet]
			for _, away := range []int{0, 1, 0} {
				book.Add(league.GamesSheet, schema.NewRow(when,
					league.AwayColumn.Is(teams[away].Text(league.TeamColumn)), league.HomeColumn.Is(teams[1-away].Text(league.TeamColumn))))
			}
			path := leagueFile(t, book)
			straight := leagueLines(playFile(t, path, 0))
			playInSteps(t, path, 1)
			sameLines(t, leagueLines(statusOf(t, path)), straight)
		}
	})
}

func TestOverridesAreSavedWhereTheyAreListedOrElseAdded(t *testing.T) {
	path, _ := handKept(t, []string{"Seasons=2"})
	typed := []string{"Seed=5", "Seed=18446744073709551615", "Playoff teams=2", "Ties go to=away"}
	overrides := append(parseSettings(t, "republica", typed...), schema.Value{Field: league.SeasonsSetting})
	saveOver(t, path, playFile(t, path, 1, append(typed, "Seasons=")...), overrides...)
	sameLines(t, sheetLines(t, path, "League"), []string{
		"Setting|Value", "Rules|republica", "Campaign|no", "Playoff teams|2", "Games per team|6", "Seasons", "Seed|18446744073709551615", "Ties go to|away", "Format|2",
	})
}

func TestTheSameRunSavesTheSameBytes(t *testing.T) {
	path := leagueFile(t, shortCampaign(t, engine.RuleSet("republica")))
	first, err := save.Workbook(files.Disk{}, path, playFile(t, path, 0), nil)
	ok(t, err)
	second, err := save.Workbook(files.Disk{}, path, playFile(t, path, 0), nil)
	ok(t, err)
	if !bytes.Equal(first, second) {
		t.Error("two saves differ")
	}
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestIncludedResultsAreCarriedOnButIncludedFixturesAreRefused(t *testing.T) {
	path, _ := handKept(t, []string{"Include=Games.csv"})
	included := filepath.Join(filepath.Dir(path), "Games.csv")
	ok(t, os.WriteFile(included, []byte("Away,Home,Away Score,Home Score\nOtters,Herons,,\n"), 0o644))
	_, err := save.Workbook(files.Disk{}, path, playFile(t, path, 0), nil)
	wantRefusal(t, err, "Games.csv: A2")

	ok(t, os.WriteFile(included, []byte("Away,Home,Away Score,Home Score\nOtters,Herons,6,1\n"), 0o644))
	straight := leagueLines(playFile(t, path, 0))
	playInSteps(t, path, 2)
	sameLines(t, leagueLines(statusOf(t, path)), straight)
}

func TestASaveThatWouldLoseItsIncludedFilesOrNotOpenIsRefused(t *testing.T) {
	l := &league.League{}
	folder := t.TempDir()
	input := filepath.Join(folder, "league.xlsx")
	ok(t, save.Check(files.Disk{}, input, filepath.Join(t.TempDir(), "week.XLSX"), l))
	wantRefusal(t, save.Check(files.Disk{}, input, "week.csv", l), "ends in .xlsx")
	wantRefusal(t, save.Check(files.Disk{}, "macros.xlsm", "week.xlsx", l), "ends in .xlsm")

	l.Values.Put(league.IncludeSetting.Is("players.xlsx"))
	ok(t, save.Check(files.Disk{}, input, filepath.Join(folder, "week.xlsx"), l))
	wantRefusal(t, save.Check(files.Disk{}, input, filepath.Join(t.TempDir(), "week.xlsx"), l), "another folder")
	wantRefusal(t, save.Check(files.Disk{}, input, filepath.Join(folder, "players.xlsx"), l), "needs this file")
	wantRefusal(t, save.Check(files.Disk{}, input, filepath.Join(folder, "Players.xlsx"), l), "needs this file")
	ok(t, save.Check(files.Disk{}, input, filepath.Join(folder, "s.xlsx"), l))
}

func TestAWorkbookEditedDuringTheRunIsNotSavedOver(t *testing.T) {
	path, file := handKept(t, nil, []any{"Away", "Home"}, []any{"Otters", "Herons"})
	results := playFile(t, path, 0)
	ok(t, file.SetSheetRow("games", "A2", &[]any{"Herons", "Otters"}))
	ok(t, file.Save())
	_, err := save.Workbook(files.Disk{}, path, results, nil)
	wantRefusal(t, err, "nothing was saved")
}

func BenchmarkSavingAThirtyTeamSeason(b *testing.B) {
	path := leagueFile(b, sample(b, "cards", 30, "Games per team=162"))
	results := playFile(b, path, 0)
	for b.Loop() {
		_, err := save.Workbook(files.Disk{}, path, results, nil)
		ok(b, err)
	}
}

func TestASaveThatAFormulaStopsSaysToTypeItsValue(t *testing.T) {
	path := leagueFile(t, sample(t, "republica", 4, "Seasons=1"))
	edit(t, path, func(e editor) {
		e.set("Teams", 2, "Tokens=1")
		cell := schema.Pos{Row: 2, Col: int32(slices.Index(e.rows("Teams")[0], "Tokens") + 1)}.Cell()
		ok(t, e.file.SetCellInt("Teams", cell, 1))
		ok(t, e.file.SetCellFormula("Teams", cell, "MIN(1,1+SUMPRODUCT(--ISNUMBER(Games!H2:H50)))"))
	})
	_, err := save.Workbook(files.Disk{}, path, playFile(t, path, 3), nil)
	wantRefusal(t, err, "Type the value in its place")
}
