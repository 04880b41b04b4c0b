package source_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"pennant/engine/rules"
	"pennant/engine/rules/cards"
	"pennant/engine/rules/moonshot"
	"pennant/ingest"
	"pennant/ingest/source"
)

// FuzzImport checks that any two files give a book or an error, and that a book's cells can be read back.
func FuzzImport(f *testing.F) {
	for i, text := range []string{
		season[3],
		"Round,Kings,Jacks\n1,Jose Nunez,\"van Dam,K\"\n2,Will Stone (OAK),Jon Reed",
		"TM,HITTERS,STL,SPD,SS,FIELDING\nELM,\"Stone,W*\",E,1-9,218,c-2(-1)e3",
		"Name,OB/C,Spd/IP,Position,PU,SO,GB,FB,BB,1B,HR\nTy Wick,8,B,2B+5,-,1-2,3,4-5,6-9,10-18,19+",
		"Date,Away,Home,Score,Round,Status\n5/21,A,B,2-7,Final,ppd\n2025-05-22,B,A,W 3-1 (10),,",
		",Batting,,Pitching,,Fielding,\nName,AB,H,IP,H,C,SS\nUna Nye,4,2,1.1,2,3,4",
		"Gm#,Date,Tm,,Opp,R,RA\n1,Wednesday May 21 (1),Oaks,@,Elms,7,2",
	} {
		f.Add(text, season[1], uint8(i))
	}
	f.Fuzz(func(t *testing.T, first, second string, choice uint8) {
		set := []*rules.RuleSet{cards.RuleSet, moonshot.RuleSet}[choice%2]
		o := underRules(t, set, "Oaks 2025.csv", first, "batting.csv", second)
		if o.Book == nil {
			o.fails()
			return
		}
		for _, rows := range o.Book.Rows {
			for _, row := range rows {
				for _, v := range row.Values {
					if _, err := v.Field.Parse(v.String()); err != nil && v.Text == "" {
						t.Errorf("%s cannot be read back: %v", v.Field.Name, err)
					}
				}
			}
		}
		_, _ = ingest.Build(o.Book)
	})
}

func TestAnyTableIsReadOrRefused(t *testing.T) {
	headings := strings.Split("Date,Away,Home,Team,Opponent,Score,R,RA,Result,Winner,Game,Status,Round,H/A,ID,Year,Name,Last,Pos,AB,H,2B,3B,HR,AVG,IP,C,SS,1B,Split,Hand,Age,W,L,OB,GB,FB,Zork,Quux,", ",")
	values := [][]string{
		{"Oaks", "Elms", "Firs", "TBD"}, {"0", "1", "2", "5", "17", "300"}, {"2025-05-01", "5/2", "45800"}, {"Una Nye", "Lee Moss", "Al Rook", "Ada -", "?"}, {"Oaks @ Elms", "Firs vs Oaks"},
		{"7-3", "W", "L", "PPD", "FF"}, {"H", "A", "L", "R"}, {"SS", "C", "Bench", "2e18"}, {"vs L", "vs R", "Playoffs", "Losers' bracket"}, {".300", "2024", "2025"}, {""},
	}
	for seed := range uint64(*disguises * 4) {
		r := rand.New(rand.NewPCG(seed, 3))
		pick := func(from []string) string { return from[r.IntN(len(from))] }
		table := func() []byte {
			lines := make([]string, 1+r.IntN(12))
			for range 1 + r.IntN(7) {
				lines[0] += pick(headings) + ","
				usual := values[r.IntN(len(values))]
				for i := 1; i < len(lines); i++ {
					lines[i] += pick([][]string{usual, values[r.IntN(len(values))], {""}}[max(r.IntN(20)-17, 0)]) + ","
				}
			}
			return []byte(strings.Join(lines[r.IntN(4)/3:], "\n"))
		}
		first, second := table(), table()
		request := source.Request{
			Files: fstest.MapFS{"a.csv": {Data: first}, "b.csv": {Data: second}}, Paths: []string{"a.csv", "b.csv"}[:1+r.IntN(2)],
			Rules: []*rules.RuleSet{cards.RuleSet, moonshot.RuleSet}[seed%2],
		}
		for range 3 {
			result, problems := source.Import(request)
			if result.Book == nil && !problems.Failed() {
				t.Fatalf("seed %d gives neither a league nor an error, with %q %q %q:\n%s\n\n%s", seed, request.Paths, request.As, request.Columns, first, second)
			}
			for _, table := range result.Tables {
				question := append(table.Columns, table.Kind)[r.IntN(len(table.Columns)+1)]
				request.Answer(question.Choices[r.IntN(len(question.Choices))])
			}
		}
	}
}
