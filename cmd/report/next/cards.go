package next

import (
	"cmp"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
)

// card is what the sources say of one player.
type card struct {
	name, id string
	row      schema.Row // his first on their Players sheet
	measured bool       // they have his batting or pitching
	rated    bool       // they give him a rating
	owner    *person
}

func (c *card) isNew() bool { return c != nil && (c.measured || c.rated) }

// identity is how the sources' rows name a player.
type identity struct{ name, id string }

func identityOf(row schema.Row) identity {
	return identity{row.Text(league.PlayerColumn), row.Text(league.IDColumn)}
}

var statisticsSheets = []*schema.Sheet{league.BattingSheet, league.PitchingSheet, league.FieldingSheet}

// takeSources hands out the new cards, makes the draft's picks, and takes up a new schedule.
func (c *carrier) takeSources() {
	for _, row := range slices.Concat(c.league.Statistics.Batting, c.league.Statistics.Pitching) {
		if row.Person != league.NoPlayer {
			c.personOf(row.Person).realClub = row.Row.Text(league.TeamColumn)
		}
	}
	cards := c.listCards()
	c.match(cards)
	renewed, newcomers := 0, 0
	for _, card := range cards {
		if card.owner == nil {
			card.owner = &person{name: card.name, previous: league.NoTeam, card: card}
			c.people = append(c.people, card.owner)
		}
		p := card.owner
		if p.id = cmp.Or(p.id, card.id); p.rows == nil {
			p.rows = []schema.Row{schema.NewRow(league.PlayerColumn.Is(p.name))}
			newcomers++
		} else if card.isNew() {
			renewed++
		}
		if position, given := card.row.Find(league.PositionColumn); given && (p.rows[0].At.Origin == nil || card.isNew() && !position.Guessed) {
			p.rows[0].Put(position)
		}
	}
	if renewed > 0 {
		c.say("New cards replace those of %s.", account.Counted(renewed, "player"))
	}
	if newcomers > 0 {
		c.say("Added %s to Players.", account.Counted(newcomers, "newcomer"))
	}
	c.makePicks()
	c.takeRealClubs()
	c.takeSchedule()
	if slices.ContainsFunc(cards, (*card).isNew) && c.league.Traits.Players {
		c.listUncarded()
	}
}

func (c *carrier) listCards() (cards []*card) {
	c.cards = map[identity]*card{}
	for _, row := range c.Sources.Book.Rows[league.PlayersSheet] {
		if who := identityOf(row); c.cards[who] == nil {
			rated := slices.ContainsFunc(row.Values, func(v schema.Value) bool { return !v.Guessed && c.isRating(v.Field) })
			c.cards[who] = &card{name: who.name, id: who.id, row: row, rated: rated}
			cards = append(cards, c.cards[who])
		}
	}
	for _, row := range slices.Concat(c.Sources.Statistics[league.BattingSheet], c.Sources.Statistics[league.PitchingSheet]) {
		if card := c.cards[identityOf(row)]; card != nil {
			card.measured = true
		}
	}
	return cards
}

func isHand(field *schema.Field) bool {
	return field == league.BatsColumn || field == league.ThrowsColumn
}

func (c *carrier) isRating(field *schema.Field) bool {
	return slices.Contains(c.rules.PlayerColumns, field) && !isHand(field)
}

// replaces reports whether the sources' statistics take the place of a whole sheet of the old ones.
// Last season's cannot stay beside them, since cards are measured against their own league's totals.
func (c *carrier) replaces(sheet *schema.Sheet) bool {
	return sheet != league.FieldingSheet && len(c.Sources.Book.Rows[sheet]) > 0
}

// stillMeasured are the people who keep some of last season's batting or pitching.
func (c *carrier) stillMeasured() map[*person]bool {
	kept := map[*person]bool{}
	for sheet, rows := range map[*schema.Sheet][]league.StatRow{league.BattingSheet: c.league.Statistics.Batting, league.PitchingSheet: c.league.Statistics.Pitching} {
		for _, row := range rows {
			if !c.replaces(sheet) && row.Person != league.NoPlayer {
				kept[c.personOf(row.Person)] = true
			}
		}
	}
	return kept
}

// listUncarded names those on clubs who have no new card, and leaves out the free agents who now have none at all.
func (c *carrier) listUncarded() {
	replaced, kept := c.replaces(league.BattingSheet) || c.replaces(league.PitchingSheet), c.stillMeasured()
	byClub, count, retired := map[string][]string{}, 0, 0
	for _, p := range c.everyone() {
		switch {
		case p.rows == nil || p.card.isNew() && (p.card.measured || !replaced):
		case p.club != "":
			byClub[p.club], count = append(byClub[p.club], p.name), count+1
		case replaced && !kept[p] && p.card == nil && len(p.rows) == 1 && !c.isNamedAhead(p):
			p.rows = nil
			retired++
		}
	}
	if retired > 0 {
		c.say("Left out %s with no new card; the Past sheets keep their careers.", account.Counted(retired, "free agent"))
	}
	if count == 0 {
		return
	}
	fate := "Last season's ratings stay theirs"
	if replaced {
		fate = "Without statistics, a player gets a reserve's card"
	}
	c.say("No new card for %s. %s; to release one, clear his Team.", account.Counted(count, "player"), fate)
	for _, row := range c.Book.Rows[league.TeamsSheet] {
		if club := row.Text(league.TeamColumn); byClub[club] != nil {
			c.say("  %s: %s", club, strings.Join(byClub[club], ", "))
		}
	}
}

// isNamedAhead reports whether a move or an absence has been typed for a player in the new season.
func (c *carrier) isNamedAhead(p *person) bool {
	return slices.ContainsFunc(slices.Concat(c.Book.Rows[league.TransactionsSheet], c.Book.Rows[league.AbsencesSheet]), p.isNamedBy)
}

func (p *person) isNamedBy(row schema.Row) bool {
	if id := row.Text(league.IDColumn); id != "" && p.id != "" {
		return strings.EqualFold(id, p.id)
	}
	return schema.Key(row.Text(league.PlayerColumn)) == schema.Key(p.name)
}

// writeStatistics puts the sources' rows in place of the old ones, under the league's own names and IDs.
func (c *carrier) writeStatistics() {
	owners, kept := c.owners(), c.stillMeasured()
	for _, sheet := range statisticsSheets {
		var rows []schema.Row
		renewed := map[*person]bool{}
		for _, row := range cloned(c.Sources.Book.Rows[sheet]) {
			if card := c.cards[identityOf(row)]; card != nil {
				card.owner.identify(&row)
				renewed[card.owner] = true
			}
			if team, real := c.realClubs[row.Text(league.TeamColumn)]; real {
				row.Put(league.TeamColumn.Is(c.league.TeamName(team)))
			}
			rows = append(rows, schema.NewRow(row.Values...))
		}
		old := slices.DeleteFunc(c.Book.Rows[sheet], func(row schema.Row) bool {
			return c.replaces(sheet) || renewed[owners[row.At]] || sheet == league.FieldingSheet && c.replaces(league.BattingSheet) && !kept[owners[row.At]]
		})
		if c.Book.Rows[sheet] = append(old, rows...); len(old) > 0 && sheet != league.FieldingSheet && slices.ContainsFunc(statisticsSheets, c.replaces) {
			c.say("The sources have no %s, so that sheet is last season's.", strings.ToLower(sheet.Name))
		}
	}
}

// writeRatings replaces each rating that the sources deal in, on Players or on Ratings, wherever the league keeps it.
func (c *carrier) writeRatings() {
	dealtIn, apart := columnsOf(c.Sources.Book.Rows[league.PlayersSheet]), columnsOf(c.Book.Rows[league.RatingsSheet])
	ratings, claimed := c.Book.Rows[league.RatingsSheet], map[int]bool{}
	for _, p := range c.everyone() {
		if p.card == nil {
			continue
		}
		var own schema.Row
		place := slices.IndexFunc(ratings, p.isNamedBy)
		if place >= 0 && !claimed[place] {
			own = ratings[place]
		} else {
			place = -1
		}
		for _, field := range c.rules.PlayerColumns {
			value, given := p.card.row.Find(field)
			had := p.rows[0].Has(field) || own.Has(field)
			sure := given && !value.Guessed || !isHand(field) && (p.card.measured || p.card.rated && !given)
			if !dealtIn[field] || had && !sure {
				continue
			}
			for i := range p.rows {
				blank(&p.rows[i], field)
			}
			if blank(&own, field); given && apart[field] {
				own.Put(value)
			} else if given {
				p.rows[0].Put(value)
			}
		}
		if place >= 0 {
			ratings[place], claimed[place] = own, true
		} else if len(own.Values) > 0 {
			p.identify(&own)
			claimed[len(ratings)], ratings = true, append(ratings, own)
		}
	}
	c.Book.Rows[league.RatingsSheet] = ratings
}

func columnsOf(rows []schema.Row) map[*schema.Field]bool {
	filled := map[*schema.Field]bool{}
	for _, row := range rows {
		for _, v := range row.Values {
			filled[v.Field] = true
		}
	}
	return filled
}
