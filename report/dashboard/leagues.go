package dashboard

import (
	"io"
	"net/url"
)

// IndexMark is in every page that WriteIndex writes, and tells it from a user's own.
const IndexMark = `<meta name="generator" content="Pennant">`

// Entry is a league on the page that lists them. Folder holds its index.html, beside that page.
type Entry struct{ Name, Folder, Rules, Headline string }

// Link is the address of the league's dashboard, whatever characters its folder's name has.
func (e Entry) Link() string {
	return "./" + url.PathEscape(e.Folder) + "/index.html"
}

// WriteIndex writes the page that lists leagues.
func WriteIndex(w io.Writer, entries []Entry) error {
	return pages().ExecuteTemplate(w, "leagues.html", struct {
		Assets  assets
		Entries []Entry
	}{leaguesAssets(), entries})
}
