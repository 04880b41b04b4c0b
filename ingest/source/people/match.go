package people

import (
	"slices"
	"strings"

	"pennant/engine/schema"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/teams"
)

// matchLists finds whom each row of ratings and rosters is about.
func (o *Pool) matchLists() {
	known := o.people.all
	var strangers []*Entry
	for _, l := range o.Lists {
		if l.Kind == Statistics {
			continue
		}
		if len(known) > 0 && l.Headerless && !slices.ContainsFunc(l.Entries, func(e *Entry) bool { return len(o.matches(e)) > 0 }) {
			o.Warnf(l.At, "None of these names is in the statistics, so they are left out. If they are players, head their column Player.")
			l.Entries = nil
		}
		// A name that could be two players waits, as another row may claim one of them.
		var waiting []*Entry
		for _, e := range l.Entries {
			if matches := o.matches(e); len(matches) > 1 {
				waiting = append(waiting, e)
			} else if !o.settle(e, matches) {
				strangers = append(strangers, e)
			}
		}
		for _, e := range waiting {
			if !o.settle(e, o.matches(e)) {
				strangers = append(strangers, e)
			}
		}
	}
	if len(known) > 0 {
		o.pointOutStrangers(strangers, known)
	}
}

// matches are the people whom a row of ratings or of a roster could be about.
func (o *Pool) matches(e *Entry) []*person {
	const mostYearsApart = 2
	candidates, _ := o.people.candidates(e, func(p *person) bool { return p.fits(e.Role) && (!p.in(e.List) || p.any(e.twinOf)) })
	candidates = filter.Keep(candidates, func(p *person) bool { return p.couldBeAged(e.Age, mostYearsApart) })
	open := filter.Keep(candidates, func(p *person) bool { return !slices.ContainsFunc(p.from(e.List.Kind), e.excludes) })
	if unclaimed := filter.Keep(open, func(p *person) bool { return !p.in(e.List) }); len(unclaimed) > 0 && e.List.Kind == Roster {
		open = unclaimed
	}
	return narrow(open, e)
}

func (e *Entry) twinOf(other *Entry) bool {
	return e.List == other.List && e.Name.Key() == other.Name.Key()
}

// excludes reports whether two rows of one kind of list must be about different players.
func (e *Entry) excludes(other *Entry) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && teams.Key(a) != teams.Key(b) }
	switch {
	case e.ID != "" && other.ID != "":
		return e.ID != other.ID
	case e.hasDays() && other.hasDays():
		return false
	case differ(e.Club, other.Club) && (e.List == other.List || e.List.Kind == Roster), differ(e.Jersey, other.Jersey):
		return true
	case e.List.Kind == Roster:
		return false
	}
	if e.Role != EitherRole && other.Role != EitherRole && e.Role != other.Role && len(e.Fielding) == 0 {
		return true
	}
	return slices.ContainsFunc(e.Row.Values, func(v schema.Value) bool {
		own, ok := other.Row.Find(v.Field)
		return ok && !v.Guessed && own.String() != v.String() && (e.List == other.List || differ(e.Club, other.Club))
	})
}

// settle joins an entry to its one match. It reports false if the entry is somebody new.
func (o *Pool) settle(e *Entry, matches []*person) bool {
	if len(matches) > 1 {
		o.cannotTell(e, matches)
		return true
	}
	if len(matches) == 1 {
		o.people.join(matches[0], e)
		return true
	}
	namesakes, likeness := o.people.candidates(e, func(*person) bool { return false })
	for _, p := range namesakes {
		earlier := filter.Keep(p.from(e.List.Kind), e.excludes)
		if len(earlier) == 0 || likeness != notation.Alike || e.ID != "" {
			continue
		}
		if e.List.Kind == Roster && len(p.from(Statistics)) > 0 {
			o.Errorf(e.At, "%s is already with %s, in %s, and the statistics have no other of that name. This row is left out; remove one of them.",
				schema.Quote(e.Name.Full), schema.Quote(earlier[0].Club), earlier[0].At)
			return true
		}
		o.Warnf(e.At, "%s is also in %s, and they are taken for two players of one name.", schema.Quote(e.Name.Full), earlier[0].At)
		break
	}
	o.people.add(e)
	return false
}

// pointOutStrangers warns of the names that the statistics do not have.
func (o *Pool) pointOutStrangers(strangers []*Entry, known []*person) {
	const mostWarnings = 40
	var unclaimed []string
	for _, p := range known {
		if len(p.from(Statistics)) == len(p.entries) {
			unclaimed = append(unclaimed, p.name.Full)
		}
	}
	for _, e := range strangers[:min(len(strangers), mostWarnings)] {
		advice := ""
		if meant := likeliest(e.Name, unclaimed); meant != "" {
			advice = " Did you mean " + schema.Quote(meant) + "?"
		}
		o.Warnf(e.At, "%s is not in the statistics, so he has none.%s", schema.Quote(e.Name.Full), advice)
	}
	if rest := len(strangers) - mostWarnings; rest > 0 {
		o.Warnf(strangers[mostWarnings].At, "This name and %s more are not in the statistics either.", schema.Digits(rest-1))
	}
}

// likeliest finds a name that differs by a slip or, as with Mike and Michael, in the given name after its initial.
func likeliest(name notation.Name, names []string) string {
	if meant := schema.Nearest(name.Full, names); meant != "" {
		return meant
	}
	for _, other := range names {
		if alike := notation.PlainName(other); name.Key() != "" && alike.Handles()[0] == name.Handles()[0] && strings.HasPrefix(alike.Key(), name.Key()[:1]) {
			return other
		}
	}
	return ""
}
