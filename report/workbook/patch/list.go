package patch

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/beevik/etree"

	"pennant/engine/xlsx"
)

// List is a header and the rows below it. As it grows, so do the Excel table and the filter laid over it.
type List struct {
	*Sheet
	header, last int // rows
	cols         []int
	fresh        bool        // it had no header
	table        *xlsx.Table // laid over it, or nil
	totals       *totalsRow  // or nil
	added        int         // the first row that was appended, or 0
	shrunk       bool
	// These are found when the first column is added.
	taken   map[int]xlsx.Area // by column, the first thing in or below the header
	repeats []int             // rows that repeat the header
}

// List takes up the list whose header is in this row and these columns. With none, it starts one below all else.
func (s *Sheet) List(header int, cols []int) *List {
	if len(cols) == 0 {
		header = s.lastRow(func(int, int) bool { return true }) + 1
		return &List{Sheet: s, header: header, last: header, fresh: true}
	}
	l := &List{Sheet: s, header: header, cols: cols}
	if place := slices.IndexFunc(s.tables, func(t *xlsx.Table) bool { return l.liesOver(t.Area) }); place >= 0 {
		l.table = s.tables[place]
	}
	l.findLast()
	if l.totals = l.findTotals(); l.totals != nil {
		l.findLast()
	}
	return l
}

func (l *List) findLast() {
	l.last = max(l.header, l.lastRow(func(row, col int) bool {
		return slices.Contains(l.cols, col) && (l.totals == nil || l.totals.lifted != nil || row != l.totals.Top)
	}))
}

// liesOver reports whether a table's or a filter's area shares the list's header.
func (l *List) liesOver(a xlsx.Area) bool {
	return a.Top == l.header && slices.ContainsFunc(l.cols, func(col int) bool { return a.Left <= col && col <= a.Right })
}

// Column is a column to add.
type Column struct {
	Name     string
	Width    float64
	Centered bool
}

// AddColumn heads the first free column to the right, in the look of the other headers, and returns it.
func (l *List) AddColumn(column Column) int {
	cell, last := TextCell(column.Name), slices.Max(append(l.cols, 0))
	if l.fresh {
		cell.style = l.book.headerStyle(column.Centered)
	} else {
		cell.style = l.cell(l.header, last).Int("s")
	}
	if l.taken == nil {
		l.survey()
	}
	col := last + 1
	for l.taken[col].Valid() {
		col++
	}
	// Outside its table, the column would stay behind when the rows are sorted.
	if t := l.table; t != nil && last <= t.Right && col > t.Right+1 {
		l.inTheWay(l.taken[t.Right+1], "columns")
	}
	for _, row := range append(l.repeats, l.header) {
		l.Set(row, cell.In(col))
	}
	l.layOut(col, column)
	l.cols = append(l.cols, col)
	if t := l.table; t != nil && col == t.Right+1 {
		t.Right, t.Columns = col, append(t.Columns, xlsx.TableColumn{Name: column.Name})
		addTableColumn(l.book.tree(t.Part), column.Name)
		l.writeTableArea()
	}
	l.changeFilter(func(a *xlsx.Area) {
		// It takes in the user's own columns on the way, but not a note that stands apart.
		for a.Right < col && l.taken[a.Right+1] == xlsx.CellArea(l.header, a.Right+1) {
			a.Right++
		}
		if a.Right == col-1 {
			a.Right = col
		}
	})
	return col
}

func (l *List) survey() {
	l.taken = map[int]xlsx.Area{}
	for _, other := range l.obstacles() {
		for col := other.Left; col <= other.Right && other.Bottom >= l.header; col++ {
			l.taken[col] = other
		}
	}
	first, _ := l.findRow(l.header)
	var header, listed []byte
	for _, r := range l.rows[first:] {
		listed = listed[:0]
		for col, cell := range l.cells(r) {
			if len(cell.Content()) > 0 && !l.taken[col].Valid() {
				l.taken[col] = xlsx.CellArea(r.number, col)
			}
			if slices.Contains(l.cols, col) {
				listed = append(append(listed, cell.Attribute("t")...), cell.Content()...)
			}
		}
		if r.number == l.header {
			header = slices.Clone(listed)
		} else if len(header) > 0 && bytes.Equal(listed, header) {
			l.repeats = append(l.repeats, r.number)
		}
	}
}

func addTableColumn(table *etree.Element, name string) {
	columns := childAfter(table, "tableColumns", "autoFilter", "sortState")
	lastID := 0
	for _, column := range columns.ChildElements() {
		lastID = max(lastID, numberOf(column, "id"))
	}
	add(columns, "tableColumn", "id", strconv.Itoa(lastID+1), "name", name)
	recount(columns)
}
