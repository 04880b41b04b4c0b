package sheet

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pennant/engine/schema"
)

var (
	totalLabel = regexp.MustCompile(`(?i)^((\S+ ){0,3}(sub)?totals?|(team|league) averages?|sum|averages?)[: ]*$`)
	// possibleName matches the labels that a team or a player might be called, such as Total or Racing Total.
	possibleName = regexp.MustCompile(`(?i)^((\S+ ){0,3}total|sum)$`)
	onlyALabel   = regexp.MustCompile(`(?i)^(grand|sub|team|league|season|career|overall) total$`)
)

// labelOf finds, among a row's first cells, one that says that the row adds up others.
func labelOf(row Row) (Cell, bool) {
	const labelColumns = 3
	for _, packed := range row.cells[:min(len(row.cells), labelColumns)] {
		// The last letter rules out most cells before the slower pattern is tried.
		if text := row.text(packed); text != "" && strings.ContainsAny(text[len(text)-1:], "lLsSeEmM:") && totalLabel.MatchString(text) {
			return row.unpack(packed), true
		}
	}
	return Cell{}, false
}

// separateTotals moves the rows of totals from Rows to Totals. A label is not enough: it may be somebody's name.
func (t *Table) separateTotals() {
	labels := map[int]Cell{} // by place in Rows
	for i, row := range t.Rows {
		if label, found := labelOf(row); found {
			labels[i] = label
		}
	}
	if len(labels) == 0 {
		return
	}
	j := newTotalsJudge(t.Rows, labels)
	file := t.Header.sheet.file
	// What is a name in one row is a name in the file's later tables and in every whole row of this one.
	for i, label := range labels {
		if key := strings.ToLower(label.Text); !file.names[key] && j.isName(i) {
			file.names[key] = true
		}
	}
	var rows []Row
	for i, row := range t.Rows {
		if label, labelled := labels[i]; labelled && (!file.names[strings.ToLower(label.Text)] || !j.mayBeRecord(i)) {
			t.Totals = append(t.Totals, row)
		} else {
			rows = append(rows, row)
		}
	}
	t.Rows = rows
}

// totalsJudge holds labelled rows against the plain ones of their table.
type totalsJudge struct {
	rows    []Row
	labels  map[int]Cell
	plain   int
	columns map[int32]*columnSummary
}

// columnSummary is what the plain rows hold in a column.
type columnSummary struct {
	words, numbers int
	sum, greatest  float64
	distinct       map[string]bool // of its words
}

func newTotalsJudge(rows []Row, labels map[int]Cell) *totalsJudge {
	j := &totalsJudge{rows: rows, labels: labels, plain: len(rows) - len(labels), columns: map[int32]*columnSummary{}}
	for i, row := range rows {
		_, labelled := labels[i]
		for _, cell := range row.Cells() {
			if j.columns[cell.At.Col] == nil {
				j.columns[cell.At.Col] = &columnSummary{distinct: map[string]bool{}}
			}
			switch column := j.columns[cell.At.Col]; {
			case labelled:
			case isWord(cell):
				column.words, column.distinct[cell.Text] = column.words+1, true
			default:
				n, _ := schema.ParseNumber(cell.Text)
				column.numbers, column.sum, column.greatest = column.numbers+1, column.sum+n, max(column.greatest, n)
			}
		}
	}
	return j
}

func isWord(cell Cell) bool {
	return cell.Kind == Text && strings.ContainsFunc(cell.Text, unicode.IsLetter) && !strings.EqualFold(cell.Text, "n/a")
}

// standsAmongWords reports whether a row's label is in a column of names, and not of days or numbers.
func (j *totalsJudge) standsAmongWords(i int) bool {
	column := j.columns[j.labels[i].At.Col]
	return j.plain == 0 || column.words > column.numbers
}

// isWhole reports whether a row has a word wherever nearly every plain row has one, as a game has both its teams.
func (j *totalsJudge) isWhole(i int) bool {
	for number, column := range j.columns {
		if column.words*10 > j.plain*9 && !isWord(j.rows[i].Cell(int(number))) {
			return false
		}
	}
	return true
}

// listsNames reports whether a row's label is in a column where names seldom come twice, as on a roster. There a row may well be half empty.
func (j *totalsJudge) listsNames(i int) bool {
	column := j.columns[j.labels[i].At.Col]
	return len(column.distinct)*4 >= column.words*3
}

// mayBeRecord reports whether a row whose label is known as a name is that name's.
func (j *totalsJudge) mayBeRecord(i int) bool {
	return j.standsAmongWords(i) && (j.isWhole(i) || (j.listsNames(i) || !j.countsWords(i)) && !j.looksSummed(i))
}

// isName reports whether a row shows by itself that its label is a name.
func (j *totalsJudge) isName(i int) bool {
	label := j.labels[i].Text
	switch {
	case !j.standsAmongWords(i), onlyALabel.MatchString(label), strings.HasSuffix(label, ":"), j.countsWords(i):
		return false
	case j.isWhole(i) && j.hasOwnWord(i):
		return true
	}
	return possibleName.MatchString(label) && (j.isWhole(i) || j.listsNames(i)) && !j.looksSummed(i)
}

// countsWords reports whether a row has a number in a column of words, as when a total counts the teams.
func (j *totalsJudge) countsWords(i int) bool {
	return slices.ContainsFunc(j.rows[i].Cells(), func(cell Cell) bool {
		column := j.columns[cell.At.Col]
		return !isWord(cell) && column.words > 0 && column.numbers == 0
	})
}

// hasOwnWord reports whether a row has a word, besides its label, that a subtotal would not take from the rows next to it.
func (j *totalsJudge) hasOwnWord(i int) bool {
	return slices.ContainsFunc(j.rows[i].Cells(), func(cell Cell) bool {
		repeats := func(other int) bool {
			return other >= 0 && other < len(j.rows) && j.rows[other].Text(int(cell.At.Col)) == cell.Text
		}
		_, isLabel := labelOf(j.rows[i].between(int(cell.At.Col), int(cell.At.Col)+1))
		return isWord(cell) && !isLabel && !repeats(i-1) && !repeats(i+1)
	})
}

// looksSummed reports whether a row's counts are the sums of other rows', or far above all of them.
func (j *totalsJudge) looksSummed(i int) bool {
	counts := map[int32]float64{}
	for _, cell := range j.rows[i].Cells() {
		if n, ok := schema.ParseNumber(cell.Text); ok && n > 0 && n == math.Trunc(n) {
			counts[cell.At.Col] = n
		}
	}
	passing := func(test func(column int32, n float64) bool) (passed int) {
		for column, n := range counts {
			if test(column, n) {
				passed++
			}
		}
		return passed
	}
	half := func(test func(column int32, n float64) bool) bool { return passing(test)*2 >= max(len(counts), 1) }
	const farAbove = 1.5
	if half(func(c int32, n float64) bool { return n == j.columns[c].sum }) ||
		len(counts) > 1 && j.plain > 0 && half(func(c int32, n float64) bool { return n > j.columns[c].greatest*farAbove }) {
		return true
	}
	return slices.ContainsFunc(j.groups(i), func(group []Row) bool {
		addsUp := func(c int32, n float64) bool {
			for _, row := range group {
				part, _ := schema.ParseNumber(row.Text(int(c)))
				n -= part
			}
			return n == 0
		}
		// Any row may share a season and a day with the one next to it.
		return half(addsUp) && (len(group) > 1 || passing(addsUp) == len(counts))
	})
}

// groups are the runs of rows that a subtotal might add up: back to the last label or gap, and those next to it with its words.
func (j *totalsJudge) groups(i int) (groups [][]Row) {
	words := slices.DeleteFunc(j.rows[i].Cells(), func(cell Cell) bool { return !isWord(cell) || cell.At == j.labels[i].At })
	sharesWords := func(at int) bool {
		return len(words) > 0 && !slices.ContainsFunc(words, func(cell Cell) bool { return j.rows[at].Text(int(cell.At.Col)) != cell.Text })
	}
	run := func(step int, belongs func(at int) bool) (group []Row) {
		for at := i + step; at >= 0 && at < len(j.rows) && j.labels[at].Kind == Blank && belongs(at); at += step {
			group = append(group, j.rows[at])
		}
		return group
	}
	groups = [][]Row{
		run(-1, func(int) bool { return true }),
		run(-1, func(at int) bool { return at == i-1 || j.rows[at].Number+1 == j.rows[at+1].Number }),
		run(-1, sharesWords), run(+1, sharesWords),
	}
	// One row alone may equal its neighbour by chance.
	if len(j.labels) == 1 {
		groups = slices.DeleteFunc(groups, func(group []Row) bool { return len(group) < 2 })
	}
	return groups
}
