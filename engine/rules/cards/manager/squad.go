package manager

import (
	"pennant/engine/league"
	"pennant/engine/roster"
)

// man is a player as one session's manager sees him.
type man struct {
	work
	report
	id   league.PlayerID
	used uint32 // the stamp of the last game that he was in
	away rank   // gone unless he is with his club, and fit

	toStart, toRelieve, toHit ticket
}

// newMan is in no line yet: what he posts goes nowhere.
func (m *Managers) newMan(id league.PlayerID) man {
	none := ticket{due: &m.nowhere}
	return man{report: m.reports[id], id: id, toStart: none, toRelieve: none, toHit: none}
}

func (m *man) present() bool { return m.away == 0 }

// postPitching brings his places in the rotation and the bullpen up to date.
func (m *man) postPitching() {
	*m.toStart.due = ranked(m.startDue, m.toStart.place) + m.away
	*m.toRelieve.due = ranked(m.reliefDue, m.toRelieve.place) + m.away
}

// postHitting does so for his place on the bench.
func (m *man) postHitting() {
	*m.toHit.due = ranked(m.benchDue+when(m.turnsLeft < 1, spent), m.toHit.place) + m.away
}

// squad is all who are ever with a side.
type squad struct {
	men                      []*man
	rotation, bullpen, bench line // the rotation has the pitchers who ever started
	stale                    bool // the lines are not those of the men's work

	even     queue                              // of the rotation
	leanings [occasions]queue                   // of the bullpen
	misfits  [league.DesignatedHitter + 1]queue // of the bench: who is not at home in each position
}

// organise forms the lines of a squad's men. It allocates nothing where the squad has been as large before.
func (o *Office) organise(s *squad) {
	pitches := func(m *man) bool { return o.clubs.Can(m.id, roster.Pitches) }
	s.rotation.form(s.men, func(m *man) bool { return pitches(m) && o.remarks[m.id].starts }, func(m *man) *ticket { return &m.toStart })
	s.bullpen.form(s.men, pitches, func(m *man) *ticket { return &m.toRelieve })
	s.bench.form(s.men, func(m *man) bool { return m.hits }, func(m *man) *ticket { return &m.toHit })
	s.even.reset(len(s.rotation.men), 0)
	for occasion := range s.leanings {
		s.bullpen.lean(&s.leanings[occasion], func(m *man) date { return o.remarks[m.id].leanings[occasion] })
	}
	for position := range league.DesignatedHitter + 1 {
		s.bench.lean(&s.misfits[position], func(m *man) date { return when(!m.positions.Has(position), gone.due()) })
	}
}

// muster notes who is there. The players must come in the order of the squad's men.
func (s *squad) muster(players []league.PlayerID) {
	for _, m := range s.men {
		away := gone
		if len(players) > 0 && players[0] == m.id {
			away, players = 0, players[1:]
		}
		if s.stale || away != m.away {
			m.away = away
			m.postPitching()
			m.postHitting()
		}
	}
	s.stale = false
}
