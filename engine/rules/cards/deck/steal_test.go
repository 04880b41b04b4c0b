package deck

import (
	"testing"

	"pennant/engine/rules/cards/ledger"
)

func TestOneStealInAWholeLeagueDoesNotMakeEveryoneAThief(t *testing.T) {
	if got := stealGrade(&ledger.Batting{}, &ledger.Batting{Steals: 1}); got != GradeC {
		t.Errorf("a player who never ran is graded %s, want C", GradeNames[got])
	}
}
