package retrosheet

import (
	"testing"
	"time"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/schema"
	"pennant/engine/season"
)

func TestNotation(t *testing.T) {
	const first, second, third, home = play.First, play.Second, play.Third, play.Home
	for want, c := range map[string]struct {
		play               play.Play
		before             play.Situation
		battedIn, unearned uint8
	}{
		"K":                      {play: play.New(play.Strikeout)},
		"99":                     {play: play.New(play.Out)},
		"99(1)99/GDP":            {play: play.New(play.Out).Force(first), before: play.With(0, first)},
		"E0.3-H(NR)(UR)":         {play: play.New(play.ReachedOnError), before: play.With(0, third), unearned: 1 << third},
		"64(1)3/GDP.2-3":         {play: play.New(play.GroundOut).Advance(1).Force(first).By(6, 4, 3), before: play.With(0, first, second)},
		"54(1)/FO.B-1":           {play: play.New(play.FieldersChoice).Force(first).By(5, 4), before: play.With(0, first)},
		"FC6.2X2(6);B-1":         {play: play.New(play.FieldersChoice).Tag(second, second).By(6), before: play.With(0, second)},
		"8/SF.3-H":               {play: play.New(play.FlyOut).Send(third, home).By(8), before: play.With(0, third), battedIn: 1 << third},
		"9/F.2-H(E9)(NR)":        {play: play.New(play.FlyOut).Send(second, third).By(9).Error(9, 1), before: play.With(0, second)},
		"4/P/DP.3XH(42)":         {play: play.New(play.PopOut).Tag(third, home).By(4, 2), before: play.With(0, third)},
		"S9.2-H;BX2(94)":         {play: play.New(play.Single).Advance(2).Tag(play.Batter, second).By(9, 4), before: play.With(2, second), battedIn: 1 << second},
		"S2.B-H(E2)(E9)(NR)(UR)": {play: play.New(play.Single).By(2).Error(2, 2).Error(9, 1), unearned: 1},
		"HR.1-H":                 {play: play.New(play.HomeRun), before: play.With(0, first), battedIn: 3},
		"K+WP.B-1":               {play: play.New(play.DroppedThirdStrike)},
		"IW":                     {play: play.New(play.IntentionalWalk)},
		"E6.3-H(RBI)":            {play: play.Muff(6, 1), before: play.With(1, third), battedIn: 1 << third},
		"16(1)/FO/BG.B-1":        {play: play.New(play.FieldersChoice).Force(first).By(1, 6).Bunted(), before: play.With(0, first)},
		"2/BP":                   {play: play.New(play.PopOut).By(2).Bunted(), before: play.With(0, first)},
		"C/E2":                   {play: play.New(play.Interference)},
		"SB3;SB2":                {play: play.New(play.Steal).Advance(1), before: play.With(0, first, second)},
		"SB2.1-3(E2)":            {play: play.New(play.Steal).Advance(1).Error(2, 1), before: play.With(0, first)},
		"CS3(25).1-2":            {play: play.New(play.Steal).Advance(1).Tag(second, third).By(2, 5), before: play.With(0, first, second)},
		"PO1(13)":                {play: play.New(play.PickOff).Tag(first, first).By(1, 3), before: play.With(0, first)},
		"BK.1-2":                 {play: play.New(play.Balk).Advance(1), before: play.With(0, first)},
	} {
		step := &league.Step{
			Play: league.PlayCode(c.play), Outs: uint8(c.before.Outs()), Bases: c.before.Bases(),
			Runs: uint8(c.play.Effect(c.before).Runs()), BattedIn: c.battedIn, Unearned: c.unearned,
		}
		if got := event(step); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestIdentifiersAreShortASCIIAndUnique(t *testing.T) {
	l := &league.League{
		Teams:   []league.Team{{Name: "Águilas"}, {Name: "Aguas", Code: "agu"}, {Name: "東京"}, {Name: "大阪", Code: "../x"}},
		Players: []league.Player{{Name: "Iván Peñalba"}, {Name: "Ike Penar", Person: 1, ID: "a,b"}, {Name: "Bo", Person: 2, ID: "bo01"}, {Name: "Bo", Person: 2, ID: "bo01"}},
	}
	n := newNames(l)
	for i, want := range []string{"AG1", "AGU", "XX1", "XXX"} {
		if got := n.teamCode(league.TeamID(i)); got != want {
			t.Errorf("team %d is %s, want %s", i, got, want)
		}
	}
	for i, want := range []string{"penai002", "penai001", "bo01", "bo01"} {
		if got := n.playerID(league.PlayerID(i)); got != want {
			t.Errorf("player %d is %s, want %s", i, got, want)
		}
	}
	if got := plain("Lou \"Lefty\" Marsh,\nJr."); got != "Lou Lefty Marsh Jr." {
		t.Errorf("got %q", got)
	}
}

func TestTheYearComesFromDatesOrElseStatistics(t *testing.T) {
	l, first := &league.League{}, &season.Report{}
	want := func(year int) {
		t.Helper()
		if got := firstYear(&engine.Results{League: l, Seasons: []*season.Report{first}}); got != year {
			t.Errorf("got %d, want %d", got, year)
		}
	}
	want(defaultYear)
	l.Statistics.Batting = []league.StatRow{{Row: schema.NewRow(league.YearColumn.Of(1927))}}
	want(1927)
	l.Statistics.Batting = append(l.Statistics.Batting, league.StatRow{Row: schema.NewRow(league.YearColumn.Of(1998))})
	want(defaultYear)
	l.FirstSeason = 2026
	want(1)
	first.Games = []*league.Game{{Season: 1, Date: time.Date(2026, time.May, 2, 0, 0, 0, 0, time.UTC)}}
	want(2026)
}
