package schema

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const listSeparator = ", "

// Parse reads a value as a person types it. The error says what was found and what would do.
func (f *Field) Parse(text string) (Value, error) {
	text = strings.TrimSpace(text)
	for _, choice := range f.Choices {
		if strings.EqualFold(choice, text) {
			return f.Is(choice), nil
		}
	}
	switch f.Kind {
	case Text, Date:
		return f.Is(text), nil
	case Wholes, List:
		return f.Is(strings.Join(strings.Split(strings.ReplaceAll(text, listSeparator, ","), ","), listSeparator)), nil
	case YesNo:
		switch strings.ToLower(text) {
		case "yes":
			return f.Of(1), nil
		case "no":
			return f.Of(0), nil
		}
	case Whole, Number, Chance, Innings:
		digits, percent := strings.CutSuffix(text, "%")
		if number, err := strconv.ParseFloat(digits, 64); err == nil {
			if percent {
				number /= 100
			}
			if f.Kind == Innings {
				whole, thirds := math.Modf(number)
				number = whole*3 + math.Round(thirds*10)
			}
			return f.Of(number), nil
		}
	}
	return Value{}, fmt.Errorf("%s cannot be %q", f.Name, text)
}

// MustParse is Parse for text written in code.
func (f *Field) MustParse(text string) Value {
	v, err := f.Parse(text)
	if err != nil {
		panic(err)
	}
	return v
}

// String spells the value so that Parse reads it back.
func (v Value) String() string {
	switch {
	case v.Text != "":
		return v.Text
	case v.Field.Kind == YesNo && v.Number != 0:
		return "yes"
	case v.Field.Kind == YesNo:
		return "no"
	case v.Field.Kind == Chance:
		return strconv.FormatFloat(v.Number*100, 'g', 12, 64) + "%"
	case v.Field.Kind == Innings:
		return fmt.Sprintf("%d.%d", int(v.Number)/3, int(v.Number)%3)
	case v.Field.Kind == Whole || v.Field.Kind == Number:
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	}
	return ""
}
