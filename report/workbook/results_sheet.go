package workbook

import (
	"github.com/xuri/excelize/v2"

	"pennant/engine/table"
)

// freeSheet is a sheet laid out cell by cell, from the top down.
type freeSheet struct {
	book    *resultsBook
	name    string
	widths  []float64
	rows    []freeRow
	merges  [][2]string
	charts  []placedChart
	pageTop int // the rows before the last page break
}

type freeRow struct {
	cells   []any
	options excelize.RowOpts
}

// add starts a row and returns its number.
func (s *freeSheet) add(cells ...any) int {
	s.rows = append(s.rows, freeRow{cells: cells})
	return len(s.rows)
}

func (s *freeSheet) last() *freeRow { return &s.rows[len(s.rows)-1] }

// span adds a cell to the last row, merged over some columns.
func (s *freeSheet) span(cell excelize.Cell, columns int) {
	row := s.last()
	left := len(row.cells) + 1
	row.cells = append(row.cells, cell)
	for range columns - 1 {
		row.cells = append(row.cells, excelize.Cell{StyleID: cell.StyleID})
	}
	if columns > 1 {
		s.merges = append(s.merges, [2]string{s.book.cellName(left, len(s.rows)), s.book.cellName(len(row.cells), len(s.rows))})
	}
}

// section starts a block under a title, a row below the one before.
func (s *freeSheet) section(title string) {
	if len(s.rows) > 0 {
		s.add()
	}
	s.add(s.book.textCell(title, cellLook{role: forSection}))
	s.last().options.Height = 19
}

// addTable adds a table, each column merged over its span, and returns the row of its headings.
func (s *freeSheet) addTable(t *table.Table, spans []int) int {
	top := s.add()
	for c, column := range t.Columns {
		s.span(s.book.headingCell(column), spans[c])
	}
	for _, row := range t.All() {
		s.add()
		for c, cell := range row {
			s.span(s.book.bodyCell(t.Columns[c], cell, false), spans[c])
		}
	}
	return top
}

// fit makes a column, counted from 0, at least this wide.
func (s *freeSheet) fit(column int, width float64) {
	for len(s.widths) <= column {
		s.widths = append(s.widths, 0)
	}
	s.widths[column] = max(s.widths[column], width)
}

func (s *freeSheet) flush() {
	b := s.book
	total := 0.0
	for c, width := range s.widths {
		column, err := excelize.ColumnNumberToName(c + 1)
		b.check(err)
		b.check(b.file.SetColWidth(s.name, column, column, width))
		total += width
	}
	printed := total
	if len(s.charts) > 0 {
		printed = 0 // upright and one page wide, which the charts' page breaks count on
	}
	b.setUpPage(s.name, printed, len(s.widths), len(s.rows), false)
	// A chart is anchored to cells, so their widths must be known first.
	for _, c := range s.charts {
		b.check(b.file.AddChart(s.name, b.cellName(1, c.row), b.nativeChart(c.drawnChart, total)))
	}
	stream, err := b.file.NewStreamWriter(s.name)
	if err != nil {
		b.check(err)
		return
	}
	for r, row := range s.rows {
		b.check(stream.SetRow(b.cellName(1, r+1), row.cells, row.options))
	}
	for _, merge := range s.merges {
		b.check(stream.MergeCell(merge[0], merge[1]))
	}
	b.check(stream.Flush())
}
