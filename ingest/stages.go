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
	settings, clubs := b.SettingsIn(number), len(recordsIn(games))
	stated, pairs := settings.Values.Has(league.GamesPerTeamSetting), clubs*(clubs-1)/2
	rows := len(games) / max(pairs, 1) * pairs
	if stated {
		rows = settings.GamesPerTeam * clubs / 2
	}
	if rows == 0 || rows > len(games) || !stated && clubs < 4 || !isEven(games[:rows], clubs) {
		return 0
	}
	met := map[pair]int{}
	for _, game := range games[:rows] {
		met[pairOf(game.Teams)]++
	}
	if !stated && slices.Max(slices.Collect(maps.Values(met)))*pairs > rows {
		return 0
	}
	return rows
}

func (b *builder) askStage(at schema.Pos) {
	b.objectf(at, "This game has no Stage, and fits both the regular season and the playoffs. Put regular or playoff under a column headed Stage.")
}

// askAboutOldPlayoffs is for a season that ended without a save, perhaps under other settings than today's. If those leave
// its clubs with unequal games, and its last rows give no Stage and look like playoffs, they may have been just that.
func (b *builder) askAboutOldPlayoffs(number int) {
	if b.Format1 || number >= b.inProgress || b.Logged(number, league.SettingsEntry) {
		return
	}
	games := keep(b.gamesOf(number), func(g *league.Game) bool {
		return g.Played() && (g.Stage == league.Regular || g.Stage == league.Playoff)
	})
	clubs := len(recordsIn(games))
	if isEven(keep(games, func(g *league.Game) bool { return g.Stage == league.Regular }), clubs) {
		return
	}
	const longestSeries = 9
	for first := len(games) - 1; first > max(0, len(games)-longestSeries*clubs); first-- {
		last := games[first:]
		if last[0].Row.Has(league.StageColumn) && last[0].Stage == league.Regular {
			return
		}
		blank := slices.IndexFunc(last, func(g *league.Game) bool { return !g.Row.Has(league.StageColumn) })
		if blank >= 0 && 2*first%clubs == 0 && isEven(games[:first], clubs) && looksLikePlayoffs(last, recordsIn(games[:first])) {
			b.Errorf(last[blank].Row.Where(league.AwayColumn),
				"This game has no Stage, and may be from the playoffs of season %d, which ended without a save. Put regular or playoff under a column headed Stage, here and in that season's later rows.", number)
			return
		}
	}
}

// isEven reports whether some games give each of so many clubs the same number.
func isEven(games []*league.Game, clubs int) bool {
	records := recordsIn(games)
	return len(records) == clubs && !slices.ContainsFunc(slices.Collect(maps.Values(records)), func(t league.Tally) bool { return t.Games()*clubs != 2*len(games) })
}

// recordsIn are those of the clubs that played some games. A game that nobody won counts as a tie.
func recordsIn(games []*league.Game) map[league.TeamID]league.Tally {
	records := map[league.TeamID]league.Tally{}
	for _, game := range games {
		winner, won := game.Verdict.Winner()
		for side, team := range game.Teams {
			record := records[team]
			switch {
			case !won:
				record.T++
			case league.Side(side) == winner:
				record.W++
			default:
				record.L++
			}
			records[team] = record
		}
	}
	return records
}

// looksLikePlayoffs reports whether some games are among the best clubs, with as many pairings as it takes to leave one.
func looksLikePlayoffs(games []*league.Game, records map[league.TeamID]league.Tally) bool {
	clubs, pairs := recordsIn(games), map[pair]bool{}
	worst := 1.0
	for _, game := range games {
		pairs[pairOf(game.Teams)] = true
		worst = min(worst, records[game.Teams[league.Away]].Pct(), records[game.Teams[league.Home]].Pct())
	}
	for team, record := range records {
		if _, in := clubs[team]; !in && record.Pct() > worst {
			return false
		}
	}
	return len(pairs) == len(clubs)-1
}
