package sheet

import (
	"runtime"
	"slices"
	"sync"

	"pennant/engine/schema"
)

// ReadAhead has all cores make the records of a long table, such as a season's box scores.
// Its result gives each row's record, by its place in Rows, just as Record would.
func (t *Table) ReadAhead(bindings []Binding) func(place int, problems *schema.Problems) schema.Row {
	const fewestRowsEach = 500
	ahead := make([]schema.Row, len(t.Rows))
	share := max(len(t.Rows)/runtime.GOMAXPROCS(0)+1, fewestRowsEach)
	var group sync.WaitGroup
	for first := 0; first < len(t.Rows); first += share {
		group.Go(func() { readShare(t.Rows[first:min(first+share, len(t.Rows))], bindings, ahead[first:]) })
	}
	group.Wait()
	return func(place int, problems *schema.Problems) schema.Row {
		if ahead[place].At.Row == 0 {
			return t.Record(t.Rows[place], bindings, problems)
		}
		return ahead[place]
	}
}

// readShare makes the records of some rows, until one has a problem. Most cells of a log repeat one above, so each is parsed once.
func readShare(rows []Row, bindings []Binding, records []schema.Row) {
	var problems schema.Problems
	parsed := map[packedCell]schema.Value{}
	for i, row := range rows {
		if !row.standsAlone(bindings) {
			continue
		}
		record := row.record(bindings, func(cell packedCell, f *schema.Field) (schema.Value, bool) {
			v, ok := parsed[cell]
			if !ok {
				if v, ok = row.unpack(cell).Value(f, &problems); ok {
					parsed[cell] = v
				}
			}
			v.At.Row = int32(row.Number)
			return v, ok
		})
		if len(problems) > 0 {
			return
		}
		records[i] = record
	}
}

// standsAlone reports whether a row can be read out of turn: a formula, or a date typed as text, depends on other rows.
func (r Row) standsAlone(bindings []Binding) bool {
	return !slices.ContainsFunc(r.cells, func(c packedCell) bool { return c.kind&uncalculated != 0 }) &&
		!slices.ContainsFunc(bindings, func(b Binding) bool { return b.Field.Kind == schema.Date && r.Cell(b.Column).Kind == Text })
}
