package league

import (
	"slices"

	"pennant/engine/schema"
)

// Tactic is a move that a manager can be told to make more or less often.
type Tactic uint8

// The tactics.
const (
	Steal Tactic = iota
	Bunt
	IntentionalWalk
	PinchHit
	PinchRun
	Tactics // how many there are
)

// Tendency is how readily a manager makes a move.
type Tendency uint8

// The tendencies.
const (
	Unstated Tendency = iota
	Never
	Less
	Normal
	More
)

// TendencyNames are the tendencies as users write them.
var TendencyNames = []string{"", "never", "less", "normal", "more"}

func tendency(name, help string, aliases ...string) *schema.Field {
	return &schema.Field{Name: name, Aliases: aliases, Kind: schema.Choice, Choices: TendencyNames[Never:], Help: help,
		Synonyms: map[string]string{"no": "never", "none": "never", "seldom": "less", "rarely": "less", "usual": "normal", "often": "more"}}
}

// The columns of Instructions.
var (
	TacticColumns = [Tactics]*schema.Field{
		Steal:           tendency("Steal", "How often the club, or this runner, tries to steal.", "Steals", "Stealing"),
		Bunt:            tendency("Bunt", "How often the club, or this batter, tries a sacrifice bunt.", "Bunts", "Bunting", "Sacrifice"),
		IntentionalWalk: tendency("Intentional walk", "How often the club, or this pitcher, walks a batter on purpose.", "Intentional walks", "IBB"),
		PinchHit:        tendency("Pinch-hit", "How often the club uses a pinch-hitter; for a player, how often he is batted for, or sent up from the bench.", "Pinch-hitting", "PH"),
		PinchRun:        tendency("Pinch-run", "How often the club uses a pinch-runner; for a player, how often he is run for, or sent in to run.", "Pinch-running", "PR"),
	}
	HookColumn           = &schema.Field{Name: "Hook", Kind: schema.Whole, Min: 1, Max: 99, Help: "A pitcher comes out once this many runs have scored while he is in the game."}
	EarliestInningColumn = &schema.Field{Name: "Earliest inning", Aliases: []string{"Earliest"}, Kind: schema.Whole, Min: 1, Max: 99, Help: "A pitcher does not come in to relieve before this inning."}
)

// orderColumns are those that give an order, and do not say whom it is for.
var orderColumns = slices.Concat(TacticColumns[:], []*schema.Field{HookColumn, EarliestInningColumn})

// InstructionsSheet holds the managers' standing orders.
var InstructionsSheet = &schema.Sheet{Name: "Instructions",
	Help:    "How each club is managed. A row with no Player is for the whole club, and a player's own row beats it. A row whose Team begins with e.g. is only an example.",
	Columns: slices.Concat([]*schema.Field{TeamColumn, PlayerColumn, IDColumn}, orderColumns)}

// Instruction is a row of Instructions. What it leaves blank is zero.
type Instruction struct {
	Team                 TeamID
	Person               PlayerID // NoPlayer in a row for the whole club
	Tendencies           [Tactics]Tendency
	Hook, EarliestInning int
	Row                  schema.Row
}
