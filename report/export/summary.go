package export

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"pennant/engine/table"
	"pennant/report"
)

// Summary writes the headlines and the digest as aligned text.
func Summary(w io.Writer, r *report.Report) error {
	var out strings.Builder
	fmt.Fprintf(&out, "%s (%s)\n", harmless(r.League), harmless(r.Provenance()))
	for _, headline := range r.Headlines {
		fmt.Fprintf(&out, "  %s\n", harmless(headline))
	}
	for _, t := range r.Digest {
		fmt.Fprintf(&out, "\n%s\n", harmless(t.Title))
		widths := r.DigestWidths(t)
		for _, line := range t.Lines() {
			fmt.Fprintln(&out, aligned(line, t.Columns, widths))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func aligned(line []string, columns []table.Column, widths []int) string {
	var out strings.Builder
	for c, text := range line {
		text = harmless(text)
		padding := strings.Repeat(" ", max(0, widths[c]-uniseg.StringWidth(text)))
		if columns[c].Format.Numeric() {
			out.WriteString("  " + padding + text)
		} else {
			out.WriteString("  " + text + padding)
		}
	}
	return strings.TrimRight(out.String(), " ")
}

// harmless replaces the characters that would drive a terminal, break a line or turn it around.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
