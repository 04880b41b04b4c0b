package stats

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/statistics"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// Counts bound one another, which shows whether the columns are what they were taken for.

func number(row sheet.Row, column int) float64 {
	n, _ := schema.ParseNumber(row.Text(column))
	return n
}

// fits reports whether a column could be a count: it keeps within the count that it is part of, and is a likely share of it.
func (r *lineReader) fits(column int, n need) bool {
	const oneIn = 20
	within := r.column(n.within)
	if !r.Holds(column, notation.IsNumber) {
		return false
	}
	if within == 0 {
		return true
	}
	over, part, whole := 0, 0.0, 0.0
	for _, row := range r.Rows {
		own, limit := number(row, column), number(row, within)
		if n.within.Kind == schema.Innings {
			limit = 3*limit + 2
		}
		if part, whole = part+own, whole+limit; own > limit && !n.mayExceed || own < 0 {
			over++
		}
	}
	return over*oneIn <= len(r.Rows) && part <= n.most*whole
}

// chooseTwins reads, of two columns with one heading, the one that fits: a 2B that is more than the hits is not doubles.
func (r *lineReader) chooseTwins() {
	for _, n := range r.counts {
		i := slices.IndexFunc(r.bindings, func(b sheet.Binding) bool { return b.Field == n.field })
		if i < 0 || r.Told(r.bindings[i].Column) {
			continue
		}
		first := r.bindings[i].Column
		h := n.heading(r.headings)
		for _, twin := range r.section {
			differs := func(row sheet.Row) bool {
				return row.Text(twin.Number) != "" && row.Text(twin.Number) != row.Text(first)
			}
			if r.Taken[twin.Number] != "" || h.Rank(twin.Heading) != h.Rank(r.HeadingOf(first)) || !slices.ContainsFunc(r.Rows, differs) || !r.fits(twin.Number, n) {
				continue
			}
			if !r.fits(first, n) || r.distance(twin.Number) == 1 && r.distance(first) > 1 {
				delete(r.Taken, first)
				r.bindings[i].Column, r.Taken[twin.Number] = twin.Number, n.field.Name
				r.Note("Of two columns headed %s, column %s is read, as it fits the other counts.", r.HeadingOf(first), tables.Letter(twin.Number))
			} else if r.alone {
				r.Doubt(fmt.Sprintf("There are two columns headed %s, and they differ. The first is read.", r.HeadingOf(first)),
					r.Offer("If the other is meant", tables.Meaning{Column: first}, tables.Meaning{Column: twin.Number, Name: n.field.Name}))
			}
			break
		}
	}
}

// distance is how far a column stands from the nearest other count.
func (r *lineReader) distance(column int) int {
	least := len(r.Columns)
	for _, b := range r.bindings {
		if b.Column != column {
			least = min(least, max(b.Column-column, column-b.Column))
		}
	}
	return least
}

// shortfall is by how much a bound's parts exceed its whole.
func shortfall(line schema.Row, b statistics.Bound) float64 {
	if !line.Has(b.Whole) {
		return 0
	}
	return max(sum(line, b.Parts...)-line.Float(b.Whole), 0)
}

// mendSlips raises a count that is a little short of its parts. PA and BF say nothing that their parts do not, so they may be further out.
func (r *lineReader) mendSlips(line *schema.Row) {
	r.lines++
	for i, b := range r.bounds {
		short := shortfall(*line, b)
		if short == 0 {
			continue
		}
		was, obvious := line.Float(b.Whole), 1.0
		if b.Whole == appearances || b.Whole == pitch[league.BattersFaced] {
			obvious = max(3, was/10)
		}
		switch guessed := slices.ContainsFunc(line.Values, func(v schema.Value) bool {
			return v.Guessed && v.Number > 0 && (v.Field == b.Whole || slices.Contains(b.Parts, v.Field))
		}); {
		case guessed && short <= max(obvious, was/10):
		case short <= obvious:
			r.mended = append(r.mended, fmt.Sprintf("row %d (%v %s becomes %v)", line.At.Row, was, b.Whole.Name, was+short))
		default:
			r.broken[i] = append(r.broken[i], *line)
			continue
		}
		line.Put(b.Whole.Of(was + short).Guess())
	}
}

// checkSingles notes a line with more singles than its hits leave room for. A league keeps no singles, so no bound covers them.
func (r *lineReader) checkSingles(line schema.Row) {
	slack := 0.0
	if r.fractions {
		slack = 2 // each part is rounded on its own
	}
	guessed := slices.ContainsFunc(extraBases, func(f *schema.Field) bool { return r.column(f) == 0 })
	if !guessed && line.Has(hits) && line.Float(singlesHeading.Field) > max(singlesLeft(line), 0)+slack {
		r.excess = append(r.excess, line)
	}
}

// finish lists the slips that were mended, and refuses a reading under which many rows do not add up.
func (r *lineReader) finish() {
	if len(r.mended) > 0 {
		r.Note("A count that is just short of its parts is raised, in %s: %s.", account.Counted(len(r.mended), "place"), account.Several(r.mended, 20))
	}
	for i, b := range r.bounds {
		if r.refuseIfMany(r.broken[i], b) {
			return
		}
	}
	r.refuseIfMany(r.excess, statistics.Bound{Whole: hits, Parts: append(given(singlesHeading.Field), extraBases...)})
}

// refuseIfMany refuses the table if the lines that break a bound are too many to be slips.
func (r *lineReader) refuseIfMany(lines []schema.Row, b statistics.Bound) bool {
	const fewest, oneIn = 3, 5
	if len(lines) < fewest || len(lines)*oneIn < r.lines {
		return false
	}
	var parts []string
	var columns []int
	for _, f := range append([]*schema.Field{b.Whole}, b.Parts...) {
		if column := r.column(f); column > 0 {
			if columns = append(columns, column); f != b.Whole {
				parts = append(parts, f.Name)
			}
		}
	}
	r.Refuse(fmt.Sprintf("In %d of %d rows, from row %d on, %s is more than %s, so one of these columns is not what its heading says.",
		len(lines), r.lines, lines[0].At.Row, strings.Join(parts, " + "), b.Whole.Name), r.Ask(columns, r.headings...))
	return true
}
