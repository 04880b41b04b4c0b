package ingest

import (
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/statistics"
)

func (b *builder) addStatistics(book *schema.Book) {
	covered := map[league.PlayerID]bool{}
	var strangers []schema.Row
	read := func(sheet *schema.Sheet, bounds []statistics.Bound) []league.StatRow {
		var stats []league.StatRow
		for _, row := range book.Rows[sheet] {
			team := b.findClub(row.Text(league.TeamColumn))
			person := b.person(row, team)
			covered[person] = true
			if person == league.NoPlayer {
				strangers = append(strangers, row)
			} else {
				statistics.Check(row, bounds, &b.Problems)
			}
			stats = append(stats, league.StatRow{Person: person, Team: team, Row: row})
		}
		return stats
	}
	b.Statistics.Batting, b.Statistics.BattingSplits = statistics.SeparateSplits(read(league.BattingSheet, statistics.BattingBounds))
	b.Statistics.Pitching, b.Statistics.PitchingSplits = statistics.SeparateSplits(read(league.PitchingSheet, statistics.PitchingBounds))
	b.pointOutMisspelt(strangers, func(person league.PlayerID) bool { return covered[person] })
	b.Statistics.Fielding = read(league.FieldingSheet, nil)
}
