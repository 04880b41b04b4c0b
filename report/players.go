package report

import (
	"strings"

	"pennant/engine/league"
	"pennant/engine/table"
	"pennant/report/stats"
)

// The values of a role column.
const (
	battingRole  = "batting"
	pitchingRole = "pitching"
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

// personRow is a row about all that a player did, for whichever teams.
type personRow interface {
	playerRow
	LatestTeam() league.TeamID
	teamCodes() string
}

func personColumns[R personRow]() []column[R] {
	columns := playerColumns[R]()
	columns[0] = club("team", "Team", "The team; for a traded player, his latest.", R.LatestTeam)
	return append(columns, teamsColumn[R]())
}

func teamsColumn[R personRow]() column[R] {
	return words("teams", "Teams", "In the total of a player who had several teams, their codes in order.", R.teamCodes).minor()
}

// statLine is a player's or a team's totals in a season.
type statLine struct {
	scope
	*stats.Line
}

func (l statLine) who() playerScope       { return playerScope{teamScope{l.scope, l.Team}, l.Player} }
func (l statLine) teamID() league.TeamID  { return l.Team }
func (l statLine) playerCell() table.Cell { return l.who().playerCell() }
func (l statLine) playerCode() string     { return l.who().playerCode() }

func (l statLine) teamCodes() string {
	if l.Team != league.NoTeam {
		return ""
	}
	return strings.Join(mapped(func(stint *stats.Line) string { return teamCode(l.league.Teams[stint.Team]) }, l.Stints...), ", ")
}

// statistics are the totals of one stage of a season.
type statistics struct {
	scope
	*stats.Totals
}

func (s scope) statistics(stage league.Stage) statistics {
	return statistics{s, stats.OfGames(s.league, s.played(stage))}
}

// statLines are the rows for those of the lines that took part.
func (s scope) statLines(lines []*stats.Line, tookPart func(*stats.Line) bool) []statLine {
	return mapped(func(line *stats.Line) statLine { return statLine{s, line} }, filter(lines, tookPart)...)
}

// withTotals are the stints that took part, then a total for each player with several of them.
func (s statistics) withTotals(tookPart func(*stats.Line) bool) []statLine {
	traded := func(line *stats.Line) bool { return line.Team == league.NoTeam }
	return append(s.statLines(s.Stints, tookPart), s.statLines(stats.People(filter(s.Stints, tookPart)), traded)...)
}

func (s statistics) batters() []statLine  { return s.withTotals((*stats.Line).HasBatted) }
func (s statistics) pitchers() []statLine { return s.withTotals((*stats.Line).HasPitched) }
func (s statistics) fielders() []statLine { return s.withTotals((*stats.Line).HasFielded) }
func (s statistics) teamBatting() []statLine {
	return s.statLines(s.teamLines(), (*stats.Line).HasBatted)
}
func (s statistics) teamPitching() []statLine {
	return s.statLines(s.teamLines(), (*stats.Line).HasPitched)
}

func (s statistics) teamLines() []*stats.Line {
	return mapped(func(t teamScope) *stats.Line { return s.Teams[t.team] }, s.everyTeam()...)
}
