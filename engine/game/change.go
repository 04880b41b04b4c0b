package game

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// Replace puts a player from the bench in at a position, and in its place in the batting order, on base if that is
// where it is. With league.Pitcher it is a pitching change.
func (g *Game) Replace(side league.Side, position league.Position, in league.PlayerID) {
	g.Enter(league.Change{Player: in, Side: side, Slot: uint8(g.slotOf(side, position)), Position: position})
}

// ReplaceBatter puts a player from the bench in a slot, from 0: a pinch-hitter or pinch-runner. He takes over the
// position too, which is returned, unless it is the pitcher's; then the side NeedsPitcher.
func (g *Game) ReplaceBatter(side league.Side, slot int, in league.PlayerID) league.Position {
	t := &g.teams[side]
	c := league.Change{Player: in, Side: side, Slot: uint8(slot + 1)}
	if slot+1 != t.pitcherSlot {
		c.Position = t.PositionOf(t.Order[slot])
	}
	g.Enter(c)
	return c.Position
}

// NeedsPitcher reports whether a side's pitcher has been batted for, and must be replaced before it takes the field.
func (g *Game) NeedsPitcher(side league.Side) bool {
	t := &g.teams[side&1]
	return t.pitcherSlot > 0 && t.Order[t.pitcherSlot-1] != t.Field[league.Pitcher]
}

func (g *Game) slotOf(side league.Side, position league.Position) int {
	if position == league.Pitcher {
		return g.teams[side].pitcherSlot
	}
	return g.teams[side].SlotOf(position)
}

// Enter makes any change. A double switch is two of them.
func (g *Game) Enter(c league.Change) {
	if g.reported {
		g.recorder().Change(c)
	}
	t := &g.teams[c.Side]
	if c.Position == league.Pitcher {
		g.takeMound(t, c.Player)
		t.pitcherSlot = int(c.Slot)
	}
	g.takeSlot(t, int(c.Slot), c.Player)
	t.Make(c)
}

func (g *Game) takeSlot(t *team, slot int, batter league.PlayerID) {
	if slot > 0 {
		t.Order[slot-1], t.batters[slot-1] = batter, g.countsIn(g.tally.Batters, batter)
	}
}

func (g *Game) takeMound(t *team, pitcher league.PlayerID) {
	t.other.closeStint()
	t.Field[league.Pitcher], t.other.pitcher = pitcher, g.countsIn(g.tally.Pitchers, pitcher)
}

// Sideline keeps a player out of his club's next games. It does not take him out of this one.
func (g *Game) Sideline(side league.Side, player league.PlayerID, games int, reason string) {
	if g.match.Stage != league.AllStar {
		g.absences = append(g.absences, league.Absence{Season: g.match.Season, Team: g.match.Teams[side], Player: player, Games: games, Reason: reason})
	}
}

// Reroll reports whether a side spends its campaign token on this plate appearance, which must then be rolled again.
// The fielders play an Ace on one that would score; the batters a Slugger on a third out with a runner on second or third.
func (g *Game) Reroll(p play.Play) bool { return g.tokens != 0 && g.offerTokens(p) }

func (g *Game) offerTokens(p play.Play) bool {
	effect := p.Effect(g.Situation())
	switch {
	case !p.Kind().EndsAppearance():
		return false
	case effect.Runs() > 0 && g.holdsToken(g.Fielding()):
		g.spendToken(g.Fielding(), "an Ace", p)
	case effect.After() >= play.Retired && g.Situation().ScoringPosition() && g.holdsToken(g.Batting()):
		g.spendToken(g.Batting(), "a Slugger", p)
	default:
		return false
	}
	return true
}

func (g *Game) holdsToken(side league.Side) bool { return g.tokens>>side&1 != 0 }

func (g *Game) spendToken(side league.Side, token string, p play.Play) {
	g.tokens &^= 1 << side
	g.judgeRoutine()
	if g.reported {
		now := g.recorder().Now()
		g.Remark("Token: " + g.TeamName(side) + " play " + token + ", and this is rolled again: " + g.story.Narrate(g.names(), &now, p))
	}
}
