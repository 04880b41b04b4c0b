package source

import (
	"path/filepath"
	"slices"
	"strings"

	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/tables"
)

// instruction is a use of --as or --column: what it is about, and what that is to be read as.
type instruction struct {
	account.Flag
	theirs, ours string
	used         bool
}

// readFlags checks --as and --column as far as can be done without the files.
func (im *importer) readFlags() {
	for _, text := range im.As {
		in := split(account.AsFlag, text)
		i := slices.IndexFunc(tables.Kinds, func(kind tables.Kind) bool { return schema.Key(string(kind)) == schema.Key(in.ours) })
		if i < 0 {
			im.refuseFlag(in, "A table can be read as games, batting, pitching, players or teams, or left out with none.")
			continue
		}
		in.ours = string(tables.Kinds[i])
		im.instructions = append(im.instructions, in)
	}
	for _, text := range im.Columns {
		switch in := split(account.ColumnFlag, text); {
		case in.theirs == "":
			im.refuseFlag(in, `Write it as "Their heading=Our column", or as "Their heading=" to leave the column out.`)
		case in.ours == "?":
			im.refuseFlag(in, "In place of the ?, put the name of one of our columns, or nothing to leave the column out.")
		case in.ours != "" && !im.knowsHeading(in.ours):
			im.refuseFlag(in, schema.Quote(in.ours)+" is not one of our columns, such as Player, Team, AB, IP, Date, Home or Home Score."+schema.Suggest(in.ours, tables.Names()))
		default:
			im.instructions = append(im.instructions, in)
		}
	}
}

// split parts a flag at its last =, since a heading may have one too.
func split(name, text string) *instruction {
	at := strings.LastIndex(text, "=")
	return &instruction{Flag: account.Flag{Name: name, Value: text}, theirs: schema.Clean(text[:max(at, 0)]), ours: schema.Clean(text[at+1:])}
}

func (im *importer) refuseFlag(in *instruction, why string) {
	im.AddRefusal(account.PlaceOf(in.String()), why)
}

// refuseUnusedFlags stops an import that was told about a column or a file that it never met.
func (im *importer) refuseUnusedFlags() {
	for _, in := range im.instructions {
		switch {
		case in.used:
		case in.Name == account.ColumnFlag:
			im.refuseFlag(in, "No source has such a column."+schema.Suggest(in.theirs, im.headings)+
				` Give a heading, or a letter; among several files or sheets, a letter follows the name of one, as in "games.csv:C=Home".`)
		case in.theirs != "":
			im.refuseFlag(in, "No source has a file or sheet of that name.")
		default:
			im.refuseFlag(in, "No source has a table to read so.")
		}
	}
}

// scope is the names by which flags may call a sheet. The first is the one that messages use, and is empty for the only sheet.
type scope []string

func (im *importer) scopeOf(path string, file *sheet.File, s *sheet.Sheet) scope {
	base := filepath.Base(path)
	usual := base
	if filter.Count(im.files, func(other string) bool { return strings.EqualFold(filepath.Base(other), base) }) > 1 {
		usual = filepath.ToSlash(path)
	}
	switch {
	case len(file.Sheets) > 1 && len(im.files) > 1:
		usual += "/" + s.Name
	case len(file.Sheets) > 1:
		usual = s.Name
	case len(im.files) == 1:
		usual = ""
	}
	return scope{usual, s.Name, base + "/" + s.Name, path, base, tables.BaseName(path)}
}

func (s scope) has(name string) bool {
	return slices.ContainsFunc(s, func(own string) bool { return own != "" && strings.EqualFold(schema.Clean(own), name) })
}

// kindFor is what --as says of a sheet, and whether it names the sheet or its file. A flag that does overrules one that does not.
func (im *importer) kindFor(s scope) (kind tables.Kind, named bool) {
	for _, in := range im.instructions {
		if in.Name == account.AsFlag && (in.theirs == "" || s.has(in.theirs)) {
			if in.used = true; in.theirs != "" || !named {
				kind, named = tables.Kind(in.ours), in.theirs != ""
			}
		}
	}
	return kind, named
}

// columnIn is the column that an instruction names, without the name of a sheet's own scope, and whether it had that.
func (s scope) columnIn(in *instruction) (column string, named bool) {
	for at, r := range in.theirs {
		if r == ':' && s.has(in.theirs[:at]) {
			return strings.TrimSpace(in.theirs[at+1:]), true
		}
	}
	return in.theirs, false
}

// tell applies --column to a table. A bare letter is for the only table, or for those that have no headings.
func (im *importer) tell(t *tables.Table, s scope) {
	for _, column := range t.Columns {
		im.headings = append(im.headings, column.Heading)
	}
	for _, in := range im.instructions {
		if column, named := s.columnIn(in); in.Name == account.ColumnFlag && t.Tell(column, in.ours, named || t.Scope == "" || t.Headerless()) {
			in.used = true
		}
	}
}

// isToldHeading reports whether --column names a heading, which helps to find the row that it is in.
func (im *importer) isToldHeading(s scope, text string) bool {
	return slices.ContainsFunc(im.instructions, func(in *instruction) bool {
		column, _ := s.columnIn(in)
		return in.Name == account.ColumnFlag && len(column) > 1 && strings.EqualFold(column, text)
	})
}
