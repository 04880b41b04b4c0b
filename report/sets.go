package report

import (
	"slices"
	"strconv"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/season"
)

// diceSet is a set of a dice game: both sides' throws, and the games that they decided.
type diceSet struct {
	scope
	*season.DiceSet
}

var setsTable = declaration[*diceSet]{
	name: "sets", title: "Sets and dice", about: "Each set's dice as they fell, the tokens played, and the dice that were then matched.",
	columns: slices.Concat(
		setColumns(),
		list(
			whole("away_wins", "Away W", "Games that the visitors won.", func(d *diceSet) int { return winsFor(d.Games, league.Away) }).paired("Games"),
			whole("home_wins", "Home W", "Games that the home side won.", func(d *diceSet) int { return winsFor(d.Games, league.Home) }),
		),
		throwColumns(league.Away, "away", "Away"),
		throwColumns(league.Home, "home", "Home"),
		list(
			words("level_to", "Level dice", "Who wins a game of level dice: home, away, or a coin.", (*diceSet).levelWinner).minor(),
			words("games", "Games", "The numbers of the games that these dice have decided.", (*diceSet).gameNumbers).minor(),
		),
	),
}

var waitingSetsTable = declaration[*diceSet]{
	name: "waiting_sets", title: "Sets to throw", about: "Sets that are played at the table. Type a side's dice into Campaign Log, or the wins into Games.",
	columns: slices.Concat(setColumns(), list(
		whole("dice", "Dice", "How many dice each side throws.", func(d *diceSet) int { return d.Dice }),
		whole("away_tokens", "Away tokens", "Tokens that the away side holds, as things stand.", func(d *diceSet) int { return d.Tokens[league.Away] }),
		whole("home_tokens", "Home tokens", "Tokens that the home side holds, as things stand.", func(d *diceSet) int { return d.Tokens[league.Home] }),
	)),
}

func setColumns() []column[*diceSet] {
	return list(
		seasonColumn[*diceSet](),
		words("stage", "Stage", stageMeaning, func(d *diceSet) string { return d.Stage.String() }),
		whole("day", "Day", "The day of the set's first game.", func(d *diceSet) int { return d.Day }),
		words(DateKey, "Date", "That game's date, in a league with dates.", func(d *diceSet) string { return dateOf(d.First) }),
		club("away", "Away", "The visiting team.", func(d *diceSet) league.TeamID { return d.Teams[league.Away] }),
		club("home", "Home", "The home team.", func(d *diceSet) league.TeamID { return d.Teams[league.Home] }),
	)
}

func throwColumns(side league.Side, key, heading string) []column[*diceSet] {
	return list(
		words(key+"_dice", heading+" dice", "The "+key+" side's dice as they fell.", func(d *diceSet) string { return spaced(d.Throws[side].Dice) }),
		whole(key+"_tokens", heading+" tokens", "Tokens that the "+key+" side held.", func(d *diceSet) int { return d.Tokens[side] }),
		words(key+"_played", heading+" played", "Tokens that the "+key+" side played.", func(d *diceSet) string { return d.Throws[side].Tokens }),
		words(key+"_final", heading+" final", "The "+key+" side's dice after tokens.", func(d *diceSet) string { return spaced(d.Throws[side].Showing()) }),
	)
}

func (d *diceSet) gameNumbers() string {
	return spaced(mapped(func(g *league.Game) int { return g.Number }, d.Games...))
}

func (d *diceSet) levelWinner() string {
	verdict := engine.RuleSet(d.league.Rules).LevelWinner(d.league.Values)
	if side, decided := verdict.Winner(); decided && d.Stage != league.AllStar {
		return [...]string{"away", "home"}[side]
	}
	return "coin"
}

func spaced(numbers []int) string { return strings.Join(mapped(strconv.Itoa, numbers...), " ") }

func (s scope) diceSets() []*diceSet    { return s.inOrderOfPlay(s.season.Sets) }
func (s scope) waitingSets() []*diceSet { return s.inOrderOfPlay(s.season.WaitingSets) }

func (s scope) inOrderOfPlay(thrown []*season.DiceSet) []*diceSet {
	sets := mapped(func(set *season.DiceSet) *diceSet { return &diceSet{s, set} }, thrown...)
	slices.SortStableFunc(sets, func(a, b *diceSet) int { return a.First.Number - b.First.Number })
	return sets
}
