package report

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/season"
)

type esteemAward struct {
	teamScope
	season.Award
}

var esteemTable = declaration[esteemAward]{
	name: "esteem", title: "Esteem ledger", about: "Every award of esteem. A Season to Remember has already doubled its awards.",
	columns: list(
		seasonColumn[esteemAward](),
		teamColumn[esteemAward](),
		words("reason", "Reason", "Why: champion, top two, All-Star win, fan support, Copa, or entered by hand.", func(a esteemAward) string { return a.Reason.String() }),
		whole("points", "Points", "The esteem awarded.", func(a esteemAward) int { return a.Points }),
		words("detail", "Detail", "More about the award.", func(a esteemAward) string { return a.Detail }),
	),
}

func (s scope) awards() []esteemAward {
	return mapped(func(a season.Award) esteemAward { return esteemAward{teamScope{s, a.Team}, a} }, s.season.Awards...)
}

// reasons are the columns for each season.Reason.
var reasons = [...]struct{ key, heading, meaning string }{
	season.ForChampion:   {"champion", "Champion", "Esteem for titles."},
	season.ForTopTwo:     {"top_two", "Top two", "Esteem for finishing first or second."},
	season.ForAllStarWin: {"all_star", "All-Star", "Esteem for All-Star wins."},
	season.ForFanSupport: {"fan_support", "Fan support", "Esteem for fan support after the last season."},
	season.ForCopa:       {"copa", "Copa", "Esteem from the Copa del Presidente."},
	season.ByHand:        {"entered", "By hand", "Esteem entered in the Campaign Log."},
}

// esteemLine is a team's esteem from one season or from all.
type esteemLine struct {
	teamScope
	byReason      [len(reasons)]int
	points, total int // total takes in the seasons before
	standing      season.EsteemStanding
}

func (e *esteemLine) add(a season.Award) {
	e.byReason[a.Reason] += a.Points
	e.points += a.Points
}

func reasonColumns() []column[*esteemLine] {
	var columns []column[*esteemLine]
	for i, reason := range reasons {
		columns = append(columns, ifAny(reason.key, reason.heading, reason.meaning, func(e *esteemLine) int { return e.byReason[i] }))
	}
	return columns
}

var esteemStandingsTable = declaration[*esteemLine]{
	name: "esteem_standings", title: "Esteem", about: "The most esteem after the last season wins; titles, then games won, break a tie.",
	columns: append(list(
		whole("rank", "Rank", "Place by esteem.", func(e *esteemLine) int { return e.standing.Rank }).lowest(),
		teamColumn[*esteemLine](),
		whole("esteem", "Esteem", "Esteem from all seasons.", func(e *esteemLine) int { return e.standing.Esteem }),
		whole("titles", "Titles", "Seasons won.", func(e *esteemLine) int { return e.standing.Titles }),
		whole("wins", "W", "Games won in all seasons.", func(e *esteemLine) int { return e.standing.Wins }),
	), reasonColumns()...),
}

var esteemBySeasonTable = declaration[*esteemLine]{
	name: "esteem_by_season", title: "Esteem by season", about: "What each team earned in each season, and why.",
	columns: slices.Concat(list(
		seasonColumn[*esteemLine](),
		teamColumn[*esteemLine](),
		whole("points", "Earned", "Esteem from this season.", func(e *esteemLine) int { return e.points }),
		whole("total", "Total", "Esteem from this season and those before.", func(e *esteemLine) int { return e.total }),
	), reasonColumns()),
}

// esteemLines is an empty line for each team, by TeamID.
func (s scope) esteemLines() []*esteemLine {
	lines := make([]*esteemLine, len(s.league.Teams))
	for id := range lines {
		lines[id] = &esteemLine{teamScope: teamScope{s, league.TeamID(id)}}
	}
	return lines
}

// esteemSeasons are the earlier ones that awarded any, and then the workbook's own.
func (b *builder) esteemSeasons() []scope {
	earlier := filter(b.earlierYears(), func(y *year) bool { return len(y.season.Awards) > 0 })
	return append(mapped(func(y *year) scope { return y.scope }, earlier...), b.seasons...)
}

// esteemBySeason has a line for each of the esteemSeasons and each TeamID.
func (b *builder) esteemBySeason() [][]*esteemLine {
	var all [][]*esteemLine
	totals := map[int]int{}
	for _, s := range b.esteemSeasons() {
		lines := s.esteemLines()
		for _, a := range s.season.Awards {
			lines[a.Team].add(a)
		}
		for id, line := range lines {
			totals[id] += line.points
			line.total = totals[id]
		}
		all = append(all, lines)
	}
	return all
}

// esteemOfEachSeason has a line for each season and club that was in it.
func (b *builder) esteemOfEachSeason() []*esteemLine {
	var rows []*esteemLine
	for _, lines := range b.esteemBySeason() {
		s := lines[0].scope
		clubs := s.everyTeam()
		if len(clubs) == 0 { // its esteem was typed in without its standings
			rows = append(rows, filter(lines, func(line *esteemLine) bool { return line.points != 0 })...)
		}
		for _, club := range clubs {
			rows = append(rows, lines[club.team])
		}
	}
	return rows
}

// esteemStandings are by rank.
func (b *builder) esteemStandings() []*esteemLine {
	if len(b.Esteem) == 0 {
		return nil
	}
	lines := b.latest().esteemLines()
	for _, a := range joined(b.esteemSeasons(), scope.awards) {
		lines[a.Team].add(a.Award)
	}
	rows := make([]*esteemLine, len(b.Esteem))
	for i, place := range b.Esteem {
		rows[i] = lines[place.Team]
		rows[i].standing = place
	}
	return rows
}
