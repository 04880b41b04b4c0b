// Package tables finds what the columns of a table made elsewhere hold, and records what each was taken for.
package tables

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/notation"
)

// Table is a table of a source file, with a record of what was made of it.
// Its Columns have the headings that they are read under, which the user or their values may have changed.
type Table struct {
	*sheet.Table
	*account.Account
	Sheet   *sheet.Sheet
	File    *sheet.File
	Stacked bool   // its sheet has other tables
	Scope   string // what flags call its file or sheet, where there are several
	As      Kind   // what the user says that it is, if anything

	Taken   map[int]string // what each column is read as
	Missing []Heading      // those looked for in vain
	Refused bool

	knows   func(heading string) bool
	written []sheet.Column // as the file has them, with those that have values and no heading
	told    map[int]bool
	keys    map[string]headingKeys
	samples map[int][]string
	tallies map[int]map[string]int
	known   map[string]bool // by heading
	skipped []string        // rows left out, and why
	what    string
	notes   []string
}

// New starts the reading of a table that was found in a sheet.
func New(found *sheet.Table, file *sheet.File, s *sheet.Sheet, log *account.Account, knows func(heading string) bool) *Table {
	const rowsSearched = 200
	own := *found
	own.Columns = slices.Clone(found.Columns)
	t := &Table{Table: &own, Account: log, File: file, Sheet: s, Taken: map[int]string{}, knows: knows, written: slices.Clone(found.Columns), told: map[int]bool{}}
	for _, row := range t.Rows[:min(len(t.Rows), rowsSearched)] {
		for _, cell := range row.Cells() {
			if i, found := slices.BinarySearchFunc(t.written, int(cell.At.Col), byNumber); !found {
				t.written = slices.Insert(t.written, i, sheet.Column{Number: int(cell.At.Col)})
			}
		}
	}
	return t
}

// At is the position of the header.
func (t *Table) At() schema.Pos { return t.Header.At() }

// FindIn returns the best free column for a heading, or 0.
func (t *Table) FindIn(columns []sheet.Column, h Heading) int {
	best, bestRank := 0, 0
	for _, column := range columns {
		if rank := t.rank(column, h); rank >= 0 && (best == 0 || rank < bestRank) {
			best, bestRank = column.Number, rank
		}
	}
	return best
}

// rank weighs a free column's values with its heading. The user's word comes first; names come before numbers and
// codes; and a heading that fits only loosely must be borne out.
func (t *Table) rank(column sheet.Column, h Heading) int {
	const longCode = 4
	rank := h.rankOf(t.keysOf(column.Heading))
	switch {
	case rank < 0 || t.Taken[column.Number] != "":
		return -1
	case t.told[column.Number]:
		return 0
	case rank >= looseRank && h.counts() && !t.Holds(column.Number, notation.IsNumber):
		return -1
	case h.Field == league.PlayerColumn && t.Holds(column.Number, notation.IsNumber):
		return -1
	case h.names && t.Mostly(column.Number, notation.IsNumber):
		return rank + 3*looseRank
	case h.names && rank >= looseRank && t.Mostly(column.Number, func(text string) bool { return len(text) < longCode }):
		return rank + looseRank
	}
	return rank + 1
}

// Find is FindIn over all the columns.
func (t *Table) Find(h Heading) int { return t.FindIn(t.Columns, h) }

// Has reports whether a free column has a heading.
func (t *Table) Has(h Heading) bool { return t.Find(h) > 0 }

// FindAll returns every free column with a heading, from the left.
func (t *Table) FindAll(h Heading) (numbers []int) {
	for _, column := range t.Columns {
		if t.rank(column, h) >= 0 {
			numbers = append(numbers, column.Number)
		}
	}
	return numbers
}

// TakeIn is FindIn, and marks the column as read.
func (t *Table) TakeIn(columns []sheet.Column, h Heading) int {
	column := t.FindIn(columns, h)
	if column == 0 {
		t.Missing = append(t.Missing, h)
		return 0
	}
	t.Taken[column] = h.Field.Name
	return column
}

// Take is TakeIn over all the columns.
func (t *Table) Take(h Heading) int { return t.TakeIn(t.Columns, h) }

// TakeIf takes a column only if most of its cells pass a test, for headings that mean different things in different exports.
func (t *Table) TakeIf(h Heading, fits func(text string) bool) int {
	if column := t.Find(h); column > 0 && !t.told[column] && !t.Mostly(column, fits) {
		return 0
	}
	return t.Take(h)
}

// Bind takes the columns of those headings that are there.
func (t *Table) Bind(columns []sheet.Column, headings []Heading) (bindings []sheet.Binding) {
	for _, h := range headings {
		if column := t.TakeIn(columns, h); column > 0 {
			bindings = append(bindings, sheet.Binding{Field: h.Field, Column: column})
		}
	}
	return bindings
}

// HeadingOf is the heading that a column is read under.
func (t *Table) HeadingOf(column int) string {
	if i := slices.IndexFunc(t.Columns, func(c sheet.Column) bool { return c.Number == column }); i >= 0 {
		return t.Columns[i].Heading
	}
	return ""
}

// HeadingSays reports whether a column's heading has one of some words, which are separated by spaces.
func (t *Table) HeadingSays(column int, words string) bool {
	return slices.ContainsFunc(Words(t.HeadingOf(column)), func(word string) bool { return notation.OneOf(words, word) })
}

// ReadText reads a cell that names something. A spreadsheet's error or date there is reported.
func (t *Table) ReadText(row sheet.Row, column int, h Heading) string {
	v, _ := row.Cell(column).Value(&schema.Field{Name: h.Field.Name}, &t.Problems)
	return v.Text
}

// Skip records that a row is left out.
func (t *Table) Skip(row sheet.Row, why string) { t.SkipAt(row.At(), why) }

// SkipAt is Skip by a row's position.
func (t *Table) SkipAt(at schema.Pos, why string) {
	if text := fmt.Sprintf("%d (%s)", at.Row, why); !slices.Contains(t.skipped[max(len(t.skipped)-100, 0):], text) {
		t.skipped = append(t.skipped, text)
	}
}

// Note adds a sentence to the description, once.
func (t *Table) Note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(t.notes, text) {
		t.notes = append(t.notes, text)
	}
}

// Describe says what the table was taken for.
func (t *Table) Describe(what string) {
	t.what = what
	var read, unused []string
	for _, column := range t.written {
		switch meaning, told := t.Taken[column.Number], t.told[column.Number]; {
		case meaning == "" && told && t.HeadingOf(column.Number) != "":
			if unused = append(unused, t.Label(column.Number)); !isUnneeded(t.HeadingOf(column.Number)) {
				t.Doubt(fmt.Sprintf("%s is not read, as %s has no place in %s.", t.Quoted(column.Number), t.HeadingOf(column.Number), what), t.AskKind())
			}
		case meaning == "" && column.Heading == "":
		case meaning == "":
			if unused = append(unused, column.Heading); !told {
				t.pointOutMisspelt(column)
			}
		case strings.EqualFold(meaning, column.Heading):
			read = append(read, meaning)
		default:
			read = append(read, t.Label(column.Number)+" as "+meaning)
		}
	}
	for _, row := range t.Totals {
		t.Skip(row, "totals")
	}
	at := schema.Pos{Origin: t.Sheet.Origin}
	if t.Stacked {
		at = t.At()
	}
	t.Say("%s: %s.", at, what)
	columns := "  Read " + strings.Join(read, ", ") + "."
	if len(unused) > 0 {
		columns += " Not used: " + account.Several(unused, 20) + "."
	}
	if columns != t.LastColumns {
		t.Say("%s", columns)
	}
	t.LastColumns = columns
	if len(t.skipped) > 0 {
		t.Say("  Left out %s %s.", account.Noun(len(t.skipped), "row"), account.Several(t.skipped, 8))
	}
	for _, note := range t.notes {
		t.Say("  %s", note)
	}
}

func (t *Table) pointOutMisspelt(column sheet.Column) {
	const shortest = 5 // abbreviations are all much alike
	if key := schema.Key(column.Heading); len(key) < shortest || vocabulary[key] || strings.ContainsAny(key, "%/+0123456789") {
		return
	}
	for _, h := range t.Missing {
		if schema.Nearest(column.Heading, h.Spellings) != "" {
			t.Doubt(fmt.Sprintf("The column %s is not read. Did you mean %s?", schema.Quote(column.Heading), schema.Quote(h.Field.Name)),
				t.Offer("If so", Meaning{column.Number, h.Field.Name}))
			return
		}
	}
}

// FirstOf is the place in Columns of the leftmost with one of the headings, or -1.
func (t *Table) FirstOf(headings ...Heading) int {
	return slices.IndexFunc(t.Columns, func(c sheet.Column) bool {
		return slices.ContainsFunc(headings, func(h Heading) bool { return h.rankOf(t.keysOf(c.Heading)) >= 0 })
	})
}
