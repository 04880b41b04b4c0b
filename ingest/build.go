// Package ingest reads a league workbook and cross-checks it.
package ingest

import (
	"fmt"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

// builder holds a league while its sheets are tied together.
type builder struct {
	*league.League
	schema.Problems
	set     *rules.RuleSet
	teams   teamIndex
	players playerIndex
	games   gameIndex

	latest       int // the last season that has begun
	inProgress   int // the season that a row with none belongs to: latest, or the next if that is finished
	matchedStays map[*league.Entry]bool
	logs         map[string][]logged    // by ID or name
	calendars    map[int][]*league.Game // by season
	// These have been pointed out, which once is enough.
	unlisted   map[string]bool       // names that Players lacks
	unnumbered map[*league.Game]bool // games that a log knows only by the order of their rows
}

// Build turns a book's rows into a league, and checks them against each other. It leaves the book as it is.
// The league is nil only without known Rules or past a limit; otherwise it holds all that made sense.
func Build(book *schema.Book) (*league.League, schema.Problems) {
	b := &builder{
		matchedStays: map[*league.Entry]bool{}, calendars: map[int][]*league.Game{},
		unlisted: map[string]bool{}, unnumbered: map[*league.Game]bool{},
	}
	if b.set = findRuleSet(book.Settings, &b.Problems); b.set == nil || !b.withinLimits(book) {
		return nil, b.Problems
	}
	settings := book.Settings.Clone()
	name := settings.Get(league.RulesSetting)
	name.Text = b.set.Name
	settings.Put(name)
	b.League = &league.League{Settings: league.NewSettings(settings, b.set.Traits), Format1: isFormat1(book)}

	b.OwnRows = map[*schema.Sheet][]schema.Row{}
	for _, sheet := range b.set.Sheets {
		b.OwnRows[sheet] = book.Rows[sheet]
	}
	b.addTeams(book)
	b.addCampaignLog(book.Rows[league.CampaignLogSheet])
	b.addPastStandings(book.Rows[league.PastStandingsSheet])
	b.addGames(book.Rows[league.GamesSheet])
	b.dateEntries()
	if b.Traits.KeepsPlayers() {
		b.addRosters(book)
		attachStories := b.readStories(book.Rows[league.PlayByPlaySheet])
		b.addBattingLog(book.Rows[league.BattingLogSheet])
		b.addPitchingLog(book.Rows[league.PitchingLogSheet])
		b.addAbsences(book)
		attachStories()
		b.sortLinesWithoutStory()
		b.pointOutRenamedPlayers()
	}
	b.addNotes(book.Rows[league.GameNotesSheet])
	b.addPast(book)
	b.addPastReal(book)
	b.pointOutRenamedTeams()
	b.checkSettings()
	return b.League, b.Problems
}

func (b *builder) addRosters(book *schema.Book) {
	b.addPlayers(book)
	b.addTransactions(book)
	b.addRatings(book.Rows[league.RatingsSheet])
	b.shareRatings()
	if b.set.Statistics {
		b.addStatistics(book)
	}
	if b.set.Complete != nil {
		current := b.Current()
		b.set.Complete(current, book)
		b.Players = current.Players
		b.indexPlayers()
	}
	b.addLineups(book.Rows[league.LineupsSheet])
	b.addInstructions(book.Rows[league.InstructionsSheet])
}

// rowLimits are the most rows that a sheet may hold.
var rowLimits = []struct {
	sheet *schema.Sheet
	most  int
	of    string
}{
	{league.TeamsSheet, league.MaxTeams, "teams"},
	{league.PlayersSheet, league.MaxPlayers, "players"},
	{league.GamesSheet, league.MaxReportGames, "games"},
}

// rowLimit is 0 for a sheet without one.
func rowLimit(sheet *schema.Sheet) int {
	for _, limit := range rowLimits {
		if limit.sheet == sheet {
			return limit.most
		}
	}
	return 0
}

func (b *builder) withinLimits(book *schema.Book) bool {
	for _, limit := range rowLimits {
		if rows := book.Rows[limit.sheet]; len(rows) > limit.most {
			b.Errorf(rows[limit.most].At, "A league can have at most %s %s, and this row is past that limit.", schema.Digits(limit.most), limit.of)
			return false
		}
	}
	return true
}

// elsewhere names an earlier row, for a message about the row at here.
func elsewhere(earlier, here schema.Pos) string {
	switch earlier.Origin {
	case nil:
		return "an earlier row"
	case here.Origin:
		return fmt.Sprint("row ", earlier.Row)
	}
	return earlier.String()
}
