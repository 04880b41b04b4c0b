package schedule

import (
	"cmp"
	"slices"
)

// How closely two teams are related. Spare series go to the closest first.
const (
	sameDivision = iota
	sameConference
	unrelated
)

func (r Request) distance(a, b int) int {
	switch {
	case r.Division[a] == r.Division[b]:
		return sameDivision
	case r.Conference[a] == r.Conference[b]:
		return sameConference
	}
	return unrelated
}

// pairGames is how many games each pair of teams plays.
func (r Request) pairGames(pools []pool) [][]int {
	games := make([][]int, len(r.Division))
	for a := range games {
		games[a] = make([]int, len(games))
		for b := range games {
			if a != b && r.DivisionGames != EvenSpread && r.distance(a, b) == sameDivision {
				games[a][b] = r.DivisionGames
			}
		}
	}
	for _, p := range pools {
		s := spread{Request: r, games: games, need: p.need, opponents: make([][]int, len(games))}
		for a := range games {
			for b := range games {
				if p.need[a] > 0 && p.need[b] > 0 && p.group[a] != p.group[b] {
					s.opponents[a] = append(s.opponents[a], b)
				}
			}
		}
		s.fill()
	}
	return games
}

// spread shares out one pool, keeping every pair between the least and the most games.
type spread struct {
	Request
	games       [][]int
	need        []int
	opponents   [][]int
	least, most int
}

func (s *spread) fill() {
	if slices.Max(s.need) == 0 {
		return
	}
	s.setBounds()
	for a, opponents := range s.opponents {
		for _, b := range opponents {
			if a < b {
				s.add(a, b, s.least)
			}
		}
	}
	for level := s.least; level < s.most; {
		level = min(level+s.SeriesLength, s.most)
		for distance := range unrelated + 1 {
			s.deal(distance, level, s.SeriesLength)
		}
	}
	s.rerouteAll(s.SeriesLength)
	for distance := range unrelated + 1 {
		s.deal(distance, s.most, 1)
	}
	for s.rerouteAll(1); slices.Max(s.need) > 0; s.rerouteAll(1) {
		s.least = max(s.least-1, 0)
		s.most++
	}
}

// rerouteAll takes games from division rivals only where nobody else will do.
func (s *spread) rerouteAll(shortest int) {
	for team := range s.need {
		for found := true; found && s.need[team] >= shortest; {
			found = s.reroute(team, sameConference, shortest) || s.reroute(team, sameDivision, shortest)
		}
	}
}

// setBounds puts the bounds at the whole series on either side of an even share, or on the share itself if it is exact.
func (s *spread) setBounds() {
	low, high := s.Games, 0
	for team, need := range s.need {
		if count := len(s.opponents[team]); count > 0 {
			low = min(low, need/count)
			high = max(high, (need+count-1)/count)
		}
	}
	if low == high {
		s.least, s.most = low, high
		return
	}
	s.most = max(high, low-low%s.SeriesLength+s.SeriesLength)
	s.least = min(low, s.most-s.SeriesLength)
}

func (s *spread) add(a, b, games int) {
	s.games[a][b] += games
	s.games[b][a] += games
	s.need[a] -= games
	s.need[b] -= games
}

// deal gives the neediest teams series of at least the shortest length, against opponents at
// one distance, until no such pair has room below the level.
func (s *spread) deal(distance, level, shortest int) {
	done := make([]bool, len(s.need))
	for {
		a := -1
		for team, need := range s.need {
			if !done[team] && need >= shortest && (a < 0 || need > s.need[a]) {
				a = team
			}
		}
		if a < 0 {
			return
		}
		b := -1
		for _, team := range s.opponents[a] {
			fits := min(s.need[team], level-s.games[a][team]) >= shortest && s.distance(a, team) == distance
			if fits && (b < 0 || cmp.Or(s.need[team]-s.need[b], circleRound(len(done), a, b)-circleRound(len(done), a, team)) > 0) {
				b = team
			}
		}
		if b < 0 {
			done[a] = true
			continue
		}
		s.add(a, b, min(s.SeriesLength, s.need[a], s.need[b], level-s.games[a][b]))
	}
}

// reroute finds games for a team whose opponents are all full: it takes one of them from a third team,
// which takes another's, and so on to a team that is also short. Only pairs at least the distance apart lose games.
func (s *spread) reroute(start, distance, shortest int) bool {
	// A chain ends at a team that is owed games. Its links add and remove games by turns.
	chains := [][]int{{start}}
	gained := make([]bool, len(s.need))
	lost := make([]bool, len(s.need))
	lost[start] = true
	for ; len(chains) > 0; chains = chains[1:] {
		chain := chains[0]
		owed := chain[len(chain)-1]
		for _, taken := range s.opponents[owed] {
			if gained[taken] || s.games[owed][taken]+shortest > s.most {
				continue
			}
			if s.need[taken] >= shortest && s.shift(slices.Concat(chain, []int{taken}), shortest) {
				return true
			}
			gained[taken] = true
			for _, loser := range s.opponents[taken] {
				if !lost[loser] && s.games[taken][loser]-shortest >= s.least && s.distance(taken, loser) >= distance {
					lost[loser] = true
					chains = append(chains, slices.Concat(chain, []int{taken, loser}))
				}
			}
		}
	}
	return false
}

// shift moves as much of a series along a chain as stays within bounds, and reports whether that was any.
func (s *spread) shift(chain []int, shortest int) bool {
	move := func(games int) {
		for i := 1; i < len(chain); i++ {
			s.add(chain[i-1], chain[i], games)
			games = -games
		}
	}
	for games := min(s.SeriesLength, s.need[chain[0]]); games >= shortest; games-- {
		move(games)
		if s.withinBounds(chain) {
			return true
		}
		move(-games)
	}
	return false
}

func (s *spread) withinBounds(chain []int) bool {
	for i := 1; i < len(chain); i++ {
		games := s.games[chain[i-1]][chain[i]]
		if games < s.least || games > s.most || s.need[chain[i]] < 0 {
			return false
		}
	}
	return true
}
