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
	leadingZero  = regexp.MustCompile(`\b0\d`)
	singleInning = regexp.MustCompile(`\(\d+\)|[^\s,-]`)
	spacedInning = regexp.MustCompile(`[^\s,-]+`)
)

// parseLineScore reads runs by inning, as in "0 2 0 / 1 2 x". The final score, if known, tells 100 runs from 1, 0 and 0.
func parseLineScore(text string, result league.Result) ([2][]int, bool) {
	text = strings.ToLower(text)
	line, ok := splitInnings(text, spacedInning)
	if runTogether.MatchString(text) && (!ok || !result.Scored || lineTotals(line) != result.Score || leadingZero.MatchString(text)) {
		return splitInnings(text, singleInning)
	}
	return line, ok
}

func lineTotals(line [2][]int) (totals [2]int) {
	for side, innings := range line {
		for _, runs := range innings {
			totals[side] += runs
		}
	}
	return totals
}

func splitInnings(text string, inning *regexp.Regexp) (line [2][]int, ok bool) {
	sides := strings.Split(strings.ReplaceAll(text, "|", "/"), "/")
	if len(sides) != len(line) {
		return line, false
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
