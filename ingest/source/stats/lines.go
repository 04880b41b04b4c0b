package stats

import (
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/statistics"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/tables"
)

// need is a count that every line must have. Where a table lacks the column, it is a usual share of another count.
type need struct {
	field *schema.Field
	share float64
	of    func(line schema.Row) float64

	within    *schema.Field // the count that it is part of
	most      float64       // the greatest share of that which a whole table could have
	mayExceed bool          // in a short line it may be the greater
}

// lineRules say how a line of batting or of pitching is made whole.
type lineRules struct {
	counts   []need // at-bats or innings, then hits, then the rest
	indirect []indirect
	bounds   []statistics.Bound
}

func (n need) heading(headings []tables.Heading) tables.Heading {
	return headings[slices.IndexFunc(headings, func(h tables.Heading) bool { return h.Field == n.field })]
}

func (r lineRules) needed(headings []tables.Heading) (needed []tables.Heading) {
	for _, n := range r.counts {
		needed = append(needed, n.heading(headings))
	}
	return needed
}

func sum(line schema.Row, fields ...*schema.Field) (total float64) {
	for _, f := range fields {
		total += line.Float(f)
	}
	return total
}

var (
	extraBases = []*schema.Field{doubles, triples, homeRuns}
	notAtBats  = []*schema.Field{walks, bat[league.HitByPitch], bat[league.SacrificeBunts], bat[league.SacrificeFlies]}
)

func singlesLeft(line schema.Row) float64 { return line.Float(hits) - sum(line, extraBases...) }

func outsMade(line schema.Row) float64 { return line.Float(atBats) - line.Float(hits) }

func outsGot(line schema.Row) float64 { return line.Float(outs) }

// walkable is the at-bats, or what PA leaves for walks, scaled so that a usual share of it is all of that.
func walkable(line schema.Row) float64 {
	if line.Has(appearances) {
		return (line.Float(appearances) - line.Float(atBats) - sum(line, notAtBats...)) / walksPerAtBat
	}
	return line.Float(atBats)
}

const walksPerAtBat = 0.09

var battingRules = lineRules{
	indirect: indirectBatting,
	bounds:   statistics.BattingBounds,
	counts: []need{
		{field: atBats, within: appearances, most: 1},
		{field: hits, within: atBats, most: 0.85},
		{field: doubles, share: 0.2, of: singlesLeft, within: hits, most: 0.5},
		{field: triples, share: 0.025, of: singlesLeft, within: hits, most: 0.25},
		{field: homeRuns, share: 0.12, of: singlesLeft, within: hits, most: 0.5},
		{field: walks, share: walksPerAtBat, of: walkable, within: atBats, most: 0.6, mayExceed: true},
		{field: bat[league.Strikeouts], share: 0.25, of: outsMade, within: atBats, most: 0.7},
	},
}

var pitchingRules = lineRules{
	indirect: indirectPitching,
	bounds:   statistics.PitchingBounds,
	counts: []need{
		{field: outs},
		{field: hitsAllowed, within: outs, most: 2, mayExceed: true},
		{field: homeRunsAllowed, share: 0.1, of: func(line schema.Row) float64 { return line.Float(hitsAllowed) }, within: hitsAllowed, most: 0.4},
		{field: walksAllowed, share: 0.12, of: outsGot, within: outs, most: 1, mayExceed: true},
		{field: struckOut, share: 0.25, of: outsGot, within: outs, most: 0.9},
	},
}

// lineReader reads a table's lines of batting or of pitching.
type lineReader struct {
	table
	lineRules
	section   []sheet.Column
	headings  []tables.Heading
	alone     bool // the table has lines of no other kind
	bindings  []sheet.Binding
	ways      []way
	fractions bool // a projection, whose counts are not whole
	decimals  bool // its innings are true decimals, in which .5 is half an inning

	lines  int
	mended []string
	excess []schema.Row         // the lines whose singles and longer hits are more than their hits
	broken map[int][]schema.Row // the lines that do not add up, by the bound's place
}

// lineReader takes a section's counts. Those that it has no column for may be lent by another section.
func (t table) lineReader(section []sheet.Column, headings []tables.Heading, rules lineRules, alone bool, lent ...sheet.Binding) *lineReader {
	r := &lineReader{table: t, lineRules: rules, section: section, headings: headings, alone: alone, bindings: t.Bind(section, headings), broken: map[int][]schema.Row{}}
	r.bindings = append(r.bindings, filter.Keep(lent, func(b sheet.Binding) bool { return r.column(b.Field) == 0 })...)
	r.chooseTwins()
	var has []*schema.Field
	for _, b := range r.bindings {
		has = append(has, b.Field)
	}
	r.ways, _ = t.findWays(section, rules.indirect, has)
	for _, w := range r.ways {
		if w.column > 0 {
			r.Taken[w.column] = w.heading.Field.Name
			r.Note("%s is taken from %s.", w.gives.Name, r.HeadingOf(w.column))
		}
	}
	r.findFractions()
	return r
}

func (r *lineReader) findFractions() {
	fractional := func(text string) bool {
		number, _ := schema.ParseNumber(text)
		return number != math.Trunc(number)
	}
	mostlyFractions := filter.Keep(r.bindings, func(b sheet.Binding) bool {
		return b.Field.Kind == schema.Whole && r.FilledMostly(b.Column, fractional)
	})
	if r.fractions = len(mostlyFractions) > 2; r.fractions {
		r.Note("The counts have fractions, as projections do, and are rounded.")
	}
	// Beside whole counts, an odd 6.4 is a slip. In true decimals, about half of the fractions are no thirds.
	const few, oneIn = 3, 4
	parts := filter.Keep(r.Sample(r.column(outs)), fractional)
	odd := filter.Count(parts, func(text string) bool {
		_, err := outs.Parse(text)
		return err != nil
	})
	if r.decimals = r.fractions && odd > 0 || odd >= few && odd*oneIn >= len(parts); r.decimals {
		r.Note("The innings are decimals, in which .5 is half an inning, and are rounded to outs.")
	}
}

func (r *lineReader) column(f *schema.Field) int {
	if i := slices.IndexFunc(r.bindings, func(b sheet.Binding) bool { return b.Field == f }); i >= 0 {
		return r.bindings[i].Column
	}
	return 0
}

func (r *lineReader) needs(f *schema.Field) bool {
	return slices.ContainsFunc(r.counts, func(n need) bool { return n.field == f })
}

func (r *lineReader) cell(row sheet.Row, b sheet.Binding) (v schema.Value, ok, faulty bool) {
	cell := row.Cell(b.Column)
	// Some projections are whole but for such counts as saves.
	if number, isNumber := schema.ParseNumber(cell.Text); (r.fractions || !r.needs(b.Field) || b.Field == outs) && isNumber && number >= 0 && number <= b.Field.Max/3 {
		switch {
		case b.Field.Kind == schema.Innings && r.decimals:
			return b.Field.Of(math.Round(number * 3)).Guess(), true, false
		case b.Field.Kind == schema.Whole && number != math.Trunc(number):
			return b.Field.Of(math.Round(number)).Guess(), true, false
		}
	}
	var problems schema.Problems
	v, ok = cell.Value(b.Field, &problems)
	for _, problem := range problems {
		if !r.needs(b.Field) {
			problem.Text, problem.Warning = problem.Text+" It is left blank.", true
		}
		r.Problems = append(r.Problems, problem)
	}
	return v, ok, len(problems) > 0
}

// read returns a row's line, which is empty if the row has no counts.
func (r *lineReader) read(row sheet.Row) schema.Row {
	line := schema.Row{At: row.At()}
	var faults []*schema.Field
	for _, b := range r.bindings {
		if v, ok, faulty := r.cell(row, b); ok {
			line.Values = append(line.Values, v)
		} else if faulty {
			faults = append(faults, b.Field)
		}
	}
	for _, w := range r.ways {
		w.read(row.Text(w.column), &line)
	}
	if !slices.ContainsFunc(line.Values, func(v schema.Value) bool { return r.needs(v.Field) }) {
		return schema.Row{}
	}
	for _, n := range r.counts {
		switch {
		case line.Has(n.field) || slices.Contains(faults, n.field):
		case n.field == r.counts[0].field && line.Float(r.counts[1].field) > 0:
			r.Errorf(row.Cell(r.column(n.field)).At, "%s is blank, but the row has hits. Fill it in, with 0 if that is meant.", n.field.Name)
		case n.field == r.counts[1].field && r.column(n.field) == 0 && line.Float(r.counts[0].field) > 0:
			r.Errorf(row.At(), "This row's %s cannot be worked out, as a figure that it needs is blank or no number. Fill that in.", n.field.Name)
			faults = append(faults, n.field)
		case n.of == nil || r.column(n.field) > 0 || slices.ContainsFunc(r.ways, func(w way) bool { return w.gives == n.field }):
			line.Put(n.field.Of(0).Guess())
			r.Note("A blank count is taken as 0.")
		default:
			line.Put(n.field.Of(math.Round(max(n.share*n.of(line), 0))).Guess())
			r.Note("There is no %s column, so a usual rate is filled in.", n.field.Name)
		}
	}
	if len(faults) == 0 {
		r.checkSingles(line)
		r.mendSlips(&line)
	}
	return line
}
