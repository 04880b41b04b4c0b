package patch

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/beevik/etree"
)

// Sheet is a worksheet with changes.
type Sheet struct {
	book       *Workbook
	name, part string
	prefix     string          // of its elements' names, such as "x:"
	frame      *etree.Document // all but the rows
	rows       []row           // in order
	colStyles  map[int]int
	lastCol    int // that has been written to
}

// Sheet opens the worksheet of this name, or adds an empty one, whose first row stays in view, after the others.
func (w *Workbook) Sheet(name string) *Sheet {
	list := childAfter(w.tree(w.main), "sheets")
	lastID := 0
	for _, listed := range list.SelectElements("sheet") {
		if strings.EqualFold(listed.SelectAttrValue("name", ""), name) {
			return w.openSheet(name, w.partOf(listed))
		}
		id, _ := strconv.Atoi(listed.SelectAttrValue("sheetId", ""))
		lastID = max(lastID, id)
	}
	part, id := w.addPart("worksheet", firstFree("worksheets/sheet%d.xml", func(target string) bool {
		return w.entry(w.beside(target)) != nil || w.sheets[w.beside(target)] != nil
	}))
	listed := add(list, "sheet", "name", name, "sheetId", strconv.Itoa(lastID+1))
	if model := list.SelectElement("sheet").SelectAttr("id"); model != nil {
		listed.CreateAttr("xmlns:"+model.Space, model.NamespaceURI())
		listed.CreateAttr(model.FullKey(), id)
	}
	w.sheets[part] = w.parseSheet(name, part, fmt.Appendf(nil, emptySheet, w.tree(w.main).NamespaceURI()))
	return w.sheets[part]
}

const emptySheet = `<?xml version="1.0" encoding="UTF-8"?><worksheet xmlns="%s"><dimension ref="A1"/>` +
	`<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
	`<sheetData/><autoFilter ref="A1"/></worksheet>`

// partOf finds a listed sheet's part. A sheet that is only a chart has none.
func (w *Workbook) partOf(listed *etree.Element) string {
	for _, r := range w.relations(w.main, "worksheet") {
		if r.id == listed.SelectAttrValue("id", "") {
			return r.part
		}
	}
	return ""
}

func (w *Workbook) openSheet(name, part string) *Sheet {
	if part == "" {
		w.check(fmt.Errorf("its sheet %q is a chart, where rows must go; rename it", name))
	}
	if w.sheets[part] == nil {
		w.sheets[part] = w.parseSheet(name, part, w.read(part))
	}
	return w.sheets[part]
}

var sheetDataTag = regexp.MustCompile(`<([\w.-]+:)?sheetData[\s/>]`)

// rowsMark holds the rows' place in a sheet's frame.
const rowsMark = "<!--pennant rows-->"

func (w *Workbook) parseSheet(name, part string, data []byte) *Sheet {
	s := &Sheet{book: w, name: name, part: part, colStyles: map[int]int{}}
	if tag := sheetDataTag.FindSubmatch(data); tag != nil {
		s.prefix = string(tag[1])
	}
	var frame []byte
	for start, rows := range elements(data, s.prefix+"sheetData") {
		frame = fmt.Appendf(nil, "%s<%ssheetData>%s</%[2]ssheetData>%[4]s", data[:start], s.prefix, rowsMark, data[start+len(rows):])
		s.splitRows(rows.content())
	}
	s.frame = w.parse(frame)
	return s
}

// columnStyle is the style of a column's empty cells.
func (s *Sheet) columnStyle(col int) int {
	if _, known := s.colStyles[col]; !known {
		s.colStyles[col] = 0
		if span := s.span(col); span != nil {
			s.colStyles[col] = numberOf(span, "style")
		}
	}
	return s.colStyles[col]
}

// span finds the element that describes a column, or nil.
func (s *Sheet) span(col int) *etree.Element {
	for _, span := range s.frame.Root().FindElements("cols/col") {
		if numberOf(span, "min") <= col && col <= numberOf(span, "max") {
			return span
		}
	}
	return nil
}

func numberOf(e *etree.Element, attribute string) int {
	n, _ := strconv.Atoi(e.SelectAttrValue(attribute, ""))
	return n
}

// layOut gives a column its width and alignment, unless the user has chosen a width.
func (s *Sheet) layOut(col int, column Column) {
	spans := childAfter(s.frame.Root(), "cols", "sheetPr", "dimension", "sheetViews", "sheetFormatPr")
	span := s.span(col)
	if span == nil {
		place := 0
		for _, other := range spans.ChildElements() {
			if numberOf(other, "max") < col {
				place = other.Index() + 1
			}
		}
		span = add(spans, "col", "min", strconv.Itoa(col), "max", strconv.Itoa(col))
		spans.InsertChildAt(place, span)
	} else if chosen, _ := strconv.ParseBool(span.SelectAttrValue("customWidth", "")); chosen {
		return
	}
	if numberOf(span, "min") < col {
		before := span.Copy()
		before.CreateAttr("max", strconv.Itoa(col-1))
		spans.InsertChildAt(span.Index(), before)
	}
	if numberOf(span, "max") > col {
		after := span.Copy()
		after.CreateAttr("min", strconv.Itoa(col+1))
		spans.InsertChildAt(span.Index()+1, after)
	}
	span.CreateAttr("min", strconv.Itoa(col))
	span.CreateAttr("max", strconv.Itoa(col))
	span.CreateAttr("width", fmt.Sprint(column.Width))
	span.CreateAttr("customWidth", "1")
	if column.Centered && numberOf(span, "style") == 0 {
		s.colStyles[col] = settle(center(s.book.addStyle(0, 0)))
		span.CreateAttr("style", strconv.Itoa(s.colStyles[col]))
	}
}

// WriteTo spells the sheet's part.
func (s *Sheet) WriteTo(w io.Writer) (int64, error) {
	if dimension := s.frame.Root().SelectElement("dimension"); dimension != nil && s.lastCol > 0 {
		used, _ := parseArea(dimension.SelectAttrValue("ref", ""))
		dimension.CreateAttr("ref", area{1, 1, max(used.right, s.lastCol), s.rows[len(s.rows)-1].number}.String())
	}
	frame, err := s.frame.WriteToBytes()
	if err != nil {
		return 0, err
	}
	head, tail, _ := bytes.Cut(frame, []byte(rowsMark))
	out := bufio.NewWriterSize(w, 1<<16)
	size := 0
	// The writer keeps its first error for Flush.
	put := func(data []byte) {
		n, _ := out.Write(data)
		size += n
	}
	put(head)
	for _, r := range s.rows {
		put(r.element)
	}
	put(tail)
	return int64(size), out.Flush()
}
