package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"pennant/engine"
)

// BenchmarkEverydayWork plays part of a season of each rule set, saves it and reports on it, all in this process.
// Its CPU profile is default.pgo, which guides the compiler; docs/performance.md says how to make that again.
func BenchmarkEverydayWork(b *testing.B) {
	report := func(args ...string) {
		var problems strings.Builder
		if run(b.Context(), args, io.Discard, &problems) != exitDone {
			b.Fatalf("report %v: %s", args, &problems)
		}
	}
	for b.Loop() {
		for _, set := range engine.RuleSets {
			b.Chdir(b.TempDir())
			part, trials := []string{"--set", "Games per team=138", "--days", "100"}, "1000"
			if !set.Traits.Players {
				part, trials = []string{"--days", "8"}, "10000"
			}
			report("new", "--rules", set.Name, "--teams", "24", "league.xlsx")
			report(slices.Concat([]string{"run", "league.xlsx", "--trials", "0", "--save", "saved.xlsx"}, part)...)
			report("status", "saved.xlsx", "--trials", trials)
		}
	}
}
