package results

import "math"

// edgeFor is the edge that wins with this chance: the quantile of the standard normal distribution.
func edgeFor(chance float64) float64 { return math.Sqrt2 * math.Erfinv(2*chance-1) }

// span is the range that a game's edge is known to lie in.
type span struct{ low, high float64 }

// farOff stands for an open end of a span. It is finite so that it can be multiplied by a density of 0.
const farOff = 1e6

// evidence is the slope and the curvature of the log-likelihood of the span, as the mean edge varies.
func (s span) evidence(mean, deviation float64) (slope, curvature float64) {
	low, high := (s.low-mean)/deviation, (s.high-mean)/deviation
	// Erfc is precise only in the upper tail, so a span below the mean is mirrored.
	sign := 1.0
	if low+high < 0 {
		low, high, sign = -high, -low, -1
	}
	shift, narrowing := low, 1.0 // the limit for a span too thin or too remote to measure
	if chance := (math.Erfc(low/math.Sqrt2) - math.Erfc(high/math.Sqrt2)) / 2; chance > 1e-12 {
		atLow, atHigh := density(low), density(high)
		shift = (atLow - atHigh) / chance
		narrowing = shift*shift + (high*atHigh-low*atLow)/chance
	}
	return sign * shift / deviation, min(max(narrowing, 0), 1) / (deviation * deviation)
}

func density(x float64) float64 { return math.Exp(-x*x/2) / (math.Sqrt2 * math.SqrtPi) }
