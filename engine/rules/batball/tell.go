package batball

import (
	"fmt"
	"strings"

	"pennant/engine/play"
)

// transcript is the rolls of the play under way, in words. Only a reported game keeps one.
type transcript []byte

func (w *transcript) roll(t *test, c cast, helped *side) {
	*w = fmt.Appendf(*w, ", %s %d", t.name, c.natural(t.boost))
	if t.boost == advantage {
		*w = fmt.Appendf(*w, " (over %d)", min(c.first(), c.second()))
	}
	*w = fmt.Appendf(*w, "%+d", t.bonus)
	if t.boost == guided {
		*w = fmt.Appendf(*w, "+%d (Guidance)", c.guidance(t.boost))
	}
	if helped != nil && helped.spent.face > 0 {
		*w = fmt.Appendf(*w, " +%d (d%d from %s)", helped.spent.face, helped.spent.sides, helped.spent.from)
		helped.spent = helpDie{}
	}
}

func (w *transcript) result(result string) { *w = fmt.Appendf(*w, ": %s;", result) }

func (w *transcript) take() string {
	text := strings.Trim(strings.ReplaceAll(string(*w), ";,", ";"), ",; ")
	*w = (*w)[:0]
	return text
}

func (s *session) tellPitch(delivery *test, dice handful, rolled int, critical bool, where landing) {
	batter := s.runner(play.Batter)
	s.told.roll(delivery, dice.pitch(), s.fielding)
	s.told.roll(&batter.swing, dice.swing(), s.batting)
	if where == missed {
		s.told.result("strike")
		return
	}
	name := "damage"
	if critical {
		name = "critical damage"
	}
	s.told = fmt.Appendf(s.told, ", %s %d%+d", name, rolled, batter.damage.bonus)
	s.told.result(landingNames[where])
}

func (s *session) tellSave(fielder *character, save cast, drops bool) {
	s.told.roll(&fielder.save, save, s.fielding)
	if drops {
		s.told.result("drops")
	} else {
		s.told.result("caught")
	}
}

// tell ends a run of rolls with what came of them.
func (s *session) tell(result string) {
	if s.reported {
		s.told.result(result)
	}
}

// showDice puts the rolls beside the latest line of the play-by-play.
func (s *session) showDice() {
	if s.reported {
		s.attachDice()
	}
}

func (s *session) attachDice() { s.Told().Dice = s.told.take() }
