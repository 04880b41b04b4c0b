// Package lahman builds a league from the Lahman Baseball Database: a whole season as it was
// played, or chosen clubs of any years.
package lahman

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/gamelog"
)

// Credit is the notice that the database's licence asks for.
const Credit = "Statistics are from the Lahman Baseball Database, copyright SABR, donated by Sean Lahman, with Negro League data " +
	"from Seamheads, under the Creative Commons Attribution-ShareAlike 3.0 licence. Keep this credit if you share the league."

// FirstYear is the first season that can be imported: the American League's first.
const FirstYear = 1901

// Request says what to take from a folder of the database's CSV files.
type Request struct {
	Files   fs.FS
	Import  rules.Import // of the rule set that the league is for
	Dir     string
	Year    int
	Leagues []string       // of Year; none means AL and NL
	Teams   []string       // as YEAR:ID, in place of Year
	Log     []gamelog.Game // of Year, to have the season as it was played
}

// Holds reports whether a folder is a copy of the database.
func Holds(files fs.FS, dir string) bool {
	return locate(files, dir, "Teams") != "" && locate(files, dir, "People") != ""
}

// Years lists the seasons that a copy of the database has, from FirstYear on.
func Years(files fs.FS, dir string) []int {
	teams := newDatabase().teams
	teams.read(files, dir, nil)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(teams.years)), func(year int) bool { return year < FirstYear })
}

// importer is an import under way.
type importer struct {
	Request
	db           *database
	clubs        []*club  // those of the new league
	others       []*club  // the rest of their leagues, which count only toward averages
	otherLeagues []string // of a season, which were not asked for
	stints       []*stint
	played       []playedGame
	book         *schema.Book
	lines        []string // for the account
}

// Import builds the league, with no Rules setting and no ratings,
// and says what it did. The book is nil if there are errors.
func Import(request Request) (*schema.Book, []string, schema.Problems) {
	im, problems := load(request)
	if problems.Failed() {
		return nil, nil, problems
	}
	if im.asPlayed() {
		if problems = append(problems, im.matchLog()...); problems.Failed() {
			return nil, nil, problems
		}
	}
	days := im.writeFormat()
	im.writeTeams()
	im.writePlayers(days)
	im.writeLineups()
	im.writeStatistics()
	if problems = append(problems, im.db.problems()...); problems.Failed() {
		return nil, nil, problems
	}
	return im.book, append(im.lines, Credit), problems
}

// load reads the clubs and their players' lines, and fills the gaps in them.
func load(request Request) (*importer, schema.Problems) {
	picks, problems := request.picks()
	if problems.Failed() {
		return nil, problems
	}
	var years []int
	for _, p := range picks {
		years = append(years, p.year)
	}
	im := &importer{Request: request, db: open(request.Files, request.Dir, slices.Compact(years)), book: &schema.Book{}}
	if problems = im.db.problems(); problems.Failed() {
		return nil, problems
	}
	if problems = im.chooseClubs(picks); problems.Failed() {
		return nil, problems
	}
	im.gatherStints()
	im.identify()
	im.introduce()
	im.estimateCounts()
	im.completeFielding()
	return im, problems
}

// mixed reports whether clubs were picked one by one, rather than as a season.
func (im *importer) mixed() bool { return len(im.Teams) > 0 }

func (im *importer) say(format string, args ...any) {
	im.lines = append(im.lines, fmt.Sprintf(format, args...))
}

func (im *importer) introduce() {
	players := groupBy(filter.Keep(im.stints, (*stint).onRoster), seasonOf)
	im.say("%s: the Lahman database, from which %d clubs and %s players are taken.", im.Dir, len(im.clubs), schema.Digits(len(players)))
	if len(im.otherLeagues) > 0 {
		im.say("The season's other leagues (%s) are left out; --league chooses among them.", strings.Join(im.otherLeagues, ", "))
	}
}

func (im *importer) writeStatistics() {
	for _, s := range im.kept() {
		add := func(sheet *schema.Sheet, line schema.Row) {
			if len(line.Values) == 0 {
				return
			}
			who := []schema.Value{
				league.PlayerColumn.Is(s.name()), league.IDColumn.Is(s.id), league.TeamColumn.Is(s.club.name),
				league.YearColumn.OfInt(s.year), league.LeagueColumn.Is(s.club.league),
			}
			im.book.Add(sheet, schema.Row{At: line.At, Values: append(who, line.Values...)})
		}
		add(league.BattingSheet, s.batting)
		add(league.PitchingSheet, s.pitching)
		for _, line := range s.fieldingLines() {
			add(league.FieldingSheet, line)
		}
	}
}
