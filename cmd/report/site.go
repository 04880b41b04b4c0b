package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pennant/report"
	"pennant/report/dashboard"
	"pennant/report/files"
)

// site is an output folder, and the leagues that this call has put in it.
type site struct {
	dir     string
	folders []string // in lower case
	entries []dashboard.Entry
}

func (p *publisher) site(dir string) *site {
	i := slices.IndexFunc(p.sites, func(s *site) bool { return samePath(s.dir, dir) })
	if i < 0 {
		i, p.sites = len(p.sites), append(p.sites, &site{dir: dir, folders: []string{pageName}})
	}
	return p.sites[i]
}

// claim gives a league a folder that no other in the batch has, even where letter case is ignored.
func (s *site) claim(name string) string {
	if name = strings.TrimRight(name, ". "); !filepath.IsLocal(name) {
		name = "league"
	}
	folder := name
	for n := 2; slices.Contains(s.folders, strings.ToLower(folder)); n++ {
		folder = fmt.Sprint(name, "-", n)
	}
	s.folders = append(s.folders, strings.ToLower(folder))
	return folder
}

func (s *site) list(folder string, r *report.Report) {
	entry := dashboard.Entry{Name: r.League, Folder: folder, Rules: r.Rules}
	if len(r.Headlines) > 0 {
		entry.Headline = r.Headlines[0]
	}
	s.entries = append(s.entries, entry)
}

// finishSites writes each output folder's list of leagues, and opens the first if asked to.
func (a *app) finishSites() error {
	for _, s := range a.sites {
		if len(s.entries) == 0 || !slices.Contains(a.formats, "html") {
			continue
		}
		index := filepath.Join(s.dir, pageName)
		old, err := os.ReadFile(index)
		if earlier, ours := dashboard.ReadIndex(old); err == nil && !ours {
			fmt.Fprintf(a.stderr, "%s: warning: This page is not a list of leagues, so it was left as it is.\n", index)
		} else if err := files.Replace(index, func(w io.Writer) error { return dashboard.WriteIndex(w, s.allEntries(earlier)) }); err != nil {
			return err
		}
		if len(s.entries) == 1 {
			index = filepath.Join(s.dir, s.entries[0].Folder, pageName)
		} else {
			a.say("\nAll the leagues are listed in %s", index)
		}
		if a.open {
			a.openPage(index)
			a.open = false
		}
	}
	return nil
}

// allEntries adds the leagues that earlier calls left in the folder.
func (s *site) allEntries(earlier []dashboard.Entry) []dashboard.Entry {
	entries := slices.Clone(s.entries)
	pages, _ := fs.Glob(os.DirFS(s.dir), "*/"+pageName)
	for _, page := range pages {
		entry := dashboard.Entry{Name: filepath.Dir(page), Folder: filepath.Dir(page)}
		if at := slices.IndexFunc(earlier, func(e dashboard.Entry) bool { return e.Folder == entry.Folder }); at >= 0 {
			entry = earlier[at]
		}
		if !slices.Contains(s.folders, strings.ToLower(entry.Folder)) {
			entries = append(entries, entry)
		}
	}
	return entries
}
