package ingest

import (
	"regexp"
	"strconv"
	"strings"

	"pennant/engine/league"
)

var (
	// A newspaper runs the innings together, as in 020 (10)00 01x.
	runTogether  = regexp.MustCompile(`\d{3}|\b0\d|\(|\dx`)
	singleInning = regexp.MustCompile(`\(\d+\)|[^\s,-]`)
	spacedInning = regexp.MustCompile(`[^\s,-]+`)
)

// parseLineScore reads runs by inning, as in "0 2 0 / 1 2 x".
func parseLineScore(text string) (line [2][]int, ok bool) {
	text = strings.ToLower(text)
	sides := strings.Split(strings.ReplaceAll(text, "|", "/"), "/")
	if len(sides) != len(line) {
		return line, false
	}
	inning := spacedInning
	if runTogether.MatchString(text) {
		inning = singleInning
	}
	for side, half := range sides {
		innings := inning.FindAllString(half, -1)
		for i, typed := range innings {
			if typed == "x" && i == len(innings)-1 {
				break
			}
			runs, err := strconv.ParseUint(strings.Trim(typed, "()"), 10, 16)
			if err != nil {
				return line, false
			}
			line[side] = append(line[side], int(runs))
		}
	}
	unplayed := len(line[league.Away]) - len(line[league.Home])
	return line, len(line[league.Away]) > 0 && (unplayed == 0 || unplayed == 1)
}
