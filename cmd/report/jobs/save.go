package jobs

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"pennant/cmd/report/save"
	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
)

// pendingSave is a save that nothing stood in the way of before the games were played.
type pendingSave struct {
	input    string
	replaced int // the results in another workbook that it would replace

	written bool
	backup  string
}

// watch notes what files hold, so that a save can tell if they have changed.
func (j *Job) watch(paths ...string) {
	if j.checksums == nil {
		j.checksums = map[string]string{}
	}
	for _, path := range paths {
		j.checksums[path] = checksum(j.Files, path)
	}
}

func (j *Job) checkUnchanged() error {
	for _, path := range slices.Sorted(maps.Keys(j.checksums)) {
		if checksum(j.Files, path) != j.checksums[path] {
			return fmt.Errorf("%s: this file has changed since it was read, so nothing was saved. "+
				"Another run or a spreadsheet program may have saved it; look at it, and run again if that is still wanted", path)
		}
	}
	return nil
}

// prepareSave refuses a save that is bound to fail, or would replace something else, before any time goes into playing.
func (j *Job) prepareSave(ctx context.Context, input string, l *league.League) (*pendingSave, error) {
	s, err := j.checkSave(input, l)
	if err != nil {
		return nil, err
	}
	full := j.findOverflow(ctx, input, l)
	if full != nil && (j.Days == 0 || j.Days*(len(l.Current().Teams)/2) > full.room) {
		return nil, fmt.Errorf("%s: nothing was played or saved: %s", input, full)
	}
	j.warnOfOverflow(input, full)
	return s, nil
}

// checkSave is prepareSave for a job that plays nothing.
func (j *Job) checkSave(input string, l *league.League) (*pendingSave, error) {
	j.watch(j.included...)
	if err := cmp.Or(save.Check(j.Files, input, j.Save, l), j.Files.Writable(j.Save)); err != nil {
		return nil, err
	}
	s := &pendingSave{input: input}
	if j.Force || j.checksums[j.Save] == "" || j.Files.Same(input, j.Save) {
		return s, nil
	}
	const advice = "so nothing was saved. Save under another name, or replace it with --force"
	other, _ := ingest.Load(j.Files, j.Save, nil)
	if other == nil {
		return nil, fmt.Errorf("%s: this file cannot be read as a league, %s", j.Save, advice)
	}
	if !sameLeague(l, other) {
		return nil, fmt.Errorf("%s: this is another league, %s and not %s, %s", j.Save, identity{other.Name, other.Rules}, identity{l.Name, l.Rules}, advice)
	}
	s.replaced = countResults(other.Games)
	return s, nil
}

// sameLeague goes by Rules and Name. A league with no Name takes its file's, so its copies are known by their teams.
func sameLeague(a, b *league.League) bool {
	nameless := func(l *league.League) bool { return l.Values.Get(league.NameSetting).At.Origin == nil }
	if a.Rules == b.Rules && nameless(a) && nameless(b) && slices.EqualFunc(a.Teams, b.Teams, func(x, y league.Team) bool { return x.Name == y.Name }) {
		return true
	}
	return identity{a.Name, a.Rules}.is(identity{b.Name, b.Rules})
}

func countResults(games []*league.Game) (count int) {
	for _, game := range games {
		if game.Played() {
			count++
		}
	}
	return count
}

// save writes the league with its new results.
func (j *Job) save(ctx context.Context, s *pendingSave, played *engine.Results) error {
	if count := countResults(played.League.Games) + countResults(played.New.Games); count < s.replaced {
		return fmt.Errorf("%s: this workbook has more results than the save would (%s against %s), so nothing was saved. "+
			"To go on from it, run it in place of %s; or replace it with --force", j.Save, schema.Digits(s.replaced), schema.Digits(count), s.input)
	}
	overrides, err := parseOverrides(played, j.Overrides)
	if err != nil {
		return err
	}
	data, err := save.Workbook(j.Files, s.input, played, overrides)
	// A file that has changed is the likely cause of any other error.
	if err = cmp.Or(j.checkUnchanged(), err, ctx.Err()); err != nil {
		return err
	}
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) == j.checksums[j.Save] {
		return nil
	}
	s.backup, err = j.Files.Save(j.Save, data, j.checkUnchanged)
	s.written = err == nil
	return err
}

func parseOverrides(played *engine.Results, texts []string) (overrides []schema.Value, err error) {
	for _, text := range texts {
		value, _, err := ingest.ParseOverride(played.Rules, text)
		if err != nil {
			return nil, err
		}
		overrides = append(overrides, value)
	}
	return overrides, nil
}

func (j *Job) tellSaved(s *pendingSave) {
	if !s.written {
		j.say("Nothing has changed, so %s was left as it is.", j.Save)
		return
	}
	j.say("Saved %s", j.Save)
	if s.backup != "" {
		j.say("Kept the file that it replaced as %s", s.backup)
	}
}

// loadToAmend reads a league for a job that always saves: where it is, unless Save says otherwise.
func (j *Job) loadToAmend(path string) (*league.League, *pendingSave, error) {
	j.Save = cmp.Or(j.Save, path)
	j.watch(path, j.Save)
	l, err := j.load(path)
	if err != nil {
		return nil, nil, placed(path, err)
	}
	s, err := j.checkSave(path, l)
	return l, s, err
}
