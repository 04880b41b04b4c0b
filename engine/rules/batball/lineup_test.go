package batball

import (
	"fmt"
	"strings"
	"testing"

	"pennant/engine/league"
	"pennant/engine/schema"
)

func (tb table) wantOrder(side league.Side, want string) {
	tb.t.Helper()
	lineup := tb.Lineup(side)
	var order []string
	for _, id := range lineup.Order {
		name := strings.NewReplacer("away ", "", "Stand-in ", "", " (away)", "", " (home)", "").Replace(tb.Name(id))
		if position := lineup.PositionOf(id).String(); position != name {
			name += "@" + position
		}
		order = append(order, name)
	}
	if got := strings.Join(order, " "); got != want {
		tb.t.Errorf("the order is %s, want %s", got, want)
	}
}

func TestTheyBatInReverseOrderOfPosition(t *testing.T) {
	newTable(t, edits{"away C": "STR=20"}).wantOrder(league.Away, "RF CF LF SS 3B 2B 1B C P")
}

func TestOrderOverridesPosition(t *testing.T) {
	newTable(t, edits{"away P": "Order=1", "away RF": "Order=4"}).wantOrder(league.Away, "P CF LF RF SS 3B 2B 1B C")
}

func party(t *testing.T, e edits) *league.League {
	l := emptyLeague(t, e)
	enlist(l, 0, "Wizard", row(t, "Level=4; STR=6; DEX=6"), league.Shortstop)
	enlist(l, 0, "Rogue", row(t, "Level=5; DEX=16"), league.Shortstop)
	enlist(l, 0, "Fighter", row(t, "Level=5; STR=18"))
	enlist(l, 0, "Cleric", row(t, "Level=5; STR=12"))
	enlist(l, 0, "Bard", row(t, "Level=4; STR=8; DEX=8"))
	return l
}

func TestAPartyOfFiveAllStartBesideStandInsOfTheirLevel(t *testing.T) {
	l := party(t, nil)
	addStandIns(l, &schema.Book{})
	if len(l.Players) != 18 {
		t.Fatalf("%d players", len(l.Players))
	}
	for _, player := range l.Players[5:] {
		if !player.StandIn || player.Row.Int(LevelColumn) != 5 {
			t.Errorf("%s is level %d", player.Name, player.Row.Int(LevelColumn))
		}
	}
	tb := sitDown(t, l, match())
	tb.wantOrder(league.Away, "Wizard@RF Cleric@CF Bard@LF Rogue@SS 1@3B 2@2B 3@1B 4@C Fighter@P")
	tb.wantOrder(league.Home, "2@RF 3@CF 4@LF 5@SS 6@3B 7@2B 8@1B 9@C 1@P")
}

func TestAStandInCoversACharacterWhoIsAway(t *testing.T) {
	l := party(t, nil)
	enlist(l, 0, "Latecomer", row(t, "From=10"))
	book := &schema.Book{}
	book.Add(league.AbsencesSheet, schema.NewRow(league.PlayerColumn.Is("fighter")))
	addStandIns(l, book)
	l.Absences = []league.Absence{{Season: 1, Player: 2, From: 1, Until: 3}}
	sitDown(t, l, match()).wantOrder(league.Away, "Wizard@RF Bard@CF 1@LF Rogue@SS 2@3B 3@2B 4@1B 5@C Cleric@P")
}

func TestWithoutStandInsAShortTeamIsAnError(t *testing.T) {
	l := party(t, edits{"League": "Fill rosters=no"})
	addStandIns(l, &schema.Book{})
	if _, problems := prepare(l); !strings.Contains(problems.Error(), "away cannot field a side: it has 5 players and needs 9") {
		t.Errorf("got %v", problems)
	}
}

func TestALeagueWhereNobodyCanHomerIsTold(t *testing.T) {
	for _, test := range []struct {
		edits edits
		want  bool
	}{{edits{"away all": "STR=17"}, true}, {edits{"home C": "STR=18"}, false}, {edits{"League": "Critical hits=yes"}, false}} {
		_, problems := prepare(fullLeague(t, test.edits))
		if got := strings.Contains(problems.Error(), "warning: Nobody in this league can hit a home run: that takes 12 damage, so a Damage bonus of +4"); got != test.want {
			t.Errorf("%v: got %v", test.edits, problems)
		}
	}
}

func TestAChartWithNoFairBallIsAnError(t *testing.T) {
	allFoul := "Field 0=foul"
	for total := 1; total < len(FieldSettings); total++ {
		allFoul += fmt.Sprintf("; Field %d=foul", total)
	}
	for want, e := range map[string]edits{
		"Every row from Field 0 to Field 15 is foul": {"League": allFoul},
		"Every ball that home C can hit is foul":     {"League": "Field 15=foul", "home C": "Damage=14"},
	} {
		if _, problems := prepare(fullLeague(t, e)); !problems.Failed() || !strings.Contains(problems.Error(), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}
