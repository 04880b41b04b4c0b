package moonshot

import (
	"math"
	"strconv"
	"strings"

	"pennant/engine/play"
)

// showDice words the rolls that an at-bat called for.
func (o *odds) showDice(s play.Situation, a *atBat, r rolls) string {
	holder := "pitcher"
	if r.control() < a.control() {
		holder = "hitter"
	}
	shown := []string{
		against("Control", r.control(), min(max(a.control(), 0), certain)),
		"event " + percent(r.event(), math.Floor) + " on the " + holder + "'s chart",
	}
	event := a.inControl(r).chart.read(r.event())
	if event == play.Out {
		shown = append(shown, against("error", r.fielding(), a.errorChance))
	}
	if o.resolve(s, a, r).Kind() != play.ReachedOnError {
		_, rolled := outcome(event, s, o.rollForRunners(event, a, r))
		if rolled.doublePlay() {
			shown = append(shown, against("double play", r.doublePlay(), o.doublePlayChance(a, r)))
		}
		for from := play.Third; from >= play.First; from-- {
			if rolled.advance(from) {
				shown = append(shown, against("runner from "+from.String(), r.advance(from), o.advanceChance(event, a.speed(from), r)))
			}
		}
	}
	return strings.Join(shown, "; ")
}

func against(what string, roll, limit chance) string {
	return what + " " + percent(roll, math.Floor) + " against " + percent(limit, math.Round) + "%"
}

// percent gives one decimal place. Rolls are rounded down, so that one just under its chance does not read as level with it.
func percent(c chance, round func(float64) float64) string {
	return strconv.FormatFloat(round(c.percent()*10)/10, 'f', -1, 64)
}
