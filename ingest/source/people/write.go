package people

import (
	"cmp"
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/position"
	"pennant/ingest/source/teams"
)

func (o *Pool) Write(book *schema.Book) {
	o.settlePositions()
	o.giveIDs()
	// A card is measured against its own Year and League, so those are written only if every line has them.
	dated, leagued := true, true
	for _, p := range o.people.all {
		for _, e := range filter.Keep(p.entries, (*Entry).hasLine) {
			dated = dated && notation.Year(e.Season) != 0
			leagued = leagued && !notation.IsBlank(e.League) && !notation.OneOf("mlb 2lg 3lg", e.League)
		}
	}
	rosters := map[*teams.Team][]schema.Row{}
	for _, p := range o.people.all {
		for _, row := range o.playerRows(p) {
			t := o.Teams.Find(row.Text(league.TeamColumn))
			rosters[t] = append(rosters[t], row)
		}
		for _, e := range p.entries {
			whose := p.identity()
			if e.Club != "" && e.List.Kind == Statistics {
				whose = append(whose, league.TeamColumn.Is(o.Teams.Spell(e.Club)))
			}
			if year := notation.Year(e.Season); dated && year != 0 {
				whose = append(whose, league.YearColumn.OfInt(year))
			}
			if leagued && e.League != "" {
				whose = append(whose, league.LeagueColumn.Is(e.League))
			}
			p.writeLines(book, e, whose)
		}
	}
	for _, t := range append(slices.Clone(o.Teams.All), nil) {
		book.Add(league.PlayersSheet, rosters[t]...)
	}
}

// giveIDs makes up an ID wherever two people would otherwise be taken for one.
func (o *Pool) giveIDs() {
	names, taken := map[string]int{}, map[string]bool{}
	for _, p := range o.people.all {
		names[schema.Key(p.name.Full)]++
	}
	serials := map[string]int{}
	for _, p := range o.people.all {
		if p.id == "" && names[schema.Key(p.name.Full)] == 1 {
			continue
		}
		stem := cmp.Or(p.id, p.name.Key(), "player")
		for p.id == "" || taken[teams.Key(p.id)] {
			serials[stem]++
			p.id = fmt.Sprint(stem, "-", serials[stem])
		}
		taken[teams.Key(p.id)] = true
	}
}

func (p *person) identity() []schema.Value {
	values := []schema.Value{league.PlayerColumn.Is(cmp.Or(p.name.Full, p.id))}
	if p.id != "" {
		values = append(values, league.IDColumn.Is(p.id))
	}
	return values
}

// ratings gathers what his lists say of him, the later kinds of list overruling the earlier.
func (p *person) ratings() (row schema.Row) {
	for _, e := range slices.Backward(p.entries) {
		for _, v := range e.Row.Values {
			// Of one card's rows for several positions, the first is the usual one.
			own, has := row.Find(v.Field)
			if (!has || own.Guessed) && v.Field != league.FromColumn && v.Field != league.UntilColumn {
				row.Put(v)
			}
		}
	}
	return row
}

func (o *Pool) playerRows(p *person) (rows []schema.Row) {
	base := schema.Row{At: p.entries[0].At, Values: append(p.identity(), p.ratings().Values...)}
	if len(p.positions) > 0 {
		v := league.PositionColumn.Is(position.Spell(p.positions))
		v.Guessed = p.guessed
		base.Put(v)
	}
	for _, place := range p.places {
		row := base.Clone()
		if place.Club != "" {
			row.Put(league.TeamColumn.Is(o.Teams.Spell(place.Club)))
		}
		for _, f := range []*schema.Field{league.FromColumn, league.UntilColumn} {
			if v, ok := place.Row.Find(f); ok {
				row.Put(v)
			}
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return []schema.Row{base}
	}
	return rows
}

func (p *person) writeLines(book *schema.Book, e *Entry, whose []schema.Value) {
	add := func(sheet *schema.Sheet, line schema.Row) {
		if len(line.Values) > 0 {
			book.Add(sheet, schema.Row{At: line.At, Values: slices.Concat(whose, line.Values)})
		}
	}
	add(league.BattingSheet, e.Batting)
	add(league.PitchingSheet, e.Pitching)
	for _, line := range e.Fielding {
		if !line.Has(league.PositionColumn) && len(p.positions) > 0 {
			line.Put(league.PositionColumn.Is(p.positions[0].String()).Guess())
		}
		if line.Has(league.PositionColumn) {
			add(league.FieldingSheet, line)
		}
	}
}

// MergeGloves moves fielding ratings into the same player's statistics at that position, where he has any.
// Ratings derived from those would otherwise stand beside the ones that were given.
func MergeGloves(book *schema.Book) {
	rows := book.Rows[league.FieldingSheet]
	place := func(row schema.Row) [3]string {
		return [3]string{row.Text(league.PlayerColumn), row.Text(league.IDColumn), row.Text(league.PositionColumn)}
	}
	isRating := func(v schema.Value) bool {
		return v.Field == league.RangeColumn || v.Field == league.ErrorRatingColumn || v.Field == league.ArmColumn
	}
	measured := map[[3]string][]*schema.Row{}
	for i, row := range rows {
		if !slices.ContainsFunc(row.Values, isRating) {
			measured[place(row)] = append(measured[place(row)], &rows[i])
		}
	}
	for i, row := range rows {
		lines, ratings := measured[place(row)], filter.Keep(row.Values, isRating)
		if len(lines) == 0 || len(ratings) == 0 || slices.Contains(lines, &rows[i]) {
			continue
		}
		for _, line := range lines {
			for _, v := range ratings {
				line.Put(v)
			}
		}
		rows[i].Values = nil
	}
	if len(rows) > 0 {
		book.Rows[league.FieldingSheet] = slices.DeleteFunc(rows, func(row schema.Row) bool { return row.Values == nil })
	}
}
