package ingest

import (
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// A bound says that some counts are part of another, and so cannot add up to more.
type bound struct {
	whole *schema.Field
	parts []*schema.Field
}

func battingBound(whole league.BattingStat, parts ...league.BattingStat) bound {
	return newBound(league.BattingColumns[:], whole, parts)
}

func pitchingBound(whole league.PitchingStat, parts ...league.PitchingStat) bound {
	return newBound(league.PitchingColumns[:], whole, parts)
}

func newBound[Stat ~uint8](columns []*schema.Field, whole Stat, parts []Stat) bound {
	limit := bound{whole: columns[whole]}
	for _, part := range parts {
		limit.parts = append(limit.parts, columns[part])
	}
	return limit
}

var battingBounds = []bound{
	battingBound(league.Hits, league.Doubles, league.Triples, league.HomeRuns),
	battingBound(league.AtBats, league.Hits, league.Strikeouts),
	battingBound(league.PlateAppearances, league.AtBats, league.Walks, league.HitByPitch, league.SacrificeBunts, league.SacrificeFlies),
}

var pitchingBounds = []bound{
	pitchingBound(league.HitsAllowed, league.HomeRunsAllowed),
	pitchingBound(league.RunsAllowedByPitcher, league.EarnedRuns),
	pitchingBound(league.BattersFaced, league.HitsAllowed, league.WalksAllowed, league.HitBatters, league.BattersStruckOut),
}

// checkBounds reports the first way in which a row's counts contradict each other.
func (b *builder) checkBounds(row schema.Row, bounds []bound) {
	for _, limit := range bounds {
		whole, given := row.Find(limit.whole)
		sum := 0
		for _, part := range limit.parts {
			sum += row.Int(part)
		}
		if !given || sum <= int(whole.Number) {
			continue
		}
		var names []string
		for _, part := range limit.parts {
			if row.Int(part) > 0 {
				names = append(names, part.Name)
			}
		}
		b.Errorf(whole.At, "%s has %s %s, but %d of %s, which cannot be more. Correct one of them.",
			schema.Quote(playerCell(row).Text), whole, limit.whole.Name, sum, strings.Join(names, " + "))
		return
	}
}

func (b *builder) addStatistics(book *schema.Book) {
	covered := map[league.PlayerID]bool{}
	var strangers []schema.Row
	read := func(sheet *schema.Sheet, bounds []bound) []league.StatRow {
		var stats []league.StatRow
		for _, row := range book.Rows[sheet] {
			team := b.findClub(row.Text(league.TeamColumn))
			person := b.person(row, team)
			covered[person] = true
			if person == league.NoPlayer {
				strangers = append(strangers, row)
			} else {
				b.checkBounds(row, bounds)
			}
			stats = append(stats, league.StatRow{Person: person, Team: team, Row: row})
		}
		return stats
	}
	b.Statistics.Batting = read(league.BattingSheet, battingBounds)
	b.Statistics.Pitching = read(league.PitchingSheet, pitchingBounds)
	b.pointOutMisspelt(strangers, func(person league.PlayerID) bool { return covered[person] })
	b.Statistics.Fielding = read(league.FieldingSheet, nil)
}
