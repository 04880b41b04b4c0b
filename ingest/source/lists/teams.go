package lists

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/games"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/stats"
	"pennant/ingest/source/tables"
	"pennant/ingest/source/teams"
)

// TeamHeadings are the columns that a table of teams may have beside their names.
var TeamHeadings = []tables.Heading{
	tables.Spelt(league.CodeColumn, "shortname"),
	tables.Spelt(league.ConferenceColumn, ""),
	tables.Spelt(league.DivisionColumn, ""),
	tables.Spelt(league.ColorColumn, ""),
	tables.Spelt(league.TokensColumn, ""), tables.Spelt(league.ManualColumn, ""), tables.Spelt(league.ActiveColumn, ""),
}

var nicknameHeading = tables.Named("Nickname", "mascot")

// IsTeamList reports whether a table has a row for each team.
func IsTeamList(t *tables.Table) bool {
	named := isNamed(t)
	if t.Has(tables.Team) {
		ofPlayers := slices.ContainsFunc([]tables.Heading{tables.Position, tables.Age, tables.Pick}, t.Has)
		if stats.Has(t) {
			ofPlayers = named || findPlayers(t) > 0
		}
		if namesTheTeam(t) {
			named, ofPlayers = false, false
		}
		return namesAcross(t.Table) || !named && !ofPlayers && !teamsRepeat(t)
	}
	if !named && t.Has(nicknameHeading) {
		return true
	}
	return notation.OneOf("name", t.HeadingOf(t.Find(tables.Player))) && !stats.Has(t) && !t.Has(tables.Position) &&
		(notation.OneOf("teams clubs", t.Sheet.Name) || slices.ContainsFunc(TeamHeadings[:3], t.Has))
}

// namesTheTeam reports whether a column headed Name is the team's own: beside its number, or beside more at-bats than a player has.
func namesTheTeam(t *tables.Table) bool {
	const mostAtBats = 800
	atBats := t.Numbers(t.Find(tables.AtBats))
	return notation.OneOf("name", t.HeadingOf(t.Find(tables.Player))) && !t.Has(tables.Position) &&
		(t.Holds(t.Find(tables.Team), notation.IsNumber) && !stats.Has(t) || t.Has(tables.Wins) && len(atBats) > 0 && filter.Most(atBats, func(n float64) bool { return n > mostAtBats }))
}

// teamsRepeat reports whether there are many more rows than teams, even within one season.
func teamsRepeat(t *tables.Table) bool {
	team, season := t.Find(tables.Team), t.Find(tables.Season)
	rows, distinct := 0, map[[2]string]bool{}
	for _, row := range t.Rows {
		if row.Text(team) != "" {
			rows++
			distinct[[2]string{row.Text(team), row.Text(season)}] = true
		}
	}
	return len(distinct)*5 < rows*4
}

var slotHeading = regexp.MustCompile(`^(player|pick|round|rd|r|batter|hitter|pitcher|bench|sp|rp|of)?\d+$`)

// ReadTeams reads a row for each team, and any players named across it. It fails if no column can be the teams.
func (r Reader) ReadTeams(from *tables.Table) bool {
	t := table{from, r}
	name := cmp.Or(t.Find(tables.Team), t.Find(tables.Player), t.Find(nicknameHeading))
	if namesTheTeam(from) || t.Holds(name, notation.IsNumber) {
		name = cmp.Or(t.Find(tables.Player), t.Find(nicknameHeading), name)
	}
	if found := t.Unknown(isName); name == 0 && len(found) == 1 {
		name = found[0]
	}
	if name == 0 {
		return false
	}
	t.Taken[name] = league.TeamColumn.Name
	headings := slices.Clone(TeamHeadings)
	for _, f := range t.Rules.TeamColumns {
		headings = append(headings, tables.HeadingFor(f, ""))
	}
	bindings := append(t.Bind(t.Columns, headings), sheet.Binding{Field: league.TeamColumn, Column: name})
	slots := filter.Keep(t.Columns, func(c sheet.Column) bool {
		return c.Number != name && (slotHeading.MatchString(schema.Key(c.Heading)) || tables.Player.Rank(c.Heading) >= 0 || notation.IsPositions(c.Heading)) && t.FilledMostly(c.Number, notation.CouldBeName)
	})
	roster := &people.List{Kind: people.Roster, At: t.At()}
	season := t.Take(tables.Season)
	var seasons []string
	for _, row := range t.Rows {
		seasons = append(seasons, notation.Season(row.Text(season)))
	}
	wanted, listed := r.pickSeason(t.Sheet.Origin.File, seasons), map[string]bool{}
	for _, row := range t.Rows {
		if text := notation.Season(row.Text(season)); wanted != "" && text != "" && schema.Key(text) != schema.Key(wanted) {
			continue
		}
		record := t.Record(row, bindings, &t.Problems)
		club := record.Text(league.TeamColumn)
		if club == "" || notAPlayer.MatchString(club) && !notation.OneOf("tba tbd", club) {
			t.Skip(row, cmp.Or(club, "no team"))
			continue
		}
		t.Players.Teams.Add(record)
		listed[teams.Key(club)] = true
		for _, slot := range slots {
			t.Taken[slot.Number] = league.PlayerColumn.Name
			if cell := row.Cell(slot.Number); !notation.IsBlank(cell.Text) {
				addName(roster, notation.ReadName, cell, club, strings.TrimRightFunc(slot.Heading, unicode.IsDigit))
			}
		}
	}
	if len(slots) > 0 {
		t.Players.Lists = append(t.Players.Lists, roster)
	}
	t.Describe(account.Counted(len(listed), "team"))
	// Standings have numbers too, but no dates; and teams have no scores.
	if len(slots) == 0 && t.As == "" && t.Has(games.DateHeading) && len(t.Unknown(isName)) > 0 {
		t.Doubt("This is taken for a list of teams, though it has dates.", t.AskKind())
	}
	return true
}
