package manager

import (
	"math"
	"slices"

	"pennant/engine/league"
)

// What each kind of compromise costs a lineup, against merits of a few points.
const (
	overLimit     = 100
	outOfPosition = 300
	byOrder       = 400 // in a player's favour: an Order outranks a position
	notAHitter    = 1000
)

// picker makes lineups. It keeps its workspace, so as not to allocate.
type picker struct {
	*Office
	seats []seat
}

// seat is a candidate's part in the Hungarian method.
type seat struct {
	player       league.PlayerID
	merits       merits
	holds        league.Position
	price, slack float32
	from         int
	visited      bool
}

// merits are what a player is worth at each position.
type merits [league.DesignatedHitter + 1]float32

// judge gives a player's merits.
type judge func(league.PlayerID) merits

// meritsOf is a worth, plus a multiple of the share of a player's real starts that came at each position.
func (o *Office) meritsOf(id league.PlayerID, worth, perShare float32) (m merits) {
	for position, share := range &o.deck.Players[id].At {
		m[position] = worth + perShare*float32(share)
	}
	return m
}

// bestLineup is the best side that can be made of some of a team's players, and its pitcher if he is known.
func (p *picker) bestLineup(team league.TeamID, players []league.PlayerID, pitcher league.PlayerID, dh bool, worth judge) league.Lineup {
	p.seats = append(p.seats[:0], seat{})
	for _, id := range players {
		if id == pitcher {
			continue
		}
		s := seat{player: id, merits: worth(id)}
		p.markDownMisfits(id, &s.merits)
		p.seats = append(p.seats, s)
	}
	last := league.RightField
	if dh && len(p.seats) > league.Batters {
		last = league.DesignatedHitter
	}
	var duals [league.DesignatedHitter + 1]float32
	for position := league.Catcher; position <= last; position++ {
		p.fill(position, &duals)
	}
	var lineup league.Lineup
	lineup.Field[league.NoPosition], lineup.Field[league.Pitcher], lineup.Field[league.DesignatedHitter] = league.NoPlayer, pitcher, league.NoPlayer
	for _, s := range p.seats[1:] {
		if s.holds != league.NoPosition {
			lineup.Field[s.holds] = s.player
		}
	}
	p.setOrder(&lineup, last, team)
	return lineup
}

func (p *picker) markDownMisfits(id league.PlayerID, m *merits) {
	hits, positions := p.hits(id), p.reports[id].positions
	for position := range m {
		switch {
		case !hits:
			m[position] -= notAHitter
		case !positions.Has(league.Position(position)):
			m[position] -= outOfPosition
		}
	}
}

// fill adds a position to the assignment along the cheapest chain of moves. Seat 0 is where the chain starts.
func (p *picker) fill(position league.Position, duals *[league.DesignatedHitter + 1]float32) {
	seats := p.seats
	for i := range seats {
		seats[i].slack, seats[i].visited = math.MaxFloat32, false
	}
	seats[0].holds = position
	at := 0
	for seats[at].holds != league.NoPosition {
		seats[at].visited = true
		open, next, step := seats[at].holds, 0, float32(math.MaxFloat32)
		for i := range seats {
			s := &seats[i]
			if s.visited {
				continue
			}
			if cost := -s.merits[open] - duals[open] - s.price; cost < s.slack {
				s.slack, s.from = cost, at
			}
			if s.slack < step {
				next, step = i, s.slack
			}
		}
		for i := range seats {
			if s := &seats[i]; s.visited {
				duals[s.holds] += step
				s.price -= step
			} else {
				s.slack -= step
			}
		}
		at = next
	}
	for ; at != 0; at = seats[at].from {
		seats[at].holds = seats[seats[at].from].holds
	}
}

// Slots, from 0, in the order that they are filled: the heart of the order by batting, then the top by getting on base.
var slotsByImportance = [league.Batters]int{2, 3, 0, 1, 4, 5, 6, 7, 8}

const lastSlot = league.Batters - 1

// setOrder bats a club's players who have an Order there, and the rest where they do most good.
func (p *picker) setOrder(lineup *league.Lineup, last league.Position, team league.TeamID) {
	var room [league.Batters]league.PlayerID
	var taken [league.Batters]bool
	waiting := room[:0]
	if last != league.DesignatedHitter {
		slot := p.slotForPitcher(team)
		lineup.Order[slot], taken[slot] = lineup.Field[league.Pitcher], true
	}
	for _, id := range lineup.Field[league.Catcher : last+1] {
		if slot := p.league.Players[id].Order - 1; team >= 0 && p.hasOrder(id) && !taken[slot] {
			lineup.Order[slot], taken[slot] = id, true
		} else {
			waiting = append(waiting, id)
		}
	}
	for _, slot := range slotsByImportance {
		if taken[slot] {
			continue
		}
		best := 0
		for i, id := range waiting {
			if p.suits(id, slot) > p.suits(waiting[best], slot) {
				best = i
			}
		}
		lineup.Order[slot] = waiting[best]
		waiting = slices.Delete(waiting, best, best+1)
	}
}

func (o *Office) suits(id league.PlayerID, slot int) float32 {
	if slot < 2 {
		return o.remarks[id].leadoff
	}
	return o.reports[id].bat
}

func (o *Office) slotForPitcher(team league.TeamID) int {
	if team < 0 {
		return lastSlot
	}
	return o.pitchersSlots[team]
}
