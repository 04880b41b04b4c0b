package campaign

import (
	"math"
	"slices"
	"strings"

	"pennant/engine/league"
)

// injured is a token lost until its club has played so many more sets or games.
type injured struct {
	team        league.TeamID
	sets, games int
}

func (i injured) outlasts(sets, games int) bool { return i.sets > sets && i.games > games }

// InjuryThrow is the natural throw that calls for the injury die.
var InjuryThrow = [3]uint8{1, 1, 1}

// InjuryFor reads the injury chart.
func (r *Rules) InjuryFor(roll int) Injury { return r.injuries[roll] }

// RecordedInjury is the effect that a log's entry names, or else the one for its roll.
func (r *Rules) RecordedInjury(e *league.Entry) (Injury, bool) {
	if named := slices.Index(InjuryNames, strings.ToLower(e.Detail)); named >= 0 {
		return Injury(named), true
	}
	if e.Value < 1 || e.Value > 6 {
		return NoEffect, false
	}
	return r.InjuryFor(e.Value), true
}

// Injure costs a club a token from its next set on.
func (s *State) Injure(team league.TeamID, injury Injury) {
	hurt := injured{team: team, sets: math.MaxInt, games: math.MaxInt}
	switch injury {
	case NoEffect:
		return
	case NextSet:
		hurt.sets = 1
	case HalfSeason:
		hurt.games = s.halfSeason
	case RestOfSeason:
	}
	s.injured = append(s.injured, hurt)
}

// Heal counts a set that two clubs have played toward their injuries.
func (s *State) Heal(teams [2]league.TeamID, games int) {
	still := s.injured[:0]
	for _, hurt := range s.injured {
		if hurt.team == teams[0] || hurt.team == teams[1] {
			hurt.sets--
			hurt.games -= games
		}
		if hurt.outlasts(0, 0) {
			still = append(still, hurt)
		}
	}
	s.injured = still
}
