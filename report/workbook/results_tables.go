package workbook

import (
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"pennant/engine/table"
)

const (
	tableWidestColumn = 80 // characters; longer text wraps
	tablePadding      = 3
	tableLineHeight   = 15 // points
)

func tableColumnWidth(characters int) int { return min(characters, tableWidestColumn) + tablePadding }

// tableLines is how many lines text needs in a column, with room for breaks between words.
func tableLines(text string, width int) int { return 1 + len(text)/max(width, 1) }

// writeTable gives a table a sheet of its own, with its headings in the first row.
func (b *resultsBook) writeTable(t *table.Table) {
	sheet, last := t.Title, t.Len()+1
	widths := t.Widths()
	names := tableNameColumns(t, widths)
	b.setUpTablePage(t, widths, names)
	b.freeze(sheet, names)
	stream, err := b.file.NewStreamWriter(sheet)
	if err != nil {
		b.check(err)
		return
	}
	values := make([]any, len(t.Columns))
	for c, column := range t.Columns {
		b.check(stream.SetColWidth(c+1, c+1, float64(tableColumnWidth(widths[c]))))
		values[c] = b.headingCell(column)
	}
	// The headings stand above the filter buttons, which would hide them.
	b.check(stream.SetRow("A1", values, excelize.RowOpts{Height: 2*tableLineHeight + 2}))
	cells := make([]excelize.Cell, len(t.Columns))
	for r, row := range t.All() {
		lines := 1
		for c, cell := range row {
			wraps := widths[c] > tableWidestColumn
			if wraps {
				lines = max(lines, tableLines(cell.Text, tableWidestColumn))
			}
			cells[c] = b.bodyCell(t.Columns[c], cell, wraps)
			values[c] = &cells[c]
		}
		b.check(stream.SetRow(b.cellName(1, r+2), values, tableRowHeight(lines)))
	}
	b.check(stream.AddTable(&excelize.Table{Range: "A1:" + b.cellName(len(t.Columns), last), Name: t.Name, StyleName: "TableStyleLight1"}))
	b.check(stream.Flush())
}

// setUpTablePage prints all but the minor columns, with the headings and the first columns on every page.
func (b *resultsBook) setUpTablePage(t *table.Table, widths []int, repeated int) {
	printed, total := 0, 0
	for ; printed < len(t.Columns) && !t.Columns[printed].Minor; printed++ {
		total += tableColumnWidth(widths[printed])
	}
	b.setUpPage(t.Title, float64(total), len(t.Columns), t.Len()+1, slices.Max(widths) <= tableWidestColumn)
	titles := fmt.Sprintf("'%s'!$1:$1", t.Title)
	if column, err := excelize.ColumnNumberToName(repeated); err == nil {
		titles = fmt.Sprintf("'%s'!$A:$%s,%s", t.Title, column, titles)
	}
	b.check(b.file.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: titles, Scope: t.Title}))
	if printed < len(t.Columns) {
		area := b.reference(t.Title, 1, 1, printed, t.Len()+1)
		b.check(b.file.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Area", RefersTo: area, Scope: t.Title}))
	}
}

func tableRowHeight(lines int) excelize.RowOpts {
	if lines <= 1 {
		return excelize.RowOpts{}
	}
	return excelize.RowOpts{Height: float64(min(lines*tableLineHeight, excelize.MaxRowHeight))}
}

// tableNameColumns is how many columns to keep in view: up to the row's player or team, if they leave room for the rest.
func tableNameColumns(t *table.Table, widths []int) int {
	const room = 70 // characters
	name := slices.IndexFunc(t.Columns, func(c table.Column) bool { return c.Format == table.Player })
	if name < 0 {
		name = t.Index("team")
	}
	for total, c := 0, 0; c <= name; c++ {
		total += widths[c] + tablePadding
		if total > room {
			return 0
		}
	}
	return name + 1
}

func (b *resultsBook) freeze(sheet string, columns int) {
	panes := frozenPanes(columns)
	panes.Selection = []excelize.Selection{{SQRef: panes.TopLeftCell, ActiveCell: panes.TopLeftCell, Pane: panes.ActivePane}}
	b.check(b.file.SetPanes(sheet, panes))
}
