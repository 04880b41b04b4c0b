package report

import "pennant/engine/league"

// A rate is NaN or infinite where it does not exist, which a table shows as null.

func (t *totals) average() float64 { return ratio(t.batting[league.Hits], t.batting[league.AtBats]) }

func (t *totals) onBase() float64 {
	b := &t.batting
	free := b[league.Walks] + b[league.HitByPitch]
	return ratio(b[league.Hits]+free, b[league.AtBats]+free+b[league.SacrificeFlies])
}

func (t *totals) slugging() float64 {
	b := &t.batting
	return ratio(b[league.Hits]+b[league.Doubles]+2*b[league.Triples]+3*b[league.HomeRuns], b[league.AtBats])
}

func (t *totals) onBasePlusSlugging() float64 { return t.onBase() + t.slugging() }

func (t *totals) fieldingAverage() float64 {
	clean := t.batting[league.Putouts] + t.batting[league.Assists]
	return ratio(clean, clean+t.batting[league.Errors])
}

func (t *totals) earnedRunAverage() float64 {
	return ratio(27*t.pitching[league.EarnedRuns], t.pitching[league.Outs])
}

func (t *totals) whip() float64 {
	return ratio(3*(t.pitching[league.WalksAllowed]+t.pitching[league.HitsAllowed]), t.pitching[league.Outs])
}

// The formulas for runs above average, as the reports state them.
const (
	battingFormula  = "0.47 × 1B + 0.78 × 2B + 1.09 × 3B + 1.40 × HR + 0.33 × (BB + HBP) + 0.20 × SB − 0.40 × CS, less a cost for each out (AB − H) that makes the league's total zero."
	pitchingFormula = "The league's runs per out × his outs, less the runs that he allowed."
)

// norms are what an out is worth in a league, so that its average player is at zero.
type norms struct{ outCost, runsPerOut float64 }

func normsOf(everyone *totals) norms {
	return norms{
		outCost:    everyone.linearWeights() / float64(max(1, everyone.outsMade())),
		runsPerOut: ratio(everyone.pitching[league.RunsAllowedByPitcher], max(1, everyone.pitching[league.Outs])),
	}
}

func (t *totals) outsMade() int { return t.batting[league.AtBats] - t.batting[league.Hits] }

func (t *totals) linearWeights() float64 {
	b := &t.batting
	singles := b[league.Hits] - b[league.Doubles] - b[league.Triples] - b[league.HomeRuns]
	hundredths := 47*singles + 78*b[league.Doubles] + 109*b[league.Triples] + 140*b[league.HomeRuns] +
		33*(b[league.Walks]+b[league.HitByPitch]) + 20*b[league.StolenBases] - 40*b[league.CaughtStealing]
	return float64(hundredths) / 100
}

func (t *totals) battingRuns() float64 {
	return t.linearWeights() - t.norms.outCost*float64(t.outsMade())
}

func (t *totals) pitchingRuns() float64 {
	return t.norms.runsPerOut*float64(t.pitching[league.Outs]) - float64(t.pitching[league.RunsAllowedByPitcher])
}
