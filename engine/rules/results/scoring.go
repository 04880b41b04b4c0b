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
			margins += float64(margin(game.Result))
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
func margin(r league.Result) int {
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
func (s *scoring) span(r league.Result, deviation float64) span {
	if r.Verdict == league.Tie {
		return span{-s.limits[0] * deviation, s.limits[0] * deviation}
	}
	low, high := s.limits[0], farOff
	if r.Scored {
		by := min(margin(r), len(s.limits)-1)
		low, high = s.limits[by-1], s.limits[by]
	}
	if r.Verdict == league.AwayWin {
		low, high = -high, -low
	}
	return span{low * deviation, high * deviation}
}

// result is the game for an edge in standard deviations. The draw, from 0 to 1, picks the losing score.
func (s *scoring) result(edge, draw float64, decisive bool) league.Result {
	by, _ := slices.BinarySearch(s.limits, math.Abs(edge))
	if decisive || s.limits[0] == 0 {
		by = max(by, 1)
	}
	winner := league.Home
	if edge < 0 {
		winner = league.Away
	}
	r := league.Result{Verdict: league.WinFor(winner), Scored: !s.winnersOnly}
	if by == 0 {
		r.Verdict = league.Tie
	}
	if r.Scored {
		losing, _ := slices.BinarySearch(s.losing, draw)
		r.Score[winner.Other()] = min(losing, maxScore-by)
		r.Score[winner] = r.Score[winner.Other()] + by
	}
	return r
}
