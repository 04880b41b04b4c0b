package source

import (
	"cmp"
	"math"
	"slices"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/moonshot"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

var (
	onBaseHeading  = spelt(&schema.Field{Name: "On-Base", Kind: schema.Whole, Max: 20}, "ob ob/c ob/ctrl onbase/control obc")
	controlHeading = spelt(&schema.Field{Name: "Control", Kind: schema.Whole, Min: -5, Max: 20}, "ctrl ctl con cont")
	paceHeading    = spelt(&schema.Field{Name: "Speed", Kind: schema.Whole, Min: 1, Max: 40}, "spd spd/ip speed/ip")
	lengthHeading  = spelt(&schema.Field{Name: "IP", Kind: schema.Whole, Min: 1, Max: 9}, "innings")
	bonusHeading   = spelt(&schema.Field{Name: "Fielding", Kind: schema.Whole, Min: -5, Max: 20}, "fld def defense")
	groundHeading  = named("GB", "outgb groundball groundout")
	flyHeading     = named("FB", "outfb flyball flyout")
)

// showdownChart lists the results of a Showdown card under the column of Moonshot's chart that each goes to.
var showdownChart = []struct {
	column  *schema.Field
	results []heading
}{
	{moonshot.ChartColumns[play.Strikeout], []heading{named("SO", "k outso strikeout")}},
	{moonshot.ChartColumns[play.Out], []heading{named("PU", "outpu popup"), groundHeading, flyHeading}},
	{moonshot.ChartColumns[play.Walk], []heading{named("BB", "w walk")}},
	{moonshot.ChartColumns[play.Single], []heading{named("1B", "s single"), named("1B+", "s+ single+ singleplus")}},
	{moonshot.ChartColumns[play.Double], []heading{named("2B", "db double")}},
	{moonshot.ChartColumns[play.Triple], []heading{named("3B", "tr triple")}},
	{moonshot.ChartColumns[play.HomeRun], []heading{named("HR", "homer homerun")}},
}

// bestBonus is about the best fielding that a card has at each position.
var bestBonus = [len(league.PositionNames)]float64{
	league.Catcher: 12, league.FirstBase: 1, league.SecondBase: 5, league.ThirdBase: 3, league.Shortstop: 5,
	league.LeftField: 2, league.CenterField: 3, league.RightField: 2,
}

var speedLetters = map[string]string{"a": "20", "b": "15", "c": "10"}

func (t *table) isShowdown() bool {
	return (t.has(onBaseHeading) || t.has(controlHeading)) && t.has(groundHeading) && t.has(flyHeading) && !t.has(atBatsHeading)
}

// showdown is the columns of a list of MLB Showdown cards.
type showdown struct {
	*table
	onBase, control, pace, length, bonus int
	positions                            []int
	results                              [][]int // by column of the chart
	ranges                               bool    // results are written as 4-7 rather than as 4 faces
}

func (t *table) takeShowdown() ([]part, bool) {
	if t.im.Rules != moonshot.RuleSet {
		t.errorf(t.at(), "These are MLB Showdown cards, which only the moonshot rules can play. Import them with --rules moonshot.")
		return nil, false
	}
	s := &showdown{table: t, onBase: t.take(onBaseHeading), control: t.take(controlHeading), pace: t.take(paceHeading),
		length: t.take(lengthHeading), bonus: t.take(bonusHeading), positions: t.findAll(positionHeading)}
	for _, column := range s.positions {
		t.taken[column] = league.PositionColumn.Name
	}
	for _, entry := range showdownChart {
		var columns []int
		for _, h := range entry.results {
			if column := t.take(h); column > 0 {
				t.taken[column] = entry.column.Name
				columns = append(columns, column)
				s.ranges = s.ranges || slices.ContainsFunc(sample(t.Rows, column), notation.IsFaceRange)
			}
		}
		s.results = append(s.results, columns)
	}
	t.note("Each face of the d20 is 5%% of the chart. On-Base is Discipline and Control is Command, as they stand.")
	return []part{s.readCard}, true
}

func (e *entry) rate(f *schema.Field, number float64, rescaled bool) {
	v := f.Of(min(max(math.Round(number), f.Min), f.Max))
	v.Guessed = rescaled
	e.row.Put(v)
}

func (s *showdown) number(row sheet.Row, column int, h heading) (float64, bool) {
	cell := row.Cell(column)
	if h.field == paceHeading.field {
		cell.Text = cmp.Or(speedLetters[schema.Key(cell.Text)], cell.Text)
	}
	v, ok := cell.Value(h.field, &s.im.problems)
	return v.Number, ok
}

func (s *showdown) readCard(row sheet.Row, e *entry) {
	var bonuses []notation.Bonus
	for _, column := range s.positions {
		found, err := notation.CardPositions(s.text(row, column, positionHeading))
		if err != nil {
			s.errorf(row.Cell(column).At, "%v", err)
		}
		bonuses = append(bonuses, found...)
	}
	for _, b := range bonuses {
		e.positions = notation.Join(e.positions, b.Position)
	}
	if e.usualPosition() == league.Pitcher || isBlank(row.Text(s.onBase)) && !isBlank(row.Text(s.control)) {
		e.positions = []league.Position{league.Pitcher}
		s.readPitcher(row, e)
	} else {
		s.readHitter(row, e, bonuses)
	}
	s.readChart(row, e)
}

// either is the first of two columns that a row fills, for lists in which hitters and pitchers share some.
func either(row sheet.Row, own, shared int) int {
	if isBlank(row.Text(own)) {
		return shared
	}
	return own
}

func (s *showdown) readPitcher(row sheet.Row, e *entry) {
	if control, ok := s.number(row, either(row, s.control, s.onBase), controlHeading); ok {
		e.rate(moonshot.CommandColumn, control, false)
	}
	if innings, ok := s.number(row, either(row, s.length, s.pace), lengthHeading); ok {
		e.rate(moonshot.StaminaColumn, innings, true)
		s.note("Stamina is an out for each of the card's innings, since a game is three innings and not nine.")
	}
}

func (s *showdown) readHitter(row sheet.Row, e *entry, bonuses []notation.Bonus) {
	const average = 5
	if onBase, ok := s.number(row, s.onBase, onBaseHeading); ok {
		e.rate(moonshot.DisciplineColumn, onBase, false)
	}
	speed, fielding := float64(average), float64(average)
	if pace, ok := s.number(row, s.pace, paceHeading); ok {
		speed += (pace - 15) * 0.4
	}
	if len(bonuses) > 0 && bestBonus[bonuses[0].Position] > 0 {
		plus, given := s.number(row, s.bonus, bonusHeading)
		if !given {
			plus, given = float64(bonuses[0].Plus), bonuses[0].Given
		}
		if given {
			fielding = 2 + 6*plus/bestBonus[bonuses[0].Position]
		}
	}
	e.rate(moonshot.SpeedColumn, speed, true)
	e.rate(moonshot.FieldingColumn, fielding, true)
	s.note("Speed is rescaled to 1-9: 10 (C) is 3, 15 (B) is 5 and 20 (A) is 7.")
	s.note("Fielding is rescaled to 1-9 by the first position: +0 is 2, and 8 is C+12, 1B+1, 2B+5, 3B+3, SS+5, CF+3 or LF-RF+2. With none it is 5.")
}

func (s *showdown) faces(cell sheet.Cell, name string) int {
	if s.ranges && (cell.Kind == sheet.Text || cell.Kind == sheet.Number) && !isBlank(cell.Text) {
		faces, ok := notation.Faces(cell.Text)
		if !ok {
			s.errorf(cell.At, "%s is %s, but must be faces of the d20, such as 4-7. If a spreadsheet made it a date, format the cell as text and type it again.",
				name, schema.Quote(cell.Text))
		}
		return faces
	}
	v, _ := cell.Value(&schema.Field{Name: name, Kind: schema.Whole, Max: notation.Sides}, &s.im.problems)
	return int(v.Number)
}

func (s *showdown) readChart(row sheet.Row, e *entry) {
	total, before := 0, len(s.im.problems)
	for i, columns := range s.results {
		faces := 0
		for _, column := range columns {
			faces += s.faces(row.Cell(column), s.heading(column))
		}
		total += faces
		e.rate(showdownChart[i].column, float64(faces*100/notation.Sides), false)
	}
	if total != notation.Sides && len(s.im.problems) == before {
		s.errorf(e.at, "%s's chart covers %d faces, but the die has %d. Correct the card.", e.name.Full, total, notation.Sides)
	}
}
