package campaign

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pennant/engine/league"
)

// Describe tells what an applied draw did. The opponent is the first of the club that it fell on, or NoTeam.
func (r *Rules) Describe(d Draw, opponent league.TeamID) string {
	name := func(team league.TeamID) string { return r.teams[team].Name }
	switch d.Event {
	case league.Hurricane, league.TropicalStorm:
		var hurt []string
		for _, team := range d.Hurt {
			if team != league.NoTeam && !slices.Contains(hurt, name(team)) {
				hurt = append(hurt, name(team))
			}
		}
		return "Fan support is swept from " + d.places("nowhere") + ", at the cost of " + cmp.Or(strings.Join(hurt, " and "), "no club") + "."
	case league.MajorLeagueScouts:
		return name(d.Team) + " lose a token for the season."
	case league.LoveableLosers:
		return fmt.Sprintf("%s win fans in %s.", name(d.Team), d.places("no province, as none has room"))
	case league.FixingTheGame:
		if opponent != league.NoTeam {
			return name(d.Team) + " take five of six games from their first opponent, " + name(opponent) + "."
		}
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
	for _, province := range OnBoard(d.Provinces[:]...) {
		places = append(places, fmt.Sprint("province ", province))
	}
	return cmp.Or(strings.Join(places, " and "), none)
}

// described finds a sentence that Describe wrote.
var described = regexp.MustCompile(`Fan support is swept|(lose|gain) a token for the season|win fans in|take five of six|take a token from|` +
	`esteem counts double|is closed for good|top four play for the cup|^Nothing happens|^` + waitingFor)

// WithRemark adds to an event's description what a person wrote of it. What a save wrote may be of another event.
func WithRemark(description, recorded string) string {
	if recorded == "" || described.MatchString(recorded) {
		return description
	}
	return description + " " + recorded
}

// particulars are what differs, besides the clubs' names, between two descriptions of one event.
var particulars = regexp.MustCompile(`province \d+|nowhere|no province, as none has room|no club| and |, `)

// IsDescription reports whether a text is one that Describe wrote, with no word of a person's own.
func (r *Rules) IsDescription(text string) bool {
	outline := func(text string) string {
		for _, team := range r.teams {
			text = strings.ReplaceAll(text, team.Name, "")
		}
		return particulars.ReplaceAllString(text, "")
	}
	for event := range league.Events {
		if outline(r.Describe(Draw{Event: event}, league.NoTeam)) == outline(text) {
			return true
		}
	}
	return false
}
