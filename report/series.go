package report

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/season"
	"pennant/engine/season/bracket"
)

// series is a knockout series of the playoffs or the Copa.
type series struct {
	scope
	season.Series
}

var seriesColumns = list(
	seasonColumn[series](),
	whole("round", "Round", "The round, counting from 1; 0 for a tie-break game.", func(s series) int { return s.Round }),
	words("name", "Series", "What the series is called.", func(s series) string { return s.Name }),
	words("bracket", "Bracket", "In double elimination: winners, losers or final. For a tie-break game: tie-breaker.", func(s series) string { return s.Side.String() }).minor(),
	whole("best_of", "Best of", "The most games that it can take.", func(s series) int { return s.BestOf }),
	club("high", "Higher seed", "The team with home field.", func(s series) league.TeamID { return s.High }),
	club("low", "Lower seed", "Its opponent.", func(s series) league.TeamID { return s.Low }),
	whole("high_wins", "Higher seed W", "Games won by the higher seed.", func(s series) int { return s.Wins[0] }).paired("Games"),
	whole("low_wins", "Lower seed W", "Games won by the lower seed.", func(s series) int { return s.Wins[1] }),
	club("winner", "Winner", "Who won the series; blank until it is won.", func(s series) league.TeamID { return s.Winner }),
	ifAny("high_seed", "Higher seed no.", "The higher seed's number.", func(s series) int { return s.Seeds[0] }).minor(),
	ifAny("low_seed", "Lower seed no.", "The lower seed's number.", func(s series) int { return s.Seeds[1] }).minor(),
)

var (
	playoffsTable = declaration[series]{name: "playoffs", title: "Playoffs", about: "Each playoff series whose teams are known.", columns: seriesColumns}
	copaTable     = declaration[series]{name: "copa", title: "Copa del Presidente", about: "The cup that last season's top four play when the event calls for it.", columns: seriesColumns}
)

func (s scope) seriesRows(all []season.Series) []series {
	return mapped(func(one season.Series) series { return series{s, one} }, all...)
}

func (s scope) playoffs() []series { return s.seriesRows(s.season.Playoffs) }
func (s scope) copa() []series     { return s.seriesRows(s.season.Copa) }

// final is the series that decides the playoffs as they stand, once its teams are known.
func (s scope) final() (season.Series, bool) {
	for _, candidate := range slices.Backward(s.season.Playoffs) {
		if candidate.Side == bracket.Finals || candidate.Side == bracket.Main && candidate.Round == s.season.Rounds {
			return candidate, true
		}
	}
	return season.Series{}, false
}

func (s scope) runnerUp() league.TeamID {
	if final, known := s.final(); known && final.Winner != league.NoTeam {
		return final.Loser()
	}
	for _, e := range s.entries(league.ChampionEntry) {
		return e.Other
	}
	return league.NoTeam
}

// allStarClub is a club's part in the All-Star series.
type allStarClub struct {
	teamScope
	side int
}

var allStarSides = [2]string{league.FirstStarsName, league.SecondStarsName}

var allStarTable = declaration[allStarClub]{
	name: "all_star", title: "All-Star series", about: "Which side each club joined at mid-season, and how that side did.",
	columns: list(
		seasonColumn[allStarClub](),
		words("side", "Side", "The All-Star side.", func(c allStarClub) string { return allStarSides[c.side] }),
		teamColumn[allStarClub](),
		whole("w", "W", "Games that the side won.", func(c allStarClub) int { return c.season.AllStars.Wins[c.side] }),
		whole("l", "L", "Games that the side lost.", func(c allStarClub) int { return c.season.AllStars.Wins[1-c.side] }),
	),
}

func (s scope) allStarClubs() []allStarClub {
	if s.season.AllStars == nil {
		return nil
	}
	var rows []allStarClub
	for side, clubs := range s.season.AllStars.Clubs {
		for _, team := range clubs {
			rows = append(rows, allStarClub{teamScope{s, team}, side})
		}
	}
	return rows
}

var seasonsTable = declaration[scope]{
	name: "seasons", title: "Seasons", about: "Who won each season, and how much of it was typed in.",
	columns: list(
		seasonColumn[scope](),
		club("champion", "Champion", "The playoff winner, or first place without playoffs.", func(s scope) league.TeamID { return s.season.Champion }),
		club("runner_up", "Runner-up", "The loser of the final.", scope.runnerUp),
		club("first", "First place", "The winner of the regular season.", func(s scope) league.TeamID { return s.season.Standings[0].Team }).
			only(func(s scope) bool { return s.season.Closed }),
		words("event", "Event", "The special event that opened the season.", scope.eventName),
		whole("entered", "Entered", "Results that were typed in.", func(s scope) int { return s.countFrom(league.Entered) }),
		whole("simulated", "Simulated", "Results that were simulated.", func(s scope) int { return s.countFrom(league.Simulated) }),
		whole("remaining", "Left", "Known fixtures still to play.", func(s scope) int { return len(s.gamesWhere((*league.Game).Pending)) }),
	),
}

func (s scope) countFrom(source league.Source) int {
	return len(s.gamesWhere(func(g *league.Game) bool { return g.Played() && g.Source == source }))
}
