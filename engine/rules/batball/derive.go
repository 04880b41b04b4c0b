package batball

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// scale turns a rate into a rating: average for the imported players' own rate, and so much more for each doubling.
type scale struct {
	column               *schema.Field
	sheet                *schema.Sheet
	rate                 func(schema.Row) (count, chances float64)
	average, perDoubling float64
}

// An average hitter comes out at +4 to hit, like an average pitcher, and only sluggers reach the +4 damage of a home run.
var scales = []scale{
	{StrengthColumn, league.BattingSheet, extraBases, 14, 7},
	{DexterityColumn, league.BattingSheet, hits, 13, 14},
	{WisdomColumn, league.BattingSheet, walks, 10, 4},
	{PitchColumn, league.PitchingSheet, runnersAllowed, 4, -9},
}

func stat(row schema.Row, s league.BattingStat) float64 { return row.Float(league.BattingColumns[s]) }

func extraBases(row schema.Row) (count, chances float64) {
	return stat(row, league.Doubles) + 2*stat(row, league.Triples) + 3*stat(row, league.HomeRuns), stat(row, league.AtBats)
}

func hits(row schema.Row) (count, chances float64) {
	return stat(row, league.Hits), stat(row, league.AtBats)
}

func walks(row schema.Row) (count, chances float64) {
	return stat(row, league.Walks), stat(row, league.AtBats) + stat(row, league.Walks)
}

func steals(row schema.Row) (count, chances float64) {
	return stat(row, league.StolenBases), stat(row, league.Hits) + stat(row, league.Walks)
}

func runnersAllowed(row schema.Row) (count, chances float64) {
	columns := &league.PitchingColumns
	return row.Float(columns[league.HitsAllowed]) + row.Float(columns[league.WalksAllowed]), row.Float(columns[league.Outs])
}

// averageChances are added to everybody's, so that a few at-bats make no hero.
const averageChances = 60

// standing is each player's rate as a multiple of them all, under both ID and name.
type standing map[identity]float64

type identity struct{ id, name string }

func identities(row schema.Row) [2]identity {
	return [2]identity{{id: schema.Key(row.Text(league.IDColumn))}, {name: schema.Key(row.Text(league.PlayerColumn))}}
}

func newStanding(rows []schema.Row, rate func(schema.Row) (count, chances float64)) standing {
	counts, chances := map[identity]float64{}, map[identity]float64{}
	var allCounts, allChances float64
	for _, row := range rows {
		count, chance := rate(row)
		allCounts += count
		allChances += chance
		for _, who := range identities(row) {
			counts[who] += count
			chances[who] += chance
		}
	}
	s := standing{}
	for who, chance := range chances {
		if who != (identity{}) && chance > 0 && allCounts > 0 {
			s[who] = (counts[who]*allChances/allCounts + averageChances) / (chance + averageChances)
		}
	}
	return s
}

// of is 0 for a player with no statistics.
func (s standing) of(player schema.Row) float64 {
	who := identities(player)
	return cmp.Or(s[who[0]], s[who[1]])
}

// derive gives imported players ability scores.
func derive(book *schema.Book) []string {
	players := unrated(book)
	changed := map[*schema.Row]bool{}
	fill := func(player *schema.Row, value schema.Value) {
		if !player.Has(value.Field) {
			player.Put(value.Guess())
			changed[player] = true
		}
	}
	for _, scale := range scales {
		standing := newStanding(book.Rows[scale.sheet], scale.rate)
		for _, player := range players {
			if multiple := standing.of(*player); multiple > 0 && scale.suits(*player) {
				rating := math.Round(scale.average + scale.perDoubling*math.Log2(multiple))
				fill(player, scale.column.Of(min(max(rating, scale.column.Min), 20)))
			}
		}
	}
	speed := newStanding(book.Rows[league.BattingSheet], steals)
	for _, player := range players {
		if speed.of(*player) >= 2 {
			fill(player, ProficienciesColumn.Is(acrobatics))
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return []string{
		fmt.Sprintf("Blank scores were worked out for %d players: STR from extra bases, DEX from batting average, WIS from walks, and Pitch from runners allowed.", len(changed)),
		"Those who steal twice as often as the rest have Acrobatics. Level and Features are left to you.",
	}
}

// suits keeps a pitcher's few at-bats from making him an average hitter, and a fielder's odd inning from setting his arm.
func (s scale) suits(player schema.Row) bool {
	positions, _ := league.ParsePositions(player.Text(league.PositionColumn)) // reading the workbook reports a bad one
	if s.sheet == league.PitchingSheet {
		return len(positions) == 0 || slices.Contains(positions, league.Pitcher)
	}
	return !slices.Equal(positions, []league.Position{league.Pitcher})
}

// unrated are the rows of Players that have no row in Ratings.
func unrated(book *schema.Book) []*schema.Row {
	rated := standing{}
	for _, row := range book.Rows[league.RatingsSheet] {
		for _, who := range identities(row) {
			rated[who] = 1
		}
	}
	delete(rated, identity{})
	var players []*schema.Row
	for i, row := range book.Rows[league.PlayersSheet] {
		if rated.of(row) == 0 {
			players = append(players, &book.Rows[league.PlayersSheet][i])
		}
	}
	return players
}
