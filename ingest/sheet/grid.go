package sheet

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/schema"
)

// Kind is what a spreadsheet holds in a cell. All that a CSV file holds is Text, or Error.
type Kind uint8

// The kinds of cell.
const (
	Blank Kind = iota
	Text
	Number // spelt as 45% if it is formatted as a percentage
	Date   // spelt as 2006-01-02, 15:04, or both with a space between
	Bool   // TRUE or FALSE
	Error  // such as #DIV/0!, or a formula whose result is unknown

	// uncalculated marks a formula that is worked out only when its cell is read. The rest of the Kind is that of its
	// saved result, which stands in if it cannot be, or Error if there is none to trust.
	uncalculated Kind = 1 << 7
)

// Cell is a cell's text, without stray spaces.
type Cell struct {
	Text    string
	Kind    Kind
	At      schema.Pos
	Formula bool // it was worked out, and not typed

	list string // of a text in several lines: the same, with commas between them
}

// Row is a row with something in it.
type Row struct {
	Number int // from 1
	cells  []packedCell
	sheet  *Sheet
}

// packedCell keeps a cell in eight bytes, as a file may have millions.
type packedCell struct {
	text    textID
	column  uint16
	kind    Kind
	formula bool
}

// At is the row's position.
func (r Row) At() schema.Pos { return schema.Pos{Origin: r.sheet.Origin, Row: int32(r.Number)} }

// Cell returns the cell in a column, counted from 1.
func (r Row) Cell(column int) Cell {
	if i, found := r.search(column); found {
		return r.unpack(r.cells[i])
	}
	at := r.At()
	at.Col = int32(column)
	return Cell{At: at}
}

// Text returns the text in a column, counted from 1.
func (r Row) Text(column int) string { return r.Cell(column).Text }

// Cells returns the filled cells, from the left.
func (r Row) Cells() []Cell {
	cells := make([]Cell, 0, len(r.cells))
	for _, packed := range r.cells {
		if cell := r.unpack(packed); cell.Kind != Blank {
			cells = append(cells, cell)
		}
	}
	return cells
}

// LastColumn is the column of the row's last filled cell.
func (r Row) LastColumn() int { return int(r.cells[len(r.cells)-1].column) }

func (r Row) search(column int) (int, bool) {
	if i := column - 1; i >= 0 && i < len(r.cells) && int(r.cells[i].column) == column {
		return i, true
	}
	return slices.BinarySearchFunc(r.cells, column, func(c packedCell, column int) int { return int(c.column) - column })
}

func (r Row) text(c packedCell) string {
	if c.kind&uncalculated != 0 {
		return r.unpack(c).Text
	}
	return r.sheet.texts.all[c.text]
}

func (r Row) unpack(c packedCell) Cell {
	cell := Cell{Text: r.sheet.texts.all[c.text], Kind: c.kind &^ uncalculated, At: r.At(), Formula: c.formula}
	cell.At.Col, cell.list = int32(c.column), r.sheet.texts.lists[c.text]
	if c.kind&uncalculated == 0 {
		return cell
	}
	if result, known := r.sheet.calculate(cell.At); known || cell.Kind == Error {
		result.Formula = true
		return result
	}
	return cell
}

// isBlank reports whether a row has only formulas that show nothing.
func (r Row) isBlank() bool {
	return !slices.ContainsFunc(r.cells, func(c packedCell) bool { return c.kind&uncalculated == 0 }) &&
		!slices.ContainsFunc(r.cells, func(c packedCell) bool { return r.text(c) != "" })
}

// textID is a place in a pool. The first is the empty text.
type textID uint32

// pool holds each of a sheet's texts once, cleaned.
type pool struct {
	all   []string
	ids   map[string]textID
	lists map[textID]string // Cell.list
	// counts holds the numbers below 100, which are most of a table of statistics, without the cost of hashing.
	counts [100]textID
}

func newPool() pool {
	p := pool{all: []string{""}, ids: map[string]textID{"": 0}, lists: map[textID]string{}}
	for n := range p.counts {
		p.counts[n] = p.add(strconv.Itoa(n))
	}
	return p
}

// intern adds text from a buffer that will be used again.
func intern[T string | []byte](p *pool, text T) textID {
	switch {
	case len(text) == 1 && text[0]-'0' <= 9:
		return p.counts[text[0]-'0']
	case len(text) == 2 && text[0]-'1' <= 8 && text[1]-'0' <= 9:
		return p.counts[(text[0]-'0')*10+text[1]-'0']
	}
	if id, known := p.ids[string(text)]; known {
		return id
	}
	return p.add(strings.Clone(string(text)))
}

func (p *pool) add(raw string) textID {
	id, known := p.ids[raw]
	if known {
		return id
	}
	switch clean := schema.Clean(raw); {
	case clean == raw:
		id, p.all = textID(len(p.all)), append(p.all, raw)
	case clean != "" && strings.Contains(strings.TrimSpace(raw), "\n"):
		id, p.all = textID(len(p.all)), append(p.all, clean)
		p.lists[id] = strings.ReplaceAll(raw, "\n", ",")
	default:
		id = p.add(clean)
	}
	p.ids[raw] = id
	return id
}

var (
	errEnoughRows = errors.New("enough rows are read")
	errTooWide    = refuse("This sheet is past the limit of %s filled columns. Remove those that the league does not need.", schema.Digits(MaxColumns))
)

// merge is a range of merged cells, by its first column.
type merge struct{ column, top, bottom int }

// gridBuilder collects a sheet's filled cells.
type gridBuilder struct {
	sheet    *Sheet
	mostRows int
	rows     []Row
	merges   []merge

	row     int
	current []packedCell
	store   []packedCell // shared by many rows, to spare allocations
	filled  [math.MaxUint16 + 1]bool
	columns int
}

func (g *gridBuilder) add(row, column int, text textID, kind Kind) error {
	return g.addCell(row, column, text, kind, false)
}

func (g *gridBuilder) addCell(row, column int, text textID, kind Kind, formula bool) error {
	if text == 0 && kind&uncalculated == 0 {
		return nil
	}
	if row != g.row {
		g.endRow()
		g.row = row
		if g.mostRows > 0 && len(g.rows) >= g.mostRows {
			return errEnoughRows
		}
	}
	if column < len(g.filled) && !g.filled[column] {
		g.filled[column] = true
		g.columns++
	}
	if g.columns > MaxColumns || column >= len(g.filled) {
		return errTooWide
	}
	g.current = append(g.current, packedCell{text, uint16(column), kind, formula})
	return nil
}

func byColumn(a, b packedCell) int { return int(a.column) - int(b.column) }

func (g *gridBuilder) endRow() {
	const storeSize = 1 << 12
	if len(g.current) == 0 {
		return
	}
	if !slices.IsSortedFunc(g.current, byColumn) {
		slices.SortStableFunc(g.current, byColumn)
	}
	if len(g.current) > cap(g.store)-len(g.store) {
		g.store = make([]packedCell, 0, max(storeSize, len(g.current)))
	}
	start := len(g.store)
	g.store = append(g.store, g.current...)
	g.rows = append(g.rows, Row{Number: g.row, cells: slices.Clip(g.store[start:]), sheet: g.sheet})
	g.current = g.current[:0]
}

func (g *gridBuilder) finish() []Row {
	g.endRow()
	if byNumber := func(a, b Row) int { return a.Number - b.Number }; !slices.IsSortedFunc(g.rows, byNumber) {
		slices.SortStableFunc(g.rows, byNumber)
	}
	g.rows = slices.DeleteFunc(g.rows, Row.isBlank)
	slices.SortFunc(g.merges, func(a, b merge) int { return cmp.Or(a.column-b.column, a.top-b.top) })
	var last merge
	for _, m := range g.merges {
		if m.column != last.column || m.top > last.bottom {
			g.fillDown(m)
			last = m
		}
	}
	return g.rows
}

// fillDown copies a merged cell into the filled rows that it spans.
func (g *gridBuilder) fillDown(m merge) {
	top, found := slices.BinarySearchFunc(g.rows, m.top, func(r Row, number int) int { return r.Number - number })
	if !found {
		return
	}
	i, found := g.rows[top].search(m.column)
	if !found {
		return
	}
	cell := g.rows[top].cells[i]
	if cell.kind&uncalculated != 0 {
		result := g.rows[top].unpack(cell)
		cell.text, cell.kind = g.sheet.texts.add(result.Text), result.Kind
	}
	for below := top + 1; below < len(g.rows) && g.rows[below].Number <= m.bottom; below++ {
		row := &g.rows[below]
		if at, filled := row.search(m.column); !filled {
			row.cells = slices.Insert(row.cells, at, cell)
		}
	}
}
