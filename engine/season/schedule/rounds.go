package schedule

import (
	"cmp"
	"slices"
)

// drawHalves puts the meetings into rounds. Each pair's fall due at even intervals, so each half has half of them.
func drawHalves(teams int, rivalries []*rivalry) (halves [2][][]*meeting) {
	stagger(teams, rivalries)
	var turns [2][]turn
	for _, r := range rivalries {
		for nth := range r.meetings {
			due := (float64(nth) + r.phase) / float64(len(r.meetings))
			half := 0
			if due > 0.5 {
				half = 1
			}
			turns[half] = append(turns[half], turn{rivalry: r, when: due})
		}
	}
	placed := map[*rivalry]int{}
	for half := range halves {
		for _, pairs := range drawRounds(teams, turns[half]) {
			var round []*meeting
			for _, r := range pairs {
				m := r.meetings[placed[r]]
				m.round = len(halves[0]) + len(halves[1])
				placed[r]++
				round = append(round, m)
			}
			halves[half] = append(halves[half], round)
		}
	}
	return halves
}

// stagger sets the phases by drawing one meeting of each pair. Pairs that meet an odd number of
// times are drawn apart, so that every team's odd meetings are shared between the halves.
func stagger(teams int, rivalries []*rivalry) {
	var byParity [2][]turn
	for _, r := range rivalries {
		parity := len(r.meetings) % 2
		byParity[parity] = append(byParity[parity], turn{rivalry: r, when: float64(circleRound(teams, r.teams[0], r.teams[1]))})
	}
	for _, turns := range byParity {
		rounds := drawRounds(teams, turns)
		for i, round := range rounds {
			for _, r := range round {
				r.phase = (float64(i) + 0.5) / float64(len(rounds))
			}
		}
	}
}

// circleRound is when two teams meet in a round robin by the circle method, which wastes no day.
func circleRound(teams, a, b int) int {
	circle := teams - 1 + teams%2
	if max(a, b) == circle {
		a, b = min(a, b), min(a, b)
	}
	return (a + b + circle - 1) % circle
}

// turn is a rivalry's nth meeting in a draw, and when it falls due.
type turn struct {
	*rivalry
	nth  int
	when float64
}

// drawRounds makes rounds in which no team plays twice, each from the turns that are due soonest.
func drawRounds(teams int, waiting []turn) [][]*rivalry {
	slices.SortFunc(waiting, func(a, b turn) int {
		return cmp.Or(cmp.Compare(a.when, b.when), a.teams[0]-b.teams[0], a.teams[1]-b.teams[1])
	})
	d := draw{byTeam: make([][]*rivalry, teams), current: make([]*rivalry, teams), previous: make([]*rivalry, teams)}
	for _, t := range waiting {
		t.due, t.drawn = 0, 0
	}
	for i, t := range waiting {
		if t.due == 0 {
			d.byTeam[t.teams[0]] = append(d.byTeam[t.teams[0]], t.rivalry)
			d.byTeam[t.teams[1]] = append(d.byTeam[t.teams[1]], t.rivalry)
		}
		waiting[i].nth = t.due
		t.due++
	}
	var rounds [][]*rivalry
	for len(waiting) > 0 {
		d.pairOff(waiting)
		var round []*rivalry
		for team, r := range d.current {
			if r != nil && r.teams[0] == team {
				r.drawn++
				round = append(round, r)
			}
		}
		rounds = append(rounds, round)
		waiting = withoutDrawn(waiting, len(round))
		d.previous, d.current = d.current, d.previous
		clear(d.current)
	}
	return rounds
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
			if seen[opponent] || r.drawn == r.due || !repeats && d.previous[team] == r {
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
