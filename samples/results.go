package samples

import (
	"cmp"
	"time"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season/schedule"
)

// The results sample plays on Wednesdays and Saturdays, and is three fifths through its season.
const (
	townLeagueGames  = 28
	townLeaguePlayed = 17
)

var townLeagueOpens = time.Date(2026, time.May, 2, 0, 0, 0, 0, time.UTC)

// townLeague is a league that only keeps scores, with its own dated schedule.
func townLeague(teams int) *schema.Book {
	teams = cmp.Or(teams, 8)
	book := newBook("Tri-County Town League", "results",
		league.ScheduleSetting.Is("entered"), league.GamesPerTeamSetting.OfInt(townLeagueGames),
		league.PlayoffTeamsSetting.OfInt(min(teams, 4)), league.PlayoffSeriesSetting.Is("3, 5"))
	for i := range teams {
		book.Add(league.TeamsSheet, teamRow(i))
	}
	// An even number of games in one division is never refused.
	season, _ := schedule.Generate(schedule.Request{
		Conference: make([]int, teams), Division: make([]int, teams), Games: townLeagueGames, SeriesLength: 1,
		DivisionGames: schedule.EvenSpread, InterleagueGames: schedule.EvenSpread,
	})
	stream := dice.Name("town league").Stream()
	for _, game := range season.Series {
		round := game.FirstDay - 1
		date := townLeagueOpens.AddDate(0, 0, round/2*7+round%2*4)
		row := schema.NewRow(league.DateColumn.Is(date.Format(time.DateOnly)),
			league.AwayColumn.Is(teamName(game.Away)), league.HomeColumn.Is(teamName(game.Home)))
		if game.FirstDay <= townLeaguePlayed {
			score := townScore(&stream, game.Away, game.Home)
			row.Put(league.AwayScoreColumn.OfInt(score[league.Away]))
			row.Put(league.HomeScoreColumn.OfInt(score[league.Home]))
		}
		book.Add(league.GamesSheet, row)
	}
	return book
}

// townScore invents a game an inning at a time. Some teams start more rallies than others, and allow fewer.
func townScore(stream *dice.Stream, away, home int) [2]int {
	talent := func(team int) int { return team * 5 % 8 }
	edge := talent(home) - talent(away) + 1
	var score [2]int
	for inning := 0; inning < 9 || score[0] == score[1]; inning++ {
		for side, rally := range []int{30 - edge, 30 + edge} {
			for chance := rally; stream.Roll(100) <= chance; chance = 45 {
				score[side]++
			}
		}
	}
	return score
}
