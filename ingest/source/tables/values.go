package tables

import (
	"cmp"
	"maps"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
)

// Where headings say nothing, a column's values may show what it holds.

// Sample returns the filled cells near the top of a column.
func Sample(rows []sheet.Row, column int) (texts []string) {
	const enough = 500
	for _, row := range rows {
		if text := row.Text(column); !notation.IsBlank(text) {
			if texts = append(texts, text); len(texts) == enough {
				break
			}
		}
	}
	return texts
}

// Sample is the function of that name over the table's rows, which a column's many tests share. It must not be changed.
func (t *Table) Sample(column int) []string {
	return remembered(&t.samples, column, func() []string { return Sample(t.Rows, column) })
}

func remembered[K comparable, V any](memory *map[K]V, key K, work func() V) V {
	value, known := (*memory)[key]
	if !known {
		if value = work(); *memory == nil {
			*memory = map[K]V{}
		}
		(*memory)[key] = value
	}
	return value
}

// Mostly reports whether at least half of a column's filled cells pass a test. An empty column does.
func (t *Table) Mostly(column int, test func(string) bool) bool {
	return filter.Most(t.Sample(column), test)
}

// FilledMostly is Mostly, but false of an empty column.
func (t *Table) FilledMostly(column int, test func(string) bool) bool {
	return len(t.Sample(column)) > 0 && t.Mostly(column, test)
}

// Holds reports whether a column has something in it, and four in five of its filled cells pass a test.
func (t *Table) Holds(column int, test func(string) bool) bool {
	texts := t.Sample(column)
	failed := 0
	for _, text := range texts {
		if !test(text) {
			if failed++; failed*5 > len(texts) {
				return false
			}
		}
	}
	return len(texts) > 0
}

// Tally counts the rows that hold each of a column's values, by its schema.Key, and all the filled rows.
func (t *Table) Tally(column int) (counts map[string]int, filled int) {
	counts = remembered(&t.tallies, column, func() map[string]int {
		asWritten, byKey := map[string]int{}, map[string]int{}
		for _, row := range t.Rows {
			asWritten[row.Text(column)]++
		}
		for text, n := range asWritten {
			if !notation.IsBlank(text) {
				byKey[cmp.Or(schema.Key(text), text)] += n
			}
		}
		return byKey
	})
	for _, n := range counts {
		filled += n
	}
	return counts, filled
}

// Numbers returns the numbers near the top of a column.
func (t *Table) Numbers(column int) (numbers []float64) {
	for _, text := range t.Sample(column) {
		if number, ok := schema.ParseNumber(text); ok {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Anything is the test that every value passes.
func Anything(string) bool { return true }

// Free lists the columns that are neither taken nor named by the user, if their values pass a test as in Holds.
func (t *Table) Free(test func(string) bool) []int {
	return filter.Keep(t.Filled(), func(column int) bool { return t.Taken[column] == "" && !t.told[column] && t.Holds(column, test) })
}

// Unknown lists the Free columns whose headings are not known, or that have none.
func (t *Table) Unknown(test func(string) bool) []int {
	return filter.Keep(t.Filled(), func(column int) bool {
		heading := t.HeadingOf(column)
		return t.Taken[column] == "" && !t.told[column] && !remembered(&t.known, heading, func() bool { return heading != "" && t.knows(heading) }) && t.Holds(column, test)
	})
}

// Unclaimed lists the columns to ask about: those that are Unknown or, if none is, all that have values.
func (t *Table) Unclaimed() []int {
	if unknown := t.Unknown(Anything); len(unknown) > 0 {
		return unknown
	}
	return t.Free(Anything)
}

// Assume reads a column as if it had a heading of ours.
func (t *Table) Assume(column int, h Heading) { t.rename(column, h.Field.Name) }

// AssumeOnly gives a heading that the table lacks to the one unknown column whose values pass a test, if there is just one.
func (t *Table) AssumeOnly(h Heading, test func(string) bool) {
	if t.Has(h) {
		return
	}
	if columns := t.Unknown(test); len(columns) == 1 {
		t.Assume(columns[0], h)
	}
}

// Assumed reports whether a column's meaning comes from its values alone.
func (t *Table) Assumed(column int) bool {
	return !t.told[column] && t.HeadingOf(column) != t.Written(column)
}

// rename gives a column another heading, or with "" hides it from all readers.
func (t *Table) rename(column int, heading string) {
	i, found := slices.BinarySearchFunc(t.Columns, column, byNumber)
	if !found {
		t.Columns = slices.Insert(t.Columns, i, sheet.Column{Number: column, At: t.Header.Cell(column).At})
	}
	if t.Columns[i].Heading = heading; heading == "" {
		t.Columns = slices.Delete(t.Columns, i, i+1)
	}
}

func byNumber(c sheet.Column, number int) int { return c.Number - number }

// Meanings lists what the columns that are taken are read as.
func (t *Table) Meanings() []string { return slices.Collect(maps.Values(t.Taken)) }

// PositionColumns are a column for each position, or 0.
type PositionColumns [len(AtPosition)]int

// Any reports whether there are any.
func (c PositionColumns) Any() bool { return c != PositionColumns{} }

// FindPositionColumns finds the columns that are headed by positions and stand together, as in C, 1B, 2B, 3B, SS.
// That tells them from the singles, doubles and triples. It is all zeros if there is no such run.
func (t *Table) FindPositionColumns() (best PositionColumns) {
	longest := 0
	for start := range t.Columns {
		var run PositionColumns
		length, sure := 0, 0
		for _, column := range t.Columns[start:] {
			p := league.Position(slices.IndexFunc(AtPosition[league.Pitcher:], func(h Heading) bool { return h.rankOf(t.keysOf(column.Heading)) >= 0 }) + 1)
			if p == league.NoPosition && notation.OneOf("of sf gof", column.Heading) && sure > 0 {
				continue
			}
			if p == league.NoPosition || run[p] > 0 || t.Taken[column.Number] != "" {
				break
			}
			if run[p], length = column.Number, length+1; p < league.FirstBase || p > league.ThirdBase {
				sure++
			}
		}
		if sure >= 2 && length > longest {
			best, longest = run, length
		}
	}
	return best
}
