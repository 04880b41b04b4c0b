package manager

import (
	"cmp"
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/roster"
	"pennant/engine/rules"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/ledger"
)

// plan is how a season's playing time is meant to be shared. It is made once, and every trial follows it
// as far as injuries and the usage limit allow.
type plan struct {
	days  int
	games []int
	paces []pace // by PlayerID
	fresh []work // everyone's, as the season begins
	clubs []clubPlan
}

// pace is a player's share of a season, in his club's games.
type pace struct {
	from, until int32 // his first game, from 0, and the one after his last
	// These are the games that should pass for each start, each out in relief and each turn at bat as a substitute.
	perStart, perReliefOut, perBenchTurn float32
	mostAppearances, mostOuts            float32
	starting                             float32 // plate appearances as a starter, in each game
}

// clubPlan holds each game's lineup, without a designated hitter and with one. The last is for the playoffs.
type clubPlan [2][]league.Lineup

// never is a wait longer than any season.
const never = 4 * league.MaxGamesPerTeam

func (p *plan) fits(season *rules.Season) bool {
	return p.days == season.Days && slices.Equal(p.games, season.Games)
}

func (o *Office) newPlan(season *rules.Season) *plan {
	p := &plan{days: season.Days, games: slices.Clone(season.Games), clubs: make([]clubPlan, len(o.league.Teams))}
	p.paces, p.fresh = make([]pace, len(o.reports)), make([]work, len(o.reports))
	for team := range p.clubs {
		members, games := o.clubs.Members(league.TeamID(team)), 0
		if team < len(season.Games) {
			games = season.Games[team]
		}
		for _, id := range members {
			p.paces[id] = o.pace(id, games, season.Days)
			p.fresh[id].reckonBatting(&p.paces[id])
			p.fresh[id].reckonPitching(&p.paces[id], &o.reports[id])
		}
		planner := planner{picker: picker{Office: o}, paces: p.paces, owed: map[league.PlayerID]*owed{}}
		p.clubs[team] = planner.season(members, games, o.deck.Parks[team].DH)
	}
	return p
}

func (o *Office) pace(id league.PlayerID, games, days int) pace {
	player, use := &o.league.Players[id], &o.deck.Players[id].Use
	gameOn := func(day int) int32 {
		return int32(math.Round(float64(games) * min(1, ledger.Ratio(float64(day), float64(days), 0))))
	}
	p := pace{from: gameOn(max(0, player.From-1)), until: gameOn(cmp.Or(player.Until, days))}
	stay := max(1, float64(p.until-p.from))
	// Multiplied by these, an amount for each game of a season becomes one for each game of his stay.
	batting, pitching := 1.0, 1.0
	if use.BattingPart != deck.ByDays {
		batting, pitching = use.BattingPart*max(1, float64(games))/stay, use.PitchingPart*max(1, float64(games))/stay
	}
	wait := func(rate float64) float32 { return float32(min(never, ledger.Ratio(1, rate, never))) }
	p.perStart, p.perReliefOut = wait(use.Starts*pitching), wait(use.ReliefOuts*pitching*o.scale)
	p.perBenchTurn = wait(use.OffTheBench * batting * o.scale)
	p.starting = float32((use.Appearances - use.OffTheBench) * batting)
	p.mostAppearances, p.mostOuts = math.MaxFloat32, math.MaxFloat32
	if limit := o.deck.UsageLimit * stay; limit > 0 && use.HasBatted {
		p.mostAppearances = float32(limit * use.Appearances * batting)
	}
	if limit := o.deck.UsageLimit * stay; limit > 0 && use.HasPitched {
		p.mostOuts = float32(limit * use.Outs() * pitching)
	}
	return p
}

func (o *Office) hits(id league.PlayerID) bool { return o.clubs.Can(id, roster.Hits) }

// planner deals out one club's starts, each game to those who are owed most.
type planner struct {
	picker
	paces []pace
	owed  map[league.PlayerID]*owed
}

// owed is how far a player is behind his share, in games.
type owed struct {
	starts      float32
	at          [league.DesignatedHitter + 1]float32
	appearances float32 // those planned so far
}

// appearancesAt is about how often a slot, from 0, bats in nine innings.
func appearancesAt(slot int) float32 { return 4.6 - .12*float32(slot) }

const appearancesPerStart = 4.1

func (p *planner) season(members []league.PlayerID, games int, homeDH bool) clubPlan {
	var plan clubPlan
	for _, id := range members {
		p.owed[id] = &owed{}
	}
	var present []league.PlayerID
	for game := range int32(games) + 1 {
		day := min(game, int32(games)-1)
		present = slices.DeleteFunc(append(present[:0], members...), func(id league.PlayerID) bool {
			return day < p.paces[id].from || day >= p.paces[id].until
		})
		if len(present) < league.Batters {
			present = append(present[:0], members...)
		}
		worth := p.regular
		if game < int32(games) {
			worth = p.due(game)
			p.accrue(present, homeDH)
		}
		for dh := range plan {
			plan[dh] = append(plan[dh], p.lineup(present, league.NoPlayer, dh == 1, true, worth))
		}
		p.charge(&plan[index(homeDH)][game])
	}
	return plan
}

func index(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// accrue shares a game's plate appearances among those present, in proportion to their real ones.
func (p *planner) accrue(present []league.PlayerID, dh bool) {
	var supply, demand float32
	for slot := range league.Batters - 1 + index(dh) {
		supply += appearancesAt(slot)
	}
	for _, id := range present {
		if p.hits(id) {
			demand += p.paces[id].starting
		}
	}
	const mostOwed = 25
	for _, id := range present {
		share := p.paces[id].starting * supply / max(demand, 1) / appearancesPerStart
		p.owed[id].starts = min(mostOwed, p.owed[id].starts+share)
	}
}

func (p *planner) charge(lineup *league.Lineup) {
	const mostOwed, mostOwedAtPosition = 25, 3
	for slot, id := range lineup.Order {
		if id == league.NoPlayer {
			continue
		}
		o := p.owed[id]
		o.starts = max(-mostOwed, o.starts-appearancesAt(slot)/appearancesPerStart)
		o.appearances += appearancesAt(slot) * float32(p.scale)
		o.at[lineup.PositionOf(id)]--
		for position, share := range p.deck.Players[id].At {
			o.at[position] = max(-mostOwedAtPosition, min(mostOwedAtPosition, o.at[position]+float32(share)))
		}
	}
}

// due is the merit of a player in a regular game. One with an Order starts as often as the usage limit lets him.
func (p *planner) due(game int32) merit {
	const byOrder = 60
	return func(id league.PlayerID, position league.Position) float32 {
		o, pace := p.owed[id], &p.paces[id]
		worth := o.starts + o.at[position] + float32(p.deck.Players[id].At[position])
		switch elapsed := float32(game-pace.from+1) / float32(max(1, pace.until-pace.from)); {
		case o.appearances+p.startCost() > pace.mostAppearances:
			return worth - overLimit
		case p.hasOrder(id) && o.appearances <= pace.mostAppearances*elapsed:
			return worth + byOrder
		}
		return worth
	}
}

// startCost is the room that a batter must have under the usage limit to start a game.
func (o *Office) startCost() float32 { return 4 * float32(o.scale) }

func (o *Office) hasOrder(id league.PlayerID) bool {
	order := o.league.Players[id].Order
	return order > 0 && order <= league.Batters
}

// regular is the merit of a player when only winning counts.
func (o *Office) regular(id league.PlayerID, position league.Position) float32 {
	const byOrder = 20
	use := &o.deck.Players[id].Use
	return float32(use.Appearances*(1+use.At[position])) + 3*o.reports[id].bat + byOrder*float32(index(o.hasOrder(id)))
}

// star is the merit of a player among All-Stars.
func (o *Office) star(id league.PlayerID, position league.Position) float32 {
	use := &o.deck.Players[id].Use
	return o.reports[id].bat*float32(min(use.Appearances, 3)) + float32(use.At[position])
}
