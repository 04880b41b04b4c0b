package rare

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/field"
)

var pitcher = chart{
	1: {"{fielder} hits two batters running and is ejected. So will be the next pitcher to hit anybody.", func(s *scene) {
		s.does(hitBatter)
		s.does(hitBatter)
		s.causes(ejectsAndWarnsPitchers, s.fielder(s.x), 0)
	}},
	2: {"{fielder} throws home for a force that is not there.", func(s *scene) {
		quick, choice := s.glove(league.Catcher).Range <= 2, play.New(play.FieldersChoice).Advance(1)
		if s.Forced(play.Third) {
			s.say("{fielder} pounces on a tapper, and throws home for the force.")
			if quick && s.Outs() < 2 {
				s.fields(groundOut.Force(play.Third))
			} else {
				s.fields(choice.Force(play.Third))
			}
			return
		}
		if quick {
			s.does(groundOut.By(league.Pitcher, league.Catcher, league.FirstBase))
		} else {
			s.fields(choice)
		}
	}},
	3: {"{batter} is hit and the benches empty. He, {fielder}, the next batter and the first baseman are ejected.", func(s *scene) {
		s.does(hitBatter)
		s.leaves(s.batter(), s.fielder(league.Pitcher), s.onDeck(), s.fielder(league.FirstBase))
	}},
	4: {"{fielder} misses with four in a row, tells the umpire otherwise, and is ejected.", func(s *scene) {
		s.does(play.New(play.Walk))
		s.leaves(s.fielder(s.x))
	}},
	5: {"{fielder} catches the runner leaning off first.", func(s *scene) {
		switch {
		case !s.On(play.First):
			s.verdict = rollAgain
		case s.table.Card(play.First).Steal <= deck.GradeA && !s.On(play.Second):
			s.say("{fielder} has the runner picked off, but he outruns the throw to second.")
			s.does(play.New(play.Steal).Send(play.First, play.Second))
		default:
			s.fields(play.New(play.PickOff).Tag(play.First, play.First))
		}
	}},
	6: {"{fielder} flinches on the rubber.", balk},
	7: {"After a long wait for rain both pitchers are tired, and each must face four more batters.", outdoors(func(s *scene) {
		s.causes(tires, s.at(league.Away, league.Pitcher), 4)
		s.causes(tires, s.at(league.Home, league.Pitcher), 4)
	})},
	8: {"Rain stops play, and in the visitors' cold clubhouse their pitcher stiffens up and is finished.", outdoors(func(s *scene) {
		s.leaves(s.at(league.Away, league.Pitcher))
	})},
	9: {"Rain stops play, and the home pitcher ends his day sliding on the tarpaulin.", func(s *scene) {
		if s.table.Park().Dome {
			s.verdict = rollAgain
			return
		}
		s.leaves(s.at(league.Home, league.Pitcher))
	}},
	10: {"{runner} takes his lead, and finds that the pitcher never had the ball.", func(s *scene) {
		if s.Empty() {
			s.verdict = rollAgain
			return
		}
		s.does(play.New(play.OtherAdvance).Tag(s.Lead(), s.Lead()).By(field.Cover(s.Lead(), s.x)))
	}},
	11: {"{fielder} starts his motion, and stops.", balk},
	12: {"It has never been hotter: any starting pitcher still in the game is tired from now on.", outdoors(func(s *scene) {
		for side := league.Away; side <= league.Home; side++ {
			if s.table.Managers.Dugouts[side].Starting() {
				s.causes(tires, s.at(side, league.Pitcher), 0)
			}
		}
		if len(s.effects) == 0 {
			s.verdict = rollAgain
		}
	})},
	13: {"{fielder} shows the crowd what he thinks of it. He is ejected, and suspended for five games.", func(s *scene) {
		s.leaves(s.fielder(s.x))
		s.misses(s.fielder(s.x), 5, "suspended for a gesture")
	}},
	14: {"{batter} drops a perfect bunt.", func(s *scene) {
		if s.running(play.Batter) >= 15 {
			s.fields(single)
		} else {
			s.fields(s.buntOut())
		}
	}},
	15: {"{batter} pushes a bunt past the mound.", func(s *scene) {
		if s.running(play.Batter) >= 16 && s.Empty() {
			s.fields(play.New(play.Double))
		} else {
			s.fields(single)
		}
	}},
	16: {"The first baseman takes {fielder}'s throw, and checks how many are out.", func(s *scene) {
		stillOn := s.On(play.First) || s.On(play.Second)
		if s.Outs() < 2 && stillOn && s.glove(league.FirstBase).Range > deck.BestRange {
			s.say("The first baseman miscounts the outs, and tosses a live ball to the umpire.")
			s.fields(groundOut.Error(league.FirstBase, 1))
			return
		}
		s.fields(groundOut)
	}},
	17: {"A smash rebounds from {fielder}'s shin straight to first, and he cannot go on.", hurtsFielder(groundOut)},
	18: {"{fielder} hurries in for a ball that has barely left the plate.", func(s *scene) {
		switch {
		case !s.fumbles(s.x):
			s.fields(groundOut)
		case s.fumbles(league.RightField):
			s.does(play.Muff(s.x, 2).Error(league.RightField, 1))
		default:
			s.does(play.Muff(s.x, 2))
		}
	}},
	19: {"The home side has its pick of the four charts.", func(s *scene) { s.verdict = homeChooses }},
	20: {"The home club is handed an extra fifth-round pick in next year's rookie draft.", func(s *scene) {
		if home := s.table.Match.Teams[league.Home]; home < 0 || s.charts.Picked[home] {
			s.verdict = rollAgain
			return
		}
		s.causes(awardsPick, nobody, 0)
	}},
}
