package next

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season"
	"pennant/ingest/source/account"
)

// Unfinished is the error for a season that is still going on.
type Unfinished struct {
	Season int
	Left   string // what has yet to happen
	Manual bool   // some of it waits for results from the table
}

func (u *Unfinished) Error() string {
	return fmt.Sprintf("season %d is not finished: %s", u.Season, u.Left)
}

// Finished is a league's results up to its last finished season. The error is a schema.Problems, or an *Unfinished if a season is under way.
// Rosters are not checked, since clubs may have been added or emptied for the draft.
func Finished(l *league.League) (*engine.Results, error) {
	plan, problems := season.NewPlan(l, nil)
	if problems.Failed() {
		return nil, problems
	}
	history := plan.Play(0)
	if history.Problems.Failed() {
		return nil, history.Problems
	}
	seasons := history.Seasons
	if open := slices.IndexFunc(seasons, func(s *season.Report) bool { return !s.Finished }); open >= 0 {
		begun := func(s *season.Report) bool { return slices.ContainsFunc(s.Games, (*league.Game).Played) }
		if open == 0 || slices.ContainsFunc(seasons[open:], begun) {
			return nil, unfinished(l, seasons[open])
		}
		seasons = seasons[:open]
	}
	return &engine.Results{League: l, Rules: engine.RuleSet(l.Rules), Seasons: seasons, Finished: true, Esteem: history.Esteem}, nil
}

func unfinished(l *league.League, s *season.Report) *Unfinished {
	u := &Unfinished{Season: s.Number}
	waiting := map[league.Stage][]*league.Game{}
	for _, game := range s.Games {
		if game.Pending() {
			waiting[game.Stage], u.Manual = append(waiting[game.Stage], game), u.Manual || game.Manual
		}
	}
	var left []string
	for _, stage := range []league.Stage{league.Copa, league.Regular, league.AllStar} {
		if games := waiting[stage]; games != nil {
			left = append(left, account.Counted(len(games), stage.String()+" game")+firstOf(l, games))
		}
	}
	switch games := waiting[league.Playoff]; {
	case games != nil:
		left = append(left, "the rest of the playoffs"+firstOf(l, games))
	case s.Champion == league.NoTeam && s.Format.PlayoffTeams > 1:
		left = append(left, "the playoffs")
	}
	if u.Left = "a choice on Campaign Log is still to be made"; left != nil {
		u.Left = "still to play are " + strings.Join(left, " and ")
	}
	return u
}

func firstOf(l *league.League, games []*league.Game) string {
	g := games[0]
	return fmt.Sprintf(" (next, %s at %s on day %s)", l.TeamName(g.Teams[league.Away]), l.TeamName(g.Teams[league.Home]), schema.Digits(g.Day))
}
