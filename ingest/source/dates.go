package source

import (
	"cmp"
	"regexp"
	"strconv"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// gameNumber is what Baseball-Reference adds to the date of a doubleheader or a suspended game.
var gameNumber = regexp.MustCompile(` ?\(\d\)$| susp$`)

func (s *schedule) readDate(row sheet.Row, g *game) {
	cell := row.Cell(s.date)
	var v schema.Value
	var ok bool
	byMonth, byDay := schema.ReadDate(cell.Text)
	whole := (!byMonth.IsZero() || !byDay.IsZero()) && !gameNumber.MatchString(cell.Text)
	if whole || cell.Kind != sheet.Text || isBlank(cell.Text) {
		v, ok = s.Value(row, s.date, league.DateColumn, &s.im.problems)
	} else {
		cell.Text = gameNumber.ReplaceAllString(cell.Text, "")
		if dated := s.withYear(cell.Text, cmp.Or(yearOf(g.season), s.year)); dated != "" {
			cell.Text = dated
		} else if s.withYear(cell.Text, 2000) != "" {
			s.note("The dates have no year, so they are left out and the games keep their order. Give the year with --season to keep them.")
			return
		}
		v, ok = cell.Value(league.DateColumn, &s.im.problems)
	}
	if ok {
		g.row.Put(v)
		g.date = g.row.Date(league.DateColumn)
	}
}

// withYear completes a date such as "Mar 28" or 3/28, or returns "".
func (s *schedule) withYear(text string, year int) string {
	read := func(text string) (byMonth, byDay time.Time) { return schema.ReadDate(text + " " + strconv.Itoa(year)) }
	byMonth, byDay := read(text)
	switch {
	case year == 0 || byMonth.IsZero() && byDay.IsZero():
		return ""
	case byMonth.IsZero() || byMonth.Equal(byDay):
		return byDay.Format(time.DateOnly)
	}
	for _, other := range sample(s.Rows, s.date) {
		if otherByMonth, otherByDay := read(other); otherByMonth.IsZero() != otherByDay.IsZero() {
			if otherByMonth.IsZero() {
				return byDay.Format(time.DateOnly)
			}
			return byMonth.Format(time.DateOnly)
		}
	}
	return text + "/" + strconv.Itoa(year)
}
