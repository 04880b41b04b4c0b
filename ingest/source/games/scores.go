package games

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
	"pennant/ingest/source/teams"
)

var bothScores = regexp.MustCompile(`(?i)^(?:([wlt]),? ?)?(\d{1,4}) ?(?:[-–—:]|to) ?(\d{1,4})(?:,? ?([wlt]))?(?: ?\(?(?:f/)?(\d{1,2})?(?: inn\w*\.?)?\)?)?$`)

var (
	ownWin  = regexp.MustCompile(`(?i)^(w|win|won)(-wo)?$`)
	ownLoss = regexp.MustCompile(`(?i)^(l|loss|lost)(-wo)?$`)
)

func isWonOrLost(text string) bool { return ownWin.MatchString(text) || ownLoss.MatchString(text) }

// runsAndInnings is one side's runs with the length of the game, as in 5 F/10.
var runsAndInnings = regexp.MustCompile(`(?i)^(\d{1,2}) \(?f/(\d{1,2})\)?$`)

func (s *schedule) readScore(rows [2]sheet.Row, g *game, homeFirst bool) {
	row, columns := rows[league.Away], s.scores
	if s.opponent+s.matchup > 0 && homeFirst && !s.scoresByName() {
		slices.Reverse(columns[:])
	}
	if notation.OneOf("l", rows[0].Text(columns[0])) && notation.OneOf("l", rows[1].Text(columns[1])) {
		g.row.Put(league.StatusColumn.Is(league.DoubleForfeitName))
	}
	for side, column := range columns {
		switch text := rows[side].Text(column); {
		case isStatus(text) || notation.OneOf("l", text) || notation.IsBlank(text):
		case notation.OneOf("w", text):
			g.row.Put(league.WinnerColumn.Is(g.teams[side]))
		case runsAndInnings.MatchString(text):
			found := runsAndInnings.FindStringSubmatch(text)
			runs, _ := strconv.Atoi(found[1])
			g.row.Put(scoreColumns[side].OfInt(runs))
			if v, err := league.InningsColumn.Parse(found[2]); err == nil && !g.row.Has(league.InningsColumn) {
				g.row.Put(v)
			}
		default:
			if v, ok := s.Value(rows[side], column, scoreColumns[side], &s.Problems); ok {
				g.row.Put(v)
			}
		}
	}
	if winner := s.ReadText(row, s.winner, winnerHeading); !notation.IsBlank(winner) && !isStatus(winner) {
		g.row.Put(league.WinnerColumn.Is(winner))
	}
	own, other := g.teams[league.Away], g.teams[league.Home]
	if homeFirst {
		own, other = other, own
	}
	cell := row.Cell(s.score)
	switch outcome := row.Text(s.outcome); {
	case ownWin.MatchString(outcome):
		g.row.Put(league.WinnerColumn.Is(own))
	case ownLoss.MatchString(outcome):
		g.row.Put(league.WinnerColumn.Is(other))
	}
	switch {
	case notation.IsBlank(cell.Text) || isStatusOrMark(cell.Text) && !isWonOrLost(cell.Text) && len(cell.Text) > 1:
	case teams.Key(cell.Text) == teams.Key(own) || teams.Key(cell.Text) == teams.Key(other):
		g.row.Put(league.WinnerColumn.Is(cell.Text))
	default:
		s.readBothScores(cell, g, homeFirst)
	}
}

var (
	eachTeamsRuns = regexp.MustCompile(`^(.+?) (\d+)(?:, ?| - | )(.+?) (\d+)$`)
	winnerAndRuns = regexp.MustCompile(`(?i)^(.+?)(?: (?:won|wins?))?,? (\d+ ?[-–] ?\d+)$`)
)

// withoutTeams respells "Herons 7, Otters 3" or "Herons won 7-3" from the side of the first team.
func withoutTeams(text, first, second string) string {
	is := func(written, team string) bool { return teams.Key(written) == teams.Key(team) }
	if found := eachTeamsRuns.FindStringSubmatch(text); found != nil {
		switch {
		case is(found[1], first) && is(found[3], second):
			return found[2] + "-" + found[4]
		case is(found[1], second) && is(found[3], first):
			return found[4] + "-" + found[2]
		}
	}
	if found := winnerAndRuns.FindStringSubmatch(text); found != nil {
		switch {
		case is(found[1], first):
			return "W " + found[2]
		case is(found[1], second):
			return "L " + found[2]
		}
	}
	return text
}

// readBothScores reads a cell such as 7-3, which is in the order of the teams unless a W, an L or the Winner says otherwise.
func (s *schedule) readBothScores(cell sheet.Cell, g *game, homeFirst bool) {
	firstSide := league.Away
	if homeFirst {
		firstSide = league.Home
	}
	found := bothScores.FindStringSubmatch(withoutTeams(cell.Text, g.teams[firstSide], g.teams[firstSide.Other()]))
	if found == nil || cell.Kind == sheet.Date {
		s.unscored = append(s.unscored, cell)
		return
	}
	first, _ := strconv.Atoi(found[2])
	second, _ := strconv.Atoi(found[3])
	mark, winner := strings.ToLower(found[1]+found[4]), teams.Key(g.row.Text(league.WinnerColumn))
	won := mark == "w" || winner == teams.Key(g.teams[firstSide])
	lost := mark == "l" || winner == teams.Key(g.teams[firstSide.Other()])
	if won && first < second || lost && first > second {
		first, second = second, first
	}
	g.row.Put(scoreColumns[firstSide].OfInt(first))
	g.row.Put(scoreColumns[firstSide.Other()].OfInt(second))
	if v, err := league.InningsColumn.Parse(found[5]); err == nil {
		g.row.Put(v)
	}
	s.Note("A score such as 7-3 is read in the order in which the teams are named.")
}

// scoresByName reports whether the headings of the scores say which is the home side's. Otherwise they follow the order of the teams.
func (s *schedule) scoresByName() bool {
	return s.opponent == 0 && sideNamed(s.HeadingOf(s.scores[league.Home])) > 0
}
