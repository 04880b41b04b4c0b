package moonshot

import (
	"cmp"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/schema"
)

// record is one player's statistics, summed over his rows. Beside each count stands what an average player of
// the same year and league would have had in as many chances.
type record struct {
	batted, pitched sample
	outs            float64
	dashes, errors  tally // steals and triples; fielding errors
	ratedApart      bool  // he has a row in Ratings, which nothing in Players may override
}

type sample struct {
	chances       float64
	seen, average shares
}

type tally struct{ seen, average float64 }

// against is the count as a multiple of the average, as if this many average ones had been seen too.
func (t tally) against(prior float64) float64 { return (t.seen + prior) / (t.average + prior) }

type records map[string]*record

// of finds a row's player by ID, or else by name.
func (rs records) of(row schema.Row) *record {
	id, name := "id "+schema.Key(row.Text(league.IDColumn)), "name "+schema.Key(row.Text(league.PlayerColumn))
	key := name
	if row.Has(league.IDColumn) && (rs[id] != nil || rs[name] == nil) {
		key = id
	}
	if rs[key] == nil {
		rs[key] = &record{}
	}
	return rs[key]
}

func era(row schema.Row) string {
	return row.Get(league.YearColumn).String() + " " + row.Text(league.LeagueColumn)
}

// readStatistics returns each player's record, and the whole league's batting.
func readStatistics(book *schema.Book) (records, shares) {
	rs := records{}
	environment := rs.addSamples(book.Rows[league.BattingSheet], battingCounts, func(r *record) *sample { return &r.batted })
	if environment.total() == 0 {
		environment = ordinary
	}
	environment = environment.times(1 / environment.total())
	pitched := func(row schema.Row) shares { return pitchingCounts(row, environment) }
	rs.addSamples(book.Rows[league.PitchingSheet], pitched, func(r *record) *sample { return &r.pitched })
	for _, row := range book.Rows[league.PitchingSheet] {
		rs.of(row).outs += row.Float(league.PitchingColumns[league.Outs])
	}
	rs.addTallies(book.Rows[league.BattingSheet], era, dashes, func(r *record) *tally { return &r.dashes })
	byPosition := func(row schema.Row) string { return era(row) + " " + row.Text(league.PositionColumn) }
	rs.addTallies(book.Rows[league.FieldingSheet], byPosition, fieldingErrors, func(r *record) *tally { return &r.errors })
	return rs, environment
}

func (rs records) addSamples(rows []schema.Row, count func(schema.Row) shares, into func(*record) *sample) (all shares) {
	eras := map[string]shares{}
	for _, row := range rows {
		eras[era(row)] = eras[era(row)].plus(count(row))
		all = all.plus(count(row))
	}
	for _, row := range rows {
		if seen, peers := count(row), eras[era(row)]; seen.total() > 0 {
			s := into(rs.of(row))
			s.chances += seen.total()
			s.seen, s.average = s.seen.plus(seen), s.average.plus(peers.times(seen.total()/peers.total()))
		}
	}
	return all
}

func (rs records) addTallies(rows []schema.Row, group func(schema.Row) string, count func(schema.Row) (seen, chances float64), into func(*record) *tally) {
	seenBy, chancesBy := map[string]float64{}, map[string]float64{}
	for _, row := range rows {
		seen, chances := count(row)
		seenBy[group(row)] += seen
		chancesBy[group(row)] += chances
	}
	for _, row := range rows {
		if seen, chances := count(row); chances > 0 {
			t := into(rs.of(row))
			t.seen += seen
			t.average += chances * seenBy[group(row)] / chancesBy[group(row)]
		}
	}
}

func batting(row schema.Row, stats ...league.BattingStat) (sum float64) {
	for _, stat := range stats {
		sum += row.Float(league.BattingColumns[stat])
	}
	return sum
}

// battingCounts takes a hit batter for a walk, and a sacrifice for an out.
func battingCounts(row schema.Row) shares {
	return shares{
		play.Strikeout: batting(row, league.Strikeouts),
		play.Out:       max(batting(row, league.AtBats, league.SacrificeFlies, league.SacrificeBunts)-batting(row, league.Hits, league.Strikeouts), 0),
		play.Walk:      batting(row, league.Walks, league.HitByPitch),
		play.Single:    max(batting(row, league.Hits)-batting(row, league.Doubles, league.Triples, league.HomeRuns), 0),
		play.Double:    batting(row, league.Doubles),
		play.Triple:    batting(row, league.Triples),
		play.HomeRun:   batting(row, league.HomeRuns),
	}
}

// pitchingCounts splits the hits that stayed in the park as the league's batters did.
func pitchingCounts(row schema.Row, environment shares) shares {
	stat := func(stat league.PitchingStat) float64 { return row.Float(league.PitchingColumns[stat]) }
	const battersPerOut = 0.96 // the other outs are made on the bases
	walks := stat(league.WalksAllowed) + stat(league.HitBatters)
	faced := cmp.Or(stat(league.BattersFaced), battersPerOut*stat(league.Outs)+stat(league.HitsAllowed)+walks)
	counts := shares{play.Single: environment[play.Single], play.Double: environment[play.Double], play.Triple: environment[play.Triple]}
	counts = counts.times(max(stat(league.HitsAllowed)-stat(league.HomeRunsAllowed), 0) / cmp.Or(counts.total(), 1))
	counts[play.Strikeout], counts[play.Walk], counts[play.HomeRun] = stat(league.BattersStruckOut), walks, stat(league.HomeRunsAllowed)
	counts[play.Out] = max(faced-counts.total(), 0)
	return counts
}

func dashes(row schema.Row) (seen, chances float64) {
	return batting(row, league.StolenBases) + 3*batting(row, league.Triples), batting(row, league.Hits, league.Walks)
}

func fieldingErrors(row schema.Row) (seen, chances float64) {
	return batting(row, league.Errors), batting(row, league.Putouts, league.Assists, league.Errors)
}
