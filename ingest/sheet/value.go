package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"pennant/engine/schema"
)

// calendarKinds are the kinds of field that a spreadsheet's date or time can fill.
var calendarKinds = []schema.Kind{schema.Date, schema.Dates, schema.Time, schema.Times}

// Value reads the cell as a field. It returns false for a blank, or after adding a problem.
func (c Cell) Value(f *schema.Field, problems *schema.Problems) (schema.Value, bool) {
	if c.Kind == Date && !slices.Contains(calendarKinds, f.Kind) {
		c = c.asTyped(f)
	}
	if f.Kind == schema.List {
		c.Text = cmp.Or(c.list, c.Text)
	}
	switch {
	case c.Kind == Blank:
	case c.Kind == Error && strings.HasPrefix(c.Text, noResult):
		problems.Errorf(c.At, "%s is %s. %s", f.Name, c.Text, RecalculateAdvice)
	case c.Kind == Error:
		problems.Errorf(c.At, "%s shows the spreadsheet error %s, but must be %s. Mend the formula, or type the value.", f.Name, c.Text, f.Accepts())
	case c.Kind == Date && !slices.Contains(calendarKinds, f.Kind):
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

// Date is Value for a column of dates that need completing: spell gives a row's date with its year.
// Whether 3/4/2026 is in March or April is settled by the other dates of the column, or else of the file.
func (t *Table) Date(row Row, column int, f *schema.Field, spell func(Row) string, problems *schema.Problems) (schema.Value, bool) {
	cell := row.Cell(column)
	if cell.Kind != Text {
		return cell.Value(f, problems)
	}
	if cell.Text = spell(row); schema.AmbiguousDate(cell.Text) {
		cell.Text = t.dateOrder(cell, spell, problems).Respell(cell.Text)
	}
	return cell.Value(f, problems)
}

// dateOrder finds the order of a cell's column once, and warns if it is a guess.
func (t *Table) dateOrder(cell Cell, spell func(Row) string, problems *schema.Problems) schema.DateOrder {
	if order, found := t.orders[cell.At.Col]; found {
		return order
	}
	dates := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		dates[i] = spell(row)
	}
	order, certain := schema.FindDateOrder(dates)
	switch file := t.Header.sheet.file; {
	case certain:
		file.order = cmp.Or(order, file.order)
	case file.order != schema.UnknownOrder:
		order = file.order
	case order != schema.UnknownOrder:
		first := map[schema.DateOrder]string{schema.MonthFirst: "month", schema.DayFirst: "day"}[order]
		problems.Warnf(cell.At, "Dates such as %s are read with the %s first, as that keeps them close together. Write them as 2026-04-22 to be sure.", cell.Text, first)
	}
	if t.orders == nil {
		t.orders = map[int32]schema.DateOrder{}
	}
	t.orders[cell.At.Col] = order
	return order
}
