package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/engine/season"
	"pennant/engine/table"
)

// The names of the charts.
const (
	RaceChart           = "race"             // Lines, for each season and division
	HeadToHeadChart     = "head_to_head"     // Heatmap, for each season
	FirstHalfChart      = "first_half"       // Heatmap, for each season of a small league
	SecondHalfChart     = "second_half"      // likewise
	RealWinsChart       = "real_wins"        // Bars, for each season
	OddsChart           = "odds"             // Bars
	PlacesChart         = "odds_places"      // Heatmap
	WinsChart           = "odds_wins"        // Lines, for each division
	PlayoffHistoryChart = "playoff_history"  // Lines, for each division
	TitleHistoryChart   = "title_history"    // Lines
	EsteemRaceChart     = "esteem_race"      // Lines
	EsteemBySeasonChart = "esteem_by_season" // StackedBars
	EsteemByReasonChart = "esteem_by_reason" // StackedBars
	FanSupportChart     = "fan_support"      // Lines
	ScenarioWinsChart   = "scenario_wins"    // Bars, in a comparison
	ScenarioTitleChart  = "scenario_title"   // likewise
	ScenarioEsteemChart = "scenario_esteem"  // likewise
)

// What a chart can hold and still be read.
const (
	mostLines     = 10
	mostBars      = 40
	mostGridTeams = 40
	mostHalfTeams = 12
)

// GroupOf names a team's division, with its conference.
func GroupOf(team league.Team) string {
	if strings.HasPrefix(team.Division, team.Conference+" ") {
		return team.Division
	}
	return strings.TrimSpace(team.Conference + " " + team.Division)
}

// division is the teams of one Group.
type division struct {
	name  string
	teams []league.TeamID
}

// divisions are in the order of Teams, each with its teams in the order given.
func (s scope) divisions(order []league.TeamID) []division {
	var all []division
	for _, team := range s.league.Teams {
		name := GroupOf(team)
		members := filter(order, func(id league.TeamID) bool { return GroupOf(s.league.Teams[id]) == name })
		if len(members) > 0 && !slices.ContainsFunc(all, func(d division) bool { return d.name == name }) {
			all = append(all, division{name, members})
		}
	}
	return all
}

func (b *builder) divisions(order []league.TeamID) []division {
	return scope{league: b.League}.divisions(order)
}

func (s scope) byRank() []league.TeamID {
	return mapped(func(line season.Standing) league.TeamID { return line.Team }, s.season.Standings...)
}

// addChart adds a chart that has something to show.
func (r *Report) addChart(c Chart) {
	shows := func(s Series) bool {
		return slices.ContainsFunc(s.Values, func(c table.Cell) bool { return c.Number != 0 })
	}
	if !slices.ContainsFunc(c.Series, shows) || r.Results != nil && !r.Has.shows(c.Name) {
		return
	}
	if c.Group != "" {
		c.Title += ": " + c.Group
	}
	r.Charts = append(r.Charts, c)
}

// addTeamLines adds a chart with a line for each of the first teams, and says so if some are left out.
func (b *builder) addTeamLines(c Chart, teams []league.TeamID, values func(league.TeamID) []table.Cell) {
	if len(teams) > mostLines {
		c.Title += fmt.Sprintf(", top %d", mostLines)
	}
	c.Kind = Lines
	all := b.teamSeries(teams, values)
	c.Series = first(all, mostLines)
	c.Others = all[len(c.Series):]
	b.report.addChart(c)
}

func (b *builder) teamSeries(teams []league.TeamID, values func(league.TeamID) []table.Cell) []Series {
	return mapped(func(id league.TeamID) Series {
		return Series{Name: b.report.Teams[id].Name, Color: b.report.Teams[id].Color, Values: values(id)}
	}, teams...)
}

func (b *builder) codes(teams []league.TeamID) []string {
	return mapped(func(id league.TeamID) string { return b.report.Teams[id].Code }, teams...)
}

func (b *builder) addSeasonCharts(s scope) {
	b.addRaces(s)
	teams := len(s.season.Standings)
	if teams > mostGridTeams {
		return
	}
	matchups := s.matchups()
	b.addGrid(s, matchups, Chart{Name: HeadToHeadChart, Title: "Head to head"}, "the regular season", func(m *matchup) season.Tally { return m.whole })
	if teams <= mostHalfTeams && s.season.MidDay > 0 {
		b.addGrid(s, matchups, Chart{Name: FirstHalfChart, Title: "First half"}, "the first half", func(m *matchup) season.Tally { return m.halves[0] })
		b.addGrid(s, matchups, Chart{Name: SecondHalfChart, Title: "Second half"}, "the second half", func(m *matchup) season.Tally { return m.halves[1] })
	}
	replayed := s.realTeams()
	b.report.addChart(Chart{
		Name: RealWinsChart, Season: s.season.Number, Kind: Bars, Title: "Replayed and real", YTitle: "Winning percentage", Format: table.Average,
		Description: "Each team's winning percentage in the replay, beside its real one.",
		Categories:  mapped(func(line *standing) string { return b.League.TeamName(line.team) }, replayed...),
		Series: []Series{
			{Name: "Replayed", Color: Palette[0], Values: mapped(realTeamsTable.column("pct").cell, replayed...)},
			{Name: "Real", Color: Palette[3], Values: mapped(realTeamsTable.column("real_pct").cell, replayed...)},
		},
	})
}

func (b *builder) addRaces(s scope) {
	games := s.played(league.Regular)
	days := []int{0}
	for _, g := range games {
		days = append(days, g.Day)
	}
	slices.Sort(days)
	days = slices.Compact(days)
	gains := make([][]int, len(b.League.Teams))
	for id := range gains {
		gains[id] = make([]int, len(days))
	}
	title, format, worth := "Wins less losses", table.Signed, league.Points{Win: 1, Loss: -1}
	if s.season.Format.ByPoints {
		title, format, worth = "Points", table.Whole, s.season.Format.Points
		for id := range gains {
			gains[id][0] = s.league.Teams[id].PointsAdjustment
		}
	}
	points := map[outcome]int{won: worth.Win, tied: worth.Tie, lost: worth.Loss}
	for _, g := range games {
		day, _ := slices.BinarySearch(days, g.Day)
		for _, side := range bothSides {
			gains[g.Teams[side]][day] += points[outcomeFor(g, side)]
		}
	}
	axis, labels := s.dayAxis(days)
	running := func(id league.TeamID) []table.Cell {
		total := 0
		return mapped(func(gain int) table.Cell {
			total += gain
			return table.Int(total)
		}, gains[id]...)
	}
	for _, d := range s.divisions(s.byRank()) {
		top := s.season.Standings[slices.Index(s.byRank(), d.teams[0])]
		b.addTeamLines(Chart{
			Name: RaceChart, Season: s.season.Number, Group: d.name, Title: "The race", XTitle: axis, YTitle: title, Format: format,
			Description: fmt.Sprintf("Each team's %s, day by day. First is %s, at %s.", strings.ToLower(title), s.teamName(top.Team), wonLost(top.Tally)),
			Categories:  labels,
		}, d.teams, running)
	}
}

func (b *builder) addGrid(s scope, matchups []*matchup, c Chart, period string, part func(*matchup) season.Tally) {
	order := joined(s.divisions(s.byRank()), func(d division) []league.TeamID { return d.teams })
	c.Season, c.Kind, c.Format, c.XTitle, c.YTitle = s.season.Number, Heatmap, table.Whole, "Opponent", "Wins"
	c.Description = "Games that each row's team won against each column's in " + period + "."
	c.Categories = b.codes(order)
	c.Series = b.teamSeries(order, func(id league.TeamID) []table.Cell {
		row := make([]table.Cell, len(order))
		for _, m := range matchups {
			if m.team == id {
				row[slices.Index(order, m.opponent)] = table.Int(part(m).W).If(part(m).Games() > 0)
			}
		}
		return row
	})
	for i := range c.Series {
		total := 0.0
		for _, wins := range c.Series[i].Values {
			total += wins.Number
		}
		c.Series[i].Total = table.Float(total)
	}
	b.report.addChart(c)
}

func (b *builder) addEsteemCharts() {
	ranked := first(b.esteemStandings(), mostBars)
	if len(ranked) == 0 {
		return
	}
	order := mapped((*esteemLine).teamID, ranked...)
	lead := fmt.Sprintf(" First is %s, with %d.", b.League.TeamName(order[0]), ranked[0].standing.Esteem)
	earners := filter(ranked, func(line *esteemLine) bool { return line.points != 0 || len(ranked) <= mostLines })
	bars := Chart{Kind: StackedBars, YTitle: "Esteem", Format: table.Whole, Categories: mapped(func(e *esteemLine) string { return e.teamName(e.team) }, earners...)}

	byReason := bars
	byReason.Name, byReason.Title, byReason.Description = EsteemByReasonChart, "Esteem by reason", "Each team's esteem, split by what earned it."+lead
	for i, reason := range reasons {
		if slices.ContainsFunc(earners, func(e *esteemLine) bool { return e.byReason[i] != 0 }) {
			values := mapped(func(e *esteemLine) table.Cell { return table.Int(e.byReason[i]) }, earners...)
			byReason.Series = append(byReason.Series, Series{Name: reason.heading, Color: Palette[i], Values: values})
		}
	}
	b.report.addChart(byReason)
	all := b.esteemSeasons()
	if len(all) == 1 {
		return
	}

	seasons := b.esteemBySeason()
	if len(seasons) <= len(Palette) {
		bars.Name, bars.Title, bars.Description = EsteemBySeasonChart, "Esteem by season", "Each team's esteem, split by the season that earned it."+lead
		for i, lines := range seasons {
			values := mapped(func(e *esteemLine) table.Cell { return table.Int(lines[e.team].points) }, earners...)
			bars.Series = append(bars.Series, Series{Name: fmt.Sprint("Season ", all[i].season.Number), Color: Palette[i], Values: values})
		}
		b.report.addChart(bars)
	}
	numbers := mapped(func(s scope) string { return strconv.Itoa(s.season.Number) }, all...)
	b.addTeamLines(Chart{
		Name: EsteemRaceChart, Title: "The race for esteem", XTitle: "Season", YTitle: "Esteem", Format: table.Whole, Categories: numbers,
		Description: "Each team's esteem so far, season by season." + lead,
	}, order, func(id league.TeamID) []table.Cell {
		return mapped(func(lines []*esteemLine) table.Cell { return table.Int(lines[id].total) }, seasons...)
	})
	b.addTeamLines(Chart{
		Name: FanSupportChart, Title: "Fan support", XTitle: "Season", YTitle: "Support", Format: table.Halves, Categories: numbers,
		Description: "Each club's fan support at the end of each season.",
	}, order, func(id league.TeamID) []table.Cell {
		return mapped(func(s scope) table.Cell {
			if s.season.Board == nil || s.league.Teams[id].Absent {
				return table.Cell{}
			}
			return table.Float(s.season.Board.Support(id))
		}, all...)
	})
}
