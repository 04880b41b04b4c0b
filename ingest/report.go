package ingest

import (
	"cmp"
	"slices"

	"pennant/engine/schema"
)

// report puts the problems in the order of the tabs and their cells, and keeps one fault from burying the others.
func (r *reader) report() schema.Problems {
	const mostAlike, mostInSheet = 5, 100
	places := map[*schema.Origin]int{}
	for i, t := range r.tabs {
		places[t.Origin] = i + 1
	}
	slices.SortStableFunc(r.Problems, func(a, b schema.Problem) int {
		return cmp.Or(places[a.At.Origin]-places[b.At.Origin], int(a.At.Row-b.At.Row), int(a.At.Col-b.At.Col))
	})
	problems := cutShort(r.Problems, mostAlike, func(p schema.Problem) string { return p.Text }, func(p schema.Problem, more string) string {
		return p.Text + " The same goes for " + more + " more below."
	})
	return cutShort(problems, mostInSheet+1, func(schema.Problem) string { return "" }, func(_ schema.Problem, more string) string {
		return "Here and in at least " + more + " more places, problems are not listed. Mend those above and check again."
	})
}

// cutShort keeps the first few of a sheet's problems of each kind, and has the last of them speak for the rest.
func cutShort(problems schema.Problems, most int, kindOf func(schema.Problem) string, sumUp func(last schema.Problem, more string) string) schema.Problems {
	type group struct {
		origin  *schema.Origin
		warning bool
		kind    string
	}
	total, seen := map[group]int{}, map[group]int{}
	for _, p := range problems {
		total[group{p.At.Origin, p.Warning, kindOf(p)}]++
	}
	var kept schema.Problems
	for _, p := range problems {
		g := group{p.At.Origin, p.Warning, kindOf(p)}
		if seen[g]++; seen[g] == most && total[g] > most {
			p.Text = sumUp(p, schema.Digits(total[g]-most))
		}
		if seen[g] <= most {
			kept = append(kept, p)
		}
	}
	return kept
}
