package season

import (
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
)

// openSeason starts a season, with its event and any Copa.
func (r *runner) openSeason() {
	s := r.now
	r.ledger.reset()
	r.campaign.BeginSeason(s.format.Campaign, slices.Max(s.games))
	r.session.BeginSeason(&s.Season)
	if r.scribe != nil {
		r.scribe.openSeason(s)
	}
	summary := Summary{Champion: league.NoTeam, Leader: league.NoTeam}
	if r.season > 0 && len(r.previous) > 0 {
		summary.Event, summary.Rolled = r.playEvent()
	}
	r.history = append(r.history, summary)
	r.campaign.CountSupport()
	r.fixing = fixing{}
	if r.campaign.Favoured != league.NoTeam {
		r.fixing = fixing{club: r.campaign.Favoured, games: fixedGames}
	}
	if r.scribe != nil {
		r.scribe.countTokens(&r.campaign)
	}
	if summary.Event == league.CopaDelPresidente && len(r.previous) >= campaign.CopaClubs {
		r.playCopa()
		r.session.BeginSeason(&s.Season)
	}
	if r.scribe != nil {
		r.lastDay = r.scribe.clock.allow(s.openDays(), r.pending)
	}
}

// openDays are those with a regular game that a run may roll.
func (s *seasonPlan) openDays() (days []int) {
	for _, set := range s.sets {
		for _, f := range set {
			if !f.recorded() && !f.manual {
				days = append(days, f.day)
			}
		}
	}
	return days
}

// allowDays readies a report's clock for a knockout round, which has at most so many days from its first.
func (r *runner) allowDays(stage league.Stage, first, count int) {
	if r.scribe == nil {
		return
	}
	var days []int
	for day := first; day < first+count; day++ {
		days = append(days, day)
	}
	for _, row := range r.now.rows[stage] {
		if row.Played() {
			days = slices.DeleteFunc(days, func(day int) bool { return day <= row.Day && row.Day < first+count && row.Source == league.Simulated })
		} else if row.Day > 0 {
			days = append(days, row.Day)
		}
	}
	r.lastDay = r.scribe.clock.allow(days, r.pending)
}

// playEvent carries out the recorded event, or rolls one. A season that has results but no event had none.
func (r *runner) playEvent() (event league.Event, happened bool) {
	s := r.now
	r.table = r.charts.Seat(r.previous, r.race.esteem)
	r.purse = r.race.esteem[r.table.Chooser]
	var draw campaign.Draw
	switch {
	case s.event != nil:
		draw = r.charts.RecordedDraw(s.event)
	case len(s.rows[league.Copa]) > 0:
		return league.CopaDelPresidente, true
	case !s.format.Campaign || s.played || s.closed:
		return league.NoEvent, false
	case r.trial == nil && (r.scribe == nil || !r.scribe.clock.running()):
		r.pending++
		return league.NoEvent, false
	default:
		stream := r.seasonKey.With(eventStream).Stream()
		draw = r.charts.Draw(stream.Roll(6) + stream.Roll(6))
	}
	lawful := r.campaign.Apply(&draw, r.table)
	if r.scribe != nil {
		r.scribe.event(draw, r.charts.Describe(draw), s.event, lawful)
	}
	return draw.Event, true
}

const copaGames = 5

// playCopa plays the Copa del Presidente among last season's top four, with a series for third place.
func (r *runner) playCopa() {
	top := r.previous[:campaign.CopaClubs]
	play := func(round int, name string, a, b league.TeamID) Series {
		seeds := [2]int{slices.Index(top, a), slices.Index(top, b)}
		high, low := slices.Min(seeds[:]), slices.Max(seeds[:])
		s := Series{Round: round, Name: name, BestOf: copaGames, High: top[high], Low: top[low], Seeds: [2]int{high + 1, low + 1}}
		r.playSeries(league.Copa, &s, (round-1)*copaGames+1)
		return s
	}
	waiting := r.pending
	defer func() {
		if r.now.closed {
			r.pending = waiting // what is left of it will never be played
		}
	}()
	r.allowDays(league.Copa, 1, copaGames)
	upper, lower := play(1, "Semi-final", top[0], top[3]), play(1, "Semi-final", top[1], top[2])
	if r.pending > waiting {
		return
	}
	r.allowDays(league.Copa, copaGames+1, copaGames)
	third, final := play(2, "Third place", upper.loser(), lower.loser()), play(2, "Final", upper.Winner, lower.Winner)
	if r.pending > waiting {
		return
	}
	podium := [...]league.TeamID{final.Winner, final.loser(), third.Winner, third.loser()}
	for place, points := range r.now.format.Esteem.Copa {
		if place < len(podium) {
			r.award(podium[place], ForCopa, points)
		}
	}
}
