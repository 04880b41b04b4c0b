package games

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/tables"
)

// What was read is set against what a season is like. Where it is unlike any, the reading may be wrong.

// checkSides refuses sides, known only by their values, of which one wins every game: they are words for won and lost.
func (s *schedule) checkSides(games []*game) {
	const few = 6
	winners := map[string]bool{}
	decided := filter.Keep(games, func(g *game) bool { return g.winner() != "" })
	for _, g := range decided {
		winners[g.winner()] = true
	}
	if s.Assumed(s.sides[league.Home]) && len(decided) >= few && len(winners) == 1 {
		s.Refuse(fmt.Sprintf("As these games were read, %s wins all %d, so %s and %s are not the teams.", schema.Quote(decided[0].winner()), len(decided),
			s.Quoted(s.sides[league.Away]), s.Quoted(s.sides[league.Home])), s.Ask(append(s.sides[:], s.Unknown(isTeamName)...), sideHeadings[:]...))
	}
}

// checkScores names the cells that hold no score. If none of many does, the fault is the column's.
func (s *schedule) checkScores(games []*game) {
	const many = 10
	const advice = "must be two numbers, such as 7-3. Spreadsheets turn those into dates: format the column as text and type it again, or give each side's score a column."
	if len(s.unscored) > many && !slices.ContainsFunc(games, func(g *game) bool { return g.row.Has(league.HomeScoreColumn) }) {
		column := int(s.unscored[0].At.Col)
		s.Refuse(fmt.Sprintf("No score can be read in %s, which has such values as %s. A score %s", s.Quoted(column), schema.Quote(s.unscored[0].Text), advice),
			s.Offer("To go on without the column", tables.Meaning{Column: column}))
		return
	}
	for _, cell := range s.unscored {
		s.Errorf(cell.At, "The score is %s, but %s", schema.Quote(cell.Text), advice)
	}
}

var digits = regexp.MustCompile(`\d+`)

// pointOutNumberedNames doubts a league of a few names with many numbers, which are more likely runs or rankings than teams.
func (l *List) pointOutNumberedNames() {
	const teamsToAName = 2
	counts := gamesByTeam(l.All)
	stems := map[string]bool{}
	for name := range counts {
		stems[schema.Key(digits.ReplaceAllString(name, ""))] = true
	}
	// Team 1 to Team 8 is one name, and a club's several teams each play a full season.
	if len(stems) > 1 && len(counts) > len(stems)*teamsToAName && slices.Min(slices.Collect(maps.Values(counts))) == 1 {
		l.AddDoubt(l.All[0].at[league.Away], fmt.Sprintf("These %d teams have only %d names, but for their numbers: %s. If those are runs or rankings, give them columns of their own.",
			len(counts), len(stems), account.Several(slices.Sorted(maps.Keys(counts)), 4)))
	}
}

// pointOutGuests warns of teams with far fewer games than the rest, which are seldom of the league.
func (l *List) pointOutGuests() {
	const oneIn = 8
	counts := gamesByTeam(l.All)
	sorted := slices.Sorted(maps.Values(counts))
	if len(sorted) == 0 || l.All[0].owner != "" {
		return
	}
	usual := sorted[len(sorted)*2/3]
	guests := filter.Keep(slices.Sorted(maps.Keys(counts)), func(name string) bool { return counts[name]*oneIn <= usual })
	if len(guests) > 0 {
		l.AddDoubt(l.Teams.Find(guests[0]).Row.At, fmt.Sprintf("Most of the %d teams have about %d games, and these far fewer: %s. If they are guests, or other spellings, mend their rows.",
			len(counts), usual, account.Several(guests, 8)))
	}
}

// pointOutOverdue warns of fixtures from long before the latest result, where a column that was not read may say that they were called off.
func (l *List) pointOutOverdue() {
	const few, long = 3, 30 * 24 * time.Hour
	var latest time.Time
	for _, g := range filter.Keep(l.All, (*game).played) {
		if g.date.After(latest) {
			latest = g.date
		}
	}
	if overdue := filter.Keep(l.All, func(g *game) bool { return g.pending() && !g.date.IsZero() && latest.Sub(g.date) > long }); len(overdue) >= few {
		l.Warnf(overdue[0].row.At, "%s with no score, this one first, are over a month older than the latest result, and are taken to be still to play. "+
			"Give any that were called off the Status cancelled.", account.Counted(len(overdue), "game"))
	}
}

// pointOutOpeningGames doubts a season whose first games are marked apart in a column that was not read, as exhibitions are.
func (l *List) pointOutOpeningGames() {
	const mostMarks = 12
	t := l.All[0].from
	if t == nil || len(l.All) < 4*len(l.Teams.All) {
		return
	}
	games := filter.Keep(l.All, func(g *game) bool { return g.from == t })
	for _, column := range t.Unknown(tables.Anything) {
		marks := map[string]int{}
		for _, g := range games {
			marks[g.cells.Text(column)]++
		}
		first := games[0].cells.Text(column)
		run := slices.IndexFunc(games, func(g *game) bool { return g.cells.Text(column) != first })
		if first != "" && run >= len(l.Teams.All)/2 && run*4 < len(games) && marks[first]*4 <= run*5 && len(marks) <= mostMarks && slices.Max(slices.Collect(maps.Values(marks)))*2 > len(games) {
			t.Doubt(fmt.Sprintf("The first %d games have %s in %s, and hardly any later ones do. They are counted: if they are exhibitions, delete their rows.",
				run, schema.Quote(first), t.Quoted(column)), t.Offer("If they count", tables.Meaning{Column: column}))
			return
		}
	}
}
