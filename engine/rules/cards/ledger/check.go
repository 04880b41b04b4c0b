package ledger

import (
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// bound says that some columns cannot add up to more than another.
type bound struct {
	whole *schema.Field
	parts []*schema.Field
	// optional bounds hold only where the whole is filled in.
	optional bool
}

var (
	bat   = &league.BattingColumns
	pitch = &league.PitchingColumns

	battingBounds = []bound{
		{whole: bat[league.AtBats], parts: []*schema.Field{bat[league.Hits], bat[league.Strikeouts]}},
		{whole: bat[league.Hits], parts: []*schema.Field{bat[league.Doubles], bat[league.Triples], bat[league.HomeRuns]}},
		{whole: bat[league.PlateAppearances], parts: []*schema.Field{bat[league.AtBats], bat[league.Walks]}, optional: true},
	}
	pitchingBounds = []bound{
		{whole: pitch[league.HitsAllowed], parts: []*schema.Field{pitch[league.HomeRunsAllowed]}},
		{whole: league.GamesColumn, parts: []*schema.Field{pitch[league.Starts]}, optional: true},
		{whole: pitch[league.Starts], parts: []*schema.Field{pitch[league.CompleteGames]}, optional: true},
	}
)

func (r *reader) battingAddsUp(row schema.Row) bool { return r.within(row, battingBounds) }

func (r *reader) pitchingAddsUp(row schema.Row) bool {
	if innings := pitch[league.Outs]; !row.Has(innings) && pitched(row, league.BattersStruckOut) > 0 {
		r.problems.Errorf(row.At, "this pitcher has strikeouts but no %s. Give his innings, such as 6.1 for six and a third.", innings.Name)
		return false
	}
	return r.within(row, pitchingBounds)
}

func (r *reader) within(row schema.Row, bounds []bound) bool {
	sound := true
	for _, b := range bounds {
		sum := 0
		for _, part := range b.parts {
			sum += row.Int(part)
		}
		if sum <= row.Int(b.whole) || b.optional && !row.Has(b.whole) {
			continue
		}
		names := make([]string, len(b.parts))
		for i, part := range b.parts {
			names[i] = part.Name
		}
		r.problems.Errorf(row.Where(b.whole), "%s is %d, but %s is %d. %[1]s must be at least that.", b.whole.Name, row.Int(b.whole), strings.Join(names, " + "), sum)
		sound = false
	}
	return sound
}
