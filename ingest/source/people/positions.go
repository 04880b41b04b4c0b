package people

import (
	"cmp"
	"slices"

	"pennant/engine/league"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/position"
	"pennant/ingest/source/teams"
)

// listedPositions are those that his lists give, a roster's first.
func (p *person) listedPositions() (positions []league.Position) {
	for _, kind := range []Kind{Roster, Ratings, Statistics} {
		entries := p.from(kind)
		slices.SortStableFunc(entries, func(a, b *Entry) int { return cmp.Compare(b.timeInField(), a.timeInField()) })
		for _, e := range entries {
			positions = notation.Join(positions, e.Positions...)
		}
	}
	return positions
}

func (e *Entry) timeInField() (outs float64) {
	const outsInGame = 27
	for _, line := range e.Fielding {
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
	hinted := p.any(func(e *Entry) bool { return e.Role == Pitcher })
	switch {
	case len(listed) > 0 && listed[0] == league.Pitcher, outs >= position.TwoWayOuts:
		pitches = true
	case outs == 0 && slices.Contains(listed, league.Pitcher):
		pitches = !p.any(func(e *Entry) bool { return e.List.Kind == Statistics && e.listedAsPitcher() }) || plateAppearances < 100
	case outs == 0:
		pitches = hinted && !fields && plateAppearances < fewAppearances
	case fields:
		pitches = outs*4 >= plateAppearances && outs > fewOuts || slices.ContainsFunc(p.from(Roster), (*Entry).listedAsPitcher)
	default:
		pitches = outs*4 >= plateAppearances
	}
	if pitches {
		return fields || len(listed) == 0 && plateAppearances >= fewAppearances && plateAppearances*2 >= outs, true
	}
	return fields || p.any(func(e *Entry) bool { return e.Role == Batter || len(e.Batting.Values) > 0 }), false
}

func (e *Entry) listedAsPitcher() bool { return slices.Contains(e.Positions, league.Pitcher) }

// settlePositions gives everybody the positions that are known, and assigns the rest.
func (o *Pool) settlePositions() {
	squads := map[*teams.Team][]*person{}
	for _, p := range o.people.all {
		bats, pitches := p.roles()
		p.positions = p.listedPositions()
		if !pitches {
			p.positions = slices.DeleteFunc(p.positions, func(at league.Position) bool { return at == league.Pitcher })
		}
		if len(p.places) > 0 && (bats || !pitches) {
			t := o.Teams.Find(p.places[0].Club)
			squads[t] = append(squads[t], p)
		}
	}
	assigned := 0
	for _, t := range o.Teams.All {
		assigned += assignPositions(squads[t])
	}
	for _, p := range o.people.all {
		if _, pitches := p.roles(); pitches {
			p.positions = notation.Join(p.positions, league.Pitcher)
		}
	}
	if assigned > 0 && o.Positioned {
		o.Say("No position is given for %s, so positions are assigned by playing time, speed and power, and marked as guessed.", account.Counted(assigned, "batter"))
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
	unplaced := filter.Keep(squad, func(p *person) bool {
		return len(p.positions) == 0 && p.any(func(e *Entry) bool { return len(e.Batting.Values) > 0 })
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
		dash += e.Batting.Float(bat[league.StolenBases]) + 2*e.Batting.Float(bat[league.Triples]) - e.Batting.Float(bat[league.HomeRuns])/4
	}
	plateAppearances, _ := p.workload()
	return dash / float64(plateAppearances+1)
}
