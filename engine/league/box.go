package league

// Box is what is known of a game beyond its result.
type Box struct {
	Line     [2][]int       // runs by inning; the home side's is shorter if it did not bat last
	Batting  []BattingLine  // each side's in batting order, substitutes after those they replaced
	Pitching []PitchingLine // each side's in the order used
	Notes    []Note
	Absences []Absence // those that this game caused
	Story    *Story    // only for a game played in this run: a save does not keep it
}

// BattingStat indexes Batting.
type BattingStat uint8

// A player's batting, running and fielding counts.
const (
	PlateAppearances BattingStat = iota
	AtBats
	Runs
	Hits
	Doubles
	Triples
	HomeRuns
	RunsBattedIn
	Walks
	HitByPitch
	Strikeouts
	StolenBases
	CaughtStealing
	SacrificeBunts
	SacrificeFlies
	GroundedIntoDoublePlay
	ReachedOnInterference
	OutOfThePark
	Putouts
	Assists
	Errors
	DoublePlays
	PassedBalls
	BattingStats // how many there are
)

// Batting is a player's counts for a game or many.
type Batting [BattingStats]int

// BattingLine is one player's part in one game. A line with NoPlayer holds the side's
// fielding counts that belong to nobody in particular.
type BattingLine struct {
	Player   PlayerID
	Side     Side
	Slot     int      // in the batting order, from 1; 0 for a pitcher who does not bat
	Position Position // the first that he held
	Started  bool
	Stats    Batting
}

// PitchingStat indexes Pitching.
type PitchingStat uint8

// A pitcher's counts.
const (
	Outs PitchingStat = iota
	BattersFaced
	HitsAllowed
	RunsAllowedByPitcher
	EarnedRuns
	HomeRunsAllowed
	WalksAllowed
	HitBatters
	BattersStruckOut
	WildPitches
	Balks
	Starts
	CompleteGames
	Shutouts
	Wins
	Losses
	Saves
	BlownSaves
	PitchingStats // how many there are
)

// Pitching is a pitcher's counts for a game or many.
type Pitching [PitchingStats]int

// PitchingLine is one pitcher's part in one game.
type PitchingLine struct {
	Player PlayerID
	Side   Side
	Stats  Pitching
}

// NoteKind sorts a game's notes.
type NoteKind uint8

// The kinds of note.
const (
	Remark    NoteKind = iota // a waived injury, a rain-out, or the user's own words
	RarePlay                  // has a Chart and Number
	Feat                      // a no-hitter, a cycle
	BonusPick                 // a draft pick for Team
	Limit                     // the run or inning limit was reached
)

// NoteKindNames are the kinds of note as users write them.
var NoteKindNames = []string{"note", "rare play", "feat", "bonus pick", "limit"}

func (k NoteKind) String() string { return NoteKindNames[k] }

// Chart is one of the rare-play charts.
type Chart uint8

// The charts.
const (
	NoChart Chart = iota
	InfieldChart
	OutfieldChart
	PitcherChart
	CatcherChart
)

// ChartNames are the charts as users write them.
var ChartNames = []string{"", "infield", "outfield", "pitcher", "catcher"}

func (c Chart) String() string { return ChartNames[c] }

// Note is a row of Game Notes.
type Note struct {
	Kind   NoteKind
	Side   Side     // whom it concerns
	Player PlayerID // or NoPlayer
	Chart  Chart
	Number int
	Text   string
}
