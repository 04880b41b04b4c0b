package source_test

import (
	"testing"

	"pennant/engine/league"
)

func TestTablesSideBySideAreReadApart(t *testing.T) {
	o := forCards(t, "rosters.csv", `Otters,,,Herons,
Pos,Player,,Pos,Player
C,Al Wells,,SS,Bo Rizzo
P,Cy Dunn,,,
,,,,
Kings,,,Jacks,
Pos,Player,,Pos,Player
1B,Di Eck,,2B,Ed Fry`)
	o.has(league.PlayersSheet, "Team,Player,Position", "Otters,Al Wells,C", "Otters,Cy Dunn,P", "Herons,Bo Rizzo,SS", "Kings,Di Eck,1B", "Jacks,Ed Fry,2B")

	o = forCards(t, "Otters.csv", "Batter,AB,H,,Pitcher,IP,H\nAl Wells,40,12,,Cy Dunn,9,7\nTotals,40,12,,Di Eck,3,1")
	o.has(league.BattingSheet, "Team,Player,H", "Otters,Al Wells,12")
	o.has(league.PitchingSheet, "Team,Player,H", "Otters,Cy Dunn,7", "Otters,Di Eck,1")

	o = forCards(t, "Otters.csv", "Name,AB,H,Name,HR\nAl Wells,40,12,Al Wells,3")
	o.has(league.BattingSheet, "Player,HR", "Al Wells,3")
}

func TestATeamMayHeadItsPlayers(t *testing.T) {
	o := forCards(t, "all.csv", "Player,Pos\nOtters\nAl Wells,C\nBo Rizzo,SS\nHerons\nPitchers\nCy Dunn,P\nDi Eck,P\nUpdated 4/22")
	o.has(league.PlayersSheet, "Team,Player", "Otters,Al Wells", "Otters,Bo Rizzo", "Herons,Cy Dunn", "Herons,Di Eck")

	o = forCards(t, "Otters.csv", "Player,Pos\nAl Wells\nBo Rizzo,SS\nCy Dunn\nDi Eck,P")
	o.has(league.PlayersSheet, "Team,Player", "Otters,Al Wells", "Otters,Bo Rizzo", "Otters,Cy Dunn", "Otters,Di Eck")
}

func TestTotalsAndLeadersAreNotPlayers(t *testing.T) {
	const line = "Player,AB,H\nAl Wells,40,12"
	o := forCards(t, "league.xlsx", workbook(t, "Otters", line+"\nOtters,40,12", "Leaders", line))
	o.has(league.BattingSheet, "Team,Player", "Otters,Al Wells")
}

func TestDraftListsWithTaggedNames(t *testing.T) {
	const stats = "Name,Team,AB,H\nAl Wells,NYY,9,3\nBo Rizzo,NYY,9,3\nCy Dunn,BOS,9,3\nDi Eck Jr.,BOS,9,3\nEd Fry,BOS,9,3"
	o := forCards(t, "stats.csv", stats, "draft.csv", `Pick,Team,Player
1,Kings,"Al Wells, C"
2,Jacks (from Kings),Bo Rizzo 1B | NYY
3,Jacks,PASS
4,ditto,#12 Cy Dunn - SS
5,Kings,"Di Eck Jr., 2B/3B, BOS"
6,Kings,Ed Fry BOS - CF`)
	o.clean()
	o.has(league.PlayersSheet, "Team,Player,Position",
		"Kings,Al Wells,C", "Jacks,Bo Rizzo,1B", "Jacks,Cy Dunn,SS", "Kings,Di Eck Jr.,2B/3B", "Kings,Ed Fry,CF")

	o = forCards(t, "Otters.csv", "Player\n\"De Vries, C\"\n\"Van Dam, JD\"\nAl Wells III\nMARY ANN C LEE")
	o.has(league.PlayersSheet, "Player", "C De Vries", "JD Van Dam", "Al Wells III", "MARY ANN C LEE")
}

func TestCountsComeFromRatesAndPairs(t *testing.T) {
	o := forCards(t, "Otters.csv", "Name,PA,AB,H,BB%,K%,SB-ATT\nAl Wells,600,500,150,15.0%,30,4-6",
		"Herons.csv", "Name,W-L,APP-GS,IP,H,K/9,BB/9,HR/9\nCy Dunn,3-1,8-6,45,40,10.0,2.0,0.4")
	o.clean()
	o.has(league.BattingSheet, "BB,SO,SB,CS", "90?,180?,4,2")
	o.has(league.PitchingSheet, "W,L,G,GS,SO,BB,HR", "3,1,8,6,50?,10?,2?")
}

func TestScoresThatNameTheTeams(t *testing.T) {
	o := underRules(t, nil, "games.csv", `Home,Away,Result
Otters (2-0),Herons,Herons 7-3
Kings,Otters,"Otters 5, Kings 2"
Kings,Herons,Kings won 4-1
Herons,Kings,0-0`)
	o.has(league.GamesSheet, "Home,Home Score,Away Score", "Otters,3,7", "Kings,2,5", "Kings,4,1", "Herons,0,0")
	o.warns("0-0 is taken for a game that was played and tied (1 game)")
}

func TestAGridOfGames(t *testing.T) {
	o := underRules(t, nil, "games.csv", "Week,Game 1,Score,Game 2,Score\n1,Otters @ Herons,PPD,Jacks @ Kings,2-1\n2,Kings @ Otters,,,")
	o.clean()
	o.has(league.GamesSheet, "Away,Home,Away Score,Status", "Otters,Herons,,postponed", "Jacks,Kings,2,", "Kings,Otters,,")
}

func TestTeamsByNickname(t *testing.T) {
	forCards(t, "clubs.csv", "City,Nickname,Div\nHarbor,Otters,East\nHarbor,Herons,West").has(league.TeamsSheet, "Team,Division", "Otters,East", "Herons,West")
}

func TestAColumnOfWinsAndLossesSaysWhoWon(t *testing.T) {
	for _, heading := range []string{"W/L", "Result"} {
		o := underRules(t, nil, "Otters.csv", "Opponent,"+heading+",Score\nHerons,L,7-3\n@ Kings,Win,7-3\nJacks,W,")
		o.has(league.GamesSheet, "Home,Home Score,Away Score,Winner", "Otters,3,7,Herons", "Kings,3,7,Otters", "Otters,,,Otters")
	}
	underRules(t, nil, "games.csv", "Away,Home,Result\nOtters,Herons,Herons").has(league.GamesSheet, "Winner", "Herons")
}

func TestOtherWaysToGroupPlayersByTeam(t *testing.T) {
	for _, text := range []string{
		"Otters\nPlayer,Pos\nAl Wells,C\nBo Rizzo,SS\nHerons\nPlayer,Pos\nCy Dunn,C\nDi Eck,SS",
		"Otters\nAl Wells\nBo Rizzo\n\nHerons\nCy Dunn\nDi Eck",
		"Team,Player,Player\nOtters,Al Wells,Bo Rizzo\nHerons,Cy Dunn,Di Eck",
	} {
		forCards(t, "all.csv", text).has(league.PlayersSheet, "Team,Player", "Otters,Al Wells", "Otters,Bo Rizzo", "Herons,Cy Dunn", "Herons,Di Eck")
	}
}

func TestPitchingMayOpenWithItsGames(t *testing.T) {
	o := forCards(t, "Otters.csv", "Name,GP,AB,H,GP,GS,IP,H\nAl Wells,10,30,12,4,2,14.1,15")
	o.has(league.PitchingSheet, "G,GS,H", "4,2,15")
	o.has(league.BattingSheet, "G,H", "10,12")
}
