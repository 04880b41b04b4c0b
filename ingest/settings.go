package ingest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/rules"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// The columns of a sheet of settings.
var (
	SettingColumn = &schema.Field{Name: "Setting", Aliases: []string{"Settings", "Option", "Parameter", "Key", "Rule", "House rule"}}
	ValueColumn   = &schema.Field{Name: "Value", Aliases: []string{"Values"}}
)

// typedSetting is a row of a sheet of settings, or an override.
type typedSetting struct {
	name, value sheet.Cell
	override    bool
	layout      *Layout // nil outside the main workbook
}

var overrideOrigin = &schema.Origin{File: "--set"}

func splitOverride(text string) (typedSetting, error) {
	name, value, found := strings.Cut(text, "=")
	if name = schema.Clean(name); !found || name == "" {
		return typedSetting{}, fmt.Errorf("%s is not of the form \"Setting=Value\", such as \"Seasons=3\"", schema.Quote(text))
	}
	at := schema.Pos{Origin: overrideOrigin}
	return typedSetting{name: sheet.Cell{Text: name, Kind: sheet.Text, At: at}, value: sheet.Cell{Text: value, Kind: sheet.Text, At: at}, override: true}, nil
}

// ParseOverride reads "Setting=Value" under a rule set. A blank value, which restores the default, has only its Field, and is not filled.
func ParseOverride(set *rules.RuleSet, text string) (v schema.Value, filled bool, err error) {
	typed, err := splitOverride(text)
	if err != nil {
		return v, false, err
	}
	f := sheet.Match(typed.name.Text, engine.Settings(set))
	if f == nil {
		message, _ := unknownSetting(set, typed.name.Text)
		return v, false, errors.New(message)
	}
	if v, err = f.Parse(typed.value.Text); errors.Is(err, schema.ErrBlank) {
		return schema.Value{Field: f}, false, nil
	}
	return v, err == nil, err
}

// unknownSetting explains a name that the rule set does not know, and says whether it looks like a slip.
func unknownSetting(set *rules.RuleSet, name string) (message string, slip bool) {
	for _, other := range engine.RuleSets {
		if sheet.Match(name, other.Settings) != nil {
			return fmt.Sprintf("%s is a setting of %s, and has no effect under %s.", schema.Quote(name), other.Name, set.Name), false
		}
	}
	advice := schema.Suggest(name, sheet.Spellings(engine.Settings(set)))
	return fmt.Sprintf("There is no setting named %s, so it has no effect.%s", schema.Quote(name), advice), advice != ""
}

// readSettings reads League and House Rules. Format, Include and Rules come first, as they decide what else there is.
func (r *reader) readSettings(overrides []string) {
	typed := r.typedSettings(r.tabs)
	r.book.Settings.At = schema.Pos{Origin: r.tabsFor(league.LeagueSheetName)[0].Origin}
	for _, text := range overrides {
		if override, err := splitOverride(text); err != nil {
			r.Errorf(schema.Pos{Origin: overrideOrigin}, "%v.", err)
		} else {
			typed = append(typed, override)
		}
	}
	typed = r.applySettings(typed, league.FormatSetting)
	if r.hopeless = r.hopeless || isTooNew(r.book.Settings, &r.Problems); r.hopeless {
		return
	}
	own := len(r.tabs)
	typed = r.applySettings(typed, league.IncludeSetting)
	r.include(r.book.Settings.Get(league.IncludeSetting))
	included := r.typedSettings(r.tabs[own:])
	included = slices.DeleteFunc(included, func(t typedSetting) bool {
		return sheet.Match(t.name.Text, []*schema.Field{league.FormatSetting, league.IncludeSetting}) != nil
	})
	typed = r.applySettings(append(typed, included...), league.RulesSetting)
	if r.set = findRuleSet(r.book.Settings, &r.Problems); r.set == nil {
		r.applySettings(typed, league.LeagueSettings...)
		return
	}
	for _, unknown := range r.applySettings(typed, engine.Settings(r.set)...) {
		switch message, slip := unknownSetting(r.set, unknown.name.Text); {
		case unknown.value.Kind == sheet.Blank: // a heading or a remark
		case slip || unknown.override:
			r.Errorf(unknown.name.At, "%s", message)
		default:
			r.Warnf(unknown.name.At, "%s", message)
		}
	}
}

// applySettings stores the settings for these fields, and returns the rest.
func (r *reader) applySettings(typed []typedSetting, fields ...*schema.Field) (rest []typedSetting) {
	given := map[*schema.Field][]typedSetting{}
	for _, t := range typed {
		f := sheet.Match(t.name.Text, fields)
		if f == nil {
			rest = append(rest, t)
			continue
		}
		given[f] = append(given[f], t)
		if t.layout != nil && (t.layout.SettingRows[f] == 0 || t.value.Kind != sheet.Blank) {
			t.layout.SettingRows[f] = int(t.name.At.Row)
		}
	}
	for _, f := range fields {
		candidates := given[f]
		if overrides := keep(candidates, func(t typedSetting) bool { return t.override }); overrides != nil {
			candidates = overrides[len(overrides)-1:]
		}
		for _, t := range candidates {
			r.applySetting(f, t.value)
		}
	}
	return rest
}

func (r *reader) applySetting(f *schema.Field, cell sheet.Cell) {
	v, ok := cell.Value(f, &r.Problems)
	if !ok {
		return
	}
	if first, twice := r.book.Settings.Find(f); twice && first.String() != v.String() {
		r.Errorf(cell.At, "%s is set twice: to %s here, and to %s in %s. Keep one.", f.Name, schema.Quote(v.String()), schema.Quote(first.String()), elsewhere(first.At, cell.At))
		return
	}
	if doubt := f.Doubt(cell.Text); doubt != "" {
		r.Warnf(cell.At, "%s", doubt)
	}
	r.book.Settings.Put(v)
}

// typedSettings lists the rows of those tabs that hold settings.
func (r *reader) typedSettings(tabs []tab) []typedSetting {
	const mostRows = 5000
	var typed []typedSetting
	for _, t := range tabs {
		role := sheetNamed(t.role)
		if role != league.LeagueSheetName && role != league.HouseRulesSheetName {
			continue
		}
		rows, problems := t.FirstRows(mostRows + 1)
		if len(rows) > mostRows {
			problems.Errorf(rows[mostRows].At(), "A sheet of settings can have at most %s filled rows. Move the rest to a sheet of your own.", schema.Digits(mostRows))
		}
		if r.Problems = append(r.Problems, problems...); problems.Failed() {
			r.hopeless = true
			continue
		}
		layout := newLayout(t, rows)
		layout.SettingRows = map[*schema.Field]int{}
		for _, row := range r.settingRows(rows, layout) {
			setting := typedSetting{name: row.Cell(layout.Columns[SettingColumn]), value: row.Cell(layout.Columns[ValueColumn]), layout: layout}
			switch {
			case setting.name.Kind == sheet.Blank && setting.value.Kind != sheet.Blank:
				r.Warnf(setting.value.At, "This value has no Setting beside it, so it has no effect.")
			case setting.name.Kind != sheet.Blank && sheet.Match(setting.name.Text, []*schema.Field{SettingColumn}) == nil:
				typed = append(typed, setting)
			}
		}
		if !t.included {
			r.layout.Settings = append(r.layout.Settings, layout)
		}
	}
	return typed
}

// settingRows finds the two columns, and returns the rows below their header.
// Without a header they are the column of the first known setting, and the next.
func (r *reader) settingRows(rows []sheet.Row, layout *Layout) []sheet.Row {
	known := engine.Settings(&rules.RuleSet{})
	for _, set := range engine.RuleSets {
		known = append(known, set.Settings...)
	}
	columns := []*schema.Field{SettingColumn, ValueColumn}
	for _, table := range sheet.Tables(rows, func(heading string) bool { return sheet.Match(heading, columns) != nil }) {
		if bindings := table.Bind(columns, &r.Problems); len(bindings) == len(columns) {
			layout.setHeader(table, bindings)
			return keep(rows, func(row sheet.Row) bool { return row.Number > layout.HeaderRow })
		}
	}
	for i, row := range rows {
		if cells := row.Cells(); len(cells) > 1 && sheet.Match(cells[0].Text, known) != nil {
			layout.Columns[SettingColumn], layout.Columns[ValueColumn] = int(cells[0].At.Col), int(cells[0].At.Col)+1
			return rows[max(i-1, 0):]
		}
	}
	if len(rows) > 1 {
		r.Warnf(rows[0].At(), "No settings were found on this sheet. Put their names under a heading Setting, and their values under Value.")
	}
	return nil
}
