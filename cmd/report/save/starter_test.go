package save_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report/files"
	"pennant/report/workbook"
	"pennant/samples"
)

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample is a rule set's sample with some settings changed, each given as "Setting=Value".
func sample(t testing.TB, name string, teams int, settings ...string) *schema.Book {
	t.Helper()
	book, err := samples.Book(name, teams)
	ok(t, err)
	for _, value := range parseSettings(t, name, settings...) {
		book.Settings.Put(value)
	}
	return book
}

func parseSettings(t testing.TB, ruleSet string, settings ...string) (values []schema.Value) {
	t.Helper()
	declared := engine.Settings(engine.RuleSet(ruleSet))
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		value, err := declared[slices.IndexFunc(declared, func(f *schema.Field) bool { return f.Name == name })].Parse(text)
		ok(t, err)
		values = append(values, value)
	}
	return values
}

// leagueFile writes a book into a folder of its own.
func leagueFile(t testing.TB, book *schema.Book) string {
	t.Helper()
	var file bytes.Buffer
	ok(t, workbook.WriteLeague(&file, book, engine.RuleSet(book.Settings.Text(league.RulesSetting))))
	path := filepath.Join(t.TempDir(), "league.xlsx")
	ok(t, os.WriteFile(path, file.Bytes(), 0o644))
	return path
}

func openFile(t testing.TB, path string) *excelize.File {
	t.Helper()
	file, err := excelize.OpenFile(path)
	ok(t, err)
	t.Cleanup(func() { ok(t, file.Close()) })
	return file
}

func forEachRuleSet(t *testing.T, test func(t *testing.T, set *rules.RuleSet)) {
	for _, set := range engine.RuleSets {
		t.Run(set.Name, func(t *testing.T) {
			t.Parallel()
			test(t, set)
		})
	}
}

// sameLines reports the first line at which two texts differ.
func sameLines(t *testing.T, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d differs:\n got %s\nwant %s", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d; the first beyond the shorter is %s", len(got), len(want), slices.Concat(got, want[min(len(got), len(want)):])[min(len(got), len(want))])
	}
}

// bookLines spell all that a book means under a rule set.
func bookLines(book *schema.Book, set *rules.RuleSet) (lines []string) {
	spell := func(where string, row schema.Row, fields []*schema.Field) {
		for _, field := range fields {
			if row.Has(field) || field.Default != "" {
				lines = append(lines, fmt.Sprintf("%s: %s = %s", where, field.Name, row.Get(field)))
			}
		}
	}
	spell("settings", book.Settings, engine.Settings(set))
	for _, sheet := range engine.Sheets(set) {
		for i, row := range book.Rows[sheet] {
			spell(fmt.Sprint(sheet.Name, " ", i+2), row, engine.Columns(set, sheet))
		}
	}
	return lines
}

func TestALeagueWorkbookReadsBackAsItWasWritten(t *testing.T) {
	forEachRuleSet(t, func(t *testing.T, set *rules.RuleSet) {
		book := sample(t, set.Name, 0, "Seed=18446744073709551615", "Playoff series=3, 5", "Name==SUM(A1) <b>Liga</b> 東京")
		read, problems := ingest.Open(files.Disk{}, leagueFile(t, book))
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		sameLines(t, bookLines(read.Book, set), bookLines(book, set))
	})
}

func TestEverySettingHasItsHelpAndEveryChoiceItsDropdown(t *testing.T) {
	forEachRuleSet(t, func(t *testing.T, set *rules.RuleSet) {
		file := openFile(t, leagueFile(t, sample(t, set.Name, 2)))
		declared := engine.Settings(set)
		for _, name := range []string{"League", "House Rules"} {
			rows, err := file.GetRows(name)
			ok(t, err)
			validations, err := file.GetDataValidations(name)
			ok(t, err)
			for i, row := range rows[1:] {
				setting := declared[slices.IndexFunc(declared, func(f *schema.Field) bool { return f.Name == row[0] })]
				if len(row) != 3 || row[2] != setting.Help {
					t.Errorf("%s has the row %q", setting.Name, row)
				}
				choices := `"` + strings.Join(setting.Choices, ",") + `"`
				if v := validations[i]; v.Sqref != fmt.Sprint("B", i+2) || setting.Kind == schema.Choice && v.Formula1 != choices {
					t.Errorf("%s offers %s in %s", setting.Name, v.Formula1, v.Sqref)
				}
			}
		}
	})
}

func TestAStarterListsWhatAppliesToItsLeague(t *testing.T) {
	for rules, want := range map[string]string{"results": "Innings", "moonshot": "Campaign Innings Transactions", "republica": "Campaign Event 7 Esteem for Copa Active"} {
		book, err := samples.Starter(rules, 0)
		ok(t, err)
		var got []string
		edit(t, leagueFile(t, book), func(e editor) {
			names := slices.Concat(e.file.GetSheetList(), e.rows("Teams")[0], slices.Concat(e.rows("League")...), slices.Concat(e.rows("House Rules")...))
			for _, name := range []string{"Campaign", "Innings", "Event 7", "Esteem for Copa", "Active", "Transactions", "Past Standings", "Not read"} {
				if slices.Contains(names, name) {
					got = append(got, name)
				}
			}
		})
		wantEqual(t, rules, strings.Join(got, " "), want)
	}
}

func TestGuessedCellsLookLikeTheirLegend(t *testing.T) {
	book := sample(t, "results", 2)
	book.Rows[league.TeamsSheet][1].Put(league.CodeColumn.Is("BG").Guess())
	file := openFile(t, leagueFile(t, book))
	fill := func(sheet, cell string) string {
		id, err := file.GetCellStyle(sheet, cell)
		ok(t, err)
		style, err := file.GetStyle(id)
		ok(t, err)
		return strings.Join(style.Fill.Color, "")
	}
	if legend := fill("Guide", "A3"); legend == "" || fill("Teams", "B3") != legend || fill("Teams", "A3") != "" {
		t.Errorf("the legend is %q, the guess %q and its neighbour %q", legend, fill("Teams", "B3"), fill("Teams", "A3"))
	}
}
