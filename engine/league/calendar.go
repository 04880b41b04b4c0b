package league

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"pennant/engine/schema"
)

// The settings of a league's calendar.
var (
	StartDateSetting     = &schema.Field{Name: "Start date", Aliases: []string{"Opening day", "Season start"}, Kind: schema.Date, Help: "The season begins on the first game day from this date. Blank: games have day numbers only."}
	GameDaysSetting      = &schema.Field{Name: "Game days", Aliases: []string{"Game nights"}, Kind: schema.Weekdays, Help: "The days of the week with games, such as Tue, Thu. Blank: every day."}
	DaysOffSetting       = &schema.Field{Name: "Days off", Aliases: []string{"Off days", "Blackout dates"}, Kind: schema.Dates, Help: "Dates with no games, such as 2027-05-25, 2027-07-01 to 2027-07-07."}
	TimesSetting         = &schema.Field{Name: "Times", Aliases: []string{"Game times", "Start times"}, Kind: schema.Times, Help: "When games start, such as 6:00 pm, 7:30 pm. Teams share the early and the late ones evenly."}
	FieldsSetting        = &schema.Field{Name: "Fields", Aliases: []string{"Diamonds", "Venues"}, Kind: schema.List, Help: "The fields' names, separated by commas, or how many there are. Blank: each home team has its own."}
	DoubleheadersSetting = &schema.Field{Name: "Doubleheaders", Aliases: []string{"Doubleheader"}, Kind: schema.YesNo, Default: "no", Help: "yes: two teams play twice on a game day, one game after the other."}
	DaysPerRoundSetting  = &schema.Field{Name: "Days per round", Kind: schema.Whole, Min: 1, Max: 31, Default: "1", Help: "The game days over which every team plays once. Raise it if one day's Times and Fields cannot hold them all."}
)

// Calendar is when and where a league plays.
type Calendar struct {
	StartDate     time.Time // zero where none is set
	GameDays      []time.Weekday
	DaysOff       []time.Time
	Times         []string // as 18:30, the earliest first
	Fields        []string
	Doubleheaders bool
	DaysPerRound  int
}

func newCalendar(values schema.Row) Calendar {
	c := Calendar{
		StartDate: values.Date(StartDateSetting), GameDays: values.Weekdays(GameDaysSetting), DaysOff: values.Dates(DaysOffSetting),
		Times:         slices.Compact(slices.Sorted(slices.Values(values.Items(TimesSetting)))),
		Doubleheaders: values.Bool(DoubleheadersSetting), DaysPerRound: values.Int(DaysPerRoundSetting),
	}
	if count, err := strconv.Atoi(values.Text(FieldsSetting)); err == nil && 0 < count && count <= MaxTeams {
		for number := range count {
			c.Fields = append(c.Fields, fmt.Sprint("Field ", number+1))
		}
		return c
	}
	for _, name := range values.Items(FieldsSetting) {
		if !slices.ContainsFunc(c.Fields, func(known string) bool { return schema.Key(known) == schema.Key(name) }) {
			c.Fields = append(c.Fields, name)
		}
	}
	return c
}
