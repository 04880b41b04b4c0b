// Package filter tests and picks among the items of a slice.
package filter

import (
	"cmp"
	"slices"
)

// Keep returns those that pass a test.
func Keep[T any](all []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !test(one) })
}

// Count is how many pass a test.
func Count[T any](all []T, test func(T) bool) int { return len(Keep(all, test)) }

// Most reports whether at least half of them pass a test.
func Most[T any](all []T, test func(T) bool) bool { return Count(all, test)*2 >= len(all) }

// All reports whether none fails a test.
func All[T any](all []T, test func(T) bool) bool {
	return !slices.ContainsFunc(all, func(one T) bool { return !test(one) })
}

// Distinct returns one of each, sorted.
func Distinct[T cmp.Ordered](all []T) []T { return slices.Compact(slices.Sorted(slices.Values(all))) }
