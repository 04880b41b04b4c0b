package manager

import (
	"fmt"
	"slices"

	"pennant/engine/dice"
	"pennant/engine/game"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// Dugout is one side's manager during a game.
type Dugout struct {
	// Cards are kept up to date through every substitution.
	Cards deck.Layout
	outing
	bench

	managers   *Managers
	players    []usage
	usedIn     []uint32
	profiles   []planner.Profile
	game       *game.Game
	own, faced *game.Half     // its batters', and the other side's
	lineup     *league.Lineup // as it now stands
	other      *Dugout
	innings    int
	side       league.Side

	match      *rules.Game
	team       league.TeamID
	club       *clubUsage
	plan       *planner.GamePlan
	card       *planner.Lineup // the plan's, for the other side's starter
	day        int32
	gameNumber uint32
	dh         bool
	counted    bool // toward the usage limit, as only the regular season is
	everyone   bool // the plan names is present
	// unusual is set when there may be more to see to between innings than the pitcher's load.
	unusual bool
	// staysWithLeader is set in a game in which a pitcher with the lead is left to finish.
	staysWithLeader bool
	dice            dice.Stream

	relievers, reserves []option

	available []league.PlayerID // nil until it is needed
	starters  league.Lineup
	overruled []planner.Overruled // only in a reported game
	picker    *planner.Picker
	allStars  clubUsage
}

// allRested is the day of an All-Star game, for which nobody needs rest.
const allRested = 1 << 24

// enter finds the plan for a game, and who is missing from it.
func (d *Dugout) enter(match *rules.Game, dh bool) {
	m := d.managers
	d.match, d.team, d.dh, d.day, d.gameNumber = match, match.Teams[d.side&1], dh, int32(match.Day), m.gameNumber
	d.players = m.players
	d.counted, d.available, d.overruled = match.Fixture > 0, nil, d.overruled[:0]
	if d.team >= 0 {
		d.club = &m.clubs[d.team]
	} else {
		d.allStars, d.club, d.day = clubUsage{}, &d.allStars, allRested
	}
	d.plan = m.season.For(match, d.side, dh)
	d.everyone = d.plan != nil && !match.Reported && !d.game.Roster.MayLackPlayers(d.team)
	if !d.everyone {
		for _, id := range d.listAvailable() {
			m.presentIn[id] = d.gameNumber
		}
	}
	if d.plan == nil {
		d.plan = d.picker.Best(m.season, d.describeSide())
	}
}

func (d *Dugout) listAvailable() []league.PlayerID {
	if d.available == nil {
		d.available, _ = d.game.Roster.Available(d.match, d.side)
	}
	return d.available
}

func (d *Dugout) describeSide() planner.Side {
	return planner.Side{Team: d.team, Players: d.listAvailable(), DH: d.dh, Day: d.match.Day, RosterDay: d.game.Roster.DayOfRoster(d.match)}
}

func (d *Dugout) beginGame(starter league.PlayerID) {
	d.dice = d.match.Dice.With(dice.Key(d.side)).Stream()
	d.staysWithLeader = d.draw() < d.managers.Habits.StayWithLeader && d.team >= 0
	d.unusual, d.bench = d.staysWithLeader, bench{}
	d.beginOuting(starter, true)
	d.listRelievers()
}

// present is for those whom the plan or listAvailable names.
func (d *Dugout) present(id league.PlayerID) bool {
	return d.everyone || d.managers.presentIn[id] == d.gameNumber
}

func (d *Dugout) used(id league.PlayerID) bool { return d.usedIn[id] == d.gameNumber }

func (d *Dugout) use(id league.PlayerID) { d.usedIn[id] = d.gameNumber }

func (d *Dugout) lead() int { return d.own.Runs() - d.faced.Runs() }

// draw is a number from 0 up to 1.
func (d *Dugout) draw() float32 { return float32(int32(d.dice.Uint64()>>40)) / (1 << 24) }

// overrule keeps, for the notes, that a player whom instructions put in the starting lineup is not in it.
func (d *Dugout) overrule(id league.PlayerID, reason planner.Reason) {
	if d.match.Reported {
		d.overruled = append(d.overruled, planner.Overruled{Player: id, Reason: reason})
	}
}

var reasons = [...]string{planner.Absent: "he is absent", planner.Unrested: "he needs rest", planner.AtLimit: "he must be kept within the usage limit"}

func (d *Dugout) noteOverruled() {
	d.overruled = slices.Concat(d.plan.Overruled, d.card.Overruled, d.overruled)
	for i, o := range d.overruled {
		if slices.Index(d.overruled, o) == i && d.pitcher != o.Player {
			d.note(o.Player, "does not start", reasons[o.Reason])
		}
	}
}

// note says in a reported game's notes that an instruction could not be followed.
func (d *Dugout) note(id league.PlayerID, what, why string) {
	text := fmt.Sprintf("Instructions overruled: %s %s, as %s.", d.game.Name(id), what, why)
	d.game.Note(league.Note{Kind: league.Remark, Side: d.side, Player: id, Text: text})
}
