package rare

import (
	"pennant/engine/league"
	"pennant/engine/play"
	"pennant/engine/rules/cards/deck"
	"pennant/engine/rules/cards/field"
)

// entry is a line of a chart. It only describes what happens, so that it can be weighed before it counts.
// In its words, a name in braces stands for that player.
type entry struct {
	words string
	tell  func(*scene)
}

// scene is an entry being read: the game as it stands, and what the entry makes of it.
type scene struct {
	table *field.Table
	play.Situation
	x      league.Position // the X-fielder
	charts *Charts
	// imagined, from 1 to imaginedRolls, makes every die fall that far up its faces. At 0 they are really rolled.
	imagined int

	verdict verdict
	words   string
	plays   []play.Play
	effects []effect
	rolled  []roll
}

type verdict uint8

const (
	happens verdict = iota
	rollAgain
	disregarded // the batter gets a fresh roll of the cards
	homeChooses
)

type roll struct{ sides, face int }

const imaginedRolls = 60

func (s *scene) read(e entry, x league.Position, imagined int) {
	s.Situation, s.x, s.imagined = s.table.Situation(), x, imagined
	s.verdict, s.words = happens, e.words
	s.plays, s.effects, s.rolled = s.plays[:0], s.effects[:0], s.rolled[:0]
	e.tell(s)
}

func (s *scene) roll(sides int) int {
	if s.imagined > 0 {
		return (s.imagined-1)*sides/imaginedRolls + 1
	}
	face := s.table.Dice.Roll(sides)
	s.rolled = append(s.rolled, roll{sides, face})
	return face
}

func (s *scene) rollsOdd() bool { return s.roll(6)%2 == 1 }

// fumbles rolls against a fielder's Error rating.
func (s *scene) fumbles(p league.Position) bool {
	return s.roll(int(deck.Certain)) <= int(s.errors(p).Fumble)
}

func (s *scene) glove(p league.Position) deck.Glove { return s.table.Glove(p) }

func (s *scene) errors(p league.Position) deck.ErrorRating {
	return s.table.Deck.Players[s.table.Fielder(p)].Errors[p]
}

func (s *scene) running(base play.Base) int { return int(s.table.Card(base).Running) }

// say puts other words in place of the entry's own.
func (s *scene) say(words string) { s.words = words }

// does adds a play, to be made as it is.
func (s *scene) does(p play.Play) { s.plays = append(s.plays, p) }

// fields adds a play that begins with the X-fielder, and goes on to each base where an out is made.
func (s *scene) fields(p play.Play) { s.does(field.Fielded(p, s.Situation, s.x)) }

// The plays that many entries share.
var (
	single    = play.New(play.Single).Advance(1)
	groundOut = play.New(play.GroundOut).Advance(1)
	popOut    = play.New(play.PopOut)
	flyOut    = play.New(play.FlyOut)
	strikeout = play.New(play.Strikeout)
	hitBatter = play.New(play.HitByPitch)
)

// forcing is a ground out on which only the runners who are forced move up.
func (s *scene) forcing() play.Play {
	p := play.New(play.GroundOut)
	for base := play.First; base <= play.Third && s.Forced(base); base++ {
		p = p.Send(base, base+1)
	}
	return p
}

// buntOut is a bunt that the batter does not beat: a sacrifice, if it moves anybody up.
func (s *scene) buntOut() play.Play {
	if s.Empty() || s.Outs() == 2 {
		return groundOut
	}
	return play.New(play.SacrificeBunt).Advance(1)
}

// singleAndErrorRoll is a single that the X-fielder may turn into one more base for everybody.
func singleAndErrorRoll(s *scene) {
	if s.fumbles(s.x) {
		s.does(single.By(s.x).Error(s.x, 1))
	} else {
		s.fields(single)
	}
}

func balk(s *scene) {
	if s.Empty() {
		s.verdict = rollAgain
		return
	}
	s.does(play.New(play.Balk).Advance(1))
}

func oneBaseError(s *scene) { s.does(play.Muff(s.x, 1)) }

// always is an entry that is one play, begun by the X-fielder.
func always(p play.Play) func(*scene) { return func(s *scene) { s.fields(p) } }

// hurtsFielder is an entry in which the X-fielder makes a play and leaves the game.
func hurtsFielder(p play.Play) func(*scene) {
	return func(s *scene) {
		s.fields(p)
		s.leaves(s.fielder(s.x))
	}
}

// outdoors is an entry that is disregarded under a dome.
func outdoors(tell func(*scene)) func(*scene) {
	return func(s *scene) {
		if s.table.Park().Dome {
			s.verdict = disregarded
			return
		}
		tell(s)
	}
}
