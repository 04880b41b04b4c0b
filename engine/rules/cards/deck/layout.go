package deck

import "pennant/engine/league"

// Layout is one side's cards on the table, kept up to date through a game's substitutions.
type Layout struct {
	Order   [16]*Batter // by slot
	Pitcher *Pitcher
	// against holds, for each reading, the rating that its d20 is read against while this side is in
	// the field, and the odds that it needs a second look. For an X-chance these are the fielder's Glove.
	against [Readings]Glove
	deck    *Deck
	nudges  []nudge
}

// nudge changes a player's range or arm.
type nudge struct {
	player     league.PlayerID
	reach, arm int8
}

// NewLayout is an empty side.
func (d *Deck) NewLayout() Layout {
	l := Layout{deck: d}
	for slot := range l.Order {
		l.Order[slot] = new(Batter)
	}
	l.against[ClutchOut].Trouble, l.against[ClutchSingle].Trouble = Certain, Certain
	return l
}

// Against is the rating that a reading's d20 is read against, and the odds that it needs a second look.
func (l *Layout) Against(r Reading) (rating int8, trouble Odds) {
	return l.against[r].Range, l.against[r].Trouble
}

// Glove is a fielder's ratings as they now stand.
func (l *Layout) Glove(p league.Position) Glove { return l.against[Test(p)] }

// Open lays out a starting lineup, but for its pitcher.
func (l *Layout) Open(lineup *league.Lineup) {
	batters := l.deck.Batters
	l.nudges = l.nudges[:0]
	for slot, id := range &lineup.Order {
		l.Order[slot] = &batters[id]
	}
	for p := league.Catcher; p <= league.RightField; p++ {
		l.against[Test(p)] = *batters[lineup.Field[p]].Glove(p)
	}
}

// Bat puts a player's card in a slot, from 0.
func (l *Layout) Bat(slot int, player league.PlayerID) { l.Order[slot&15] = &l.deck.Batters[player] }

// Field puts a player at a position, if it is one in the field.
func (l *Layout) Field(p league.Position, player league.PlayerID) {
	if p < league.Pitcher || p > league.RightField {
		return
	}
	glove := *l.deck.Batters[player].Glove(p)
	for _, n := range l.nudges {
		if n.player == player {
			glove = glove.nudged(n.reach, n.arm)
		}
	}
	l.against[Test(p)] = glove
}

// Pitch puts a fresh pitcher on the mound.
func (l *Layout) Pitch(player league.PlayerID) {
	l.Pitcher, l.against[DottedOut].Range = &l.deck.Pitchers[player], 0
	l.Field(league.Pitcher, player)
}

// Tired is the rating that a tired pitcher's dotted outs are read against.
const Tired = 1

// Tire turns the pitcher's dotted outs into hits.
func (l *Layout) Tire() { l.against[DottedOut].Range = Tired }

// PlayIn sets the numbers that ballpark chances are read against.
func (l *Layout) PlayIn(park Park) {
	l.against[ParkSingle].Range, l.against[ParkHomer].Range = int8(park.Singles), int8(park.Homers)
}

// Nudge adds to the Range and Arm of one of a lineup's players, within their scales, for the rest of the game.
func (l *Layout) Nudge(lineup *league.Lineup, player league.PlayerID, reach, arm int8) {
	l.nudges = append(l.nudges, nudge{player, reach, arm})
	for p := league.Pitcher; p <= league.RightField; p++ {
		l.Field(p, lineup.Field[p])
	}
}
