package lahman

import (
	"encoding/csv"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pennant/engine/schema"
)

// table is the wanted rows of one of the database's files.
type table struct {
	name     string
	needs    []string // columns
	optional bool

	columns  map[string]int
	records  []record
	years    map[int]bool // every season in the file
	problems schema.Problems
}

// record is a row of a table.
type record struct {
	table *table
	at    schema.Pos
	cells []string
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
	return all
}

// open reads the rows of some seasons.
func open(dir string, years []int) *database {
	stint := []string{"playerID", "yearID", "teamID", "G"}
	db := &database{
		teams:       &table{name: "Teams", needs: []string{"yearID", "lgID", "teamID", "name", "G"}},
		people:      &table{name: "People", needs: []string{"playerID", "nameFirst", "nameLast"}},
		batting:     &table{name: "Batting", needs: slices.Concat(stint, []string{"AB", "H", "2B", "3B", "HR", "BB"})},
		pitching:    &table{name: "Pitching", needs: slices.Concat(stint, []string{"IPouts", "H", "HR", "BB", "SO"})},
		fielding:    &table{name: "Fielding", needs: slices.Concat(stint, []string{"POS"}), optional: true},
		outfield:    &table{name: "FieldingOFsplit", needs: slices.Concat(stint, []string{"POS"}), optional: true},
		appearances: &table{name: "Appearances", needs: stint[:3], optional: true},
	}
	var reading sync.WaitGroup
	for _, t := range db.tables() {
		reading.Go(func() { t.read(dir, years) })
	}
	reading.Wait()
	return db
}

// locate finds a table's file in any letter case. People was called Master before 2018.
func locate(dir, name string) string {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name+".csv") {
			return filepath.Join(dir, entry.Name())
		}
	}
	if name == "People" {
		return locate(dir, "Master")
	}
	return ""
}

func (t *table) read(dir string, years []int) {
	path := locate(dir, t.name)
	if path == "" {
		if !t.optional {
			t.problems.Errorf(schema.Pos{Origin: &schema.Origin{File: dir}}, "there is no %s.csv here, which a Lahman folder needs", t.name)
		}
		return
	}
	at := schema.Pos{Origin: &schema.Origin{File: path}}
	file, err := os.Open(path)
	if err != nil {
		t.problems.Errorf(at, "%v", err)
		return
	}
	defer func() { _ = file.Close() }()
	reader := csv.NewReader(file)
	reader.ReuseRecord = true
	t.years = map[int]bool{}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			t.problems.Errorf(at, "%v", err)
			return
		}
		at.Row++
		if t.columns == nil {
			t.columns = map[string]int{}
			for i, name := range cells {
				t.columns[strings.TrimPrefix(name, "\ufeff")] = i
			}
			continue
		}
		r := record{t, at, cells}
		year, dated := r.number("yearID")
		t.years[year] = true
		if !dated || slices.Contains(years, year) {
			r.cells = slices.Clone(cells)
			t.records = append(t.records, r)
		}
	}
}

func (r record) text(column string) string {
	if r.table == nil {
		return ""
	}
	if i, ok := r.table.columns[column]; ok && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func (r record) where(column string) schema.Pos {
	at := r.at
	at.Col = int32(r.table.columns[column] + 1)
	return at
}

// number reads a count. A blank is unknown, not zero.
func (r record) number(column string) (n int, known bool) {
	text := r.text(column)
	if text == "" || text == "NA" {
		return 0, false
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		r.table.problems.Errorf(r.where(column), "%s is %q; it should be a whole number, or blank if unknown", column, text)
		return 0, false
	}
	return n, true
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
		if n, known := r.number(s.column); known {
			v := s.field.OfInt(n)
			v.At = r.where(s.column)
			row.Put(v)
		}
	}
}
