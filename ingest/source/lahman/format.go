package lahman

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/engine/season/schedule"
	"pennant/ingest/source/filter"
)

const seriesLength = 3

// shape is how long a season is and how it is weighted.
type shape struct{ games, division, interleague int }

// writeFormat sets the season's length, weighting, playoffs and DH, and returns its length in days.
func (im *importer) writeFormat() (days int) {
	im.writeHouseRules()
	if im.mixed() {
		return im.writeMix()
	}
	leagues := leaguesOf(im.clubs)
	name := fmt.Sprintf("%d %s", im.Year, strings.Join(leagues, " and "))
	if slices.Equal(leagues, []string{"AL", "NL"}) {
		name = fmt.Sprintf("%d major leagues", im.Year)
	}
	im.set(league.NameSetting.Is(name))
	im.writePlayoffs(leagues)
	im.writeTieBreakers(leagues)
	if im.asPlayed() {
		return im.writeRealSchedule()
	}

	shapes := make([]shape, len(leagues))
	for i, name := range leagues {
		shapes[i] = im.shapeOf(name)
	}
	if len(slices.Compact(slices.Clone(shapes))) > 1 {
		return im.writeFixtures(leagues, shapes)
	}
	return im.writeShape(shapes[0])
}

func (im *importer) set(values ...schema.Value) {
	for _, v := range values {
		im.book.Settings.Put(v)
	}
}

func (im *importer) clubsOf(name string) []*club {
	return filter.Keep(im.clubs, func(c *club) bool { return c.league == name })
}

func (im *importer) writeHouseRules() {
	withDH := filter.Keep(im.clubs, func(c *club) bool { return usedDH(c.year, c.league) })
	season := rules.RealSeason{Leagues: leaguesOf(im.clubs), DH: leaguesOf(withDH), AsPlayed: im.asPlayed()}
	if !im.mixed() {
		season.Year = im.Year
	}
	if im.Import.RealSeason != nil {
		im.set(im.Import.RealSeason(season)...)
	}
}

func usualGames(clubs []*club) int {
	var games []int
	for _, c := range clubs {
		games = append(games, c.games)
	}
	slices.Sort(games)
	return min(max(games[len(games)/2], 1), league.MaxGamesPerTeam)
}

// seasonLength is the games scheduled or, in a season cut short or with no fixed length, those usually played.
func seasonLength(year int, name string, played int) int {
	const rainouts = 5
	if full := fullSeason(year, name); (major(name) || name == "FL") && played >= full-rainouts {
		return full
	}
	return played
}

func (im *importer) shapeOf(name string) shape {
	peers := im.clubsOf(name)
	if major(name) {
		peers = slices.Concat(im.clubsOf("AL"), im.clubsOf("NL"))
	}
	s := shape{seasonLength(im.Year, name, usualGames(peers)), schedule.EvenSpread, 0}
	if len(leaguesOf(peers)) > 1 {
		s.interleague = interleagueGames(im.Year)
	}
	if peers[0].division != "" && major(name) {
		full := fullSeason(im.Year, name)
		s.division = (divisionGames(im.Year, name)*s.games + full/2) / full
	}
	return s
}

// fit finds the shape nearest to the real one that can be scheduled.
func fit(clubs []*club, real shape, grouped bool) (shape, schedule.Schedule) {
	request := schedule.Request{SeriesLength: seriesLength}
	var conferences, divisions []string
	for _, c := range clubs {
		conference, division := c.league, c.league+" "+c.division
		if !grouped {
			conference, division = "", ""
		}
		request.Conference = append(request.Conference, placeIn(&conferences, conference))
		request.Division = append(request.Division, placeIn(&divisions, division))
	}
	for _, s := range real.neighbours() {
		request.Games, request.DivisionGames, request.InterleagueGames = s.games, s.division, s.interleague
		if len(conferences) == 1 {
			request.InterleagueGames = schedule.EvenSpread
		}
		if season, refusal := schedule.Generate(request); refusal == nil {
			return s, season
		}
	}
	return real, schedule.Schedule{}
}

// placeIn numbers names in order of first appearance.
func placeIn(names *[]string, name string) int {
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
	return slices.Index(*names, name)
}

// neighbours are the shape and those like it, nearest first.
func (s shape) neighbours() []shape {
	near := func(count int) []int {
		if count <= 0 {
			return []int{count}
		}
		return []int{count, count - 1, count + 1, schedule.EvenSpread}
	}
	var shapes []shape
	for _, games := range []int{s.games, s.games + 1} {
		for _, division := range near(s.division) {
			for _, interleague := range near(s.interleague) {
				shapes = append(shapes, shape{games, division, interleague})
			}
		}
	}
	return shapes
}

func lastDay(season schedule.Schedule) (day int) {
	for _, series := range season.Series {
		day = max(day, series.FirstDay+series.Games-1)
	}
	return day
}

func (s shape) String() string {
	text := fmt.Sprintf("%d games a club", s.games)
	if s.division > 0 {
		text += fmt.Sprintf(", %d against each division rival", s.division)
	}
	if s.interleague > 0 {
		text += fmt.Sprintf(", %d against the other league", s.interleague)
	}
	return text
}

func (im *importer) writeShape(real shape) (days int) {
	s, season := fit(im.clubs, real, !im.mixed())
	im.set(league.GamesPerTeamSetting.OfInt(s.games), league.SeriesLengthSetting.OfInt(seriesLength))
	if s.division != schedule.EvenSpread {
		im.set(league.DivisionGamesSetting.OfInt(s.division))
	}
	if s.interleague != schedule.EvenSpread && len(leaguesOf(im.clubs)) > 1 {
		im.set(league.InterleagueGamesSetting.OfInt(s.interleague))
	}
	im.say("The schedule is generated: %s.", s)
	return lastDay(season)
}

// writeFixtures lists every game, for leagues that never met and whose seasons one set of settings cannot describe.
func (im *importer) writeFixtures(leagues []string, shapes []shape) (days int) {
	var fixtures []schema.Row
	var described []string
	longest := 0
	for i, name := range leagues {
		clubs := im.clubsOf(name)
		s, season := fit(clubs, shapes[i], true)
		for _, series := range season.Series {
			for game := range series.Games {
				fixtures = append(fixtures, schema.NewRow(league.SeasonColumn.OfInt(1), league.StageColumn.Is(league.Regular.String()), league.DayColumn.OfInt(series.FirstDay+game),
					league.AwayColumn.Is(clubs[series.Away].name), league.HomeColumn.Is(clubs[series.Home].name)))
			}
		}
		days, longest = max(days, lastDay(season)), max(longest, s.games)
		described = append(described, fmt.Sprintf("%s %s", name, s))
	}
	slices.SortStableFunc(fixtures, func(a, b schema.Row) int { return cmp.Compare(a.Int(league.DayColumn), b.Int(league.DayColumn)) })
	im.book.Add(league.GamesSheet, fixtures...)
	im.set(league.ScheduleSetting.Is("entered"), league.GamesPerTeamSetting.OfInt(longest), league.InterleagueGamesSetting.OfInt(0))
	im.say("The leagues' schedules differed (%s), so generated fixtures are listed in Games and Schedule is entered.", strings.Join(described, "; "))
	return days
}

func (im *importer) writePlayoffs(leagues []string) {
	places, rounds := playoffs(im.Year)
	if len(leagues) == 1 && len(rounds) > 0 {
		rounds = rounds[:len(rounds)-1]
	}
	if len(rounds) == 0 {
		im.set(league.PlayoffTeamsSetting.OfInt(0))
		im.say("There are no playoffs.")
		return
	}
	var lengths []string
	for _, games := range rounds {
		lengths = append(lengths, strconv.Itoa(games))
	}
	teams, series := min(places*len(leagues), len(im.clubs)), strings.Join(lengths, ", ")
	im.set(league.PlayoffTeamsSetting.OfInt(teams), league.PlayoffSeriesSetting.Is(series))
	if im.Year >= fixedBracketYear {
		im.set(league.ReseedSetting.Of(0))
	}
	im.say("The playoffs are that year's: %d clubs, best of %s.", teams, series)
}

func (im *importer) writeTieBreakers(leagues []string) {
	if playedOffTies(im.Year) && slices.ContainsFunc(leagues, major) {
		im.set(league.TieBreakersSetting.Is(league.PlayoffGame.String() + ", " + league.TieBreakersSetting.Default))
		im.say("A tie for a title or a last playoff place is settled by a game, as it was then.")
	}
}

func (im *importer) writeMix() (days int) {
	im.set(league.PlayoffTeamsSetting.OfInt(2))
	if len(im.clubs) == 2 {
		im.set(league.NameSetting.Is(im.clubs[0].name+" v "+im.clubs[1].name), league.GamesPerTeamSetting.OfInt(0))
		im.say("Two clubs make one best-of-seven series, the first named having home field. Set Games per team for a season.")
		return 0
	}
	games := 0
	for _, c := range im.clubs {
		games = max(games, seasonLength(c.year, c.league, usualGames([]*club{c})))
	}
	im.set(league.NameSetting.Is("Clubs of all time"))
	return im.writeShape(shape{games, schedule.EvenSpread, schedule.EvenSpread})
}
