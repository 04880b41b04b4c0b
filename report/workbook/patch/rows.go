package patch

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

type row struct {
	number int
	element
}

// splitRows finds the rows. One that does not give its number follows the last.
func (s *Sheet) splitRows(data []byte) {
	number := 0
	for _, e := range elements(data, s.prefix+"row") {
		number = cmp.Or(e.number("r"), number+1)
		s.rows = append(s.rows, row{number, e})
	}
}

func (s *Sheet) findRow(number int) (int, bool) {
	return slices.BinarySearchFunc(s.rows, number, func(r row, number int) int { return r.number - number })
}

// cells yields a row's cells by column. One that does not give its place follows the last.
func (s *Sheet) cells(r row) iter.Seq2[int, element] {
	return func(yield func(int, element) bool) {
		col := 0
		for _, cell := range elements(r.content(), s.prefix+"c") {
			col++
			if named, err := excelize.ColumnNameToNumber(strings.TrimRight(cell.attribute("r"), "0123456789")); err == nil {
				col = named
			}
			if !yield(col, cell) {
				return
			}
		}
	}
}

// cell is one cell as it stands, or nil.
func (s *Sheet) cell(row, wanted int) element {
	if place, exists := s.findRow(row); exists {
		for col, cell := range s.cells(s.rows[place]) {
			if col == wanted {
				return cell
			}
		}
	}
	return nil
}

// shows reports whether a cell shows something, or has a formula that may once it is worked out.
func (s *Sheet) shows(cell element) bool {
	return len(cell.child(s.prefix+"v").content()) > 0 || len(cell.child(s.prefix+"is").child(s.prefix+"t").content()) > 0 ||
		cell.child(s.prefix+"f") != nil && cell.attribute("t") != "str"
}

// lastRow is the last that shows something in a column that counts, or 0.
func (s *Sheet) lastRow(counts func(col int) bool) int {
	for _, r := range slices.Backward(s.rows) {
		for col, cell := range s.cells(r) {
			if counts(col) && s.shows(cell) {
				return r.number
			}
		}
	}
	return 0
}

// Set writes cells of one row. They keep the look that the user gave them, their row or their column.
func (s *Sheet) Set(number int, cells ...Cell) {
	if number > excelize.TotalRows {
		s.book.check(fmt.Errorf("its sheet %q would pass the %d rows that a sheet can hold", s.name, excelize.TotalRows))
		return
	}
	place, exists := s.findRow(number)
	if !exists {
		s.rows = slices.Insert(s.rows, place, row{number: number})
	}
	old := s.rows[place]
	slices.SortFunc(cells, func(a, b Cell) int { return a.Col - b.Col })
	if len(cells) > 0 {
		s.lastCol = max(s.lastCol, cells[len(cells)-1].Col)
	}

	out := &s.book.scratch
	out.Reset()
	fmt.Fprintf(out, `<%srow r="%d"`, s.prefix, number)
	old.copyAttributes(out, "r", "spans") // spans is a hint of the columns in use, which no longer holds
	out.WriteByte('>')
	for col, kept := range s.cells(old) {
		for ; len(cells) > 0 && cells[0].Col < col; cells = cells[1:] {
			s.addCell(out, old, cells[0])
		}
		if len(cells) == 0 || cells[0].Col > col {
			out.Write(kept)
			continue
		}
		s.overwrite(kept, columnName(col)+strconv.Itoa(number))
		s.writeCell(out, number, cells[0], kept.number("s"))
		cells = cells[1:]
	}
	for _, cell := range cells {
		s.addCell(out, old, cell)
	}
	fmt.Fprintf(out, "</%srow>", s.prefix)
	s.rows[place].element = bytes.Clone(out.Bytes())
}

func (s *Sheet) addCell(out *bytes.Buffer, r row, cell Cell) {
	style := s.columnStyle(cell.Col)
	if own := r.attribute("customFormat"); own == "1" || own == "true" {
		style = r.element.number("s")
	}
	s.writeCell(out, r.number, cell, style)
}
