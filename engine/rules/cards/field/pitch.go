package field

import (
	"math"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
)

// opening is what a situation allows before the swing. Its odds are masks: all ones, or none.
type opening struct{ wild, stealSecond, stealThird, bunt deck.Odds }

var openings = func() (all [32]opening) {
	allowed := func(yes bool) deck.Odds {
		if yes {
			return ^deck.Odds(0)
		}
		return 0
	}
	for s := range play.Retired {
		all[s] = opening{
			wild:        allowed(!s.Empty()),
			stealSecond: allowed(s.On(play.First) && !s.On(play.Second)),
			stealThird:  allowed(s.On(play.Second) && !s.On(play.Third)),
			bunt:        allowed(!s.Empty() && !s.On(play.Third) && s.Outs() < 2),
		}
	}
	return all
}()

// A runner tries for second this many times as often as for third.
const secondsPerThird = 8

// Pitch plays one throw of the dice, which usually ends the plate appearance.
func (t *Table) Pitch(rolls Rolls) { t.pitchFrom(rolls, math.MinInt) }

// pitchFrom plays a throw, and goes on with fresh ones for as long as they are routine
// and no manager wants a word: the one in the field does once so many have reached base.
func (t *Table) pitchFrom(rolls Rolls, alarm int) {
	half, offence, defence := t.AtBat(), t.offence, &t.defence.Cards
	var cards [2]*deck.Card
	cards[pitchersCard] = &defence.Pitcher.Card
	for {
		s, runners, order := half.Situation()&31, half.Runners(), &offence.Cards.Order
		batter, open := order[runners.Slot(play.Batter)], openings[s]
		wild := defence.Pitcher.Wild & open.wild
		steal := wild + order[runners.Slot(play.First)].Tries&open.stealSecond + order[runners.Slot(play.Second)].Tries/secondsPerThird&open.stealThird
		if rolls.aside() < steal+batter.Bunts&open.bunt {
			t.beforeTheSwing(wild, steal, rolls)
			return
		}

		cards[battersCard] = &batter.Card
		reading, other := cards[rolls.card()].Read(rolls.chance()), cards[rolls.card()^1]
		rating, trouble := defence.Against(reading)
		r := splitFor(reading, rating, rolls.d20())
		if rolls.check() < trouble+other.Cancels[events[r]] {
			t.secondLook(other, reading, r, rolls)
			return
		}
		step := steps[s][r&31]
		if !half.Routine(step) {
			t.settle(reading, r, rolls)
			return
		}
		half.Count(step)
		half.Take(step)
		if half.Situation() >= play.Retired || half.Reached() >= alarm || offence.Watches(half.Slot(play.Batter)) {
			return
		}
		rolls = Rolls(t.Dice.Uint64())
	}
}

func (t *Table) beforeTheSwing(wild, steal deck.Odds, rolls Rolls) {
	switch {
	case rolls.aside() < wild:
		t.wildPitch(rolls)
	case rolls.aside() >= steal:
		t.bunt(rolls)
	case t.Situation().On(play.Second):
		t.steal(play.Second, rolls)
	default:
		t.steal(play.First, rolls)
	}
}

// secondLook handles a reading that an error, a rare play, the clutch or the other card changes.
func (t *Table) secondLook(other *deck.Card, reading deck.Reading, r result, rolls Rolls) {
	fielder, tested := reading.Tested()
	switch {
	case tested && rolls.check() < t.Deck.RarePlay:
		t.RarePlay(fielder)
	case tested:
		t.fumble(fielder, r, rolls)
	case r&final != 0:
		t.settle(reading, t.inTheClutch(reading, r), rolls)
	case r == deck.Homer && rolls.card() == pitchersCard && t.Card(play.Batter).Weak:
		t.settle(reading, deck.LongSingle, rolls)
	default:
		t.readInstead(other, rolls.card()^1)
	}
}

// readInstead reads the card whose negative entry has overruled the other.
func (t *Table) readInstead(card *deck.Card, which int) {
	for {
		rolls := Rolls(t.Dice.Uint64())&^(1<<sideShift) | Rolls(which)<<sideShift
		reading := card.Read(rolls.chance())
		if _, tested := reading.Tested(); tested {
			continue
		}
		rating, _ := t.defence.Cards.Against(reading)
		r := t.inTheClutch(reading, splitFor(reading, rating, rolls.d20()))
		if r == deck.Homer && which == pitchersCard && t.Card(play.Batter).Weak {
			r = deck.LongSingle
		}
		t.settle(reading, r, rolls)
		return
	}
}

func (t *Table) inTheClutch(reading deck.Reading, r result) result {
	s := t.Situation()
	switch clutch := t.allClutch || s.Outs() == 2 && s.ScoringPosition(); {
	case clutch && reading == deck.ClutchOut:
		return deck.LongSingle
	case clutch && reading == deck.ClutchSingle:
		return deck.Popup
	}
	return r
}

// settle turns a result into a play, letting a runner make his choice.
func (t *Table) settle(reading deck.Reading, r result, rolls Rolls) {
	r &^= final
	s := t.Situation()
	fielder, tested := reading.Tested()
	if !tested {
		fielder = sprayed(r, rolls)
	}
	p, dash := playFor(r, s), Dash{}
	if from, chooses := chooser(r, s); chooses {
		p, dash = t.TryFor(p, from, from+play.Base(p.Kind().HitBases())+1, fielder)
	}
	if t.Reported() {
		p = Fielded(p, s, fielder)
		t.Rolled(t.describe(reading, r, rolls) + dash.String())
	}
	t.commit(p)
}

// fumble is an error on an X-chance. It is in place of an out, or on top of a hit; but with runners on,
// the battery's and the outfielders' errors are mostly on throws after them, and leave the batter's out alone.
func (t *Table) fumble(fielder league.Position, r result, rolls Rolls) {
	bases := [...]int{1, 1, 1, 1, 1, 1, 1, 1, 2, 2}
	if fielder >= league.LeftField {
		bases = [...]int{1, 1, 1, 1, 1, 2, 2, 2, 2, 3}
	}
	s, size := t.Situation(), bases[rolls.spray(len(bases))]
	p := play.Muff(fielder, size)
	switch clean := playFor(r&^final, s); {
	case clean.Kind().HitBases() > 0:
		p = clean.By(fielder).Error(fielder, size)
	case !s.Empty() && fielder <= league.Catcher:
		p = play.New(play.OtherAdvance).Error(fielder, size)
	case !s.Empty() && fielder >= league.LeftField && s.Outs() < 2:
		p = clean.By(fielder).Error(fielder, size)
	}
	if t.Reported() {
		t.Rolled(t.describe(deck.Test(fielder), r, rolls) + describeError(size))
	}
	t.commit(p)
	if !p.Kind().EndsAppearance() && t.Live() {
		t.settle(deck.Test(fielder), r, rolls)
	}
}
