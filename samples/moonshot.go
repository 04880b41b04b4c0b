package samples

import (
	"cmp"

	"pennant/engine/dice"
	"pennant/engine/league"
	"pennant/engine/play"
	game "pennant/engine/rules/moonshot"
	"pennant/engine/schema"
)

// moonshot is the real game's format: 20 teams, and the top 12 in one-game knockouts.
func moonshot(teams int) *schema.Book {
	teams = cmp.Or(teams, 20)
	book := newBook("Moonshot League", "moonshot",
		league.GamesPerTeamSetting.OfInt(38), league.SeriesLengthSetting.OfInt(1),
		league.PlayoffTeamsSetting.OfInt(max(teams*3/5, 2)), league.PlayoffSeriesSetting.Is("1"))
	order := []league.Position{
		league.CenterField, league.SecondBase, league.RightField, league.FirstBase, league.DesignatedHitter,
		league.ThirdBase, league.LeftField, league.Catcher, league.Shortstop,
	}
	const staff, bench = 3, 2
	for team := range teams {
		book.Add(league.TeamsSheet, teamRow(team))
		stream := dice.Name("moonshot").With(dice.Key(team)).Stream()
		add := func(n, order int, position league.Position, ratings []schema.Value) {
			row := schema.NewRow(append(ratings,
				league.TeamColumn.Is(teamName(team)), league.PlayerColumn.Is(playerName(team, n)), league.PositionColumn.Is(position.String()))...)
			if order > 0 {
				row.Put(league.OrderColumn.OfInt(order))
			}
			book.Add(league.PlayersSheet, row)
		}
		for i, position := range order {
			add(i, i+1, position, moonshotHitter(&stream, i))
		}
		for i := range staff {
			add(len(order)+i, i+1, league.Pitcher, moonshotPitcher(&stream, i))
		}
		for i := range bench { // so that a club can spare a hitter
			add(len(order)+staff+i, 0, order[i], moonshotHitter(&stream, len(order)))
		}
	}
	return book
}

// moonshotHitter is quicker at the top of the order, and stronger in the middle.
func moonshotHitter(d *dice.Stream, slot int) []schema.Value {
	quick, strong := max(2-slot, 0), max(2-max(slot-3, 3-slot), 0)
	speed := d.Roll(4) + d.Roll(4) - 1 + quick
	return append([]schema.Value{
		game.DisciplineColumn.OfInt(5 + d.Roll(4) + d.Roll(4)), game.SpeedColumn.OfInt(speed), game.FieldingColumn.OfInt(d.Roll(5) + d.Roll(5) - 1),
	}, moonshotChart([...]int{
		play.Strikeout: 5 + d.Roll(10), play.Walk: 8 + d.Roll(10), play.Single: 19 + d.Roll(12),
		play.Double: 5 + d.Roll(7), play.Triple: speed / 3, play.HomeRun: 1 + d.Roll(6) + 3*strong,
	})...)
}

// moonshotPitcher lasts long enough, as a starter, to be given the win.
func moonshotPitcher(d *dice.Stream, turn int) []schema.Value {
	return append([]schema.Value{
		game.CommandColumn.OfInt(d.Roll(3) + d.Roll(4) - 1), game.StaminaColumn.OfInt(max(4-2*turn, 1) + d.Roll(3)),
	}, moonshotChart([...]int{
		play.Strikeout: 20 + d.Roll(20), play.Walk: 1 + d.Roll(6), play.Single: 5 + d.Roll(7),
		play.Double: d.Roll(3), play.HomeRun: d.Roll(2) - 1,
	})...)
}

// moonshotChart fills a chart up to 100 with outs.
func moonshotChart(percents [len(game.ChartColumns)]int) []schema.Value {
	outs := 100
	for _, percent := range percents {
		outs -= percent
	}
	percents[play.Out] = outs
	values := make([]schema.Value, len(percents))
	for i, percent := range percents {
		values[i] = game.ChartColumns[i].OfInt(percent)
	}
	return values
}
