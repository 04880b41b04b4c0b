package source

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/position"
)

// sections are a table's columns by what they count, since H and BB mean one thing for a batter and another for a pitcher.
type sections struct{ batting, pitching, fielding []sheet.Column }

// banded reads the sections from an upper header row, as GameChanger writes one.
func (t *table) banded() (s sections, ok bool) {
	for _, column := range t.Columns {
		switch band := schema.Key(column.Group); {
		case strings.HasPrefix(band, "batt"), strings.HasPrefix(band, "hitt"), strings.HasPrefix(band, "offen"):
			s.batting = append(s.batting, column)
		case strings.HasPrefix(band, "pitch"):
			s.pitching = append(s.pitching, column)
		case strings.HasPrefix(band, "field"), strings.HasPrefix(band, "defen"), strings.HasPrefix(band, "catch"), strings.HasPrefix(band, "inningsplayed"):
			s.fielding = append(s.fielding, column)
		}
	}
	return s, len(s.batting) > 0 && len(s.pitching)+len(s.fielding) > 0 || len(s.pitching) > 0 && len(s.fielding) > 0
}

func (t *table) sections() sections {
	if s, ok := t.banded(); ok {
		return s
	}
	batting, pitching := t.firstOf(atBatsHeading, paHeading), t.firstOf(pitchingOnly...)
	if !t.has(inningsHeading) && !t.has(outsHeading) {
		pitching = -1
		// Innings beside hits are a pitcher's, not a fielder's.
		if batting < 0 && t.has(hitsAllowedHeading) {
			pitching = t.firstOf(timeHeading)
		}
	}
	switch {
	case batting < 0 && pitching < 0:
		return sections{fielding: t.Columns}
	case pitching < 0:
		return sections{batting: t.Columns, fielding: t.Columns}
	case batting < 0 || pitching < batting && len(t.findAll(hitsAllowedHeading)) < 2:
		return sections{pitching: t.Columns}
	case batting < pitching:
		// A second column of games, just before the innings, opens the pitching.
		const mostBefore = 6
		for place := pitching - 1; place > max(batting, pitching-mostBefore); place-- {
			if gamesHeading.rank(t.Columns[place].Heading) >= 0 && t.firstOf(gamesHeading) < place {
				pitching = place
				break
			}
		}
		return sections{batting: t.Columns[:pitching], pitching: t.Columns[pitching:], fielding: t.Columns}
	}
	return sections{batting: t.Columns[batting:], pitching: t.Columns[:batting], fielding: t.Columns}
}

// firstOf is the place in Columns of the leftmost with one of the headings, or -1.
func (t *table) firstOf(headings ...heading) int {
	return slices.IndexFunc(t.Columns, func(c sheet.Column) bool {
		return slices.ContainsFunc(headings, func(h heading) bool { return h.rank(c.Heading) >= 0 })
	})
}

// counts reports whether a section has a column of numbers under one of the headings.
func (t *table) hasCounts(columns []sheet.Column, headings ...heading) bool {
	return slices.ContainsFunc(headings, func(h heading) bool {
		column := t.findIn(columns, h)
		// On a sheet of ratings, H is a letter for the hit and run.
		return column > 0 && t.mostly(column, func(text string) bool { return len(text) > 1 || isNumber(text) })
	})
}

// takeStatistics takes the counts of batting, pitching and fielding, and says which the table has.
func (t *table) takeStatistics(l *list) (parts []part, holds []string) {
	s := t.sections()
	var batting []binding
	// Hits come from singles only beside extra-base hits: alone, 1B heads first basemen.
	hasHits := t.hasCounts(s.batting, hitsHeading) || t.hasCounts(s.batting, singlesHeading) && t.has(homersHeading) && !t.has(placeHeadings[league.Shortstop])
	if t.hasCounts(s.batting, atBatsHeading, paHeading) && hasHits {
		batting = t.bind(s.batting, battingHeadings)
		reader := t.lineReader(batting, battingNeeds)
		atBats, innings := cmp.Or(reader.column(atBatsHeading.field), reader.column(paHeading.field)), t.findIn(s.pitching, inningsHeading)
		parts = append(parts, func(row sheet.Row, e *entry) {
			if !isBlank(row.Text(atBats)) || isBlank(row.Text(innings)) {
				e.batting = reader.read(row)
			}
		})
		holds = append(holds, "batting")
	}
	if t.hasCounts(s.pitching, inningsHeading, outsHeading, timeHeading) {
		if read := t.takePitching(s.pitching, batting); read != nil {
			parts, holds = append(parts, read), append(holds, "pitching")
		}
	}
	alone := len(holds) == 0
	for _, h := range []heading{atBatsHeading, inningsHeading} {
		read := slices.Contains(slices.Collect(maps.Values(t.taken)), h.field.Name)
		if column := t.find(h); column > 0 && !alone && !read && (h.field == inningsHeading.field || len(t.findAll(hitsHeading)) > 0) {
			t.im.problems.Warnf(t.Header.Cell(column).At, "The column %s is not read, as no column of hits goes with it. Keep batting and pitching columns each together.", h.field.Name)
		}
	}
	if read := t.takeFielding(s.fielding, alone); read != nil {
		parts, holds = append(parts, read), append(holds, "fielding")
		l.repeats = l.repeats || alone
	}
	return parts, holds
}

func (t *table) takePitching(columns []sheet.Column, batting []binding) part {
	shared := t.findIn(columns, hitsAllowedHeading) == 0
	if shared && batting == nil || !shared && !t.hasCounts(columns, hitsAllowedHeading) {
		return nil
	}
	headings := slices.Clone(pitchingHeadings)
	if t.findIn(columns, inningsHeading)+t.findIn(columns, outsHeading) == 0 {
		headings = append(headings, heading{inningsHeading.field, timeHeading.spellings})
	}
	// W is wins, unless there is neither a BB nor an L beside it.
	if t.findIn(columns, walksGivenHeading)+t.findIn(columns, lossesHeading) == 0 {
		headings = slices.Insert(headings, 0, heading{walksGivenHeading.field, []string{"w"}})
	}
	bindings := t.bind(columns, headings)
	// In one list of batters and pitchers, H, HR, BB and SO serve whoever the row is about.
	for _, b := range batting {
		f := sheet.Match(b.Field.Name, league.PitchingSheet.Columns)
		if shared && f != nil && !slices.ContainsFunc(bindings, func(own binding) bool { return own.Field == f }) {
			bindings = append(bindings, binding{Field: f, Column: b.Column})
		}
	}
	reader := t.lineReader(bindings, pitchingNeeds)
	innings := cmp.Or(reader.column(inningsHeading.field), reader.column(outsHeading.field))
	return func(row sheet.Row, e *entry) {
		switch {
		case !shared:
			e.pitching = reader.read(row)
			if batting != nil && !slices.ContainsFunc(e.pitching.Values, func(v schema.Value) bool { return v.Number > 0 && v.Field != league.GamesColumn }) {
				e.pitching = schema.Row{}
			}
		case isBlank(row.Text(innings)) || row.Text(innings) == "0":
		case e.batting.Int(bat[league.AtBats]) == 0:
			e.batting, e.pitching = schema.Row{}, reader.read(row)
		default:
			t.im.problems.Warnf(row.Cell(innings).At, "%s's pitching is left out, as there is no column for the hits allowed. Add one headed Hits allowed.", e.name.Full)
		}
	}
}

// takeFielding takes fielding counts, and columns of games or innings at each position.
func (t *table) takeFielding(columns []sheet.Column, alone bool) part {
	var places [len(placeHeadings)]int
	if t.hasCounts(columns, placeHeadings[league.Shortstop]) && t.hasCounts(columns, placeHeadings[league.Catcher]) && (!alone || !t.isRatingSheet()) {
		for p := league.Pitcher; p <= league.DesignatedHitter; p++ {
			places[p] = t.takeIn(columns, placeHeadings[p])
		}
	}
	var bindings []binding
	if t.hasCounts(columns, putoutsHeading) && t.hasCounts(columns, errorsHeading) {
		bindings = t.bind(columns, fieldingHeadings)
	} else if places[league.Shortstop] == 0 {
		return nil
	}
	return func(row sheet.Row, e *entry) {
		var games position.Games
		for p, column := range places {
			played, _ := schema.ParseNumber(row.Text(column))
			games[p] = int(math.Ceil(min(played, league.MaxGamesPerTeam)))
		}
		if played := games.Played(); len(played) > 0 {
			e.positions = played
		}
		// Counts that are summed over several positions say nothing of his glove at any one.
		if len(e.positions) == 1 && len(bindings) > 0 {
			line := t.Record(row, bindings, &schema.Problems{})
			line.Put(league.PositionColumn.Is(e.positions[0].String()))
			if games, ok := e.batting.Find(league.GamesColumn); ok && !line.Has(league.GamesColumn) {
				line.Put(games)
			}
			e.fielding = append(e.fielding, line)
		}
	}
}

var homersHeading = named("HR", "homeruns homerun homers hrs")

// refuseRates reports a table of statistics that lacks the counts which everything is worked out from.
func (t *table) refuseRates() bool {
	if !t.has(rateHeading) && !t.has(atBatsHeading) && !t.has(paHeading) && !t.has(inningsHeading) {
		return false
	}
	needs, headings := battingNeeds, battingHeadings
	if t.has(inningsHeading) || t.has(pitchingRateHeading) {
		needs, headings = pitchingNeeds, pitchingHeadings
	}
	var missing []string
	advice := ""
	for _, need := range needs.counts {
		h := headings[slices.IndexFunc(headings, func(h heading) bool { return h.field == need.field })]
		if t.has(h) {
			continue
		}
		missing = append(missing, need.field.Name)
		for _, column := range t.Columns {
			if !vocabulary[schema.Key(column.Heading)] && schema.Nearest(column.Heading, h.spellings) != "" {
				advice += " Is " + schema.Quote(column.Heading) + " meant to be " + need.field.Name + "?"
			}
		}
	}
	what := "These statistics lack"
	if t.has(rateHeading) {
		what = "These statistics have rates, but lack"
	}
	if len(missing) == 0 {
		t.errorf(t.at(), "These statistics cannot be used, as their counts are not numbers. Check that each heading stands above its own column.")
		return true
	}
	t.errorf(t.at(), "%s the counts %s, and cannot be used. Export the standard table, which has them, or add those columns.%s",
		what, strings.Join(missing, ", "), advice)
	return true
}

var pitchingRateHeading = named("ERA", "whip fip k/9 bb/9")
