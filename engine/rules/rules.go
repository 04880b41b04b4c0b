// Package rules is the contract between the season and a rule set, which only decides games.
package rules

import (
	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/printable"
	"pennant/engine/schema"
)

// RuleSet declares a game.
type RuleSet struct {
	Name   string // the value of the Rules setting
	Title  string
	About  string // a sentence, with credit to the game
	Traits league.Traits

	Settings      []*schema.Field // its house rules
	TeamColumns   []*schema.Field
	PlayerColumns []*schema.Field // in Players or Ratings
	Statistics    bool            // it reads Batting, Pitching and Fielding
	Instructions  bool            // its managers follow the Instructions sheet

	Import Import // how report import reads its ratings, and sets up real seasons

	// LevelWinner, if set, settles typed scores that are level and name no winner. It returns Unplayed where only a coin could.
	// Without it they are a tie.
	LevelWinner func(settings schema.Row) league.Verdict
	Sheets      []*schema.Sheet // sheets of its own, whose rows are in League.OwnRows
	// Kit, if set, gives the cards and charts to print for a league that Prepare accepts.
	Kit     func(*league.League) *printable.Kit
	DiceKey []printable.Fact // explains the terms in its play-by-play's dice
	// Complete, if set, adds players to the league before its logs are read.
	Complete func(*league.League, *schema.Book)
	// Prepare checks the ratings and builds all that every game shares. It does not change the league.
	Prepare func(*league.League) (Model, schema.Problems)
	// Derive, if set, fills an imported book's blank ratings from its Batting, Pitching and
	// Fielding rows, marked as guessed, and says in a few sentences what it did.
	Derive func(*schema.Book) []string
	// RealGames, if set, gives for each PlayerID how many games of his real clubs his statistics span.
	RealGames func(*league.League) []float64
}

// Model is a league prepared for play. It is shared between cores.
type Model interface {
	NewSession() Session
}

// Session is what a rule set carries from game to game, on one core: rotation, rest, usage, absences.
// Folding a game's record must leave the very state that playing it did. Each club's games
// arrive in order, but different clubs' may not, so state is kept by club or by roster row.
type Session interface {
	// BeginSeason resets the state. It is called again after a Copa.
	BeginSeason(*Season)
	// Play decides a game and overwrites the outcome. Unless Game.Reported, it allocates nothing.
	Play(*Game, *Outcome)
	// Fold takes in a game that has a result already, which may have no score and no Box.
	Fold(*Game, *league.Game)
	// CopyFrom takes on the state of another session of the same model, but not its counts.
	CopyFrom(Session)
	// Drain adds the counts of the Counted games played since the last Drain, and clears them.
	Drain(*Counts)
}

// Forker is a Session that reads more in a season than a processor's cache holds. Its trials are played abreast:
// each plays a set in turn, while the first has left that set's lineups and cards at hand.
type Forker interface {
	// Fork makes a session that carries its own state, but shares this one's working memory, its counts and its core.
	Fork() Session
}

// Season is what a rule set is told before a season.
type Season struct {
	Number  int
	Days    int            // the last day of the regular season
	Games   []int          // regular games on each club's schedule
	Entered []*league.Game // the season's results that were typed in, whatever their day
	// Fixtures are all the regular games in the calendar's order, whether played, waiting or called off.
	Fixtures []league.Fixture
}

// MaxSetGames is the most games in a set.
const MaxSetGames = 3

// Set is up to three games in a row between two sides at one park.
type Set struct {
	Season  int
	Stage   league.Stage
	Teams   [2]league.TeamID
	Squads  [2][]league.TeamID // in an All-Star game, the clubs that make up each side
	Games   int
	Neutral bool
	Tokens  [2]int // each side's for the whole set
	Key     dice.Key
	Thrown  [2]Throw // in a dice game, what is already known of each side's dice
	// Legs, in a playoff or Copa, are this set and those that may follow it.
	Legs []Leg
	High league.Side // the higher seed, who takes a knockout game that cannot be settled
	Need [2]int      // wins that the higher and the lower seed still need, before this set
}

// Leg is a set of a knockout series.
type Leg struct {
	Games      int
	HighAtHome bool
	Tokens     [2]int // of the higher and the lower seed
}

// Game is a game to decide or to fold.
type Game struct {
	*Set
	Place    int  // within the set, from 0
	First    bool // the first of its set that Play has been asked for
	Day      int
	Fixture  int      // its place in Season.Fixtures, from 1; 0 outside the regular season
	Dice     dice.Key // the game's own stream
	HasToken [2]bool  // in a game with players, the side may spend one
	Reported bool     // keep the box score, play-by-play and dice
	Counted  bool     // add the players' figures to the session's counts
}

// Decisive reports whether the game must have a winner.
func (g *Game) Decisive() bool { return g.Stage != league.Regular }

// Outcome is a game as played.
type Outcome struct {
	league.Result
	TokenSpent [2]bool
	AtLimit    bool        // the run or inning limit was reached
	Box        *league.Box // of a Reported game with players
	Throws     *[2]Throw   // of a Reported dice game: its whole set
}

// Counts are players' figures over many trial games, by PlayerID.
type Counts struct {
	Batting  []league.Batting  // at least PA, AB, H, 2B, 3B, HR, BB, HBP, SO and SB
	Pitching []league.Pitching // at least outs, BF, H, HR, BB and SO
	// PlateAppearances covers every game played, Counted or not.
	PlateAppearances int
}
