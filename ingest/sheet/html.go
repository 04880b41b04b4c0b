package sheet

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"pennant/engine/schema"
	"pennant/engine/xlsx"
)

// isHTMLTable knows a web page with a table, which is what many sites' "Excel" downloads are.
func isHTMLTable(text []byte) bool {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return false
	}
	lower := bytes.ToLower(text)
	return bytes.Contains(lower, []byte("<table")) && bytes.Contains(lower, []byte("<td"))
}

// openHTML makes a sheet of each table. A lone one is named after the file, as a CSV file's sheet is.
func (f *File) openHTML(path string, text []byte) error {
	const mostTags = 4_000_000 // each costs the parser a node of over 100 bytes
	if bytes.Count(text, []byte("<")) > mostTags {
		return refuse("This file is a web page, and too large to be read as one. %s", saveAsXLSX)
	}
	page, err := html.Parse(bytes.NewReader(text))
	if err != nil {
		return refuse("This file is a web page that cannot be read. %s", saveAsXLSX)
	}
	for table := range page.Descendants() {
		if table.DataAtom != atom.Table || holdsTable(table) { // a table of tables only lays out the page
			continue
		}
		name := fmt.Sprint("Table ", len(f.Sheets)+1)
		for child := range table.ChildNodes() {
			if child.DataAtom == atom.Caption && shownText(child) != "" {
				name = shownText(child)
			}
		}
		f.Sheets = append(f.Sheets, &Sheet{
			Name: name, Origin: &schema.Origin{File: path, Sheet: name}, file: f,
			parse: func(grid *gridBuilder) error { return parseHTMLTable(table, grid) },
		})
	}
	switch len(f.Sheets) {
	case 0:
		return refuse("This file is a web page with no table in it. Copy the table into a spreadsheet, and save it as .xlsx.")
	case 1:
		f.Sheets[0].Name, f.Sheets[0].Origin.Sheet = nameOfFile(path), ""
	}
	return nil
}

func holdsTable(table *html.Node) bool {
	for node := range table.Descendants() {
		if node.DataAtom == atom.Table {
			return true
		}
	}
	return false
}

// parseHTMLTable places cells as a spreadsheet would, with those that span rows or columns as merged cells.
func parseHTMLTable(table *html.Node, grid *gridBuilder) error {
	row, coveredUntil := 0, map[int]int{} // by column, the last row that a cell above spans
	for tr := range table.Descendants() {
		if tr.DataAtom != atom.Tr {
			continue
		}
		row++
		column := 1
		for cell := range tr.ChildNodes() {
			if cell.DataAtom != atom.Td && cell.DataAtom != atom.Th {
				continue
			}
			for coveredUntil[column] >= row {
				column++
			}
			text := shownText(cell)
			if err := grid.add(row, column, grid.sheet.texts.add(text), kindOfText(text)); err != nil {
				return err
			}
			bottom, end := row+spanOf(cell, "rowspan")-1, column+spanOf(cell, "colspan")
			if end > xlsx.LastColumn {
				return errTooWide
			}
			if bottom > row {
				grid.merges = append(grid.merges, merge{column, row, bottom})
				for covered := column; covered < end; covered++ {
					coveredUntil[covered] = bottom
				}
			}
			column = end
		}
	}
	return nil
}

func spanOf(cell *html.Node, name string) int {
	const longestSpan = 1000 // as in browsers
	for _, attribute := range cell.Attr {
		if n, err := strconv.Atoi(attribute.Val); attribute.Key == name && err == nil {
			return min(max(n, 1), longestSpan)
		}
	}
	return 1
}

// shownText is what a browser shows of an element, on one line.
func shownText(element *html.Node) string {
	var text strings.Builder
	for node := range element.Descendants() {
		switch inside := node.Parent.DataAtom; {
		case node.Type == html.TextNode && inside != atom.Script && inside != atom.Style:
			text.WriteString(node.Data)
		case node.DataAtom == atom.Br, node.DataAtom == atom.P, node.DataAtom == atom.Div:
			text.WriteByte(' ')
		}
	}
	return schema.Clean(text.String())
}
