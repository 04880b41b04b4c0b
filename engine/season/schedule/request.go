// Package schedule lays out a regular season. It uses no dice.
package schedule

import "pennant/engine/league"

// EvenSpread leaves DivisionGames or InterleagueGames open.
const EvenSpread = league.EvenSpread

// Request is the season wanted. Teams, conferences and divisions are numbered from 0,
// and no two conferences share a division's number.
type Request struct {
	Conference, Division []int // by team
	Games, SeriesLength  int
	DivisionGames        int // against each division rival
	InterleagueGames     int // in all against other conferences
	// HomeAndHome plays a six-game series as three games at each club's park, one set after the other.
	HomeAndHome bool
	// Doubleheaders plays a series two games a day, and makes SeriesLength even.
	Doubleheaders bool
}

// Days is how many a series takes for so many games.
func (r Request) Days(games int) int {
	if r.Doubleheaders {
		return (games + 1) / 2
	}
	return games
}

// Series is games on consecutive days at one park.
type Series struct {
	Away, Home      int
	FirstDay, Games int
}

// Schedule is a season's series, in order of their first day. Days count from 1.
type Schedule struct {
	Series []Series
	MidDay int // the last day of the first half; no series spans it
}

// Setting is the part of a request that a refusal blames.
type Setting uint8

// The settings.
const (
	GamesPerTeam Setting = iota
	DivisionGames
	InterleagueGames
)

// Refusal says why a request cannot be met, and gives the nearest counts that can.
type Refusal struct {
	Setting Setting
	Text    string
}
