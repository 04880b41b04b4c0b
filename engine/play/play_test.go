package play

import (
	"slices"
	"testing"

	"pennant/engine/league"
)

var loaded = []Base{First, Second, Third}

func TestEffects(t *testing.T) {
	for _, c := range []struct {
		name          string
		play          Play
		before, after Situation
		runs          int
	}{
		{"a walk moves only forced runners", New(Walk), With(0, First, Third), With(0, loaded...), 0},
		{"a walk with the bases loaded forces in a run", New(Walk), With(2, loaded...), With(2, loaded...), 1},
		{"a home run clears the bases", New(HomeRun), With(1, First, Third), With(1), 3},
		{"a double pushes the runner on first to third", New(Double), With(0, First), With(0, Second, Third), 0},
		{"an empty base is ignored", New(GroundOut).Force(First).Advance(1).Force(First), With(0, Third), With(1), 1},
		{"a run scores on a double play with nobody out", New(GroundOut).Advance(1).Force(First), With(0, First, Third), With(2), 1},
		{"an error adds bases to a hit", New(Single).Advance(1).Error(league.RightField, 1), With(0, First), With(0, Second, Third), 0},
		{"a muff moves everybody", Muff(league.Shortstop, 2), With(2, First, Second), With(2, Second, Third), 1},
		{"an error does not save a batter who is out", New(GroundOut).Error(league.FirstBase, 1), With(0, First), With(1, Second), 0},
		{"an error on a steal leaves the batter at the plate", New(Steal).Send(First, Second).Error(league.Catcher, 1), With(0, First), With(0, Third), 0},
		{"a dropped third strike makes no out", New(DroppedThirdStrike).Advance(1), With(2, Third), With(2, First), 1},
	} {
		if e := c.play.Effect(c.before); e.After() != c.after || e.Runs() != c.runs {
			t.Errorf("%s: got %05b and %d runs, want %05b and %d", c.name, e.After(), e.Runs(), c.after, c.runs)
		}
	}
}

func TestRunsOnTheThirdOut(t *testing.T) {
	for _, c := range []struct {
		name   string
		play   Play
		before Situation
		runs   int
	}{
		{"the batter is out before first", New(GroundOut).Advance(1), With(2, Third), 0},
		{"a force", New(FieldersChoice).Advance(1).Force(First), With(2, First, Third), 0},
		{"a double play", New(GroundOut).Advance(1).Force(First), With(1, loaded...), 0},
		{"the batter is caught stretching", New(Single).Advance(2).Tag(Batter, Second), With(2, Second, Third), 2},
		{"a trailing runner is tagged after a catch", New(FlyOut).Advance(1).Tag(Second, Third), With(1, Second, Third), 1},
		{"the lead runner is tagged at home", New(Double).Advance(3).Tag(Second, Home), With(2, First, Second), 0},
		{"a catch ends it before the tag", New(FlyOut).Advance(1).Tag(Second, Third), With(2, Second, Third), 0},
	} {
		if e := c.play.Effect(c.before); e.After().Outs() != 3 || e.Runs() != c.runs {
			t.Errorf("%s: got %d outs and %d runs, want 3 and %d", c.name, e.After().Outs(), e.Runs(), c.runs)
		}
	}
}

func TestWalkOffStopsAtTheWinningRun(t *testing.T) {
	for _, c := range []struct {
		play       Play
		before     Situation
		need, runs int
		kind       Kind
	}{
		{New(Single).Advance(2), With(1, Second, Third), 1, 1, Single},
		{New(Triple), With(0, loaded...), 1, 1, Single},
		{New(Triple), With(0, loaded...), 2, 2, Double},
		{New(Triple), With(0, First), 1, 1, Triple},
		{New(Single).Advance(2).Tag(Batter, Second), With(2, Second), 1, 1, Single},
		{New(HomeRun), With(0, loaded...), 1, 4, HomeRun},
	} {
		p := c.play.StoppedAt(c.before, c.need)
		if e := p.Effect(c.before); e.Runs() != c.runs || p.Kind() != c.kind || e.Outs() != 0 {
			t.Errorf("%+v: got kind %d, %d runs, %d outs", c, p.Kind(), e.Runs(), e.Outs())
		}
	}
}

func TestNoPlayLetsRunnersShareABaseOrPass(t *testing.T) {
	for fates := range Play(fatesMask + 1) {
		if fates&(fates>>1)&(fates>>2)&0o1111 != 0 {
			continue
		}
		for s := range Retired {
			checkLegal(t, fates, s)
			for need := 1; need <= fates.Effect(s).Runs(); need++ {
				for _, kind := range []Kind{Triple, GroundOut} {
					stopped := fates.as(kind).StoppedAt(s, need)
					checkLegal(t, stopped, s)
					if runs := stopped.Effect(s).Runs(); runs != need {
						t.Fatalf("fates %04o in %05b: %d runs where %d end it", fates, s, runs, need)
					}
				}
			}
		}
	}
}

func checkLegal(t *testing.T, p Play, s Situation) {
	moves, e := p.Moves(s), p.Effect(s)
	runners := Runners(0x4321).After(e)
	ahead := Home
	for _, m := range moves.All() {
		if m.Out || m.Scores() && ahead == Home {
			continue
		}
		if m.To >= ahead || m.To < max(m.From, First) || runners.Slot(m.To) != int(m.From)+1 || !e.After().On(m.To) || e.After().Outs() > 3 {
			t.Fatalf("fates %04o in %05b: %+v", p&fatesMask, s, moves.All())
		}
		ahead = m.To
	}
}

func TestAPlayKeepsItsFieldersAndErrors(t *testing.T) {
	clean := New(Single).Advance(1).By(league.Catcher, league.FirstBase)
	p := clean.Error(league.Catcher, 2).Error(league.NoPosition, 1)
	if !slices.Equal(p.Fielders(), []league.Position{league.Catcher, league.FirstBase}) ||
		!slices.Equal(p.Errors(), []league.Position{league.Catcher, league.NoPosition}) || p.Errorless() != clean {
		t.Errorf("fielders %v, errors %v", p.Fielders(), p.Errors())
	}
	if runs := p.Effect(With(0)).Runs(); runs != 1 {
		t.Errorf("a single and three bases of errors scored %d", runs)
	}
}
