package table

import (
	"math"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// A chance closer than this to 0 or 1 is not shown as a figure, unless it is certain.
const finestChance = 0.001

// Numeric reports whether the format is one for numbers, which line up on the right.
func (f Format) Numeric() bool { return f >= Whole }

// Of is the format in which a column of format f shows the cell.
func (f Format) Of(c Cell) Format {
	if f == Mixed {
		return c.Format
	}
	return f
}

// Show is the cell as people read it, such as .312, 6.1 or >99.9%. Null is empty.
func (f Format) Show(c Cell) string {
	if c.Kind != Number {
		return c.Text
	}
	n := c.Number
	switch f.Of(c) {
	case Whole:
		return fixed(n, 0)
	case Tenths:
		return fixed(n, 1)
	case Decimal:
		return fixed(n, 2)
	case Precise:
		return fixed(n, 4)
	case Average:
		return average(n)
	case Percent:
		return fixed(100*n, 1) + "%"
	case Chance:
		return chance(c)
	case Innings:
		return fixed(InningsPitched(n), 1)
	case Halves:
		return strings.TrimSuffix(fixed(n, 1), ".0")
	case Signed:
		return signed(n, 0)
	case SignedTenths:
		return signed(n, 1)
	case SignedDecimal:
		return signed(n, 2)
	case SignedPercent:
		return signed(100*n, 1) + "%"
	case SignedPrecise:
		return signed(n, 4)
	case SignedFinePercent:
		return signed(100*n, 3) + "%"
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// InningsPitched turns outs into innings as baseball writes them: 19 outs are 6.1.
func InningsPitched(outs float64) float64 {
	whole := int(math.Round(outs))
	return float64(whole/3*10+whole%3) / 10
}

// fixed rounds halves away from zero, as scorers and spreadsheets do: 5 for 16 is .313.
func fixed(n float64, places int) string {
	scale := math.Pow10(places)
	rounded := math.Round(n*scale) / scale
	if rounded == 0 {
		rounded = 0 // not minus zero
	}
	return strconv.FormatFloat(rounded, 'f', places, 64)
}

func signed(n float64, places int) string {
	text := fixed(n, places)
	if n > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

func average(n float64) string {
	if n < 0 && fixed(n, 3)[0] == '-' {
		return "-" + average(-n)
	}
	return strings.TrimPrefix(fixed(n, 3), "0")
}

// Settled reports whether a chance may be shown as 0% or 100%.
func (c Cell) Settled() bool { return c.Certain && (c.Number == 0 || c.Number == 1) }

func chance(c Cell) string {
	switch {
	case c.Settled():
		return fixed(100*c.Number, 0) + "%"
	case c.Number < finestChance:
		return "<0.1%"
	case c.Number > 1-finestChance:
		return ">99.9%"
	}
	return fixed(100*c.Number, 1) + "%"
}

// Lines are the table's headings and then its rows, as people read them.
func (t *Table) Lines() [][]string {
	lines := make([][]string, 1+len(t.Rows))
	for _, column := range t.Columns {
		lines[0] = append(lines[0], column.Heading)
	}
	for r, row := range t.Rows {
		for c, cell := range row {
			lines[r+1] = append(lines[r+1], t.Columns[c].Format.Show(cell))
		}
	}
	return lines
}

// Widths are how many characters each column needs for its heading and cells. Wide scripts count double.
func (t *Table) Widths() []int {
	widths := make([]int, len(t.Columns))
	for c, column := range t.Columns {
		widths[c] = uniseg.StringWidth(column.Heading)
		for _, row := range t.Rows {
			// No text is wider than its bytes, which are far quicker to count.
			if text := column.Format.Show(row[c]); len(text) > widths[c] {
				widths[c] = max(widths[c], uniseg.StringWidth(text))
			}
		}
	}
	return widths
}
