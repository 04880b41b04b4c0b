package sheet

import (
	"errors"
	"slices"
	"time"

	"pennant/engine/schema"
)

// Value reads the cell as a field. It returns false for a blank, or after adding a problem.
func (c Cell) Value(f *schema.Field, problems *schema.Problems) (schema.Value, bool) {
	if c.Kind == Date && f.Kind != schema.Date {
		c = c.asTyped(f)
	}
	switch {
	case c.Kind == Blank:
	case c.Kind == Error && c.Text == NoResult:
		problems.Errorf(c.At, "%s is %s. Open the workbook in a spreadsheet program and save it again, or type the value.", f.Name, NoResult)
	case c.Kind == Error:
		problems.Errorf(c.At, "%s shows the spreadsheet error %s, but must be %s. Mend the formula, or type the value.", f.Name, c.Text, f.Accepts())
	case c.Kind == Date && f.Kind != schema.Date:
		problems.Errorf(c.At, "%s holds a date or time, %s, but must be %s. Spreadsheets turn entries such as 1-2 into dates: format the cell as text and type it again.",
			f.Name, c.Text, f.Accepts())
	default:
		v, err := f.Parse(c.Text)
		if err != nil && !errors.Is(err, schema.ErrBlank) {
			problems.Errorf(c.At, "%v", err)
		}
		v.At = c.At
		return v, err == nil
	}
	return schema.Value{}, false
}

// asTyped recovers a choice, such as 2-2-1, that a spreadsheet took for a date.
func (c Cell) asTyped(f *schema.Field) Cell {
	date, err := time.Parse(time.DateOnly, c.Text)
	if typed := date.Format("1-2-") + date.Format("06")[1:]; err == nil && slices.Contains(f.Choices, typed) {
		c.Text, c.Kind = typed, Text
	}
	return c
}

// dateOrder is which comes first in a date such as 3/4/2026.
type dateOrder uint8

const (
	unknownOrder dateOrder = iota
	monthFirst
	dayFirst
)

// settleDate respells a date that could be read two ways, if its column shows which.
func (t *Table) settleDate(cell Cell, problems *schema.Problems) string {
	byMonth, byDay := schema.ReadDate(cell.Text)
	if byMonth.IsZero() || byDay.IsZero() || byMonth.Equal(byDay) {
		return cell.Text
	}
	column := int(cell.At.Col)
	order, settled := t.orders[column]
	if !settled {
		var certain bool
		if order, certain = t.findOrder(column); order != unknownOrder && !certain {
			first := map[dateOrder]string{monthFirst: "month", dayFirst: "day"}[order]
			problems.Warnf(cell.At, "Dates such as %s are read with the %s first, as that keeps them close together. Write them as 2026-04-22 to be sure.", cell.Text, first)
		}
		if t.orders == nil {
			t.orders = map[int]dateOrder{}
		}
		t.orders[column] = order
	}
	switch order {
	case monthFirst:
		return byMonth.Format(time.DateOnly)
	case dayFirst:
		return byDay.Format(time.DateOnly)
	}
	return cell.Text
}

// findOrder goes by dates that can be read only one way; failing those, by the reading that spans far fewer days.
func (t *Table) findOrder(column int) (order dateOrder, certain bool) {
	var byMonths, byDays []time.Time
	var needsMonthFirst, needsDayFirst bool
	for _, row := range t.Rows {
		switch byMonth, byDay := schema.ReadDate(row.Text(column)); {
		case byMonth.IsZero() && byDay.IsZero():
		case byDay.IsZero():
			needsMonthFirst = true
		case byMonth.IsZero():
			needsDayFirst = true
		default:
			byMonths, byDays = append(byMonths, byMonth), append(byDays, byDay)
		}
	}
	const farFewer = 4
	file := t.Header.sheet.file
	switch {
	case needsMonthFirst && needsDayFirst:
		return unknownOrder, false
	case needsMonthFirst:
		file.order = monthFirst
	case needsDayFirst:
		file.order = dayFirst
	case file.order != unknownOrder:
	case span(byMonths) < span(byDays)/farFewer:
		return monthFirst, false
	case span(byDays) < span(byMonths)/farFewer:
		return dayFirst, false
	}
	return file.order, true
}

func span(dates []time.Time) time.Duration {
	if len(dates) == 0 {
		return 0
	}
	return slices.MaxFunc(dates, time.Time.Compare).Sub(slices.MinFunc(dates, time.Time.Compare))
}
