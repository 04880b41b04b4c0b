package sheet

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"pennant/engine/schema"
	"pennant/engine/xlsx"
	"pennant/engine/xlsx/formula"
)

// noResult starts the text of an Error cell whose formula has no saved result, and cannot be worked out here.
const noResult = "a formula with no saved result"

// RecalculateAdvice ends the message about such a cell.
const RecalculateAdvice = "Type the value, or open the workbook in a spreadsheet program and save it again."

// mostCalculatedCells bounds the memory, at about 60 bytes each, of the sheets that formulas are worked out from.
const mostCalculatedCells = 4_000_000

// calculator works out the formulas whose results are missing or may be out of date.
type calculator struct {
	formula.Calculator
	workbook *workbook
	styles   map[cellKey]numberStyle // of those formulas, unless plain
	cells    int
}

type cellKey struct {
	sheet       string // in lower case
	row, column int
}

func newCalculator(w *workbook) *calculator {
	c := &calculator{workbook: w, styles: map[cellKey]numberStyle{}}
	c.Names, c.From1904, c.Load = w.Names, w.From1904, c.load
	for _, tab := range w.Tabs {
		tables, _ := w.Tables(tab) // formulas that use a damaged table are refused
		c.Tables = append(c.Tables, tables...)
	}
	return c
}

// calculate returns what a formula's cell shows, or else false and an Error that says why that is not known.
func (w *workbook) calculate(at schema.Pos) (Cell, bool) {
	if w.calculator == nil {
		w.calculator = newCalculator(w)
	}
	key := cellKey{strings.ToLower(at.Origin.Sheet), int(at.Row), int(at.Col)}
	v, err := w.calculator.Value(key.sheet, key.row, key.column)
	cell := Cell{Text: schema.Clean(v.Text), At: at}
	switch {
	case err != nil:
		cell.Text, cell.Kind = noResult+", which cannot be worked out because "+err.Error(), Error
	case v.Kind == formula.Number:
		cell.Text, cell.Kind = w.spellNumber(strconv.FormatFloat(v.Number, 'g', -1, 64), w.calculator.styles[key])
	case v.Kind == formula.Bool:
		cell.Text, cell.Kind = boolText(v.Number != 0), Bool
	case v.Kind == formula.Error:
		cell.Kind = Error
	case cell.Text != "":
		cell.Kind = kindOfText(cell.Text)
	}
	return cell, err == nil
}

// load reads a sheet again, this time with its formulas and its texts as they were typed.
func (c *calculator) load(name string, sheet *formula.Sheet) error {
	w := c.workbook
	place := slices.IndexFunc(w.Tabs, func(tab xlsx.Tab) bool { return strings.EqualFold(tab.Name, name) })
	if place < 0 {
		return errors.New("no such sheet")
	}
	r, shared := &cellReader{workbook: w}, formula.Shared{}
	// A script that cannot calculate saves 0 for every formula. A 0 is a result only beside one that is not.
	zeros, calculated := map[int][]formula.Cell{}, false
	err := w.Scan(w.Tabs[place].Part, func(s *xlsx.Scanner) error {
		if s.At("row") {
			r.startRow(s)
		}
		if !s.At("c") {
			return nil
		}
		if err := r.readCell(s); err != nil {
			return err
		}
		stored := &r.stored
		cell := formula.Cell{Column: r.column, Value: w.savedValue(stored)}
		if stored.hasFormula() {
			cell.Formula = c.formulaOf(r, name, shared)
			calculated = calculated || stored.hasResult() && !stored.isZero()
		}
		switch {
		case cell.Formula == nil && cell.Value.Kind == formula.Blank:
			return nil
		case cell.Formula != nil && stored.isZero():
			zeros[r.row] = append(zeros[r.row], cell)
		default:
			sheet.Add(r.row, cell)
		}
		if c.cells++; c.cells > mostCalculatedCells {
			return errors.New("too many cells")
		}
		return nil
	})
	for row, cells := range zeros {
		for _, cell := range cells {
			if !calculated {
				cell.Value = formula.Value{}
			}
			sheet.Add(row, cell)
		}
	}
	return err
}

// formulaOf is the formula of the cell just read, or nil if its saved result will do.
func (c *calculator) formulaOf(r *cellReader, sheet string, shared formula.Shared) *formula.Formula {
	f := &formula.Formula{Text: shared.Text(r.stored.formula, r.row, r.column)}
	if !r.needsCalculating() {
		return nil
	}
	if r.stored.formula.Attribute("t") == "array" {
		f.Array, _ = xlsx.ParseArea(r.stored.formula.Attribute("ref"))
	}
	if r.stored.style != plainStyle {
		c.styles[cellKey{strings.ToLower(sheet), r.row, r.column}] = r.stored.style
	}
	return f
}

// savedValue is a cell's value, or its formula's saved result, as other formulas see it.
func (w *workbook) savedValue(c *storedCell) formula.Value {
	if !c.hasResult() {
		return formula.Value{}
	}
	switch string(c.kind) {
	case "s":
		if index, ok := xlsx.Digits(c.value); ok && index < len(w.sharedEnds) {
			return formula.Value{Kind: formula.Text, Text: xlsx.Unescape(w.escapedText(index))}
		}
	case "str", "inlineStr":
		return formula.Value{Kind: formula.Text, Text: xlsx.Unescape(c.value)}
	case "e":
		return formula.Value{Kind: formula.Error, Text: string(c.value)}
	case "b":
		if c.isTrue() {
			return formula.Value{Kind: formula.Bool, Number: 1}
		}
		return formula.Value{Kind: formula.Bool}
	case "d":
		if date, err := time.Parse(time.DateOnly, string(c.day())); err == nil {
			return formula.Value{Kind: formula.Number, Number: w.DayNumber(date)}
		}
	default:
		if number, err := strconv.ParseFloat(strings.TrimSpace(string(c.value)), 64); err == nil {
			return formula.Value{Kind: formula.Number, Number: number}
		}
	}
	return formula.Value{Kind: formula.Error, Text: "#VALUE!"}
}
