package source

import (
	"cmp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

// listKind is what a list of players is for, in the order in which lists are joined.
type listKind uint8

const (
	statisticsList listKind = iota
	ratingsList
	rosterList
)

// list is the players of one table.
type list struct {
	kind    listKind
	at      schema.Pos
	implied bool // its team is named by a title, the sheet or the file
	repeats bool // a player has a row for each game or position
	bare    bool // it has no headings, so it may not be players at all
	entries []*entry

	readName func(string) notation.Name // for addName
}

// role is whether a row is a batter's or a pitcher's, where that shows.
type role uint8

const (
	eitherRole role = iota
	batterRole
	pitcherRole
)

// entry is what one row says of one player.
type entry struct {
	list       *list
	at         schema.Pos
	name       notation.Name
	id, jersey string
	age        int
	club       string
	realClubs  []string // other names for where he really played, which help to tell who he is
	total      bool     // the row adds up his clubs
	season     string
	league     string
	role       role
	positions  []league.Position
	row        schema.Row // for Players
	batting    schema.Row
	pitching   schema.Row
	fielding   []schema.Row
}

// part reads some of a row's columns into its entry.
type part func(row sheet.Row, e *entry)

func (t *table) readPlayers() {
	who := t.takeIdentity()
	if t.refuseCrowd(who) {
		return
	}
	l := &list{kind: rosterList, at: t.at(), repeats: t.has(dateHeading) || t.has(opponentHeading)}
	parts, what, ok := t.takeParts(l)
	if !ok {
		return
	}
	club := ""
	headed := who.team == 0 && t.headsEachTeam()
	if headed {
		t.note("A name on a row of its own is taken for the team of the players below it.")
	} else if who.team == 0 {
		if club, l.implied = impliedClub(t.file, t.sheet, t.Titles, t.stacked), true; club != "" {
			t.note("There is no Team column, so these players' team is taken to be %s.", schema.Quote(club))
		}
	}
	carry := who.team > 0 && t.namesEachTeamOnce(who)
	section := cmp.Or(roleNamed(t.heading(who.player)), roleNamed(t.sheet.Name))
	for _, row := range t.Rows {
		if headed && loneName(row) != "" {
			club, section = loneName(row), roleNamed(t.heading(who.player))
			continue
		}
		if who.team > 0 && (!carry || row.Text(who.team) != "") && !ditto.MatchString(row.Text(who.team)) {
			club = bareTeam(t.text(row, who.team, teamHeading))
		}
		if cells := row.Cells(); len(cells) == 1 && roleNamed(cells[0].Text) != eitherRole {
			section = roleNamed(cells[0].Text)
			continue
		}
		if club != "" && l.kind == statisticsList && teamKey(row.Text(who.player)) == teamKey(club) {
			t.skip(row, "the team's totals")
			continue
		}
		if e := t.identify(row, who); e != nil {
			e.list, e.role = l, section
			e.joinClub(club, row.Text(who.team))
			for _, read := range parts {
				read(row, e)
			}
			e.readMarks()
			l.entries = append(l.entries, e)
		}
	}
	t.im.lists = append(t.im.lists, l)
	t.report(what + ", " + counted(len(l.entries), "row"))
}

// refuseCrowd reports a table that is past the limit of players, before time is spent on its cells.
func (t *table) refuseCrowd(who identity) bool {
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
			t.errorf(row.At(), "This row is past the limit of %s players in a league, so the table is left out. Import fewer.", schema.Digits(league.MaxPlayers))
			return true
		}
	}
	return false
}

// takeParts finds all that a table says of its players, and describes it. It fails on a table that cannot be used.
func (t *table) takeParts(l *list) (parts []part, what string, ok bool) {
	if t.isShowdown() {
		l.kind = ratingsList
		parts, ok = t.takeShowdown()
		return parts, "MLB Showdown cards", ok
	}
	parts, holds := t.takeStatistics(l)
	counts := len(holds) > 0
	ratings, rated := t.takeRatings(counts)
	switch {
	case counts:
		l.kind = statisticsList
		what = strings.Join(holds, " and ") + " statistics"
	case rated:
		l.kind, what = ratingsList, "ratings"
	case t.firstOf(pickHeading, ownerHeading) < 0 && t.refuseRates():
		return nil, "", false
	default:
		what = "a roster"
	}
	if counts && rated {
		what += " and ratings"
	}
	return slices.Concat([]part{t.takeRoster(counts)}, ratings, parts), what, true
}

// namesEachTeamOnce recognises a list in which a team's name stands only beside its first player, as merged cells leave it.
func (t *table) namesEachTeamOnce(who identity) bool {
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
	blanks := len(where(t.Rows, func(row sheet.Row) bool { return row.Text(who.team) == "" }))
	if blanks <= len(seen) {
		return false
	}
	t.note("Each team is named once, so it is carried down to the players below it.")
	return true
}

func roleNamed(text string) role {
	switch {
	case oneOf(hitterWords, text):
		return batterRole
	case oneOf(pitcherWords, text):
		return pitcherRole
	}
	return eitherRole
}

var (
	orderHeading = spelt(league.OrderColumn, "battingorder lineup batorder lineupspot")
	spanHeadings = []heading{spelt(league.FromColumn, ""), spelt(league.UntilColumn, "")}
)

func isPositions(text string) bool {
	_, err := notation.Positions(text)
	return err == nil && (!isNumber(text) || !strings.ContainsAny(text, "-.,"))
}

// takeRoster takes positions, the batting order and days with the club.
// Among statistics, Pos may be something else: FanGraphs gives it in runs.
func (t *table) takeRoster(counts bool) part {
	positions := where(t.findAll(positionHeading), func(column int) bool { return !counts || t.mostly(column, isPositions) })
	for _, column := range positions {
		t.taken[column] = league.PositionColumn.Name
	}
	if len(positions) == 0 {
		t.missing = append(t.missing, positionHeading)
	}
	var bindings []binding
	for _, h := range append([]heading{orderHeading}, spanHeadings...) {
		if counts && h.field != league.OrderColumn || t.has(pickHeading) {
			continue
		}
		if column := t.takeIf(h, isNumber); column > 0 {
			bindings = append(bindings, binding{Field: h.field, Column: column})
		}
	}
	return func(row sheet.Row, e *entry) {
		e.row = t.Record(row, bindings, &t.im.problems)
		for _, column := range positions {
			if text := t.text(row, column, positionHeading); !isBlank(text) {
				found, err := notation.Positions(text)
				if err != nil {
					t.errorf(row.Cell(column).At, "%v", err)
				}
				e.positions = notation.Join(e.positions, found...)
			}
		}
	}
}
