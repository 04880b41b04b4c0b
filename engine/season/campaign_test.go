package season

import (
	"fmt"
	"slices"
	"testing"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

var twoSeasons = league.SeasonsSetting.Of(2)

// afterRoll plays two seasons in pecking order, with the event dice scripted. The first ends with A
// champion and holding Fort Monroe, B with a marker in province 1, and D last.
func afterRoll(t *testing.T, roll int, settings ...schema.Value) *Report {
	t.Helper()
	l := newLeague(4, append(settings, twoSeasons)...)
	l.Log = []league.Entry{{Season: 2, Kind: league.EventEntry, Value: roll, Team: league.NoTeam, Other: league.NoTeam}}
	return playOut(t, l, &pecking{}).Seasons[1]
}

func setting(name string) *schema.Field {
	return campaign.Settings[slices.IndexFunc(campaign.Settings, func(f *schema.Field) bool { return f.Name == name })]
}

func awards(s *Report, reason Reason) (list string) {
	for _, a := range s.Awards {
		if a.Reason == reason {
			list += fmt.Sprint(letters(a.Team), a.Points)
		}
	}
	return list
}

func TestEachEventChangesTheSeasonsTokensAsTheChartSays(t *testing.T) {
	// Without an event A has its hometown, its title and Fort Monroe.
	want := map[int]string{
		2: "[3 1 1 1]", 3: "[3 1 1 1]", 4: "[2 1 1 1]", 5: "[3 1 1 1]", 6: "[3 1 1 1]", 7: "[3 1 1 2]",
		8: "[2 1 1 2]", 9: "[3 1 1 1]", 10: "[3 1 1 2]", 11: "[2 1 1 1]", 12: "[3 1 1 1]",
	}
	for roll, tokens := range want {
		s := afterRoll(t, roll)
		expect(t, "event", s.Log[0].Event, league.Event(roll-1))
		expect(t, s.Log[0].Event.String(), fmt.Sprint(s.Tokens), tokens)
	}
}

func TestEachEventChangesFanSupportAsTheChartSays(t *testing.T) {
	// Without an event the second final gives A and B one more marker each.
	want := map[int][4]float64{
		2: {1.5, 0.5, 0, 0}, 3: {1.5, 0.5, 0, 0}, 5: {1.5, 1, 0, 0.5}, 7: {1.5, 1, 0, 0}, 10: {1.5, 1, 0, 0.5}, 11: {0.5, 1, 0, 0},
	}
	for roll, support := range want {
		s := afterRoll(t, roll)
		for team := range league.TeamID(4) {
			expect(t, s.Log[0].Event.String()+" for "+letters(team), s.Board.Support(team), support[team])
		}
	}
}

func TestFixingTheGameGivesFiveWinsAndALossAgainstTheFirstOpponent(t *testing.T) {
	s := afterRoll(t, 6)
	expect(t, "the last club's wins", s.Standings[3].Tally, Tally{W: 5, L: 31})
	for _, g := range gamesOf(s, league.Regular) {
		if side, _ := g.Verdict.Winner(); g.Teams[side] == 3 && g.Day > 5 {
			t.Errorf("D won on day %d", g.Day)
		}
	}
}

func TestASeasonToRememberDoublesAllButTheFinalCountOfSupport(t *testing.T) {
	s := afterRoll(t, 9)
	expect(t, "champion", awards(s, ForChampion), "A2")
	expect(t, "top two", awards(s, ForTopTwo), "A2B2")
	expect(t, "All-Stars", awards(s, ForAllStarWin), "A2D2")
	expect(t, "support", awards(s, ForFanSupport), "A1B1")
}

func TestTheCopaIsPlayedByLastSeasonsTopFourWithASeriesForThird(t *testing.T) {
	s := afterRoll(t, 12)
	expect(t, "pairings", pairings(s.Copa), "1AD 1BC 2CD 2AB")
	expect(t, "awards", awards(s, ForCopa), "A3B2C1")
	expect(t, "hosts", hosts(s.Copa[0].Games), "AAD")
	s = afterRoll(t, 12, campaign.CopaHomeSetting.Is("always"))
	expect(t, "hosts with the higher seed always at home", hosts(s.Copa[0].Games), "AAA")
}

func TestTheDesignerCanChangeTheEventChart(t *testing.T) {
	s := afterRoll(t, 7, setting("Event 7").Is("none"))
	expect(t, "tokens", fmt.Sprint(s.Tokens), "[3 1 1 1]")
}

func TestTheWorstActiveClubChoosesButLoveableLosersGoesToTheLast(t *testing.T) {
	for roll, want := range map[int]string{7: "C", 5: "D"} {
		l := newLeague(4, twoSeasons)
		l.Teams[3].Active = false
		l.Log = []league.Entry{{Season: 2, Kind: league.EventEntry, Value: roll, Team: league.NoTeam, Other: league.NoTeam}}
		expect(t, "club", letters(playOut(t, l, &pecking{}).Seasons[1].Log[0].Team), want)
	}
}

func TestEventsAreRolledWithTwoDiceBeforeEverySeasonButTheFirst(t *testing.T) {
	player := mustPlan(t, newLeague(4, twoSeasons, league.GamesPerTeamSetting.Of(3)), &pecking{}).Start(nil).NewPlayer()
	const trials = 7200
	var counts [league.Events]int
	for number := range trials {
		seasons := player.Play(number).Seasons
		expect(t, "an event before the first season", seasons[0].Rolled, false)
		counts[seasons[1].Event]++
	}
	for roll := 2; roll <= 12; roll++ {
		if want := trials / 36 * (6 - max(roll-7, 7-roll)); counts[roll-1] < want*8/10 || counts[roll-1] > want*12/10 {
			t.Errorf("roll %d came up %d times, want about %d", roll, counts[roll-1], want)
		}
	}
}

func tokensBySet(sets []rules.Set, team league.TeamID) (tokens string) {
	for _, set := range sets {
		if side := slices.Index(set.Teams[:], team); side >= 0 {
			tokens += fmt.Sprint(set.Tokens[side])
		}
	}
	return tokens
}

func TestAnInjuryCostsATokenFromTheNextSetOn(t *testing.T) {
	// Twelve regular sets, then two of a final in which both clubs have one token more.
	for roll, want := range map[int]string{3: "11111111111122", 4: "11011111111122", 5: "11000000111122", 6: "11000000000011"} {
		l, model := newLeague(4, league.SeasonsSetting.Of(1)), &pecking{}
		l.Log = []league.Entry{{Season: 1, Kind: league.InjuryEntry, Day: 5, Team: 0, Other: league.NoTeam, Value: roll}}
		playOut(t, l, model)
		expect(t, fmt.Sprint("roll ", roll), tokensBySet(model.sets, 0), want)
	}
}

func TestOnlyANaturalThreeOnesCallsForTheInjuryDie(t *testing.T) {
	thrown, injuries := 0, 0
	for _, s := range playOut(t, newLeague(4, league.SeasonsSetting.Of(60)), nil).Seasons {
		for _, e := range s.Log {
			if e.Kind == league.DiceEntry && e.Stage != league.AllStar && slices.Equal(e.Dice, []int{1, 1, 1}) {
				thrown++
			} else if e.Kind == league.InjuryEntry {
				injuries++
			}
		}
	}
	if thrown == 0 || injuries != thrown {
		t.Errorf("%d injuries from %d throws of three ones", injuries, thrown)
	}
}

func TestTokensFollowTheHouseRules(t *testing.T) {
	play := func(standing int, settings ...schema.Value) []rules.Set {
		l, model := newLeague(4, append(settings, league.SeasonsSetting.Of(1))...), &pecking{}
		l.Teams[2].Tokens = standing
		playOut(t, l, model)
		return model.sets
	}
	expect(t, "without a campaign", tokensBySet(play(2, noCampaign), 2), "222222222222")
	expect(t, "held to Tokens per set", tokensBySet(play(5), 2), "333333333333")
	expect(t, "pooled by All-Stars", tokensBySet(play(0), league.FirstStars), "2")
	for _, set := range play(0, campaign.HometownSetting.Is("home only")) {
		if set.Stage == league.Regular {
			expect(t, "at home only", set.Tokens, [2]int{0, 1})
		}
	}
}

func TestAllStarSidesSnakeThroughTheStandings(t *testing.T) {
	s := playOut(t, newLeague(9, league.GamesPerTeamSetting.Of(48), league.SeasonsSetting.Of(1)), &pecking{}).Seasons[0]
	expect(t, "first side", letters(s.AllStars.Clubs[0]...), "ADEHI")
	expect(t, "games, all played", s.AllStars.Wins, [2]int{3, 0})
	expect(t, "games in the standings", s.Standings[0].Games(), 48)
}

func TestACampaignPlayedOnTheBoardIsCarriedOn(t *testing.T) {
	l := newLeague(4, twoSeasons)
	entry := func(kind league.EntryKind, team, other league.TeamID, value int, provinces ...league.Province) {
		l.Log = append(l.Log, league.Entry{Season: 1, Kind: kind, Team: team, Other: other, Value: value, Provinces: provinces})
	}
	for place, team := range []league.TeamID{3, 2, 1, 0} {
		entry(league.PlaceEntry, team, league.NoTeam, place+1)
	}
	entry(league.ChampionEntry, 2, 3, 0)
	entry(league.MarkerEntry, 2, league.NoTeam, 0, 4)
	entry(league.EsteemEntry, 1, league.NoTeam, 5)
	c := playOut(t, l, &pecking{})
	first := c.Seasons[0]
	expect(t, "games in the first season", len(first.Games), 0)
	expect(t, "awards", awards(first, ByHand)+awards(first, ForTopTwo)+awards(first, ForChampion), "B5D1C1C1")
	expect(t, "province 4", first.Board.Provinces[3][0], 2)
	expect(t, "finished", c.Finished, true)
}

func TestTheChampionLosesFortMonroeWithTheTitle(t *testing.T) {
	l := newLeague(4, twoSeasons)
	l.Log = []league.Entry{
		{Season: 1, Kind: league.ChampionEntry, Team: 3, Other: 2},
		{Season: 2, Kind: league.EventEntry, Value: 9, Team: league.NoTeam, Other: league.NoTeam},
	}
	c := playOut(t, l, &pecking{})
	expect(t, "holders", letters(c.Seasons[0].Board.Fort, c.Seasons[1].Board.Fort), "DA")
}

func TestTheSampleShapeOfTheOriginal(t *testing.T) {
	s := playOut(t, newLeague(4), nil).Seasons[0]
	meetings := map[[3]int]int{}
	for _, g := range gamesOf(s, league.Regular) {
		meetings[[3]int{int(g.Teams[0]), int(g.Teams[1]), (g.Day - 1) / s.MidDay}]++
	}
	expect(t, "pairs of visitor and host in each half", len(meetings), 24)
	for meeting, games := range meetings {
		expect(t, fmt.Sprint("games of ", meeting), games, 3)
	}
}
