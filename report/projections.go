package report

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/table"
)

// projection is a player's counts with a team, summed over trials.
type projection struct {
	*totals
	trials int
}

// perTrial turns a count into its mean over trials.
func perTrial(count column[*totals]) column[projection] {
	format := table.Tenths
	if count.Format == table.Innings {
		format = table.Innings
	}
	return number(count.Key, count.Heading, format, count.Meaning, func(p projection) float64 { return count.cell(p.totals).Number / float64(p.trials) })
}

// overTrials is a rate over all trials together.
func overTrials(rate column[*totals]) column[projection] {
	return column[projection]{rate.Column, func(p projection) table.Cell { return rate.cell(p.totals) }}
}

const projectedAbout = "Means over the trials, for the regular games of the season that the odds are for, those already played included."

var (
	projectedBattingTable = declaration[projection]{
		name: "projected_batting", title: "Projected batting", about: projectedAbout,
		columns: slices.Concat(playerColumns[projection](),
			mapped(perTrial, mapped(battingCount, league.PlateAppearances, league.AtBats, league.Hits, league.Doubles, league.Triples, league.HomeRuns,
				league.Walks, league.HitByPitch, league.Strikeouts, league.StolenBases)...),
			mapped(overTrials, averageColumn, sluggingColumn)),
	}
	projectedPitchingTable = declaration[projection]{
		name: "projected_pitching", title: "Projected pitching", about: projectedAbout,
		columns: slices.Concat(playerColumns[projection](),
			mapped(perTrial, mapped(pitchingCount, league.Outs, league.BattersFaced, league.HitsAllowed, league.HomeRunsAllowed, league.WalksAllowed, league.BattersStruckOut)...),
			mapped(overTrials, whipColumn)),
	}
)

// projections have a row for each player and team, and no totals, so that they add up to the league.
func (b *builder) projections() (batters, pitchers []projection) {
	book := &ledger{scope: b.latest(), stints: map[stintKey]*totals{}}
	counts := &b.Odds.Players
	stint := func(id int) *totals { return book.stint(b.League.Players[id].Team, league.PlayerID(id)) }
	for id := range counts.Batting {
		stint(id).addBatting(&counts.Batting[id])
	}
	for id := range counts.Pitching {
		stint(id).addPitching(&counts.Pitching[id])
	}
	for _, t := range book.sorted() {
		if t.batting[league.PlateAppearances]+t.batting[league.StolenBases] > 0 {
			batters = append(batters, projection{t, b.Odds.Trials})
		}
		if t.pitching[league.BattersFaced]+t.pitching[league.Outs] > 0 {
			pitchers = append(pitchers, projection{t, b.Odds.Trials})
		}
	}
	return batters, pitchers
}
