package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pennant/engine"
	"pennant/engine/league"
	"pennant/report"
)

func (a *app) compare(ctx context.Context, paths []string) error {
	for _, path := range paths { // one at a time, as a workbook may be compared with itself
		workbooks, problems := findWorkbooks([]string{path})
		if problems.Failed() {
			return problems
		}
		a.inputs = append(a.inputs, workbooks...)
	}
	if len(a.inputs)+len(a.vary) < 2 {
		return usagef("there is nothing to compare: add another workbook, or --vary %q", "Setting=Value")
	}
	scenarios, sound := a.loadScenarios()
	if !sound {
		return errReported
	}
	options, done := a.engineOptions()
	comparison, err := engine.Compare(ctx, scenarios, options)
	done()
	if err != nil {
		return placed(a.inputs[0], err)
	}
	rendered, err := a.render(report.BuildComparison(comparison, version), a.out, stem(a.inputs[0])+"-compare")
	if err != nil {
		return err
	}
	if err := a.publish(rendered); err != nil {
		return err
	}
	return a.finishSites()
}

func (a *app) loadScenarios() (scenarios []engine.Scenario, sound bool) {
	add := func(name, path string, changes ...string) bool {
		l, err := a.load(path, changes...)
		if err != nil {
			fmt.Fprintln(a.stderr, placed(path, err))
			return false
		}
		scenarios = append(scenarios, engine.Scenario{Name: unusedName(name, scenarios), League: l})
		if seed := scenarios[0].League.Seed; l.Seed != seed {
			fmt.Fprintf(a.stderr, "%s: warning: Every scenario is played on the base's dice, so seed %d is used.\n", l.Values.Where(league.SeedSetting), seed)
		}
		return true
	}
	sound = true
	for _, path := range a.inputs {
		sound = add(stem(path), path) && sound
	}
	for _, changes := range a.vary {
		sound = sound && add(changes, a.inputs[0], strings.Split(strings.Trim(changes, "; "), ";")...)
	}
	return scenarios, sound
}

func unusedName(name string, scenarios []engine.Scenario) string {
	unused := name
	for n := 2; slices.ContainsFunc(scenarios, func(s engine.Scenario) bool { return s.Name == unused }); n++ {
		unused = fmt.Sprintf("%s (%d)", name, n)
	}
	return unused
}
