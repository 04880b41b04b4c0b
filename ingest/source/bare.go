package source

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

// addName adds a player of whom only the name is given, and perhaps a position.
func (l *list) addName(cell sheet.Cell, club, positions string) {
	e := &entry{list: l, at: cell.At, name: l.readName(cell.Text), club: bareTeam(club)}
	if e.name.Full == "" || notAPlayer.MatchString(cell.Text) || roleNamed(cell.Text) != eitherRole {
		return
	}
	e.positions, _ = league.ParsePositions(positions)
	e.readMarks()
	l.entries = append(l.entries, e)
}

// bareColumns sorts the columns of a sheet without known headings by what they hold.
type bareColumns struct {
	names, positions []int
	team             int
}

func sortColumns(rows []sheet.Row) (c bareColumns, ok bool) {
	last := 0
	for _, row := range rows {
		last = max(last, row.LastColumn())
	}
	numbers := 0
	for column := 1; column <= min(last, sheet.MaxColumns); column++ {
		texts := sample(rows, column)
		distinct := slices.Compact(slices.Sorted(slices.Values(texts)))
		switch {
		case len(texts) == 0:
		case most(texts, func(text string) bool { return isNumber(text) || slotHeading.MatchString(schema.Key(text)) }):
			numbers++
		case most(texts, isPositions):
			c.positions = append(c.positions, column)
		case len(where(texts, notation.CouldBeName))*5 < len(texts)*4:
			return c, false
		case c.team == 0 && len(distinct)*3 <= len(texts)*2:
			c.team = column
		default:
			c.names = append(c.names, column)
		}
	}
	return c, len(c.names) > 0 && numbers <= 2 && (c.team == 0 || len(c.names) == 1)
}

// positionBeside finds the column of positions that goes with a column of names.
func (c bareColumns) positionBeside(place int) int {
	switch len(c.positions) {
	case len(c.names):
		return c.positions[place]
	case 1:
		return c.positions[0]
	}
	return 0
}

// readBareNames reads a draft list that has no headings we know: one column of names, or a column under each team's name.
func (im *importer) readBareNames(file *sheet.File, s *sheet.Sheet, rows []sheet.Row) bool {
	widest := slices.MaxFunc(rows, func(a, b sheet.Row) int { return len(a.Cells()) - len(b.Cells()) })
	start := slices.IndexFunc(rows, func(row sheet.Row) bool { return len(row.Cells()) >= min(len(widest.Cells()), 2) })
	titles, rows := rows[:start], rows[start:]
	c, ok := sortColumns(rows)
	if !ok || len(rows) < 2 {
		return false
	}
	at := schema.Pos{Origin: s.Origin}
	var names []string
	for _, column := range c.names {
		names = append(names, sample(rows, column)...)
	}
	l := &list{kind: rosterList, at: at, bare: true, readName: notation.NameReader(names)}
	switch club := impliedClub(file, s, titles, false); {
	case len(c.names) > 1:
		for place, column := range c.names {
			for _, row := range rows[1:] {
				if !isBlank(row.Text(column)) {
					l.addName(row.Cell(column), rows[0].Text(column), row.Text(c.positionBeside(place)))
				}
			}
		}
		im.say("%s: a draft list with a column for each of %d teams, %s.", at, len(c.names), counted(len(l.entries), "name"))
	case c.team == 0 && (!im.Rules.Traits.Players || oneOf("teams clubs", s.Name)):
		for _, row := range rows {
			if name := row.Text(c.names[0]); name != "" {
				im.teams.list(schema.Row{At: row.At(), Values: []schema.Value{league.TeamColumn.Is(name)}})
			}
		}
		im.say("%s: the names of teams.", at)
		return true
	default:
		heads := blockHeads(rows, c.names[0])
		for i, row := range rows {
			cell := row.Cell(c.names[0])
			if heads[row.Number] {
				club = cell.Text
				continue
			}
			if c.team > 0 {
				club = row.Text(c.team)
			}
			if i > 0 || schema.Key(clubIn(cell.Text)) != schema.Key(club) {
				l.addName(cell, club, row.Text(c.positionBeside(0)))
			}
		}
		l.implied = c.team == 0 && heads == nil
		im.say("%s: a list of %s, without headings.", at, counted(len(l.entries), "name"))
		if l.implied && club != "" {
			im.say("  Their team is taken to be %s.", schema.Quote(club))
		}
	}
	im.lists = append(im.lists, l)
	return true
}
