package sheet

import (
	"pennant/engine/schema"
	"pennant/engine/xlsx"
)

// workbook is what the sheets of an XLSX file share.
type workbook struct {
	*xlsx.Book
	sharedXML  []byte   // its table of texts in a row, still escaped
	sharedEnds []uint32 // of each in sharedXML
	styles     []numberStyle
	calculator *calculator // nil until a formula needs it
}

func (f *File) openXLSX(path string, data []byte) error {
	archive, err := xlsx.OpenArchive(data)
	if err != nil {
		return err
	}
	w := &workbook{}
	if err := checkArchive(archive); err != nil {
		return err
	}
	if w.Book, err = archive.Book(); err != nil {
		return err
	}
	for _, tab := range w.Tabs {
		if tab.Part == "" {
			continue
		}
		f.Sheets = append(f.Sheets, &Sheet{
			Name: tab.Name, Hidden: tab.Hidden, Origin: &schema.Origin{File: path, Sheet: tab.Name}, file: f, calculate: w.calculate,
			parse: func(grid *gridBuilder) error { return w.Scan(tab.Part, (&cellReader{workbook: w, grid: grid}).read) },
		})
	}
	if part := w.PartOfKind("styles"); part != "" {
		w.styles, err = w.readStyles(part)
	}
	if part := w.PartOfKind("sharedStrings"); part != "" && err == nil {
		err = w.Scan(part, w.readSharedText)
	}
	return err
}

// checkArchive refuses a zip file that is too large, or is some other kind of document.
func checkArchive(archive *xlsx.Archive) error {
	var unzipped uint64
	for _, part := range archive.File {
		const encrypted = 1
		if part.Flags&encrypted != 0 {
			return refuse("This file is protected by a password. Save a copy without one, as .xlsx.")
		}
		unzipped += min(part.UncompressedSize64, 1<<40)
	}
	switch {
	case unzipped > MaxUnzippedSize:
		return refuse("This workbook unzips to %s MB, past the limit of 1 GB. Remove what the league does not need.", megabytes(unzipped))
	case archive.Part("content.xml") != nil:
		return refuse("This is an OpenDocument file (.ods). %s", saveAsXLSX)
	case archive.Part("xl/workbook.bin") != nil:
		return refuse("This is a binary Excel workbook (.xlsb). %s", saveAsXLSX)
	case archive.Part("index/document.iwa") != nil:
		return refuse("This is a Numbers file. Export it to Excel, as an .xlsx workbook.")
	case archive.Part("_rels/.rels") == nil || archive.Part("word/document.xml") != nil:
		return refuse("This is a zip archive or a document, and not a workbook. Name an .xlsx or .csv file.")
	}
	return nil
}

func (w *workbook) readSharedText(s *xlsx.Scanner) error {
	if s.At("si") {
		w.sharedXML = richText(s, w.sharedXML)
		w.sharedEnds = append(w.sharedEnds, uint32(len(w.sharedXML)))
	}
	return nil
}

func (w *workbook) escapedText(index int) []byte {
	if index == 0 {
		return w.sharedXML[:w.sharedEnds[0]]
	}
	return w.sharedXML[w.sharedEnds[index-1]:w.sharedEnds[index]]
}

// richText appends the runs of text in the element that has just opened, without their phonetic guides.
func richText(s *xlsx.Scanner, into []byte) []byte {
	if s.Closes {
		return into
	}
	const longestText = 1 << 20 // far more than the 32,767 characters that a cell may hold
	phonetic, start := false, len(into)
	for depth := s.Depth; s.Within(depth); {
		if string(s.Name) == "rPh" {
			phonetic = !s.Closes
		} else if s.At("t") && !phonetic && len(into)-start < longestText {
			into = append(into, s.Text()...)
		}
	}
	return into
}
