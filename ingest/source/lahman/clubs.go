package lahman

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
)

// clubKey names a club's season. Without an id it is the whole year.
type clubKey struct {
	year int
	id   string
}

// club is a row of the Teams table.
type club struct {
	clubKey
	name, code       string // in the new league
	league, division string
	games            int
	chosen           bool
	record           record
}

// picks are the seasons or clubs asked for.
func (r Request) picks() (picks []clubKey, problems schema.Problems) {
	if len(r.Teams) == 0 {
		picks = []clubKey{{year: r.Year}}
	}
	for _, text := range r.Teams {
		pick := clubKey{year: r.Year, id: text}
		if year, id, ok := strings.Cut(text, ":"); ok {
			pick.year, _ = strconv.Atoi(strings.TrimSpace(year))
			pick.id = id
		}
		pick.id = strings.ToUpper(strings.TrimSpace(pick.id))
		if pick.year == 0 || pick.id == "" {
			problems.Errorf(account.PlaceOf("--team"), "%s is not a year and a team ID. Write it as 1927:NYA.", schema.Quote(text))
			continue
		}
		picks = append(picks, pick)
	}
	for _, pick := range picks {
		switch {
		case pick.year == 0:
			problems.Errorf(account.PlaceOf(r.Dir), "This is a Lahman folder. Choose a season with --year 2019, or clubs with --team 1927:NYA --team 1998:NYA.")
		case pick.year < FirstYear:
			problems.Errorf(account.PlaceOf(r.Dir), "%d is too early. Seasons from %d on can be imported.", pick.year, FirstYear)
		}
	}
	if len(r.Teams) > league.MaxTeams {
		problems.Errorf(account.PlaceOf("--team"), "%d clubs are past the limit of %d teams.", len(r.Teams), league.MaxTeams)
	}
	return picks, problems
}

func (im *importer) chooseClubs(picks []clubKey) (problems schema.Problems) {
	seasons := map[int][]*club{}
	for _, r := range im.db.teams.records {
		c := &club{clubKey: clubKey{r.count("yearID"), r.text("teamID")}, name: r.text("name"), league: r.text("lgID"), division: r.text("divID"), record: r}
		c.code, c.games = c.id, r.count("G")
		seasons[c.year] = append(seasons[c.year], c)
	}
	for _, pick := range picks {
		switch season := seasons[pick.year]; {
		case len(season) == 0:
			problems.Errorf(account.PlaceOf(im.Dir), "There is no %d season here. The folder has %s.", pick.year, spellYears(im.db.teams.years))
		case im.mixed():
			im.pickClub(season, pick, &problems)
		default:
			im.pickLeagues(season, &problems)
		}
	}
	if im.mixed() {
		for _, year := range slices.Sorted(maps.Keys(seasons)) {
			im.others = append(im.others, slices.DeleteFunc(seasons[year], im.unneeded)...)
		}
	}
	im.nameClubs()
	return problems
}

// unneeded reports whether a club is not one of the rest of a chosen club's league.
func (im *importer) unneeded(c *club) bool {
	return c.chosen || !slices.ContainsFunc(im.clubs, func(chosen *club) bool { return chosen.year == c.year && chosen.league == c.league })
}

func (im *importer) pickClub(season []*club, pick clubKey, problems *schema.Problems) {
	for _, column := range []string{"teamID", "teamIDBR", "franchID"} {
		i := slices.IndexFunc(season, func(c *club) bool { return strings.EqualFold(c.record.text(column), pick.id) })
		if i < 0 {
			continue
		}
		if season[i].chosen {
			problems.Errorf(account.PlaceOf("--team"), "%d:%s is given twice. Name each club once.", pick.year, pick.id)
		}
		season[i].chosen = true
		im.clubs = append(im.clubs, season[i])
		return
	}
	var known []string
	for _, c := range season {
		known = append(known, fmt.Sprintf("%s (%s)", c.id, c.name))
	}
	problems.Errorf(account.PlaceOf("--team"), "%d has no club %s. Its clubs are %s.", pick.year, pick.id, strings.Join(known, ", "))
}

func (im *importer) pickLeagues(season []*club, problems *schema.Problems) {
	wanted := strings.Fields(strings.ToUpper(strings.ReplaceAll(strings.Join(im.Leagues, " "), ",", " ")))
	if len(wanted) == 0 {
		wanted = []string{"AL", "NL"}
	}
	all := leaguesOf(season)
	for _, name := range wanted {
		if !slices.Contains(all, name) {
			problems.Errorf(account.PlaceOf("--league"), "%d has no league %s. Its leagues are %s.", im.Year, name, strings.Join(all, ", "))
		}
	}
	for _, c := range season {
		if c.chosen = slices.Contains(wanted, c.league); c.chosen {
			im.clubs = append(im.clubs, c)
		}
	}
	slices.SortFunc(im.clubs, func(a, b *club) int {
		return cmp.Or(cmp.Compare(a.league, b.league), strings.Index("ECW", a.division)-strings.Index("ECW", b.division), cmp.Compare(a.name, b.name))
	})
	im.otherLeagues = slices.DeleteFunc(all, func(name string) bool { return slices.Contains(wanted, name) })
}

func leaguesOf(clubs []*club) []string {
	var names []string
	for _, c := range clubs {
		names = append(names, c.league)
	}
	return filter.Distinct(names)
}

// nameClubs gives every club a name and a code of its own.
func (im *importer) nameClubs() {
	names, codes := map[string]int{}, map[string]int{}
	for _, c := range slices.Concat(im.clubs, im.others) {
		if im.mixed() {
			c.name = fmt.Sprintf("%d %s", c.year, c.name)
		}
		names[c.name]++
		if c.chosen {
			codes[c.code]++
		}
	}
	for _, c := range im.clubs {
		if names[c.name] > 1 {
			c.name += " (" + c.id + ")"
		}
		if codes[c.code] > 1 {
			c.code += strconv.Itoa(c.year)
		}
	}
}

// spellYears lists seasons, with runs of them shortened as 1901-2025.
func spellYears(set map[int]bool) string {
	var runs []string
	for _, year := range slices.Sorted(maps.Keys(set)) {
		switch {
		case !set[year-1]:
			runs = append(runs, strconv.Itoa(year))
		case !set[year+1]:
			runs[len(runs)-1] += "-" + strconv.Itoa(year)
		}
	}
	return cmp.Or(strings.Join(runs, ", "), "none")
}

var divisionNames = map[string]string{"E": "East", "C": "Central", "W": "West"}

var realRecord = []source{
	{league.RealWinsColumn, "W"}, {league.RealLossesColumn, "L"}, {league.RealRunsColumn, "R"}, {league.RealRunsAgainstColumn, "RA"},
}

func (im *importer) writeTeams() {
	for _, c := range im.clubs {
		row := schema.NewRow(league.TeamColumn.Is(c.name), league.CodeColumn.Is(c.code))
		if familiar := c.record.text("teamIDBR"); familiar != "" && familiar != c.id && im.alone(familiar, c) {
			row.Put(league.ShortNameColumn.Is(familiar + strings.TrimPrefix(c.code, c.id)))
		}
		if !im.mixed() {
			row.Put(league.ConferenceColumn.Is(c.league))
			if c.division != "" {
				row.Put(league.DivisionColumn.Is(cmp.Or(divisionNames[c.division], c.division)))
			}
		}
		// The batters' and the pitchers' factor each allow for not facing the club's own players; their mean is the park.
		if batters, pitchers := c.record.count("BPF"), c.record.count("PPF"); batters > 0 && pitchers > 0 {
			row.Put(league.ParkFactorColumn.Of(float64(batters+pitchers) / 2))
		}
		if describe := im.Import.RealPark; describe != nil {
			row.Values = append(row.Values, describe(during(roofs, c.clubKey), during(turf, c.clubKey))...)
		}
		c.record.copyTo(&row, realRecord)
		im.book.Add(league.TeamsSheet, row)
	}
}

// alone reports whether a code can mean no club but one, once those of one teamID have gained their years.
func (im *importer) alone(code string, c *club) bool {
	return !slices.ContainsFunc(im.clubs, func(other *club) bool {
		return other.id != c.id && (other.id == code || other.record.text("teamIDBR") == code)
	})
}
