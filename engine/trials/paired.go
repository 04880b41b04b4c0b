package trials

import "math"

// ratio is one trial's part of a measure: a count, and what it is counted out of.
type ratio struct{ count, outOf int }

// contrast is one trial's part of a measure that is one ratio less another. Most measures leave the second empty.
type contrast [2]ratio

// terms are a contrast's four numbers in the base, then how much the scenario's differ from each.
// Keeping differences makes identical scenarios differ by exactly zero.
const terms = 8

// paired adds up a measure's terms, and their products, over trials.
type paired struct {
	sums     [terms]int
	products [terms][terms]int // the upper triangle
}

func (p *paired) add(base, own contrast) {
	var x [terms]int
	for i := range base {
		x[2*i], x[2*i+1] = base[i].count, base[i].outOf
		x[4+2*i], x[4+2*i+1] = own[i].count-base[i].count, own[i].outOf-base[i].outOf
	}
	for i, xi := range x {
		if xi == 0 {
			continue
		}
		p.sums[i] += xi
		for j := i; j < terms; j++ {
			p.products[i][j] += xi * x[j]
		}
	}
}

func (p *paired) merge(other *paired) {
	addInto(p.sums[:], other.sums[:])
	for i := range p.products {
		addInto(p.products[i][:], other.products[i][:])
	}
}

// linear is a measure's value and, for the delta method, its slope in each term's sum.
type linear struct {
	value float64
	slope [terms]float64
}

// measure evaluates the base's contrast or the scenario's. It does not exist if nothing was counted.
func (p *paired) measure(own bool) (m linear, exists bool) {
	for part, sign := range [...]float64{1, -1} {
		c, o := 2*part, 2*part+1
		count, outOf := float64(p.sums[c]), float64(p.sums[o])
		if own {
			count, outOf = count+float64(p.sums[4+c]), outOf+float64(p.sums[4+o])
		}
		if outOf == 0 {
			return m, part > 0
		}
		m.value += sign * count / outOf
		m.slope[c], m.slope[o] = sign/outOf, -sign*count/(outOf*outOf)
		if own {
			m.slope[4+c], m.slope[4+o] = m.slope[c], m.slope[o]
		}
	}
	return m, true
}

func (m linear) less(other linear) linear {
	m.value -= other.value
	for i, slope := range other.slope {
		m.slope[i] -= slope
	}
	return m
}

func (p *paired) estimate(m linear, trials int) Estimate {
	if trials < 2 {
		return Estimate{Mean: m.value}
	}
	n, variance := float64(trials), 0.0
	for i := range terms {
		for j := range terms {
			scatter := float64(p.products[min(i, j)][max(i, j)]) - float64(p.sums[i])*float64(p.sums[j])/n
			variance += float64(m.slope[i] * m.slope[j] * scatter)
		}
	}
	return Estimate{Mean: m.value, SE: math.Sqrt(max(variance, 0) * n / (n - 1))}
}
