// Package retrosheet writes games in Retrosheet's event-file format, which baseball's research tools read.
package retrosheet

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/season"
)

// defaultYear stands for the first season of a league with no dates and no one year of statistics.
const defaultYear = 2001

// stageNames end the names of the files that hold all of a stage's games.
var stageNames = map[league.Stage]string{league.AllStar: "AS", league.Playoff: "PS", league.Copa: "CP"}

// File is a team list, a roster or an event file. Its text is made as it is written.
type File struct {
	Name  string
	Write func(io.Writer) error
}

// List gives each season's files, in order of name. Only games with a play-by-play can be written.
func List(results *engine.Results) (files []File) {
	names, firstYear := newNames(results.League), firstYear(results)
	for _, report := range results.Seasons {
		s := &seasonFiles{
			names: names, report: report, year: firstYear + report.Number - 1,
			letters: leagueLetters(report.League.Teams), rosters: map[league.TeamID]roster{},
		}
		files = append(files, s.eventFiles()...)
		files = append(files, s.teamFiles()...)
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return files
}

// firstYear is that of season 1, which is 1 where seasons are numbered by their year.
func firstYear(results *engine.Results) int {
	for _, report := range results.Seasons {
		for _, g := range report.Games {
			if !g.Date.IsZero() {
				return g.Date.Year() - (g.Season - 1)
			}
		}
	}
	const earliestYear = 1800
	l, years := results.League, map[int]bool{}
	if l.FirstSeason >= earliestYear {
		return 1
	}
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
	report  *season.Report
	letters map[string]string // by conference
	year    int
	rosters map[league.TeamID]roster
}

// roster is each person who played for a team.
type roster map[league.PlayerID]member

// member is a person as he first took the field.
type member struct {
	position league.Position
	league.Hands
}

// listing is a game, and what its event file says of its place in the season.
type listing struct {
	game         *league.Game
	id, gameType string
	date         time.Time
	ofDay        int // 1 or 2 in a doubleheader, and otherwise 0
}

// eventFiles also fills in the rosters.
func (s *seasonFiles) eventFiles() (files []File) {
	byFile, byID, types := map[string][]*listing{}, map[string][]*listing{}, s.playoffTypes()
	for _, g := range s.report.Games {
		if !g.HasStory() {
			continue
		}
		host := s.teamCode(g.Teams[league.Home])
		listed := &listing{game: g, date: s.date(g), id: host + s.date(g).Format("20060102"), gameType: cmp.Or(types[g], stageTypes[g.Stage])}
		name := fmt.Sprintf("%04d%s.EV%s", s.year, host, s.letter(g.Teams[league.Home]))
		if g.Stage != league.Regular {
			name = fmt.Sprintf("%04d%s.EVE", s.year, stageNames[g.Stage])
		}
		byFile[name], byID[listed.id] = append(byFile[name], listed), append(byID[listed.id], listed)
		for _, line := range g.Box.Batting {
			s.enrol(g, line)
		}
	}
	for _, sameDay := range byID {
		for i := 0; i < len(sameDay) && len(sameDay) > 1; i++ {
			sameDay[i].ofDay = i + 1
		}
	}
	for name, games := range byFile {
		files = append(files, File{name, func(out io.Writer) error { return s.writeGames(out, games) }})
	}
	return files
}

func (s *seasonFiles) writeGames(out io.Writer, games []*listing) error {
	for _, listed := range games {
		w := gameWriter{names: s.names, listing: *listed}
		w.write()
		if _, err := out.Write(w.text); err != nil {
			return err
		}
	}
	return nil
}

// stageTypes are the format's names for the stages.
var stageTypes = map[league.Stage]string{league.Regular: "regular", league.AllStar: "allstar", league.Playoff: "playoff", league.Copa: "exhibition"}

// playoffTypes names the rounds from the final back: as in the major leagues, if there are conferences.
func (s *seasonFiles) playoffTypes() map[*league.Game]string {
	rounds := []string{"championship", "playoff"}
	if len(s.letters) > 1 {
		rounds = []string{"worldseries", "lcs", "divisionseries", "wildcard"}
	}
	types := map[*league.Game]string{}
	for _, series := range s.report.Playoffs {
		for _, g := range series.Games {
			types[g] = rounds[min(max(s.report.Rounds-series.Round, 0), len(rounds)-1)]
		}
	}
	return types
}

// letter is that of a club's league.
func (s *seasonFiles) letter(team league.TeamID) string {
	if team < 0 {
		return "A"
	}
	return s.letters[s.report.League.Teams[team].Conference]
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

func (s *seasonFiles) enrol(g *league.Game, line league.BattingLine) {
	team := g.Teams[line.Side]
	if line.Player == league.NoPlayer {
		return
	}
	if s.rosters[team] == nil {
		s.rosters[team] = roster{}
	}
	if person := s.league.Players[line.Player].Person; s.rosters[team][person].position == league.NoPosition {
		s.rosters[team][person] = member{line.Position, g.Box.PlayByPlay.HandsOf(line.Player)}
	}
}

// teamFiles are the list of teams and each one's roster.
func (s *seasonFiles) teamFiles() (files []File) {
	add := func(name string, text []byte) {
		files = append(files, File{name, func(out io.Writer) error {
			_, err := out.Write(text)
			return err
		}})
	}
	var teams []byte
	for _, team := range sortedBy(s.rosters, s.teamCode) {
		// Nothing says where a name's city ends, and programs show only that field, so it holds the whole name.
		teams = record(teams, s.teamCode(team), s.letter(team), plain(s.report.League.TeamName(team)), `""`)
		var players []byte
		for _, person := range sortedBy(s.rosters[team], s.playerID) {
			p := s.rosters[team][person]
			first, last := splitName(s.league.Players[person].Name)
			position := cmp.Or(p.position, league.DesignatedHitter) // one who never took the field
			players = record(players, s.playerID(person), last, first, handCode(p.Bats), handCode(p.Throws), s.teamCode(team), position.String())
		}
		add(fmt.Sprintf("%s%04d.ROS", s.teamCode(team), s.year), players)
	}
	if len(teams) > 0 {
		add(fmt.Sprintf("TEAM%04d", s.year), teams)
	}
	return files
}

func sortedBy[K comparable, V any](m map[K]V, code func(K) string) []K {
	return slices.SortedFunc(maps.Keys(m), func(a, b K) int { return cmp.Compare(code(a), code(b)) })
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
