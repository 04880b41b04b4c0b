package calendar

import (
	"cmp"
	"maps"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

func (f *Fixture) postponed() bool {
	return f.Row != nil && f.Row.Status == league.Postponed && !f.Row.Played()
}

func lastDayOf(fixtures []Fixture) (day int) {
	for _, f := range fixtures {
		day = max(day, f.Day)
	}
	return day
}

// diary is the days on which each club has a game, and that game.
type diary map[clubDay]*Fixture

type clubDay struct {
	team league.TeamID
	day  int
}

func (d diary) add(f *Fixture) {
	for _, team := range f.Teams {
		d[clubDay{team, f.Day}] = f
	}
}

// clash is a game that one of a fixture's clubs has on its day, or nil.
func (d diary) clash(f *Fixture) *Fixture {
	return cmp.Or(d[clubDay{f.Teams[league.Away], f.Day}], d[clubDay{f.Teams[league.Home], f.Day}])
}

// pairDay is a day on which two teams meet.
type pairDay struct {
	teams [2]league.TeamID
	day   int
}

// makeRoom moves the games that rows have crowded out of a generated season, and those postponed, to after its last day.
func makeRoom(s Season, dates *Dates, blank, fixtures []Fixture) schema.Problems {
	l, bookings := s.League, newBookings(s.League, dates)
	problems := bookings.bookRows(l, fixtures)
	written := map[pairDay]bool{}
	for _, g := range s.Written {
		written[pairDay{pairOf(g.Teams), dates.DayOf(g)}] = true
	}
	isWritten := func(f *Fixture) bool { return written[pairDay{pairOf(f.Teams), f.Day}] }
	moved, playedUntil := movedRows(dates, blank, fixtures), lastDayPlayed(s, dates)
	causes := map[*Fixture]*league.Game{} // of each game that moves; nil where no one row is the cause
	var displaced []*Fixture
	for i := range fixtures {
		f := &fixtures[i]
		switch other := moved.clash(f); {
		case f.postponed() || f.Row == nil && f.Day <= playedUntil && !isWritten(f):
			causes[f] = nil
		// With times, a game that is on the sheet keeps its place unless another has its very time.
		case f.Row == nil && other != nil && (len(l.Calendar.Times) == 0 || !isWritten(f)):
			causes[f] = other.Row
		case f.needsSlot():
			if _, free := bookings.book(f); !free {
				displaced = append(displaced, f)
			}
		}
	}
	for _, f := range displaced {
		if other, _ := bookings.book(f); !bookings.BookAny(f) && f.Row == nil {
			causes[f] = other.row
		}
	}
	makeUp(fixtures, lastDayOf(blank), bookings, func(f *Fixture) bool { _, moves := causes[f]; return moves })

	var cause *league.Game
	count := 0
	for i := range fixtures {
		if f := &fixtures[i]; causes[f] != nil && (causes[f].Day > 0 || dates.Stated) && !isWritten(f) {
			if count++; cause == nil {
				cause = causes[f]
			}
		}
	}
	if count > 0 {
		warnOfMoves(cause, count, &problems)
	}
	return problems
}

// movedRows are the rows that are on another of the season's game days than the meeting that they took.
func movedRows(dates *Dates, blank, fixtures []Fixture) diary {
	moved := diary{}
	for i := range fixtures {
		f := &fixtures[i]
		if f.Row != nil && f.Day != blank[i].Day && !f.postponed() && f.Row.Status != league.Cancelled && (!dates.Stated || dates.DateFor(f).Equal(dates.DateOf(f.Day))) {
			moved.add(f)
		}
	}
	return moved
}

// lastDayPlayed is how far a league that plays for real has got with a schedule that was written for it, or else 0.
// A new schedule cannot put games before that. One game played far ahead of the rest does not count.
func lastDayPlayed(s Season, dates *Dates) (last int) {
	l := s.League
	if !dates.Stated || l.Traits.Players || l.Traits.Dice || slices.ContainsFunc(l.Teams, func(t league.Team) bool { return t.Manual }) || len(s.Written) == 0 {
		return 0
	}
	days := map[int]bool{}
	for _, row := range s.Rows {
		if row.Played() && row.Source == league.Entered && !row.Date.IsZero() {
			days[dates.DayOf(row)] = true
		}
	}
	for i, day := range slices.Sorted(maps.Keys(days)) {
		if day <= 2*(i+1) {
			last = day
		}
	}
	return last
}

func warnOfMoves(cause *league.Game, count int, problems *schema.Problems) {
	column, games := league.DayColumn, schema.Digits(count)+" other games move"
	if cause.Day == 0 && !cause.Date.IsZero() {
		column = league.DateColumn
	}
	if count == 1 {
		games = "1 other game moves"
	}
	problems.Warnf(cause.Row.Where(column), "The schedule has this game on another day, so %s to the end of season %d to make room for the days that are typed. If that is not meant, correct or clear the %s.",
		games, cause.Season, column.Name)
}

// makeUp moves games to the first days after the last on which both their clubs, and a field, are free.
func makeUp(fixtures []Fixture, lastDay int, bookings *Bookings, moves func(*Fixture) bool) {
	busy := diary{}
	for i := range fixtures {
		if f := &fixtures[i]; f.Day > lastDay && !moves(f) {
			busy.add(f)
		}
	}
	for i := range fixtures {
		if f := &fixtures[i]; moves(f) {
			for f.Day, f.Slot = lastDay+1, (Slot{}); busy.clash(f) != nil || !bookings.BookAny(f); {
				f.Day++
			}
			busy.add(f)
		}
	}
}
