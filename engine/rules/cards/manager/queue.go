package manager

import "math"

// rank is a date with a place in a line below it, so that the least of many is found without branching.
type rank int64

const (
	lastRank = rank(unavailable) << 32
	gone     = 2 * lastRank // beyond the reach of any leaning
	// weighed marks a reliever's rank that has today's handicaps in it.
	weighed rank = 1 << 31
)

func ranked(due date, place int) rank { return rank(due)<<32 | rank(place) }

func (r rank) due() date { return date(r >> 32) }

func (r rank) place() int { return int(r & math.MaxInt32) }

// when is the handicap if the condition holds, and otherwise none.
func when(condition bool, handicap date) date { return date(index(condition)) * handicap }

// queue holds a rank for each place in a line. It comes in whole blocks, which are quick to search.
type queue [][blockSize]rank

const blockSize = 8

// reset makes room for so many places, and puts this rank in all of them.
func (q *queue) reset(places int, r rank) {
	*q = (*q)[:0]
	for range (places + blockSize - 1) / blockSize {
		*q = append(*q, [blockSize]rank{r, r, r, r, r, r, r, r})
	}
}

func (q queue) at(place int) *rank { return &q[uint(place)/blockSize][uint(place)%blockSize] }

// first is the least rank once each has had its leaning added, or lastRank if there is nobody.
func (q queue) first(leanings queue) rank {
	best, leanings := lastRank, leanings[:len(q)]
	for i := range q {
		a, b := &q[i], &leanings[i]
		best = min(best, min(min(a[0]+b[0], a[1]+b[1]), min(a[2]+b[2], a[3]+b[3])), min(min(a[4]+b[4], a[5]+b[5]), min(a[6]+b[6], a[7]+b[7])))
	}
	return best
}

// line is a squad's players who wait for one kind of work, and the dates on which they are due for it.
type line struct {
	men  []*man
	dues queue
}

// form gives a place to each player who belongs in the line.
func (l *line) form(d duty, men []*man, belongs func(*man) bool) {
	l.men = l.men[:0]
	for _, m := range men {
		if belongs(m) {
			l.men = append(l.men, m)
		}
	}
	l.dues.reset(len(l.men), gone)
	for place, m := range l.men {
		m.places[d], m.dues[d] = int32(place), l.dues.at(place)
	}
}

// lean fills a queue with what is added to each player's date for one purpose.
func (l *line) lean(q *queue, of func(*man) date) {
	q.reset(len(l.men), 0)
	for place, m := range l.men {
		*q.at(place) = ranked(of(m), 0)
	}
}
