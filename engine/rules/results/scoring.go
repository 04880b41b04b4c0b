package results

import (
	"math"
	"slices"

	"pennant/engine/league"
)

// Before any score is entered a league is taken to score as the major leagues do. That counts for one game.
const (
	usualMargin         = 3.5
	usualLosingScore    = 2.8
	usualOverdispersion = 1.7 // the losing score's variance over its mean
)

// rarest is the chance below which a margin or a score is not tabulated.
const rarest = 1e-7

var maxScore = int(league.HomeScoreColumn.Max)

// scoring turns edges into scores at the league's own level, and back. Margins are geometric,
// and losing scores negative binomial.
type scoring struct {
	winnersOnly bool
	// limits[m] is the largest edge that wins by m or less, in standard deviations of all the league's games.
	limits []float64
	losing []float64 // the chance of each losing score or less
}

func newScoring(games []*league.Game) scoring {
	var ties, scored, margins, losing, losingSquares float64
	for _, game := range games {
		switch {
		case game.Verdict == league.Tie:
			ties++
		case game.Scored:
			low := float64(min(game.Score[league.Away], game.Score[league.Home]))
			scored++
			margins += float64(margin(&game.Result))
			losing += low
			losingSquares += low * low
		}
	}
	meanLosing := (losing + usualLosingScore) / (scored + 1)
	scatter := losingSquares - losing*losing/max(scored, 1)
	overdispersion := (scatter/meanLosing + usualOverdispersion) / max(scored, 1)
	// Ties are taken to be rare until ten games or so say otherwise.
	tieChance := ties / float64(len(games)+10)
	return scoring{
		winnersOnly: scored == 0 && ties < float64(len(games)),
		limits:      marginLimits(tieChance, (margins+usualMargin)/(scored+1)),
		losing:      negativeBinomial(meanLosing, max(overdispersion, 1.01)),
	}
}

// margin is at least 1, as level scores may have had a winner.
func margin(r *league.Result) int {
	return max(r.Score[league.Home]-r.Score[league.Away], r.Score[league.Away]-r.Score[league.Home], 1)
}

func marginLimits(tieChance, meanMargin float64) []float64 {
	var limits []float64
	for wider := 1 - tieChance; wider > rarest && len(limits) < maxScore; wider *= 1 - 1/meanMargin {
		limits = append(limits, edgeFor(1-wider/2))
	}
	return append(limits, farOff)
}

// negativeBinomial is the cumulative distribution with this mean and this ratio of variance to mean.
func negativeBinomial(mean, overdispersion float64) []float64 {
	shape := mean / (overdispersion - 1)
	logChance := -shape * math.Log(overdispersion)
	var cumulative []float64
	for total := 0.0; total < 1-rarest && len(cumulative) < maxScore; {
		score := float64(len(cumulative))
		total += math.Exp(logChance)
		cumulative = append(cumulative, total)
		logChance += math.Log((score + shape) / (score + 1) * (1 - 1/overdispersion))
	}
	return cumulative
}

// span is the edges that give a result, where the league's edges have this standard deviation.
func (s *scoring) span(r *league.Result, deviation float64) span {
	if r.Verdict == league.Tie {
		return span{-s.limits[0] * deviation, s.limits[0] * deviation}
	}
	narrowest, widest := s.limits[0], farOff
	if r.Scored {
		by := min(margin(r), len(s.limits)-1)
		narrowest, widest = s.limits[by-1], s.limits[by]
	}
	winner, _ := r.Verdict.Winner()
	return [...]span{
		league.Away: {-widest * deviation, -narrowest * deviation},
		league.Home: {narrowest * deviation, widest * deviation},
	}[winner]
}

// decide fills in a result for an edge in standard deviations. The draw, from 0 to 1, picks the losing score.
func (s *scoring) decide(r *league.Result, edge, draw float64, decisive bool) {
	by, winner := countBelow(s.limits, math.Abs(edge)), league.Side(1-negative(edge))
	if decisive || s.limits[0] == 0 {
		by = max(by, 1)
	}
	r.Verdict, r.Scored = league.WinFor(winner), !s.winnersOnly
	if by == 0 {
		r.Verdict = league.Tie
	}
	if r.Scored {
		losing := min(countBelow(s.losing, draw), maxScore-by)
		r.Score[winner], r.Score[winner.Other()] = losing+by, losing
	}
}

// negative is 1 or 0, by the sign bit, since no processor can predict who wins.
func negative(x float64) int { return int(math.Float64bits(x) >> 63) }

// countBelow is how many of some rising numbers are less than x. It is nearly always a few, so the first are counted
// without a branch, which makes trials a fifth faster than a binary search of them all.
func countBelow(rising []float64, x float64) (count int) {
	const few = 8
	for _, number := range rising[:min(few, len(rising))] {
		count += negative(number - x)
	}
	if count == few {
		count, _ = slices.BinarySearch(rising, x)
	}
	return count
}
