package lists

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/stats"
	"pennant/ingest/source/tables"
)

// Players are known by their values too: a column of full names that seldom repeat, beside one of teams that do.

// Headings are the columns that a table of players may have.
func (r Reader) Headings() []tables.Heading {
	headings := []tables.Heading{tables.ID, tables.Age, tables.Season, handHeading, orderHeading}
	return slices.Concat([]tables.Heading{tables.Player, tables.First, tables.Last, tables.Team, tables.Position}, stats.Headings(), headings, r.ratingHeadings())
}

func (r Reader) ratingHeadings() (headings []tables.Heading) {
	for _, known := range r.ratings {
		headings = append(headings, known.heading)
	}
	return headings
}

// isNamed reports whether a heading says whose each row is.
func isNamed(t *tables.Table) bool {
	return t.Has(tables.Player) || t.Has(tables.Last) || t.Has(tables.First) || t.Has(tables.ID) && (!t.Has(tables.Team) || stats.Has(t))
}

// RecognisePlayers reports whether a table has a row for each player, by its headings or its values.
func RecognisePlayers(t *tables.Table) bool {
	if t.Has(tables.Player) || t.Has(tables.Last) || t.Has(tables.First) {
		return true
	}
	// Without headings or flags, a short row is a draft pick, which has a reader of its own.
	if _, isDraft := sortColumns(t.Rows); isDraft && t.Headerless() && !t.Instructed() {
		return false
	}
	if column := findPlayers(t); column > 0 {
		t.Assume(column, tables.Player)
	}
	return isNamed(t)
}

func isName(text string) bool {
	return notation.CouldBeName(text) && !notation.IsPositions(text) && !notation.IsDate(text) && !notation.IsTime(text) && !isHand(text) &&
		!notation.OneOf("y n yes no true false x", text) && !notation.IsMatchup(text)
}

// isFullName is true of two words or more, and of a script that is written without spaces.
func isFullName(text string) bool {
	return strings.ContainsAny(text, " ,") || strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Katakana) })
}

// findPlayers returns the one column whose values can only be the players, or 0.
func findPlayers(t *tables.Table) int {
	const mostRowsEach = 3
	var varied []int
	most, fullest := 0, 0
	for _, column := range t.Unknown(func(text string) bool {
		return isName(text) && !strings.ContainsAny(notation.ReadName(text).Full, "0123456789")
	}) {
		names, filled := t.Tally(column)
		if len(names)*mostRowsEach >= filled && filled*4 >= len(t.Rows)*3 {
			if varied = append(varied, column); len(names) > most {
				most, fullest = len(names), column
			}
		}
	}
	rivals := filter.Keep(varied, func(column int) bool {
		names, _ := t.Tally(column)
		return len(names)*3 > most*2
	})
	switch full := filter.Keep(rivals, func(column int) bool { return t.Mostly(column, isFullName) }); {
	case len(full) == 1:
		return full[0]
	case len(rivals) == 1 && (t.As != "" || stats.Has(t) || t.Has(tables.Position) || t.Has(tables.Team)):
		return fullest
	}
	return 0
}

// assumeColumns heads the columns of a list of players that show by their values what they hold.
func (t table) assumeColumns() {
	isPosition := func(text string) bool { return !notation.IsNumber(text) && notation.IsPositions(text) && !isHand(text) }
	if found := filter.Keep(t.Unknown(isPosition), t.holdsPositions); len(found) > 0 && !t.Has(tables.Position) {
		for _, column := range found {
			if kinds, _ := t.Tally(column); len(kinds) > 2 || len(found) == 1 && len(t.Written(column)) > 2 && len(t.Sample(column)) == len(t.Rows) {
				t.Assume(column, tables.Position)
			}
		}
	}
	t.assumeHands()
	t.assumeSeason()
	stats.AssumeSplit(t.Table)
	t.assumeTeam()
}

func isHand(text string) bool { return notation.OneOf("l r s b left right switch both", text) }

// assumeHands takes a column of L and R for the players' hands. Of two, only batting has switch hitters.
func (t table) assumeHands() {
	found := filter.Keep(t.Free(isHand), func(column int) bool {
		hands, _ := t.Tally(column)
		headed := slices.ContainsFunc(t.Headings(), func(h tables.Heading) bool { return h.Rank(t.HeadingOf(column)) >= 0 })
		return !headed && hands["l"]+hands["left"] > 0 && hands["r"]+hands["right"] > 0
	})
	lacking := filter.Keep([]tables.Heading{t.ratingOf(league.BatsColumn).heading, t.ratingOf(league.ThrowsColumn).heading}, func(h tables.Heading) bool { return !t.Has(h) })
	switching := filter.Keep(found, func(column int) bool {
		return slices.ContainsFunc(t.Sample(column), func(text string) bool { return notation.OneOf("s b switch both", text) })
	})
	switch {
	case len(found) == 0 || len(lacking) == 0 || !t.Rules.Statistics || t.Has(handHeading) || t.Has(tables.Hands):
	case len(found) == 1 && len(lacking) == 1:
		t.Assume(found[0], lacking[0])
	case len(found) == 1:
		t.Assume(found[0], handHeading)
	case len(found) == 2 && len(switching) == 1 && len(lacking) == 2:
		t.Assume(switching[0], lacking[0])
		t.Assume(found[0]+found[1]-switching[0], lacking[1])
	default:
		t.Doubt("Some columns hold hands, but nothing says which is for batting, so they are left out.", t.Ask(found, lacking...))
	}
}

// assumeSeason takes a column of years for the season if it tells a player's rows apart, as a year of birth would not.
func (t table) assumeSeason() {
	if t.Has(tables.Season) {
		return
	}
	for _, column := range t.Unknown(notation.IsYear) {
		if t.differsWithinPlayers(column) {
			t.Assume(column, tables.Season)
			return
		}
	}
}

// differsWithinPlayers reports whether one name in ten has rows that differ in a column, which is too many to be namesakes.
func (t table) differsWithinPlayers(column int) bool {
	const oneIn = 10
	player, first, last := t.Find(tables.Player), t.Find(tables.First), t.Find(tables.Last)
	values, differing := map[string]string{}, map[string]bool{}
	for _, row := range t.Rows {
		name, text := row.Text(first)+row.Text(player)+row.Text(last), row.Text(column)
		if name == "" || text == "" {
			continue
		}
		if known, seen := values[name]; seen && known != text {
			differing[name] = true
		}
		values[name] = text
	}
	return len(differing) > 0 && len(differing)*oneIn >= len(values)
}

// assumeTeam looks for the teams in a table that heads no column so: a few names, each beside many players.
// In one team's own file such a column is something else, such as a school year.
func (t table) assumeTeam() {
	const squad = 7
	if t.Has(tables.Team) || t.Has(tables.Owner) {
		return
	}
	found := filter.Keep(t.Unknown(isName), func(column int) bool {
		names, filled := t.Tally(column)
		return len(names) > 1 && len(names) < filled && len(names)*3 <= filled*2+1 && filled*2 > len(t.Rows)
	})
	squads := filter.Keep(found, func(column int) bool {
		names, filled := t.Tally(column)
		return len(names)*squad <= filled
	})
	foreign := t.Assumed(t.Find(tables.Player)) || t.Told(t.Find(tables.Player)) || t.Told(t.Find(tables.Last))
	if !foreign && len(squads) > 0 {
		found = squads
	}
	switch sure := foreign || len(squads) > 0 && (t.Scope == "" || len(t.Rows) > 60); {
	case len(found) == 0:
	case sure && len(found) == 1:
		t.Assume(found[0], tables.Team)
		texts := filter.Distinct(t.Sample(found[0]))
		t.Doubt(fmt.Sprintf("No column is headed Team, so %s is taken for it, with such teams as %s and %s.", t.Quoted(found[0]), schema.Quote(texts[0]), schema.Quote(texts[len(texts)-1])),
			t.Offer("If those are not teams", tables.Meaning{Column: found[0]}))
	case sure:
		t.Refuse("No column is headed Team, and several could be it.", t.Ask(found, tables.Team))
	case t.Scope == "" || len(squads) > 0:
		t.Doubt("No column is headed Team, though one may hold the teams.", t.Ask(found, tables.Team))
	}
}

// holdsPositions is false for a column of Starter and Bench, though a starter is a kind of pitcher.
func (t table) holdsPositions(column int) bool {
	texts := t.Sample(column)
	isStanding := func(text string) bool {
		return notation.OneOf("starter starters starting bench reserve reserves sub substitute backup", text)
	}
	return t.Told(column) || len(texts) == 0 || filter.Count(texts, isStanding)*10 < len(texts)*9 ||
		!slices.ContainsFunc(texts, func(text string) bool { return isStanding(text) && !notation.OneOf("starter starters starting", text) }) && len(t.FindAll(tables.Position)) < 2
}
