package ingest

import (
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/score"
	"pennant/engine/statistics"
)

// readCounts copies a row's counts into a line, by the columns' places.
func readCounts[Count int | int16](row schema.Row, columns []*schema.Field, counts []Count) {
	for _, value := range row.Values {
		if place := slices.Index(columns, value.Field); place >= 0 {
			// A game's count that is too large to hold is held as the largest.
			if counts[place] = Count(value.Number); float64(counts[place]) != value.Number {
				counts[place] = math.MaxInt16
			}
		}
	}
}

func (b *builder) addBattingLog(rows []schema.Row) {
	seen, totals, roles := map[link]schema.Pos{}, sideTotals{}, map[string]battingRole{}
	for _, row := range rows {
		found, ok := b.linkRow(league.BattingLogSheet, row)
		if !ok {
			continue
		}
		box := boxOf(found.game)
		line := league.BattingLine{Player: found.player, Side: found.side, Slot: row.Int(league.OrderColumn), Started: row.Bool(league.StartedColumn)}
		role := b.roleOf(row, roles)
		line.Position, line.Pinch = role.position, role.pinch
		readCounts(row, league.BattingColumns[:], line.Stats[:])
		if found.player == league.NoPlayer && slices.Max(line.Stats[:league.Putouts]) > 0 {
			b.Errorf(row.At, "This line has batting counts but no Player. Name him; only fielding can be the team's own.")
		}
		if found.game.Source == league.Entered && found.player != league.NoPlayer {
			b.checkTypedLine(row, found, statistics.BattingBounds, seen)
			b.completeBatting(&line, row, box.Batting)
			b.checkBattingTotals(row, found, &line, totals.add(found, line.Stats[:]))
		}
		box.Batting = append(box.Batting, line)
	}
}

// battingRole is what a batting line's Position says.
type battingRole struct {
	position league.Position
	pinch    league.Pinch
}

// roleOf remembers each spelling that names a position, as a season repeats a dozen of them some 50,000 times.
func (b *builder) roleOf(row schema.Row, known map[string]battingRole) battingRole {
	text := row.Text(league.PositionColumn)
	role, found := known[text]
	if found {
		return role
	}
	role.pinch = league.ParsePinch(text)
	if positions := b.positions(row); len(positions) > 0 {
		role.position = positions[0]
		known[text] = role
	}
	return role
}

func (b *builder) addPitchingLog(rows []schema.Row) {
	seen, totals := map[link]schema.Pos{}, sideTotals{}
	for _, row := range rows {
		found, ok := b.linkRow(league.PitchingLogSheet, row)
		if !ok || !b.namesPlayer(row) {
			continue
		}
		box := boxOf(found.game)
		line := league.PitchingLine{Player: found.player, Side: found.side}
		readCounts(row, league.PitchingColumns[:], line.Stats[:])
		if found.game.Source == league.Entered {
			b.checkTypedLine(row, found, statistics.PitchingBounds, seen)
			completePitching(&line, row, box.Pitching)
			b.checkPitchingTotals(row, found, &line, totals.add(found, line.Stats[:]))
		}
		box.Pitching = append(box.Pitching, line)
	}
}

// sortLinesWithoutStory undoes what it can of any sorting of the logs. Typed lines stay as they were typed.
func (b *builder) sortLinesWithoutStory() {
	for _, game := range b.Games {
		if game.Source == league.Simulated && game.Box != nil && !game.HasStory() {
			score.SortLines(game.Box, nil, nil)
		}
	}
}

func (b *builder) namesPlayer(row schema.Row) bool {
	named := playerCell(row).Text != ""
	if !named {
		b.Errorf(row.At, "This row has no Player. Name him, or clear the row.")
	}
	return named
}

func (b *builder) checkTypedLine(row schema.Row, found link, bounds []statistics.Bound, seen map[link]schema.Pos) {
	statistics.Check(row, bounds, &b.Problems)
	if first, twice := seen[found]; twice {
		b.Errorf(playerCell(row).At, "%s has two lines for one game, here and in %s. Remove one, or say which Game each is for.",
			schema.Quote(b.Players[found.player].Name), elsewhere(first, row.At))
	}
	seen[found] = row.At
}

// completeBatting fills the blanks of a hand-typed line with the least that its other counts imply.
func (b *builder) completeBatting(line *league.BattingLine, row schema.Row, earlier []league.BattingLine) {
	s := &line.Stats
	fill := func(stat league.BattingStat, least int16) {
		if !row.Has(league.BattingColumns[stat]) {
			s[stat] = least
		}
	}
	notAtBats := s[league.Walks] + s[league.HitByPitch] + s[league.SacrificeBunts] + s[league.SacrificeFlies] + s[league.ReachedOnInterference]
	fill(league.Hits, s[league.Doubles]+s[league.Triples]+s[league.HomeRuns])
	fill(league.AtBats, max(s[league.Hits]+s[league.Strikeouts], s[league.PlateAppearances]-notAtBats))
	fill(league.PlateAppearances, s[league.AtBats]+notAtBats)
	fill(league.Runs, s[league.HomeRuns])
	fill(league.RunsBattedIn, s[league.HomeRuns])

	batters := keep(earlier, func(other league.BattingLine) bool { return other.Side == line.Side && other.Slot > 0 })
	if line.Slot == 0 && (len(batters) < league.Batters || b.Traits.TypedLines) && s[league.PlateAppearances] > 0 {
		line.Slot = len(batters) + 1
	}
	if !row.Has(league.StartedColumn) {
		line.Started = line.Slot > 0 && line.Pinch == 0 && !slices.ContainsFunc(batters, func(other league.BattingLine) bool { return other.Slot == line.Slot })
	}
}

// completePitching is completeBatting for a pitcher. His side's first line is the starter's.
func completePitching(line *league.PitchingLine, row schema.Row, earlier []league.PitchingLine) {
	s := &line.Stats
	fill := func(stat league.PitchingStat, least int16) {
		if !row.Has(league.PitchingColumns[stat]) {
			s[stat] = least
		}
	}
	fill(league.HitsAllowed, s[league.HomeRunsAllowed])
	fill(league.RunsAllowedByPitcher, max(s[league.EarnedRuns], s[league.HomeRunsAllowed]))
	fill(league.EarnedRuns, s[league.RunsAllowedByPitcher])
	fill(league.BattersFaced, max(s[league.Outs], s[league.BattersStruckOut])+s[league.HitsAllowed]+s[league.WalksAllowed]+s[league.HitBatters])
	if !slices.ContainsFunc(earlier, func(other league.PitchingLine) bool { return other.Side == line.Side }) {
		fill(league.Starts, 1)
	}
}
