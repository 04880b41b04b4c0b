package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/season"
	"pennant/engine/table"
	"pennant/engine/trials"
	"pennant/report/stats"
)

// The names of the tables of news, which cover the Report's Period.
const (
	NewsScores    = "news_scores"
	NewsStandings = "news_standings"
	NewsPlayers   = "news_players"
	NewsOdds      = "news_odds"
	NewsMoves     = "news_moves"
	NewsInjuries  = "news_injuries"
	NewsComing    = "news_coming"
)

func (b *builder) newsTables() []*table.Table {
	return []*table.Table{
		newsScoresTable.fill(b.period),
		newsStandingsTable.fill(b.movements()),
		newsPlayersTable.fill(b.period.bestPlayers()),
		newsOddsTable.fill(b.oddsChanges()),
		newsMovesTable.fill(b.newMoves()),
		newsInjuriesTable.fill(b.newInjuries()),
		newsComingTable.fill(b.comingGames()),
	}
}

var newsScoresTable = declaration[gameScope]{
	name: NewsScores, title: "Latest scores", about: "The days just played, or else the last week with results.",
	columns: append(resultColumns[gameScope](), gamesTable.column("series"), words("line", "In a line", "What was notable in the game.", gameScope.line)),
}

// movement is a team's line in the standings, and what the period did to it.
type movement struct {
	*standing
	moved  table.Cell
	lately season.Tally
	odds   *prospect // nil without any
}

// fromStandings are the columns of the standings that have these keys.
func fromStandings(keys ...string) []column[movement] {
	return through(func(m movement) *standing { return m.standing }, mapped(standingsTable.column, keys...)...)
}

var newsStandingsTable = declaration[movement]{
	name: NewsStandings, title: "Standings and movement", about: "The latest standings by division, and how the days of the news changed them.",
	columns: slices.Concat(
		fromStandings("group", "team"),
		list(
			whole("place", "Place", "Place in the division, or in the league without divisions.", func(m movement) int { return m.DivisionRank }).lowest(),
			figure("moved", "Moved", table.Signed, "Places gained in the days of the news; blank if no game came before them.", func(m movement) table.Cell { return m.moved }),
		),
		fromStandings("w", "l", "t", "points", "pct", "gb", "run_difference", "streak"),
		record("period", "Lately", "in the days of the news", func(m movement) (season.Tally, bool) { return m.lately, m.lately.Games() > 0 }),
		mapped(func(key string) column[movement] {
			return through(func(m movement) prospect { return *m.odds }, oddsTable.column(key))[0].only(func(m movement) bool {
				return m.odds != nil && (key != "p_playoffs" || !m.season.Closed)
			})
		}, "p_playoffs", "p_champion"),
		fromStandings("clinch", "playoff_place"),
	),
}

// newsSeason is the one whose standings the news gives.
func (b *builder) newsSeason() scope {
	if len(b.period) == 0 {
		return b.latest()
	}
	return b.period.latest()
}

// forecasts reports whether the odds are of a season that is still being played.
func (b *builder) forecasts(s scope) bool {
	return b.Odds != nil && !b.Finished && b.Odds.Season == s.season.Number
}

func (b *builder) movements() []movement {
	if len(b.seasons) == 0 {
		return nil
	}
	s := b.newsSeason()
	rows := map[league.TeamID]*movement{}
	for _, line := range s.standings() {
		rows[line.team] = &movement{standing: line}
		if b.forecasts(s) {
			rows[line.team].odds = &prospect{teamScope: line.teamScope, TeamOdds: &b.Odds.Teams[line.team]}
		}
	}
	regular := filter(b.period, func(g gameScope) bool { return g.season == s.season && g.game.Stage == league.Regular })
	for _, g := range regular {
		for side, team := range g.game.Teams {
			outcomeFor(g.game, league.Side(side)).addTo(&rows[team].lately)
		}
	}
	if after, _ := b.period.days(s); after > 0 && len(regular) > 0 {
		for _, d := range s.divisions(s.season.RankingAfter(after).Order) {
			for i, team := range d.teams {
				rows[team].moved = table.Int(i + 1 - rows[team].DivisionRank)
			}
		}
	}
	return joined(s.divisions(s.byRank()), func(d division) []movement {
		return mapped(func(team league.TeamID) movement { return *rows[team] }, d.teams...)
	})
}

var newsPlayersTable = declaration[playerAward]{
	name: NewsPlayers, title: "Best players", about: "The best batters and pitchers in the days of the news, by runs above average.",
	columns: slices.Concat(
		list(awardsTable.column("conference"), words("role", "Role", "Batting or pitching.", func(a playerAward) string { return a.role })),
		personColumns[playerAward](),
		list(awardsTable.column("raa").minor(), words("line", "Line", "His main figures in those days.", playerAward.recentLine)),
	),
}

// bestPlayers are three of each role, or two in each of several conferences.
func (p period) bestPlayers() []playerAward {
	if len(p) == 0 {
		return nil
	}
	s := p.latest()
	games := filter(p, func(g gameScope) bool { return g.season == s.season && g.game.Stage != league.AllStar })
	races := statistics{s, stats.OfGames(s.league, mapped(gameScope.theGame, games...))}.conferences()
	return joined(races, func(race contenders) []playerAward { return race.best(max(1, 4-len(races))) })
}

func (a playerAward) recentLine() string {
	b, p := &a.Batting, &a.Pitching
	var parts []string
	add := func(n int, label string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", label))
		}
	}
	if a.role == battingRole {
		parts = append(parts, fmt.Sprintf("%d for %d", b[league.Hits], b[league.AtBats]))
		for _, stat := range []league.BattingStat{league.HomeRuns, league.RunsBattedIn, league.Walks, league.StolenBases} {
			add(b[stat], league.BattingColumns[stat].Name)
		}
		return strings.Join(parts, ", ")
	}
	parts = append(parts, pitchingCount(league.Outs).show(a.statLine)+" IP", fmt.Sprint(p[league.RunsAllowedByPitcher], " R"))
	for _, stat := range []league.PitchingStat{league.BattersStruckOut, league.Wins, league.Saves} {
		add(p[stat], league.PitchingColumns[stat].Name)
	}
	return strings.Join(parts, ", ")
}

// oddsChange is a team's chances now and before the period.
type oddsChange struct {
	prospect
	since           int // the day after which the earlier odds stood
	playoffs, title table.Cell
}

var newsOddsTable = declaration[oddsChange]{
	name: NewsOdds, title: "How the odds changed", about: "The teams whose chances moved by more than the trials' noise, the biggest move first.",
	columns: slices.Concat(
		through(func(c oddsChange) prospect { return c.prospect }, mapped(oddsTable.column, "team", "p_playoffs")...),
		list(figure("playoffs_change", "Playoffs change", table.SignedPercent, "How far that chance moved; blank within the noise.", func(c oddsChange) table.Cell { return c.playoffs })),
		through(func(c oddsChange) prospect { return c.prospect }, oddsTable.column("p_champion")),
		list(
			figure("champion_change", "Title change", table.SignedPercent, "How far that chance moved; blank within the noise.", func(c oddsChange) table.Cell { return c.title }),
			whole("since", "Since day", "The earlier odds are those after this day; 0 is before the season.", func(c oddsChange) int { return c.since }).minor(),
		),
	),
}

// realChange is null where the trials cannot tell two chances apart, or where they are less than a point apart.
func realChange(before, now trials.Estimate) table.Cell {
	const least = 0.01
	return table.Float(now.Mean - before.Mean).If(beyondNoise(before, now) && math.Abs(now.Mean-before.Mean) >= least)
}

func (b *builder) oddsChanges() []oddsChange {
	if len(b.period) == 0 || !b.forecasts(b.period.latest()) {
		return nil
	}
	s := b.period.latest()
	after, _ := b.period.days(s)
	earlier := filter(b.History, func(point trials.Checkpoint) bool { return point.Day <= after })
	if len(earlier) == 0 {
		return nil
	}
	before := earlier[len(earlier)-1]
	rows := filter(mapped(func(p prospect) oddsChange {
		return oddsChange{p, before.Day, realChange(before.Playoffs[p.team], p.Playoffs).If(s.hasPlayoffRace()), realChange(before.Champion[p.team], p.Champion)}
	}, b.prospects...), func(c oddsChange) bool { return c.size() > 0 })
	slices.SortStableFunc(rows, func(x, y oddsChange) int { return cmp.Compare(y.size(), x.size()) })
	return rows
}

func (c oddsChange) size() float64 { return max(math.Abs(c.playoffs.Number), math.Abs(c.title.Number)) }

// newsItem is a sentence about a team or its player.
type newsItem struct {
	playerScope
	day  int
	text string
}

var (
	newsItemColumns = slices.Concat(
		list(
			ifAny("day", "Day", "The day of the season.", func(n newsItem) int { return n.day }).lowest(),
			words(DateKey, "Date", "That day's date.", func(n newsItem) string { return dateText(n.dateOfDay(n.day)) }),
		),
		playerColumns[newsItem](),
		list(words("text", "What happened", "The news, in words.", func(n newsItem) string { return n.text })),
	)
	newsMovesTable    = declaration[newsItem]{name: NewsMoves, title: "Moves", about: "The trades, signings and releases in the days of the news.", columns: newsItemColumns}
	newsInjuriesTable = declaration[newsItem]{name: NewsInjuries, title: "Injuries and absences", about: "Who was lost in the days of the news, and for how long.", columns: newsItemColumns}
)

// newMoves are those of the period. Where nothing was just played, those made for the next game are news too.
func (b *builder) newMoves() []newsItem {
	var rows []newsItem
	for _, s := range b.recentSeasons() {
		covers, today := b.period.covers(s), s.lastDayPlayed()
		waiting := !s.season.Finished && !slices.ContainsFunc(b.New.Games, (*league.Game).Played)
		for _, m := range b.moves {
			if m.season == s.season && (covers(m.day) || waiting && max(m.day, 1) == today+1) {
				rows = append(rows, newsItem{m.playerScope, m.day, m.text()})
			}
		}
	}
	return rows
}

var tokenLosses = map[string]string{
	campaign.NextSet.String(): "the next set", campaign.HalfSeason.String(): "half a season", campaign.RestOfSeason.String(): "the rest of the season",
}

func (b *builder) newInjuries() []newsItem {
	return joined(b.recentSeasons(), func(s scope) []newsItem {
		var rows []newsItem
		covers := b.period.covers(s)
		for _, a := range s.absences() {
			if day := max(a.day, a.From); covers(day) {
				rows = append(rows, newsItem{a.playerScope, day, a.text()})
			}
		}
		for _, e := range s.injuries() {
			if length, hurt := tokenLosses[e.Detail]; hurt && covers(e.Day) && e.Stage != league.Copa {
				rows = append(rows, newsItem{playerScope{e.teamScope, league.NoPlayer}, e.Day, fmt.Sprintf("An injury costs %s a token for %s.", e.teamName(e.team), length)})
			}
		}
		slices.SortStableFunc(rows, func(x, y newsItem) int { return x.day - y.day })
		return rows
	})
}

func (a *absence) text() string {
	length := "is out for the rest of the season"
	switch {
	case a.game > 0 && a.Games == 0:
		length = "left the game"
	case a.game > 0:
		length = "misses " + counted(a.Games, "game")
	case a.Until > 0:
		length = "is out up to " + a.dayName(a.Until)
	}
	who := a.playerCell().Text
	if a.team != league.NoTeam {
		who += " of " + a.teamName(a.team)
	}
	if a.Reason == "" {
		return fmt.Sprintf("%s %s.", who, length)
	}
	return fmt.Sprintf("%s %s (%s).", who, length, a.Reason)
}

var newsComingTable = declaration[fixture]{
	name: NewsComing, title: "Coming games", about: "The next week's fixtures and any that are overdue, with each side's chance where the trials give one.",
	columns: fixturesTable.columns,
}

// comingGames are those of the next seven game days, or in a dated league of the next seven dates.
func (b *builder) comingGames() []fixture {
	const week = 7
	if len(b.seasons) == 0 {
		return nil
	}
	s := b.latest()
	priced := map[*league.Game]fixture{}
	for _, f := range s.nextFixtures(b.Odds) {
		priced[f.game] = f
	}
	var rows []fixture
	var days []gameScope // the first game of each
	played := s.lastDayPlayed()
	for _, g := range s.gamesWhere((*league.Game).Pending) {
		if ahead := g.game.Day >= played || g.game.Stage == league.Copa; ahead && (days == nil || !sameDay(g, days[len(days)-1])) {
			days = append(days, g)
			if opens := days[0].game.Date; len(days) > week || !opens.IsZero() && !g.game.Date.Before(opens.AddDate(0, 0, week)) {
				break
			}
		}
		rows = append(rows, fixture{g, priced[g.game].chances})
	}
	return rows
}
