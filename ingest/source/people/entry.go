package people

import (
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// Kind is what a list of players is for, in the order in which lists are joined.
type Kind uint8

const (
	Statistics Kind = iota
	Ratings
	Roster
)

// List is the players of one table.
type List struct {
	Kind       Kind
	At         schema.Pos
	From       *tables.Table // nil for a database, or a list without headings
	Implied    bool          // its team is named by a title, the sheet or the file
	Repeats    bool          // a player has a row for each game or position
	Headerless bool          // it has no headings, so it may not be players at all
	Entries    []*Entry
	Unread     *Unread
}

// Unread is the many columns of numbers that a roster has under unknown headings. They are in doubt if its players have
// statistics from elsewhere. If not, they are likely to be their statistics.
type Unread struct {
	Seen     string
	Remedies []account.Remedy
}

// Role is whether a row is a batter's or a pitcher's, where that shows.
type Role uint8

const (
	EitherRole Role = iota
	Batter
	Pitcher
)

// Entry is what one row says of one player.
type Entry struct {
	List       *List
	At         schema.Pos
	Name       notation.Name
	ID, Jersey string
	Age        int
	Club       string
	RealClubs  []string // other names for where he really played, which help to tell who he is
	Total      bool     // the row adds up his clubs
	Season     string
	Split      string // the part of his line that it holds, such as vs L; empty for the whole
	League     string
	Role       Role
	Positions  []league.Position
	Row        schema.Row // for Players
	Batting    schema.Row
	Pitching   schema.Row
	Fielding   []schema.Row
}

func (e *Entry) hasDays() bool { return e.Row.Has(league.FromColumn) || e.Row.Has(league.UntilColumn) }

// hasLine reports whether the row has counts of batting or pitching.
func (e *Entry) hasLine() bool { return len(e.Batting.Values)+len(e.Pitching.Values) > 0 }

func (e *Entry) UsualPosition() league.Position {
	switch {
	case len(e.Positions) > 0:
		return e.Positions[0]
	case e.Role == Pitcher:
		return league.Pitcher
	}
	return league.NoPosition
}
