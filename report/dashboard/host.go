package dashboard

import (
	"html/template"
	"strings"
)

// Host is what a page that shows dashboards in a frame borrows from them.
type Host struct {
	Templates *template.Template // "flag" and "theme button"
	Style     template.CSS
	Script    template.JS // its own, after the helpers for elements and themes
	// ScriptSources lets its own script run, and a dashboard's: a frame is held to its host's policy too.
	ScriptSources string
}

// NewHost prepares a page that has this script.
func NewHost(script string) Host {
	own := newAssets(scoped(joinFiles("js/parts/dom.js", "js/parts/colors.js") + strings.ReplaceAll(script, "\r\n", "\n")))
	return Host{template.Must(pages().Clone()), own.Style, own.Scripts[0], own.ScriptSources() + " " + dashboardAssets().ScriptSources()}
}
