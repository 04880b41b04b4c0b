package source

import (
	"slices"
	"strings"

	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/moonshot"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/notation"
)

// The headings of the rating sheets that card-game leagues keep.
var (
	runningHeading   = spelt(deck.RunningColumn, "run runrating runningspeed runspeed spd speed")
	stealHeading     = spelt(deck.StealColumn, "stl stealrating stealgrade stealing")
	enduranceHeading = spelt(deck.EnduranceColumn, "end endur fatigue pointofweakness")
	batsHeading      = spelt(deck.BatsColumn, "bat batside bathand b")
	throwsHeading    = spelt(deck.ThrowsColumn, "throw thr throwhand t")
	glovesHeading    = named("Fielding", "field fld defense defence def fieldingratings")
	rangeHeading     = spelt(league.RangeColumn, "rng rg rangerating")
	errorHeading     = spelt(league.ErrorRatingColumn, "erating errorrating err e errors")
	armHeading       = spelt(league.ArmColumn, "armrating throwingarm")
	fieldArmHeadings = map[bool]heading{true: named("C arm", "catcherarm"), false: named("OF arm", "outfieldarm")}
)

// rating is a column of Players as others write it.
type rating struct {
	heading
	plain func(text string) string // strips the shorthand
}

func asWritten(text string) string { return text }

var outRating = chartRating(play.Out, "")

var knownRatings = []rating{
	{runningHeading, notation.Running},
	{stealHeading, notation.Steal},
	{batsHeading, asWritten},
	{throwsHeading, asWritten},
	{enduranceHeading, func(text string) string {
		innings, _ := notation.Endurance(text)
		return innings
	}},
	{spelt(moonshot.DisciplineColumn, "platediscipline disc dis"), asWritten},
	{spelt(moonshot.SpeedColumn, "spd"), asWritten},
	{spelt(moonshot.FieldingColumn, "fld field"), asWritten},
	{spelt(moonshot.CommandColumn, "pitchcommand cmd"), asWritten},
	{spelt(moonshot.StaminaColumn, "stam sta"), asWritten},
	chartRating(play.Strikeout, "so k"), outRating, chartRating(play.Walk, "bb"), chartRating(play.Single, "1b"),
	chartRating(play.Double, "2b"), chartRating(play.Triple, "3b"), chartRating(play.HomeRun, "hr"),
}

// chartRating heads a column of Moonshot's chart, in the plural or with a percent sign too.
func chartRating(event play.Kind, others string) rating {
	name := schema.Key(moonshot.ChartColumns[event].Name)
	spellings := name + "s " + others
	for word := range strings.FieldsSeq(name + " " + spellings) {
		spellings += " " + word + "%"
	}
	return rating{spelt(moonshot.ChartColumns[event], spellings), asWritten}
}

func (r rating) fits(text string) bool {
	_, err := r.field.Parse(r.plain(text))
	return err == nil
}

func isGlove(text string) bool {
	_, ok := notation.ReadGlove(text)
	return ok
}

func isGloves(text string) bool {
	_, ok := notation.ReadGloves(text)
	return ok
}

// isRatingSheet reports whether columns headed by positions hold ratings rather than games played.
func (t *table) isRatingSheet() bool {
	return t.has(runningHeading) || t.has(stealHeading) || !t.has(gamesHeading) && t.mostly(t.find(placeHeadings[league.Shortstop]), isGlove)
}

// takeRatings takes the rule set's own columns, and reports whether any is more than a player's hands.
// Among statistics a heading such as Spd or Clutch may be a site's own measure, so the cells must fit too.
func (t *table) takeRatings(counts bool) (parts []part, rated bool) {
	// A site's statistics have such columns as BB% and HR too, but no Out.
	charted := !counts && t.has(outRating.heading)
	for _, f := range t.im.Rules.PlayerColumns {
		if !charted && slices.Contains(moonshot.ChartColumns[:], f) {
			continue
		}
		r := rating{headingFor(f), asWritten}
		if i := slices.IndexFunc(knownRatings, func(known rating) bool { return known.field == f }); i >= 0 {
			r = knownRatings[i]
		}
		if !charted && t.has(rateHeading) && oneOf("spd fld clutch", t.heading(t.find(r.heading))) {
			continue
		}
		hand := f == deck.BatsColumn || f == deck.ThrowsColumn
		column := t.takeIf(r.heading, func(text string) bool { return !counts && !hand || r.fits(text) })
		if column > 0 {
			parts, rated = append(parts, t.ratingPart(r, column)), rated || !hand
		}
	}
	if t.im.Rules.Statistics {
		parts = append(parts, t.takeHands())
		gloves := t.takeGloves(counts)
		parts, rated = append(parts, gloves...), rated || len(gloves) > 0
	}
	return parts, rated
}

func (t *table) ratingPart(r rating, column int) part {
	return func(row sheet.Row, e *entry) {
		cell := row.Cell(column)
		if r.field == deck.EnduranceColumn {
			if _, role := notation.Endurance(cell.Text); role != "" {
				e.row.Put(deck.RoleColumn.Is(role))
			}
		}
		if cell.Kind == sheet.Text {
			cell.Text = r.plain(cell.Text)
		}
		v, ok := cell.Value(r.field, &t.im.problems)
		if !ok {
			return
		}
		e.row.Put(v)
		if len(e.positions) == 0 && len(e.batting.Values) == 0 && oneOf("endurance role command stamina", r.field.Name) {
			e.role = pitcherRole
		}
	}
}

func (t *table) takeHands() part {
	column := t.take(handsHeading)
	return func(row sheet.Row, e *entry) {
		bats, throws, _ := strings.Cut(strings.ReplaceAll(row.Text(column), "-", "/"), "/")
		for i, f := range []*schema.Field{deck.BatsColumn, deck.ThrowsColumn} {
			if v, err := f.Parse([]string{bats, throws}[i]); err == nil {
				e.row.Put(v)
			}
		}
	}
}

func (e *entry) addGlove(g notation.Glove, at schema.Pos, problems *schema.Problems) {
	line := schema.Row{At: at, Values: []schema.Value{league.PositionColumn.Is(g.Position.String())}}
	put := func(f *schema.Field, given bool, number int) {
		if !given {
			return
		}
		if v, ok := (sheet.Cell{Text: f.OfInt(number).String(), Kind: sheet.Number, At: at}).Value(f, problems); ok {
			line.Put(v)
		}
	}
	put(league.RangeColumn, true, g.Range)
	put(league.ErrorRatingColumn, g.HasError, g.Error)
	put(league.ArmColumn, g.HasArm, g.Arm)
	e.fielding = append(e.fielding, line)
	e.positions = notation.Join(e.positions, g.Position)
}

// takeGloves takes fielding ratings: a list of codes, a column for each position, or Range, Error and Arm beside Position.
func (t *table) takeGloves(counts bool) (parts []part) {
	coded := func(column int) bool {
		texts := sample(t.Rows, column)
		return len(texts) > 0 && most(texts, func(text string) bool { return isGloves(text) || isGlove(text) && (!counts || !isNumber(text)) })
	}
	lists := where(t.findAll(glovesHeading), coded)
	lists = append(lists, where(t.findAll(positionHeading), func(column int) bool { return slices.ContainsFunc(sample(t.Rows, column), isGloves) })...)
	for _, column := range lists {
		t.taken[column] = "fielding ratings"
		parts = append(parts, t.glovePart(column, league.NoPosition))
	}
	for p := league.Pitcher; p <= league.RightField; p++ {
		if column := t.find(placeHeadings[p]); column > 0 && coded(column) {
			t.taken[column] = "fielding at " + p.String()
			parts = append(parts, t.glovePart(column, p))
		}
	}
	if plain := t.takePlainGloves(len(parts) > 0); plain != nil {
		parts = append(parts, plain)
	}
	return parts
}

// glovePart reads a column of codes for one position or, with none, codes that name theirs.
func (t *table) glovePart(column int, p league.Position) part {
	return func(row sheet.Row, e *entry) {
		cell := row.Cell(column)
		gloves, ok := notation.ReadGloves(cell.Text)
		named, notPositions := league.ParsePositions(cell.Text)
		if g, single := notation.ReadGlove(cell.Text); single {
			g.Position = p
			if p == league.NoPosition {
				g.Position = e.usualPosition()
			}
			gloves, ok = []notation.Glove{g}, g.Position != league.NoPosition
		} else if !ok && notPositions == nil {
			e.positions = notation.Join(e.positions, named...)
			return
		}
		if !ok && !isBlank(cell.Text) && cell.Text != "0" {
			t.errorf(cell.At, "%s is not a fielding rating that can be read. Write position, range, arm and errors as in ss-2e18 or lf-3(+1)e5.", schema.Quote(cell.Text))
			return
		}
		for _, g := range gloves {
			if g.Range > 0 {
				e.addGlove(g, cell.At, &t.im.problems)
			}
		}
	}
}

func (e *entry) usualPosition() league.Position {
	switch {
	case len(e.positions) > 0:
		return e.positions[0]
	case e.role == pitcherRole:
		return league.Pitcher
	}
	return league.NoPosition
}

func (t *table) takePlainGloves(coded bool) part {
	var bindings []binding
	if t.has(rangeHeading) && t.mostly(t.find(rangeHeading), isGlove) {
		bindings = t.bind(t.Columns, []heading{rangeHeading, errorHeading})
	}
	if len(bindings) == 0 && !coded {
		return nil
	}
	arm := t.take(armHeading)
	arms := map[bool]int{true: t.take(fieldArmHeadings[true]), false: t.take(fieldArmHeadings[false])}
	value := func(row sheet.Row, column int, f *schema.Field) (schema.Value, bool) {
		cell := row.Cell(column)
		cell.Text = strings.Trim(cell.Text, "eE()")
		return cell.Value(f, &t.im.problems)
	}
	return func(row sheet.Row, e *entry) {
		line := schema.Row{At: row.At()}
		for _, b := range bindings {
			if v, ok := value(row, b.Column, b.Field); ok {
				line.Put(v)
			}
		}
		if len(line.Values) > 0 {
			// Without a position here, the line waits for the one that another list gives him.
			if p := e.usualPosition(); p != league.NoPosition {
				line.Put(league.PositionColumn.Is(p.String()))
			}
			e.fielding = append(e.fielding, line)
		}
		for i := range e.fielding {
			at := e.fielding[i].Text(league.PositionColumn)
			for _, column := range []int{arms[at == "C"], arm} {
				if e.fielding[i].Has(league.ArmColumn) || (coded || column != arm) && !oneOf("c lf cf rf", at) {
					continue
				}
				if v, ok := value(row, column, league.ArmColumn); ok {
					e.fielding[i].Put(v)
				}
			}
		}
	}
}
