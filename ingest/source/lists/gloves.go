package lists

import (
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/stats"
	"pennant/ingest/source/tables"
)

// The headings of the rating sheets that card-game leagues keep.
var (
	glovesHeading    = tables.Named("Fielding", "field fld defense defence def fieldingratings")
	rangeHeading     = tables.Spelt(league.RangeColumn, "rng rg rangerating")
	errorHeading     = tables.Spelt(league.ErrorRatingColumn, "erating errorrating err e errors")
	armHeading       = tables.Spelt(league.ArmColumn, "armrating throwingarm")
	fieldArmHeadings = map[bool]tables.Heading{true: tables.Named("C arm", "catcherarm"), false: tables.Named("OF arm", "outfieldarm")}
)

func isGlove(text string) bool {
	_, ok := notation.ReadGlove(text)
	return ok
}

func isGloves(text string) bool {
	_, ok := notation.ReadGloves(text)
	return ok
}

func addGlove(e *people.Entry, g notation.Glove, at schema.Pos, problems *schema.Problems) {
	line := schema.Row{At: at, Values: []schema.Value{league.PositionColumn.Is(g.Position.String())}}
	put := func(f *schema.Field, given bool, number int) {
		if !given {
			return
		}
		if v, ok := (sheet.Cell{Text: f.OfInt(number).String(), Kind: sheet.Number, At: at}).Value(f, problems); ok {
			line.Put(v)
		}
	}
	put(league.RangeColumn, true, g.Range)
	put(league.ErrorRatingColumn, g.HasError, g.Error)
	put(league.ArmColumn, g.HasArm, g.Arm)
	e.Fielding = append(e.Fielding, line)
	e.Positions = notation.Join(e.Positions, g.Position)
}

// takeGloves takes fielding ratings: a list of codes, a column for each position, or Range, Error and Arm beside Position.
func (t table) takeGloves(counts, gloved bool) (parts []stats.Part) {
	coded := func(column int) bool {
		return t.FilledMostly(column, func(text string) bool {
			return isGloves(text) || isGlove(text) && (!counts || !notation.IsNumber(text))
		})
	}
	lists := filter.Keep(t.FindAll(glovesHeading), coded)
	lists = append(lists, filter.Keep(t.FindAll(tables.Position), func(column int) bool { return slices.ContainsFunc(t.Sample(column), isGloves) })...)
	for _, column := range lists {
		t.Taken[column] = "fielding ratings"
		parts = append(parts, t.glovePart(column, league.NoPosition))
	}
	for p := league.Pitcher; p <= league.RightField; p++ {
		// Away from the other positions, digits under 3B are triples.
		column := t.Find(tables.AtPosition[p])
		if hits := p >= league.FirstBase && p <= league.ThirdBase && t.Holds(column, notation.IsNumber) && len(parts) == 0; column > 0 && !gloved && !hits && coded(column) {
			t.Taken[column] = "fielding at " + p.String()
			parts = append(parts, t.glovePart(column, p))
		}
	}
	if plain := t.takePlainGloves(gloved || len(parts) > 0); plain != nil {
		parts = append(parts, plain)
	}
	return parts
}

// glovePart reads a column of codes for one position or, with none, codes that name theirs.
func (t table) glovePart(column int, p league.Position) stats.Part {
	return func(row sheet.Row, e *people.Entry) {
		cell := row.Cell(column)
		cell.Text = strings.TrimSuffix(cell.Text, ".0")
		gloves, ok := notation.ReadGloves(cell.Text)
		named, notPositions := league.ParsePositions(cell.Text)
		if g, single := notation.ReadGlove(cell.Text); single {
			g.Position = p
			if p == league.NoPosition {
				g.Position = e.UsualPosition()
			}
			gloves, ok = []notation.Glove{g}, g.Position != league.NoPosition
		} else if !ok && notPositions == nil {
			e.Positions = notation.Join(e.Positions, named...)
			return
		}
		if !ok && !notation.IsBlank(cell.Text) && cell.Text != "0" {
			t.Errorf(cell.At, "%s is not a fielding rating that can be read. Write position, range, arm and errors as in ss-2e18 or lf-3(+1)e5.", schema.Quote(cell.Text))
			return
		}
		for _, g := range gloves {
			if g.Range > 0 {
				addGlove(e, g, cell.At, &t.Problems)
			}
		}
	}
}

func (t table) takePlainGloves(coded bool) stats.Part {
	var bindings []sheet.Binding
	if t.Has(rangeHeading) && t.Mostly(t.Find(rangeHeading), isGlove) {
		bindings = t.Bind(t.Columns, []tables.Heading{rangeHeading, errorHeading})
	}
	if len(bindings) == 0 && !coded {
		return nil
	}
	arm := t.Take(armHeading)
	arms := map[bool]int{true: t.Take(fieldArmHeadings[true]), false: t.Take(fieldArmHeadings[false])}
	value := func(row sheet.Row, column int, f *schema.Field) (schema.Value, bool) {
		cell := row.Cell(column)
		cell.Text = strings.Trim(cell.Text, "eE()")
		return cell.Value(f, &t.Problems)
	}
	return func(row sheet.Row, e *people.Entry) {
		line := schema.Row{At: row.At()}
		for _, b := range bindings {
			if v, ok := value(row, b.Column, b.Field); ok {
				line.Put(v)
			}
		}
		if len(line.Values) > 0 {
			// Without a position here, the line waits for the one that another list gives him.
			if p := e.UsualPosition(); p != league.NoPosition {
				line.Put(league.PositionColumn.Is(p.String()))
			}
			e.Fielding = append(e.Fielding, line)
		}
		for i := range e.Fielding {
			at := e.Fielding[i].Text(league.PositionColumn)
			for _, column := range []int{arms[at == "C"], arm} {
				if e.Fielding[i].Has(league.ArmColumn) || (coded || column != arm) && !notation.OneOf("c lf cf rf", at) {
					continue
				}
				if v, ok := value(row, column, league.ArmColumn); ok {
					e.Fielding[i].Put(v)
				}
			}
		}
	}
}
