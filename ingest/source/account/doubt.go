package account

import (
	"slices"
	"strings"

	"pennant/engine/schema"
)

// Doubt is a reading that may be wrong, or a refusal to read, with the questions that would settle it.
type Doubt struct {
	// Problem is how the command line says it, with the flags spelt out. A doubt is a warning, and a refusal an error.
	Problem   schema.Problem
	Seen      string // what was seen, without the flags
	Questions []Question
	shape     string
}

// Question is one thing to settle. Unanswered, it leaves the reading as it is.
type Question struct {
	Label   string   // such as: What is "VB"?
	Samples []string // the first few values, where it is about a column
	Taken   string   // the Label of the choice that was made, if any
	Choices []Choice
}

// Reading is what was made of a table, as questions by which a user can overrule any of it.
type Reading struct {
	At      schema.Pos
	What    string // such as "a schedule, 3 results and 1 fixture"; empty if it was not read
	Kind    Question
	Columns []Question
}

// Choice is an answer, and the flags that give it.
type Choice struct {
	Label string
	Flags []Flag
}

// Flag is a use of --as or --column.
type Flag struct{ Name, Value string }

// The names of the flags.
const (
	AsFlag     = "as"
	ColumnFlag = "column"
)

// String spells the flag as it would be typed.
func (f Flag) String() string {
	if f.Name == AsFlag && !strings.ContainsAny(f.Value, " =") {
		return "--as " + f.Value
	}
	return "--" + f.Name + ` "` + f.Value + `"`
}

// Remedy is a way to settle a doubt, both as a sentence and as questions.
type Remedy struct {
	Text      string
	Shape     string // the headings of the table that it is for
	Questions []Question
}

// AddDoubt warns of a reading that may be wrong.
func (a *Account) AddDoubt(at schema.Pos, seen string, remedies ...Remedy) {
	a.addDoubt(schema.Problem{At: at, Text: seen, Warning: true}, remedies)
}

// AddRefusal says why something cannot be read. No league is made.
func (a *Account) AddRefusal(at schema.Pos, seen string, remedies ...Remedy) {
	a.addDoubt(schema.Problem{At: at, Text: seen}, remedies)
}

func (a *Account) addDoubt(problem schema.Problem, remedies []Remedy) {
	doubt := Doubt{Problem: problem, Seen: problem.Text}
	for _, remedy := range remedies {
		if remedy.Text != "" {
			doubt.shape = remedy.Shape
			doubt.Problem.Text += "\n  " + remedy.Text
			doubt.Questions = append(doubt.Questions, remedy.Questions...)
		}
	}
	if i := slices.IndexFunc(a.Doubts, doubt.asksTheSame); i >= 0 {
		a.merge(&a.Doubts[i], doubt)
		return
	}
	a.Doubts, a.Problems = append(a.Doubts, doubt), append(a.Problems, doubt.Problem)
}

func (d Doubt) asksTheSame(other Doubt) bool {
	return len(d.Questions) > 0 && d.Seen == other.Seen && d.shape != "" && d.shape == other.shape && d.Problem.Warning == other.Problem.Warning &&
		slices.EqualFunc(d.Questions, other.Questions, func(a, b Question) bool { return a.Label == b.Label && len(a.Choices) == len(b.Choices) })
}

// merge makes one doubt of those about tables of one shape, such as a sheet for each team, so that one answer serves them all.
func (a *Account) merge(first *Doubt, other Doubt) {
	const alike = "\n  The same goes for other tables of this shape. A --column without the name and colon is for them all."
	for i, question := range first.Questions {
		for k := range question.Choices {
			question.Choices[k].Flags = append(question.Choices[k].Flags, other.Questions[i].Choices[k].Flags...)
		}
	}
	if i := slices.Index(a.Problems, first.Problem); i >= 0 && !strings.HasSuffix(first.Problem.Text, alike) {
		first.Problem.Text += alike
		a.Problems[i] = first.Problem
	}
}

// Stopped reports whether anything has been refused.
func (a *Account) Stopped() bool {
	return slices.ContainsFunc(a.Doubts, func(d Doubt) bool { return !d.Problem.Warning })
}
