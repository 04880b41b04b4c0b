package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules/results"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/ingest/source"
	"pennant/report/files"
	"pennant/report/workbook"
	"pennant/samples"
)

func createWorkbook(path string, book *schema.Book) error {
	set := engine.RuleSet(book.Settings.Text(league.RulesSetting))
	return files.Create(path, func(w io.Writer) error { return workbook.WriteLeague(w, book, set) })
}

// checkNewName refuses early what createWorkbook would refuse, and a name that no spreadsheet would open.
func checkNewName(path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return usagef("the new workbook's name must end in .xlsx, and %q does not", path)
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: this file already exists, and is never overwritten. Choose another name", path)
	}
	return nil
}

func (a *app) starter(_ context.Context, paths []string) error {
	if a.rules.set == nil || len(paths) != 1 {
		return usagef("the command is: report new --rules NAME FILE.xlsx, where NAME is one of %s", ruleSetNames())
	}
	if err := checkNewName(paths[0]); err != nil {
		return err
	}
	book, err := samples.Starter(a.rules.set.Name, a.teams.int())
	if err != nil {
		return usageError(err.Error())
	}
	book.Settings.Put(league.NameSetting.Is(stem(paths[0])))
	if err := createWorkbook(paths[0], book); err != nil {
		return err
	}
	a.say("Wrote %s. Put in your own teams, then: report run %s", paths[0], typed(paths[0]))
	return nil
}

// typed is a path as it would be typed in a command.
func typed(path string) string {
	if strings.Contains(path, " ") {
		return `"` + path + `"`
	}
	return path
}

func (a *app) importLeague(_ context.Context, paths []string) error {
	if a.out == "" {
		return usagef("name the workbook to write, with -o FILE.xlsx")
	}
	if err := checkNewName(a.out); err != nil {
		return err
	}
	result, problems := source.Import(source.Request{
		Paths: paths, Rules: a.rules.set, Year: a.year.int(), Leagues: a.leagues, Teams: a.clubs, Season: a.season,
	})
	if result == nil {
		return problems
	}
	if err := createWorkbook(a.out, result.Book); err != nil {
		return err
	}
	for _, line := range result.Account {
		a.say("%s", line)
	}
	a.warn(problems)
	if needs := stillNeeded(a.out); needs.Failed() {
		a.say("Wrote %s", a.out)
		fmt.Fprintf(a.stderr, "Before it can be played, %s still needs this:\n%v\n", a.out, placed(a.out, needs))
	} else if result.Book.Settings.Text(league.RulesSetting) == results.RuleSet.Name {
		a.say("Wrote %s. For its standings and odds: report status %s", a.out, typed(a.out))
	} else {
		a.say("Wrote %s, ready to play: report run %s", a.out, typed(a.out))
	}
	if problems.Failed() {
		return errReported
	}
	return nil
}

// stillNeeded is what report check would say of a workbook.
func stillNeeded(path string) schema.Problems {
	l, problems := ingest.Load(path, nil)
	if l == nil {
		return problems
	}
	return append(problems, engine.CheckFlawed(l, problems)...)
}
