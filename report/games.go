package report

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/season"
	"pennant/engine/table"
	"pennant/engine/trials"
)

// gameScope is a game in a season.
type gameScope struct {
	scope
	game *league.Game
}

func (g gameScope) theGame() *league.Game { return g.game }

type gameRow interface {
	seasonNumber() int
	teamName(league.TeamID) string
	theGame() *league.Game
	overdue(*league.Game) bool
	seriesOf(*league.Game) (name string, number int)
}

// whenColumns say which game a row is about.
func whenColumns[R gameRow]() []column[R] {
	return list(
		seasonColumn[R](),
		words("stage", "Stage", stageMeaning, func(r R) string { return r.theGame().Stage.String() }),
		whole("day", "Day", dayMeaning, func(r R) int { return r.theGame().Day }).lowest(),
		words(DateKey, "Date", "The date, in a league that has dates.", func(r R) string { return dateOf(r.theGame()) }),
		whole("game", "Game", "The game's number within the season.", func(r R) int { return r.theGame().Number }).lowest(),
	)
}

// DateKey is the key, or ends the key, of the columns that hold a date, as text such as 2019-03-28.
const DateKey = "date"

const (
	stageMeaning = "The part of the season: regular, all-star, playoff or copa."
	dayMeaning   = "The day of the season. The Copa counts its own days."
)

func fixtureColumns[R gameRow]() []column[R] {
	return append(whenColumns[R](),
		club("away", "Away", "The visiting team.", func(r R) league.TeamID { return r.theGame().Teams[league.Away] }),
		club("home", "Home", "The home team.", func(r R) league.TeamID { return r.theGame().Teams[league.Home] }),
	)
}

// settingColumns say where a game belongs, beyond its day.
func settingColumns[R gameRow]() []column[R] {
	return list(
		words("time", "Time", "When it starts, if that is known.", func(r R) string { return r.theGame().Time }),
		words("field", "Field", "Where it is played, if that is known.", func(r R) string { return r.theGame().Field }),
		words("series", "Series", "The playoff or Copa series that the game belongs to.", func(r R) string {
			name, _ := r.seriesOf(r.theGame())
			return name
		}).minor(),
		ifAny("series_game", "Series game", "Which game of that series it is.", func(r R) int {
			_, number := r.seriesOf(r.theGame())
			return number
		}).minor(),
	)
}

// seriesOf names a knockout game's series, and says which game of it this is.
func (s scope) seriesOf(g *league.Game) (name string, number int) {
	if series, number := s.findSeries(g); series != nil {
		return series.Name, number
	}
	return "", 0
}

func (s scope) findSeries(g *league.Game) (series *season.Series, number int) {
	if s.season == nil || g.Stage == league.Regular {
		return nil, 0
	}
	for _, series := range slices.Concat(s.season.Playoffs, s.season.Copa) {
		if i := slices.Index(series.Games, g); i >= 0 {
			return &series, i + 1
		}
	}
	return nil, 0
}

func resultColumns[R gameRow]() []column[R] {
	scored := func(r R) bool { return r.theGame().Scored }
	return append(fixtureColumns[R](),
		whole("away_score", "Away score", "The visitors' runs, or their die.", func(r R) int { return r.theGame().Score[league.Away] }).only(scored).paired("Score"),
		whole("home_score", "Home score", "The home side's runs, or its die.", func(r R) int { return r.theGame().Score[league.Home] }).only(scored),
		club("winner", "Winner", "The winning team; blank for a tie or a double forfeit.", func(r R) league.TeamID { return winnerOf(r.theGame()) }),
		ifAny("innings", "Innings", "Innings played.", func(r R) int { return r.theGame().Innings }),
	)
}

var gamesTable = declaration[gameScope]{
	name: "games", title: "Games", about: "Every game with a result, in order of play.",
	columns: slices.Concat(resultColumns[gameScope](), list(
		words("source", "Source", "Whether the result was entered or simulated.", func(g gameScope) string { return g.game.Source.String() }),
		words("status", "Status", "Says so where the game was a forfeit, or a double forfeit.", func(g gameScope) string {
			if g.game.Verdict == league.DoubleLoss {
				return league.DoubleForfeitName
			}
			return g.game.Status.String()
		}).only(func(g gameScope) bool { return g.game.Status == league.Forfeit }),
	), settingColumns[gameScope]()),
}

var scheduleTable = declaration[gameScope]{
	name: "schedule", title: "Schedule", about: "Every known fixture that has no result.",
	columns: slices.Concat(fixtureColumns[gameScope](), list(statusColumn[gameScope]()), settingColumns[gameScope]()),
}

var waitingTable = declaration[gameScope]{
	name: "waiting", title: "Waiting to be played", about: "Games marked Manual: they are played at the table, and their results typed into Games.",
	columns: append(fixtureColumns[gameScope](), settingColumns[gameScope]()...),
}

func statusColumn[R gameRow]() column[R] {
	return words("status", "Status", "Whether the game is waiting to be played at the table, postponed or cancelled; or overdue, as a game of a later date has a result.", func(r R) string {
		g := r.theGame()
		if r.overdue(g) {
			return "overdue"
		}
		if g.Manual && g.Status == league.Ordinary {
			return "waiting"
		}
		return g.Status.String()
	})
}

func (s scope) overdue(g *league.Game) bool { return s.season.Overdue(g) }

func (s scope) gamesWhere(keep func(*league.Game) bool) []gameScope {
	var rows []gameScope
	for _, g := range s.season.Games {
		if keep(g) {
			rows = append(rows, gameScope{s, g})
		}
	}
	return rows
}

func (s scope) results() []gameScope { return s.gamesWhere((*league.Game).Played) }

func (s scope) unplayed() []gameScope {
	return s.gamesWhere(func(g *league.Game) bool { return !g.Played() })
}

func (s scope) waiting() []gameScope {
	return s.gamesWhere(func(g *league.Game) bool { return g.Manual && g.Pending() })
}

// played is the games of a stage that have a result.
func (s scope) played(stage league.Stage) []*league.Game {
	return filter(s.season.Games, func(g *league.Game) bool { return g.Stage == stage && g.Played() })
}

// fixture is a game to come, with each side's chance if trials found one.
type fixture struct {
	gameScope
	chances [2]*trials.Estimate
}

var fixturesTable = declaration[fixture]{
	name: "fixtures", title: "Next fixtures", about: "Each team's next game, with each side's chance. What is left over is the chance of a tie.",
	columns: slices.Concat(
		fixtureColumns[fixture](),
		estimate("p_away", "Away wins", table.Chance, "The visitors' chance of winning.", func(f fixture) *trials.Estimate { return f.chances[league.Away] }),
		estimate("p_home", "Home wins", table.Chance, "The home side's chance of winning.", func(f fixture) *trials.Estimate { return f.chances[league.Home] }),
		list(statusColumn[fixture]()), settingColumns[fixture](),
	),
}

// nextFixtures are those that trials gave odds for, or without any, each team's next game.
func (s scope) nextFixtures(odds *trials.Odds) []fixture {
	var rows []fixture
	if odds != nil {
		for i := range odds.Next {
			if next := &odds.Next[i]; next.Game.Season == s.season.Number && next.Game.Pending() {
				rows = append(rows, fixture{gameScope{s, next.Game}, [2]*trials.Estimate{&next.Wins[league.Away], &next.Wins[league.Home]}})
			}
		}
	}
	if len(rows) > 0 {
		return rows
	}
	listed := map[league.TeamID]bool{}
	for _, g := range s.gamesWhere((*league.Game).Pending) {
		away, home := g.game.Teams[league.Away], g.game.Teams[league.Home]
		if !listed[away] || !listed[home] {
			listed[away], listed[home] = true, true
			rows = append(rows, fixture{gameScope: g})
		}
	}
	return rows
}

func winnerOf(g *league.Game) league.TeamID {
	if side, decided := g.Verdict.Winner(); decided {
		return g.Teams[side]
	}
	return league.NoTeam
}

// winsFor is how many of the games one side won.
func winsFor(games []*league.Game, side league.Side) int {
	wins := 0
	for _, g := range games {
		if g.Verdict == league.WinFor(side) {
			wins++
		}
	}
	return wins
}

func margin(g *league.Game) int {
	return max(g.Score[league.Away]-g.Score[league.Home], g.Score[league.Home]-g.Score[league.Away])
}

func wentToExtras(g *league.Game) bool { return g.Regulation > 0 && g.Innings > g.Regulation }
