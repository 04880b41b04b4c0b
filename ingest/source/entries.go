package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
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

// identity is the columns that say whose a row is.
type identity struct {
	player, first, last, id, age, jersey, team, realClub, season, league int
}

func (t *table) takeIdentity() identity {
	c := identity{player: t.take(playerHeading), id: t.take(idHeading), age: t.takeIf(ageHeading, isNumber), jersey: t.take(jerseyHeading),
		realClub: t.take(realClubHeading), season: t.take(seasonHeading), league: t.take(leagueHeading)}
	if c.player == 0 || t.has(lastHeading) && !t.has(firstHeading) || t.has(firstHeading) && !t.has(lastHeading) {
		c.first, c.last = t.take(firstHeading), t.take(lastHeading)
	}
	// Beside Owner, Team is the owner's team if the two always go together, and else the player's real club.
	if owner, team := t.find(ownerHeading), t.find(teamHeading); owner > 0 && (team == 0 || !t.paired(owner, team)) {
		c.team, t.taken[owner] = owner, league.TeamColumn.Name
		if c.realClub == 0 && team > 0 {
			c.realClub, t.taken[team] = team, realClubHeading.field.Name
		}
		return c
	}
	c.team = t.take(teamHeading)
	return c
}

// paired reports whether each value of one column goes with just one of the other.
func (t *table) paired(a, b int) bool {
	lefts, rights, pairs := map[string]bool{}, map[string]bool{}, map[[2]string]bool{}
	for _, row := range t.Rows {
		if left, right := schema.Key(row.Text(a)), schema.Key(row.Text(b)); left != "" && right != "" {
			lefts[left], rights[right], pairs[[2]string{left, right}] = true, true, true
		}
	}
	return len(pairs) == len(lefts) && len(pairs) == len(rights) && len(pairs) < len(t.Rows)
}

func (t *table) readPlayers() {
	who := t.takeIdentity()
	l := &list{kind: rosterList, at: t.at(), repeats: t.has(dateHeading) || t.has(opponentHeading)}
	parts, what, ok := t.takeParts(l)
	if !ok {
		return
	}
	club := ""
	if who.team == 0 {
		if club, l.implied = impliedClub(t.file, t.sheet, t.Titles, t.stacked), true; club != "" {
			t.note("There is no Team column, so these players' team is taken to be %s.", schema.Quote(club))
		}
	}
	carry := who.team > 0 && t.namesEachTeamOnce(who)
	section := cmp.Or(roleNamed(t.heading(who.player)), roleNamed(t.sheet.Name))
	for _, row := range t.Rows {
		if who.team > 0 && (!carry || row.Text(who.team) != "") {
			club = t.text(row, who.team, teamHeading)
		}
		if cells := row.Cells(); len(cells) == 1 && roleNamed(cells[0].Text) != eitherRole {
			section = roleNamed(cells[0].Text)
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
	case t.refuseRates():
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
	notAPlayer = regexp.MustCompile(`(?i)^(glossary|team|opponents?|bench|reserves|starters|lineup|(league |team |mlb )?(average|avg)|lgavg.*|rank in .*|(.* )?(sub)?totals?( .*)?):?$`)
	allClubs   = regexp.MustCompile(`^(tot|total|\dtms?|\dteams)$`)
)

// identify reads whose a row is, and returns nil if it is nobody's.
func (t *table) identify(row sheet.Row, who identity) *entry {
	cells := row.Cells()
	if len(cells) == 0 {
		return nil
	}
	nameColumn := cmp.Or(who.player, who.last, who.first, who.id)
	written := strings.TrimSpace(row.Text(who.first) + " " + row.Text(who.player) + " " + row.Text(who.last))
	switch first := cells[0].Text; {
	case notAPlayer.MatchString(written):
		t.skip(row, written)
		return nil
	case notAPlayer.MatchString(first) && (written == "" || int(cells[0].At.Col) == who.jersey):
		t.skip(row, first)
		return nil
	case len(cells) == 1 && int(cells[0].At.Col) == who.team:
		return nil
	case len(cells) == 1 && (written != "" || who.id == 0) && !notation.CouldBeName(written):
		t.skip(row, "a note")
		return nil
	}
	before := len(t.im.problems)
	e := &entry{at: row.Cell(nameColumn).At, jersey: row.Text(who.jersey), season: row.Text(who.season), league: row.Text(who.league)}
	e.name = notation.ReadName(t.text(row, who.first, firstHeading) + " " + t.text(row, who.player, playerHeading) + " " + t.text(row, who.last, lastHeading))
	e.id = cmp.Or(t.text(row, who.id, idHeading), e.name.ID)
	if len(t.im.problems) > before && e.name.Full == "" {
		return nil
	}
	if e.name.Full == "" && (e.id == "" || strings.HasPrefix(e.id, "-")) {
		t.skip(row, "no name")
		return nil
	}
	age, _ := schema.ParseNumber(row.Text(who.age))
	e.age = int(min(max(age, 0), ageHeading.field.Max))
	if club := row.Text(who.realClub); club != "" {
		e.realClubs = []string{club}
	}
	if who.season == 0 {
		e.season = seasonOfSheet(t.file, t.sheet)
	}
	return e
}

// joinClub notes a row's team. FanGraphs writes dashes both for no team and for several.
func (e *entry) joinClub(club, written string) {
	e.total = allClubs.MatchString(schema.Key(club)) || written != "" && isBlank(written)
	if !e.total && !isBlank(club) && !oneOf("fa freeagent freeagents none undrafted", club) {
		e.club = club
	}
}

// readMarks uses what was written around the name, and settles the row's role.
func (e *entry) readMarks() {
	for word := range strings.FieldsFuncSeq(e.name.Remark, func(r rune) bool { return strings.ContainsRune(" ,/-", r) }) {
		age, isAge := schema.ParseNumber(word)
		positions, err := league.ParsePositions(word)
		switch {
		case isAge && word == e.name.Remark:
			e.age = cmp.Or(e.age, int(min(max(age, 0), ageHeading.field.Max)))
		case isAge:
		case err == nil:
			e.positions = notation.Join(e.positions, positions...)
		default:
			e.realClubs = append(e.realClubs, word)
		}
	}
	batted, pitched := len(e.batting.Values) > 0, len(e.pitching.Values) > 0
	switch {
	case batted && pitched:
		e.role = eitherRole
	case pitched || len(e.positions) > 0 && e.positions[0] == league.Pitcher:
		e.role = pitcherRole
	case batted || len(e.positions) > 0:
		e.role = batterRole
	}
	hand := deck.BatsColumn
	if !batted && e.role == pitcherRole {
		hand = deck.ThrowsColumn
	}
	if e.name.Hand != "" && !e.row.Has(hand) {
		e.row.Put(hand.Is(e.name.Hand))
	}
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
