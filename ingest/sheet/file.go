// Package sheet reads the cells of XLSX, CSV and HTML files, and finds the tables in them.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"pennant/engine/schema"
)

// The limits of a file.
const (
	MaxFileSize     = 100 << 20
	MaxUnzippedSize = 1 << 30
	MaxColumns      = 1000 // filled columns in a sheet
)

// File is a workbook, or a CSV file as a workbook of one sheet.
type File struct {
	Sheets []*Sheet
	order  schema.DateOrder // as shown by the first of its columns that leaves no doubt
	names  map[string]bool  // labels such as "total" that have proved to be a team's or a player's
}

// Sheet is one tab of a file. Its cells are parsed only when asked for.
type Sheet struct {
	Name   string // a CSV file's is its name without the extension
	Hidden bool
	Origin *schema.Origin

	file      *File
	texts     pool
	ahead     func() (*gridBuilder, error) // waits for what ScanAhead began
	parse     func(*gridBuilder) error
	calculate func(schema.Pos) (Cell, bool) // works out a formula, if it can
}

// refusal is an error in the user's words.
type refusal string

func (r refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

const (
	saveAsXLSX = "Open it in your spreadsheet program and save it as an .xlsx workbook."
	damaged    = "This workbook is damaged or incomplete. Use an earlier copy, or have your spreadsheet program repair it and save it again."
)

func problemsFor(origin *schema.Origin, err error) schema.Problems {
	var said refusal
	if !errors.As(err, &said) {
		said = damaged
	}
	return schema.Problems{{At: schema.Pos{Origin: origin}, Text: string(said)}}
}

// OpenFS reads the file of this name. Messages call it path.
func OpenFS(files fs.FS, name, path string) (*File, schema.Problems) {
	data, problems := ReadFile(files, name, path)
	if problems != nil {
		return nil, problems
	}
	return FromBytes(path, data)
}

// ReadFile returns a file's bytes, if it is within the limit of size. Messages call it path.
func ReadFile(files fs.FS, name, path string) ([]byte, schema.Problems) {
	data, err := readFile(files, name)
	if err != nil {
		return nil, problemsFor(&schema.Origin{File: path}, err)
	}
	return data, nil
}

func readFile(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case !info.Mode().IsRegular():
		return nil, refuse("This is a folder or a device. Name an .xlsx or .csv file.")
	case info.Size() > MaxFileSize:
		return nil, tooLarge(info.Size())
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return refuse("There is no such file. Check its name and folder.")
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return refuse("This file cannot be read: %v. Close any program that holds it, and check that you may read it.", err)
}

func tooLarge(size int64) error {
	return refuse("This file is %s MB, past the limit of %d MB a file. Remove what the league does not need.", megabytes(uint64(size)), MaxFileSize>>20)
}

func megabytes(size uint64) string { return schema.Digits(int((size-1)>>20) + 1) }

// FromBytes reads data as if it were the file at path.
func FromBytes(path string, data []byte) (*File, schema.Problems) {
	file := &File{names: map[string]bool{}}
	if err := file.open(path, data); err != nil {
		return nil, problemsFor(&schema.Origin{File: path}, err)
	}
	return file, nil
}

var (
	csvExtensions  = []string{".csv", ".tsv", ".tab", ".txt"}
	htmlExtensions = []string{".html", ".htm"}

	// Extensions are those of the files that may be readable, in lower case. An .xls file is, if it is really HTML or text.
	Extensions = slices.Concat([]string{".xlsx", ".xlsm", ".xls"}, csvExtensions, htmlExtensions)
)

func nameOfFile(path string) string {
	return schema.Clean(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

func (f *File) open(path string, data []byte) error {
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case len(data) > MaxFileSize:
		return tooLarge(int64(len(data)))
	case len(data) == 0:
		return refuse("This file is empty. Save or export it again.")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return f.openXLSX(path, data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return refuseCompoundFile(data, extension)
	case slices.Contains(Extensions, extension):
		return f.openText(path, extension, data)
	case extension == "":
		return refuse("This is not an .xlsx workbook or a .csv file. %s", saveAsXLSX)
	}
	return refuse("This is a %s file, and only .xlsx workbooks and .csv files can be read. %s", extension, saveAsXLSX)
}

// openText goes by what a file holds, since web sites give the name .xls to HTML tables and to tab-separated text.
func (f *File) openText(path, extension string, data []byte) error {
	text, err := decode(data)
	switch {
	case err != nil:
		return refuse("This file's text cannot be read. Save it again as CSV UTF-8.")
	case isHTMLTable(text) || slices.Contains(htmlExtensions, extension):
		return f.openHTML(path, text)
	case slices.Contains(csvExtensions, extension), extension == ".xls" && !bytes.HasPrefix(text, []byte("<")) && !bytes.Contains(text, []byte{0}):
		f.openCSV(path, text)
		return nil
	}
	return refuse("This file is named %s but is not a workbook: it is damaged, or another kind of file. %s", extension, saveAsXLSX)
}

// refuseCompoundFile names what is in Microsoft's older container, which also wraps encrypted workbooks.
func refuseCompoundFile(data []byte, extension string) error {
	holds := func(stream string) bool {
		return bytes.Contains(data, []byte(strings.Join(strings.Split(stream, ""), "\x00")))
	}
	switch {
	case holds("EncryptedPackage"):
		return refuse("This workbook is protected by a password. Save a copy without one, as .xlsx.")
	case holds("Workbook") || extension == ".xls":
		return refuse("This is an old Excel workbook (.xls). %s", saveAsXLSX)
	}
	return refuse("This is an old Excel workbook (.xls), or is protected by a password. Save it as .xlsx, without a password.")
}

// Rows returns the sheet's filled rows, with cells that are merged downward filled in.
func (s *Sheet) Rows() ([]Row, schema.Problems) {
	return s.FirstRows(0)
}

// FirstRows is Rows, but stops after so many. Cells below a merged one may then be left blank.
func (s *Sheet) FirstRows(most int) ([]Row, schema.Problems) {
	grid, err := s.takeScan(most)
	if err != nil && !errors.Is(err, errEnoughRows) {
		return nil, problemsFor(s.Origin, err)
	}
	return grid.finish(), nil
}

// ScanAhead has another core parse the whole sheet, so that the long sheets of a saved season do not wait for each other.
func (s *Sheet) ScanAhead() {
	if s.ahead == nil {
		ahead := sync.OnceValues(func() (*gridBuilder, error) { return s.scan(0) })
		s.ahead = ahead
		go func() { _, _ = ahead() }()
	}
}

func (s *Sheet) takeScan(mostRows int) (*gridBuilder, error) {
	if ahead := s.ahead; ahead != nil {
		s.ahead = nil
		if grid, err := ahead(); mostRows == 0 {
			return grid, err
		}
	}
	return s.scan(mostRows)
}

// scan changes nothing outside the sheet. Formulas, which may, are worked out later.
func (s *Sheet) scan(mostRows int) (*gridBuilder, error) {
	if s.texts.all == nil {
		s.texts = newPool()
	}
	grid := &gridBuilder{sheet: s, mostRows: mostRows}
	return grid, s.parse(grid)
}
