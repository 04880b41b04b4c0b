package field

import (
	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/ledger"
)

// result is a reading once its d20 has been read: one up to deck.Liner, or doubledOff.
type result = deck.Reading

const (
	doubledOff = deck.Liner + 1 // a liner that catches a runner off base
	results    = doubledOff + 1
	// final marks a result that no card's negative entry can overrule.
	final result = deck.Readings
)

// split is the result on each face of a d20.
type split [32]result

// splits is indexed by the rating that a reading is read against, and then by the reading.
var splits [32][deck.Readings]split

// splitFor is the result of a reading on a face of the d20.
func splitFor(reading deck.Reading, rating int8, face int) result {
	return splits[rating&31][reading][face]
}

// faces is a run of a split's faces.
type faces struct {
	count int
	result
}

// newSplit lays runs out from face 1. The last takes all that are left.
func newSplit(runs ...faces) (s split) {
	face := 1
	for _, run := range runs {
		for rest := face; rest < len(s); rest++ {
			s[rest] = run.result
		}
		face += run.count
	}
	return s
}

func init() {
	plain := &splits[0]
	for r := range deck.Liner {
		plain[r] = newSplit(faces{20, r})
	}
	plain[deck.Liner] = newSplit(faces{5, doubledOff}, faces{15, deck.Liner})
	plain[deck.DottedOut] = newSplit(faces{4, deck.DoublePlayBall}, faces{5, deck.AdvancingBall}, faces{6, deck.SacrificeFly}, faces{5, deck.Popup})
	plain[deck.ClutchOut] = newSplit(faces{20, deck.Popup | final})
	plain[deck.ClutchSingle] = newSplit(faces{20, deck.OpenSingle | final})
	splits[deck.Tired][deck.DottedOut] = plain[deck.LongSingle]
	for number := 0; number <= 20; number++ {
		splits[number][deck.ParkSingle] = newSplit(faces{number, deck.OpenSingle}, faces{20, deck.Liner})
		splits[number][deck.ParkHomer] = newSplit(faces{number, deck.Homer}, faces{20, deck.SacrificeFly})
	}
	for p := league.Pitcher; p <= league.RightField; p++ {
		for rating := deck.BestRange; rating <= deck.WorstRange; rating++ {
			splits[rating][deck.Test(p)] = rangeSplit(p, deck.RangeChart(p, rating))
		}
	}
}

func rangeSplit(p league.Position, row deck.RangeRow) split {
	single, held, moved := deck.ShortSingle, deck.ForceBall, deck.AdvancingBall
	switch {
	case p >= league.LeftField:
		single, held, moved = deck.OpenSingle, deck.ShallowFly, deck.SacrificeFly
	case p == league.Catcher:
		held = deck.Popup
	}
	outs := 20 - row.Hits - row.DoublePlays
	return newSplit(
		faces{row.Triples(), deck.Triple | final}, faces{row.ExtraBases - row.Triples(), deck.OpenDouble | final},
		faces{row.Hits - row.ExtraBases, single | final}, faces{outs / 2, moved | final},
		faces{outs - outs/2, held | final}, faces{row.DoublePlays, deck.DoublePlayBall | final},
	)
}

// events gives the event that the other card would have to overrule, for each result.
var events = func() (all [256]ledger.Event) {
	for r := range all {
		all[r] = ledger.Out
		if result(r) >= final {
			all[r] = ledger.Events
		}
	}
	copy(all[:], []ledger.Event{
		deck.Strikeout: ledger.Strikeout, deck.Walk: ledger.Walk, deck.HitBatter: ledger.HitBatter,
		deck.ShortSingle: ledger.Single, deck.LongSingle: ledger.Single, deck.OpenSingle: ledger.Single,
		deck.Double: ledger.Double, deck.OpenDouble: ledger.Double, deck.Triple: ledger.Triple, deck.Homer: ledger.Homer,
	})
	return all
}()
