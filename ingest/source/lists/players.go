// Package lists reads tables with a row for each player or team: rosters, draft lists, ratings and statistics.
package lists

import (
	"cmp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/rules"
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

// Reader reads tables of players and of teams into a pool.
type Reader struct {
	Rules   *rules.RuleSet
	Players *people.Pool
	ratings []rating       // the columns of Players that the rule set rates a player in
	own     tables.Heading // every spelling of its own columns
	// pickSeason chooses among the seasons that a file's rows name. It is empty if there is no choice to make.
	pickSeason func(path string, named []string) string
}

// table is a table that is being read as players or teams.
type table struct {
	*tables.Table
	Reader
}

// ReadPlayers adds a table with a row for each player: a roster, ratings, statistics, or any mix of them.
func (r Reader) ReadPlayers(from *tables.Table) {
	t := table{from, r}
	if t.assumeColumns(); t.Refused {
		return
	}
	who := t.takeIdentity()
	if t.refuseCrowd(who) || t.refuseShifted(who) {
		return
	}
	l := &people.List{Kind: people.Roster, At: t.At(), From: t.Table, Repeats: t.Has(games.DateHeading) || t.Has(games.OpponentHeading)}
	parts, counts, what := t.takeParts(l)
	if t.Refused {
		return
	}
	var splits stats.Splits
	if l.Kind == people.Statistics {
		splits = stats.TakeSplits(t.Table, l)
	}
	club := ""
	headed := who.team == 0 && t.headsEachTeam()
	if headed {
		t.Note("A name on a row of its own is taken for the team of the players below it.")
	} else if who.team == 0 {
		if club, l.Implied = tables.ImpliedTeam(t.File, t.Sheet, t.Titles, t.Stacked), true; club != "" {
			t.Note("There is no Team column, so these players' team is taken to be %s.", schema.Quote(club))
		}
	}
	carry := who.team > 0 && t.namesEachTeamOnce(who)
	section := cmp.Or(roleNamed(t.HeadingOf(who.player)), roleNamed(t.Sheet.Name))
	for _, row := range t.Rows {
		if headed && loneName(row) != "" {
			club, section = loneName(row), roleNamed(t.HeadingOf(who.player))
			continue
		}
		if who.team > 0 && (!carry || row.Text(who.team) != "") && !ditto.MatchString(row.Text(who.team)) {
			club = teams.WithoutRemark(t.ReadText(row, who.team, tables.Team))
		}
		if cells := row.Cells(); len(cells) == 1 && roleNamed(cells[0].Text) != people.EitherRole {
			section = roleNamed(cells[0].Text)
			continue
		}
		if club != "" && l.Kind == people.Statistics && teams.Key(row.Text(who.player)) == teams.Key(club) {
			t.Skip(row, "the team's totals")
			continue
		}
		if e := t.identify(row, who); e != nil {
			e.List, e.Role = l, section
			joinClub(e, club, row.Text(who.team))
			for _, read := range parts {
				read(row, e)
			}
			readMarks(e)
			if splits.Mark(row, e) {
				l.Entries = append(l.Entries, e)
			}
		}
	}
	counts.Finish()
	t.checkOutcome(l, who)
	t.Players.Lists = append(t.Players.Lists, l)
	t.Describe(what + ", " + account.Counted(len(l.Entries), "row"))
}

// refuseCrowd reports a table that is past the limit of players, before time is spent on its cells.
func (t table) refuseCrowd(who identity) bool {
	if len(t.Rows) <= league.MaxPlayers {
		return false
	}
	seen, bySeason := map[[5]string]bool{}, map[string]int{}
	for _, row := range t.Rows {
		season := row.Text(who.season)
		if key := [...]string{season, row.Text(who.player), row.Text(who.first), row.Text(who.last), row.Text(who.id)}; !seen[key] {
			seen[key] = true
			bySeason[season]++
		}
		if bySeason[season] > league.MaxPlayers {
			t.Errorf(row.At(), "This row is past the limit of %s players in a league, so the table is left out. Import fewer.", schema.Digits(league.MaxPlayers))
			return true
		}
	}
	return false
}

// takeParts finds all that a table says of its players, and describes it. It refuses a table that cannot be used.
func (t table) takeParts(l *people.List) (parts []stats.Part, counts stats.Counts, what string) {
	if t.isShowdown() {
		l.Kind = people.Ratings
		return t.takeShowdown(), counts, "MLB Showdown cards"
	}
	played, gloves := t.takePlaces()
	counts = stats.Take(t.Table, l, played)
	counted := len(counts.Holds) > 0
	ratings, rated := t.takeRatings(counted, len(gloves) > 0)
	meant := t.As != "" && t.As != tables.PlayersKind
	switch {
	case counted:
		l.Kind = people.Statistics
		what = strings.Join(counts.Holds, " and ") + " statistics"
	case (meant || (!rated || t.Rules.Statistics && stats.LacksOnlyHeadings(t.Table)) && t.As == "" && t.FirstOf(tables.Pick, tables.Owner) < 0) && t.refuseLacking(l):
	case rated:
		l.Kind, what = people.Ratings, "ratings"
		t.askForRatings()
	default:
		what = "a roster"
		t.askForRatings()
	}
	if counted && rated {
		what += " and ratings"
	}
	return slices.Concat([]stats.Part{t.takeRoster(counted)}, gloves, ratings, counts.Parts), counts, what
}

// refuseLacking refuses statistics that cannot be used. Under rules that make nothing of statistics, unknown numbers may be ratings.
func (t table) refuseLacking(l *people.List) bool {
	return (t.Rules.Statistics || t.Rules.Derive != nil || t.As != "") && stats.RefuseLacking(t.Table, l, t.ratingHeadings())
}

// namesEachTeamOnce recognises a list in which a team's name stands only beside its first player, as merged cells leave it.
func (t table) namesEachTeamOnce(who identity) bool {
	seen := map[string]bool{}
	for i, row := range t.Rows {
		team := schema.Key(row.Text(who.team))
		if team == "" && i == 0 || seen[team] {
			return false
		}
		if team != "" {
			seen[team] = true
		}
	}
	blanks := filter.Count(t.Rows, func(row sheet.Row) bool { return row.Text(who.team) == "" })
	if blanks <= len(seen) {
		return false
	}
	t.Note("Each team is named once, so it is carried down to the players below it.")
	return true
}

func roleNamed(text string) people.Role {
	switch {
	case notation.OneOf(hitterWords, text):
		return people.Batter
	case notation.OneOf(pitcherWords, text):
		return people.Pitcher
	}
	return people.EitherRole
}

var (
	orderHeading = tables.Spelt(league.OrderColumn, "lineup batorder lineupspot")
	spanHeadings = []tables.Heading{tables.Spelt(league.FromColumn, ""), tables.Spelt(league.UntilColumn, "")}
)

// takeRoster takes positions, the batting order and days with the club.
// Among statistics, Pos may be something else: FanGraphs gives it in runs.
func (t table) takeRoster(counts bool) stats.Part {
	positions := filter.Keep(t.FindAll(tables.Position), func(column int) bool {
		return t.holdsPositions(column) && (t.Told(column) || !counts && column == t.Find(tables.Position) || t.Mostly(column, notation.IsPositions))
	})
	for _, column := range positions {
		t.Taken[column] = league.PositionColumn.Name
	}
	if len(positions) == 0 {
		t.Missing = append(t.Missing, tables.Position)
	}
	var bindings []sheet.Binding
	for _, h := range append([]tables.Heading{orderHeading}, spanHeadings...) {
		if counts && h.Field != league.OrderColumn || t.Has(tables.Pick) {
			continue
		}
		if column := t.TakeIf(h, notation.IsNumber); column > 0 {
			bindings = append(bindings, sheet.Binding{Field: h.Field, Column: column})
		}
	}
	return func(row sheet.Row, e *people.Entry) {
		e.Row = t.Record(row, bindings, &t.Problems)
		for _, column := range positions {
			if text := t.ReadText(row, column, tables.Position); !notation.IsBlank(text) && !notation.OneOf("b be res reserve", text) {
				found, err := notation.Positions(text)
				if err != nil {
					t.Warnf(row.Cell(column).At, "%v It is left out.", err)
				}
				e.Positions = notation.Join(e.Positions, found...)
			}
		}
	}
}

const (
	hitterWords  = "hitter hitters batter batters positionplayers catchers infielders outfielders"
	pitcherWords = "pitcher pitchers rotation bullpen relievers"
)
