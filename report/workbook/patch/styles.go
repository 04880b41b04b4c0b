package patch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"
)

// HeaderFill is the colour behind the white headers of a new sheet.
const HeaderFill = "1F3A5F"

// styleChange is a cell's style, and the kind of number that it must show.
type styleChange struct {
	style int
	kind  Kind
}

// The number formats that every spreadsheet program knows by number.
const (
	generalFormat = "0"
	percentFormat = "10"
	dateFormat    = "14"
	textFormat    = "49"
)

// styleFor is the style that a cell has, given a number format if it needs one and has none.
func (w *Workbook) styleFor(cell Cell, style int) int {
	if cell.style != 0 {
		return cell.style
	}
	if cell.Kind != Date && cell.Kind != Percent {
		return style
	}
	change := styleChange{style, cell.Kind}
	if _, known := w.styles[change]; !known {
		w.styles[change] = w.withFormat(style, map[Kind]string{Date: dateFormat, Percent: percentFormat}[cell.Kind])
	}
	return w.styles[change]
}

func (w *Workbook) withFormat(style int, format string) int {
	list := w.styleList("cellXfs")
	styles := list.ChildElements()
	if style < 0 || style >= len(styles) {
		return style
	}
	if own := styles[style].SelectAttrValue("numFmtId", generalFormat); own != generalFormat && own != textFormat && !w.namesGeneral(own) {
		return style
	}
	changed := styles[style].Copy()
	changed.CreateAttr("numFmtId", format)
	changed.CreateAttr("applyNumberFormat", "1")
	list.AddChild(changed)
	return settle(changed)
}

// namesGeneral reports whether a workbook's own number format is only General, as LibreOffice writes it.
func (w *Workbook) namesGeneral(id string) bool {
	for _, format := range w.stylesRoot().FindElements("numFmts/numFmt[@formatCode='General']") {
		if format.SelectAttrValue("numFmtId", "") == id {
			return true
		}
	}
	return false
}

func (w *Workbook) headerStyle(centered bool) int {
	font := add(w.styleList("fonts"), "font")
	add(font, "b")
	add(font, "sz", "val", "11")
	add(font, "color", "rgb", "FFFFFFFF")
	add(font, "name", "val", "Calibri")
	fill := add(w.styleList("fills"), "fill")
	add(add(fill, "patternFill", "patternType", "solid"), "fgColor", "rgb", "FF"+HeaderFill)
	style := w.addStyle(settle(font), settle(fill))
	if centered {
		center(style)
	}
	return settle(style)
}

func (w *Workbook) addStyle(font, fill int) *etree.Element {
	return add(w.styleList("cellXfs"), "xf", "numFmtId", generalFormat, "fontId", strconv.Itoa(font),
		"fillId", strconv.Itoa(fill), "borderId", "0", "applyFont", "1", "applyFill", "1")
}

func center(style *etree.Element) *etree.Element {
	style.CreateAttr("applyAlignment", "1")
	add(style, "alignment", "horizontal", "center")
	return style
}

// settle keeps the last element of a list unless an earlier one is the same, and returns the place of the one to use.
func settle(last *etree.Element) int {
	list := last.Parent()
	items := list.ChildElements()
	place := slices.IndexFunc(items, func(item *etree.Element) bool { return spell(item) == spell(last) })
	if items[place] != last {
		list.RemoveChild(last)
	}
	recount(list)
	return place
}

func spell(e *etree.Element) string {
	var text strings.Builder
	e.WriteTo(&text, &etree.WriteSettings{})
	return text.String()
}

func (w *Workbook) styleList(name string) *etree.Element {
	lists := []string{"numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs"}
	return childAfter(w.stylesRoot(), name, lists[:slices.Index(lists, name)]...)
}

// plainStyles serve a workbook that has none. The first two fills are reserved.
const plainStyles = `<?xml version="1.0" encoding="UTF-8"?><styleSheet xmlns="%s">` +
	`<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
	`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
	`<borders count="1"><border/></borders><cellXfs count="1"><xf/></cellXfs></styleSheet>`

func (w *Workbook) stylesRoot() *etree.Element {
	if w.stylesPart == "" {
		w.stylesPart, _ = w.addPart("styles", "styles.xml")
		w.trees[w.stylesPart] = w.parse(fmt.Appendf(nil, plainStyles, w.mainTree().NamespaceURI()))
	}
	return w.tree(w.stylesPart)
}
