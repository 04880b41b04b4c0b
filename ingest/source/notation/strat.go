package notation

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"pennant/engine/league"
)

// Glove is a fielding rating as tabletop card games print it.
type Glove struct {
	Position          league.Position // NoPosition where the code does not say
	Range, Error, Arm int
	HasError, HasArm  bool
}

var (
	gloveCode = regexp.MustCompile(`^([1-5]) ?(?:\( ?([-+]?\d) ?\))?[ /-]?(?:e\+?(\d{1,3}))? ?(?:\( ?([-+]?\d) ?\))?$`)
	packed    = regexp.MustCompile(`^([1-5])(\d\d)$`)
	// A spreadsheet takes 3e5 for a number, and saves it as 300000 or 3.00E+05.
	multiplied = regexp.MustCompile(`^([1-5])(0{3,})$`)
	scientific = regexp.MustCompile(`^([1-5])[.,]0*e`)
	gloveAt    = regexp.MustCompile(`(?:^|[ ,;/])(p|ca?|[123]b|ss|[lcr]f)[-: ] ?([1-5](?: ?\([-+]?\d\))?(?: ?e\d{1,3})?(?:\([-+]?\d\))?)`)
	// A catcher's throwing and passed-ball ratings, which the card game has no use for.
	catcherExtras = regexp.MustCompile(`,? ?t-\d+(-\d+)?|\(pb-?\d+\)`)
)

func tidy(text string) string { return strings.ToLower(strings.ReplaceAll(text, "−", "-")) }

// ReadGlove reads a range with perhaps an arm and errors: 2e18, 3(-1)e5, or 218 for short.
func ReadGlove(text string) (Glove, bool) {
	text = catcherExtras.ReplaceAllString(tidy(text), "")
	text = scientific.ReplaceAllString(packed.ReplaceAllString(text, "${1}e$2"), "${1}e")
	if parts := multiplied.FindStringSubmatch(text); parts != nil {
		text = parts[1] + "e" + strconv.Itoa(len(parts[2]))
	}
	parts := gloveCode.FindStringSubmatch(text)
	if parts == nil {
		return Glove{}, false
	}
	arm := cmp.Or(parts[2], parts[4])
	g := Glove{HasError: parts[3] != "", HasArm: arm != ""}
	g.Range, _ = strconv.Atoi(parts[1])
	g.Error, _ = strconv.Atoi(parts[3])
	g.Arm, _ = strconv.Atoi(arm)
	return g, true
}

// ReadGloves reads a list such as "ss-2e18 lf-3(+1)e5 rf-4e5". One outfield arm serves all three fields.
func ReadGloves(text string) ([]Glove, bool) {
	text = catcherExtras.ReplaceAllString(tidy(text), "")
	if strings.Trim(gloveAt.ReplaceAllString(text, ""), " ,;/") != "" {
		return nil, false
	}
	var gloves []Glove
	var outfield Glove
	for _, found := range gloveAt.FindAllStringSubmatch(text, -1) {
		g, ok := ReadGlove(found[2])
		positions, err := league.ParsePositions(found[1])
		if !ok || err != nil {
			return nil, false
		}
		if g.Position = positions[0]; g.Position >= league.LeftField {
			if !g.HasArm {
				g.Arm, g.HasArm = outfield.Arm, outfield.HasArm
			}
			outfield = g
		}
		gloves = append(gloves, g)
	}
	return gloves, len(gloves) > 0
}
