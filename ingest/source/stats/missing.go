package stats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/tables"
)

// A count that a table seems to lack may be under a heading that is not known.

// unknownCounts are the columns of unknown meaning that could be counts, or a projection's fractions of them.
func (t table) unknownCounts() []int {
	const mostRate, mostCount = 3, 20_000
	return filter.Keep(t.Unknown(notation.IsNumber), func(column int) bool {
		numbers := t.Numbers(column)
		numbering := t.HeadingSays(column, "id number no rank year")
		most := slices.Max(numbers)
		return slices.Min(numbers) >= 0 && most <= mostCount && (most > mostRate || t.Holds(column, notation.IsCount)) && !isIndex(numbers) && !numbering &&
			!t.Holds(column, notation.IsYear)
	})
}

// abbreviation is how the many statistics that we have no use for are headed.
var abbreviation = regexp.MustCompile(`^[A-Z]{2,4}$`)

// askForMissing refuses to fill a count at a usual rate while a column of unknown meaning could be it. Among headings in our own
// words, another abbreviation is more likely another statistic, and only in doubt.
func (r *lineReader) askForMissing() {
	unknown := sync.OnceValue(func() []int {
		return filter.Keep(r.unknownCounts(), func(column int) bool {
			inSection := r.alone || slices.ContainsFunc(r.section, func(c sheet.Column) bool { return c.Number == column })
			return inSection && slices.Max(r.Numbers(column)) > 0 && (r.fractions || r.Holds(column, notation.IsCount))
		})
	})
	var missing []string
	var offered []tables.Heading
	var suspects []int
	for _, n := range r.counts {
		if r.column(n.field) > 0 || slices.ContainsFunc(r.ways, func(w way) bool { return w.gives == n.field && (w.column > 0 || n.field != atBats) }) {
			continue
		}
		if found := filter.Keep(unknown(), func(column int) bool { return r.fits(column, n) }); len(found) > 0 {
			missing, suspects = append(missing, n.field.Name), append(suspects, found...)
			offered = append(offered, n.heading(r.headings))
		}
	}
	if len(missing) == 0 {
		return
	}
	suspects = filter.Distinct(suspects)
	seen := "These statistics have no column headed " + schema.OneOf(missing) + ", but have counts under headings that are not known."
	ours := !slices.ContainsFunc(r.bindings, func(b sheet.Binding) bool { return r.Told(b.Column) })
	if ours && filter.All(suspects, func(column int) bool { return abbreviation.MatchString(r.Written(column)) }) {
		r.Doubt(seen+" A usual rate is filled in.", r.Ask(suspects, offered...))
	} else {
		r.Refuse(seen, r.Ask(suspects, append(offered, r.headings...)...))
	}
}

// isIndex is true of the row numbers that programs put in a first column.
func isIndex(numbers []float64) bool {
	const few = 5
	return len(numbers) >= few && slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers) && numbers[len(numbers)-1] <= 2*float64(len(numbers))
}

// assumeMisspelt takes a column of counts for one that the table lacks, if its heading is a slip away from that one's.
func (t table) assumeMisspelt() {
	const shortest = 6 // abbreviations are all much alike
	for _, h := range slices.Concat(battingRules.needed(battingHeadings), pitchingRules.needed(pitchingHeadings)) {
		if t.Has(h) {
			continue
		}
		for _, column := range t.Unknown(notation.IsCount) {
			if heading := t.HeadingOf(column); len(heading) >= shortest && schema.Nearest(heading, h.Spellings) != "" && !strings.ContainsAny(heading, "%/+0123456789") {
				t.Assume(column, h)
				t.Doubt(t.Quoted(column)+" is taken for "+h.Field.Name+".", t.Offer("If it is something else", tables.Meaning{Column: column}))
				break
			}
		}
	}
}

// LacksOnlyHeadings reports whether a table has most of a line's counts, and unknown ones that could be the rest.
func LacksOnlyHeadings(from *tables.Table) bool {
	const most = 4
	t := table{from}
	needed := slices.Concat(battingRules.needed(battingHeadings), []tables.Heading{tables.Innings})
	return filter.Count(needed, func(h tables.Heading) bool { return t.hasCounts(t.Columns, h) }) >= most && len(t.unknownCounts()) > 0
}

// RefuseLacking refuses a table that is of statistics, by the user's word, its headings or its many counts, and lacks those which
// everything is worked out from.
func RefuseLacking(from *tables.Table, l *people.List, ratings []tables.Heading) bool {
	const manyCounts, manyNumbers = 4, 10
	t := table{from}
	unknown := t.unknownCounts()
	pitching := t.As == tables.PitchingKind || t.As != tables.BattingKind && (t.Has(tables.Innings) || t.Has(pitchingRateHeading))
	rules, headings := battingRules, battingHeadings
	if pitching {
		rules, headings = pitchingRules, pitchingHeadings
	}
	var missing []tables.Heading
	var names []string
	for _, n := range rules.counts {
		if h := n.heading(headings); !t.Has(h) {
			missing, names = append(missing, h), append(names, n.field.Name)
		}
	}
	headed := t.As != "" || pitching || t.Has(tables.Rate) || t.Has(tables.AtBats) || t.Has(paHeading) || len(rules.counts)-len(missing) > 2
	switch list := strings.Join(names, ", "); {
	case !headed && len(unknown)+len(rules.counts)-len(missing) < manyCounts && len(t.Unknown(notation.IsNumber)) < manyNumbers:
		return false
	case !headed:
		if len(unknown) < manyCounts {
			unknown = t.Unknown(notation.IsNumber)
		}
		l.Unread = &people.Unread{
			Seen:     fmt.Sprintf("These players have %s of numbers, under headings that are not known.", account.Counted(len(unknown), "column")),
			Remedies: []account.Remedy{t.Ask(unknown, append(Headings(), ratings...)...), t.OfferKind("If it is only a roster", tables.PlayersKind)},
		}
		return false
	case len(missing) == 0:
		t.Refuse("These statistics cannot be used, as their counts are not numbers. Check that each heading stands above its own column.", t.AskKind())
	case t.Has(tables.Rate):
		t.Refuse("These statistics have rates, but lack the counts "+list+", and cannot be used. Export the standard table, which has them.",
			t.Ask(unknown, Headings()...), t.OfferKind("To take only the players", tables.PlayersKind))
	default:
		t.Refuse("These statistics lack the counts "+list+", and cannot be used.", t.Ask(unknown, Headings()...), t.OfferKind("To take only the players", tables.PlayersKind))
	}
	return true
}

var pitchingRateHeading = tables.Named("ERA", "whip fip k/9 bb/9")
