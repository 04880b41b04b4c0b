package season

import (
	"pennant/engine/league"
	"pennant/engine/rules"
)

// MostAbreast is the most trials that a core plays at once. Real seasons of the card game are then a fifth faster.
const MostAbreast = 8

// Player plays trials on one core.
type Player struct {
	// Abreast is how many it can play at once.
	Abreast int

	start  *Start
	lanes  []*lane
	trials []*Trial // the lanes'
}

// lane plays one trial at a time.
type lane struct {
	runner *runner
	trial  Trial
}

// NewPlayer readies a core for trials.
func (s *Start) NewPlayer() *Player {
	p := &Player{Abreast: 1, start: s}
	if s.forks() || s.checkpoints != nil && s.checkpoints.opening.forks() {
		p.Abreast = MostAbreast
	}
	return p
}

func (s *Start) forks() bool {
	_, forks := s.origin.session.(rules.Forker)
	return forks
}

// newLane shares what it can with the leader, if there is one.
func (s *Start) newLane(leader *runner) *lane {
	teams := len(s.League().Teams)
	l := &lane{runner: s.origin.newRunnerBeside(leader)}
	l.trial = Trial{start: s, Teams: make([]TeamTrial, teams), AtLimit: make([]int, teams), Watched: make([]league.Verdict, len(s.Watched))}
	l.runner.trial, l.runner.focus, l.runner.lastDay = &l.trial, s.origin.season, everyDay
	return l
}

func (p *Player) addLane() {
	var leader, pastLeader *runner
	if len(p.lanes) > 0 {
		leader = p.lanes[0].runner
		if first := p.trials[0].checkpoints; first != nil {
			pastLeader = first.runner
		}
	}
	l := p.start.newLane(leader)
	if p.start.checkpoints != nil {
		p.start.checkpoints.attach(l, pastLeader)
	}
	p.lanes, p.trials = append(p.lanes, l), append(p.trials, &l.trial)
}

// Play plays a trial by its number. The result is good until the next is played.
func (p *Player) Play(number int) *Trial { return p.PlayAbreast(number, 1)[0] }

// PlayAbreast plays so many trials from the first, at most Abreast. Each comes out just as it would alone.
func (p *Player) PlayAbreast(first, count int) []*Trial {
	for len(p.lanes) < count {
		p.addLane()
	}
	lanes, trials := p.lanes[:count], p.trials[:count]
	if p.start.checkpoints != nil {
		rollPast(trials, first)
	}
	for i, l := range lanes {
		l.begin(first + i)
	}
	for !lanes[0].runner.done() {
		for _, l := range lanes {
			l.runner.advance()
		}
	}
	for _, l := range lanes {
		l.end()
	}
	return trials
}

// begin goes back to the start, with a trial's dice.
func (l *lane) begin(number int) {
	t, origin := &l.trial, l.trial.start.origin
	l.runner.copyFrom(&origin.state)
	l.runner.useTrial(number)
	l.runner.session.CopyFrom(origin.session)
	t.Played, t.Games, t.HomeWins, t.Scored, t.Runs, t.Innings = 0, 0, 0, 0, 0, 0
	clear(t.Watched)
	clear(t.AtLimit)
}

func (l *lane) end() {
	r, t := l.runner, &l.trial
	t.Esteem, t.Seasons, t.MostEsteem = r.totals.esteem, r.summaries, r.mostEsteemed()
	t.TotalWins, t.Titles = r.totals.wins, r.totals.titles
	if t.checkpoints != nil {
		t.Checkpoints = t.checkpoints.finish()
	}
}

// Drain adds the players' counts since the last call.
func (p *Player) Drain(counts *rules.Counts) {
	for _, l := range p.lanes {
		for _, session := range l.runner.sessions {
			session.Drain(counts)
		}
	}
}
