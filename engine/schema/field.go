// Package schema declares settings and input columns, and holds the values read for them.
// One declaration drives reading, --set, the starter workbook and the reference page.
package schema

// Kind is the type of value that a field holds.
type Kind uint8

// The kinds of value. Each says where a Value keeps it.
const (
	Text     Kind = iota // Text
	Whole                // Number; Text holds the exact digits of one too large for a float
	Number               // Number
	Chance               // Number, from 0 to 1; typed as 45, 45% or 0.45
	YesNo                // Number, 1 or 0
	Choice               // Text, spelt as in Choices
	Wholes               // Text, such as "3, 5, 7"
	List                 // Text, such as "DEX save, Stealth"; items are spelt as in Choices, if any
	Date                 // Text, as 2006-01-02
	Innings              // Number, in outs; typed as 6.1 for six and a third
	Time                 // Text, as 18:30
	Times                // Text, such as "18:00, 19:30"
	Weekdays             // Text, such as "Tue, Thu"
	Dates                // Text, such as "2026-05-25, 2026-07-01 to 2026-07-07"
	Bonus                // Number, which Min and Max bound; with dice, Text also holds it all, such as "5+1d4"
)

// Field declares one setting or one column. Fields are compared by address.
type Field struct {
	Name    string
	Aliases []string // other spellings
	Kind    Kind
	// Min and Max bound a number, or each number of a list, unless both are zero.
	Min, Max float64
	// Choices are the values of a Choice or List, or words that a number may be replaced by, such as "none".
	Choices []string
	// Synonyms maps other spellings of a choice to the choice, or to "" for words that mean a blank.
	Synonyms map[string]string
	Default  string // as a user would type it; empty where blank has its own meaning, which Help gives
	Required bool   // a column that must be there, and filled
	Help     string
}

// Sheet declares a sheet of the league workbook.
type Sheet struct {
	Name    string
	Columns []*Field
	Help    string
}
