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
	scale := 1 / deviation
	low, high := (s.low-mean)*scale, (s.high-mean)*scale
	// Only the upper tail is precise, so a span below the mean is mirrored.
	sign := math.Copysign(1, low+high)
	middle, reach := sign*(low+high)/2, (high-low)/2
	low, high = middle-reach, middle+reach
	shift, narrowing := low, 1.0 // the limit for a span too thin or too remote to measure
	atLow, atHigh := normalAt(low), normalAt(high)
	if chance := atLow.tail - atHigh.tail; chance > 1e-12 {
		shift = (atLow.density - atHigh.density) / chance
		narrowing = shift*shift + (high*atHigh.density-low*atLow.density)/chance
	}
	return sign * shift * scale, min(max(narrowing, 0), 1) * scale * scale
}

// normal is the standard normal distribution at one point.
type normal struct{ density, tail float64 }

// The distribution is tabulated, since working it out for every game makes trials a quarter slower.
const (
	normalReach = 9 // standard deviations each way, past which nothing is left of it
	normalSteps = 64
)

var normals = func() (table [2*normalReach*normalSteps + 1]normal) {
	for i := range table {
		x := float64(i)/normalSteps - normalReach
		table[i] = normal{math.Exp(-x*x/2) / (math.Sqrt2 * math.SqrtPi), math.Erfc(x/math.Sqrt2) / 2}
	}
	return table
}()

// normalAt goes from the table's nearest point by Taylor's series.
func normalAt(x float64) normal {
	if math.Abs(x) > normalReach {
		return normal{tail: (1 - math.Copysign(1, x)) / 2}
	}
	nearest := int((x+normalReach)*normalSteps + .5)
	at, from := normals[nearest], float64(nearest)/normalSteps-normalReach
	step := x - from
	first, second := -from*step, (from*from-1)*step*step/2
	return normal{at.density * (1 + first + second), at.tail - at.density*step*(1+first/2+second*(1.0/3))}
}
