package source

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine/schema"
)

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
		if !traded || !same[0].in(e.list) {
			same[0].dropRepeatedLines(e, &im.problems)
		}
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
	return a.Float(rules.counts[0].field) > 0 && len(b.Values) > 0 && !slices.ContainsFunc(rules.counts, func(n need) bool {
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
		if e.fielding = nil; sameCounts(e.batting, p.entries[i].batting, battingNeeds) {
			e.batting = schema.Row{}
		}
		if sameCounts(e.pitching, p.entries[i].pitching, pitchingNeeds) {
			e.pitching = schema.Row{}
		}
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
