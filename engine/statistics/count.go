package statistics

import (
	"maps"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// Big-league rates, for a count that no row of a league gives.
const (
	UsualBuntRate         = .006 // per plate appearance
	usualStealRate        = .065 // per time on first
	usualIntentionalShare = .03  // of a batter's walks, and more for each home run
	intentionalPerHomer   = .13
	usualCaughtPerSteal   = .45
	usualWildPitchRate    = .008 // per batter faced
	usualBalkRate         = .0008
	usualReliefOuts       = 4.0
	usualStartOuts        = 18.0
	// BattersPerOut is the batters retired for each out: some outs are made on the bases, and some batters are safe on errors.
	BattersPerOut = .97
	// Sacrifice flies are .014 of the outs in play. Where none are listed they were
	// either left out or counted as at-bats, and this is near enough for both.
	uncountedFlies = .011
)

// count fills in the league's rows and totals. A blank is zero, unless the whole column is blank.
func (s *source) count(c *League) {
	s.countBatting(c)
	s.countPitching(c)
	for _, row := range s.fielding {
		row.Club.Fielded[row.Position].add(row)
		c.Fielded[row.Position].add(row)
	}
}

func lacks[T any](rows []sourceRow[T], column *schema.Field) bool {
	return !slices.ContainsFunc(rows, func(row sourceRow[T]) bool { return row.Has(column) })
}

// strikeoutsPerOut is the share of outs that the league's pitchers got by strikeout.
func (s *source) strikeoutsPerOut() float64 {
	var strikeouts, outs float64
	for _, row := range s.pitching {
		strikeouts += pitched(row.Row, league.BattersStruckOut)
		outs += pitched(row.Row, league.Outs)
	}
	return min(1, Ratio(strikeouts, outs*BattersPerOut, Standard[Strikeout]/(Standard[Strikeout]+Standard[Out])))
}

func (s *source) countBatting(c *League) {
	var blank [league.BattingStats]bool
	for stat, column := range bat {
		blank[stat] = lacks(s.batting, column)
	}
	noFlies := !slices.ContainsFunc(s.batting, func(row sourceRow[Batting]) bool { return batted(row.Row, league.SacrificeFlies) > 0 })
	c.CountsSteals = !blank[league.StolenBases]
	strikeoutShare := s.strikeoutsPerOut()
	for _, row := range s.batting {
		count := func(stat league.BattingStat, estimate float64) float64 {
			if blank[stat] {
				return estimate
			}
			return batted(row.Row, stat)
		}
		b, atBats, hits := row.made, count(league.AtBats, 0), count(league.Hits, 0)
		b.Line = Line{
			Strikeout: count(league.Strikeouts, (atBats-hits)*strikeoutShare),
			Walk:      count(league.Walks, 0), HitBatter: count(league.HitByPitch, atBats*Standard[HitBatter]),
			Double: count(league.Doubles, 0), Triple: count(league.Triples, 0), Homer: count(league.HomeRuns, 0),
		}
		b.Line[Single] = hits - b.Hits()
		b.Line[Out] = atBats - hits - b.Line[Strikeout] + count(league.SacrificeFlies, 0)
		b.Bunts = count(league.SacrificeBunts, atBats*UsualBuntRate)
		if noFlies {
			b.Line[Out] *= 1 + uncountedFlies
		}
		b.Steals = count(league.StolenBases, b.OnFirst()*usualStealRate)
		b.Caught = count(league.CaughtStealing, b.Steals*usualCaughtPerSteal)
		b.DoublePlays = count(league.GroundedIntoDoublePlay, 0)
		b.Runs = count(league.Runs, 0)
		b.RunsBattedIn = count(league.RunsBattedIn, 0)
		b.IntentionalWalks = count(league.IntentionalWalks, min(b.Line[Walk], usualIntentionalShare*b.Line[Walk]+intentionalPerHomer*b.Line[Homer]))
		b.Games, b.AtBats = row.Float(league.GamesColumn), atBats
		b.Starts, b.PinchHits, b.PinchRuns = row.Float(league.GamesStartedColumn), row.Float(league.PinchHitGamesColumn), row.Float(league.PinchRunGamesColumn)
		for _, stat := range [...]league.BattingStat{league.AtBats, league.Walks, league.HitByPitch, league.SacrificeBunts, league.SacrificeFlies} {
			b.Listed += batted(row.Row, stat)
		}
		b.Club.Batted.add(b)
		c.Batted.add(b)
	}
	c.CountsEntries = c.Batted.PinchHits > 0
}

func (s *source) countPitching(c *League) {
	var blank [league.PitchingStats]bool
	for stat, column := range pitch {
		blank[stat] = lacks(s.pitching, column)
	}
	batters := c.Batted.Line
	if batters.Hits() == batters[Homer] {
		batters = Standard
	}
	for _, row := range s.pitching {
		p := row.made
		p.Line = allowed(row.Row, batters, Ratio(c.Batted.Bunts, c.Batted.Appearances(), UsualBuntRate), blank[league.HitBatters])
		count := func(stat league.PitchingStat, rate float64) float64 {
			if blank[stat] {
				return rate * p.Total()
			}
			return pitched(row.Row, stat)
		}
		p.Outs, p.Runs, p.Saves = count(league.Outs, 0), count(league.RunsAllowedByPitcher, 0), count(league.Saves, 0)
		p.Games, p.Starts, p.Complete = row.Float(league.GamesColumn), count(league.Starts, 0), count(league.CompleteGames, 0)
		p.WildPitches, p.Balks = count(league.WildPitches, usualWildPitchRate), count(league.Balks, usualBalkRate)
		p.IntentionalWalks = count(league.IntentionalWalksAllowed, p.Rates()[Walk]*Ratio(c.Batted.IntentionalWalks, c.Batted.Line[Walk], 0))
		if !row.Has(pitch[league.Outs]) {
			p.Outs = (p.Line[Strikeout] + p.Line[Out]) / BattersPerOut
		}
	}
	c.Games = s.seasonLength()
	s.countOutings(c, blank[league.Starts], blank[league.CompleteGames])
	for _, row := range s.pitching {
		row.made.Club.Pitched.add(row.made)
		c.Pitched.add(row.made)
	}
}

// allowed is a pitcher's line. His sheet has no doubles or triples, so he gets the batters' share of them.
func allowed(row schema.Row, batters Line, buntRate float64, noHitBatters bool) Line {
	hits, outs := pitched(row, league.HitsAllowed), pitched(row, league.Outs)
	line := Line{
		Strikeout: pitched(row, league.BattersStruckOut), Walk: pitched(row, league.WalksAllowed),
		HitBatter: pitched(row, league.HitBatters), Homer: pitched(row, league.HomeRunsAllowed),
	}
	if noHitBatters {
		line[HitBatter] = (outs + hits + line[Walk]) * batters.Rates()[HitBatter]
	}
	for e := Single; e < Homer; e++ {
		line[e] = (hits - line[Homer]) * batters[e] / (batters.Hits() - batters[Homer])
	}
	faced := pitched(row, league.BattersFaced)
	if faced < line.Total() {
		faced = outs*BattersPerOut + line.Total() - line[Strikeout]
	}
	line[Out] = max(0, faced*(1-buntRate)-line.Total())
	return line
}

// seasonLength is the games of the median club's staff, or without whole staffs those that the busiest player needed.
func (s *source) seasonLength() float64 {
	const outsPerGame, mostAppearancesPerGame, mostOutsPerClubGame, wholeStaff = 26.8, 4.6, 9, .85
	games := 1.0
	for _, row := range s.batting {
		games = max(games, row.made.Appearances()/mostAppearancesPerGame, row.made.Games)
	}
	byClub := map[*Club]float64{}
	for _, row := range s.pitching {
		if len(s.batting) == 0 {
			games = max(games, row.made.Outs/mostOutsPerClubGame)
		}
		if row.made.Club.Named {
			byClub[row.made.Club] += row.made.Outs / outsPerGame
		}
	}
	staffs := slices.Sorted(maps.Values(byClub))
	if len(staffs) > 0 && staffs[len(staffs)/2] > wholeStaff*games {
		return staffs[len(staffs)/2]
	}
	return games
}

// countOutings estimates the games, starts and complete games that are not given, and
// divides each pitcher's outs between his starts and his relief.
func (s *source) countOutings(c *League, noStarts, noComplete bool) {
	const reliefsPerStart = 3 // one who does both lasts this many times as long when he starts
	for _, row := range s.pitching {
		p := row.made
		if noStarts {
			p.Starts = guessStarts(p, c.Games)
		}
		if p.Games == 0 {
			p.Games = p.Starts + max(0, p.Outs-p.Starts*usualStartOuts)/usualReliefOuts
		}
		const mostOutsPerStart, fewestForCompleteGames, outsFromNoneToAll = 26.5, 16, 8
		share := Ratio(p.Starts*reliefsPerStart, p.Starts*reliefsPerStart+p.Games-p.Starts, 0)
		p.StartOuts = min(p.Outs*share, p.Starts*mostOutsPerStart)
		if noComplete {
			depth := min(1, max(0, Ratio(p.StartOuts, p.Starts, 0)-fewestForCompleteGames)/outsFromNoneToAll)
			p.Complete = p.Starts * depth * depth
		}
	}
}

func guessStarts(p *Pitching, seasonGames float64) float64 {
	const starterOutsPerOuting, starterOutsPerClubGame = 9, 2
	switch {
	case p.Games > 0 && p.Outs >= starterOutsPerOuting*p.Games:
		return max(p.Complete, min(p.Games, p.Outs/usualStartOuts))
	case p.Games == 0 && p.Outs >= starterOutsPerClubGame*seasonGames:
		return max(p.Complete, p.Outs/usualStartOuts)
	}
	return p.Complete
}
