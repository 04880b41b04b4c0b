package rare_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules/cards/cardtest"
	"pennant/engine/rules/cards/deck"
)

// Faces of the error roll.
const fumbled, clean = 1, int(deck.Certain)

// script is one branch of an entry. The visitors bat in the order C, 1B, 2B, 3B, SS, LF: runners first, then outs.
type script struct {
	x     league.Position
	rolls []int // the d20, and then any others
	from  string
	given func(*cardtest.Game)
	// want is the plays, the situation after them, and then everything else that changed.
	want string
}

func d(faces ...int) []int { return faces }

func both(givens ...func(*cardtest.Game)) func(*cardtest.Game) {
	return func(g *cardtest.Game) {
		for _, given := range givens {
			given(g)
		}
	}
}

func running(name string, rating int8) func(*cardtest.Game) {
	return func(g *cardtest.Game) { g.Of(name).Running = rating }
}

func glove(p league.Position, reach, arm int8) func(*cardtest.Game) {
	return func(g *cardtest.Game) {
		his := g.Of("home " + p.String()).Glove(p)
		his.Range, his.Arm = reach, arm
	}
}

func dome(g *cardtest.Game) { g.Deck.Parks[league.Home].Dome = true }

func turf(g *cardtest.Game) { g.Deck.Parks[league.Home].Turf = true }

func playoff(g *cardtest.Game) { g.Fixture.Stage = league.Playoff }

// state is all that an entry can change beside the situation, as a set of facts.
func state(g *cardtest.Game) []string {
	facts := []string{fmt.Sprint("park singles ", g.Park().Singles), fmt.Sprint("park HR ", g.Park().Homers)}
	for side, club := range cardtest.Clubs {
		if g.Managers.Dugouts[side].Tired {
			facts = append(facts, club+" tired")
		}
	}
	return facts
}

func gloves(g *cardtest.Game) map[league.PlayerID]deck.Glove {
	all := map[league.PlayerID]deck.Glove{}
	for p := league.Pitcher; p <= league.RightField; p++ {
		all[g.Fielder(p)] = g.Glove(p)
	}
	return all
}

func inGame(g *cardtest.Game) (players []league.PlayerID) {
	for side := league.Away; side <= league.Home; side++ {
		players = append(append(players, g.Lineup(side).Field[league.Pitcher]), g.Lineup(side).Order[:]...)
	}
	return players
}

// roll reads a chart with scripted dice, all of which it must use.
func roll(t *testing.T, g *cardtest.Game, x league.Position, faces ...int) {
	t.Helper()
	const spare = 1
	g.Dice = dice.Script(append(faces[:len(faces):len(faces)], spare)...)
	g.Charts.Roll(x)
	if left := g.Dice.Unused() - 1; left != 0 {
		t.Errorf("%d dice are left over of %v", left, faces)
	}
	g.Dice = dice.Script()
}

func (s script) play(t *testing.T) string {
	g := cardtest.New(t, cardtest.League(4, 2))
	if s.given != nil {
		s.given(g)
	}
	g.Begin(s.from)
	g.Remark("mark")
	facts, players, before := state(g), inGame(g), gloves(g)
	roll(t, g, s.x, s.rolls...)

	changes := slices.DeleteFunc(state(g), func(fact string) bool { return slices.Contains(facts, fact) })
	for p := league.Pitcher; p <= league.RightField; p++ {
		if was, same := before[g.Fielder(p)]; same && was != g.Glove(p) {
			changes = append(changes, fmt.Sprintf("%s range %d arm %d", p, g.Glove(p).Range, g.Glove(p).Arm))
		}
	}
	standing := g.Standing()
	g.Retire()
	g.Retire() // both sides have taken the field again, so all who leave have been replaced
	for _, id := range players {
		if !slices.Contains(inGame(g), id) || id == g.Pitcher() && g.NeedsPitcher(g.Fielding()) {
			changes = append(changes, g.Name(id)+" leaves")
		}
	}
	box := g.End().Box
	for _, absence := range box.Absences {
		changes = append(changes, fmt.Sprint(g.Name(absence.Player), " misses ", absence.Games))
	}
	return strings.Join(slices.Concat(told(t, box, g.Steps(box)), []string{standing}, changes), "; ")
}

// told is the plays that came of the roll. The entry must be noted, in finished words, if anything did.
func told(t *testing.T, box *league.Box, steps []league.Step) []string {
	steps = steps[slices.IndexFunc(steps, func(step league.Step) bool { return step.Text == "mark" }):]
	var said string
	for _, note := range box.Notes {
		if note.Kind == league.RarePlay {
			said += note.Text
		}
	}
	if strings.ContainsAny(said, "{}") {
		t.Errorf("a name is missing from %q", said)
	}
	return cardtest.Shorthand(slices.DeleteFunc(steps, func(step league.Step) bool { return !strings.Contains(said, step.Text) || step.Text == "" }))
}

// check plays the scripts, which must between them reach every entry of the chart.
func check(t *testing.T, scripts []script) {
	reached := map[int]bool{}
	for _, s := range scripts {
		reached[s.rolls[0]] = true
		t.Run(fmt.Sprint(s.rolls, " ", s.from), func(t *testing.T) {
			if got := s.play(t); got != s.want {
				t.Errorf("got  %s\nwant %s", got, s.want)
			}
		})
	}
	for number := 1; number <= 20; number++ {
		if !reached[number] {
			t.Errorf("entry %d has no script", number)
		}
	}
}
