package next

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/source/account"
)

// person is a player of the old league, or a newcomer.
type person struct {
	name, id  string
	positions []league.Position
	// rows are his on the new Players sheet, the present one first. One who is known only from the past has none.
	rows     []schema.Row
	previous league.TeamID // where he ended last season
	club     string        // where he begins the next; empty for a free agent
	clubs    []league.TeamID
	standIn  bool
	realClub string // in last season's statistics
	card     *card  // what the sources say of him, or nil
}

func (c *carrier) personOf(id league.PlayerID) *person { return c.people[c.league.Players[id].Person] }

func (p *person) playsFor(team league.TeamID) bool { return slices.Contains(p.clubs, team) }

// everyone lists each person once.
func (c *carrier) everyone() []*person {
	return slices.DeleteFunc(slices.Clone(c.people), func(p *person) bool { return p == nil })
}

// carryPlayers gives each player one row, with the club that he ended the season with, and releases those who are not kept.
func (c *carrier) carryPlayers() {
	typed := map[schema.Pos]schema.Row{}
	for _, row := range c.Book.Rows[league.PlayersSheet] {
		typed[row.At] = row
	}
	c.people = make([]*person, len(c.league.Players))
	stays := make([][]league.Player, len(c.people))
	for _, p := range c.league.Players {
		stays[p.Person] = append(stays[p.Person], p)
	}
	released := 0
	for id, all := range stays {
		if all == nil {
			continue
		}
		p := &person{name: all[0].Name, id: all[0].ID, positions: all[0].Positions, standIn: all[0].StandIn, previous: league.NoTeam}
		if c.people[id] = p; all[0].Departed || p.standIn {
			continue
		}
		c.carryStays(p, all, typed)
		if p.club != "" && slices.ContainsFunc(all, func(stay league.Player) bool { return !stay.Row.Bool(league.KeepColumn) }) {
			c.place(p, "")
			released++
		}
	}
	if released > 0 {
		c.say("Released %s whose Keep is no.", account.Counted(released, "player"))
	}
}

// carryStays keeps the rows of the stays that last into the new season, and of those that were typed ahead for it.
func (c *carrier) carryStays(p *person, stays []league.Player, typed map[schema.Pos]schema.Row) {
	var ahead []schema.Row
	for _, stay := range stays {
		row := typed[stay.Row.At].Clone()
		lasts := stay.UntilSeason > c.last.Number || stay.Until == 0 && (stay.UntilSeason == 0 || stay.UntilSeason == c.last.Number)
		if lasts && stay.Team != league.NoTeam {
			p.clubs = append(p.clubs, stay.Team)
		}
		switch {
		case stay.FromSeason > c.last.Number && stay.Row.Has(league.FromColumn):
			ahead = append(ahead, row)
		case stay.FromSeason <= c.last.Number && lasts:
			if blank(&row, league.FromColumn); stay.Order == 0 {
				blank(&row, league.OrderColumn)
			}
			if stay.FromSeason > 0 || stay.Team == league.NoTeam {
				putText(&row, league.TeamColumn, c.league.TeamName(stay.Team))
			}
			if p.rows = append(p.rows, row); len(p.rows) == 1 {
				p.previous, p.club = stay.Team, c.league.TeamName(stay.Team)
			}
		}
	}
	first := typed[stays[0].Row.At]
	if p.rows = append(p.rows, ahead...); p.rows == nil {
		p.rows = []schema.Row{first.Clone()}
		blank(&p.rows[0], league.TeamColumn, league.OrderColumn, league.FromColumn, league.UntilColumn)
	}
	for i := range p.rows {
		blank(&p.rows[i], league.KeepColumn, league.PreviousTeamColumn)
	}
	// His ratings were on his first row, which may be gone.
	for _, v := range first.Values {
		if (v.Field == league.PositionColumn || slices.Contains(c.rules.PlayerColumns, v.Field)) && !p.rows[0].Has(v.Field) {
			p.rows[0].Put(v)
		}
	}
}

// place moves a player to a club, or with none releases him.
func (c *carrier) place(p *person, club string) {
	row := &p.rows[0]
	p.rows, p.club, p.clubs = p.rows[:1], club, nil
	putText(row, league.TeamColumn, club)
	blank(row, league.FromColumn, league.UntilColumn, league.PreviousTeamColumn)
	if previous := c.league.TeamName(p.previous); club == previous {
		p.clubs = []league.TeamID{p.previous}
	} else {
		blank(row, league.OrderColumn)
		row.Put(league.PreviousTeamColumn.Is(cmp.Or(previous, league.FreeAgentName)))
	}
}

// sharedNames are those that more than one person has or had, as schema.Key spells them.
func (c *carrier) sharedNames() map[string]bool {
	seen, shared := map[string]bool{}, map[string]bool{}
	for _, p := range c.everyone() {
		key := schema.Key(p.name)
		shared[key], seen[key] = seen[key], true
	}
	return shared
}

// giveIDs makes one up for each player who shares his name, so that their careers stay apart wherever they play.
func (c *carrier) giveIDs() {
	taken, shared := map[string]bool{}, c.sharedNames()
	for _, p := range c.everyone() {
		if taken[strings.ToLower(p.id)] && p.id != "" { // a source's ID for somebody else
			p.id = ""
		}
		taken[strings.ToLower(p.id)] = true
	}
	var named []string
	for _, p := range c.everyone() {
		if p.id != "" || p.standIn || !shared[schema.Key(p.name)] {
			continue
		}
		for serial := 1; p.id == "" || taken[p.id]; serial++ {
			p.id = fmt.Sprint(schema.Key(p.name), "-", serial)
		}
		taken[p.id], named = true, append(named, p.name+" ("+p.id+")")
	}
	if named != nil {
		c.say("Gave IDs to players who share a name: %s.", strings.Join(named, ", "))
	}
}

// identify makes a row name a person as the league does.
func (p *person) identify(row *schema.Row) {
	blank(row, league.PlayerColumn)
	row.Put(league.PlayerColumn.Is(p.name))
	putText(row, league.IDColumn, p.id)
}

func (c *carrier) writePlayers() {
	c.Book.Rows[league.PlayersSheet] = nil
	for _, p := range c.everyone() {
		for _, row := range p.rows {
			putText(&row, league.IDColumn, p.id)
			c.Book.Add(league.PlayersSheet, row)
		}
	}
}

// identifyNamesakes adds the ID to each carried row that names, without one, a player whose name is now shared.
func (c *carrier) identifyNamesakes() {
	owners, shared := c.owners(), c.sharedNames()
	byName := map[string][]*person{}
	for _, p := range c.people[:len(c.league.Players)] {
		if p != nil && shared[schema.Key(p.name)] && p.id != "" {
			byName[schema.Key(p.name)] = append(byName[schema.Key(p.name)], p)
		}
	}
	for sheet, rows := range c.Book.Rows {
		if len(byName) == 0 || !slices.Contains(sheet.Columns, league.IDColumn) {
			continue
		}
		for i, row := range rows {
			namesakes := byName[schema.Key(row.Text(league.PlayerColumn))]
			switch {
			case namesakes == nil || row.Has(league.IDColumn):
			case owners[row.At] != nil:
				rows[i].Put(league.IDColumn.Is(owners[row.At].id))
			case len(namesakes) == 1:
				rows[i].Put(league.IDColumn.Is(namesakes[0].id))
			}
		}
	}
}

// owners are the people whom the old workbook's rows were taken to be about.
func (c *carrier) owners() map[schema.Pos]*person {
	owners, l := map[schema.Pos]*person{}, c.league
	own := func(at schema.Pos, id league.PlayerID) {
		if id != league.NoPlayer {
			owners[at] = c.personOf(id)
		}
	}
	real := l.Statistics
	for _, row := range slices.Concat(real.Batting, real.Pitching, real.Fielding, real.BattingSplits, real.PitchingSplits) {
		own(row.Row.At, row.Person)
	}
	for i := range l.Past.Batting {
		own(l.Past.Batting[i].Row.At, l.Past.Batting[i].Person)
	}
	for i := range l.Past.Pitching {
		own(l.Past.Pitching[i].Row.At, l.Past.Pitching[i].Person)
	}
	for _, row := range l.Lineups {
		own(row.At, row.Player)
	}
	for _, row := range l.Instructions {
		own(row.Row.At, row.Person)
	}
	// These were read in order, and none was left out of a league without errors.
	for i, award := range l.Past.Awards {
		own(c.Old.Book.Rows[league.PastAwardsSheet][i].At, award.Person)
	}
	for i, record := range l.Past.Records {
		own(c.Old.Book.Rows[league.PastRecordsSheet][i].At, record.Person)
	}
	return owners
}
