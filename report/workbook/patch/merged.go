package patch

import (
	"github.com/beevik/etree"

	"pennant/engine/xlsx"
)

// merge is an area of merged cells.
type merge struct {
	xlsx.Area
	element *etree.Element
}

func (s *Sheet) merged() []merge {
	if s.merges == nil {
		s.merges = []merge{}
		for _, e := range s.frame.Root().FindElements("mergeCells/mergeCell") {
			if a, ok := xlsx.ParseArea(e.SelectAttrValue("ref", "")); ok {
				s.merges = append(s.merges, merge{a, e})
			}
		}
	}
	return s.merges
}

// mergedCell is the cell that shows in a place.
func (s *Sheet) mergedCell(row, col int) xlsx.Element {
	for _, m := range s.merged() {
		if m.Left == col && m.Holds(xlsx.CellArea(row, col)) {
			row = m.Top
		}
	}
	return s.cell(row, col)
}

// unmerge splits the cells merged downward over an area, such as a club's name beside its players, so that one row can differ.
// Each filled row gets the value that it was read as having.
func (s *Sheet) unmerge(area xlsx.Area) {
	for _, m := range s.merged() {
		if m.Height() == 1 || !m.Overlaps(area) || m.element.Parent() == nil {
			continue
		}
		removeListed(m.element.Parent(), m.element)
		s.merges, s.edited = nil, true
		s.unshare()
		top := s.cell(m.Top, m.Left)
		first, _ := s.findRow(m.Top + 1)
		for _, r := range s.rows[first:] {
			if r.number <= m.Bottom && top != nil && len(r.Child("v"))+len(r.Child("is")) > 0 {
				s.put(r.number, m.Left, s.readdressed(top, r.number, m.Left))
			}
		}
	}
}

// removeListed takes an element from a list that counts them, and that may not be empty.
func removeListed(list, e *etree.Element) {
	list.RemoveChild(e)
	recount(list)
	if len(list.ChildElements()) == 0 {
		list.Parent().RemoveChild(list)
	}
}
