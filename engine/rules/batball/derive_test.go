package batball

import (
	"strings"
	"testing"

	"pennant/engine/league"
	"pennant/engine/schema"
)

func TestAbilityScoresAreDerivedFromStatistics(t *testing.T) {
	book := &schema.Book{}
	named := func(name string, values ...schema.Value) schema.Row {
		return schema.NewRow(append(values, league.PlayerColumn.Is(name))...)
	}
	bats := func(name string, atBats, hits, homers, steals int) {
		columns := &league.BattingColumns
		book.Add(league.BattingSheet, named(name, columns[league.AtBats].OfInt(atBats), columns[league.Hits].OfInt(hits),
			columns[league.HomeRuns].OfInt(homers), columns[league.StolenBases].OfInt(steals)))
	}
	bats("Everyone else", 1_000_000, 250_000, 30_000, 15_000)
	bats("Slugger", 540, 135, 27, 0)
	bats("Sprinter", 540, 168, 7, 50)
	bats("Typed", 540, 135, 27, 0)
	bats("Rated", 540, 135, 27, 0)
	bats("Lucky", 1, 1, 0, 0)
	bats("Ace", 40, 4, 0, 0)
	pitches := func(name string, outs, hits int) {
		book.Add(league.PitchingSheet, named(name, league.PitchingColumns[league.Outs].OfInt(outs), league.PitchingColumns[league.HitsAllowed].OfInt(hits)))
	}
	pitches("Everyone else", 1_000_000, 400_000)
	pitches("Ace", 540, 150)
	book.Add(league.RatingsSheet, named("Rated"))
	book.Add(league.PlayersSheet, named("Slugger"), named("Sprinter"), named("Typed", StrengthColumn.Of(3)), named("Rated"),
		named("Lucky"), named("Ace", league.PositionColumn.Is("P")), named("Unknown"))

	if account := derive(book); len(account) == 0 || !strings.Contains(account[0], "for 5 players") {
		t.Errorf("the account is %q", account)
	}
	for i, want := range []string{"STR 19, DEX 13", "STR 7, DEX 17, Proficiencies Acrobatics", "DEX 13", "", "STR 14, DEX 14", "Pitch 8", ""} {
		player := book.Rows[league.PlayersSheet][i]
		var guessed []string
		for _, value := range player.Values {
			if value.Guessed {
				guessed = append(guessed, value.Field.Name+" "+value.String())
			}
		}
		if got := strings.Join(guessed, ", "); got != want {
			t.Errorf("%s has %q, want %q", player.Text(league.PlayerColumn), got, want)
		}
	}
}
