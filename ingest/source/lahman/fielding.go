package lahman

import (
	"math"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/filter"
)

var outfields = []league.Position{league.LeftField, league.CenterField, league.RightField}

// completeFielding gives every stint a line for each position played, with games and innings.
func (im *importer) completeFielding() {
	var split, timed bool
	for _, squad := range groupBy(im.kept(), func(s *stint) *club { return s.club }) {
		for _, spells := range groupBy(squad, func(s *stint) string { return s.player }) {
			games := total(spells, func(s *stint) float64 { return float64(s.games()) })
			for _, s := range spells {
				split = s.splitOutfield() || split
				s.addAppearances(float64(s.games()) / games)
			}
		}
		for p := league.Pitcher; p <= league.RightField; p++ {
			timed = estimateInnings(squad, p) || timed
		}
	}
	if split {
		im.say("Shared outfielders' figures among left, centre and right field by their games in each.")
	}
	if timed {
		im.say("Estimated fielders' innings, where they were not recorded, from games and plate appearances.")
	}
}

func (s *stint) fieldingLines() (lines []schema.Row) {
	for p, line := range s.fielding {
		if len(line.Values) > 0 {
			line.Put(league.PositionColumn.Is(league.Position(p).String()))
			lines = append(lines, line)
		}
	}
	return lines
}

func (s *stint) appearedAt(p league.Position) float64 {
	return float64(s.appearances.count("G_" + strings.ToLower(p.String())))
}

// addAppearances adds the positions that the fielding tables leave out, such as DH.
// A player who came back to a club has one row of appearances, of which this stint has a share.
func (s *stint) addAppearances(share float64) {
	for p := league.Catcher; p <= league.DesignatedHitter; p++ {
		games := math.Round(s.appearedAt(p) * share)
		if games > 0 && len(s.fielding[p].Values) == 0 && (share == 1 || p == league.DesignatedHitter) {
			s.fielding[p].Put(league.GamesColumn.Of(games))
		}
	}
	if games := s.pitching.Int(league.GamesColumn); games > 0 && len(s.fielding[league.Pitcher].Values) == 0 {
		s.fielding[league.Pitcher].Put(league.GamesColumn.OfInt(games))
	}
}

// splitOutfield shares a line for the whole outfield among its fields, where the database has not.
func (s *stint) splitOutfield() bool {
	if len(s.outfield.Values) == 0 || slices.ContainsFunc(outfields, func(p league.Position) bool { return len(s.fielding[p].Values) > 0 }) {
		return false
	}
	games := []float64{s.appearedAt(league.LeftField), s.appearedAt(league.CenterField), s.appearedAt(league.RightField)}
	if slices.Max(games) == 0 {
		games = []float64{1, 1, 1}
	}
	for _, whole := range s.outfield.Values {
		weights := slices.Clone(games)
		if whole.Field == bat[league.Putouts] {
			weights[1] *= 1.25 // more balls come to centre
		}
		sum := weights[0] + weights[1] + weights[2]
		var r rounder
		for i, p := range outfields {
			if weights[i] > 0 {
				part := whole.Field.Of(r.round(whole.Number * weights[i] / sum))
				part.Guessed = weights[i] < sum
				s.fielding[p].Put(part)
			}
		}
	}
	for _, p := range outfields {
		if line := &s.fielding[p]; len(line.Values) > 0 && line.Int(league.GamesColumn) == 0 {
			line.Put(league.GamesColumn.Of(1).Guess())
		}
	}
	return true
}

// estimateInnings shares a club's innings at a position among those who have none recorded.
func estimateInnings(squad []*stint, p league.Position) bool {
	innings := league.InningsOutColumn
	left := total(squad, func(s *stint) float64 { return s.pitched(league.Outs) - s.fielding[p].Float(innings) })
	blanks := filter.Keep(squad, func(s *stint) bool { return len(s.fielding[p].Values) > 0 && !s.fielding[p].Has(innings) })
	// A substitute plays part of a game, which shows in how seldom he bats.
	wholeGames := func(s *stint) float64 {
		const appearancesPerGame = 4.1
		part := s.batted(league.PlateAppearances) / float64(s.games()) / appearancesPerGame
		return s.fielding[p].Float(league.GamesColumn) * min(max(part, 0.3), 1)
	}
	outsPerGame := min(max(left, 0)/max(total(blanks, wholeGames), 1), 30)
	for _, s := range blanks {
		var outs schema.Value
		if p == league.Pitcher {
			outs = innings.Of(s.pitched(league.Outs))
		} else {
			outs = innings.Of(math.Round(wholeGames(s) * outsPerGame)).Guess()
		}
		s.fielding[p].Put(outs)
	}
	return len(blanks) > 0 && p != league.Pitcher
}
