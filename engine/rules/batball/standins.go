package batball

import (
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// addStandIns brings each team up to nine, not counting those who are ever away.
func addStandIns(l *league.League, book *schema.Book) {
	if !l.Values.Bool(FillRostersSetting) {
		return
	}
	absent := absentees(book)
	listed := make([][]league.Player, len(l.Teams))
	for _, player := range l.Players {
		if player.Team >= 0 {
			listed[player.Team] = append(listed[player.Team], player)
		}
	}
	leagueLevel := meanLevel(slices.Concat(listed...), 1)
	for id, team := range l.Teams {
		short := league.Batters
		for _, player := range listed[id] {
			if player.From <= 1 && player.Until == 0 && !absent[schema.Key(player.Name)] && !absent[schema.Key(player.ID)] {
				short--
			}
		}
		row := schema.Row{At: team.Row.At}
		row.Put(LevelColumn.OfInt(meanLevel(listed[id], leagueLevel)))
		for _, ability := range []*schema.Field{StrengthColumn, DexterityColumn, IntelligenceColumn, WisdomColumn, CharismaColumn} {
			row.Put(ability.OfInt(l.Values.Int(StandInScoreSetting)))
		}
		for n := range short {
			l.Players = append(l.Players, league.Player{
				Name:   fmt.Sprintf("Stand-in %d (%s)", n+1, team.Name),
				Person: league.PlayerID(len(l.Players)), Team: league.TeamID(id), StandIn: true, Row: row,
			})
		}
	}
}

// absentees are the names and IDs on the Absences sheet.
func absentees(book *schema.Book) map[string]bool {
	absent := map[string]bool{}
	for _, row := range book.Rows[league.AbsencesSheet] {
		absent[schema.Key(row.Text(league.PlayerColumn))] = true
		absent[schema.Key(row.Text(league.IDColumn))] = true
	}
	delete(absent, "")
	return absent
}

func meanLevel(players []league.Player, ifNone int) int {
	if len(players) == 0 {
		return ifNone
	}
	total := 0
	for _, player := range players {
		total += player.Row.Int(LevelColumn)
	}
	return (total + len(players)/2) / len(players)
}
