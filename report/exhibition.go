package report

import (
	"fmt"
	"slices"
	"strconv"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/table"
	"pennant/engine/trials"
	"pennant/report/stats"
	"pennant/report/winprob"
)

// mostBoxScores is the longest series for which each game's story and box score are given.
const mostBoxScores = 7

// BuildExhibition makes the report of an exhibition. Its Digest has each game's line score and box score.
func BuildExhibition(e *engine.Exhibition, version string) *Report {
	s := scope{e.League, e.Seasons[0]}
	r := newReport(e.League, version)
	r.Results, r.Trials, r.Has = e.Results, e.Trials, Has{Players: e.League.Traits.Players}
	r.Tables = []*table.Table{gamesTable.fill(s.results())}
	if r.Has.Players {
		totals := s.statistics(league.Regular)
		r.Tables = append(r.Tables, battingTable.fill(totals.batters()), pitchingTable.fill(totals.pitchers()))
		model := winprob.New(e.League.Innings, e.Sample)
		r.winModels = map[int]func() *winprob.Model{s.season.Number: func() *winprob.Model { return model }}
	}
	r.Headlines = []string{s.exhibitionResult(e.Teams)}
	if e.Trials > 0 {
		r.Headlines = append(r.Headlines, exhibitionChances(e))
	}
	if told := s.toldGames(); len(told) == 1 {
		r.Headlines = append(r.Headlines, told[0].recap().Text())
	} else if len(told) <= mostBoxScores {
		for _, g := range told {
			r.Headlines = append(r.Headlines, fmt.Sprintf("Game %d: %s", g.game.Number, g.recap().Text()))
		}
	}
	if sets := s.diceSets(); len(sets) > 0 {
		r.Tables = append(r.Tables, setsTable.fill(sets))
		r.Digest = append(r.Digest, s.throwsTable(sets))
	}
	for _, g := range s.season.Games {
		r.Digest = append(r.Digest, s.lineScore(g))
		if g.Box != nil && len(s.season.Games) <= mostBoxScores {
			r.Digest = append(r.Digest, s.boxScore(g)...)
		}
	}
	return r
}

func (s scope) exhibitionResult(teams [2]league.TeamID) string {
	games := s.season.Games
	away, home := s.teamName(teams[league.Away]), s.teamName(teams[league.Home])
	if len(games) == 1 {
		winner := s.teamName(winnerOf(games[0]))
		return fmt.Sprintf("%s win: %s %d, %s %d.", winner, away, games[0].Score[league.Away], home, games[0].Score[league.Home])
	}
	awayWins, homeWins := winsFor(games, league.Away), winsFor(games, league.Home)
	switch {
	case awayWins == homeWins:
		return fmt.Sprintf("%s and %s split the series, %d-%d.", away, home, awayWins, homeWins)
	case awayWins > homeWins:
		return fmt.Sprintf("%s win the series at %s, %d-%d.", away, home, awayWins, homeWins)
	}
	return fmt.Sprintf("%s win the series against %s, %d-%d.", home, away, homeWins, awayWins)
}

func exhibitionChances(e *engine.Exhibition) string {
	chance := func(count int) string {
		return chanceText(trials.Estimate{Mean: ratio(count, e.Trials), Trials: e.Trials})
	}
	games, what := len(e.Seasons[0].Games), "the series"
	if games == 1 {
		what = "the game"
	}
	text := fmt.Sprintf("The chance of winning %s, over %s: %s %s, %s %s", what, counted(e.Trials, "trial"),
		e.League.TeamName(e.Teams[league.Away]), chance(e.Won[league.Away]), e.League.TeamName(e.Teams[league.Home]), chance(e.Won[league.Home]))
	if games%2 == 0 {
		text += ", a split " + chance(e.Trials-e.Won[league.Away]-e.Won[league.Home])
	}
	return text + "."
}

func (s scope) throwsTable(sets []*diceSet) *table.Table {
	type throw struct {
		*diceSet
		side league.Side
	}
	var rows []throw
	for _, set := range sets {
		rows = append(rows, throw{set, league.Away}, throw{set, league.Home})
	}
	return declaration[throw]{name: "throws", title: "The dice", columns: list(
		whole("game", "From game", "", func(t throw) int { return t.Day }),
		club("team", "Team", "", func(t throw) league.TeamID { return t.Teams[t.side] }),
		words("dice", "Threw", "", func(t throw) string { return spaced(t.Throws[t.side].Dice) }),
		whole("tokens", "Tokens", "", func(t throw) int { return t.Tokens[t.side] }),
		words("played", "Played", "", func(t throw) string { return t.Throws[t.side].Tokens }),
		words("final", "Final dice", "", func(t throw) string { return spaced(t.Throws[t.side].Showing()) }),
	)}.fill(rows)
}

// lineScore has a row for each side: runs by inning if they are known, then the totals.
func (s scope) lineScore(g *league.Game) *table.Table {
	name := fmt.Sprint("Game ", g.Number)
	d := declaration[league.Side]{name: name, title: name}
	if len(s.season.Games) == 1 {
		d.title = "Line score"
	}
	d.columns = list(words("team", "Team", "", func(side league.Side) string { return s.teamName(g.Teams[side]) }))
	runs := whole("r", "R", "", func(side league.Side) int { return g.Score[side] })
	if g.Box == nil {
		if s.league.Traits.Dice {
			runs.Heading = "Die"
		}
		d.columns = append(d.columns, runs, words("result", "Result", "", func(side league.Side) string {
			if g.Verdict == league.WinFor(side) {
				return "won"
			}
			return "lost"
		}))
		return d.fill(bothSides[:])
	}
	for inning := range g.Box.Line[league.Away] {
		heading := strconv.Itoa(inning + 1)
		d.columns = append(d.columns, figure(heading, heading, table.Mixed, "", func(side league.Side) table.Cell {
			if inning >= len(g.Box.Line[side]) {
				return table.Words("x")
			}
			return table.Int(g.Box.Line[side][inning]).As(table.Whole)
		}))
	}
	sides := stats.BoxTotals(g.Box)
	total := func(stat league.BattingStat) column[league.Side] {
		heading := league.BattingColumns[stat].Name
		return whole(heading, heading, "", func(side league.Side) int { return sides[side].Batting[stat] })
	}
	d.columns = append(d.columns, runs, total(league.Hits), total(league.Errors))
	return d.fill(bothSides[:])
}

// boxScore is each side's batting, and then each side's pitching.
func (s scope) boxScore(g *league.Game) []*table.Table {
	batting := declaration[league.BattingLine]{name: "box_batting", columns: list(
		words("player", "Batter", "", func(line league.BattingLine) string { return s.league.Players[line.Player].Name }),
		words("position", "Pos", "", func(line league.BattingLine) string { return line.PositionText() }),
	)}
	for _, stat := range []league.BattingStat{league.AtBats, league.Runs, league.Hits, league.HomeRuns, league.RunsBattedIn, league.Walks, league.Strikeouts} {
		heading := league.BattingColumns[stat].Name
		batting.columns = append(batting.columns, whole(heading, heading, "", func(line league.BattingLine) int { return int(line.Stats[stat]) }))
	}
	pitching := declaration[league.PitchingLine]{name: "box_pitching", columns: list(
		words("player", "Pitcher", "", func(line league.PitchingLine) string { return s.league.Players[line.Player].Name + decisionOf(line) }),
		number("ip", "IP", table.Innings, "", func(line league.PitchingLine) float64 { return float64(line.Stats[league.Outs]) }),
	)}
	for _, stat := range []league.PitchingStat{league.HitsAllowed, league.RunsAllowedByPitcher, league.EarnedRuns, league.WalksAllowed, league.BattersStruckOut} {
		heading := league.PitchingColumns[stat].Name
		pitching.columns = append(pitching.columns, whole(heading, heading, "", func(line league.PitchingLine) int { return int(line.Stats[stat]) }))
	}
	var batters, pitchers []*table.Table
	for _, side := range bothSides {
		batting.title, pitching.title = s.teamName(g.Teams[side])+" batting", s.teamName(g.Teams[side])+" pitching"
		batters = append(batters, batting.fill(filter(g.Box.Batting, func(line league.BattingLine) bool { return line.Side == side && line.Slot > 0 })))
		pitchers = append(pitchers, pitching.fill(filter(g.Box.Pitching, func(line league.PitchingLine) bool { return line.Side == side })))
	}
	return slices.Concat(batters, pitchers)
}

// decisionOf is such as " (W)", or empty.
func decisionOf(line league.PitchingLine) string {
	if decisions := stats.Decisions(new(line.Counts())); decisions != "" {
		return " (" + decisions + ")"
	}
	return ""
}
