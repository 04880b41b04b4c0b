package schedule

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// shaped is a request for conferences with divisions of these sizes.
func shaped(games, length int, conferences ...[]int) Request {
	r := Request{Games: games, SeriesLength: length, DivisionGames: EvenSpread, InterleagueGames: EvenSpread}
	division := 0
	for conference, divisions := range conferences {
		for _, size := range divisions {
			r.Conference = append(r.Conference, slices.Repeat([]int{conference}, size)...)
			r.Division = append(r.Division, slices.Repeat([]int{division}, size)...)
			division++
		}
	}
	return r
}

func (r Request) with(division, interleague int) Request {
	r.DivisionGames, r.InterleagueGames = division, interleague
	return r
}

// tally is a schedule counted up.
type tally struct {
	Schedule
	hosted [2][][]int // by half, home team and away team
	days   int
}

func (c tally) home(a, b int) int  { return c.hosted[0][a][b] + c.hosted[1][a][b] }
func (c tally) games(a, b int) int { return c.home(a, b) + c.home(b, a) }

func distance(a, b int) int { return max(a-b, b-a) }

// generate makes a schedule and checks what must hold of every one.
func generate(t *testing.T, r Request) tally {
	t.Helper()
	season, refusal := Generate(r)
	if refusal != nil {
		t.Fatalf("%+v refused: %s", r, refusal.Text)
	}
	teams := len(r.Division)
	c := tally{Schedule: season}
	for range teams {
		c.hosted[0] = append(c.hosted[0], make([]int, teams))
		c.hosted[1] = append(c.hosted[1], make([]int, teams))
	}
	busyUntil := make([]int, teams)
	seriesAhead := map[[2]int]float64{} // how many more a pair plays in the first half
	for i, s := range season.Series {
		last := s.FirstDay + s.Games - 1
		switch {
		case s.Away == s.Home || s.Games < 1 || s.Games > r.SeriesLength:
			t.Fatalf("%+v: bad series %+v", r, s)
		case s.FirstDay <= max(busyUntil[s.Away], busyUntil[s.Home]):
			t.Fatalf("%+v: %+v overlaps another series", r, s)
		case i > 0 && s.FirstDay < season.Series[i-1].FirstDay:
			t.Fatalf("%+v: %+v is out of order", r, s)
		case s.FirstDay <= season.MidDay && last > season.MidDay:
			t.Fatalf("%+v: %+v spans mid-season", r, s)
		}
		busyUntil[s.Away], busyUntil[s.Home] = last, last
		half := 0
		if s.FirstDay > season.MidDay {
			half = 1
		}
		c.hosted[half][s.Home][s.Away] += s.Games
		series := 1.0
		if r.HomeAndHome && r.SeriesLength == 6 && s.Games == 3 {
			series = 0.5
		}
		seriesAhead[[2]int{min(s.Away, s.Home), max(s.Away, s.Home)}] += series * float64(1-2*half)
	}
	for pair, ahead := range seriesAhead {
		if math.Abs(ahead) > 1 {
			t.Fatalf("%+v: %v play %v more series in the first half", r, pair, ahead)
		}
	}
	c.days = slices.Max(busyUntil)
	for team := range teams {
		c.checkTeam(t, r, team)
	}
	return c
}

func (c tally) checkTeam(t *testing.T, r Request, a int) {
	t.Helper()
	var home, games, interleague int
	for b := range r.Division {
		home += c.home(a, b)
		games += c.games(a, b)
		if r.distance(a, b) == unrelated {
			interleague += c.games(a, b)
		}
		if a != b && r.distance(a, b) == sameDivision && r.DivisionGames != EvenSpread && c.games(a, b) != r.DivisionGames {
			t.Fatalf("%+v: rivals %d and %d play %d", r, a, b, c.games(a, b))
		}
		if distance(c.home(a, b), c.home(b, a)) > r.SeriesLength {
			t.Fatalf("%+v: %d and %d host %d and %d", r, a, b, c.home(a, b), c.home(b, a))
		}
	}
	if games != r.Games || distance(home, games-home) > r.SeriesLength {
		t.Fatalf("%+v: team %d plays %d, %d at home", r, a, games, home)
	}
	outnumbers := 2*sizes(r.Conference)[r.Conference[a]] > len(r.Conference)
	if r.InterleagueGames != EvenSpread && !outnumbers && interleague != r.InterleagueGames {
		t.Fatalf("%+v: team %d plays %d interleague games", r, a, interleague)
	}
}

// span is the fewest and the most games between pairs at these distances.
func (c tally) span(r Request, distances ...int) (fewest, most int) {
	fewest = r.Games
	for a := range r.Division {
		for b := range a {
			if slices.Contains(distances, r.distance(a, b)) {
				fewest, most = min(fewest, c.games(a, b)), max(most, c.games(a, b))
			}
		}
	}
	return fewest, most
}

func randomRequest(random *rand.Rand, teams int) Request {
	conferences := [][]int{{1}}
	for range teams - 1 {
		last := len(conferences) - 1
		switch roll := random.IntN(teams + 2); {
		case roll == 0:
			conferences = append(conferences, []int{1})
		case roll < 4:
			conferences[last] = append(conferences[last], 1)
		default:
			conferences[last][len(conferences[last])-1]++
		}
	}
	games := 1 + random.IntN(170)
	return shaped(games+teams*games%2, 1+random.IntN(7), conferences...)
}

func TestPairsMeetEquallyOftenToWithinOneSeries(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for teams := 2; teams <= 64; teams++ {
		for range 12 {
			r := randomRequest(random, teams)
			r.HomeAndHome = random.IntN(2) == 0
			if fewest, most := generate(t, r).span(r, sameDivision, sameConference, unrelated); most-fewest > r.SeriesLength {
				t.Errorf("%+v: pairs play from %d to %d games", r, fewest, most)
			}
		}
	}
}

func TestCountsAreMetOrTheNearestOfferedCanBe(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	met, cured := 0, 0
	for teams := 2; teams <= 64; teams++ {
		for range 8 {
			r := randomRequest(random, teams).with(max(random.IntN(12)-3, EvenSpread), max(random.IntN(30)-10, EvenSpread))
			_, obstacle := r.pools()
			if obstacle == nil {
				generate(t, r)
				met++
				continue
			}
			for _, count := range r.nearest(obstacle.Setting) {
				if _, err := fmt.Sscan(count, r.count(obstacle.Setting)); err != nil {
					t.Fatal(err)
				}
				generate(t, r)
				cured++
			}
		}
	}
	if met < 100 || cured < 100 {
		t.Errorf("only %d requests were met and %d cured", met, cured)
	}
}

func TestFourTeamsPlayBothSetsOfAPairBackToBackInEachHalf(t *testing.T) {
	sixes := shaped(36, 6, []int{4})
	sixes.HomeAndHome = true
	for _, r := range []Request{shaped(36, 3, []int{4}), sixes} {
		c := generate(t, r)
		if c.days != 36 || c.MidDay != 18 {
			t.Errorf("%d days, mid-season after %d", c.days, c.MidDay)
		}
		for _, s := range c.Series {
			if c.hosted[0][s.Home][s.Away] != 3 || c.hosted[1][s.Home][s.Away] != 3 {
				t.Errorf("%d does not host %d for one set in each half", s.Home, s.Away)
			}
			if s.FirstDay%6 == 1 && !slices.Contains(c.Series, Series{s.Home, s.Away, s.FirstDay + 3, 3}) {
				t.Errorf("%+v is not returned at once", s)
			}
		}
	}
}

func TestRoundRobinsWasteNoDayAndBalanceEachHalf(t *testing.T) {
	for teams := 2; teams <= 33; teams++ {
		c := generate(t, shaped(6*(teams-1), 3, []int{teams}))
		if want := 6 * (teams - 1 + teams%2); c.days != want || c.MidDay != want/2 {
			t.Errorf("%d teams take %d days with mid-season after %d, want %d", teams, c.days, c.MidDay, want)
		}
		for a := range teams {
			home := 0
			for b := range teams {
				home += c.hosted[0][a][b]
				if a != b && c.hosted[0][a][b]+c.hosted[0][b][a] != 3 {
					t.Fatalf("%d teams: %d and %d do not meet once in the first half", teams, a, b)
				}
			}
			if distance(home, 3*(teams-1)-home) > 3 {
				t.Errorf("%d teams: %d is at home for %d games of the first half", teams, a, home)
			}
		}
	}
}

func TestSeriesAreShortOnlyWhereTheCountNeedsIt(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		if 36%(teams-1) == 0 {
			continue // pairs meet exactly equally often instead
		}
		for _, s := range generate(t, shaped(36, 3, []int{teams})).Series {
			if s.Games != 3 {
				t.Fatalf("%d teams: %+v", teams, s)
			}
		}
	}
}

func TestSpareSeriesGoToDivisionRivalsFirst(t *testing.T) {
	for _, spare := range []int{1, 2, 3, 4, 6, 7} { // five would make four games with everyone
		r := shaped(3*(15+spare), 3, []int{4, 4}, []int{4, 4})
		c := generate(t, r)
		fewestWithRivals, _ := c.span(r, sameDivision)
		_, mostWithOthers := c.span(r, sameConference, unrelated)
		if spare <= 3 && mostWithOthers != 3 || spare >= 3 && fewestWithRivals != 6 {
			t.Errorf("%d spare: rivals play at least %d, others up to %d", spare, fewestWithRivals, mostWithOthers)
		}
	}
}

func TestEveryShapeOfTheMajorLeaguesIsCompactAndMixed(t *testing.T) {
	fives := []int{5, 5, 5}
	for year, r := range map[int]Request{
		1901: shaped(140, 3, []int{8}, []int{8}).with(EvenSpread, 0),
		1904: shaped(154, 3, []int{8}, []int{8}).with(22, 0),
		1914: shaped(154, 3, []int{8}, []int{8}, []int{8}).with(EvenSpread, 0),
		1961: shaped(162, 3, []int{10}, []int{8}).with(EvenSpread, 0),
		1962: shaped(162, 3, []int{10}, []int{10}).with(18, 0),
		1969: shaped(162, 3, []int{6, 6}, []int{6, 6}).with(18, 0),
		1977: shaped(162, 3, []int{7, 7}, []int{6, 6}).with(15, 0),
		1993: shaped(162, 3, []int{7, 7}, []int{7, 7}).with(13, 0),
		1995: shaped(144, 3, []int{5, 5, 4}, []int{5, 5, 4}).with(13, 0),
		1997: shaped(162, 3, []int{5, 5, 4}, []int{5, 5, 4}).with(12, 15),
		2001: shaped(162, 3, []int{5, 5, 4}, []int{5, 6, 5}).with(18, 18),
		2013: shaped(162, 3, fives, fives).with(19, 20),
		2020: shaped(60, 3, fives, fives).with(10, 20),
		2023: shaped(162, 3, fives, fives).with(13, 46),
	} {
		c := generate(t, r)
		repeats := 0
		last := slices.Repeat([]int{-1}, len(r.Division))
		for _, s := range c.Series {
			if last[s.Home] == s.Away && last[s.Away] == s.Home {
				repeats++
			}
			last[s.Home], last[s.Away] = s.Away, s.Home
		}
		t.Logf("%d: %d days, mid-season after %d, %d of %d series repeat the last", year, c.days, c.MidDay, repeats, len(c.Series))
		if c.days > r.Games*9/8+12 || repeats > len(c.Series)/40 {
			t.Errorf("%d is too long or too repetitive", year)
		}
	}
}

func TestRefusalsNameTheNearestCounts(t *testing.T) {
	for _, test := range []struct {
		request Request
		want    Refusal
	}{
		{shaped(35, 3, []int{5}), Refusal{GamesPerTeam, "5 teams cannot each play 35 games, as every game takes two; set Games per team to 34 or 36"}},
		{shaped(36, 3, []int{4, 4}).with(13, EvenSpread), Refusal{DivisionGames,
			"13 games against each division rival make 39, and a team plays only 36; set Division games to 12, or Games per team to 39"}},
		{shaped(36, 3, []int{4}).with(EvenSpread, 6), Refusal{InterleagueGames, "there is no other conference to play; set Interleague games to 0"}},
	} {
		if _, got := Generate(test.request); got == nil || *got != test.want {
			t.Errorf("got %+v, want %+v", got, test.want)
		}
	}
}

func TestTheSameRequestGivesTheSameSchedule(t *testing.T) {
	r := shaped(100, 4, []int{5, 4}, []int{3, 5})
	if !reflect.DeepEqual(generate(t, r), generate(t, r)) {
		t.Error("the schedules differ")
	}
}

func BenchmarkGenerate(b *testing.B) {
	for name, r := range map[string]Request{
		"majors":         shaped(162, 3, []int{5, 5, 5}, []int{5, 5, 5}).with(19, 20),
		"largest":        shaped(1000, 1, []int{256}),
		"largest uneven": shaped(1000, 1, []int{60, 41, 30}, []int{55, 40, 29}).with(9, 100),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, refusal := Generate(r); refusal != nil {
					b.Fatal(refusal.Text)
				}
			}
		})
	}
}
