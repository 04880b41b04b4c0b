// Package next works out the workbook of a league's following season from the one that is finished.
// It turns rows into rows, and leaves files to its caller.
package next

import (
	"fmt"
	"maps"
	"slices"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/engine/season"
	"pennant/ingest"
	"pennant/ingest/source"
	"pennant/report"
)

// Request is what the next season is made from.
type Request struct {
	Old      *ingest.Workbook
	Finished *engine.Results // as Finished returns it
	Sources  *source.Result  // or nil
	Settings []schema.Value  // to change
	Cleared  []*schema.Field // settings to leave blank
	Beside   bool            // the new workbook will be in the old one's folder
}

// Season is the new workbook. A row or setting that keeps its position stays in that place, and one with none is new.
type Season struct {
	Book    *schema.Book
	Number  int
	Account []string // what was done that the user should know of
}

// carrier makes the new season's rows from the old one's.
type carrier struct {
	Request
	Season
	schema.Problems
	league *league.League
	rules  *rules.RuleSet
	last   *season.Report // the last finished season

	people    []*person // those of the old league by PlayerID, with nil for a later row of the same person; then the newcomers
	cards     map[identity]*card
	realClubs map[string]league.TeamID // by their names in the sources
}

// Make returns nil if there are errors.
func Make(request Request) (*Season, schema.Problems) {
	seasons := request.Finished.Seasons
	c := &carrier{Request: request, league: request.Old.League, rules: request.Finished.Rules, last: seasons[len(seasons)-1]}
	c.Book = &schema.Book{Settings: request.Old.Book.Settings.Clone(), Rows: maps.Clone(request.Old.Book.Rows)}
	for sheet, rows := range c.Book.Rows {
		c.Book.Rows[sheet] = cloned(rows)
	}
	c.carrySettings()
	c.carryTeams()
	c.carryGames()
	c.carryPlayers()
	if c.Sources != nil {
		c.takeSources()
	}
	c.giveIDs()
	if c.Sources != nil {
		c.writeStatistics()
		c.writeRatings()
	}
	c.writePlayers()
	c.carryOrders()
	c.writePast(report.PastOf(c.Finished))
	c.writeDraftOrder()
	c.identifyNamesakes()
	c.carryIncludes()
	if c.Failed() {
		return nil, c.Problems
	}
	return &c.Season, c.Problems
}

func (c *carrier) say(format string, args ...any) {
	c.Account = append(c.Account, fmt.Sprintf(format, args...))
}

func (c *carrier) carrySettings() {
	settings := &c.Book.Settings
	settings.Put(league.FormatSetting.OfInt(league.FormatVersion))
	settings.Put(league.FirstSeasonSetting.OfInt(c.last.Number + 1))
	if left := c.league.LastSeason() - c.last.Number; left > 0 {
		settings.Put(league.SeasonsSetting.OfInt(left))
	}
	c.moveStartDate()
	for _, value := range c.Settings {
		settings.Put(unplaced(value))
	}
	blank(settings, c.Cleared...)
	if c.Number = settings.Int(league.FirstSeasonSetting); c.Number <= c.last.Number {
		c.Errorf(schema.Pos{Origin: c.league.Values.At.Origin}, "First season must come after %d, the last that this workbook has played.", c.last.Number)
	}
}

func (c *carrier) carryTeams() {
	for i := range c.Book.Rows[league.TeamsSheet] {
		row := &c.Book.Rows[league.TeamsSheet][i]
		if points := row.Int(league.PointsAdjustmentColumn); points != 0 {
			c.say("Cleared the Points adjustment of %+d for %s.", points, row.Text(league.TeamColumn))
			blank(row, league.PointsAdjustmentColumn)
		}
	}
}

func cloned(rows []schema.Row) []schema.Row {
	copies := make([]schema.Row, len(rows))
	for i, row := range rows {
		copies[i] = row.Clone()
	}
	return copies
}

func blank(row *schema.Row, fields ...*schema.Field) {
	row.Values = slices.DeleteFunc(row.Values, func(v schema.Value) bool { return slices.Contains(fields, v.Field) })
}

// putText stores a text, or leaves the cell blank if it is empty.
func putText(row *schema.Row, field *schema.Field, text string) {
	if blank(row, field); text != "" {
		row.Put(field.Is(text))
	}
}

func unplaced(v schema.Value) schema.Value {
	v.At = schema.Pos{}
	return v
}
