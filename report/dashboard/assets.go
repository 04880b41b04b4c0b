package dashboard

import (
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"pennant/templates"
)

// assets are the style and scripts that a page inlines.
type assets struct {
	Style   template.CSS
	Scripts []template.JS
}

var (
	pages = sync.OnceValue(func() *template.Template {
		return template.Must(template.ParseFS(templates.Files, "html/*.html"))
	})
	dashboardAssets = sync.OnceValue(func() assets {
		return newAssets(joinFiles("echarts/echarts.min.js"), scoped(joinFiles("js/parts/*.js", "js/views/*.js", "js/typed/*.js", "js/dashboard.js")))
	})
	leaguesAssets = sync.OnceValue(func() assets {
		return newAssets(scoped(joinFiles("js/parts/colors.js", "js/leagues.js")))
	})
)

func newAssets(scripts ...string) assets {
	style := joinFiles("css/theme.css", "css/layout.css", "css/table.css", "css/parts.css", "css/views.css", "css/print.css")
	a := assets{Style: template.CSS(style)}
	for _, script := range scripts {
		a.Scripts = append(a.Scripts, template.JS(script))
	}
	return a
}

// ScriptSources is the Content-Security-Policy's list of the only scripts that may run.
func (a assets) ScriptSources() string {
	var sources []string
	for _, script := range a.Scripts {
		sum := sha256.Sum256([]byte(script))
		sources = append(sources, "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	}
	return strings.Join(sources, " ")
}

// scoped wraps joined scripts, so that they share their names with each other and nothing else.
func scoped(scripts string) string {
	return "(() => {\n\"use strict\";\n" + scripts + "})();\n"
}

// joinFiles joins the embedded files that the patterns match. One that matches none is a fault in the program.
func joinFiles(patterns ...string) string {
	var joined strings.Builder
	for _, pattern := range patterns {
		names, err := fs.Glob(templates.Files, pattern)
		if err != nil || len(names) == 0 {
			panic("no embedded file matches " + pattern)
		}
		for _, name := range names {
			content, err := templates.Files.ReadFile(name)
			if err != nil {
				panic(err)
			}
			joined.Write(content)
			joined.WriteByte('\n')
		}
	}
	// Browsers hash a script with bare newlines, whatever a checkout on Windows made of them.
	return strings.ReplaceAll(joined.String(), "\r\n", "\n")
}
