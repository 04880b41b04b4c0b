package patch

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"pennant/engine/xlsx"
)

// block is the list's rows with all the columns that adjoin them, which is what a spreadsheet would sort.
// It also returns the last row that has something further off, or 0.
func (l *List) block() (a xlsx.Area, lastApart int) {
	lastIn := map[int]int{}
	for _, r := range l.rows {
		for col, cell := range l.cells(r) {
			if l.header <= r.number && r.number <= l.last && len(cell.Content()) > 0 {
				lastIn[col] = r.number
			}
		}
	}
	for a = l.span(l.header+1, l.last); lastIn[a.Left-1] > 0; {
		a.Left--
	}
	for lastIn[a.Right+1] > 0 {
		a.Right++
	}
	for col, row := range lastIn {
		if col < a.Left || col > a.Right {
			lastApart = max(lastApart, row)
		}
	}
	return a, lastApart
}

// Remove empties rows, with what the user typed beside them, and moves those below up as a sort would, so that no formula breaks.
// It leaves gaps where a move would part a row from a comment, a link, or cells further off.
// Row numbers from before it no longer hold, and Close must follow.
func (l *List) Remove(numbers ...int) {
	if len(numbers) == 0 {
		return
	}
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	l.unshare()
	l.book.dropCalculationChain()
	block, lastApart := l.block()
	for _, number := range numbers {
		l.unmerge(l.span(number, number))
		l.empty(number, block)
	}
	l.removeDropdowns(numbers)
	if block.Top = numbers[0]; block.Top > l.header && lastApart < block.Top && !l.isPinned(block) {
		l.closeGaps(numbers)
	}
	l.rows = slices.DeleteFunc(l.rows, func(r row) bool {
		_, removed := slices.BinarySearch(numbers, r.number)
		return len(r.Content()) == 0 && (removed || r.number >= block.Top && r.number <= l.last) && !r.Bool("customFormat")
	})
	l.findLast()
	l.shrunk = true
}

// empty clears a row within the block. Formats stay, and so do the formulas of the user's own columns, for the rows to come.
func (l *List) empty(number int, block xlsx.Area) {
	l.rewrite(number, func(col int, cell xlsx.Element) xlsx.Element {
		if col < block.Left || col > block.Right || cell.Child("f") != nil && !slices.Contains(l.cols, col) {
			return cell
		}
		l.overwrite(cell, xlsx.CellName(number, col))
		l.changes.add(number, col)
		if style := cell.Int("s"); style != 0 && style != l.columnStyle(col) {
			return fmt.Appendf(nil, `<%sc r="%s" s="%d"/>`, l.prefix, xlsx.CellName(number, col), style)
		}
		return nil
	})
}

// isPinned reports whether something is tied to the place of a cell in an area.
func (l *List) isPinned(area xlsx.Area) bool {
	pinned := l.obstacles()
	note := func(ref string) {
		if a, ok := xlsx.ParseArea(ref); ok {
			pinned = append(pinned, a)
		}
	}
	for _, link := range l.frame.Root().FindElements("hyperlinks/hyperlink") {
		note(link.SelectAttrValue("ref", ""))
	}
	for _, comments := range l.book.relations(l.part, "comments") {
		l.book.check(l.book.file.Scan(comments.Part, func(s *xlsx.Scanner) error {
			note(s.Tag().Attribute("ref"))
			return nil
		}))
	}
	for _, f := range l.formulas() {
		note(f.element.Child("f").Attribute("ref"))
	}
	return slices.ContainsFunc(pinned, area.Overlaps)
}

// closeGaps moves the emptied rows, which are in order, to the end of the list.
func (l *List) closeGaps(emptied []int) {
	destination := func(number int) int {
		above, isEmptied := slices.BinarySearch(emptied, number)
		switch {
		case number > l.last:
			return number
		case isEmptied:
			return l.last - len(emptied) + 1 + above
		}
		return number - above
	}
	if destination(emptied[0]) == emptied[0] {
		return
	}
	l.retarget(func(a xlsx.Area) (int, int) {
		if a.Height() > 1 {
			return a.Top, a.Bottom
		}
		return destination(a.Top), destination(a.Top)
	})
	for i, r := range l.rows {
		to := destination(r.number)
		if to == r.number {
			continue
		}
		var cells bytes.Buffer
		for col, cell := range l.cells(r) {
			cells.Write(l.readdressed(cell, to, col))
			l.changes.add(to, col)
			l.changes.add(r.number, col)
		}
		l.rows[i] = l.spellRow(to, r.Element, cells.Bytes())
	}
	slices.SortFunc(l.rows, func(a, b row) int { return cmp.Compare(a.number, b.number) })
	l.moveDropdowns(destination)
}
