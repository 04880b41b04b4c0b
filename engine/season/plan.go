// Package season plays a league: schedule, standings, All-Star series, playoffs and esteem.
// Its state is a fold over games, which pass through the same step whether recorded or rolled.
package season

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/engine/season/bracket"
	"pennant/engine/season/calendar"
	"pennant/engine/season/standings"
)

// Plan is a league's seasons laid out, with every record in its place. It is shared between cores.
type Plan struct {
	league    *league.League
	facts     []*facts // by season, from the First
	keys      calendar.Keys
	calendars calendar.Planner
	seasons   []*seasonPlan
}

// seasonPlan is one season's fixtures and records.
type seasonPlan struct {
	Number int
	Season rules.Season // what the rule set is told
	*facts
	*calendar.Calendar
	campaignLog
	format         league.Format
	standings      *standings.Season
	bracket        *bracket.Bracket
	rows           [len(stages)][]*league.Game
	series         map[seriesKey][]*league.Game // the rows of each knockout series, in order
	cancelledStars []*league.Game
	played         bool // some game has a result
	simulated      bool // and one of those was rolled
	closed         bool // no more regular games will be played
	followed       bool // a later season has a row of Games
}

// over reports whether no more games of any stage will be rolled.
func (s *seasonPlan) over() bool { return s.overtaken || s.houseRules != nil }

// stages are in the order that a season plays them.
var stages = [...]league.Stage{league.Copa, league.Regular, league.AllStar, league.Playoff}

// seriesKey names the knockout games of two clubs in one stage: a series and any rematches.
type seriesKey struct {
	stage league.Stage
	clubs [2]league.TeamID
}

func seriesOf(stage league.Stage, a, b league.TeamID) seriesKey {
	return seriesKey{stage, [2]league.TeamID{min(a, b), max(a, b)}}
}

// NewPlan lays out a league. Without prepare it can fold in the records, but play nothing.
// The plan is nil where they cannot even be laid out.
func NewPlan(l *league.League, prepare Prepare) (*Plan, schema.Problems) {
	p := &Plan{league: l, keys: calendar.NewKeys(l.Teams), calendars: calendar.Planner{}}
	if games := len(l.Current().Teams) * l.GamesPerTeam / 2 * l.Seasons; !l.EnteredSchedule && games > league.MaxReportGames {
		return nil, p.tooManyGames(games)
	}
	last := l.LastSeason()
	for _, g := range l.Games {
		last = max(last, g.Season)
	}
	for _, e := range l.Log {
		last = max(last, e.Season)
	}
	for number := l.FirstSeason; number <= last; number++ {
		p.facts = append(p.facts, newFacts(l, number))
	}
	_ = p.sortRecords(l.Records) // lay finds its problems again
	problems := p.findEndings()
	for _, s := range p.seasons {
		if !s.checkClubs(l, &problems) {
			return nil, problems
		}
	}
	problems = append(problems, p.lay(l.Records)...)
	if games := p.regularGames(); games > league.MaxReportGames {
		return nil, p.tooManyGames(games)
	}
	if !problems.Failed() {
		p.fitPlayoffs()
	}
	if prepare != nil {
		problems = append(p.prepareModels(prepare), problems...)
	}
	return p, problems
}

func (p *Plan) regularGames() (games int) {
	for _, s := range p.seasons {
		games += len(s.Fixtures)
	}
	return games
}

func (p *Plan) tooManyGames(games int) (problems schema.Problems) {
	blamed := league.GamesPerTeamSetting
	if p.league.Seasons > 1 && p.league.Values.Has(league.SeasonsSetting) {
		blamed = league.SeasonsSetting
	}
	problems.Errorf(p.league.Values.Where(blamed),
		"This league has %d games, and the limit is 100,000 games in one run's report. Lower Seasons or Games per team.", games)
	return problems
}

// with is the same league, up to some season, with records that a report of this plan made.
func (p *Plan) with(records league.Records, lastSeason int) *Plan {
	other := *p
	other.facts = p.facts[:lastSeason-p.league.FirstSeason+1]
	_ = other.lay(records) // a report's own records fit
	return &other
}

// League is the league that was planned.
func (p *Plan) League() *league.League { return p.league }

// sortRecords starts the seasons afresh, and gives each its rows and entries.
func (p *Plan) sortRecords(records league.Records) (problems schema.Problems) {
	first := p.league.FirstSeason
	p.seasons = make([]*seasonPlan, len(p.facts))
	for i, f := range p.facts {
		p.seasons[i] = &seasonPlan{Number: first + i, Season: rules.Season{Number: first + i}, facts: f, closed: f.overtaken}
	}
	latest := first
	for _, g := range records.Games {
		p.seasons[g.Season-first].take(g, &problems)
		latest = max(latest, g.Season)
	}
	for _, s := range p.seasons[:latest-first] {
		s.followed = true
	}
	for i := range records.Log {
		e := &records.Log[i]
		p.read(p.seasons[e.Season-first], e, &problems)
	}
	return problems
}

func (p *Plan) lay(records league.Records) schema.Problems {
	problems := p.sortRecords(records)
	var previous *calendar.Calendar
	for _, s := range p.seasons {
		l := s.leagueToLay()
		s.format = l.Format
		var misfits schema.Problems
		s.Calendar, misfits = p.calendars.Plan(calendar.Season{
			League: l, Number: s.Number, Rows: s.rows[league.Regular], Written: p.writtenIn(s.Number), Closed: s.closed, Sealed: s.settings != nil || s.over(), MidDay: s.recordedMidDay(), Previous: previous,
		})
		if s.closed {
			misfits = slices.DeleteFunc(misfits, func(misfit schema.Problem) bool { return misfit.Warning })
		}
		problems = append(problems, misfits...)
		s.listFixtures()
		if !s.closed {
			_, unplaced := l.PlaceLineups(s.Number, s.Season.Fixtures)
			problems = append(problems, unplaced...)
		}
		s.standings = &standings.Season{League: l, Layout: league.NewLayout(l), Scheduled: s.Scheduled}
		s.bracket = bracket.New(&l.Format, s.standings.Layout)
		s.injuries.MoveToSets(s.Sets)
		s.placeFinalists()
		calendar.InPlayingOrder(s.rows[league.Playoff])
		for _, rows := range s.series {
			calendar.InPlayingOrder(rows)
		}
		if len(s.Fixtures) > 0 {
			previous = s.Calendar
		}
	}
	return slices.Compact(problems) // every season repeats a refused schedule
}

// leagueToLay is the season's league. One that format 1 finished is ranked as it was then, until a save records its order.
func (s *seasonPlan) leagueToLay() *league.League {
	if !s.league.Format1 {
		return s.league
	}
	regular := s.rows[league.Regular]
	allPlayed := !slices.ContainsFunc(regular, (*league.Game).Pending) && (s.league.EnteredSchedule || 2*len(regular) >= len(s.league.Teams)*s.league.GamesPerTeam)
	then := *s.league
	then.PercentageOnly = s.closed || s.played && allPlayed && s.league.PlayoffTeams == 0
	return &then
}

// recordedMidDay is 0 unless the season is sealed and every regular game has its day, so that it needs no schedule.
func (s *seasonPlan) recordedMidDay() int {
	if s.houseRules == nil || slices.ContainsFunc(s.rows[league.Regular], func(g *league.Game) bool { return g.Day == 0 && g.Played() }) {
		return 0
	}
	return s.houseRules.Value
}

// listFixtures tells the rule set the calendar.
func (s *seasonPlan) listFixtures() {
	s.Season.Days, s.Season.Games, s.Season.Fixtures = s.LastDay, s.Scheduled, make([]league.Fixture, len(s.Fixtures))
	for i, f := range s.Fixtures {
		s.Season.Fixtures[i] = league.Fixture{Teams: f.Teams, Day: f.Day, Date: s.DateFor(&f)}
	}
}

func (s *seasonPlan) take(g *league.Game, problems *schema.Problems) {
	if g.Stage != league.Regular && g.Status == league.Cancelled {
		if g.Stage == league.AllStar {
			s.cancelledStars = append(s.cancelledStars, g)
		}
		return
	}
	if g.Stage != league.Regular && (g.Verdict == league.Tie || g.Verdict == league.DoubleLoss) {
		problems.Errorf(g.Row.Where(league.HomeScoreColumn), "A game of the %s stage cannot end level. Give its Winner, or mark it cancelled.", g.Stage)
		return
	}
	s.rows[g.Stage] = append(s.rows[g.Stage], g)
	if g.Stage == league.Playoff || g.Stage == league.Copa {
		if s.series == nil {
			s.series = map[seriesKey][]*league.Game{}
		}
		key := seriesOf(g.Stage, g.Teams[league.Away], g.Teams[league.Home])
		s.series[key] = append(s.series[key], g)
	}
	if !g.Played() {
		return
	}
	s.played = true
	s.closed = s.closed || g.Stage == league.Playoff
	if g.Source == league.Entered {
		s.Season.Entered = append(s.Season.Entered, g)
	} else {
		s.simulated = true
	}
}
