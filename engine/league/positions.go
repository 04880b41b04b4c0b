package league

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pennant/engine/schema"
)

// positionSpellings holds what each way of writing a position means, by its schema.Key.
var positionSpellings = func() map[string][]Position {
	spellings := map[string][]Position{}
	add := func(words string, meant ...Position) {
		for word := range strings.FieldsSeq(words) {
			spellings[word] = meant
		}
	}
	for p := Pitcher; p <= DesignatedHitter; p++ {
		add(strings.ToLower(p.String())+" "+strconv.Itoa(int(p)), p)
	}
	add("pitcher sp rp cl cp mr lr su lhp rhp lhsp rhsp lhrp rhrp starter reliever closer relief startingpitcher reliefpitcher", Pitcher)
	add("catcher ca", Catcher)
	add("first firstbase firstbaseman 1st 1stbase", FirstBase)
	add("second secondbase secondbaseman 2nd 2ndbase", SecondBase)
	add("third thirdbase thirdbaseman 3rd 3rdbase", ThirdBase)
	add("shortstop short", Shortstop)
	add("left leftfield leftfielder", LeftField)
	add("center centre centerfield centrefield centerfielder centrefielder", CenterField)
	add("right rightfield rightfielder", RightField)
	add("designatedhitter d eh", DesignatedHitter)
	add("of outfield outfielder", LeftField, CenterField, RightField)
	add("if inf infield infielder", SecondBase, Shortstop, ThirdBase, FirstBase)
	add("mi middleinfield", SecondBase, Shortstop)
	add("ci cornerinfield", FirstBase, ThirdBase)
	add("ut util utl utility any bench bn sub ph pr")
	return spellings
}()

// ParsePositions reads a list such as "SS/2B", "6, 4" or "left field". A utility player's is empty.
func ParsePositions(text string) ([]Position, error) {
	var positions []Position
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;/|&+-–", r) })
	for i := 0; i < len(words); i++ {
		meant, known := positionSpellings[schema.Key(words[i])]
		if i+1 < len(words) {
			if pair, ok := positionSpellings[schema.Key(words[i]+words[i+1])]; ok {
				meant, known = pair, true
				i++
			}
		}
		if !known {
			return nil, fmt.Errorf("%s is not a position. Use %s, or 1-9.%s", schema.Quote(words[i]),
				strings.Join(PositionNames[Pitcher:], ", "), schema.Suggest(words[i], slices.Sorted(maps.Keys(positionSpellings))))
		}
		for _, position := range meant {
			if !slices.Contains(positions, position) {
				positions = append(positions, position)
			}
		}
	}
	return positions, nil
}
