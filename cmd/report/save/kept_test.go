package save_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"

	"pennant/cmd/report/save"
	"pennant/engine"
	"pennant/engine/rules"
	"pennant/engine/story"
	"pennant/report/files"
)

// storyLines spell every step of every game, with its dice.
func storyLines(results *engine.Results) (lines []string) {
	for _, g := range results.Seasons[0].Games {
		if told := story.Told(results.League, g); told != nil {
			for _, step := range told.Steps {
				lines = append(lines, fmt.Sprint(g.Number, step.Inning, step.Text, step.Dice))
			}
		}
	}
	return lines
}

func forEachRuleSetWithPlayers(t *testing.T, test func(t *testing.T, set *rules.RuleSet)) {
	forEachRuleSet(t, func(t *testing.T, set *rules.RuleSet) {
		if set.Traits.Players {
			test(t, set)
		}
	})
}

func TestPlayByPlayOutlivesASaveAndChangesToPlayers(t *testing.T) {
	forEachRuleSetWithPlayers(t, func(t *testing.T, set *rules.RuleSet) {
		path := leagueFile(t, shortCampaign(t, set, "Seasons=1"))
		told := storyLines(saveOver(t, path, playFile(t, path, 0)))
		if len(told) < 100 {
			t.Fatalf("only %d steps", len(told))
		}
		edit(t, path, func(e editor) {
			e.settings("Seed=40")
			e.reverse("Players")
			e.reverse("Play-by-Play")
			e.reverse("Games")
		})
		sameLines(t, storyLines(statusOf(t, path)), told)
	})
}

func TestAStoryThatIsDamagedOrNoLongerFitsIsNamedAndLeftOut(t *testing.T) {
	for want, change := range map[string]func(e editor){
		"changed or cut short": func(e editor) { e.set("Play-by-Play", 2, "Plays="+e.cell("Play-by-Play", 2, "Plays")[:60]) },
		"but Games has 99-98":  func(e editor) { e.set("Games", 2, "Away Score=99", "Home Score=98", "Line Score=") },
	} {
		path := leagueFile(t, sample(t, "moonshot", 2))
		saveOver(t, path, playFile(t, path, 2))
		edit(t, path, change)
		wantProblem(t, path, "Play-by-Play!...2: warning...is left out..."+want)
		games := statusOf(t, path).Seasons[0].Games
		wantEqual(t, "stories", [2]bool{games[0].HasStory(), games[1].HasStory()}, [2]bool{false, true})
	}
}

func notesByScore(results *engine.Results) (lines []string) {
	for _, g := range results.Seasons[0].Games {
		if g.Box != nil {
			lines = append(lines, fmt.Sprint(g.Score, " ", g.Box.Notes[0].Text))
		}
	}
	return lines
}

func TestSortingGamesNeverMovesADoubleheadersNotes(t *testing.T) {
	for _, when := range []string{"Day=1", "Date=2026-05-02"} {
		path := townLeague(t, "Schedule=entered")
		edit(t, path, func(e editor) {
			e.result("Ants 5 Bees 3", when)
			e.result("Ants 1 Bees 2", when)
			e.add("Game Notes", when, "Team=Ants", "Game=2", "Text=Nightcap")
		})
		saveOver(t, path, statusOf(t, path))
		edit(t, path, func(e editor) { e.reverse("Games") })
		sameLines(t, notesByScore(statusOf(t, path)), []string{"[1 2] Nightcap"})
	}
}

func TestASavedGameKeepsItsLinesWhenASecondJoinsItsDay(t *testing.T) {
	path := leagueFile(t, sample(t, "moonshot", 2))
	saved := gameLines(saveOver(t, path, playFile(t, path, 1)))
	edit(t, path, func(e editor) {
		e.add("Games", "Day=1", "Away="+e.cell("Games", 2, "Away"), "Home="+e.cell("Games", 2, "Home"), "Winner=home")
	})
	wantProblem(t, path, "3: This is a second score for a game that was played")
	edit(t, path, func(e editor) { e.set("Games", 3, "Game=2") })
	saveOver(t, path, statusOf(t, path))
	edit(t, path, func(e editor) { e.reverse("Games") })
	sameLines(t, gameLines(statusOf(t, path))[:len(saved)], saved)
}

func TestASecondScoreForATypedGameIsAnError(t *testing.T) {
	path := townLeague(t)
	edit(t, path, func(e editor) {
		e.result("Ants 5 Bees 3", "Day=1")
		e.result("Ants 2 Crows 3", "Day=2")
		e.result("Ants 4 Bees 3", "Day=1")
	})
	wantProblem(t, path, "4: This is a second score for a game that was played: row 2")
}

func TestATypedBoxScoreMayNotContradictItsGame(t *testing.T) {
	for _, format := range []struct{ setting, want string }{{"Format=2", "2: With"}, {"Format=1", "2: warning: With"}} {
		path := leagueFile(t, sample(t, "moonshot", 2, format.setting))
		edit(t, path, func(e editor) {
			e.add("Games", "Away="+e.cell("Teams", 2, "Team"), "Home="+e.cell("Teams", 3, "Team"), "Away Score=5", "Home Score=3")
			e.add("Batting Log", "Player="+e.cell("Players", 2, "Player"), "AB=4", "H=4", "RBI=9")
		})
		wantProblem(t, path, format.want+" this line...9 RBI...a 5-3 win")
		if format.setting == "Format=1" {
			saveOver(t, path, playFile(t, path, 1))
			wantEqual(t, "problems in format 2", problemsOf(path).Error(), "")
		}
	}
}

func TestAPlayerWhoIsRenamedOnPlayersAloneIsPointedOutOnce(t *testing.T) {
	path := leagueFile(t, sample(t, "moonshot", 2))
	saveOver(t, path, playFile(t, path, 5))
	edit(t, path, func(e editor) { e.set("Players", 2, "Player=Somebody Else") })
	wantProblem(t, path, `Players!B2: warning..."Somebody Else" has not played...Find and Replace`)
}

func TestAUsersOwnSheetOrColumnByANewNameIsNeverWrittenTo(t *testing.T) {
	path := townLeague(t, "Format=1")
	edit(t, path, func(e editor) {
		e.add("Past Standings", "Year=Long ago", "Who=Somebody")
		e.result("Ants 5 Bees 3", "Innings=7", "Scheduled Innings=lots")
	})
	if problems := problemsOf(path); len(problems) != 2 || problems.Failed() {
		t.Fatalf("got %s, want two warnings", problems.Error())
	}
	saveOver(t, path, playFile(t, path, 0))
	wantEqual(t, "problems after a save", problemsOf(path).Error(), "")
	sameLines(t, sheetLines(t, path, "Past Standings"), []string{"Year|Who", "Long ago|Somebody"})
	wantEqual(t, "rows of ours", len(sheetLines(t, path, "Pennant Past Standings")), 5)
	edit(t, path, func(e editor) { wantEqual(t, "own cell", e.cell("Games", 2, "Scheduled Innings"), "lots") })
	wantEqual(t, "recorded standings", len(statusOf(t, path).League.Standings), 4)
}

func TestASecondSaveOfTheSameResultsChangesNoByte(t *testing.T) {
	forEachRuleSet(t, func(t *testing.T, set *rules.RuleSet) {
		path := leagueFile(t, shortCampaign(t, set))
		for range 3 {
			saveOver(t, path, playFile(t, path, 8))
			before, err := os.ReadFile(path)
			ok(t, err)
			again, err := save.Workbook(files.Disk{}, path, statusOf(t, path), nil)
			ok(t, err)
			wantEqual(t, "unchanged", bytes.Equal(again, before), true)
		}
	})
}

func TestARenamedPlayersTypedLinesGiveOneError(t *testing.T) {
	path := leagueFile(t, sample(t, "moonshot", 2))
	edit(t, path, func(e editor) {
		for _, day := range []string{"Day=1", "Day=2", "Day=3"} {
			e.add("Games", day, "Away="+e.cell("Teams", 2, "Team"), "Home="+e.cell("Teams", 3, "Team"), "Away Score=5", "Home Score=3")
			e.add("Batting Log", day, "Player="+e.cell("Players", 2, "Player"), "AB=3", "H=1")
		}
		e.set("Players", 2, "Player=Somebody Else")
	})
	wantProblem(t, path, "Batting Log!B2...If he was renamed there, use Find and Replace")
}

func TestATypedLineOfAPlayerCalledTotalIsSaved(t *testing.T) {
	for _, days := range []int{1, 0} {
		path := leagueFile(t, sample(t, "moonshot", 2))
		edit(t, path, func(e editor) {
			e.set("Players", 2, "Player=Total")
			e.add("Games", "Day=1", "Away="+e.cell("Teams", 2, "Team"), "Home="+e.cell("Teams", 3, "Team"), "Away Score=5", "Home Score=3")
			e.add("Batting Log", "Day=1", "Player="+e.cell("Players", 3, "Player"), "AB=4", "H=1")
			e.add("Batting Log", "Day=1", "Player=Total", "AB=3", "H=2")
		})
		saveOver(t, path, playFile(t, path, days))
		wantEqual(t, "typed lines", len(statusOf(t, path).Seasons[0].Games[0].Box.Batting), 2)
	}
}

func TestAnUnsavedDoubleheaderGoesByItsTimesOrIsPointedOut(t *testing.T) {
	path := townLeague(t, "Schedule=entered")
	edit(t, path, func(e editor) {
		e.result("Ants 1 Bees 2", "Day=1")
		e.result("Ants 5 Bees 3", "Day=1")
		e.add("Game Notes", "Day=1", "Team=Ants", "Game=2", "Text=Nightcap")
	})
	wantProblem(t, path, "3: warning: A log tells this game from the one in row 2 only by the order of their rows")
	edit(t, path, func(e editor) {
		e.set("Games", 2, "Time=7 pm")
		e.set("Games", 3, "Time=9:30 am")
	})
	for range 2 {
		wantEqual(t, "problems", problemsOf(path).Error(), "")
		sameLines(t, notesByScore(statusOf(t, path)), []string{"[1 2] Nightcap"})
		edit(t, path, func(e editor) { e.reverse("Games") })
	}
}

func TestSortingTheLogsChangesNoBoxScoreNorAnyLaterGame(t *testing.T) {
	forEachRuleSetWithPlayers(t, func(t *testing.T, set *rules.RuleSet) {
		path := leagueFile(t, sample(t, set.Name, 4, "Seasons=1", "Games per team=18"))
		straight := playFile(t, path, 0)
		saveOver(t, path, playFile(t, path, 12))
		edit(t, path, func(e editor) {
			e.reverse("Batting Log")
			e.reverse("Pitching Log")
		})
		resumed := playFile(t, path, 0)
		sameLines(t, seasonLines(resumed, 1), seasonLines(straight, 1))
		for i, game := range straight.Seasons[0].Games {
			if box := resumed.Seasons[0].Games[i].Box; !slices.Equal(box.Batting, game.Box.Batting) || !slices.Equal(box.Pitching, game.Box.Pitching) {
				t.Fatalf("game %d has other lines", game.Number)
			}
		}
	})
}
