package next

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pennant/cmd/report/save"
	"pennant/engine"
	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/schema"
)

// writePast adds the seasons that the old workbook played to its Past sheets.
func (c *carrier) writePast(past league.Past) {
	old, name := &c.league.Past, c.league.TeamName
	c.writeStandings(past.Standings[len(old.Standings):])
	for _, s := range past.Playoffs[len(old.Playoffs):] {
		row := c.pastRow(s.Season, league.NoPlayer, league.RoundColumn.Is(s.Round), league.WinnerColumn.Is(name(s.Winner)), league.LoserColumn.Is(name(s.Loser)))
		if s.Wins > 0 {
			row.Values = append(row.Values, league.WinsColumn.OfInt(s.Wins), league.LossesColumn.OfInt(s.Losses))
		}
		c.Book.Add(league.PastPlayoffsSheet, row)
	}
	batting := lineWriter{carrier: c, sheet: league.PastBattingSheet, columns: league.BattingColumns[:], zeros: int(league.RunsBattedIn) + 1}
	for _, line := range past.Batting[len(old.Batting):] {
		batting.add(line.PastLine, line.Stats[:])
	}
	pitching := lineWriter{carrier: c, sheet: league.PastPitchingSheet, columns: league.PitchingColumns[:], zeros: int(league.EarnedRuns) + 1}
	for _, line := range past.Pitching[len(old.Pitching):] {
		pitching.add(line.PastLine, line.Stats[:])
	}
	for _, e := range past.Esteem[len(old.Esteem):] {
		c.Book.Add(league.PastEsteemSheet, c.pastRow(e.Season, league.NoPlayer,
			league.TeamColumn.Is(name(e.Team)), league.AwardedForColumn.Is(e.Reason), league.PointsColumn.OfInt(e.Points)))
	}
	for _, a := range past.Awards[len(old.Awards):] {
		c.Book.Add(league.PastAwardsSheet, c.pastRow(a.Season, a.Person,
			league.AwardColumn.Is(a.Award), league.ConferenceColumn.Is(a.Conference), league.TeamColumn.Is(name(a.Team)), league.DetailColumn.Is(a.Detail)))
	}
	for _, r := range past.Records[len(old.Records):] {
		row := c.pastRow(r.Season, r.Person,
			league.RecordColumn.Is(r.Record), league.MarkColumn.Of(r.Value), league.TeamColumn.Is(name(r.Team)), league.OpponentColumn.Is(name(r.Opponent)))
		if r.Day > 0 {
			row.Put(league.DayColumn.OfInt(r.Day))
		}
		if !r.Date.IsZero() {
			row.Put(league.DateColumn.Is(r.Date.Format(time.DateOnly)))
		}
		c.Book.Add(league.PastRecordsSheet, row)
	}
	for sheet := range c.Book.Rows {
		if !slices.Contains(engine.Sheets(c.rules), sheet) {
			delete(c.Book.Rows, sheet)
		}
	}
}

// pastRow leaves out the texts that are empty.
func (c *carrier) pastRow(season int, who league.PlayerID, values ...schema.Value) schema.Row {
	row := schema.NewRow(league.SeasonColumn.OfInt(season))
	if who != league.NoPlayer {
		c.personOf(who).identify(&row)
	}
	row.Values = append(row.Values, slices.DeleteFunc(values, func(v schema.Value) bool { return v.String() == "" })...)
	return row
}

// writeStandings brings up to date the rows that saves have written, adds the others, and gives the last season's its board.
func (c *carrier) writeStandings(standings []league.FinalStanding) {
	rows := slices.DeleteFunc(c.Book.Rows[league.PastStandingsSheet], func(row schema.Row) bool { return row.Int(league.SeasonColumn) >= c.league.FirstSeason })
	board := c.last.Board
	for _, s := range standings {
		row := save.StandingRow(c.league, s)
		if place := slices.IndexFunc(c.league.Standings, func(saved league.FinalStanding) bool { return saved.Season == s.Season && saved.Team == s.Team }); place >= 0 {
			saved := c.league.Standings[place].Row
			row.At = saved.At
			row.Put(saved.Get(league.TeamColumn)) // the name that it had then
		}
		if board != nil && s.Season == c.last.Number {
			putText(&row, league.ProvinceColumn, strings.Join(markers(board, s.Team), ", "))
			if board.FortClosed {
				row.Put(league.FortClosedColumn.Of(1))
			}
		}
		rows = append(rows, row)
	}
	c.Book.Rows[league.PastStandingsSheet] = rows
}

func markers(board *campaign.Board, team league.TeamID) (places []string) {
	for i, holders := range board.Provinces {
		if slices.Contains(holders[:], team) {
			places = append(places, strconv.Itoa(i+1))
		}
	}
	if board.Fort == team {
		places = append(places, league.FortMonroeName)
	}
	return places
}

// lineWriter writes players' seasons. Most of their zeros are left blank, which keeps a long past quick to read.
type lineWriter struct {
	*carrier
	sheet   *schema.Sheet
	columns []*schema.Field
	zeros   int // the first columns, which read better as 0
	last    league.PastLine
}

func (w *lineWriter) add(line league.PastLine, counts []int) {
	row := w.pastRow(line.Season, line.Person,
		league.StageColumn.Is(line.Stage.String()), league.TeamColumn.Is(w.league.TeamName(line.Team)), league.GamesColumn.OfInt(line.Games))
	// A column that is blank through a whole season was not kept, so a season's first row has them all.
	first := line.Season != w.last.Season || line.Stage != w.last.Stage
	for i, n := range counts {
		if n != 0 || i < w.zeros || first {
			row.Values = append(row.Values, w.columns[i].OfInt(n))
		}
	}
	if w.Book.Add(w.sheet, row); line.Games > 0 {
		w.last = line
	}
}
