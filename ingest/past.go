package ingest

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/statistics"
)

// addPastStandings reads both the seasons before this workbook's and those of its own that are over.
func (b *builder) addPastStandings(rows []schema.Row) {
	type clubSeason struct {
		team   league.TeamID
		season int
	}
	seen := map[clubSeason]schema.Pos{}
	for _, row := range rows {
		s := league.FinalStanding{
			Season: row.Int(league.SeasonColumn), Team: b.findClub(row.Text(league.TeamColumn)),
			Conference: row.Text(league.ConferenceColumn), Division: row.Text(league.DivisionColumn), Place: row.Int(league.PlaceColumn),
			W: row.Int(league.WinsColumn), L: row.Int(league.LossesColumn), T: row.Int(league.TiesColumn),
			Runs: row.Int(league.RunsColumn), RunsAgainst: row.Int(league.RunsAgainstColumn),
			TieBreak: league.Named[league.TieBreaker](league.TieBreakerNames, row.Text(league.TieBreakColumn)),
			Playoffs: row.Bool(league.PlayoffsColumn), Champion: row.Bool(league.ChampionColumn), Elo: row.Float(league.EloColumn),
			Markers: b.provinces(row), Row: row,
		}
		own := s.Season >= b.FirstSeason && b.Logged(s.Season, league.SettingsEntry, league.HouseRulesEntry)
		at := row.Where(league.TeamColumn)
		switch first, twice := seen[clubSeason{s.Team, s.Season}]; {
		case !own && !b.isPast(row) || !b.hasAll(row, league.TeamColumn):
		case s.Team == league.NoTeam:
			b.Errorf(at, "%s cannot be a team here.", schema.Quote(row.Text(league.TeamColumn)))
		case twice:
			b.Errorf(at, "%s has two rows for season %d, here and in %s. Remove one.", schema.Quote(b.TeamName(s.Team)), s.Season, elsewhere(first, at))
		case own:
			b.Standings = append(b.Standings, s)
		default:
			b.Past.Standings = append(b.Past.Standings, s)
		}
		seen[clubSeason{s.Team, s.Season}] = row.At
	}
}

// isPast reports whether a row is about a season before this workbook's, and otherwise says why not.
func (b *builder) isPast(row schema.Row) bool {
	if !b.hasAll(row, league.SeasonColumn) {
		return false
	}
	number := row.Int(league.SeasonColumn)
	if number >= b.FirstSeason {
		b.Errorf(row.Where(league.SeasonColumn), "Season %d is not past: this workbook begins with season %d. Set First season on the League sheet to follow the last of your earlier years, or remove this row.",
			number, b.FirstSeason)
	}
	return number < b.FirstSeason
}

func (b *builder) hasAll(row schema.Row, columns ...*schema.Field) bool {
	lacking := slices.IndexFunc(columns, func(column *schema.Field) bool { return !row.Has(column) })
	if lacking >= 0 {
		b.Errorf(row.At, "This row has no %s. Fill it in, or clear the row.", columns[lacking].Name)
	}
	return lacking < 0
}

// addPast reads the other sheets of the past.
func (b *builder) addPast(book *schema.Book) {
	each := func(sheet *schema.Sheet, needed []*schema.Field, add func(row schema.Row, season int)) {
		for _, row := range book.Rows[sheet] {
			if b.isPast(row) && b.hasAll(row, needed...) {
				add(row, row.Int(league.SeasonColumn))
			}
		}
	}
	club := func(row schema.Row, column *schema.Field) league.TeamID { return b.findClub(row.Text(column)) }
	past := &b.Past
	each(league.PastPlayoffsSheet, []*schema.Field{league.WinnerColumn}, func(row schema.Row, season int) {
		past.Playoffs = append(past.Playoffs, league.PastSeries{
			Season: season, Round: row.Text(league.RoundColumn), Winner: club(row, league.WinnerColumn), Loser: club(row, league.LoserColumn),
			Wins: row.Int(league.WinsColumn), Losses: row.Int(league.LossesColumn),
		})
	})
	each(league.PastBattingSheet, nil, func(row schema.Row, _ int) {
		if line, named := b.pastLine(row); named {
			batting := league.PastBatting{PastLine: line}
			readCounts(row, league.BattingColumns[:], batting.Stats[:])
			statistics.Check(row, statistics.BattingBounds, &b.Problems)
			past.Batting = append(past.Batting, batting)
		}
	})
	each(league.PastPitchingSheet, nil, func(row schema.Row, _ int) {
		if line, named := b.pastLine(row); named {
			pitching := league.PastPitching{PastLine: line}
			readCounts(row, league.PitchingColumns[:], pitching.Stats[:])
			statistics.Check(row, statistics.PitchingBounds, &b.Problems)
			past.Pitching = append(past.Pitching, pitching)
		}
	})
	each(league.PastEsteemSheet, []*schema.Field{league.TeamColumn, league.PointsColumn}, func(row schema.Row, season int) {
		past.Esteem = append(past.Esteem, league.PastEsteem{
			Season: season, Team: club(row, league.TeamColumn), Reason: row.Text(league.AwardedForColumn), Points: row.Int(league.PointsColumn),
		})
	})
	each(league.PastAwardsSheet, []*schema.Field{league.AwardColumn}, func(row schema.Row, season int) {
		past.Awards = append(past.Awards, league.PastAward{
			Season: season, Award: row.Text(league.AwardColumn), Conference: row.Text(league.ConferenceColumn),
			Person: b.pastPerson(row), Team: club(row, league.TeamColumn), Detail: row.Text(league.DetailColumn),
		})
	})
	each(league.PastRecordsSheet, []*schema.Field{league.RecordColumn, league.MarkColumn}, func(row schema.Row, season int) {
		past.Records = append(past.Records, league.PastRecord{
			Season: season, Record: row.Text(league.RecordColumn), Value: row.Float(league.MarkColumn), Person: b.pastPerson(row),
			Team: club(row, league.TeamColumn), Opponent: club(row, league.OpponentColumn), Day: row.Int(league.DayColumn), Date: row.Date(league.DateColumn),
		})
	})
}

func (b *builder) pastLine(row schema.Row) (league.PastLine, bool) {
	line := league.PastLine{
		Season: row.Int(league.SeasonColumn), Stage: stageOf(row), Team: b.findClub(row.Text(league.TeamColumn)),
		Person: b.pastPerson(row), Games: row.Int(league.GamesColumn), Row: row,
	}
	return line, b.namesPlayer(row) && line.Person != league.NoPlayer
}

// pastPerson finds the person that a row of the past names, who need not be on Players any more.
func (b *builder) pastPerson(row schema.Row) league.PlayerID {
	if playerCell(row).Text == "" {
		return league.NoPlayer
	}
	id, _ := b.loggedPlayer(row, b.findClub(row.Text(league.TeamColumn)), moment{}, league.Simulated)
	if id == league.NoPlayer {
		return id
	}
	return b.Players[id].Person
}

// addPastReal reads the real statistics that finished seasons were played with.
func (b *builder) addPastReal(book *schema.Book) {
	b.Real = map[int]league.Statistics{}
	for _, sheet := range [...]*schema.Sheet{league.PastRealBattingSheet, league.PastRealPitchingSheet} {
		for _, row := range book.Rows[sheet] {
			number := row.Int(league.SeasonColumn)
			stat := league.StatRow{Person: league.NoPlayer, Team: b.findClub(row.Text(league.TeamColumn)), Row: row}
			if rows := b.withTeam(b.rowsNamed(row), stat.Team); len(rows) > 0 && b.onePerson(rows) {
				stat.Person = b.Players[rows[0]].Person
			}
			recorded := b.Real[number]
			if sheet == league.PastRealBattingSheet {
				recorded.Batting = append(recorded.Batting, stat)
			} else {
				recorded.Pitching = append(recorded.Pitching, stat)
			}
			b.Real[number] = recorded
		}
	}
}
