package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

// team is a team of the new league.
type team struct {
	row    schema.Row
	listed bool // in a table of teams
	uses   int  // rows of players and games that name it
}

func (t *team) name() string { return t.row.Text(league.TeamColumn) }

// teamList is the teams in order of first mention.
type teamList struct {
	all   []*team
	byKey map[string]*team
}

// teamKey is the same for two spellings of a name, and tells apart names made only of signs.
func teamKey(name string) string { return cmp.Or(schema.Key(name), name) }

func (l *teamList) find(name string) *team { return l.byKey[teamKey(name)] }

func (l *teamList) alias(name string, t *team) {
	if l.byKey == nil {
		l.byKey = map[string]*team{}
	}
	if name != "" && l.find(name) == nil {
		l.byKey[teamKey(name)] = t
	}
}

// use returns the team of a name or code, adding it if it is new.
func (l *teamList) use(name string, at schema.Pos) *team {
	t := l.find(name)
	if t == nil {
		t = &team{row: schema.Row{At: at, Values: []schema.Value{league.TeamColumn.Is(name)}}}
		l.all = append(l.all, t)
		l.alias(name, t)
	}
	t.uses++
	return t
}

// list adds a row of Teams.
func (l *teamList) list(row schema.Row) {
	t := l.use(row.Text(league.TeamColumn), row.At)
	t.listed = true
	for _, v := range row.Values {
		if !t.row.Has(v.Field) {
			t.row.Put(v)
		}
	}
	l.alias(row.Text(league.CodeColumn), t)
}

// spell gives a club's name as the league has it.
func (l *teamList) spell(name string) string {
	if t := l.find(name); t != nil {
		return t.name()
	}
	return name
}

// useLoosely is use, but takes Otters and Harbor Otters for one team where no other could be meant.
// It is for joining one source's names to another's.
func (im *importer) useLoosely(name string, at schema.Pos, known []*team) *team {
	if im.teams.find(name) == nil && len(known) <= league.MaxTeams {
		if like := where(known, func(t *team) bool { return partOf(name, t.name()) || partOf(t.name(), name) }); len(like) == 1 {
			im.teams.alias(name, like[0])
			im.say("%s is taken to be %s.", schema.Quote(name), schema.Quote(like[0].name()))
		}
	}
	return im.teams.use(name, at)
}

// unnamedIn returns the teams that a source does not call by their own names.
func (l *teamList) unnamedIn(names []string) []*team {
	named := map[*team]bool{}
	for _, name := range names {
		named[l.find(name)] = true
	}
	return where(l.all, func(t *team) bool { return !named[t] })
}

func partOf(short, long string) bool {
	short, long = strings.ToLower(short), strings.ToLower(long)
	return strings.HasSuffix(long, " "+short) || strings.HasPrefix(long, short+" ")
}

func (im *importer) writeTeams(book *schema.Book) {
	var rows []schema.Row
	for _, t := range im.teams.all {
		rows = append(rows, t.row)
		if !t.listed && len(im.teams.all) <= league.MaxTeams {
			im.pointOutMisspelt(t)
		}
	}
	delete(book.Rows, league.TeamsSheet)
	book.Add(league.TeamsSheet, rows...)
}

// pointOutMisspelt warns of a seldom named team that is nearly another.
func (im *importer) pointOutMisspelt(t *team) {
	var names []string
	for _, other := range im.teams.all {
		if (other.listed || other.uses >= 2*t.uses) && other != t && marksOf(other.name()) == marksOf(t.name()) {
			names = append(names, other.name())
		}
	}
	if meant := schema.Nearest(t.name(), names); meant != "" {
		im.problems.Warnf(t.row.At, "%s is taken for a team of its own. Did you mean %s?", schema.Quote(t.name()), schema.Quote(meant))
	}
}

var distinguishing = regexp.MustCompile(`\d+| \pL$`)

// marksOf is what tells Team 1 from Team 2, and Reds A from Reds B.
func marksOf(name string) string { return strings.Join(distinguishing.FindAllString(name, -1), " ") }

var teamHeadings = []heading{
	spelt(league.CodeColumn, "abbreviation abbr abbrev teamcode shortname"),
	spelt(league.ConferenceColumn, "conf"),
	spelt(league.DivisionColumn, "div"),
	spelt(league.ColorColumn, "colour"),
	spelt(league.TokensColumn, ""), spelt(league.ManualColumn, ""), spelt(league.ActiveColumn, ""),
}

var nicknameHeading = named("Nickname", "mascot")

func (t *table) isTeamList(people bool) bool {
	if t.has(teamHeading) {
		return namesAcross(t.Table) || !people && !slices.ContainsFunc([]heading{positionHeading, ageHeading, pickHeading}, t.has) && !t.teamsRepeat()
	}
	if !people && t.has(nicknameHeading) {
		return true
	}
	return oneOf("name", t.heading(t.find(playerHeading))) && (oneOf("teams clubs", t.sheet.Name) || slices.ContainsFunc(teamHeadings[:3], t.has))
}

func (t *table) teamsRepeat() bool {
	names := sample(t.Rows, t.find(teamHeading))
	slices.Sort(names)
	return len(slices.Compact(slices.Clone(names)))*3 < len(names)*2 && !t.has(seasonHeading)
}

var slotHeading = regexp.MustCompile(`^(player|pick|round|rd|r|batter|hitter|pitcher|bench|sp|rp|of)?\d+$`)

// readTeams reads a row for each team, and any players named across it.
func (t *table) readTeams() {
	name := t.take(teamHeading)
	if name == 0 {
		name = cmp.Or(t.find(playerHeading), t.find(nicknameHeading))
		t.taken[name] = league.TeamColumn.Name
	}
	headings := slices.Clone(teamHeadings)
	for _, f := range t.im.Rules.TeamColumns {
		headings = append(headings, headingFor(f))
	}
	bindings := append(t.bind(t.Columns, headings), binding{Field: league.TeamColumn, Column: name})
	slots := where(t.Columns, func(c sheet.Column) bool {
		names := sample(t.Rows, c.Number)
		return c.Number != name && (slotHeading.MatchString(schema.Key(c.Heading)) || playerHeading.rank(c.Heading) >= 0 || isPositions(c.Heading)) && len(names) > 0 && most(names, notation.CouldBeName)
	})
	roster := &list{kind: rosterList, at: t.at(), readName: notation.ReadName}
	count := 0
	for _, row := range t.Rows {
		record := t.Record(row, bindings, &t.im.problems)
		club := record.Text(league.TeamColumn)
		if club == "" || notAPlayer.MatchString(club) {
			t.skip(row, cmp.Or(club, "no team"))
			continue
		}
		t.im.teams.list(record)
		count++
		for _, slot := range slots {
			t.taken[slot.Number] = league.PlayerColumn.Name
			if cell := row.Cell(slot.Number); !isBlank(cell.Text) {
				roster.addName(cell, club, strings.TrimRightFunc(slot.Heading, unicode.IsDigit))
			}
		}
	}
	if len(slots) > 0 {
		t.im.lists = append(t.im.lists, roster)
	}
	t.report(counted(count, "team"))
}

// fillerWords are those of a file's, sheet's or title's name that are no part of a team's.
const (
	topicWords = "batting pitching fielding hitting stats statistics stat roster rosters lineup lineups players player batters hitters pitchers " +
		"ratings rating cards draft picks schedule positions projections projection"
	fillerWords = topicWords + " fall spring summer winter autumn season seasons regular standard export exported download data sheet table list copy final " +
		"fangraphs leaderboard leaderboards sportsref reference gamechanger showdown strat mlb all my csv xlsx book untitled names results totals" //nolint:misspell // a game's name
)

var filler = regexp.MustCompile(`^((sheet|table|book|tabelle|hoja|feuil)\d*|\d{4}(\d\d)*|)$`)

// clubIn finds a team's name in a title such as "Otters batting 2026". It may be empty.
func clubIn(title string) string {
	const mostWords = 5
	title = strings.NewReplacer("_", " ", ":", " ", ",", " ").Replace(copyNumber.ReplaceAllString(title, ""))
	if !strings.Contains(title, " ") {
		title = strings.NewReplacer("-", " ", ".", " ").Replace(title)
	}
	words := strings.Fields(title)
	isFiller := func(word string) bool { return oneOf(fillerWords, word) || filler.MatchString(schema.Key(word)) }
	for len(words) > 0 && (isFiller(words[0]) || len(words) > 1 && oneOf("for of", words[0])) {
		words = words[1:]
	}
	if end := slices.IndexFunc(words, func(word string) bool { return oneOf(topicWords, word) }); end >= 0 {
		words = words[:end]
	}
	for len(words) > 0 && isFiller(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if name := strings.Join(words, " "); len(words) <= mostWords && !oneOf("team teams league of for", name) {
		return name
	}
	return ""
}

var copyNumber = regexp.MustCompile(` ?\(\d+\)$`)

// impliedClub names the team of a table that has no column for it.
func impliedClub(file *sheet.File, s *sheet.Sheet, titles []sheet.Row, stacked bool) string {
	var title, topicTitle string
	for _, row := range titles {
		if cells := row.Cells(); len(cells) == 1 && clubIn(cells[0].Text) != "" {
			title = clubIn(cells[0].Text)
			if slices.ContainsFunc(strings.Fields(cells[0].Text), func(word string) bool { return oneOf(topicWords, word) }) {
				topicTitle = cmp.Or(topicTitle, title)
			}
		}
	}
	switch fileName := clubIn(baseName(s.Origin.File)); {
	case stacked && title != "":
		return title
	case len(file.Sheets) > 1:
		return cmp.Or(clubIn(s.Name), topicTitle, fileName)
	default:
		return cmp.Or(topicTitle, fileName, clubIn(s.Name))
	}
}

// teamRemark is a record after a team's name, or whose draft pick it used.
var teamRemark = regexp.MustCompile(`(?i) \((\d+-\d+(-\d+)?|(from|via) [^()]+)\)$`)

func bareTeam(name string) string { return teamRemark.ReplaceAllString(name, "") }
