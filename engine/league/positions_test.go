package league

import (
	"fmt"
	"strings"
	"testing"
)

func TestPositionsHaveTheirUsualSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		"ss/2b": "[SS 2B]", "6, 4": "[SS 2B]", "Left Field": "[LF]", "first base / DH": "[1B DH]", "CF-OF": "[CF LF RF]",
		"RHP": "[P]", "C 1B": "[C 1B]", "1 2": "[P C]", "UTIL": "[]", "": "[]",
	} {
		if got, err := ParsePositions(typed); err != nil || fmt.Sprintf("%v", got) != want {
			t.Errorf("%q gave %v, %v; want %s", typed, got, err, want)
		}
	}
	if _, err := ParsePositions("C/cacher"); err == nil || !strings.Contains(err.Error(), `Did you mean "catcher"?`) {
		t.Errorf("a misspelt position gave %v", err)
	}
}
