package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/lahman"
)

// spreadsheets are the endings of the files taken from a folder. The last two cannot be read, but should not be passed over in silence.
var spreadsheets = []string{".xlsx", ".xlsm", ".csv", ".tsv", ".xls", ".ods"}

// listFiles opens out the folders, and sets a Lahman folder apart.
func (im *importer) listFiles() (files []string) {
	seen := map[string]bool{}
	for _, path := range im.Paths {
		for _, file := range im.filesAt(path) {
			if clean := filepath.Clean(file); !seen[clean] {
				seen[clean] = true
				files = append(files, file)
			}
		}
	}
	return files
}

func (im *importer) filesAt(path string) (files []string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}
	}
	for _, dir := range []string{path, filepath.Join(path, "core")} {
		if lahman.Holds(dir) {
			im.lahmanDir = dir
			return nil
		}
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		im.problems.Errorf(placeOf(path), "This folder cannot be read: %v.", err)
		return nil
	}
	for _, entry := range entries {
		name := entry.Name()
		hidden := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
		if !hidden && !entry.IsDir() && slices.Contains(spreadsheets, strings.ToLower(filepath.Ext(name))) {
			files = append(files, filepath.Join(path, name))
		}
	}
	if len(files) == 0 {
		im.problems.Errorf(placeOf(path), "This folder has no .xlsx or .csv files. Name the folder that holds them, or the files themselves.")
	}
	return files
}

// placeOf stands for a whole file, or a flag.
func placeOf(name string) schema.Pos { return schema.Pos{Origin: &schema.Origin{File: name}} }

func (im *importer) readFile(path string) {
	file, problems := sheet.Open(path)
	if im.problems = append(im.problems, problems...); file == nil {
		return
	}
	lists, games, before := len(im.lists), len(im.games), len(im.problems)
	understood := false
	for _, s := range file.Sheets {
		switch {
		case s.Hidden:
			im.say("%s: left out, as the sheet is hidden.", schema.Pos{Origin: s.Origin})
		case len(file.Sheets) > 1 && isCommentary(s.Name):
			im.say("%s: left out.", schema.Pos{Origin: s.Origin})
		default:
			understood = im.readSheet(file, s) || understood
		}
	}
	if !understood && !im.problems[before:].Failed() {
		im.problems.Errorf(placeOf(path), "No roster, statistics, ratings or schedule was found here. "+
			"Head the columns with such names as Player, Team, AB and H, or Home and Away.")
	}
	im.pickSeasons(path, im.lists[lists:], im.games[games:])
}

// isCommentary knows the sheets that hold notes, or leaders and logs, which look like statistics.
func isCommentary(name string) bool {
	logs := []*schema.Sheet{league.BattingLogSheet, league.PitchingLogSheet, league.AbsencesSheet, league.GameNotesSheet, league.CampaignLogSheet}
	return oneOf("guide notes readme help glossary instructions about leaders leagueleaders awards transactions trades", name) ||
		slices.ContainsFunc(logs, func(log *schema.Sheet) bool { return strings.EqualFold(log.Name, name) })
}

func (im *importer) knows(text string) bool {
	bare, _, _ := strings.Cut(text, "(")
	return vocabulary[schema.Key(bare)] || sheet.Match(text, im.Rules.PlayerColumns) != nil || sheet.Match(text, im.Rules.TeamColumns) != nil
}

func (im *importer) readSheet(file *sheet.File, s *sheet.Sheet) (understood bool) {
	rows, problems := s.Rows()
	if im.problems = append(im.problems, problems...); len(rows) == 0 {
		return false
	}
	var tables []*sheet.Table
	for _, whole := range sheet.Tables(rows, im.knows) {
		if (&table{Table: whole}).isSchedule() {
			tables = append(tables, whole)
		} else {
			tables = append(tables, sideBySide(whole)...)
		}
	}
	var passed []*table
	for _, found := range tables {
		t := &table{Table: found, im: im, sheet: s, file: file, stacked: len(tables) > 1, taken: map[int]string{}}
		if t.read() {
			understood = true
		} else {
			passed = append(passed, t)
		}
	}
	switch {
	case understood:
		for _, t := range passed {
			im.say("%s: left out, as it has no column for the player or the team.", t.at())
		}
		return true
	case len(passed) > 0 && passed[0].complain():
		return false
	case im.readBareNames(file, s, rows):
		return true
	case len(file.Sheets) > 1:
		im.say("%s: left out, as no table was recognised.", schema.Pos{Origin: s.Origin})
	}
	return false
}

// read takes a table for what its headings show, if they show anything.
func (t *table) read() bool {
	people := t.has(playerHeading) || t.has(lastHeading) || t.has(firstHeading) || t.has(idHeading) && !t.has(teamHeading)
	switch {
	case t.has(settingHeading) && t.has(valueHeading):
		t.readSettings()
	case t.isSchedule():
		t.readGames()
	case t.isTeamList(people):
		t.readTeams()
	case people:
		t.readPlayers()
	default:
		return false
	}
	return true
}

// complain says what a table lacks, if it is clear what it was meant to be.
func (t *table) complain() bool {
	var headings []string
	for _, column := range t.Columns {
		headings = append(headings, column.Heading)
	}
	lacks := func(what, name string) bool {
		advice := ""
		if meant := schema.Nearest(name, headings); meant != "" {
			advice = " Is it " + schema.Quote(meant) + "?"
		}
		t.errorf(t.at(), "This looks like %s, but no column is headed %s.%s", what, name, advice)
		return true
	}
	switch {
	case t.has(atBatsHeading) || t.has(inningsHeading) || t.has(teamHeading):
		return lacks("a list of players", league.PlayerColumn.Name)
	case t.has(sideHeadings[league.Home]):
		return lacks("a schedule", league.AwayColumn.Name)
	case t.has(sideHeadings[league.Away]):
		return lacks("a schedule", league.HomeColumn.Name)
	}
	return false
}

func (t *table) readSettings() {
	name, value := t.take(settingHeading), t.take(valueHeading)
	settings := engine.Settings(t.im.Rules)
	for _, row := range t.Rows {
		switch f := sheet.Match(row.Text(name), settings); {
		case f == league.RulesSetting || f == league.IncludeSetting:
			t.skip(row, f.Name)
		case f != nil:
			if v, ok := t.Value(row, value, f, &t.im.problems); ok {
				t.im.settings.Put(v)
			}
		case row.Text(value) != "":
			t.im.problems.Warnf(row.Cell(name).At, "%s is not a setting of %s, and is left out.%s",
				schema.Quote(row.Text(name)), t.im.Rules.Name, schema.Suggest(row.Text(name), sheet.Spellings(settings)))
		}
	}
	t.report("settings")
}

func baseName(path string) string {
	return schema.Clean(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
