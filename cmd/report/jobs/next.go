package jobs

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pennant/cmd/report/next"
	"pennant/cmd/report/save"
	"pennant/engine"
	"pennant/ingest"
	"pennant/ingest/source"
)

// Started is the workbook that Next wrote.
type Started struct {
	Season  int            // 0 if the sources were refused, and nothing was written
	Sources *source.Result // how they were read; nil without any
	Needs   error          // what keeps it from being played, if anything
}

// Next starts the season that follows a finished one, in a new workbook at out. The sources, which may have no Paths,
// bring new cards, a draft or a schedule. If the workbook was written but cannot be played yet, it is returned with ErrReported.
func (j *Job) Next(path, out string, sources source.Request) (*Started, error) {
	if err := j.checkNextName(path, out); err != nil {
		return nil, err
	}
	request, err := j.readLastSeason(path)
	if err != nil {
		return nil, err
	}
	request.Beside = j.Files.Same(filepath.Dir(path), filepath.Dir(out))
	started := &Started{}
	if len(sources.Paths) > 0 {
		sources.Files, sources.Rules = j.Files, request.Finished.Rules
		result, problems := source.Import(sources)
		if request.Sources, started.Sources = result, result; result.Book == nil || problems.Failed() {
			return started, condensed(problems)
		}
		j.tell(result.Account, problems)
	}
	season, problems := next.Make(request)
	if season == nil {
		return nil, condensed(problems)
	}
	data, l, err := save.Rewrite(j.Files, request.Old, season.Book, out)
	if err != nil {
		return nil, fmt.Errorf("%s: nothing was written: %w", path, err)
	}
	if err := j.Files.Create(out, writeBytes(data)); err != nil {
		return nil, err
	}
	j.tell(season.Account, problems)
	started.Season = season.Number
	if needs := engine.Check(l); needs.Failed() {
		started.Needs = placed(out, needs)
		return started, ErrReported
	}
	return started, nil
}

// checkNextName is checkNewName for a copy of a workbook, which may have macros.
func (j *Job) checkNextName(path, out string) error {
	if !strings.EqualFold(filepath.Ext(path), ".xlsm") {
		return j.checkNewName(out)
	}
	if !strings.EqualFold(filepath.Ext(out), ".xlsm") {
		return Usagef("%s has macros, so the new workbook's name must end in .xlsm", path)
	}
	return j.checkUnused(out)
}

// readLastSeason reads the old workbook as it is: the overrides are for the new one.
func (j *Job) readLastSeason(path string) (request next.Request, err error) {
	old, problems := ingest.Open(j.Files, path)
	if old.League == nil || problems.Failed() {
		return request, condensed(problems)
	}
	request.Old = old
	request.Finished, err = next.Finished(old.League)
	if open, is := errors.AsType[*next.Unfinished](err); is {
		advice := fmt.Sprintf("Type in the results, or play and save them with: report run %s --save %[1]s", Quoted(path))
		if open.Manual {
			advice = "Manual games need their results typed on Games"
		}
		return request, fmt.Errorf("%s: %w. %s", path, open, advice)
	} else if err != nil {
		return request, err
	}
	for _, text := range j.Overrides {
		value, given, err := ingest.ParseOverride(request.Finished.Rules, text)
		switch {
		case err != nil:
			return request, UsageError(err.Error())
		case given:
			request.Settings = append(request.Settings, value)
		default:
			request.Cleared = append(request.Cleared, value.Field)
		}
	}
	return request, nil
}
