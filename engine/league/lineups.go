package league

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pennant/engine/schema"
)

// AgainstColumn ties a row of Lineups to the hand of the other side's starting pitcher.
var AgainstColumn = &schema.Field{Name: "Against", Aliases: []string{"Vs", "Versus"}, Kind: schema.Choice, Choices: []string{"L", "R"},
	Synonyms: map[string]string{
		"left": "L", "lefty": "L", "LHP": "L", "vs L": "L", "vs LHP": "L", "right": "R", "righty": "R", "RHP": "R", "vs R": "R", "vs RHP": "R",
		"both": "", "all": "", "any": "",
	},
	Help: "The hand of the other side's starting pitcher: L, R, or blank for both."}

// LineupsSheet holds the managers' lineups.
var LineupsSheet = &schema.Sheet{Name: "Lineups",
	Help:    "Who starts, where he plays and where he bats. A row stands until it is changed, or with a Day or Date is for one game. A row at position P names the starting pitcher. A row whose Team begins with e.g. is only an example.",
	Columns: []*schema.Field{TeamColumn, AgainstColumn, OrderColumn, PlayerColumn, PositionColumn, IDColumn, SeasonColumn, DayColumn, DateColumn, GameColumn}}

// ExampleMark begins the Team of a row of Lineups or Instructions that only shows what to type, and is not read.
const ExampleMark = "e.g. "

// LineupRow is a row of Lineups. What it leaves blank is zero.
type LineupRow struct {
	Team     TeamID
	Player   PlayerID // any of his rows in Players; Lineups.For gives the one with the club on the day
	Against  Hand
	Order    int
	Position Position
	Season   int
	Day      int
	Date     time.Time
	Game     int // of the club's games on that day, from 1
	At       schema.Pos
}

// OneGame reports whether the row is for a day's game, and so is not a standing one.
func (r *LineupRow) OneGame() bool { return r.Day != 0 || !r.Date.IsZero() }

// NamesStarter reports whether the row says who pitches.
func (r *LineupRow) NamesStarter() bool { return r.Position == Pitcher }

// precedence is lower for the row that wins: one game beats standing, and a season or a hand beats any.
func (r *LineupRow) precedence() (rank int) {
	for _, narrow := range [...]bool{r.OneGame(), r.Game != 0, r.Season != 0, r.Against != NoHand} {
		if rank *= 2; !narrow {
			rank++
		}
	}
	return rank
}

// Fixture is a regular game's place in the calendar.
type Fixture struct {
	Teams [2]TeamID
	Day   int
	Date  time.Time // zero where the league has no dates
}

// Lineups are the rows of Lineups that concern one season, each tied to its games.
type Lineups struct {
	league   *League
	standing [][]*LineupRow // by TeamID
	oneGame  map[clubGame][]*LineupRow
	rows     map[clubPlayer][]PlayerID // a person's rows in Players with a club
}

// clubGame is a club's fixture, from 1, or else a day after the regular season.
type clubGame struct {
	team         TeamID
	fixture, day int
}

type clubPlayer struct {
	team   TeamID
	person PlayerID
}

// PlaceLineups ties the rows of Lineups to a season's fixtures, and warns of each that fits none.
func (l *League) PlaceLineups(season int, fixtures []Fixture) (*Lineups, schema.Problems) {
	ls := &Lineups{league: l, standing: make([][]*LineupRow, len(l.Teams)), oneGame: map[clubGame][]*LineupRow{}, rows: map[clubPlayer][]PlayerID{}}
	if len(l.Lineups) == 0 {
		return ls, nil
	}
	for id, p := range l.Players {
		if key := (clubPlayer{p.Team, p.Person}); !p.Departed {
			ls.rows[key] = append(ls.rows[key], PlayerID(id))
		}
	}
	var problems schema.Problems
	days := newClubDays(fixtures)
	for i := range l.Lineups {
		switch row := &l.Lineups[i]; {
		case cmp.Or(row.Season, season) != season:
		case !row.OneGame():
			ls.standing[row.Team] = append(ls.standing[row.Team], row)
		default:
			games := days.gamesOf(row)
			for _, game := range games {
				ls.oneGame[game] = append(ls.oneGame[game], row)
			}
			// A row with no Season may be meant for another.
			if len(games) == 0 && (row.Season != 0 || l.Seasons <= 1) {
				problems.Warnf(row.At, "%s have no %s, so this row of Lineups is not used.", l.TeamName(row.Team), row.describeGame())
			}
		}
	}
	byPrecedence := func(a, b *LineupRow) int { return a.precedence() - b.precedence() }
	for _, rows := range ls.standing {
		slices.SortStableFunc(rows, byPrecedence)
	}
	for _, rows := range ls.oneGame {
		slices.SortStableFunc(rows, byPrecedence)
	}
	return ls, problems
}

func (r *LineupRow) describeGame() string {
	game := "game"
	if r.Game > 1 {
		game = fmt.Sprint("game ", r.Game)
	}
	if r.Day == 0 {
		return game + " on " + r.Date.Format(time.DateOnly)
	}
	return fmt.Sprint(game, " on day ", r.Day)
}

// clubDays finds a club's fixtures by day or by date.
type clubDays struct {
	games   map[clubDay][]clubGame
	lastDay int
}

type clubDay struct {
	team TeamID
	day  int
	date int64
}

func newClubDays(fixtures []Fixture) clubDays {
	d := clubDays{games: map[clubDay][]clubGame{}}
	for i, f := range fixtures {
		d.lastDay = max(d.lastDay, f.Day)
		for _, team := range f.Teams {
			for _, key := range [...]clubDay{{team: team, day: f.Day}, {team: team, date: f.Date.Unix()}} {
				d.games[key] = append(d.games[key], clubGame{team: team, fixture: i + 1})
			}
		}
	}
	return d
}

// gamesOf gives a row with no Game both games of a doubleheader, unless it names the starter.
func (d clubDays) gamesOf(row *LineupRow) []clubGame {
	if row.Day > d.lastDay {
		return []clubGame{{team: row.Team, day: row.Day}}
	}
	games := d.games[clubDay{team: row.Team, day: row.Day}]
	if row.Day == 0 {
		games = d.games[clubDay{team: row.Team, date: row.Date.Unix()}]
	}
	if row.Game == 0 && !row.NamesStarter() {
		return games
	}
	if number := max(row.Game, 1); number <= len(games) {
		return games[number-1 : number]
	}
	return nil
}

// Standing are a club's rows that are not for one game, the one that wins first.
func (ls *Lineups) Standing(team TeamID) []*LineupRow { return ls.standing[team] }

// PlayoffDays are the days after the regular season for which a club has rows, in order.
func (ls *Lineups) PlayoffDays(team TeamID) (days []int) {
	for game := range ls.oneGame {
		if game.team == team && game.fixture == 0 {
			days = append(days, game.day)
		}
	}
	slices.Sort(days)
	return days
}

// For appends to an empty list the rows in force for a club's game, no two of which share a player, a slot or a
// position. The fixture counts from 1, and is 0 outside the regular season. A starter of no known hand is right-handed.
func (ls *Lineups) For(rows []LineupRow, team TeamID, fixture, day int, starter Hand) []LineupRow {
	if len(ls.rows) == 0 || team < 0 {
		return rows
	}
	if starter != Left {
		starter = Right
	}
	game := clubGame{team: team, fixture: fixture}
	if fixture == 0 {
		game.day = day
	}
	for _, candidates := range [...][]*LineupRow{ls.oneGame[game], ls.standing[team]} {
		for _, candidate := range candidates {
			row, withClub := ls.OnDay(candidate, day)
			if withClub && cmp.Or(row.Against, starter) == starter && !slices.ContainsFunc(rows, row.Clashes) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// OnDay gives a row the player's row in Players that covers a day, or else his last with the club, if he has any.
func (ls *Lineups) OnDay(row *LineupRow, day int) (_ LineupRow, withClub bool) {
	found := *row
	stays := ls.rows[clubPlayer{row.Team, ls.league.Players[row.Player].Person}]
	for _, id := range stays {
		found.Player = id
		if p := &ls.league.Players[id]; p.From <= day && day <= cmp.Or(p.Until, day) {
			break
		}
	}
	return found, len(stays) > 0
}

// Clashes reports whether two rows cannot both be followed. A pitcher may be his own designated hitter.
func (r *LineupRow) Clashes(other LineupRow) bool {
	pitchesAndBats := min(r.Position, other.Position) == Pitcher && max(r.Position, other.Position) == DesignatedHitter
	return r.Player == other.Player && !pitchesAndBats ||
		r.Order != 0 && r.Order == other.Order ||
		r.Position != NoPosition && r.Position == other.Position
}
