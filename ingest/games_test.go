package ingest_test

import (
	"fmt"
	"testing"

	"pennant/engine/league"
)

const gamesHeader = "Day|Away|Home|Away Score|Home Score|Winner|Status|Line Score|Stage|Game\n"

func TestResults(t *testing.T) {
	scored := func(away, home int, verdict league.Verdict, innings int) league.Result {
		return league.Result{Score: [2]int{away, home}, Scored: true, Verdict: verdict, Innings: innings}
	}
	for cells, want := range map[string]league.Result{
		"":                        {},
		"|||scheduled":            {},
		"3|2":                     scored(3, 2, league.AwayWin, 0),
		"2|2||Final":              scored(2, 2, league.Tie, 0),
		"2|2|millers":             scored(2, 2, league.HomeWin, 0),
		"||OTT":                   {Verdict: league.AwayWin},
		"100|1|||0 100 / 1 0":     scored(100, 1, league.AwayWin, 2),
		"||Tie":                   {Verdict: league.Tie},
		"5|1|home|forfeit":        scored(5, 1, league.HomeWin, 0),
		"||||0 10 0 / 1 12 x":     scored(10, 13, league.HomeWin, 3),
		"||||020 (10)0 / 100 01":  scored(12, 2, league.AwayWin, 5),
		"1|0||postponed|1-0/0-0 ": scored(1, 0, league.AwayWin, 2),
	} {
		game := sound(t, sheets{"Games": gamesHeader + "|OTT|Millers|" + cells}).Games[0]
		wantEqual(t, cells, game.Result, want)
		wantEqual(t, "day", game.Day, 0)
	}
}

func TestLevelDiceGoToTheSideThatTheHouseRuleNames(t *testing.T) {
	level := sheets{"League": "Rules|dados", "Games": gamesHeader + "1|Otters|Millers|4|4"}
	wantEqual(t, "by default", sound(t, level).Games[0].Verdict, league.HomeWin)
	wantEqual(t, "away", sound(t, level, "Ties go to=away").Games[0].Verdict, league.AwayWin)
	wantFaults(t, level, []fault{{"House Rules", "Ties go to|coin", "Games!E2...Name the Winner"}})
}

func TestDoubleheadersByesAndAllStarGamesAreFine(t *testing.T) {
	l := sound(t, sheets{"Games": gamesHeader + "1|Otters|Millers|3|2\n1|Otters|Millers|4|2\n1|Herons|BYE\n" +
		"2|Otters|Millers|3|2|||||1\n2|Otters|Millers|3|2|||||2\n3\n|Otters|Millers|3|2|||||G-7\n|Otters|Millers|3|2\n9|All-Stars 2-3|All-Stars 1-4|1|0"})
	wantEqual(t, "games", len(l.Games), 7)
	wantEqual(t, "stage", l.Games[6].Stage, league.AllStar)
}

func TestScoresMayStandBesideTheirTeams(t *testing.T) {
	for _, rows := range []string{
		"Away|Score|Home|Score\nOtters|3|Millers|2", "Home|Runs|Runs|Away\nMillers|2|3|Otters",
		"R|Visitor|R|Home\n3|Otters|2|Millers", "Away||Home\nTeam|Score|Team|Score\nOtters|3|Millers|2",
	} {
		game := sound(t, sheets{"Games": rows}).Games[0]
		wantEqual(t, rows, fmt.Sprint(game.Teams, game.Score), "[0 1] [3 2]")
	}
}

func TestSeasonsRiseToTheLastRecorded(t *testing.T) {
	wantEqual(t, "seasons", sound(t, sheets{"Games": "Season|Away|Home|Winner\n3|Otters|Millers|Otters"}).Seasons, 3)
}

func TestFaultsOfGames(t *testing.T) {
	faults := []fault{{"Games", "Away|Home|Score\nOtters|Millers|3-2", "C1: warning...count as unplayed"}}
	for rows, want := range map[string]string{
		"1|Otters|Milers":                            `C2...Did you mean "Millers"?`,
		"1|Otters":                                   "no Home team",
		"1|Otters|OTT":                               "C2...both Away and Home",
		"1|Otters|Millers|3":                         "D2...no Home Score",
		"1|Otters|Millers|3|2|Millers":               `F2..."Otters" won by the score, 3-2`,
		"1|Otters|Millers|3|2|tie":                   "F2...won by the score",
		"1|Otters|Millers|||Herons":                  "F2...did not play",
		"1|Otters|Millers||||forfeit":                "G2...needs a Winner",
		"1|Otters|Millers|3|2||canceled":             "G2...has a result",
		"1|Otters|Millers|3|2|||1 1 / 2 0":           "H2...adds up to 2-2",
		"1|Otters|Millers|||||1 1":                   "H2...cannot be read",
		"1|Otters|Millers|2|2||||playoffs":           "E2...cannot end in a tie",
		"1|Otters|Millers||||||all-star":             "I2...All-Stars",
		"1|Otters|Millers|3|2\n1|Otters|Millers|3|2": "B3...entered twice...row 2",
		"1|Otters|Millers|3|2\n1|Millers|Otters|2|3": "B3...entered twice",
		"1|OTT|Millers|||OTT\n1|OTT|Millers|||OTT":   "B3: warning...may be entered twice",
	} {
		faults = append(faults, fault{"Games", gamesHeader + rows, want})
	}
	wantFaults(t, nil, faults)
}
