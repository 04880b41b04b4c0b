package ingest

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// Files are where a league's files are found, by the paths that users type.
type Files interface {
	fs.FS
	// Within is the files in and below a folder. It refuses a path or a link that leads outside.
	Within(folder string) fs.FS
	// Same reports whether two paths lead to one file.
	Same(a, b string) bool
}

// reader turns a workbook, and the files that it includes, into a book.
type reader struct {
	schema.Problems
	files  Files
	path   string
	tabs   []tab
	set    *rules.RuleSet // nil if the workbook names none that is known
	book   *schema.Book
	layout Layouts
	// hopeless means that cross-checks would only repeat what has been said.
	hopeless bool

	newParts    []newPart
	ownWarnings schema.Problems
}

// tab is a sheet of the workbook or of an included file.
type tab struct {
	*sheet.Sheet
	role     string // the name that it is read under
	included bool
}

// Load reads a league workbook and cross-checks it. Each override is "Setting=Value".
// Where it can, it returns the league along with its problems, so that more can be found.
func Load(files Files, path string, overrides []string) (*league.League, schema.Problems) {
	file, problems := sheet.OpenFS(files, path, path)
	w, problems := load(files, path, file, problems, overrides)
	return w.League, problems
}

// LoadBytes is Load for data as if it were the file at path.
func LoadBytes(files Files, path string, data []byte, overrides ...string) (*league.League, schema.Problems) {
	file, problems := sheet.FromBytes(path, data)
	w, problems := load(files, path, file, problems, overrides)
	return w.League, problems
}

func load(files Files, path string, file *sheet.File, problems schema.Problems, overrides []string) (*Workbook, schema.Problems) {
	if file == nil {
		return &Workbook{}, problems
	}
	var own []string
	var warnings schema.Problems
	for {
		r := read(files, path, file, overrides, own...)
		l := r.build()
		more := r.usersOwn()
		if own, warnings = append(own, more...), append(warnings, r.ownWarnings...); more == nil {
			r.Problems = append(r.Problems, warnings...)
			return &Workbook{Path: path, League: l, Book: r.book, Layouts: r.layout}, r.report()
		}
	}
}

func (r *reader) build() *league.League {
	if r.set == nil || r.hopeless {
		return nil
	}
	// A faulty cell is left out of its row, which need not then be told that it lacks something.
	faultyRows := map[schema.Pos]bool{}
	for _, problem := range r.Problems {
		if problem.At.Row > 0 && !problem.Warning {
			faultyRows[schema.Pos{Origin: problem.At.Origin, Row: problem.At.Row}] = true
		}
	}
	l, problems := Build(r.book)
	r.Problems = append(r.Problems, keep(problems, func(p schema.Problem) bool { return !faultyRows[p.At] })...)
	return l
}

// read leaves alone the sheets and columns that are the user's own.
func read(files Files, path string, file *sheet.File, overrides []string, own ...string) *reader {
	r := &reader{files: files, path: path, book: &schema.Book{}, layout: Layouts{Sheets: map[*schema.Sheet]*Layout{}}}
	for _, s := range file.Sheets {
		r.tabs = append(r.tabs, tab{Sheet: s, role: s.Name})
	}
	if r.tabsFor(league.LeagueSheetName) == nil {
		r.noLeagueSheet()
		return r
	}
	r.readSettings(overrides)
	if r.hopeless {
		return r
	}
	if !r.book.Settings.Has(league.NameSetting) {
		name := filepath.Base(path)
		r.book.Settings.Put(league.NameSetting.Is(schema.Clean(strings.TrimSuffix(name, filepath.Ext(name)))))
	}
	r.leaveAlone(own)
	set := cmp.Or(r.set, &rules.RuleSet{})
	r.scanLogsAhead(set)
	for _, declared := range engine.Sheets(set) {
		for _, t := range r.tabsOf(declared) {
			r.readSheet(t, declared, engine.Columns(set, declared))
		}
		if limit := rowLimit(declared); limit > 0 && len(r.book.Rows[declared]) > limit {
			return r
		}
	}
	r.pointOutSheets(set)
	return r
}

// scanLogsAhead starts on the longest sheets of a saved season.
func (r *reader) scanLogsAhead(set *rules.RuleSet) {
	for _, log := range []*schema.Sheet{league.BattingLogSheet, league.PitchingLogSheet, league.PlayByPlaySheet} {
		for _, t := range r.tabsOf(log) {
			if slices.Contains(engine.Sheets(set), log) {
				t.ScanAhead()
			}
		}
	}
}

// tabsOf are those that are read as one of the league's sheets.
func (r *reader) tabsOf(declared *schema.Sheet) []tab {
	tabs := r.tabsFor(OurPrefix + declared.Name)
	if !IsUsersOwn(r.book.Settings, Part(declared, nil)) {
		tabs = append(tabs, r.tabsFor(declared.Name)...)
	}
	return tabs
}

func (r *reader) tabsFor(name string) []tab {
	return keep(r.tabs, func(t tab) bool { return schema.Key(t.role) == schema.Key(name) })
}

func (r *reader) wholeFile() schema.Pos { return schema.Pos{Origin: &schema.Origin{File: r.path}} }

// ownTabs are the names of the tabs that no rule set reads.
func (r *reader) ownTabs() []string {
	var names []string
	for _, t := range r.tabs {
		if sheetNamed(strings.TrimPrefix(t.role, OurPrefix)) == "" {
			names = append(names, t.Name)
		}
	}
	return names
}

// sheetNames are those of every sheet that a league may have.
func sheetNames() []string {
	names := []string{league.LeagueSheetName, league.HouseRulesSheetName}
	for _, set := range engine.RuleSets {
		for _, declared := range engine.Sheets(set) {
			if !slices.Contains(names, declared.Name) {
				names = append(names, declared.Name)
			}
		}
	}
	return names
}

func sheetNamed(text string) string {
	for _, name := range sheetNames() {
		if schema.Key(name) == schema.Key(text) {
			return name
		}
	}
	return ""
}

func (r *reader) noLeagueSheet() {
	advice := "To make a league from rosters, statistics or a schedule, use `report import`; to start afresh, `report new`."
	if meant := cmp.Or(schema.Nearest(league.LeagueSheetName, r.ownTabs()), schema.Nearest("Settings", r.ownTabs())); meant != "" {
		advice = "If " + schema.Quote(meant) + " is meant, rename it."
	}
	r.Errorf(r.wholeFile(), "This file has no sheet named League, where the settings go. %s", advice)
}

// pointOutSheets reports a missing Teams sheet, and a tab that is nearly named as a sheet that is absent.
func (r *reader) pointOutSheets(set *rules.RuleSet) {
	own := r.ownTabs()
	if r.tabsFor(league.TeamsSheet.Name) == nil {
		r.hopeless = true
		r.Errorf(r.wholeFile(), "This workbook has no sheet named Teams. Add one, with a column headed Team, or rename the sheet that lists them.%s",
			schema.Suggest(league.TeamsSheet.Name, own))
	}
	names := []string{league.HouseRulesSheetName}
	for _, declared := range engine.Sheets(set)[1:] {
		if !slices.Contains(league.PastSheets, declared) && declared != league.DraftOrderSheet {
			names = append(names, declared.Name)
		}
	}
	absent := keep(names, func(name string) bool { return r.tabsFor(name) == nil })
	for _, t := range r.tabs {
		if meant := schema.Nearest(t.role, absent); meant != "" && slices.Contains(own, t.Name) {
			r.Warnf(schema.Pos{Origin: t.Origin}, "The sheet %s is not read. Did you mean %s?", schema.Quote(t.Name), schema.Quote(meant))
		}
	}
}
