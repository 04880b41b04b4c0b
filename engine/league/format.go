package league

import (
	"slices"
	"strconv"

	"pennant/engine/schema"
)

// Traits are what the league's own rules need to know of a rule set.
type Traits struct {
	Players    bool // games are played by players, and have box scores
	TypedLines bool // games need no players, but those that are typed in may have their lines
	Dice       bool // a set's games are rolled at once, and their scores are dice rather than runs
	Campaign   bool // the default of Campaign
	Innings    int  // the default of Innings
}

// KeepsPlayers reports whether a league has a use for Players and their logs.
func (t Traits) KeepsPlayers() bool { return t.Players || t.TypedLines }

// Settings are the League and House Rules sheets, with defaults applied.
type Settings struct {
	Name, Rules string
	Traits      Traits
	Seed        uint64
	Trials      int
	FirstSeason int
	Seasons     int // how many the workbook plays
	Innings     int
	EloK        float64
	Format
	Values schema.Row // every setting as given, for the rule set and the campaign
}

// EvenSpread stands for a blank Division games or Interleague games.
const EvenSpread = -1

// Format is the shape of a season. A saved season keeps the one that it was played under.
type Format struct {
	GamesPerTeam, SeriesLength      int
	EnteredSchedule                 bool
	DivisionGames, InterleagueGames int
	PlayoffTeams                    int
	PlayoffSeries                   []int
	DoubleElimination, Reseed       bool
	Ranking
	Calendar          Calendar
	Campaign, AllStar bool
	Esteem            EsteemScale
}

// The values of Playoff format.
const (
	SingleEliminationName = "single elimination"
	DoubleEliminationName = "double elimination"
)

// EsteemScale is what each achievement is worth.
type EsteemScale struct {
	Champion, TopTwo, AllStar, Support int
	Copa                               []int
}

// TieBreaker is a way to separate level teams.
type TieBreaker uint8

// The tie-breakers.
const (
	NoTieBreak TieBreaker = iota
	HeadToHead
	DivisionRecord
	RunDifference
	RunsScored
	RunsAllowed
	Coin
	PlayoffGame
)

// TieBreakerNames are the tie-breakers as users write them.
var TieBreakerNames = []string{"", "head-to-head", "division record", "run difference", "runs scored", "runs allowed", "coin", "playoff"}

func (t TieBreaker) String() string { return TieBreakerNames[t] }

// NewSettings applies the defaults, some of which depend on the rule set or on each other.
func NewSettings(values schema.Row, traits Traits) Settings {
	s := Settings{
		Name: values.Text(NameSetting), Rules: values.Text(RulesSetting), Traits: traits,
		Trials: values.Int(TrialsSetting), FirstSeason: values.Int(FirstSeasonSetting), EloK: values.Float(EloKSetting),
		Innings: intOr(values, InningsSetting, traits.Innings),
		Format:  NewFormat(values, traits), Values: values,
	}
	s.Seed, _ = strconv.ParseUint(values.Get(SeedSetting).String(), 10, 64)
	s.Seasons = 1
	if s.Campaign {
		s.Seasons = 5
	}
	s.Seasons = intOr(values, SeasonsSetting, s.Seasons)
	return s
}

// NewFormat reads the settings that shape a season.
func NewFormat(values schema.Row, traits Traits) Format {
	f := Format{
		GamesPerTeam: values.Int(GamesPerTeamSetting), SeriesLength: values.Int(SeriesLengthSetting),
		EnteredSchedule:  values.Text(ScheduleSetting) == "entered",
		DivisionGames:    intOr(values, DivisionGamesSetting, EvenSpread),
		InterleagueGames: intOr(values, InterleagueGamesSetting, EvenSpread),
		PlayoffTeams:     values.Int(PlayoffTeamsSetting), PlayoffSeries: values.Ints(PlayoffSeriesSetting),
		Campaign: boolOr(values, CampaignSetting, traits.Campaign),
		Esteem: EsteemScale{
			Champion: values.Int(ChampionEsteemSetting), TopTwo: values.Int(TopTwoEsteemSetting),
			AllStar: values.Int(AllStarEsteemSetting), Support: values.Int(SupportEsteemSetting),
			Copa: values.Ints(CopaEsteemSetting),
		},
	}
	f.DoubleElimination = values.Text(PlayoffFormatSetting) == DoubleEliminationName
	f.Reseed = boolOr(values, ReseedSetting, !f.DoubleElimination)
	if f.PlayoffSeries == nil {
		if f.PlayoffSeries = []int{7}; f.DoubleElimination {
			f.PlayoffSeries = []int{1}
		}
	}
	if points := values.Ints(PointsSetting); len(points) > 0 {
		points = append(points, 0, 0)
		f.ByPoints, f.Points = true, Points{points[0], points[1], points[2]}
	}
	f.RunCap, f.Calendar = values.Int(RunCapSetting), newCalendar(values)
	f.AllStar = boolOr(values, AllStarSetting, f.Campaign)
	for _, name := range values.Items(TieBreakersSetting) {
		f.TieBreakers = append(f.TieBreakers, Named[TieBreaker](TieBreakerNames, name))
	}
	return f
}

// Named finds the constant with this name, or the zero one.
func Named[T ~uint8](names []string, name string) T {
	return T(max(slices.Index(names, name), 0))
}

func intOr(values schema.Row, f *schema.Field, blank int) int {
	if values.Has(f) {
		return values.Int(f)
	}
	return blank
}

func boolOr(values schema.Row, f *schema.Field, blank bool) bool {
	if values.Has(f) {
		return values.Bool(f)
	}
	return blank
}
