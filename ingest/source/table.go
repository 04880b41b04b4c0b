package source

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// table is a table of a source file, with a record of what was made of it.
type table struct {
	*sheet.Table
	im      *importer
	sheet   *sheet.Sheet
	file    *sheet.File
	stacked bool // its sheet has other tables

	taken   map[int]string // what each column is read as
	missing []heading      // those looked for in vain
	skipped []string       // rows left out, and why
	notes   []string
}

// binding is the column that holds a field.
type binding = sheet.Binding

func (t *table) at() schema.Pos { return t.Header.At() }

func (t *table) errorf(at schema.Pos, format string, args ...any) {
	t.im.problems.Errorf(at, format, args...)
}

// findIn returns the best free column for a heading, or 0.
func (t *table) findIn(columns []sheet.Column, h heading) int {
	best, bestRank := 0, 0
	for _, column := range columns {
		if rank := h.rank(column.Heading); rank >= 0 && t.taken[column.Number] == "" && (best == 0 || rank < bestRank) {
			best, bestRank = column.Number, rank
		}
	}
	return best
}

func (t *table) find(h heading) int { return t.findIn(t.Columns, h) }

func (t *table) has(h heading) bool { return t.find(h) > 0 }

// findAll returns every free column with a heading, from the left.
func (t *table) findAll(h heading) (numbers []int) {
	for _, column := range t.Columns {
		if h.rank(column.Heading) >= 0 && t.taken[column.Number] == "" {
			numbers = append(numbers, column.Number)
		}
	}
	return numbers
}

// takeIn is findIn, and marks the column as read.
func (t *table) takeIn(columns []sheet.Column, h heading) int {
	column := t.findIn(columns, h)
	if column == 0 {
		t.missing = append(t.missing, h)
		return 0
	}
	t.taken[column] = h.field.Name
	return column
}

func (t *table) take(h heading) int { return t.takeIn(t.Columns, h) }

// takeIf takes a column only if most of its cells pass a test, for headings that mean different things in different exports.
func (t *table) takeIf(h heading, fits func(text string) bool) int {
	if column := t.find(h); column > 0 && !t.mostly(column, fits) {
		return 0
	}
	return t.take(h)
}

// bind takes the columns of those headings that are there.
func (t *table) bind(columns []sheet.Column, headings []heading) (bindings []binding) {
	for _, h := range headings {
		if column := t.takeIn(columns, h); column > 0 {
			bindings = append(bindings, binding{Field: h.field, Column: column})
		}
	}
	return bindings
}

func (t *table) heading(column int) string {
	if i := slices.IndexFunc(t.Columns, func(c sheet.Column) bool { return c.Number == column }); i >= 0 {
		return t.Columns[i].Heading
	}
	return ""
}

func isBlank(text string) bool {
	return strings.Trim(text, "-–— ") == "" || oneOf("n/a null", text)
}

func isNumber(text string) bool {
	_, ok := schema.ParseNumber(text)
	return ok
}

// sample returns the filled cells near the top of a column.
func sample(rows []sheet.Row, column int) (texts []string) {
	const enough = 500
	for _, row := range rows {
		if text := row.Text(column); !isBlank(text) {
			if texts = append(texts, text); len(texts) == enough {
				break
			}
		}
	}
	return texts
}

// most reports whether at least half of the texts pass a test.
func most(texts []string, test func(string) bool) bool {
	return len(where(texts, test))*2 >= len(texts)
}

func (t *table) mostly(column int, test func(string) bool) bool {
	return most(sample(t.Rows, column), test)
}

// where returns those that pass a test.
func where[T any](all []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !test(one) })
}

// text reads a cell that names something. A spreadsheet's error or date there is reported.
func (t *table) text(row sheet.Row, column int, h heading) string {
	v, _ := row.Cell(column).Value(&schema.Field{Name: h.field.Name}, &t.im.problems)
	return v.Text
}

func (t *table) skip(row sheet.Row, why string) {
	t.skipped = append(t.skipped, fmt.Sprintf("%d (%s)", row.Number, why))
}

func (t *table) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(t.notes, text) {
		t.notes = append(t.notes, text)
	}
}

// report says what the table was taken for.
func (t *table) report(what string) {
	var read, unused []string
	for _, column := range t.Columns {
		switch meaning := t.taken[column.Number]; {
		case meaning == "":
			unused = append(unused, column.Heading)
			t.pointOutMisspelt(column)
		case strings.EqualFold(meaning, column.Heading):
			read = append(read, meaning)
		default:
			read = append(read, column.Heading+" as "+meaning)
		}
	}
	for _, row := range t.Totals {
		t.skip(row, "totals")
	}
	at := schema.Pos{Origin: t.sheet.Origin}
	if t.stacked {
		at = t.at()
	}
	t.im.say("%s: %s.", at, what)
	columns := "  Read " + strings.Join(read, ", ") + "."
	if len(unused) > 0 {
		columns += " Not used: " + several(unused, 20) + "."
	}
	if columns != t.im.lastColumns {
		t.im.say("%s", columns)
	}
	t.im.lastColumns = columns
	if len(t.skipped) > 0 {
		t.im.say("  Left out %s %s.", noun(len(t.skipped), "row"), several(t.skipped, 8))
	}
	for _, note := range t.notes {
		t.im.say("  %s", note)
	}
}

func (t *table) pointOutMisspelt(column sheet.Column) {
	const shortest = 5 // abbreviations are all much alike
	if key := schema.Key(column.Heading); len(key) < shortest || vocabulary[key] || strings.ContainsAny(key, "%/+0123456789") {
		return
	}
	for _, h := range t.missing {
		if schema.Nearest(column.Heading, h.spellings) != "" {
			t.im.problems.Warnf(column.At, "The column %s is not read. Did you mean %s?", schema.Quote(column.Heading), schema.Quote(h.field.Name))
			return
		}
	}
}

// several lists the first few items and counts the rest.
func several(items []string, shown int) string {
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %s more", strings.Join(items[:shown], ", "), schema.Digits(len(items)-shown))
}

func noun(n int, singular string) string {
	if n == 1 {
		return singular
	}
	return singular + "s"
}

func counted(n int, singular string) string { return schema.Digits(n) + " " + noun(n, singular) }
