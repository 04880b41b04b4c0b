package manager

import (
	"slices"

	"pennant/engine/game"
	"pennant/engine/league"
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

// habits is a club's place in the season, and how its manager is doing against his pitchers' real workloads.
type habits struct {
	games int32 // regular ones
	clock int32 // all games, and days off in the playoffs
	// These are what the pitchers really did, less what they have done here.
	startOuts, outingOuts, complete float32
}

// standing is a player's place in today's game.
type standing struct {
	present bool   // with his club, and fit
	used    uint32 // the stamp of the last game that he was in
}

// NewManagers makes the managers for one session.
func (o *Office) NewManagers(g *game.Game) *Managers {
	players, teams := len(o.reports), len(o.league.Teams)
	m := &Managers{
		picker: picker{Office: o}, game: g, work: make([]work, players), habits: make([]habits, teams),
		squads: make([]squad, teams+2), standing: make([]standing, players),
	}
	for side := range m.Dugouts {
		m.Dugouts[side] = Dugout{Managers: m, game: g, side: league.Side(side), innings: o.league.Innings}
	}
	return m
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
	d.stage, d.team = match.Stage, team
	players, changed := m.game.Roster.Available(match, side)
	if team < 0 {
		d.squad, d.habit = &m.squads[len(m.habits)+int(side)], &d.guests
		d.guests = habits{clock: int32(match.Place)}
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

func (d *Dugout) leave() {
	d.habit.clock++
	if d.stage == league.Regular {
		d.habit.games++
	}
}
