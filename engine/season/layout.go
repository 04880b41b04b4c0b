package season

import (
	"math/bits"
	"slices"

	"pennant/engine/league"
)

// layout numbers a league's conferences and divisions. A conference without divisions is one division.
type layout struct {
	conference, division []int // by team
	conferenceNames      []string
	divisions            int
}

func newLayout(teams []league.Team) *layout {
	l := &layout{}
	var divisions [][2]string
	for _, team := range teams {
		l.conference = append(l.conference, number(&l.conferenceNames, team.Conference))
		l.division = append(l.division, number(&divisions, [2]string{team.Conference, team.Division}))
	}
	l.divisions = len(divisions)
	return l
}

// number gives each distinct name the next number.
func number[T comparable](seen *[]T, name T) int {
	if !slices.Contains(*seen, name) {
		*seen = append(*seen, name)
	}
	return slices.Index(*seen, name)
}

// brackets is the shape of the playoffs.
type brackets struct {
	of     []int // each team's bracket
	count  int
	places int // in each
	inner  int // rounds within a bracket
	rounds int // with those between the brackets' winners
}

// brackets gives each of 2, 4 or 8 conferences its own, if the places divide evenly and each can fill them.
func (l *layout) brackets(playoffTeams int) brackets {
	playoffTeams = min(playoffTeams, len(l.conference))
	b := brackets{of: make([]int, len(l.conference)), count: 1, places: playoffTeams}
	n := len(l.conferenceNames)
	sizes := make([]int, n)
	for _, conference := range l.conference {
		sizes[conference]++
	}
	if (n == 2 || n == 4 || n == 8) && playoffTeams > 0 && playoffTeams%n == 0 && slices.Min(sizes) >= playoffTeams/n {
		b = brackets{of: l.conference, count: n, places: playoffTeams / n}
	}
	b.inner = roundsFor(b.places)
	b.rounds = b.inner + roundsFor(b.count)
	return b
}

func roundsFor(teams int) int { return bits.Len(uint(max(teams, 1) - 1)) }
