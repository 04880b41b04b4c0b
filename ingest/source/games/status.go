package games

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

// statusNames are those of league.Status and, as one more, the double forfeit.
var statusNames = append([]string{""}, league.StatusColumn.Choices...)

// statusWords are the Status column's choices and their other spellings, by schema.Key.
var statusWords = func() map[string]league.Status {
	words := map[string]league.Status{}
	for _, word := range slices.AppendSeq(slices.Clone(league.StatusColumn.Choices), maps.Keys(league.StatusColumn.Synonyms)) {
		words[schema.Key(word)] = league.Named[league.Status](statusNames, cmp.Or(league.StatusColumn.Synonyms[word], word))
	}
	return words
}()

// statusOf reads the words with which a cell opens, as in "Rained out (make-up 6/2)".
func statusOf(text string) league.Status {
	const mostWords = 2
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for n := min(len(words), mostWords); n > 0; n-- {
		if status, known := statusWords[schema.Key(strings.Join(words[:n], ""))]; known {
			return status
		}
	}
	return league.Ordinary
}

func isStatus(text string) bool { return statusOf(text) != league.Ordinary }

func (s *schedule) readStatus(row sheet.Row, g *game) {
	status, upcoming := league.Ordinary, false
	for _, column := range s.status {
		status = max(status, statusOf(row.Text(column)))
		upcoming = upcoming || isUpcoming(row.Text(column))
	}
	away, home := g.row.Int(league.AwayScoreColumn), g.row.Int(league.HomeScoreColumn)
	// Many exports give a game that has not been played a score of 0-0.
	if status == league.Cancelled || (upcoming || status != league.Ordinary) && away+home == 0 {
		g.row.Values = slices.DeleteFunc(g.row.Values, func(v schema.Value) bool { return slices.Contains(scoreColumns[:], v.Field) })
	}
	if status == league.Ordinary && away+home == 0 && g.row.Has(league.HomeScoreColumn) && !g.row.Has(league.WinnerColumn) {
		s.scoreless = append(s.scoreless, row.At())
	}
	if status == league.Forfeit && away+home == 0 && !g.row.Has(league.WinnerColumn) {
		s.forfeitBySide(row, g)
	} else if status != league.Ordinary && g.status() < status {
		g.row.Put(league.StatusColumn.Is(statusNames[status]))
	}
	if cell := row.Cell(s.statusColumn); g.pending() && !upcoming && !notation.IsBlank(cell.Text) && !notation.IsNumber(cell.Text) && notation.TimeIn(cell.Text) == "" {
		s.unexplained = append(s.unexplained, cell)
	}
}

// forfeitBySide reads a forfeit that has no score or winner, from the word in place of one side's runs.
func (s *schedule) forfeitBySide(row sheet.Row, g *game) {
	g.row.Put(league.StatusColumn.Is(league.Forfeit.String()))
	if s.sides[league.Home] == 0 {
		return
	}
	switch away, home := statusOf(row.Text(s.scores[league.Away])) == league.Forfeit, statusOf(row.Text(s.scores[league.Home])) == league.Forfeit; {
	case away && !home:
		g.row.Put(league.WinnerColumn.Is(g.teams[league.Home]).Guess())
	case home && !away:
		g.row.Put(league.WinnerColumn.Is(g.teams[league.Away]).Guess())
	default:
		return
	}
	s.Note("A team with a forfeit in place of its runs is taken to have lost.")
}

func isUpcoming(text string) bool {
	return notation.OneOf("scheduled upcoming pending unplayed notstarted preview pregame inprogress live active confirmed published tbd tba", text)
}
