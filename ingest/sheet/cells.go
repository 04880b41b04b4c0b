package sheet

import (
	"bytes"
	"strings"
	"time"
)

// The size of a worksheet.
const (
	lastRow    = 1 << 20
	lastColumn = 1 << 14
)

// cellReader reads one worksheet's XML into a grid.
type cellReader struct {
	*workbook
	grid        *gridBuilder
	row, column int
	stored      storedCell
}

// storedCell is a cell as the XML has it. Its buffers are used again for the next.
type storedCell struct {
	kind, value, formula []byte
	style                numberStyle
	hasFormula, hasValue bool
}

func (r *cellReader) read(s *scanner) error {
	switch {
	case s.at("c"):
		if err := r.readCell(s); err != nil {
			return err
		}
		text, kind, err := r.interpret(&r.stored)
		if err != nil {
			return err
		}
		return r.grid.add(r.row, r.column, text, kind)
	case s.at("row"):
		r.startRow(s)
	case s.at("mergeCell"):
		first, last, _ := strings.Cut(s.attribute("ref"), ":")
		column, top := parseReference([]byte(first))
		if _, bottom := parseReference([]byte(last)); bottom > top {
			r.grid.merges = append(r.grid.merges, merge{column, top, bottom})
		}
	}
	return nil
}

func (r *cellReader) startRow(s *scanner) {
	r.row, r.column = r.row+1, 0
	for name, value := range s.attributes {
		if string(name) == "r" {
			_, r.row = parseReference(value)
			return
		}
	}
}

func (r *cellReader) readCell(s *scanner) error {
	c := &r.stored
	*c = storedCell{kind: c.kind[:0], value: c.value[:0], formula: c.formula[:0]}
	r.column++
	for name, value := range s.attributes {
		switch string(name) {
		case "r":
			r.column, r.row = parseReference(value)
		case "t":
			c.kind = append(c.kind, value...)
		case "s":
			if _, style := parseReference(value); style < len(r.styles) {
				c.style = r.styles[style]
			}
		}
	}
	if r.row < 1 || r.row > lastRow || r.column < 1 || r.column > lastColumn {
		return errMalformed
	}
	for depth, empty := s.depth, s.closes; !empty && s.within(depth); {
		switch {
		case s.at("v"):
			c.value, c.hasValue = append(c.value[:0], s.content()...), true
		case s.at("is"):
			c.value = richText(s, c.value[:0])
		case s.at("f"):
			c.formula, c.hasFormula = append(c.formula[:0], s.content()...), true
		}
	}
	return nil
}

func (r *cellReader) interpret(c *storedCell) (textID, Kind, error) {
	texts := &r.file.texts
	if len(c.value) == 0 {
		// A formula whose result is empty text has that saved, as text.
		if c.hasFormula && (!c.hasValue || string(c.kind) != "str") {
			return texts.add(NoResult), uncalculated, nil
		}
		return 0, Blank, nil
	}
	if c.hasFormula && r.stale && len(c.kind) == 0 && string(c.value) == "0" { // what some scripts write for any formula
		return r.intern(c.value), uncalculated, nil
	}
	switch string(c.kind) {
	case "s":
		index, ok := digits(c.value)
		if !ok || index >= len(r.shared) {
			return 0, Blank, errMalformed
		}
		id := r.sharedText(index)
		return id, kindOfText(texts.all[id]), nil
	case "str", "inlineStr":
		id := r.intern(c.value)
		return id, kindOfText(texts.all[id]), nil
	case "e":
		return r.intern(c.value), Error, nil
	case "b":
		if c.value[0] == '1' || c.value[0] == 't' {
			return texts.add("TRUE"), Bool, nil
		}
		return texts.add("FALSE"), Bool, nil
	case "d":
		return r.intern(c.value[:min(len(c.value), len(time.DateOnly))]), Date, nil
	}
	if _, whole := digits(c.value); whole && c.style == plainStyle {
		return r.intern(c.value), Number, nil
	}
	text, kind := r.spellNumber(string(bytes.TrimSpace(c.value)), c.style)
	return texts.add(text), kind, nil
}

// tooMany stands for any row, column or index past the last that there can be.
const tooMany = 1 << 30

func digits(text []byte) (int, bool) {
	number := 0
	for _, c := range text {
		if c < '0' || c > '9' {
			return 0, false
		}
		number = min(number*10+int(c-'0'), tooMany)
	}
	return number, true
}

// parseReference reads B4, or a bare number as a row. What is missing is 0.
func parseReference(text []byte) (column, row int) {
	for len(text) > 0 && text[0] >= 'A' {
		const alphabet = 0x1f // the bits of a letter's place, in either case
		column = min(column*26+int(text[0]&alphabet), tooMany)
		text = text[1:]
	}
	row, _ = digits(text)
	return column, row
}
