package report_test

import (
	"slices"
	"strings"
	"testing"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report"
	"pennant/samples"
)

func lines(r *report.Report, name, keys string) (all []string) {
	if t := r.Table(name); t != nil {
		if keys != "" {
			t = t.Select(strings.Fields(keys)...)
		}
		for _, line := range t.Lines()[1:] {
			all = append(all, strings.Join(line, "|"))
		}
	}
	return all
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func TestHistoryIsTheSameWhetherSeasonsAreInTheWorkbookOrInItsPast(t *testing.T) {
	for _, set := range engine.RuleSets {
		whole := play(t, set.Name, 4, playAll, noTrials, league.SeasonsSetting.OfInt(3), league.GamesPerTeamSetting.OfInt(12))
		before, after, carried := *whole, *whole, *whole.League
		before.Seasons, after.Seasons, after.League = whole.Seasons[:2], whole.Seasons[2:], &carried
		carried.Past = report.PastOf(&before)
		want, got := report.Build(whole, ""), report.Build(&after, "")
		for name := range strings.FieldsSeq("champions all_time_standings career_batting career_pitching records esteem_standings esteem_by_season") {
			wantLines(t, lines(got, name, ""), lines(want, name, "")...)
		}
		if champions := lines(got, "champions", "season champion runner_up"); len(champions) != 3 || !slices.Equal(champions, lines(want, "seasons", "season champion runner_up")) {
			t.Errorf("%s: the champions are %q", set.Name, champions)
		}
	}
}

func TestCareersAndRecordsFollowFromTheSeasons(t *testing.T) {
	r := report.Build(play(t, "cards", 4, playAll, noTrials, league.SeasonsSetting.OfInt(3), league.GamesPerTeamSetting.OfInt(12)), "")
	for name, keys := range map[string]string{"batting": "g pa ab h hr rbi sb", "pitching": "g outs er so w sv"} {
		for key := range strings.FieldsSeq(keys) {
			left := map[int32]float64{}
			for _, season := range rowsOf(r, name) {
				left[season["player"].Person] += season[key].Number
			}
			for _, career := range rowsOf(r, "career_"+name) {
				left[career["player"].Person] -= career[key].Number
			}
			for person, difference := range left {
				if difference != 0 {
					t.Errorf("%s %s of person %d: his seasons have %v more than his career", name, key, person, difference)
				}
			}
		}
	}
	most := func(name, key string) (most float64) {
		for _, line := range rowsOf(r, name) {
			if stage := line["stage"].Text; stage == "" || stage == "regular" {
				most = max(most, line[key].Number)
			}
		}
		return most
	}
	records := map[string]float64{}
	for _, line := range rowsOf(r, "records") {
		records[line["record"].Text] = line["value"].Number
	}
	for record, want := range map[string]float64{
		"Hits in a season": most("batting", "h"), "Strikeouts in a career": most("career_pitching", "so"), "Wins by a team in a season": most("standings", "w"),
		"Runs by a team in a game": max(most("games", "away_score"), most("games", "home_score")),
	} {
		if records[record] != want {
			t.Errorf("%s is %v, want %v", record, records[record], want)
		}
	}
}

// typeIn adds rows to a sheet, the first of which has the headings.
func typeIn(book *schema.Book, sheet *schema.Sheet, rows ...string) {
	headings := strings.Split(rows[0], "|")
	for _, text := range rows[1:] {
		row := schema.NewRow()
		for i, cell := range strings.Split(text, "|") {
			if field := sheet.Columns[slices.IndexFunc(sheet.Columns, func(f *schema.Field) bool { return f.Name == headings[i] })]; cell != "" {
				row.Put(field.MustParse(cell))
			}
		}
		book.Add(sheet, row)
	}
}

func reportOf(t *testing.T, book *schema.Book, options engine.Options) *report.Report {
	t.Helper()
	book.Settings.Put(noTrials)
	l, problems := ingest.Build(book)
	if problems.Failed() {
		t.Fatal(problems)
	}
	results, err := engine.Run(t.Context(), l, options)
	if err != nil {
		t.Fatal(err)
	}
	return report.Build(results, "")
}

func TestAnOldLeagueHasOnlyTheFiguresThatItKept(t *testing.T) {
	book, err := samples.Book("moonshot", 4)
	if err != nil {
		t.Fatal(err)
	}
	book.Settings.Put(league.FirstSeasonSetting.OfInt(1990))
	typeIn(book, league.PastStandingsSheet, "Season|Team|W|L|Champion", "1987|Reds|||yes", "1988|Reds|4|6|", "1988|Blues|6|4|")
	typeIn(book, league.PastPlayoffsSheet, "Season|Winner|Loser", "1988|Reds|Blues")
	typeIn(book, league.PastBattingSheet, "Season|Team|Player|AB|H|HR", "1987|Reds|Old Hand|||9", "1988|Reds|Old Hand|20|5|1", "1988|Blues|Old Hand|20|7|", "1987|Reds|Slugger|||12")
	typeIn(book, league.PastRecordsSheet, "Season|Record|Value|Player", "1987|Longest home run|412.5|Slugger", "1987|home runs in a game|4|Slugger")
	r := reportOf(t, book, engine.Options{})

	wantLines(t, lines(r, "champions", "season champion w l runner_up final_w first"), "1987|Reds|||||", "1988|Reds|4|6|Blues||Blues")
	wantLines(t, lines(r, "all_time_standings", "team seasons w l runs finals titles"), "Blues|1|6|4||1|0", "Reds|2|4|6||1|2")
	wantLines(t, lines(r, "career_batting", "player team teams seasons g ab h hr rbi avg slg"), "Old Hand|Blues|RED, BLU|2||40|12|10||.300|", "Slugger|Reds||1||||12|||")
	wantLines(t, lines(r, "transactions", "season day text"), "1988||Old Hand moves from Reds to Blues.")
	records := lines(r, "records", "span record value player season")
	for _, want := range []string{
		"game|Home runs in a game|4|Slugger|1987", "game|Longest home run|412.5|Slugger|1987", "season|Batting average in a season|.300|Old Hand|1988", "career|Home runs in a career|12|Slugger|",
	} {
		if !slices.Contains(records, want) {
			t.Errorf("no %q in %q", want, records)
		}
	}
}

func TestAtEqualPercentagesThePastGoesByGamesAbove500(t *testing.T) {
	book, err := samples.Book("moonshot", 4)
	if err != nil {
		t.Fatal(err)
	}
	book.Settings.Put(league.FirstSeasonSetting.OfInt(1990))
	typeIn(book, league.PastStandingsSheet, "Season|Team|W|L", "1989|Ants|2|1", "1989|Bees|2|4", "1989|Crows|4|2", "1989|Dogs|1|2")
	r := reportOf(t, book, engine.Options{})
	wantLines(t, lines(r, "all_time_standings", "rank team"), "1|Crows", "2|Ants", "3|Dogs", "4|Bees")
	wantLines(t, lines(r, "champions", "first"), "Crows")
}
