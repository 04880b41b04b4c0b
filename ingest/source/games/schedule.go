package games

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
	"pennant/ingest/source/teams"
)

// game is a row of a schedule.
type game struct {
	from        *tables.Table // nil for a game log
	cells       sheet.Row
	at          [2]schema.Pos
	teams       [2]string
	conferences [2]string
	date        time.Time
	season, id  string
	owner       string     // the team whose own schedule lists it
	text        string     // of the whole row
	heading     string     // the last above it
	row         schema.Row // for Games, but for the teams
}

func (g *game) played() bool {
	return g.row.Has(league.HomeScoreColumn) || g.row.Has(league.WinnerColumn) || g.row.Has(league.LineScoreColumn) || g.status() >= league.Forfeit
}

// Read adds the games of a table that Recognise has passed. The year is for dates that have none, if the file does not name one.
func (l *List) Read(t *tables.Table, year int) {
	s := &schedule{Table: t}
	s.takeSides()
	s.takeDetails()
	if s.takeScores(); t.Refused {
		return
	}
	if len(t.Rows) > league.MaxReportGames && s.season+s.date == 0 {
		t.Errorf(t.Rows[league.MaxReportGames].At(), "This row is past the limit of %s games in a league, so the table is left out. Import fewer.",
			schema.Digits(league.MaxReportGames))
		return
	}
	s.startDates(year)
	s.weighBrackets()
	sides := s.sides // of the first game of a row
	games := s.readRows()
	for s.takeNextBlock() {
		games = append(games, s.readRows()...)
	}
	slices.SortStableFunc(games, func(a, b *game) int { return a.cells.Number - b.cells.Number })
	games = s.withRealTeams(games)
	s.checkSides(games)
	s.settleHost(sides, games)
	s.checkScores(games)
	l.All = append(l.All, games...)
	if len(s.scoreless) > 0 {
		t.Warnf(s.scoreless[0], "A score of 0-0 is taken for a game that was played and tied (%s). Clear the score of any that is still to come.",
			account.Counted(len(s.scoreless), "game"))
	}
	if len(s.unexplained) > 0 {
		t.AddDoubt(s.unexplained[0].At, fmt.Sprintf("The status %s is not known, so the game is taken to be still to play (%s). Use cancelled, postponed, forfeit or double forfeit.",
			schema.Quote(s.unexplained[0].Text), account.Counted(len(s.unexplained), "such game")), t.Offer("If the column is no status", tables.Meaning{Column: int(s.unexplained[0].At.Col)}))
	}
	played := filter.Count(games, (*game).played)
	t.Describe("a schedule, " + account.Counted(played, "result") + " and " + account.Counted(len(games)-played, "fixture"))
}

func (s *schedule) readRows() (games []*game) {
	heading := stageOfTitle(s.Sheet.Name)
	s.heading = s.Sheet.Name
	for _, title := range s.Titles {
		if cells := title.Cells(); s.Stacked && len(cells) == 1 {
			heading = stageOfTitle(cells[0].Text)
		}
	}
	for _, row := range s.Rows {
		s.passDates(row)
		if cells := row.Cells(); len(cells) == 1 && (s.matchup == 0 || !notation.IsMatchup(cells[0].Text)) {
			if !notation.IsDate(dateIn(cells[0].Text)) {
				heading, s.heading = heading.below(cells[0].Text), cells[0].Text
				s.Skip(row, "a heading")
			}
			continue
		}
		games = append(games, s.readRow(row, heading)...)
	}
	return games
}

// readRow reads a row's game, or in a grid its games, each with the score to its right.
func (s *schedule) readRow(row sheet.Row, heading stage) []*game {
	var games []*game
	switch pair, first := s.pairs[row.Number]; {
	case first && (s.visits(pair[1]) || notation.OneOf("h home", pair[0].Text(s.venue))):
		games = append(games, s.readGame(row, [2]sheet.Row{pair[1], pair[0]}, heading))
	case first:
		games = append(games, s.readGame(row, pair, heading))
	case s.pairs != nil:
	case len(s.matchups) < 2:
		games = append(games, s.readGame(row, [2]sheet.Row{row, row}, heading))
	default:
		for _, column := range filter.Keep(s.matchups, func(column int) bool { return row.Text(column) != "" && !notation.IsDate(row.Text(column)) }) {
			s.matchup, s.score = column, 0
			if scoreHeading.Rank(s.HeadingOf(column+1)) >= 0 {
				s.score, s.Taken[column+1] = column+1, scoreHeading.Field.Name
			}
			s.status = append(slices.Clone(s.stages), s.score)
			games = append(games, s.readGame(row, [2]sheet.Row{row, row}, heading))
		}
	}
	return filter.Keep(games, func(g *game) bool { return g != nil })
}

var awayMark = regexp.MustCompile(`(?i)^(?:(@ ?|at )|vs?\.? )(.+)$`)

// readSides fills in the teams, and reports whether the home side's score is the first of two.
func (s *schedule) readSides(rows [2]sheet.Row, g *game) (homeFirst bool) {
	switch row := rows[league.Away]; {
	case s.matchup > 0:
		g.at = [2]schema.Pos{row.Cell(s.matchup).At, row.Cell(s.matchup).At}
		if m, ok := notation.ReadMatchup(row.Text(s.matchup)); ok {
			g.teams, homeFirst = m.Teams, m.HomeFirst
			g.putTimeAndField(m.Time, m.Field)
		}
	case s.opponent > 0:
		g.at = [2]schema.Pos{row.Cell(s.opponent).At, row.Cell(s.opponent).At}
		g.owner = cmp.Or(s.ReadText(row, s.team, tables.Team), tables.ImpliedTeam(s.File, s.Sheet, s.Titles, s.Stacked), unnamedTeam)
		g.teams = [2]string{g.owner, s.ReadText(row, s.opponent, OpponentHeading)}
		if homeFirst = !s.visits(row); g.owner == unnamedTeam {
			s.Note("Nothing names the team whose schedule this is, so it is called %s. Name the file after it.", schema.Quote(unnamedTeam))
		}
		if found := awayMark.FindStringSubmatch(g.teams[1]); found != nil {
			g.teams[1], homeFirst = found[2], found[1] == ""
		} else if s.venue == 0 {
			s.Note("Where nothing says who was at home, the opponent is taken for the visitor.")
		}
	default:
		for side, column := range s.sides {
			column = cmp.Or(column, s.team)
			g.at[side], g.teams[side] = rows[side].Cell(column).At, s.ReadText(rows[side], column, sideHeadings[side])
		}
		return s.homeFirst
	}
	if homeFirst {
		slices.Reverse(g.teams[:])
	}
	return homeFirst
}

const unnamedTeam = "Our team"

func (g *game) putTimeAndField(starts, field string) {
	if starts = notation.TimeIn(starts); starts != "" {
		g.row.Put(league.TimeColumn.Is(starts))
	}
	if !notation.IsBlank(field) && !notation.OneOf("tbd tba", field) {
		g.row.Put(league.FieldColumn.Is(field))
	}
}

var allStars = regexp.MustCompile(`(?i)\ball-? ?stars$`)

// readGame reads the game of a row. Each side's name and runs are in rows, which are the same unless each side has its own.
func (s *schedule) readGame(row sheet.Row, rows [2]sheet.Row, heading stage) *game {
	g := &game{from: s.Table, cells: row, heading: s.heading, season: cmp.Or(notation.Season(row.Text(s.season)), tables.SeasonOfSheet(s.File, s.Sheet)), id: row.Text(s.id), row: schema.Row{At: row.At()}}
	homeFirst := s.readSides(rows, g)
	s.readBrackets(g)
	g.teams = [2]string{teams.WithoutRemark(g.teams[0]), teams.WithoutRemark(g.teams[1])}
	if slices.ContainsFunc(g.teams[:], func(name string) bool { return notation.IsBlank(name) || notation.OneOf("bye", name) }) {
		s.Skip(row, "no two teams")
		return nil
	}
	for _, column := range s.stages {
		heading = max(heading, stageOf(row.Text(column), s.HeadingOf(column)))
	}
	if heading == uncounted || allStars.MatchString(g.teams[0]) && allStars.MatchString(g.teams[1]) && s.playsOnce(g) {
		s.Skip(row, "an exhibition, All-Star or consolation game")
		return nil
	}
	g.row.Values = append(g.row.Values, s.Record(row, s.bindings, &s.Problems).Values...)
	if heading == playoff {
		g.row.Put(league.StageColumn.Is(league.Playoff.String()))
	}
	for _, cell := range row.Cells() {
		g.text += cell.Text + "\t"
	}
	s.readDate(row, g)
	g.putTimeAndField(row.Text(s.time), row.Text(s.field))
	s.readScore(rows, g, homeFirst)
	s.readStatus(row, g)
	return g
}

// playsOnce tells the All-Star game from a league whose clubs are called All-Stars.
func (s *schedule) playsOnce(g *game) bool {
	counts, filled := s.Tally(cmp.Or(s.sides[league.Home], s.team))
	return filled > len(counts)*2 && counts[schema.Key(g.teams[league.Home])] == 1
}

var undecided = regexp.MustCompile(`(?i)^(tb[ad]|off|(winner|loser) (of .*|.*\d.*)|.*\d.* (winner|seed)|seed #?\d+|#\d+|\d+(st|nd|rd|th)( place)?)$`)

// withRealTeams leaves out the games of a side that is still to be decided, but a name that has results is a team, even TBD.
// From a calendar it leaves out other events, such as "Tour at Owl Field", whose sides meet none of the teams.
func (s *schedule) withRealTeams(games []*game) []*game {
	scored := map[string]bool{}
	for _, g := range filter.Keep(games, (*game).played) {
		scored[teams.Key(g.teams[0])], scored[teams.Key(g.teams[1])] = true, true
	}
	// Among codes, TBA with as many games as the others is a club, as Tampa Bay is.
	counts := gamesByTeam(games)
	if sorted := slices.Sorted(maps.Values(counts)); !slices.ContainsFunc(games, func(g *game) bool { return g.teams[0] == g.teams[1] || len(g.teams[0]) > len("TBA") }) {
		for name, count := range counts {
			scored[teams.Key(name)] = scored[teams.Key(name)] || notation.OneOf("tba tbd", name) && count == sorted[len(sorted)/2]
		}
	}
	opponents := map[string][]string{}
	for _, g := range games {
		for side, name := range g.teams {
			if !slices.Contains(opponents[name], g.teams[1-side]) {
				opponents[name] = append(opponents[name], g.teams[1-side])
			}
		}
	}
	calendar := len(s.matchups) == 1 && !s.Holds(s.matchup, notation.IsMatchup) && slices.ContainsFunc(games, func(g *game) bool { return len(opponents[g.teams[0]])+len(opponents[g.teams[1]]) > 2 })
	return filter.Keep(games, func(g *game) bool {
		waits := slices.ContainsFunc(g.teams[:], func(name string) bool { return undecided.MatchString(name) && !scored[teams.Key(name)] })
		apart := calendar && !g.played() && len(opponents[g.teams[0]]) == 1 && len(opponents[g.teams[1]]) == 1
		if waits || apart || g.teams[0] == g.teams[1] && !g.played() {
			s.SkipAt(g.row.At, "no two teams")
			return false
		}
		return true
	})
}
