package republica

import "pennant/engine/rules"

// puzzle is a set to be solved, seen from the side that plays its tokens second.
type puzzle struct {
	dice          int
	first, second int     // tokens of each side
	levelShare    float64 // the second side's chance in a game of level dice
	// worth is what each number of wins is worth to the second side, and costs the first.
	worth [rules.MaxSetGames + 1]float64
}

// gamesWon is the worth of a set outside a knockout series.
var gamesWon = [...]float64{0, 1, 2, 3}

// move is what a side does with a hand: a token, and the die that it is played on.
// It takes one byte, as trials go only as fast as solutions stay in cache.
type move uint8

func newMove(t token, die int) move { return move(die)<<2 | move(t) }
func (m move) token() token         { return token(m & 3) }
func (m move) die() int             { return int(m >> 2) }

// policy is a row of moves, by hand, for each thing that the other side may hold.
type policy struct {
	moves []move
	hands int
}

func (p *policy) add(row []move)            { p.moves, p.hands = append(p.moves, row...), len(row) }
func (p *policy) against(theirs int) []move { return p.moves[theirs*p.hands:] }

type token uint8

const (
	pass token = iota
	slugger
	ace
)

// solution is the best move in every position, and what the set is then worth to the second side.
type solution struct {
	first  policy // against the second side's natural hand
	second policy // against what the first side ended up showing
	value  float64
}

// solve works backward: the second side's answer to every showing, then the first side's play knowing it.
func solve(h *hands, p puzzle) *solution {
	s := &solution{}
	standing := make([]float64, len(h.showings))
	answered := make([][]float64, len(h.showings))
	for theirs, against := range h.showings {
		for own, showing := range h.showings {
			standing[own] = p.match(against, showing)
		}
		moves, values := h.bestMoves(p.second, standing)
		s.second.add(moves)
		answered[theirs] = values
	}
	for theirs, theirChance := range h.chances {
		for own := range h.showings {
			standing[own] = -answered[own][theirs]
		}
		moves, values := h.bestMoves(p.first, standing)
		s.first.add(moves)
		for own, chance := range h.chances {
			s.value -= theirChance * chance * values[own]
		}
	}
	return s
}

// match is what two showings are worth to the second side.
func (p *puzzle) match(first, second faces) float64 {
	worth := p.worth
	for game := range p.dice {
		share := p.levelShare
		if second[game] > first[game] {
			share = 1
		} else if second[game] < first[game] {
			share = 0
		}
		for wins := range p.dice - game {
			worth[wins] = (1-share)*worth[wins] + share*worth[wins+1]
		}
	}
	return worth[0]
}

// bestMoves finds each hand's best move and its value, given the value of standing on each showing.
// Between equal plays it prefers to pass, then a Slugger, then an Ace, on the lowest die first.
func (h *hands) bestMoves(tokens int, standing []float64) ([]move, []float64) {
	const margin = 1e-12 // rounding must not tell equal plays apart
	reachable := len(h.all)
	for int(h.all[reachable-1].spent) > tokens {
		reachable--
	}
	moves, values := make([]move, reachable), make([]float64, reachable)
	for id := reachable - 1; id >= 0; id-- {
		held := &h.all[id]
		values[id] = standing[held.showing]
		if int(held.spent) == tokens {
			continue
		}
		for _, t := range [...]token{slugger, ace} {
			for i := h.dice - 1; i >= 0; i-- {
				if held.dice[i].spent {
					continue
				}
				if value := held.after(t, i, values); value > values[id]+margin {
					moves[id], values[id] = newMove(t, i), value
				}
			}
		}
	}
	return moves, values
}

func (h *hand) after(t token, die int, values []float64) float64 {
	if t == slugger {
		return values[h.slugger[die]]
	}
	sum := 0.0
	for _, next := range h.ace[die] {
		sum += values[next]
	}
	return sum / 6
}
