package jobs

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pennant/engine/schema"
)

func (j *Job) warn(problems schema.Problems) {
	if len(problems) > 0 {
		j.Listener.Warn(condensed(problems))
	}
}

// tell gives an account of what was done, and then its problems.
func (j *Job) tell(account []string, problems schema.Problems) {
	for _, line := range account {
		j.Listener.Say(line)
	}
	j.warn(problems)
}

func (j *Job) warnAbout(path, format string, args ...any) {
	j.warn(schema.Problems{{At: wholeFile(path), Text: fmt.Sprintf(format, args...), Warning: true}})
}

func wholeFile(path string) schema.Pos { return schema.Pos{Origin: &schema.Origin{File: path}} }

// placed names the workbook in problems that belong to no cell of it, such as a setting left at its default.
func placed(path string, err error) error {
	problems, ok := errors.AsType[schema.Problems](err)
	if !ok {
		return err
	}
	for i := range problems {
		if problems[i].At.Origin == nil {
			problems[i].At = wholeFile(path)
		}
	}
	return condensed(problems)
}

var quotedText = regexp.MustCompile(`"[^"]*"`)

// wording is a message without its particulars: what it quotes, and its names and numbers.
func wording(text string) string {
	words := strings.Fields(quotedText.ReplaceAllString(text, ""))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return word != strings.ToLower(word) || word == strings.ToUpper(word) || strings.ContainsAny(word, "0123456789")
	}), " ")
}

// condensed makes one line of a sheet's many like warnings, which would bury everything else. Errors are all kept.
func condensed(problems schema.Problems) schema.Problems {
	const many = 10
	type kind struct {
		origin  schema.Origin
		wording string
	}
	kinds, alike := make([]kind, len(problems)), map[kind][]int{}
	for i, p := range problems {
		if p.Warning && p.At.Origin != nil {
			kinds[i] = kind{*p.At.Origin, wording(p.Text)}
			alike[kinds[i]] = append(alike[kinds[i]], i)
		}
	}
	var kept schema.Problems
	for i, p := range problems {
		if group := alike[kinds[i]]; len(group) > many {
			if group[0] != i {
				continue
			}
			p.Text += fmt.Sprintf(" There are %s warnings like this one", schema.Digits(len(group)))
			if last := problems[group[len(group)-1]].At.Cell(); last != "" {
				p.Text += ", down to " + last
			}
			p.Text += "."
		}
		kept = append(kept, p)
	}
	return kept
}
