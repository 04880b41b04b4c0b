package ingest

import (
	"cmp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/engine/season"
)

// transaction is a row of Transactions, understood.
type transaction struct {
	moment // day 0 is before the season
	person league.PlayerID
	to     league.TeamID
	row    schema.Row
}

// addTransactions cuts each moved player's rows into a stay with each club, as if From and Until had been typed.
func (b *builder) addTransactions(book *schema.Book) {
	b.addMovesBetweenSeasons()
	var moves []transaction
	for _, row := range book.Rows[league.TransactionsSheet] {
		if move, usable := b.readTransaction(row, book); usable {
			moves = append(moves, move)
		}
	}
	if moves == nil {
		return
	}
	slices.SortStableFunc(moves, func(x, y transaction) int { return x.compare(y.moment) })
	stays := make([][]league.Player, len(b.Players)) // by row of Players
	for id, player := range b.Players {
		stays[id] = []league.Player{player}
	}
	for _, move := range moves {
		from := b.move(stays, move)
		if from == move.to {
			b.Warnf(move.row.Where(league.ToColumn), "%s is %s already, so this row changes nothing. Players should have the Team that he moves from.",
				schema.Quote(b.Players[move.person].Name), b.describeClub(from))
			continue
		}
		b.Transactions = append(b.Transactions, league.Transaction{Season: move.season, Day: move.day, Person: move.person, From: from, To: move.to})
	}
	b.replacePlayers(stays)
}

func (b *builder) describeClub(team league.TeamID) string {
	if team == league.NoTeam {
		return "a free agent"
	}
	return "with " + b.TeamName(team)
}

// addMovesBetweenSeasons notes those that Previous team tells of.
func (b *builder) addMovesBetweenSeasons() {
	for _, p := range b.Players {
		if previous, given := p.Row.Find(league.PreviousTeamColumn); given {
			if from, known := b.clubOrNone(previous); known && from != p.Team {
				b.Transactions = append(b.Transactions, league.Transaction{Season: b.FirstSeason, Person: p.Person, From: from, To: p.Team})
			}
		}
	}
}

func (b *builder) clubOrNone(cell schema.Value) (team league.TeamID, known bool) {
	if key := schema.Key(cell.Text); b.findClub(cell.Text) == league.NoTeam && (slices.Contains(noClub, key) || key == "released") {
		return league.NoTeam, true
	}
	return b.club(cell)
}

func (b *builder) readTransaction(row schema.Row, book *schema.Book) (move transaction, usable bool) {
	move = transaction{moment: moment{b.seasonOf(row), row.Int(league.DayColumn)}, row: row}
	move.to, usable = b.clubOrNone(row.Get(league.ToColumn))
	named, cell := b.rowsNamed(row), playerCell(row)
	switch {
	case !b.namesPlayer(row):
		return move, false
	case len(named) == 0:
		b.Errorf(cell.At, "%s is not on the Players sheet. Add him there, with no Team if he is a free agent.%s", schema.Quote(cell.Text), b.players.byName.suggest(cell.Text))
		return move, false
	case !b.onePerson(named):
		b.ambiguous(cell)
		return move, false
	}
	move.person = b.Players[named[0]].Person
	if date := row.Date(league.DateColumn); move.day == 0 && !date.IsZero() {
		move.season = cmp.Or(move.season, b.seasonOfDate(date))
		if move.day = firstDayFrom(b.calendar(move.season), date); move.day == 0 {
			b.Errorf(row.Where(league.DateColumn), "The games of season %d have no dates, so this one cannot be placed among them. Give the move a Day, or the league a Start date.", move.season)
			return move, false
		}
	}
	if move.season == 0 {
		move.season = b.seasonOfMove(move, book)
	}
	if move.day == 0 {
		move.day = lastDayPlayed(b.calendar(move.season)) + 1
		b.infer(league.TransactionsSheet, row, league.DayColumn.OfInt(move.day))
	}
	b.infer(league.TransactionsSheet, row, league.SeasonColumn.OfInt(move.season))
	if move.day == 1 {
		move.day = 0
	}
	return move, usable
}

// seasonOfMove is the one in progress, for a row that a save would otherwise have filled in. An included row may be
// as old as any season, and is of the first in which the player's games show the move.
func (b *builder) seasonOfMove(move transaction, book *schema.Book) int {
	const advice = "Put the one that is meant under a column headed Season."
	at := playerCell(move.row).At
	if b.endedUnsaved() {
		b.Errorf(at, "This move has no Season, and may be from season %d, which ended without a save. %s", b.inProgress-1, advice)
	} else if b.inProgress > b.FirstSeason && b.isIncluded(move.row) {
		games := slices.SortedFunc(slices.Values(b.gamesLogged(&b.Players[move.person], book)), func(x, y logged) int { return x.compare(y.moment) })
		for i := 1; i < len(games); i++ {
			before, after := games[i-1], games[i]
			if before.team != move.to && after.team == move.to && before.season == after.season && before.day < move.day && move.day <= after.day {
				return after.season
			}
		}
		b.Warnf(at, "This move has no Season, which a save cannot fill in here, so it is taken for season %d and will be made again in the next. %s", b.inProgress, advice)
	}
	return b.inProgress
}

// calendar is a season's regular games, played and to come, each with its day.
func (b *builder) calendar(number int) []*league.Game {
	if _, known := b.calendars[number]; !known {
		b.calendars[number] = keep(season.Games(b.League, number, b.gamesOf(number)), func(g *league.Game) bool { return g.Stage == league.Regular })
	}
	return b.calendars[number]
}

// seasonOfDate is the first season with a game on or after a date, or else the one in progress.
func (b *builder) seasonOfDate(date time.Time) int {
	number := b.inProgress
	for _, game := range b.Games {
		if !game.Date.IsZero() && !game.Date.Before(date) {
			number = min(number, game.Season)
		}
	}
	return number
}

// firstDayFrom is the first game day on or after a date, or the day after the last. It is 0 where no game has a date.
func firstDayFrom(games []*league.Game, date time.Time) (day int) {
	for _, f := range games {
		switch {
		case f.Date.IsZero():
		case f.Date.Before(date):
			day = f.Day + 1
		default:
			return f.Day
		}
	}
	return day
}

func lastDayPlayed(games []*league.Game) (day int) {
	for _, game := range keep(games, (*league.Game).Played) {
		day = max(day, game.Day)
	}
	return day
}

// move ends the stay that a person is in, begins another, and returns the club that he leaves.
func (b *builder) move(stays [][]league.Player, move transaction) (from league.TeamID) {
	// The stay that he is in is the last to have begun. It may have ended, which left him without a club.
	row, place := int(move.person), 0
	for id := range stays {
		for i := range stays[id] {
			if p := &stays[id][i]; p.Person == move.person {
				if begins, latest := beginning(p), beginning(&stays[row][place]); begins.compare(move.moment) <= 0 && (begins.compare(latest) >= 0 || latest.compare(move.moment) > 0) {
					row, place = id, i
				}
			}
		}
	}
	old := &stays[row][place]
	begins := beginning(old)
	_, ends := stay(old)
	next := *old
	next.Team, next.Order, next.FromSeason, next.From, next.Row = move.to, 0, move.season, move.day, old.Row.Clone()
	next.Row.Values = slices.DeleteFunc(next.Row.Values, func(v schema.Value) bool { return v.Field == league.FromColumn })
	switch {
	case begins.compare(move.moment) > 0: // he has yet to join his first club
		from = league.NoTeam
		next.UntilSeason, next.Until = eveOf(begins)
	case ends.compare(move.moment) < 0:
		from, next.UntilSeason, next.Until = league.NoTeam, 0, 0
	case old.Team == move.to:
		return old.Team
	case begins == move.moment || move.moment == moment{season: b.FirstSeason}:
		from = old.Team
		old.Team, old.Order, old.FromSeason = move.to, 0, move.season
		return from
	default:
		from = old.Team
		old.UntilSeason, old.Until = eveOf(move.moment)
		old.Row.Values = slices.DeleteFunc(old.Row.Values, func(v schema.Value) bool { return v.Field == league.UntilColumn })
	}
	stays[row] = slices.Insert(stays[row], place+1, next)
	return from
}

// beginning is a stay's first moment. Day 1 counts as before the season, as it does for a move.
func beginning(p *league.Player) moment {
	if p.From <= 1 {
		return moment{season: p.FromSeason}
	}
	return moment{p.FromSeason, p.From}
}

// eveOf is the Until of a stay that ends just before a moment.
func eveOf(m moment) (season, day int) {
	if m.day == 0 {
		return m.season - 1, 0
	}
	return m.season, m.day - 1
}

// replacePlayers puts each row's stays in its place. Time without a club needs no row.
func (b *builder) replacePlayers(stays [][]league.Player) {
	places := make([]league.PlayerID, len(stays))
	b.Players = nil
	for id, all := range stays {
		places[id] = league.PlayerID(len(b.Players))
		withClub := keep(all, func(p league.Player) bool { return p.Team != league.NoTeam })
		if withClub == nil {
			withClub = all[:1]
		}
		for _, p := range withClub {
			if p.Person = places[p.Person]; p.Team != league.NoTeam && b.Teams[p.Team].Absent {
				p.Team = league.NoTeam
			}
			b.Players = append(b.Players, p)
		}
	}
	for i := range b.Transactions {
		b.Transactions[i].Person = places[b.Transactions[i].Person]
	}
	b.indexPlayers()
}
