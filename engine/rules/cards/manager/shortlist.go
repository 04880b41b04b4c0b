package manager

import (
	"math"

	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/planner"
)

// option is one of the bullpen or the bench who was fit as the game began. Rest and usage do not change until he is
// used, so they are looked at once a game and not at every choice, which makes trials a seventh faster.
type option struct {
	*planner.Profile
	claim claim
	can   deck.Positions // with canBat
}

// canBat stands among a reserve's positions if he may be sent up as a pinch-hitter.
const canBat deck.Positions = 1 << league.NoPosition

// claim is how far a player is behind his share of work, with his place on the list and then himself packed below it.
// The best is then found by max alone, with no branch to guess wrong, which makes trials 5% faster.
type claim int64

const (
	playerBits       = 20
	noClaim    claim = math.MinInt64 + 1<<playerBits - 1 // whose player is NoPlayer
)

func claimOf(behind int32, place int, id league.PlayerID) claim {
	return claim(uint32(place)<<playerBits | uint32(id)).plus(behind)
}

func (c claim) plus(behind int32) claim { return c + claim(behind)<<32 }

func (c claim) player() league.PlayerID {
	return league.PlayerID(c) << (32 - playerBits) >> (32 - playerBits)
}

// listRelievers finds those who are present, rested and under their limit.
func (d *Dugout) listRelievers() {
	fit, counted := d.relievers[:0], int32(count(d.counted))
	for place, reliever := range d.plan.Bullpen {
		id := reliever.Player
		used, his := &d.players[id], &d.profiles[id]
		fit = append(fit, option{Profile: his, claim: claimOf(reliever.Due-counted*used.reliefOuts, place, id)})
		unfit := min(d.day-used.restedOn, used.outsLeft-counted*his.FewestOuts) < 0
		fit = fit[:len(fit)-(count(unfit)|count(!d.present(id)))]
	}
	d.relievers = fit
}

// listReserves finds those on the bench who are present and under their limit.
func (d *Dugout) listReserves() {
	fit, shared := d.reserves[:0], int32(count(d.counted && !d.managers.ToWin))
	for place, reserve := range d.card.Bench {
		id := reserve.Player
		used, his := &d.players[id], &d.profiles[id]
		if d.counted && used.turnsLeft <= 0 || !d.present(id) {
			continue
		}
		can := his.Positions
		if !his.NeverPinchHits && (!d.counted || used.turnsLeft > reserve.Keep) {
			can |= canBat
		}
		fit = append(fit, option{his, claimOf(reserve.Due-shared*used.pinchHits, place, id), can})
	}
	d.reserves, d.benchListed = fit, true
}
