package save_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/engine/season"
)

const ownClub = "Veracruz Gigantes"

// campaignWithEvent is two seasons of República in which every roll brings one event.
func campaignWithEvent(t *testing.T, event league.Event, settings ...string) string {
	for roll := 2; roll <= 12; roll++ {
		settings = append(settings, fmt.Sprintf("Event %d=%s", roll, event))
	}
	return leagueFile(t, sample(t, "republica", 4, append(settings, "Seasons=2")...))
}

func waitingChoice(results *engine.Results) *league.Entry {
	return results.Seasons[len(results.Seasons)-1].Choice()
}

// answerOf is what an automatic campaign did where another waits for a choice.
func answerOf(automatic *engine.Results, asked *league.Entry) string {
	log := automatic.Seasons[asked.Season-1].Log
	e := log[slices.IndexFunc(log, func(e league.Entry) bool {
		return e.Kind == asked.Kind && (e.Kind == league.EventEntry || e.Team == asked.Team)
	})]
	switch asked.Choice.Column {
	case league.TeamColumn:
		return automatic.League.TeamName(e.Team)
	case league.OtherColumn:
		return automatic.League.TeamName(e.Other)
	}
	if e.Provinces[0] == league.FortMonroe {
		return league.FortMonroeName
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(e.Provinces), "[]"), " ", ", ")
}

// offered are the choices in the dropdown of one cell of Campaign Log.
func offered(e editor, row int, heading string) string {
	cell := schema.Pos{Row: int32(row), Col: int32(slices.Index(e.rows("Campaign Log")[0], heading) + 1)}.Cell()
	validations, err := e.file.GetDataValidations("Campaign Log")
	ok(e.t, err)
	for _, v := range validations {
		if v.Sqref == cell {
			return v.Formula1
		}
	}
	return ""
}

func TestAClubThatDecidesAsTheProgramWouldGetsTheSameCampaign(t *testing.T) {
	for event := league.Hurricane; event < league.Events; event++ {
		t.Run(event.String(), func(t *testing.T) {
			t.Parallel()
			path := campaignWithEvent(t, event, "Games per team=12")
			automatic := playFile(t, path, 0)
			first := automatic.Seasons[0]
			edit(t, path, func(e editor) {
				e.set("Teams", int(first.Standings[3].Team)+2, "Decides=yes")
				e.set("Teams", int(first.Champion)+2, "Decides=yes")
			})
			asked := map[league.EntryKind]int{}
			for results := saveOver(t, path, playFile(t, path, 0, "Trials=3")); !results.Finished; results = saveOver(t, path, playFile(t, path, 0, "Trials=3")) {
				choice := waitingChoice(results)
				asked[choice.Kind]++
				answer := answerOf(automatic, choice)
				if !slices.Contains(choice.Choice.Answers, answer) {
					t.Fatalf("%s: %q is not among %q", choice.Detail, answer, choice.Choice.Answers)
				}
				edit(t, path, func(e editor) {
					row := e.find("Campaign Log", "Detail="+choice.Detail)[0]
					if offered(e, row, choice.Choice.Column.Name) == "" {
						t.Errorf("%s: no dropdown", choice.Detail)
					}
					e.set("Campaign Log", row, choice.Choice.Column.Name+"="+answer)
				})
			}
			choiceless := []league.Event{league.SeasonToRemember, league.InternationalConflict, league.CopaDelPresidente}
			wantEqual(t, "asked about the event", asked[league.EventEntry] == 1, !slices.Contains(choiceless, event))
			wantEqual(t, "asked about a marker", asked[league.MarkerEntry] > 0, true)
			sameLines(t, leagueLines(statusOf(t, path)), leagueLines(automatic))
			wantEqual(t, "questions left", strings.Contains(strings.Join(sheetLines(t, path, "Campaign Log"), ""), "Waiting"), false)
		})
	}
}

func TestAnAnswerOfOnesOwnIsFollowed(t *testing.T) {
	path := campaignWithEvent(t, league.MajorLeagueScouts)
	last := playFile(t, path, 0).Seasons[0].Standings[3].Team
	edit(t, path, func(e editor) { e.set("Teams", int(last)+2, "Decides=yes") })
	results := saveOver(t, path, playFile(t, path, 0))
	wantEqual(t, "games while it waits", countGames(results, 2, league.Regular), 0)
	edit(t, path, func(e editor) {
		e.set("Campaign Log", e.find("Campaign Log", "Entry=event")[0], "Team="+results.League.TeamName(last))
	})
	wantEqual(t, "tokens", playFile(t, path, 0).Seasons[1].Tokens[last], 0)
}

// tableLeague is a season of República in which one club is played at the table.
func tableLeague(t *testing.T, cells ...string) string {
	path := leagueFile(t, sample(t, "republica", 4, "Seasons=1"))
	edit(t, path, func(e editor) { e.set("Teams", e.find("Teams", "Team="+ownClub)[0], append(cells, "Manual=yes")...) })
	return path
}

func ownSets(results *engine.Results) []*season.DiceSet {
	return slices.DeleteFunc(slices.Clone(results.Seasons[0].Sets), func(set *season.DiceSet) bool { return ownSide(results, set) < 0 })
}

func ownSide(results *engine.Results, set *season.DiceSet) int {
	return slices.IndexFunc(set.Teams[:], func(team league.TeamID) bool { return results.League.TeamName(team) == ownClub })
}

func TestTypedDiceDecideTheirSet(t *testing.T) {
	path := tableLeague(t)
	edit(t, path, func(e editor) {
		e.settings("Injury 1=season", "Injury 2=season", "Injury 3=season", "Injury 4=season", "Injury 5=season")
		e.add("Campaign Log", "Entry=dice", "Team="+ownClub, "Dice=2 6 3", "Final dice=7, 3, 2")
		e.add("Campaign Log", "Entry=dice", "Team="+ownClub, "Dice=1, 1, 1", "Day=5")
	})
	for range 2 { // as played, and then as saved
		results := saveOver(t, path, playFile(t, path, 0))
		sets := ownSets(results)
		wantEqual(t, "sets", len(sets), 2)
		first, second := sets[0].Throws[ownSide(results, sets[0])], sets[1].Throws[ownSide(results, sets[1])]
		wantEqual(t, "first set", fmt.Sprint(sets[0].Day, first.Dice, first.Final, len(sets[0].Games)), "1 [6 3 2] [7 3 2] 3")
		wantEqual(t, "second set", fmt.Sprint(sets[1].Day, second.Dice, len(second.Final)), "4 [1 1 1] 3")
		next := results.Seasons[0].WaitingSets[0]
		wantEqual(t, "day and tokens of the next", [2]int{next.Day, next.Tokens[ownSide(results, next)]}, [2]int{7, 0})
	}
}

func TestDiceThatDoNotFitTheirSetAreNamed(t *testing.T) {
	path := tableLeague(t)
	edit(t, path, func(e editor) { e.add("Campaign Log", "Entry=dice", "Team="+ownClub, "Dice=2, 6") })
	wantProblem(t, path, "2: This set is thrown with 3 dice, and the row has 2")
}

func TestAWholeSeasonCanBePlayedWithTypedDice(t *testing.T) {
	path := tableLeague(t, "Decides=yes")
	var waited []string
	results := saveOver(t, path, playFile(t, path, 0))
	for ; waitingChoice(results) == nil; results = saveOver(t, path, playFile(t, path, 0)) {
		sets := results.Seasons[0].WaitingSets
		edit(t, path, func(e editor) {
			for _, set := range sets {
				e.add("Campaign Log", "Entry=dice", "Stage="+set.Stage.String(), "Team="+ownClub, "Dice="+strings.Repeat("6 ", set.Dice), "Final dice="+strings.Repeat("8 ", set.Dice))
			}
		})
		pending := slices.DeleteFunc(slices.Clone(results.Seasons[0].Games), func(g *league.Game) bool { return !g.Pending() })
		waited = append(waited, fmt.Sprint(sets[0].Stage, " ", len(pending)))
	}
	sameLines(t, waited, []string{"regular 36", "all-star 3", "playoff 2", "playoff 3"})
	wantEqual(t, "champion", firstChampion(results), ownClub)
}

func TestASetOrSeriesCanBeTypedInOneRow(t *testing.T) {
	path := leagueFile(t, sample(t, "republica", 2, "Seasons=1", "Games per team=12", "All-Star series=no"))
	edit(t, path, func(e editor) {
		teams := []string{"Away=" + e.cell("Teams", 2, "Team"), "Home=" + e.cell("Teams", 3, "Team")}
		e.add("Games", append(teams, "Away Wins=4", "Home Wins=2")...)
		e.add("Games", append(teams, "Away Wins=3", "Home Wins=0")...)
		e.add("Games", "Home="+e.cell("Teams", 2, "Team"), "Away="+e.cell("Teams", 3, "Team"), "Home Wins=2", "Away Wins=1")
		e.add("Games", append(teams, "Stage=playoff", "Away Wins=3", "Home Wins=4")...)
	})
	for range 2 {
		results := saveOver(t, path, statusOf(t, path))
		leader := results.Seasons[0].Standings[0]
		wantEqual(t, "record", [3]int{int(leader.Team), leader.W, leader.L}, [3]int{0, 9, 3})
		wantEqual(t, "playoff games", countGames(results, 1, league.Playoff), 7)
		wantEqual(t, "champion", results.Seasons[0].Champion, 1)
	}
	wantEqual(t, "rows", len(sheetLines(t, path, "Games")), 5)
}

func TestWinsTypedOnASetsFirstFixtureStandForAllItsGames(t *testing.T) {
	path := leagueFile(t, sample(t, "republica", 2, "Seasons=1", "Schedule=entered", "All-Star series=no"))
	edit(t, path, func(e editor) {
		for day := 1; day <= 6; day++ {
			e.add("Games", fmt.Sprint("Day=", day), "Away="+e.cell("Teams", 2, "Team"), "Home="+e.cell("Teams", 3, "Team"))
		}
		e.set("Games", 2, "Away Wins=1", "Home Wins=2")
	})
	results := saveOver(t, path, statusOf(t, path))
	wantEqual(t, "games played and in all", [2]int{countGames(results, 1, league.Regular), len(results.Seasons[0].Games)}, [2]int{3, 6})
}

func TestASetKeepsItsDiceWhenTheSeedChangesWithinIt(t *testing.T) {
	path := leagueFile(t, sample(t, "republica", 4, "Seasons=1"))
	saveOver(t, path, playFile(t, path, 1))
	for _, set := range playFile(t, path, 2, "Seed=99").Seasons[0].Sets {
		wantEqual(t, "games that show the set's dice", len(set.Games), 3)
	}
}

func TestAnEditedEventIsToldAfresh(t *testing.T) {
	path := campaignWithEvent(t, league.YouthAcademy)
	saveOver(t, path, playFile(t, path, 0))
	edit(t, path, func(e editor) {
		e.set("Campaign Log", e.find("Campaign Log", "Entry=event")[0], "Event=Tropical Storm", "Province=1")
	})
	event := statusOf(t, path).Seasons[1].Log[0]
	wantEqual(t, "club", event.Team, league.NoTeam)
	wantEqual(t, "told as a storm", strings.HasPrefix(event.Detail, "Fan support is swept from province 1, at the cost of "), true)
}

func TestASaveRewordsItsOwnAccountOfAnEditedEventButNobodyElses(t *testing.T) {
	for want, remark := range map[string]string{"lose a token for the season.": "", "gain a token for the season. Thanks, Bob.": " Thanks, Bob."} {
		path := campaignWithEvent(t, league.YouthAcademy)
		saveOver(t, path, playFile(t, path, 0))
		edit(t, path, func(e editor) {
			row := e.find("Campaign Log", "Entry=event")[0]
			e.set("Campaign Log", row, "Event=Major League Scouts", "Detail="+e.cell("Campaign Log", row, "Detail")+remark)
		})
		saveOver(t, path, statusOf(t, path))
		edit(t, path, func(e editor) {
			row := e.find("Campaign Log", "Entry=event")[0]
			wantEqual(t, "detail", e.cell("Campaign Log", row, "Detail"), e.cell("Campaign Log", row, "Team")+" "+want)
		})
	}
}

func TestDiceTypedForAClubThatIsNotManualAreUsedWithoutAWarning(t *testing.T) {
	path := leagueFile(t, sample(t, "republica", 4, "Seasons=1"))
	edit(t, path, func(e editor) { e.add("Campaign Log", "Entry=dice", "Team="+ownClub, "Day=1", "Dice=1, 2, 3") })
	results := playFile(t, path, 3)
	set := ownSets(results)[0]
	wantEqual(t, "dice", fmt.Sprint(set.Throws[ownSide(results, set)].Dice), "[3 2 1]")
	wantEqual(t, "warnings", results.Warnings.Error(), "")
}

func TestFinalDiceThatNeedMoreTokensThanWereHeldArePointedOutOnce(t *testing.T) {
	path := tableLeague(t)
	edit(t, path, func(e editor) {
		e.add("Campaign Log", "Entry=dice", "Team="+ownClub, "Dice=1, 2, 3", "Final dice=6, 6, 6")
	})
	wantProblem(t, path, "2: warning: These final dice need 3 tokens")
	wantEqual(t, "warnings of a run", len(playFile(t, path, 3).Warnings), 1)
}

func TestDiceTypedOverASavesForgetItsTokens(t *testing.T) {
	for _, c := range []struct {
		dice, final []int
		want        string
	}{
		{[]int{5, 2, 1}, []int{5, 3, 1}, "{[5 2 1] [5 3 1] Ace 2→3}"},
		{[]int{5, 2, 1}, nil, "{[5 2 1] [5 3 1] Ace 2→3}"},
		{[]int{4, 4, 4}, []int{4, 4, 4}, "{[4 4 4] [4 4 4] }"},
		{[]int{5, 2, 1}, []int{6, 2, 1}, "{[5 2 1] [6 2 1] }"},
		{[]int{4, 4, 4}, nil, "{[4 4 4] [] }"},
	} {
		wantEqual(t, "throw", fmt.Sprint(rules.RecordedThrow(&league.Entry{Dice: c.dice, FinalDice: c.final, Detail: "Ace 2→3"})), c.want)
	}
}

func TestFixedGamesDoNotWaitForTheTable(t *testing.T) {
	path := campaignWithEvent(t, league.FixingTheGame, "Games per team=18")
	edit(t, path, func(e editor) {
		for row := 2; row <= 5; row++ {
			e.set("Teams", row, "Manual=yes")
			e.add("Campaign Log", "Season=1", "Entry=place", "Team="+e.cell("Teams", row, "Team"), fmt.Sprint("Value=", row-1))
		}
		e.add("Campaign Log", "Season=1", "Entry=champion", "Team="+e.cell("Teams", 2, "Team"), "Other="+e.cell("Teams", 3, "Team"))
	})
	results := saveOver(t, path, playFile(t, path, 0))
	wantEqual(t, "games played", countGames(results, 2, league.Regular), 6)
	wantEqual(t, "sets to throw", len(results.Seasons[1].WaitingSets), 10)
}

func TestAllStarFixturesThatASaveWroteAreNotCalledOutdated(t *testing.T) {
	path := tableLeague(t, "Decides=yes")
	edit(t, path, func(e editor) {
		for day := 1; day <= 18; day += 3 {
			e.add("Campaign Log", "Entry=dice", "Team="+ownClub, fmt.Sprint("Day=", day), "Dice=6 4 2")
		}
	})
	saveOver(t, path, playFile(t, path, 0))
	edit(t, path, func(e editor) { wantEqual(t, "rows", len(e.find("Games", "Stage=all-star")), 3) })
	wantEqual(t, "problems", problemsOf(path).Error(), "")
}

func TestAProvinceThatIsNotOnTheBoardIsNamed(t *testing.T) {
	path := leagueFile(t, sample(t, "republica", 4, "Seasons=2"))
	edit(t, path, func(e editor) {
		e.add("Campaign Log", "Season=1", "Entry=champion", "Team="+ownClub)
		e.add("Campaign Log", "Season=1", "Entry=marker", "Team="+ownClub, "Province=44")
	})
	wantProblem(t, path, "3: The board has 4 provinces, and this is province 44")
}
