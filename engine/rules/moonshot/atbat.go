package moonshot

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// player is a hitter's or a pitcher's ratings, ready to roll against.
type player struct {
	chart               chart
	discipline, command chance // what each adds to or takes from the hitter's chance of control
	speed               speed
	stamina             int32
}

// control is the hitter's chance of control. Beyond 0% or 100%, every roll goes one way.
func control(hitter, pitcher *player) chance { return hitter.discipline - pitcher.command }

// inControl is the chart of whoever wins the control roll.
func inControl(hitter, pitcher *player, r rolls) chart {
	hitters := -uint64(r.control().under(control(hitter, pitcher))) // every bit, or none
	return chart{hitter.chart.low&hitters | pitcher.chart.low&^hitters, hitter.chart.high&hitters | pitcher.chart.high&^hitters}
}

// event reads the event roll, and makes the error roll if it is an Out.
func (c chart) event(errorChance chance, r rolls) play.Kind {
	event := c.read(r.event())
	if r.fielding() < errorChance && event == play.Out {
		return play.ReachedOnError
	}
	return event
}

// speeds are a lineup's, by place in the batting order.
type speeds [16]speed

// rollForRunners makes every roll that the runners could need; outcome ignores those that they do not.
func (o *odds) rollForRunners(event play.Kind, lineup *speeds, on play.Runners, tenth speed, r runningRolls) successes {
	first, second, third := lineup[on.Slot(play.First)], lineup[on.Slot(play.Second)], lineup[on.Slot(play.Third)]
	return successes(r.doublePlay().under(o.doublePlayChance(lineup[on.Slot(play.Batter)], first, tenth)) |
		r.advance(play.First).under(o.advanceChance(event, first, tenth))<<play.First |
		r.advance(play.Second).under(o.advanceChance(event, second, tenth))<<play.Second |
		r.advance(play.Third).under(o.advanceChance(event, third, tenth))<<play.Third)
}

// onOut is 1 for an Out and 0 for the other events.
var onOut = [8]speed{play.Out: 1}

// advanceChance is a runner's chance of one more base: by his speed on a hit, and on an out by the mean of
// that and a tenth of the event roll.
func (o *odds) advanceChance(event play.Kind, runner, tenth speed) chance {
	out := onOut[event&7]
	return o.extraBase[((2-out)*runner+out*tenth)%speed(len(o.extraBase))]
}

func (o *odds) doublePlayChance(batter, runner, tenth speed) chance {
	return o.doublePlay[(3*batter+runner+tenth)%speed(len(o.doublePlay))]
}

// successes has a bit for each base whose runner made his roll to advance, and bit 0 for the double-play roll.
type successes uint8

func (made successes) doublePlay() bool            { return made&1 != 0 }
func (made successes) advance(from play.Base) bool { return made>>from&1 != 0 }

// plays and their effects tabulate outcome.
var plays, effects = func() (plays [32][16][8]play.Play, effects [32][16][8]play.Effect) {
	for s := range play.Retired {
		for made := range successes(16) {
			for event := range play.ReachedOnError + 1 {
				p, _ := outcome(event, s, made)
				plays[s][made][event], effects[s][made][event] = p, p.Effect(s)
			}
		}
	}
	return plays, effects
}()

func playOf(event play.Kind, s play.Situation, made successes) play.Play {
	return plays[s][made][event]
}

// effectOf drops the rolls for empty bases, which keeps the entries in use few enough to stay in cache.
func effectOf(event play.Kind, s play.Situation, made successes) play.Effect {
	return effects[s&31][made&(1|successes(s.Bases())<<1)][event&7]
}

// outcome moves the runners after an event. It also says which of their rolls were called for.
func outcome(event play.Kind, s play.Situation, made successes) (p play.Play, rolled successes) {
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
