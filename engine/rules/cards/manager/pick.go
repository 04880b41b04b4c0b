package manager

import "pennant/engine/league"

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
func leanings(allows, saves, outingOuts float32) [occasions]date {
	kept := saves * min(1, 4/max(1, outingOuts))
	return [occasions]date{
		toMopUp:  games(-6*allows + 50*kept),
		toHoldOn: games(6*allows + 50*kept*kept),
		toFinish: games(8 * saves),
		toSave:   games(6*allows - 50*saves),
	}
}

func games(count float32) date { return date(count * float32(oneGame)) }

// pickStarter is the rested starter who is most due, or failing him whoever is least unfit.
func (d *Dugout) pickStarter() *man {
	rotation := &d.squad.rotation
	if d.team < 0 {
		return d.starStarter()
	}
	if best := rotation.dues.first(d.squad.even); d.regularSeason && best.due() < spent {
		if m := rotation.men[best.place()]; m.ready <= d.habit.clock {
			return m
		}
	}
	if m, due := d.fittestToStart(rotation.men); due < spent {
		return m
	}
	m, _ := d.fittestToStart(d.squad.bullpen.men)
	return m
}

func (d *Dugout) fittestToStart(pitchers []*man) (*man, date) {
	const longestWait = 4 // a traded pitcher's rest goes by his old club's clock, which may be far ahead
	best := lastRank
	for place, m := range pitchers {
		due := m.startDue
		if !d.regularSeason {
			due = d.startRank(m)
		}
		best = min(best, ranked(due+date(max(0, min(longestWait, m.ready-d.habit.clock)))*unrested, place)+m.away)
	}
	if best == lastRank {
		return nil, unavailable
	}
	return pitchers[best.place()], best.due()
}

// startRank is low for the starters whom a club would want in the playoffs.
func (d *Dugout) startRank(m *man) date {
	const regular = .12
	return games(d.remarks[m.id].allows+10*float32(max(0, regular-d.deck.Players[m.id].Starts))) + when(m.outingOuts == 0, notAPitcher)
}

// starStarter gives the games of an All-Star series, which its clock counts, to the side's best starters in turn.
func (d *Dugout) starStarter() *man {
	chosen, pitchers := rank(-1), d.squad.bullpen.men
	for range d.habit.clock + 1 {
		next := lastRank
		for place, m := range pitchers {
			if r := ranked(d.startRank(m), place); r > chosen {
				next = min(next, r)
			}
		}
		if next < lastRank {
			chosen = next
		}
	}
	return pitchers[chosen.place()]
}

// lineUpReserves fills today's bullpen and bench. After the regular season merit counts, and not who is due.
func (d *Dugout) lineUpReserves() {
	s := d.squad
	d.bullpen, d.reserves = append(d.bullpen[:0], s.bullpen.dues...), append(d.reserves[:0], s.bench.dues...)
	if d.regularSeason {
		return
	}
	for place, m := range s.bullpen.men {
		due := games(12*d.remarks[m.id].allows - 30*float32(min(.8, d.deck.Players[m.id].ReliefOuts)))
		*d.bullpen.at(place) = ranked(due+when(m.outingOuts == 0, 2*notAPitcher), place) + m.away
	}
	for place, m := range s.bench.men {
		*d.reserves.at(place) = ranked(-games(m.bat*float32(min(1, d.deck.Players[m.id].Appearances))), place) + m.away
	}
}

// occasionsBy is indexed by how late it is, and then by the lead: two or more behind, none or one, up to three ahead, or more.
var occasionsBy = [4][4]occasion{
	{},
	{toMopUp, toHoldOn, toHoldOn, toMopUp},
	{toMopUp, toFinish, toSave, toFinish},
}

func (d *Dugout) occasion() occasion { return d.occasionIn(d.game.Inning()) }

func (d *Dugout) occasionIn(inning int) occasion {
	lead := d.lead()
	return occasionsBy[(index(inning >= d.innings-2)+index(inning >= d.innings))&3][(index(lead > -2)+index(lead > 0)+index(lead > 3))&3]
}

// pickReliever is the pitcher most due, leaning to the good ones in a close game and to the closer for a save.
// Few come to the head of the line on a day, so only they are asked whether they are fit to pitch.
func (d *Dugout) pickReliever(occasion occasion) (*man, date) {
	const startsSoon = 20 * oneGame
	leanings := d.squad.leanings[occasion%occasions]
	for {
		best := d.bullpen.first(leanings)
		if best >= lastRank {
			return nil, unavailable
		}
		m := d.squad.bullpen.men[best.place()]
		handicap := when(m.startDue < d.soon, startsSoon) + when(m.ready > d.habit.clock, 2*unrested)
		switch place := d.bullpen.at(best.place()); {
		case m.used == d.stamp:
			*place = gone
		case handicap == 0 || best&weighed != 0:
			return m, best.due()
		default:
			*place += ranked(handicap, 0) + weighed
		}
	}
}

// pickSubstitute is the hitter most due, of those at home in a position.
func (d *Dugout) pickSubstitute(position league.Position) (*man, date) {
	best := d.reserves.first(d.squad.misfits[position])
	if best >= lastRank {
		return nil, unavailable
	}
	return d.squad.bench.men[best.place()], best.due()
}

// use marks a player as having been in the game.
func (d *Dugout) use(m *man) {
	m.use(d.stamp, d.reserves)
	d.lookedUp = d.lookedUp && !m.hits
}

func (m *man) use(stamp uint32, reserves queue) {
	m.used = stamp
	if m.hits {
		*reserves.at(m.place(toHit)) = gone
	}
}
