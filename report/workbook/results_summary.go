package workbook

import (
	"strings"

	"github.com/xuri/excelize/v2"
)

// The summary is a grid of narrow columns, so that tables of different shapes can stand one above another.
const (
	summaryUnit         = 3  // characters to a column
	summaryLeastColumns = 40 // across the page
	summaryLinkColumns  = 10
	summaryWidestCell   = 16 // columns
)

func (b *resultsBook) writeSummary(contents []sheetEntry, charts []drawnChart) {
	r := b.report
	s := &freeSheet{book: b, name: summarySheet}
	across := summaryLeastColumns
	spans := make([][]int, len(r.Digest))
	for i, t := range r.Digest {
		total := 0
		for _, width := range r.DigestWidths(t) {
			span := min((width+1)/summaryUnit+1, summaryWidestCell)
			spans[i] = append(spans[i], span)
			total += span
		}
		across = max(across, total)
	}
	for c := range across {
		s.fit(c, summaryUnit)
	}

	s.add(b.textCell(r.League, cellLook{role: forTitle}))
	s.last().options.Height = 30
	s.paragraph(r.Provenance(), forAside)
	s.add()
	for _, headline := range r.Headlines {
		s.paragraph(headline, forProse)
	}
	for i, t := range r.Digest {
		s.section(t.Title)
		s.addTable(t, spans[i])
	}
	if len(charts) > 0 {
		s.add()
		s.draw(charts[0])
	}
	s.changedSettings()
	s.contents(contents)
	s.flush()
}

// paragraph adds a row of text as wide as the page.
func (s *freeSheet) paragraph(text string, role cellRole) {
	s.add()
	s.prose(text, role)
}

// prose fills the rest of the last row with text, and makes the row tall enough.
func (s *freeSheet) prose(text string, role cellRole) {
	columns := len(s.widths) - len(s.last().cells)
	s.span(s.book.textCell(text, cellLook{role: role, wrap: true}), columns)
	s.last().options = tableRowHeight(tableLines(text, columns*summaryUnit))
}

func (s *freeSheet) changedSettings() {
	var settings []string
	for _, setting := range s.book.report.Changed {
		settings = append(settings, setting.Name+": "+setting.Value)
	}
	if len(settings) > 0 {
		s.section("Settings that differ from the defaults")
		s.paragraph(strings.Join(settings, "; "), forProse)
	}
}

func (s *freeSheet) contents(entries []sheetEntry) {
	b := s.book
	s.section("In this workbook")
	for _, entry := range entries {
		row := s.add()
		s.span(b.textCell(entry.name, cellLook{role: forLink}), summaryLinkColumns)
		s.prose(entry.about, forAside)
		b.check(b.file.SetCellHyperLink(s.name, b.cellName(1, row), b.reference(entry.name, 1, 1, 1, 1), "Location", excelize.HyperlinkOpts{Display: &entry.name}))
	}
	if b.report.Period != "" {
		s.paragraph("The dashboard has every other table, and so do --format csv and --format json.", forAside)
	}
}
