// Package stats reads counts of batting, pitching and fielding, and fills in those that a table lacks.
package stats

import (
	"cmp"
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/position"
	"pennant/ingest/source/tables"
)

// table is a table that may hold statistics.
type table struct{ *tables.Table }

// Part reads some of a row's columns into its entry.
type Part func(row sheet.Row, e *people.Entry)

// Counts are the statistics that a table has.
type Counts struct {
	Parts   []Part
	Holds   []string // batting, pitching or fielding
	readers []*lineReader
}

// Finish checks the lines against each other, once all have been read.
func (c Counts) Finish() {
	for _, r := range c.readers {
		r.finish()
	}
}

// Take takes the counts of batting, pitching and fielding. Places are the columns of games or innings at each position.
func Take(from *tables.Table, l *people.List, places tables.PositionColumns) (c Counts) {
	t := table{from}
	// With a row for each game, Game is which one it was.
	if column := t.Find(tables.Games); l.Repeats && column > 0 && !t.Told(column) && notation.OneOf("game", t.HeadingOf(column)) {
		t.Taken[column] = "which game"
	}
	t.assumeMisspelt()
	s := t.sections()
	var batting *lineReader
	if t.hasBatting(s.batting) {
		batting = t.lineReader(s.batting, battingHeadings, battingRules, len(s.pitching) == 0)
		atBats, innings := cmp.Or(batting.column(atBats), batting.column(appearances)), t.FindIn(s.pitching, tables.Innings)
		c.add("batting", batting, func(row sheet.Row, e *people.Entry) {
			if !notation.IsBlank(row.Text(atBats)) || notation.IsBlank(row.Text(innings)) {
				e.Batting = batting.read(row)
			}
		})
	}
	if t.hasCounts(s.pitching, tables.Innings, outsHeading, timeHeading) {
		if pitching, read := t.takePitching(s.pitching, batting); read != nil {
			c.add("pitching", pitching, read)
		}
	}
	alone := len(c.Holds) == 0
	for _, h := range []tables.Heading{tables.AtBats, tables.Innings} {
		column := t.Find(h)
		if column > 0 && !alone && t.As == "" && !slices.Contains(t.Meanings(), h.Field.Name) && (h.Field == outs || t.Has(HitsHeading)) {
			t.AddDoubt(t.Header.Cell(column).At, "The column "+h.Field.Name+" is not read, as no column of hits goes with it.",
				t.Ask(append(t.Unknown(notation.IsCount), t.FindAll(HitsHeading)...), Headings()...), t.AskKind())
		}
	}
	if read := t.takeFielding(s.fielding, places); read != nil && (!alone || t.As == "" || t.As == tables.PlayersKind) {
		c.add("fielding", nil, read)
		l.Repeats = l.Repeats || alone
	}
	for _, r := range c.readers {
		r.askForMissing()
	}
	return c
}

func (c *Counts) add(what string, r *lineReader, read Part) {
	c.Holds, c.Parts = append(c.Holds, what), append(c.Parts, read)
	if r != nil {
		c.readers = append(c.readers, r)
	}
}

// hasCounts reports whether a section has a column of numbers under one of the headings.
func (t table) hasCounts(columns []sheet.Column, headings ...tables.Heading) bool {
	return slices.ContainsFunc(headings, func(h tables.Heading) bool {
		column := t.FindIn(columns, h)
		// On a sheet of ratings, H is a letter for the hit and run.
		return column > 0 && t.Mostly(column, func(text string) bool { return len(text) > 1 || notation.IsNumber(text) })
	})
}

// yields reports whether a section has some counts, in columns of their own or by way of others.
func (t table) yields(columns []sheet.Column, headings []tables.Heading, forms []indirect, counts ...*schema.Field) bool {
	var has []*schema.Field
	for _, h := range headings {
		if t.hasCounts(columns, h) {
			has = append(has, h.Field)
		}
	}
	_, has = t.findWays(columns, forms, has)
	return filter.All(counts, func(f *schema.Field) bool { return slices.Contains(has, f) })
}

func (t table) hasBatting(columns []sheet.Column) bool {
	return t.yields(columns, battingHeadings, indirectBatting, atBats, hits)
}

func (t table) takePitching(columns []sheet.Column, batting *lineReader) (*lineReader, Part) {
	headings := slices.Clone(pitchingHeadings)
	if t.FindIn(columns, tables.Innings)+t.FindIn(columns, outsHeading) == 0 {
		headings = append(headings, tables.Heading{Field: outs, Spellings: timeHeading.Spellings})
	}
	// W is wins, unless there is neither a BB nor an L beside it.
	if t.FindIn(columns, walksGivenHeading)+t.FindIn(columns, lossesHeading) == 0 && !t.Told(t.FindIn(columns, tables.Wins)) {
		headings = slices.Insert(headings, 0, tables.Heading{Field: walksAllowed, Spellings: []string{"w"}})
	}
	if t.FindIn(columns, hitsAllowedHeading) == 0 && t.FindIn(columns, tables.Innings) > 0 {
		headings = append(headings, singlesHeading, doublesHeading, triplesHeading)
	}
	// In one list of batters and pitchers, H, HR, BB and SO may serve whoever the row is about.
	shared := !t.yields(columns, headings, indirectPitching, hitsAllowed) || batting != nil && t.FindIn(columns, hitsAllowedHeading) == 0 && t.sharesHits(batting, columns)
	if shared && (batting == nil || t.FindIn(columns, hitsAllowedHeading) > 0) {
		return nil, nil
	}
	var lent []sheet.Binding
	if shared {
		for _, b := range batting.bindings {
			if f := sheet.Match(b.Field.Name, league.PitchingSheet.Columns); f != nil {
				lent = append(lent, sheet.Binding{Field: f, Column: b.Column})
			}
		}
	}
	reader := t.lineReader(columns, headings, pitchingRules, batting == nil, lent...)
	innings := cmp.Or(reader.column(outs), reader.column(outsHeading.Field))
	return reader, func(row sheet.Row, e *people.Entry) {
		switch {
		case !shared:
			e.Pitching = reader.read(row)
			if batting != nil && isNil(e.Pitching) {
				e.Pitching = schema.Row{}
			} else if batting != nil && isNil(e.Batting) {
				e.Batting = schema.Row{}
			}
		case notation.IsBlank(row.Text(innings)) || row.Text(innings) == "0":
		case e.Batting.Int(atBats) == 0:
			e.Batting, e.Pitching = schema.Row{}, reader.read(row)
		default:
			t.Warnf(row.Cell(innings).At, "%s's pitching is left out, as there is no column for the hits allowed. Add one headed Hits allowed.", e.Name.Full)
		}
	}
}

// sharesHits reports whether the batters' column of hits has some for those who only pitch.
func (t table) sharesHits(batting *lineReader, pitching []sheet.Column) bool {
	innings := t.FindIn(pitching, tables.Innings)
	return slices.ContainsFunc(t.Rows, func(row sheet.Row) bool {
		return number(row, innings) > 0 && number(row, batting.column(atBats)) == 0 && number(row, batting.column(hits)) > 0
	})
}

// isNil reports whether a line is only the zeros of one who does not bat, or does not pitch.
func isNil(line schema.Row) bool {
	return !slices.ContainsFunc(line.Values, func(v schema.Value) bool { return v.Number > 0 && v.Field != league.GamesColumn })
}

// takeFielding takes fielding counts, and the time at each position.
func (t table) takeFielding(columns []sheet.Column, places tables.PositionColumns) Part {
	var bindings []sheet.Binding
	if t.hasCounts(columns, putoutsHeading) && t.hasCounts(columns, errorsHeading) {
		bindings = t.Bind(columns, fieldingHeadings)
	} else if !places.Any() {
		return nil
	}
	return func(row sheet.Row, e *people.Entry) {
		var games position.Games
		for p, column := range places {
			games[p] = int(math.Ceil(min(number(row, column), league.MaxGamesPerTeam)))
		}
		if played := games.Played(); len(played) > 0 {
			e.Positions = notation.Join(played, e.Positions...)
		}
		// Counts that are summed over several positions say nothing of his glove at any one.
		if len(e.Positions) == 1 && len(bindings) > 0 {
			line := t.Record(row, bindings, &schema.Problems{})
			line.Put(league.PositionColumn.Is(e.Positions[0].String()))
			if games, ok := e.Batting.Find(league.GamesColumn); ok && !line.Has(league.GamesColumn) {
				line.Put(games)
			}
			e.Fielding = append(e.Fielding, line)
		}
	}
}
