package save

import (
	"fmt"
	"slices"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report/workbook"
	"pennant/report/workbook/patch"
)

// Rewrite is the user's workbook changed to hold another book. A row that has a position in it stays there, one with no position
// is added, and the rest are removed. The result is read back as if it were the file at path, and that league is returned too.
func Rewrite(files ingest.Files, old *ingest.Workbook, book *schema.Book, path string) ([]byte, *league.League, error) {
	changed := *old.League
	changed.Values = book.Settings
	s := &saver{records: &recorder{League: &changed}, set: engine.RuleSet(changed.Rules), layouts: old.Layouts}
	var err error
	if s.book, err = patch.Open(old.Data); err != nil {
		return nil, nil, err
	}
	for _, sheet := range engine.Sheets(s.set) {
		s.replaceRows(sheet, old.Book.Rows[sheet], book.Rows[sheet])
	}
	s.override(slices.Concat(
		slices.DeleteFunc(slices.Clone(book.Settings.Values), func(v schema.Value) bool { return v.At.Origin != nil }),
		slices.DeleteFunc(slices.Clone(old.Book.Settings.Values), func(v schema.Value) bool { return book.Settings.Has(v.Field) })))
	s.book.Refresh(s.columnsRead())
	data, err := s.book.Bytes()
	if err != nil {
		return nil, nil, err
	}
	saved, problems := ingest.OpenBytes(files, path, data)
	if problems.Failed() {
		return nil, nil, fmt.Errorf("the new workbook could not be read again:\n%s", firstErrors(problems))
	}
	for _, sheet := range engine.Sheets(s.set) {
		inFile := func(path string, rows []schema.Row) int {
			return len(slices.DeleteFunc(slices.Clone(rows), func(row schema.Row) bool { return row.At.Origin != nil && row.At.Origin.File != path }))
		}
		if got, want := inFile(path, saved.Book.Rows[sheet]), inFile(old.Path, book.Rows[sheet]); got != want {
			return nil, nil, fmt.Errorf("%s would be read back with %d rows in place of %d; look there for formulas, merged cells or a second sheet of that name", sheet.Name, got, want)
		}
	}
	return data, saved.League, nil
}

// Differences are the columns in which two rows differ.
func Differences(a, b schema.Row) (fields []*schema.Field) {
	for _, v := range a.Values {
		if other, has := b.Find(v.Field); !has || other.Text != v.Text || other.Number != v.Number {
			fields = append(fields, v.Field)
		}
	}
	for _, v := range b.Values {
		if !a.Has(v.Field) {
			fields = append(fields, v.Field)
		}
	}
	return fields
}

// replaceRows turns a sheet's rows into others.
func (s *saver) replaceRows(sheet *schema.Sheet, old, rows []schema.Row) {
	last := s.lastLayout(sheet)
	var added []schema.Row
	kept, used := map[schema.Pos]schema.Row{}, map[*schema.Field]bool{}
	for _, row := range rows {
		if kept[row.At] = row; row.At.Origin == nil {
			added = append(added, row)
			for _, v := range row.Values {
				used[v.Field] = true
			}
		}
	}
	var removed []int
	lists := map[*ingest.Layout]*list{}
	listOf := func(layout *ingest.Layout) *list {
		if lists[layout] == nil {
			lists[layout] = new(s.list(layout))
		}
		return lists[layout]
	}
	need := func(l *list, field *schema.Field) { l.need(field, s.ourName(field.Name, ingest.Part(sheet, field))) }
	for _, before := range old {
		after, stays := kept[before.At]
		if !s.records.isOwn(before.At) || before.At.Origin.Sheet != last.Name {
			continue
		}
		if !stays {
			removed = append(removed, int(before.At.Row))
			continue
		}
		for _, field := range Differences(before, after) {
			l, cell := listOf(layoutOf(before.At, last)), patch.Cell{}
			if need(l, field); after.Has(field) {
				cell = workbook.Cell(after.Get(field))
			} else if field == league.WinnerColumn && l.HasFormula(int(before.At.Row), l.columns[field]) {
				continue // it follows from the scores
			}
			l.Set(int(before.At.Row), cell.In(l.columns[field]))
		}
	}
	if removed == nil && added == nil {
		return
	}
	l := listOf(last)
	l.Remove(removed...)
	for _, field := range engine.Columns(s.set, sheet) {
		if used[field] {
			need(l, field)
		}
	}
	s.write(*l, slices.Values(added))
}
