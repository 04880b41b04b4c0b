package save

import (
	"slices"
	"strconv"
	"strings"

	"pennant/engine/campaign"
	"pennant/engine/league"
	"pennant/engine/schema"
)

// valuedEntries always have a Value, even if it is 0.
var valuedEntries = []league.EntryKind{league.DiceEntry, league.CoinEntry, league.EsteemEntry}

// entryRows are the new entries, and what completes those that were typed in part.
func (r *recorder) entryRows() []schema.Row {
	rows := make([]schema.Row, len(r.added.Log))
	for i, entry := range r.added.Log {
		whole := r.entryRow(entry)
		lacking := whole.notIn(entry.Row)
		if old := entry.Row.Text(league.DetailColumn); (entry.Reworded || campaign.IsQuestion(old)) && old != entry.Detail {
			lacking = append(lacking, league.DetailColumn.Is(entry.Detail))
		}
		if choice := entry.Choice; choice != nil && choice.Answer != "" {
			lacking = append(lacking, choice.Column.Is(choice.Answer))
		} else if choice != nil && len(lacking) > 0 && !entry.Row.Has(choice.Column) {
			r.answerCell, r.answers = schema.Value{Field: choice.Column}, choice.Answers
			lacking = append(lacking, r.answerCell)
		}
		rows[i] = schema.Row{At: entry.Row.At, Values: lacking}
	}
	return rows
}

func (r *recorder) entryRow(entry league.Entry) values {
	var row values
	row.count(league.SeasonColumn, entry.Season)
	if entry.Day != 0 || entry.Stage != league.Regular {
		row.text(league.StageColumn, entry.Stage.String())
	}
	row.count(league.DayColumn, entry.Day)
	row.text(league.EntryColumn, entry.Kind.String())
	row.text(league.TeamColumn, r.TeamName(entry.Team))
	row.text(league.OtherColumn, r.TeamName(entry.Other))
	if entry.Kind == league.EventEntry {
		row.text(league.EventColumn, entry.Event.String())
	}
	row.text(league.ProvinceColumn, provinceList(entry.Provinces))
	if entry.Value != 0 || slices.Contains(valuedEntries, entry.Kind) {
		row = append(row, league.ValueColumn.OfInt(entry.Value))
	}
	row.text(league.DiceColumn, joinNumbers(entry.Dice, ", "))
	row.text(league.FinalDiceColumn, joinNumbers(entry.FinalDice, ", "))
	row.text(league.DetailColumn, entry.Detail)
	return row
}

func provinceList(provinces []league.Province) string {
	names := make([]string, len(provinces))
	for i, province := range provinces {
		names[i] = strconv.Itoa(int(province))
		if province == league.FortMonroe {
			names[i] = league.FortMonroeName
		}
	}
	return strings.Join(names, ", ")
}
