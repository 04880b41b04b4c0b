package main

import (
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/xuri/excelize/v2"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"report": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"xlsx": scriptWorkbook, "exits": scriptExits},
	})
}

// scriptWorkbook is "xlsx FILE.xlsx FILE.txt". In the text, "# Name" starts a sheet and "|" parts cells.
func scriptWorkbook(ts *testscript.TestScript, _ bool, args []string) {
	book := excelize.NewFile()
	sheet, row := "", 0
	for line := range strings.Lines(ts.ReadFile(args[1])) {
		line = strings.TrimSpace(line)
		if name, ok := strings.CutPrefix(line, "# "); ok {
			_, err := book.NewSheet(name)
			ts.Check(err)
			sheet, row = name, 0
			continue
		}
		row++
		cell, err := excelize.CoordinatesToCellName(1, row)
		ts.Check(err)
		cells := strings.Split(line, "|")
		ts.Check(book.SetSheetRow(sheet, cell, &cells))
	}
	data, err := book.WriteToBuffer()
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data.Bytes(), 0o644))
}

// scriptExits is "exits STATUS ARG...", which runs report and requires that exit status.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec("report", args[1:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}
