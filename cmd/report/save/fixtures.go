package save

import (
	"cmp"
	"slices"
	"time"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season"
	"pennant/report/workbook/patch"
)

// Fixtures is what a save does to the rows of the games to come.
type Fixtures struct {
	Added    []*league.Game // games that get a row
	Outdated int            // untouched rows that go, as the season no longer has their games
	Filled   int            // rows of the user's that get their date, time or field

	entered []*league.Game // those of Added that are an entered season's whole schedule, and so have no mark
	marked  int            // untouched rows that the saved workbook will have
	rows    []schema.Row
	cleared []schema.Pos
}

// FixturesOf plans the rows of the games that wait for the table or, once a league's schedule has been written, of all that are known.
func FixturesOf(results *engine.Results) *Fixtures {
	l, f := results.League, &Fixtures{Outdated: len(results.Outdated)}
	all := results.Scheduling || slices.ContainsFunc(l.Written, func(g *league.Game) bool {
		return !slices.ContainsFunc(g.Teams[:], func(team league.TeamID) bool { return team < 0 || l.Teams[team].Manual })
	})
	written := map[schema.Pos]bool{}
	for _, g := range l.Written {
		written[g.Row.At] = true
	}
	type gameID struct{ season, number int }
	saved := map[gameID]bool{}
	for _, g := range results.New.Games {
		saved[gameID{g.Season, g.Number}] = true
	}
	var wanted []fixture
	for _, s := range results.Seasons {
		waits := slices.ContainsFunc(s.Games, func(g *league.Game) bool { return g.Pending() && g.Manual })
		for _, g := range s.Games {
			switch wholeSchedule := s.Format.EnteredSchedule && g.Stage == league.Regular; {
			case !g.Pending() || saved[gameID{g.Season, g.Number}]:
			case hasRow(g) && !written[g.Row.At]:
				f.Filled += min(len(lackedByRow(g)), 1)
			case wholeSchedule && (all || waits):
				f.entered, f.Added = append(f.entered, g), append(f.Added, g)
			case !wholeSchedule && (hasRow(g) || all || g.Manual):
				wanted = append(wanted, fixture{g, s})
			}
		}
	}
	f.place(wanted, results.Outdated)
	return f
}

type fixture struct {
	*league.Game
	season *season.Report
}

// place gives new fixtures the rows of outdated ones, and then the foot of the sheet. Where it has both, it lays out
// all the untouched rows afresh, which keeps them in order of play.
func (f *Fixtures) place(wanted []fixture, outdated []*league.Game) {
	for _, g := range outdated {
		f.cleared = append(f.cleared, g.Row.At)
	}
	afresh := len(outdated) > 0 && slices.ContainsFunc(wanted, func(g fixture) bool { return !hasRow(g.Game) })
	for _, g := range wanted {
		if !hasRow(g.Game) {
			f.Added = append(f.Added, g.Game)
		} else if afresh {
			f.cleared = append(f.cleared, g.Row.At)
		}
		if afresh || !hasRow(g.Game) {
			f.rows = append(f.rows, g.row())
		}
	}
	slices.SortFunc(f.cleared, func(a, b schema.Pos) int { return cmp.Compare(a.Row, b.Row) })
	for i := range min(len(f.rows), len(f.cleared)) {
		f.rows[i].At = f.cleared[i]
	}
	f.marked = len(wanted)
}

// row is the fixture's, numbered if it is one of a doubleheader.
func (f fixture) row() schema.Row {
	row, games := f.season.League.FixtureRow(f.Game), f.season.Games
	sameDay := func(place int) bool { return place >= 0 && place < len(games) && games[place].Day == f.Day }
	first := f.Number - 1
	for sameDay(first - 1) {
		first--
	}
	var meetings []*league.Game
	for place := first; sameDay(place); place++ {
		if g := games[place]; g.Date.Equal(f.Date) && slices.Contains(f.Teams[:], g.Teams[0]) && slices.Contains(f.Teams[:], g.Teams[1]) {
			meetings = append(meetings, g)
		}
	}
	if len(meetings) > 1 {
		row.Put(league.GameColumn.OfInt(slices.Index(meetings, f.Game) + 1))
	}
	return row
}

// lackedByRow are the date, time and field that the calendar gave a game, where its row has none.
func lackedByRow(game *league.Game) (row values) {
	if !game.Date.IsZero() {
		row.text(league.DateColumn, game.Date.Format(time.DateOnly))
	}
	row.text(league.TimeColumn, game.Time)
	row.text(league.FieldColumn, game.Field)
	return row.notIn(game.Row)
}

// clear empties the rows under one header that are to be replaced or to go.
func (f *Fixtures) clear(l list, under func(schema.Pos) bool) {
	var blanks []patch.Cell
	for _, field := range slices.Concat(league.FixtureColumns, []*schema.Field{league.GameColumn, league.FixtureColumn}) {
		if column := l.columns[field]; column > 0 {
			blanks = append(blanks, patch.Cell{}.In(column))
		}
	}
	for _, at := range f.cleared {
		if under(at) {
			l.Set(int(at.Row), blanks...)
		}
	}
}
