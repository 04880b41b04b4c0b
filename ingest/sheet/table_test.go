package sheet

import (
	"strings"
	"testing"

	"pennant/engine/schema"
)

var fields = []*schema.Field{
	{Name: "Player", Aliases: []string{"Name"}},
	{Name: "Home Score", Kind: schema.Whole},
	{Name: "Tokens", Kind: schema.Whole},
	{Name: "Date", Kind: schema.Date},
}

// records reads a CSV file's tables as "Player=Ada Tokens=1; Player=Bix".
func records(text string) (string, schema.Problems) {
	rows, _ := firstSheet("a.csv", []byte(text))
	var problems schema.Problems
	var lines []string
	for _, table := range Tables(rows, func(heading string) bool { return Match(heading, fields) != nil }) {
		bindings := table.Bind(fields, &problems)
		for _, row := range table.Rows {
			var values []string
			for _, v := range table.Record(row, bindings, &problems).Values {
				values = append(values, v.Field.Name+"="+v.String())
			}
			lines = append(lines, strings.Join(values, " "))
		}
	}
	return strings.Join(lines, "; "), problems
}

func TestUntidyTablesReadAsCleanOnes(t *testing.T) {
	for way, text := range map[string]string{
		"clean":            "Player,Home Score\nAda,1\nBix,2",
		"title":            "Spring league\nDate,today\n\n,HOME_SCORE ,name\n,1,Ada\n\n,2,Bix",
		"two rows":         "Player,Home,,Away\n,Hits,Score,Score\nAda,9,1,9\nBix,9,2,9",
		"groups":           "Who,What\nPlayer,Home Score (runs)\nAda,1\nWho,What\nPlayer,Home Score (runs)\nBix,2",
		"repeated":         "Player,Home Score\nAda,1\nPLAYER,Home score\nBix,2\nTotals:,3",
		"subtotals":        "Club,Player,Home Score\nA,Ada,1\nA,Total,1\nB,Bix,2\nHarbor Otters totals,,2\nAverage,,1.5",
		"a second table":   "Player,Home Score\nAda,1\nTotal,1\n\nReserves\nPlayer,Tokens,Home Score\nBix,,2",
		"name and alias":   "Name,Player,Home Score\nx,Ada,1\ny,Bix,2",
		"twin columns":     "Player,Home Score,Home Score\nAda,1,1\nBix,2,",
		"errors elsewhere": "Player,Home Score,AVG\nAda,1,#DIV/0!\nBix,2,#N/A",
	} {
		if got, problems := records(text); got != "Player=Ada Home Score=1; Player=Bix Home Score=2" || len(problems) > 0 {
			t.Errorf("%s: got %q %v", way, got, problems)
		}
	}
}

func TestFaultsOfATableNameTheirCell(t *testing.T) {
	for text, want := range map[string]string{
		"Player,Tokns\nAda,1":                  `B1: warning: The column "Tokns" is not read. Did you mean "Tokens"?`,
		"Player,Tokens,Tokens\nAda,1,2":        "C1: There are two columns for Tokens",
		"Player,Tokens\nAda,#DIV/0!":           "B2: Tokens shows the spreadsheet error #DIV/0!",
		"Date\n3/4/2026":                       "A2: Date is \"3/4/2026\", which could mean",
		"Date\n3/4/2026\n13/4/2026\n4/13/2026": "A2: Date is \"3/4/2026\", which could mean",
	} {
		if _, problems := records(text); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%q gave %q, want %q", text, problems.Error(), want)
		}
	}
}

func TestAColumnSettlesWhetherDayOrMonthComesFirst(t *testing.T) {
	for _, c := range []struct {
		dates, first string
		warnings     int
	}{
		{"3/4/2026\n22/4/2026", "2026-04-03", 0},
		{"3/4/2026\n3/22/2026", "2026-03-04", 0},
		{"3/4/2026\n3/11/2026", "2026-03-04", 1},
		{"3/4/2026\n10/4/2026", "2026-04-03", 1},
	} {
		if got, problems := records("Date\n" + c.dates); !strings.HasPrefix(got, "Date="+c.first) || problems.Failed() || len(problems) != c.warnings {
			t.Errorf("%q gave %q %v", c.dates, got, problems)
		}
	}
}

func TestADateWhereNoneBelongs(t *testing.T) {
	var problems schema.Problems
	pattern := &schema.Field{Name: "Pattern", Kind: schema.Choice, Choices: []string{"2-2-1"}}
	if v, _ := (Cell{Text: "2001-02-02", Kind: Date}).Value(pattern, &problems); v.Text != "2-2-1" {
		t.Errorf("a choice taken for a date gave %q %v", v.Text, problems)
	}
	if _, ok := (Cell{Text: "2026-01-15", Kind: Date}).Value(fields[2], &problems); ok || !strings.Contains(problems.Error(), "into dates") {
		t.Errorf("a rating taken for a date gave %v", problems)
	}
}
