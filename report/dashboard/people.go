package dashboard

import (
	"slices"

	"pennant/engine/league"
)

// personData is a player, with all the clubs that he has played for.
type personData struct {
	// Number is his first row of Players, which box scores know him by.
	Number    league.PlayerID `json:"number"`
	Name      string          `json:"name"`
	ID        string          `json:"id"`
	Teams     []string        `json:"teams"`
	Positions []string        `json:"positions"`
}

func newPeople(l *league.League) []personData {
	people := []personData{}
	places := map[league.PlayerID]int{}
	for _, player := range l.Players {
		place, known := places[player.Person]
		if !known {
			place = len(people)
			places[player.Person] = place
			people = append(people, personData{player.Person, player.Name, player.ID, []string{}, []string{}})
		}
		person := &people[place]
		person.Teams = appendNew(person.Teams, l.TeamName(player.Team))
		for _, position := range player.Positions {
			person.Positions = appendNew(person.Positions, position.String())
		}
	}
	return people
}

func appendNew(names []string, name string) []string {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// personOf is the number of the person that a row of Players belongs to, or NoPlayer.
func personOf(l *league.League, player league.PlayerID) league.PlayerID {
	if player == league.NoPlayer {
		return player
	}
	return l.Players[player].Person
}
