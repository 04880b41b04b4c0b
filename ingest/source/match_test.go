package source_test

import (
	"strings"
	"testing"

	"pennant/engine/league"
)

var season = []string{
	"batting.csv", `Name,Age,Tm,AB,H,2B,3B,HR,BB,SO,Pos
Will Stone,24,ELM,300,80,15,1,15,30,70,C
José Núñez Jr.,27,OAK,500,140,30,2,20,50,90,SS
Kees van Dam,31,OAK,400,100,20,1,9,30,80,1B
Jan Reed,22,ELM,200,50,9,1,3,15,40,LF
Jon Reed,33,OAK,250,60,9,1,8,25,50,RF`,
	"pitching.csv", `Name,Age,Tm,G,IP,H,HR,BB,SO
Will Stone,29,OAK,60,65.1,50,8,20,90
José Núñez Jr.,27,OAK,1,1.0,3,1,1,0`,
}

func drafted(t *testing.T, files ...string) outcome { return forCards(t, append(files, season...)...) }

func TestNamesakesStayApartAndMoppingUpMakesNoPitcher(t *testing.T) {
	o := drafted(t)
	o.clean()
	o.has(league.PlayersSheet, "Player,Team,Position,ID", "Will Stone,ELM,C,willstone-1", "Will Stone,OAK,P,willstone-2",
		"José Núñez Jr.,OAK,SS,", "Kees van Dam,OAK,1B,", "Jan Reed,ELM,LF,", "Jon Reed,OAK,RF,")
	o.has(league.PitchingSheet, "ID,IP", "willstone-2,65.1", ",1.0")
}

func TestWithoutAgesABatterAndAPitcherAreToldApartByClubOrWork(t *testing.T) {
	for _, clubs := range [][2]string{{"ELM", "OAK"}, {"", ""}} {
		o := forCards(t, "batting.csv", "Team,"+lineHeader+clubs[0]+",Will Stone,300,80,15,1,15,30,70",
			"pitching.csv", "Team,Name,IP,H,HR,BB,SO\n"+clubs[1]+",Will Stone,65.1,50,8,20,90")
		o.has(league.PlayersSheet, "ID", "willstone-1", "willstone-2")
	}
}

func TestAPitchersTurnsAtBatMakeNoBatter(t *testing.T) {
	o := forCards(t, "Oaks batting.csv", lineHeader+"Lee Moss,50,5,0,0,0,1,25", "Oaks pitching.csv", "Name,IP,H,HR,BB,SO\nLee Moss,150,140,15,40,120")
	o.has(league.PlayersSheet, "Player,Position", "Lee Moss,P")
}

func TestADraftListInAnyLayout(t *testing.T) {
	for name, files := range map[string][]string{
		"a row a pick":     {"draft.csv", "Pick,Team,Player\n1,Kings,jose nunez\n2,Jacks,\"van Dam,K\"\n3,Jacks,\"Reed, Jon\"\n4,Kings,Will Stone (P)"},
		"owners and clubs": {"draft.csv", "Owner,Player,Team\nKings,J. Nunez,OAK\nJacks,Kees van Dam,OAK\nJacks,\"Reed,J\",OAK\nKings,Will Stone,OAK"},
		"ages":             {"draft.csv", "Team,Player,Age\nKings,Nunez,27\nJacks,Kees van Dam,31\nJacks,\"Reed,J\",34\nKings,Will Stone,29"},
		"a column a team":  {"draft.csv", "Our draft\nRound,Kings,Jacks\n1,Jose Nunez,Kees van Dam\n2,Will Stone (OAK),Jon Reed"},
		"a row a team":     {"draft.csv", "Team,Pick 1,Pick 2\nKings,Jose Nunez,Will Stone (29)\nJacks,Kees van Dam,Jon Reed"},
		"with an average":  {"draft.csv", "Round,Team,Player,AVG\n1,Kings,Jose Nunez,.280\n1,Jacks,Kees van Dam,.250\n2,Jacks,Jon Reed,.240\n2,Kings,Will Stone (P),"},
		"no headings":      {"draft.csv", "Kings,Jose Nunez,SS\nJacks,Kees van Dam,1B\nJacks,Jon Reed,RF\nKings,Will Stone,RP"},
		"a file a team":    {"Kings.csv", "Jose Nunez\nWill Stone (P)", "Jacks roster.csv", "Player\nKees van Dam\nJon Reed"},
		"sections":         {"Kings.csv", "Player\nJose Nunez\nPitchers\nWill Stone", "Jacks.txt", "1. Kees van Dam\n2. Jon Reed"},
	} {
		t.Run(name, func(t *testing.T) {
			o := drafted(t, files...)
			o.clean()
			o.has(league.TeamsSheet, "Team", "Kings", "Jacks")
			o.has(league.PlayersSheet, "Player,Team,Position", "José Núñez Jr.,Kings,SS", "Will Stone,Kings,P",
				"Kees van Dam,Jacks,1B", "Jon Reed,Jacks,RF", "Will Stone,,C", "Jan Reed,,LF")
		})
	}
}

func TestOneNamesakeClaimedSettlesTheOther(t *testing.T) {
	o := drafted(t, "draft.csv", "Team,Player\nKings,\"Reed,J\"\nJacks,Jon Reed")
	o.clean()
	o.has(league.PlayersSheet, "Player,Team", "Jan Reed,Kings", "Jon Reed,Jacks", "Will Stone,", "Will Stone,", "José Núñez Jr.,", "Kees van Dam,")
}

func TestADraftListsFaultsAreNamed(t *testing.T) {
	o := drafted(t, "draft.csv", "Team,Player\nKings,Will Stone\nKings,Kees van Damm\nKings,Jon Reed\nJacks,Jon Reed")
	o.fails(`draft.csv: B2: "Will Stone" could be Will Stone (batter, age 24, ELM`, "(pitcher, age 29, OAK",
		`B3: warning: "Kees van Damm" is not in the statistics, so he has none. Did you mean "Kees van Dam"?`,
		`B5: "Jon Reed" is already with "Kings"`)
}

func TestARosterThatMovesNobodyOnlyAddsToTheStatistics(t *testing.T) {
	o := drafted(t, "positions.csv", "Team,Player,Pos\nELM,Jan Reed,CF", "teams.csv", "Team,Code,Division\nRiver Elms,ELM,East\nHill Oaks,OAK,West")
	o.clean()
	o.has(league.TeamsSheet, "Team,Code,Division", "River Elms,ELM,East", "Hill Oaks,OAK,West")
	o.has(league.PlayersSheet, "Team,Position", "River Elms,C", "River Elms,CF/LF", "Hill Oaks,P", "Hill Oaks,SS", "Hill Oaks,1B", "Hill Oaks,RF")
}

func TestARatedRosterMakesATradeButOtherCodesForClubsDoNot(t *testing.T) {
	o := drafted(t, "r.csv", "Team,Player,Running\nOAK,Jan Reed,12\nOAK,Jon Reed,9\nOAK,Kees van Dam,9\nOKS,Jose Nunez,15\nELM,Will Stone (C),8")
	o.clean()
	o.has(league.PlayersSheet, "Team,Position", "ELM,C", "OAK,LF", "OAK,P", "OAK,SS", "OAK,1B", "OAK,RF")
}

func TestTwoOfOneNameInAListArePointedOut(t *testing.T) {
	o := forCards(t, "b.csv", "Team,"+lineHeader+"Oaks,"+nyeLine+"Elms,Una Nye,10,2,0,0,0,1,3")
	o.warns("b.csv: B3", "two players of one name")
	o.has(league.BattingSheet, "ID,AB", "unanye-1,40", "unanye-2,10")
}

func TestATableOfFieldingGivesPositionsByTimePlayed(t *testing.T) {
	o := forCards(t, "b.csv", "Team,"+lineHeader+"Oaks,"+nyeLine,
		"f.csv", "Name,Team,Pos,Inn,PO,A,E\nUna Nye,Oaks,2B,9.0,2,3,0\nUna Nye,Oaks,SS,80.1,20,30,2")
	o.clean()
	o.has(league.PlayersSheet, "Player,Position", "Una Nye,SS/2B")
	o.read().has(league.FieldingSheet, "Position,Innings,E", "2B,9.0,0", "SS,80.1,2")
}

func TestDaysWithEachClubAreKept(t *testing.T) {
	o := forCards(t, "r.csv", "Team,Player,From,Until\nOaks,Una Nye,,20\nElms,Una Nye,21,")
	o.clean()
	o.has(league.PlayersSheet, "Team,From,Until", "Oaks,,20", "Elms,21,")
}

func TestALineWithNoNameIsNeverOfferedForAStranger(t *testing.T) {
	o := forCards(t, "s.csv", "Player,ID,Team,AB,H\n,abc01,Oaks,100,30\nBo Finch,abc02,Elms,100,25", "r.csv", "Player,Team\nAda -,Oaks\nBo Finch,Elms")
	if o.warns(`"Ada -" is not in the statistics`); strings.Contains(o.problems.Error(), "Did you mean") {
		t.Errorf("got %v", o.problems)
	}
}
