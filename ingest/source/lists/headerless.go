package lists

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/stats"
	"pennant/ingest/source/tables"
	"pennant/ingest/source/teams"
)

// addName adds a player of whom only the name is given, and perhaps a position.
func addName(l *people.List, readName func(string) notation.Name, cell sheet.Cell, club, positions string) {
	e := &people.Entry{List: l, At: cell.At, Name: readName(cell.Text), Club: teams.WithoutRemark(club)}
	if e.Name.Full == "" || notAPlayer.MatchString(cell.Text) || roleNamed(cell.Text) != people.EitherRole {
		return
	}
	e.Positions, _ = league.ParsePositions(positions)
	readMarks(e)
	l.Entries = append(l.Entries, e)
}

// headerlessColumns sorts the columns of a sheet without known headings by what they hold.
type headerlessColumns struct {
	names, positions []int
	team             int
}

func sortColumns(rows []sheet.Row) (c headerlessColumns, ok bool) {
	last := 0
	for _, row := range rows {
		last = max(last, row.LastColumn())
	}
	numbers := 0
	for column := 1; column <= min(last, sheet.MaxColumns); column++ {
		texts := tables.Sample(rows, column)
		distinct := filter.Distinct(texts)
		switch {
		case len(texts) == 0:
		case filter.Most(texts, func(text string) bool { return notation.IsNumber(text) || slotHeading.MatchString(schema.Key(text)) }):
			numbers++
		case filter.Most(texts, notation.IsPositions):
			c.positions = append(c.positions, column)
		case filter.Count(texts, notation.CouldBeName)*5 < len(texts)*4:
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
func (c headerlessColumns) positionBeside(place int) int {
	switch len(c.positions) {
	case len(c.names):
		return c.positions[place]
	case 1:
		return c.positions[0]
	}
	return 0
}

// ReadHeaderless reads a draft list that has no headings we know: one column of names, or a column under each team's name.
func (r Reader) ReadHeaderless(t *tables.Table, rows []sheet.Row) bool {
	if t.As != "" && t.As != tables.PlayersKind || t.Has(tables.Team) || stats.Has(t) {
		return false
	}
	file, s := t.File, t.Sheet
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
		names = append(names, tables.Sample(rows, column)...)
	}
	l := &people.List{Kind: people.Roster, At: at, Headerless: true}
	readName := notation.NameReader(names)
	switch club := tables.ImpliedTeam(file, s, titles, false); {
	case len(c.names) > 1:
		for place, column := range c.names {
			for _, row := range rows[1:] {
				if !notation.IsBlank(row.Text(column)) {
					addName(l, readName, row.Cell(column), rows[0].Text(column), row.Text(c.positionBeside(place)))
				}
			}
		}
		r.Players.Say("%s: a draft list with a column for each of %d teams, %s.", at, len(c.names), account.Counted(len(l.Entries), "name"))
	case c.team == 0 && (!r.Rules.Traits.Players || notation.OneOf("teams clubs", s.Name)):
		for _, row := range rows {
			if name := row.Text(c.names[0]); name != "" {
				r.Players.Teams.Add(schema.Row{At: row.At(), Values: []schema.Value{league.TeamColumn.Is(name)}})
			}
		}
		r.Players.Say("%s: the names of teams.", at)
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
			if i > 0 || schema.Key(tables.TeamIn(cell.Text)) != schema.Key(club) {
				addName(l, readName, cell, club, row.Text(c.positionBeside(0)))
			}
		}
		l.Implied = c.team == 0 && heads == nil
		r.Players.Say("%s: a list of %s, without headings.", at, account.Counted(len(l.Entries), "name"))
		if l.Implied && club != "" {
			r.Players.Say("  Their team is taken to be %s.", schema.Quote(club))
		}
	}
	r.Players.Lists = append(r.Players.Lists, l)
	return true
}
