package manager

import (
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/rules/cards/planner"
)

// Usage is all that the managers carry from game to game.
type Usage struct {
	season  *planner.Season
	players []usage     // by PlayerID
	clubs   []clubUsage // by TeamID
}

// NewUsage makes room for a season, which must then be begun or copied.
func (m *Managers) NewUsage() *Usage {
	return &Usage{players: make([]usage, len(m.League.Players)), clubs: make([]clubUsage, len(m.League.Teams))}
}

// CopyFrom makes u the same as other.
func (u *Usage) CopyFrom(other *Usage) {
	u.season = other.season
	copy(u.players, other.players)
	copy(u.clubs, other.clubs)
}

// usage is what a player has done this season. It can all be read back from box scores.
type usage struct {
	turnsLeft, outsLeft   int32 // under the usage limit
	pinchHits, reliefOuts int32 // in planner.Parts
	lastPitched, restedOn int32 // days
	lastStart             int32 // counted in his club's games, from 1
}

// longAgo is a day before any season.
const longAgo = -1000

// clubUsage is how a club stands against its plan.
type clubUsage struct {
	games                int32
	pinchHits, pinchRuns int32 // in planner.Parts
	// These are what its pitchers really did in so many outings, less what they have done here. The manager lengthens
	// or shortens outings to make it up, and so finds each era's habits by himself.
	startOutsShort, reliefOutsShort, completeGamesShort float32
}

// recordEntry counts a substitute in a regular game.
func (d *Dugout) recordEntry(id league.PlayerID, role league.Pinch) {
	switch role {
	case league.PinchHitter:
		d.players[id].pinchHits += planner.Parts
		d.club.pinchHits += planner.Parts
	case league.PinchRunner:
		d.club.pinchRuns += planner.Parts
	}
}

// recordOuting takes in a pitcher's game.
func (d *Dugout) recordOuting(id league.PlayerID, stint game.Stint, started, finished bool) {
	const mostOuts, mostGames = 60, 6
	if d.team < 0 {
		return // nothing of an All-Star game is kept
	}
	his, club, outs := &d.profiles[id], d.club, float32(stint.Outs)
	switch {
	case his.Hook > 0:
	case started:
		club.startOutsShort = within(club.startOutsShort+his.StartOuts-outs, mostOuts)
		club.completeGamesShort = within(club.completeGamesShort+his.Complete-float32(count(finished)), mostGames)
	default:
		club.reliefOutsShort = within(club.reliefOutsShort+his.OutingOuts-outs, mostOuts)
	}
	d.chargePitcher(id, stint, started)
}

// within avoids min and max, which for floats must look out for NaN.
func within(x, limit float32) float32 {
	switch {
	case x > limit:
		return limit
	case x < -limit:
		return -limit
	}
	return x
}

// chargePitcher sets a pitcher's rest, and counts his outs.
func (d *Dugout) chargePitcher(id league.PlayerID, stint game.Stint, started bool) {
	const battersPerDayOfRest, mostRest, shortStart, playoffRest = 9, 4, 12, 3
	used, his := &d.players[id], &d.profiles[id]
	secondDayRunning := used.lastPitched >= d.day-1
	rest := int32(max(count(secondDayRunning), min(mostRest, int(uint(stint.Batters)/battersPerDayOfRest))))
	if started {
		used.lastStart = d.club.games + 1
		if his.StartOuts > shortStart || stint.Batters > shortStart {
			rest = d.managers.season.Allowances[id].Rest
		}
	}
	if d.counted {
		used.outsLeft = max(0, used.outsLeft-int32(stint.Outs))
		used.reliefOuts += int32(max(1, stint.Outs)*count(!started)) * planner.Parts
	} else {
		rest = min(rest, playoffRest)
	}
	used.lastPitched, used.restedOn = d.day, d.day+1+rest
	if his.Next != league.NoPlayer { // a traded pitcher takes his rest with him
		next := &d.players[his.Next]
		next.lastPitched, next.restedOn = max(next.lastPitched, used.lastPitched), max(next.restedOn, used.restedOn)
	}
}

// assumeStaffUsed moves the rotation on, and keeps relief from piling up as owed, after a game with no pitching lines.
func (d *Dugout) assumeStaffUsed() {
	starter := d.chooseStarter()
	outs := int(d.profiles[starter].StartOuts)
	d.chargePitcher(starter, game.Stint{Outs: outs, Batters: outs}, true)
	for _, reliever := range d.plan.Bullpen {
		if used := &d.players[reliever.Player]; d.counted {
			used.reliefOuts = max(used.reliefOuts, reliever.Due)
		}
	}
}

// assumeBenchUsed does the same for pinch-hitters, after a game with no batting lines.
func (d *Dugout) assumeBenchUsed() {
	d.club.pinchHits, d.club.pinchRuns = max(d.club.pinchHits, d.plan.PinchHits), max(d.club.pinchRuns, d.plan.PinchRuns)
	for _, reserve := range d.plan.Lineups[0].Bench {
		used := &d.players[reserve.Player]
		used.pinchHits = max(used.pinchHits, reserve.Due)
	}
}

// leave ends the club's game. Moves that it has long been owed are forgotten, lest they all come at once.
func (d *Dugout) leave() {
	const mostOwed = 8 * planner.Parts
	d.club.games++
	if d.counted {
		d.club.pinchHits = max(d.club.pinchHits, d.plan.PinchHits-mostOwed)
		d.club.pinchRuns = max(d.club.pinchRuns, d.plan.PinchRuns-mostOwed)
	}
}
