package batball

const (
	d20         = 20
	guidanceDie = 4
)

// boost is what a d20 is rolled with.
type boost uint8

const (
	unaided boost = iota
	advantage
	guided
)

// test is a d20 roll that a character makes.
type test struct {
	bonus  int
	boost  boost
	totals *[512]uint8 // the boost's castTotals
	name   string
}

func newTest(name string, bonus int) test { return test{name: name, bonus: bonus}.with(unaided) }

func (t test) with(b boost) test {
	t.boost, t.totals = b, &castTotals[b]
	return t
}

// cast is a d20 thrown together with a second die, which a boost may use as another d20 or as a d4.
// It counts from 0, and below 20 the second die shows 1.
type cast uint

const casts = d20 * d20

func (c cast) first() int  { return int(c%d20) + 1 }
func (c cast) second() int { return int(c/d20) + 1 }

// natural is the d20 that counts.
func (c cast) natural(b boost) int {
	if b == advantage {
		return max(c.first(), c.second())
	}
	return c.first()
}

func (c cast) guidance(b boost) int {
	if b == guided {
		return (c.second()-1)%guidanceDie + 1
	}
	return 0
}

// castTotals spares each roll its branches.
var castTotals = func() (totals [guided + 1][512]uint8) {
	for b := range guided + 1 {
		for c := range cast(casts) {
			totals[b][c] = uint8(c.natural(b) + c.guidance(b))
		}
	}
	return totals
}()

func (t *test) total(c cast) int { return t.bonus + int(t.totals[c&511]) }

func (t *test) mean() float64 {
	return float64(t.bonus) + [...]float64{unaided: 10.5, advantage: 13.825, guided: 13}[t.boost]
}

// handful is all the dice that one pitch may need. It is a random fraction of 2⁶⁴, and they are its leading digits.
type handful uint64

func (h handful) pitch() cast { return cast(h.digit(1, casts)) }
func (h handful) swing() cast { return cast(h.digit(casts, casts)) }
func (h handful) damage() int { return int(h.digit(casts*casts, batDie)) + 1 }
func (h handful) save() cast  { return cast(h.digit(casts*casts*batDie, d20)) }

// digit is the die with so many sides, after others that can fall in so many ways.
func (h handful) digit(after, sides handful) handful { return h * after >> 10 * sides >> 54 }

// roll makes a test away from the plate, with help from a side if one is given.
func (s *session) roll(t *test, helped *side, roller *character) int {
	c := cast(s.dice.Roll(casts) - 1)
	total := t.total(c)
	if helped != nil {
		total += s.help(helped, roller)
	}
	if s.reported {
		s.told.roll(t, c, helped)
	}
	return total
}
