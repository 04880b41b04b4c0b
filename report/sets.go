package report

import (
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
)

// diceSet is a set of a dice game: both sides' throws, and the games that they decided.
type diceSet struct {
	scope
	stage  league.Stage
	day    int
	teams  [2]league.TeamID
	throws [2]league.Entry
	games  []*league.Game
}

var setsTable = declaration[*diceSet]{
	name: "sets", title: "Sets and dice", about: "Each set's dice as they fell, the tokens played, and the dice that were then matched.",
	columns: slices.Concat(
		list(
			seasonColumn[*diceSet](),
			words("stage", "Stage", stageMeaning, func(d *diceSet) string { return d.stage.String() }),
			whole("day", "Day", "The day of the set's first game.", func(d *diceSet) int { return d.day }),
			club("away", "Away", "The visiting team.", func(d *diceSet) league.TeamID { return d.teams[league.Away] }),
			club("home", "Home", "The home team.", func(d *diceSet) league.TeamID { return d.teams[league.Home] }),
			whole("away_wins", "Away W", "Games that the visitors won.", func(d *diceSet) int { return d.wins(league.Away) }).paired("Games"),
			whole("home_wins", "Home W", "Games that the home side won.", func(d *diceSet) int { return d.wins(league.Home) }),
		),
		throwColumns(league.Away, "away", "Away"),
		throwColumns(league.Home, "home", "Home"),
	),
}

func throwColumns(side league.Side, key, heading string) []column[*diceSet] {
	return list(
		words(key+"_dice", heading+" dice", "The "+key+" side's dice as they fell.", func(d *diceSet) string { return spaced(d.throws[side].Dice) }),
		whole(key+"_tokens", heading+" tokens", "Tokens that the "+key+" side held.", func(d *diceSet) int { return d.throws[side].Value }),
		words(key+"_played", heading+" played", "Tokens that the "+key+" side played.", func(d *diceSet) string { return d.throws[side].Detail }),
		words(key+"_final", heading+" final", "The "+key+" side's dice after tokens, in the games played so far.", func(d *diceSet) string { return d.finalDice(side) }),
	)
}

func (d *diceSet) wins(side league.Side) int {
	wins := 0
	for _, g := range d.games {
		if g.Verdict == league.WinFor(side) {
			wins++
		}
	}
	return wins
}

func (d *diceSet) finalDice(side league.Side) string {
	var dice []int
	for _, g := range d.games {
		if g.Played() && g.Scored {
			dice = append(dice, g.Score[side])
		}
	}
	return spaced(dice)
}

func spaced(dice []int) string {
	faces := make([]string, len(dice))
	for i, die := range dice {
		faces[i] = strconv.Itoa(die)
	}
	return strings.Join(faces, " ")
}

// pairing is two teams in a stage, whichever is at home.
type pairing struct {
	stage     league.Stage
	low, high league.TeamID
}

func pairingOf(stage league.Stage, a, b league.TeamID) pairing {
	return pairing{stage, min(a, b), max(a, b)}
}

// diceSets joins the log's two throws for each set, and finds the set's games.
func (s scope) diceSets() []*diceSet {
	throws := s.entries(league.DiceEntry)
	if len(throws) == 0 {
		return nil
	}
	games := map[pairing][]*league.Game{}
	for _, g := range s.season.Games {
		pair := pairingOf(g.Stage, g.Teams[league.Away], g.Teams[league.Home])
		games[pair] = append(games[pair], g)
	}
	var sets []*diceSet
	halfDone := map[pairing]*diceSet{}
	for _, throw := range throws {
		pair := pairingOf(throw.Stage, throw.Team, throw.Other)
		set := halfDone[pair]
		if set != nil && set.day == throw.Day {
			delete(halfDone, pair)
		} else {
			set = &diceSet{scope: s, stage: throw.Stage, day: throw.Day, teams: [2]league.TeamID{throw.Team, throw.Other}}
			games[pair] = set.takeGames(games[pair], len(throw.Dice))
			halfDone[pair] = set
			sets = append(sets, set)
		}
		set.throws[slices.Index(set.teams[:], throw.Team)] = *throw.Entry
	}
	return sets
}

// takeGames takes the set's games from those between its teams, and returns the ones after them.
func (d *diceSet) takeGames(games []*league.Game, count int) []*league.Game {
	first := slices.IndexFunc(games, func(g *league.Game) bool { return g.Day >= d.day })
	if first < 0 {
		return games
	}
	games = games[first:]
	d.teams = games[0].Teams
	for len(games) > 0 && len(d.games) < count && games[0].Teams == d.teams {
		d.games = append(d.games, games[0])
		games = games[1:]
	}
	return games
}
