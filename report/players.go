package report

import (
	"cmp"
	"maps"
	"slices"

	"pennant/engine/league"
	"pennant/engine/table"
)

// playerScope is a player with a team in a season. Either may be missing.
type playerScope struct {
	teamScope
	player league.PlayerID
}

func (p playerScope) playerCell() table.Cell {
	if p.player == league.NoPlayer {
		return table.Cell{}
	}
	player := &p.league.Players[p.player]
	cell := table.Words(player.Name)
	cell.Person = int32(player.Person)
	return cell
}

func (p playerScope) playerCode() string {
	if p.player == league.NoPlayer {
		return ""
	}
	return p.league.Players[p.player].ID
}

type playerRow interface {
	teamRow
	playerCell() table.Cell
	playerCode() string
}

func playerColumns[R playerRow]() []column[R] {
	return list(
		club("team", "Team", "The team; blank in a traded player's total.", R.teamID),
		figure("player", "Player", table.Player, "The player.", R.playerCell),
		words("id", "ID", "The player's ID, where the workbook gives one.", R.playerCode).minor(),
	)
}

// totals are the counts of a player or a team over many games.
type totals struct {
	playerScope
	batting                 league.Batting
	pitching                league.Pitching
	games, pitched, fielded int // games
	positions               [len(league.PositionNames)]int
	norms                   *norms
}

func (t *totals) addBatting(stats *league.Batting) {
	for i, n := range stats {
		t.batting[i] += n
	}
}

func (t *totals) addPitching(stats *league.Pitching) {
	for i, n := range stats {
		t.pitching[i] += n
	}
}

func (t *totals) add(other *totals) {
	t.addBatting(&other.batting)
	t.addPitching(&other.pitching)
	t.games += other.games
	t.pitched += other.pitched
	t.fielded += other.fielded
	for position, games := range other.positions {
		t.positions[position] += games
	}
}

// hasBatted is false for one who was in the order but never came up or ran, as relievers often are.
func (t *totals) hasBatted() bool { return slices.Max(t.batting[:league.Putouts]) > 0 }

func (t *totals) hasPitched() bool { return t.pitched > 0 }

// hasFielded is false under rules that credit no fielder.
func (t *totals) hasFielded() bool { return slices.Max(t.batting[league.Putouts:]) > 0 }

// position is the one that he played most.
func (t *totals) position() string {
	known := t.positions[league.Pitcher:]
	most := slices.Max(known)
	if most == 0 {
		return ""
	}
	return (league.Pitcher + league.Position(slices.Index(known, most))).String()
}

// statistics are the totals of one stage of a season.
type statistics struct {
	scope
	stints []*totals // a player's time with a team, in the order of Teams and then Players
	people []*totals // each player over all his teams; the team is NoTeam for one who had several
	teams  []*totals // by TeamID
}

type stintKey struct {
	team   league.TeamID
	person league.PlayerID
}

// ledger gathers stints. A player's team is the one that he played the game for, whatever Players says now.
type ledger struct {
	scope
	norms  *norms
	stints map[stintKey]*totals
}

func (l *ledger) open(team league.TeamID, player league.PlayerID) *totals {
	return &totals{playerScope: playerScope{teamScope{l.scope, team}, player}, norms: l.norms}
}

func (l *ledger) stint(team league.TeamID, player league.PlayerID) *totals {
	key := stintKey{team, player}
	if player != league.NoPlayer {
		key.person = l.league.Players[player].Person
	}
	stint := l.stints[key]
	if stint == nil {
		stint = l.open(team, key.person)
		l.stints[key] = stint
	}
	return stint
}

func (l *ledger) addGame(g *league.Game) {
	for i := range g.Box.Batting {
		line := &g.Box.Batting[i]
		stint := l.stint(g.Teams[line.Side], line.Player)
		stint.addBatting(&line.Stats)
		stint.positions[line.Position]++
		stint.games++
		if line.Position != league.NoPosition && line.Position != league.DesignatedHitter || slices.Max(line.Stats[league.Putouts:]) > 0 {
			stint.fielded++
		}
	}
	for i := range g.Box.Pitching {
		line := &g.Box.Pitching[i]
		stint := l.stint(g.Teams[line.Side], line.Player)
		stint.addPitching(&line.Stats)
		stint.pitched++
	}
}

func (s scope) statistics(stage league.Stage) *statistics {
	book := &ledger{scope: s, norms: &norms{}, stints: map[stintKey]*totals{}}
	stats := &statistics{scope: s}
	for id := range s.league.Teams {
		stats.teams = append(stats.teams, book.open(league.TeamID(id), league.NoPlayer))
	}
	for _, g := range s.played(stage) {
		if g.Box == nil {
			continue
		}
		book.addGame(g)
		for _, side := range bothSides {
			stats.teams[g.Teams[side]].countGame(g.Box, side)
		}
	}
	var everyone totals
	for _, stint := range book.sorted() {
		everyone.add(stint)
		stats.teams[stint.team].addBatting(&stint.batting)
		stats.teams[stint.team].addPitching(&stint.pitching)
		if stint.player != league.NoPlayer {
			stats.stints = append(stats.stints, stint)
		}
	}
	*book.norms = normsOf(&everyone)
	stats.people = combine(stats.stints)
	return stats
}

// countGame counts a game for a team if any of its players has a line in it.
func (t *totals) countGame(box *league.Box, side league.Side) {
	if slices.ContainsFunc(box.Batting, func(line league.BattingLine) bool { return line.Side == side }) {
		t.games++
	}
	if slices.ContainsFunc(box.Pitching, func(line league.PitchingLine) bool { return line.Side == side }) {
		t.pitched++
	}
}

func (l *ledger) sorted() []*totals {
	return slices.SortedFunc(maps.Values(l.stints), func(a, b *totals) int {
		return cmp.Or(cmp.Compare(a.team, b.team), cmp.Compare(a.player, b.player))
	})
}

// combine adds up each player's stints. A player with one keeps it as it is.
func combine(stints []*totals) []*totals {
	var people []*totals
	places := map[league.PlayerID]int{}
	for _, stint := range stints {
		place, seen := places[stint.player]
		if !seen {
			places[stint.player] = len(people)
			people = append(people, stint)
			continue
		}
		sum := *people[place]
		sum.team = league.NoTeam
		sum.add(stint)
		people[place] = &sum
	}
	return people
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}

// lines are the stints that took part, then a total for each player with several of them.
func (s *statistics) lines(tookPart func(*totals) bool) []*totals {
	stints := filter(s.stints, tookPart)
	return append(stints, filter(combine(stints), func(t *totals) bool { return t.team == league.NoTeam })...)
}

func (s *statistics) batters() []*totals      { return s.lines((*totals).hasBatted) }
func (s *statistics) pitchers() []*totals     { return s.lines((*totals).hasPitched) }
func (s *statistics) fielders() []*totals     { return s.lines((*totals).hasFielded) }
func (s *statistics) teamBatting() []*totals  { return filter(s.teams, (*totals).hasBatted) }
func (s *statistics) teamPitching() []*totals { return filter(s.teams, (*totals).hasPitched) }
