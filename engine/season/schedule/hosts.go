package schedule

import (
	"cmp"
	"slices"
)

// lead is how many more games are at home than away, in the season and in its first half.
type lead struct{ season, firstHalf int }

// stake is a rivalry and the lead that it gives to the team that it favours.
type stake struct {
	*rivalry
	lead
	visitorGains bool      // the lead goes to the team that visits first
	partner      [2]*stake // for each of its teams, the stake that offsets this one
	gainer       int
	settled      bool
}

func newStake(r *rivalry, firstHalf int) *stake {
	s := &stake{rivalry: r}
	for _, m := range r.meetings {
		games := m.games
		if m.split {
			continue
		}
		if m.abroad {
			games = -games
		}
		s.season += games
		if m.round < firstHalf {
			s.firstHalf += games
		}
	}
	if cmp.Or(s.season, s.firstHalf) < 0 {
		s.lead = lead{-s.season, -s.firstHalf}
		s.visitorGains = true
	}
	return s
}

// side is which of the rivalry's teams this is.
func (r *rivalry) side(team int) int {
	if r.teams[0] == team {
		return 0
	}
	return 1
}

// chooseHosts decides who is at home first in each rivalry. Each team ranks its rivalries by what is at
// stake and pairs them off, gaining one and conceding the other, which leaves it within its largest stake of level.
func chooseHosts(teams int, rivalries []*rivalry, firstHalf, seriesLength int) {
	stakes := make([]*stake, len(rivalries))
	for i, r := range rivalries {
		stakes[i] = newStake(r, firstHalf)
	}
	slices.SortStableFunc(stakes, func(a, b *stake) int {
		return cmp.Or(b.season-a.season, b.firstHalf-a.firstHalf, a.meetings[0].round-b.meetings[0].round)
	})
	unpaired := make([]*stake, teams)
	for _, s := range stakes {
		for side, team := range s.teams {
			last := unpaired[team]
			unpaired[team] = s
			if last != nil {
				s.partner[side], last.partner[last.side(team)] = last, s
				unpaired[team] = nil
			}
		}
	}
	// The pairs link the rivalries into open trails, which are settled from one end, and closed ones.
	for team, s := range unpaired {
		s.settleTrail(team)
	}
	for _, s := range stakes {
		s.settleTrail(s.teams[0])
	}
	evenOut(teams, stakes, seriesLength)
}

func (s *stake) giveTo(team int) {
	s.gainer, s.host = team, s.side(team)
	if s.visitorGains {
		s.host = 1 - s.host
	}
}

// settleTrail gives the stake to one team, then makes it up to the other, and so on.
func (s *stake) settleTrail(gainer int) {
	for s != nil && !s.settled {
		s.settled = true
		loser := s.other(gainer)
		s.giveTo(gainer)
		s, gainer = s.partner[s.side(loser)], loser
	}
}
