package games

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// The headings that other packages ask after, as they show a list of players to be of single games.
var (
	DateHeading     = tables.Spelt(league.DateColumn, "startdate officialdate matchdate localdate date/time datetime gamedatetime starts start when day")
	OpponentHeading = tables.Named("Opponent", "opp opponentteam oppteam opposition versus").OfNames()
)

var (
	sideHeadings = [2]tables.Heading{
		league.Away: tables.Spelt(league.AwayColumn, "visitorteam visiting vis visteam road guest teamaway awayteamname awayname "+
			"visitor/neutral team2 teamb loser losingteam awayteamid").OfNames(),
		league.Home: tables.Spelt(league.HomeColumn, "host teamhome hometeamname homename home/neutral team1 teama hometeamid").OfNames(),
	}
	scoreHeadings = [2]tables.Heading{
		league.Away: tables.Spelt(league.AwayScoreColumn, "awaypts awayteamscore awayteamruns awayfinal visitingscore "+
			"visitingteamscore visscore visruns vscore ascore roadscore roadruns guestscore runsaway scoreaway score2 team2score teambscore scoreb loserscore losingscore"),
		league.Home: tables.Spelt(league.HomeScoreColumn, "homepts hometeamscore hometeamruns homefinal hscore runshome scorehome "+
			"score1 team1score teamascore scorea winnerscore winningscore"),
	}
	scoreHeading   = tables.Named("Score", "final finalscore result runs r pts points")
	matchupHeading = tables.Named("Matchup", "match fixture game teams subject summary title")
	venueHeading   = tables.Named("Home or away", "h/a home/away homeaway ha vh v/h at site location")
	againstHeading = tables.Named("Runs against", "ra runsallowed oppscore opponentscore oppruns opponentruns against them")
	forHeading     = tables.Named("Runs for", "runs r rs runsscored score teamscore teamruns for us")
	outcomeHeading = tables.Named("Won or lost", "w/l w/l/t wl wlt win/loss result outcome")
	gameIDHeading  = tables.Named("Game ID", "gamepk gamekey matchid eventid contestid id")
	dayHeading     = tables.Spelt(league.DayColumn, "")
	timeHeading    = tables.Spelt(league.TimeColumn, "firstpitch timelocal localtime start")
	fieldHeading   = tables.Spelt(league.FieldColumn, "ballpark stadium park site fieldno fieldnumber locationfield fieldlocation")
	winnerHeading  = tables.Spelt(league.WinnerColumn, "")
	loserHeading   = tables.Named("Loser", "")
	statusHeading  = tables.Spelt(league.StatusColumn, "gamestatus gamestate state detailedstate statusdetailedstate")
	stageHeading   = tables.Spelt(league.StageColumn, "gametype type seasontype phase playoff playoffs postseason isplayoff round bracket week notes note comments description event")
	lengthOfGame   = tables.Spelt(league.InningsColumn, "inn")
	lineHeading    = tables.Spelt(league.LineScoreColumn, "")

	sideColumns  = [2]*schema.Field{league.AwayColumn, league.HomeColumn}
	scoreColumns = [2]*schema.Field{league.AwayScoreColumn, league.HomeScoreColumn}
)

// Headings are the columns that a table of games may have.
func Headings() []tables.Heading {
	return slices.Concat(sideHeadings[:], scoreHeadings[:], []tables.Heading{
		DateHeading, timeHeading, fieldHeading,
		matchupHeading, scoreHeading, winnerHeading, tables.Team, OpponentHeading, venueHeading, forHeading, againstHeading, outcomeHeading,
		statusHeading, stageHeading, tables.Season, dayHeading, lengthOfGame, lineHeading, gameIDHeading,
	})
}

// IsSchedule reports whether a table's headings are those of games.
func IsSchedule(t *tables.Table) bool {
	return !isOfPlayers(t) && (hasSides(t) || len(matchupColumns(t, true)) > 0 || t.Has(OpponentHeading) && !t.Has(tables.Player) && !t.Has(tables.Last))
}

// isOfPlayers is true of players' statistics, but not of a team's for each game.
func isOfPlayers(t *tables.Table) bool {
	named := t.Has(tables.Player) || t.Has(tables.Last) || !t.Has(tables.Team)
	return t.As != tables.GamesKind && named && (t.Has(tables.AtBats) || t.Has(tables.Innings))
}

// keepScoresWithTheirTeams turns the scores round where the user has turned only the sides, so that the same teams win.
func (s *schedule) keepScoresWithTheirTeams() {
	turned := sideHeadings[league.Home].Rank(s.Written(s.sides[league.Away])) >= 0 || sideHeadings[league.Away].Rank(s.Written(s.sides[league.Home])) >= 0
	if away, home := s.scores[league.Away], s.scores[league.Home]; turned && !s.Told(away) && !s.Told(home) {
		s.scores[league.Away], s.scores[league.Home] = home, away
		s.Taken[away], s.Taken[home] = s.Taken[home], s.Taken[away]
	}
}

func hasSides(t *tables.Table) bool {
	away, home := t.Find(sideHeadings[league.Away]), t.Find(sideHeadings[league.Home])
	if home == 0 && strings.HasPrefix(schema.Key(t.HeadingOf(away)), "los") {
		home = t.Find(winnerHeading)
	}
	// In standings, Home and Away are a team's records.
	standings := t.Has(tables.Team) && (t.Has(tables.Wins) || t.Holds(home, bothScores.MatchString)) && (!t.Holds(home, isTeamName) || opposed(t, away, home) == 0)
	if len(t.Rows) > 0 && len(t.Sample(away)) == 0 {
		return false
	}
	return away > 0 && home > 0 && (!standings || t.As == tables.GamesKind)
}

var gridHeading = regexp.MustCompile(`^((game|match|matchup|series|field|diamond)(\d+|[a-f])|\d+[ap]m)$`)

// matchupColumns name both sides in a cell. They are several in a grid, with a column for each game, field or day.
// A calendar has other events among its games, so a few will do if some team plays twice.
func matchupColumns(t *tables.Table, headed bool) (columns []int) {
	const oneIn = 10
	for _, column := range t.Filled() {
		heading := t.HeadingOf(column)
		named := matchupHeading.Rank(heading) >= 0 || gridHeading.MatchString(schema.Key(heading))
		if t.Taken[column] != "" || !named && (headed || t.Told(column)) {
			continue
		}
		texts := t.Sample(column)
		games, names := filter.Keep(texts, notation.IsMatchup), map[string]bool{}
		for _, text := range games {
			m, _ := notation.ReadMatchup(text)
			names[m.Teams[0]], names[m.Teams[1]] = true, true
		}
		if named && len(games) > 0 && len(games)*2 >= len(texts) || len(names) < 2*len(games) && len(games)*oneIn >= len(texts) {
			columns = append(columns, column)
		}
	}
	return columns
}

// schedule is the columns of a table of games. It names its sides in two columns, in one such as
// "Otters @ Herons", as one team's opponents, or in a row for each.
type schedule struct {
	*tables.Table
	sides, scores                  [2]int
	matchup, team, opponent, venue int
	statusColumn                   int
	score, outcome, winner         int
	date, time, field, season, id  int
	matchups, status, stages       []int
	bindings                       []sheet.Binding
	pairs                          map[int][2]sheet.Row // with a row for each side: a game's rows, by the number of the first
	homeFirst                      bool                 // a score such as 7-3 starts with the home side's
	dates                          dates
	heading                        string       // the last between the games
	unexplained                    []sheet.Cell // statuses of unplayed games that are not known
	scoreless                      []schema.Pos
	unscored                       []sheet.Cell // those under Score that hold none
	brackets                       brackets
}

func (s *schedule) takeSides() {
	switch {
	case hasSides(s.Table):
		s.sides = [2]int{s.Take(sideHeadings[league.Away]), s.Take(sideHeadings[league.Home])}
		if s.sides[league.Home] == 0 {
			s.sides[league.Home] = s.Take(winnerHeading)
		}
		for _, column := range s.sides {
			if winnerHeading.Rank(s.Written(column)) >= 0 || winnerHeading.Rank(s.HeadingOf(column)) >= 0 {
				s.winner = column
			}
		}
		s.homeFirst = s.sides[league.Home] < s.sides[league.Away]
	case s.Has(OpponentHeading) && len(matchupColumns(s.Table, true)) == 0:
		s.team, s.opponent = s.Take(tables.Team), s.Take(OpponentHeading)
		s.takeVenue()
	case pairRows(s.Table) != nil:
		s.pairs, s.team = pairRows(s.Table), s.Take(tables.Team)
		s.takeVenue()
	default:
		if s.matchups = matchupColumns(s.Table, true); s.matchups == nil {
			s.matchups = matchupColumns(s.Table, false)
		}
		s.dropEchoes()
		s.matchup = s.matchups[0]
		for _, column := range s.matchups {
			s.Taken[column] = matchupHeading.Field.Name
		}
	}
}

// takeNextBlock moves on to the next game of each row, where the columns for a game are repeated across the table.
func (s *schedule) takeNextBlock() bool {
	again := func(column int) int {
		for _, next := range s.Columns {
			if column > 0 && next.Number > column && s.Taken[next.Number] == "" && next.Heading == s.HeadingOf(column) {
				return next.Number
			}
		}
		return 0
	}
	if again(s.sides[league.Away]) == 0 || again(s.sides[league.Home]) == 0 || s.Holds(again(s.sides[league.Home]), notation.IsNumber) && !s.Holds(s.sides[league.Home], notation.IsNumber) {
		return false
	}
	move := func(column *int, shared bool) {
		if next := again(*column); next > 0 {
			s.Taken[next], *column = s.Taken[*column], next
		} else if !shared {
			*column = 0
		}
	}
	for _, column := range []*int{&s.sides[0], &s.sides[1], &s.scores[0], &s.scores[1], &s.score, &s.winner, &s.id} {
		move(column, false)
	}
	for _, column := range []*int{&s.date, &s.time, &s.field} {
		move(column, true)
	}
	s.status = slices.Concat(s.stages, s.scores[:], []int{s.score})
	s.dates.above, s.dates.last = map[int]sheet.Row{}, 0
	return true
}

// dropEchoes leaves out the columns that only tell of the first one's games again, as a description does.
func (s *schedule) dropEchoes() {
	first := s.matchups[0]
	s.matchups = filter.Keep(s.matchups, func(column int) bool {
		return column == first || gridHeading.MatchString(schema.Key(s.HeadingOf(column))) || s.Headerless() ||
			schema.Key(s.HeadingOf(column)) == schema.Key(s.HeadingOf(first)) || notation.IsDate(s.HeadingOf(column))
	})
}

func meanings(away, home int, headings [2]tables.Heading) []tables.Meaning {
	return []tables.Meaning{{Column: away, Name: headings[league.Away].Field.Name}, {Column: home, Name: headings[league.Home].Field.Name}}
}

func isAway(text string) bool { return text == "@" || notation.OneOf("a away road at visitor", text) }

func isVenue(text string) bool { return isAway(text) || notation.OneOf("h home vs v n neutral", text) }

// venueColumn finds the column that says who was at home. Baseball-Reference puts its @ in one with no heading.
func venueColumn(t *tables.Table) int {
	fits := filter.Keep(t.FindAll(venueHeading), func(column int) bool { return t.Told(column) || t.Holds(column, isVenue) })
	return cmp.Or(append(fits, t.Unknown(isVenue)...)...)
}

func (s *schedule) takeVenue() {
	if s.venue = venueColumn(s.Table); s.venue > 0 {
		s.Taken[s.venue] = venueHeading.Field.Name
	}
}

// visits reports whether a row's own team is the visitor. V is for visitor beside H, and otherwise for versus.
func (s *schedule) visits(row sheet.Row) bool {
	text := row.Text(s.venue)
	return isAway(text) || notation.OneOf("v", text) && slices.ContainsFunc(tables.Sample(s.Rows[:min(len(s.Rows), 50)], s.venue), func(other string) bool { return notation.OneOf("h", other) })
}

var threeNumbers = regexp.MustCompile(`\d\D+\d+\D+\d`)

// takeDetails takes all but the sides and the scores.
func (s *schedule) takeDetails() {
	if day := s.Find(dayHeading); day > 0 && s.Mostly(day, func(text string) bool { return notation.IsNumber(text) && len(text) < 5 }) {
		s.bindings = s.Bind(s.Columns, []tables.Heading{dayHeading})
	}
	s.date = s.TakeIf(DateHeading, func(text string) bool {
		return !notation.OneOf("day start starts when", s.HeadingOf(s.Find(DateHeading))) || threeNumbers.MatchString(text) && !notation.IsTime(text)
	})
	if found := append(s.Unknown(isPlainDate), serialDates(s.Table)...); s.date == 0 && len(found) > 0 {
		s.date, s.Taken[found[0]] = found[0], league.DateColumn.Name
	}
	s.AssumeOnly(timeHeading, notation.IsTime)
	// In a record of games played, Time is how long each took.
	s.time = s.TakeIf(timeHeading, func(text string) bool { return notation.TimeIn(text) != "" && !isLength.MatchString(text) })
	s.assumeStages()
	s.AssumeOnly(tables.Season, notation.IsYear)
	s.assumeWords()
	s.field, s.id = s.Take(fieldHeading), s.Take(gameIDHeading)
	s.winner, s.season = cmp.Or(s.winner, s.Take(winnerHeading)), s.Take(tables.Season)
	s.bindings = append(s.bindings, s.Bind(s.Columns, []tables.Heading{lengthOfGame, lineHeading})...)
	if s.opponent > 0 {
		s.takeOutcome()
	}
	s.stages = s.FindAll(stageHeading)
	for _, column := range s.stages {
		s.Taken[column] = league.StageColumn.Name
	}
	s.status = slices.Concat(s.FindAll(statusHeading), s.FindAll(scoreHeading), s.stages, []int{s.outcome, s.winner})
	s.statusColumn = s.Take(statusHeading)
}

var isLength = regexp.MustCompile(`^0?[1-4]:\d\d$`)

// serialDates are the columns of dates that a spreadsheet has left as its numbers of days. A crowd may be as large, but is not in order.
func serialDates(t *tables.Table) []int {
	const year1982, year2064 = 30_000, 60_000
	return filter.Keep(t.Unknown(notation.IsNumber), func(column int) bool {
		days := t.Numbers(column)
		return days[0] > year1982 && days[len(days)-1] < min(year2064, days[0]+366) && slices.IsSorted(days)
	})
}

// isPlainDate is false for 7-3, which is more likely a score.
func isPlainDate(text string) bool { return notation.IsDate(text) && !bothScores.MatchString(text) }

// takeOutcome takes the column of a team's own schedule that says only whether it won.
func (s *schedule) takeOutcome() {
	for _, column := range append(s.FindAll(outcomeHeading), s.Unknown(isWonOrLost)...) {
		if s.FilledMostly(column, isWonOrLost) {
			s.outcome, s.Taken[column] = column, outcomeHeading.Field.Name
			return
		}
	}
}

// takeScores takes a column for each side's runs, or else one for both.
func (s *schedule) takeScores() {
	switch {
	case len(s.matchups) > 1:
		return
	case s.pairs != nil:
		runs := cmp.Or(s.TakeIf(forHeading, isRuns), s.TakeIf(scoreHeading, isRuns))
		if found := s.runColumns(s.Unknown(isRuns)); runs == 0 && len(found) > 0 {
			s.Refuse("These are games with a row for each side, but no column is headed Score.", s.Ask(found, scoreHeading))
		}
		s.scores = [2]int{runs, runs}
	case s.opponent > 0 && s.Has(forHeading) && s.Has(againstHeading):
		s.scores = [2]int{s.Take(forHeading), s.Take(againstHeading)}
	case s.opponent == 0 && s.Has(scoreHeadings[league.Away]) && s.Has(scoreHeadings[league.Home]):
		s.scores = [2]int{s.Take(scoreHeadings[league.Away]), s.Take(scoreHeadings[league.Home])}
		s.keepScoresWithTheirTeams()
	default:
		s.assumeScores()
	}
	s.status = append(s.status, s.scores[0], s.scores[1], s.score)
}
