package source

import (
	"cmp"
	"regexp"
	"strings"

	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

// identity is the columns that say whose a row is.
type identity struct {
	player, first, last, id, age, jersey, team, realClub, season, league int

	readName func(string) notation.Name
}

func (t *table) takeIdentity() identity {
	c := identity{player: t.take(playerHeading), id: t.take(idHeading), age: t.takeIf(ageHeading, isNumber), jersey: t.take(jerseyHeading),
		realClub: t.take(realClubHeading), season: t.take(seasonHeading), league: t.take(leagueHeading)}
	if c.player == 0 || t.has(lastHeading) && !t.has(firstHeading) || t.has(firstHeading) && !t.has(lastHeading) {
		c.first, c.last = t.take(firstHeading), t.take(lastHeading)
	}
	c.readName = notation.NameReader(sample(t.Rows, c.player))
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

var (
	notAPlayer = regexp.MustCompile(`(?i)^(glossary|pass(ed)?|skip(ped)?|no pick|empty|vacant|tb[ad]|team|opponents?|bench|reserves|starters|lineup|(league |team |mlb )?(average|avg)|lgavg.*|rank in .*|(.* )?(sub)?totals?|totals? (for|of) .*):?$`)
	footnote   = regexp.MustCompile(`(?i)^((last )?updated?|as of|source|generated|provided by|(stats )?through)\b`)
	ditto      = regexp.MustCompile(`(?i)^(["“”〃]{1,2}|''|ditto)$`)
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
	case len(cells) == 1 && (written != "" || who.id == 0) && (!notation.CouldBeName(written) || footnote.MatchString(written)):
		t.skip(row, "a note")
		return nil
	}
	before := len(t.im.problems)
	e := &entry{at: row.Cell(nameColumn).At, jersey: row.Text(who.jersey), season: row.Text(who.season), league: row.Text(who.league)}
	e.name = who.readName(t.text(row, who.first, firstHeading) + " " + t.text(row, who.player, playerHeading) + " " + t.text(row, who.last, lastHeading))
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
