package samples

import (
	"cmp"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// islandClubs are the four clubs of the original game, in its blue, green, yellow and red.
var islandClubs = []struct{ name, code, color string }{
	{"Isla Bonita Pescadores", "IB", "#1f6fb2"},
	{"San Jose Elefantes", "SJ", "#2e8b57"},
	{"Santa Maria Leones", "SM", "#d99a00"},
	{"Veracruz Gigantes", "VER", "#c8372d"},
}

// republica is the original's league: a campaign of 36-game seasons. Invented clubs join a larger one.
func republica(teams int) *schema.Book {
	book := newBook("La Liga de Beisbol de Santa Maria", "republica", league.SeasonsSetting.OfInt(5))
	for i := range cmp.Or(teams, len(islandClubs)) {
		if i >= len(islandClubs) {
			book.Add(league.TeamsSheet, teamRow(i))
			continue
		}
		club := islandClubs[i]
		book.Add(league.TeamsSheet, schema.NewRow(
			league.TeamColumn.Is(club.name), league.CodeColumn.Is(club.code), league.ColorColumn.Is(club.color)))
	}
	return book
}
