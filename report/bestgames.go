package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/table"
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
	drama drama
}

// drama is what a line score shows. It is zero without one.
type drama struct {
	swing       float64 // all movement of the win probability between half-innings
	deficit     int     // the most that the winner trailed by
	leadChanges int
	walkOff     bool
}

var bestGamesTable = declaration[goodGame]{
	name: "best_games", title: "Best games",
	about: "The games whose win probability swung most; without line scores, the closest between the best teams. Knockout games count a quarter more.",
	columns: slices.Concat(
		list(whole("rank", "Rank", "Place among the season's games.", func(g goodGame) int { return g.rank })),
		resultColumns[goodGame](),
		list(
			number("swing", "Swing", table.Decimal, "How far the win probability moved in all, half-inning by half-inning; 0.50 is the least for a win.", func(g goodGame) float64 { return g.drama.swing }).
				only(func(g goodGame) bool { return g.drama.swing > 0 }),
			words("why", "Why", "What made it good.", goodGame.why),
		),
	),
}

func hasLine(g *league.Game) bool { return g.Box != nil && len(g.Box.Line[league.Away]) > 0 }

// halfInningRuns is how the season's half-innings scored, with one scoreless and one of a run to start from.
func halfInningRuns(games []gameScope) *runChances {
	counts := runChances{1, 1}
	total := 2.0
	for _, g := range games {
		for _, line := range g.game.Box.Line {
			for _, runs := range line {
				counts[min(runs, mostRuns)]++
				total++
			}
		}
	}
	for runs := range counts {
		counts[runs] /= total
	}
	return &counts
}

func (s scope) dramaOf(g *league.Game, chances *gameChances) drama {
	var d drama
	line := g.Box.Line
	winner, decided := g.Verdict.Winner()
	chance, lead, leader := 0.5, 0, 0
	for half := range 2 * len(line[league.Away]) {
		inning, side := half/2+1, league.Side(half%2)
		if inning > len(line[side]) {
			break
		}
		trailing := lead <= 0
		lead += (2*int(side) - 1) * line[side][inning-1]
		d.walkOff = side == league.Home && inning >= s.league.Innings && s.league.Innings > 0 && trailing && lead > 0
		if lead*leader < 0 {
			d.leadChanges++
		}
		leader = cmp.Or(lead, leader)
		if decided {
			d.deficit = max(d.deficit, lead*(1-2*int(winner)))
		}
		next := chances.after(inning, side, lead)
		d.swing += math.Abs(next - chance)
		chance = next
	}
	d.swing += math.Abs(homeShare(g) - chance)
	return d
}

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
	rows = slices.Clone(rows[:min(len(rows), bestGamesListed)])
	for i := range rows {
		rows[i].rank = i + 1
	}
	return rows
}

func (s scope) judgeByLine(games []gameScope) []goodGame {
	innings := s.league.Innings
	if innings == 0 {
		innings = slices.Min(mapped(func(g gameScope) int { return len(g.game.Box.Line[league.Away]) }, games...))
	}
	chances := newGameChances(innings, halfInningRuns(games))
	return mapped(func(g gameScope) goodGame {
		d := s.dramaOf(g.game, chances)
		return goodGame{gameScope: g, merit: d.swing, drama: d}
	}, games...)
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
	for _, series := range slices.Concat(g.season.Playoffs, g.season.Copa) {
		i := slices.Index(series.Games, g.game)
		add(i >= 0, "%s, game %d", series.Name, i+1)
	}
	add(g.drama.walkOff, "a walk-off")
	add(g.wentToExtras(g.game), "%d innings", g.game.Innings)
	add(g.drama.deficit > 1, "won from %d down", g.drama.deficit)
	add(g.drama.leadChanges > 1, "%d lead changes", g.drama.leadChanges)
	add(len(reasons) == 0, "%s", g.closeness())
	text := strings.Join(reasons, "; ")
	if g.game.Stage == league.Regular {
		text = strings.ToUpper(text[:1]) + text[1:]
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
