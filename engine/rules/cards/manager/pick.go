package manager

import (
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/roster"
)

// squad is those who can play for a side today.
type squad struct {
	all, hitters, pitchers []league.PlayerID
	starters               []league.PlayerID  // the pitchers who ever did
	leanings               [][occasions]int16 // of pitchers, as dates
}

// occasion is what a reliever is wanted for.
type occasion uint8

const (
	toMopUp occasion = iota
	toHoldOn
	toFinish
	toSave
	occasions
)

// leanings move a pitcher back in the queue on each occasion, by his runs allowed against
// the league's and his share of saves. One who gets them an inning at a time is kept for the last.
func leanings(allows, saves, outingOuts float32) [occasions]int16 {
	kept := saves * min(1, 4/max(1, outingOuts))
	return [occasions]int16{
		toMopUp:  int16(games(-6*allows + 50*kept)),
		toHoldOn: int16(games(6*allows + 50*kept*kept)),
		toFinish: int16(games(8 * saves)),
		toSave:   int16(games(6*allows - 50*saves)),
	}
}

func (m *Managers) muster(s *squad, players []league.PlayerID, club bool) {
	if club {
		for _, id := range s.all {
			m.standing[id].present = false
		}
		for _, id := range players {
			m.standing[id].present = true
		}
	}
	s.all, s.hitters, s.pitchers, s.leanings = append(s.all[:0], players...), s.hitters[:0], s.pitchers[:0], s.leanings[:0]
	s.starters = s.starters[:0]
	for _, id := range players {
		if m.hits(id) {
			s.hitters = append(s.hitters, id)
		}
		if m.clubs.Can(id, roster.Pitches) {
			s.pitchers, s.leanings = append(s.pitchers, id), append(s.leanings, m.remarks[id].leanings)
			if m.remarks[id].starts {
				s.starters = append(s.starters, id)
			}
		}
	}
}

func games(count float32) date { return date(count * float32(oneGame)) }

// rank is a date with a PlayerID or a place in a list below it, so that the least of many is found without branching.
type rank int64

const lastRank = rank(unavailable) << 32

func ranked(due date, place int) rank { return rank(due)<<32 | rank(place) }

func (r rank) due() date { return date(r >> 32) }

func (r rank) place() int { return int(r & math.MaxInt32) }

// when is the handicap if the condition holds, and otherwise none.
func when(condition bool, handicap date) date { return date(index(condition)) * handicap }

func (d *Dugout) pickStarter() league.PlayerID {
	if d.team < 0 {
		return d.starStarter()
	}
	if best := d.mostDue(d.squad.starters); best.due() < spent {
		return league.PlayerID(best.place())
	}
	return league.PlayerID(d.mostDue(d.squad.pitchers).place())
}

func (d *Dugout) mostDue(pitchers []league.PlayerID) rank {
	best, work, clock, regular := lastRank, d.work, d.habit.clock, d.stage == league.Regular
	for _, id := range pitchers {
		due := work[id].startDue
		if !regular {
			due = d.startRank(id)
		}
		best = min(best, ranked(due+date(max(0, work[id].ready-clock))*unrested, int(id)))
	}
	return best
}

// startRank is low for the starters whom a club would want in the playoffs.
func (d *Dugout) startRank(id league.PlayerID) date {
	const regular = .12
	return games(d.remarks[id].allows+10*float32(max(0, regular-d.deck.Players[id].Starts))) + when(d.reports[id].outingOuts == 0, notAPitcher)
}

// starStarter gives the games of an All-Star series, which its clock counts, to the side's best starters in turn.
func (d *Dugout) starStarter() league.PlayerID {
	chosen := rank(-1)
	for range d.habit.clock + 1 {
		next := lastRank
		for place, id := range d.squad.pitchers {
			if r := ranked(d.startRank(id), place); r > chosen {
				next = min(next, r)
			}
		}
		if next < lastRank {
			chosen = next
		}
	}
	return d.squad.pitchers[chosen.place()]
}

// reliever is a pitcher in today's bullpen.
type reliever struct {
	due      date
	player   league.PlayerID
	leanings [occasions]int16
}

// rankBullpen lists the pitchers due before a date, which may hold handicaps. It holds back any who is about to start.
func (d *Dugout) rankBullpen(before date) {
	const startsSoon = 20 * oneGame
	pitchers, work, clock, soon := d.squad.pitchers, d.work, d.habit.clock, date(d.habit.games+2)*oneGame
	bullpen, leanings := slices.Grow(d.bullpen[:0], len(pitchers))[:len(pitchers)], d.squad.leanings[:len(pitchers)]
	if d.stage != league.Regular {
		for i, id := range pitchers {
			bullpen[i] = reliever{d.reliefRank(id), id, leanings[i]}
		}
		d.bullpen, d.bullpenUntil = bullpen, unavailable
		return
	}
	count := 0
	for i, id := range pitchers {
		w, r := &work[id], &bullpen[count]
		due := w.reliefDue + when(w.startDue < soon, startsSoon) + when(w.ready > clock, 2*unrested)
		r.due, r.player, r.leanings = due, id, leanings[i]
		count += index(due+date(leanings[i][toSave]) < before)
	}
	d.bullpen, d.bullpenUntil = bullpen[:count], before
}

// reliefRank is low for the relievers whom a club would want in the playoffs.
func (d *Dugout) reliefRank(id league.PlayerID) date {
	due := games(12*d.remarks[id].allows - 30*float32(min(.8, d.deck.Players[id].ReliefOuts)))
	return due + when(d.reports[id].outingOuts == 0, 2*notAPitcher) + when(d.team >= 0 && d.work[id].ready > d.habit.clock, 2*unrested)
}

// occasionsBy is indexed by how late it is, and then by the lead from -2 or worse to 4 or better.
var occasionsBy = [3][7]occasion{
	{},
	{toMopUp, toHoldOn, toHoldOn, toHoldOn, toHoldOn, toHoldOn, toMopUp},
	{toMopUp, toFinish, toFinish, toSave, toSave, toSave, toFinish},
}

func (d *Dugout) occasion() occasion {
	inning := d.game.Inning()
	late := index(inning >= d.innings-2) + index(inning >= d.innings)
	return occasionsBy[late][max(-2, min(4, d.game.Lead(d.side)))+2]
}

// pickReliever is the pitcher most due, leaning to the good ones in a close game and to the closer
// for a save. It looks first among those who are nearly due, who are few even on a staff of forty.
func (d *Dugout) pickReliever() (league.PlayerID, date) {
	const nearlyDue = 14 * oneGame
	if d.bullpenUntil == 0 {
		d.rankBullpen(date(d.habit.games)*oneGame + nearlyDue)
	}
	occasion := d.occasion() % occasions
	for {
		best, bullpen := lastRank, d.bullpen
		for i := range bullpen {
			r := &bullpen[i]
			best = min(best, ranked(r.due+date(r.leanings[occasion]), i))
		}
		switch d.warm = best.place(); {
		case best.due() >= d.bullpenUntil && d.bullpenUntil < unavailable:
			d.rankBullpen(unavailable)
		case best >= lastRank:
			return league.NoPlayer, unavailable
		case !d.inGame(bullpen[d.warm].player):
			return bullpen[d.warm].player, best.due()
		default:
			d.strikeOff()
		}
	}
}

// strikeOff takes the pitcher last picked out of the bullpen. Its length stays, which is easier on the processor.
func (d *Dugout) strikeOff() { d.bullpen[d.warm].due = 2 * unavailable }

// rankReserves lists the hitters who have not been in the game, by when each is due for a turn off the bench.
func (d *Dugout) rankReserves() {
	work, standing, stamp := d.work, d.standing, d.stamp
	reserves, count := slices.Grow(d.reserves, len(d.squad.hitters))[:len(d.squad.hitters)], 0
	for _, id := range d.squad.hitters {
		reserves[count] = ranked(work[id].benchDue+when(work[id].turnsLeft < 1, spent), int(id))
		count += index(standing[id].used != stamp)
	}
	d.reserves, d.listed = reserves[:count], true
	if d.stage == league.Regular {
		return
	}
	for i, r := range d.reserves {
		id := r.place()
		d.reserves[i] = ranked(-games(d.reports[id].bat*float32(min(1, d.deck.Players[id].Appearances))), id)
	}
}

// pickSubstitute is the hitter most due, of those at home in a position.
func (d *Dugout) pickSubstitute(position league.Position, except league.PlayerID) (league.PlayerID, date) {
	if !d.listed {
		d.rankReserves()
	}
	best, reports := lastRank, d.reports
	for _, r := range d.reserves {
		if position != league.DesignatedHitter {
			r += ranked(when(!reports[r.place()].positions.Has(position), unavailable)+when(r.place() == int(except), unavailable), 0) * 2
		}
		best = min(best, r)
	}
	if best >= lastRank {
		return league.NoPlayer, unavailable
	}
	return league.PlayerID(best.place()), best.due()
}

// use marks a player as having been in the game.
func (d *Dugout) use(id league.PlayerID) {
	d.standing[id].used = d.stamp
	if !d.listed || !d.hits(id) {
		return
	}
	d.lookedUp = false
	for i, r := range d.reserves {
		if r.place() == int(id) {
			d.reserves[i] = ranked(2*unavailable, int(id))
		}
	}
}
