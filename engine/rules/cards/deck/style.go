package deck

import (
	"pennant/engine/league"
	"pennant/engine/rules/cards/ledger"
)

// styleOf fills in what a draft's line leaves open, from his own and his clubs' other figures.
func (s *solver) styleOf(who *subject, d *draft) style {
	if d.size == 0 {
		return style{doublePlays: 1}
	}
	var sum style
	for _, stint := range d.stints {
		club, circuit := stint.club, stint.club.Circuit
		usual := doublePlayRate(&circuit.Totals, circuit, 1)
		own := doublePlayRate(&club.Totals, circuit, usual) / usual
		if d.side == batting {
			own = proneToDoublePlays(&who.sum.Batted, &circuit.Batted)
		}
		// His card is read only half the time, so it must be twice as far from the usual.
		sum.doublePlays += stint.share * usual * max(0, 2*own-1)
	}
	return sum
}

// doublePlayRate is the double plays that fielders turned, against those that their pitchers' lines would usually bring.
func doublePlayRate(t *ledger.Totals, c *ledger.Circuit, unknown float64) float64 {
	const creditsPerDoublePlay, usual, battersPerGame = 2.67, .21, 38
	turned := 0.0
	for p := league.Pitcher; p <= league.RightField; p++ {
		if t.Fielded[p].DoublePlays == 0 && p >= league.FirstBase && p <= league.Shortstop {
			return unknown
		}
		turned += ledger.Ratio(t.Fielded[p].DoublePlays, t.Fielded[p].Measured, 0) / creditsPerDoublePlay
	}
	rates := t.Pitched.Rates()
	movedOn := ledger.Ratio(c.Batted.Bunts+c.Batted.Steals+c.Batted.Caught, c.Batted.Total(), 0)
	return clamp(ledger.Ratio(turned, usual*battersPerGame*(rates.OnFirst()-movedOn)*rates[ledger.Out], unknown), .25, 2)
}

func proneToDoublePlays(b, norm *ledger.Batting) float64 {
	const doubt = 4
	expected := b.Line[ledger.Out] * ledger.Ratio(norm.DoublePlays, norm.Line[ledger.Out], 0)
	return (b.DoublePlays + doubt) / (expected + doubt)
}
