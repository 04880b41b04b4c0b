package engine_test

import (
	"strings"
	"testing"

	"pennant/engine"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules"
	"pennant/engine/rules/moonshot"
)

func TestEndlessRatingsStopAtALimitAndAreRefusedByName(t *testing.T) {
	for name, c := range map[string]struct {
		event play.Kind
		runs  int
	}{
		"nobody is ever out": {play.Single, 50 * 99},
		"nobody ever scores": {play.Strikeout, 0},
	} {
		book := variant{RuleSet: moonshot.RuleSet}.book(t)
		for i := range book.Rows[league.PlayersSheet] {
			row := &book.Rows[league.PlayersSheet][i]
			for _, column := range moonshot.ChartColumns {
				row.Put(column.Of(0))
			}
			row.Put(moonshot.ChartColumns[c.event].Of(100))
		}
		l := buildLeague(t, book)
		model, _ := moonshot.RuleSet.Prepare(l)
		var out rules.Outcome
		model.NewSession().Play(new(roundRobin).deal(0, false), &out)
		if !out.AtLimit || out.Verdict != league.Tie || out.Innings != 50 || out.Score != [2]int{c.runs, c.runs} {
			t.Errorf("%s: %+v", name, out)
		}
		if problems := engine.Check(l); !problems.Failed() || !strings.Contains(problems.Error(), l.Teams[0].Name) {
			t.Errorf("%s: the problems are %q", name, problems.Error())
		}
		book.Settings.Put(game.RunLimitSetting.Of(10))
		book.Settings.Put(game.InningLimitSetting.Of(12))
		if !engine.Check(buildLeague(t, book)).Failed() {
			t.Errorf("%s: lowered limits hid the ratings", name)
		}
	}
}
