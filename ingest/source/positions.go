package source

import (
	"cmp"
	"slices"

	"pennant/engine/league"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/position"
)

// listedPositions are those that his lists give, a roster's first.
func (p *person) listedPositions() (positions []league.Position) {
	for _, kind := range []listKind{rosterList, ratingsList, statisticsList} {
		entries := p.from(kind)
		slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(b.timeInField(), a.timeInField()) })
		for _, e := range entries {
			positions = notation.Join(positions, e.positions...)
		}
	}
	return positions
}

func (e *entry) timeInField() (outs float64) {
	const outsInGame = 27
	for _, line := range e.fielding {
		outs += cmp.Or(line.Float(league.InningsOutColumn), outsInGame*line.Float(league.GamesColumn))
	}
	return outs
}

// roles says whether he is a batter, a pitcher or both. An infielder's inning of mopping up
// makes him no pitcher, and a pitcher's turns at bat make him no batter.
func (p *person) roles() (bats, pitches bool) {
	const fewOuts, fewAppearances = 9, 10
	plateAppearances, outs := p.workload()
	listed := p.listedPositions()
	fields := slices.ContainsFunc(listed, func(at league.Position) bool { return at != league.Pitcher })
	hinted := p.any(func(e *entry) bool { return e.role == pitcherRole })
	switch {
	case len(listed) > 0 && listed[0] == league.Pitcher, outs >= position.TwoWayOuts:
		pitches = true
	case outs == 0 && slices.Contains(listed, league.Pitcher):
		pitches = !p.any(func(e *entry) bool {
			return e.list.kind == statisticsList && slices.Contains(e.positions, league.Pitcher)
		}) || plateAppearances < 100
	case outs == 0:
		pitches = hinted && !fields && plateAppearances < fewAppearances
	case fields:
		pitches = outs*4 >= plateAppearances && outs > fewOuts || slices.ContainsFunc(p.from(rosterList), (*entry).listedAsPitcher)
	default:
		pitches = outs*4 >= plateAppearances
	}
	if pitches {
		return fields || len(listed) == 0 && plateAppearances >= fewAppearances && plateAppearances*2 >= outs, true
	}
	return fields || p.any(func(e *entry) bool { return e.role == batterRole || len(e.batting.Values) > 0 }), false
}

func (e *entry) listedAsPitcher() bool { return slices.Contains(e.positions, league.Pitcher) }

// settlePositions gives everybody the positions that are known, and assigns the rest.
func (im *importer) settlePositions() {
	squads := map[*team][]*person{}
	for _, p := range im.people.all {
		bats, pitches := p.roles()
		p.positions = p.listedPositions()
		if !pitches {
			p.positions = slices.DeleteFunc(p.positions, func(at league.Position) bool { return at == league.Pitcher })
		}
		if len(p.places) > 0 && (bats || !pitches) {
			t := im.teams.find(p.places[0].club)
			squads[t] = append(squads[t], p)
		}
	}
	assigned := 0
	for _, t := range im.teams.all {
		assigned += assignPositions(squads[t])
	}
	for _, p := range im.people.all {
		if _, pitches := p.roles(); pitches {
			p.positions = notation.Join(p.positions, league.Pitcher)
		}
	}
	if assigned > 0 && im.Rules.Traits.Players {
		im.say("No position is given for %s, so positions are assigned by playing time, speed and power, and marked as guessed.", counted(assigned, "batter"))
	}
}

// bySpeed are the positions from the one that needs the most legs to the one that needs the least.
var bySpeed = []league.Position{
	league.CenterField, league.Shortstop, league.SecondBase, league.LeftField, league.RightField, league.ThirdBase, league.FirstBase, league.Catcher,
}

// benchRoles are handed out in turn to those who do not start.
var benchRoles = [][]league.Position{
	{league.LeftField, league.RightField, league.CenterField},
	{league.SecondBase, league.Shortstop, league.ThirdBase},
	{league.Catcher, league.FirstBase},
	{league.FirstBase, league.ThirdBase, league.LeftField},
}

// assignPositions puts a team's busiest batters without a position where it has nobody, and returns how many it placed.
func assignPositions(squad []*person) int {
	open := slices.DeleteFunc(slices.Clone(bySpeed), func(at league.Position) bool {
		return slices.ContainsFunc(squad, func(p *person) bool { return len(p.positions) > 0 && p.positions[0] == at })
	})
	unplaced := where(squad, func(p *person) bool {
		return len(p.positions) == 0 && p.any(func(e *entry) bool { return len(e.batting.Values) > 0 })
	})
	slices.SortStableFunc(unplaced, func(a, b *person) int {
		first, _ := a.workload()
		second, _ := b.workload()
		return second - first
	})
	starters := unplaced[:min(len(open), len(unplaced))]
	slices.SortStableFunc(starters, func(a, b *person) int { return cmp.Compare(b.nimbleness(), a.nimbleness()) })
	for i, p := range unplaced {
		if p.guessed = true; i < len(starters) {
			p.positions = []league.Position{open[i]}
		} else {
			p.positions = slices.Clone(benchRoles[(i-len(starters))%len(benchRoles)])
		}
	}
	return len(unplaced)
}

// nimbleness is high for one who steals and triples, and low for a slugger.
func (p *person) nimbleness() float64 {
	var dash float64
	for _, e := range p.entries {
		dash += e.batting.Float(bat[league.StolenBases]) + 2*e.batting.Float(bat[league.Triples]) - e.batting.Float(bat[league.HomeRuns])/4
	}
	plateAppearances, _ := p.workload()
	return dash / float64(plateAppearances+1)
}
