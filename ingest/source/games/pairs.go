package games

import (
	"maps"
	"slices"

	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// pairRows finds the games of a table that has a row for each side and no column for the opponent. The two rows share
// a game's ID, or else are a visitor's and a host's together. It is nil if the table is not of that kind.
func pairRows(t *tables.Table) map[int][2]sheet.Row {
	team, venue := t.Find(tables.Team), venueColumn(t)
	rows := filter.Keep(t.Rows, func(row sheet.Row) bool { return row.Text(team) != "" && len(row.Cells()) > 1 })
	scored := t.Has(scoreHeading) || t.Has(forHeading)
	if len(rows) < 2 || venue == 0 && !scored && t.As != tables.GamesKind {
		return nil
	}
	keys := append(t.FindAll(gameIDHeading), t.FindAll(matchupHeading)...)
	for _, key := range append(keys, t.Unknown(tables.Anything)...) {
		counts, filled := t.Tally(key)
		if filled != len(rows) || slices.ContainsFunc(slices.Collect(maps.Values(counts)), func(n int) bool { return n != 2 }) || key == venue {
			continue
		}
		grouped, firsts := slices.Clone(rows), map[string]int{}
		for _, row := range slices.Backward(rows) {
			firsts[row.Text(key)] = row.Number
		}
		slices.SortStableFunc(grouped, func(a, b sheet.Row) int { return firsts[a.Text(key)] - firsts[b.Text(key)] })
		if pairs := inTwos(grouped, team, venue); pairs != nil {
			return pairs
		}
	}
	date := t.Find(DateHeading)
	pairs := inTwos(rows, team, venue)
	for _, pair := range pairs {
		if second := pair[1].Text(date); venue+date == 0 || second != "" && second != pair[0].Text(date) {
			return nil
		}
	}
	return pairs
}

// inTwos takes rows two at a time, if each two are of different teams that are not both at home or both away.
func inTwos(rows []sheet.Row, team, venue int) map[int][2]sheet.Row {
	pairs := map[int][2]sheet.Row{}
	for pair := range slices.Chunk(rows, 2) {
		if len(pair) < 2 || pair[0].Text(team) == pair[1].Text(team) {
			return nil
		}
		if where := pair[0].Text(venue); where != "" && where == pair[1].Text(venue) && !notation.OneOf("n neutral", where) {
			return nil
		}
		pairs[pair[0].Number] = [2]sheet.Row(pair)
	}
	return pairs
}
