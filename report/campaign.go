package report

import (
	"slices"
	"strconv"
	"strings"

	"pennant/engine/league"
	"pennant/engine/table"
)

// entry is a row of a season's Campaign Log.
type entry struct {
	teamScope
	*league.Entry
}

func (s scope) entries(kind league.EntryKind) []entry {
	var rows []entry
	for i := range s.season.Log {
		if e := &s.season.Log[i]; e.Kind == kind {
			rows = append(rows, entry{teamScope{s, e.Team}, e})
		}
	}
	return rows
}

func (s scope) events() []entry { return s.entries(league.EventEntry) }
func (s scope) markers() []entry {
	return filter(s.entries(league.MarkerEntry), func(e entry) bool { return e.Choice == nil })
}
func (s scope) injuries() []entry { return s.entries(league.InjuryEntry) }

func (s scope) eventName() string {
	for _, e := range s.events() {
		return e.Event.String()
	}
	return ""
}

func provinceName(p league.Province) string {
	if p == league.FortMonroe {
		return league.FortMonroeName
	}
	return "Province " + strconv.Itoa(int(p))
}

func (e entry) provinces() string {
	return strings.Join(mapped(provinceName, e.Provinces...), ", ")
}

var eventsTable = declaration[entry]{
	name: "events", title: "Events", about: "The special event rolled before each season but the first.",
	columns: list(
		seasonColumn[entry](),
		ifAny("roll", "Roll", "The total of the two dice.", func(e entry) int { return e.Value }),
		words("event", "Event", "The event.", func(e entry) string { return e.Event.String() }),
		club("team", "Team", "The club that it fell on, if any. A storm falls on provinces, and its detail names the clubs that it hurt.", entry.teamID),
		words("detail", "Detail", "What it did.", func(e entry) string { return e.Detail }),
		club("other", "Raided", "The club that lost a token to a raid.", func(e entry) league.TeamID { return e.Other }).minor(),
		words("provinces", "Provinces", "The provinces that it touched.", entry.provinces).minor(),
	),
}

var markersTable = declaration[entry]{
	name: "markers", title: "Markers placed", about: "The fan-support markers that the finalists placed after each season.",
	columns: list(
		seasonColumn[entry](),
		teamColumn[entry](),
		words("province", "Province", "Where the marker went; blank where there was no room.", entry.provinces),
	),
}

var choicesTable = declaration[entry]{
	name: "choices", title: "Waiting for a choice", about: "What a club that Decides must choose before the league goes on. A save writes its row on Campaign Log, where the answer is picked.",
	columns: list(
		seasonColumn[entry](),
		club("team", "Team", "The club that chooses.", func(e entry) league.TeamID { return e.Choice.Club }),
		words("question", "Question", "What is to be chosen.", func(e entry) string { return e.Detail }),
		words("column", "Column", "The column of Campaign Log that takes the answer.", func(e entry) string { return e.Choice.Column.Name }),
		words("answers", "Answers", "The legal answers, with semicolons between them.", func(e entry) string { return strings.Join(e.Choice.Answers, "; ") }),
	),
}

func (s scope) choices() []entry {
	if e := s.season.Choice(); e != nil {
		return []entry{{teamScope{s, e.Team}, e}}
	}
	return nil
}

var injuriesTable = declaration[entry]{
	name: "injuries", title: "Injuries", about: "Each roll on the injury chart, after three ones.",
	columns: list(
		seasonColumn[entry](),
		words("stage", "Stage", stageMeaning, func(e entry) string { return e.Stage.String() }),
		ifAny("day", "Day", dayMeaning, func(e entry) int { return e.Day }),
		words(DateKey, "Date", "That day's date.", func(e entry) string { return dateText(e.dateOfDay(e.Day)) }).only(func(e entry) bool { return e.Stage != league.Copa }),
		teamColumn[entry](),
		ifAny("roll", "Roll", "The injury die.", func(e entry) int { return e.Value }),
		words("effect", "Effect", "How long a token was lost.", func(e entry) string { return e.Detail }),
	),
}

var fanSupportTable = declaration[teamScope]{
	name: "fan_support", title: "Fan support", about: "Each club's support as the season ended, or now stands. Each whole point is a token.",
	columns: list(
		seasonColumn[teamScope](),
		teamColumn[teamScope](),
		number("support", "Support", table.Halves, "Half a point for each province, and one for Fort Monroe.", func(t teamScope) float64 { return t.season.Board.Support(t.team) }),
		whole("provinces", "Provinces", "Provinces with the club's marker.", teamScope.provincesHeld),
		flag("fort", league.FortMonroeName, "Yes for the club that holds it.", func(t teamScope) bool { return t.season.Board.Fort == t.team }),
	),
}

func (s scope) fanSupport() []teamScope {
	if s.season.Board == nil {
		return nil
	}
	return s.everyTeam()
}

func (t teamScope) provincesHeld() int {
	held := 0
	for _, markers := range t.season.Board.Provinces {
		if slices.Contains(markers[:], t.team) {
			held++
		}
	}
	return held
}

// boardPlace is a province or Fort Monroe.
type boardPlace struct {
	scope
	province league.Province
	markers  [2]league.TeamID
}

var boardTable = declaration[boardPlace]{
	name: "board", title: "The board", about: "Whose markers stood where as the season ended, or now stand.",
	columns: list(
		seasonColumn[boardPlace](),
		words("province", "Province", "A province, or Fort Monroe.", func(p boardPlace) string { return provinceName(p.province) }),
		club("first", "First marker", "A club with a marker there.", func(p boardPlace) league.TeamID { return p.markers[0] }),
		club("second", "Second marker", "The other club; Fort Monroe holds only one.", func(p boardPlace) league.TeamID { return p.markers[1] }),
		words("status", "Status", "Says so where Fort Monroe is closed.", func(boardPlace) string { return "closed" }).
			only(func(p boardPlace) bool { return p.province == league.FortMonroe && p.season.Board.FortClosed }),
	),
}

func (s scope) board() []boardPlace {
	board := s.season.Board
	if board == nil {
		return nil
	}
	var rows []boardPlace
	for i, markers := range board.Provinces {
		rows = append(rows, boardPlace{s, league.Province(i + 1), markers})
	}
	return append(rows, boardPlace{s, league.FortMonroe, [2]league.TeamID{board.Fort, league.NoTeam}})
}

type tokenCount struct {
	teamScope
	spent int
}

var tokensTable = declaration[tokenCount]{
	name: "tokens", title: "Tokens", about: "The tokens that each club began each season with.",
	columns: list(
		seasonColumn[tokenCount](),
		teamColumn[tokenCount](),
		whole("tokens", "Tokens", "Tokens for each set, as the season began.", func(t tokenCount) int { return t.season.Tokens[t.team] }),
		words("sources", "From", "Where those tokens came from.", func(t tokenCount) string { return t.season.TokenSources[t.team] }),
		whole("spent", "Spent", "Plate appearances rolled again with a token, in games with players.", func(t tokenCount) int { return t.spent }).
			only(func(t tokenCount) bool { return t.league.Traits.Players }),
	),
}

func (s scope) tokens() []tokenCount {
	if s.season.Tokens == nil {
		return nil
	}
	spent := map[league.TeamID]int{}
	for _, e := range s.entries(league.TokenEntry) {
		spent[e.team]++
	}
	return mapped(func(t teamScope) tokenCount { return tokenCount{t, spent[t.team]} }, s.everyTeam()...)
}
