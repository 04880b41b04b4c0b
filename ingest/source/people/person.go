package people

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/teams"
)

// person is the entries, from all lists, that are about one player.
type person struct {
	name    notation.Name
	id      string
	age     int
	entries []*Entry

	places    []*Entry // those that give him his team: several if he has days with each; none for a free agent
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

func (d *directory) add(e *Entry) {
	if d.byHandle == nil {
		d.byHandle, d.shortened, d.byID = map[string][]*person{}, map[string][]*person{}, map[string][]*person{}
	}
	p := &person{}
	d.all = append(d.all, p)
	d.join(p, e)
	if surname := e.Name.Handles()[0]; e.Name.Short() {
		d.shortened[surname] = append(d.shortened[surname], p)
	}
}

func (d *directory) join(p *person, e *Entry) {
	p.entries = append(p.entries, e)
	p.age = cmp.Or(p.age, e.Age)
	if p.id == "" && e.ID != "" {
		p.id = e.ID
		d.byID[e.ID] = append(d.byID[e.ID], p)
	}
	if p.name.Full == "" || p.name.Like(e.Name) == notation.Shortened && len(e.Name.Key()) > len(p.name.Key()) {
		known := p.name.Handles()
		p.name = e.Name
		for _, handle := range e.Name.Handles() {
			if !slices.Contains(known, handle) {
				d.byHandle[handle] = append(d.byHandle[handle], p)
			}
		}
	}
}

// candidates are those whom an entry's ID, or else its name, fits best.
func (d *directory) candidates(e *Entry, allowed func(*person) bool) (best []*person, likeness notation.Likeness) {
	// IDs of different sources may collide, so the surname must agree too.
	if byID := filter.Keep(d.byID[e.ID], func(p *person) bool {
		return e.Name.Full == "" || p.name.Full == "" || p.name.Handles()[0] == e.Name.Handles()[0] || p.name.Like(e.Name) != notation.Unlike
	}); len(byID) > 0 {
		return byID, notation.Alike
	}
	likeness = notation.Shortened
	handles := e.Name.Handles()
	// Only a shortened name needs a look at everybody of the surname.
	relatives := d.shortened[handles[0]]
	if e.Name.Short() {
		relatives = d.byHandle[handles[0]]
	}
	for _, people := range [][]*person{d.byHandle[handles[len(handles)-1]], relatives} {
		if likeness > notation.Shortened || e.Name.Key() == "" {
			break
		}
		for _, p := range people {
			like := p.name.Like(e.Name)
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

func (p *person) any(test func(*Entry) bool) bool { return slices.ContainsFunc(p.entries, test) }

func (p *person) in(l *List) bool { return p.any(func(e *Entry) bool { return e.List == l }) }

func (p *person) from(kind Kind) []*Entry {
	return filter.Keep(p.entries, func(e *Entry) bool { return e.List.Kind == kind })
}

// playedFor reports whether any list has him with one of these clubs.
func (p *person) playedFor(clubs ...string) bool {
	return p.any(func(e *Entry) bool {
		return slices.ContainsFunc(append([]string{e.Club}, e.RealClubs...), func(own string) bool {
			return own != "" && slices.ContainsFunc(clubs, func(club string) bool {
				return teams.Key(club) == teams.Key(own) || teams.PartOf(club, own) || teams.PartOf(own, club)
			})
		})
	})
}

func (p *person) workload() (plateAppearances, outs int) {
	for _, e := range p.entries {
		if e.Split != "" && p.any(func(whole *Entry) bool { return whole.Split == "" && whole.sameKind(e) }) {
			continue
		}
		plateAppearances += max(e.Batting.Int(bat[league.PlateAppearances]), e.Batting.Int(bat[league.AtBats])+e.Batting.Int(bat[league.Walks]))
		outs += e.Pitching.Int(pitch[league.Outs])
	}
	return plateAppearances, outs
}

// fits reports whether he could be the batter, or the pitcher, that an entry is about.
func (p *person) fits(r Role) bool {
	bats, pitches := p.roles()
	return r == EitherRole || r == Batter && bats || r == Pitcher && pitches || !bats && !pitches
}

func (p *person) String() string {
	var facts []string
	if bats, pitches := p.roles(); bats != pitches {
		facts = append(facts, map[bool]string{true: "batter", false: "pitcher"}[bats])
	}
	if p.age > 0 {
		facts = append(facts, fmt.Sprint("age ", p.age))
	}
	if club := p.entries[0].Club; club != "" {
		facts = append(facts, club)
	}
	return fmt.Sprintf("%s (%s)", p.name.Full, strings.Join(append(facts, p.entries[0].At.String()), ", "))
}

// couldBeAged reports whether he is within some years of an age. He is if either is unknown.
func (p *person) couldBeAged(age, slack int) bool {
	return p.age == 0 || age == 0 || max(p.age-age, age-p.age) <= slack
}

// narrow keeps the candidates that agree best with all else that an entry says.
func narrow(candidates []*person, e *Entry) []*person {
	tests := []func(*person) bool{
		func(p *person) bool { return e.Age > 0 && p.age == e.Age },
		func(p *person) bool { return e.Age > 0 && p.age > 0 && max(p.age-e.Age, e.Age-p.age) == 1 },
		func(p *person) bool { return p.playedFor(e.RealClubs...) },
		func(p *person) bool { return p.fits(e.Role) },
		func(p *person) bool { return p.playedFor(e.Club) },
		func(p *person) bool {
			return e.Jersey != "" && p.any(func(other *Entry) bool { return other.Jersey == e.Jersey })
		},
		func(p *person) bool {
			return len(e.Positions) > 0 && p.any(func(other *Entry) bool { return slices.Contains(other.Positions, e.Positions[0]) })
		},
	}
	for _, test := range tests {
		if len(candidates) < 2 {
			break
		}
		if kept := filter.Keep(candidates, test); len(kept) > 0 {
			candidates = kept
		}
	}
	return candidates
}
