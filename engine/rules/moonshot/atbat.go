package moonshot

import (
	"pennant/engine/league"
	"pennant/engine/play"
)

// player is a hitter's or a pitcher's ratings, ready to roll against.
type player struct {
	chart               chart
	discipline, command chance // what each adds to or takes from the hitter's chance of control
	speed, fielding     rating
	stamina             int
}

// atBat is what the rules need to know beside the situation and the dice.
type atBat struct {
	players     [2]*player  // the pitcher, then the hitter
	speeds      *[16]rating // by place in the batting order
	runners     play.Runners
	errorChance chance
}

// odds are the house rules' tables.
type odds struct{ errors, extraBase, doublePlay table }

// control is the hitter's chance of control. Beyond 0% or 100%, every roll goes one way.
func (a *atBat) control() chance { return a.players[1].discipline - a.players[0].command }

// inControl is the player whose chart is read.
func (a *atBat) inControl(r rolls) *player { return a.players[r.control().under(a.control())&1] }

func (a *atBat) speed(base play.Base) rating { return a.speeds[a.runners.Slot(base)] }

// resolve plays an at-bat.
func (o *odds) resolve(s play.Situation, a *atBat, r rolls) play.Play {
	event := a.inControl(r).chart.read(r.event())
	if r.fielding() < a.errorChance && event == play.Out {
		return play.New(play.ReachedOnError)
	}
	if s.Empty() {
		return outcomes[event&7][0][0]
	}
	return outcomes[event&7][s&31][o.rollForRunners(event, a, r)&15]
}

// rollForRunners makes every roll that the runners could need; outcome ignores those that they do not.
func (o *odds) rollForRunners(event play.Kind, a *atBat, r rolls) successes {
	return successes(r.doublePlay().under(o.doublePlayChance(a, r)) |
		r.advance(play.First).under(o.advanceChance(event, a.speed(play.First), r))<<play.First |
		r.advance(play.Second).under(o.advanceChance(event, a.speed(play.Second), r))<<play.Second |
		r.advance(play.Third).under(o.advanceChance(event, a.speed(play.Third), r))<<play.Third)
}

// advanceChance is a runner's chance of one more base. On an out, the higher the event roll, the better.
func (o *odds) advanceChance(event play.Kind, speed rating, r rolls) chance {
	onOut := (speed + r.event().tenth()) >> 1
	if event == play.Out {
		speed = onOut
	}
	return o.extraBase.at(speed)
}

func (o *odds) doublePlayChance(a *atBat, r rolls) chance {
	return o.doublePlay.at(rating(uint32(3*a.speed(play.Batter)+a.speed(play.First)+r.event().tenth()) / 5))
}

// successes has a bit for each base whose runner made his roll to advance, and bit 0 for the double-play roll.
type successes uint8

func (made successes) doublePlay() bool            { return made&1 != 0 }
func (made successes) advance(from play.Base) bool { return made>>from&1 != 0 }

// outcomes tabulates outcome.
var outcomes = func() (plays [8][32][16]play.Play) {
	for event := range events {
		for s := range play.Retired {
			for made := range successes(16) {
				plays[event][s][made], _ = outcome(event, s, made)
			}
		}
	}
	return plays
}()

// outcome moves the runners after an event that is not an error. It also says which rolls were called for.
func outcome(event play.Kind, s play.Situation, made successes) (p play.Play, rolled successes) {
	p = play.New(event).By(league.NoPosition).Advance(event.HitBases())
	if event == play.Strikeout || event == play.Walk {
		return p, 0
	}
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
