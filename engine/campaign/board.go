package campaign

import "pennant/engine/league"

// Board is the fan-support board.
type Board struct {
	Provinces  [][2]league.TeamID // each one's markers, NoTeam where free; index 0 is province 1
	Fort       league.TeamID      // who holds Fort Monroe, or NoTeam
	FortClosed bool
}

// Support is a club's fan support: half a point a province, and one for Fort Monroe.
func (b *Board) Support(team league.TeamID) float64 {
	support := 0.0
	if b.Fort == team {
		support++
	}
	for _, markers := range b.Provinces {
		if markers[0] == team || markers[1] == team {
			support += 0.5
		}
	}
	return support
}
