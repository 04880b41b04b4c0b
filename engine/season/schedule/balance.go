package schedule

import "slices"

func (l lead) plus(times int, other lead) lead {
	return lead{l.season + times*other.season, l.firstHalf + times*other.firstHalf}
}

// unfairness minds the season more than its halves.
func (l lead) unfairness() int {
	secondHalf := l.season - l.firstHalf
	return 8*l.season*l.season + l.firstHalf*l.firstHalf + secondHalf*secondHalf
}

// balance is each team's lead in home games, which may not pass the limit over the season.
type balance struct {
	leads []lead
	limit int
}

// evenOut hands stakes over for as long as that makes things fairer. The stakes are in order of their lead.
func evenOut(teams int, stakes []*stake, limit int) {
	b := balance{make([]lead, teams), limit}
	var kinds [][][]*stake // equal stakes, by team
	for i, s := range stakes {
		if i == 0 || s.lead != stakes[i-1].lead {
			kinds = append(kinds, make([][]*stake, teams))
		}
		for _, team := range s.teams {
			kinds[len(kinds)-1][team] = append(kinds[len(kinds)-1][team], s)
		}
		b.leads[s.gainer] = b.leads[s.gainer].plus(1, s.lead)
		b.leads[s.other(s.gainer)] = b.leads[s.other(s.gainer)].plus(-1, s.lead)
	}
	for improved := true; improved; {
		improved = false
		for _, byTeam := range kinds {
			for team := range teams {
				improved = b.passOn(team, byTeam) || improved
			}
		}
	}
}

// passOn looks for a chain of equal stakes to hand on from this team. Those along it gain one and concede one,
// so only its two ends change.
func (b balance) passOn(giver int, byTeam [][]*stake) bool {
	if len(byTeam[giver]) == 0 || !slices.ContainsFunc(b.leads, func(taker lead) bool { return b.fairer(b.leads[giver], taker, byTeam[giver][0].lead) }) {
		return false
	}
	reachedBy := make([]*stake, len(b.leads))
	for queue := []int{giver}; len(queue) > 0; queue = queue[1:] {
		for _, s := range byTeam[queue[0]] {
			taker := s.other(queue[0])
			if s.gainer != queue[0] || taker == giver || reachedBy[taker] != nil {
				continue
			}
			reachedBy[taker] = s
			if b.fairer(b.leads[giver], b.leads[taker], s.lead) {
				b.leads[giver], b.leads[taker] = b.leads[giver].plus(-2, s.lead), b.leads[taker].plus(2, s.lead)
				for ; taker != giver; taker = reachedBy[taker].other(taker) {
					reachedBy[taker].giveTo(taker)
				}
				return true
			}
			queue = append(queue, taker)
		}
	}
	return false
}

// fairer reports whether it is better for a stake to pass between teams with these leads.
func (b balance) fairer(giver, taker, stake lead) bool {
	gave, took := giver.plus(-2, stake), taker.plus(2, stake)
	return gave.unfairness()+took.unfairness() < giver.unfairness()+taker.unfairness() && max(-gave.season, took.season) <= b.limit
}
