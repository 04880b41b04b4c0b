package trials

import (
	"context"
	"slices"

	"pennant/engine/league"
	"pennant/engine/season"
)

// What the chart of moving odds may cost. Its checkpoints together play no more trials than the main ones,
// and few enough games that the chart is never much of the wait.
const (
	mostCheckpoints = 12
	fewestTrials    = 30 // a checkpoint with fewer shows only noise
	shareOfLongRun  = 50
)

// historyGames is the most games that checkpoints may play. A race that is still on is worth more than one that is over.
func historyGames(c *season.Chronicle, traits league.Traits, main *Odds) int {
	games := 300_000
	if c.Finished {
		games /= 3
	}
	if !traits.Players {
		games *= 10
	}
	return max(games, main.Games/shareOfLongRun)
}

// History finds the odds as they stood on some days of the season that the main odds are about.
func (pool Pool) History(ctx context.Context, plan *season.Plan, c *season.Chronicle, from *Outlook, main *Odds) ([]Checkpoint, error) {
	if main.Season > len(c.Seasons) {
		return nil, nil
	}
	played, games := playedDays(c.Seasons[main.Season-1])
	if len(played) == 1 {
		return nil, nil
	}
	// An average checkpoint has this much of the season left to play.
	gamesEach := max(games.total-games.played/2, 1)
	trials := min(main.Trials, historyGames(c, plan.League().Traits, main)/gamesEach)
	free := one(from.standsAfter(0) || from.standsAfter(played[len(played)-1])) // the main odds serve as one
	count := min(mostCheckpoints, len(played), trials/fewestTrials+free)
	if count < 3 && count < len(played) {
		return nil, nil
	}

	var history []Checkpoint
	for i := range count {
		day, odds := played[i*(len(played)-1)/(count-1)], main
		if !from.standsAfter(day) {
			var err error
			if odds, err = pool.run(ctx, plan.Rewind(c, main.Season, day).Start(nil), trials/(count-free)); err != nil {
				return nil, err
			}
		}
		point := Checkpoint{Day: day, Trials: odds.Trials}
		for _, team := range odds.Teams {
			point.Playoffs, point.Champion = append(point.Playoffs, team.Playoffs), append(point.Champion, team.Champion)
		}
		history = append(history, point)
	}
	return history, nil
}

type gameCount struct{ played, total int }

// playedDays are day 0 and every day with a regular result.
func playedDays(s *season.Report) (days []int, games gameCount) {
	days = []int{0}
	for _, g := range s.Games {
		if g.Stage != league.Regular {
			continue
		}
		games.total++
		if g.Played() {
			games.played++
			days = append(days, g.Day)
		}
	}
	return slices.Compact(days), games
}

// standsAfter reports whether the outlook is the checkpoint for a day.
func (o *Outlook) standsAfter(day int) bool {
	if o.season == nil {
		return false
	}
	days, _ := playedDays(o.season)
	return days[len(days)-1] == day && !slices.ContainsFunc(o.season.Games, func(g *league.Game) bool { return g.Stage == league.Playoff && g.Played() })
}
