// Package cards is the card game: every player has a card worked out from his statistics, half of
// the rolls are read on the batter's and half on the pitcher's, and four charts add rare plays.
package cards

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
)

// RuleSet declares the card game.
var RuleSet = &rules.RuleSet{
	Name:   "cards",
	Title:  "The card game",
	About:  "A replay game of batter and pitcher cards worked out from statistics, with one league's four rare-play charts.",
	Traits: league.Traits{Players: true, Innings: 9},

	Settings:      deck.Settings,
	TeamColumns:   slices.Concat(deck.TeamColumns, league.RealTeamColumns),
	PlayerColumns: deck.PlayerColumns,
	Statistics:    true,
}
