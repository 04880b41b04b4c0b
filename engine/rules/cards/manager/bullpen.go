package manager

import (
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// occasions are by the part of the game, and then by the lead: two behind or more; one behind or level; up to three ahead; four; more.
var occasions = [...][5]planner.Occasion{
	{planner.LongRelief, planner.LongRelief, planner.LongRelief, planner.LongRelief, planner.LongRelief}, // the first half
	{planner.MopUp, planner.Hold, planner.Hold, planner.Hold, planner.MopUp},
	{planner.MopUp, planner.SetUp, planner.SetUp, planner.SetUp, planner.MopUp}, // the inning before the last
	{planner.MopUp, planner.Finish, planner.Save, planner.Finish, planner.MopUp},
}

// occasionIn is what a reliever would be wanted for in an inning, at the present score.
func (d *Dugout) occasionIn(inning int) planner.Occasion {
	lead, last := d.lead(), count(inning >= d.innings)
	part := (last | count(2*inning > d.innings+1)) * (1 + count(inning >= d.innings-1) + last)
	return occasions[part][count(lead >= -1)+count(lead >= 1)+count(lead >= 4)+count(lead >= 5)]
}

// need is how badly a reliever is wanted. The greater it is, the less fit he has to be.
type need uint8

const (
	ordinary need = iota // one from the bullpen who is rested and under his limit
	urgent               // any pitcher whose instructions allow it
	forced               // anybody at all
)

func (d *Dugout) need() need {
	const farGone = 15
	switch {
	case d.leaving:
		return forced
	case d.load() > d.fullLoad+farGone || d.hooked():
		return urgent
	}
	return ordinary
}

func (d *Dugout) batterUp() *deck.Batter { return d.other.Cards.Order[d.faced.Up()] }

// chooseReliever is the fit one who is furthest behind his share of relief, allowing for the occasion and the
// batter's hand; or NoPlayer.
func (d *Dugout) chooseReliever(occasion planner.Occasion, inning int, need need) league.PlayerID {
	batter := d.batterUp()
	// A switch-hitter stands on the left against a right-hander, and so comes to 0.
	toLeftHander := int32(1 - count(batter.Cards[deck.Left].Hand == deck.Right) - count(batter.Cards[deck.Right].Hand == deck.Right))
	best, gameNumber := noClaim, d.gameNumber
	for i := range d.relievers {
		his := &d.relievers[i]
		claim := his.claim.plus(toLeftHander*his.Matchup - his.Waits[occasion])
		if d.usedIn[his.claim.player()] == gameNumber {
			claim = noClaim
		}
		if inning < int(his.EarliestInning) {
			claim = noClaim
		}
		best = max(best, claim)
	}
	if best == noClaim && need != ordinary {
		return d.lastResort(inning, need)
	}
	return best.player()
}

// lastResort is the least unfit of all who are with the club, or NoPlayer.
func (d *Dugout) lastResort(inning int, need need) league.PlayerID {
	const notAllowed, notAPitcher, starts, perDayShort, notInBullpen, atLimit = 1000, 2000, 16, 8, 4, 2
	best, least := league.NoPlayer, notAllowed
	if need == forced {
		least = math.MaxInt
	}
	for _, id := range d.listAvailable() {
		used, his := &d.players[id], &d.profiles[id]
		if d.used(id) {
			continue
		}
		cost := notAPitcher*count(!his.Pitches) + notAllowed*count(inning < int(his.EarliestInning)) + perDayShort*int(max(0, used.restedOn-d.day)) +
			atLimit*count(d.counted && used.outsLeft < his.FewestOuts)
		if cost < least && his.Pitches && !slices.ContainsFunc(d.plan.Bullpen, func(r planner.Reserve) bool { return r.Player == id }) {
			cost += notInBullpen + starts*count(slices.Contains(d.plan.Rotation, id) || d.managers.season.StartsSoon(id, d.match.Day))
		}
		if cost < least {
			best, least = id, cost
		}
	}
	return best
}

// callSpecialist hands the inning to the closer or the setup man, if it is his and he is fit.
func (d *Dugout) callSpecialist(occasion planner.Occasion) {
	if d.profiles[d.pitcher].Owns(occasion) || occasion == planner.SetUp && !d.managers.HasSetupMen {
		return
	}
	if id := d.chooseReliever(occasion, d.game.Inning(), ordinary); id != league.NoPlayer && d.profiles[id].Owns(occasion) {
		d.bringIn(id, occasion)
	}
}

// relieveNow changes pitchers in the middle of an inning.
func (d *Dugout) relieveNow() {
	if d.relieve(d.occasionIn(d.game.Inning())) {
		d.beginInning(0)
	}
}

// relieve changes pitchers if there is one to come in.
func (d *Dugout) relieve(occasion planner.Occasion) bool {
	id := d.chooseReliever(occasion, d.game.Inning(), d.need())
	if id != league.NoPlayer {
		d.bringIn(id, occasion)
		return true
	}
	if d.hooked() {
		d.hook = 0
		if d.game.Reported() {
			d.note(d.pitcher, "stays in past his Hook", "nobody can relieve him")
		}
	}
	return false
}

func (d *Dugout) bringIn(id league.PlayerID, occasion planner.Occasion) {
	if d.game.Reported() {
		d.notePassedOver(id, occasion)
	}
	if slot := int(d.card.PitcherSlot); slot >= 0 {
		d.chargeSlot(slot)
		d.Cards.Bat(slot, id)
	}
	d.recordOuting(d.pitcher, d.faced.Stint(), d.starting, false)
	d.game.Replace(d.side, league.Pitcher, id)
	d.beginOuting(id, false)
}

// notePassedOver names, once a game, each reliever whose rank or role put him before the one who is coming in.
func (d *Dugout) notePassedOver(chosen league.PlayerID, occasion planner.Occasion) {
	inning := d.game.Inning()
	if inning < int(d.profiles[chosen].EarliestInning) {
		d.note(chosen, "comes in before his Earliest inning", "nobody else can pitch")
	}
	for _, reliever := range d.plan.Bullpen {
		id := reliever.Player
		passed := planner.Overruled{Player: id, Reason: planner.AtLimit}
		if !d.present(id) {
			passed.Reason = planner.Absent
		} else if d.day < d.players[id].restedOn {
			passed.Reason = planner.Unrested
		}
		his := &d.profiles[id]
		if his.Outranks(&d.profiles[chosen], occasion) && !d.used(id) && inning >= int(his.EarliestInning) && !slices.Contains(d.overruled, passed) {
			d.overruled = append(d.overruled, passed)
			d.note(id, "is passed over in relief", reasons[passed.Reason])
		}
	}
}
