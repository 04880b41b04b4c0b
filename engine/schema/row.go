package schema

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Value is one filled cell, understood as its field's kind.
type Value struct {
	Field   *Field
	Text    string
	Number  float64
	At      Pos
	Guessed bool // filled in by an import rather than read
}

// Row is the filled cells of one row, or all the settings of a league.
// Its getters fall back on the field's default.
type Row struct {
	At     Pos
	Values []Value
}

// Find returns the value that the row itself holds for a field.
func (r Row) Find(f *Field) (Value, bool) {
	for i := range r.Values {
		if r.Values[i].Field == f {
			return r.Values[i], true
		}
	}
	return Value{}, false
}

// Has reports whether the field's cell is filled.
func (r Row) Has(f *Field) bool {
	_, ok := r.Find(f)
	return ok
}

// Get returns the field's value or its default.
func (r Row) Get(f *Field) Value {
	if v, ok := r.Find(f); ok {
		return v
	}
	if f.Default == "" {
		return Value{Field: f, At: r.At}
	}
	v := f.MustParse(f.Default)
	v.At = r.At
	return v
}

// Where is the field's cell, or the row where the cell is blank.
func (r Row) Where(f *Field) Pos { return r.Get(f).At }

// Text returns a Text or Choice, or the word that stands in for a number.
func (r Row) Text(f *Field) string { return r.Get(f).Text }

// Int returns a Whole, or Innings as outs.
func (r Row) Int(f *Field) int { return int(r.Get(f).Number) }

// Float returns a Number or Chance.
func (r Row) Float(f *Field) float64 { return r.Get(f).Number }

// Bool returns a YesNo.
func (r Row) Bool(f *Field) bool { return r.Get(f).Number != 0 }

// Items returns a List.
func (r Row) Items(f *Field) []string {
	if text := r.Text(f); text != "" {
		return strings.Split(text, listSeparator)
	}
	return nil
}

// Ints returns Wholes.
func (r Row) Ints(f *Field) []int {
	var numbers []int
	for _, item := range r.Items(f) {
		if n, err := strconv.Atoi(item); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// Date returns a Date, or the zero time for a blank.
func (r Row) Date(f *Field) time.Time {
	date, _ := time.Parse(time.DateOnly, r.Text(f))
	return date
}

// Put stores a value in place of any that the row holds for its field.
func (r *Row) Put(v Value) {
	for i := range r.Values {
		if r.Values[i].Field == v.Field {
			r.Values[i] = v
			return
		}
	}
	r.Values = append(r.Values, v)
}

// Clone returns a row that can be changed without changing r.
func (r Row) Clone() Row { return Row{At: r.At, Values: slices.Clone(r.Values)} }

// NewRow makes a row in code, for samples, imports, saves and tests.
func NewRow(values ...Value) Row { return Row{Values: values} }

// Is makes a value that is kept as text.
func (f *Field) Is(text string) Value { return Value{Field: f, Text: text} }

// Of makes a value that is kept as a number.
func (f *Field) Of(number float64) Value { return Value{Field: f, Number: number} }

// OfInt is Of for whole numbers.
func (f *Field) OfInt(number int) Value { return f.Of(float64(number)) }

// Guess marks a value as filled in rather than read.
func (v Value) Guess() Value {
	v.Guessed = true
	return v
}

// Book is a league workbook as typed rows: what reading gives, and what writing takes.
type Book struct {
	Settings Row              // League and House Rules together
	Rows     map[*Sheet][]Row // by the sheet's common declaration
}

// Add appends rows to a sheet.
func (b *Book) Add(sheet *Sheet, rows ...Row) {
	if b.Rows == nil {
		b.Rows = map[*Sheet][]Row{}
	}
	b.Rows[sheet] = append(b.Rows[sheet], rows...)
}
