package play

// Move is what becomes of the batter or one runner.
type Move struct {
	From, To    Base // To is where he ends, or is put out
	Out, Forced bool
}

// Scores reports whether he comes home safely.
func (m Move) Scores() bool { return m.To == Home && !m.Out }

// Advances reports whether he safely gains a base.
func (m Move) Advances() bool { return m.To > m.From && !m.Out }

// Moves are a play's moves, lead runner first. The batter is among them only if he runs or is out.
type Moves struct {
	moves [4]Move
	count int
}

// All lists them.
func (ms *Moves) All() []Move { return ms.moves[:ms.count] }

// Of is the move of the runner who starts from a base.
func (ms *Moves) Of(from Base) Move {
	for _, m := range ms.All() {
		if m.From == from {
			return m
		}
	}
	return Move{From: from, To: from}
}

// Moves is the one statement of how runners move. Whatever the play says, nobody shares a base or passes
// another, there are never more than three outs, and runs count as rule 5.08(a) has it.
func (p Play) Moves(s Situation) Moves {
	var ms Moves
	for i := range Home {
		from := Third - i
		if s.On(from) || from == Batter && p.fate(Batter) != holds {
			ms.moves[ms.count] = p.stated(from)
			ms.count++
		}
	}
	third, retired := ms.limitOuts(3 - s.Outs())
	if retired && third.Forced {
		ms.cancelAdvances()
	}
	ms.push()
	if retired {
		ms.limitRuns(ms.runsBefore(third))
	}
	return ms
}

func (p Play) stated(from Base) Move {
	switch fate := p.fate(from); fate {
	case forced:
		return Move{From: from, To: from + 1, Out: true, Forced: true}
	case tagged:
		return Move{From: from, To: First + Base(p>>(tagShift+from*2)&3), Out: true}
	default:
		return Move{From: from, To: min(max(from, fate), Home)}
	}
}

// limitOuts undoes any outs after the third, and returns the third if there is one.
// It counts the batter's first, then forces, then tags.
func (ms *Moves) limitOuts(left int) (third Move, retired bool) {
	for turn := range 3 {
		for i := range ms.All() {
			m := &ms.moves[i]
			if !m.Out || m.turn() != turn {
				continue
			}
			left--
			if left == 0 {
				third, retired = *m, true
			} else if left < 0 {
				*m = Move{From: m.From, To: max(m.From, First)}
			}
		}
	}
	return third, retired
}

func (m Move) turn() int {
	switch {
	case !m.Forced:
		return 2
	case m.From != Batter:
		return 1
	}
	return 0
}

func (ms *Moves) cancelAdvances() {
	for i, m := range ms.All() {
		if !m.Out {
			ms.moves[i].To = max(m.From, First)
		}
	}
}

// push keeps every runner ahead of the one behind him.
func (ms *Moves) push() {
	least := Batter
	for i := ms.count - 1; i >= 0; i-- {
		if m := &ms.moves[i]; !m.Out {
			m.To = max(m.To, least)
			least = min(m.To+1, Home)
		}
	}
}

func (ms *Moves) runsBefore(third Move) (runs int) {
	for _, m := range ms.All() {
		if m.Scores() && m.From > third.From && !third.Forced {
			runs++
		}
	}
	return runs
}

// limitRuns lets only the first so many runners score, and stops the rest short.
func (ms *Moves) limitRuns(runs int) {
	taken := Home
	for i := range ms.All() {
		switch m := &ms.moves[i]; {
		case m.Out:
		case m.Scores() && runs > 0:
			runs--
		default:
			m.To = min(m.To, taken-1)
			taken = m.To
		}
	}
}

// StoppedAt cuts a play short at the run that ends the game or the half-inning, which it must score.
// A home run counts in full; any other hit is worth only the bases that the deciding runner needed (rule 9.06(f)).
func (p Play) StoppedAt(s Situation, runs int) Play {
	if p.Kind() == HomeRun {
		return p
	}
	ms := p.Moves(s)
	ms.limitRuns(runs)
	var decider Move
	for _, m := range ms.All() {
		if m.Scores() {
			decider = m
		}
	}
	if hit := p.Kind().HitBases(); hit > 0 {
		needed := Home - decider.From
		for i, m := range ms.All() {
			if m.From < decider.From {
				ms.moves[i] = Move{From: m.From, To: min(max(m.To, m.From+1), m.From+needed)}
			}
		}
		ms.push()
		ms.limitRuns(runs)
		p = p.as(Hit(min(hit, int(ms.Of(Batter).To))))
	}
	for _, m := range ms.All() {
		if !m.Out {
			p = p.Send(m.From, m.To)
		}
	}
	return p
}
