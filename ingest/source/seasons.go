package source

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

var (
	yearIn   = regexp.MustCompile(`(?:^|\D)((?:18|19|20)\d\d)(?:\D|$)`)
	numberIn = regexp.MustCompile(`\d+`)
)

// yearOf finds a year in a name, or returns 0.
func yearOf(text string) int {
	if found := yearIn.FindStringSubmatch(text); found != nil {
		year, _ := strconv.Atoi(found[1])
		return year
	}
	return 0
}

// seasonOfSheet is the year in a sheet's name, where a workbook keeps a sheet for each season.
// Sheets such as "1927 Yankees" are teams of one league, and have none.
func seasonOfSheet(file *sheet.File, s *sheet.Sheet) string {
	rest := clubIn(s.Name)
	if year := yearOf(s.Name); year != 0 && len(file.Sheets) > 1 && (rest == "" || oneOf("schedule games scores playoffs postseason", rest)) {
		return strconv.Itoa(year)
	}
	return ""
}

// dateSeasons names the season of games that have only dates. A season that runs over New Year stays whole.
func dateSeasons(games []*game) {
	const winterBreak = 75 * 24 * time.Hour
	dated := where(games, func(g *game) bool { return g.season == "" && !g.date.IsZero() })
	slices.SortStableFunc(dated, func(a, b *game) int { return a.date.Compare(b.date) })
	for i, g := range dated {
		g.season = strconv.Itoa(g.date.Year())
		if i > 0 && g.date.Sub(dated[i-1].date) < winterBreak {
			g.season = dated[i-1].season
		}
	}
}

// timesOfYear are in calendar order.
var timesOfYear = []string{"winter", "spring", "summer", "autumn", "fall"}

// byAge orders the names of seasons, oldest first.
func byAge(a, b string) int {
	number := func(name string) int {
		n, _ := strconv.Atoi(numberIn.FindString(name))
		return cmp.Or(yearOf(name), n)
	}
	part := func(name string) int {
		return slices.IndexFunc(timesOfYear, func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
	}
	return cmp.Or(number(a)-number(b), part(a)-part(b))
}

// pickSeasons keeps one season of a file's lists and games.
func (im *importer) pickSeasons(path string, lists []*list, games []*game) {
	dateSeasons(games)
	var seasons []string
	for _, g := range games {
		seasons = append(seasons, g.season)
	}
	if season := im.pickSeason(path, seasons); season != "" {
		for _, g := range games {
			g.dropped = g.season != "" && schema.Key(g.season) != schema.Key(season)
		}
		im.games = slices.DeleteFunc(im.games, func(g *game) bool { return g.dropped })
	}
	for _, kind := range []listKind{statisticsList, ratingsList, rosterList} {
		alike := where(lists, func(l *list) bool { return l.kind == kind })
		seasons = nil
		for _, l := range alike {
			for _, e := range l.entries {
				seasons = append(seasons, e.season)
			}
		}
		// A card's year is part of what it is: a list of cards mixes them freely.
		if kind == ratingsList && im.Season == "" {
			continue
		}
		if season := im.pickSeason(path, seasons); season != "" {
			for _, l := range alike {
				l.entries = slices.DeleteFunc(l.entries, func(e *entry) bool { return e.season != "" && schema.Key(e.season) != schema.Key(season) })
			}
		}
	}
}

// pickSeason chooses among the seasons that rows name. It is empty if there is no choice to make.
func (im *importer) pickSeason(path string, named []string) string {
	var seasons []string
	seen := map[string]bool{"": true}
	for _, name := range named {
		if key := schema.Key(name); !seen[key] {
			seen[key] = true
			seasons = append(seasons, name)
		}
	}
	slices.SortStableFunc(seasons, byAge)
	wanted := where(seasons, func(name string) bool { return schema.Key(name) == schema.Key(im.Season) })
	if len(wanted) == 0 {
		wanted = where(seasons, func(name string) bool { return strconv.Itoa(yearOf(name)) == im.Season })
	}
	switch {
	case len(seasons) == 0:
		return ""
	case im.Season != "" && len(wanted) == 0 && len(seasons) == 1:
		im.problems.Warnf(placeOf(path), "There is no season %s here. Its only season, %s, is taken.", schema.Quote(im.Season), seasons[0])
	case im.Season != "" && len(wanted) == 0:
		im.problems.Errorf(placeOf(path), "There is no season %s here. Give --season one of %s.", schema.Quote(im.Season), several(seasons, 30))
		return im.Season
	}
	if len(seasons) == 1 {
		return ""
	}
	if len(wanted) == 0 {
		wanted = seasons
	}
	season := wanted[len(wanted)-1]
	im.say("%s: the season %s is taken. It also holds %s; --season picks another.", path, season,
		several(where(seasons, func(name string) bool { return name != season }), 30))
	return season
}
