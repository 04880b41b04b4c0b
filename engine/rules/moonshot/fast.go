package moonshot

import (
	"math"
	"math/bits"

	"pennant/engine/game"
	"pennant/engine/play"
)

// A processor cannot predict a branch on dice, and each wrong guess costs about as much as the rest of an at-bat.
// So the at-bat's choices are made here by arithmetic. Each has beside it how much faster it makes trials.

// either is the first chart after a success, and otherwise the second. It gains 15%.
func either(success successes, first, second chart) chart {
	mask := -uint64(success) // every bit, or none
	return chart{first.low&mask | second.low&^mask, first.high&mask | second.high&^mask}
}

// onOut is the first speed on an out, and otherwise the second. It gains up to 4%.
func onOut(event play.Kind, first, second speed) speed {
	mask := speed(int32(event^play.Out)-1) >> 31 * math.MaxUint32 // every bit, or none
	return first&mask | second&^mask
}

// chart holds the roll at which each event gives way to the next, in 16-bit lanes so that four are compared at once.
// It gains 35%.
type chart struct{ low, high uint64 }

const (
	lanes    = 0x0001_0001_0001_0001
	laneTops = lanes << 15
)

func newChart(shares shares) chart {
	var c [2]uint64
	upTo := 0.0
	for event := range 8 {
		end := certain
		if event < int(play.HomeRun) {
			upTo += shares[event]
			end = chanceOf(upTo)
		}
		c[event/4] |= uint64(end+1) / 2 << (event % 4 * 16)
	}
	return chart{c[0], c[1]}
}

// read counts the events that the roll has passed: a lane keeps its top bit unless its end is beyond the roll.
func (c chart) read(roll chance) play.Kind {
	rolls := uint64(roll)>>1*lanes | laneTops
	return play.Kind(bits.OnesCount64((rolls-c.low)&laneTops) + bits.OnesCount64((rolls-c.high)&laneTops))
}

// plays is moveRunners for every situation, set of successes and event. It gains 50%.
var plays = func() (all [play.Retired][16][play.ReachedOnError + 1]game.Tabulated) {
	for s := range play.Retired {
		for made := range successes(16) {
			for event := range play.ReachedOnError + 1 {
				p, _ := moveRunners(event, s, made)
				all[s][made][event] = game.Tabulate(p, s)
			}
		}
	}
	return all
}()

// playOf leaves out the rolls of runners who are not there, so that less of the table is in use. It gains 3%.
func playOf(event play.Kind, s play.Situation, made successes) *game.Tabulated {
	rolled := successes(s.Bases()<<1 | s.Bases()&1)
	return &plays[s][made&rolled][event]
}
