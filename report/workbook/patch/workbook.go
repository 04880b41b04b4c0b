// Package patch changes cells, rows and sheets of an XLSX file and copies the rest byte for byte,
// so that nothing is lost of a workbook's charts, pivot tables, macros or anything else.
package patch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"
	"github.com/klauspost/compress/zip"

	"pennant/engine/xlsx"
)

const contentTypesPart = "[Content_Types].xml"

// Workbook is an XLSX file with changes. It keeps the first error for Bytes to return.
type Workbook struct {
	file        *xlsx.Book
	trees       map[string]*etree.Document // small parts, which are written anew
	sheets      map[string]*Sheet          // by part
	dropped     string                     // a part that is left out
	styles      map[styleChange]int
	stylesPart  string          // empty until there is one
	hasFormulas map[string]bool // by part
	shared      []string        // the shared texts, once one is asked for
	scratch     bytes.Buffer
	err         error
}

// Open reads an XLSX file, whose size the caller has already found reasonable.
func Open(data []byte) (*Workbook, error) {
	archive, err := xlsx.OpenArchive(data)
	if err != nil {
		return nil, err
	}
	file, err := archive.Book()
	if err != nil {
		return nil, err
	}
	return &Workbook{
		file: file, stylesPart: file.PartOfKind("styles"),
		trees: map[string]*etree.Document{}, sheets: map[string]*Sheet{}, styles: map[styleChange]int{}, hasFormulas: map[string]bool{},
	}, nil
}

func (w *Workbook) check(err error) {
	if w.err == nil {
		w.err = err
	}
}

// tree is the root of a part, to read or change.
func (w *Workbook) tree(part string) *etree.Element {
	if w.trees[part] == nil {
		var data bytes.Buffer
		w.check(w.file.Read(part, func(r io.Reader) error {
			_, err := data.ReadFrom(r)
			return err
		}))
		w.trees[part] = w.parse(data.Bytes())
	}
	return w.trees[part].Root()
}

// parse always gives a document with a root, so that work can go on until the error is asked for.
func (w *Workbook) parse(data []byte) *etree.Document {
	document := etree.NewDocument()
	// Otherwise a line break in an attribute would come back as a space.
	document.WriteSettings = etree.WriteSettings{CanonicalAttrVal: true, CanonicalText: true}
	w.check(document.ReadFromBytes(data))
	if document.Root() == nil {
		w.check(errors.New("one of its parts is empty"))
		document.CreateElement("empty")
	}
	return document
}

func (w *Workbook) mainTree() *etree.Element { return w.tree(w.file.Main.Part) }

// relations are those of one kind, such as "table", that a part had when the file was opened.
func (w *Workbook) relations(part, kind string) []xlsx.Relation {
	relations, err := w.file.Relations(part, kind)
	w.check(err)
	return relations
}

// beside names a part by its path from the workbook's own folder.
func (w *Workbook) beside(target string) string { return path.Join(path.Dir(w.file.Main.Part), target) }

// addPart lists a new part of the workbook, and returns its name and its relation's ID.
func (w *Workbook) addPart(kind, target string) (part, id string) {
	relations := w.tree(xlsx.RelationsPart(w.file.Main.Part))
	part = w.beside(target)
	id = firstFree("rId%d", func(id string) bool { return relations.FindElement("*[@Id='"+id+"']") != nil })
	// The strict and the usual form of XLSX name their kinds of relation differently.
	family := strings.TrimSuffix(w.file.Main.Type, "officeDocument")
	add(relations, "Relationship", "Id", id, "Type", family+kind, "Target", target)
	add(w.tree(contentTypesPart), "Override", "PartName", "/"+part, "ContentType", "application/vnd.openxmlformats-officedocument.spreadsheetml."+kind+"+xml")
	return part, id
}

// firstFree numbers a name so that it is not taken.
func firstFree(format string, taken func(string) bool) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf(format, n); !taken(name) {
			return name
		}
	}
}

// add appends an element, with attributes given as names and values in turn.
func add(parent *etree.Element, tag string, attributes ...string) *etree.Element {
	e := parent.CreateElement(tag)
	e.Space = parent.Space
	for pair := range slices.Chunk(attributes, 2) {
		e.CreateAttr(pair[0], pair[1])
	}
	return e
}

// recount brings up to date a list that says how many elements it has.
func recount(list *etree.Element) { list.CreateAttr("count", strconv.Itoa(len(list.ChildElements()))) }

// childAfter finds a child, or makes it in its place: behind any of those that the format puts first.
func childAfter(parent *etree.Element, tag string, earlier ...string) *etree.Element {
	if e := parent.SelectElement(tag); e != nil {
		return e
	}
	place := 0
	for _, sibling := range parent.ChildElements() {
		if slices.Contains(earlier, sibling.Tag) {
			place = sibling.Index() + 1
		}
	}
	e := add(parent, tag)
	parent.InsertChildAt(place, e)
	return e
}

func (w *Workbook) sharedText(index int) string {
	if w.shared == nil {
		w.check(w.file.Scan(w.file.PartOfKind("sharedStrings"), func(s *xlsx.Scanner) error {
			if s.At("si") {
				w.shared = append(w.shared, textOf(s.Element()))
			}
			return nil
		}))
	}
	if index >= len(w.shared) {
		return ""
	}
	return w.shared[index]
}

// Changed reports whether anything differs from the file that was opened.
func (w *Workbook) Changed() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(w.sheets)), func(s *Sheet) bool { return s.edited })
}

// Bytes is the changed file.
func (w *Workbook) Bytes() ([]byte, error) {
	changed := map[string]io.WriterTo{}
	for part, tree := range w.trees {
		changed[part] = tree
	}
	for part, sheet := range w.sheets {
		if sheet.edited {
			changed[part] = sheet
		}
	}
	replaced := map[*zip.File]bool{w.file.Part(w.dropped): true}
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for _, part := range slices.Sorted(maps.Keys(changed)) {
		replaced[w.file.Part(part)] = true
		entry, err := out.Create(part)
		if err == nil {
			_, err = changed[part].WriteTo(entry)
		}
		w.check(err)
	}
	for _, entry := range w.file.File {
		if !replaced[entry] && !entry.FileInfo().IsDir() {
			w.check(out.Copy(entry))
		}
	}
	w.check(out.Close())
	return file.Bytes(), w.err
}
