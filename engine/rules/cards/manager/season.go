package manager

import (
	"slices"

	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/roster"
	"pennant/engine/rules"
)

// Managers are the managers of all a league's clubs, on one core.
type Managers struct {
	picker
	game *game.Game
	plan *plan
	// work and habits are all that is carried from game to game.
	work   []work   // by PlayerID
	habits []habits // by TeamID

	squads   []squad // by TeamID, then the two All-Star sides
	standing []standing
	stamp    uint32 // of the game in progress
	Dugouts  [2]Dugout
}

// work is what a player has done this season, and when he is next due. A due date is
// the game by which his real pace would have caught up with him, plus any handicap.
type work struct {
	appearances, benchTurns       int32
	starts, outs, reliefOuts      int32
	ready, lastPitched            int32 // by his club's clock
	startDue, reliefDue, benchDue float32
}

// Handicaps that put a player behind all who have a lesser one.
const (
	spent       = 1 << 17 // he is at the usage limit
	unrested    = 1 << 18
	notAPitcher = 1 << 20
	unavailable = 1 << 22
)

// habits is a club's place in the season, and how its manager is doing against his pitchers' real workloads.
type habits struct {
	games int32 // regular ones
	clock int32 // all games, and days off in the playoffs
	// These are what the pitchers really did, less what they have done here.
	startOuts, outingOuts, complete float32
}

// squad is those who can play for a side today.
type squad struct{ all, hitters, pitchers []league.PlayerID }

// standing is a player's place in today's game.
type standing struct {
	present bool   // with his club, and fit
	used    uint32 // the stamp of the last game that he was in
}

// NewManagers makes the managers for one session.
func (o *Office) NewManagers(g *game.Game) *Managers {
	players, teams := len(o.reports), len(o.league.Teams)
	return &Managers{
		picker: picker{Office: o}, game: g, work: make([]work, players), habits: make([]habits, teams),
		squads: make([]squad, teams+2), standing: make([]standing, players),
	}
}

// BeginSeason rests everybody.
func (m *Managers) BeginSeason(season *rules.Season) {
	if m.plan == nil || !m.plan.fits(season) {
		m.plan = m.planFor(season)
	}
	copy(m.work, m.plan.fresh)
	clear(m.habits)
}

// CopyFrom takes on the state of another session's managers.
func (m *Managers) CopyFrom(other *Managers) {
	m.plan = other.plan
	copy(m.work, other.work)
	copy(m.habits, other.habits)
}

// Fold takes in a game that has been played already. Where it does not say who pitched, the rotation moves on by one.
func (m *Managers) Fold(match *rules.Game, record *league.Game) {
	if match.Stage == league.AllStar || record.Status == league.Forfeit {
		return
	}
	box := record.Box
	if box == nil {
		box = &league.Box{}
	}
	for side := league.Away; side <= league.Home; side++ {
		d := m.enter(match, side)
		for _, line := range box.Batting {
			if line.Side == side && line.Player != league.NoPlayer {
				d.batted(m.heirs[line.Player], line.Stats[league.PlateAppearances], line.Started)
			}
		}
		d.foldPitching(box.Pitching)
		d.leave()
	}
}

func (d *Dugout) foldPitching(lines []league.PitchingLine) {
	first := slices.IndexFunc(lines, func(line league.PitchingLine) bool { return line.Side == d.side })
	if first < 0 {
		starter := d.pickStarter()
		d.noteOuting(starter, int(d.reports[starter].startOuts), 0, true)
		return
	}
	for i, line := range lines {
		if line.Side != d.side || line.Player == league.NoPlayer {
			continue
		}
		finished := !slices.ContainsFunc(lines[i+1:], func(later league.PitchingLine) bool { return later.Side == d.side })
		outing := game.Stint{Outs: line.Stats[league.Outs], Batters: line.Stats[league.BattersFaced]}
		d.pitched(d.heirs[line.Player], outing, i == first, finished)
	}
}

// enter readies a side's dugout for a game.
func (m *Managers) enter(match *rules.Game, side league.Side) *Dugout {
	d, team := &m.Dugouts[side], match.Teams[side]
	d.Managers, d.side, d.stage, d.team = m, side, match.Stage, team
	players, changed := m.game.Roster.Available(match, side)
	if team < 0 {
		d.squad, d.habit = &m.squads[len(m.habits)+int(side)], &d.guests
		d.guests = habits{clock: never + int32(match.Place)}
	} else {
		d.squad, d.habit = &m.squads[team], &m.habits[team]
	}
	if changed {
		m.muster(d.squad, players, team >= 0)
	}
	if match.Stage != league.Regular && team >= 0 && match.Place == 0 {
		d.habit.clock++
	}
	return d
}

func (m *Managers) muster(s *squad, players []league.PlayerID, club bool) {
	mark := func(present bool) {
		for _, id := range s.all {
			if club {
				m.standing[id].present = present
			}
		}
	}
	mark(false)
	s.all, s.hitters, s.pitchers = append(s.all[:0], players...), s.hitters[:0], s.pitchers[:0]
	mark(true)
	for _, id := range players {
		if m.hits(id) {
			s.hitters = append(s.hitters, id)
		}
		if m.clubs.Can(id, roster.Pitches) {
			s.pitchers = append(s.pitchers, id)
		}
	}
}

func (d *Dugout) leave() {
	d.habit.clock++
	if d.stage == league.Regular {
		d.habit.games++
	}
}

func (d *Dugout) batted(id league.PlayerID, appearances int, started bool) {
	if d.stage != league.Regular {
		return
	}
	w := &d.work[id]
	w.appearances += int32(appearances)
	if !started {
		w.benchTurns += int32(appearances)
	}
	w.reckonBatting(&d.plan.paces[id])
}

func (w *work) reckonBatting(p *pace) {
	w.benchDue = float32(p.from) + (float32(w.benchTurns)+.5)*p.perBenchTurn
	if float32(w.appearances+1) > p.mostAppearances {
		w.benchDue += spent
	}
}

// pitched takes in an outing, and what it says of the manager's habits.
func (d *Dugout) pitched(id league.PlayerID, outing game.Stint, started, finished bool) {
	if d.stage == league.AllStar {
		return
	}
	const mostOuts, mostGames = 60, 6
	h, r := d.habit, &d.reports[id]
	if started {
		h.startOuts = within(h.startOuts+r.startOuts-float32(outing.Outs), mostOuts)
		h.complete = within(h.complete+r.complete-float32(index(finished)), mostGames)
	} else {
		h.outingOuts = within(h.outingOuts+r.outingOuts-float32(outing.Outs), mostOuts)
	}
	d.noteOuting(id, outing.Outs, outing.Batters, started)
}

func within(x, limit float32) float32 {
	switch {
	case x > limit:
		return limit
	case x < -limit:
		return -limit
	}
	return x
}

func (d *Dugout) noteOuting(id league.PlayerID, outs, batters int, started bool) {
	const battersPerGameOfRest, shortStart, playoffRest = 9, 12, 3
	w, r, clock := &d.work[id], &d.reports[id], d.habit.clock
	rest := min(r.rest, int32(batters/battersPerGameOfRest))
	switch {
	case started && (batters == 0 || batters > shortStart):
		rest = r.rest
	case w.lastPitched == clock && clock > 0:
		rest = max(rest, 1) // he pitched in the last game too
	}
	if d.stage != league.Regular {
		rest = min(rest, playoffRest)
	}
	w.ready, w.lastPitched = clock+1+rest, clock+1
	if d.stage != league.Regular {
		return
	}
	w.outs += int32(outs)
	if started {
		w.starts++
	} else {
		w.reliefOuts += int32(max(1, outs))
	}
	w.reckonPitching(&d.plan.paces[id], r)
}

func (w *work) reckonPitching(p *pace, r *report) {
	const latest = spent / 4
	w.startDue = min(latest, float32(p.from)+(float32(w.starts)+.5)*p.perStart)
	w.reliefDue = min(latest, float32(p.from)+(float32(w.reliefOuts)+r.outingOuts/2)*p.perReliefOut)
	if r.outingOuts == 0 {
		w.startDue += notAPitcher
		w.reliefDue += notAPitcher
	}
	if float32(w.outs)+r.startOuts > p.mostOuts {
		w.startDue += spent
	}
	if float32(w.outs)+r.outingOuts > p.mostOuts {
		w.reliefDue += spent
	}
}
