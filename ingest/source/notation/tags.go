package notation

import (
	"regexp"
	"slices"
	"strings"
)

var (
	lastTag     = regexp.MustCompile(`^(.*?)(,? [-–—|] |, ?|[ /])([123]B|[A-Z]{2,4}|[CP])$`)
	positionTag = regexp.MustCompile(`^([CP]|[123]B|SS|[LCRO]F|INF?|IF|DH|[SR]P|[LR]HP|UTIL)$`)
)

// cutTags takes the positions and club from the end of "Ada Wren, SS, NYY" or "Ada Wren - C".
// A lone C or P may be an initial, as in "De Vries, C", and is taken only where other names are tagged.
func cutTags(text string, tagged bool) (name, tags string) {
	const mostTags = 6
	var found []string
	name, ruled := text, false
	for len(found) < mostTags {
		parts := lastTag.FindStringSubmatch(name)
		if parts == nil || isSuffix(parts[3]) {
			break
		}
		afterRule := strings.ContainsAny(parts[2], "-–—|")
		if !afterRule && !strings.Contains(parts[1], " ") {
			break
		}
		ruled = ruled || afterRule
		name, found = parts[1], slices.Insert(found, 0, parts[3])
	}
	tags = strings.Join(found, " ")
	sure := ruled || slices.ContainsFunc(found, positionTag.MatchString) && (len(tags) > 1 || tagged)
	if !sure || name == strings.ToUpper(name) {
		return text, ""
	}
	return name, tags
}

// NameReader is ReadName for a list, in which some names show how the others are written.
func NameReader(list []string) func(string) Name {
	tagged := slices.ContainsFunc(list, func(text string) bool {
		_, tags := cutTags(text, false)
		return tags != ""
	})
	return func(text string) Name { return readName(text, tagged) }
}
