package main

import (
	"bytes"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"pennant/report"
	"pennant/report/dashboard"
	"pennant/report/export"
	"pennant/report/retrosheet"
	"pennant/report/workbook"
)

// output is a file's bytes, by its path within a league's folder.
type output struct {
	path string
	data []byte
}

// format declares an output format.
type format struct {
	name   string
	render func(*report.Report) ([]output, error)
	// leftovers match the files that an earlier run may have written and this one does not.
	leftovers func() []string
}

const pageName = "index.html"

var formats = []format{
	{name: "xlsx", render: oneFile("report.xlsx", workbook.WriteResults)},
	{name: "html", render: oneFile(pageName, dashboard.Write)},
	{name: "json", render: oneFile("results.json", export.JSON)},
	{name: "csv", render: csvFiles, leftovers: everyCSV},
	{name: "retrosheet", render: retrosheetFiles, leftovers: func() []string {
		return []string{"retrosheet/TEAM[0-9]*", "retrosheet/*[0-9].ROS", "retrosheet/[0-9]*.E??"}
	}},
}

func formatNames() (names []string) {
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

func oneFile(path string, write func(io.Writer, *report.Report) error) func(*report.Report) ([]output, error) {
	return func(r *report.Report) ([]output, error) {
		var data bytes.Buffer
		err := write(&data, r)
		return []output{{path, data.Bytes()}}, err
	}
}

func csvPath(table string) string { return filepath.Join("csv", table+".csv") }

func csvFiles(r *report.Report) (outputs []output, err error) {
	for _, t := range r.Tables {
		var data bytes.Buffer
		if err := export.CSV(&data, t); err != nil {
			return nil, err
		}
		outputs = append(outputs, output{csvPath(t.Name), data.Bytes()})
	}
	return outputs, nil
}

func everyCSV() (paths []string) {
	for _, t := range report.Declared() {
		paths = append(paths, csvPath(t.Name))
	}
	return paths
}

func retrosheetFiles(r *report.Report) (outputs []output, err error) {
	if r.Results == nil || !r.Results.League.Traits.Players {
		return nil, nil
	}
	byName, err := retrosheet.Files(r.Results)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		outputs = append(outputs, output{filepath.Join("retrosheet", name), byName[name]})
	}
	return outputs, err
}
