package roster

import (
	"slices"
	"strings"
	"testing"

	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

// clubOf is one club whose players have these positions, and are worth less as they go.
func clubOf(positions string) *league.League {
	l := &league.League{Teams: []league.Team{{Name: "Owls"}}}
	l.Seasons, l.GamesPerTeam = 1, 30
	for i, text := range strings.Fields(positions) {
		own, _ := league.ParsePositions(strings.Trim(text, "?"))
		l.Players = append(l.Players, league.Player{Name: text, Person: league.PlayerID(i), Positions: own})
	}
	return l
}

const full = "C 1B 2B 3B SS LF CF RF DH P"

var needs = Needs{Hitters: 9, Pitchers: 1, Players: 10}

func clubs(t *testing.T, l *league.League) *Clubs {
	t.Helper()
	c, problems := NewClubs(l, needs)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return c
}

func on(stage league.Stage, day int) *rules.Game {
	return &rules.Game{Set: &rules.Set{Season: 1, Stage: stage}, Day: day}
}

type ids = []league.PlayerID

func TestLineups(t *testing.T) {
	for name, c := range map[string]struct {
		positions string
		orders    map[int]int
		field     ids // from catcher to designated hitter
		order     ids
	}{
		"a blank lineup is nine different players": {
			"? ? ? ? ? ? ? ? ? P", nil, ids{0, 1, 2, 3, 4, 5, 6, 7, 8}, ids{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"a versatile player makes room for a better side": {
			"SS/2B SS C 1B 3B LF CF RF DH P 2B", nil, ids{2, 3, 0, 4, 1, 5, 6, 7, 8}, ids{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"a third first baseman sits while a catcher plays": {
			"1B 1B 1B 2B 3B SS LF CF RF P C", nil, ids{10, 0, 3, 4, 5, 6, 7, 8, 1}, ids{0, 1, 3, 4, 5, 6, 7, 8, 10}},
		"somebody plays out of position if he must": {
			"1B 1B 1B 2B 3B SS LF CF RF P", nil, ids{2, 0, 3, 4, 5, 6, 7, 8, 1}, ids{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"a shared Order benches nobody who has his own": {
			full + " C", map[int]int{0: 1, 10: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9}, ids{0, 1, 2, 3, 4, 5, 6, 7, 8}, ids{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"Order is kept, and the rest fill the gaps": {
			full + " C", map[int]int{10: 4, 7: 1, 9: 1}, ids{10, 1, 2, 3, 4, 5, 6, 7, 0}, ids{7, 0, 1, 10, 2, 3, 4, 5, 6}},
	} {
		l := clubOf(c.positions)
		for id, order := range c.orders {
			l.Players[id].Order = order
		}
		clubs := clubs(t, l)
		got := clubs.Lineup(clubs.Members(0), Choice{Pitcher: 9, DH: true})
		if !slices.Equal(got.Field[league.Catcher:], c.field) || !slices.Equal(got.Order[:], c.order) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestWithoutADesignatedHitterThePitcherBatsLast(t *testing.T) {
	l := clubOf(full)
	l.Players[9].Order = 1
	c := clubs(t, l)
	if got := c.Lineup(c.Members(0), Choice{Pitcher: 9}); got.HasDH() || !slices.Equal(got.Order[:], ids{0, 1, 2, 3, 4, 5, 6, 7, 9}) {
		t.Errorf("got %+v", got)
	}
}

func TestAvailabilityFollowsFromUntilAndAbsences(t *testing.T) {
	l := clubOf(full + " C C")
	l.Players[0].Until, l.Players[10].From, l.Players[10].Until = 10, 11, 30
	l.Absences = []league.Absence{{Season: 1, Player: 11, From: 5, Until: 6}, {Season: 2, Player: 11}}
	r := clubs(t, l).NewRoster()
	r.BeginSeason(&rules.Season{Days: 30})
	for _, c := range []struct {
		game     *rules.Game
		catchers ids
		changed  bool
	}{
		{on(league.Regular, 1), ids{0, 11}, true}, {on(league.Regular, 4), ids{0, 11}, false},
		{on(league.Regular, 5), ids{0}, true}, {on(league.Regular, 7), ids{0, 11}, true},
		{on(league.Regular, 11), ids{10, 11}, true}, {on(league.Playoff, 35), ids{10, 11}, false},
	} {
		players, changed := r.Available(c.game, league.Home)
		catchers := slices.DeleteFunc(slices.Clone(players), func(id league.PlayerID) bool { return l.Players[id].Name != "C" })
		if !slices.Equal(catchers, c.catchers) || changed != c.changed {
			t.Errorf("day %d: catchers %v, changed %v", c.game.Day, catchers, changed)
		}
	}
}

func TestAClubThatCannotFieldASideIsAnError(t *testing.T) {
	departure, injury := clubOf(full), clubOf(full)
	departure.Players[3].Until = 12
	injury.Absences = []league.Absence{{Season: 1, Player: 9, From: 20, Until: 21}}
	for want, l := range map[string]*league.League{
		"it has 8 hitters and needs 9":            clubOf("C 1B 2B 3B SS LF CF RF P P"),
		"it has 9 players and needs 10":           clubOf("? ? ? ? ? ? ? ? ?"),
		"on day 13 of season 1: it has 8 hitters": departure,
		"day 20 of season 1: it has 0 pitchers":   injury,
	} {
		if _, problems := NewClubs(l, needs); len(problems) != 1 || !strings.Contains(problems[0].Text, want) {
			t.Errorf("got %q, want %q", problems.Error(), want)
		}
	}
}

func TestAnAbsenceThatWouldLeaveAClubShortIsWaived(t *testing.T) {
	r := clubs(t, clubOf(full+" C")).NewRoster()
	r.Played(on(league.Regular, 1), []league.Absence{{Player: 0, Games: 5}, {Player: 1, Games: 5}})
	if players, _ := r.Available(on(league.Regular, 2), league.Home); len(players) != 10 || !slices.Equal(r.Recalled(0), ids{0}) {
		t.Errorf("available %v, recalled %v", players, r.Recalled(0))
	}
}

func TestAllStarsAreTheirClubsBestAtEachPosition(t *testing.T) {
	l := clubOf(full + " " + full)
	l.Teams = append(l.Teams, league.Team{Name: "Hens"})
	for id := range l.Players {
		l.Players[id].Team, l.Players[id].Order = league.TeamID(id/10), id%10+1
	}
	best := ids{0, 11, 2, 13, 4, 15, 6, 17, 8}
	c, _ := NewClubs(l, Needs{Worth: func(id league.PlayerID) float64 { return float64(min(slices.Index(best, id), 0)) }})
	game := on(league.AllStar, 1)
	game.Teams[league.Home], game.Squads[league.Home] = league.FirstStars, []league.TeamID{0, 1}
	players, _ := c.NewRoster().Available(game, league.Home)
	if got := c.Lineup(players, Choice{Pitcher: 9, DH: true, IgnoreOrder: true}); !slices.Equal(got.Field[league.Catcher:], best) {
		t.Errorf("got %v", got.Field)
	}
}

func TestASharedOrderIsPointedOutAtItsCell(t *testing.T) {
	l := clubOf(full + " LF RF")
	for _, id := range []int{0, 9, 10} { // the pitcher's is his turn on the staff
		l.Players[id].Order = 1
	}
	l.Players[7].Order, l.Players[7].Until = 2, 10
	l.Players[11].Order, l.Players[11].From = 2, 11
	cell := league.OrderColumn.OfInt(1)
	cell.At.Row = 12
	l.Players[10].Row = schema.NewRow(cell)
	_, problems := NewClubs(l, needs)
	if len(problems) != 1 || problems.Failed() || problems[0].At != cell.At || !strings.Contains(problems[0].Text, "LF and C both have Order 1 for Owls") {
		t.Errorf("got %+v", problems)
	}
}
