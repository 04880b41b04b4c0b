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

// placer chooses, among a player's entries, those that give him his team.
type placer struct {
	teams     *teamList
	deciding  listKind
	raided    map[*list]bool  // some of its players are on a list of the deciding kind
	realClubs map[string]bool // those that the statistics name
}

func (im *importer) newPlacer() placer {
	c := placer{&im.teams, im.decidingKind(), map[*list]bool{}, map[string]bool{}}
	for _, p := range im.people.all {
		for _, e := range p.from(statisticsList) {
			c.realClubs[teamKey(im.teams.spell(e.club))] = true
		}
		for _, e := range p.entries {
			c.raided[e.list] = c.raided[e.list] || len(p.from(c.deciding)) > 0
		}
	}
	return c
}

// claim ranks an entry's say in which team its player is on. At 0 it has none.
func (c placer) claim(e *entry) int {
	kind := e.list.kind
	switch {
	case e.club == "":
		return 0
	case kind == rosterList:
		return 4
	case kind == ratingsList && !e.list.implied && (c.deciding == ratingsList || c.deciding == statisticsList && c.realClubs[teamKey(c.teams.spell(e.club))]):
		return 3
	// A team's own file stands beside a draft, unless players were drafted from it.
	case c.deciding != statisticsList && (!e.list.implied || c.raided[e.list]):
		return 0
	case kind == statisticsList:
		return 2
	}
	return 1
}

// places are a player's entries in the list with the strongest claim.
func (c placer) places(p *person) []*entry {
	best := slices.MaxFunc(p.entries, func(a, b *entry) int { return c.claim(a) - c.claim(b) })
	return where(p.entries, func(e *entry) bool { return e.list == best.list && c.claim(e) > 0 })
}

// placePeople gives everybody his team.
func (im *importer) placePeople() {
	c := im.newPlacer()
	free, traded := 0, 0
	for _, p := range im.people.all {
		if p.places = where(p.entries, (*entry).hasDays); len(p.places) > 0 {
			continue
		}
		places := c.places(p)
		if len(places) == 0 {
			free++
			continue
		}
		p.places = places[len(places)-1:]
		if slices.ContainsFunc(places, func(e *entry) bool { return teamKey(e.club) != teamKey(p.places[0].club) }) {
			traded++
		}
	}
	im.useTeams()
	if c.deciding != statisticsList {
		im.say("The teams are those of the %s, not the clubs that the statistics name.", map[listKind]string{rosterList: "rosters", ratingsList: "ratings"}[c.deciding])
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
