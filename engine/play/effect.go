package play

// Effect is the sum of a play's Moves, looked up rather than worked out.
type Effect uint64

// The fields of an Effect: the mask that Runners.After needs, and the rest in its gaps.
const (
	keptRunners = 0xf000_ff00_fff0_fff0
	runsShift   = 0
	madeShift   = 16
	afterShift  = 32
)

// effects is indexed by a play's fates, then by situation, so that the few plays in common use stay in cache.
var effects [fatesMask + 1][32]Effect

func init() {
	for fates := range Play(len(effects)) {
		if fates&(fates>>1)&(fates>>2)&0o1111 != 0 {
			continue // 7 is nobody's fate
		}
		for s := range Retired {
			if fewer := fates.withoutAbsent(s); fewer < fates {
				effects[fates][s] = effects[fewer][s]
			} else {
				effects[fates][s] = fates.workOut(s)
			}
		}
	}
}

// withoutAbsent drops what is said of empty bases.
func (p Play) withoutAbsent(s Situation) Play {
	for from := First; from <= Third; from++ {
		if !s.On(from) {
			p = p.Send(from, holds)
		}
	}
	return p
}

func (p Play) workOut(s Situation) Effect {
	var e Effect
	after := With(s.Outs())
	ms := p.Moves(s)
	for _, m := range ms.All() {
		switch {
		case m.Out:
			e += 1 << madeShift
			after += With(1)
		case m.Scores():
			e += 1 << runsShift
		default:
			e |= 15 << ((m.To-m.From)*16 + m.To*4)
			after |= With(0, m.To)
		}
	}
	return e | Effect(after)<<afterShift
}

// Effect is what the play would do in a situation.
func (p Play) Effect(s Situation) Effect { return effects[p&fatesMask][s&31] }

// After is the situation that follows.
func (e Effect) After() Situation { return Situation(e >> afterShift) }

// Runs is how many score.
func (e Effect) Runs() int { return int(e >> runsShift & 7) }

// Holds reports whether a runner is still on the base that he started from.
func (e Effect) Holds(from Base) bool { return e&keptRunners>>(from*4)&1 != 0 }

// Totals is the runs plus the outs times 65,536, for adding both up at once.
func (e Effect) Totals() uint64 { return uint64(e) & (7<<runsShift | 3<<madeShift) }

// Outs is how many are put out.
func (e Effect) Outs() int { return int(e >> madeShift & 3) }
