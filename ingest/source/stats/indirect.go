package stats

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/statistics"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/tables"
)

// indirect gives a count that a table has no column for: from a rate, from two counts in one cell, or from other counts.
type indirect struct {
	heading tables.Heading // without a Field if it needs no column of its own
	gives   *schema.Field
	from    []*schema.Field // the counts that it needs
	read    func(text string, line *schema.Row)
}

// formula gives a count from a rate and the counts that the line has so far.
func formula(h tables.Heading, count *schema.Field, from []*schema.Field, of func(rate float64, line schema.Row) float64) indirect {
	return indirect{h, count, from, func(text string, line *schema.Row) {
		rate, ok := schema.ParseNumber(text)
		if !ok && h.Field != nil || !filter.All(from, line.Has) {
			return
		}
		if total := math.Round(max(of(rate, *line), 0)); total <= count.Max {
			line.Put(count.Of(total).Guess())
		}
	}}
}

func given(fields ...*schema.Field) []*schema.Field { return fields }

// percent gives a count as a share of another, written as 10.9%, 0.109 or 10.9.
func percent(h tables.Heading, count, of *schema.Field) indirect {
	return formula(h, count, given(of), func(rate float64, line schema.Row) float64 {
		if rate > 1 {
			rate /= 100
		}
		return rate * line.Float(of)
	})
}

func perNine(h tables.Heading, count *schema.Field) indirect {
	const outsInNine = 27
	return formula(h, count, given(outs), func(rate float64, line schema.Row) float64 { return rate * line.Float(outs) / outsInNine })
}

// average reads .286, or 286 as some write it.
func average(rate float64) float64 {
	const mostBases = 4
	if rate > mostBases {
		return rate / 1000
	}
	return rate
}

// doublesFrom are the bases past first that home runs and triples leave. Without triples, those are their usual share.
func doublesFrom(extraBases float64, line schema.Row) float64 {
	const triplesPerDouble = 0.1
	left := extraBases - 3*line.Float(homeRuns)
	if line.Has(triples) {
		return left - 2*line.Float(triples)
	}
	return left / (1 + 2*triplesPerDouble)
}

// pair gives two counts, as in 8-6. Where the second is a total of attempts, the first is taken from it.
func pair(name, others string, first, second *schema.Field, attempts bool) indirect {
	return indirect{tables.Named(name, others), first, nil, func(text string, line *schema.Row) {
		left, right, _ := strings.Cut(text, "-")
		a, badLeft := strconv.ParseUint(left, 10, 8)
		b, badRight := strconv.ParseUint(right, 10, 8)
		if badLeft != nil || badRight != nil || attempts && b < a {
			return
		}
		if attempts {
			b -= a
		}
		line.Put(first.OfInt(int(a)))
		line.Put(second.OfInt(int(b)))
	}}
}

var (
	appearances, atBats, hits, walks = bat[league.PlateAppearances], bat[league.AtBats], bat[league.Hits], bat[league.Walks]
	doubles, triples, homeRuns       = bat[league.Doubles], bat[league.Triples], bat[league.HomeRuns]
	outs, hitsAllowed, walksAllowed  = pitch[league.Outs], pitch[league.HitsAllowed], pitch[league.WalksAllowed]
	homeRunsAllowed, struckOut       = pitch[league.HomeRunsAllowed], pitch[league.BattersStruckOut]

	averageHeading    = tables.Named("AVG", "ba ave battingaverage battingavg")
	onBaseHeading     = tables.Named("OBP", "oba obpct onbasepercent onbasepercentage onbasepct")
	walkRateHeading   = tables.Named("BB%", "bbpercent bbpct bbrate")
	strikeRateHeading = tables.Named("K%", "so% kpercent kpct krate")
	whipHeading       = tables.Named("WHIP", "")
)

// The ways to counts, in an order in which each can use those before it. Of two ways to one count, the first is the surer.
var (
	indirectBatting = []indirect{
		percent(walkRateHeading, walks, appearances),
		percent(strikeRateHeading, bat[league.Strikeouts], appearances),
		formula(tables.Heading{}, atBats, given(appearances), func(_ float64, line schema.Row) float64 {
			if !line.Has(walks) {
				return (line.Float(appearances) - sum(line, notAtBats...)) / (1 + walksPerAtBat)
			}
			return line.Float(appearances) - sum(line, notAtBats...)
		}),
		formula(averageHeading, hits, given(atBats), func(rate float64, line schema.Row) float64 { return average(rate) * line.Float(atBats) }),
		formula(tables.Heading{}, hits, given(singlesHeading.Field, homeRuns), func(_ float64, line schema.Row) float64 {
			return line.Float(singlesHeading.Field) + sum(line, extraBases...)
		}),
		formula(averageHeading, atBats, given(hits), func(rate float64, line schema.Row) float64 { return line.Float(hits) / average(rate) }),
		formula(onBaseHeading, walks, given(atBats, hits), func(rate float64, line schema.Row) float64 {
			others := line.Float(atBats) + sum(line, bat[league.HitByPitch], bat[league.SacrificeFlies])
			return (average(rate)*others - sum(line, hits, bat[league.HitByPitch])) / max(1-average(rate), 0.1)
		}),
		formula(tables.Named("TB", "totalbases"), doubles, given(hits, homeRuns), func(bases float64, line schema.Row) float64 {
			return doublesFrom(bases-line.Float(hits), line)
		}),
		formula(tables.Named("SLG", "slgpct slgpercent slugging"), doubles, given(atBats, hits, homeRuns), func(rate float64, line schema.Row) float64 {
			return doublesFrom(average(rate)*line.Float(atBats)-line.Float(hits), line)
		}),
		formula(tables.Named("ISO", "isolatedpower"), doubles, given(atBats, hits, homeRuns), func(rate float64, line schema.Row) float64 {
			return doublesFrom(average(rate)*line.Float(atBats), line)
		}),
		pair("SB-ATT", "sbsba", bat[league.StolenBases], bat[league.CaughtStealing], true),
		pair("SB-CS", "", bat[league.StolenBases], bat[league.CaughtStealing], false),
	}
	indirectPitching = []indirect{
		formula(tables.Heading{}, outs, given(outsHeading.Field), func(_ float64, line schema.Row) float64 { return line.Float(outsHeading.Field) }),
		formula(tables.Heading{}, hitsAllowed, given(singlesHeading.Field, doubles, homeRunsAllowed), func(_ float64, line schema.Row) float64 {
			return sum(line, singlesHeading.Field, doubles, triples, homeRunsAllowed)
		}),
		perNine(tables.Named("BB/9", "bb9"), walksAllowed),
		perNine(tables.Named("K/9", "k9 so9 so/9"), struckOut),
		perNine(tables.Named("HR/9", "hr9"), homeRunsAllowed),
		perNine(tables.Named("H/9", "h9"), hitsAllowed),
		percent(walkRateHeading, walksAllowed, pitch[league.BattersFaced]),
		percent(strikeRateHeading, struckOut, pitch[league.BattersFaced]),
		formula(whipHeading, hitsAllowed, given(outs, walksAllowed), func(rate float64, line schema.Row) float64 {
			return rate*line.Float(outs)/3 - line.Float(walksAllowed)
		}),
		formula(whipHeading, walksAllowed, given(outs, hitsAllowed), func(rate float64, line schema.Row) float64 {
			return rate*line.Float(outs)/3 - line.Float(hitsAllowed)
		}),
		formula(tables.Named("BABIP", ""), hitsAllowed, given(outs, struckOut, homeRunsAllowed), func(rate float64, line schema.Row) float64 {
			inPlay := statistics.BattersPerOut*line.Float(outs) - line.Float(struckOut)
			return inPlay*average(rate)/max(1-average(rate), 0.1) + line.Float(homeRunsAllowed)
		}),
		perNine(tables.Named("ERA", ""), pitch[league.EarnedRuns]),
		pair("APP-GS", "ggs gpgs", league.GamesColumn, pitch[league.Starts], false),
		pair("W-L", "", pitch[league.Wins], pitch[league.Losses], false),
	}
)

// way is a form of count, and the column that has it.
type way struct {
	indirect
	column int
}

// findWays finds how the counts that a section lacks follow from those that it has. It returns all that it then has.
func (t table) findWays(columns []sheet.Column, forms []indirect, has []*schema.Field) (ways []way, all []*schema.Field) {
	for _, form := range forms {
		if slices.Contains(has, form.gives) || slices.ContainsFunc(form.from, func(f *schema.Field) bool { return !slices.Contains(has, f) }) {
			continue
		}
		found := way{indirect: form}
		if form.heading.Field != nil {
			if found.column = t.FindIn(columns, form.heading); found.column == 0 || len(t.Sample(found.column)) == 0 {
				continue
			}
		}
		ways, has = append(ways, found), append(has, form.gives)
	}
	return ways, has
}
