package report

import (
	"cmp"
	"slices"

	"pennant/engine/league"
	"pennant/engine/season"
	"pennant/engine/table"
)

// champion is the team marked as such, or else the winner of the last series. Where an old league without
// playoffs names none, it is the team in first place.
func (y *year) champion() league.TeamID {
	marked := slices.IndexFunc(y.standings, func(row league.FinalStanding) bool { return row.Champion })
	switch {
	case marked >= 0:
		return y.standings[marked].Team
	case !y.earlier:
	case len(y.series) > 0:
		return y.series[len(y.series)-1].Winner
	case y.league.PlayoffTeams == 0:
		return y.firstPlace()
	}
	return league.NoTeam
}

func (y *year) firstPlace() league.TeamID {
	if first := filter(y.standings, func(row league.FinalStanding) bool { return row.Place == 1 }); len(first) == 1 {
		return first[0].Team
	}
	return league.NoTeam
}

// finalSeries is the last that the champion won. Without one, its teams are NoTeam.
func (y *year) finalSeries() league.PastSeries {
	champion := y.champion()
	for _, series := range slices.Backward(y.series) {
		if series.Winner == champion {
			return series
		}
	}
	return league.PastSeries{Winner: league.NoTeam, Loser: league.NoTeam}
}

func (y *year) tally(team league.TeamID) season.Tally {
	if i := slices.IndexFunc(y.standings, func(row league.FinalStanding) bool { return row.Team == team }); i >= 0 {
		return tallyOf(y.standings[i])
	}
	return season.Tally{}
}

// tallyColumns are null where no game is known.
func tallyColumns[R any](games string, tally func(R) season.Tally) []column[R] {
	return mapped(func(c column[R]) column[R] { return c.only(func(r R) bool { return tally(r).Games() > 0 }) },
		whole("w", "W", "Wins "+games+".", func(r R) int { return tally(r).W }),
		whole("l", "L", "Losses "+games+".", func(r R) int { return tally(r).L }),
		whole("t", "T", "Ties "+games+".", func(r R) int { return tally(r).T }),
		number("pct", "Pct", table.Average, "Winning percentage, a tie counting half.", func(r R) float64 { return tally(r).Pct() }),
	)
}

func runsColumns[R any](runs func(R) (scored, allowed int)) []column[R] {
	return list(
		ifAny("runs", "R", "Runs scored, where they are known.", func(r R) int { scored, _ := runs(r); return scored }),
		ifAny("runs_against", "RA", "Runs allowed, where they are known.", func(r R) int { _, allowed := runs(r); return allowed }),
	)
}

func seriesScoreColumns[R any](prefix, heading string, series func(R) league.PastSeries) []column[R] {
	known := func(r R) bool { return series(r).Wins > 0 }
	return list(
		whole(prefix+"w", heading+" W", "Games of the series that its winner won.", func(r R) int { return series(r).Wins }).only(known).paired(heading),
		whole(prefix+"l", heading+" L", "Games of the series that its winner lost.", func(r R) int { return series(r).Losses }).only(known),
	)
}

var championsTable = declaration[*year]{
	name: "champions", title: "Champions", about: "The winner of every finished season, those in the Past sheets included.",
	columns: slices.Concat(
		list(seasonColumn[*year](), club("champion", "Champion", "The playoff winner, or first place without playoffs.", (*year).champion)),
		tallyColumns("by the champion in the regular season", func(y *year) season.Tally { return y.tally(y.champion()) }),
		list(club("runner_up", "Runner-up", "The loser of the final.", func(y *year) league.TeamID { return y.finalSeries().Loser })),
		seriesScoreColumns("final_", "Final", (*year).finalSeries),
		list(club("first", "First place", "The winner of the regular season.", (*year).firstPlace)),
	),
}

func (b *builder) champions() []*year {
	return filter(b.years, func(y *year) bool {
		return y.over && (y.champion() != league.NoTeam || y.firstPlace() != league.NoTeam)
	})
}

// franchise is all that a club has done.
type franchise struct {
	teamScope
	season.Tally
	rank, seasons, runs, runsAgainst, playoffs, finals, titles int
}

var allTimeTable = declaration[*franchise]{
	name: "all_time_standings", title: "All-time standings", about: "Every regular season together, the one under way included, by winning percentage.",
	columns: slices.Concat(
		list(
			whole("rank", "Rank", "Place by winning percentage, then games above .500, wins and titles.", func(f *franchise) int { return f.rank }).lowest(),
			teamColumn[*franchise](),
			whole("seasons", "Seasons", "Seasons that it is known to have played.", func(f *franchise) int { return f.seasons }),
		),
		tallyColumns("in all regular seasons", func(f *franchise) season.Tally { return f.Tally }),
		runsColumns(func(f *franchise) (int, int) { return f.runs, f.runsAgainst }),
		list(
			ifAny("playoffs", "Playoffs", "Seasons in which it reached the playoffs.", func(f *franchise) int { return f.playoffs }),
			ifAny("finals", "Finals", "Finals that it won or lost.", func(f *franchise) int { return f.finals }),
			whole("titles", "Titles", "Seasons won.", func(f *franchise) int { return f.titles }),
		),
	),
}

// clubs are all that took part in the year, and whether each reached the playoffs.
func (y *year) clubs() map[league.TeamID]bool {
	clubs := map[league.TeamID]bool{}
	for _, row := range y.standings {
		clubs[row.Team] = row.Playoffs
	}
	for _, series := range y.series {
		clubs[series.Winner], clubs[series.Loser] = true, true
	}
	delete(clubs, league.NoTeam)
	return clubs
}

func (b *builder) franchises() []*franchise {
	var rows []*franchise
	byTeam := map[league.TeamID]*franchise{league.NoTeam: {}}
	for _, y := range b.years {
		for team, inPlayoffs := range y.clubs() {
			if byTeam[team] == nil {
				byTeam[team] = &franchise{teamScope: teamScope{b.latest(), team}}
				rows = append(rows, byTeam[team])
			}
			if byTeam[team].seasons++; inPlayoffs {
				byTeam[team].playoffs++
			}
		}
		for _, row := range y.standings {
			f := byTeam[row.Team]
			f.Tally, f.runs, f.runsAgainst = f.Plus(tallyOf(row)), f.runs+row.Runs, f.runsAgainst+row.RunsAgainst
		}
		final := y.finalSeries()
		byTeam[final.Winner].finals++
		byTeam[final.Loser].finals++
		byTeam[y.champion()].titles++
	}
	better := func(x, y *franchise) int {
		return cmp.Or(min(y.Games(), 1)-min(x.Games(), 1), y.Merit().Compare(x.Merit()), y.W-x.W, y.titles-x.titles)
	}
	slices.SortFunc(rows, func(x, y *franchise) int {
		return cmp.Or(better(x, y), cmp.Compare(x.teamName(x.team), y.teamName(y.team)))
	})
	for i, f := range rows {
		if f.rank = i + 1; i > 0 && better(rows[i-1], f) == 0 {
			f.rank = rows[i-1].rank
		}
	}
	return rows
}

// pastRow is a row of one of the Past sheets.
type pastRow[T any] struct {
	*year
	row T
}

func pastRows[T any](years []*year, rows func(*year) []T) []pastRow[T] {
	return joined(years, func(y *year) []pastRow[T] {
		return mapped(func(row T) pastRow[T] { return pastRow[T]{y, row} }, rows(y)...)
	})
}

type (
	pastStanding = pastRow[league.FinalStanding]
	pastSeries   = pastRow[league.PastSeries]
	pastAward    = pastRow[league.PastAward]
)

var pastStandingsTable = declaration[pastStanding]{
	name: "past_standings", title: "Past standings", about: "The regular seasons before this workbook's first.",
	columns: slices.Concat(
		list(
			seasonColumn[pastStanding](),
			ifAny("rank", "Rank", "Place in the whole league.", func(p pastStanding) int { return p.row.Place }).lowest(),
			club("team", "Team", "The team, by its present name.", func(p pastStanding) league.TeamID { return p.row.Team }),
			words("conference", "Conference", "The team's conference.", func(p pastStanding) string { return p.row.Conference }),
			words("division", "Division", "The team's division.", func(p pastStanding) string { return p.row.Division }),
		),
		tallyColumns("in the regular season", func(p pastStanding) season.Tally { return tallyOf(p.row) }),
		runsColumns(func(p pastStanding) (int, int) { return p.row.Runs, p.row.RunsAgainst }),
		list(words("outcome", "Outcome", "How far the team went: champion, the last playoff round that it lost, or playoffs.", func(p pastStanding) string { return p.outcome(p.row) })),
	),
}

func (y *year) outcome(row league.FinalStanding) string {
	if row.Team == y.champion() {
		return "champion"
	}
	for _, series := range slices.Backward(y.series) {
		if series.Loser == row.Team && series.Round != "" {
			return "lost: " + series.Round
		}
	}
	if y.clubs()[row.Team] {
		return "playoffs"
	}
	return ""
}

var pastPlayoffsTable = declaration[pastSeries]{
	name: "past_playoffs", title: "Past playoffs", about: "The playoff series before this workbook's first season.",
	columns: append(list(
		seasonColumn[pastSeries](),
		words("name", "Series", "What the series was called.", func(p pastSeries) string { return p.row.Round }),
		club("winner", "Winner", "Who won the series.", func(p pastSeries) league.TeamID { return p.row.Winner }),
		club("loser", "Loser", "Who lost it.", func(p pastSeries) league.TeamID { return p.row.Loser }),
	), seriesScoreColumns("", "Games", func(p pastSeries) league.PastSeries { return p.row })...),
}

var pastAwardsTable = declaration[pastAward]{
	name: "past_awards", title: "Past awards", about: "The awards before this workbook's first season.",
	columns: slices.Concat(
		list(
			seasonColumn[pastAward](),
			words("conference", "Conference", "The conference, where it had its own award.", func(p pastAward) string { return p.row.Conference }),
			words("award", "Award", "The award.", func(p pastAward) string { return p.row.Award }),
		),
		through(func(p pastAward) playerScope { return playerScope{teamScope{p.scope, p.row.Team}, p.row.Person} }, playerColumns[playerScope]()...),
		list(words("line", "Season line", "What he did.", func(p pastAward) string { return p.row.Detail })),
	),
}

func (b *builder) historyTables() []*table.Table {
	earlier := b.earlierYears()
	return []*table.Table{
		championsTable.fill(b.champions()),
		allTimeTable.fill(b.franchises()),
		recordsTable.fill(b.records()),
		careerBattingTable.fill(careers(b.years, regularBatting)),
		careerPitchingTable.fill(careers(b.years, regularPitching)),
		pastStandingsTable.fill(pastRows(earlier, func(y *year) []league.FinalStanding { return y.standings })),
		pastPlayoffsTable.fill(pastRows(earlier, func(y *year) []league.PastSeries { return y.series })),
		pastAwardsTable.fill(pastRows(earlier, func(y *year) []league.PastAward { return y.playerAwards })),
		pastBattingTable.fill(stintsAndTotals(earlier, regularBatting)),
		pastPitchingTable.fill(stintsAndTotals(earlier, regularPitching)),
		pastPlayoffBattingTable.fill(stintsAndTotals(earlier, func(y *year) []seasonLine { return y.batting[league.Playoff] })),
		pastPlayoffPitchingTable.fill(stintsAndTotals(earlier, func(y *year) []seasonLine { return y.pitching[league.Playoff] })),
	}
}
