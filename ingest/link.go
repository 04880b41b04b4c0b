package ingest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// gameKey picks out a side's games. A zero season or day stands for any.
type gameKey struct {
	team        league.TeamID
	season, day int
}

// gameQuery is what a row of a log says of its game. What it leaves blank is zero, or NoTeam.
type gameQuery struct {
	gameKey
	opponent    league.TeamID
	stage, date string
	number      int
}

type gameIndex struct {
	bySide     map[gameKey][]*league.Game
	fits       map[gameQuery][]*league.Game
	incomplete bool // a row of Games was faulty, which explains a log's row that fits none
}

// link is a row of a log, tied to its game.
type link struct {
	game   *league.Game
	side   league.Side
	player league.PlayerID
}

// linkRow finds the game, side and player of a log's row, or reports why not.
func (b *builder) linkRow(log *schema.Sheet, row schema.Row) (link, bool) {
	team, teamKnown := b.side(row.Get(league.TeamColumn))
	opponent, opponentKnown := b.side(row.Get(league.OpponentColumn))
	if !teamKnown || !opponentKnown {
		return link{}, false
	}
	stage, _ := row.Find(league.StageColumn)
	query := gameQuery{
		gameKey:  gameKey{team, row.Int(league.SeasonColumn), row.Int(league.DayColumn)},
		opponent: opponent, stage: stage.Text, date: row.Text(league.DateColumn), number: row.Int(league.GameColumn),
	}
	if team == league.NoTeam && playerCell(row).Text != "" {
		player, known := b.loggedPlayer(row, team, b.momentOf(row, query), league.Entered)
		if !known {
			return link{}, false
		}
		query.team = b.Players[player].Team
	}
	game := b.oneGame(row, query)
	if game == nil {
		return link{}, false
	}
	found := link{game: game, side: league.Home, player: league.NoPlayer}
	if query.team == game.Teams[league.Away] || query.opponent == game.Teams[league.Home] {
		found.side = league.Away
	}
	b.pinToGame(log, row, query, found)
	known := true
	// Where players are optional, a note may name somebody who is not one of them.
	outsider := b.Traits.TypedLines && log == league.GameNotesSheet && len(b.rowsNamed(row)) == 0
	if b.Traits.KeepsPlayers() && playerCell(row).Text != "" && !outsider {
		found.player, known = b.loggedPlayer(row, game.Teams[found.side], moment{game.Season, game.Day}, game.Source)
	}
	return found, known
}

// momentOf is when a row's game was played, as far as the row says. It tells which club a traded player was with.
func (b *builder) momentOf(row schema.Row, query gameQuery) moment {
	if date := row.Date(league.DateColumn); query.day == 0 && !date.IsZero() && len(b.rowsNamed(row)) > 1 {
		number := cmp.Or(query.season, min(b.seasonOfDate(date), b.latest))
		return moment{number, firstDayFrom(b.calendar(number), date)}
	}
	return moment{cmp.Or(query.season, b.latest), query.day}
}

// pinToGame notes what a typed row left unsaid of its game, so that no later game, season or trade can change which is meant.
func (b *builder) pinToGame(log *schema.Sheet, row schema.Row, query gameQuery, found link) {
	game := found.game
	if query.season == 0 || query.stage == "" || !row.Has(league.TeamColumn) {
		b.infer(log, row, league.SeasonColumn.OfInt(game.Season), league.StageColumn.Is(game.Stage.String()))
		if query.team != league.NoTeam {
			b.infer(log, row, league.TeamColumn.Is(b.TeamName(query.team)))
		}
	}
	dated := query.day != 0 || query.date != ""
	switch {
	case dated:
	case query.number == 0:
		return
	case game.Day > 0: // the number counts rows of Games, which may be sorted
		query.day = game.Day
		b.infer(log, row, league.DayColumn.OfInt(game.Day))
	case game.Row.Has(league.DateColumn):
		query.date = game.Row.Text(league.DateColumn)
		b.infer(log, row, league.DateColumn.MustParse(query.date))
	case len(b.gamesLike(query)) > 1 && !b.unnumbered[game]:
		b.unnumbered[game] = true
		b.Warnf(row.Where(league.GameColumn), "Game counts the rows of Games, so sorting that sheet would move this row to another game. Give both rows a Day or a Date in its place.")
	}
	query.season, query.stage = game.Season, game.Stage.String()
	fits := b.gamesLike(query)
	if dated && query.number > 0 {
		b.pointOutUnnumbered(fits)
	}
	if number := slices.Index(fits, game) + 1; number != query.number && (query.number > 0 || len(fits) > 1) {
		b.Inferred.Add(log, schema.Row{At: row.At, Values: []schema.Value{league.GameColumn.OfInt(number)}})
	}
}

func (b *builder) oneGame(row schema.Row, query gameQuery) *league.Game {
	b.doubtSeason(row, &query)
	fits := b.pick(query, b.gamesLike(query))
	switch {
	case len(fits) == 1 && fits[0].Season < b.latest && b.Sealed(fits[0].Season) && query.season == 0 && query.date == "" && fits[0].Row.Has(league.SeasonColumn) && !b.isIncluded(row):
		b.Errorf(row.At, "This row has no Season, and fits no game of season %d (%s). If it is for season %d, which is finished, put that under Season.", b.latest, describeGame(row), fits[0].Season)
	case len(fits) == 1 && fits[0].Played():
		return fits[0]
	case b.games.incomplete:
	case len(fits) == 0:
		b.Errorf(row.At, "No row of Games fits this one (%s). Enter the game there, or correct this row.", describeGame(row))
	case len(fits) > 1:
		b.Errorf(row.At, "%d games fit this row (%s). Give its Day or Date, or Game: 1 for the first of them, 2 for the second.", len(fits), describeGame(row))
	default:
		b.Errorf(row.At, "This row's game, in %s, has no result. Enter its score, or remove this row.", elsewhere(fits[0].Row.At, row.At))
	}
	return nil
}

// doubtSeason is for a row with no Season that no save can have filled in, and so may be older than the latest season.
// It takes a typed game over a simulated one, and says so if typed games of two seasons fit.
func (b *builder) doubtSeason(row schema.Row, query *gameQuery) {
	if query.season != 0 || b.Format1 || !b.isIncluded(row) && !b.endedUnsaved() {
		return
	}
	var seasons []int
	for _, game := range b.gamesLike(*query) {
		if game.Played() && game.Source == league.Entered {
			seasons = append(seasons, game.Season)
		}
	}
	if seasons == nil {
		return
	}
	first, last := slices.Min(seasons), slices.Max(seasons)
	if query.season = last; first < last {
		b.Problems = append(b.Problems, schema.Problem{At: row.At, Warning: !b.endedUnsaved(), Text: fmt.Sprintf(
			"This row has no Season, and fits a game of season %d and one of season %d (%s). Put the one that is meant under a column headed Season.", first, last, describeGame(row))})
	}
}

func describeGame(row schema.Row) string {
	var given []string
	for _, f := range []*schema.Field{league.SeasonColumn, league.StageColumn, league.DayColumn, league.DateColumn, league.TeamColumn, league.OpponentColumn, league.GameColumn} {
		if value, ok := row.Find(f); ok {
			given = append(given, f.Name+" "+value.String())
		}
	}
	return cmp.Or(strings.Join(given, ", "), "it names no day or team")
}

// gamesLike are those that fit a query, whatever its number.
func (b *builder) gamesLike(query gameQuery) []*league.Game {
	query.number = 0
	if b.games.bySide == nil {
		b.indexGames()
	}
	fits, known := b.games.fits[query]
	if !known {
		fits = keep(b.games.bySide[query.gameKey], query.fits)
		b.games.fits[query] = fits
	}
	return fits
}

func (b *builder) indexGames() {
	b.games.bySide, b.games.fits = map[gameKey][]*league.Game{}, map[gameQuery][]*league.Game{}
	for _, game := range b.Games {
		for _, team := range []league.TeamID{game.Teams[league.Away], game.Teams[league.Home], league.NoTeam} {
			for _, day := range slices.Compact([]int{0, game.Day}) {
				for _, season := range []int{0, game.Season} {
					key := gameKey{team, season, day}
					b.games.bySide[key] = append(b.games.bySide[key], game)
				}
			}
		}
	}
}

func (q gameQuery) fits(game *league.Game) bool {
	return (q.opponent == league.NoTeam || q.opponent != q.team && slices.Contains(game.Teams[:], q.opponent)) &&
		(q.stage == "" || q.stage == game.Stage.String()) &&
		(q.date == "" || q.date == game.Row.Text(league.DateColumn))
}

// pick chooses among the games that fit. Without a number it favours what a person would have meant,
// so that a sparse row still finds its game after a save has added others.
func (b *builder) pick(q gameQuery, fits []*league.Game) []*league.Game {
	if len(fits) == 1 && q.number <= 1 {
		return fits
	}
	if q.number == 0 {
		fits = prefer(fits, (*league.Game).Played)
	}
	if q.season == 0 && len(fits) > 1 {
		meant := b.seasonMeant(q, fits)
		fits = keep(fits, func(g *league.Game) bool { return meant == 0 || g.Season == meant })
	}
	switch {
	case q.number > len(fits):
		return nil
	case q.number > 0:
		return fits[q.number-1 : q.number]
	}
	// A saved game's rows have no number until a second game joins it, which must have one.
	likeSaved := q.season != 0 && q.stage != "" && (q.day != 0 || q.date != "") && !b.Format1
	if unnumbered := keep(fits, func(g *league.Game) bool { return gameNumber(g) == 0 }); unnumbered != nil && likeSaved {
		return prefer(unnumbered, func(g *league.Game) bool { return g.Source == league.Simulated })
	}
	fits = prefer(fits, func(g *league.Game) bool { return g.Source == league.Entered })
	return prefer(fits, func(g *league.Game) bool { return g.Stage == league.Regular })
}

// seasonMeant is the season of a row that names none: that of a game typed with none, or else the latest.
// Format 1 took the first, and counted a Game through all the seasons, which 0 stands for.
func (b *builder) seasonMeant(q gameQuery, fits []*league.Game) int {
	fits = prefer(fits, func(g *league.Game) bool { return !g.Row.Has(league.SeasonColumn) })
	switch {
	case !b.Format1:
		return slices.MaxFunc(fits, func(x, y *league.Game) int { return x.Season - y.Season }).Season
	case q.number > 0:
		return 0
	}
	return prefer(fits, func(g *league.Game) bool { return g.Source == league.Entered })[0].Season
}

// loggedPlayer finds the player's row with this club, or else his row elsewhere, as he may have been traded.
// A simulated game's player who has left the workbook is kept, so that the past stays as it was.
func (b *builder) loggedPlayer(row schema.Row, team league.TeamID, when moment, source league.Source) (league.PlayerID, bool) {
	rows, cell := b.withTeam(b.rowsNamed(row), team), playerCell(row)
	logsOnly := b.Traits.TypedLines && (len(b.Players) == 0 || b.Players[0].Departed) // nobody is on Players
	if source == league.Simulated && !b.onePerson(rows) {
		rows = keep(rows, func(id league.PlayerID) bool { return b.Players[id].Departed })
	}
	switch {
	case len(rows) == 0 && (source == league.Simulated || logsOnly && team != league.NoTeam):
		return b.addPlayer(league.Player{Name: cell.Text, ID: row.Text(league.IDColumn), Person: league.NoPlayer, Team: league.NoTeam, Departed: true}), true
	case len(rows) == 0 && b.unlisted[cell.Text]:
	case len(rows) == 0:
		b.unlisted[cell.Text] = true
		b.Errorf(cell.At, "%s is not on the Players sheet. If he was renamed there, use Find and Replace on all sheets; if not, add him, with no Team if he has left.%s",
			schema.Quote(cell.Text), b.players.byName.suggest(cell.Text))
	case !b.onePerson(rows):
		b.ambiguous(cell)
	default:
		return prefer(rows, func(id league.PlayerID) bool { return covers(&b.Players[id], when) })[0], true
	}
	return league.NoPlayer, false
}
