package deck

import (
	"pennant/engine/league"
	"pennant/engine/statistics"
)

// Result is a reading once its d20 has been read: one up to Liner, or DoubledOff.
type Result = Reading

// The results that are on no card.
const (
	DoubledOff = Liner + 1 // a liner that catches a runner off base
	Results    = DoubledOff + 1
	// Final marks a result that no card's negative entry can overrule.
	Final Result = Readings
)

// d20Row is the result on each face of a d20.
type d20Row [32]Result

// The rows of the readings that are the same for everybody, and of those that the park or a fielder's range decides.
var (
	plainRows             [Readings]d20Row
	singleRows, homerRows [21]d20Row
	rangeRows             [Readings][8]d20Row // by X-chance and Range
)

// PlainResult is a reading's on a face of the d20, where no park, fielder or fatigue comes into it.
func PlainResult(r Reading, face int) Result { return plainRows[r][face] &^ Final }

// TestResult is an X-chance's on a face of the d20.
func TestResult(p league.Position, rating, face int) Result {
	return rangeRows[Test(p)][rating][face] &^ Final
}

// faces is a run of a d20Row's faces.
type faces struct {
	count int
	Result
}

// newRow lays runs out from face 1. The last takes all that are left.
func newRow(runs ...faces) (row d20Row) {
	face := 1
	for _, run := range runs {
		for rest := face; rest < len(row); rest++ {
			row[rest] = run.Result
		}
		face += run.count
	}
	return row
}

func init() {
	for r := range Liner {
		plainRows[r] = newRow(faces{20, r})
	}
	plainRows[Liner] = newRow(faces{5, DoubledOff}, faces{15, Liner})
	plainRows[DottedOut] = newRow(faces{4, DoublePlayBall}, faces{5, AdvancingBall}, faces{6, SacrificeFly}, faces{5, Popup})
	plainRows[ClutchOut] = newRow(faces{20, Popup | Final})
	plainRows[ClutchSingle] = newRow(faces{20, OpenSingle | Final})
	for number := range singleRows {
		singleRows[number] = newRow(faces{number, OpenSingle}, faces{20, Liner})
		homerRows[number] = newRow(faces{number, Homer}, faces{20, SacrificeFly})
	}
	for p := league.Pitcher; p <= league.RightField; p++ {
		for rating := BestRange; rating <= WorstRange; rating++ {
			rangeRows[Test(p)][rating] = rowForRange(p, RangeChart(p, rating))
		}
	}
}

func rowForRange(p league.Position, row RangeRow) d20Row {
	single, held, moved := ShortSingle, ForceBall, AdvancingBall
	switch {
	case p >= league.LeftField:
		single, held, moved = OpenSingle, ShallowFly, SacrificeFly
	case p == league.Catcher:
		held = Popup
	}
	outs := 20 - row.Hits - row.DoublePlays
	return newRow(
		faces{row.Triples(), Triple | Final}, faces{row.ExtraBases - row.Triples(), OpenDouble | Final},
		faces{row.Hits - row.ExtraBases, single | Final}, faces{outs / 2, moved | Final},
		faces{outs - outs/2, held | Final}, faces{row.DoublePlays, DoublePlayBall | Final},
	)
}

// Overrules is the odds that the card's negative entries overrule a result read on the other.
func (c *Card) Overrules(r Result) Odds { return c.Cancels[events[r]&15] }

// events gives the event that the other card would have to overrule, for each result.
var events = func() (all [256]statistics.Event) {
	for r := range all {
		all[r] = statistics.Out
		if Result(r) >= Final {
			all[r] = statistics.Events
		}
	}
	copy(all[:], []statistics.Event{
		Strikeout: statistics.Strikeout, Walk: statistics.Walk, HitBatter: statistics.HitBatter,
		ShortSingle: statistics.Single, LongSingle: statistics.Single, OpenSingle: statistics.Single,
		Double: statistics.Double, OpenDouble: statistics.Double, Triple: statistics.Triple, Homer: statistics.Homer,
	})
	return all
}()
