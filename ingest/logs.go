package ingest

import (
	"strconv"

	"pennant/engine/league"
	"pennant/engine/schema"
)

func (b *builder) addAbsences(rows []schema.Row) {
	for _, row := range rows {
		switch {
		case !b.namesPlayer(row):
		case row.Has(league.MissedColumn):
			b.addMissedGames(row)
		default:
			b.addDaysOut(row)
		}
	}
}

func (b *builder) addMissedGames(row schema.Row) {
	if row.Has(league.FromColumn) || row.Has(league.UntilColumn) {
		b.Errorf(row.Where(league.MissedColumn), "This absence has both Games missed and From or Until. Keep the games or the days.")
		return
	}
	if found, ok := b.linkRow(row); ok {
		box := boxOf(found.game)
		box.Absences = append(box.Absences, league.Absence{
			Season: found.game.Season, Team: found.game.Teams[found.side], Player: found.player,
			Games: row.Int(league.MissedColumn), Reason: row.Text(league.ReasonColumn),
		})
	}
}

func (b *builder) addDaysOut(row schema.Row) {
	absence := league.Absence{Season: row.Int(league.SeasonColumn), Reason: row.Text(league.ReasonColumn)}
	absence.From, absence.Until = b.span(row)
	if day := row.Int(league.DayColumn); absence.From == 0 && day != 0 {
		absence.From = day
		if absence.Until == 0 {
			absence.Until = day
		}
	}
	if absence.From == 0 && absence.Until == 0 && row.Has(league.DateColumn) {
		b.Errorf(row.Where(league.DateColumn), "This absence has a Date but no length. Give Games missed after that game, or the days From and Until.")
	}
	team, teamKnown := b.club(row.Get(league.TeamColumn))
	player, playerKnown := b.loggedPlayer(row, team, absence.From, league.Entered)
	if teamKnown && playerKnown {
		absence.Player, absence.Team = player, b.Players[player].Team
		b.Absences = append(b.Absences, absence)
	}
}

func (b *builder) addNotes(rows []schema.Row) {
	for _, row := range rows {
		found, ok := b.linkRow(row)
		if !ok {
			continue
		}
		note := league.Note{
			Kind: league.Named[league.NoteKind](league.NoteKindNames, row.Text(league.KindColumn)), Side: found.side, Player: found.player,
			Chart:  league.Named[league.Chart](league.ChartNames, row.Text(league.ChartColumn)),
			Number: row.Int(league.NumberColumn), Text: row.Text(league.TextColumn),
		}
		if !row.Has(league.KindColumn) && note.Chart != league.NoChart {
			note.Kind = league.RarePlay
		}
		box := boxOf(found.game)
		box.Notes = append(box.Notes, note)
	}
}

// entryNeeds are the columns that each kind of entry cannot do without.
var entryNeeds = map[league.EntryKind][]*schema.Field{
	league.MarkerEntry:   {league.TeamColumn},
	league.InjuryEntry:   {league.TeamColumn},
	league.DiceEntry:     {league.TeamColumn},
	league.TokenEntry:    {league.TeamColumn},
	league.AllStarEntry:  {league.TeamColumn, league.ValueColumn},
	league.CoinEntry:     {league.TeamColumn},
	league.PlaceEntry:    {league.TeamColumn, league.ValueColumn},
	league.ChampionEntry: {league.TeamColumn},
	league.EsteemEntry:   {league.TeamColumn, league.ValueColumn},
}

func (b *builder) addCampaignLog(rows []schema.Row) {
	for _, row := range rows {
		before := len(b.Problems)
		entry := league.Entry{
			Season: row.Int(league.SeasonColumn), Kind: league.Named[league.EntryKind](league.EntryKindNames, row.Text(league.EntryColumn)),
			Stage: stageOf(row), Day: row.Int(league.DayColumn), Event: league.Named[league.Event](league.EventNames, row.Text(league.EventColumn)),
			Provinces: b.provinces(row), Value: row.Int(league.ValueColumn), Dice: row.Ints(league.DiceColumn),
			Detail: row.Text(league.DetailColumn), Row: row,
		}
		resolve := b.club
		if entry.Stage == league.AllStar {
			resolve = b.side
		}
		var teamKnown, otherKnown bool
		entry.Team, teamKnown = resolve(row.Get(league.TeamColumn))
		entry.Other, otherKnown = resolve(row.Get(league.OtherColumn))
		b.checkEntry(entry)
		if teamKnown && otherKnown && len(b.Problems) == before {
			b.Log = append(b.Log, entry)
		}
	}
}

func (b *builder) checkEntry(entry league.Entry) {
	const lowestRoll, highestRoll = 2, 12
	row := entry.Row
	switch {
	case !row.Has(league.EntryColumn):
		b.Errorf(row.At, "This row has no Entry. Use %s.", schema.OneOf(league.EntryKindNames))
	case entry.Kind == league.EventEntry && !row.Has(league.EventColumn) && (entry.Value < lowestRoll || entry.Value > highestRoll):
		b.Errorf(row.Where(league.ValueColumn), "An event needs its name in Event, or its roll, from %d to %d, in Value.", lowestRoll, highestRoll)
	}
	for _, column := range entryNeeds[entry.Kind] {
		if value, ok := row.Find(column); !ok || value.String() == "" {
			b.Errorf(row.Where(league.EntryColumn), "This %s entry has no %s. Fill it in.", entry.Kind, column.Name)
		}
	}
}

func (b *builder) provinces(row schema.Row) []league.Province {
	var provinces []league.Province
	for _, item := range row.Items(league.ProvinceColumn) {
		number, err := strconv.Atoi(item)
		switch {
		case schema.Key(item) == schema.Key(league.FortMonroeName):
			provinces = append(provinces, league.FortMonroe)
		case err == nil && number > 0:
			provinces = append(provinces, league.Province(number))
		default:
			b.Errorf(row.Where(league.ProvinceColumn), "The Province %s is not on the board. Use its number, from 1, or %s.", schema.Quote(item), league.FortMonroeName)
		}
	}
	return provinces
}
