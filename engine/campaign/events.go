package campaign

import (
	"slices"

	"pennant/engine/league"
)

// CopaClubs is the size of the Copa del Presidente's field.
const CopaClubs = 4

// Draw is a special event, with the choices made for it.
type Draw struct {
	Roll      int
	Event     league.Event
	Team      league.TeamID      // whom it falls on; nobody, in a storm
	Other     league.TeamID      // the raided club
	Provinces [2]league.Province // NoRoom where unused
	Hurt      [4]league.TeamID   // the clubs whose markers a storm swept away, then NoTeam
}

// Table is who sits where when an event is rolled.
type Table struct {
	Chooser league.TeamID // the worst of last season's active clubs
	Rival   league.TeamID // the other club with the most esteem
	Last    league.TeamID
}

// Seat finds them from last season's order, best first, and each club's esteem.
func (r *Rules) Seat(order []league.TeamID, esteem []int) Table {
	last := order[len(order)-1]
	t := Table{Chooser: last, Rival: league.NoTeam, Last: last}
	for _, team := range slices.Backward(order) {
		if r.teams[team].Active {
			t.Chooser = team
			break
		}
	}
	for _, team := range order {
		if team != t.Chooser && (t.Rival == league.NoTeam || esteem[team] > esteem[t.Rival]) {
			t.Rival = team
		}
	}
	return t
}

// Draw reads the event chart, leaving the choices open.
func (r *Rules) Draw(roll int) Draw {
	d := Draw{Roll: roll, Team: league.NoTeam, Other: league.NoTeam, Provinces: [2]league.Province{NoRoom, NoRoom}}
	d.Hurt = [...]league.TeamID{league.NoTeam, league.NoTeam, league.NoTeam, league.NoTeam}
	if roll >= 0 && roll < len(r.events) {
		d.Event = r.events[roll]
	}
	if d.Event == league.CopaDelPresidente && r.clubs < CopaClubs {
		d.Event = league.NoEvent
	}
	return d
}

// RecordedDraw is the event in a log's entry, with whichever choices it gives.
func (r *Rules) RecordedDraw(e *league.Entry) Draw {
	d := r.Draw(e.Value)
	if e.Event != league.NoEvent || e.Row.Has(league.EventColumn) {
		d.Event = e.Event
	}
	d.Team = e.Team
	// An entry whose event was typed over may still hold the old one's choices.
	switch d.Event {
	case league.Hurricane:
		copy(d.Provinces[:], e.Provinces)
	case league.TropicalStorm, league.LoveableLosers, league.RetiredMajorLeaguer:
		copy(d.Provinces[:1], e.Provinces)
	case league.PlayerRaid:
		d.Other = e.Other
	case league.NoEvent, league.SeasonToRemember, league.InternationalConflict, league.CopaDelPresidente:
		d.Team = league.NoTeam
	}
	return d
}

// Apply makes the choices still open in the chooser's interest, and carries out the event, all but a
// Copa's games. It reports false where a recorded province breaks the rules.
func (s *State) Apply(d *Draw, t Table) bool {
	falls := func(team league.TeamID) league.TeamID {
		d.Team = teamOr(d.Team, team)
		return d.Team
	}
	switch d.Event {
	case league.Hurricane:
		return s.storm(d, 2, falls(t.Chooser), t.Rival)
	case league.TropicalStorm:
		return s.storm(d, 1, falls(t.Chooser), t.Rival)
	case league.MajorLeagueScouts:
		s.earned[falls(t.Rival)].event--
	case league.LoveableLosers:
		return s.winFans(falls(t.Last), &d.Provinces[0])
	case league.FixingTheGame:
		s.fixing = fixing{club: falls(t.Chooser), games: fixedGames}
	case league.YouthAcademy:
		s.earned[falls(t.Chooser)].event++
	case league.PlayerRaid:
		d.Other = teamOr(d.Other, t.Rival)
		s.earned[falls(t.Chooser)].event++
		s.earned[d.Other].event--
	case league.SeasonToRemember:
		s.Doubled = true
	case league.RetiredMajorLeaguer:
		s.earned[falls(t.Chooser)].event++
		return s.winFans(d.Team, &d.Provinces[0])
	case league.InternationalConflict:
		s.Board.Fort, s.Board.FortClosed = league.NoTeam, true
	}
	return true
}

func (s *State) storm(d *Draw, count int, chooser, rival league.TeamID) bool {
	provinces := d.Provinces[:count]
	d.Team = league.NoTeam
	for i := range provinces {
		if provinces[i] == NoRoom {
			provinces[i] = s.Board.stormTarget(chooser, rival, provinces[0])
		}
	}
	slices.Sort(provinces)
	for i, province := range provinces {
		swept, lawful := s.Board.storm(province)
		if !lawful {
			return false
		}
		copy(d.Hurt[2*i:], swept[:])
	}
	return true
}

func (s *State) winFans(team league.TeamID, province *league.Province) bool {
	if *province == NoRoom {
		*province = s.Board.BestPlace(team, false)
	}
	return s.Board.Place(team, *province, false)
}
