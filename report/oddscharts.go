package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"pennant/engine/league"
	"pennant/engine/table"
	"pennant/engine/trials"
)

func chanceText(e trials.Estimate) string { return table.Chance.Show(meanCell(&e)) }

func chanceCells(estimates []trials.Estimate) []table.Cell {
	return mapped(func(e trials.Estimate) table.Cell { return meanCell(&e) }, estimates...)
}

func numbered(from, until int) []string {
	var labels []string
	for n := from; n <= until; n++ {
		labels = append(labels, strconv.Itoa(n))
	}
	return labels
}

func (b *builder) addOddsCharts() {
	ranked := b.prospects
	name, chance := b.League.TeamName(ranked[0].team), chanceText(ranked[0].Champion)
	favourite := fmt.Sprintf(" The favourite is %s, at %s.", name, chance)
	if b.Finished && ranked[0].Champion.Certain {
		favourite = fmt.Sprintf(" The title went to %s.", name)
	} else if b.Finished {
		favourite = fmt.Sprintf(" The favourite beforehand was %s, at %s.", name, chance)
	}
	shown := first(ranked, mostBars)
	bars := Chart{
		Name: OddsChart, Kind: Bars, Title: "Odds" + b.inOddsSeason(), YTitle: "Chance", Format: table.Chance,
		Description: "Each team's chances in the season." + favourite,
		Categories:  mapped(func(p prospect) string { return p.teamName(p.team) }, shown...),
	}
	if b.League.PlayoffTeams > 0 {
		bars.Series = []Series{{Name: "Playoffs", Color: Palette[0], Values: mapped(oddsTable.column("p_playoffs").cell, shown...)}}
	}
	bars.Series = append(bars.Series, Series{Name: "Title", Color: Palette[3], Values: mapped(oddsTable.column("p_champion").cell, shown...)})
	b.report.addChart(bars)

	order := mapped(prospect.teamID, ranked...)
	b.addHistoryCharts(order, favourite)
	if b.Odds.Games == 0 {
		return
	}
	slices.SortStableFunc(order, func(x, y league.TeamID) int { return cmp.Compare(b.Odds.Teams[y].Wins.Mean, b.Odds.Teams[x].Wins.Mean) })
	if len(order) <= mostGridTeams {
		b.report.addChart(Chart{
			Name: PlacesChart, Kind: Heatmap, Title: "Where each team finishes" + b.inOddsSeason(), XTitle: "Place", YTitle: "Chance", Format: table.Chance,
			Description: "Each team's chance of each place in the whole league's standings.",
			Categories:  numbered(1, len(ranked[0].Places)),
			Series:      b.teamSeries(order, func(id league.TeamID) []table.Cell { return chanceCells(b.Odds.Teams[id].Places) }),
		})
	}
	for _, d := range b.divisions(order) {
		b.addWinsChart(d)
	}
}

func (b *builder) addWinsChart(d division) {
	const tail = 0.002 // of the trials, left off each end
	var lows, highs []int
	for _, id := range first(d.teams, mostLines) {
		odds := prospect{TeamOdds: &b.Odds.Teams[id]}
		lows = append(lows, odds.winsAt(tail))
		highs = append(highs, odds.winsAt(1-tail))
	}
	low, high := slices.Min(lows), slices.Max(highs)
	top := d.teams[0]
	b.addTeamLines(Chart{
		Name: WinsChart, Group: d.name, Title: "Spread of wins" + b.inOddsSeason(), XTitle: "Wins", YTitle: "Share of trials", Format: table.Percent, Categories: numbered(low, high),
		Description: fmt.Sprintf("How often each team ended with each number of wins. The highest mean is %.1f, for %s.", b.Odds.Teams[top].Wins.Mean, b.League.TeamName(top)),
	}, d.teams, func(id league.TeamID) []table.Cell {
		totals := make([]trials.Estimate, high+1)
		copy(totals, b.Odds.Teams[id].WinTotals)
		return chanceCells(totals[low:])
	})
}

func (b *builder) addHistoryCharts(order []league.TeamID, favourite string) {
	if len(b.History) < 2 {
		return
	}
	history := Chart{YTitle: "Chance", Format: table.Chance}
	s, _ := b.numbered(b.Odds.Season)
	history.XTitle, history.Categories = s.dayAxis(mapped(func(c trials.Checkpoint) int { return c.Day }, b.History...))
	if b.League.PlayoffTeams > 0 {
		history.Name, history.Title = PlayoffHistoryChart, "How the playoff odds moved"+b.inOddsSeason()
		history.Description = "Each team's chance of reaching the playoffs as the season went on."
		for _, d := range b.divisions(order) {
			history.Group = d.name
			b.addTeamLines(history, d.teams, func(id league.TeamID) []table.Cell {
				return mapped(func(c trials.Checkpoint) table.Cell { return meanCell(&c.Playoffs[id]) }, b.History...)
			})
		}
	}
	history.Name, history.Title, history.Group = TitleHistoryChart, "How the title odds moved"+b.inOddsSeason(), ""
	history.Description = "Each team's chance of the title as the season went on." + favourite
	b.addTeamLines(history, order, func(id league.TeamID) []table.Cell {
		return mapped(func(c trials.Checkpoint) table.Cell { return meanCell(&c.Champion[id]) }, b.History...)
	})
}
