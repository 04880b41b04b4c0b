package schedule

import (
	"cmp"
	"slices"
)

// drawRounds puts the meetings into rounds in which no team plays twice. Each pair's meetings
// fall due at even intervals, and every round takes those that are due soonest.
func drawRounds(teams int, rivalries []*rivalry) [][]*meeting {
	d := draw{byTeam: make([][]*rivalry, teams), current: make([]*rivalry, teams), previous: make([]*rivalry, teams)}
	for _, r := range rivalries {
		for _, team := range r.teams {
			d.byTeam[team] = append(d.byTeam[team], r)
		}
	}
	waiting := inOrderDue(teams, rivalries)
	var rounds [][]*meeting
	for len(waiting) > 0 {
		d.pairOff(waiting)
		var round []*meeting
		for team, r := range d.current {
			if r != nil && r.teams[0] == team {
				m := r.meetings[r.drawn]
				m.round = len(rounds)
				r.drawn++
				round = append(round, m)
			}
		}
		rounds = append(rounds, round)
		waiting = withoutDrawn(waiting, len(round))
		d.previous, d.current = d.current, d.previous
		clear(d.current)
	}
	return rounds
}

// turn is a rivalry's nth meeting, and the part of the season gone when it falls due.
type turn struct {
	*rivalry
	nth int
	due float64
}

// inOrderDue staggers the pairs by the circle method, so that an even league plays perfect round robins.
func inOrderDue(teams int, rivalries []*rivalry) []turn {
	circle := teams - 1 + teams%2
	var turns []turn
	for _, r := range rivalries {
		a, b := r.teams[0], r.teams[1]
		if b == circle {
			b = a
		}
		phase := (float64((a+b+circle-1)%circle) + 0.5) / float64(circle)
		for nth := range r.meetings {
			turns = append(turns, turn{r, nth, (float64(nth) + phase) / float64(len(r.meetings))})
		}
	}
	slices.SortFunc(turns, func(a, b turn) int {
		return cmp.Or(cmp.Compare(a.due, b.due), a.teams[0]-b.teams[0], a.teams[1]-b.teams[1])
	})
	return turns
}

// withoutDrawn drops the turns just drawn. They are near the front, so it closes the gaps from there.
func withoutDrawn(waiting []turn, count int) []turn {
	end := 0
	for found := 0; found < count; end++ {
		if waiting[end].nth < waiting[end].drawn {
			found++
		}
	}
	kept := slices.DeleteFunc(waiting[:end], func(t turn) bool { return t.nth < t.drawn })
	copy(waiting[count:end], kept)
	return waiting[count:]
}

// draw is the round being drawn. Its slices are by team.
type draw struct {
	byTeam            [][]*rivalry
	current, previous []*rivalry
}

func (d *draw) book(r *rivalry) {
	d.current[r.teams[0]] = r
	d.current[r.teams[1]] = r
}

func (d *draw) pairOff(waiting []turn) {
	idle := len(d.current)
	for _, t := range waiting {
		if idle < 2 {
			return
		}
		if d.current[t.teams[0]] == nil && d.current[t.teams[1]] == nil && d.previous[t.teams[0]] != t.rivalry {
			d.book(t.rivalry)
			idle -= 2
		}
	}
	// The same opponent twice running is a last resort.
	for _, repeats := range []bool{false, true} {
		for team := range d.current {
			if d.current[team] == nil {
				d.findOpponent(team, repeats)
			}
		}
	}
}

// findOpponent books an idle team by the shortest chain of changed opponents that ends at another idle team.
func (d *draw) findOpponent(start int, repeats bool) {
	seen := make([]bool, len(d.current))
	seen[start] = true
	displacedBy := make([]*rivalry, len(d.current))
	displacer := make([]int, len(d.current))
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		team := queue[0]
		for _, r := range d.byTeam[team] {
			opponent := r.other(team)
			if seen[opponent] || r.drawn == len(r.meetings) || !repeats && d.previous[team] == r {
				continue
			}
			if d.current[opponent] == nil {
				d.book(r)
				for ; team != start; team = displacer[team] {
					d.book(displacedBy[team])
				}
				return
			}
			displaced := d.current[opponent].other(opponent)
			seen[opponent], seen[displaced] = true, true
			displacedBy[displaced], displacer[displaced] = r, team
			queue = append(queue, displaced)
		}
	}
}

func (r *rivalry) other(team int) int { return r.teams[0] + r.teams[1] - team }
