package ingest

import (
	"cmp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season"
)

// offSeason is the longest that a season is taken to pause.
const offSeason = 60 * 24 * time.Hour

// pair is two teams, whichever is at home.
type pair [2]league.TeamID

func pairOf(teams [2]league.TeamID) pair { return pair{slices.Min(teams[:]), slices.Max(teams[:])} }

// seasonOf reads a row's Season, which is 0 where it is blank or cannot be one of this workbook's.
func (b *builder) seasonOf(row schema.Row) int {
	cell := row.Get(league.SeasonColumn)
	switch number := int(cell.Number); {
	case number == 0:
	case number < b.FirstSeason:
		b.Errorf(cell.At, "Season is %d, but this workbook begins with season %d. Correct it, or put the row in that season's workbook.", number, b.FirstSeason)
	case number >= b.FirstSeason+league.MaxSeasons:
		b.Errorf(cell.At, "Season is %d, but a workbook holds seasons %d to %d. To number the seasons by year, set First season on the League sheet.",
			number, b.FirstSeason, b.FirstSeason+league.MaxSeasons-1)
	default:
		return number
	}
	return 0
}

// infer notes what a blank cell was taken to mean, for a save to write there.
func (b *builder) infer(sheet *schema.Sheet, row schema.Row, values ...schema.Value) {
	if values = keep(values, func(v schema.Value) bool { return !row.Has(v.Field) }); values != nil {
		b.Inferred.Add(sheet, schema.Row{At: row.At, Values: values})
	}
}

// findSeasons gives each game with a blank Season its own, and finds the season in progress.
func (b *builder) findSeasons() {
	b.seasonsByDate()
	b.seasonsByPlace()
	b.latest = b.latestBegun()
	b.inProgress = b.latest
	if b.Sealed(b.latest) || !b.Format1 && b.Logged(b.latest, league.ChampionEntry) && len(b.gamesOf(b.latest)) == 0 {
		b.inProgress++
	}
	firstInProgress := b.firstRowOf(b.inProgress)
	needs := map[int]*need{}
	for place, game := range b.Games {
		if game.Season == 0 {
			game.Season = b.seasonForBlank(game, place < firstInProgress, needs)
		}
	}
}

// firstRowOf is where a season, or any after it, begins in Games; or the end of Games.
func (b *builder) firstRowOf(number int) int {
	place := slices.IndexFunc(b.Games, func(g *league.Game) bool { return g.Season >= number && g.Row.Has(league.SeasonColumn) })
	if place < 0 {
		return len(b.Games)
	}
	return place
}

func (b *builder) gamesOf(number int) []*league.Game {
	return keep(b.Games, func(g *league.Game) bool { return g.Season == number })
}

// seasonsByDate gives the games of one stretch of dates the Season that any of them names, and asks about a stretch where none does.
func (b *builder) seasonsByDate() {
	dated := keep(b.Games, func(g *league.Game) bool { return !g.Date.IsZero() })
	slices.SortStableFunc(dated, func(x, y *league.Game) int { return x.Date.Compare(y.Date) })
	for start := 0; start < len(dated); {
		end := start
		var named []int
		for ; end < len(dated) && (end == start || dated[end].Date.Sub(dated[end-1].Date) <= offSeason); end++ {
			if number := dated[end].Season; number != 0 && !slices.Contains(named, number) {
				named = append(named, number)
			}
		}
		number := 0
		switch first := dated[start]; {
		case len(named) == 1 && !b.Logged(named[0], league.SettingsEntry):
			number = named[0]
		case len(named) > 0:
		case start == 0 && slices.ContainsFunc(dated, func(g *league.Game) bool { return g.Season > b.FirstSeason }) && !b.Sealed(b.FirstSeason):
			number = b.FirstSeason
		case start > 0 && !b.Sealed(dated[start-1].Season):
			before := cmp.Or(dated[start-1].Season, b.FirstSeason)
			b.objectf(first.Row.Where(league.DateColumn),
				"This game comes %d months after the one before it, and has no Season. Does it begin a new one? If so put %d under a column headed Season, and if not, %d.",
				int(first.Date.Sub(dated[start-1].Date).Hours())/24/30, before+1, before)
			number = before
		}
		for _, game := range dated[start:end] {
			game.Season = cmp.Or(game.Season, number)
		}
		start = end
	}
}

// seasonsByPlace keeps the rows that stand above a later season's in the season that they follow, unless a save has closed it.
func (b *builder) seasonsByPlace() {
	latestBelow := make([]int, len(b.Games)+1)
	for place, game := range slices.Backward(b.Games) {
		latestBelow[place] = max(latestBelow[place+1], game.Season)
	}
	above := b.FirstSeason
	for place, game := range b.Games {
		switch {
		case game.Season != 0:
			above = game.Season
		case game.Source == league.Simulated && b.Format1:
			game.Season = b.FirstSeason
		case latestBelow[place] > above && (b.Format1 || !b.Logged(above, league.SettingsEntry)):
			game.Season = above
		}
	}
}

// latestBegun is the last season that has a result, or that was set up once the one before it was mostly played by hand.
func (b *builder) latestBegun() int {
	latest, games := b.FirstSeason, map[int][]*league.Game{}
	for _, game := range b.Games {
		games[game.Season] = append(games[game.Season], game)
		if game.Played() {
			latest = max(latest, game.Season)
		}
	}
	for _, entry := range b.Log {
		if entry.Kind.ClosesSeason() {
			latest = max(latest, entry.Season)
		}
	}
	played := keep(games[latest], (*league.Game).Played)
	byHand := !slices.ContainsFunc(played, func(g *league.Game) bool { return g.Source == league.Simulated })
	if len(games[latest+1]) > 0 && byHand && 2*len(played) > max(len(games[latest]), len(season.Generated(b.League, latest))) {
		latest++
	}
	return latest
}

// seasonForBlank is an earlier season only if that one needs the game. Otherwise it is the one in progress.
func (b *builder) seasonForBlank(game *league.Game, aboveLater bool, needs map[int]*need) int {
	if b.inProgress == b.FirstSeason {
		return b.FirstSeason
	}
	needOf := func(number int) *need {
		if needs[number] == nil {
			needs[number] = b.newNeed(number)
		}
		return needs[number]
	}
	at, over := game.Row.Where(league.AwayColumn), b.inProgress > max(b.LastSeason(), b.latest)
	for number := b.FirstSeason; number < b.inProgress; number++ {
		if earlier := needOf(number); earlier.wants(game) {
			if !aboveLater && !over && needOf(b.inProgress).hasRoom(game) {
				b.objectf(at, "This game has no Season, and fits both season %d, which lacks it, and season %d. Put one of them under a column headed Season.", number, b.inProgress)
			}
			earlier.take(game)
			return number
		}
	}
	if over && b.OpenEnded(b.latest) && !b.followsOffSeason(game) {
		return b.latest
	}
	if over {
		b.games.incomplete = true
		b.Errorf(at, "This game has no Season, and season %d is finished. Put %d under Season to begin the next one with it, or %[1]d to add it to the finished one.", b.latest, b.inProgress)
		return b.latest
	}
	if b.Format1 && !needOf(b.inProgress).hasRoom(game) {
		b.Warnf(at, "This game has no Season, and season %d has no room for it, so it counts in season %d as it always has. If another is meant, put that under Season.", b.inProgress, b.FirstSeason)
		return b.FirstSeason
	}
	needOf(b.inProgress).take(game)
	return b.inProgress
}

// endedUnsaved reports whether the season before the one in progress has results, and no save has recorded its end.
func (b *builder) endedUnsaved() bool {
	last := b.inProgress - 1
	return !b.Format1 && last >= b.FirstSeason && !b.Sealed(last) && slices.ContainsFunc(b.Games, func(g *league.Game) bool { return g.Season == last && g.Played() })
}

// followsOffSeason reports whether a game is dated months after all those that name their Season.
func (b *builder) followsOffSeason(game *league.Game) bool {
	return !game.Date.IsZero() && !slices.ContainsFunc(b.Games, func(g *league.Game) bool { return g.Season != 0 && game.Date.Sub(g.Date) <= offSeason })
}

// seasonOfEntry is the season of a row of Campaign Log that names none. One that ends a season ends the first that is open.
func (b *builder) seasonOfEntry(entry *league.Entry) int {
	if b.Format1 {
		return b.FirstSeason
	}
	number := min(b.inProgress, max(b.LastSeason(), b.latest))
	if entry.Kind.ClosesSeason() || entry.Kind == league.MarkerEntry || entry.Kind == league.CoinEntry {
		for number > b.FirstSeason && !b.Sealed(number-1) {
			number--
		}
	}
	if b.Sealed(number) {
		b.Errorf(entry.Row.Where(league.EntryColumn), "This entry has no Season, and season %d is finished. Put %[1]d under Season if that is meant.", number)
	}
	return number
}
