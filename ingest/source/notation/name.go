// Package notation reads the shorthand of statistics sites and tabletop games: marked-up names,
// position summaries, fielding codes and ranges of die faces.
package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pennant/engine/schema"
)

// Name is a player's name, apart from what was written around it.
type Name struct {
	Full   string // given name first
	Hand   string // L for a trailing *, S for # or +
	ID     string // after a backslash
	Remark string // in brackets, such as a position or a club

	key, bare      string // of Full, and of Full without Jr.
	given, surname string // keys
	clipped        bool   // written as Surname,Gi, which may cut the given name short
}

var (
	numbering = regexp.MustCompile(`^(#?\d+[.)]|#\d+( -)?) +`)
	remark    = regexp.MustCompile(` *[(\[]([^()\[\]]*)[)\]]`)
	suffixes  = []string{"jr", "sr", "ii", "iii", "iv"}
)

func isSuffix(word string) bool { return slices.Contains(suffixes, schema.Key(word)) }

// ReadName reads such forms as "Ada Wren*", "Wren, Ada", "Wren,A" and "Ada Wren (SS)".
func ReadName(text string) Name { return readName(text, false) }

func readName(text string, tagged bool) Name {
	var n Name
	text, n.ID, _ = strings.Cut(numbering.ReplaceAllString(schema.Clean(text), ""), `\`)
	if found := remark.FindStringSubmatch(text); found != nil && !strings.HasPrefix(text, found[0]) {
		text, n.Remark = remark.ReplaceAllString(text, ""), strings.TrimSpace(found[1])
	}
	text, tags := cutTags(strings.TrimSuffix(text, " HOF"), tagged)
	n.Remark = strings.TrimSpace(tags + " " + n.Remark)
	bare := strings.TrimRight(text, "*#+?† ")
	switch marks := text[len(bare):]; {
	case strings.Contains(marks, "*"):
		n.Hand = "L"
	case strings.ContainsAny(marks, "#+"):
		n.Hand = "S"
	}
	var parts, endings []string
	for i, part := range strings.Split(bare, ",") {
		switch part = strings.TrimSpace(part); {
		case i > 0 && isSuffix(part):
			endings = append(endings, part)
		case part != "":
			parts = append(parts, part)
		}
	}
	if len(parts) == 2 {
		slices.Reverse(parts)
		n.clipped = true
	}
	n.spell(strings.Join(append(parts, endings...), " "))
	return n
}

// PlainName is a name that carries no shorthand.
func PlainName(text string) Name {
	var n Name
	n.spell(text)
	return n
}

// plainLetters spells out the letters that have no accent to drop.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ß", "ss", "æ", "ae", "œ", "oe", "ı", "i")

func keyOf(text string) string { return plainLetters.Replace(schema.Key(text)) }

func (n *Name) spell(full string) {
	n.Full = schema.Clean(full)
	n.key = keyOf(n.Full)
	words := strings.FieldsFunc(n.Full, func(r rune) bool { return r == ' ' || r == '.' })
	if len(words) > 1 && isSuffix(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	n.bare = keyOf(strings.Join(words, ""))
	if len(words) > 0 {
		n.surname = keyOf(words[len(words)-1])
		n.given = strings.TrimSuffix(n.bare, n.surname)
	}
	if len(words) > 1 && utf8.RuneCountInString(words[0]) == 1 {
		n.clipped = true
	}
}

// Key is the same for two spellings of a name that differ only in case, accents and punctuation.
func (n Name) Key() string { return n.key }

// Likeness is how well two names agree.
type Likeness uint8

// The degrees of likeness, best last.
const (
	Unlike    Likeness = iota
	Shortened          // one is the other's surname, or that and the start of the given name
	ButSuffix          // one has a Jr. that the other lacks
	Alike
)

// Handles are keys of which any two names with some likeness share one.
func (n Name) Handles() []string { return slices.Compact([]string{n.surname, n.bare}) }

// Like compares two names.
func (n Name) Like(other Name) Likeness {
	switch {
	case n.key == "" || other.key == "":
		return Unlike
	case n.key == other.key:
		return Alike
	case n.bare == other.bare && (n.key == n.bare || other.key == other.bare):
		return ButSuffix
	case n.bare != other.bare && (n.shortens(other) || other.shortens(n)):
		return Shortened
	}
	return Unlike
}

// Short reports whether the name may be a shortened form of another.
func (n Name) Short() bool { return n.clipped || n.given == "" }

func (n Name) shortens(long Name) bool {
	if n.surname != long.surname || !n.Short() {
		return false
	}
	// What follows the first word belongs to the surname, as in "J de Vries".
	first, _, _ := strings.Cut(strings.ReplaceAll(n.Full, ".", " "), " ")
	rest := strings.TrimPrefix(n.given, keyOf(first))
	return strings.HasPrefix(long.given, n.given) || strings.HasPrefix(long.given, keyOf(first)) && rest != "" && strings.HasSuffix(long.given, rest)
}

// CouldBeName reports whether text in a sheet without headings might name a person or a team.
func CouldBeName(text string) bool {
	const mostWords = 5
	name := ReadName(text).Full
	return strings.ContainsFunc(name, unicode.IsLetter) && len(strings.Fields(name)) <= mostWords && !strings.ContainsAny(name, ":=")
}
