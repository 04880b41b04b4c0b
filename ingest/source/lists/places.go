package lists

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/stats"
	"pennant/ingest/source/tables"
)

// placeValues is what the columns under a row of position headings hold.
type placeValues uint8

const (
	timePlayed  placeValues = iota // games, innings, or any rating in which more is better
	rangeDigits                    // from 1, the best, to 5; 0 where he does not play
	gloveCodes                     // such as 2e18
	ticks                          // any mark where he plays
)

// valuesUnder tells by the cells what columns headed by positions hold.
func (t table) valuesUnder(places tables.PositionColumns) placeValues {
	const shortSeason = 12
	var texts []string
	for _, column := range places {
		texts = append(texts, t.Sample(column)...)
	}
	isRange := func(text string) bool {
		digit, _ := schema.ParseNumber(text)
		return notation.IsCount(text) && digit <= league.RangeColumn.Max
	}
	games := t.Numbers(t.Find(tables.Games))
	switch {
	case slices.ContainsFunc(texts, func(text string) bool { return isGlove(text) && !notation.IsNumber(text) }):
		return gloveCodes
	case len(texts) > 0 && !slices.ContainsFunc(texts, notation.IsNumber):
		return ticks
	case len(texts) > 0 && filter.All(texts, isRange) && (len(games) == 0 || slices.Max(games) > shortSeason):
		return rangeDigits
	case !stats.Has(t.Table) && t.isRatingSheet():
		return gloveCodes
	}
	return timePlayed
}

// takePlaces takes the columns that are headed by positions, before 2B and 3B can be taken for hits.
// It returns those of time played, for the statistics, or else what reads them.
func (t table) takePlaces() (played tables.PositionColumns, parts []stats.Part) {
	places := t.FindPositionColumns()
	if !places.Any() {
		return played, nil
	}
	values := t.valuesUnder(places)
	for p, column := range places {
		if column > 0 {
			t.Taken[column] = [...]string{"playing ", "range at ", "fielding at ", "plays "}[values] + league.Position(p).String()
		}
	}
	switch values {
	case timePlayed:
		return places, nil
	case ticks:
		return played, []stats.Part{func(row sheet.Row, e *people.Entry) {
			for p, column := range places {
				if text := row.Text(column); !notation.IsBlank(text) && !notation.OneOf("n no false", text) {
					e.Positions = notation.Join(e.Positions, league.Position(p))
				}
			}
		}}
	}
	var gloves []stats.Part
	for p := league.Pitcher; p <= league.RightField; p++ {
		if places[p] > 0 {
			gloves = append(gloves, t.glovePart(places[p], p))
		}
	}
	return played, []stats.Part{func(row sheet.Row, e *people.Entry) {
		listed := slices.Clone(e.Positions)
		for _, read := range gloves {
			read(row, e)
		}
		// Where no column names his usual position, it is the one that he fields best.
		slices.SortStableFunc(e.Fielding, func(a, b schema.Row) int { return a.Int(league.RangeColumn) - b.Int(league.RangeColumn) })
		for _, line := range e.Fielding {
			listed = notation.Join(listed, league.Named[league.Position](league.PositionNames[:], line.Text(league.PositionColumn)))
		}
		e.Positions = notation.Join(listed, e.Positions...)
	}}
}
