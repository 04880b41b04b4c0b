package people

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
)

// AddRatings puts what the other lists say of the database's players into its book.
func (o *Pool) AddRatings(book *schema.Book) {
	players := book.Rows[league.PlayersSheet]
	for i := range players {
		for _, p := range o.people.byID[players[i].Text(league.IDColumn)] {
			for _, v := range p.ratings().Values {
				players[i].Put(v)
			}
		}
	}
	for _, p := range o.people.all {
		if len(p.from(Statistics)) == 0 {
			continue
		}
		p.positions = p.listedPositions()
		for _, e := range p.from(Ratings) {
			p.writeLines(book, e, p.identity())
		}
	}
}

// lookUp finds the one person here who could be p, if there is just one.
func (d *directory) lookUp(p *person) *person {
	query := &Entry{Name: p.name, ID: p.id, Age: p.age, Positions: p.listedPositions()}
	for _, e := range p.from(Statistics) {
		query.RealClubs = append(query.RealClubs, e.Club)
	}
	if bats, pitches := p.roles(); bats != pitches {
		query.Role = map[bool]Role{true: Batter, false: Pitcher}[bats]
	}
	candidates, _ := d.candidates(query, func(other *person) bool { return other.fits(query.Role) })
	candidates = narrow(filter.Keep(candidates, func(other *person) bool { return other.couldBeAged(p.age, 1) }), query)
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0]
}

// borrow takes from the database's record of him what his own lists lack.
func (p *person) borrow(record *person) {
	fielded := p.any(func(e *Entry) bool { return e.List.Kind == Statistics && len(e.Fielding) > 0 })
	var borrowed []*Entry
	for _, e := range record.entries {
		own := &Entry{List: e.List, At: p.entries[0].At, Row: e.Row, Season: e.Season, League: e.League}
		if len(p.listedPositions()) == 0 {
			own.Positions = e.Positions
		}
		if !fielded {
			own.Fielding = e.Fielding
		}
		borrowed = append(borrowed, own)
	}
	p.entries = slices.Concat(borrowed, p.entries)
}

// byID makes people of entries that all have IDs, as a database's do.
func byID(entries []*Entry) (d directory) {
	for _, e := range entries {
		if known := d.byID[e.ID]; len(known) > 0 {
			d.join(known[0], e)
		} else {
			d.add(e)
		}
	}
	return d
}

// StartFrom makes a database's players the people whom the lists are joined to.
func (o *Pool) StartFrom(database []*Entry) { o.people = byID(database) }

// BorrowFrom gives people what a database knows of them and their own lists lack, and counts those that it has.
func (o *Pool) BorrowFrom(database []*Entry) (found int) {
	reference := byID(database)
	for _, p := range o.people.all {
		if match := reference.lookUp(p); match != nil {
			p.borrow(match)
			found++
		}
	}
	return found
}

// Names are everybody's, in full.
func (o *Pool) Names() (names []string) {
	for _, p := range o.people.all {
		names = append(names, p.name.Full)
	}
	return names
}

// Year is the first that any statistics name, or 0.
func (o *Pool) Year() int {
	for _, l := range o.Lists {
		for _, e := range l.Entries {
			if year := notation.Year(e.Season); year != 0 && l.Kind == Statistics {
				return year
			}
		}
	}
	return 0
}
