package field

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
)

// opening is what a situation allows before the swing. Its odds are masks: all ones, or none.
type opening struct {
	wild, steal, bunt deck.Odds
	thief             play.Base
	reluctance        uint8 // halvings of his odds of running
}

var openings = func() (all [32]opening) {
	const open = ^deck.Odds(0)
	for s := range play.Retired {
		o := &all[s]
		if !s.Empty() {
			o.wild = open
		}
		switch {
		case s.On(play.First) && !s.On(play.Second):
			o.steal, o.thief = open, play.First
		case s.On(play.Second) && !s.On(play.Third):
			o.steal, o.thief, o.reluctance = open, play.Second, 3
		}
		if !s.Empty() && !s.On(play.Third) && s.Outs() < 2 {
			o.bunt = open
		}
	}
	return all
}()

// Pitch plays one throw of the dice, which usually ends the plate appearance.
func (t *Table) Pitch(rolls Rolls) {
	s, defence := t.Situation()&31, t.defence
	batter, o := t.Card(play.Batter), &openings[s]
	wild := defence.pitcher.Wild & o.wild
	steal := wild + t.Card(o.thief).Tries>>(o.reluctance&7)&o.steal
	if aside := rolls.aside(); aside < steal+batter.Bunts&o.bunt {
		switch {
		case aside < wild:
			t.wildPitch(rolls)
		case aside < steal:
			t.steal(o.thief, rolls)
		default:
			t.bunt(rolls)
		}
		return
	}

	cards := [2]*deck.Card{battersCard: &batter.Card, pitchersCard: &defence.pitcher.Card}
	reading := cards[rolls.card()].Read(rolls.chance())
	r := splits[defence.splits[reading]][rolls.d20()&31]
	overruled := cards[rolls.card()^1].Cancels[events[r&63]]
	if rolls.check() < defence.trouble[reading]+overruled {
		t.secondLook(cards[rolls.card()^1], reading, r, rolls)
		return
	}
	if p := plays[r&31][s]; p != undecided && !t.careful {
		t.Apply(p)
		return
	}
	t.settle(reading, r, rolls)
}

// secondLook handles a reading that an error, a rare play, the clutch or the other card changes.
func (t *Table) secondLook(other *deck.Card, reading deck.Reading, r result, rolls Rolls) {
	fielder, tested := reading.Tested()
	switch {
	case tested && rolls.check() < t.Deck.RarePlay:
		t.RarePlay(fielder)
		t.LayOut()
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
		r := t.inTheClutch(reading, splits[t.defence.splits[reading]][rolls.d20()])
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
	p, dash := plays[r][s], Dash{}
	if p == undecided {
		p = playFor(r, s)
		from, _ := chooser(r, s)
		p, dash = t.TryFor(p, from, from+play.Base(p.Kind().HitBases())+1, fielder)
	}
	if !t.Reported() {
		t.Make(p)
		return
	}
	t.makeWith(Fielded(p, s, fielder), t.describe(reading, r, rolls)+dash.String())
}

// fumble is an error on an X-chance: in place of an out, or on top of a hit.
func (t *Table) fumble(fielder league.Position, r result, rolls Rolls) {
	bases := [...]int{1, 1, 1, 1, 1, 1, 1, 1, 2, 2}
	if fielder >= league.LeftField {
		bases = [...]int{1, 1, 1, 1, 1, 2, 2, 2, 2, 3}
	}
	size := bases[rolls.spray(len(bases))]
	p := play.Muff(fielder, size)
	if hit := playFor(r&^final, t.Situation()); hit.Kind().HitBases() > 0 {
		p = hit.By(fielder).Error(fielder, size)
	}
	if !t.Reported() {
		t.Make(p)
		return
	}
	t.makeWith(p, t.describe(deck.Test(fielder), r, rolls)+describeError(size))
}
