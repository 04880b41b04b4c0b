package dashboard

import (
	"slices"

	"pennant/engine/table"
	"pennant/report"
)

// plainTable is a table written out as HTML, for where scripts do not run.
type plainTable struct {
	Title, About string
	Head         []plainCell
	Groups       []plainGroup
}

// plainGroup is the rows of one division, or all of them.
type plainGroup struct {
	Name string
	Rows [][]plainCell
}

type plainCell struct{ Text, Class, Meaning, Color string }

// plainTables are the latest standings and the odds, or a comparison's findings.
func plainTables(r *report.Report) []plainTable {
	teams := map[string]report.Team{}
	for _, team := range r.Teams {
		teams[team.Name] = team
	}
	var tables []plainTable
	if r.Results != nil {
		latest := r.Results.Seasons[len(r.Results.Seasons)-1].Number
		standings := r.Table("standings").Where("season", table.Int(latest)).Compact()
		standings = standings.Select("team", "w", "l", "t", "pct", "gb", "home_w", "away_w", "run_difference", "streak", "last_ten_w", "clinch")
		tables = append(tables, newPlainTable(standings, teams, r.Teams))
	}
	for _, name := range []string{"odds", "balance", "comparison", "scenario_odds"} {
		if t := r.Table(name); t != nil {
			tables = append(tables, newPlainTable(t.Compact(), teams, nil))
		}
	}
	return tables
}

// newPlainTable lists the rows under the divisions of the teams in grouped, if any are given.
func newPlainTable(t *table.Table, teams map[string]report.Team, grouped []report.Team) plainTable {
	plain := plainTable{Title: t.Title, About: t.About}
	for i, column := range t.Columns {
		plain.Head = append(plain.Head, plainCell{Text: column.Heading, Class: plainClass(column, i), Meaning: column.Meaning})
	}
	place := func(name string) int {
		i := slices.IndexFunc(plain.Groups, func(group plainGroup) bool { return group.Name == name })
		if i < 0 {
			i = len(plain.Groups)
			plain.Groups = append(plain.Groups, plainGroup{Name: name})
		}
		return i
	}
	divisions := map[string]int{}
	for _, team := range grouped {
		divisions[team.Name] = place(team.Group)
	}
	if grouped == nil {
		place("")
	}
	for r, row := range t.Rows {
		cells := slices.Clone(plain.Head)
		for i, column := range t.Columns {
			cells[i].Text = column.Format.Show(row[i])
			if column.Format == table.Team {
				cells[i].Color = teams[row[i].Text].Color
			}
		}
		group := &plain.Groups[divisions[t.Cell(r, "team").Text]]
		group.Rows = append(group.Rows, cells)
	}
	return plain
}

func plainClass(column table.Column, index int) string {
	switch {
	case column.Format.Numeric():
		return "number"
	case index == 0:
		return "words name"
	}
	return "words"
}
