package sheet

import (
	"bytes"
	"html"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zip"

	"pennant/engine/schema"
)

// workbook is what the sheets of an XLSX file share.
type workbook struct {
	file     *File
	data     []byte
	parts    map[string]*zip.File // by lower-case name
	unzipped uint64

	sheetParts []string
	shared     []sharedText
	sharedXML  []byte // all of their texts in a row, still escaped
	styles     []numberStyle
	from1904   bool
	stale      bool // its writer asks for every formula to be worked out on opening
	formulas   calculator
}

// sharedText is an entry of the workbook's table of texts. It is cleaned only if a sheet that is read uses it.
type sharedText struct {
	end uint32 // in sharedXML
	id  textID
}

// relation is a link from one part of the file to another.
type relation struct{ id, kind, part string }

func (f *File) openXLSX(filePath string, data []byte) error {
	w := &workbook{file: f, data: data, parts: map[string]*zip.File{}}
	main, err := w.unzip()
	if err != nil {
		return err
	}
	relations, err := w.relations(main)
	if err != nil {
		return err
	}
	worksheets := map[string]string{}
	for _, r := range relations {
		switch r.kind {
		case "worksheet":
			worksheets[r.id] = r.part
		case "sharedStrings":
			err = w.scan(r.part, w.readSharedText)
		case "styles":
			w.styles, err = w.readStyles(r.part)
		}
		if err != nil {
			return err
		}
	}
	return w.scan(main, func(s *scanner) error {
		switch {
		case s.at("workbookPr") && s.depth <= 2:
			w.from1904, _ = strconv.ParseBool(s.attribute("date1904"))
		case s.at("calcPr"):
			w.stale, _ = strconv.ParseBool(s.attribute("fullCalcOnLoad"))
		case s.at("sheet"):
			w.addSheet(filePath, s, worksheets[s.attribute("id")])
		}
		return nil
	})
}

// addSheet lists a tab, unless it is one without cells, such as a chart.
func (w *workbook) addSheet(filePath string, s *scanner, part string) {
	if part == "" {
		return
	}
	name := unescapeExcel(s.attribute("name"))
	w.sheetParts = append(w.sheetParts, part)
	w.file.Sheets = append(w.file.Sheets, &Sheet{
		Name: name, Hidden: strings.HasSuffix(s.attribute("state"), "idden"), Origin: &schema.Origin{File: filePath, Sheet: name},
		file: w.file, calculate: w.calculate,
		parse: func(grid *gridBuilder) error { return w.scan(part, (&cellReader{workbook: w, grid: grid}).read) },
	})
}

// unzip lists the file's parts, and returns the name of the one that lists its sheets.
func (w *workbook) unzip() (string, error) {
	archive, err := zip.NewReader(bytes.NewReader(w.data), int64(len(w.data)))
	if err != nil {
		return "", err
	}
	for _, part := range archive.File {
		const encrypted = 1
		if part.Flags&encrypted != 0 {
			return "", refuse("This file is protected by a password. Save a copy without one, as .xlsx.")
		}
		w.parts[strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))] = part
		w.unzipped += min(part.UncompressedSize64, 1<<40)
	}
	switch {
	case w.unzipped > MaxUnzippedSize:
		return "", refuse("This workbook unzips to %s MB, past the limit of 1 GB. Remove what the league does not need.", megabytes(w.unzipped))
	case w.parts["content.xml"] != nil:
		return "", refuse("This is an OpenDocument file (.ods). %s", saveAsXLSX)
	case w.parts["xl/workbook.bin"] != nil:
		return "", refuse("This is a binary Excel workbook (.xlsb). %s", saveAsXLSX)
	case w.parts["index/document.iwa"] != nil:
		return "", refuse("This is a Numbers file. Export it to Excel, as an .xlsx workbook.")
	case w.parts["_rels/.rels"] == nil || w.parts["word/document.xml"] != nil:
		return "", refuse("This is a zip archive or a document, and not a workbook. Name an .xlsx or .csv file.")
	}
	relations, err := w.relations("")
	for _, r := range relations {
		if r.kind == "officeDocument" {
			return r.part, err
		}
	}
	return "", errMalformed
}

// scan visits each tag of a part.
func (w *workbook) scan(name string, visit func(*scanner) error) error {
	part := w.parts[strings.ToLower(name)]
	if part == nil {
		return errMalformed
	}
	reader, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = reader.Close() }()
	s := newScanner(reader)
	for s.next() {
		if err := visit(s); err != nil {
			return err
		}
	}
	return s.err
}

// relations lists a part's links. Shared text and styles that are linked but absent are left out, as simple exports omit them.
func (w *workbook) relations(from string) ([]relation, error) {
	folder, name := path.Split(from)
	var relations []relation
	err := w.scan(folder+"_rels/"+name+".rels", func(s *scanner) error {
		if !s.at("Relationship") {
			return nil
		}
		target := s.attribute("Target")
		part, absolute := strings.CutPrefix(target, "/")
		if !absolute {
			part = path.Join(folder, target)
		}
		if kind := path.Base(s.attribute("Type")); kind == "worksheet" || w.parts[strings.ToLower(part)] != nil {
			relations = append(relations, relation{s.attribute("Id"), kind, part})
		}
		return nil
	})
	return relations, err
}

func (w *workbook) readSharedText(s *scanner) error {
	if s.at("si") {
		w.sharedXML = richText(s, w.sharedXML)
		w.shared = append(w.shared, sharedText{end: uint32(len(w.sharedXML))})
	}
	return nil
}

func (w *workbook) sharedText(index int) textID {
	entry, start := &w.shared[index], uint32(0)
	if index > 0 {
		start = w.shared[index-1].end
	}
	if entry.id == 0 {
		entry.id = w.intern(w.sharedXML[start:entry.end])
	}
	return entry.id
}

// richText appends the runs of text in the element that has just opened, without their phonetic guides.
func richText(s *scanner, into []byte) []byte {
	if s.closes {
		return into
	}
	phonetic, start := false, len(into)
	for depth := s.depth; s.within(depth); {
		if string(s.name) == "rPh" {
			phonetic = !s.closes
		} else if s.at("t") && !phonetic && len(into)-start < longestToken {
			into = append(into, s.content()...)
		}
	}
	return into
}

func (w *workbook) intern(escaped []byte) textID {
	if bytes.ContainsAny(escaped, "&_") {
		return w.file.texts.add(unescape(escaped))
	}
	return intern(&w.file.texts, escaped)
}

// excelEscape is how Excel writes a character that XML cannot hold.
var excelEscape = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(escaped []byte) string {
	return unescapeExcel(html.UnescapeString(string(escaped)))
}

func unescapeExcel(text string) string {
	return excelEscape.ReplaceAllStringFunc(text, func(code string) string {
		r, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(r))
	})
}
