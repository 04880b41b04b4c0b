package ingest

import (
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// OurPrefix goes before the name of a sheet or column of Pennant's where the user has one of his own by that name.
const OurPrefix = "Pennant "

// Part names a sheet, or with a column one of its columns, as the Not read setting lists it.
func Part(declared *schema.Sheet, column *schema.Field) string {
	if column == nil {
		return declared.Name
	}
	return declared.Name + "!" + column.Name
}

// IsUsersOwn reports whether the settings list a part as not read.
func IsUsersOwn(settings schema.Row, part string) bool {
	return slices.ContainsFunc(settings.Items(league.NotReadSetting), func(listed string) bool { return schema.Key(listed) == schema.Key(part) })
}

// newPart is a sheet or column whose name format 1 did not know, so that it may be the user's own.
type newPart struct {
	name   string
	at     schema.Pos // its heading; a sheet has no Col
	filled int        // rows
	unread bool       // a sheet that lacks the columns that ours has
}

func (p newPart) holds(at schema.Pos) bool {
	return at.Origin == p.at.Origin && (p.at.Col == 0 || at.Col == p.at.Col)
}

// usersOwn finds the new parts that do not read as ours: most of their rows are faulty or, in format 1, any is.
func (r *reader) usersOwn() (own []string) {
	format1 := isFormat1(r.book)
	for _, part := range r.newParts {
		faulty, first := map[int32]bool{}, ""
		for _, problem := range r.Problems {
			if !problem.Warning && part.holds(problem.At) {
				if faulty[problem.At.Row] = true; first == "" {
					first = " (" + problem.At.Cell() + ": " + strings.TrimSuffix(problem.Text, ".") + ")"
				}
			}
		}
		const fewRows = 2 // too few to tell a stranger's sheet from a slip
		if part.unread || len(faulty) > 0 && (format1 || len(faulty) > fewRows && 2*len(faulty) > part.filled) {
			own = append(own, part.name)
			r.ownWarnings.Warnf(part.at, "This does not read as Pennant's %s%s, so it is taken for your own, and is neither read nor written to.", part.name, first)
		}
	}
	return own
}

// leaveAlone adds parts to those that the settings list as not read.
func (r *reader) leaveAlone(parts []string) {
	if len(parts) > 0 {
		listed := append(r.book.Settings.Items(league.NotReadSetting), parts...)
		r.book.Settings.Put(league.NotReadSetting.MustParse(strings.Join(listed, ", ")))
	}
}

// hideOwnColumns blanks the headings of the user's own columns, and gives ours their plain names.
func (s *sheetReader) hideOwnColumns(table *sheet.Table) {
	for i := range table.Columns {
		column := &table.Columns[i]
		if plain, ours := strings.CutPrefix(column.Heading, OurPrefix); ours && sheet.Match(plain, s.fields) != nil {
			column.Heading = plain
		} else if field := sheet.Match(column.Heading, s.fields); field != nil && IsUsersOwn(s.settings, Part(s.declared, field)) {
			column.Heading = ""
		}
	}
}

// newParts lists what is new of the tab that was just read.
func (s *sheetReader) newParts() (parts []newPart) {
	if isNewSheet(s.settings, s.declared) {
		if schema.Key(s.tab.role) != schema.Key(s.declared.Name) {
			return nil
		}
		return []newPart{{name: Part(s.declared, nil), at: schema.Pos{Origin: s.tab.Origin}, filled: s.filledRows, unread: s.foreign}}
	}
	for _, field := range s.fields {
		if column := s.layout.Columns[field]; column > 0 && isNewColumn(s.settings, s.declared, field) && !IsUsersOwn(s.settings, Part(s.declared, field)) {
			part := newPart{name: Part(s.declared, field), at: schema.Pos{Origin: s.tab.Origin, Row: int32(s.layout.HeaderRow), Col: int32(column)}}
			for _, row := range s.records {
				if row.Has(field) {
					part.filled++
				}
			}
			part.filled += len(keep(s.Problems, func(p schema.Problem) bool { return part.holds(p.At) }))
			parts = append(parts, part)
		}
	}
	return parts
}
