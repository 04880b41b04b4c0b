// Package manager carries out the planner's lineup cards during a game. It keeps each player's rest and usage, and
// decides by reading the card: a threshold, or the first name on a list who is present, rested and under his limit.
package manager

import (
	"slices"

	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// Managers are the managers of all a league's clubs, on one core.
type Managers struct {
	Dugouts [2]Dugout

	*planner.Planner
	*Usage
	game *game.Game
	// gameNumber counts this core's games. A mark that equals it holds for the game in progress, so none needs clearing.
	gameNumber        uint32
	presentIn, usedIn []uint32 // by PlayerID; one who has been used cannot enter again
}

// New makes the managers for one core.
func New(p *planner.Planner, g *game.Game) *Managers {
	players := len(p.League.Players)
	m := &Managers{Planner: p, game: g, presentIn: make([]uint32, players), usedIn: make([]uint32, players)}
	m.Usage = m.NewUsage()
	for side := league.Away; side <= league.Home; side++ {
		m.Dugouts[side] = Dugout{
			Cards: p.Deck.NewLayout(), managers: m, game: g, side: side, innings: p.League.Innings, usedIn: m.usedIn, profiles: p.Profiles,
			relievers: make([]option, 0, deck.UsualRosterSize), reserves: make([]option, 0, deck.UsualRosterSize),
			own: g.Half(side), faced: g.Half(side.Other()), lineup: g.Lineup(side), other: &m.Dugouts[side.Other()], picker: p.NewPicker(),
		}
	}
	return m
}

// BeginSeason rests everybody.
func (m *Managers) BeginSeason(season *rules.Season) {
	m.season = m.Season(season)
	for id, allowance := range m.season.Allowances {
		m.players[id] = usage{turnsLeft: allowance.Turns, outsLeft: allowance.Outs, lastPitched: longAgo, restedOn: longAgo}
	}
	clear(m.clubs)
}

// Open picks both sides and starts the game.
func (m *Managers) Open(match *rules.Game, dh bool) {
	m.gameNumber++
	away, home := &m.Dugouts[league.Away], &m.Dugouts[league.Home]
	away.enter(match, dh)
	home.enter(match, dh)
	away.beginGame(away.chooseStarter())
	home.beginGame(home.chooseStarter())
	away.fillLineup(home.Cards.Pitcher.Throws)
	home.fillLineup(away.Cards.Pitcher.Throws)
	m.game.Start(match, &away.starters, &home.starters)
	if match.Reported {
		away.noteOverruled()
		home.noteOverruled()
	}
}

// Close takes in the work of those who finished the game. It comes before the game's Finish.
func (m *Managers) Close() {
	for side := range m.Dugouts {
		d := &m.Dugouts[side]
		d.chargeOrder()
		d.recordOuting(d.pitcher, d.faced.Stint(), d.starting, true)
		if m.Injuries {
			d.rollForInjuries()
		}
		d.leave()
	}
}

// Fold takes in a game that has been played already. Where it does not say who pitched, it is taken to have gone by the plan.
func (m *Managers) Fold(match *rules.Game, record *league.Game) {
	if match.Stage == league.AllStar || record.Status == league.Forfeit {
		return
	}
	m.gameNumber++
	var box league.Box
	if record.Box != nil {
		box = *record.Box
	}
	for side := range m.Dugouts {
		d := &m.Dugouts[side]
		d.enter(match, m.Deck.Parks[match.Teams[league.Home]].DH)
		d.foldBatting(box.Batting)
		d.foldPitching(box.Pitching)
		d.leave()
	}
}

func (d *Dugout) foldBatting(lines []league.BattingLine) {
	listed := false
	for i := range lines {
		if line := &lines[i]; line.Side == d.side && line.Player != league.NoPlayer && d.counted {
			id := d.profiles[line.Player].Now
			d.players[id].turnsLeft -= int32(line.Stats[league.PlateAppearances])
			d.recordEntry(id, line.Pinch)
			listed = true
		}
	}
	if !listed && d.counted {
		d.assumeBenchUsed()
	}
}

func (d *Dugout) foldPitching(lines []league.PitchingLine) {
	own := func(line league.PitchingLine) bool { return line.Side == d.side }
	first := slices.IndexFunc(lines, own)
	if first < 0 {
		d.assumeStaffUsed()
		return
	}
	for i, line := range lines {
		if own(line) && line.Player != league.NoPlayer {
			stint := game.Stint{Outs: int(line.Stats[league.Outs]), Batters: int(line.Stats[league.BattersFaced])}
			d.recordOuting(d.profiles[line.Player].Now, stint, i == first, !slices.ContainsFunc(lines[i+1:], own))
		}
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
