package ingest

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// addRatings merges each row of Ratings into its player's first row.
func (b *builder) addRatings(rows []schema.Row) {
	rated := map[league.PlayerID]schema.Pos{}
	var strangers []schema.Row
	for _, row := range rows {
		person := b.person(row, league.NoTeam)
		if person == league.NoPlayer {
			strangers = append(strangers, row)
			continue
		}
		player := &b.Players[person]
		if first, twice := rated[person]; twice {
			b.Errorf(playerCell(row).At, "%s is rated twice, here and in %s. Remove one, or give two players of one name each an ID.",
				schema.Quote(player.Name), elsewhere(first, row.At))
			continue
		}
		rated[person] = row.At
		for _, rating := range b.ratingsIn(row) {
			if own, ok := player.Row.Find(rating.Field); !ok {
				player.Row.Put(rating)
			} else if own.String() != rating.String() {
				b.Warnf(rating.At, "%s's %s is %s here, but the %s on the Players sheet is used. Clear one of them.", player.Name, rating.Field.Name, rating, own)
			}
		}
	}
	b.pointOutMisspelt(strangers, func(person league.PlayerID) bool {
		_, ok := rated[person]
		return ok
	})
}

func (b *builder) ratingsIn(row schema.Row) []schema.Value {
	return keep(row.Values, func(v schema.Value) bool { return slices.Contains(b.set.PlayerColumns, v.Field) })
}

// shareRatings fills the blanks in a traded player's later rows from his first.
func (b *builder) shareRatings() {
	for id := range b.Players {
		player := &b.Players[id]
		if int(player.Person) == id {
			continue
		}
		first := &b.Players[player.Person]
		if !player.Row.Has(league.PositionColumn) {
			player.Positions = first.Positions
		}
		for _, rating := range b.ratingsIn(first.Row) {
			if !player.Row.Has(rating.Field) {
				player.Row.Put(rating)
			}
		}
	}
}

// pointOutMisspelt warns of a row about nobody in the league whose name is nearly that of a player without such a row.
func (b *builder) pointOutMisspelt(strangers []schema.Row, covered func(league.PlayerID) bool) {
	const mostComparisons = 500_000
	var lacking []string
	for id, player := range b.Players {
		if int(player.Person) == id && !covered(player.Person) {
			lacking = append(lacking, player.Name)
		}
	}
	if len(lacking)*len(strangers) > mostComparisons {
		return
	}
	for _, row := range strangers {
		cell := playerCell(row)
		if meant := schema.Nearest(cell.Text, lacking); meant != "" && len(b.rowsNamed(row)) == 0 {
			b.Warnf(cell.At, "%s matches no name and ID on the Players sheet, so this row is nobody's. Did you mean %s?", schema.Quote(cell.Text), schema.Quote(meant))
		}
	}
}
