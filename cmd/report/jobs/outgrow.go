package jobs

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"

	"pennant/cmd/report/save"
	"pennant/engine"
	"pennant/engine/league"
	"pennant/engine/schema"
	"pennant/ingest/sheet"
)

// bulk is how much a workbook holds of each thing that has a limit.
type bulk [len(limits)]int

const (
	gameRows = iota
	battingRows
	pitchingRows
	fileBytes
	unzippedBytes
)

const sheetRows = 1<<20 - 1 // below the header

var limits = [...]struct {
	most, unit int
	of         string
}{
	gameRows:      {league.MaxReportGames, 1, "games"},
	battingRows:   {sheetRows, 1, "rows of Batting Log"},
	pitchingRows:  {sheetRows, 1, "rows of Pitching Log"},
	fileBytes:     {sheet.MaxFileSize, 1 << 20, "MB"},
	unzippedBytes: {sheet.MaxUnzippedSize, 1 << 20, "MB unzipped"},
}

// bulkOf measures some games, and a workbook's file.
func bulkOf(games []*league.Game, file []byte) (b bulk) {
	b[gameRows] = countResults(games)
	for _, game := range games {
		if game.Box != nil {
			b[battingRows] += len(game.Box.Batting)
			b[pitchingRows] += len(game.Box.Pitching)
		}
	}
	b[fileBytes] = len(file)
	if archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file))); err == nil {
		for _, part := range archive.File {
			b[unzippedBytes] += int(part.UncompressedSize64)
		}
	}
	return b
}

// overflow is the limit that a league's workbook will reach first.
type overflow struct {
	room   int // the games that can still be saved
	reason string
}

func (o *overflow) String() string {
	return fmt.Sprintf("%s. There is room for about %s more games: lower Seasons, and go on in a new workbook", o.reason, about(o.room))
}

// about spells an estimate to three figures, rounded down.
func about(n int) string {
	scale := 1
	for ; n >= 1000; n /= 10 {
		scale *= 10
	}
	return schema.Digits(n * scale)
}

func (j *Job) warnOfOverflow(path string, o *overflow) {
	if o != nil {
		j.warnAbout(path, "It can be played and reported, but not saved whole: %s.", o)
	}
}

// findOverflow foresees whether a league's workbook can hold all its games. It returns nil if it can.
func (j *Job) findOverflow(ctx context.Context, path string, l *league.League) *overflow {
	// No fewer games than this can fill a workbook, and a smaller league is spared the sample.
	const harmless = 2500
	left := gamesLeft(l)
	if left == 0 || len(l.Games)+left < harmless {
		return nil
	}
	file, _ := fs.ReadFile(j.Files, path)
	now := bulkOf(l.Games, file)
	growth := now
	if now[battingRows] < harmless*10 {
		growth = j.sampleGrowth(ctx, path, l, now)
	}
	var first *overflow
	for i, limit := range limits {
		if growth[i] <= 0 || growth[gameRows] == 0 {
			continue
		}
		perGame := float64(growth[i]) / float64(growth[gameRows])
		room := max(0, int(float64(limit.most-now[i])/perGame))
		if room < left && (first == nil || room < first.room) {
			first = &overflow{room, fmt.Sprintf("played to its end, the league comes to about %s %s, and a workbook holds %s",
				about((now[i]+int(perGame*float64(left)))/limit.unit), limit.of, schema.Digits(limit.most/limit.unit))}
		}
	}
	return first
}

// sampleGrowth plays some days and saves them in memory, to see what they add under the league's own rules.
func (j *Job) sampleGrowth(ctx context.Context, path string, l *league.League, now bulk) bulk {
	const sampleGames = 200
	sample := *l
	sample.Trials = 0
	played, err := engine.Run(ctx, &sample, engine.Options{Play: true, Days: 1 + 2*sampleGames/len(l.Current().Teams), Jobs: 1})
	if err != nil {
		return bulk{} // whoever plays or checks the league will say why
	}
	overrides, _ := parseOverrides(played, j.Overrides)
	file, _ := save.Workbook(j.Files, path, played, overrides)
	growth := bulkOf(played.New.Games, file)
	growth[fileBytes] -= now[fileBytes]
	growth[unzippedBytes] -= now[unzippedBytes]
	return growth
}

// gamesLeft is about how many games a league has yet to play. Every playoff series is taken for a sweep.
func gamesLeft(l *league.League) int {
	scheduled, played, latest := map[int]int{}, map[int]int{}, 0
	for _, game := range l.Games {
		latest = max(latest, game.Season)
		if game.Stage == league.Regular {
			scheduled[game.Season]++
		}
		if game.Played() {
			played[game.Season]++
		}
	}
	season := len(l.Current().Teams) * l.GamesPerTeam / 2
	if l.EnteredSchedule {
		season = scheduled[latest]
	}
	if l.PlayoffTeams > 1 {
		season += (l.PlayoffTeams - 1) * (l.PlayoffSeries[0]/2 + 1)
	}
	return max(0, season-played[latest]) + season*max(0, l.Seasons-max(1, len(scheduled)))
}
