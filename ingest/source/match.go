package source

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/notation"
)

// matchLists finds whom each row of ratings and rosters is about.
func (im *importer) matchLists() {
	known := im.people.all
	var strangers []*entry
	for _, l := range im.lists {
		if l.kind == statisticsList {
			continue
		}
		if len(known) > 0 && l.bare && !slices.ContainsFunc(l.entries, func(e *entry) bool { return len(im.matches(e)) > 0 }) {
			im.problems.Warnf(l.at, "None of these names is in the statistics, so they are left out. If they are players, head their column Player.")
			l.entries = nil
		}
		// A name that could be two players waits, as another row may claim one of them.
		var waiting []*entry
		for _, e := range l.entries {
			if matches := im.matches(e); len(matches) > 1 {
				waiting = append(waiting, e)
			} else if !im.settle(e, matches) {
				strangers = append(strangers, e)
			}
		}
		for _, e := range waiting {
			if !im.settle(e, im.matches(e)) {
				strangers = append(strangers, e)
			}
		}
	}
	if len(known) > 0 {
		im.pointOutStrangers(strangers, known)
	}
}

// matches are the people whom a row of ratings or of a roster could be about.
func (im *importer) matches(e *entry) []*person {
	const mostYearsApart = 2
	candidates, _ := im.people.candidates(e, func(p *person) bool { return p.fits(e.role) && (!p.in(e.list) || p.any(e.twinOf)) })
	candidates = where(candidates, func(p *person) bool {
		return e.age == 0 || p.age == 0 || max(e.age-p.age, p.age-e.age) <= mostYearsApart
	})
	open := where(candidates, func(p *person) bool { return !slices.ContainsFunc(p.from(e.list.kind), e.excludes) })
	if unclaimed := where(open, func(p *person) bool { return !p.in(e.list) }); len(unclaimed) > 0 && e.list.kind == rosterList {
		open = unclaimed
	}
	return narrow(open, e)
}

func (e *entry) twinOf(other *entry) bool {
	return e.list == other.list && e.name.Key() == other.name.Key()
}

func (e *entry) hasDays() bool { return e.row.Has(league.FromColumn) || e.row.Has(league.UntilColumn) }

// excludes reports whether two rows of one kind of list must be about different players.
func (e *entry) excludes(other *entry) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && teamKey(a) != teamKey(b) }
	switch {
	case e.id != "" && other.id != "":
		return e.id != other.id
	case e.hasDays() && other.hasDays():
		return false
	case differ(e.club, other.club) && (e.list == other.list || e.list.kind == rosterList), differ(e.jersey, other.jersey):
		return true
	case e.list.kind == rosterList:
		return false
	}
	if e.role != eitherRole && other.role != eitherRole && e.role != other.role && len(e.fielding) == 0 {
		return true
	}
	return slices.ContainsFunc(e.row.Values, func(v schema.Value) bool {
		own, ok := other.row.Find(v.Field)
		return ok && !v.Guessed && own.String() != v.String() && (e.list == other.list || differ(e.club, other.club))
	})
}

// settle joins an entry to its one match. It reports false if the entry is somebody new.
func (im *importer) settle(e *entry, matches []*person) bool {
	if len(matches) > 1 {
		im.cannotTell(e, matches)
		return true
	}
	if len(matches) == 1 {
		im.people.join(matches[0], e)
		return true
	}
	namesakes, likeness := im.people.candidates(e, func(*person) bool { return false })
	for _, p := range namesakes {
		earlier := where(p.from(e.list.kind), e.excludes)
		if len(earlier) == 0 || likeness != notation.Alike || e.id != "" {
			continue
		}
		if e.list.kind == rosterList && len(p.from(statisticsList)) > 0 {
			im.problems.Errorf(e.at, "%s is already with %s, in %s, and the statistics have no other of that name. This row is left out; remove one of them.",
				schema.Quote(e.name.Full), schema.Quote(earlier[0].club), earlier[0].at)
			return true
		}
		im.problems.Warnf(e.at, "%s is also in %s, and they are taken for two players of one name.", schema.Quote(e.name.Full), earlier[0].at)
		break
	}
	im.people.add(e)
	return false
}

// pointOutStrangers warns of the names that the statistics do not have.
func (im *importer) pointOutStrangers(strangers []*entry, known []*person) {
	const mostWarnings = 40
	var unclaimed []string
	for _, p := range known {
		if len(p.from(statisticsList)) == len(p.entries) {
			unclaimed = append(unclaimed, p.name.Full)
		}
	}
	for _, e := range strangers[:min(len(strangers), mostWarnings)] {
		advice := ""
		if meant := likeliest(e.name, unclaimed); meant != "" {
			advice = " Did you mean " + schema.Quote(meant) + "?"
		}
		im.problems.Warnf(e.at, "%s is not in the statistics, so he has none.%s", schema.Quote(e.name.Full), advice)
	}
	if rest := len(strangers) - mostWarnings; rest > 0 {
		im.problems.Warnf(strangers[mostWarnings].at, "This name and %s more are not in the statistics either.", schema.Digits(rest-1))
	}
}

// likeliest finds a name that differs by a slip or, as with Mike and Michael, in the given name after its initial.
func likeliest(name notation.Name, names []string) string {
	if meant := schema.Nearest(name.Full, names); meant != "" {
		return meant
	}
	for _, other := range names {
		if alike := notation.PlainName(other); name.Key() != "" && alike.Handles()[0] == name.Handles()[0] && alike.Key()[0] == name.Key()[0] {
			return other
		}
	}
	return ""
}
