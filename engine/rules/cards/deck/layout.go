package deck

import "pennant/engine/league"

// Layout is one side's cards on the table, kept up to date through a game's substitutions.
type Layout struct {
	Order   [16]*Batter // by slot
	Pitcher *Pitcher
	// With this side in the field: how each reading's d20 falls, and the odds that it needs a second look.
	rows    [Readings]d20Row
	trouble [Readings]Odds
	edge    Odds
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
	l := Layout{deck: d, rows: plainRows}
	l.trouble[ClutchOut], l.trouble[ClutchSingle] = Certain, Certain
	return l
}

// OnD20 is the result of a reading on a face of the d20.
func (l *Layout) OnD20(r Reading, face int) Result { return l.rows[r&readingMask][face&31] }

// Trouble is the odds that a reading needs a second look: for an error, a rare play, the clutch or the home side's edge.
func (l *Layout) Trouble(r Reading) Odds { return l.trouble[r&readingMask] }

// Glove is a player's ratings at a position, as they now stand.
func (l *Layout) Glove(p league.Position, player league.PlayerID) Glove {
	glove := *l.deck.Batters[player].Glove(p)
	for _, n := range l.nudges {
		if n.player == player {
			glove = glove.nudged(n.reach, n.arm)
		}
	}
	return glove
}

func (l *Layout) station(p league.Position, glove Glove) {
	test := Test(p) & readingMask
	l.trouble[test] = glove.Trouble
	l.rows[test] = rangeRows[test][glove.Range&7]
}

// Open lays out a starting lineup, but for its pitcher.
func (l *Layout) Open(lineup *league.Lineup) {
	batters := l.deck.Batters
	l.nudges = l.nudges[:0]
	for slot := range league.Batters {
		l.Order[slot] = &batters[lineup.Order[slot]]
	}
	for p := league.Catcher; p <= league.RightField; p++ {
		l.station(p, *batters[lineup.Field[p]].Glove(p))
	}
}

// Bat puts a player's card in a slot, from 0.
func (l *Layout) Bat(slot int, player league.PlayerID) { l.Order[slot&15] = &l.deck.Batters[player] }

// Field puts a player at a position, if it is one in the field.
func (l *Layout) Field(p league.Position, player league.PlayerID) {
	if p >= league.Pitcher && p <= league.RightField {
		l.station(p, l.Glove(p, player))
	}
}

// Pitch puts a fresh pitcher on the mound.
func (l *Layout) Pitch(player league.PlayerID) {
	l.Pitcher = &l.deck.Pitchers[player]
	l.rows[DottedOut] = plainRows[DottedOut]
	l.station(league.Pitcher, l.Pitcher.Glove)
	if len(l.nudges) > 0 {
		l.Field(league.Pitcher, player)
	}
}

// Tire turns the pitcher's dotted outs into hits.
func (l *Layout) Tire() { l.rows[DottedOut] = plainRows[LongSingle] }

// PlayIn sets the numbers that ballpark chances are read against.
func (l *Layout) PlayIn(park Park) {
	l.rows[ParkSingle] = singleRows[park.Singles]
	l.rows[ParkHomer] = homerRows[park.Homers]
}

// Favour sets the home side's edge while this side is in the field: the odds that a plain reading in the visitors'
// favour is thrown again. Outs and hits are thrown again about equally often, so that a player's season evens out.
func (l *Layout) Favour(fielding league.Side, edge Odds) {
	if l.edge == edge {
		return
	}
	l.edge = edge
	for r := range ParkSingle {
		if isOut := r == Strikeout || r > Homer; isOut == (fielding == league.Away) {
			l.trouble[r] = edge
		}
	}
}

// Nudge adds to the Range and Arm of one of a lineup's players, within their scales, for the rest of the game.
func (l *Layout) Nudge(lineup *league.Lineup, player league.PlayerID, reach, arm int8) {
	l.nudges = append(l.nudges, nudge{player, reach, arm})
	for p := league.Pitcher; p <= league.RightField; p++ {
		l.Field(p, lineup.Field[p])
	}
}
