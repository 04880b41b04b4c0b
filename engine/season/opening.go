package season

import (
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
)

// openSeason starts a season, with its event and any Copa.
func (r *runner) openSeason() {
	s := r.now
	r.results.Reset(s.standings)
	r.campaign.BeginSeason(s.charts, slices.Max(s.Scheduled))
	r.session.BeginSeason(&s.Season)
	if r.recorder != nil {
		r.recorder.openSeason(s)
	}
	summary := Summary{Champion: league.NoTeam, Leader: league.NoTeam}
	r.previous = slices.DeleteFunc(r.previous, func(team league.TeamID) bool { return s.league.Teams[team].Absent })
	if len(r.previous) > 1 {
		summary.Event, summary.Rolled = r.playEvent()
	}
	r.summaries = append(r.summaries, summary)
	r.campaign.CountSupport()
	if r.recorder != nil {
		r.recorder.countTokens(&r.campaign)
	}
	if summary.Event == league.CopaDelPresidente && len(r.previous) >= campaign.CopaClubs {
		r.playCopa()
		r.session.BeginSeason(&s.Season)
	}
	if r.recorder != nil {
		r.lastDay = r.recorder.clock.allow(s.openDays(), r.pending)
	}
}

// openDays are those with a regular game that a run may roll.
func (s *seasonPlan) openDays() (days []int) {
	for _, set := range s.Sets {
		for _, f := range set {
			if !f.Recorded() && !f.Manual {
				days = append(days, f.Day)
			}
		}
	}
	return days
}

// firstOpponent is NoTeam for a club with no games.
func (s *seasonPlan) firstOpponent(team league.TeamID) league.TeamID {
	for _, set := range s.Sets {
		if side := slices.Index(set[0].Teams[:], team); side >= 0 {
			return set[0].Teams[1-side]
		}
	}
	return league.NoTeam
}

// playEvent carries out the recorded event, or rolls one. A season that has results but no event had none.
func (r *runner) playEvent() (event league.Event, happened bool) {
	s := r.now
	r.table = s.charts.Seat(r.previous, r.totals.esteem)
	r.purse = r.totals.esteem[r.table.Chooser]
	var draw campaign.Draw
	switch {
	case s.event != nil:
		draw = s.charts.RecordedDraw(s.event)
	case len(s.rows[league.Copa]) > 0:
		return league.CopaDelPresidente, true
	case !s.format.Campaign || s.played || s.closed:
		return league.NoEvent, false
	case r.trial == nil && (r.recorder == nil || !r.recorder.clock.running()):
		r.pending++
		return league.NoEvent, false
	default:
		stream := r.seasonKey.With(eventStream).Stream()
		draw = s.charts.Draw(stream.Roll(6) + stream.Roll(6))
	}
	if r.awaitEvent(draw) {
		return league.NoEvent, false
	}
	r.checkProvinces(s.event)
	lawful := r.campaign.Apply(&draw, r.table)
	if r.recorder != nil {
		r.recorder.event(draw, s.charts.Describe(draw, s.firstOpponent(draw.Team)), s.event, lawful)
	}
	return draw.Event, true
}

const copaGames = 5

// playCopa plays the Copa del Presidente among last season's top four, with a series for third place.
func (r *runner) playCopa() {
	top := r.previous[:campaign.CopaClubs]
	pair := func(round int, name string, a, b league.TeamID) Series {
		seeds := [2]int{slices.Index(top, a), slices.Index(top, b)}
		high, low := slices.Min(seeds[:]), slices.Max(seeds[:])
		return Series{Round: round, Name: name, BestOf: copaGames, High: top[high], Low: top[low], Seeds: [2]int{high + 1, low + 1}}
	}
	waiting := r.pending
	defer func() {
		if r.now.closed {
			r.pending = waiting // what is left of it will never be played
		}
	}()
	r.round = append(r.round[:0], pair(1, "Semi-final", top[0], top[3]), pair(1, "Semi-final", top[1], top[2]))
	lastDay := r.playRound(league.Copa, r.round, 1)
	if r.pending > waiting {
		return
	}
	upper, lower := r.round[0], r.round[1]
	r.round = append(r.round[:0], pair(2, "Third place", upper.Loser(), lower.Loser()), pair(2, "Final", upper.Winner, lower.Winner))
	if r.playRound(league.Copa, r.round, lastDay+1); r.pending > waiting {
		return
	}
	third, final := r.round[0], r.round[1]
	podium := [...]league.TeamID{final.Winner, final.Loser(), third.Winner, third.Loser()}
	for place, points := range r.now.format.Esteem.Copa {
		if place < len(podium) {
			r.award(podium[place], ForCopa, points)
		}
	}
}
