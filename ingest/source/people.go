package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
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
	all      []*person
	byHandle map[string][]*person
	byID     map[string][]*person
}

func (d *directory) add(e *entry) {
	if d.byHandle == nil {
		d.byHandle, d.byID = map[string][]*person{}, map[string][]*person{}
	}
	p := &person{}
	d.all = append(d.all, p)
	d.join(p, e)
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
	// Most names are found whole, without a look at everybody of the surname.
	for _, handle := range []string{handles[len(handles)-1], handles[0]} {
		if likeness > notation.Shortened {
			break
		}
		for _, p := range d.byHandle[handle] {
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

// joinLists makes people of the entries: statistics first, as the other lists are matched to those.
func (im *importer) joinLists() {
	slices.SortStableFunc(im.lists, func(a, b *list) int { return int(a.kind) - int(b.kind) })
	for _, l := range im.lists {
		if l.kind == statisticsList {
			im.joinStatistics(l)
		}
	}
	im.matchLists()
}

func (im *importer) joinStatistics(l *list) {
	summed, split := map[string]bool{}, map[string]bool{}
	who := func(e *entry) string { return fmt.Sprint(e.name.Key(), " ", e.id, " ", e.age) }
	for _, e := range l.entries {
		summed[who(e)] = summed[who(e)] || e.total
		split[who(e)] = split[who(e)] || e.club != ""
	}
	totals := 0
	for _, e := range l.entries {
		if e.total && split[who(e)] {
			totals++
			continue
		}
		split[who(e)] = split[who(e)] || e.total
		im.joinLine(e, summed[who(e)])
	}
	if totals > 0 {
		im.say("%s: left out %s, such as TOT, that add up a player's clubs.", schema.Pos{Origin: l.at.Origin}, counted(totals, "row"))
	}
}

func (im *importer) joinLine(e *entry, traded bool) {
	const mostNamesakes = 100
	namesakes, _ := im.people.candidates(e, func(p *person) bool { return !p.in(e.list) })
	namesakes = namesakes[max(len(namesakes)-mostNamesakes, 0):]
	same := narrow(where(namesakes, func(p *person) bool { return p.couldOwn(e, traded) }), e)
	switch {
	case len(same) == 0:
		for _, p := range namesakes {
			if p.in(e.list) && e.id == "" && e.age == 0 && e.jersey == "" {
				im.problems.Warnf(e.at, "%s is also in row %d, and they are taken for two players of one name. If he is one, give both rows the same ID or Age.",
					schema.Quote(e.name.Full), p.entries[len(p.entries)-1].at.Row)
				break
			}
		}
		im.people.add(e)
	case len(same) > 1 && !same[0].in(e.list):
		im.cannotTell(e, same)
	default:
		same[0].dropRepeatedLines(e, &im.problems)
		im.people.join(same[0], e)
	}
}

// couldOwn decides whether a line of statistics belongs to a person of its name.
func (p *person) couldOwn(e *entry, traded bool) bool {
	numbered := func(id string) bool { return isNumber(strings.TrimPrefix(id, "sa")) }
	if e.id != "" && p.id != "" && numbered(e.id) == numbered(p.id) {
		return e.id == p.id
	}
	agesKnown, slack := e.age > 0 && p.age > 0, 1
	if p.in(e.list) {
		slack = 0
	}
	if agesKnown && max(e.age-p.age, p.age-e.age) > slack {
		return false
	}
	sameClub := p.playedFor(e.club)
	if sameClub && e.jersey != "" && p.any(func(other *entry) bool { return other.jersey != "" && other.jersey != e.jersey }) {
		return false
	}
	hasLikeLine := p.any(func(other *entry) bool { return other.sameKind(e) })
	switch {
	case p.in(e.list):
		repeated := p.any(func(other *entry) bool { return other.repeats(e) })
		return traded || agesKnown && hasLikeLine || (sameClub || e.club == "") && (e.list.repeats || !hasLikeLine || repeated)
	case sameClub:
		return true
	case e.club != "" && p.any(func(other *entry) bool { return other.club != "" }):
		return agesKnown && hasLikeLine
	}
	return agesKnown || hasLikeLine || !p.clashes(e)
}

func (e *entry) sameKind(other *entry) bool {
	return len(e.batting.Values) > 0 && len(other.batting.Values) > 0 || len(e.pitching.Values) > 0 && len(other.pitching.Values) > 0 ||
		len(e.batting.Values)+len(e.pitching.Values)+len(other.batting.Values)+len(other.pitching.Values) == 0
}

// clashes reports whether a line would make one man both an everyday batter and a regular pitcher.
func (p *person) clashes(e *entry) bool {
	const everyday, regular = 150, 90
	plateAppearances, outs := (&person{entries: append(slices.Clone(p.entries), e)}).workload()
	return plateAppearances >= everyday && outs >= regular
}

func sameCounts(a, b schema.Row, rules lineRules) bool {
	return len(a.Values) > 0 && len(b.Values) > 0 && !slices.ContainsFunc(rules.counts, func(n need) bool {
		return a.Float(n.field) != b.Float(n.field) && !a.Get(n.field).Guessed && !b.Get(n.field).Guessed
	})
}

// repeats reports whether two entries are one line given twice, as in two exports that overlap.
func (e *entry) repeats(other *entry) bool {
	return !e.list.repeats && e.season == other.season && (e.list != other.list || e.club == other.club) &&
		(e.club == "" || other.club == "" || teamKey(e.club) == teamKey(other.club)) &&
		(sameCounts(e.batting, other.batting, battingNeeds) || sameCounts(e.pitching, other.pitching, pitchingNeeds))
}

func (p *person) dropRepeatedLines(e *entry, problems *schema.Problems) {
	if i := slices.IndexFunc(p.entries, e.repeats); i >= 0 {
		problems.Warnf(e.at, "%s has the same figures in %s, so they are counted once.", schema.Quote(e.name.Full), p.entries[i].at)
		e.batting, e.pitching, e.fielding = schema.Row{}, schema.Row{}, nil
	}
}

func (im *importer) cannotTell(e *entry, candidates []*person) {
	var names []string
	for _, p := range candidates[:min(len(candidates), 4)] {
		names = append(names, p.String())
	}
	im.problems.Errorf(e.at, "%s could be %s, so this row is left out. Give his full name, or add a column for Age, Position, Real club or ID.",
		schema.Quote(e.name.Full), schema.OneOf(names))
}
