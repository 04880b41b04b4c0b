package batball

import (
	"slices"

	"pennant/engine/schema"
)

// The spells and features of the original.
const (
	trueStrike        = "True Strike"
	guidance          = "Guidance"
	bardicInspiration = "Bardic Inspiration"
	divineStrike      = "Divine Strike"
	catapult          = "Catapult"
	cunningAction     = "Cunning Action"
	stepOfTheWind     = "Step of the Wind"
	felineAgility     = "Feline Agility"
)

var originalFeatures = []string{trueStrike, guidance, bardicInspiration, divineStrike, catapult, cunningAction, stepOfTheWind, felineAgility}

// rollNames are the rolls that a feature can help, in the order of character.rolls.
var rollNames = []string{"pitch", "swing", "damage", "save", "run", "throw", "stealth", "sleight", "perception"}

const advantageWord = "advantage"

// The columns of Features.
var (
	FeatureColumn = &schema.Field{Name: "Feature", Aliases: []string{"Name", "Spell"}, Required: true, Help: "Its name, as characters list it under Features."}
	RollColumn    = &schema.Field{Name: "Roll", Aliases: []string{"Rolls", "Helps"}, Kind: schema.List, Choices: rollNames, Required: true,
		Synonyms: map[string]string{
			"pitches": "pitch", "pitching": "pitch", "bat": "swing", "batting": "swing", "swings": "swing", "catch": "save", "saves": "save",
			"DEX save": "save", "steal": "run", "running": "run", "throws": "throw", "sleight of hand": "sleight",
		},
		Help: "The character's own rolls that it helps, with commas."}
	BonusColumn = &schema.Field{Name: "Bonus", Aliases: []string{"Effect"}, Kind: schema.Bonus, Min: -maxBonus, Max: maxBonus, Required: true,
		Choices: []string{advantageWord}, Synonyms: map[string]string{"adv": advantageWord},
		Help: "What it adds, such as 2 or 1d4; or advantage."}
	UsesColumn = &schema.Field{Name: "Uses", Aliases: []string{"Uses a game", "Uses per game"}, Kind: schema.Whole, Min: 1, Max: 999,
		Synonyms: map[string]string{"unlimited": "", "always": "", "at will": ""},
		Help:     "How often a character can use it in a game; it goes on the first rolls that it helps. Blank: every time."}
)

// FeaturesSheet holds a game master's own spells and features.
var FeaturesSheet = &schema.Sheet{Name: "Features",
	Help:    "Your own spells, feats and magic items. A feature may have several rows, and one named as a built-in feature replaces it.",
	Columns: []*schema.Field{FeatureColumn, RollColumn, BonusColumn, UsesColumn}}

// ownFeature is a row of Features.
type ownFeature struct {
	effect
	rolls []string
}

// readFeatures spells each name as its first row does.
func readFeatures(rows []schema.Row, problems *schema.Problems) (own []ownFeature) {
	for _, row := range rows {
		name := row.Text(FeatureColumn)
		if !row.Has(RollColumn) || !row.Has(BonusColumn) || schema.Key(name) == "" {
			problems.Errorf(row.At, "A row of Features needs a Feature, the Roll that it helps and a Bonus, such as Bless, swing and 1d4.")
			continue
		}
		if earlier := slices.IndexFunc(own, func(f ownFeature) bool { return schema.Key(f.feature) == schema.Key(name) }); earlier >= 0 {
			name = own[earlier].feature
		}
		f := ownFeature{effect: newEffect(name, readBonus(row, BonusColumn)), rolls: row.Items(RollColumn)}
		f.advantage, f.uses = row.Text(BonusColumn) == advantageWord, row.Int(UsesColumn)
		own = append(own, f)
	}
	return own
}

func replaces(own []ownFeature, original string) bool {
	return slices.ContainsFunc(own, func(f ownFeature) bool { return schema.Key(f.feature) == schema.Key(original) })
}

// featureNames are all that have an effect in a league.
func featureNames(own []ownFeature) (names []string) {
	for _, f := range own {
		if !slices.Contains(names, f.feature) {
			names = append(names, f.feature)
		}
	}
	for _, name := range originalFeatures {
		if !replaces(own, name) {
			names = append(names, name)
		}
	}
	return names
}

func (c *character) rolls() []*test {
	return []*test{&c.pitch, &c.swing, &c.damage, &c.save, &c.run, &c.throw, &c.stealth, &c.sleight, &c.perception}
}

// addOwnFeatures gives each row that has Uses the next counter, which all of the row's rolls share.
func (c *character) addOwnFeatures(own []ownFeature, counters *int) {
	for _, f := range own {
		if !slices.Contains(c.features, f.feature) {
			continue
		}
		if f.uses > 0 {
			f.counter = *counters
			*counters++
			c.limited = append(c.limited, f)
		}
		for i, t := range c.rolls() {
			if slices.Contains(f.rolls, rollNames[i]) {
				t.effects = append(t.effects, f.effect)
			}
		}
		if slices.Contains(f.rolls, "pitch") {
			c.catapult.effects = append(c.catapult.effects, f.effect)
		}
	}
}
