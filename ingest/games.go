package ingest

import (
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
)

var (
	sideColumns  = [2]*schema.Field{league.AwayColumn, league.HomeColumn}
	scoreColumns = [2]*schema.Field{league.AwayScoreColumn, league.HomeScoreColumn}
)

func (b *builder) addGames(rows []schema.Row) {
	for _, row := range rows {
		if b.isBye(row.Text(league.AwayColumn)) || b.isBye(row.Text(league.HomeColumn)) {
			continue
		}
		game := &league.Game{
			Season: b.seasonOf(row), Stage: stageOf(row), Day: row.Int(league.DayColumn), Date: row.Date(league.DateColumn),
			Time: row.Text(league.TimeColumn), Field: row.Text(league.FieldColumn),
			Status: league.Named[league.Status](league.StatusNames, row.Text(league.StatusColumn)),
			Source: league.Named[league.Source](league.SourceNames, row.Text(league.SourceColumn)),
			Manual: row.Bool(league.ManualColumn), AsTyped: row.Bool(league.AsTypedColumn), Regulation: row.Int(league.RegulationColumn), Row: row,
		}
		if game.PairGame = league.PairGameOf(row); b.setAsideWritten(game) {
			continue
		}
		if !b.readSides(game) {
			b.games.incomplete = true
			continue
		}
		before := len(b.Problems)
		if row.Has(league.AwayWinsColumn) || row.Has(league.HomeWinsColumn) {
			b.addSet(game)
		} else {
			b.readResult(game)
			b.Games = append(b.Games, game)
		}
		b.games.incomplete = b.games.incomplete || len(b.Problems) > before
	}
	b.findSeasons()
	b.dropFixturesOfSets()
	for number := b.FirstSeason; number <= b.inProgress; number++ {
		b.findStages(number)
		b.askAboutOldPlayoffs(number)
	}
	b.orderDoubleheaders()
	b.checkGamesPerTeam()
}

func (b *builder) isBye(name string) bool {
	return strings.EqualFold(name, "bye") && b.findClub(name) == league.NoTeam
}

func stageOf(row schema.Row) league.Stage {
	return league.Named[league.Stage](league.StageNames, row.Text(league.StageColumn))
}

func (b *builder) readSides(game *league.Game) bool {
	row, known, stars := game.Row, true, 0
	for side, column := range sideColumns {
		id, ok := b.side(row.Get(column))
		if ok && id == league.NoTeam {
			b.Errorf(row.Where(column), "This game has no %s team. Name one, or clear the row.", column.Name)
		}
		if id < league.NoTeam {
			stars++
		}
		game.Teams[side], known = id, known && id != league.NoTeam
	}
	if stars == 2 && !row.Has(league.StageColumn) {
		game.Stage = league.AllStar
	}
	switch {
	case !known:
	case game.Teams[league.Away] == game.Teams[league.Home]:
		b.Errorf(row.Where(league.HomeColumn), "%s is both Away and Home. Name its opponent.", schema.Quote(b.TeamName(game.Teams[league.Home])))
	case game.Stage == league.AllStar && stars < 2, game.Stage != league.AllStar && stars > 0:
		b.Errorf(row.Where(league.StageColumn), "Games of the all-star Stage, and no others, are between %q and %q. Change the Stage or the teams.",
			league.SecondStarsName, league.FirstStarsName)
	default:
		return true
	}
	return false
}
