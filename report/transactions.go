package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"pennant/engine/league"
	"pennant/report/stats"
)

// move is a player's change of club. Its team is the one that he joins, or NoTeam.
type move struct {
	playerScope
	from league.TeamID
	day  int // his first with the new club; 0 between seasons, or where it is not known
}

var transactionsTable = declaration[move]{
	name: "transactions", title: "Transactions", about: "Every trade, signing and release: those that were dated, and those that the box scores show.",
	columns: list(
		seasonColumn[move](),
		ifAny("day", "Day", "The first day that the move counts for; blank between seasons, or where it is not known.", func(m move) int { return m.day }).lowest(),
		words(DateKey, "Date", "That day's date.", func(m move) string { return dateText(m.dateOfDay(m.day)) }),
		playerColumns[move]()[1], playerColumns[move]()[2],
		words("move", "Move", "A trade (from club to club), a signing or a release.", move.kind),
		club("from", "From", "The club that he left.", func(m move) league.TeamID { return m.from }),
		club("to", "To", "The club that he joined.", move.teamID),
		words("text", "What happened", "The move, in words.", move.text).minor(),
	),
}

func (m move) kind() string {
	switch league.NoTeam {
	case m.from:
		return "signing"
	case m.team:
		return "release"
	}
	return "trade"
}

func (m move) text() string {
	name := m.playerCell().Text
	switch league.NoTeam {
	case m.from:
		return fmt.Sprintf("%s sign %s.", m.teamName(m.team), name)
	case m.team:
		return fmt.Sprintf("%s release %s.", m.teamName(m.from), name)
	}
	return fmt.Sprintf("%s moves from %s to %s.", name, m.teamName(m.from), m.teamName(m.team))
}

// sighting is evidence that a player was with a club, or with none, on a day.
type sighting struct {
	day   int
	team  league.TeamID
	dated bool // the workbook dates a move to this day
}

// moveFinder follows each player from club to club through the seasons.
type moveFinder struct {
	clubs map[league.PlayerID]league.TeamID // where each was last seen
	moves []move
}

// follow takes in a season's sightings, which are by person and in order.
func (f *moveFinder) follow(s scope, sightings map[league.PlayerID][]sighting) {
	begin := len(f.moves)
	for _, person := range slices.SortedFunc(maps.Keys(sightings), func(a, b league.PlayerID) int { return stats.CompareNames(s.league, a, b) }) {
		for i, seen := range sightings[person] {
			from, known := f.clubs[person]
			if !known {
				from = league.NoTeam
			}
			f.clubs[person] = seen.team
			if from == seen.team || !known && !seen.dated {
				continue
			}
			if i == 0 && !seen.dated {
				seen.day = 0
			}
			f.moves = append(f.moves, move{playerScope{teamScope{s, seen.team}, person}, from, seen.day})
		}
	}
	slices.SortStableFunc(f.moves[begin:], func(a, b move) int { return a.day - b.day })
}

func (b *builder) findMoves() []move {
	finder := moveFinder{clubs: map[league.PlayerID]league.TeamID{}}
	for _, y := range b.earlierYears() {
		finder.follow(y.scope, y.pastSightings())
	}
	for _, s := range b.seasons {
		sightings := s.sightings()
		for _, t := range slices.Backward(b.League.Transactions) {
			if t.Season == s.season.Number && t.Day == 0 {
				finder.clubs[t.Person], sightings[t.Person] = t.From, slices.Insert(sightings[t.Person], 0, sighting{team: t.To, dated: true})
			}
		}
		finder.follow(s, sightings)
	}
	return finder.moves
}

// pastSightings are each player's clubs in the order of his rows, which give no days.
func (y *year) pastSightings() map[league.PlayerID][]sighting {
	all := map[league.PlayerID][]sighting{}
	stints := slices.Concat(byPerson(regularBatting(y)), byPerson(regularPitching(y)))
	slices.SortStableFunc(stints, func(a, b playerLines) int { return len(b) - len(a) }) // a pitcher need not have batted for all his clubs
	for _, line := range slices.Concat(slices.Concat(stints...), y.batting[league.Playoff], y.pitching[league.Playoff]) {
		if seen := (sighting{team: line.Team}); line.Team != league.NoTeam && !slices.Contains(all[line.Person], seen) {
			all[line.Person] = append(all[line.Person], seen)
		}
	}
	return all
}

// sightings come from the dated rows of Players, from box scores, and in a season under way, from today's rosters.
func (s scope) sightings() map[league.PlayerID][]sighting {
	dated := s.datedMoves()
	all := map[league.PlayerID][]sighting{}
	for person, seen := range dated {
		all[person] = slices.Clone(seen)
	}
	played := func(g *league.Game, side league.Side, player league.PlayerID) {
		if player == league.NoPlayer {
			return
		}
		person, team := s.league.Players[player].Person, g.Teams[side]
		seen := all[person]
		// A dated move stands even where a game that was saved before it was typed says otherwise.
		if slices.ContainsFunc(dated[person], func(d sighting) bool { return d.team == team }) {
			return
		}
		if len(seen) == 0 || seen[len(seen)-1].team != team {
			all[person] = append(seen, sighting{day: g.Day, team: team})
		}
	}
	for _, g := range s.season.Games {
		if g.Box == nil || g.Stage != league.Regular && g.Stage != league.Playoff {
			continue
		}
		for i := range g.Box.Batting {
			played(g, g.Box.Batting[i].Side, g.Box.Batting[i].Player)
		}
		for i := range g.Box.Pitching {
			played(g, g.Box.Pitching[i].Side, g.Box.Pitching[i].Player)
		}
	}
	for _, seen := range all {
		slices.SortStableFunc(seen, func(a, b sighting) int { return a.day - b.day })
	}
	if !s.season.Finished {
		tomorrow := s.lastDayPlayed() + 1
		for person, team := range s.listedClubs() {
			if dated[person] == nil {
				all[person] = append(all[person], sighting{day: tomorrow, team: team})
			}
		}
	}
	return all
}

// listedClubs are where Players has each person, which for a free agent is NoTeam.
func (s scope) listedClubs() map[league.PlayerID]league.TeamID {
	clubs := map[league.PlayerID]league.TeamID{}
	for _, p := range s.league.Players {
		if _, listed := clubs[p.Person]; !p.Departed && !p.StandIn && (!listed || p.Team != league.NoTeam) {
			clubs[p.Person] = p.Team
		}
	}
	return clubs
}

// stayEnd is a From or an Until.
type stayEnd struct {
	person league.PlayerID
	team   league.TeamID
	day    int
	kind   league.EntryKind // JoinedEntry or LeftEntry
}

// stayEnds are the season's on Players, and those that Campaign Log recorded when it finished, since the rows may have been tidied away.
func (s scope) stayEnds() (ends []stayEnd) {
	people := map[string]league.PlayerID{}
	for _, p := range s.league.Players {
		people[cmp.Or(p.ID, p.Name)] = p.Person
		if p.Team != league.NoTeam && p.From+p.Until > 0 {
			ends = append(ends, stayEnd{p.Person, p.Team, p.From, league.JoinedEntry}, stayEnd{p.Person, p.Team, p.Until, league.LeftEntry})
		}
	}
	for _, e := range s.league.Log {
		person, known := people[e.Detail]
		if known && e.Season == s.season.Number && e.Team != league.NoTeam && (e.Kind == league.JoinedEntry || e.Kind == league.LeftEntry) {
			if end := (stayEnd{person, e.Team, e.Day, e.Kind}); !slices.ContainsFunc(ends, func(other stayEnd) bool { return s.sameEnd(end, other) }) {
				ends = append(ends, end)
			}
		}
	}
	ends = filter(ends, func(end stayEnd) bool { return end.day > 0 })
	slices.SortStableFunc(ends, func(a, b stayEnd) int { return cmp.Or(a.day-b.day, cmp.Compare(a.kind, b.kind)) })
	return ends
}

// sameEnd goes by name, which two people may share.
func (s scope) sameEnd(a, b stayEnd) bool {
	return a.team == b.team && a.day == b.day && a.kind == b.kind && s.league.Players[a.person].Name == s.league.Players[b.person].Name
}

// datedMoves are each person's in order, after the club that he began the season with.
func (s scope) datedMoves() map[league.PlayerID][]sighting {
	all := map[league.PlayerID][]sighting{}
	for _, end := range s.stayEnds() {
		seen := all[end.person]
		switch n := len(seen); {
		case end.kind == league.LeftEntry && n == 0:
			seen = append(seen, sighting{team: end.team}, sighting{end.day + 1, league.NoTeam, true})
		case end.kind == league.LeftEntry:
			seen = append(seen, sighting{end.day + 1, league.NoTeam, true})
		case n > 0 && seen[n-1].day == end.day: // he was not a day without a club
			seen[n-1].team = end.team
		default:
			seen = append(seen, sighting{end.day, end.team, end.day > 1})
		}
		all[end.person] = seen
	}
	return all
}
