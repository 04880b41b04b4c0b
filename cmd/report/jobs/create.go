package jobs

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/ingest/source"
	"pennant/report/workbook"
	"pennant/samples"
)

func writeBook(w io.Writer, book *schema.Book) error {
	return workbook.WriteLeague(w, book, engine.RuleSet(book.Settings.Text(league.RulesSetting)))
}

func (j *Job) createWorkbook(path string, book *schema.Book) error {
	return j.Files.Create(path, func(w io.Writer) error { return writeBook(w, book) })
}

// checkNewName refuses early what createWorkbook would refuse, and a name that no spreadsheet would open.
func (j *Job) checkNewName(path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return Usagef("the new workbook's name must end in .xlsx, and %q does not", path)
	}
	return j.checkUnused(path)
}

func (j *Job) checkUnused(path string) error {
	if _, err := fs.Stat(j.Files, path); err == nil {
		return fmt.Errorf("%s: this file already exists, and is never overwritten. Choose another name", path)
	}
	return nil
}

// New writes a rule set's starter workbook. With 0 teams it has as many as the sample.
func (j *Job) New(path, rules string, teams int) error {
	if err := j.checkNewName(path); err != nil {
		return err
	}
	book, err := starter(path, rules, teams)
	if err != nil {
		return err
	}
	return j.createWorkbook(path, book)
}

func starter(path, rules string, teams int) (*schema.Book, error) {
	book, err := samples.Starter(rules, teams)
	if err != nil {
		return nil, UsageError(err.Error())
	}
	book.Settings.Put(league.NameSetting.Is(stem(path)))
	return book, nil
}

// Imported is what came of an import.
type Imported struct {
	*source.Result
	Rules string // of the workbook; empty if none was written
	Needs error  // what keeps it from being played, if anything
}

// Import builds a league from files made elsewhere, and writes it to path.
// If it was written in spite of errors, or cannot be played yet, the error is ErrReported.
// How the files were read is returned even if they were refused.
func (j *Job) Import(path string, request source.Request) (*Imported, error) {
	if err := j.checkNewName(path); err != nil {
		return nil, err
	}
	request.Files = j.Files
	result, problems := source.Import(request)
	if result.Book == nil {
		return &Imported{Result: result}, condensed(problems)
	}
	if err := j.createWorkbook(path, result.Book); err != nil {
		return nil, err
	}
	j.tell(result.Account, problems)
	imported := &Imported{Result: result, Rules: result.Book.Settings.Text(league.RulesSetting)}
	l, needs := ingest.Load(j.Files, path, nil)
	if l != nil {
		needs = append(needs, engine.CheckFlawed(l, needs)...)
	}
	if needs.Failed() {
		imported.Needs = placed(path, needs)
	}
	if problems.Failed() || needs.Failed() {
		return imported, ErrReported
	}
	return imported, nil
}
