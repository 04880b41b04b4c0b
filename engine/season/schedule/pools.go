package schedule

import (
	"fmt"
	"slices"
)

// pool is games that the settings leave open, to be shared between teams in different groups.
type pool struct {
	need  []int // games, by team
	group []int // by team
}

// pools divides the season's open games, or says what stands in the way.
func (r Request) pools() ([]pool, *Refusal) {
	teams := len(r.Division)
	if teams*r.Games%2 == 1 {
		return nil, &Refusal{GamesPerTeam, fmt.Sprintf("%d teams cannot each play %d games, as every game takes two", teams, r.Games)}
	}
	rest := pool{need: slices.Repeat([]int{r.Games}, teams), group: make([]int, teams)}
	for team := range teams {
		rest.group[team] = team
	}
	blamed := GamesPerTeam
	if r.DivisionGames != EvenSpread {
		blamed = DivisionGames
		rest.group = r.Division
		size := sizes(r.Division)
		for team, division := range r.Division {
			rest.need[team] -= r.DivisionGames * (size[division] - 1)
		}
		if least := slices.Min(rest.need); least < 0 {
			return nil, &Refusal{blamed, fmt.Sprintf("%d games against each division rival make %d, and a team plays only %d", r.DivisionGames, r.Games-least, r.Games)}
		}
	}
	if r.InterleagueGames == EvenSpread {
		return []pool{rest}, rest.obstacle(blamed, "outside the divisions")
	}

	between := r.interleague()
	if r.InterleagueGames > 0 && slices.Max(r.Conference) == slices.Min(r.Conference) {
		return nil, &Refusal{InterleagueGames, "there is no other conference to play"}
	}
	if obstacle := between.obstacle(InterleagueGames, "between the conferences"); obstacle != nil {
		return nil, obstacle
	}
	if blamed == GamesPerTeam {
		blamed = InterleagueGames
	}
	pools := []pool{between}
	for conference := range slices.Max(r.Conference) + 1 {
		within := pool{need: make([]int, teams), group: rest.group}
		for team := range teams {
			if r.Conference[team] == conference {
				within.need[team] = rest.need[team] - between.need[team]
			}
		}
		if least := slices.Min(within.need); least < 0 {
			return nil, &Refusal{InterleagueGames, fmt.Sprintf("the games asked for come to %d, and a team plays only %d", r.Games-least, r.Games)}
		}
		if obstacle := within.obstacle(blamed, "within a conference"); obstacle != nil {
			return nil, obstacle
		}
		pools = append(pools, within)
	}
	return pools, nil
}

// interleague is the games between conferences. A conference that outnumbers all the others shares
// their games among its teams, as the National League did from 1998 to 2012.
func (r Request) interleague() pool {
	teams := len(r.Conference)
	between := pool{need: slices.Repeat([]int{r.InterleagueGames}, teams), group: r.Conference}
	size := sizes(r.Conference)
	largest := slices.Max(size)
	if 2*largest <= teams {
		return between
	}
	games := (teams - largest) * r.InterleagueGames
	served := 0
	for team, conference := range r.Conference {
		if size[conference] == largest {
			between.need[team] = games*(served+1)/largest - games*served/largest
			served++
		}
	}
	return between
}

// obstacle is nil if the pool's games can be paired off: they are even, and no group needs over half.
func (p pool) obstacle(blamed Setting, where string) *Refusal {
	byGroup := make([]int, slices.Max(p.group)+1)
	total := 0
	for team, need := range p.need {
		byGroup[p.group[team]] += need
		total += need
	}
	switch {
	case 2*slices.Max(byGroup) > total:
		return &Refusal{blamed, "some teams would have too few opponents for the games left " + where}
	case total%2 == 1:
		return &Refusal{blamed, "one team would have no opponent for its last game " + where}
	}
	return nil
}

// sizes counts the teams under each number.
func sizes(numbers []int) []int {
	size := make([]int, slices.Max(numbers)+1)
	for _, number := range numbers {
		size[number]++
	}
	return size
}
