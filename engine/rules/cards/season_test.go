package cards_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/cards"
	"pennant/engine/rules/cards/cardtest"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/score"
	"pennant/engine/story"
)

// series plays a league's first two clubs against each other, turn about at home.
type series struct {
	rules.Session
	l      *league.League
	season *rules.Season
	games  int
	played int
	seed   dice.Key
}

func sidesOn(day int) [2]league.TeamID {
	return [2]league.TeamID{league.TeamID(1 - day%2), league.TeamID(day % 2)}
}

func newSeries(t *testing.T, l *league.League, games int) *series {
	t.Helper()
	model, problems := cards.RuleSet.Prepare(l)
	if problems.Failed() {
		t.Fatal(problems)
	}
	s := &series{Session: model.NewSession(), l: l, games: games}
	season := &rules.Season{Number: 1, Days: games, Games: slices.Repeat([]int{games}, len(l.Teams))}
	for day := 1; day <= games; day++ {
		season.Fixtures = append(season.Fixtures, league.Fixture{Teams: sidesOn(day), Day: day})
	}
	s.season = season
	s.BeginSeason(season)
	return s
}

func (s *series) next() *rules.Game {
	if s.played > 0 && s.played%s.games == 0 {
		s.BeginSeason(s.season)
	}
	s.played++
	day := (s.played-1)%s.games + 1
	set := &rules.Set{Season: 1, Teams: sidesOn(day), Games: 1}
	return &rules.Game{Set: set, Day: day, Fixture: day, Dice: dice.Name("series").With(s.seed + dice.Key(s.played)), Reported: true}
}

func (s *series) play(games int) (records []*league.Game) {
	for range games {
		match, out := s.next(), rules.Outcome{}
		s.Play(match, &out)
		records = append(records, &league.Game{Teams: match.Teams, Result: out.Result, Box: out.Box})
	}
	return records
}

func totals(records []*league.Game) *figures {
	f := newFigures()
	for _, record := range records {
		for _, line := range record.Box.Batting {
			f.bat(line.Player, line.Counts())
		}
		for _, line := range record.Box.Pitching {
			f.pitch(line.Player, line.Counts(), 1)
		}
	}
	return f
}

func starter(record *league.Game, team league.TeamID) league.PlayerID {
	return story.Plays(record).Lineups[slices.Index(record.Teams[:], team)].Field[league.Pitcher]
}

func TestAnUnusualLineComesBackThoughItNeedsNegativeEntries(t *testing.T) {
	l := cardtest.League(4, 6, deck.UsageLimitSetting.Is("none"), deck.RarePlayRateSetting.Of(0))
	l.Statistics.Batting = l.Statistics.Batting[1:]
	cardtest.Bats(l, 0, 560, 190, 20, 6, 2, 10, 12)
	cardtest.Bats(l, league.NoPlayer, 560, 100, 36, 0, 30, 94, 188) // his opposite, to keep the league average
	l.Players[0].Row.Put(deck.PowerColumn.Is("N"))
	s := newSeries(t, l, 162)
	counts := rules.Counts{Batting: make([]league.Batting, len(l.Players)), Pitching: make([]league.Pitching, len(l.Players))}
	for range 20_000 {
		match := s.next()
		match.Reported, match.Counted = false, true
		s.Play(match, &rules.Outcome{})
	}
	s.Drain(&counts)
	his := counts.Batting[0]
	for stat, real := range map[league.BattingStat]int{league.Hits: 190, league.HomeRuns: 2, league.Walks: 10, league.Strikeouts: 12} {
		got, noise := 560*per(his[stat], his[league.AtBats]), 3*float64(real)/math.Sqrt(float64(his[stat]))
		if math.Abs(got-float64(real)) > noise+.02*float64(real) {
			t.Errorf("he has %.1f %s in 560 at-bats, not %d", got, league.BattingColumns[stat].Name, real)
		}
	}
}

func TestTheManagerKeepsARotationAndRestsRelievers(t *testing.T) {
	l := build(t, sample(t, 2), deck.RarePlayRateSetting.Of(0))
	records := newSeries(t, l, 162).play(162)
	lastStart, streak := map[league.PlayerID]int{}, map[league.PlayerID]int{}
	for day, record := range records {
		worked := map[league.PlayerID]int{}
		for _, line := range record.Box.Pitching {
			worked[line.Player] = streak[line.Player] + 1
			if last, started := lastStart[line.Player]; started && day-last < 4 && line.Counts()[league.Starts] == 1 {
				t.Errorf("%s starts on days %d and %d", l.Players[line.Player].Name, last, day)
			}
			if line.Counts()[league.Starts] == 1 {
				lastStart[line.Player] = day
			}
			if worked[line.Player] > 3 {
				t.Errorf("%s pitches a fourth game running on day %d", l.Players[line.Player].Name, day)
			}
		}
		streak = worked
	}
	got := totals(records)
	for id, real := range realFigures(l).pitching {
		if miss := got.pitching[id][league.Starts] - real[league.Starts]; miss < -2 || miss > 2 {
			t.Errorf("%s has %d starts, and really had %d", l.Players[id].Name, got.pitching[id][league.Starts], real[league.Starts])
		}
	}
}

func TestClosersGetMostSaves(t *testing.T) {
	const seasons = 10 // one season's share swings by five points either way
	l := build(t, sample(t, 2), deck.RarePlayRateSetting.Of(0))
	closers, all := 0, 0
	for season := range seasons {
		s := newSeries(t, l, 162)
		s.seed = dice.Key(season * 162)
		for id, line := range totals(s.play(162)).pitching {
			all += line[league.Saves]
			if l.Players[id].Row.Text(deck.RoleColumn) == "closer" {
				closers += line[league.Saves]
			}
		}
	}
	if closers < all*2/3 {
		t.Errorf("the closers have %d of %d saves", closers, all)
	}
}

func TestTheUsageLimitHoldsWhileThereIsASubstitute(t *testing.T) {
	for limit, want := range map[string][2]int{"110%": {140, 170}, "130%": {180, 206}, "none": {650, 850}} {
		l := cardtest.League(4, 6, deck.UsageLimitSetting.MustParse(limit), deck.RarePlayRateSetting.Of(0))
		l.Statistics.Batting = l.Statistics.Batting[1:]
		cardtest.Bats(l, 0, 140, 70, 10, 1, 15, 13, 10).Put(league.GamesColumn.OfInt(36))
		// The busiest batter shows how long the real season was, and covers the catcher.
		cardtest.Bats(l, cardtest.Find(l, "away sub1"), 560, 140, 20, 1, 10, 50, 90).Put(league.GamesColumn.OfInt(162))
		if got := totals(newSeries(t, l, 162).play(162)).batting[0][league.PlateAppearances]; got < want[0] || got > want[1] {
			t.Errorf("at %s a leadoff man with 154 real turns has %d", limit, got)
		}
	}
}

func TestLineupsFollowOrderAndPitchersAreBattedFor(t *testing.T) {
	l := cardtest.League(4, 6, deck.DHSetting.Is("no"))
	records := newSeries(t, l, 162).play(20)
	for side, lineup := range story.Plays(records[0]).Lineups {
		for slot, id := range lineup.Order[:8] {
			if l.Players[id].Order != slot+1 {
				t.Errorf("side %d has %s batting %d", side, l.Players[id].Name, slot+1)
			}
		}
	}
	pinchHitters := 0
	for _, record := range records {
		for _, line := range record.Box.Batting {
			if line.Slot == 9 && line.Position == league.NoPosition {
				pinchHitters++
			}
		}
	}
	if pinchHitters < 10 {
		t.Errorf("%d batted for pitchers in 20 games", pinchHitters)
	}
}

func TestWithNoPositionsTheStatisticsSayWhoPitches(t *testing.T) {
	l := cardtest.League(1, 6, deck.RarePlayRateSetting.Of(0))
	for id := range l.Players {
		l.Players[id].Positions, l.Players[id].Order = nil, 0
	}
	real := realFigures(l)
	for _, record := range newSeries(t, l, 162).play(162) {
		for _, line := range record.Box.Batting {
			if real.pitching[line.Player] != nil && line.Slot > 0 {
				t.Fatalf("%s bats", l.Players[line.Player].Name)
			}
		}
	}
}

func TestAnOrderOutranksAPositionAndMayLeaveThePitcherAPlace(t *testing.T) {
	l := cardtest.League(4, 6, deck.DHSetting.Is("no"))
	player := func(name string) *league.Player { return &l.Players[cardtest.Find(l, "home "+name)] }
	player("SS").Positions = []league.Position{league.Catcher}
	player("RF").Order, player("DH").Order = 9, 0
	record := newSeries(t, l, 162).play(1)[0]
	var got []string
	for _, id := range story.Plays(record).Lineups[league.Home].Order {
		got = append(got, strings.TrimPrefix(l.Players[id].Name, "home "))
	}
	if want := []string{"C", "1B", "2B", "3B", "SS", "LF", "CF", "P", "RF"}; !slices.Equal(got, want) {
		t.Errorf("the order is %v", got)
	}
}

func TestRestUsageAndAbsencesAreReadBackFromBoxScores(t *testing.T) {
	for _, dh := range []string{"yes", "no"} {
		l := build(t, sample(t, 2), deck.DHSetting.Is(dh), deck.RarePlayRateSetting.Of(.3), deck.UsageLimitSetting.Of(.7))
		straight := newSeries(t, l, 60).play(60)
		resumed := newSeries(t, l, 60)
		for _, record := range straight[:35] {
			resumed.Fold(resumed.next(), record)
		}
		copied := newSeries(t, l, 60)
		copied.CopyFrom(resumed.Session)
		copied.played = resumed.played
		for name, s := range map[string]*series{"resumed": resumed, "copied": copied} {
			if !reflect.DeepEqual(s.play(25), straight[35:]) {
				t.Errorf("with DH %s the %s season went differently", dh, name)
			}
		}
	}
}

func TestAScoreWithNoBoxMovesTheRotationOn(t *testing.T) {
	l := build(t, sample(t, 2), deck.RarePlayRateSetting.Of(0))
	straight, entered := newSeries(t, l, 162).play(3), newSeries(t, l, 162)
	for range 2 {
		match := entered.next()
		entered.Fold(match, &league.Game{Teams: match.Teams})
	}
	if got, want := starter(entered.play(1)[0], 0), starter(straight[2], 0); got != want {
		t.Errorf("%s starts the third game, not %s", l.Players[got].Name, l.Players[want].Name)
	}
}

func TestAPitcherTradedToAClubThatIsFarBehindStillStarts(t *testing.T) {
	l := cardtest.League(0, 0)
	ace, oldRow := cardtest.Find(l, "home P"), league.PlayerID(len(l.Players))
	l.Players = append(l.Players, league.Player{Person: ace, Team: 0, Departed: true})
	l.Teams = append(l.Teams, league.Team{Name: "third"})
	for _, p := range l.Players[:ace+1] {
		if p.Team == 0 {
			p.Team, p.Person = 2, league.PlayerID(len(l.Players))
			l.Players = append(l.Players, p)
		}
	}
	s := newSeries(t, l, 162)
	for range 40 {
		match := s.next()
		match.Teams, match.Fixture = [2]league.TeamID{0, 2}, 0
		s.Fold(match, &league.Game{Box: &league.Box{Pitching: []league.PitchingLine{{Player: oldRow}}}})
	}
	if got := starter(s.play(1)[0], 1); got != ace {
		t.Errorf("%s starts", l.Players[got].Name)
	}
}

func TestNinePlayersWithNoPositionsOrStatisticsCanPlay(t *testing.T) {
	l := cardtest.League(0, 0, deck.RarePlayRateSetting.Of(1))
	l.Statistics = league.Statistics{}
	for id := range l.Players {
		l.Players[id].Positions = nil
	}
	l.Players[0].Team, l.Players[len(l.Players)-1].Team = league.NoTeam, league.NoTeam
	for _, record := range newSeries(t, l, 30).play(30) {
		for _, lineup := range story.Plays(record).Lineups {
			if order := slices.Sorted(slices.Values(lineup.Order[:])); len(slices.Compact(order)) != 9 || lineup.HasDH() {
				t.Fatalf("the lineup is %+v", lineup)
			}
		}
	}
}

func TestDraftedAndTradedPlayersKeepTheirCards(t *testing.T) {
	book := sample(t, 4)
	before, _ := deck.New(build(t, book))
	clubs := book.Rows[league.TeamsSheet]
	for i := range book.Rows[league.PlayersSheet] {
		book.Rows[league.PlayersSheet][i].Put(clubs[i%len(clubs)].Get(league.TeamColumn))
	}
	after, _ := deck.New(build(t, book))
	if !reflect.DeepEqual(before.Batters, after.Batters) || !reflect.DeepEqual(before.Pitchers, after.Pitchers) {
		t.Error("the cards changed")
	}
}

func TestWhoeverEntersWhileHisSideBatsIsAPinchHitterOrRunner(t *testing.T) {
	for _, dh := range []string{"yes", "no"} {
		l := build(t, sample(t, 2), deck.DHSetting.Is(dh), deck.RarePlayRateSetting.Of(.5), deck.AutomaticRunnerSetting.Is("yes"))
		entered := 0
		for _, record := range newSeries(t, l, 60).play(600) {
			for _, step := range story.Told(l, record).Steps {
				if c := step.Change; c != nil && c.Side == step.Batting && c.Slot > 0 && c.Position != league.Pitcher {
					if entered++; score.PinchRole(&step) == 0 {
						t.Errorf("with DH %s: %s", dh, step.Text)
					}
				}
			}
		}
		if entered == 0 {
			t.Errorf("with DH %s nobody entered", dh)
		}
	}
}
