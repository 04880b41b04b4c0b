package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/ingest/source/notation"
)

// person is the entries, from all lists, that are about one player.
type person struct {
	name    notation.Name
	id      string
	age     int
	entries []*entry

	places    []*entry // those that give him his team: several if he has days with each; none for a free agent
	positions []league.Position
	guessed   bool // his positions are
}

// directory is the people, in order of first mention.
type directory struct {
	all       []*person
	byHandle  map[string][]*person
	shortened map[string][]*person // by surname, those first known by a name such as Wren,A
	byID      map[string][]*person
}

func (d *directory) add(e *entry) {
	if d.byHandle == nil {
		d.byHandle, d.shortened, d.byID = map[string][]*person{}, map[string][]*person{}, map[string][]*person{}
	}
	p := &person{}
	d.all = append(d.all, p)
	d.join(p, e)
	if surname := e.name.Handles()[0]; e.name.Short() {
		d.shortened[surname] = append(d.shortened[surname], p)
	}
}

func (d *directory) join(p *person, e *entry) {
	p.entries = append(p.entries, e)
	p.age = cmp.Or(p.age, e.age)
	if p.id == "" && e.id != "" {
		p.id = e.id
		d.byID[e.id] = append(d.byID[e.id], p)
	}
	if p.name.Full == "" || p.name.Like(e.name) == notation.Shortened && len(e.name.Key()) > len(p.name.Key()) {
		known := p.name.Handles()
		p.name = e.name
		for _, handle := range e.name.Handles() {
			if !slices.Contains(known, handle) {
				d.byHandle[handle] = append(d.byHandle[handle], p)
			}
		}
	}
}

// candidates are those whom an entry's ID, or else its name, fits best.
func (d *directory) candidates(e *entry, allowed func(*person) bool) (best []*person, likeness notation.Likeness) {
	// IDs of different sources may collide, so the surname must agree too.
	if byID := where(d.byID[e.id], func(p *person) bool {
		return e.name.Full == "" || p.name.Full == "" || p.name.Handles()[0] == e.name.Handles()[0] || p.name.Like(e.name) != notation.Unlike
	}); len(byID) > 0 {
		return byID, notation.Alike
	}
	likeness = notation.Shortened
	handles := e.name.Handles()
	// Only a shortened name needs a look at everybody of the surname.
	relatives := d.shortened[handles[0]]
	if e.name.Short() {
		relatives = d.byHandle[handles[0]]
	}
	for _, people := range [][]*person{d.byHandle[handles[len(handles)-1]], relatives} {
		if likeness > notation.Shortened || e.name.Key() == "" {
			break
		}
		for _, p := range people {
			like := p.name.Like(e.name)
			if like < likeness || slices.Contains(best, p) || like != notation.Alike && !allowed(p) {
				continue
			}
			if like > likeness {
				best, likeness = nil, like
			}
			best = append(best, p)
		}
	}
	return best, likeness
}

func (p *person) any(test func(*entry) bool) bool { return slices.ContainsFunc(p.entries, test) }

func (p *person) in(l *list) bool { return p.any(func(e *entry) bool { return e.list == l }) }

func (p *person) from(kind listKind) []*entry {
	return where(p.entries, func(e *entry) bool { return e.list.kind == kind })
}

// playedFor reports whether any list has him with one of these clubs.
func (p *person) playedFor(clubs ...string) bool {
	return p.any(func(e *entry) bool {
		return slices.ContainsFunc(append([]string{e.club}, e.realClubs...), func(own string) bool {
			return own != "" && slices.ContainsFunc(clubs, func(club string) bool {
				return teamKey(club) == teamKey(own) || partOf(club, own) || partOf(own, club)
			})
		})
	})
}

func (p *person) workload() (plateAppearances, outs int) {
	for _, e := range p.entries {
		plateAppearances += max(e.batting.Int(bat[league.PlateAppearances]), e.batting.Int(bat[league.AtBats])+e.batting.Int(bat[league.Walks]))
		outs += e.pitching.Int(pitch[league.Outs])
	}
	return plateAppearances, outs
}

// fits reports whether he could be the batter, or the pitcher, that an entry is about.
func (p *person) fits(r role) bool {
	bats, pitches := p.roles()
	return r == eitherRole || r == batterRole && bats || r == pitcherRole && pitches || !bats && !pitches
}

func (p *person) String() string {
	var facts []string
	if bats, pitches := p.roles(); bats != pitches {
		facts = append(facts, map[bool]string{true: "batter", false: "pitcher"}[bats])
	}
	if p.age > 0 {
		facts = append(facts, fmt.Sprint("age ", p.age))
	}
	if club := p.entries[0].club; club != "" {
		facts = append(facts, club)
	}
	return fmt.Sprintf("%s (%s)", p.name.Full, strings.Join(append(facts, p.entries[0].at.String()), ", "))
}

// narrow keeps the candidates that agree best with all else that an entry says.
func narrow(candidates []*person, e *entry) []*person {
	tests := []func(*person) bool{
		func(p *person) bool { return e.age > 0 && p.age == e.age },
		func(p *person) bool { return e.age > 0 && p.age > 0 && max(p.age-e.age, e.age-p.age) == 1 },
		func(p *person) bool { return p.playedFor(e.realClubs...) },
		func(p *person) bool { return p.fits(e.role) },
		func(p *person) bool { return p.playedFor(e.club) },
		func(p *person) bool {
			return e.jersey != "" && p.any(func(other *entry) bool { return other.jersey == e.jersey })
		},
		func(p *person) bool {
			return len(e.positions) > 0 && p.any(func(other *entry) bool { return slices.Contains(other.positions, e.positions[0]) })
		},
	}
	for _, test := range tests {
		if len(candidates) < 2 {
			break
		}
		if kept := where(candidates, test); len(kept) > 0 {
			candidates = kept
		}
	}
	return candidates
}
