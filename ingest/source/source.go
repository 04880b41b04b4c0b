// Package source builds a league from files made elsewhere: rosters, ratings, statistics,
// schedules, and the Lahman database.
//
// Each table is recognised by its headings and read into entries or games. The entries of all
// tables are then joined into people, and the people given their teams and positions.
package source

import (
	"fmt"
	"slices"
	"strconv"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/results"
	"pennant/engine/schema"
)

// Request is what to import.
type Request struct {
	Paths   []string       // files and folders
	Rules   *rules.RuleSet // may be nil for a schedule alone
	Year    int            // of a Lahman folder
	Leagues []string       // of that year; none means AL and NL
	Teams   []string       // of a Lahman folder, as YEAR:ID
	Season  string         // of files that hold several; empty means the latest
}

// Result is an imported league.
type Result struct {
	Book    *schema.Book
	Account []string // what each file and column was taken for, what was left out and what was filled in
}

// importer is an import under way.
type importer struct {
	Request
	lahmanDir string
	settings  schema.Row
	teams     teamList
	lists     []*list
	games     []*game
	people    directory

	account     []string
	lastColumns string // as last described, so that files of one shape are described once
	problems    schema.Problems
}

// Import reads the sources. The result is nil only when nothing could be read.
func Import(request Request) (*Result, schema.Problems) {
	im := &importer{Request: request}
	if request.Rules == nil {
		im.Rules = results.RuleSet
	}
	files := im.listFiles()
	im.settleFlags()
	for _, path := range files {
		im.readFile(path)
	}
	if request.Rules == nil && (len(im.lists) > 0 || im.lahmanDir != "") {
		im.problems.Errorf(placeOf("--rules"), "These sources hold players, so the game must be named. Add --rules cards, or another rule set.")
		return nil, im.problems
	}
	book := im.build()
	if book == nil {
		return nil, im.problems
	}
	for _, v := range im.settings.Values {
		book.Settings.Put(v)
	}
	book.Settings.Put(league.RulesSetting.Is(im.Rules.Name))
	if im.Rules.Derive != nil {
		im.account = append(im.account, im.Rules.Derive(book)...)
	}
	keepKnown(book, im.Rules)
	im.explainPlayoffs(book)
	return &Result{book, im.account}, im.problems
}

func (im *importer) say(format string, args ...any) {
	im.account = append(im.account, fmt.Sprintf(format, args...))
}

// settleFlags lets --year and --season stand for each other, and refuses the flags that need a Lahman folder.
func (im *importer) settleFlags() {
	if im.lahmanDir != "" {
		if im.Year == 0 {
			im.Year, _ = strconv.Atoi(im.Season)
		}
		return
	}
	if im.Season == "" && im.Year != 0 {
		im.Season = strconv.Itoa(im.Year)
	}
	if len(im.Teams) > 0 {
		im.problems.Errorf(placeOf("--team"), "No source is a Lahman folder, with Teams.csv and People.csv. Name one, or leave this flag out.")
	}
}

func (im *importer) build() *schema.Book {
	book := &schema.Book{}
	if im.lahmanDir != "" && !im.has(statisticsList) {
		if book = im.buildOnLahman(); book == nil {
			return nil
		}
	} else {
		im.joinLists()
		im.lookUpPositions()
		im.placePeople()
	}
	im.writeGames(book)
	if len(book.Rows[league.PlayersSheet]) == 0 {
		im.writePeople(book)
	}
	mergeGloves(book)
	im.writeTeams(book)
	im.checkLimits(book)
	if len(book.Rows[league.TeamsSheet])+len(book.Rows[league.PlayersSheet]) == 0 {
		if !im.problems.Failed() {
			im.problems.Errorf(placeOf(im.Paths[0]), "There are headings, but no players, teams or games below them.")
		}
		return nil
	}
	return book
}

func (im *importer) has(kind listKind) bool {
	return slices.ContainsFunc(im.lists, func(l *list) bool { return l.kind == kind })
}

func (im *importer) checkLimits(book *schema.Book) {
	check := func(sheet *schema.Sheet, limit int, what string) {
		if rows := book.Rows[sheet]; len(rows) > limit {
			im.problems.Errorf(rows[limit].At, "The sources hold %s %s, past the limit of %s in a league. Import fewer.",
				schema.Digits(len(rows)), what, schema.Digits(limit))
		}
	}
	check(league.TeamsSheet, league.MaxTeams, "teams")
	check(league.PlayersSheet, league.MaxPlayers, "players")
	check(league.GamesSheet, league.MaxReportGames, "games")
}

// keepKnown drops the sheets, columns and settings that the rule set does not read.
func keepKnown(book *schema.Book, set *rules.RuleSet) {
	keep := func(row *schema.Row, known []*schema.Field) {
		row.Values = slices.DeleteFunc(row.Values, func(v schema.Value) bool { return !slices.Contains(known, v.Field) })
	}
	keep(&book.Settings, engine.Settings(set))
	for sheet, rows := range book.Rows {
		if len(rows) == 0 || !slices.Contains(engine.Sheets(set), sheet) {
			delete(book.Rows, sheet)
			continue
		}
		known := engine.Columns(set, sheet)
		for i := range rows {
			keep(&rows[i], known)
		}
	}
}
