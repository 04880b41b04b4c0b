package save_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pennant/engine"
	"pennant/engine/league"

	"github.com/xuri/excelize/v2"
)

// townLeague is a league that only keeps scores, among Ants, Bees, Crows and Dogs, who each play six games.
func townLeague(t *testing.T, settings ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "league.xlsx")
	ok(t, excelize.NewFile().SaveAs(path))
	edit(t, path, func(e editor) {
		e.settings(append([]string{"Rules=results", "Games per team=6", "Series length=1", "Playoff teams=0"}, settings...)...)
		for _, team := range []string{"Ants", "Bees", "Crows", "Dogs"} {
			e.add("Teams", "Team="+team)
		}
	})
	return path
}

// typeSeason types a whole regular season, in which the earlier name always wins 5-3.
func typeSeason(e editor, cells func(round int) []string) {
	for round, games := range [][2]string{{"Ants Bees", "Crows Dogs"}, {"Ants Crows", "Bees Dogs"}, {"Ants Dogs", "Bees Crows"}} {
		for _, game := range games {
			winner, loser, _ := strings.Cut(game, " ")
			e.result(winner+" 5 "+loser+" 3", cells(2*round)...)
			e.result(loser+" 3 "+winner+" 5", cells(2*round+1)...)
		}
	}
}

func noCells(int) []string { return nil }

func countGames(results *engine.Results, season int, stage league.Stage) (played int) {
	for _, g := range results.Seasons[season-1].Games {
		if g.Stage == stage && g.Played() {
			played++
		}
	}
	return played
}

func firstChampion(results *engine.Results) string {
	return results.League.TeamName(results.Seasons[0].Champion)
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// typeNextGame types a result, with no Season or Stage, for a game that waits.
func typeNextGame(t *testing.T, path string, stage league.Stage) (row int) {
	results := statusOf(t, path)
	games := results.Seasons[len(results.Seasons)-1].Games
	next := games[slices.IndexFunc(games, func(g *league.Game) bool { return g.Pending() && g.Stage == stage })]
	edit(t, path, func(e editor) {
		row = e.result(results.League.TeamName(next.Teams[league.Away]) + " 9 " + results.League.TeamName(next.Teams[league.Home]) + " 0")
	})
	return row
}

func TestAResultWithNoSeasonGoesToTheOneInProgress(t *testing.T) {
	path := townLeague(t, "Seasons=2")
	first := seasonLines(saveOver(t, path, playFile(t, path, 7)), 1)
	row := typeNextGame(t, path, league.Regular)
	results := saveOver(t, path, statusOf(t, path))
	sameLines(t, seasonLines(results, 1), first)
	wantEqual(t, "games of season 2", countGames(results, 2, league.Regular), 3)
	edit(t, path, func(e editor) {
		wantEqual(t, "filled in", e.cell("Games", row, "Season")+" "+e.cell("Games", row, "Stage"), "2 regular")
	})
}

func TestAResultThatFitsTwoSeasonsIsAskedAbout(t *testing.T) {
	path := townLeague(t, "Seasons=2")
	saveOver(t, path, playFile(t, path, 7))
	edit(t, path, func(e editor) {
		away, home := e.cell("Games", 13, "Away"), e.cell("Games", 13, "Home")
		ok(t, e.file.RemoveRow("Games", 13))
		e.result(away + " 2 " + home + " 1")
	})
	wantProblem(t, path, "15: This game has no Season, and fits both season 1...season 2")
}

func TestAGameWithNoStageAfterTheRegularSeasonIsAPlayoffGame(t *testing.T) {
	path := townLeague(t, "Playoff teams=2", "Playoff series=1")
	edit(t, path, func(e editor) {
		typeSeason(e, noCells)
		e.result("Bees 4 Ants 1")
	})
	results := saveOver(t, path, statusOf(t, path))
	wantEqual(t, "regular games", countGames(results, 1, league.Regular), 12)
	wantEqual(t, "champion", firstChampion(results), "Bees")
	edit(t, path, func(e editor) { wantEqual(t, "filled in", e.cell("Games", 14, "Stage"), "playoff") })
}

func TestALaterSeasonClosesOneThatWasOnlyTyped(t *testing.T) {
	path := townLeague(t, "Playoff teams=2", "Playoff series=1", "Schedule=entered")
	edit(t, path, func(e editor) {
		typeSeason(e, noCells)
		e.result("Bees 4 Ants 1", "Stage=playoff")
		e.settings("Seasons=2", "Playoff teams=4", "Playoff series=3")
		e.add("Teams", "Team=Eels")
		e.add("Games", "Season=2", "Away=Eels", "Home=Ants")
	})
	results := playFile(t, path, 0)
	wantEqual(t, "champion", firstChampion(results), "Bees")
	wantEqual(t, "playoff games", countGames(results, 1, league.Playoff), 1)
	wantEqual(t, "teams of season 1", len(results.Seasons[0].Standings), 4)
	wantEqual(t, "teams of season 2", len(results.Seasons[1].Standings), 5)
}

func TestAGapOfMonthsWithNoSeasonIsAQuestion(t *testing.T) {
	path := townLeague(t, "Schedule=entered")
	edit(t, path, func(e editor) {
		typeSeason(e, func(round int) []string { return []string{fmt.Sprint("Date=2026-05-1", round)} })
		e.result("Dogs 1 Ants 0", "Date=2027-05-02")
		e.result("Crows 1 Bees 0", "Date=2027-05-02")
	})
	wantProblem(t, path, "14: This game comes 11 months after...put 2")
	edit(t, path, func(e editor) { e.set("Games", 14, "Season=2") })
	results := statusOf(t, path)
	wantEqual(t, "games of each season", [2]int{countGames(results, 1, league.Regular), countGames(results, 2, league.Regular)}, [2]int{12, 2})
}

func TestAnEarlyPlayoffRowMustSayThatItIsMeant(t *testing.T) {
	path := townLeague(t, "Playoff teams=4", "Playoff series=1")
	edit(t, path, func(e editor) {
		e.result("Ants 5 Dogs 0")
		e.result("Bees 2 Crows 1")
		e.result("Dogs 1 Ants 2", "Stage=playoff")
	})
	wantProblem(t, path, "4: This row ends the regular games of season 1 with 10 of its 12 unplayed...As typed")
	edit(t, path, func(e editor) { e.set("Games", 4, "As typed=yes") })
	wantProblem(t, path, "4: warning...10 games are dropped")
}

func TestEsteemThatIsWonKeepsItsPrice(t *testing.T) {
	path := townLeague(t, "All-Star series=yes")
	won := awardLines(saveOver(t, path, playFile(t, path, 4)).Seasons[0])
	wantEqual(t, "awards", len(won), 2)
	edit(t, path, func(e editor) { e.settings("Esteem for All-Star win=7") })
	sameLines(t, awardLines(statusOf(t, path).Seasons[0]), won)
}

// clubsOf are the clubs that a player batted for in a season, in order.
func clubsOf(results *engine.Results, season int, player string) (clubs []string) {
	for _, g := range results.Seasons[season-1].Games {
		for _, line := range g.Box.Batting {
			if line.Player != league.NoPlayer && results.League.Players[line.Player].Name == player {
				clubs = append(clubs, results.League.TeamName(g.Teams[line.Side]))
			}
		}
	}
	return slices.Compact(clubs)
}

func TestATradedPlayerStaysWithHisLastClub(t *testing.T) {
	for _, days := range []int{0, 2} {
		path := leagueFile(t, sample(t, "moonshot", 4, "Seasons=3", "Games per team=6", "Playoff teams=0"))
		var player, from, to string
		edit(t, path, func(e editor) {
			player, from, to = e.cell("Players", 2, "Player"), e.cell("Players", 2, "Team"), e.cell("Teams", 3, "Team")
			replaced := e.find("Players", "Team="+to)[0]
			e.copyPlayer(replaced, "Team="+from, "From=4")
			e.copyPlayer(2, "Team="+to, "From=4")
			e.set("Players", 2, "Until=3")
			e.set("Players", replaced, "Until=3")
		})
		playInSteps(t, path, days)
		results := statusOf(t, path)
		sameLines(t, clubsOf(results, 1, player), []string{from, to})
		sameLines(t, clubsOf(results, 2, player), []string{to})
		sameLines(t, clubsOf(results, 3, player), []string{to})
	}
}

func TestAnAbsenceWithNoSeasonIsForTheOneInProgress(t *testing.T) {
	path := leagueFile(t, sample(t, "cards", 4, "Seasons=2", "Games per team=6", "Playoff teams=0"))
	saveOver(t, path, playFile(t, path, 7))
	var player string
	edit(t, path, func(e editor) {
		player = e.cell("Players", 2, "Player")
		e.add("Absences", "Player="+player, "From=2")
	})
	results := playFile(t, path, 0)
	wantEqual(t, "season", results.League.Absences[0].Season, 2)
	results.Seasons[1].Games = results.Seasons[1].Games[2:]
	sameLines(t, clubsOf(results, 2, player), nil)
}
func TestTeamsJoinLeaveAndMoveWithoutTouchingThePast(t *testing.T) {
	path := townLeague(t, "Playoff teams=2", "Playoff series=1")
	first := seasonLines(saveOver(t, path, playFile(t, path, 0)), 1)
	edit(t, path, func(e editor) {
		e.settings("Seasons=2", "Innings=7", "Esteem for champion=10")
		e.remove("Teams", "Team=Ants")
		e.add("Teams", "Team=Eels")
		e.add("Teams", "Team=Foxes")
		e.set("Teams", 2, "Team=Wasps", "Former names=Bees")
		for row := 2; row <= 6; row++ {
			e.set("Teams", row, "Division="+[]string{"East", "West"}[row%2])
		}
	})
	saveOver(t, path, playFile(t, path, 0))
	results := statusOf(t, path)
	renamed := strings.ReplaceAll(strings.Join(first, "\n"), "Bees", "Wasps")
	sameLines(t, slices.Sorted(slices.Values(seasonLines(results, 1))), slices.Sorted(strings.SplitSeq(renamed, "\n")))
	wantEqual(t, "teams of season 2", len(results.Seasons[1].Standings), 5)
}

func TestAListOfResultsWithNoPlayoffsCanGrowAfterASave(t *testing.T) {
	path := townLeague(t, "Schedule=entered")
	for week, game := range []string{"Ants 5 Bees 3", "Bees 2 Ants 1", "Bees 4 Crows 0"} {
		edit(t, path, func(e editor) { e.result(game, fmt.Sprint("Date=2026-05-1", week)) })
		wantEqual(t, "problems", problemsOf(path).Error(), "")
		wantEqual(t, "games", countGames(saveOver(t, path, statusOf(t, path)), 1, league.Regular), week+1)
	}
	wantEqual(t, "champion", firstChampion(statusOf(t, path)), "Bees")
	edit(t, path, func(e editor) { e.result("Dogs 1 Ants 0", "Date=2027-05-01") })
	wantProblem(t, path, "5: This game has no Season, and season 1 is finished")
}

func TestAGameWithNoStageAfterAWholeEnteredScheduleIsAskedAbout(t *testing.T) {
	for _, c := range []struct {
		gamesPerTeam, game string
		asked              bool
	}{{"6", "Bees 4 Ants 1", true}, {"", "Bees 4 Ants 1", true}, {"9", "Bees 4 Ants 1", false}, {"", "Bees 4 Dogs 1", false}} {
		path := townLeague(t, "Playoff teams=2", "Playoff series=1", "Schedule=entered", "Games per team="+c.gamesPerTeam)
		edit(t, path, func(e editor) {
			typeSeason(e, noCells)
			e.result(c.game)
		})
		if c.asked {
			wantProblem(t, path, "14: This game has no Stage, and fits both")
		} else {
			wantEqual(t, "regular games", countGames(statusOf(t, path), 1, league.Regular), 13)
		}
	}
}

func TestALaterSeasonsRowDoesNotCrownAChampionUnasked(t *testing.T) {
	for days, want := range map[int]string{6: "14: This row ends season 1 with no playoff result", 7: "14: The playoffs of season 1 stop here with no champion"} {
		path := townLeague(t, "Seasons=2", "Playoff teams=2", "Playoff series=7")
		saveOver(t, path, playFile(t, path, days))
		edit(t, path, func(e editor) { e.result("Ants 4 Bees 2", "Season=2") })
		wantProblem(t, path, want)
		edit(t, path, func(e editor) { e.add("Campaign Log", "Season=1", "Entry=champion", "Team=Dogs") })
		wantEqual(t, "champion", firstChampion(statusOf(t, path)), "Dogs")
	}
}

func TestATypedSeasonWhosePlayoffsFallShortOfTodaysIsPointedOut(t *testing.T) {
	path := townLeague(t, "Playoff teams=2", "Playoff series=3")
	edit(t, path, func(e editor) {
		typeSeason(e, noCells)
		e.result("Ants 4 Bees 2", "Season=2")
	})
	wantProblem(t, path, "14: warning: This row ends season 1 with no playoff result")
	edit(t, path, func(e editor) { e.result("Bees 4 Ants 1", "Season=1", "Stage=playoff") })
	wantProblem(t, path, "15: warning: The final of season 1 stops here...won by Bees")
	edit(t, path, func(e editor) { e.result("Bees 0 Ants 1", "Season=1", "Stage=playoff") })
	wantProblem(t, path, "16: The playoffs of season 1 stop here with no champion")
}
