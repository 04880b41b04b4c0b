package ingest

import (
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// Headings whose meaning depends on the sheet, or on their neighbours.
var (
	teamHeadings  = []string{"name", "teams", "clubs"}
	scoreHeadings = []string{"score", "runs", "r", "result", "final"}
)

func (s *sheetReader) isHeading(text string) bool {
	return sheet.Match(strings.TrimPrefix(text, OurPrefix), s.fields) != nil || s.declared == league.TeamsSheet && slices.Contains(teamHeadings, schema.Key(text))
}

func (s *sheetReader) renameColumns(table *sheet.Table) {
	has := func(f *schema.Field) bool {
		return slices.ContainsFunc(table.Columns, func(c sheet.Column) bool { return sheet.Match(c.Heading, s.fields) == f })
	}
	for i := range table.Columns {
		column := &table.Columns[i]
		switch key := schema.Key(column.Heading); {
		case s.declared == league.TeamsSheet && slices.Contains(teamHeadings, key) && !has(league.TeamColumn):
			column.Heading = league.TeamColumn.Name
		case s.declared == league.GamesSheet && slices.Contains(scoreHeadings, key):
			if score := s.scoreBeside(table, i); score != nil && !has(score) {
				column.Heading = score.Name
			} else if !has(league.AwayScoreColumn) && !has(league.WinnerColumn) {
				s.Warnf(column.At, "The column %s is not read, so these games count as unplayed. Put the scores in two columns, headed Away Score and Home Score.", schema.Quote(column.Heading))
			}
		}
	}
}

// scoreBeside reads one of two columns headed alike, as in Away, Score, Home, Score: it is the score of the side next to it.
func (s *sheetReader) scoreBeside(table *sheet.Table, i int) *schema.Field {
	typed := func(c sheet.Column) string { return schema.Key(table.Header.Text(c.Number)) }
	twins := keep(table.Columns, func(c sheet.Column) bool { return typed(c) == typed(table.Columns[i]) })
	if len(twins) != len(sideColumns) {
		return nil
	}
	neighbours := []int{i - 1, i + 1}
	if first := slices.Index(table.Columns, twins[0]); s.sideAt(table, first-1) < 0 {
		slices.Reverse(neighbours) // each score stands before its team
	}
	for _, neighbour := range neighbours {
		if side := s.sideAt(table, neighbour); side >= 0 {
			return scoreColumns[side]
		}
	}
	return nil
}

func (s *sheetReader) sideAt(table *sheet.Table, i int) int {
	if i < 0 || i >= len(table.Columns) {
		return -1
	}
	return slices.Index(sideColumns[:], sheet.Match(table.Columns[i].Heading, s.fields))
}
