package games

import (
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/filter"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/tables"
)

// Where headings do not name the scores, they are found among the columns of small numbers.

func isRuns(text string) bool {
	const most = 99
	runs, _ := schema.ParseNumber(text)
	return notation.IsCount(text) && runs <= most || isStatus(text)
}

// notRuns are words in the headings of other numbers that a schedule gives for each side.
const notRuns = "id no number rank seed wins win losses loss hits errors lob rest odds rating elo game games"

// runColumns keeps the columns that could be runs: not one that counts up the rows, or that goes with a team or a field.
func (s *schedule) runColumns(columns []int) []int {
	const enoughRows = 6
	return filter.Keep(columns, func(column int) bool {
		numbers := s.Numbers(column)
		if len(numbers) == 0 || s.HeadingSays(column, notRuns) {
			return false
		}
		return len(numbers) < enoughRows || !slices.IsSorted(numbers) && !s.follows(column, s.sides[league.Away]) && !s.follows(column, s.sides[league.Home]) &&
			!slices.ContainsFunc(s.sides[:], func(side int) bool { return s.countsUp(column, side) })
	})
}

// follows reports whether a column's value is always the same for each value of another, and those recur often.
func (s *schedule) follows(column, leader int) bool {
	values := map[string]string{}
	rows := filter.Keep(s.Rows, func(row sheet.Row) bool { return row.Text(column) != "" })
	for _, row := range rows {
		if known, seen := values[row.Text(leader)]; seen && known != row.Text(column) {
			return false
		}
		values[row.Text(leader)] = row.Text(column)
	}
	return leader > 0 && len(values)*2 <= len(rows)
}

// countsUp reports whether a column nearly always rises from one of a team's rows to its next, as the number of its game does.
func (s *schedule) countsUp(column, side int) bool {
	const enough = 20
	last, steps, rises := map[string]float64{}, 0, 0
	for _, row := range s.Rows {
		number, ok := schema.ParseNumber(row.Text(column))
		if before, seen := last[row.Text(side)]; seen && ok {
			if steps++; number > before {
				rises++
			}
		}
		last[row.Text(side)] = number
	}
	return side > 0 && steps >= enough && rises*10 >= steps*9
}

// differences are what is left of two headings without the start and the end that they share.
func differences(a, b string) (string, string) {
	one, other := []rune(schema.Key(a)), []rune(schema.Key(b))
	for len(one) > 0 && len(other) > 0 && one[0] == other[0] {
		one, other = one[1:], other[1:]
	}
	for len(one) > 0 && len(other) > 0 && one[len(one)-1] == other[len(other)-1] {
		one, other = one[:len(one)-1], other[:len(other)-1]
	}
	return string(one), string(other)
}

// tied reports whether the headings of two columns refer, in order, to those of the sides, as "RH" and "RG" do to "Heim" and "Gast".
func (s *schedule) tied(columns, sides [2]int) bool {
	var own, theirs [2]string
	own[0], own[1] = differences(s.Written(columns[0]), s.Written(columns[1]))
	theirs[0], theirs[1] = differences(s.Written(sides[0]), s.Written(sides[1]))
	refers := func(i, k int) bool {
		const shortWord = 3
		side := sideNamed(s.Written(columns[i]))
		return side > 0 && side == sideNamed(s.HeadingOf(sides[k])) || own[i] != "" && theirs[k] != "" && strings.HasPrefix(theirs[k], own[i]) ||
			len(theirs[k]) >= shortWord && strings.Contains(own[i], theirs[k])
	}
	if s.opponent > 0 && strings.HasPrefix(own[1], "opp") || columns[1] == s.Find(againstHeading) {
		return s.scoreWord(columns[0]) || s.Told(columns[1])
	}
	return refers(0, 0) && refers(1, 1) && !refers(0, 1) && !refers(1, 0)
}

func (s *schedule) scoreWord(column int) bool {
	return slices.ContainsFunc(tables.Words(s.HeadingOf(column)), func(word string) bool { return scoreHeading.Rank(word) >= 0 })
}

// assumeScores finds the scores where the headings do not name both: by how theirs refer to the sides', or by where they stand.
func (s *schedule) assumeScores() {
	sides, names := s.sides, scoreHeadings
	if s.opponent > 0 {
		sides, names = [2]int{s.team, s.opponent}, [2]tables.Heading{forHeading, againstHeading}
	}
	take := func(columns [2]int) {
		s.scores = columns
		for side, column := range columns {
			s.Taken[column] = names[side].Field.Name
		}
	}
	headed := filter.Keep(slices.Concat(s.FindAll(scoreHeading), s.FindAll(names[0]), s.FindAll(names[1]), s.FindAll(sideHeadings[0]), s.FindAll(sideHeadings[1])),
		func(column int) bool {
			return s.Told(column) && s.HeadingOf(column) != scoreHeading.Field.Name || s.Holds(column, isRuns) && len(s.Numbers(column)) > 0
		})
	headed = filter.Distinct(s.unless(headed, "id"))
	var pairs [][2]int
	free := s.runColumns(s.Free(isRuns))
	for _, a := range free {
		for _, b := range free {
			if a != b && s.tied([2]int{a, b}, sides) {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	if plain := filter.Keep(pairs, func(pair [2]int) bool { return s.scoreWord(pair[0]) }); len(plain) > 0 {
		pairs = plain[:1]
	}
	unknown := filter.Distinct(append(s.runColumns(s.Unknown(isRuns)), headed...))
	both := filter.Keep(s.FindAll(scoreHeading), func(column int) bool { return !slices.Contains(headed, column) })
	switch {
	case len(pairs) == 1:
		take(pairs[0])
	case len(headed) == 2 && s.Find(names[0])+s.Find(names[1]) == 0 && s.matchup == 0:
		take(inOrderOf(sides, headed))
	case len(headed) == 2 && s.matchup > 0:
		take([2]int(headed))
	case len(both) > 0 && (len(unknown) < 2 || len(s.Sample(both[0])) > 0 && !s.Holds(both[0], isStatusOrMark)):
		s.score, s.Taken[both[0]] = both[0], scoreHeading.Field.Name
	case len(unknown) == 2 && s.besideSides(sides, unknown):
		take(s.placed(sides, unknown, names))
	case len(unknown) >= 2:
		s.Refuse("These are games, but nothing shows which numbers are whose score.", s.Ask(unknown, names[:]...))
	case len(headed) == 1 && s.winner+s.outcome == 0:
		s.Refuse("These games have runs in "+s.Quoted(headed[0])+", but no column for the other side's.", s.Ask(append(headed, s.Unknown(isRuns)...), names[:]...))
	default:
		if found := s.Unknown(bothScores.MatchString); len(found) > 0 {
			s.score, s.Taken[found[0]] = found[0], scoreHeading.Field.Name
			s.Doubt(s.Quoted(s.score)+" is taken for the score.", s.Offer("If it is not", tables.Meaning{Column: s.score}))
		}
	}
}

func isStatusOrMark(text string) bool {
	return isMark(text) || isStatus(text) || isUpcoming(text) || notation.OneOf("final", text)
}

// unless leaves out the columns with a word in their headings.
func (s *schedule) unless(columns []int, word string) []int {
	return filter.Keep(columns, func(column int) bool { return !slices.Contains(tables.Words(s.HeadingOf(column)), word) })
}

// inOrderOf gives the first of two columns to the side that stands first.
func inOrderOf(sides [2]int, columns []int) [2]int {
	if sides[0] > sides[1] {
		return [2]int{columns[1], columns[0]}
	}
	return [2]int(columns)
}

// besideSides reports whether two columns stand as scores do: each after its side, or the two together after the sides or between them.
func (s *schedule) besideSides(sides [2]int, columns []int) bool {
	first, second := min(sides[0], sides[1]), max(sides[0], sides[1])
	if s.matchup > 0 || first == 0 {
		return columns[1] == columns[0]+1
	}
	eachAfter := columns[0] == first+1 && columns[1] == second+1
	return eachAfter || columns[1] == columns[0]+1 && (columns[0] > second && second == first+1 || columns[0] == first+1 && columns[1] == second-1)
}

// placed gives two columns of runs to the sides: as a heading says of either, or else in order, which is in doubt if they are headed differently.
func (s *schedule) placed(sides [2]int, columns []int, names [2]tables.Heading) [2]int {
	scores := inOrderOf(sides, columns)
	for side, h := range names {
		if known := s.Find(h); slices.Contains(columns, known) {
			scores[side], scores[1-side] = known, columns[0]+columns[1]-known
			return scores
		}
	}
	if s.Written(scores[0]) != s.Written(scores[1]) || s.Assumed(sides[0]) || s.Told(sides[0]) {
		seen := fmt.Sprintf("The runs in %s are taken for %s and those in %s for %s, as they stand in the order of the teams.",
			s.Quoted(scores[0]), names[0].Field.Name, s.Quoted(scores[1]), names[1].Field.Name)
		s.Doubt(seen, s.Offer("If it is the other way round", meanings(scores[1], scores[0], names)...))
	}
	return scores
}
