package people

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/teams"
)

// Join makes people of the entries: statistics first, as the other lists are matched to those.
func (o *Pool) Join() {
	slices.SortStableFunc(o.Lists, func(a, b *List) int { return int(a.Kind) - int(b.Kind) })
	for _, l := range o.Lists {
		if l.Kind == Statistics {
			o.joinStatistics(l)
		}
	}
	o.matchLists()
	o.pointOutSums()
	o.pointOutUnread()
	o.pointOutSameSquads()
}

func (o *Pool) joinStatistics(l *List) {
	summed, split := map[string]bool{}, map[string]bool{}
	who := func(e *Entry) string { return fmt.Sprint(e.Name.Key(), " ", e.ID, " ", e.Age, e.Split) }
	for _, e := range l.Entries {
		summed[who(e)] = summed[who(e)] || e.Total
		split[who(e)] = split[who(e)] || e.Club != ""
	}
	totals := 0
	for _, e := range l.Entries {
		if e.Total && split[who(e)] {
			totals++
			continue
		}
		split[who(e)] = split[who(e)] || e.Total
		o.joinLine(e, summed[who(e)])
	}
	if totals > 0 {
		o.Say("%s: left out %s, such as TOT, that add up a player's clubs.", schema.Pos{Origin: l.At.Origin}, account.Counted(totals, "row"))
	}
}

func (o *Pool) joinLine(e *Entry, traded bool) {
	const mostNamesakes = 100
	namesakes, _ := o.people.candidates(e, func(p *person) bool { return !p.in(e.List) })
	namesakes = namesakes[max(len(namesakes)-mostNamesakes, 0):]
	same := narrow(filter.Keep(namesakes, func(p *person) bool { return p.couldOwn(e, traded) }), e)
	switch {
	case len(same) == 0:
		for _, p := range namesakes {
			if p.in(e.List) && e.ID == "" && e.Age == 0 && e.Jersey == "" {
				o.Warnf(e.At, "%s is also in row %d, and they are taken for two players of one name. If he is one, give both rows the same ID or Age.",
					schema.Quote(e.Name.Full), p.entries[len(p.entries)-1].At.Row)
				break
			}
		}
		o.people.add(e)
	case len(same) > 1 && !same[0].in(e.List):
		o.cannotTell(e, same)
	default:
		if !traded || !same[0].in(e.List) {
			same[0].dropRepeatedLines(e, &o.Problems)
		}
		o.people.join(same[0], e)
	}
}

// couldOwn decides whether a line of statistics belongs to a person of its name.
func (p *person) couldOwn(e *Entry, traded bool) bool {
	numbered := func(id string) bool { return notation.IsNumber(strings.TrimPrefix(id, "sa")) }
	if e.ID != "" && p.id != "" && numbered(e.ID) == numbered(p.id) {
		return e.ID == p.id
	}
	agesKnown, slack := e.Age > 0 && p.age > 0, 1
	if p.in(e.List) {
		slack = 0
	}
	if agesKnown && !p.couldBeAged(e.Age, slack) {
		return false
	}
	sameClub := p.playedFor(e.Club)
	if sameClub && e.Jersey != "" && p.any(func(other *Entry) bool { return other.Jersey != "" && other.Jersey != e.Jersey }) {
		return false
	}
	hasLikeLine := p.any(func(other *Entry) bool { return other.sameKind(e) })
	switch {
	case p.in(e.List) && (sameClub || e.Club == "") && !p.any(func(other *Entry) bool { return other.List == e.List && other.Split == e.Split }):
		return true
	case p.in(e.List):
		repeated := p.any(func(other *Entry) bool { return other.repeats(e) })
		return traded || agesKnown && hasLikeLine || (sameClub || e.Club == "") && (e.List.Repeats || !hasLikeLine || repeated)
	case sameClub:
		return true
	case e.Club != "" && p.any(func(other *Entry) bool { return other.Club != "" }):
		return agesKnown && hasLikeLine
	}
	return agesKnown || hasLikeLine || !p.clashes(e)
}

func (e *Entry) sameKind(other *Entry) bool {
	return len(e.Batting.Values) > 0 && len(other.Batting.Values) > 0 || len(e.Pitching.Values) > 0 && len(other.Pitching.Values) > 0 ||
		!e.hasLine() && !other.hasLine()
}

// clashes reports whether a line would make one man both an everyday batter and a regular pitcher.
func (p *person) clashes(e *Entry) bool {
	const everyday, regular = 150, 90
	plateAppearances, outs := (&person{entries: append(slices.Clone(p.entries), e)}).workload()
	return plateAppearances >= everyday && outs >= regular
}

// The counts that show two lines to be one, at-bats or innings first.
var (
	battingCounts  = []*schema.Field{bat[league.AtBats], bat[league.Hits], bat[league.Doubles], bat[league.Triples], bat[league.HomeRuns], bat[league.Walks], bat[league.Strikeouts]}
	pitchingCounts = []*schema.Field{pitch[league.Outs], pitch[league.HitsAllowed], pitch[league.HomeRunsAllowed], pitch[league.WalksAllowed], pitch[league.BattersStruckOut]}
)

func sameCounts(a, b schema.Row, counts []*schema.Field) bool {
	return a.Float(counts[0]) > 0 && len(b.Values) > 0 && !slices.ContainsFunc(counts, func(f *schema.Field) bool {
		return a.Float(f) != b.Float(f) && !a.Get(f).Guessed && !b.Get(f).Guessed
	})
}

// repeats reports whether two entries are one line given twice, as in two exports that overlap.
func (e *Entry) repeats(other *Entry) bool {
	return !e.List.Repeats && e.Season == other.Season && e.Split == other.Split && (e.List != other.List || e.Club == other.Club) &&
		(e.Club == "" || other.Club == "" || teams.Key(e.Club) == teams.Key(other.Club)) &&
		(sameCounts(e.Batting, other.Batting, battingCounts) || sameCounts(e.Pitching, other.Pitching, pitchingCounts))
}

func (p *person) dropRepeatedLines(e *Entry, problems *schema.Problems) {
	if i := slices.IndexFunc(p.entries, e.repeats); i >= 0 {
		problems.Warnf(e.At, "%s has the same figures in %s, so they are counted once.", schema.Quote(e.Name.Full), p.entries[i].At)
		if e.Fielding = nil; sameCounts(e.Batting, p.entries[i].Batting, battingCounts) {
			e.Batting = schema.Row{}
		}
		if sameCounts(e.Pitching, p.entries[i].Pitching, pitchingCounts) {
			e.Pitching = schema.Row{}
		}
	}
}

func (o *Pool) cannotTell(e *Entry, candidates []*person) {
	var names []string
	for _, p := range candidates[:min(len(candidates), 4)] {
		names = append(names, p.String())
	}
	o.Errorf(e.At, "%s could be %s, so this row is left out. Give his full name, or add a column for Age, Position, Real club or ID.",
		schema.Quote(e.Name.Full), schema.OneOf(names))
}
