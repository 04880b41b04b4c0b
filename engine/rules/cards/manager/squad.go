package manager

import (
	"pennant/engine/league"
	"pennant/engine/roster"
)

// man is a player as one session's manager sees him.
type man struct {
	id   league.PlayerID
	used uint32 // the stamp of the last game that he was in
	away rank   // gone unless he is with his club, and fit
	// His place in each line, and his date there. Without a place he has a date that nobody reads.
	places [duties]int32
	work
	report
	dues [duties]*rank
}

// duty is a kind of work that players wait in line for.
type duty uint8

const (
	toStart duty = iota
	toRelieve
	toHit
	duties
)

func (m *Managers) newMan(id league.PlayerID) man {
	return man{id: id, report: m.reports[id], dues: [duties]*rank{&m.nowhere, &m.nowhere, &m.nowhere}}
}

func (m *man) present() bool { return m.away == 0 }

func (m *man) place(d duty) int { return int(m.places[d]) }

func (m *man) post(d duty, due date) { *m.dues[d] = ranked(due, m.place(d)) + m.away }

// postPitching brings his dates in the rotation and the bullpen up to date.
func (m *man) postPitching() {
	m.post(toStart, m.startDue)
	m.post(toRelieve, m.reliefDue)
}

// postHitting does so for his date on the bench.
func (m *man) postHitting() { m.post(toHit, m.benchDue+when(m.turnsLeft < 1, spent)) }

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
	s.rotation.form(toStart, s.men, func(m *man) bool { return pitches(m) && o.remarks[m.id].starts })
	s.bullpen.form(toRelieve, s.men, pitches)
	s.bench.form(toHit, s.men, func(m *man) bool { return m.hits })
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
