package patch

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// Kind is what a cell holds.
type Kind uint8

// The kinds of cell.
const (
	Blank Kind = iota
	Text
	Number
	Percent // a number, shown as hundredths
	Date    // a number of days, counted as in a workbook whose dates start in 1900
	formulaKind
)

// Cell is a cell to write.
type Cell struct {
	Col    int // from 1
	Kind   Kind
	Text   string
	Number float64
	style  int // if not 0, in place of the one that the cell has
}

// TextCell is a cell of text, or a blank one.
func TextCell(text string) Cell {
	if text == "" {
		return Cell{}
	}
	return Cell{Kind: Text, Text: text}
}

// DateCell is a cell for a day. Days before 1904, which not every workbook can count, are spelt out.
func DateCell(day time.Time) Cell {
	const secondsPerDay, daysBefore1970 = 24 * 60 * 60, 25569
	if day.Year() < 1904 {
		return TextCell(day.Format(time.DateOnly))
	}
	return Cell{Kind: Date, Number: float64(day.Unix()/secondsPerDay + daysBefore1970)}
}

// In is the cell, placed in a column.
func (c Cell) In(col int) Cell {
	c.Col = col
	return c
}

// letterEscape is how a workbook spells a control character. Text that only looks like one must be told apart.
var letterEscape = regexp.MustCompile(`_(x[0-9A-Fa-f]{4}_)`)

// writeCell spells a cell's element. Text is kept inline, which leaves the shared strings as they are.
func (s *Sheet) writeCell(out *bytes.Buffer, row int, cell Cell, style int) {
	write := func(pieces ...string) {
		for _, piece := range pieces {
			out.WriteString(piece)
		}
	}
	p := s.prefix
	write("<", p, `c r="`, columnName(cell.Col), strconv.Itoa(row), `"`)
	if style = s.book.styleFor(cell, style); style != 0 {
		write(` s="`, strconv.Itoa(style), `"`)
	}
	if cell.Kind == Date && s.book.date1904 {
		const daysBefore1904 = 1462
		cell.Number -= daysBefore1904
	}
	switch cell.Kind {
	case Blank:
		write("/>")
	case Text:
		if strings.Contains(cell.Text, "_x") {
			cell.Text = letterEscape.ReplaceAllString(cell.Text, "_x005F_$1")
		}
		write(` t="inlineStr"><`, p, "is><", p, "t>")
		_ = xml.EscapeText(out, []byte(cell.Text)) // a buffer takes everything
		write("</", p, "t></", p, "is></", p, "c>")
	case formulaKind:
		write("><", p, "f>")
		_ = xml.EscapeText(out, []byte(cell.Text))
		write("</", p, "f></", p, "c>")
	default:
		write("><", p, "v>", strconv.FormatFloat(cell.Number, 'f', -1, 64), "</", p, "v></", p, "c>")
	}
}

func columnName(col int) string {
	name, _ := excelize.ColumnNumberToName(col)
	return name
}

// area is a rectangle of cells.
type area struct{ left, top, right, bottom int }

func parseArea(ref string) (a area, ok bool) {
	from, to, _ := strings.Cut(ref, ":")
	var fromErr, toErr error
	a.left, a.top, fromErr = excelize.CellNameToCoordinates(from)
	a.right, a.bottom, toErr = excelize.CellNameToCoordinates(cmp.Or(to, from))
	return a, fromErr == nil && toErr == nil
}

func (a area) String() string {
	return columnName(a.left) + strconv.Itoa(a.top) + ":" + columnName(a.right) + strconv.Itoa(a.bottom)
}
