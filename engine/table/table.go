// Package table declares result columns and holds results as rows, ready for any format.
package table

// Format says how a column's numbers are shown.
type Format uint8

// The formats.
const (
	Text    Format = iota
	Team           // a team's name
	Player         // a player's name
	Whole          // 12
	Tenths         // 12.3
	Decimal        // 3.45
	Precise        // 0.0123
	Average        // .312
	Percent        // 31.2%
	Chance         // like Percent, but <0.1% or >99.9% unless the cell is Certain
	Innings        // held as outs, shown as 6.1
	Halves         // 2.5 or 2: games behind, fan support, esteem
	Signed         // +12
)

// Column declares a result column.
type Column struct {
	Key     string // in JSON and CSV
	Heading string // on pages and sheets
	Format  Format
	Meaning string
}

// Kind is what a cell holds.
type Kind uint8

// The kinds of cell. The zero Cell is Null: a value that does not exist.
const (
	Null Kind = iota
	String
	Number
)

// Cell is one value of a table.
type Cell struct {
	Text    string
	Number  float64 // never NaN or infinite
	Kind    Kind
	Certain bool // a chance that arithmetic has settled
}

// Table is one table of results, the same in every format.
type Table struct {
	Name    string // in JSON, and of the CSV file
	Title   string
	About   string
	Columns []Column
	Rows    [][]Cell
}
