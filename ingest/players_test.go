package ingest_test

import (
	"fmt"
	"testing"

	"pennant/engine/league"
)

func TestATradedPlayerIsOnePersonWithOneSetOfRatings(t *testing.T) {
	l := sound(t, sheets{
		"Players": "Team|Player|Pos|From|Until\nOTT|Iván Peña|SS/2B||10\nMillers|Iván Peña||11\nFree agent|Bix\nHerons||C",
		"Ratings": "Player|Speed\nivan pena|7\nSomebody Else|2",
	})
	after := l.Players[1]
	wantEqual(t, "after the trade", fmt.Sprintf("%d %d %v %d", after.Person, after.Team, after.Positions, after.Row.Int(speedColumn)), "0 1 [SS 2B] 7")
	wantEqual(t, "free agent", l.Players[2].Team, league.NoTeam)
	wantEqual(t, "players, with the stand-in", len(l.Players), 4)
}

func TestIDsTellNamesakesApart(t *testing.T) {
	l := sound(t, sheets{
		"Players": "Team|Player|ID\nOtters|Al Lee|a\nOtters|Al Lee|b",
		"Batting": "ID|Team|AB|H\nb|Millers|4|1\nz|Elsewhere|4|1",
	})
	for i, want := range []string{"1 1", "-1 -1"} {
		row := l.Statistics.Batting[i]
		wantEqual(t, "person and team", fmt.Sprint(row.Person, row.Team), want)
	}
}

func TestMadeUpCodesAreUnique(t *testing.T) {
	l := sound(t, sheets{"Players": "", "Teams": "Team|Code\nNew York Reds\nNew York Blues\nNewts|NEW\nNewark\n???\nThe Party"})
	codes := ""
	for _, team := range l.Teams {
		codes += team.Code + " "
	}
	wantEqual(t, "codes", codes, "NER NEB NEW NE2 T PAR ")
}

func TestFaultsOfPlayers(t *testing.T) {
	wantFaults(t, nil, []fault{
		{"Players", "Team|Player\nOters|Ada", `Players!A2...Did you mean "Otters"?`},
		{"Players", "Team|Player\nOtters|Ada\nOtters|ADA", "B3...twice...row 2...ID"},
		{"Players", "Team|Player\nOtters|Ada\nMillers|Ada", "B3: warning...two players of one name"},
		{"Players", "Player|ID\nAda|1\nBix|1", `B3...belongs to "Ada"`},
		{"Players", "Player|Position\nAda|goalie", "B2...not a position"},
		{"Players", "Player|From|Until\nAda|9|3", "C2...before From"},
		{"Players", "Player|Speed\n|3\nAda", "A2...no Player"},
		{"Players", "Player|Speed|Age\nAda|3\nBix|9\n|12|50", "A4: warning...totals"},
		{"Players", "Player|Speed\nAda|10", "B2...from 1 to 9"},
		{"Players", "Player" + numbered("\nP%d", league.MaxPlayers+1), "at most 20,000 players"},
		{"Ratings", "Player|Speed\nBix|3\nBix|4", "A3...rated twice"},
		{"Ratings", "Player|Speed\nAda Wern|3", `A2: warning...Did you mean "Ada Wren"?`},
		{"Batting", "Player|AB|H|HR\nBix|10|3|4", "C2...3 H, but 4 of HR"},
		{"Batting", "Player|AB|H|K\nBix|10|8|4", "B2...10 AB, but 12 of H + SO"},
		{"Pitching", "Player|IP|R|ER\nBix|6.1|2|3", "C2...2 R, but 3 of ER"},
	})
	wantFaults(t, sheets{"Players": "Player|ID\nAl Lee|a\nAl Lee|b"}, []fault{
		{"Ratings", "Player|Speed\nAl Lee|3", "Ratings!A2...two players named"},
	})
}
