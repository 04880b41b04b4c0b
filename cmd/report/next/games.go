package next

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season/calendar"
	"pennant/ingest/source/account"
)

// logs are about games that have been played.
var logs = []*schema.Sheet{
	league.BattingLogSheet, league.PitchingLogSheet, league.GameNotesSheet, league.PlayByPlaySheet,
	league.PastRealBattingSheet, league.PastRealPitchingSheet,
}

// fixtureColumns are what a game's row keeps when it is set up again.
var fixtureColumns = []*schema.Field{
	league.StageColumn, league.DayColumn, league.DateColumn, league.TimeColumn, league.FieldColumn, league.GameColumn,
	league.AwayColumn, league.HomeColumn, league.ManualColumn,
}

// carryGames keeps only what is about seasons to come, and sets up an entered schedule again.
func (c *carrier) carryGames() {
	for _, sheet := range logs {
		delete(c.Book.Rows, sheet)
	}
	seasons := map[schema.Pos]int{}
	for _, game := range c.league.Games {
		seasons[game.Row.At] = game.Season
	}
	for _, sheet := range []*schema.Sheet{league.GamesSheet, league.CampaignLogSheet, league.AbsencesSheet, league.TransactionsSheet} {
		for _, inferred := range c.league.Inferred.Rows[sheet] {
			if inferred.Has(league.SeasonColumn) {
				seasons[inferred.At] = inferred.Int(league.SeasonColumn)
			}
		}
		c.keepLater(sheet, seasons)
	}
	setUp := slices.ContainsFunc(c.Book.Rows[league.GamesSheet], func(row schema.Row) bool { return row.Int(league.SeasonColumn) == c.Number })
	if league.NewFormat(c.Book.Settings, c.league.Traits).EnteredSchedule && !setUp {
		c.repeatFixtures()
	}
}

// keepLater drops a sheet's rows, except those that were typed ahead for a season to come.
func (c *carrier) keepLater(sheet *schema.Sheet, seasons map[schema.Pos]int) {
	var kept []schema.Row
	for _, row := range c.Book.Rows[sheet] {
		if number := max(seasons[row.At], row.Int(league.SeasonColumn)); number > c.last.Number {
			row.Put(league.SeasonColumn.OfInt(c.renumbered(number)))
			kept = append(kept, row)
		}
	}
	c.Book.Rows[sheet] = kept
}

// renumbered is a coming season's number in the new workbook, whose First season may have been chosen freely.
func (c *carrier) renumbered(number int) int { return number - c.last.Number - 1 + c.Number }

// repeatFixtures lists the last season's regular games again, on the days that they were played.
func (c *carrier) repeatFixtures() {
	var played []calendar.Fixture
	for _, game := range c.last.Games {
		if game.Stage == league.Regular && !slices.ContainsFunc(game.Teams[:], func(team league.TeamID) bool { return c.league.Teams[team].Absent }) {
			played = append(played, calendar.Fixture{Teams: game.Teams, Row: game})
		}
	}
	var rows []schema.Row
	for _, fixture := range calendar.SwapUnevenHosts(played) {
		game, row := fixture.Row, fixture.Row.Row.Clone()
		row.Values = slices.DeleteFunc(row.Values, func(v schema.Value) bool { return !slices.Contains(fixtureColumns, v.Field) })
		if row.At.Origin == nil || fixture.Teams != game.Teams {
			row.Put(league.AwayColumn.Is(c.league.TeamName(fixture.Teams[league.Away])))
			row.Put(league.HomeColumn.Is(c.league.TeamName(fixture.Teams[league.Home])))
		}
		if game.Row.Has(league.SeasonColumn) {
			row.Put(league.SeasonColumn.OfInt(c.Number))
		}
		if row.Has(league.DayColumn) || !row.Has(league.DateColumn) {
			row.Put(league.DayColumn.OfInt(game.Day))
		}
		rows = append(rows, row)
	}
	c.moveDates(rows)
	c.Book.Add(league.GamesSheet, rows...)
	c.say("Games has last season's %s again, without results.", account.Counted(len(rows), "fixture"))
}

// carryOrders keeps the lineups and instructions that still stand: not those for one game or a past season, or for a player who has left the club.
func (c *carrier) carryOrders() {
	stale := map[schema.Pos]bool{}
	for _, row := range c.league.Lineups {
		stale[row.At] = !c.personOf(row.Player).playsFor(row.Team)
	}
	for _, row := range c.league.Instructions {
		stale[row.Row.At] = row.Person != league.NoPlayer && !c.personOf(row.Person).playsFor(row.Team)
	}
	for _, sheet := range []*schema.Sheet{league.LineupsSheet, league.InstructionsSheet} {
		var kept []schema.Row
		for _, row := range c.Book.Rows[sheet] {
			number := row.Int(league.SeasonColumn)
			if number > c.last.Number {
				row.Put(league.SeasonColumn.OfInt(c.renumbered(number)))
			}
			if number > c.last.Number || number == 0 && !isForOneGame(row) && !stale[row.At] {
				kept = append(kept, row)
			}
		}
		c.Book.Rows[sheet] = kept
	}
}

func isForOneGame(row schema.Row) bool {
	return row.Has(league.DayColumn) || row.Has(league.DateColumn)
}
