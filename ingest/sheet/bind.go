package sheet

import (
	"slices"
	"strings"

	"pennant/engine/schema"
)

// Binding is the column that holds a field.
type Binding struct {
	Field  *schema.Field
	Column int
}

// Spellings lists the names and other spellings of fields.
func Spellings(fields []*schema.Field) []string {
	var names, aliases []string
	for _, f := range fields {
		names, aliases = append(names, f.Name), append(aliases, f.Aliases...)
	}
	return append(names, aliases...)
}

// Match returns the field that a heading names, or nil. A closing remark in brackets, such as a unit, is passed over.
func Match(heading string, fields []*schema.Field) *schema.Field {
	f, _ := match(heading, fields)
	return f
}

// match also ranks the match, from 0 for the field's own name.
func match(heading string, fields []*schema.Field) (*schema.Field, int) {
	bare, _, _ := strings.Cut(heading, "(")
	for rank, key := range slices.Compact([]string{schema.Key(heading), schema.Key(bare)}) {
		spells := func(name string) bool { return key != "" && schema.Key(name) == key }
		for _, f := range fields {
			if spells(f.Name) || (f.Kind == schema.Number || f.Kind == schema.Chance) && spells(f.Name+"%") {
				return f, 2 * rank
			}
		}
		for _, f := range fields {
			if slices.ContainsFunc(f.Aliases, spells) {
				return f, 2*rank + 1
			}
		}
	}
	return nil, 0
}

// Bind finds each field's column. It warns of a heading that is nearly that of a field without one,
// and it is an error for two columns of one heading to disagree.
func (t *Table) Bind(fields []*schema.Field, problems *schema.Problems) []Binding {
	type claim struct {
		column Column
		rank   int
	}
	claims := map[*schema.Field]claim{}
	var unknown []Column
	for _, column := range t.Columns {
		f, rank := match(column.Heading, fields)
		switch first, taken := claims[f]; {
		case f == nil:
			unknown = append(unknown, column)
		case !taken || rank < first.rank:
			claims[f] = claim{column, rank}
		case rank == first.rank && t.disagree(first.column, column):
			problems.Errorf(column.At, "There are two columns for %s, this and %s, and they differ. Rename or remove one.", f.Name, first.column.At.Cell())
		}
	}
	var bindings []Binding
	var absent []*schema.Field
	for _, f := range fields {
		if found, ok := claims[f]; ok {
			bindings = append(bindings, Binding{f, found.column.Number})
		} else {
			absent = append(absent, f)
		}
	}
	names := Spellings(absent)
	for _, column := range unknown {
		if meant := Match(schema.Nearest(column.Heading, names), absent); meant != nil {
			problems.Warnf(column.At, "The column %s is not read. Did you mean %s?", schema.Quote(column.Heading), schema.Quote(meant.Name))
		}
	}
	return bindings
}

func (t *Table) disagree(first, second Column) bool {
	return slices.ContainsFunc(t.Rows, func(row Row) bool {
		text := row.Text(second.Number)
		return text != "" && text != row.Text(first.Number)
	})
}

// Record reads a row's bound cells. One that is faulty is reported and left out.
func (t *Table) Record(row Row, bindings []Binding, problems *schema.Problems) schema.Row {
	return row.record(bindings, func(cell packedCell, f *schema.Field) (schema.Value, bool) {
		return t.Value(row, int(cell.column), f, problems)
	})
}

// record collects the values of a row's bound cells.
func (r Row) record(bindings []Binding, read func(packedCell, *schema.Field) (schema.Value, bool)) schema.Row {
	values, next := make([]schema.Value, 0, min(len(r.cells), len(bindings))), 0
	for _, b := range bindings {
		if next > 0 && int(r.cells[next-1].column) >= b.Column {
			next = 0 // the sheet has its columns in another order
		}
		for next < len(r.cells) && int(r.cells[next].column) < b.Column {
			next++
		}
		if next == len(r.cells) || int(r.cells[next].column) != b.Column {
			continue
		}
		if v, ok := read(r.cells[next], b.Field); ok {
			values = append(values, v)
		}
	}
	return schema.Row{At: r.At(), Values: slices.Clip(values)}
}

// Value reads a cell of the table as a field. It returns false for a blank, or after adding a problem.
func (t *Table) Value(row Row, column int, f *schema.Field, problems *schema.Problems) (schema.Value, bool) {
	if f.Kind == schema.Date {
		return t.Date(row, column, f, func(r Row) string { return r.Text(column) }, problems)
	}
	return row.Cell(column).Value(f, problems)
}
