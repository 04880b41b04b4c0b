package report

import (
	"cmp"
	"maps"
	"slices"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/season"
	"pennant/engine/season/bracket"
	"pennant/report/stats"
)

// PastOf is what the next workbook must remember: the league's Past, and then each finished season boiled down to the same rows.
// Careers and records are worked out from such rows alone, so they come out alike wherever a season is kept.
func PastOf(results *engine.Results) league.Past {
	return newBuilder(results).boilDown(func(s scope) bool { return s.season.Finished })
}

func (b *builder) boilDown(wanted func(scope) bool) league.Past {
	old := b.League.Past
	past := league.Past{
		Standings: slices.Clip(old.Standings), Playoffs: slices.Clip(old.Playoffs), Batting: slices.Clip(old.Batting), Pitching: slices.Clip(old.Pitching),
		Esteem: slices.Clip(old.Esteem), Awards: slices.Clip(old.Awards), Records: slices.Clip(old.Records),
	}
	for _, s := range filter(b.seasons, wanted) {
		past.Standings = append(past.Standings, s.season.FinalStandings()...)
		past.Playoffs = append(past.Playoffs, s.decidedSeries()...)
		past.Records = append(past.Records, s.gameRecords()...)
		for _, a := range s.season.Awards {
			if a.Reason != season.ForFanSupport { // it is counted afresh after the last season
				past.Esteem = append(past.Esteem, league.PastEsteem{Season: s.season.Number, Team: a.Team, Reason: a.Reason.String(), Points: a.Points})
			}
		}
	}
	for i, regular := range b.regular {
		if !wanted(regular.scope) {
			continue
		}
		regular.addLines(&past, league.Regular)
		b.playoffs[i].addLines(&past, league.Playoff)
		for _, a := range regular.playerAwards() {
			past.Awards = append(past.Awards, league.PastAward{
				Season: a.season.Number, Award: a.name, Conference: a.conference, Person: a.Player, Team: a.LatestTeam(), Detail: a.line,
			})
		}
	}
	return past
}

func (s scope) decidedSeries() []league.PastSeries {
	var rows []league.PastSeries
	for _, series := range s.season.Playoffs {
		if series.Winner == league.NoTeam || series.Side == bracket.TieBreak {
			continue
		}
		row := league.PastSeries{Season: s.season.Number, Round: series.Name, Winner: series.Winner, Loser: series.Loser(), Wins: series.Wins[0], Losses: series.Wins[1]}
		if series.Winner == series.Low {
			row.Wins, row.Losses = row.Losses, row.Wins
		}
		rows = append(rows, row)
	}
	if other := s.runnerUp(); rows == nil && other != league.NoTeam { // only Campaign Log knows of this final
		rows = append(rows, league.PastSeries{Season: s.season.Number, Round: "Final", Winner: s.season.Champion, Loser: other})
	}
	return rows
}

// addLines gives no games to one who only fielded, as the batting table has no row for him.
func (s statistics) addLines(past *league.Past, stage league.Stage) {
	for _, stint := range s.Stints {
		line := league.PastLine{Season: s.season.Number, Stage: stage, Team: stint.Team, Person: stint.Player}
		if stint.HasBatted() {
			line.Games = stint.Games
		}
		if stint.HasBatted() || stint.HasFielded() {
			past.Batting = append(past.Batting, league.PastBatting{PastLine: line, Stats: stint.Batting})
		}
		if line.Games = stint.Pitched; stint.HasPitched() {
			past.Pitching = append(past.Pitching, league.PastPitching{PastLine: line, Stats: stint.Pitching})
		}
	}
}

// year is one season of the league's history, whether the workbook has its games or only its Past rows.
type year struct {
	scope             // for an earlier season, with only its Number, its Awards and the teams in its Standings
	earlier, over     bool
	standings         []league.FinalStanding // best first
	series            []league.PastSeries
	batting, pitching [league.Playoff + 1][]seasonLine // by stage
	playerAwards      []league.PastAward
	records           []league.PastRecord
}

// findYears lists every season that has begun, in order.
func (b *builder) findYears() []*year {
	years := map[int]*year{}
	for _, s := range b.seasons {
		if s.season.Finished || s.firstResult() != nil {
			years[s.season.Number] = &year{scope: s, over: s.season.Finished}
		}
	}
	past := b.boilDown(func(s scope) bool { return years[s.season.Number] != nil })
	of := func(number int) *year {
		if years[number] == nil {
			years[number] = &year{scope: scope{b.League, &season.Report{Number: number}}, earlier: true, over: true}
		}
		return years[number]
	}
	for _, row := range past.Standings {
		y := of(row.Season)
		if y.standings = append(y.standings, row); y.earlier {
			y.season.Standings = append(y.season.Standings, season.Standing{Team: row.Team})
		}
	}
	for _, row := range past.Playoffs {
		of(row.Season).series = append(of(row.Season).series, row)
	}
	for i := range past.Batting {
		if row := &past.Batting[i]; row.Games > 0 || (&stats.Line{Batting: row.Stats}).HasBatted() {
			of(row.Season).addLine(&of(row.Season).batting, seasonLine{PastLine: &row.PastLine, batting: &row.Stats})
		}
	}
	for i := range past.Pitching {
		row := &past.Pitching[i]
		of(row.Season).addLine(&of(row.Season).pitching, seasonLine{PastLine: &row.PastLine, pitching: &row.Stats})
	}
	for _, row := range past.Awards {
		of(row.Season).playerAwards = append(of(row.Season).playerAwards, row)
	}
	for _, row := range past.Records {
		of(row.Season).records = append(of(row.Season).records, row)
	}
	for _, row := range b.League.Past.Esteem {
		of(row.Season).season.Awards = append(of(row.Season).season.Awards, pastEsteem(row))
	}
	for _, y := range years {
		y.rank()
	}
	return slices.SortedFunc(maps.Values(years), func(x, y *year) int { return x.season.Number - y.season.Number })
}

// addLine counts any stage but the regular season with the playoffs.
func (y *year) addLine(stages *[league.Playoff + 1][]seasonLine, line seasonLine) {
	lines := &stages[league.Playoff]
	if line.Stage == league.Regular {
		lines = &stages[league.Regular]
	}
	line.year = y
	if len(*lines) > 0 {
		line.kept = (*lines)[0].kept
	} else if len(line.Row.Values) > 0 { // it was read from a sheet
		line.kept = keptColumns{}
	}
	line.noteColumns()
	*lines = append(*lines, line)
}

func pastEsteem(row league.PastEsteem) season.Award {
	if reason := slices.Index(season.ReasonNames, row.Reason); reason >= 0 {
		return season.Award{Team: row.Team, Reason: season.Reason(reason), Points: row.Points}
	}
	return season.Award{Team: row.Team, Reason: season.ByHand, Points: row.Points, Detail: row.Reason}
}

// rank orders the standings by Place, and rows that were typed without one by their records.
func (y *year) rank() {
	slices.SortStableFunc(y.standings, func(a, b league.FinalStanding) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Place, league.MaxClubsEver), cmp.Or(b.Place, league.MaxClubsEver)), tallyOf(b).Merit().Compare(tallyOf(a).Merit()))
	})
	if slices.ContainsFunc(y.standings, func(row league.FinalStanding) bool { return row.Place > 0 || tallyOf(row).Games() == 0 }) || len(y.standings) < 2 {
		return
	}
	for i := range y.standings {
		y.standings[i].Place = i + 1
		if i > 0 && tallyOf(y.standings[i]).Merit() == tallyOf(y.standings[i-1]).Merit() {
			y.standings[i].Place = y.standings[i-1].Place
		}
	}
}

func tallyOf(row league.FinalStanding) season.Tally {
	return season.Tally{W: row.W, L: row.L, T: row.T}
}

// earlierYears are those that the workbook has only in its Past sheets.
func (b *builder) earlierYears() []*year {
	return filter(b.years, func(y *year) bool { return y.earlier })
}
