package schedule

// rivalry is all the meetings of two teams.
type rivalry struct {
	teams      [2]int
	meetings   []*meeting
	phase      float64 // from 0 to 1: how late its meetings fall, each within its share of the season
	due, drawn int     // its turns in the draw under way
	host       int     // which of the teams is at home in the first meeting
}

// meeting is a series, or two sets back to back if it is split between the parks.
type meeting struct {
	*rivalry
	games  int
	split  bool
	abroad bool // it starts at the park of the team that is not the rivalry's host
	round  int
}

func (m *meeting) sides() (away, home int) {
	if m.abroad {
		return m.teams[m.host], m.teams[1-m.host]
	}
	return m.teams[1-m.host], m.teams[m.host]
}

// rivalries cuts each pair's games into meetings.
func (r Request) rivalries(games [][]int) []*rivalry {
	length, splitLength := r.SeriesLength, 0
	switch {
	case r.HomeAndHome && length == 6:
		splitLength = 6
	case allMeet(games, 4*length):
		// With a series at each park in each half, the two are played together, as in República.
		length *= 2
		splitLength = length
	}
	var all []*rivalry
	for a := range games {
		for b := a + 1; b < len(games); b++ {
			if games[a][b] > 0 {
				all = append(all, newRivalry(a, b, seriesLengths(games[a][b], length), splitLength))
			}
		}
	}
	return all
}

func allMeet(games [][]int, count int) bool {
	for a := range games {
		for _, played := range games[a][:a] {
			if played != count {
				return false
			}
		}
	}
	return true
}

// newRivalry has the teams take turns at home. Split meetings take turns among themselves.
func newRivalry(a, b int, lengths []int, splitLength int) *rivalry {
	r := &rivalry{teams: [2]int{a, b}}
	var wholeAbroad, splitAbroad bool
	for _, games := range lengths {
		m := &meeting{rivalry: r, games: games, split: games == splitLength}
		turn := &wholeAbroad
		if m.split {
			turn = &splitAbroad
		}
		m.abroad = *turn
		*turn = !*turn
		r.meetings = append(r.meetings, m)
	}
	return r
}

// seriesLengths cuts games into as few series as will hold them, which differ by a game at most.
// The short ones go in the middle, to be shared by the halves. An odd number of them starts on the
// first host's turn, which keeps his lead in home games within one series.
func seriesLengths(games, longest int) []int {
	count := (games + longest - 1) / longest
	long := (games + count - 1) / count
	short := long*count - games
	firstShort := (count - short) / 2
	if short%2 == 1 {
		firstShort -= firstShort % 2
	}
	lengths := make([]int, count)
	for i := range lengths {
		lengths[i] = long
		if i >= firstShort && i < firstShort+short {
			lengths[i]--
		}
	}
	return lengths
}
