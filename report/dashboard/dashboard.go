// Package dashboard writes a report as one HTML file that works offline. The page holds the standings and
// odds as plain HTML, and everything else as compressed chunks of JSON, which the scripts in templates draw.
package dashboard

import (
	"io"
	"slices"
	"strconv"

	"pennant/engine/league"
	"pennant/report"
)

// page is what dashboard.html is filled from.
type page struct {
	*report.Report
	Subtitle string
	Assets   assets
	Plain    []plainTable
	Chunks   []chunk
}

// Write writes the dashboard of a league or a comparison.
func Write(w io.Writer, r *report.Report) error {
	r = withFittingHeadings(r)
	p := page{Report: r, Subtitle: "A comparison of scenarios", Assets: dashboardAssets(), Plain: plainTables(r)}
	p.Chunks = []chunk{{Name: "report", content: func() any { return newReportData(r) }}}
	if r.Results != nil {
		p.Subtitle = r.Results.Rules.Title + " · " + strconv.Itoa(len(r.Teams)) + " teams"
		p.Chunks = append(p.Chunks, gameChunks(r)...)
	}
	if err := packChunks(p.Chunks); err != nil {
		return err
	}
	return pages().ExecuteTemplate(w, "dashboard.html", p)
}

func gameChunks(r *report.Report) []chunk {
	var chunks []chunk
	for _, s := range r.Results.Seasons {
		games := slices.DeleteFunc(slices.Clone(s.Games), func(g *league.Game) bool { return g.Box == nil })
		if len(games) > 0 {
			chunks = append(chunks, boxChunk(r.Results.League, s, games))
			chunks = append(chunks, storyChunks(r.WinModel, games)...)
		}
	}
	return chunks
}
