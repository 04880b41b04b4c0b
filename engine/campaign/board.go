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

// NoRoom stands where a marker has no free place.
const NoRoom league.Province = -1

var emptyProvince = [2]league.TeamID{league.NoTeam, league.NoTeam}

// grow extends the board to a province, since a recorded marker outlives a lowered Provinces setting.
func (b *Board) grow(last league.Province) {
	for league.Province(len(b.Provinces)) < min(last, maxProvinces) {
		b.Provinces = append(b.Provinces, emptyProvince)
	}
}

// BestPlace is where a club puts a marker: Fort Monroe if it may, as that is worth double, then an
// empty province, where a storm aimed at a rival will not catch it, then any with room.
func (b *Board) BestPlace(team league.TeamID, champion bool) league.Province {
	if champion && b.fortIsFree() {
		return league.FortMonroe
	}
	best := NoRoom
	for i, markers := range b.Provinces {
		if markers == emptyProvince {
			return league.Province(i + 1)
		}
		if best == NoRoom && hasRoom(markers, team) {
			best = league.Province(i + 1)
		}
	}
	return best
}

func (b *Board) fortIsFree() bool { return !b.FortClosed && b.Fort == league.NoTeam }

func hasRoom(markers [2]league.TeamID, team league.TeamID) bool {
	return markers[1] == league.NoTeam && markers[0] != team
}

// Place puts a club's marker on the board, and reports whether the rules allow it there.
func (b *Board) Place(team league.TeamID, province league.Province, champion bool) bool {
	b.grow(province)
	switch {
	case province == NoRoom:
	case province == league.FortMonroe:
		if !champion || !b.fortIsFree() {
			return false
		}
		b.Fort = team
	case int(province) > len(b.Provinces) || !hasRoom(b.Provinces[province-1], team):
		return false
	case b.Provinces[province-1] == emptyProvince:
		b.Provinces[province-1][0] = team
	default:
		b.Provinces[province-1][1] = team
	}
	return true
}

// stormTarget is the province, other than one already hit, whose clearing best serves the chooser:
// it spares its own markers first, then hits its rival's, then anyone's.
func (b *Board) stormTarget(chooser, rival league.TeamID, hit league.Province) league.Province {
	best, bestGain := NoRoom, 0
	for i, markers := range b.Provinces {
		gain := 0
		for _, holder := range markers {
			switch holder {
			case league.NoTeam:
			case chooser:
				gain -= 4
			case rival:
				gain += 3
			default:
				gain++
			}
		}
		if province := league.Province(i + 1); province != hit && (best == NoRoom || gain > bestGain) {
			best, bestGain = province, gain
		}
	}
	return best
}

// storm clears an ordinary province. It returns the markers that were there, and whether it is one.
func (b *Board) storm(province league.Province) (swept [2]league.TeamID, lawful bool) {
	b.grow(province)
	if province > 0 && int(province) <= len(b.Provinces) {
		swept, b.Provinces[province-1] = b.Provinces[province-1], emptyProvince
		return swept, true
	}
	return emptyProvince, province == NoRoom
}
