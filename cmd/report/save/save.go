// Package save writes what a run added to a league into the user's own workbook.
package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"slices"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/report/workbook"
	"pennant/report/workbook/patch"
)

// Workbook is the user's own workbook with what a run added to the league, and with the settings that were overridden.
// It is read back before it is returned.
func Workbook(files ingest.Files, inputPath string, results *engine.Results, overrides []schema.Value) ([]byte, error) {
	records := newRecorder(results)
	data, err := amend(files, inputPath, records, results.Rules, overrides)
	if err == nil {
		err = readBack(files, inputPath, data, records, overrides)
	}
	if problems, ok := errors.AsType[schema.Problems](err); ok {
		return nil, problems
	}
	if err != nil {
		return nil, fmt.Errorf("%s: nothing was saved: %w", inputPath, err)
	}
	return data, nil
}

// saver writes among the cells of a workbook.
type saver struct {
	book    *patch.Workbook
	layouts ingest.Layouts
	records *recorder
	set     *rules.RuleSet
}

func amend(files ingest.Files, path string, records *recorder, set *rules.RuleSet, overrides []schema.Value) ([]byte, error) {
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, err
	}
	s := &saver{records: records, set: set}
	var problems schema.Problems
	if s.layouts, problems = ingest.ReadLayouts(files, path, data, s.overrideTexts(slices.Concat(overrides, s.notRead()))...); len(s.layouts.Settings) == 0 {
		return nil, fmt.Errorf("it can no longer be read: %v", problems.Error())
	}
	if problems := s.fixturesElsewhere(); problems != nil {
		return nil, problems
	}
	if s.book, err = patch.Open(data); err != nil {
		return nil, err
	}
	for _, sheet := range engine.Sheets(set) {
		s.extend(sheet)
	}
	if s.override(overrides); !s.book.Changed() {
		return data, nil
	}
	s.override(append(s.notRead(), league.FormatSetting.OfInt(league.FormatVersion)))
	s.book.Refresh(s.columnsRead())
	return s.book.Bytes()
}

// notRead is the Not read setting, if reading found more of the user's own sheets and columns than it lists.
func (s *saver) notRead() []schema.Value {
	if value, listed := s.records.Values.Find(league.NotReadSetting); listed && value.At.Origin == nil {
		return []schema.Value{value}
	}
	return nil
}

// ourName is the name of a sheet or column to add, which must not be that of one of the user's own.
func (s *saver) ourName(name, part string) string {
	if ingest.IsUsersOwn(s.records.Values, part) {
		return ingest.OurPrefix + name
	}
	return name
}

// lastLayout is that of a sheet's last header, or an empty one if the sheet is yet to be added.
func (s *saver) lastLayout(sheet *schema.Sheet) *ingest.Layout {
	return cmp.Or(s.layouts.Sheets[sheet], &ingest.Layout{Name: s.ourName(sheet.Name, ingest.Part(sheet, nil))})
}

// columnsRead are those that the league is read from, by sheet name.
func (s *saver) columnsRead() map[string][]int {
	read := map[string][]int{}
	for _, layout := range slices.AppendSeq(slices.Clone(s.layouts.Settings), maps.Values(s.layouts.Sheets)) {
		for ; layout != nil; layout = layout.Above {
			read[layout.Name] = slices.AppendSeq(read[layout.Name], maps.Values(layout.Columns))
		}
	}
	return read
}

func (s *saver) overrideTexts(overrides []schema.Value) []string {
	texts := make([]string, len(overrides))
	for i, value := range overrides {
		texts[i] = value.Field.Name + "=" + s.typedText(value)
	}
	return texts
}

// fixturesElsewhere reports the first played fixture that is not on the workbook's own Games sheet.
func (s *saver) fixturesElsewhere() (problems schema.Problems) {
	own := schema.Origin{File: s.records.Values.At.Origin.File}
	if layout := s.layouts.Sheets[league.GamesSheet]; layout != nil {
		own.Sheet = layout.Name
	}
	for _, game := range s.records.added.Games {
		if hasRow(game) && *game.Row.At.Origin != own {
			problems.Errorf(game.Row.At, "Nothing was saved. This fixture's result belongs in its row, but a save only writes to the Games sheet of %s. "+
				"Move the fixtures there, and take them out of Include.", own.File)
			return problems
		}
	}
	return nil
}

// override writes each setting where it is listed, or else below the others of its kind.
func (s *saver) override(overrides []schema.Value) {
	for i, value := range overrides {
		if slices.ContainsFunc(overrides[i+1:], func(later schema.Value) bool { return later.Field == value.Field }) {
			continue
		}
		cell, listed := patch.Cell{}, false
		if s.typedText(value) != "" {
			cell = workbook.Cell(value)
		}
		for _, layout := range s.layouts.Settings {
			if row := layout.SettingRows[value.Field]; row > 0 {
				s.book.Sheet(layout.Name).Set(row, cell.In(layout.Columns[ingest.ValueColumn]))
				listed = true
			}
		}
		if !listed && cell.Kind != patch.Blank {
			list := s.list(s.settingsSheetFor(value.Field))
			list.need(ingest.SettingColumn, ingest.SettingColumn.Name)
			list.need(ingest.ValueColumn, ingest.ValueColumn.Name)
			list.Append(patch.TextCell(value.Field.Name).In(list.columns[ingest.SettingColumn]), cell.In(list.columns[ingest.ValueColumn]))
			list.Close()
		}
	}
}

// typedText is an override as it was typed: empty for one that restores the default.
func (s *saver) typedText(value schema.Value) string {
	if !s.records.Values.Has(value.Field) && value.Field != league.FormatSetting {
		return ""
	}
	return value.String()
}

func (s *saver) settingsSheetFor(setting *schema.Field) *ingest.Layout {
	name := league.HouseRulesSheetName
	if slices.Contains(league.LeagueSettings, setting) {
		name = league.LeagueSheetName
	}
	place := slices.IndexFunc(s.layouts.Settings, func(layout *ingest.Layout) bool { return schema.Key(layout.Name) == schema.Key(name) })
	return s.layouts.Settings[max(place, 0)]
}

// list is a header of the user's, and where each field's column is under it.
type list struct {
	*patch.List
	columns map[*schema.Field]int
}

func (s *saver) list(layout *ingest.Layout) list {
	if layout.Columns == nil {
		layout.Columns = map[*schema.Field]int{}
	}
	return list{s.book.Sheet(layout.Name).List(layout.HeaderRow, slices.Collect(maps.Values(layout.Columns))), layout.Columns}
}

// need adds a column that the list lacks.
func (l list) need(field *schema.Field, heading string) {
	if l.columns[field] == 0 {
		column := workbook.Column(field)
		column.Name = heading
		l.columns[field] = l.AddColumn(column)
	}
}

// extend writes a sheet's new rows, and fills in those that it has, each under the header above it.
func (s *saver) extend(sheet *schema.Sheet) {
	last := s.lastLayout(sheet)
	for layout := last; layout != nil; layout = layout.Above {
		rows := func(yield func(schema.Row) bool) {
			for row := range s.records.rows(sheet) {
				here := row.At.Origin == nil || s.records.isOwn(row.At) && row.At.Origin.Sheet == layout.Name
				if here && layoutOf(row.At, last) == layout && !yield(row) {
					return
				}
			}
		}
		used := map[*schema.Field]bool{}
		for row := range rows {
			for _, value := range row.Values {
				used[value.Field] = true
			}
		}
		fixtures := s.records.fixtures
		if len(used) == 0 && (sheet != league.GamesSheet || len(fixtures.cleared) == 0) {
			continue
		}
		if used[league.FixtureColumn] {
			used[league.AwayScoreColumn], used[league.HomeScoreColumn] = true, true
		}
		needed := s.neededColumns(sheet, layout, used)
		list := s.list(layout)
		for _, field := range needed {
			list.need(field, s.ourName(field.Name, ingest.Part(sheet, field)))
		}
		if sheet == league.GamesSheet {
			fixtures.clear(list, func(at schema.Pos) bool { return layoutOf(at, last) == layout })
		}
		s.write(list, rows)
	}
}

// layoutOf finds the header above a row. A new row goes under the last.
func layoutOf(at schema.Pos, layout *ingest.Layout) *ingest.Layout {
	for at.Origin != nil && layout.Above != nil && layout.HeaderRow > int(at.Row) {
		layout = layout.Above
	}
	return layout
}

// neededColumns are those in use. A new sheet has the others too, so that later saves keep their order.
func (s *saver) neededColumns(sheet *schema.Sheet, layout *ingest.Layout, used map[*schema.Field]bool) []*schema.Field {
	return slices.DeleteFunc(slices.Clone(sheet.Columns), func(field *schema.Field) bool {
		return !used[field] && (len(layout.Columns) > 0 || sheet == league.PastStandingsSheet || workbook.SeldomTyped(s.set, field))
	})
}

func (s *saver) write(l list, rows iter.Seq[schema.Row]) {
	var cells []patch.Cell
	for row := range rows {
		cells = cells[:0]
		for _, value := range row.Values {
			cells = append(cells, workbook.Cell(value).In(l.columns[value.Field]))
		}
		number := int(row.At.Row)
		if row.At.Origin != nil {
			l.Set(number, cells...)
		} else {
			number = l.Append(cells...)
		}
		if asked := s.records.answerCell; asked.Field != nil && slices.Contains(row.Values, asked) {
			l.Dropdown(number, l.columns[asked.Field], s.records.answers)
		}
	}
	l.Close()
}
