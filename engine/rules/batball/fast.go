package batball

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// The shortcuts of a trial game. A processor cannot predict a branch on dice, so most are arithmetic or a table in place of one.
// Each has beside it how much faster it makes trials.

// handful is all the dice that one pitch may need, in one draw. It is a random fraction of 2⁶⁴, and they are its leading digits.
type handful uint64

func (h handful) pitch() cast { return cast(h.digit(1, casts)) }
func (h handful) swing() cast { return cast(h.digit(casts, casts)) }
func (h handful) damage() int { return int(h.digit(casts*casts, batDie)) + 1 }
func (h handful) save() cast  { return cast(h.digit(casts*casts*batDie, d20)) }

// digit is the die with so many sides, after others that can fall in so many ways.
func (h handful) digit(after, sides handful) handful { return h * after >> 10 * sides >> 54 }

// total is a test's total without effects or help.
func (t *test) total(c cast) int { return t.bonus + int(t.totals[c&511]) }

// castTotals is what each cast shows under each boost. It gains 20%.
var castTotals = func() (totals [guided + 1][512]uint8) {
	for b := range guided + 1 {
		for c := range cast(casts) {
			totals[b][c] = uint8(c.natural(b) + c.guidance(b))
		}
	}
	return totals
}()

// plainLanding is what session.pitch comes to where there is nothing to add to the handful, and nothing to tell.
// A swing's lead that is below zero shifts to all ones, which is missed. It gains 17%.
func (c *character) plainLanding(lead, damageDie int) landing {
	return (c.landings[uint(damageDie-1)%batDie] | landing(lead>>16)) & missed
}

// plainBelow is the count of strikes below which a pitch is plain. Help comes only with two.
func (s *session) plainBelow(batter *character) uint8 {
	switch {
	case !s.plainDamage(batter) || s.fielding.catapultPitches > 0:
		return 0
	case s.helping:
		return 2
	}
	return 3
}

// plainDamage reports whether plainLanding will do, once a pitch and a swing are totalled.
func (s *session) plainDamage(batter *character) bool {
	return !s.inFull && !s.criticals && batter.damage.effects == nil
}

// strikesAfter is countAfter, looked up. It gains 5%.
func strikesAfter(strikes uint8, where landing) uint8 { return counts[strikes&3][where&15] }

var counts = func() (counts [4][missed + 1]uint8) {
	for strikes := range uint8(3) {
		for where := range missed + 1 {
			counts[strikes][where] = countAfter(strikes, where)
		}
	}
	return counts
}()

// ifDropped is the first outcome if a save fell short of the swing, and otherwise the second. It gains 3%.
func ifDropped(margin int, dropped appearance, otherwise play.Play) appearance {
	mask := margin >> 32 // every bit, or none
	p := dropped.play&play.Play(mask) | otherwise&^play.Play(mask)
	return appearance{running{p, dropped.sprinted & uint8(mask)}, dropped.dropped & league.Position(mask)}
}

// freeBases is takeFreeBases for all occupied bases and gaits. It gains 31%.
var freeBases = func() (table [8][256]running) {
	for occupied := range table {
		for byBase := range table[occupied] {
			table[occupied][byBase] = takeFreeBases(play.Situation(occupied), baseGaits(byBase))
		}
	}
	return table
}()

// tempted is a quick test of whether any runner would dare this fielder's arm, if the way were clear. It gains 3%.
func (s *session) tempted(holder league.Position) bool {
	r, bases, daring := s.half.OnBase(), s.half.Situation().Bases(), &s.batting.daring
	first, second, third := daring[r.Slot(play.First)]*(bases&1), daring[r.Slot(play.Second)]*(bases>>1&1), daring[r.Slot(play.Third)]*(bases>>2)
	return max(int(first), int(second), int(third)) >= int(s.fielding.daringNeeded[holder&15])
}

// asByte keeps the order of bonuses, and leaves 0 for an empty base and 255 for a ball that did not drop.
func asByte(bonus int) uint8 { return uint8(min(max(bonus+128, 1), 254)) }
