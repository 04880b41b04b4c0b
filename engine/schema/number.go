package schema

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// largestExact is the last whole number that a float64 holds along with all before it.
const largestExact = 1<<53 - 1

var (
	signs   = strings.NewReplacer("−", "-", "–", "-", "’", "'", "⅓", " 1/3", "⅔", " 2/3")
	ownSign = strings.NewReplacer("--", "-", "-+", "+")

	bracketed    = regexp.MustCompile(`^\( ?([-+]?[\d.,]+%?) ?\)$`)
	plainNumber  = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,3})?$`)
	commaGroups  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$`)
	pointGroups  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$`)
	oneSeparator = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
	ratio        = regexp.MustCompile(`^(\d+) ?(?:/|in) ?(\d+)$`)
	thirds       = regexp.MustCompile(`^(?:(\d+)[ -]+)?([12])/3$`)
)

func tidyNumber(text string) string {
	text = strings.TrimSpace(strings.TrimPrefix(signs.Replace(width.Narrow.String(text)), "'"))
	if strings.HasPrefix(text, "(") {
		// Accountants' brackets are a minus sign, unless the number has a sign of its own.
		return ownSign.Replace(bracketed.ReplaceAllString(text, "-$1"))
	}
	return text
}

// plainDigits respells a number for strconv. In 1,000 and 1.000 the mark could be either, and thousands says which.
func plainDigits(text string, thousands bool) (string, bool) {
	switch {
	case plainNumber.MatchString(text) && (!thousands || !oneSeparator.MatchString(text)):
		return strings.Replace(text, ",", ".", 1), true
	case commaGroups.MatchString(text) && !pointGroups.MatchString(text):
		return strings.NewReplacer(",", "", " ", "", "'", "").Replace(text), true
	case pointGroups.MatchString(text):
		return strings.NewReplacer(".", "", " ", "", ",", ".").Replace(text), true
	}
	return "", false
}

func readNumber(text string, thousands bool) (float64, bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return float64(n), true
	}
	digits, ok := plainDigits(text, thousands)
	number, err := strconv.ParseFloat(digits, 64)
	if number == 0 {
		number = 0 // not -0
	}
	return number, ok && err == nil
}

// ParseNumber reads a number that no field declares, such as 12,5 or 1,000 or 45% (which is 0.45).
func ParseNumber(text string) (float64, bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return float64(n), true
	}
	digits, percent := strings.CutSuffix(tidyNumber(Clean(text)), "%")
	number, ok := readNumber(strings.TrimSpace(digits), !percent && strings.Contains(digits, ","))
	if percent {
		number = hundredth(number)
	}
	return number, ok
}

// hundredth moves the decimal point, so that 4.5% is the very float that 0.045 is.
func hundredth(number float64) float64 {
	moved, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'f', -1, 64)+"e-2", 64)
	return moved
}

func (f *Field) limits() (least, most float64) {
	switch {
	case f.Min != 0 || f.Max != 0:
		return f.Min, f.Max
	case f.Kind == Chance:
		return 0, 1
	}
	return -math.MaxInt32, math.MaxInt32
}

func (f *Field) allows(number float64) bool {
	least, most := f.limits()
	return least <= number && number <= most
}

func (f *Field) bounds() string {
	least, most := f.limits()
	switch {
	case f.Kind == Chance:
		return fmt.Sprintf(" from %s to %s", f.Of(least), f.Of(most))
	case f.Min == 0 && f.Max == 0:
		return ""
	case most > largestExact:
		return fmt.Sprintf(" from %v to %d", least, uint64(math.MaxUint64))
	case most >= 1000:
		return fmt.Sprintf(" from %s to %s", Digits(int(least)), Digits(int(most)))
	}
	return fmt.Sprintf(" from %v to %v", least, most)
}

func (f *Field) parseWhole(text string) (Value, error) {
	tidy := tidyNumber(text)
	grouped := strings.Contains(tidy, ",")
	number, ok := readNumber(tidy, grouped)
	if thousands, _ := readNumber(tidy, true); ok && thousands != number && f.allows(thousands) {
		return Value{}, f.unclear(text, "a decimal or thousands", f.Of(math.Round(number)).String(), f.Of(thousands).String())
	}
	if !ok || number != math.Trunc(number) || !f.allows(number) {
		return Value{}, f.refuse(text, "")
	}
	v := f.Of(number)
	if number > largestExact {
		// Digits beyond a float's are kept as text; a spelling that has lost them would change the dice.
		digits, _ := plainDigits(tidy, grouped)
		exact, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), 10, 64)
		if err != nil {
			return Value{}, f.refuse(text, " Give every digit of so long a number, in a cell formatted as text.")
		}
		v.Text = strconv.FormatUint(exact, 10)
	}
	return v, nil
}

func (f *Field) parseDecimal(text string) (Value, error) {
	digits, percent := strings.CutSuffix(tidyNumber(text), "%")
	digits = strings.TrimSpace(digits)
	number, ok := readNumber(digits, false)
	if thousands, _ := readNumber(digits, true); f.Kind == Number && strings.Contains(digits, ",") && thousands != number && f.allows(thousands) {
		return Value{}, f.unclear(text, "a decimal or thousands", f.Of(number).String(), f.Of(thousands).String())
	}
	_, most := f.limits()
	switch parts := ratio.FindStringSubmatch(digits); {
	case f.Kind == Chance && parts != nil && !percent:
		times, _ := readNumber(parts[1], false)
		outOf, _ := readNumber(parts[2], false)
		number, ok = times/outOf, true
	case f.Kind == Chance && (percent || number > most), percent && f.allows(hundredth(number)):
		number = hundredth(number)
	}
	if !ok || !f.allows(number) {
		return Value{}, f.refuse(text, "")
	}
	return f.Of(number), nil
}

// Doubt says how a chance without a percent sign was read, where its default suggests that the other reading was meant.
func (f *Field) Doubt(text string) string {
	bare, ok := readNumber(tidyNumber(text), false)
	if f.Kind != Chance || f.Default == "" || !ok || bare <= 0 {
		return ""
	}
	v, err := f.Parse(text)
	usual := f.MustParse(f.Default)
	const midway = 10 // between the two readings, which are a hundredfold apart
	if err != nil || v.Number != bare || usual.Number == 0 || bare <= usual.Number*midway {
		return ""
	}
	return fmt.Sprintf("%s is %s, which is read as %s; its default is %s. Write %s or %s to be sure.", f.Name, text, v, usual, f.Of(hundredth(bare)), v)
}

// outsByFraction reads the part after the point, in hundredths: scorers write .1 and .2, and arithmetic gives .33 and .67.
var outsByFraction = map[float64]float64{0: 0, 10: 1, 20: 2, 30: 1, 33: 1, 66: 2, 67: 2, 70: 2}

func (f *Field) parseInnings(text string) (Value, error) {
	tidy := tidyNumber(text)
	if parts := thirds.FindStringSubmatch(tidy); parts != nil {
		tidy = parts[1] + "." + parts[2]
	}
	number, ok := readNumber(tidy, strings.Contains(tidy, ",") && !strings.HasSuffix(tidy, ",333") && !strings.HasSuffix(tidy, ",667"))
	whole, fraction := math.Modf(number)
	outs, known := outsByFraction[math.Round(fraction*100)]
	if outs += whole * 3; !ok || !known || number < 0 || !f.allows(outs) {
		return Value{}, f.refuse(text, "")
	}
	return f.Of(outs), nil
}
