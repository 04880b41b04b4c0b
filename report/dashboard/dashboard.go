// Package dashboard writes a report as one HTML file that works offline.
package dashboard

import (
	"html/template"
	"io"

	"pennant/report"
	"pennant/templates"
)

var pages = template.Must(template.ParseFS(templates.Files, "*.html"))

// Write writes the dashboard of a league or a comparison.
func Write(w io.Writer, r *report.Report) error {
	return pages.ExecuteTemplate(w, "league.html", r)
}

// Entry is a league on the page that lists them. Folder holds its index.html, beside that page.
type Entry struct{ Name, Folder, Rules, Headline string }

// WriteIndex writes the page that lists leagues.
func WriteIndex(w io.Writer, entries []Entry) error {
	return pages.ExecuteTemplate(w, "index.html", entries)
}
