package schema

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Origin is a sheet of a file. A CSV file has no Sheet; a flag such as --set stands as the File.
type Origin struct{ File, Sheet string }

// Pos is a cell, counted from 1. Without a Col it is a row, and without a Row the whole origin.
type Pos struct {
	Origin   *Origin
	Row, Col int32
}

// Cell is the position as a spreadsheet names it, such as B4.
func (p Pos) Cell() string {
	if p.Row == 0 {
		return ""
	}
	letters := ""
	for col := max(p.Col, 1); col > 0; col = (col - 1) / 26 {
		letters = string('A'+(col-1)%26) + letters
	}
	return letters + strconv.Itoa(int(p.Row))
}

// String reads like "league.xlsx: Teams!B4".
func (p Pos) String() string {
	if p.Origin == nil {
		return ""
	}
	return joinFilled(": ", p.Origin.File, joinFilled("!", p.Origin.Sheet, p.Cell()))
}

func joinFilled(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}

// Problem is something wrong with the input, in the user's words.
type Problem struct {
	At      Pos
	Text    string // what was found, and what would do
	Warning bool   // worth saying, but the league can be played
}

func (p Problem) String() string {
	if p.Warning {
		return joinFilled(": ", p.At.String(), "warning", p.Text)
	}
	return joinFilled(": ", p.At.String(), p.Text)
}

// Problems collects everything wrong, so that it can all be reported at once.
type Problems []Problem

// Errorf adds a problem that stops play.
func (ps *Problems) Errorf(at Pos, format string, args ...any) {
	*ps = append(*ps, Problem{At: at, Text: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (ps *Problems) Warnf(at Pos, format string, args ...any) {
	*ps = append(*ps, Problem{At: at, Text: fmt.Sprintf(format, args...), Warning: true})
}

// Failed reports whether any problem is more than a warning.
func (ps Problems) Failed() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}

// Error lists the problems, one a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// AddNew adds those of some problems that are not here already.
func (ps *Problems) AddNew(found Problems) {
	known := *ps
	for _, problem := range found {
		if !slices.Contains(known, problem) {
			*ps = append(*ps, problem)
		}
	}
}
