package source_test

import (
	"testing"

	"pennant/engine/league"
	"pennant/engine/rules/cards"
	"pennant/ingest/source"
)

func withLahman(t *testing.T, year int, files ...string) outcome {
	o := request(t, source.Request{Paths: append(write(t, files...), "lahman/testdata/invented"), Rules: cards.RuleSet, Year: year})
	o.clean()
	o.says("Lahman Baseball Database")
	return o
}

func TestADraftFromALahmanSeason(t *testing.T) {
	o := withLahman(t, 1921, "draft.csv", "Team,Player,Age\nKings,\"Nye,U\",\nKings,Lee Moss,28\nJacks,Lee Moss (VAL),")
	o.has(league.TeamsSheet, "Team", "Kings", "Jacks")
	o.has(league.PlayersSheet, "ID,Team,Position,Until", "nyeun01,Kings,2B/SS,", "mossle01,Kings,P,", "mossle02,Jacks,C,", "vanecy01,,CF/LF,")
	o.has(league.PitchingSheet, "ID,Year,League", "mossle01,1921,AL", "vanecy01,1921,AL")
}

func TestPositionsComeFromLahmanBesideOtherStatistics(t *testing.T) {
	o := withLahman(t, 0, "b.csv", "Tm,"+lineHeader+"HIL,Cy Vane,590,190,40,10,20,60,30\nVAL,Lee Moss,500,140,20,5,5,40,40")
	o.says("looked up in 1921")
	o.has(league.PlayersSheet, "Player,Team,Position,Bats", "Cy Vane,HIL,CF/LF,L", "Lee Moss,VAL,C,L")
	o.has(league.BattingSheet, "AB", "590", "500")
}

func TestRatingsAndAScheduleAddToALahmanSeason(t *testing.T) {
	o := withLahman(t, 1921, "ratings.csv", "TM,Hitters,Run,Fielding\nHIL,\"Vane,C\",1-17,cf-1e7", "games.csv", "Away,Home\nHIL,ELM").read()
	o.has(league.PlayersSheet, "ID,Running", "vanecy01,17", "nyeun01,", "nyeun01,", "mossle01,", "mossle02,")
	o.has(league.FieldingSheet, "Position,Range,Error", "CF,1,7", "LF,,", "P,,", "P,,", "C,,", "SS,,", "2B,,")
	o.has(league.GamesSheet, "Away,Home", "Hill Oaks,River Elms")
	o.sets("Schedule,Playoff series", "entered,9")
}
