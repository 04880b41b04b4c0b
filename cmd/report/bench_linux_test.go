package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"pennant/engine"
)

// cost is what whole report processes took.
type cost struct {
	cpuSeconds, peakMB float64
}

func (c *cost) run(b *testing.B, dir string, args ...string) {
	b.Helper()
	process := exec.Command("report", append(args, "--quiet")...)
	process.Dir = dir
	if output, err := process.CombinedOutput(); err != nil {
		b.Fatalf("report %v: %v\n%s", args, err, output)
	}
	state := process.ProcessState
	c.cpuSeconds += (state.UserTime() + state.SystemTime()).Seconds()
	c.peakMB = max(c.peakMB, float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024)
}

// timeCommand runs a command again and again, removing made.xlsx in between.
func timeCommand(b *testing.B, dir string, args ...string) (c cost) {
	for b.Loop() {
		_ = os.Remove(filepath.Join(dir, "made.xlsx"))
		c.run(b, dir, args...)
	}
	b.ReportMetric(c.cpuSeconds/float64(b.N), "cpu-s/op")
	b.ReportMetric(c.peakMB, "peak-MB")
	return c
}

func BenchmarkDemo(b *testing.B) {
	for b.Loop() {
		new(cost).run(b, b.TempDir(), "demo")
	}
}

// BenchmarkCommands times every command under every rule set, on leagues of other sizes than the samples'.
func BenchmarkCommands(b *testing.B) {
	for _, set := range engine.RuleSets {
		for _, size := range []struct{ teams, games int }{{6, 20}, {30, 162}} {
			b.Run(fmt.Sprintf("%s/%dx%d", set.Name, size.teams, size.games), func(b *testing.B) {
				dir := b.TempDir()
				starter := []string{"new", "--rules", set.Name, "--teams", fmt.Sprint(size.teams)}
				new(cost).run(b, dir, append(starter, "league.xlsx")...)
				league := []string{"league.xlsx", "--set", "Seasons=1"}
				if set.Name != "results" { // whose starter has a schedule of its own
					league = append(league, "--set", fmt.Sprint("Games per team=", size.games))
				}
				new(cost).run(b, dir, slices.Concat([]string{"run"}, league, []string{"--trials", "0", "--save", "saved.xlsx"})...)
				for _, command := range []struct {
					name string
					args []string
				}{
					{"new", append(starter, "made.xlsx")},
					{"check", slices.Concat([]string{"check"}, league)},
					{"run", slices.Concat([]string{"run"}, league, []string{"--trials", "0"})},
					{"odds", slices.Concat([]string{"run"}, league)},
					{"save", slices.Concat([]string{"run"}, league, []string{"--trials", "0", "--save", "made.xlsx"})},
					{"status", []string{"status", "saved.xlsx"}},
					{"compare", slices.Concat([]string{"compare"}, league, []string{"--vary", "Playoff teams=2", "--trials", "200"})},
				} {
					b.Run(command.name, func(b *testing.B) { timeCommand(b, dir, command.args...) })
				}
			})
		}
	}
}

// BenchmarkTrials measures the rate of trials through a whole process that runs for some seconds.
func BenchmarkTrials(b *testing.B) {
	for _, league := range []struct {
		rules, teams, games, trials string
	}{
		{"republica", "4", "36", "200000"},
		{"moonshot", "20", "38", "20000"},
		{"bat-and-ball", "8", "28", "25000"},
		{"cards", "30", "162", "1000"},
		{"results", "12", "", "100000"},
	} {
		for _, jobs := range []string{"1", "2"} {
			b.Run(league.rules+"/jobs="+jobs, func(b *testing.B) {
				dir := b.TempDir()
				new(cost).run(b, dir, "new", "--rules", league.rules, "--teams", league.teams, "league.xlsx")
				timeTrials(b, dir, "--jobs", jobs, "--trials", league.trials, "--set", "Games per team="+league.games)
			})
		}
	}
}

func timeTrials(b *testing.B, dir string, flags ...string) {
	c := timeCommand(b, dir, append([]string{"run", "league.xlsx", "--format", "json"}, flags...)...)
	games, appearances := trialTotals(b, filepath.Join(dir, "out", "league", "results.json"))
	b.ReportMetric(games*float64(b.N)/c.cpuSeconds, "games/cpu-s")
	b.ReportMetric(appearances*float64(b.N)/c.cpuSeconds, "PA/cpu-s")
}

func trialTotals(b *testing.B, path string) (games, appearances float64) {
	var results struct {
		Tables struct {
			Totals []map[string]float64 `json:"trial_totals"`
		}
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &results)
	}
	if err != nil {
		b.Fatal(err)
	}
	return results.Tables.Totals[0]["games"], results.Tables.Totals[0]["plate_appearances"]
}

// BenchmarkRealSeasons needs a Lahman database, in the folder that LAHMAN names.
func BenchmarkRealSeasons(b *testing.B) {
	if os.Getenv("LAHMAN") == "" {
		b.Skip("LAHMAN is not set")
	}
	lahman, _ := filepath.Abs(os.Getenv("LAHMAN"))
	for _, year := range []string{"1927", "1998", "2019"} {
		b.Run(year, func(b *testing.B) {
			dir := b.TempDir()
			importing := func(rules, file string) []string {
				return []string{"import", lahman, "--year", year, "--rules", rules, "-o", file}
			}
			playing := []string{"run", "league.xlsx", "--trials", "0"}
			new(cost).run(b, dir, importing("cards", "league.xlsx")...)
			new(cost).run(b, dir, append(playing, "--save", "saved.xlsx")...)
			for _, rules := range []string{"cards", "moonshot"} {
				b.Run("import/"+rules, func(b *testing.B) { timeCommand(b, dir, importing(rules, "made.xlsx")...) })
			}
			b.Run("run", func(b *testing.B) { timeCommand(b, dir, playing...) })
			b.Run("everything", func(b *testing.B) {
				timeCommand(b, dir, append(playing, "--format", "xlsx,html,json,csv,retrosheet", "--save", "made.xlsx")...)
			})
			b.Run("status", func(b *testing.B) { timeCommand(b, dir, "status", "saved.xlsx") })
			b.Run("seasons=10", func(b *testing.B) { timeCommand(b, dir, append(playing, "--set", "Seasons=10")...) })
			b.Run("trials", func(b *testing.B) { timeTrials(b, dir) })
		})
	}
}
