package next

import (
	"math"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// moveDates puts dated fixtures a year on, by whole weeks so that each keeps its day of the week.
func (c *carrier) moveDates(rows []schema.Row) {
	days := 0
	for i := range rows {
		date := rows[i].Date(league.DateColumn)
		if date.IsZero() {
			continue
		}
		if days == 0 {
			days = 7 * int(math.Round(date.AddDate(1, 0, 0).Sub(date).Hours()/24/7))
		}
		rows[i].Put(league.DateColumn.Is(date.AddDate(0, 0, days).Format(time.DateOnly)))
	}
}

// moveStartDate brings a Start date that the last season has passed round again, as a workbook of several seasons does.
func (c *carrier) moveStartDate() {
	start := c.Book.Settings.Date(league.StartDateSetting)
	chosen := slices.ContainsFunc(c.Settings, func(v schema.Value) bool { return v.Field == league.StartDateSetting })
	if opening := c.last.DateOf(1); !chosen && !start.IsZero() && !start.After(opening) {
		for !start.After(opening) {
			start = start.AddDate(1, 0, 0)
		}
		c.Book.Settings.Put(league.StartDateSetting.Is(start.Format(time.DateOnly)))
		c.say("Start date is now %s. Change it, and any Days off, on the League sheet.", start.Format(time.DateOnly))
	}
}
