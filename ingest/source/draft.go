package source

import "slices"

// decidingKind is the kind of list whose teams are the league's. Rosters are, if they move anybody from the club
// that his statistics name; ratings only if they move most, since their clubs may just be spelt another way.
func (im *importer) decidingKind() listKind {
	for _, kind := range []listKind{rosterList, ratingsList} {
		moved, stayed := 0, 0
		for _, p := range im.people.all {
			before := &person{entries: where(p.entries, func(e *entry) bool { return e.list.kind < kind })}
			for _, e := range p.from(kind) {
				switch {
				case e.club == "" || len(before.entries) == 0 || kind == ratingsList && e.list.implied:
				case before.playedFor(e.club, im.teams.spell(e.club)) || before.any(func(old *entry) bool { return im.teams.spell(old.club) == im.teams.spell(e.club) }):
					stayed++
				default:
					moved++
				}
			}
		}
		if moved > 0 && (kind == rosterList || moved > stayed) {
			return kind
		}
	}
	return statisticsList
}

// placePeople gives everybody his team.
func (im *importer) placePeople() {
	deciding := im.decidingKind()
	raided := map[*list]bool{}
	for _, p := range im.people.all {
		for _, e := range p.entries {
			raided[e.list] = raided[e.list] || len(p.from(deciding)) > 0
		}
	}
	free, traded := 0, 0
	for _, p := range im.people.all {
		for _, kind := range []listKind{deciding, rosterList, statisticsList, ratingsList} {
			// A team's own file stands beside the rosters, unless players were drafted from it.
			p.places = where(p.from(kind), func(e *entry) bool {
				return e.club != "" && (deciding == statisticsList || kind >= deciding || e.list.implied && !raided[e.list])
			})
			if len(p.places) > 0 {
				break
			}
		}
		if dated := where(p.from(rosterList), (*entry).hasDays); len(dated) > 0 {
			p.places = dated
			continue
		}
		if len(p.places) == 0 {
			free++
			continue
		}
		p.places = where(p.places, func(e *entry) bool { return e.list == p.places[0].list })
		last := p.places[len(p.places)-1]
		if slices.ContainsFunc(p.places, func(e *entry) bool { return teamKey(e.club) != teamKey(last.club) }) {
			traded++
		}
		p.places = []*entry{last}
	}
	im.useTeams()
	if deciding != statisticsList {
		im.say("The teams are those of the %s, not the clubs that the statistics name.", map[listKind]string{rosterList: "rosters", ratingsList: "ratings"}[deciding])
	}
	if traded > 0 {
		im.say("A player with several clubs (%d) is on the last that is listed, with the statistics of them all.", traded)
	}
	if free > 0 {
		im.say("With no team: %s.", counted(free, "free agent"))
	}
}

// useTeams adds the players' teams in the order of the lists. Names taken from files come last, and may be longer forms of the others.
func (im *importer) useTeams() {
	placing := map[*entry]bool{}
	for _, p := range im.people.all {
		for _, e := range p.places {
			placing[e] = e.club != ""
		}
	}
	for _, implied := range []bool{false, true} {
		known := slices.Clone(im.teams.all)
		if !implied {
			known = nil
		}
		for _, l := range where(im.lists, func(l *list) bool { return l.implied == implied }) {
			for _, e := range where(l.entries, func(e *entry) bool { return placing[e] }) {
				im.useLoosely(e.club, e.at, known)
			}
		}
	}
}
