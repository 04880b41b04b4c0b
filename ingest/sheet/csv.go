package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pennant/engine/schema"
)

func (f *File) openCSV(path string, text []byte) {
	if bytes.Count(text, []byte("\r")) != bytes.Count(text, []byte("\r\n")) {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	f.Sheets = []*Sheet{{
		Name: nameOfFile(path), Origin: &schema.Origin{File: path}, file: f,
		parse: func(grid *gridBuilder) error { return parseCSV(text, grid) },
	}}
}

// decode turns a text file into UTF-8. Spreadsheets save UTF-8, UTF-16 with a byte-order mark, or Windows-1252.
func decode(data []byte) ([]byte, error) {
	var unmarked encoding.Encoding = charmap.Windows1252
	if utf8.Valid(data) {
		unmarked = encoding.Nop
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return text, err
}

func newCSVReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.LazyQuotes, reader.ReuseRecord, reader.TrimLeadingSpace = true, true, separator != '\t'
	return reader
}

// separatorHint is the first line that Excel understands, as in sep=;
var separatorHint = regexp.MustCompile(`^"?(?i:sep)=([,;|\t])"?\r?\n`)

// findSeparator picks the separator that splits the most of the first lines alike.
func findSeparator(text []byte) rune {
	const sampleLines, sampleSize = 100, 1 << 20
	text = text[:min(len(text), sampleSize)]
	if hint := separatorHint.FindSubmatch(text); hint != nil {
		return rune(hint[1][0])
	}
	best, mostAlike, mostFields := ',', 0, 0
	for _, separator := range "\t;,|" {
		reader, linesWith := newCSVReader(text, separator), map[int]int{}
		for range sampleLines {
			record, err := reader.Read()
			if err != nil {
				break
			}
			fields := len(record)
			linesWith[fields]++
			if alike := linesWith[fields]; fields > 1 && (alike > mostAlike || alike == mostAlike && fields > mostFields) {
				best, mostAlike, mostFields = separator, alike, fields
			}
		}
	}
	return best
}

func parseCSV(text []byte, grid *gridBuilder) error {
	separator := findSeparator(text)
	if err := checkWidth(text, separator); err != nil {
		return err
	}
	reader, texts := newCSVReader(text, separator), &grid.sheet.texts
	breaksInCells := 0 // so that rows are numbered as a spreadsheet would
	for {
		start := reader.InputOffset()
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return refuse("This file cannot be read as CSV: %v. Export it again.", err)
		}
		line, _ := reader.FieldPos(0)
		row, raw := line-breaksInCells, text[start:reader.InputOffset()]
		if start == 0 && separatorHint.Match(raw) || strings.HasPrefix(record[0], "```") {
			continue
		}
		for i, field := range record {
			breaks := strings.Count(field, "\n")
			if breaksInCells += breaks; breaks > 0 && hasOpenQuote(raw, separator) {
				return refuse("Line %d has a quotation mark that is not closed, which would swallow the lines after it. Remove or close it.", line)
			}
			id := intern(texts, field)
			if err := grid.add(row, i+1, id, kindOfText(texts.all[id])); err != nil {
				return err
			}
		}
	}
}

// checkWidth refuses an endless line before the CSV reader spends memory on it.
func checkWidth(text []byte, separator rune) error {
	const mostCells = 100_000
	for line := range bytes.Lines(text) {
		if len(line) > mostCells && bytes.Count(line, []byte{byte(separator)}) > mostCells {
			return errTooWide
		}
	}
	return nil
}

func hasOpenQuote(record []byte, separator rune) bool {
	strict := newCSVReader(record, separator)
	strict.LazyQuotes = false
	_, err := strict.Read()
	return errors.Is(err, csv.ErrQuote)
}

var errorValue = regexp.MustCompile(`^(#(N/A|[A-Z/0]{3,}[!?])|#{3,}|Err:\d{3})$`)

// kindOfText knows a spreadsheet's error value that has been exported or pasted as text.
func kindOfText(text string) Kind {
	if (strings.HasPrefix(text, "#") || strings.HasPrefix(text, "Err:")) && errorValue.MatchString(text) {
		return Error
	}
	return Text
}
