package deck

import (
	"math"

	"pennant/engine/league"
)

// Of the 216 chances, half are on each card.
const (
	Chances     = 216
	CardChances = Chances / 2
)

// Reading is what a chance on a card says.
type Reading uint8

// The readings.
const (
	Strikeout Reading = iota
	Walk
	HitBatter
	ShortSingle // runners move one base
	LongSingle  // runners move two
	OpenSingle  // the lead runner may try for a second
	Double      // runners move two bases
	OpenDouble  // the runner from first may try to score
	Triple
	Homer
	DoublePlayBall
	ForceBall
	AdvancingBall
	DeepFly
	SacrificeFly
	ShallowFly
	Popup
	Liner
	ParkSingle   // a single or a liner, by the park's number
	ParkHomer    // a home run or a sacrifice fly, likewise
	DottedOut    // a long single off a tired pitcher
	ClutchOut    // a single in the clutch
	ClutchSingle // an out in the clutch
	firstTest    // the nine X-chances follow
	Readings     = firstTest + Reading(league.RightField)
)

// Test is the X-chance of a position.
func Test(p league.Position) Reading { return firstTest + Reading(p-league.Pitcher) }

// Tested is the X-fielder, if the reading is an X-chance.
func (r Reading) Tested() (league.Position, bool) {
	return league.Position(r-firstTest) + league.Pitcher, r >= firstTest
}

// TestChances is how many of a pitcher's chances test each fielder.
var TestChances = [league.RightField + 1]float64{
	league.Pitcher: 2, league.Catcher: 3, league.FirstBase: 2, league.SecondBase: 6, league.ThirdBase: 3,
	league.Shortstop: 7, league.LeftField: 2, league.CenterField: 3, league.RightField: 2,
}

const allTestChances = 30

// Face is a card as it would be printed: how many of its 108 chances give each reading.
type Face [Readings]float64

// Odds is a chance in 4096ths, which a roll of twelve bits must be under.
type Odds uint16

// Certain is the odds of what always happens.
const Certain Odds = 1 << 12

// OddsOf rounds a chance to odds.
func OddsOf(chance float64) Odds { return Odds(math.Round(clamp(chance, 0, 1) * float64(Certain))) }

// Or is the odds of this, or failing that of another.
func (o Odds) Or(other Odds) Odds { return o + Odds(uint32(Certain-o)*uint32(other)/uint32(Certain)) }

// Card is a Face made quick to read, as an alias table.
type Card struct {
	// Each column holds, above five bits for another reading, the share of its rolls that are its own.
	columns [Readings]uint16
	// Cancels is the card's negative entries, by statistics.Event: the odds that it overrules
	// that event on the other card, and is read itself instead.
	Cancels [16]Odds
	// Hand is the owner's own when this card is read, and so picks the opponent's card.
	Hand Platoon
}

const (
	readingBits = 5
	readingMask = 1<<readingBits - 1
	columnRolls = 1 << (16 - readingBits)
)

// Read gives the reading for a roll, all 65,536 of which are equally likely.
func (c *Card) Read(roll uint16) Reading {
	column := int32(c.columns[roll&readingMask])
	// All ones if the roll is the column's own. A branch here would be guessed wrong, and make trials 4% slower.
	own := (int32(roll|readingMask) - column) >> 31
	return Reading(column^(column^int32(roll))&own) & readingMask
}

// Face undoes NewCard.
func (c *Card) Face() (face Face) {
	const chancesPerRoll = float64(CardChances) / columnRolls / float64(Readings)
	for r, column := range c.columns {
		own := float64(column >> readingBits)
		face[r] += own * chancesPerRoll
		face[column&readingMask] += (columnRolls - own) * chancesPerRoll
	}
	return face
}

// NewCard builds the table for a face by Vose's method.
func NewCard(face Face) Card {
	var rolls [Readings]int
	var card Card
	var short, long []Reading
	sum, dealt := 0.0, 0
	for r, chances := range face {
		sum += chances
		rolls[r] = int(math.Round(sum/CardChances*columnRolls*float64(Readings))) - dealt
		dealt += rolls[r]
		card.columns[r] = uint16(r)
		if rolls[r] < columnRolls {
			short = append(short, Reading(r))
		} else {
			long = append(long, Reading(r))
		}
	}
	for len(short) > 0 && len(long) > 0 {
		own, other := short[0], long[0]
		short = short[1:]
		card.columns[own] = uint16(rolls[own])<<readingBits | uint16(other)
		rolls[other] -= columnRolls - rolls[own]
		if rolls[other] < columnRolls {
			short, long = append(short, other), long[1:]
		}
	}
	return card
}

func clamp(x, low, high float64) float64 { return max(low, min(high, x)) }

func rounded(x, low, high float64) int { return int(math.Round(clamp(x, low, high))) }
