package save_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pennant/engine/league"
)

// These tests are of rows whose Season or Stage no save has filled in.

func inSeason(number int) func(round int) []string {
	return func(round int) []string { return []string{fmt.Sprint("Season=", number), fmt.Sprint("Day=", round+1)} }
}

func TestADatedLineOfATradedPlayerGoesToHisClubOfThatDay(t *testing.T) {
	path := townLeague(t, "Schedule=entered")
	edit(t, path, func(e editor) {
		typeSeason(e, func(round int) []string { return []string{fmt.Sprint("Date=2026-05-1", round)} })
		e.add("Players", "Player=Ada", "Team=Ants", "Until=3")
		e.add("Players", "Player=Ada", "Team=Bees", "From=4")
		e.add("Batting Log", "Date=2026-05-12", "Player=Ada", "AB=3")
		e.add("Batting Log", "Date=2026-05-13", "Player=Ada", "AB=4")
	})
	saveOver(t, path, statusOf(t, path))
	edit(t, path, func(e editor) {
		wantEqual(t, "clubs", e.cell("Batting Log", 2, "Team")+" "+e.cell("Batting Log", 3, "Team"), "Ants Bees")
	})
}

func TestRowsThatMayBeLeftFromAnUnsavedSeasonAreAskedAbout(t *testing.T) {
	for want, typeRow := range map[string]func(e editor){
		"Batting Log!A2: This row has no Season, and fits a game of season 1 and one of season 2": func(e editor) { e.add("Batting Log", "Day=1", "Player=Ada", "AB=3") },
		"Transactions!B2: This move has no Season, and may be from season 1":                      func(e editor) { e.add("Transactions", "Day=3", "Player=Ada", "To=Bees") },
		"Players!C2: This Until names no season, and may be from season 1":                        func(e editor) { e.set("Players", 2, "Until=3") },
	} {
		path := townLeague(t, "Schedule=entered")
		edit(t, path, func(e editor) {
			typeSeason(e, inSeason(1))
			e.add("Players", "Player=Ada", "Team=Ants")
			typeRow(e)
		})
		wantEqual(t, "problems in season 1", problemsOf(path).Error(), "")
		edit(t, path, func(e editor) { typeSeason(e, inSeason(2)) })
		wantProblem(t, path, want)
	}
}

func include(t *testing.T, path, name, text string) {
	ok(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(text), 0o600))
	edit(t, path, func(e editor) { e.settings("Include=" + name) })
}

func TestAnIncludedMoveIsNotMadeAgainInALaterSeason(t *testing.T) {
	path := leagueFile(t, sample(t, "cards", 4, "Seasons=3", "Games per team=6", "Playoff teams=0"))
	var move string
	edit(t, path, func(e editor) { move = "3," + e.cell("Players", 2, "Player") + "," + e.cell("Teams", 3, "Team") })
	include(t, path, "Transactions.csv", "Day,Player,To\n"+move)
	for range 3 {
		saveOver(t, path, playFile(t, path, 6))
		wantEqual(t, "problems", problemsOf(path).Error(), "")
		wantEqual(t, "season of the move", statusOf(t, path).League.Transactions[0].Season, 1)
	}
}

func TestAnIncludedMoveThatNoGameShowsIsPointedOutInALaterSeason(t *testing.T) {
	path := townLeague(t, "Seasons=2")
	include(t, path, "Transactions.csv", "Day,Player,To\n3,Ada,Bees")
	edit(t, path, func(e editor) { e.add("Players", "Player=Ada", "Team=Ants") })
	saveOver(t, path, playFile(t, path, 7))
	wantProblem(t, path, "Transactions.csv: B2: warning: This move has no Season...taken for season 2")
}

func TestAnIncludedLineStaysWithItsTypedGame(t *testing.T) {
	path := townLeague(t, "Seasons=2")
	include(t, path, "Game Notes.csv", "Day,Team,Text\n1,Ants,Opening day")
	edit(t, path, func(e editor) { typeSeason(e, inSeason(1)) })
	saveOver(t, path, playFile(t, path, 1))
	sameLines(t, notesByScore(statusOf(t, path)), []string{"[5 3] Opening day"})
}

func TestNewSettingsDoNotTurnAnUnsavedFinalIntoRegularGames(t *testing.T) {
	for _, setting := range []string{"Playoff teams=0", "Playoff series=1", "Games per team=3"} {
		path := townLeague(t, "Playoff teams=2", "Playoff series=3")
		edit(t, path, func(e editor) {
			typeSeason(e, inSeason(1))
			e.result("Bees 4 Ants 1", "Season=1")
			e.result("Ants 1 Bees 3", "Season=1")
			e.result("Ants 2 Bees 1", "Season=2")
		})
		wantEqual(t, "champion", firstChampion(statusOf(t, path)), "Bees")
		edit(t, path, func(e editor) { e.settings(setting) })
		wantProblem(t, path, "14: This game has no Stage, and may be from the playoffs of season 1")
		edit(t, path, func(e editor) {
			for row := 2; row <= 15; row++ {
				e.set("Games", row, "Stage="+map[bool]string{false: "regular", true: "playoff"}[row >= 14])
			}
		})
		results := statusOf(t, path)
		wantEqual(t, "champion under "+setting, firstChampion(results), "Bees")
		wantEqual(t, "regular games under "+setting, countGames(results, 1, league.Regular), 12)
	}
}

func TestClubsAddedForNextSeasonStayOutOfOneThatWasOnlyTyped(t *testing.T) {
	for _, schedule := range []string{"Schedule=generated", "Schedule=entered"} {
		path := townLeague(t, "Playoff teams=2", "Playoff series=1", schedule)
		edit(t, path, func(e editor) {
			typeSeason(e, inSeason(1))
			e.result("Bees 4 Ants 1", "Season=1", "Stage=playoff")
			e.settings("Seasons=2")
			e.add("Teams", "Team=Eels")
			e.add("Teams", "Team=Foxes")
		})
		results := statusOf(t, path)
		wantEqual(t, "clubs", len(results.Seasons[0].Standings), 4)
		wantEqual(t, "champion", firstChampion(results), "Bees")
	}
}

func TestASaveGivesADayToALineThatCountsRowsOfGames(t *testing.T) {
	path := townLeague(t, "Schedule=entered")
	edit(t, path, func(e editor) {
		e.result("Ants 5 Bees 3", "Day=1")
		e.result("Ants 1 Bees 2", "Day=2")
		e.add("Game Notes", "Team=Ants", "Game=2", "Text=Rematch")
	})
	saveOver(t, path, statusOf(t, path))
	edit(t, path, func(e editor) { e.reverse("Games") })
	sameLines(t, notesByScore(statusOf(t, path)), []string{"[1 2] Rematch"})
}

func TestAFormat1RowThatTheSeasonInProgressCannotTakeStaysInTheFirst(t *testing.T) {
	path := townLeague(t, "Seasons=2", "Format=1")
	edit(t, path, func(e editor) {
		typeSeason(e, inSeason(1))
		e.result("Ants 5 Bees 3", "Season=2")
		e.result("Bees 5 Ants 3", "Season=2")
		e.result("Ants 1 Bees 0")
	})
	wantProblem(t, path, "16: warning: This game has no Season...counts in season 1")
	wantEqual(t, "games of season 1", countGames(statusOf(t, path), 1, league.Regular), 13)
}
