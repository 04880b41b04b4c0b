package moonshot

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// player is a hitter's or a pitcher's ratings, ready to roll against.
type player struct {
	chart                         chart
	discipline, command           chance // what each adds to or takes from the hitter's chance of control
	speed                         speed
	stamina, hook, earliestInning int32 // the last two from Instructions; 0 for none
}

// playHalf plays at-bats until the half-inning is over. Its steps are those of docs/rules/moonshot.md.
func (s *session) playHalf(batting, fielding *side) {
	g := s.Game
	for half := g.AtBat(); half.Live(); {
		if half.Outs() >= fielding.reviewAt {
			s.reviewPitcher(&fielding.staff)
		}
		situation, r := half.Situation(), rolls(s.dice.Uint64())

		// 1. Control says whose chart is read.
		chart := inControl(&batting.hitters[half.Up()], &fielding.pitcher, r.control())
		// 2. The event is read on it.
		event := chart.read(r.event())
		// 3. An Out may be an error.
		event = afterErrorRoll(event, r.fielding(), fielding.errorChance)
		// 4 and 5. With runners on there may be a double play, and each may take an extra base.
		running, made := runningRolls(0), successes(0)
		if !situation.Empty() {
			running = runningRolls(s.dice.Uint64())
			made = s.odds.rollForRunners(event, batting, half.Runners(), r.tenth(), running)
		}

		if g.Reported() {
			g.Rolled(s.odds.showDice(batting, fielding, situation, half.Runners(), r, running))
		}
		g.OfferTabulated(playOf(event, situation, made))
	}
}

// control is the hitter's chance of control. Beyond 0% or 100%, every roll goes one way.
func control(hitter, pitcher *player) chance { return hitter.discipline - pitcher.command }

func inControl(hitter, pitcher *player, roll chance) chart {
	return either(roll.under(control(hitter, pitcher)), hitter.chart, pitcher.chart)
}

func afterErrorRoll(event play.Kind, roll, errorChance chance) play.Kind {
	if roll < errorChance && event == play.Out {
		return play.ReachedOnError
	}
	return event
}

// rollForRunners makes every roll that the runners could need; moveRunners ignores those that they do not.
func (o *odds) rollForRunners(event play.Kind, batting *side, on play.Runners, tenth speed, r runningRolls) successes {
	first, second, third := batting.speedAt(on, play.First), batting.speedAt(on, play.Second), batting.speedAt(on, play.Third)
	return r.doublePlay().under(o.doublePlayChance(batting.speedAt(on, play.Batter), first, tenth)) |
		r.advance(play.First).under(o.advanceChance(event, first, tenth))<<play.First |
		r.advance(play.Second).under(o.advanceChance(event, second, tenth))<<play.Second |
		r.advance(play.Third).under(o.advanceChance(event, third, tenth))<<play.Third
}

// doublePlayChance goes by three parts of the batter's speed, one of the runner's and one of a tenth of the event roll.
func (o *odds) doublePlayChance(batter, runner, tenth speed) chance {
	return o.doublePlay[3*batter+runner+tenth]
}

// advanceChance is a runner's chance of one more base: by his speed on a hit, and on an out by the mean of
// that and a tenth of the event roll.
func (o *odds) advanceChance(event play.Kind, runner, tenth speed) chance {
	return o.extraBase[runner+onOut(event, tenth, runner)]
}

// successes has a bit for each base whose runner made his roll to advance, and bit 0 for the double-play roll.
type successes uint8

func (made successes) doublePlay() bool            { return made&1 != 0 }
func (made successes) advance(from play.Base) bool { return made>>from&1 != 0 }

// moveRunners makes the play of an event. It also says which of the runners' rolls were called for.
func moveRunners(event play.Kind, s play.Situation, made successes) (p play.Play, rolled successes) {
	p = play.New(event).By(league.NoPosition)
	if event != play.Out && event.HitBases() == 0 {
		return p, 0
	}
	p = p.Advance(event.HitBases())
	if event == play.Out && s.On(play.First) && s.Outs() < 2 {
		rolled |= 1
		if made.doublePlay() {
			p = p.Force(play.First)
		}
	}
	if p.Effect(s).After() >= play.Retired {
		return p, rolled
	}
	moves := p.Moves(s)
	for _, m := range moves.All() {
		if m.From == play.Batter || m.Out || m.Scores() || p.Effect(s).After().On(m.To+1) {
			continue
		}
		rolled |= 1 << m.From
		if made.advance(m.From) {
			p = p.Send(m.From, m.To+1)
		}
	}
	return p, rolled
}
