package samples

import (
	"testing"

	"pennant/engine/league"
)

func TestInventedNamesNeverRepeatInTheLargestLeague(t *testing.T) {
	seen := map[string]bool{}
	claim := func(name string) {
		if seen[name] {
			t.Fatalf("%s is used twice", name)
		}
		seen[name] = true
	}
	for team := range league.MaxTeams {
		claim(teamName(team))
		for n := range maxRoster {
			claim(playerName(team, n))
		}
	}
}
