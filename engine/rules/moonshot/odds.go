package moonshot

import (
	"math"

	"pennant/engine/dice"
	"pennant/engine/play"
	"pennant/engine/schema"
)

// chance is a probability, or a roll against one, in 65,536ths. A roll succeeds when it is below the chance.
type chance int32

const certain chance = 1 << 16

func chanceOf(p float64) chance { return chance(math.Round(p * float64(certain))) }

func (c chance) percent() float64 { return 100 * float64(c) / float64(certain) }

// under is 1 if the roll succeeds and otherwise 0. Dice defeat branch prediction, so it does not branch.
func (c chance) under(limit chance) uint32 { return uint32(c-limit) >> 31 }

// rolls are all the dice that an at-bat can call for, thrown together.
type rolls struct{ atBat, running uint64 }

func throw(stream *dice.Stream) rolls { return rolls{stream.Uint64(), stream.Uint64()} }

func (r rolls) control() chance    { return chance(uint16(r.atBat)) }
func (r rolls) event() chance      { return chance(uint16(r.atBat >> 16)) }
func (r rolls) fielding() chance   { return chance(uint16(r.atBat >> 32)) }
func (r rolls) doublePlay() chance { return chance(uint16(r.running)) }

func (r rolls) advance(from play.Base) chance { return chance(uint16(r.running >> (16 * from))) }

// rating is a Speed or a mean Fielding, in 4,096ths of a point.
type rating int32

const (
	ratingBits        = 12
	point      rating = 1 << ratingBits
)

func ratingOf(points float64) rating { return rating(math.Round(points * float64(point))) }

// tenth is an event roll, which runs from 0 to 100, divided by ten.
func (c chance) tenth() rating { return rating(c) * 10 / (rating(certain) / point) }

// table gives a chance for each rating from 1 to 9.
type table [16]struct{ at, rise chance }

func newTable(values schema.Row, rows []*schema.Field) table {
	row := func(n int) chance { return chanceOf(values.Float(rows[min(max(n, 1), len(rows))-1])) }
	var t table
	for n := range t {
		t[n].at, t[n].rise = row(n), row(n+1)-row(n)
	}
	return t
}

// at holds the rating between 1 and 9, and interpolates between rows.
func (t *table) at(r rating) chance {
	row := &t[r>>ratingBits&15]
	return row.at + row.rise*chance(r&(point-1))>>ratingBits
}

// events is the length of a chart: the kinds of play from Strikeout to HomeRun.
const events = play.HomeRun + 1

// chart is read from an event roll.
type chart struct {
	guide [1 << guideBits]play.Kind // the event at the start of each stretch of rolls
	ends  [8]chance                 // the roll at which each event gives way to the next
}

const guideBits = 6

func newChart(shares shares) chart {
	var c chart
	upTo := 0.0
	for event, share := range shares {
		upTo += share
		c.ends[event] = chanceOf(upTo)
	}
	c.ends[play.HomeRun] = certain
	for i := range c.guide {
		c.guide[i] = c.read(chance(i) << (16 - guideBits))
	}
	return c
}

func (c *chart) read(roll chance) play.Kind {
	event := c.guide[uint16(roll)>>(16-guideBits)]
	for roll >= c.ends[event&7] {
		event++
	}
	return event
}
