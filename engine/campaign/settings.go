// Package campaign is the game of seasons from República del Béisbol: tokens, fan support,
// special events and injuries. It runs over any rule set.
package campaign

import (
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// Injury is how long an injury costs a token.
type Injury uint8

// The injuries.
const (
	NoEffect Injury = iota
	NextSet
	HalfSeason
	RestOfSeason
)

// InjuryNames are the injuries as users write them.
var InjuryNames = []string{"none", "next set", "half season", "season"}

func (i Injury) String() string { return InjuryNames[i] }

// The campaign's house rules.
var (
	TokensPerSetSetting = &schema.Field{Name: "Tokens per set", Kind: schema.Whole, Max: 99, Default: "3", Help: "The most tokens that a club may play in a set; never more than one a game."}
	HometownSetting     = &schema.Field{Name: "Hometown token", Kind: schema.Choice, Choices: []string{"always", "home only"}, Default: "always", Help: "When a club has its hometown token in a campaign."}
	ProvincesSetting    = &schema.Field{Name: "Provinces", Kind: schema.Whole, Max: maxProvinces, Help: "Provinces on the fan-support board. Blank: as many as teams."}
	CopaHomeSetting     = &schema.Field{Name: "Copa home field", Kind: schema.Choice, Choices: []string{"2-2-1", "always"}, Default: "2-2-1", Help: "Which Copa games the higher seed plays at home."}

	eventSettings  = chartSettings("Event", 2, league.EventNames, league.EventNames[league.Hurricane:], "The event when two dice make %d.")
	injurySettings = chartSettings("Injury", 1, InjuryNames, []string{"none", "none", "none", "next set", "half season", "season"}, "How long a token is lost when the injury die shows %d.")

	// Settings are all of them.
	Settings = slices.Concat([]*schema.Field{TokensPerSetSetting, HometownSetting, ProvincesSetting, CopaHomeSetting}, eventSettings, injurySettings)
)

const maxProvinces = 1000

func chartSettings(name string, firstRoll int, choices, defaults []string, help string) []*schema.Field {
	fields := make([]*schema.Field, len(defaults))
	for i, entry := range defaults {
		fields[i] = &schema.Field{
			Name: fmt.Sprint(name, " ", firstRoll+i), Kind: schema.Choice, Choices: choices, Default: entry,
			Help: fmt.Sprintf(help, firstRoll+i),
		}
	}
	return fields
}
