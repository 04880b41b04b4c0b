package statistics

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// Matcher finds whom a row of statistics or ratings is about, in a book that may not be playable yet.
type Matcher struct {
	players      []schema.Row
	byID, byName map[string]league.PlayerID
}

// NewMatcher takes the rows of Players.
func NewMatcher(players []schema.Row) Matcher {
	m := Matcher{players, map[string]league.PlayerID{}, map[string]league.PlayerID{}}
	for i, row := range slices.Backward(players) {
		m.byID[schema.Key(row.Text(league.IDColumn))] = league.PlayerID(i)
		m.byName[schema.Key(row.Text(league.PlayerColumn))] = league.PlayerID(i)
	}
	delete(m.byID, "")
	delete(m.byName, "")
	return m
}

// Person is the first row of Players with the row's ID, or else with its name unless their IDs differ; or NoPlayer.
func (m Matcher) Person(row schema.Row) league.PlayerID {
	if person, found := m.byID[schema.Key(row.Text(league.IDColumn))]; found {
		return person
	}
	person, found := m.byName[schema.Key(row.Text(league.PlayerColumn))]
	if !found || row.Has(league.IDColumn) && m.players[person].Has(league.IDColumn) {
		return league.NoPlayer
	}
	return person
}

// Outline is as much of a league as Read needs, from a book that may not be playable yet.
// Its teams and players are the book's rows, in their order.
func Outline(book *schema.Book) *league.League {
	l := &league.League{Settings: league.Settings{Values: book.Settings}}
	for _, row := range book.Rows[league.TeamsSheet] {
		l.Teams = append(l.Teams, league.Team{Row: row})
	}
	matcher := NewMatcher(book.Rows[league.PlayersSheet])
	for i, row := range book.Rows[league.PlayersSheet] {
		person := matcher.Person(row)
		if person == league.NoPlayer {
			person = league.PlayerID(i)
		}
		l.Players = append(l.Players, league.Player{Person: person, Row: row})
	}
	rowsOf := func(sheet *schema.Sheet) (rows []league.StatRow) {
		for _, row := range book.Rows[sheet] {
			rows = append(rows, league.StatRow{Person: matcher.Person(row), Team: league.NoTeam, Row: row})
		}
		return rows
	}
	s := &l.Statistics
	s.Batting, s.BattingSplits = SeparateSplits(rowsOf(league.BattingSheet))
	s.Pitching, s.PitchingSplits = SeparateSplits(rowsOf(league.PitchingSheet))
	s.Fielding = rowsOf(league.FieldingSheet)
	return l
}
