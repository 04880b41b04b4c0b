package league

import (
	"cmp"
	"math"
)

// Tally is games won, lost and tied.
type Tally struct{ W, L, T int }

// Games is how many were played.
func (t Tally) Games() int { return t.W + t.L + t.T }

// Pct is the winning percentage, a tie counting half. With no games it is one half.
func (t Tally) Pct() float64 { return percentage(2*t.W+t.T, t.Games()) }

// Merit ranks a record by its percentage, and then by how far it is above .500.
func (t Tally) Merit() Merit { return Merit{t.Pct(), t.W - t.L} }

// Plus is both tallies together.
func (t Tally) Plus(other Tally) Tally { return Tally{t.W + other.W, t.L + other.L, t.T + other.T} }

func percentage(halfWins, games int) float64 {
	if games == 0 {
		return 0.5
	}
	return float64(halfWins) / float64(2*games)
}

// Points are what each result is worth.
type Points struct{ Win, Tie, Loss int }

// Ranking is how a league orders its teams. Standings, clinch marks and trials all go by it.
type Ranking struct {
	ByPoints    bool   // and not by winning percentage
	Points      Points // if ByPoints
	RunCap      int    // the most that one game adds to a run difference, or takes from it; 0 for no limit
	TieBreakers []TieBreaker
	// PercentageOnly leaves 3-0 and 2-0 level, as they were in seasons finished under workbook format 1.
	PercentageOnly bool
}

// Merit is what teams are ranked by, before any tie-breaker.
type Merit struct {
	Figure float64
	Above  int // games above .500, which count between equal percentages
}

// Last is the merit of a team with no games to play.
var Last = Merit{Figure: math.Inf(-1)}

// Compare is above 0 if m ranks ahead of the other, and 0 if they are level.
func (m Merit) Compare(other Merit) int {
	return cmp.Or(cmp.Compare(m.Figure, other.Figure), m.Above-other.Above)
}

// Worth is the league's Points or, for winning percentage, halves of a win.
func (r *Ranking) Worth() Points {
	if r.ByPoints {
		return r.Points
	}
	return Points{Win: 2, Tie: 1}
}

// Earned is the points that a record is worth, with a team's adjustment if the league ranks by points.
func (r *Ranking) Earned(t Tally, adjustment int) int {
	worth := r.Worth()
	if !r.ByPoints {
		adjustment = 0
	}
	return worth.Win*t.W + worth.Tie*t.T + worth.Loss*t.L + adjustment
}

// Margin is what a game won by so many runs counts for in a run difference.
func (r *Ranking) Margin(runs int) int {
	if r.RunCap > 0 {
		return min(max(runs, -r.RunCap), r.RunCap)
	}
	return runs
}

// Merit is that of a team with so many points from so many games.
func (r *Ranking) Merit(points, games int) Merit {
	if r.ByPoints {
		return Merit{Figure: float64(points)}
	}
	if r.PercentageOnly {
		return Merit{Figure: percentage(points, games)}
	}
	return Merit{percentage(points, games), points - games}
}
