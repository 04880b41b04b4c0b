// Package retrosheet writes games in Retrosheet's event-file format, which baseball's research tools read.
package retrosheet

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"pennant/engine"
	"pennant/engine/league"
)

// defaultYear stands for the first season of a league with no dates and no one year of statistics.
const defaultYear = 2001

// stageNames end the names of the files that hold all of a stage's games.
var stageNames = map[league.Stage]string{league.AllStar: "AS", league.Playoff: "PS", league.Copa: "CP"}

// Files makes each season's team list, rosters and event files, by file name. Only games with a play-by-play
// can be written, so there are no files for a rule set without players or for games played in an earlier run.
func Files(results *engine.Results) (map[string][]byte, error) {
	files := map[string][]byte{}
	names := newNames(results.League)
	firstYear := firstYear(results.League)
	for _, report := range results.Seasons {
		s := &seasonFiles{names: names, files: files, year: firstYear + report.Number - 1, rosters: map[league.TeamID]roster{}}
		s.addGames(slices.DeleteFunc(slices.Clone(report.Games), func(g *league.Game) bool { return g.Box == nil || g.Box.Story == nil }))
		s.addTeams()
	}
	return files, nil
}

func firstYear(l *league.League) int {
	for _, g := range l.Games {
		if !g.Date.IsZero() && g.Season == 1 {
			return g.Date.Year()
		}
	}
	years := map[int]bool{}
	for _, line := range l.Statistics.Batting {
		years[line.Row.Int(league.YearColumn)] = true
	}
	if len(years) == 1 && !years[0] {
		return l.Statistics.Batting[0].Row.Int(league.YearColumn)
	}
	return defaultYear
}

type seasonFiles struct {
	*names
	files   map[string][]byte
	year    int
	rosters map[league.TeamID]roster
}

// roster is the position at which each person first played for a team.
type roster map[league.PlayerID]league.Position

func (s *seasonFiles) addGames(games []*league.Game) {
	id := func(g *league.Game) string { return s.teamCode(g.Teams[league.Home]) + s.date(g).Format("20060102") }
	onDay, written := map[string]int{}, map[string]int{}
	for _, g := range games {
		onDay[id(g)]++
	}
	for _, g := range games {
		number := 0
		if onDay[id(g)] > 1 {
			written[id(g)]++
			number = written[id(g)]
		}
		name := fmt.Sprintf("%04d%s.EVA", s.year, s.teamCode(g.Teams[league.Home]))
		if g.Stage != league.Regular {
			name = fmt.Sprintf("%04d%s.EVE", s.year, stageNames[g.Stage])
		}
		w := gameWriter{names: s.names, game: g, text: s.files[name]}
		w.write(id(g), s.date(g), number)
		s.files[name] = w.text
		for _, line := range g.Box.Batting {
			s.enrol(g.Teams[line.Side], line)
		}
	}
}

// date is the game's own, or else its day counted from the first of April; the Copa's from the first of March.
func (s *seasonFiles) date(g *league.Game) time.Time {
	switch {
	case !g.Date.IsZero():
		return g.Date
	case g.Stage == league.Copa:
		return time.Date(s.year, time.March, g.Day, 0, 0, 0, 0, time.UTC)
	}
	return time.Date(s.year, time.April, g.Day, 0, 0, 0, 0, time.UTC)
}

func (s *seasonFiles) enrol(team league.TeamID, line league.BattingLine) {
	if line.Player == league.NoPlayer {
		return
	}
	if s.rosters[team] == nil {
		s.rosters[team] = roster{}
	}
	if person := s.league.Players[line.Player].Person; s.rosters[team][person] == league.NoPosition {
		s.rosters[team][person] = line.Position
	}
}

func (s *seasonFiles) addTeams() {
	list := fmt.Sprintf("TEAM%04d", s.year)
	for _, team := range slices.Sorted(maps.Keys(s.rosters)) {
		code := s.teamCode(team)
		city, nickname := splitName(s.league.TeamName(team))
		s.files[list] = record(s.files[list], code, "A", city, nickname)
		name := fmt.Sprintf("%s%04d.ROS", code, s.year)
		for _, person := range slices.Sorted(maps.Keys(s.rosters[team])) {
			first, last := splitName(s.league.Players[person].Name)
			s.files[name] = record(s.files[name], s.playerID(person), last, first, "?", "?", code, s.rosters[team][person].String())
		}
	}
}

// record appends one line of fields.
func record(text []byte, fields ...string) []byte {
	for i, field := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, field...)
	}
	return append(text, "\r\n"...)
}
