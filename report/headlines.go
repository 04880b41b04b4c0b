package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season"
	"pennant/engine/season/bracket"
	"pennant/engine/table"
	"pennant/engine/trials"
	"pennant/report/phrase"
)

const newsworthyStreak = 5

func wonLost(t season.Tally) string {
	if t.T > 0 {
		return fmt.Sprintf("%d-%d-%d", t.W, t.L, t.T)
	}
	return fmt.Sprintf("%d-%d", t.W, t.L)
}

// counted reads like "1 game" or "2,430 games".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return schema.Digits(n) + " " + noun
}

// inWords reads like "A, B and C", and cuts a long list short.
func inWords(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(names[:most-1:most-1], counted(len(names)-most+1, "other"))
	}
	return phrase.List(names)
}

// headlines tell the story so far, the most important first.
func (b *builder) headlines() []string {
	s := b.latest()
	lines := slices.Concat(
		[]string{b.campaignResult()}, b.seasonState(s), []string{b.favourite(), b.esteemLead(), b.surprise()},
		s.clinchesAndStreaks(), b.bestPlayers(), []string{b.waitingForPeople(), b.limits()},
	)
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// esteemLeaders share first place. There are none until esteem has been awarded over several seasons.
func (b *builder) esteemLeaders() (names []string, esteem int) {
	if !b.report.Has.Esteem || len(b.Esteem) == 0 || b.Esteem[0].Esteem <= 0 {
		return nil, 0
	}
	for _, place := range b.Esteem {
		if place.Rank == 1 {
			names = append(names, b.League.TeamName(place.Team))
		}
	}
	return names, b.Esteem[0].Esteem
}

func (b *builder) campaignResult() string {
	names, esteem := b.esteemLeaders()
	if !b.Finished || names == nil {
		return ""
	}
	seasons := counted(b.latest().season.Number, "season")
	if len(names) > 1 {
		return fmt.Sprintf("%s share the honours after %s, with %d esteem each.", inWords(names), seasons, esteem)
	}
	next := b.Esteem[1]
	gap := fmt.Sprintf("%d more than", esteem-next.Esteem)
	switch {
	case next.Esteem < esteem:
	case next.Titles < b.Esteem[0].Titles:
		gap = "and more titles than"
	default:
		gap = "and more wins than"
	}
	return fmt.Sprintf("%s win after %s with %d esteem, %s %s.", names[0], seasons, esteem, gap, b.League.TeamName(next.Team))
}

func (b *builder) esteemLead() string {
	names, esteem := b.esteemLeaders()
	if b.Finished || names == nil {
		return ""
	}
	return fmt.Sprintf("%s lead the race for esteem with %d, in season %d of %d.", inWords(names), esteem, b.latest().season.Number, b.seasons[0].season.Number-1+b.League.Seasons)
}

func (b *builder) seasonState(s scope) []string {
	name := "the season"
	if b.report.Has.Seasons {
		name = fmt.Sprint("season ", s.season.Number)
	}
	left := counted(s.regularLeft(), "game")
	switch {
	case s.season.Champion != league.NoTeam:
		return []string{s.title(b.report.Has.Seasons)}
	case s.season.Closed:
		return []string{s.playoffState()}
	case len(s.season.Playoffs) > 0:
		return []string{"A tie is still to be played off: " + s.openSeries() + "."}
	case len(s.played(league.Regular)) == 0:
		return []string{fmt.Sprintf("The first pitch of %s is still to come: %s, and %s to play.", name, counted(len(s.season.Standings), "team"), left)}
	}
	conferences := s.conferenceNames()
	if len(conferences) < 2 {
		return []string{fmt.Sprintf("%s; the league has %s of %s left.", s.lead(s.season.Standings, ""), left, name)}
	}
	var lines []string
	for _, conference := range conferences {
		teams := filter(s.season.Standings, func(line season.Standing) bool { return s.league.Teams[line.Team].Conference == conference })
		if len(teams) > 1 && slices.ContainsFunc(teams, func(line season.Standing) bool { return line.Games() > 0 }) {
			lines = append(lines, s.lead(teams, " in "+cmp.Or(conference, "the rest of the league"))+".")
		}
	}
	return append(lines, fmt.Sprintf("The league has %s of %s left.", left, name))
}

// lead says who is first among some teams, which are in order of rank.
func (s scope) lead(teams []season.Standing, where string) string {
	top, second := teams[0], teams[1]
	if gap := s.gapBetween(top, second); gap != "" {
		return fmt.Sprintf("%s lead%s at %s, %s %s", s.teamName(top.Team), where, wonLost(top.Tally), gap, s.teamName(second.Team))
	}
	level := filter(teams, func(other season.Standing) bool { return s.gapBetween(top, other) == "" })
	return inWords(mapped(func(line season.Standing) string { return s.teamName(line.Team) }, level...)) + " share the lead" + where
}

// gapBetween is empty for teams that are level.
func (s scope) gapBetween(top, second season.Standing) string {
	switch lead := float64(top.W-second.W+second.L-top.L) / 2; {
	case s.season.Format.ByPoints && top.Points > second.Points:
		return counted(top.Points-second.Points, "point") + " ahead of"
	case s.season.Format.ByPoints:
	case lead == 1:
		return "1 game ahead of"
	case lead > 0:
		return table.Halves.Show(table.Float(lead)) + " games ahead of"
	case top.Pct() > second.Pct():
		return "ahead on percentage of"
	}
	return ""
}

func (s scope) regularLeft() int {
	return len(s.gamesWhere(func(g *league.Game) bool { return g.Stage == league.Regular && g.Pending() }))
}

func (s scope) title(numbered bool) string {
	champion := s.season.Champion
	text := s.teamName(champion) + " are the champions"
	if numbered {
		text += fmt.Sprint(" of season ", s.season.Number)
	}
	if final, known := s.final(); known {
		score := fmt.Sprintf(" %d-%d", max(final.Wins[0], final.Wins[1]), min(final.Wins[0], final.Wins[1]))
		if final.BestOf == 1 {
			score = ""
		}
		return fmt.Sprintf("%s, beating %s%s in the final.", text, s.teamName(s.runnerUp()), score)
	}
	if line := s.season.Standings[slices.Index(s.byRank(), champion)]; line.Games() > 0 {
		text += ", at " + wonLost(line.Tally)
	}
	return text + "."
}

func (s scope) openSeries() string {
	open := filter(s.season.Playoffs, func(series season.Series) bool { return series.Winner == league.NoTeam })
	return inWords(mapped(func(series season.Series) string {
		return s.teamName(series.High) + " against " + s.teamName(series.Low)
	}, open...))
}

func (s scope) playoffState() string {
	final, known := s.final()
	if !known {
		return strings.TrimSuffix("The playoffs are on: "+s.openSeries(), ": ") + "."
	}
	ahead, behind := s.teamName(final.High), s.teamName(final.Low)
	if final.Side == bracket.Finals && final.Round < s.season.Rounds && final.Wins == [2]int{} {
		return fmt.Sprintf("%s meet %s in the final, and must be beaten twice.", ahead, behind)
	}
	if final.BestOf == 1 {
		return fmt.Sprintf("%s meet %s in one game for the title.", ahead, behind)
	}
	if final.Wins == [2]int{} {
		return fmt.Sprintf("%s meet %s in the final, the best of %d.", ahead, behind, final.BestOf)
	}
	if final.Wins[0] == final.Wins[1] {
		return fmt.Sprintf("%s and %s stand at %d-%[3]d in the final, the best of %d.", ahead, behind, final.Wins[0], final.BestOf)
	}
	if final.Wins[0] < final.Wins[1] {
		ahead, behind = behind, ahead
	}
	return fmt.Sprintf("%s lead %s %d-%d in the final, the best of %d.", ahead, behind, max(final.Wins[0], final.Wins[1]), min(final.Wins[0], final.Wins[1]), final.BestOf)
}

// favourite names a best chance only where the trials can tell it from the next best.
func (b *builder) favourite() string {
	if !b.report.Has.Forecast || b.Odds.Season < 1 || b.Odds.Season > b.latest().season.Number+1 {
		return ""
	}
	top := b.prospects[0]
	level := filter(b.prospects, func(p prospect) bool { return p.team == top.team || !beyondNoise(top.Champion, p.Champion) })
	if !b.Finished {
		from := counted(b.Odds.Trials, "trial")
		if len(level) == 1 {
			return fmt.Sprintf("%s have the best chance of the title: %s, from %s.", top.teamName(top.team), chanceText(top.Champion), from)
		}
		return fmt.Sprintf("%s have %s for the title, too close to %s to call from %s.", top.teamName(top.team), chanceText(top.Champion),
			inWords(mapped(func(p prospect) string { return p.teamName(p.team) }, level[1:]...)), from)
	}
	s, begun := b.numbered(b.Odds.Season)
	if !begun || s.season.Champion == league.NoTeam || top.Champion.Certain {
		return ""
	}
	champion := s.season.Champion
	text := fmt.Sprintf("The odds gave %s %s for the title that they won%s", s.teamName(champion), chanceText(b.Odds.Teams[champion].Champion), b.inOddsSeason())
	switch {
	case !slices.ContainsFunc(level, func(p prospect) bool { return p.team == champion }):
		return fmt.Sprintf("%s; %s had %s.", text, top.teamName(top.team), chanceText(top.Champion))
	case len(level) == 1:
		return text + ", the best in the league."
	}
	return text + "."
}

// beyondNoise reports whether two chances differ by more than two standard errors, however they are correlated.
func beyondNoise(a, b trials.Estimate) bool {
	return math.Abs(a.Mean-b.Mean) > 2*(a.SE+b.SE)
}

// numbered finds a season that has begun.
func (b *builder) numbered(number int) (scope, bool) {
	i := slices.IndexFunc(b.seasons, func(s scope) bool { return s.season.Number == number })
	return b.seasons[max(i, 0)], i >= 0
}

func (b *builder) inOddsSeason() string {
	if !b.report.Has.Seasons {
		return ""
	}
	return fmt.Sprint(" in season ", b.Odds.Season)
}

func (b *builder) surprise() string {
	rows := b.surprises()
	if !b.report.Has.Forecast || len(rows) == 0 || rows[0].above() < 1 {
		return ""
	}
	top := rows[0]
	return fmt.Sprintf("%s beat the odds by most%s: %s, where trials averaged %.1f.", top.teamName(top.team), b.inOddsSeason(), counted(top.W, "win"), top.odds.Wins.Mean)
}

// clinchesAndStreaks are the news of a regular season under way: who has clinched, and who is hot.
func (s scope) clinchesAndStreaks() []string {
	if s.season.Closed {
		return nil
	}
	var news, through []string
	hottest, longest := league.NoTeam, newsworthyStreak-1
	for _, line := range s.standings() {
		if mark := line.mark(); mark != "" && mark != Eliminated && line.hasPlayed() && (s.hasPlayoffRace() || s.season.Format.PlayoffTeams == 0) {
			through = append(through, s.teamName(line.team))
		}
		if last, length := line.run(); last == won && length > longest {
			hottest, longest = line.team, length
		}
	}
	if goal := "a playoff place"; through != nil {
		if s.season.Format.PlayoffTeams == 0 {
			goal = "first place"
		}
		news = append(news, fmt.Sprintf("%s have clinched %s.", inWords(through), goal))
	}
	if hottest != league.NoTeam {
		news = append(news, fmt.Sprintf("%s have won %d in a row.", s.teamName(hottest), longest))
	}
	return news
}

func (b *builder) bestPlayers() []string {
	if len(b.regular) == 0 {
		return nil
	}
	return mapped(func(a playerAward) string {
		name := a.name
		if a.conference != "" {
			name += " in " + a.conference
		}
		if !a.season.Closed {
			name += " so far"
		}
		return fmt.Sprintf("%s: %s of %s (%s).", name, a.playerCell().Text, a.teamName(a.LatestTeam()), a.line)
	}, b.regular[len(b.regular)-1].playerAwards()...)
}

func (b *builder) waitingForPeople() string {
	if choices := joined(b.seasons, scope.choices); len(choices) > 0 {
		const fewAnswers = 8
		e, answers := choices[0], ""
		if len(e.Choice.Answers) <= fewAnswers {
			answers = ": " + strings.Join(e.Choice.Answers, "; ")
		}
		return fmt.Sprintf("%s Once the league is saved, answer under %s in that row of Campaign Log%s.", e.Detail, e.Choice.Column.Name, answers)
	}
	waiting := len(joined(b.seasons, scope.waiting))
	if waiting == 0 {
		return ""
	}
	return fmt.Sprintf("Waiting to be played at the table: %s.", counted(waiting, "game"))
}

func (b *builder) limits() string {
	games := slices.Compact(mapped(note.theGame, b.notes(league.Limit)...))
	if len(games) == 0 {
		return ""
	}
	return fmt.Sprintf("%s reached the run or inning limit; see Game notes.", counted(len(games), "game"))
}
