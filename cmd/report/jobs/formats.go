package jobs

import (
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"pennant/report"
	"pennant/report/bulletin"
	"pennant/report/dashboard"
	"pennant/report/export"
	"pennant/report/printout"
	"pennant/report/retrosheet"
	"pennant/report/workbook"
)

// output is one file of a report.
type output struct {
	name  string
	write func(io.Writer, *report.Report) error
}

// format declares an output format. It has either files, or a folder of its own name.
type format struct {
	name   string
	files  []output
	folder func(*report.Report) []output
	exists func(*report.Report) bool // whether a report has the files; nil if all have
	needs  string                    // what a report must have for the format to give any file

	// identify reads whose report a file is. Without it, the format's files are listed in the manifest.
	identify func(fs.File) (league identity, ours bool)
	// unlisted knows the files of the first version, which kept no manifest.
	unlisted func(name string, content io.Reader) bool
}

const (
	pageName     = "index.html"
	leagueNeeded = "a league's results, which run and status give"
)

var formats = []format{
	{name: "xlsx", files: []output{{"report.xlsx", workbook.WriteResults}}, identify: identifyWorkbook},
	{name: "html", files: []output{{pageName, dashboard.Write}}, identify: identifyPage},
	{name: "bulletin", files: []output{{"bulletin.html", bulletin.WritePage}, {"bulletin.txt", bulletin.WriteText}}, needs: leagueNeeded},
	{name: "json", files: []output{{"results.json", export.JSON}}, identify: identifyJSON},
	{name: "csv", folder: csvFiles, unlisted: isTableCSV},
	{name: "retrosheet", folder: retrosheetFiles, needs: "a game with play-by-play", unlisted: isFirstRetrosheet},
	{name: "ics", folder: calendarFiles, needs: "games with dates"},
	{name: "print", files: []output{{"print.html", printout.Write}}, exists: printout.Exists, needs: "a rule set with cards or charts to print"},
}

// FormatNames are what Options.Formats may hold.
func FormatNames() (names []string) {
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

func (j *Job) chosenFormats() []format {
	return slices.DeleteFunc(slices.Clone(formats), func(f format) bool { return !slices.Contains(j.Formats, f.name) })
}

// outputs are a report's files in the format, by their paths within the league's folder.
func (f format) outputs(r *report.Report) []output {
	if f.needs == leagueNeeded && r.Results == nil {
		return nil
	}
	if f.exists != nil && !f.exists(r) {
		return nil
	}
	if f.folder == nil {
		return f.files
	}
	outputs := f.folder(r)
	for i := range outputs {
		outputs[i].name = f.name + "/" + outputs[i].name
	}
	return outputs
}

func csvFiles(r *report.Report) (outputs []output) {
	for _, t := range r.Tables {
		outputs = append(outputs, output{t.Name + ".csv", func(w io.Writer, _ *report.Report) error { return export.CSV(w, t) }})
	}
	return outputs
}

func retrosheetFiles(r *report.Report) (outputs []output) {
	if r.Results == nil || !r.Results.League.Traits.Players {
		return nil
	}
	for _, file := range retrosheet.List(r.Results) {
		outputs = append(outputs, output{file.Name, func(w io.Writer, _ *report.Report) error { return file.Write(w) }})
	}
	return outputs
}

func calendarFiles(r *report.Report) (outputs []output) {
	if r.Results == nil {
		return nil
	}
	var names takenNames
	for _, calendar := range export.Calendars(r.Results) {
		name := names.claim(strings.Trim(unsafeInName.ReplaceAllString(fmt.Sprintf("%.50s", calendar.Team), "-"), "-"))
		outputs = append(outputs, output{name + ".ics", func(w io.Writer, _ *report.Report) error { return calendar.Write(w) }})
	}
	return outputs
}

// unsafeInName is what some file system or web address would trip over.
var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN]+`)

func writeBytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}
