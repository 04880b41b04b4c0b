package batball

import (
	"slices"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// character is a player's sheet, reduced to what is rolled.
type character struct {
	pitch, swing, save                       test
	throw, run, stealth, sleight, perception test
	damage                                   damage
	landings                                 landings
	plainDamage                              uint8 // 1 if the damage has no dice but the bat's

	catapult        test
	catapultPitches int // in each game
	inspirationDie  int
	inspirations    int // in each game

	gait gait

	name string
}

// modifier rounds down, so that a score of 9 gives -1.
func modifier(row schema.Row, ability *schema.Field) int { return row.Int(ability)/2 - 5 }

// sheet is a character as the workbook has it.
type sheet struct{ schema.Row }

func (s sheet) proficiency() int { return 2 + (s.Int(LevelColumn)-1)/4 }

func (s sheet) has(feature string) bool { return slices.Contains(s.Items(FeaturesColumn), feature) }

func (s sheet) skill(name string, ability *schema.Field) int {
	if slices.Contains(s.Items(ProficienciesColumn), name) {
		return modifier(s.Row, ability) + s.proficiency()
	}
	return modifier(s.Row, ability)
}

// test takes its bonus from its own column if that is filled.
func (s sheet) test(name string, column *schema.Field, bonus int) test {
	if s.Has(column) {
		bonus = s.Int(column)
	}
	return newTest(name, bonus)
}

// buffed adds the spell that the character concentrates on. Of the two, True Strike is worth more.
func (s sheet) buffed(t test) test {
	switch {
	case s.has(trueStrike):
		return t.with(advantage)
	case s.has(guidance):
		return t.with(guided)
	}
	return t
}

func newCharacter(player *league.Player, problems *schema.Problems) character {
	s := sheet{player.Row}
	finesse := max(modifier(s.Row, StrengthColumn), modifier(s.Row, DexterityColumn))
	attack := finesse + s.proficiency()
	c := character{
		name:       player.Name,
		pitch:      s.buffed(s.test("pitch", PitchColumn, attack)),
		swing:      s.buffed(s.test("swing", BatColumn, attack)),
		throw:      s.test("throw", PitchColumn, attack),
		save:       s.test("save", SaveColumn, s.skill(dexteritySave, DexterityColumn)),
		run:        s.test("run", RunColumn, max(s.skill(athletics, StrengthColumn), s.skill(acrobatics, DexterityColumn))),
		stealth:    s.test("Stealth", StealthColumn, s.skill(stealth, DexterityColumn)),
		sleight:    s.test("Sleight of Hand", SleightColumn, s.skill(sleightOfHand, DexterityColumn)),
		perception: s.test("Perception", PerceptionColumn, s.skill(perception, WisdomColumn)),
		damage:     damage{bonus: finesse},
	}
	if cell, ok := s.Find(DamageColumn); ok {
		if c.damage, ok = parseDamage(cell.Text); !ok {
			problems.Errorf(cell.At, "Damage is %s. Give a bonus from -%d to %[2]d, up to %d dice (d2 to d%d), or both, such as 3+2d6.",
				schema.Quote(cell.Text), maxBonus, maxDamageDice, maxDieSides)
		}
	}
	c.addFeatures(s)
	c.plainDamage = oneIf(len(c.damage.dice) == 0)
	return c
}

func (c *character) addFeatures(s sheet) {
	level := s.Int(LevelColumn)
	if s.has(divineStrike) {
		c.damage.dice = append(c.damage.dice, 8)
	}
	if s.has(cunningAction) || s.has(stepOfTheWind) {
		c.gait |= dashing
	}
	if s.has(felineAgility) {
		c.gait |= feline
	}
	if s.has(bardicInspiration) {
		c.inspirations = max(modifier(s.Row, CharismaColumn), 1)
		c.inspirationDie = 6 + 2*min(level/5, 3)
	}
	spell := s.proficiency() + max(modifier(s.Row, IntelligenceColumn), modifier(s.Row, WisdomColumn), modifier(s.Row, CharismaColumn))
	if s.has(catapult) && spell > c.pitch.bonus {
		c.catapult = s.buffed(newTest("Catapult pitch", spell))
		c.catapultPitches = level + 1
	}
}

func (c *character) passivePerception() int { return 10 + c.perception.bonus }

// worth ranks the characters of a team with more than nine, and All-Stars.
func (c *character) worth() float64 {
	least, most := c.damage.bounds()
	return c.swing.mean() + float64(least+most)/2 + float64(c.save.bonus)/2 + float64(c.gait.stride())
}
