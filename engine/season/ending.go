package season

import (
	"cmp"
	"fmt"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season/calendar"
)

// findEndings marks the seasons that a later one has overtaken, and accounts for the games that any early end drops.
func (p *Plan) findEndings() (problems schema.Problems) {
	for i, s := range p.seasons {
		result, fixture := firstRows(p.seasons[i+1:])
		later := result != nil || slices.ContainsFunc(p.seasons[i+1:], func(l *seasonPlan) bool { return l.ended })
		later = later || i < len(p.seasons)-1 && s.lacksNewClubs()
		if s.houseRules != nil || !s.closed && !later && fixture == nil {
			continue
		}
		if s.overtaken = later && (s.played || s.closed); s.overtaken || s.ended || fixture != nil && s.byHand() && s.played {
			today := s.league.Teams
			s.takeClubsFromGames()
			if played, dropped := p.countRegular(s); fixture != nil && s.byHand() && (played > dropped || s.ended || len(s.rows[league.Playoff]) > 0 && s.closed) {
				s.overtaken = true
			}
			if !s.overtaken && (s.settings == nil || !p.league.Format1) {
				s.league.Teams = today
			}
		}
		cause := slices.IndexFunc(s.rows[league.Playoff], (*league.Game).Played)
		if laterRow := cmp.Or(result, fixture); s.overtaken && laterRow != nil && cause < 0 && s.champion == nil && s.league.PlayoffTeams > 1 {
			p.accountForPlayoffs(s, laterRow, &problems)
		}
		switch {
		case s.ended:
		case cause >= 0:
			p.accountForDropped(s, s.rows[league.Playoff][cause], league.StageColumn, &problems)
		case s.overtaken && result != nil:
			p.accountForDropped(s, result, league.SeasonColumn, &problems)
		case s.overtaken && fixture != nil:
			p.accountForDropped(s, fixture, league.SeasonColumn, &problems)
		}
	}
	return problems
}

// lacksNewClubs reports whether a typed season has had playoffs without some club of Teams playing at all. That club has joined for the next.
func (s *seasonPlan) lacksNewClubs() bool {
	if !s.settingsUnknown() || len(s.rows[league.Regular]) == 0 || !slices.ContainsFunc(s.rows[league.Playoff], (*league.Game).Played) {
		return false
	}
	games := slices.Concat(s.rows[:]...)
	for id, club := range s.league.Teams {
		plays := func(g *league.Game) bool { return slices.Contains(g.Teams[:], league.TeamID(id)) }
		if !club.Absent && !slices.ContainsFunc(games, plays) {
			return true
		}
	}
	return false
}

// firstRows finds the first result and the first fixture in some seasons.
func firstRows(seasons []*seasonPlan) (result, fixture *league.Game) {
	for _, s := range seasons {
		for _, rows := range s.rows {
			for _, g := range rows {
				if g.Played() {
					return g, fixture
				}
				if fixture == nil {
					fixture = g
				}
			}
		}
	}
	return nil, fixture
}

// byHand reports whether all a season's results were typed.
func (s *seasonPlan) byHand() bool {
	return !slices.ContainsFunc(slices.Concat(s.rows[:]...), func(g *league.Game) bool { return g.Source == league.Simulated })
}

// countRegular counts the regular games that a season has played, and those that its end would drop.
func (p *Plan) countRegular(s *seasonPlan) (played, dropped int) {
	open, _ := p.calendars.Plan(calendar.Season{League: s.league, Number: s.Number, Rows: s.rows[league.Regular], Sealed: true})
	// Settings may have changed since a typed season was played. Then only its own fixtures are known to be missing.
	trustSchedule := !s.byHand() || !s.looksComplete()
	for _, set := range open.Sets {
		for _, f := range set {
			if f.Recorded() {
				played++
			} else if f.Row != nil || trustSchedule {
				dropped++
			}
		}
	}
	return played, dropped
}

// looksComplete reports whether a season that has been overtaken had playoffs, or gave every club the same number of games against all the others.
func (s *seasonPlan) looksComplete() bool {
	games, opponents := map[league.TeamID]int{}, map[[2]league.TeamID]bool{}
	for _, g := range s.rows[league.Regular] {
		games[g.Teams[league.Away]]++
		games[g.Teams[league.Home]]++
		opponents[[2]league.TeamID{slices.Min(g.Teams[:]), slices.Max(g.Teams[:])}] = true
	}
	even := len(games) > 0 && len(opponents) == len(games)*(len(games)-1)/2
	for _, count := range games {
		even = even && count*len(games) == 2*len(s.rows[league.Regular])
	}
	return s.followed && (even || len(s.rows[league.Playoff]) > 0 && len(games) > 0)
}

// accountForDropped says how many games a row drops by ending a season. If that is most of them, the row must say that it is meant.
func (p *Plan) accountForDropped(s *seasonPlan, cause *league.Game, column *schema.Field, problems *schema.Problems) {
	played, dropped := p.countRegular(s)
	if dropped == 0 {
		return
	}
	at := cause.Row.Where(column)
	if dropped > played && !p.isMeant(cause) {
		problems.Errorf(at, "This row ends the regular games of season %d with %d of its %d unplayed. Check its %s or, to end them here on purpose, put yes in this row under a column headed %s.",
			s.Number, dropped, played+dropped, column.Name, league.AsTypedColumn.Name)
	} else {
		problems.Warnf(at, "This row ends the regular games of season %d, so %s dropped unplayed.", s.Number, gamesAre(dropped))
	}
}

// accountForPlayoffs is for a later season's row that leaves a season's playoffs with no game. One that was only
// typed may have had none, under the settings of its day.
func (p *Plan) accountForPlayoffs(s *seasonPlan, cause *league.Game, problems *schema.Problems) {
	text := fmt.Sprintf("This row ends season %d with no playoff result, which makes first place its champion. Check its Season, or type those playoffs, or add a champion entry to Campaign Log.", s.Number)
	*problems = append(*problems, schema.Problem{At: cause.Row.Where(league.SeasonColumn), Text: text, Warning: s.settingsUnknown() || p.isMeant(cause)})
}

// settingsUnknown reports whether a season may have been played under other settings than today's, as no save has touched it.
func (s *seasonPlan) settingsUnknown() bool { return s.settings == nil && s.byHand() }

// isMeant reports whether a row is to be taken as typed, whatever it ends.
func (p *Plan) isMeant(cause *league.Game) bool {
	return p.league.Format1 || slices.ContainsFunc(p.league.Games, func(g *league.Game) bool {
		return g.AsTyped && g.Season == cause.Season && g.Stage == cause.Stage
	})
}

func gamesAre(count int) string {
	if count == 1 {
		return "1 game is"
	}
	return schema.Digits(count) + " games are"
}
