package batball

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	batDie        = 8
	maxDamageDice = 20
	maxDieSides   = 100
)

// damage is what a batter adds to the bat's own die.
type damage struct {
	bonus int
	dice  []int // their sides
}

var damageTerm = regexp.MustCompile(`^(?:\+(\d{0,2})d(\d{1,3})|([+-]\d{1,2}))`)

// parseDamage reads a sum such as 3+2d6.
func parseDamage(text string) (damage, bool) {
	text = strings.NewReplacer(" ", "", "D", "d", "−", "-").Replace(text)
	if !strings.HasPrefix(text, "+") && !strings.HasPrefix(text, "-") {
		text = "+" + text
	}
	var d damage
	for text != "" {
		term := damageTerm.FindStringSubmatch(text)
		if term == nil {
			return damage{}, false
		}
		text = text[len(term[0]):]
		if bonus, err := strconv.Atoi(term[3]); err == nil {
			d.bonus += bonus
			continue
		}
		count, _ := strconv.Atoi(cmp.Or(term[1], "1"))
		sides, _ := strconv.Atoi(term[2])
		if sides < 2 || sides > maxDieSides || len(d.dice)+count > maxDamageDice {
			return damage{}, false
		}
		d.dice = append(d.dice, slices.Repeat([]int{sides}, count)...)
	}
	return d, -maxBonus <= d.bonus && d.bonus <= maxBonus
}

// bounds are the least and the most that an ordinary hit can total.
func (d damage) bounds() (least, most int) {
	least, most = d.bonus+1+len(d.dice), d.bonus+batDie
	for _, sides := range d.dice {
		most += sides
	}
	return least, most
}
