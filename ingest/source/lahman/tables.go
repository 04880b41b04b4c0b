package lahman

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pennant/engine/schema"
	"pennant/ingest/sheet"
	"pennant/ingest/source/account"
	"pennant/ingest/source/filter"
)

// table is the wanted rows of one of the database's files.
type table struct {
	name     string
	needs    []string // columns
	optional bool

	header   int            // its row
	columns  map[string]int // by heading, in lower case
	records  []record
	years    map[int]bool // the seasons in the file
	problems schema.Problems
}

// record is a row of a table.
type record struct {
	table *table
	row   sheet.Row
}

// database is the tables that an import reads.
type database struct {
	teams, people, batting, pitching, fielding, outfield, appearances *table
}

func (db *database) tables() []*table {
	return []*table{db.teams, db.people, db.batting, db.pitching, db.fielding, db.outfield, db.appearances}
}

func (db *database) problems() (all schema.Problems) {
	for _, t := range db.tables() {
		all = append(all, t.problems...)
	}
	return slices.Compact(all)
}

func newDatabase() *database {
	stint := []string{"playerID", "yearID", "teamID", "G"}
	return &database{
		teams:       &table{name: "Teams", needs: []string{"yearID", "lgID", "teamID", "name", "G"}},
		people:      &table{name: "People", needs: []string{"playerID", "nameFirst", "nameLast"}},
		batting:     &table{name: "Batting", needs: slices.Concat(stint, []string{"AB", "H", "2B", "3B", "HR", "BB"})},
		pitching:    &table{name: "Pitching", needs: slices.Concat(stint, []string{"IPouts", "H", "HR", "BB", "SO"})},
		fielding:    &table{name: "Fielding", needs: slices.Concat(stint, []string{"POS"}), optional: true},
		outfield:    &table{name: "FieldingOFsplit", needs: slices.Concat(stint, []string{"POS"}), optional: true},
		appearances: &table{name: "Appearances", needs: stint[:3], optional: true},
	}
}

// open reads the rows of some seasons.
func open(files fs.FS, dir string, years []int) *database {
	db := newDatabase()
	var reading sync.WaitGroup
	for _, t := range db.tables() {
		reading.Go(func() { t.read(files, dir, years) })
	}
	reading.Wait()
	return db
}

// locate finds a table's file in any letter case. People was called Master before 2018.
func locate(files fs.FS, dir, name string) string {
	entries, _ := fs.ReadDir(files, dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name+".csv") {
			return filepath.Join(dir, entry.Name())
		}
	}
	if name == "People" {
		return locate(files, dir, "Master")
	}
	return ""
}

func (t *table) read(files fs.FS, dir string, years []int) {
	path := locate(files, dir, t.name)
	if path == "" {
		if !t.optional {
			t.problems.Errorf(account.PlaceOf(dir), "There is no %s.csv here, which a Lahman folder needs. Download the database's CSV files again.", t.name)
		}
		return
	}
	data, problems := sheet.ReadFile(files, path, path)
	if t.problems = problems; problems.Failed() {
		return
	}
	if t.name != "Teams" {
		data = skim(data, years)
	}
	file, problems := sheet.FromBytes(path, data)
	if t.problems = problems; file == nil {
		return
	}
	rows, problems := file.Sheets[0].Rows()
	if t.problems = append(t.problems, problems...); problems.Failed() || !t.readHeader(path, rows) {
		return
	}
	t.years = map[int]bool{}
	_, dated := t.columns["yearid"]
	for _, row := range rows {
		r := record{t, row}
		if row.Number <= t.header {
			continue
		}
		year, err := strconv.Atoi(r.text("yearid"))
		if err == nil {
			t.years[year] = true
		}
		if !dated || years == nil || slices.Contains(years, year) {
			t.records = append(t.records, r)
		}
	}
}

// skim blanks the lines that cannot be of these years, which are most of the database and would take most of
// an import's time. Rows keep their numbers.
func skim(data []byte, years []int) []byte {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	if len(years) == 0 || !bytes.Contains(header, []byte("yearID")) {
		return data
	}
	var marks [][]byte
	for _, year := range years {
		marks = append(marks, []byte(strconv.Itoa(year)))
	}
	kept := slices.Clone(bytes.TrimRight(header, "\r"))
	for line := range bytes.Lines(body) {
		kept = append(kept, '\n')
		if slices.ContainsFunc(marks, func(mark []byte) bool { return bytes.Contains(line, mark) }) {
			kept = append(kept, bytes.TrimRight(line, "\r\n")...)
		}
	}
	return kept
}

func (t *table) readHeader(path string, rows []sheet.Row) bool {
	const rowsSearched = 50
	t.columns = map[string]int{}
	tables := sheet.Tables(rows[:min(len(rows), rowsSearched)], func(heading string) bool {
		return slices.ContainsFunc(t.needs, func(name string) bool { return strings.EqualFold(name, heading) })
	})
	if len(tables) > 0 {
		t.header = tables[0].Header.Number
		for _, column := range tables[0].Columns {
			// R, from which many copies are exported, puts an X before a name that starts with a digit.
			t.columns[strings.TrimPrefix(strings.ToLower(column.Heading), "x")] = column.Number
		}
	}
	missing := filter.Keep(t.needs, func(name string) bool { return t.column(name) == 0 })
	if len(missing) > 0 {
		t.problems.Errorf(account.PlaceOf(path), "This table has no column for %s. Use the Lahman database's files as they come.", schema.OneOf(missing))
	}
	return len(missing) == 0
}

func (t *table) column(name string) int { return t.columns[strings.ToLower(name)] }

func (r record) text(column string) string {
	if r.table == nil {
		return ""
	}
	return r.row.Text(r.table.column(column))
}

// value reads a count. A blank is unknown, not zero.
func (r record) value(column string) (v schema.Value, known bool) {
	if r.table == nil {
		return v, false
	}
	return r.row.Cell(r.table.column(column)).Value(&schema.Field{Name: column, Kind: schema.Whole, Max: 100_000}, &r.table.problems)
}

func (r record) number(column string) (n int, known bool) {
	v, known := r.value(column)
	return int(v.Number), known
}

// count is number, with zero for unknown.
func (r record) count(column string) int {
	n, _ := r.number(column)
	return n
}

// source pairs one of our columns with the database's.
type source struct {
	field  *schema.Field
	column string
}

// copyTo puts the known counts in a row.
func (r record) copyTo(row *schema.Row, sources []source) {
	for _, s := range sources {
		if v, known := r.value(s.column); known {
			v.Field = s.field
			row.Put(v)
		}
	}
}
