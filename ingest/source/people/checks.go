package people

import (
	"fmt"
	"slices"

	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// oneIn is how many players there may be to each who has a namesake. More than that are one player twice.
const oneIn = 10

// SpanSeasons reports whether lists have many of their players in more than one season.
func SpanSeasons(lists []*List) bool {
	seasons, spanning := map[string]string{}, map[string]bool{}
	for _, l := range lists {
		for _, e := range filter.Keep(l.Entries, func(e *Entry) bool { return e.Season != "" }) {
			if known, seen := seasons[e.Name.Key()]; seen && known != e.Season {
				spanning[e.Name.Key()] = true
			}
			seasons[e.Name.Key()] = e.Season
		}
	}
	return len(spanning) > 0 && len(spanning)*oneIn >= len(seasons)
}

// pointOutSums warns where many players have like lines in two tables. Those are added up, but may be of different years, or a whole and its part.
func (o *Pool) pointOutSums() {
	type overlap struct{ first, second *List }
	var order []overlap
	twice := map[overlap][][2]*Entry{}
	for _, p := range o.people.all {
		lines := filter.Keep(p.from(Statistics), func(e *Entry) bool { return e.hasLine() && e.List.From != nil })
		for i, e := range lines {
			earlier := slices.IndexFunc(lines[:i], func(other *Entry) bool { return other.List != e.List && other.Split == e.Split && other.sameKind(e) })
			if earlier < 0 {
				continue
			}
			key := overlap{lines[earlier].List, e.List}
			if twice[key] == nil {
				order = append(order, key)
			}
			twice[key] = append(twice[key], [2]*Entry{lines[earlier], e})
		}
	}
	for _, key := range order {
		pairs, t := twice[key], key.second.From
		first, second := pairs[0][0], pairs[0][1]
		seen := fmt.Sprintf("%s here, such as %s, also in %s", account.Counted(len(pairs), "player"), schema.Quote(second.Name.Full), schema.Pos{Origin: key.first.At.Origin})
		years := [2]int{key.first.year(first), key.second.year(second)}
		switch {
		case years[0] != years[1] && years[0] != 0 && years[1] != 0:
			t.Doubt(fmt.Sprintf("The lines of %d and %d are added up for %s.", years[0], years[1], seen), key.first.From.OfferKind("To leave the other out", tables.LeftOutKind),
				t.OfferKind("To leave this out", tables.LeftOutKind))
		case len(pairs)*3 >= len(key.second.Entries) && len(pairs) > 1:
			t.Doubt("Two lines are added up for "+seen+".", t.OfferKind("If these are against left-handers", tables.VsLeftKind),
				t.OfferKind("If against right-handers", tables.VsRightKind), t.OfferKind("If the other has these in it, or they are of another year", tables.LeftOutKind))
		}
	}
}

// year is the one that an entry names, or else its file.
func (l *List) year(e *Entry) int {
	if e.Season != "" {
		return notation.Year(e.Season)
	}
	return notation.Year(tables.BaseName(l.At.Origin.File))
}

func (o *Pool) pointOutUnread() {
	measured := map[*List]int{}
	for _, p := range o.people.all {
		for _, e := range p.from(Roster) {
			measured[e.List] += min(len(p.from(Statistics)), 1)
		}
	}
	for _, l := range filter.Keep(o.Lists, func(l *List) bool { return l.Unread != nil }) {
		if measured[l]*2 > len(l.Entries) {
			l.From.Doubt(l.Unread.Seen+" They are left out.", l.Unread.Remedies...)
		} else {
			l.From.Refuse(l.Unread.Seen, l.Unread.Remedies...)
		}
	}
}

// pointOutSameSquads doubts two tables that are taken for two teams by their titles, and have the same names: one team's totals and games, say.
func (o *Pool) pointOutSameSquads() {
	const few = 4
	first := map[string]*Entry{}
	for _, l := range filter.Keep(o.Lists, func(l *List) bool { return l.Kind == Statistics && l.Implied && l.From != nil }) {
		var earlier []*Entry
		for _, e := range l.Entries {
			if other := first[e.Name.Key()]; other == nil {
				first[e.Name.Key()] = e
			} else if other.Club != e.Club && other.Club != "" && e.Club != "" && other.sameKind(e) {
				earlier = append(earlier, other)
			}
		}
		if len(earlier) >= few && len(earlier)*2 > len(l.Entries) {
			l.From.Doubt(fmt.Sprintf("Most of these names are also in %s, but by their titles the two are taken for different teams.", schema.Pos{Origin: earlier[0].At.Origin}),
				l.From.OfferKind("To leave this out", tables.LeftOutKind))
		}
	}
}
