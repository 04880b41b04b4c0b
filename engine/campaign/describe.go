package campaign

import (
	"fmt"
	"strings"

	"pennant/engine/league"
)

// Describe tells what an applied draw did.
func (r *Rules) Describe(d Draw) string {
	name := func(team league.TeamID) string { return r.teams[team].Name }
	switch d.Event {
	case league.Hurricane, league.TropicalStorm:
		return "Fan support is swept from " + d.places("nowhere") + "."
	case league.MajorLeagueScouts:
		return name(d.Team) + " lose a token for the season."
	case league.LoveableLosers:
		return fmt.Sprintf("%s win fans in %s.", name(d.Team), d.places("no province, as none has room"))
	case league.FixingTheGame:
		return name(d.Team) + " take five of six games from their first opponent."
	case league.YouthAcademy:
		return name(d.Team) + " gain a token for the season."
	case league.PlayerRaid:
		return fmt.Sprintf("%s take a token from %s for the season.", name(d.Team), name(d.Other))
	case league.SeasonToRemember:
		return "This season's esteem counts double."
	case league.RetiredMajorLeaguer:
		return fmt.Sprintf("%s gain a token for the season, and fans in %s.", name(d.Team), d.places("no province, as none has room"))
	case league.InternationalConflict:
		return league.FortMonroeName + " is closed for good."
	case league.CopaDelPresidente:
		return "Last season's top four play for the cup."
	}
	return "Nothing happens."
}

func (d Draw) places(none string) string {
	var places []string
	for _, province := range d.Provinces {
		if province != NoRoom {
			places = append(places, fmt.Sprint("province ", province))
		}
	}
	if len(places) == 0 {
		return none
	}
	return strings.Join(places, " and ")
}
