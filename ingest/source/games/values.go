package games

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// Games are known by their values too: two columns that draw on one small set of names, beside a date or two small numbers.

// Recognise reports whether a table is of games, by its headings or its values.
func Recognise(t *tables.Table) bool {
	if isOfPlayers(t) {
		return false
	}
	if hasSides(t) || len(matchupColumns(t, true)) > 0 {
		return true
	}
	if t.As != tables.GamesKind && (t.Has(tables.Player) || t.Has(tables.Last)) {
		return false
	}
	return t.Has(OpponentHeading) && t.Has(tables.Team) || assumeSides(t) || t.Has(OpponentHeading) || pairRows(t) != nil || len(matchupColumns(t, false)) > 0
}

// Lacks is the side that a table which was meant to be of games has no column for.
func Lacks(t *tables.Table) tables.Heading {
	if t.Has(sideHeadings[league.Home]) {
		return sideHeadings[league.Away]
	}
	return sideHeadings[league.Home]
}

// HasASide reports whether a column is headed as one side of a game.
func HasASide(t *tables.Table) bool { return slices.ContainsFunc(sideHeadings[:], t.Has) }

func isTeamName(text string) bool {
	return notation.CouldBeName(text) && !notation.IsDate(text) && !notation.IsTime(text) && !notation.IsMatchup(text) && !bothScores.MatchString(text)
}

// isMark is true of the few words that fill a column without being names.
func isMark(text string) bool {
	return isVenue(text) || isWonOrLost(text) || notation.OneOf("r s t y yes no true false", text)
}

// opposed measures how well two columns fit the sides of games: by the count of names in them, the fewer the better. It is 0 if they do not.
func opposed(t *tables.Table, a, b int) int {
	left, rows := t.Tally(a)
	right, _ := t.Tally(b)
	shared := 0
	for name := range left {
		if right[name] > 0 {
			shared++
		}
	}
	same := filter.Keep(t.Rows, func(row sheet.Row) bool { return row.Text(a) != "" && strings.EqualFold(row.Text(a), row.Text(b)) })
	names := len(left) + len(right) - shared
	if shared == 0 || shared*2 < min(len(left), len(right)) || len(same)*10 > rows || names > rows*3/2 {
		return 0
	}
	return names
}

// findSides returns the two columns that best fit the sides of games, from the left.
func findSides(t *tables.Table) (sides [2]int) {
	columns := slices.Concat(t.Unknown(isTeamName), t.FindAll(tables.Team), t.FindAll(OpponentHeading), t.FindAll(sideHeadings[league.Away]), t.FindAll(sideHeadings[league.Home]))
	columns = filter.Keep(filter.Distinct(columns), func(column int) bool {
		texts := t.Sample(column)
		return t.Holds(column, isTeamName) && filter.Count(texts, isMark) < len(texts) && !t.Holds(column, notation.IsPositions)
	})
	var best []int
	for i, a := range columns {
		for _, b := range columns[i+1:] {
			names := opposed(t, a, b)
			if names == 0 {
				continue
			}
			// Two or three words may be won, lost and tied; many may be pitchers. Of names and codes for the same teams, the names are the longer.
			const outcomes = 3
			length := func(column int) int { return len(strings.Join(t.Sample(column), "")) }
			merit := []int{min(names, outcomes+1), -names, min(sideNamed(t.HeadingOf(a)), 1) + min(sideNamed(t.HeadingOf(b)), 1), length(a) + length(b)}
			if slices.Compare(merit, best) > 0 {
				sides, best = [2]int{a, b}, merit
			}
		}
	}
	return sides
}

// sideWords are for the away side and the home side, in the languages of most who play baseball.
var sideWords = [2]*regexp.Regexp{
	league.Away: regexp.MustCompile(`away|visit|^vis\b|road|guest|g[aä]e?st|^uit|ospit|ext[eé]rieur|ビジター|アウェ|원정|客`),
	league.Home: regexp.MustCompile(`home|host|local|heim|gastgeber|thuis|casa|domicil|receveur|ホーム|홈|主`),
}

// sideNamed is one more than the side that a heading speaks of, or 0.
func sideNamed(heading string) int {
	words := strings.Join(tables.Words(heading), " ")
	for _, side := range []league.Side{league.Home, league.Away} {
		if sideWords[side].MatchString(words) {
			return int(side) + 1
		}
	}
	return 0
}

// assumeSides heads the two columns of teams in a table whose headings do not.
func assumeSides(t *tables.Table) bool {
	found := findSides(t)
	if found[0] == 0 {
		return false
	}
	if t.As != tables.GamesKind && !t.Has(DateHeading) && len(t.Free(notation.IsDate)) == 0 && len(t.Free(isRuns)) < 2 {
		return false
	}
	first, second := found[0], found[1]
	if opponent := t.Find(OpponentHeading); opponent == first || opponent == second || venueColumn(t) > 0 || mirrored(t, first, second) {
		if opponent == first || t.Find(tables.Team) == second {
			first, second = second, first
		}
		t.Assume(first, tables.Team)
		t.Assume(second, OpponentHeading)
		return true
	}
	for side, column := range found {
		if other := found[1-side]; strings.Contains(schema.Key(t.HeadingOf(column)), "winn") && strings.Contains(schema.Key(t.HeadingOf(other)), "los") {
			t.Assume(column, winnerHeading)
			t.Assume(other, loserHeading)
			return true
		}
	}
	sides := [2]int{sideNamed(t.HeadingOf(first)), sideNamed(t.HeadingOf(second))}
	if sides[0] == sideNamed("home") && sides[1] != sides[0] || sides[1] == sideNamed("away") && sides[0] != sides[1] {
		first, second = second, first
	}
	if scores := []int{t.Find(scoreHeadings[league.Away]), t.Find(scoreHeadings[league.Home])}; sides[0] == sides[1] && !slices.Contains(scores, 0) {
		t.Refuse("These games have a score for the home side, but nothing says which team that is.", t.Ask(found[:], sideHeadings[:]...))
	} else if sides[0] == sides[1] {
		t.Doubt("These are games, but nothing says who was at home, so "+t.Quoted(second)+" is taken for the home side.",
			t.Offer("If "+t.Quoted(first)+" is the home side", meanings(second, first, sideHeadings)...))
	}
	t.Assume(first, sideHeadings[league.Away])
	t.Assume(second, sideHeadings[league.Home])
	return true
}

// mirrored reports whether nearly every game has a second row on its date, with the sides turned round.
func mirrored(t *tables.Table, a, b int) bool {
	date := cmp.Or(append([]int{t.Find(DateHeading)}, t.Unknown(isPlainDate)...)...)
	listed := map[[3]string]bool{}
	for _, row := range t.Rows {
		listed[[3]string{row.Text(date), row.Text(a), row.Text(b)}] = true
	}
	twice := filter.Keep(t.Rows, func(row sheet.Row) bool { return listed[[3]string{row.Text(date), row.Text(b), row.Text(a)}] })
	if date == 0 || len(twice)*10 < len(t.Rows)*9 {
		return false
	}
	// Leagues that always play doubleheaders swap hosts too, but then their scores do not mirror.
	runs := t.Free(isRuns)
	return slices.ContainsFunc(runs, func(one int) bool {
		return slices.ContainsFunc(runs, func(other int) bool {
			return one < other && slices.Equal(sortedTexts(t.Rows, one), sortedTexts(t.Rows, other))
		})
	})
}

func sortedTexts(rows []sheet.Row, column int) (texts []string) {
	for _, row := range rows {
		texts = append(texts, row.Text(column))
	}
	slices.Sort(texts)
	return texts
}

// assumeWords heads the columns that show by their words what they are: a status, a stage or the winner.
func (s *schedule) assumeWords() {
	for _, column := range s.Unknown(tables.Anything) {
		texts := s.Sample(column)
		strays := filter.Keep(s.Rows, func(row sheet.Row) bool {
			return row.Text(column) != "" && row.Text(column) != row.Text(s.sides[league.Away]) && row.Text(column) != row.Text(s.sides[league.Home])
		})
		switch {
		case s.Holds(column, isRuns) && slices.ContainsFunc(texts, notation.IsNumber), s.Holds(column, bothScores.MatchString):
		case slices.ContainsFunc(texts, isStatus) && !s.Has(statusHeading):
			s.Assume(column, statusHeading)
		case slices.ContainsFunc(texts, func(text string) bool { return stageOfTitle(text) != regular }):
			s.Assume(column, stageHeading)
		case len(strays) == 0 && !s.Has(winnerHeading) && s.winner == 0 && s.saysWinner(column):
			s.Assume(column, winnerHeading)
		}
	}
}

// saysWinner is true of a heading such as winning_club. Values alone cannot tell the winners from the losers.
func (s *schedule) saysWinner(column int) bool {
	return s.HeadingSays(column, "win winner winning won victor")
}

// assumeStages heads a Season column that names the parts of one, such as Preseason and Regular Season, as the stage.
func (s *schedule) assumeStages() {
	isStage := func(text string) bool {
		return !strings.ContainsFunc(text, unicode.IsDigit) && (stageOfTitle(text) != regular || notation.OneOf("regular regularseason", text))
	}
	for _, column := range s.FindAll(tables.Season) {
		if !s.Told(column) && s.FilledMostly(column, isStage) {
			s.Assume(column, stageHeading)
		}
	}
}
