package samples

import (
	"cmp"
	"math"
	"slices"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/schema"
)

// cardHitter is a place on an invented club's roster.
type cardHitter struct {
	positions    []league.Position
	appearances  float64 // in a season of 162 games
	power, speed float64 // against the league's
}

var cardHitters = []cardHitter{
	{[]league.Position{league.Catcher}, 470, .9, .3},
	{[]league.Position{league.FirstBase}, 620, 1.5, .4},
	{[]league.Position{league.SecondBase}, 590, .6, 1.4},
	{[]league.Position{league.ThirdBase}, 590, 1.2, .7},
	{[]league.Position{league.Shortstop}, 600, .5, 1.6},
	{[]league.Position{league.LeftField}, 560, 1.2, 1},
	{[]league.Position{league.CenterField}, 630, .8, 2.4},
	{[]league.Position{league.RightField}, 600, 1.4, .9},
	{[]league.Position{league.DesignatedHitter, league.FirstBase}, 540, 1.5, .3},
	{[]league.Position{league.Catcher}, 190, .6, .2},
	{[]league.Position{league.SecondBase, league.Shortstop, league.ThirdBase}, 270, .4, 1.3},
	{[]league.Position{league.ThirdBase, league.FirstBase}, 170, .9, .5},
	{[]league.Position{league.CenterField, league.LeftField, league.RightField}, 270, .6, 1.8},
	{[]league.Position{league.LeftField, league.RightField}, 150, 1, .8},
}

// cardPitcher is a place on an invented club's staff.
type cardPitcher struct{ games, starts, innings, complete, saves, stuff float64 }

var cardPitchers = []cardPitcher{
	{34, 34, 228, 6, 0, 1.2}, {33, 33, 208, 3, 0, 1.08}, {32, 32, 192, 2, 0, 1}, {31, 31, 176, 1, 0, .93}, {30, 25, 148, 1, 0, .87},
	{64, 0, 70, 0, 34, 1.3}, {68, 0, 78, 0, 4, 1.15}, {62, 0, 76, 0, 2, 1.03}, {56, 0, 74, 0, 1, .97}, {52, 0, 88, 0, 0, .9}, {44, 7, 112, 0, 0, .85},
}

// cardLeague is clubs of 25 with a season's invented statistics, from which the cards are made.
func cardLeague(teams int) *schema.Book {
	teams = cmp.Or(teams, 8)
	book := newBook("Harvest League", "cards",
		league.GamesPerTeamSetting.OfInt(56), league.SeriesLengthSetting.OfInt(4),
		league.PlayoffTeamsSetting.OfInt(min(4, max(2, teams/2))), league.PlayoffSeriesSetting.Is("5, 7"))
	for team := range teams {
		c := cardClub{book: book, team: team, dice: dice.Name("cards").With(dice.Key(team)).Stream()}
		dome := team%5 == 4
		book.Add(league.TeamsSheet, teamRow(team,
			deck.ParkSinglesColumn.OfInt(c.dice.Roll(6)+c.dice.Roll(7)+2), deck.ParkHomersColumn.OfInt(c.dice.Roll(8)+c.dice.Roll(9)+1),
			deck.DomeColumn.MustParse(yesOrNo(dome)), deck.TurfColumn.MustParse(yesOrNo(dome || team%4 == 2))))
		for i, hitter := range cardHitters {
			c.addHitter(playerName(team, i), hitter)
		}
		for i, pitcher := range cardPitchers {
			c.addPitcher(playerName(team, len(cardHitters)+i), pitcher)
		}
	}
	deck.Derive(book)
	for _, row := range book.Rows[league.PlayersSheet] {
		for i := range row.Values {
			row.Values[i].Guessed = false
		}
	}
	return book
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

type cardClub struct {
	book *schema.Book
	team int
	dice dice.Stream
}

// about is a count that may be off by up to a share of itself.
func (c *cardClub) about(count, spread float64) float64 {
	return math.Round(count * (1 + spread*(c.dice.Float()+c.dice.Float()-1)))
}

func (c *cardClub) add(sheet *schema.Sheet, name string, values ...schema.Value) {
	named := []schema.Value{league.TeamColumn.Is(teamName(c.team)), league.PlayerColumn.Is(name)}
	c.book.Add(sheet, schema.NewRow(slices.Concat(named, values)...))
}

func (c *cardClub) hand(hands ...string) string { return hands[c.dice.Roll(len(hands))-1] }

func (c *cardClub) addHitter(name string, h cardHitter) {
	listed := h.positions[0].String()
	for _, position := range h.positions[1:] {
		listed += "/" + position.String()
	}
	ratings := []schema.Value{league.PositionColumn.Is(listed), deck.BatsColumn.Is(c.hand("R", "R", "R", "R", "L", "L", "S")), deck.ThrowsColumn.Is("R")}
	if c.dice.Roll(4) == 1 {
		ratings = append(ratings, deck.ClutchColumn.OfInt([...]int{-4, -2, 2, 4}[c.dice.Roll(4)-1]))
	}
	c.add(league.PlayersSheet, name, ratings...)

	appearances := c.about(h.appearances, .08)
	walks, hitByPitch := c.about(appearances*(.06+.022*h.power), .55), c.about(appearances*.008, .9)
	bunts, flies := c.about(appearances*.008*max(0, 1.4-h.power), .9), c.about(appearances*.007, .6)
	atBats := appearances - walks - hitByPitch - bunts - flies
	hits := c.about(atBats*(.235+h.appearances/16_000), .22)
	steals := c.about(appearances*.011*h.speed*h.speed, .8)
	bat := &league.BattingColumns
	c.add(league.BattingSheet, name,
		bat[league.AtBats].Of(atBats), bat[league.Hits].Of(hits), bat[league.Doubles].Of(c.about(hits*.19, .35)),
		bat[league.Triples].Of(c.about(hits*.02*h.speed, .8)), bat[league.HomeRuns].Of(c.about(atBats*.027*h.power, .7)),
		bat[league.Walks].Of(walks), bat[league.HitByPitch].Of(hitByPitch), bat[league.Strikeouts].Of(c.about(atBats*(.13+.05*h.power), .45)),
		bat[league.StolenBases].Of(steals), bat[league.CaughtStealing].Of(c.about(1+steals*.33, .5)),
		bat[league.SacrificeBunts].Of(bunts), bat[league.SacrificeFlies].Of(flies))

	for i, position := range h.positions {
		if position != league.DesignatedHitter {
			c.addFielder(name, position, math.Round(appearances/4.3/float64(1+3*i)))
		}
	}
}

func (c *cardClub) addFielder(name string, position league.Position, games float64) {
	errors := [...]float64{league.Catcher: 10, league.FirstBase: 10, league.SecondBase: 14, league.ThirdBase: 19, league.Shortstop: 21, league.RightField: 0}[position]
	values := []schema.Value{
		league.PositionColumn.Is(position.String()), league.GamesColumn.Of(games),
		league.RangeColumn.OfInt(c.dice.Roll(3) + c.dice.Roll(2) - 1), league.ErrorRatingColumn.Of(c.about(cmp.Or(errors, 7), .7)),
	}
	if position == league.Catcher || position >= league.LeftField {
		values = append(values, league.ArmColumn.OfInt(c.dice.Roll(4)+c.dice.Roll(3)-5))
	}
	c.add(league.FieldingSheet, name, values...)
}

func (c *cardClub) addPitcher(name string, p cardPitcher) {
	c.add(league.PlayersSheet, name, league.PositionColumn.Is("P"), deck.ThrowsColumn.Is(c.hand("R", "R", "R", "L")))
	outs, stuff := c.about(3*p.innings, .06), c.about(100*p.stuff, .2)/100
	pitch := &league.PitchingColumns
	c.add(league.PitchingSheet, name,
		league.GamesColumn.Of(p.games), pitch[league.Starts].Of(p.starts), pitch[league.CompleteGames].Of(c.about(p.complete, .8)),
		pitch[league.Saves].Of(c.about(p.saves, .3)), pitch[league.Outs].Of(outs),
		pitch[league.HitsAllowed].Of(c.about(outs*(.48-.14*stuff), .1)), pitch[league.HomeRunsAllowed].Of(c.about(outs*.036/stuff, .4)),
		pitch[league.WalksAllowed].Of(c.about(outs*.12/stuff, .4)), pitch[league.BattersStruckOut].Of(c.about(outs*.225*stuff, .3)))
}
