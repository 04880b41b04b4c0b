package source_test

import (
	"fmt"
	"slices"
	"testing"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/ingest"
	"pennant/ingest/source"
)

const result = "Away,Home,Away Score,Home Score"

func schedule(t *testing.T, text string) outcome { return underRules(t, nil, "games.csv", text) }

func (o outcome) builds() {
	o.Helper()
	l, problems := ingest.Build(o.Book)
	if problems = append(problems, engine.Check(l)...); len(problems) > 0 {
		o.Errorf("the league has problems:\n%v", problems)
	}
}

func TestAScheduleAloneIsAResultsLeague(t *testing.T) {
	o := schedule(t, `game_date,game_time,home_team,away_team,status,home_runs,away_runs
2025-05-01,6:30 PM,Oaks,Elms,completed,3,11
2025-05-01,8:00 PM,Elms,oaks ,completed,4,4
2025-05-08,6:30 PM,Firs,Oaks,scheduled,0,0`)
	o.clean()
	o.builds()
	o.sets("Rules,Schedule", "results,entered")
	o.has(league.TeamsSheet, "Team", "Elms", "Oaks", "Firs")
	o.has(league.GamesSheet, "Date,Game,"+result, "2025-05-01,1,Elms,Oaks,11,3", "2025-05-01,2,Oaks,Elms,4,4", "2025-05-08,,Oaks,Firs,,")
}

func TestSchedulesInAnyLayout(t *testing.T) {
	for name, files := range map[string][]string{
		"scores beside teams": {"g.csv", "Date,Visitor,R,Home,R\n5/21/2025,Elms,2,Oaks,7\n5/22/2025,Oaks,1,Elms,5"},
		"home first":          {"g.csv", "Date,Home,Score,Score,Away\n21.5.2025,Oaks,7,2,Elms\n22.5.2025,Elms,5,1,Oaks"},
		"unheaded scores":     {"g.csv", "Day,Date,Away,,Home,\nWed,21 May 2025,Elms,2,Oaks,7\nThu,22 May 2025,Oaks,1,Elms,5"},
		"one score":           {"g.csv", "Date,Home,Away,Result\n2025-05-21,Oaks,Elms,7-2\n2025-05-22,Elms,Oaks,5 - 1"},
		"winner's first":      {"g.csv", "Date,Away,Home,Winner,Score\n2025-05-21,Elms,Oaks,Oaks,7-2\n2025-05-22,Oaks,Elms,Elms,5-1"},
		"matchups":            {"2025.csv", "Date,Game,Score\n5/21,Elms @ Oaks,2-7\n5/22,Elms vs Oaks,5-1"},
		"numbered teams":      {"g.csv", "date,team1,team2,score1,score2\n2025-05-21,Oaks,Elms,7,2\n2025-05-22,Elms,Oaks,5,1"},
		"one team's":          {"Oaks schedule.csv", "Date,Opponent,Result\n2025-05-21,vs Elms,W 7-2\n2025-05-22,@ Elms,L 5-1"},
		"each team's": {
			"Oaks 2025.csv", "Gm#,Date,Tm,,Opp,W/L,R,RA\n1,Wednesday May 21 (1),Oaks,,Elms,W,7,2\n2,Thursday May 22,Oaks,@,Elms,L,1,5",
			"Elms 2025.csv", "Gm#,Date,Tm,,Opp,W/L,R,RA\n1,Wednesday May 21 (1),Elms,@,Oaks,L,2,7\n2,Thursday May 22,Elms,,Oaks,W,5,1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			o := underRules(t, nil, files...)
			o.clean()
			o.builds()
			o.has(league.GamesSheet, "Date,"+result, "2025-05-21,Elms,Oaks,2,7", "2025-05-22,Oaks,Elms,1,5")
		})
	}
}

func TestGamesNotPlayedAsPlanned(t *testing.T) {
	o := schedule(t, result+",Status\nElms,Oaks,0,0,Canceled\nOaks,Elms,PPD,,\nFirs,Oaks,7,0,Forfeit\nFirs,Elms,L,W,\nFirs,BYE,,,\nTBD,TBD,,,")
	o.clean()
	o.builds()
	o.has(league.GamesSheet, result+",Winner,Status", "Elms,Oaks,,,,cancelled", "Oaks,Elms,,,,postponed", "Firs,Oaks,7,0,,forfeit", "Firs,Elms,,,Elms,")
}

func TestPlayoffGamesAreRecognised(t *testing.T) {
	const (
		early = "A,B,1,2\nC,D,3,2\n"
		late  = "D,C,0,1\nA,B,2,5\nB,C,4,3\nB,C,6,1\n"
	)
	for name, files := range map[string][]string{
		"types":    {"g.csv", result + ",game_type\nA,C,9,9,S\nA,B,1,2,R\nC,D,3,2,R\nD,C,0,1,L\nA,B,2,5,L\nB,C,4,3,W\nB,C,6,1,W"},
		"flags":    {"g.csv", result + ",playoff\nA,B,1,2,\nC,D,3,2,FALSE\nD,C,0,1,l\nA,B,2,5,yes\nB,C,4,3,1\nB,C,6,1,w"},
		"weeks":    {"g.csv", result + ",Week,Status\nA,B,1,2,1,Final\nC,D,3,2,2,Final\nD,C,0,1,Semi-final\nA,B,2,5,Semis\nB,C,4,3,Final\nB,C,6,1,Championship\nA,D,1,0,3rd place"},
		"headings": {"g.csv", result + "\n" + early + "Playoffs\nD,C,0,1\nA,B,2,5\nFinal\nB,C,4,3\nGame 2\nB,C,6,1"},
		"sheets":   {"g.xlsx", workbook(t, "Season", result+"\n"+early, "Playoffs", result+"\n"+late)},
	} {
		t.Run(name, func(t *testing.T) {
			o := underRules(t, nil, files...)
			o.clean()
			o.builds()
			o.has(league.GamesSheet, "Away,Stage", "A,regular", "C,regular", "D,playoff", "A,playoff", "B,playoff", "B,playoff")
			o.sets("Playoff teams,Playoff series", "4?,1, 3?")
		})
	}
}

func TestDivisionsAreFoundWhenThePlayoffsNeedThem(t *testing.T) {
	// B has the second-best record, but C won the other division.
	o := schedule(t, result+",Stage\nA,B,1,0\nA,B,1,0\nA,B,0,1\nC,D,1,0\nC,D,1,0\nC,D,0,1\nA,C,1,0\nB,D,1,0\nA,D,1,0\nB,C,1,0\nC,A,3,2,playoff")
	o.builds()
	o.has(league.TeamsSheet, "Team,Division,Conference", "A,Division 1?,", "B,Division 1?,", "C,Division 2?,", "D,Division 2?,")
	o.says("how often teams met")
}

func TestTwoTeamsWithByesMeetInTheSecondRound(t *testing.T) {
	o := schedule(t, result+"\nPlayoffs\nE,D,0,1\nC,B,0,1\nC,B,0,1\nD,A,0,1\nD,A,0,1\nB,A,0,1")
	o.sets("Playoff teams,Playoff series", "5?,1, 3, 1?")
}

func TestTiesAreSettledAsThePlayoffsShow(t *testing.T) {
	// All three are level, and C has the best run difference.
	o := schedule(t, result+",Stage\nA,B,1,0\nB,C,1,0\nC,A,9,0\nA,B,3,2,playoff")
	o.builds()
	o.has(league.CampaignLogSheet, "Team,Value", "B,1?", "A,2?")
}

func TestStandingsBesideAScheduleOnlyNameTheTeams(t *testing.T) {
	o := underRules(t, nil, "league.xlsx", workbook(t, "Standings", "Team,Division,W,L,Home,Away\nA,East,0,1,0-0,0-1\nB,West,1,0,1-0,0-0", "Scores", result+"\nA,B,1,2"))
	o.has(league.TeamsSheet, "Team,Division", "A,East", "B,West")
	o.has(league.GamesSheet, result, "A,B,1,2")
}

func TestWordsThatOnlyLookLikePlayoffs(t *testing.T) {
	o := underRules(t, nil, "season and playoffs.csv", result+",Notes\nBad Seed,SF,1,2,Clinched a playoff place\nSF,Winner of game 1,,,")
	o.has(league.GamesSheet, "Away,Stage", "Bad Seed,regular")
}

func TestOneSeasonOfSeveral(t *testing.T) {
	for name, files := range map[string][]string{
		"a column": {"g.csv", "Season," + result + "\nFall 2025,A,B,1,2\nSummer 2024,C,D,3,4\nSpring 2025,E,F,5,6"},
		"dates":    {"g.csv", "Date," + result + "\n2024-06-01,C,D,3,4\n2025-06-01,A,B,1,2"},
		"sheets":   {"g.xlsx", workbook(t, "2025", result+"\nA,B,1,2", "2024 schedule", result+"\nC,D,3,4")},
	} {
		t.Run(name, func(t *testing.T) {
			paths := write(t, files...)
			latest := request(t, source.Request{Paths: paths})
			latest.has(league.TeamsSheet, "Team", "A", "B")
			latest.says("2024", "--season")
			request(t, source.Request{Paths: paths, Season: "2024"}).has(league.GamesSheet, result, "C,D,3,4")
			request(t, source.Request{Paths: paths, Season: "1999"}).fails(`no season "1999"`, "2024")
		})
	}
}

func TestASeasonOverNewYearStaysWhole(t *testing.T) {
	schedule(t, "Date,"+result+"\n2024-12-20,A,B,1,2\n2025-01-10,B,A,3,4").has(league.GamesSheet, "Away", "A", "B")
}

func TestASchedulesFaultsAreNamed(t *testing.T) {
	schedule(t, result+"\nOtters,Team 1,1,2\nTeam 2,Otters,3,4\nOters,Team 1,5,6").warns(`games.csv: A4: warning: "Oters" is taken for a team of its own. Did you mean "Otters"?`)
	schedule(t, "Away,Home,Score\nA,B,3-Jul").fails("games.csv: C2", "dates")
	schedule(t, "Date,Away,Hme\n2025-05-01,A,B").fails("no column is headed Home", `"Hme"`)
	schedule(t, "Date,"+result+"\n2025-05-01,A,B,1,2\n2025-05-01,A,B,1,2").warns("same as row 2")
}

func TestAScheduleJoinsTeamsNamedByTheirFiles(t *testing.T) {
	o := forCards(t, "Hill Oaks stats.csv", lineHeader+nyeLine, "River Elms stats.csv", lineHeader+zedLine, "games.csv", "Away,Home\nOaks,Elms")
	o.clean()
	o.has(league.GamesSheet, "Away,Home", "Hill Oaks,River Elms")
}

func TestNumbersBesideTheNamesInAMatchup(t *testing.T) {
	o := schedule(t, "Game\nOaks (4) @ Elms (7)\nElms (2) @ Oaks (0)\nOaks (1) vs Elms (3)\nOaks @ Elms")
	o.warns("taken for the runs")
	o.has(league.GamesSheet, result, "Oaks,Elms,4,7", "Elms,Oaks,2,0", "Elms,Oaks,3,1", "Oaks,Elms,,")

	o = schedule(t, "Game\nOaks (4) @ Elms (4)\nElms (2) @ Oaks (2)")
	o.warns("level too often")
	o.has(league.GamesSheet, result, "Oaks,Elms,,", "Elms,Oaks,,")

	schedule(t, "Game,Score\nOaks (4) @ Elms (1),2-3\nElms (2) @ Oaks (3),5-0").has(league.GamesSheet, result, "Oaks,Elms,2,3", "Elms,Oaks,5,0")
	schedule(t, "Game\nOaks (1) @ Elms (2)\nElms (2) @ Oaks (1)").has(league.GamesSheet, result, "Oaks (1),Elms (2),,", "Elms (2),Oaks (1),,")
	schedule(t, "Game\nOaks (1) @ Oaks (2)\nOaks (2) @ Oaks (1)").has(league.TeamsSheet, "Team", "Oaks (1)", "Oaks (2)")
	schedule(t, "Away,Home\nOaks 4,Elms 7\nElms 2,Oaks 0\nOaks 1,Elms 3").warns("6 teams have only 2 names")
}

func TestASeasonColumnOfStagesIsNoSeason(t *testing.T) {
	o := schedule(t, "Away,Home,Away Score,Home Score,Season,Year\nOaks,Elms,1,0,Regular Season,2030\n"+
		"Oaks,Elms,2,0,Preseason,2031\nOaks,Elms,3,0,Regular Season,2031\nElms,Oaks,0,4,World Series,2031")
	o.has(league.GamesSheet, "Stage,"+result, "regular,Oaks,Elms,3,0", "playoff,Elms,Oaks,0,4")
}

func TestASidesRunsMayCarryTheInnings(t *testing.T) {
	o := schedule(t, "Away,Home,Away Score,Home Score\nOaks,Elms,5 F/10,4")
	o.clean()
	o.has(league.GamesSheet, result+",Innings", "Oaks,Elms,5,4,10")
}

func TestAColumnWithNoScoresIsRefusedOnce(t *testing.T) {
	text := "Away,Home,Result" + rows(12, "Oaks,Elms,Over")
	schedule(t, text).refuses("No score can be read", `--column "Result="`)
	flagged(t, "Result=", "g.csv", text).clean()
}

func TestWhatOneTeamsScheduleDoesNotSayIsPointedOut(t *testing.T) {
	o := underRules(t, nil, "game_data.csv", "Year,Opponent,Runs for,Runs against\n\"2,030\",Firs,1,0\n\"2,031\",Elms,3,2")
	o.says("Nothing names the team", "the opponent is taken for the visitor", "season 2031 is taken")
	o.has(league.GamesSheet, result, "Elms,Our team,2,3")
}

func TestTurningTheSidesRoundNeverChangesWhoWon(t *testing.T) {
	for _, c := range []struct{ header, flags string }{
		{"team1,team2,score1,score2", "team1=Away|team2=Home"},
		{"team1,team2,score1,score2", "team1=Away|team2=Home|score1=Away Score|score2=Home Score"},
		{"team1,team2,score1,score2", "team1=Away|team2=Home|score1=Away Score"},
		{"Team A,Team B,Score A,Score B", "Team A=Away|Team B=Home"},
		{"Team1,Team2,Team1_Runs,Team2_Runs", "Team1=Away|Team2=Home"},
		{"Winner,Loser,Winner Score,Loser Score", "Winner=Away|Loser=Home"},
		{"Home,Away,Home Score,Away Score", "Home=Away|Away=Home"},
	} {
		t.Run(c.flags, func(t *testing.T) {
			flagged(t, c.flags, "g.csv", c.header+"\nOaks,Elms,7,2\nElms,Firs,5,1").has(league.GamesSheet, result, "Oaks,Elms,7,2", "Elms,Firs,5,1")
		})
	}
	flagged(t, "Winner=Away|Loser=Home", "g.csv", "Loser,Winner,Score\nElms,Oaks,7-2\nFirs,Elms,5-1").has(league.GamesSheet, result, "Oaks,Elms,7,2", "Elms,Firs,5,1")
}

func TestAGuessedHostThatLosesTheCloseGamesIsTakenForTheVisitor(t *testing.T) {
	season := func(header, score string) (text string) {
		for day := 1; day <= 12; day++ {
			text += fmt.Sprintf("\n2031-05-%02d,%s,%s", day, []string{"Oaks,Elms", "Elms,Oaks"}[day%2], score)
		}
		return "Date," + header + text
	}
	schedule(t, season("team1,team2,score1,score2", "3,4")).warns("wins only 0 of 12 one-run games")
	schedule(t, season("team1,team2,score1,score2", "4,3")).clean()
	sixOfEach := func(score string) []string {
		return slices.Repeat([]string{"Oaks,Elms," + score, "Elms,Oaks," + score}, 6)
	}
	turned := schedule(t, season("team1,team2,score1,score2", "3,4"))
	turned.has(league.GamesSheet, result, sixOfEach("3,4")...)
	turned.says("team1 as Away", "score1 as Away Score")
	turned.warns(`"team2" is taken for the home side`, `--column "team2=Away" --column "team1=Home"`)
	schedule(t, season("team1,team2,score", "3-4")).has(league.GamesSheet, result, sixOfEach("3,4")...)
	flagged(t, "team2=Away|team1=Home", "g.csv", season("team1,team2,score1,score2", "3,4")).has(league.GamesSheet, result, sixOfEach("4,3")...)
	schedule(t, season("Home,Away,Home Score,Away Score", "3,4")).clean()
}

func TestTwoColumnsOfTeamsAreSidesEvenBesideTeamAndWins(t *testing.T) {
	o := schedule(t, "Date,Team,W,Foo,Bar\n2026-05-01,X,1,Oaks,Elms\n2026-05-02,X,2,Elms,Firs\n2026-05-03,X,3,Firs,Oaks\n2026-05-04,X,4,Elms,Oaks")
	o.has(league.GamesSheet, "Away,Home", "Oaks,Elms", "Elms,Firs", "Firs,Oaks", "Elms,Oaks")
	o.warns(`"Bar" is taken for the home side`)
}
