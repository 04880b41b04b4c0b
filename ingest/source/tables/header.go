package tables

import (
	"slices"

	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
)

// Find finds the tables of a sheet. Where no row of known headings stands above its values, it is one table,
// with headings that are unknown or with none.
func Find(rows []sheet.Row, knows func(heading string) bool) []*sheet.Table {
	if found := sheet.Tables(rows, knows); len(found) > 0 && isHeader(found[0], rows, knows) {
		return found
	}
	return []*sheet.Table{plain(rows)}
}

// isHeader is false for a row of values that was taken for headings, because it has a word such as SS or Home.
func isHeader(t *sheet.Table, rows []sheet.Row, knows func(string) bool) bool {
	const plenty = 4
	known := map[string]bool{}
	for _, column := range t.Columns {
		if knows(column.Heading) {
			known[schema.Key(column.Heading)] = true
		}
	}
	if len(known) >= 2*plenty {
		return true
	}
	others := t.Rows
	if len(others) <= len(t.Titles) || len(others) == 0 {
		others = filter.Keep(rows, func(row sheet.Row) bool { return row.Number != t.Header.Number && len(row.Cells()) >= len(t.Columns) })
	}
	like, unlike := resemblance(t.Header, others)
	return like <= unlike || len(known) >= plenty && unlike > 0 || len(known) == len(t.Columns)
}

// plain makes a table of the rows from the first full one, which is its header only if it is unlike the rest.
func plain(rows []sheet.Row) *sheet.Table {
	const rowsSearched = 50
	top := rows[:min(len(rows), rowsSearched)]
	widest := len(slices.MaxFunc(top, func(a, b sheet.Row) int { return len(a.Cells()) - len(b.Cells()) }).Cells())
	start := slices.IndexFunc(top, func(row sheet.Row) bool { return len(row.Cells()) >= min(widest, max(widest/3, 2)) })
	t := &sheet.Table{Titles: rows[:start], Header: rows[start], Rows: rows[start:]}
	if like, unlike := resemblance(t.Header, rows[start+1:]); unlike > like {
		t.Rows = rows[start+1:]
		for _, cell := range t.Header.Cells() {
			t.Columns = append(t.Columns, sheet.Column{Number: int(cell.At.Col), Heading: cell.Text, At: cell.At})
		}
	}
	return t
}

// resemblance counts a row's cells that are like the values below them, and those that are clearly not.
func resemblance(row sheet.Row, below []sheet.Row) (like, unlike int) {
	const fewRepeats, rowsCompared = 3, 200
	isPosition := func(text string) bool { return !notation.IsNumber(text) && notation.IsPositions(text) }
	kinds := []func(string) bool{notation.IsNumber, notation.IsDate, notation.IsTime, isPosition, notation.IsMatchup}
	for _, cell := range row.Cells() {
		texts := Sample(below[:min(len(below), rowsCompared)], int(cell.At.Col))
		if len(texts) == 0 {
			continue
		}
		kind := slices.IndexFunc(kinds, func(is func(string) bool) bool { return filter.Count(texts, is)*2 > len(texts) })
		switch {
		case kind >= 0 && kinds[kind](cell.Text), kind < 0 && len(cell.Text) > 1 && slices.Contains(texts, cell.Text):
			like++
		case kind >= 0, len(filter.Distinct(texts))*fewRepeats <= len(texts):
			unlike++
		}
	}
	return like, unlike
}
