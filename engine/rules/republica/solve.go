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

// move is what a side does with a hand.
type move struct {
	token token
	die   uint8
}

type token uint8

const (
	pass token = iota
	slugger
	ace
)

// solution is the best move in every position, and what the set is then worth to the second side.
type solution struct {
	first  [][]move // by the second side's natural hand, then by hand
	second [][]move // by what the first side ended up showing, then by hand
	value  float64
}

// solve works backward: the second side's answer to every showing, then the first side's play knowing it.
func solve(h *hands, p puzzle) *solution {
	s := &solution{first: make([][]move, len(h.chances)), second: make([][]move, len(h.showings))}
	standing := make([]float64, len(h.showings))
	answered := make([][]float64, len(h.showings))
	for theirs, against := range h.showings {
		for own, showing := range h.showings {
			standing[own] = p.match(against, showing)
		}
		s.second[theirs], answered[theirs] = h.bestMoves(p.second, standing)
	}
	for theirs, theirChance := range h.chances {
		for own := range h.showings {
			standing[own] = -answered[own][theirs]
		}
		var values []float64
		s.first[theirs], values = h.bestMoves(p.first, standing)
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
	for h.all[reachable-1].spent > tokens {
		reachable--
	}
	moves, values := make([]move, reachable), make([]float64, reachable)
	for id := reachable - 1; id >= 0; id-- {
		held := &h.all[id]
		values[id] = standing[held.showing]
		if held.spent == tokens {
			continue
		}
		for _, t := range [...]token{slugger, ace} {
			for i := h.dice - 1; i >= 0; i-- {
				if held.dice[i].spent {
					continue
				}
				if value := held.after(t, i, values); value > values[id]+margin {
					moves[id], values[id] = move{t, uint8(i)}, value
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
