package season

import (
	"slices"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

// facts are what one season is played under. They come from the workbook, and every plan of its league shares them.
type facts struct {
	league    *league.League // as it stood in this season
	charts    *campaign.Rules
	model     rules.Model // nil where no game will be rolled
	recorded  []league.FinalStanding
	overtaken bool // a later season has begun, so this one ends where it stands
	asTyped   bool // its playoffs fit no bracket, and are read from their rows alone
}

// Prepare checks a league's ratings, and builds what its games share.
type Prepare func(*league.League) (rules.Model, schema.Problems)

func newFacts(l *league.League, number int) *facts {
	then := l.InSeason(number)
	return &facts{league: then, charts: campaign.NewRules(then), recorded: l.StandingsOf(number)}
}

// takeClubsFromGames gives a season that ended unsaved the clubs that played in it, whatever Teams now says.
func (s *seasonPlan) takeClubsFromGames() {
	games := slices.Concat(s.rows[:]...)
	if len(s.recorded) > 0 || len(s.rows[league.Regular]) == 0 {
		return
	}
	played := map[league.TeamID]bool{}
	for _, g := range games {
		played[g.Teams[league.Away]], played[g.Teams[league.Home]] = true, true
	}
	for i := range s.entries {
		played[s.entries[i].Team] = true
	}
	s.league.Teams = slices.Clone(s.league.Teams)
	for id := range s.league.Teams {
		s.league.Teams[id].Absent = !played[league.TeamID(id)]
	}
	s.charts = campaign.NewRules(s.league)
}

// checkClubs reports the first row that names a club which is not in its season, or cannot be played for.
func (s *seasonPlan) checkClubs(today *league.League, problems *schema.Problems) bool {
	absent := func(team league.TeamID) bool {
		return team >= 0 && (s.league.Teams[team].Absent || !s.over() && today.Teams[team].Absent)
	}
	report := func(at schema.Pos, team league.TeamID) {
		if today.Teams[team].Absent && !s.over() {
			problems.Errorf(at, "%s is not on the Teams sheet, and season %d is not finished. Put it back there or, if it was renamed, put this name under Former names.", today.TeamName(team), s.Number)
		} else {
			problems.Errorf(at, "%s was not in the league in season %d. Check the team and the Season.", today.TeamName(team), s.Number)
		}
	}
	for _, g := range slices.Concat(s.rows[:]...) {
		if side := slices.IndexFunc(g.Teams[:], absent); side >= 0 {
			report(g.Row.Where([...]*schema.Field{league.AwayColumn, league.HomeColumn}[side]), g.Teams[side])
			return false
		}
	}
	for _, e := range s.entries {
		if absent(e.Team) {
			report(e.Row.Where(league.TeamColumn), e.Team)
			return false
		}
	}
	for _, standing := range s.recorded {
		if absent(standing.Team) || len(s.recorded) < 2 {
			report(standing.Row.Where(league.TeamColumn), standing.Team)
			return false
		}
	}
	return true
}

// prepareModels gives a model to each season that may be played, and to the last, whose odds are replayed.
// Seasons share one unless moves make their rosters differ.
func (p *Plan) prepareModels(prepare Prepare) (problems schema.Problems) {
	var model rules.Model
	var rosters []league.Player
	for i, s := range p.seasons {
		if s.over() && i < len(p.seasons)-1 {
			continue
		}
		if model == nil || !slices.EqualFunc(rosters, s.league.Players, sameStay) {
			today := p.league.Current()
			today.Players, today.FirstSeason, today.Seasons = s.league.Players, s.Number, p.league.LastSeason()-s.Number+1
			var found schema.Problems
			model, found = prepare(today)
			rosters = s.league.Players
			problems.AddNew(found)
		}
		s.model = model
	}
	return problems
}

func sameStay(a, b league.Player) bool {
	return a.Team == b.Team && a.From == b.From && a.Until == b.Until
}

// idle is the session of a season in which nothing is rolled: its games only need counting.
type idle struct{}

func (idle) BeginSeason(*rules.Season)        {}
func (idle) Play(*rules.Game, *rules.Outcome) {}
func (idle) Fold(*rules.Game, *league.Game)   {}
func (idle) CopyFrom(rules.Session)           {}
func (idle) Drain(*rules.Counts)              {}
