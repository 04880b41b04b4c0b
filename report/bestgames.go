package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/table"
	"pennant/report/phrase"
	"pennant/report/winprob"
)

const (
	bestGamesListed = 10
	knockoutWeight  = 1.25 // how much more a playoff or Copa game counts
)

// goodGame is a game and how good it was. It is judged by its line score, which a save keeps,
// so that the list is the same however the season was played.
type goodGame struct {
	gameScope
	rank  int
	merit float64
	drama winprob.Drama // zero without a line score
}

var bestGamesTable = declaration[goodGame]{
	name: "best_games", title: "Best games",
	about: "The games whose win probability swung most; without line scores, the closest between the best teams. Knockout games count a quarter more.",
	columns: slices.Concat(
		list(whole("rank", "Rank", "Place among the season's games.", func(g goodGame) int { return g.rank }).lowest()),
		resultColumns[goodGame](),
		list(
			number("swing", "Swing", table.Decimal, "How far the win probability moved in all, half-inning by half-inning; 0.50 is the least for a win.", func(g goodGame) float64 { return g.drama.Swing }).
				only(func(g goodGame) bool { return g.drama.Swing > 0 }),
			words("why", "Why", "What made it good.", goodGame.why),
		),
	),
}

func hasLine(g *league.Game) bool { return g.Box != nil && len(g.Box.Line[league.Away]) > 0 }

func (s scope) bestGames() []goodGame {
	games := s.gamesWhere(func(g *league.Game) bool {
		return g.Played() && g.Scored && g.Stage != league.AllStar && g.Status != league.Forfeit
	})
	rows := s.judgeByScore(games)
	if lined := filter(games, func(g gameScope) bool { return hasLine(g.game) }); 2*len(lined) > len(games) {
		rows = s.judgeByLine(lined)
	}
	for i := range rows {
		if rows[i].game.Stage != league.Regular {
			rows[i].merit *= knockoutWeight
		}
	}
	slices.SortFunc(rows, func(a, b goodGame) int {
		return cmp.Or(cmp.Compare(b.merit, a.merit), cmp.Compare(b.game.Number, a.game.Number))
	})
	rows = slices.Clone(first(rows, bestGamesListed))
	for i := range rows {
		rows[i].rank = i + 1
	}
	return rows
}

func (s scope) judgeByLine(games []gameScope) []goodGame {
	rows := make([]goodGame, len(games))
	for i, drama := range winprob.Dramas(s.league.Innings, mapped(gameScope.theGame, games...)) {
		rows[i] = goodGame{gameScope: games[i], merit: drama.Swing, drama: drama}
	}
	return rows
}

func (s scope) judgeByScore(games []gameScope) []goodGame {
	pct := make([]float64, len(s.league.Teams))
	for _, line := range s.season.Standings {
		pct[line.Team] = line.Pct()
	}
	return mapped(func(g gameScope) goodGame {
		quality := pct[g.game.Teams[league.Away]] + pct[g.game.Teams[league.Home]]
		return goodGame{gameScope: g, merit: quality / float64(max(1, margin(g.game)))}
	}, games...)
}

func (g goodGame) why() string {
	var reasons []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			reasons = append(reasons, fmt.Sprintf(format, args...))
		}
	}
	series, number := g.seriesOf(g.game)
	add(series != "", "%s, game %d", series, number)
	add(g.drama.WalkOff, "a walk-off")
	add(wentToExtras(g.game), "%d innings", g.game.Innings)
	add(g.drama.Deficit > 1, "won from %d down", g.drama.Deficit)
	add(g.drama.LeadChanges > 1, "%d lead changes", g.drama.LeadChanges)
	add(len(reasons) == 0, "%s", g.closeness())
	text := strings.Join(reasons, "; ")
	if g.game.Stage == league.Regular {
		text = phrase.Capitalised(text)
	}
	return text
}

func (g goodGame) closeness() string {
	switch {
	case g.game.Verdict == league.Tie:
		return "a tie"
	case margin(g.game) == 0:
		return "won with the scores level"
	case g.league.Traits.Dice:
		return "won by " + counted(margin(g.game), "pip")
	}
	return "won by " + counted(margin(g.game), "run")
}
