package rare

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

var infield = chart{
	1: {"", func(s *scene) { s.verdict = rollAgain }}, // the entry is lost
	2: {"{batter}'s grounder hits {runner} on the run.", func(s *scene) {
		if lead := s.Lead(); lead == play.First || lead == play.Second {
			s.does(single.Tag(lead, lead+1).By(s.x))
			return
		}
		s.say("A grounder takes a strange path to {fielder}.")
		s.fields(groundOut)
	}},
	3: {"{fielder} bluffs a throw to first, and runs {runner} down.", func(s *scene) {
		lead, choice := s.Lead(), play.New(play.FieldersChoice)
		switch {
		case s.Empty() || s.Outs() == 2:
			s.say("{fielder} double-pumps, and throws just in time.")
			s.fields(groundOut)
		case s.Forced(lead):
			s.say("{fielder} bluffs a throw to first, and gets {runner} himself.")
			s.does(choice.Advance(1).Force(lead).By(s.x))
		case s.roll(6) <= 4:
			s.does(choice.Advance(1).Tag(lead, lead).By(s.x))
		default:
			s.say("{fielder} bluffs a throw to first, but {runner} scrambles back.")
			s.fields(choice)
		}
	}},
	4: {"{fielder} juggles a catch with his bare hand, and leaves with a hurt finger.", hurtsFielder(popOut)},
	5: {"{fielder} holds a pop-up through a collision, and has to be helped off.", hurtsFielder(popOut)},
	6: {"{batter} jams a finger popping up, and is done for the day.", func(s *scene) {
		s.fields(popOut)
		s.leaves(s.batter())
	}},
	7: {"A liner ricochets off {fielder}'s glove, and {batter} heads for second.", func(s *scene) {
		if s.roll(20) <= s.running(play.Batter) {
			s.fields(play.New(play.Double).Advance(2))
		} else {
			s.fields(single.Advance(2).Tag(play.Batter, play.Second))
		}
	}},
	8: {"Black clouds gather: from the fifth inning on, rain may end the game.", outdoors(func(s *scene) {
		if stage := s.table.Match.Stage; stage == league.Playoff || stage == league.Copa {
			s.say("A storm holds up the game, and neither pitcher comes back.")
			s.leaves(s.at(league.Away, league.Pitcher), s.at(league.Home, league.Pitcher))
			return
		}
		s.causes(threatensRain, nobody, 0)
	})},
	9: {"{fielder} runs down a blooper with his back to the plate.", func(s *scene) {
		s.fields(flyOut.Send(play.Second, play.Third).Send(play.Third, play.Home))
		if s.Outs() < 2 && s.ScoringPosition() {
			s.say("{fielder} runs down a blooper, and {runner} is hurt tagging up and leaves the game.")
			s.leaves(s.runner(s.Lead()))
		}
	}},
	10: {"{fielder} lands hard on a diving catch, but gets up and plays on.", func(s *scene) {
		s.fields(play.New(play.LineOut))
		if s.rollsOdd() {
			s.say("{fielder} lands hard on a diving catch, and cannot go on.")
			s.leaves(s.fielder(s.x))
		}
	}},
	11: {"The runner takes out the pivot man, and the umpire calls both him and {batter} out.", func(s *scene) {
		if s.On(play.First) && s.Outs() < 2 {
			s.fields(play.New(play.GroundOut).Force(play.First))
			return
		}
		s.say("{fielder} looks to second, and takes the sure out.")
		s.fields(groundOut)
	}},
	12: {"Everybody calls for {batter}'s pop-up, and nobody takes it.", always(single)},
	13: {"{fielder} is gazing at a famous face in the seats when the ball arrives.", oneBaseError},
	14: {"Last night's concert has torn up the infield: Park Singles rises by 2.", condition(changesParkSingles, +2)},
	15: {"The umpire has a table booked, and the strike zone grows: Park Singles falls by 2.", condition(changesParkSingles, -2)},
	16: {"{fielder} bobbles a pop-up, holds on, and cuts down {runner} trying to sneak a base.", func(s *scene) {
		if s.Empty() || s.Outs() == 2 {
			s.say("{fielder} bobbles a pop-up, and holds on.")
			s.fields(popOut)
			return
		}
		s.fields(popOut.Tag(s.Lead(), s.Lead()+1))
	}},
	17: {"Half of {batter}'s bat flies at {fielder}, who ducks as the ball goes by.", always(single)},
	18: {"{fielder} overdid the hot dogs: his range is a step worse today.", xFielder(changesRange, worse)},
	19: {"Everything is sticking to {fielder}'s glove: his range is a step better today.", xFielder(changesRange, better)},
	20: {"{fielder} crashes into a teammate and still makes the throw. He is out for this game and two more.", func(s *scene) {
		hurtsFielder(groundOut)(s)
		s.misses(s.fielder(s.x), 2, "hurt in a collision")
	}},
}
