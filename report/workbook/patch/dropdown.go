package patch

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/beevik/etree"

	"pennant/engine/xlsx"
)

// beforeValidations are the elements of a sheet that the format puts before its dropdowns.
var beforeValidations = []string{
	"sheetData", "sheetCalcPr", "sheetProtection", "protectedRanges", "scenarios", "autoFilter", "sortState",
	"dataConsolidate", "customSheetViews", "mergeCells", "phoneticPr", "conditionalFormatting",
}

// Dropdown offers choices in one cell, in place of what its column offers. Anything else may still be typed.
// Choices with commas, or too many for the cell to hold, are kept on a hidden sheet.
func (s *Sheet) Dropdown(row, col int, choices []string) {
	const longestList = 255
	source := `"` + strings.ReplaceAll(strings.Join(choices, ","), `"`, `""`) + `"`
	if utf8.RuneCountInString(source) > longestList || strings.Count(source, ",") >= len(choices) {
		source = s.book.storeChoices(choices)
	}
	cell := xlsx.CellArea(row, col)
	for _, v := range s.validations() {
		if v.SelectAttrValue("sqref", "") == cell.String() && v.FindElement("formula1") != nil && v.FindElement("formula1").Text() == source {
			return
		}
		withoutCell(v, cell)
	}
	list := childAfter(s.frame.Root(), "dataValidations", beforeValidations...)
	add(add(list, "dataValidation", "type", "list", "allowBlank", "1", "sqref", cell.String()), "formula1").SetText(source)
	recount(list)
	s.edited = true
}

const choicesSheetName = "Pennant Choices"

// storeChoices writes choices in a row of the hidden sheet, unless its last row has them, and returns a reference to them.
func (w *Workbook) storeChoices(choices []string) string {
	sheet := w.Sheet(choicesSheetName)
	w.mainTree().FindElement("sheets/sheet[@name='"+choicesSheetName+"']").CreateAttr("state", "hidden")
	row, cells := sheet.lastRow(func(int, int) bool { return true }), make([]Cell, len(choices))
	for i, choice := range choices {
		cells[i] = TextCell(choice).In(i + 1)
	}
	if slices.ContainsFunc(cells, func(c Cell) bool { return !sheet.holds(sheet.cell(row, c.Col), c) }) {
		row++
		sheet.Set(row, cells...)
	}
	return "'" + choicesSheetName + "'!$A$" + strconv.Itoa(row) + ":$" + columnName(len(choices)) + "$" + strconv.Itoa(row)
}

func (s *Sheet) validations() []*etree.Element {
	return s.frame.Root().FindElements("dataValidations/dataValidation")
}

// withoutCell takes a cell out of the areas that a validation serves, since no cell may have two.
func withoutCell(validation *etree.Element, cell xlsx.Area) {
	var kept []string
	for ref := range strings.FieldsSeq(validation.SelectAttrValue("sqref", "")) {
		a, _ := xlsx.ParseArea(ref)
		if !a.Holds(cell) {
			kept = append(kept, ref)
			continue
		}
		for _, part := range []xlsx.Area{
			{Top: a.Top, Left: a.Left, Bottom: cell.Top - 1, Right: a.Right}, {Top: cell.Top + 1, Left: a.Left, Bottom: a.Bottom, Right: a.Right},
			{Top: cell.Top, Left: a.Left, Bottom: cell.Top, Right: cell.Left - 1}, {Top: cell.Top, Left: cell.Left + 1, Bottom: cell.Top, Right: a.Right},
		} {
			if part.Valid() {
				kept = append(kept, part.String())
			}
		}
	}
	if validation.CreateAttr("sqref", strings.Join(kept, " ")); kept == nil {
		removeListed(validation.Parent(), validation)
	}
}

// oneCell is the cell of a validation that serves no other.
func oneCell(validation *etree.Element) (xlsx.Area, bool) {
	ref := validation.SelectAttrValue("sqref", "")
	a, ok := xlsx.ParseArea(ref)
	return a, ok && !strings.ContainsAny(ref, " :")
}

// removeDropdowns removes those of single cells in some rows, which are in order.
func (s *Sheet) removeDropdowns(rows []int) {
	for _, v := range s.validations() {
		a, single := oneCell(v)
		if _, removed := slices.BinarySearch(rows, a.Top); single && removed {
			removeListed(v.Parent(), v)
		}
	}
}

// moveDropdowns keeps those of single cells with their rows.
func (s *Sheet) moveDropdowns(destination func(row int) int) {
	for _, v := range s.validations() {
		if a, single := oneCell(v); single && destination(a.Top) != a.Top {
			to := xlsx.CellArea(destination(a.Top), a.Left)
			for _, other := range s.validations() {
				if _, single := oneCell(other); !single {
					withoutCell(other, to)
				}
			}
			v.CreateAttr("sqref", to.String())
		}
	}
}
