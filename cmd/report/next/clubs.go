package next

import (
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest"
	"pennant/ingest/source/account"
	"pennant/ingest/source/teams"
)

// findClub is the name on Teams of the club that a source means, or empty.
func (c *carrier) findClub(text string) string {
	var loosely []string
	for _, row := range c.Book.Rows[league.TeamsSheet] {
		name := row.Text(league.TeamColumn)
		names := append(ingest.FormerNames(row), name, row.Text(league.CodeColumn), row.Text(league.ShortNameColumn))
		if slices.ContainsFunc(names, func(own string) bool { return own != "" && teams.Key(own) == teams.Key(text) }) {
			return name
		}
		if teams.PartOf(text, name) {
			loosely = append(loosely, name)
		}
	}
	if len(loosely) == 1 {
		return loosely[0]
	}
	return ""
}

// clubOrNew is findClub, but a club that the league lacks joins it, unless its name looks like a slip.
func (c *carrier) clubOrNew(text string, at schema.Pos) string {
	if name := c.findClub(text); name != "" {
		return name
	}
	var names []string
	for _, row := range c.Book.Rows[league.TeamsSheet] {
		names = append(names, row.Text(league.TeamColumn))
	}
	if meant := schema.Nearest(text, names); meant != "" {
		c.Errorf(at, "%s is not a team of this league. Did you mean %s? If it is a new one, add it to Teams first.", schema.Quote(text), schema.Quote(meant))
		return meant
	}
	c.Book.Add(league.TeamsSheet, schema.NewRow(league.TeamColumn.Is(text)))
	c.say("%s is new, and joins the league.", text)
	return text
}

// makePicks sends free agents where a draft list says. A sheet of ratings places only newcomers, and only with the league's own clubs.
func (c *carrier) makePicks() {
	picked := 0
	for _, pick := range c.Sources.Picks {
		card := c.cards[identity{pick.Name, pick.ID}]
		if card == nil || !pick.Roster && (card.owner.rows[0].At.Origin != nil || c.findClub(pick.Club) == "") {
			continue
		}
		switch p, club := card.owner, c.clubOrNew(pick.Club, pick.At); {
		case p.club == "":
			c.place(p, club)
			picked++
		case p.club != club:
			c.Warnf(pick.At, "%s stays with %s, and does not go to %s. To let him go, put no under Keep on Players.", schema.Quote(p.name), p.club, club)
		}
	}
	if picked > 0 {
		c.say("The draft list places %s.", account.Counted(picked, "player"))
	}
}

// takeRealClubs brings the parks and real records of a league of real clubs up to the year of the new statistics.
func (c *carrier) takeRealClubs() {
	if !c.replaces(league.BattingSheet) {
		return
	}
	c.realClubs = map[string]league.TeamID{}
	for id, team := range c.league.Current().Teams {
		row := &c.Book.Rows[league.TeamsSheet][id]
		if !slices.ContainsFunc(league.RealTeamColumns, team.Row.Has) {
			continue
		}
		blank(row, league.RealWinsColumn, league.RealLossesColumn, league.RealRunsColumn, league.RealRunsAgainstColumn)
		for _, real := range c.Sources.Book.Rows[league.TeamsSheet] {
			name, code := real.Text(league.TeamColumn), real.Text(league.CodeColumn)
			if code != "" && strings.EqualFold(code, row.Text(league.CodeColumn)) || c.findClub(name) == team.Name {
				c.realClubs[name] = league.TeamID(id)
				for _, v := range real.Values {
					if slices.Contains(c.rules.TeamColumns, v.Field) {
						row.Put(v)
					}
				}
			}
		}
	}
}

// takeSchedule makes the sources' games the new season. Those of a real season are taken only by a league of those clubs.
func (c *carrier) takeSchedule() {
	games := cloned(c.Sources.Book.Rows[league.GamesSheet])
	for i := range games {
		for _, column := range []*schema.Field{league.AwayColumn, league.HomeColumn, league.WinnerColumn} {
			name := games[i].Text(column)
			team, real := c.realClubs[name]
			switch {
			case name == "" || column == league.WinnerColumn && strings.EqualFold(name, "tie"):
			case real:
				games[i].Put(column.Is(c.league.TeamName(team)))
			case c.Sources.Lahman:
				c.say("The real schedule is not used, since %s is not in this league.", name)
				return
			default:
				games[i].Put(column.Is(c.clubOrNew(name, games[i].At)))
			}
		}
		blank(&games[i], league.SeasonColumn)
	}
	if len(games) == 0 {
		return
	}
	c.Book.Rows[league.GamesSheet] = nil
	for _, game := range games {
		c.Book.Add(league.GamesSheet, schema.NewRow(game.Values...))
	}
	c.Book.Settings.Put(league.ScheduleSetting.Is("entered"))
	c.say("Games has the %s of the new schedule.", account.Counted(len(games), "game"))
}

// writeDraftOrder lists the clubs from worst to best, after any that are new.
func (c *carrier) writeDraftOrder() {
	bonuses := map[league.TeamID][]string{}
	for _, game := range c.last.Games {
		if game.Box == nil {
			continue
		}
		for _, note := range game.Box.Notes {
			if team := game.Teams[note.Side]; note.Kind == league.BonusPick {
				bonuses[team] = append(bonuses[team], note.Text)
			}
		}
	}
	var rows []schema.Row
	ranked := map[string]bool{}
	for _, line := range slices.Backward(c.last.Standings) {
		if team := c.league.Teams[line.Team]; !team.Absent {
			row := schema.NewRow(league.TeamColumn.Is(team.Name), league.WinsColumn.OfInt(line.W), league.LossesColumn.OfInt(line.L),
				league.BonusPicksColumn.OfInt(len(bonuses[line.Team])))
			putText(&row, league.DetailColumn, strings.TrimSpace(strings.Join(bonuses[line.Team], " ")))
			rows, ranked[team.Name] = append(rows, row), true
		}
	}
	for _, team := range slices.Backward(c.Book.Rows[league.TeamsSheet]) {
		if name := team.Text(league.TeamColumn); !ranked[name] {
			rows = slices.Insert(rows, 0, schema.NewRow(league.TeamColumn.Is(name), league.BonusPicksColumn.OfInt(0), league.DetailColumn.Is("A new club.")))
		}
	}
	for i := range rows {
		rows[i].Put(league.PickColumn.OfInt(i + 1))
	}
	c.Book.Rows[league.DraftOrderSheet] = rows
}
