package save

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/ingest/sheet"
)

// Check says why a league could not be used again if it were saved at savePath, or returns nil.
func Check(files ingest.Files, inputPath, savePath string, l *league.League) error {
	// Excel opens a workbook with macros only under a name that says so, and the other way round.
	extension := ".xlsx"
	if strings.EqualFold(filepath.Ext(inputPath), ".xlsm") {
		extension = ".xlsm"
	}
	include := l.Values.Text(league.IncludeSetting)
	switch {
	case !strings.EqualFold(filepath.Ext(savePath), extension):
		return fmt.Errorf("%s: nothing was saved: a save of %s needs a name that ends in %s", savePath, inputPath, extension)
	case include == "" || files.Same(inputPath, savePath):
		return nil
	case !files.Same(filepath.Dir(inputPath), filepath.Dir(savePath)):
		return fmt.Errorf("%s: nothing was saved: the files of Include (%s) would not be found from another folder; save beside %s", savePath, include, inputPath)
	case slices.ContainsFunc(ingest.Included(savePath, l), func(path string) bool {
		return strings.EqualFold(path, filepath.Clean(savePath)) || files.Same(path, savePath)
	}):
		return fmt.Errorf("%s: nothing was saved: the league needs this file for Include; save under another name", savePath)
	}
	return nil
}

// readBack makes sure that a saved workbook can be played on, and holds what it should.
func readBack(files ingest.Files, path string, data []byte, records *recorder, overrides []schema.Value) error {
	saved, problems := ingest.LoadBytes(files, path, data)
	if !problems.Failed() {
		problems = engine.Check(saved)
	}
	if problems.Failed() {
		return fmt.Errorf("with the new results in it, the workbook could not be read again:\n%s", firstErrors(problems))
	}
	for _, override := range overrides {
		if got := saved.Values.Get(override.Field); got.String() != records.Values.Get(override.Field).String() {
			return fmt.Errorf("%s is set in %s, which a save does not change; change it there", override.Field.Name, got.At)
		}
	}
	missing := map[gameSummary]int{}
	for _, game := range records.listed {
		missing[summarize(game.Game)]++
	}
	for _, game := range saved.Games {
		missing[summarize(game)]--
	}
	appended := slices.DeleteFunc(slices.Clone(records.added.Log), func(e league.Entry) bool { return e.Row.At.Origin != nil })
	whole := len(saved.Log) == len(records.Log)+len(appended) && len(saved.Written) == records.fixtures.marked
	for _, count := range missing {
		whole = whole && count == 0
	}
	if !whole {
		return errors.New("the new results would not be read back as they were played. If the workbook was changed meanwhile, run again; " +
			"otherwise look on Games and the logs for merged cells, or a second header, where new rows would go")
	}
	return nil
}

// firstErrors are those of a workbook that Pennant has just changed, and so cannot be mended by saving it again.
func firstErrors(problems schema.Problems) string {
	const most = 5
	problems = slices.DeleteFunc(slices.Clone(problems), func(p schema.Problem) bool { return p.Warning })
	return strings.ReplaceAll(problems[:min(len(problems), most)].Error(), sheet.RecalculateAdvice,
		"It uses cells that Pennant would change, which puts its saved result out of date. Type the value in its place.")
}

// gameSummary is enough of a game to tell that its rows were all understood.
type gameSummary struct {
	season                             int
	stage                              league.Stage
	teams                              [2]league.TeamID
	result                             league.Result
	source                             league.Source
	batting, pitching, notes, absences int
	story                              bool
}

func summarize(game *league.Game) gameSummary {
	summary := gameSummary{season: game.Season, stage: game.Stage, teams: game.Teams}
	if game.Played() {
		summary.result, summary.source = game.Result, game.Source
	}
	if box := game.Box; box != nil {
		summary.batting, summary.pitching, summary.notes, summary.absences = len(box.Batting), len(box.Pitching), len(box.Notes), len(box.Absences)
		summary.story = box.PlayByPlay != nil
	}
	return summary
}
