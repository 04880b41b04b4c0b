package manager

import (
	"math"
	"slices"

	"pennant/engine/league"
)

// What a lineup gives up for each kind of compromise, against merits of a few points.
const (
	overLimit     = 100
	outOfPosition = 300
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

// lineup is the best side that can be made of some players. The pitcher's places are left for him.
func (p *picker) lineup(players []league.PlayerID, pitcher league.PlayerID, dh, ordered bool, worth judge) league.Lineup {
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
	p.setOrder(&lineup, last, ordered)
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

// setOrder bats those with an Order there, the rest where they do most good, and a pitcher last.
func (p *picker) setOrder(lineup *league.Lineup, last league.Position, ordered bool) {
	var room [league.Batters]league.PlayerID
	waiting := room[:0]
	for slot := range lineup.Order {
		lineup.Order[slot] = league.NoPlayer
	}
	hitters := league.Batters
	if last != league.DesignatedHitter {
		hitters--
	}
	for _, id := range lineup.Field[league.Catcher : last+1] {
		slot := p.league.Players[id].Order - 1
		if ordered && slot >= 0 && slot < hitters && lineup.Order[slot] == league.NoPlayer {
			lineup.Order[slot] = id
		} else {
			waiting = append(waiting, id)
		}
	}
	for _, slot := range slotsByImportance[:hitters] {
		if lineup.Order[slot] != league.NoPlayer {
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
	setPitcher(lineup, lineup.Field[league.Pitcher])
}

func (o *Office) suits(id league.PlayerID, slot int) float32 {
	if slot < 2 {
		return o.remarks[id].leadoff
	}
	return o.reports[id].bat
}

func setPitcher(lineup *league.Lineup, pitcher league.PlayerID) {
	lineup.Field[league.Pitcher] = pitcher
	if !lineup.HasDH() {
		lineup.Order[league.Batters-1] = pitcher
	}
}
