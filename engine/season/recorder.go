package season

import (
	"cmp"
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/engine/season/calendar"
)

// recorder writes down what a runner does in a reported league.
type recorder struct {
	*History
	league *league.League // as it stands in the season being written
	clock  clock

	now      *seasonPlan
	report   *Report
	regular  []*league.Game        // by order in the calendar
	bookings *calendar.Bookings    // of the playoffs
	knockout []*league.Game        // of the series in play
	listed   map[*league.Game]bool // rows of Games that found their place
	throws   throwUse
	set      *DiceSet // in play
	won      []Reason // what esteem has been won for in this season
}

func (s *recorder) openSeason(plan *seasonPlan) {
	s.now, s.league, s.won, s.regular = plan, plan.league, nil, make([]*league.Game, len(plan.Fixtures))
	s.throws = throwUse{taken: map[*league.Entry]thrower{}, miscounted: map[*league.Entry]int{}}
	s.report = &Report{
		Number: plan.Number, League: s.league, Format: plan.format, MidDay: plan.MidDay, Rounds: plan.bracket.Rounds, Bracket: plan.bracket.Series,
		Champion: league.NoTeam, Log: slices.Clone(plan.entries),
	}
	s.Seasons = append(s.Seasons, s.report)
	var clashes schema.Problems
	s.bookings, clashes = plan.PlayoffBookings(s.league, plan.rows[league.Playoff])
	s.Problems = append(s.Problems, clashes...)
}

// list adds a game to the report as its fixture and row have it.
func (s *recorder) list(stage league.Stage, f *calendar.Fixture) *league.Game {
	g := &league.Game{}
	if f.Row != nil {
		*g = *f.Row
		s.listed[f.Row] = true
	}
	g.Season, g.Stage, g.Teams, g.Day, g.Manual = s.now.Number, stage, f.Teams, f.Day, f.Manual
	if stage == league.Playoff {
		s.bookings.BookAny(f)
	}
	if stage != league.Copa {
		s.now.Describe(s.league, g, f)
	}
	g.Regulation = cmp.Or(g.Regulation, s.league.Innings)
	if stage == league.Regular {
		s.regular[f.Order] = g
	} else {
		s.report.Games, s.knockout = append(s.report.Games, g), append(s.knockout, g)
	}
	return g
}

// record adds a game that was just rolled.
func (s *recorder) record(set *rules.Set, f *calendar.Fixture, out *rules.Outcome) *league.Game {
	g := s.list(set.Stage, f)
	g.Result, g.Box, g.Source, g.Status = out.Result, out.Box, league.Simulated, league.Ordinary
	if set.Stage != league.AllStar {
		s.clock.used = append(s.clock.used, f.Day)
	}
	for side, spent := range out.TokenSpent {
		if spent {
			s.log(league.Entry{Kind: league.TokenEntry, Stage: set.Stage, Day: f.Day, Team: f.Teams[side], Other: f.Teams[1-side], Value: f.Meeting})
		}
	}
	s.New.Games = append(s.New.Games, g)
	return g
}

func (s *recorder) log(e league.Entry) {
	e.Season = s.now.Number
	s.report.Log, s.New.Log = append(s.report.Log, e), append(s.New.Log, e)
}

// logOver logs an entry, in place of a recorded one if that is not nil. A save fills in what its row lacks.
func (s *recorder) logOver(recorded *league.Entry, e league.Entry) {
	if recorded == nil {
		s.log(e)
		return
	}
	e.Season, e.Row = recorded.Season, recorded.Row
	same := func(old league.Entry) bool {
		return old.Kind == recorded.Kind && old.Row.At == recorded.Row.At && old.Team == recorded.Team && old.Day == recorded.Day
	}
	if s.report.Log[slices.IndexFunc(s.report.Log, same)] = e; e.Row.At.Origin != nil {
		s.New.Log = append(s.New.Log, e)
	}
}

// event logs a draw, with the choices that a recorded one left open filled in.
func (s *recorder) event(d campaign.Draw, told string, recorded *league.Entry, lawful bool) {
	e := d.Entry()
	if e.Detail = told; recorded != nil {
		e.Detail, e.Reworded = campaign.WithRemark(told, recorded.Detail), s.now.charts.IsDescription(recorded.Detail)
	}
	if !lawful {
		s.unlawfulProvince(recorded)
	}
	s.logOver(recorded, e)
}

func (s *recorder) unlawfulProvince(e *league.Entry) {
	s.Problems.Errorf(e.Row.Where(league.ProvinceColumn),
		"The board does not allow this in season %d: a province holds two markers of different clubs, and %s is only for the champion, while it is open and free.",
		e.Season, league.FortMonroeName)
}

func (s *recorder) countTokens(state *campaign.State) {
	tokens, sources := make([]int, len(s.league.Teams)), make([]string, len(s.league.Teams))
	for team := range tokens {
		if !s.league.Teams[team].Absent {
			tokens[team], sources[team] = state.Tokens(league.TeamID(team), campaign.Occasion{AtHome: true}), state.TokenSources(league.TeamID(team))
		}
	}
	if slices.Max(tokens) > 0 {
		s.report.Tokens, s.report.TokenSources = tokens, sources
	}
}

func (s *recorder) allStars(squads [2][]league.TeamID, wins [2]int, logSides bool) {
	s.knockout = nil
	s.report.AllStars = &AllStarSeries{Wins: wins}
	for side, clubs := range squads {
		s.report.AllStars.Clubs[side] = slices.Clone(clubs)
		for _, club := range clubs {
			if logSides {
				s.log(league.Entry{Kind: league.AllStarEntry, Team: club, Other: league.NoTeam, Value: side + 1})
			}
		}
	}
}

func (s *recorder) series(stage league.Stage, series *Series) {
	series.Games, s.knockout = s.knockout, nil
	if stage == league.Copa {
		s.report.Copa = append(s.report.Copa, *series)
	} else {
		s.report.Playoffs = append(s.report.Playoffs, *series)
	}
}

func (s *recorder) closeSeason(r *runner, regularOver bool, champion league.TeamID, finished bool) {
	report := s.report
	report.Closed, report.Champion, report.Finished = regularOver, champion, finished
	if report.Format.Campaign {
		report.Board = r.campaign.Snapshot()
	}
	s.gatherGames()
	report.Standings = r.ranking.Table(report.Games, regularOver)
	s.findUnplaced(r)
	s.checkTypedDice()
	if regularOver || len(report.Playoffs) > 0 {
		s.logCoins(r)
	}
	if s.now.houseRules != nil && !report.Finished {
		s.Problems.Errorf(s.now.houseRules.Row.Where(league.EntryColumn),
			"Season %d is finished, but its playoffs now lack a result. Put that back on Games or, to play them on, delete this row.", s.now.Number)
	}
	s.recordSettings()
	slices.SortStableFunc(report.Log, s.inLogOrder)
}

// gatherGames puts the season's games in order of play and numbers them.
func (s *recorder) gatherGames() {
	for i := range s.now.Fixtures {
		if f := &s.now.Fixtures[i]; s.regular[i] == nil && f.Row != nil {
			s.list(league.Regular, f).Status = league.Cancelled
		}
	}
	for _, row := range s.now.cancelledStars {
		s.list(league.AllStar, &calendar.Fixture{Teams: row.Teams, Day: max(s.now.MidDay, 1), Row: row})
	}
	s.knockout = nil
	games := slices.Concat(slices.DeleteFunc(s.regular, func(g *league.Game) bool { return g == nil }), s.report.Games)
	s.sortGames(games)
	for i, g := range games {
		g.Number = i + 1
	}
	s.report.Games = games
	s.finishDates()

	// A repeated entered season is saved whole once it has begun, or its results would be taken for all of it.
	first := slices.IndexFunc(s.New.Games, func(g *league.Game) bool { return g.Season == s.now.Number })
	if first < 0 {
		return
	}
	if s.now.format.EnteredSchedule && len(s.now.rows[league.Regular]) == 0 {
		for _, g := range games {
			if g.Stage == league.Regular && g.Pending() {
				s.New.Games = append(s.New.Games, g)
			}
		}
	}
	slices.SortFunc(s.New.Games[first:], func(a, b *league.Game) int { return a.Number - b.Number })
}

// sortGames puts games in order of play. Within a day each club's keep their order, and the rest goes by time and host,
// so that no sorting of a sheet can renumber them.
func (s *recorder) sortGames(games []*league.Game) {
	byDay := func(a, b *league.Game) int {
		order := cmp.Or(phase(a.Stage)-phase(b.Stage), a.Day-b.Day, int(a.Stage)-int(b.Stage))
		if order == 0 && s.now.Stated {
			return a.Date.Compare(b.Date)
		}
		return order
	}
	slices.SortStableFunc(games, byDay)
	host := func(g *league.Game) string { // by the name that it had then
		return cmp.Or(g.Row.Text(league.HomeColumn), s.league.TeamName(g.Teams[league.Home]))
	}
	turns := map[league.TeamID]int{}
	for i, g := range games {
		if i > 0 && byDay(games[i-1], g) != 0 {
			clear(turns)
		}
		away, home := g.Teams[league.Away], g.Teams[league.Home]
		g.Number = max(turns[away], turns[home]) + 1 // for now, which of its clubs' games of the day it is
		turns[away], turns[home] = g.Number, g.Number
	}
	slices.SortStableFunc(games, func(a, b *league.Game) int {
		return cmp.Or(byDay(a, b), a.Number-b.Number, cmp.Compare(a.Time, b.Time), cmp.Compare(host(a), host(b)))
	})
}

// phase orders the stages whose days do not interleave.
func phase(stage league.Stage) int {
	return [...]int{league.Copa: 0, league.Regular: 1, league.AllStar: 1, league.Playoff: 2}[stage]
}

// inLogOrder puts the event first, then what happened day by day, then the season's end.
func (s *recorder) inLogOrder(a, b league.Entry) int {
	part := func(e *league.Entry) int {
		switch {
		case e.Kind == league.EventEntry:
			return -1
		case e.Day > 0:
			return phase(e.Stage)
		}
		return len(stages)
	}
	matchup := func(e *league.Entry) string {
		if e.Day == 0 {
			return ""
		}
		return max(s.league.TeamName(e.Team), s.league.TeamName(e.Other))
	}
	return cmp.Or(part(&a)-part(&b), a.Day-b.Day, int(a.Stage)-int(b.Stage), int(a.Kind)-int(b.Kind), cmp.Compare(matchup(&a), matchup(&b)))
}

// logCoins records the tosses not yet recorded, so that another seed cannot change the final standings.
func (s *recorder) logCoins(r *runner) {
	var tossed []league.TeamID
	place := 0
	for _, team := range r.ranking.Order {
		if recorded, ok := s.now.coins[team]; ok {
			place = max(place, recorded)
		} else if r.ranking.Tossed[team] {
			tossed = append(tossed, team)
		}
	}
	slices.SortFunc(tossed, func(a, b league.TeamID) int { return cmp.Compare(r.coin(b), r.coin(a)) })
	for i, team := range tossed {
		s.log(league.Entry{Kind: league.CoinEntry, Team: team, Other: league.NoTeam, Value: place + i + 1})
	}
}
