package season

import (
	"cmp"
	"fmt"
	"slices"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
)

// DiceSet is a set of a dice game, as it was thrown.
type DiceSet struct {
	Stage  league.Stage
	Day    int // of its first game
	Teams  [2]league.TeamID
	Dice   int    // that each side throws
	Tokens [2]int // that each side held
	Throws [2]rules.Throw
	First  *league.Game // its first game, whatever decided that
	// Games are those that its dice have decided so far. A game whose score was typed otherwise is not one of them.
	Games []*league.Game
}

// throwUse is what has become of a season's dice entries.
type throwUse struct {
	taken      map[*league.Entry]thrower
	miscounted map[*league.Entry]int // how many dice the set that it was meant for needs
}

// thrower is the set that took an entry, and the tokens that the entry's side held in it.
type thrower struct {
	set    dice.Key
	tokens int
}

// recordedThrows are the entries for the open set's dice, by side; nil where there is none.
func (r *runner) recordedThrows() (entries [2]*league.Entry) {
	if r.now.throws == nil || r.recorder == nil && r.firstDay > r.now.lastThrown && r.set.Stage == league.Regular {
		return entries
	}
	for side, team := range r.set.Teams {
		entries[side] = r.findThrow(team, league.Side(side))
		for _, club := range r.set.Squads[side] {
			entries[side] = cmp.Or(entries[side], r.findThrow(club, league.Side(side)))
		}
	}
	return entries
}

// findThrow is a team's entry for the open set: one with any of its days, or else the first with no day, if the set has a game to play.
func (r *runner) findThrow(team league.TeamID, side league.Side) *league.Entry {
	for _, dated := range [...]bool{true, false} {
		for _, e := range r.now.throws[team] {
			if dated != (e.Day > 0) || !r.fitsSet(e, side) {
				continue
			}
			if r.recorder == nil && dated && len(e.Dice) == r.set.Games || r.recorder != nil && r.recorder.throws.take(e, &r.set, side) {
				return e
			}
		}
	}
	return nil
}

func (r *runner) fitsSet(e *league.Entry, side league.Side) bool {
	set := &r.set
	anyStage := e.Row.At.Origin != nil && !e.Row.Has(league.StageColumn) && (set.Stage == league.Playoff || set.Stage == league.Copa && e.Day == 0)
	return (e.Stage == set.Stage || anyStage) &&
		(e.Other == league.NoTeam || e.Other == set.Teams[side.Other()]) &&
		(e.Day == 0 && r.unplayed || r.firstDay <= e.Day && e.Day <= r.finalDay)
}

// take gives an entry to a set, unless another has it or its dice are too few or too many.
func (u throwUse) take(e *league.Entry, set *rules.Set, side league.Side) bool {
	if by, taken := u.taken[e]; taken {
		return by.set == set.Key
	}
	if len(e.Dice) != set.Games {
		u.miscounted[e] = cmp.Or(u.miscounted[e], set.Games)
		return false
	}
	if e.Day == 0 && u.miscounted[e] > 0 {
		return false
	}
	u.taken[e] = thrower{set.Key, set.Tokens[side]}
	return true
}

// checkTypedDice reports those that no set could take, or that the side's tokens could not have made.
func (s *recorder) checkTypedDice() {
	for i := range s.now.entries {
		throws := s.now.throws[s.now.entries[i].Team]
		at := slices.IndexFunc(throws, func(e *league.Entry) bool { return e.Row.At == s.now.entries[i].Row.At })
		if at < 0 || throws[at].Row.At.Origin == nil {
			continue
		}
		e := throws[at]
		switch by, taken := s.throws.taken[e]; {
		case taken:
			s.checkTokens(e, cmp.Or(e.Value, by.tokens))
		case e.Row.Has(league.ValueColumn): // a save wrote it
		case s.throws.miscounted[e] > 0:
			s.Problems = append(s.Problems, schema.Problem{At: e.Row.Where(league.DiceColumn), Warning: s.league.Format1 || s.now.over(),
				Text: fmt.Sprintf("This set is thrown with %d dice, and the row has %d. Correct the dice, or the Day.", s.throws.miscounted[e], len(e.Dice))})
		case e.Stage == league.Regular && e.Day > 0 && e.Day <= s.now.LastDay:
			s.Problems.Warnf(e.Row.Where(league.DayColumn), "%s have no set on this day that needs these dice, so they are not used. Check the Day, the Stage and Other.", s.league.TeamName(e.Team))
		}
	}
}

// thrownAtTable reports whether the open set's dice were typed in, by every side that plays at the table.
func (r *runner) thrownAtTable() bool {
	if !r.league.Traits.Dice {
		return false
	}
	entries := r.recordedThrows()
	for side, team := range r.set.Teams {
		if entries[side] == nil && (team >= 0 && r.league.Teams[team].Manual || r.playsAllStars(r.set.Squads[side])) {
			return false
		}
	}
	return entries != [2]*league.Entry{}
}

func (r *runner) diceSet(first *league.Game) *DiceSet {
	return &DiceSet{Stage: r.set.Stage, Day: r.firstDay, Teams: r.set.Teams, Dice: r.set.Games, Tokens: r.set.Tokens, First: first}
}

// noteWaiting sets aside the dice typed for the open set or else lists it, once, as one that waits for the table.
func (s *recorder) noteWaiting(r *runner, g *league.Game) {
	if !s.league.Traits.Dice || r.thrownAtTable() || !g.Manual {
		return
	}
	if s.set == nil || s.set.Teams != r.set.Teams {
		s.set = r.diceSet(g)
		s.report.WaitingSets = append(s.report.WaitingSets, s.set)
	}
}

// useRecordedThrows has the rest of a set played with the dice that were thrown for it, whatever the seed is now.
func (r *runner) useRecordedThrows() {
	r.set.Thrown = [2]rules.Throw{}
	for side, e := range r.recordedThrows() {
		if e != nil {
			r.set.Thrown[side] = rules.RecordedThrow(e)
		}
	}
}

// noteDice ties a game that has just been listed to the dice of its set. Those thrown just now are logged.
func (s *recorder) noteDice(r *runner, g *league.Game, thrown *[2]rules.Throw) {
	recorded := r.recordedThrows()
	if thrown == nil && (recorded[league.Away] == nil || recorded[league.Home] == nil) {
		return
	}
	if s.set == nil || s.set.Teams != r.set.Teams || s.set.Throws[league.Away].Dice == nil {
		s.set = r.diceSet(g)
		s.report.Sets = append(s.report.Sets, s.set)
		for side, e := range recorded {
			if e != nil {
				s.set.Throws[side], s.set.Tokens[side] = rules.RecordedThrow(e), cmp.Or(e.Value, s.set.Tokens[side])
			}
		}
	}
	if thrown != nil && r.game.First {
		s.set.Throws = *thrown
		s.logThrows(recorded)
	}
	shows := func(side league.Side) int { return s.set.Throws[side].Showing()[r.game.Place] }
	if g.Scored && g.Score == [2]int{shows(league.Away), shows(league.Home)} {
		s.set.Games = append(s.set.Games, g)
	}
}

// logThrows logs each side's dice, or completes the entry that was typed for them.
func (s *recorder) logThrows(recorded [2]*league.Entry) {
	for side, throw := range s.set.Throws {
		e := league.Entry{
			Season: s.now.Number, Kind: league.DiceEntry, Stage: s.set.Stage, Day: s.set.Day, Team: s.set.Teams[side], Other: s.set.Teams[1-side],
			Value: s.set.Tokens[side], Dice: throw.Dice, FinalDice: throw.Final, Detail: throw.Tokens,
		}
		if typed := recorded[side]; typed == nil || typed.Row.At.Origin != nil && !typed.Row.Has(league.ValueColumn) || typed.FinalDice == nil {
			s.logOver(typed, e)
		}
	}
}

// checkTokens points out typed final dice that differ from those thrown in more places than the side had tokens.
func (s *recorder) checkTokens(e *league.Entry, held int) {
	changed := slices.Clone(e.FinalDice)
	for _, face := range e.Dice {
		if same := slices.Index(changed, face); same >= 0 {
			changed = slices.Delete(changed, same, same+1)
		}
	}
	if len(changed) > held {
		s.Problems.Warnf(e.Row.Where(league.FinalDiceColumn), "These final dice need %d tokens, and %s held %d. They are used as typed.", len(changed), s.league.TeamName(e.Team), held)
	}
}
