// Package manager picks lineups and pitchers, and makes substitutions, so that each player
// plays about as much as he really did. All that it remembers can be read back from box scores.
package manager

import (
	"slices"
	"sync"

	"pennant/engine/league"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/ledger"
)

// Office is what every session's managers share.
type Office struct {
	league  *league.League
	deck    *deck.Deck
	clubs   *roster.Clubs
	reports []report
	// heirs gives, for a row known only from saved games, the row that the same person has now.
	heirs []league.PlayerID
	scale float64 // of a game against one of nine innings

	lock  sync.Mutex
	plans []*plan
}

// report is the manager's opinion of a player.
type report struct {
	positions deck.Positions
	closer    bool
	bat       float32 // runs in 27 outs, against the league's
	leadoff   float32
	allows    float32 // likewise
	strain    float32 // the load that one out costs him
	// These are as in deck.Use, for a game of the league's length.
	startOuts, outingOuts, complete, saves float32
	rest                                   int32 // games after a start
}

// Needs is what the card game asks of a side.
func Needs(d *deck.Deck) roster.Needs {
	return roster.Needs{Hitters: 8, Pitchers: 1, Players: league.Batters, Worth: func(id league.PlayerID) float64 {
		p := &d.Players[id]
		return p.Appearances + p.Outs()
	}}
}

// NewOffice sizes up the players.
func NewOffice(l *league.League, d *deck.Deck, clubs *roster.Clubs) *Office {
	o := &Office{league: l, deck: d, clubs: clubs, scale: float64(l.Innings) / 9}
	present := map[league.PlayerID]league.PlayerID{}
	for id, player := range l.Players {
		o.reports = append(o.reports, o.report(league.PlayerID(id)))
		if !player.Departed {
			present[player.Person] = league.PlayerID(id)
		}
	}
	for id, player := range l.Players {
		heir, found := present[player.Person]
		if !player.Departed || !found {
			heir = league.PlayerID(id)
		}
		o.heirs = append(o.heirs, heir)
	}
	return o
}

func runsPerOut(rates ledger.Line) float64 {
	return rates.BaseRuns() / max(.05, rates[ledger.Strikeout]+rates[ledger.Out])
}

func (o *Office) report(id league.PlayerID) report {
	p, usual := &o.deck.Players[id], max(.01, runsPerOut(o.deck.Average))
	retired := max(.2, p.Allowed[ledger.Strikeout]+p.Allowed[ledger.Out])
	onBase := 1 - p.Batted[ledger.Strikeout] - p.Batted[ledger.Out]
	const fewestRest, mostRest = 2, 4
	return report{
		positions: p.Positions, closer: p.Role == deck.Closer,
		bat: float32(runsPerOut(p.Batted) / usual), allows: float32(min(3, runsPerOut(p.Allowed)/usual)),
		leadoff:   float32(onBase - 2*p.Batted[ledger.Homer] + .012*float64(o.deck.Batters[id].Running)),
		strain:    float32(.97/retired + runLoad*runsPerOut(p.Allowed)),
		startOuts: float32(p.StartOuts * min(1, o.scale)), outingOuts: float32(p.OutingOuts),
		complete: float32(p.Complete), saves: float32(p.Saves),
		rest: int32(max(fewestRest, min(mostRest, ledger.Ratio(1, p.Starts, mostRest+1)-1))),
	}
}

// planFor finds or makes the plan for a season of this shape.
func (o *Office) planFor(season *rules.Season) *plan {
	o.lock.Lock()
	defer o.lock.Unlock()
	at := slices.IndexFunc(o.plans, func(p *plan) bool { return p.fits(season) })
	if at < 0 {
		at = len(o.plans)
		o.plans = append(o.plans, o.newPlan(season))
	}
	return o.plans[at]
}
