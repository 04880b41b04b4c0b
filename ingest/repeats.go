package ingest

import (
	"cmp"
	"slices"
	"time"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// meeting is two teams on one day, which a row gives as a Day or else as a Date.
type meeting struct {
	season, day int
	stage       league.Stage
	date        time.Time
	teams       pair
}

// meetings groups the places in Games of the rows that share a day and teams.
func (b *builder) meetings() [][]int {
	var groups [][]int
	group := map[meeting]int{}
	for place, game := range b.Games {
		byDay := meeting{season: game.Season, stage: game.Stage, teams: pairOf(game.Teams), day: game.Day}
		byDate := meeting{season: game.Season, stage: game.Stage, teams: pairOf(game.Teams), date: game.Date}
		if game.Day == 0 && game.Date.IsZero() {
			continue
		}
		number := cmp.Or(group[byDate], group[byDay])
		if number > 0 && !game.Date.IsZero() && group[byDate] == 0 && !b.Games[groups[number-1][0]].Date.IsZero() {
			number = 0 // one Day, but two dates
		}
		if number == 0 {
			groups = append(groups, nil)
			number = len(groups)
		}
		groups[number-1] = append(groups[number-1], place)
		if game.Day > 0 {
			group[byDay] = number
		}
		if !game.Date.IsZero() {
			group[byDate] = number
		}
	}
	return slices.DeleteFunc(groups, func(places []int) bool { return len(places) < 2 })
}

// orderDoubleheaders puts the games of one day and teams in the order of their Game column or Times, however the sheet is sorted,
// and reports those that are one game entered twice.
func (b *builder) orderDoubleheaders() {
	for _, places := range b.meetings() {
		games := make([]*league.Game, len(places))
		for i, place := range places {
			games[i] = b.Games[place]
			for j, earlier := range games[:i] {
				if b.checkRepeat(earlier, games[i], b.Games[places[j]:place]) {
					break
				}
			}
		}
		timed := !slices.ContainsFunc(games, func(g *league.Game) bool { return g.Time == "" })
		slices.SortStableFunc(games, func(x, y *league.Game) int { return compareTurns(x, y, timed) })
		for i, place := range places {
			b.Games[place] = games[i]
		}
	}
}

// compareTurns is 0 where only the order of their rows says which of two games of one day and teams came first.
func compareTurns(x, y *league.Game, timed bool) int {
	order := max(gameNumber(x), 1) - max(gameNumber(y), 1)
	if order == 0 && timed {
		return cmp.Compare(x.Time, y.Time)
	}
	return order
}

// pointOutUnnumbered is for the typed games of a day that a log's row picks among by number.
func (b *builder) pointOutUnnumbered(games []*league.Game) {
	for i := 1; i < len(games); i++ {
		first, second := games[i-1], games[i]
		if pairOf(first.Teams) != pairOf(second.Teams) || first.Row.At == second.Row.At || b.unnumbered[first] ||
			first.Source == league.Simulated || second.Source == league.Simulated ||
			compareTurns(first, second, first.Time != "" && second.Time != "") != 0 {
			continue
		}
		b.unnumbered[first] = true
		at := second.Row.Where(league.AwayColumn)
		b.Warnf(at, "A log tells this game from the one in %s only by the order of their rows, so sorting Games would swap their lines and notes. "+
			"Number them 1 and 2 in a column headed Game, as a save would.", elsewhere(first.Row.At, at))
	}
}

func gameNumber(game *league.Game) int { return game.Row.Int(league.GameColumn) }

// checkRepeat reports whether the second of two rows for one day and teams seems to be the first again.
func (b *builder) checkRepeat(first, second *league.Game, between []*league.Game) bool {
	numbered := max(gameNumber(first), 1) != max(gameNumber(second), 1)
	timed := first.Time != second.Time && first.Time != "" && second.Time != ""
	if !first.Played() || !second.Played() || first.Stage == league.AllStar || numbered || timed || first.Row.At == second.Row.At && first.Part > 0 {
		return false
	}
	if second.Source == league.Simulated {
		first, second = second, first
	}
	const advice = "Remove one or, for a doubleheader, number them 1 and 2 in a column headed Game."
	at := second.Row.Where(league.AwayColumn)
	other := elsewhere(first.Row.At, at)
	// A doubleheader's rows stand among those of their day. A generated schedule has none, so there they come together, before a save fills in their Stage.
	apart := slices.ContainsFunc(between, func(g *league.Game) bool {
		return g.Day > first.Day && first.Day > 0 || g.Date.After(first.Date) && !first.Date.IsZero()
	})
	late := first.Row.Has(league.StageColumn) != second.Row.Has(league.StageColumn) && !b.SettingsIn(first.Season).EnteredSchedule
	switch typed := first.Source == league.Entered; {
	case second.Source == league.Simulated:
		return false
	case typed && sameOutcome(first, second) && second.Scored && second.Status != league.Forfeit:
		b.Errorf(at, "This game is entered twice: %s has the same day, teams and score. %s", other, advice)
	case typed && sameOutcome(first, second):
		b.Warnf(at, "This game may be entered twice: %s has the same day, teams and winner. Both count. %s", other, advice)
	case apart || late || !typed && !b.Format1:
		b.objectf(at, "This is a second score for a game that was played: %s has the same day and teams. To correct that one, type over it. %s", other, advice)
	default:
		return false
	}
	return true
}

// sameOutcome reports whether two games between one pair came out alike, whichever side each puts at home.
func sameOutcome(x, y *league.Game) bool {
	winner := func(g *league.Game) league.TeamID {
		if side, won := g.Verdict.Winner(); won {
			return g.Teams[side]
		}
		return league.NoTeam
	}
	score := y.Score
	if x.Teams != y.Teams {
		slices.Reverse(score[:])
	}
	return x.Score == score && winner(x) == winner(y)
}

func (b *builder) checkGamesPerTeam() {
	played := map[gameKey]int{}
	for _, game := range b.Games {
		if game.Stage != league.Regular {
			continue
		}
		for _, team := range game.Teams {
			key := gameKey{team: team, season: game.Season}
			if played[key]++; played[key] == league.MaxGamesPerTeam+1 {
				b.Errorf(game.Row.At, "This game takes %s past the limit of %s games per team in a season.", schema.Quote(b.TeamName(team)), schema.Digits(league.MaxGamesPerTeam))
			}
		}
	}
}
