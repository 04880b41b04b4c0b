package source

import (
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/schema"
)

// heading is something that a column may hold, and the ways it is headed, surest first.
type heading struct {
	field     *schema.Field
	spellings []string // as schema.Key gives them
}

// vocabulary holds every spelling of the headings below, by which a header row is told from the rest.
var vocabulary = map[string]bool{}

// headingFor heads a column by a field's own spellings.
func headingFor(f *schema.Field) heading {
	h := heading{field: f}
	for _, name := range append([]string{f.Name}, f.Aliases...) {
		h.spellings = append(h.spellings, schema.Key(name))
	}
	return h
}

// spelt declares a heading by its field's name and other spellings, which are separated by spaces.
func spelt(f *schema.Field, others string) heading {
	h := heading{f, append([]string{schema.Key(f.Name)}, strings.Fields(others)...)}
	for _, spelling := range h.spellings {
		vocabulary[spelling] = true
	}
	return h
}

// named declares a heading for something that is no column of the workbook.
func named(name, others string) heading { return spelt(&schema.Field{Name: name}, others) }

// rank is 0 for the surest spelling, or -1 for none. A closing remark in brackets is passed over.
func (h heading) rank(text string) int {
	if rank := slices.Index(h.spellings, schema.Key(text)); rank >= 0 {
		return rank
	}
	if bare, _, remarked := strings.Cut(text, "("); remarked && slices.Contains(h.spellings, schema.Key(bare)) {
		return len(h.spellings)
	}
	return -1
}

func oneOf(words, text string) bool { return slices.Contains(strings.Fields(words), schema.Key(text)) }

const (
	hitterWords  = "hitter hitters batter batters positionplayers catchers infielders outfielders"
	pitcherWords = "pitcher pitchers rotation bullpen relievers"
)

// Who a row is about.
var (
	playerHeading = spelt(league.PlayerColumn, "name playername fullname players names namecommon lastfirst lastnamefirstname selection "+
		"hitter hitters batter batters pitcher pitchers")
	firstHeading    = named("first name", "first namefirst givenname forename fname playerfirstname")
	lastHeading     = named("last name", "last namelast surname familyname lname playerlastname")
	idHeading       = spelt(league.IDColumn, "playerid nameadditional playeradditional bbrefid idfg")
	ageHeading      = spelt(&schema.Field{Name: "age", Kind: schema.Number, Max: 120}, "playerage")
	jerseyHeading   = named("shirt number", "number no num jersey jerseynumber uni")
	teamHeading     = spelt(league.TeamColumn, "tm club teamname teamid teams franchise squad")
	ownerHeading    = named("drafted by", "fantasyteam draftteam leagueteam newteam owner manager gm drafter")
	realClubHeading = named("real club", "realteam mlb mlbteam mlbclub proteam originalteam formerteam oldteam")
	pickHeading     = named("pick", "round rd rnd overall pickno")
	seasonHeading   = named("season", "year yearid yr seasonid seasonname")
	leagueHeading   = spelt(league.LeagueColumn, "lg lgid")
	positionHeading = spelt(league.PositionColumn, "pos positions possummary primaryposition pos1 position1 pos2 position2 pos3 secondaryposition")
	handsHeading    = named("Bats and Throws", "b/t bats/throws")
	settingHeading  = named("Setting", "")
	valueHeading    = named("Value", "")
	// Rates cannot make a card, but they show that a table is one of statistics.
	rateHeading = named("a rate", "avg ba obp slg ops iso woba babip bb% k% wrc+ ops+ battingaverage era whip fip xfip k/9 bb/9 hr/9 so9 bb9 era+")
)

var (
	bat   = league.BattingColumns
	pitch = league.PitchingColumns

	gamesHeading   = spelt(league.GamesColumn, "gp games gamesplayed gms app apps appearances")
	atBatsHeading  = spelt(bat[league.AtBats], "atbats atbat abs")
	paHeading      = spelt(bat[league.PlateAppearances], "plateappearances tpa pas")
	hitsHeading    = spelt(bat[league.Hits], "hits hit")
	singlesHeading = spelt(&schema.Field{Name: "1B", Kind: schema.Whole, Max: bat[league.Hits].Max}, "singles single x1b")
	inningsHeading = spelt(pitch[league.Outs], "inningspitched innpitched")
	outsHeading    = spelt(&schema.Field{Name: "outs", Kind: schema.Whole, Max: pitch[league.Outs].Max}, "ipouts outspitched outsrecorded")
	timeHeading    = spelt(league.InningsOutColumn, "inn inns")
)

var battingHeadings = []heading{
	gamesHeading, paHeading, atBatsHeading, hitsHeading, singlesHeading,
	spelt(bat[league.Runs], "runs runsscored"),
	spelt(bat[league.Doubles], "doubles double x2b dbl 2bh"),
	spelt(bat[league.Triples], "triples triple x3b tpl 3bh"),
	spelt(bat[league.HomeRuns], "homeruns homerun homers hrs"),
	spelt(bat[league.RunsBattedIn], "rbis runsbattedin"),
	spelt(bat[league.Walks], "walks walk bbs baseonballs basesonballs w"),
	spelt(bat[league.HitByPitch], "hitbypitch hp"),
	spelt(bat[league.Strikeouts], "strikeouts strikeout k ks sos"),
	spelt(bat[league.StolenBases], "stolenbases steals sbs"),
	spelt(bat[league.CaughtStealing], "caughtstealing"),
	spelt(bat[league.SacrificeBunts], "sac sacbunts sacrifices sacrificehits sacrificebunts"),
	spelt(bat[league.SacrificeFlies], "sacflies sacfly sacrificeflies"),
	spelt(bat[league.GroundedIntoDoublePlay], "gdp"),
}

var (
	hitsAllowedHeading = spelt(pitch[league.HitsAllowed], "hitsallowed ha hits")
	walksGivenHeading  = spelt(pitch[league.WalksAllowed], "walksallowed bba walks walk bbs baseonballs basesonballs")
	winsHeading        = spelt(pitch[league.Wins], "wins won")
	lossesHeading      = spelt(pitch[league.Losses], "losses lost")
	// pitchingOnly are the headings that no table of batting has.
	pitchingOnly = []heading{
		inningsHeading, outsHeading,
		spelt(pitch[league.BattersFaced], "tbf bfp battersfaced"),
		spelt(pitch[league.EarnedRuns], "earnedruns"),
		spelt(pitch[league.CompleteGames], "completegames"),
		spelt(pitch[league.Shutouts], "shutouts"),
		spelt(pitch[league.Saves], "saves"),
		spelt(pitch[league.WildPitches], "wildpitches"),
		spelt(pitch[league.Balks], "balks"),
	}
	pitchingHeadings = append(slices.Clone(pitchingOnly), gamesHeading, hitsAllowedHeading, walksGivenHeading, winsHeading, lossesHeading,
		spelt(pitch[league.RunsAllowedByPitcher], "runsallowed runs"),
		spelt(pitch[league.HomeRunsAllowed], "hra homerunsallowed hrallowed homeruns homerun homers hrs"),
		spelt(pitch[league.HitBatters], "hb hitbatters hitbatsmen hitbypitch"),
		spelt(pitch[league.BattersStruckOut], "strikeouts strikeout k ks sos"),
		spelt(pitch[league.Starts], "starts gamesstarted"),
	)
)

var (
	putoutsHeading   = spelt(bat[league.Putouts], "putouts")
	errorsHeading    = spelt(bat[league.Errors], "errors err")
	fieldingHeadings = []heading{
		gamesHeading, timeHeading, putoutsHeading, errorsHeading,
		spelt(bat[league.Assists], "assists"),
		spelt(bat[league.DoublePlays], "doubleplays"),
		spelt(bat[league.PassedBalls], "passedballs"),
		headingFor(bat[league.StolenBases]), headingFor(bat[league.CaughtStealing]), // against a catcher
	}
)

// placeHeadings head a column for each position, of games, innings or a rating there.
var placeHeadings = [league.DesignatedHitter + 1]heading{
	league.Pitcher: named("P", ""), league.Catcher: named("C", "ca gc"),
	league.FirstBase: named("1B", "g1b"), league.SecondBase: named("2B", "g2b"), league.ThirdBase: named("3B", "g3b"),
	league.Shortstop: named("SS", "gss"), league.LeftField: named("LF", "glf"), league.CenterField: named("CF", "gcf"),
	league.RightField: named("RF", "grf"), league.DesignatedHitter: named("DH", "gdh"),
}
