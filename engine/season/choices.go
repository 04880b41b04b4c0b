package season

import (
	"fmt"
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/schema"
)

// decides reports whether a club makes its own choices.
func (s *seasonPlan) decides(team league.TeamID) bool {
	return s.league.Teams[team].Row.Bool(league.DecidesColumn)
}

// awaitEvent stops the league where a club that Decides has a choice to make for an event. Trials choose for it.
func (r *runner) awaitEvent(draw campaign.Draw) bool {
	s := r.now
	if r.trial != nil || s.closed || s.simulated || !s.decides(r.table.Chooser) {
		return false
	}
	question, waits := r.campaign.AskEvent(draw, r.table)
	if waits {
		r.await(question, s.event)
	}
	return waits
}

func (r *runner) await(question league.Entry, recorded *league.Entry) {
	if r.pending++; r.recorder != nil {
		r.recorder.logOver(recorded, question)
	}
}

// placeMarkers places the recorded markers, then one for each finalist that has none.
func (r *runner) placeMarkers(champion, runnerUp league.TeamID) {
	s, board := r.now, &r.campaign.Board
	// An entry with no province says that there was no room, unless it waits for the club's answer.
	unanswered := func(e *league.Entry) bool {
		return len(e.Provinces) == 0 && s.houseRules == nil && (s.decides(e.Team) || campaign.IsQuestion(e.Detail))
	}
	for _, e := range s.markers {
		if len(e.Provinces) == 0 {
			continue
		}
		r.checkProvinces(e)
		if lawful := board.Place(e.Team, e.Provinces[0], e.Team == champion); r.recorder != nil {
			r.recorder.marker(e, lawful)
		}
	}
	for _, team := range [...]league.TeamID{champion, runnerUp} {
		var recorded *league.Entry
		if i := slices.IndexFunc(s.markers, func(e *league.Entry) bool { return e.Team == team }); i >= 0 {
			if recorded = s.markers[i]; !unanswered(recorded) {
				continue
			}
		}
		if r.trial == nil && !s.over() && s.decides(team) {
			if question, waits := r.campaign.AskMarker(team, team == champion); waits {
				r.await(question, recorded)
				return
			}
		}
		province := board.BestPlace(team, team == champion)
		if board.Place(team, province, team == champion); r.recorder != nil {
			r.recorder.logOver(recorded, league.Entry{Kind: league.MarkerEntry, Team: team, Other: league.NoTeam, Provinces: campaign.OnBoard(province)})
		}
	}
}

// checkProvinces reports one that is not on the board, which would otherwise grow to take it in. A finished season's stand.
func (r *runner) checkProvinces(e *league.Entry) {
	if e == nil || r.recorder == nil || r.now.houseRules != nil {
		return
	}
	for _, province := range e.Provinces {
		if size := len(r.campaign.Board.Provinces); int(province) > size {
			r.recorder.Problems = append(r.recorder.Problems, schema.Problem{At: e.Row.Where(league.ProvinceColumn), Warning: r.league.Format1,
				Text: fmt.Sprintf("The board has %d provinces, and this is province %d. Correct it, or raise Provinces.", size, province)})
		}
	}
}

// marker takes the question off a recorded marker's entry.
func (s *recorder) marker(recorded *league.Entry, lawful bool) {
	if !lawful {
		s.unlawfulProvince(recorded)
	} else if campaign.IsQuestion(recorded.Detail) {
		answered := *recorded
		answered.Detail = ""
		s.logOver(recorded, answered)
	}
}

// Choice is the entry that waits for a club's answer, or nil.
func (s *Report) Choice() *league.Entry {
	if i := slices.IndexFunc(s.Log, func(e league.Entry) bool { return e.Choice != nil }); i >= 0 {
		return &s.Log[i]
	}
	return nil
}
