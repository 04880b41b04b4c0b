package workbook

import (
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"pennant/engine/table"
	"pennant/report"
	"pennant/report/workbook/patch"
)

const (
	resultsInk   = patch.HeaderFill
	resultsMuted = "5B6672"
	resultsRule  = "D9DEE5"
	resultsShade = "8DB4E8"
	resultsLink  = "1A5FB4"
)

// tableFormats are Excel's spellings of the formats.
var tableFormats = map[table.Format]string{
	table.Whole: "0", table.Tenths: "0.0", table.Decimal: "0.00", table.Precise: "0.0000", table.Average: "#.000",
	table.Percent: "0.0%", table.Chance: `[<0.001]"0.1%";[>0.999]"99.9%";0.0%`, table.Innings: "0.0", table.Halves: "0.0",
	table.Signed: "+0;-0;0", table.SignedTenths: "+0.0;-0.0;0.0", table.SignedDecimal: "+0.00;-0.00;0.00", table.SignedPercent: "+0.0%;-0.0%;0.0%",
	table.FinePercent: "0.000%", table.SignedPrecise: "+0.0000;-0.0000;0.0000", table.SignedFinePercent: "+0.000%;-0.000%;0.000%",
}

// cellRole is what a cell is for.
type cellRole uint8

const (
	forBody cellRole = iota
	forHeading
	forTitle
	forSection
	forProse
	forAside
	forLink
)

// cellLook is all that decides a cell's style.
type cellLook struct {
	role   cellRole
	align  string
	number string
	wrap   bool
}

func (b *resultsBook) style(look cellLook) int {
	if id, known := b.styles[look]; known {
		return id
	}
	style := &excelize.Style{
		Font:      &excelize.Font{Family: "Calibri", Size: 11},
		Alignment: &excelize.Alignment{Horizontal: look.align, Vertical: "top", WrapText: look.wrap},
	}
	if look.number != "" {
		style.CustomNumFmt = &look.number
	}
	if look.align == "left" {
		style.Alignment.Indent = 1 // clear of the numbers to its left
	}
	switch look.role {
	case forBody:
		style.Border = []excelize.Border{{Type: "bottom", Color: resultsRule, Style: 1}}
	case forHeading:
		style.Font.Bold, style.Font.Color = true, "FFFFFF"
		style.Fill = solidFill(resultsInk)
	case forTitle:
		style.Font.Bold, style.Font.Color, style.Font.Size = true, resultsInk, 20
	case forSection:
		style.Font.Bold, style.Font.Color, style.Font.Size = true, resultsInk, 13
	case forAside:
		style.Font.Color = resultsMuted
	case forLink:
		style.Font.Color, style.Font.Underline = resultsLink, "single"
	}
	id, err := b.file.NewStyle(style)
	b.check(err)
	b.styles[look] = id
	return id
}

func columnAlignment(column table.Column) string {
	if column.Format.Numeric() {
		return "right"
	}
	return "left"
}

func (b *resultsBook) headingCell(column table.Column) excelize.Cell {
	return b.textCell(column.Heading, cellLook{role: forHeading, align: columnAlignment(column)})
}

func (b *resultsBook) textCell(text string, look cellLook) excelize.Cell {
	return excelize.Cell{StyleID: b.style(look), Value: text}
}

// bodyCell keeps a number as a number, and leaves its rounding to the cell's format.
func (b *resultsBook) bodyCell(column table.Column, cell table.Cell, wrap bool) excelize.Cell {
	look := cellLook{align: columnAlignment(column), wrap: wrap}
	var out excelize.Cell
	switch format := column.Format.Of(cell); {
	case cell.Kind == table.Null:
	case strings.HasSuffix(column.Key, report.DateKey):
		look.number = "yyyy-mm-dd"
		out.Value, _ = time.Parse(time.DateOnly, cell.Text)
	case cell.Kind == table.String:
		out.Value = cell.Text
	case format == table.Innings:
		look.number, out.Value = tableFormats[format], table.InningsPitched(cell.Number)
	case format == table.Chance && cell.Settled():
		look.number, out.Value = "0%", cell.Number
	case format == table.Chance && cell.Bound() != "":
		look.number, out.Value = `"`+cell.Bound()+`"`, cell.Number
	default:
		look.number, out.Value = tableFormats[format], cell.Number
	}
	out.StyleID = b.style(look)
	return out
}
