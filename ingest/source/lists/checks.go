package lists

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/games"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/people"
	"pennant/ingest/source/tables"
	"pennant/ingest/source/teams"
)

// checkOutcome sets what was read against what a list of players is like. Where it is unlike any, the reading is wrong.
func (t table) checkOutcome(l *people.List, who identity) {
	t.partJoinedClubs(l)
	t.checkClubs(l, who)
	t.checkAges(l, who)
	t.checkNames(l, who)
	t.checkPitchers(l)
}

func playersByClub(l *people.List) map[string]int {
	counts := map[string]int{}
	for _, e := range filter.Keep(l.Entries, func(e *people.Entry) bool { return e.Club != "" }) {
		counts[e.Club]++
	}
	return counts
}

// partJoinedClubs puts a player of OWLNWT or "OWL/NWT" on the last of those clubs.
func (t table) partJoinedClubs(l *people.List) {
	counts := playersByClub(l)
	var joined []string
	for _, e := range l.Entries {
		if clubs := clubsIn(e.Club, counts); len(clubs) > 1 {
			joined = append(joined, e.Club)
			e.Club, e.RealClubs = clubs[len(clubs)-1], append(e.RealClubs, clubs...)
		}
	}
	if len(joined) > 0 {
		t.Note("A player of several clubs, written as %s, is on the last of them.", account.Several(filter.Distinct(joined), 4))
	}
}

// clubsIn parts a name that is made of other clubs' names or codes. Of codes, one known part will do, as the other club may have no player here.
func clubsIn(name string, counts map[string]int) []string {
	known := func(club string) bool { return club != name && counts[club] >= counts[name] }
	parts := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(",/;|+", r) })
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	isCode := func(part string) bool { return len(part) <= 4 && strings.ToUpper(part) == part }
	if len(parts) > 1 && slices.ContainsFunc(parts, known) && filter.All(parts, func(part string) bool { return known(part) || isCode(part) }) {
		return parts
	}
	if strings.ToUpper(name) != name {
		return nil
	}
	const shortestCode, usualCode = 2, 3
	var split func(rest string) []string
	split = func(rest string) []string {
		for end := shortestCode; end <= min(len(rest), usualCode+1); end++ {
			if tail := strings.TrimLeft(rest[end:], " -"); known(rest[:end]) && (tail == "" || split(tail) != nil) {
				return append([]string{rest[:end]}, split(tail)...)
			}
		}
		return nil
	}
	const longestRun = 24
	if len(name) > longestRun {
		return nil
	}
	if parts = split(name); parts == nil && len(name) == 2*usualCode && counts[name] < 3 && known(name[:usualCode]) != known(name[usualCode:]) {
		return []string{name[:usualCode], name[usualCode:]}
	}
	return parts
}

// checkClubs doubts teams of a player or two, where the rest have squads.
func (t table) checkClubs(l *people.List, who identity) {
	const fewTeams, oneIn = 3, 8
	counts := playersByClub(l)
	if len(counts) < fewTeams || who.team == 0 || l.Kind == people.Roster && t.Has(tables.Pick) || slices.ContainsFunc(l.Entries, func(e *people.Entry) bool { return e.Season != l.Entries[0].Season }) {
		return
	}
	usual := 0
	sizes := slices.Sorted(maps.Values(counts))
	for i, players := 0, 0; players*2 < len(l.Entries) && i < len(sizes); i++ {
		players, usual = players+sizes[i], sizes[i]
	}
	small := filter.Keep(slices.Sorted(maps.Keys(counts)), func(club string) bool { return counts[club]*oneIn <= usual && t.Players.Teams.Find(club) == nil })
	if len(small) > 0 {
		t.Doubt(fmt.Sprintf("Of the %d teams in %s, %d have very few players where the rest have about %d: %s. If they are other spellings, or several clubs in one, mend their rows.",
			len(counts), t.Quoted(who.team), len(small), usual, account.Several(small, 8)), t.Offer("If the column is not the teams", tables.Meaning{Column: who.team}))
	}
}

// refuseShifted refuses a table whose players are positions, or whose positions mostly are not: its headings stand over the wrong columns.
func (t table) refuseShifted(who identity) bool {
	const few = 4
	isPosition := func(text string) bool { return notation.IsPositions(text) || isGloves(text) }
	position := t.Find(tables.Position)
	switch {
	case len(t.Rows) < few || t.Told(who.player):
	case t.Holds(who.player, notation.IsPositions), !t.Told(position) && t.Holds(position, func(text string) bool { return isFullName(text) && isName(text) && !isPosition(text) }) &&
		!t.Mostly(who.player, isFullName):
		t.Refuse("The values in "+t.Quoted(who.player)+" are not players' names, so the headings do not stand over their own columns.", t.Ask(t.Filled(), t.Headings()...))
	}
	return t.Refused
}

// checkAges refuses a list of several seasons that has no column for the season.
func (t table) checkAges(l *people.List, who identity) {
	const few = 2
	if who.season > 0 || l.Repeats || who.age == 0 {
		return
	}
	ages, aged := map[string]int{}, map[string]bool{}
	for _, e := range l.Entries {
		key := e.Name.Key() + " " + e.ID
		if known, seen := ages[key]; seen && known != e.Age && (e.ID != "" || max(known-e.Age, e.Age-known) == 1) {
			aged[key] = true
		}
		ages[key] = e.Age
	}
	if len(aged) >= few && len(aged)*10 >= len(ages) {
		t.Refuse(fmt.Sprintf("%d of these %d players have rows at different ages, so the rows are of several seasons, but no column is headed Season. Keep the rows of one season.", len(aged), len(ages)),
			t.Ask(t.Unknown(tables.Anything), tables.Season), t.Offer("To read them all as they stand", tables.Meaning{Column: who.age}))
	}
}

// checkNames refuses a list whose many rows come to a few players, unless it has a row for each game.
func (t table) checkNames(l *people.List, who identity) {
	const rowsEach = 6
	names := map[string]bool{}
	for _, e := range l.Entries {
		names[e.Name.Key()+" "+e.ID+" "+e.Season+" "+e.Split+" "+teams.Key(e.Club)] = true
	}
	if column := max(who.player, who.last, who.first); !l.Repeats && t.As == "" && !t.Told(column) && len(l.Entries) >= rowsEach*len(names) && len(names) > 0 {
		t.Refuse(fmt.Sprintf("These %s name only %s, so they are not a row for each player. If they are a row for each game, name the Date.",
			account.Counted(len(l.Entries), "row"), account.Counted(len(names), "player")), t.Ask(t.Unclaimed(), tables.Player, tables.Team, tables.Season, games.DateHeading), t.AskKind())
	}
}

// checkPitchers doubts a list in which nearly every fielder is a pitcher too, with no innings to show for it.
func (t table) checkPitchers(l *people.List) {
	const few = 12
	fielders := filter.Keep(l.Entries, func(e *people.Entry) bool {
		return slices.ContainsFunc(e.Positions, func(p league.Position) bool { return p != league.Pitcher })
	})
	both := filter.Keep(fielders, func(e *people.Entry) bool {
		return slices.Contains(e.Positions, league.Pitcher) && len(e.Pitching.Values) == 0
	})
	if len(both) >= few && !slices.ContainsFunc(t.Filled(), t.Told) && len(both)*10 >= len(fielders)*8 {
		columns := filter.Keep(t.Filled(), func(column int) bool {
			return t.Taken[column] == league.PositionColumn.Name || strings.HasSuffix(t.Taken[column], " P")
		})
		t.Refuse(fmt.Sprintf("As they were read, %d of these %d fielders pitch too, so a column is not the positions that it was taken for.", len(both), len(fielders)), t.Ask(columns, tables.Position))
	}
}

// askForRatings doubts a list that lacks some of the rule set's ratings, and has columns of unknown meaning that would fit them.
func (t table) askForRatings() {
	const fewestRows = 3
	var missing []tables.Heading
	var names []string
	var suspects []int
	for _, r := range t.ratings {
		if r.isHand() || t.Rules.Statistics || slices.Contains(t.Meanings(), r.Column.Name) || len(t.Rows) < fewestRows || t.As != "" {
			continue
		}
		if found := t.Unknown(func(text string) bool { return notation.IsNumber(text) && r.fits(text) }); len(found) > 0 {
			missing, names, suspects = append(missing, r.heading), append(names, r.Column.Name), append(suspects, found...)
		}
	}
	if len(missing) > 0 {
		t.Doubt("No column is headed "+schema.OneOf(names[:min(len(names), 6)])+", but there are numbers under headings that are not known. They are left out.",
			t.Ask(filter.Distinct(suspects), missing...))
	}
}
