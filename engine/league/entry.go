package league

import "pennant/engine/schema"

// EntryKind is what a row of the Campaign Log records.
type EntryKind uint8

// The kinds of entry, and the fields that each uses beside Season.
const (
	EventEntry      EntryKind = iota // Value (the roll), Event, Team (chosen), Other (raided), Provinces
	MarkerEntry                      // Team, Provinces: a finalist's marker; none where there was no room
	InjuryEntry                      // Stage, Day, Team, Value (the roll), Detail (its effect)
	DiceEntry                        // Stage, Day (the set's first), Team, Other, Value (tokens held), Dice, FinalDice, Detail (tokens played)
	TokenEntry                       // Stage, Day, Team: a token spent in a game with players
	AllStarEntry                     // Team, Value (1 for the side of places 1 and 4, else 2)
	CoinEntry                        // Team, Value: the lowest wins the final standings' coin
	PlaceEntry                       // Team, Value: its place in a season whose games are not recorded
	ChampionEntry                    // Team, Other (the runner-up): closes a season whose games are not recorded
	EsteemEntry                      // Team, Value, Detail: esteem given by hand
	SettingsEntry                    // Settings: those that shaped the season, whose playoffs have begun
	HouseRulesEntry                  // Settings: the others of a finished season; Value (the last day of its first half)
	PriceEntry                       // Settings: the esteem for something already won in a season that is still going on
	JoinedEntry                      // Day, Team, Detail (the player): a From on Players fell in this season
	LeftEntry                        // the same for an Until
)

// EntryKindNames are the kinds of entry as users write them.
var EntryKindNames = []string{
	"event", "marker", "injury", "dice", "token", "all-star", "coin", "place", "champion", "esteem", "settings",
	"house rules", "price", "joined", "left",
}

func (k EntryKind) String() string { return EntryKindNames[k] }

// ClosesSeason reports whether an entry of this kind says that no more regular games will be played.
func (k EntryKind) ClosesSeason() bool {
	return k == PlaceEntry || k == ChampionEntry || k == SettingsEntry || k == HouseRulesEntry
}

// Event is one of the campaign's special events.
type Event uint8

// The events, in the order of the original chart.
const (
	NoEvent Event = iota
	Hurricane
	TropicalStorm
	MajorLeagueScouts
	LoveableLosers
	FixingTheGame
	YouthAcademy
	PlayerRaid
	SeasonToRemember
	RetiredMajorLeaguer
	InternationalConflict
	CopaDelPresidente
	Events // how many there are, with NoEvent
)

// EventNames are the events as users write them.
var EventNames = []string{
	"none", "Hurricane", "Tropical Storm", "Major League Scouts", "Loveable Losers", "Fixing the Game", "Youth Academy",
	"Player Raid", "Season to Remember", "Retired Major Leaguer", "International Conflict", "Copa del Presidente",
}

func (e Event) String() string { return EventNames[e] }

// Province is a place on the fan-support board, from 1.
type Province int

// FortMonroe is the champion's place on the board.
const FortMonroe Province = 0

// FortMonroeName is how the Province column names it.
const FortMonroeName = "Fort Monroe"

// Entry is a row of the Campaign Log.
type Entry struct {
	Season      int
	Kind        EntryKind
	Stage       Stage
	Day         int
	Team, Other TeamID // NoTeam where blank
	Event       Event  // where Row has no Event, the one for the roll is meant
	Provinces   []Province
	Value       int
	Dice        []int // as they fell, before tokens
	FinalDice   []int // after tokens
	Detail      string
	Reworded    bool           // Detail is to replace what an earlier save wrote in Row
	Settings    []schema.Value // Detail, read as settings
	Choice      *Choice        // in an entry that waits for one
	Row         schema.Row
}

// Choice is what the rules leave to a club that makes its own decisions.
type Choice struct {
	Club    TeamID
	Column  *schema.Field // of Campaign Log, where the answer goes
	Answers []string      // the legal ones, as they are typed
	Answer  string        // one of those, for a save to write; empty while it waits
}
