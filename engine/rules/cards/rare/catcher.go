package rare

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
)

var catcher = chart{
	1: {"{batter} watches strike three, says too much about it, and is ejected.", func(s *scene) {
		s.does(strikeout)
		s.leaves(s.batter())
	}},
	2: {"The umpire has heard enough from both catchers: the next walk will get one ejected.", condition(warnsCatchers, 0)},
	3: {"{batter} fouls one off his foot, and will come out when this half-inning ends.", func(s *scene) {
		s.causes(leavesAfterHalf, s.batter(), 0)
	}},
	4: {"{fielder} suddenly cannot make the toss back to the mound, and every runner takes off.", func(s *scene) {
		if s.Empty() {
			s.verdict = rollAgain
			return
		}
		s.does(play.New(play.Steal).Advance(1))
	}},
	5: {"{batter} is needed at home, and will miss the next game.", func(s *scene) { s.misses(s.batter(), 1, "personal reasons") }},
	6: {"Strike three gets away from {fielder}.", func(s *scene) {
		p := play.New(play.DroppedThirdStrike).Advance(1)
		if s.On(play.First) && s.Outs() < 2 {
			p = p.Force(play.Batter).By(s.x)
		}
		s.does(p)
	}},
	7: {"{fielder} is needed at home, and will miss the next game.", func(s *scene) { s.misses(s.fielder(s.x), 1, "personal reasons") }},
	8: {"A foul tip catches {fielder} on the throwing arm, which is a point worse today.", xFielder(changesArm, worse)},
	9: {"{batter} strikes out and lays hands on the umpire. He is ejected, and suspended for two games.", func(s *scene) {
		if s.table.Deck.Players[s.batter().player].AtBats > 600 {
			s.verdict = disregarded
			return
		}
		s.does(strikeout)
		s.leaves(s.batter())
		s.misses(s.batter(), 2, "suspended for pushing an umpire")
	}},
	10: {"A foul tip finds a gap in {fielder}'s gear, and he has to leave.", func(s *scene) { s.leaves(s.fielder(s.x)) }},
	11: {"{batter} bunts, and two wild throws bring him all the way round.", func(s *scene) {
		s.does(single.By(s.x).Error(s.x, 2).Error(league.RightField, 1))
	}},
	12: {"{batter} lays down a bunt that only the best catchers could field.", func(s *scene) {
		if glove := s.glove(s.x); glove.Range == deck.BestRange && glove.Arm < 0 {
			s.fields(s.buntOut())
		} else {
			s.fields(single)
		}
	}},
	13: {"{batter} beats out a bunt, and {fielder} throws anyway.", singleAndErrorRoll},
	14: {"{fielder}'s feet go from under him as he throws. He gets his man, and leaves hurt.", func(s *scene) {
		hurtsFielder(s.forcing())(s)
	}},
	15: {"This one has begun to matter: from now on every turn at bat is in the clutch.", condition(makesEverythingClutch, 0)},
	16: {"The steal is called safe by a hair, and the second baseman is ejected for his opinion.", func(s *scene) {
		steal := play.New(play.Steal)
		switch {
		case !s.On(play.First) || s.On(play.Second):
			s.verdict = rollAgain
		case s.rollsOdd():
			s.does(steal.Send(play.First, play.Second))
			s.leaves(s.fielder(league.SecondBase))
		default:
			s.say("The steal is called out by a hair, and the runner is ejected for his opinion.")
			s.does(steal.Tag(play.First, play.Second).By(s.x, league.SecondBase))
			s.leaves(s.runner(play.First))
		}
	}},
	17: {"{fielder} steps out of his box too soon.", func(s *scene) {
		if s.Empty() {
			s.say("{batter}'s swing clips {fielder}'s mitt.")
			s.does(play.New(play.Interference))
			return
		}
		balk(s)
	}},
	18: {"{fielder} chases {batter}'s bunt up the third-base line.", singleAndErrorRoll},
	19: {"{batter}'s bunt dies in the dirt, a test of {fielder}'s arm.", func(s *scene) {
		if s.glove(s.x).Arm < 0 {
			s.fields(s.forcing())
		} else {
			s.fields(single)
		}
	}},
	20: {"A heckler gets under {batter}'s skin: his range is a step worse today.", func(s *scene) {
		batter := s.batter()
		if p := s.table.Lineup(batter.side).PositionOf(batter.player); p == league.DesignatedHitter || p == league.NoPosition {
			s.verdict = disregarded
			return
		}
		s.causes(changesRange, batter, worse)
	}},
}
