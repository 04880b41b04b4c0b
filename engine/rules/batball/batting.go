package batball

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// pitchLimit ends a plate appearance under house rules that make a fair ball all but impossible.
const pitchLimit = 200

// strikesAfter is the count after a pitch. A foul is ignored with two strikes, and 3 also stands for a fair ball.
var strikesAfter = func() (counts [4][16]uint8) {
	for strikes := range uint8(3) {
		for where := range counts[strikes] {
			counts[strikes][where] = 3
		}
		counts[strikes][missed] = strikes + 1
		counts[strikes][foul] = min(strikes+1, 2)
	}
	return counts
}()

// appearance is a plate appearance as rolled.
type appearance struct {
	running
	dropped league.Position // who let the ball drop, if anybody did
}

func (s *session) plateAppearance(batter *character) appearance {
	pitcher := s.fielding.fielders[league.Pitcher]
	embellishFrom := s.embellishFrom(batter)
	for strikes, pitches := uint8(0), 0; pitches < pitchLimit; pitches++ {
		dice := handful(s.dice.Bits())
		swing := batter.swing.total(dice.swing())
		lead, rolled := swing-pitcher.pitch.total(dice.pitch()), dice.damage()
		if strikes >= embellishFrom {
			swing, lead, rolled = s.embellish(dice, strikes, swing, lead)
		}
		where := batter.landings.read(rolled, lead)
		if strikes = strikesAfter[strikes&3][where&15]; strikes == 3 {
			return s.field(where, swing, dice.save())
		}
	}
	return s.field(missed, 0, 0)
}

// embellishFrom is the count of strikes from which a pitch may be more than its handful of dice.
func (s *session) embellishFrom(batter *character) uint8 {
	if s.criticals || s.reported || s.fielding.catapultPitches > 0 {
		return 0
	}
	// These two vary from batter to batter, so they are reckoned without a branch.
	return (3 - s.helping) * batter.plainDamage
}

// embellish adds Catapult, help, critical hits and more damage dice to a pitch, and tells it. It returns
// the swing, its lead over the pitch, and what the damage dice show.
func (s *session) embellish(dice handful, strikes uint8, swing, lead int) (_, _, rolled int) {
	batter, pitcher := s.runner(play.Batter), s.fielding.fielders[league.Pitcher]
	delivery := &pitcher.pitch
	if s.fielding.catapultPitches > 0 {
		s.fielding.catapultPitches--
		delivery = &pitcher.catapult
		lead -= pitcher.catapult.bonus - pitcher.pitch.bonus
	}
	if strikes == 2 {
		lead -= s.help(s.fielding, pitcher)
		help := s.help(s.batting, batter)
		swing, lead = swing+help, lead+help
	}
	rolled, critical := dice.damage(), false
	if s.criticals {
		lead, critical = judgeNatural(dice.swing().natural(batter.swing.boost), lead)
	}
	if (len(batter.damage.dice) > 0 || critical) && lead >= 0 {
		rolled += s.moreDamage(&batter.damage, critical)
	}
	if s.reported {
		s.tellPitch(delivery, dice, rolled, critical, batter.landings.read(min(rolled, maxRolled), lead))
	}
	return swing, lead, min(rolled, maxRolled)
}

// judgeNatural changes the swing's lead over the pitch so that a 20 hits and a 1 misses.
func judgeNatural(natural, lead int) (_ int, critical bool) {
	if natural == 1 {
		return -1, false
	}
	if natural == d20 {
		return 0, true
	}
	return lead, false
}

// moreDamage rolls a hit's dice beyond the bat's own, and on a critical hit all of them again.
func (s *session) moreDamage(d *damage, critical bool) int {
	rolled := 0
	for _, sides := range d.dice {
		rolled += s.dice.Roll(sides)
	}
	if critical {
		rolled += s.dice.Roll(batDie)
		rolled += s.moreDamage(d, false)
	}
	return rolled
}

// field settles the last pitch. A fielder saves against the swing, and runners hold on a catch.
func (s *session) field(where landing, swing int, save cast) appearance {
	fielder := s.fielding.fielders[where&15]
	shortfall := swing - fielder.save.total(save)
	if s.helping != 0 && where.inPlay() {
		shortfall -= s.help(s.fielding, fielder)
	}
	if s.reported && where.inPlay() {
		s.tellSave(fielder, save, shortfall > 0)
	}
	free := freeBases[s.half.Situation().Bases()][s.batting.gaits.onBases(s.half.Runners())]
	// The ball drops about half the time, so a mask chooses sooner than a branch would.
	drops := -shortfall >> 16
	p := (free.play|fieldedBy[where&15])&play.Play(drops) | endings[where&15]&^play.Play(drops)
	return appearance{running{p, free.sprinted & uint8(drops)}, league.Position(where) & league.Position(drops)}
}

// endings are what a plate appearance comes to unless the ball drops, and fieldedBy is the part of a play that names a fielder.
var endings, fieldedBy = func() (all, by [missed + 1]play.Play) {
	for position := league.Pitcher; position <= league.RightField; position++ {
		kind := play.LineOut
		switch {
		case position == league.Catcher:
			kind = play.PopOut
		case position >= league.LeftField:
			kind = play.FlyOut
		}
		all[position] = play.New(kind).By(position)
		by[position] = play.Play(0).By(position)
	}
	all[missed] = play.New(play.Strikeout)
	all[homeRun] = play.New(play.HomeRun)
	all[outOfThePark] = play.New(play.HomeRun).OutOfThePark()
	return all, by
}()
