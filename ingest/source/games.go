package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

var (
	sideHeadings = [2]heading{
		league.Away: spelt(league.AwayColumn, "awayteam visitor visitors visitingteam visitorteam visiting vis visteam road roadteam guest awayteamname awayname "+
			"visitor/neutral team2 teamb loser losingteam"),
		league.Home: spelt(league.HomeColumn, "hometeam host hometeamname homename home/neutral team1 teama"),
	}
	scoreHeadings = [2]heading{
		league.Away: spelt(league.AwayScoreColumn, "awayruns awayr awaypts awayteamscore awayteamruns awayfinal visitorscore visitorsscore visitorruns visitingscore "+
			"visitingteamscore visscore visruns vscore ascore roadscore roadruns guestscore runsaway scoreaway score2 team2score teambscore scoreb loserscore losingscore"),
		league.Home: spelt(league.HomeScoreColumn, "homeruns homer homepts hometeamscore hometeamruns homefinal hscore runshome scorehome "+
			"score1 team1score teamascore scorea winnerscore winningscore"),
	}
	scoreHeading    = named("Score", "final finalscore result runs r pts points")
	matchupHeading  = named("Matchup", "match fixture game teams")
	opponentHeading = named("Opponent", "opp")
	venueHeading    = named("home or away", "h/a home/away homeaway ha at site location")
	againstHeading  = named("runs against", "ra runsallowed oppscore opponentscore against them")
	forHeading      = named("runs", "r rs runsscored runsfor score teamscore for us")
	dateHeading     = spelt(league.DateColumn, "gamedate startdate date/time datetime gamedatetime start when day")
	dayHeading      = spelt(league.DayColumn, "gameday")
	winnerHeading   = spelt(league.WinnerColumn, "winningteam")
	statusHeading   = spelt(league.StatusColumn, "gamestatus state")
	stageHeading    = spelt(league.StageColumn, "gametype type seasontype phase playoff playoffs postseason isplayoff round week notes note comments description event")
	lengthOfGame    = spelt(league.InningsColumn, "inn")
	lineHeading     = spelt(league.LineScoreColumn, "")

	sideColumns  = [2]*schema.Field{league.AwayColumn, league.HomeColumn}
	scoreColumns = [2]*schema.Field{league.AwayScoreColumn, league.HomeScoreColumn}
)

// game is a row of a schedule.
type game struct {
	from    *sheet.Table
	at      [2]schema.Pos
	teams   [2]string
	date    time.Time
	season  string
	owner   string     // the team whose own schedule lists it
	text    string     // of the whole row
	row     schema.Row // for Games, but for the teams
	dropped bool
}

// schedule is the columns of a table of games. It names its sides in two columns, in one
// such as "Otters @ Herons", or as one team's opponents.
type schedule struct {
	*table
	sides, scores                        [2]int
	matchup, team, opponent, venue       int
	score, outcome, date, winner, season int
	matchups, status, stages             []int
	scoreless                            []schema.Pos
	bindings                             []binding
	homeFirst                            bool // a score such as 7-3 starts with the home side's
	year                                 int  // for dates that have none
}

var matchup = regexp.MustCompile(`(?i)^(.+?) (@|at|vs?\.?) (.+)$`)

func (t *table) isSchedule() bool {
	if t.has(atBatsHeading) || t.has(inningsHeading) {
		return false
	}
	// In standings, Home and Away are a team's records.
	if t.has(teamHeading) && t.has(sideHeadings[league.Home]) && t.has(winsHeading) {
		return false
	}
	away := t.has(sideHeadings[league.Away]) && (t.has(sideHeadings[league.Home]) || t.has(winnerHeading) && t.namesLoser())
	return away || len(t.matchupColumns()) > 0 || t.has(opponentHeading) && !t.has(playerHeading) && !t.has(lastHeading)
}

func (t *table) namesLoser() bool {
	return strings.HasPrefix(schema.Key(t.heading(t.find(sideHeadings[league.Away]))), "los")
}

// matchupColumns are several in a grid, with a row for each week and a column for each game or field.
func (t *table) matchupColumns() (columns []int) {
	for _, column := range t.Columns {
		if matchupHeading.rank(column.Heading) < 0 && !gridHeading.MatchString(schema.Key(column.Heading)) {
			continue
		}
		if texts := sample(t.Rows, column.Number); len(texts) > 0 && most(texts, matchup.MatchString) {
			columns = append(columns, column.Number)
		}
	}
	return columns
}

var gridHeading = regexp.MustCompile(`^((game|match|matchup|series|field|diamond)(\d+|[a-f])|\d+[ap]m)$`)

func (t *table) readGames() {
	s := &schedule{table: t}
	s.takeSides()
	s.takeDetails()
	if len(t.Rows) > league.MaxReportGames && s.season+s.date == 0 {
		t.errorf(t.Rows[league.MaxReportGames].At(), "This row is past the limit of %s games in a league, so the table is left out. Import fewer.",
			schema.Digits(league.MaxReportGames))
		return
	}
	heading := stageOfTitle(t.sheet.Name)
	for _, title := range t.Titles {
		if cells := title.Cells(); t.stacked && len(cells) == 1 {
			heading = stageOfTitle(cells[0].Text)
		}
	}
	played, fixtures := 0, 0
	for _, row := range t.Rows {
		if cells := row.Cells(); len(cells) == 1 && (s.matchup == 0 || !matchup.MatchString(cells[0].Text)) {
			heading = heading.below(cells[0].Text)
			t.skip(row, "a heading")
			continue
		}
		for _, g := range s.readRow(row, heading) {
			if g.played() {
				played++
			} else {
				fixtures++
			}
			t.im.games = append(t.im.games, g)
		}
	}
	if len(s.scoreless) > 0 {
		t.im.problems.Warnf(s.scoreless[0], "A score of 0-0 is taken for a game that was played and tied (%s). Clear the score of any that is still to come.",
			counted(len(s.scoreless), "game"))
	}
	t.report("a schedule, " + counted(played, "result") + " and " + counted(fixtures, "fixture"))
}

// readRow reads a row's game, or in a grid its games, each with the score to its right.
func (s *schedule) readRow(row sheet.Row, heading stage) []*game {
	var games []*game
	if len(s.matchups) < 2 {
		games = append(games, s.readGame(row, heading))
	} else {
		for _, column := range where(s.matchups, func(column int) bool { return row.Text(column) != "" }) {
			s.matchup, s.score = column, 0
			if scoreHeading.rank(s.heading(column+1)) >= 0 {
				s.score, s.taken[column+1] = column+1, scoreHeading.field.Name
			}
			s.status = append(slices.Clone(s.stages), s.score)
			games = append(games, s.readGame(row, heading))
		}
	}
	return where(games, func(g *game) bool { return g != nil })
}

func (g *game) played() bool {
	return g.row.Has(league.HomeScoreColumn) || g.row.Has(league.WinnerColumn) || g.row.Has(league.LineScoreColumn)
}

func (s *schedule) takeSides() {
	switch {
	case s.has(sideHeadings[league.Away]) && (s.has(sideHeadings[league.Home]) || s.has(winnerHeading)):
		s.sides = [2]int{s.take(sideHeadings[league.Away]), s.take(sideHeadings[league.Home])}
		if s.sides[league.Home] == 0 {
			s.sides[league.Home] = s.take(winnerHeading)
			s.winner = s.sides[league.Home]
		}
		if first := s.heading(s.sides[league.Home]); !strings.HasPrefix(schema.Key(first), "ho") {
			s.note("No column says who was at home, so %s is taken for the home side.", first)
		}
		s.homeFirst = s.sides[league.Home] < s.sides[league.Away]
	case len(s.matchupColumns()) > 0:
		s.matchups = s.matchupColumns()
		s.matchup = s.matchups[0]
		for _, column := range s.matchups {
			s.taken[column] = "Away and Home"
		}
		if len(s.matchups) > 1 {
			return
		}
	default:
		s.team, s.opponent, s.venue = s.take(teamHeading), s.take(opponentHeading), s.takeIf(venueHeading, isVenue)
		// Baseball-Reference puts its @ in a column with no heading.
		if before := s.opponent - 1; s.venue == 0 && before != s.team && s.mostly(before, isVenue) {
			s.venue = before
		}
		if s.has(againstHeading) {
			s.scores = [2]int{s.take(forHeading), s.take(againstHeading)}
		}
		return
	}
	s.scores = [2]int{s.take(scoreHeadings[league.Away]), s.take(scoreHeadings[league.Home])}
	if s.scores == [2]int{} {
		s.takeScoresBesideTeams()
	}
}

func isVenue(text string) bool { return text == "@" || oneOf("h a home away road at vs v", text) }

// takeScoresBesideTeams takes two columns of numbers, headed alike or not at all, as the scores in the order of the teams.
func (s *schedule) takeScoresBesideTeams() {
	holdsRuns := func(column int) bool { return s.mostly(column, isNumber) }
	columns := where(s.findAll(scoreHeading), holdsRuns)
	if len(columns) != 2 {
		columns = where(slices.Concat(s.findAll(sideHeadings[league.Away]), s.findAll(sideHeadings[league.Home])), holdsRuns)
	} else if s.homeFirst {
		slices.Reverse(columns)
	}
	if len(columns) != 2 && s.matchup == 0 {
		columns = where([]int{s.sides[league.Away] + 1, s.sides[league.Home] + 1}, func(column int) bool {
			return (s.heading(column) == "" || scoreHeading.rank(s.heading(column)) >= 0) && len(sample(s.Rows, column)) > 0 && holdsRuns(column)
		})
	}
	if len(columns) == 2 {
		for side, column := range columns {
			s.scores[side], s.taken[column] = column, scoreColumns[side].Name
		}
	}
}

func (s *schedule) takeDetails() {
	if day := s.find(dayHeading); day > 0 && s.mostly(day, func(text string) bool { return isNumber(text) && len(text) < 5 }) {
		s.bindings = s.bind(s.Columns, []heading{dayHeading})
	}
	s.date = s.takeIf(dateHeading, func(text string) bool {
		return !oneOf("day start when", s.heading(s.find(dateHeading))) || len(numberIn.FindAllString(text, -1)) > 2
	})
	s.winner, s.season = cmp.Or(s.winner, s.take(winnerHeading)), s.take(seasonHeading)
	s.bindings = append(s.bindings, s.bind(s.Columns, []heading{lengthOfGame, lineHeading})...)
	if s.opponent > 0 {
		s.takeOutcome()
	}
	if s.scores == [2]int{} && len(s.matchups) < 2 {
		s.score = s.take(scoreHeading)
	}
	s.stages = s.findAll(stageHeading)
	s.status = slices.Concat(s.findAll(statusHeading), s.findAll(scoreHeading), s.stages, s.scores[:], []int{s.score, s.outcome, s.winner})
	for _, column := range s.stages {
		s.taken[column] = league.StageColumn.Name
	}
	s.take(statusHeading)
	s.year = cmp.Or(yearOf(s.sheet.Name), yearOf(baseName(s.sheet.Origin.File)), yearOf(s.im.Season), s.im.Year)
	for _, title := range s.Titles {
		for _, cell := range title.Cells() {
			s.year = cmp.Or(s.year, yearOf(cell.Text))
		}
	}
}

var awayMark = regexp.MustCompile(`(?i)^(?:(@ ?|at )|vs?\.? )(.+)$`)

// readSides fills in the teams, and reports whether the home side's score is the first of two.
func (s *schedule) readSides(row sheet.Row, g *game) (homeFirst bool) {
	switch {
	case s.matchup > 0:
		g.at = [2]schema.Pos{row.Cell(s.matchup).At, row.Cell(s.matchup).At}
		if found := matchup.FindStringSubmatch(row.Text(s.matchup)); found != nil {
			g.teams, homeFirst = [2]string{found[1], found[3]}, strings.HasPrefix(strings.ToLower(found[2]), "v")
		}
	case s.opponent > 0:
		g.at = [2]schema.Pos{row.Cell(s.opponent).At, row.Cell(s.opponent).At}
		own := cmp.Or(s.text(row, s.team, teamHeading), impliedClub(s.file, s.sheet, s.Titles, s.stacked))
		g.owner = own
		g.teams = [2]string{own, s.text(row, s.opponent, opponentHeading)}
		homeFirst = row.Text(s.venue) != "@" && !oneOf("a away road at", row.Text(s.venue))
		if found := awayMark.FindStringSubmatch(g.teams[1]); found != nil {
			g.teams[1], homeFirst = found[2], found[1] == ""
		}
	default:
		for side, column := range s.sides {
			g.at[side], g.teams[side] = row.Cell(column).At, s.text(row, column, sideHeadings[side])
		}
		return s.homeFirst
	}
	if homeFirst {
		slices.Reverse(g.teams[:])
	}
	return homeFirst
}

var undecided = regexp.MustCompile(`(?i)^(tb[ad]|off|(winner|loser) (of .*|.*\d.*)|.*\d.* (winner|seed)|seed #?\d+|#\d+|\d+(st|nd|rd|th)( place)?)$`)

func (s *schedule) readGame(row sheet.Row, heading stage) *game {
	g := &game{from: s.Table, season: cmp.Or(row.Text(s.season), seasonOfSheet(s.file, s.sheet))}
	homeFirst := s.readSides(row, g)
	g.teams = [2]string{bareTeam(g.teams[0]), bareTeam(g.teams[1])}
	if slices.ContainsFunc(g.teams[:], func(name string) bool {
		return isBlank(name) || oneOf("bye", name) || undecided.MatchString(name) && row.Text(s.scores[league.Home])+row.Text(s.score) == ""
	}) {
		s.skip(row, "no two teams")
		return nil
	}
	for _, column := range s.stages {
		heading = max(heading, stageOf(row.Text(column), s.heading(column)))
	}
	if heading == uncounted {
		s.skip(row, "an exhibition, All-Star or consolation game")
		return nil
	}
	g.row = s.Record(row, s.bindings, &s.im.problems)
	if heading == playoff {
		g.row.Put(league.StageColumn.Is(league.Playoff.String()))
	}
	for _, cell := range row.Cells() {
		g.text += cell.Text + "\t"
	}
	s.readDate(row, g)
	s.readScore(row, g, homeFirst)
	s.readStatus(row, g)
	return g
}
