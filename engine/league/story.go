package league

// Story is a game's play-by-play.
type Story struct {
	Steps []Step
}

// Step is one line of the play-by-play, with the situation before it.
type Step struct {
	Inning          uint8 // from 1
	Batting         Side
	Outs            uint8
	Bases           uint8 // bit 0 is first base
	Score           [2]int16
	Batter, Pitcher PlayerID
	Runs            uint8  // scored on the play
	Aside           bool   // a substitution or remark: the situation stays as it is
	Text            string // in plain words
	Dice            string // the rolls behind it
}
