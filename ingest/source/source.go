// Package source builds a league from files made elsewhere: rosters, ratings, statistics,
// schedules, and the Lahman database.
package source

import (
	"slices"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest/source/lahman"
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

// Import reads the sources. The result is nil only when nothing could be read.
func Import(request Request) (*Result, schema.Problems) {
	book, account, problems := lahman.Import(lahman.Request{Dir: request.Paths[0], Year: request.Year, Leagues: request.Leagues, Teams: request.Teams})
	if book == nil {
		return nil, problems
	}
	book.Settings.Put(league.RulesSetting.Is(request.Rules.Name))
	if request.Rules.Derive != nil {
		account = append(account, request.Rules.Derive(book)...)
	}
	keepKnown(book, request.Rules)
	return &Result{book, account}, problems
}

// keepKnown drops the sheets, columns and settings that the rule set does not read.
func keepKnown(book *schema.Book, set *rules.RuleSet) {
	keep := func(row *schema.Row, known []*schema.Field) {
		row.Values = slices.DeleteFunc(row.Values, func(v schema.Value) bool { return !slices.Contains(known, v.Field) })
	}
	keep(&book.Settings, engine.Settings(set))
	for sheet, rows := range book.Rows {
		if !slices.Contains(engine.Sheets(set), sheet) {
			delete(book.Rows, sheet)
			continue
		}
		known := engine.Columns(set, sheet)
		for i := range rows {
			keep(&rows[i], known)
		}
	}
}
