package sheet

import (
	"bytes"
	"cmp"
	"time"

	"pennant/engine/xlsx"
)

// cellReader reads one worksheet's XML into a grid.
type cellReader struct {
	*workbook
	grid        *gridBuilder
	row, column int
	stored      storedCell
	sharedIDs   []textID // of the shared texts that the sheet has used so far
}

// storedCell is a cell as the XML has it. Its buffers are used again for the next.
type storedCell struct {
	kind, value []byte
	formula     xlsx.Element
	style       numberStyle
	hasValue    bool // even an empty one
}

func (c *storedCell) hasFormula() bool { return len(c.formula) > 0 }

// hasResult reports whether a value is saved. Empty text is one, but scripts write an empty value for none.
func (c *storedCell) hasResult() bool {
	return len(c.value) > 0 || c.hasValue && string(c.kind) == "str"
}

func (c *storedCell) isZero() bool {
	return string(c.value) == "0" && (len(c.kind) == 0 || string(c.kind) == "n")
}

func (c *storedCell) isTrue() bool { return c.value[0] == '1' || c.value[0] == 't' }

// day is the date of a cell that spells it out.
func (c *storedCell) day() []byte { return c.value[:min(len(c.value), len(time.DateOnly))] }

func boolText(yes bool) string {
	if yes {
		return "TRUE"
	}
	return "FALSE"
}

// needsCalculating reports whether a spreadsheet would work out the cell just read on opening the file.
func (r *cellReader) needsCalculating() bool {
	return r.stored.hasFormula() && (r.Recalculate || !r.stored.hasResult())
}

func (r *cellReader) read(s *xlsx.Scanner) error {
	switch {
	case s.At("c"):
		if err := r.readCell(s); err != nil {
			return err
		}
		text, kind, err := r.interpret(&r.stored)
		if err != nil {
			return err
		}
		if r.needsCalculating() {
			if !r.stored.hasResult() || r.stored.isZero() {
				kind = Error
			}
			kind |= uncalculated
		}
		return r.grid.addCell(r.row, r.column, text, kind, r.stored.hasFormula())
	case s.At("row"):
		r.startRow(s)
	case s.At("mergeCell"):
		if a, ok := xlsx.ParseArea(s.Tag().Attribute("ref")); ok && a.Height() > 1 {
			r.grid.merges = append(r.grid.merges, merge{a.Left, a.Top, a.Bottom})
		}
	}
	return nil
}

func (r *cellReader) startRow(s *xlsx.Scanner) {
	r.row, r.column = cmp.Or(s.Tag().Int("r"), r.row+1), 0
}

func (r *cellReader) readCell(s *xlsx.Scanner) error {
	c := &r.stored
	*c = storedCell{kind: c.kind[:0], value: c.value[:0], formula: c.formula[:0]}
	r.column++
	for name, value := range s.Tag().Attributes {
		switch string(name) {
		case "r":
			r.row, r.column = xlsx.ParseCell(value)
		case "t":
			c.kind = append(c.kind, value...)
		case "s":
			if style, _ := xlsx.Digits(value); style < len(r.styles) {
				c.style = r.styles[style]
			}
		}
	}
	if r.row < 1 || r.row > xlsx.LastRow || r.column < 1 || r.column > xlsx.LastColumn {
		return xlsx.ErrMalformed
	}
	// Nearly every cell is spelt in one of these two ways.
	if value, plain := s.TextBetween("<v>", "</v></c>"); plain {
		c.value, c.hasValue = append(c.value, value...), true
	} else if text, plain := s.TextBetween("<is><t>", "</t></is></c>"); plain {
		c.value = append(c.value, text...)
	}
	for depth, empty := s.Depth, s.Closes; !empty && s.Within(depth); {
		switch {
		case s.At("v"):
			c.value, c.hasValue = append(c.value[:0], s.Text()...), true
		case s.At("is"):
			c.value = richText(s, c.value[:0])
		case s.At("f"):
			c.formula = append(c.formula[:0], s.Element()...)
		}
	}
	return nil
}

func (r *cellReader) interpret(c *storedCell) (textID, Kind, error) {
	texts := &r.grid.sheet.texts
	if len(c.value) == 0 {
		return 0, Blank, nil
	}
	switch string(c.kind) {
	case "s":
		index, ok := xlsx.Digits(c.value)
		if !ok || index >= len(r.sharedEnds) {
			return 0, Blank, xlsx.ErrMalformed
		}
		id := r.sharedText(index)
		return id, kindOfText(texts.all[id]), nil
	case "str", "inlineStr":
		id := r.intern(c.value)
		return id, kindOfText(texts.all[id]), nil
	case "e":
		return r.intern(c.value), Error, nil
	case "b":
		return texts.add(boolText(c.isTrue())), Bool, nil
	case "d":
		return r.intern(c.day()), Date, nil
	}
	if _, whole := xlsx.Digits(c.value); whole && c.style == plainStyle {
		return r.intern(c.value), Number, nil
	}
	text, kind := r.spellNumber(string(bytes.TrimSpace(c.value)), c.style)
	return texts.add(text), kind, nil
}

func (r *cellReader) sharedText(index int) textID {
	if r.sharedIDs == nil {
		r.sharedIDs = make([]textID, len(r.sharedEnds))
	}
	if r.sharedIDs[index] == 0 {
		r.sharedIDs[index] = r.intern(r.escapedText(index))
	}
	return r.sharedIDs[index]
}

func (r *cellReader) intern(escaped []byte) textID {
	if xlsx.HasEscapes(escaped) {
		return r.grid.sheet.texts.add(xlsx.Unescape(escaped))
	}
	return intern(&r.grid.sheet.texts, escaped)
}
