package games

import (
	"strconv"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/gamelog"
)

// AddLog adds the games of a Retrosheet game log, with their results. Each club's league is its conference.
func (l *List) AddLog(log []gamelog.Game) {
	for _, logged := range log {
		g := &game{date: logged.Date, season: strconv.Itoa(logged.Date.Year()), at: [2]schema.Pos{logged.At, logged.At}, text: logged.At.Cell()}
		g.row = schema.Row{At: logged.At, Values: []schema.Value{league.DateColumn.Is(logged.Date.Format(time.DateOnly))}}
		for side, club := range logged.Sides {
			g.teams[side], g.conferences[side] = club.Club, club.League
			g.row.Put(scoreColumns[side].OfInt(club.Runs))
			if club.Awarded {
				g.row.Put(league.WinnerColumn.Is(club.Club))
				g.row.Put(league.StatusColumn.Is(league.Forfeit.String()))
			}
		}
		if line := logged.LineScore(); line != "" {
			g.row.Put(league.LineScoreColumn.Is(line))
		}
		if logged.Park != "" {
			g.row.Put(league.FieldColumn.Is(logged.Park))
		}
		l.All = append(l.All, g)
	}
	l.Say("%s: a Retrosheet game log, %s.", schema.Pos{Origin: log[0].At.Origin}, account.Counted(len(log), "result"))
	l.Say("%s", gamelog.Credit)
}

// placeInConferences gives teams the conferences that their games name, if those are several.
func (l *List) placeInConferences() {
	first := l.All[0].conferences[league.Away]
	if filter.All(l.All, func(g *game) bool { return g.conferences == [2]string{first, first} }) {
		return
	}
	for _, g := range l.All {
		for side, conference := range g.conferences {
			if t := l.Teams.Find(g.teams[side]); conference != "" && !t.Row.Has(league.ConferenceColumn) {
				t.Row.Put(league.ConferenceColumn.Is(conference))
			}
		}
	}
}
