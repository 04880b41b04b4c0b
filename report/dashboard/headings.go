package dashboard

import (
	"slices"

	"pennant/engine/table"
	"pennant/report"
)

// withFittingHeadings is the report, or for a league without divisions, a copy whose odds do not speak of them.
func withFittingHeadings(r *report.Report) *report.Report {
	if slices.ContainsFunc(r.Teams, func(team report.Team) bool { return team.Group != r.Teams[0].Group }) {
		return r
	}
	fitted := *r
	fitted.Tables = make([]*table.Table, len(r.Tables))
	for i, t := range r.Tables {
		fitted.Tables[i] = undivided(*t)
	}
	return &fitted
}

func undivided(t table.Table) *table.Table {
	t.Columns = slices.Clone(t.Columns)
	for i := range t.Columns {
		switch column := &t.Columns[i]; column.Key {
		case "p_division":
			column.Heading, column.Meaning = "First place", "The chance of finishing first in the regular season."
		case "p_division_se":
			column.Heading, column.Meaning = "First place SE", "The standard error of First place."
		}
	}
	return &t
}
