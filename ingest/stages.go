package ingest

import (
	"maps"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// findStages finds the playoff games among a season's rows that give no Stage.
func (b *builder) findStages(number int) {
	games := b.gamesOf(number)
	blank := keep(games, func(g *league.Game) bool {
		return g.Stage == league.Regular && !g.Row.Has(league.StageColumn) && g.Source == league.Entered
	})
	settings := b.SettingsIn(number)
	if blank == nil || b.OpenEnded(number) || settings.PlayoffTeams < 2 && !slices.Contains(settings.TieBreakers, league.PlayoffGame) && !b.Logged(number, league.SettingsEntry) {
		return
	}
	n := b.newNeed(number, blank...)
	begun := slices.IndexFunc(games, func(g *league.Game) bool { return g.Stage == league.Playoff })
	// afterRegular reports whether a row follows the first playoff row, in dates if both have one.
	afterRegular := func(game *league.Game) bool {
		switch {
		case begun < 0:
			return false
		case !game.Date.IsZero() && !games[begun].Date.IsZero():
			return !game.Date.Before(games[begun].Date)
		}
		return game.Row.At.Origin == games[begun].Row.At.Origin && game.Row.At.Row > games[begun].Row.At.Row
	}
	var late []*league.Game
	for _, game := range blank {
		if n.counted() && !n.wantsRegular(game) || (!n.counted() || games[max(begun, 0)].Played()) && afterRegular(game) && n.byTeam == nil {
			late = append(late, game)
		} else {
			n.take(game)
		}
	}
	if !n.counted() && begun < 0 {
		b.askAboutLastRows(number, games)
	}
	for _, game := range late {
		b.findStage(game, n)
		n.take(game)
	}
}

// findStage decides a row that the regular season does not plainly need.
func (b *builder) findStage(game *league.Game, n *need) {
	at := game.Row.Where(league.AwayColumn)
	switch playoff := n.waitsFor(league.Playoff, game.Teams); {
	case playoff && n.counted() && n.wantsRegular(game) && !b.Logged(n.number, league.SettingsEntry):
		b.askStage(at)
	case playoff:
		game.Stage = league.Playoff
	case b.Logged(n.number, league.SettingsEntry) && game.Played() && !b.games.incomplete:
		b.objectf(at, "The regular games of season %d are over, and %s and %s have no playoff game to play. Check the teams and the Season, or put regular under Stage to add this to those games.",
			n.number, b.TeamName(game.Teams[league.Away]), b.TeamName(game.Teams[league.Home]))
	}
}

// askAboutLastRows looks at an entered schedule that is complete, but for some results with no Stage at its foot.
// If each of those is between clubs that would meet in the playoffs, either stage could be meant.
func (b *builder) askAboutLastRows(number int, games []*league.Game) {
	first := slices.IndexFunc(games, func(g *league.Game) bool { return !g.Row.Has(league.StageColumn) })
	if first == 0 {
		first = b.wholeSchedule(number, games)
	}
	last := games[max(first, 0):]
	if first <= 0 || len(last) == 0 || slices.ContainsFunc(games, (*league.Game).Pending) || slices.ContainsFunc(last, func(g *league.Game) bool { return g.Row.Has(league.StageColumn) }) {
		return
	}
	n := b.newNeed(number, last...)
	for _, game := range last {
		if !n.waitsFor(league.Playoff, game.Teams) {
			return
		}
		asPlayoff := *game
		asPlayoff.Stage = league.Playoff
		n.take(&asPlayoff)
	}
	b.askStage(last[0].Row.Where(league.AwayColumn))
}

// wholeSchedule is how many of a season's first rows make one: they give each club its Games per team or, where
// that is not set, have all pairs of four or more clubs meet equally often. It is 0 if no rows do.
func (b *builder) wholeSchedule(number int, games []*league.Game) int {
	played, met := map[league.TeamID]int{}, map[pair]int{}
	for _, game := range games {
		played[game.Teams[league.Away]], played[game.Teams[league.Home]] = 0, 0
	}
	settings, clubs := b.SettingsIn(number), len(played)
	stated, pairs := settings.Values.Has(league.GamesPerTeamSetting), clubs*(clubs-1)/2
	rows := len(games) / max(pairs, 1) * pairs
	if stated {
		rows = settings.GamesPerTeam * clubs / 2
	}
	if rows == 0 || rows > len(games) || !stated && clubs < 4 {
		return 0
	}
	for _, game := range games[:rows] {
		played[game.Teams[league.Away]]++
		played[game.Teams[league.Home]]++
		met[pairOf(game.Teams)]++
	}
	if slices.Max(slices.Collect(maps.Values(played)))*clubs > 2*rows || !stated && slices.Max(slices.Collect(maps.Values(met)))*pairs > rows {
		return 0
	}
	return rows
}

func (b *builder) askStage(at schema.Pos) {
	b.objectf(at, "This game has no Stage, and fits both the regular season and the playoffs. Put regular or playoff under a column headed Stage.")
}
