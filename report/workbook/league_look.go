package workbook

import (
	"math"

	"github.com/xuri/excelize/v2"

	"pennant/engine/schema"
	"pennant/report/workbook/patch"
)

// role is the part that a cell plays in a league workbook.
type role uint8

const (
	dataRole role = iota
	settingRole
	headerRole
	titleRole
	labelRole
	helpRole
)

// look is all that decides a cell's style.
type look struct {
	role     role
	format   string
	centered bool
	guessed  bool
}

var (
	asHeader = look{role: headerRole}
	asTitle  = look{role: titleRole}
	asLabel  = look{role: labelRole}
	asHelp   = look{role: helpRole}
)

const guessedFill = "FFE9A8"

func (lw *leagueWriter) style(l look) int {
	id, known := lw.styles[l]
	if !known {
		var err error
		id, err = lw.file.NewStyle(l.style())
		lw.check(err)
		lw.styles[l] = id
	}
	return id
}

func (l look) style() *excelize.Style {
	font := &excelize.Font{Family: "Calibri", Size: 11}
	style := &excelize.Style{Font: font}
	if l.role != dataRole {
		style.Alignment = &excelize.Alignment{Horizontal: "left", Vertical: "center", WrapText: l.role == helpRole}
	}
	if l.centered {
		style.Alignment = &excelize.Alignment{Horizontal: "center"}
	}
	switch l.role {
	case settingRole:
		style.Fill = solidFill("EEF4FB")
		style.Border = []excelize.Border{{Type: "bottom", Style: 1, Color: "C5D3E4"}}
	case headerRole:
		style.Fill = solidFill(patch.HeaderFill)
		font.Bold, font.Color = true, "FFFFFF"
	case titleRole:
		font.Bold, font.Size, font.Color = true, 18, patch.HeaderFill
	case labelRole:
		font.Bold = true
	case helpRole:
		font.Color = "444C56"
		style.Alignment.Indent = 1
	}
	if l.guessed {
		style.Fill = solidFill(guessedFill)
		font.Italic = true
	}
	if l.format != "" {
		style.CustomNumFmt = &l.format
	}
	return style
}

// lookOf is how a field's cells look. Columns of figures are centered, clear of their neighbours and of a filter's button.
func lookOf(field *schema.Field, r role) look {
	format := columnFormat(field)
	return look{role: r, format: format, centered: r != settingRole && format != textFormat}
}

const textFormat = "@"

// columnFormat is the number format of a cell that is still to be typed.
// Text is marked as such, or a spreadsheet would make a date of 1-15.
func columnFormat(field *schema.Field) string {
	switch field.Kind {
	case schema.Text, schema.Choice, schema.List, schema.Wholes:
		return textFormat
	case schema.Date:
		return "yyyy-mm-dd"
	case schema.Chance:
		return "0.0##%"
	case schema.Innings:
		return "0.0"
	}
	return ""
}

func (lw *leagueWriter) text(text string, l look) excelize.Cell {
	cell := excelize.Cell{StyleID: lw.style(l)}
	if text != "" {
		cell.Value = text
	}
	return cell
}

func (lw *leagueWriter) value(v schema.Value, r role) excelize.Cell {
	l, cell := lookOf(v.Field, r), Cell(v)
	l.guessed = v.Guessed
	switch cell.Kind {
	case patch.Blank, patch.Text:
		return lw.text(cell.Text, l)
	case patch.Percent:
		if percent := cell.Number * 100; math.Abs(percent-math.Round(percent)) < 1e-9 {
			l.format = "0%"
		}
	}
	return excelize.Cell{StyleID: lw.style(l), Value: cell.Number}
}
