package field

import (
	"math"

	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/manager"
)

// Pitch plays one throw of the dice, which usually ends the plate appearance.
func (t *Table) Pitch(rolls Rolls) {
	t.thrown = rolls
	t.pitchOn(t.AtBat(), t.offence, &t.defence.Cards, math.MinInt)
}

// pitchOn plays a throw, and goes on with fresh ones for as long as they are routine
// and no manager wants a word: the one in the field does once so many have reached base.
// With the dice thrown a pitch ahead and the cards padded to cache lines, that makes trials 4% faster.
func (t *Table) pitchOn(half *game.Half, offence *manager.Dugout, defence *deck.Layout, reviewAt int) {
	order, pitcher := &offence.Cards.Order, defence.Pitcher
	var cards [2]*deck.Card
	for {
		rolls := t.thrown
		t.thrown = Rolls(t.Dice.Uint64())
		s, batter := half.Situation()&31, order[half.Up()]
		// The cards are read first, though a tactic may make that idle, because their look-ups take longest.
		cards[battersCard] = &batter.Cards[pitcher.Throws&1]
		cards[pitchersCard] = &pitcher.Cards[cards[battersCard].Hand&1]
		reading, other := cards[rolls.card()].Read(rolls.chance()), cards[rolls.card()^1]
		r := defence.OnD20(reading, rolls.d20())
		appearance, trouble := appearances[s][r&31], defence.Trouble(reading)+other.Overrules(r)
		w := t.weights.at(half.Runs()-t.fieldersRuns, s)
		if odds := w.odds(pitcher, order[half.OnBase().Slot(w.thief)], batter); rolls.tactic() < odds.total() {
			t.beforeTheSwing(odds, rolls)
			return
		}
		if rolls.check() < trouble {
			t.secondLook(other, reading, r, rolls)
			return
		}
		if !half.Routine(appearance) {
			t.settle(reading, r, rolls)
			return
		}
		half.Count(appearance)
		half.Take(appearance)
		if half.Situation() >= play.Retired || half.Reached() >= reviewAt || offence.Watches(half.Up()) {
			return
		}
	}
}

// secondLook handles a reading that an error, a rare play, the clutch, the home side's edge or the other card changes.
func (t *Table) secondLook(other *deck.Card, reading deck.Reading, r deck.Result, rolls Rolls) {
	fielder, tested := reading.Tested()
	switch {
	case tested && rolls.check() < t.Deck.RarePlay:
		t.RarePlay(fielder)
	case tested:
		t.fumble(fielder, r, rolls)
	case r&deck.Final != 0:
		t.settle(reading, t.inTheClutch(reading, r), rolls)
	case rolls.check() < t.defence.Cards.Trouble(reading):
		// The home side's edge: the dice are thrown again.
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
		r := t.inTheClutch(reading, t.defence.Cards.OnD20(reading, rolls.d20()))
		if r == deck.Homer && which == pitchersCard && t.Card(play.Batter).Weak {
			r = deck.LongSingle
		}
		t.settle(reading, r, rolls)
		return
	}
}

func (t *Table) inTheClutch(reading deck.Reading, r deck.Result) deck.Result {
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
func (t *Table) settle(reading deck.Reading, r deck.Result, rolls Rolls) {
	r &^= deck.Final
	s := t.Situation()
	fielder, tested := reading.Tested()
	if !tested {
		fielder = sprayed(r, rolls)
	}
	p, attempt := plays[s][r], Attempt{}
	if from, chooses := chooser(r, s); chooses {
		p, attempt = t.TryFor(p, from, from+play.Base(p.Kind().HitBases())+1, fielder)
	}
	if t.Reported() {
		p = Fielded(p, s, fielder)
		t.Rolled(t.describe(reading, r, rolls) + attempt.String())
	}
	t.commit(p)
}

// ErrorBases are the sizes of a fielder's errors, each as likely as the others.
func ErrorBases(fielder league.Position) [10]int {
	if fielder >= league.LeftField {
		return [...]int{1, 1, 1, 1, 1, 2, 2, 2, 2, 3}
	}
	return [...]int{1, 1, 1, 1, 1, 1, 1, 1, 2, 2}
}

// fumble is an error on an X-chance. It is in place of an out, or on top of a hit; but with runners on,
// the battery's and the outfielders' errors are mostly on throws after them, and leave the batter's out alone.
func (t *Table) fumble(fielder league.Position, r deck.Result, rolls Rolls) {
	bases := ErrorBases(fielder)
	s, size := t.Situation(), bases[rolls.spray(len(bases))]
	p := play.Muff(fielder, size)
	switch clean := plays[s][r&^deck.Final]; {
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
