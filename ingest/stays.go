package ingest

import (
	"cmp"
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// moment is a day of a season. The zero one stands for any.
type moment struct{ season, day int }

func (m moment) compare(other moment) int { return cmp.Or(m.season-other.season, m.day-other.day) }

// stay is the first and last moments of a player's time with a club.
func stay(p *league.Player) (from, until moment) {
	from, until = moment{p.FromSeason, p.From}, moment{p.UntilSeason, p.Until}
	if p.Until == 0 {
		until = moment{cmp.Or(p.UntilSeason, math.MaxInt32), math.MaxInt32}
	}
	return from, until
}

func overlap(a, b *league.Player) bool {
	aFrom, aUntil := stay(a)
	bFrom, bUntil := stay(b)
	return aFrom.compare(bUntil) <= 0 && bFrom.compare(aUntil) <= 0
}

func covers(p *league.Player, m moment) bool {
	from, until := stay(p)
	return m.day == 0 || from.compare(m) <= 0 && m.compare(until) <= 0
}

// span reads a row's From and Until.
func (b *builder) span(row schema.Row) (from, until int) {
	from, until = row.Int(league.FromColumn), row.Int(league.UntilColumn)
	if until != 0 && until < from {
		b.backwards(row)
	}
	return from, until
}

func (b *builder) backwards(row schema.Row) {
	b.Errorf(row.Where(league.UntilColumn), "Until is day %d, which is before From, day %d. Swap them, or leave one blank.", row.Int(league.UntilColumn), row.Int(league.FromColumn))
}

// dateStay reads a player's From and Until. Each is in the season that Campaign Log records for it, or else in the one in progress.
func (b *builder) dateStay(player *league.Player, book *schema.Book) {
	player.From, player.Until = player.Row.Int(league.FromColumn), player.Row.Int(league.UntilColumn)
	if player.From == 0 && player.Until == 0 {
		return
	}
	unrecorded := b.inProgress
	if b.Format1 && b.inProgress > b.FirstSeason && b.wasInForce(player, book) {
		unrecorded = b.FirstSeason
	}
	seasonOf := func(kind league.EntryKind, column *schema.Field, day int) int {
		if day == 0 {
			return 0
		}
		for i := range b.Log {
			e := &b.Log[i]
			if e.Kind == kind && e.Day == day && !b.matchedStays[e] && slices.Contains([]string{exactKey(player.ID), exactKey(player.Name)}, exactKey(e.Detail)) {
				b.matchedStays[e] = true
				return e.Season
			}
		}
		if b.endedUnsaved() {
			b.Errorf(player.Row.Where(column), "This %s names no season, and may be from season %d, which ended without a save. Put the move on Transactions instead, with its Season; or add a %s entry to Campaign Log with the Season, the Day, the Team and, as Detail, %s.",
				column.Name, b.inProgress-1, kind, schema.Quote(cmp.Or(player.ID, player.Name)))
		}
		return unrecorded
	}
	player.FromSeason, player.UntilSeason = seasonOf(league.JoinedEntry, league.FromColumn, player.From), seasonOf(league.LeftEntry, league.UntilColumn, player.Until)
	if from, until := stay(player); until.compare(from) < 0 {
		b.backwards(player.Row)
	}
}

// logged is a player's game as a log's row gives it, before the logs are read.
type logged struct {
	moment
	team league.TeamID
}

// gamesLogged are the games that the logs give a player.
func (b *builder) gamesLogged(player *league.Player, book *schema.Book) []logged {
	if b.logs == nil {
		b.logs = map[string][]logged{}
		for _, row := range slices.Concat(book.Rows[league.BattingLogSheet], book.Rows[league.PitchingLogSheet]) {
			if key := exactKey(cmp.Or(row.Text(league.IDColumn), row.Text(league.PlayerColumn))); stageOf(row) == league.Regular && row.Has(league.DayColumn) {
				b.logs[key] = append(b.logs[key], logged{moment{row.Int(league.SeasonColumn), row.Int(league.DayColumn)}, b.findClub(row.Text(league.TeamColumn))})
			}
		}
	}
	return b.logs[exactKey(cmp.Or(player.ID, player.Name))]
}

// wasInForce reports whether a player's From and Until held last season, so that they are not news in this one.
// Format 1 did not record that, but his games show it.
func (b *builder) wasInForce(player *league.Player, book *schema.Book) bool {
	return !slices.ContainsFunc(b.gamesLogged(player, book), func(game logged) bool {
		during := player.From <= game.day && game.day <= cmp.Or(player.Until, game.day)
		return game.season == b.inProgress-1 && during != (game.team == player.Team)
	})
}

// seasonOfAbsence is the one in progress, for a row that a save would otherwise have filled in. Any other may be as old as
// the first season, unless he played on those days then.
func (b *builder) seasonOfAbsence(row schema.Row, absence league.Absence, book *schema.Book) int {
	number := b.inProgress
	if number > b.FirstSeason && (b.Format1 || b.isIncluded(row)) {
		played := slices.ContainsFunc(b.gamesLogged(&b.Players[absence.Player], book), func(game logged) bool {
			return game.season == b.FirstSeason && absence.From <= game.day && game.day <= cmp.Or(absence.Until, game.day)
		})
		if !played {
			b.Warnf(row.At, "This absence has no Season, and is taken for season %d, as he played no game on those days then. If it is for season %d, put that under Season.", b.FirstSeason, number)
			return b.FirstSeason
		}
	}
	return number
}

func (b *builder) isIncluded(row schema.Row) bool {
	return row.At.Origin != nil && b.Values.At.Origin != nil && row.At.Origin.File != b.Values.At.Origin.File
}

// pointOutRenamedPlayers speaks up while a club's latest games name someone who is not on Players, and it has someone there who has never played.
func (b *builder) pointOutRenamedPlayers() {
	lastGame := map[league.PlayerID]*league.Game{}
	lastClub := map[league.PlayerID]league.TeamID{}
	latest := 0
	for _, game := range b.Games {
		if game.Box == nil || game.Stage == league.AllStar {
			continue
		}
		latest = max(latest, game.Season)
		note := func(id league.PlayerID, side league.Side) {
			if id != league.NoPlayer {
				lastGame[b.Players[id].Person], lastClub[b.Players[id].Person] = game, game.Teams[side]
			}
		}
		for i := range game.Box.Batting {
			note(game.Box.Batting[i].Player, game.Box.Batting[i].Side)
		}
		for i := range game.Box.Pitching {
			note(game.Box.Pitching[i].Player, game.Box.Pitching[i].Side)
		}
	}
	unplayed := map[league.TeamID][]league.Player{}
	for _, p := range b.Players {
		if lastGame[p.Person] == nil && p.Team >= 0 && !p.StandIn {
			unplayed[p.Team] = append(unplayed[p.Team], p)
		}
	}
	var gone []league.Player
	for _, p := range b.Players {
		if game := lastGame[p.Person]; p.Departed && game != nil && game.Season == latest && unplayed[lastClub[p.Person]] != nil {
			gone = append(gone, p)
		}
	}
	if gone == nil {
		return
	}
	candidates := unplayed[lastClub[gone[0].Person]]
	var names []string
	for _, p := range candidates {
		names = append(names, p.Name)
	}
	likely := candidates[max(slices.Index(names, schema.Nearest(gone[0].Name, names)), 0)]
	others := ""
	if len(gone) > 1 {
		others = " The same goes for " + schema.Digits(len(gone)-1) + " more."
	}
	b.Warnf(likely.Row.Where(league.PlayerColumn), "%s has played for %s, but is no longer on Players, where %s has not played. If he was renamed, use Find and Replace on all sheets, or his games stay under the old name.%s",
		schema.Quote(gone[0].Name), b.TeamName(likely.Team), schema.Quote(likely.Name), others)
}
