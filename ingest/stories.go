package ingest

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/story"
)

// readStories starts on the saved play-by-play, which other cores read while the logs are. The result gives each game its own.
// One that cannot be used is named and left out, as the game stands without it.
func (b *builder) readStories(rows []schema.Row) (attach func()) {
	var games []*league.Game
	parts := map[*league.Game][]schema.Row{}
	for _, row := range rows {
		before := len(b.Problems)
		found, ok := b.linkRow(league.PlayByPlaySheet, row)
		for i := range b.Problems[before:] {
			problem := &b.Problems[before+i]
			problem.Text, problem.Warning = "This play-by-play is left out. "+problem.Text, true
		}
		if ok {
			if parts[found.game] == nil {
				games = append(games, found.game)
			}
			parts[found.game] = append(parts[found.game], row)
		}
	}
	saved, faults := make([]*story.Saved, len(games)), make([]error, len(games))
	var taken atomic.Int64
	readTheRest := func() {
		for i := int(taken.Add(1)) - 1; i < len(games); i = int(taken.Add(1)) - 1 {
			saved[i], faults[i] = readStory(games[i], parts[games[i]])
		}
	}
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) - 1 {
		group.Go(readTheRest)
	}
	return func() {
		readTheRest()
		group.Wait()
		for i, game := range games {
			b.attachStory(game, parts[game][0], saved[i], faults[i])
		}
	}
}

func (b *builder) attachStory(game *league.Game, first schema.Row, saved *story.Saved, fault error) {
	if fault == nil {
		fault = saved.Attach(b.League, b.storyPlayers(game))
	}
	if fault != nil {
		b.Warnf(first.Where(league.PlaysColumn), "The play-by-play of %s at %s (%s) is left out: %v.",
			b.TeamName(game.Teams[league.Away]), b.TeamName(game.Teams[league.Home]), elsewhere(game.Row.At, first.At), fault)
	}
}

func readStory(game *league.Game, rows []schema.Row) (*story.Saved, error) {
	players, texts := "", make([]string, len(rows))
	for i, row := range rows {
		players, texts[i] = cmp.Or(players, row.Text(league.CastColumn)), row.Text(league.PlaysColumn)
	}
	return story.Read(game, players, texts)
}

func (b *builder) storyPlayers(game *league.Game) story.Resolve {
	return func(side league.Side, name, id string) league.PlayerID {
		row := schema.NewRow(league.PlayerColumn.Is(name), league.IDColumn.Is(id))
		player, _ := b.loggedPlayer(row, game.Teams[side], moment{game.Season, game.Day}, league.Simulated)
		return player
	}
}
