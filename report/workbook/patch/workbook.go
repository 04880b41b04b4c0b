// Package patch adds cells and sheets to an XLSX file and copies the rest byte for byte,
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
)

const contentTypesPart = "[Content_Types].xml"

// Workbook is an XLSX file with changes. It keeps the first error for Bytes to return.
type Workbook struct {
	archive  *zip.Reader
	main     string                     // the part that lists the sheets
	trees    map[string]*etree.Document // small parts, which are written anew
	sheets   map[string]*Sheet          // by part
	dropped  string                     // a part that is left out
	styles   map[styleChange]int
	date1904 bool
	scratch  bytes.Buffer
	err      error
}

// Open reads an XLSX file, whose size the caller has already found reasonable.
func Open(data []byte) (*Workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	w := &Workbook{archive: archive, trees: map[string]*etree.Document{}, sheets: map[string]*Sheet{}, styles: map[styleChange]int{}}
	for _, r := range w.relations("", "officeDocument") {
		w.main = r.part
	}
	if properties := w.tree(w.main).SelectElement("workbookPr"); properties != nil {
		w.date1904, _ = strconv.ParseBool(properties.SelectAttrValue("date1904", ""))
	}
	return w, w.err
}

func (w *Workbook) check(err error) {
	if w.err == nil {
		w.err = err
	}
}

// entry finds a part, whose name may be in any letter case.
func (w *Workbook) entry(part string) *zip.File {
	for _, file := range w.archive.File {
		if strings.EqualFold(strings.ReplaceAll(file.Name, `\`, "/"), part) {
			return file
		}
	}
	return nil
}

func (w *Workbook) read(part string) []byte {
	file := w.entry(part)
	if file == nil {
		w.check(fmt.Errorf("its part %q is missing", part))
		return nil
	}
	reader, err := file.Open()
	if err != nil {
		w.check(err)
		return nil
	}
	data := bytes.NewBuffer(make([]byte, 0, min(file.UncompressedSize64, 1<<28)+bytes.MinRead))
	_, err = data.ReadFrom(reader)
	w.check(errors.Join(err, reader.Close()))
	return data.Bytes()
}

// tree is the root of a part, to read or change.
func (w *Workbook) tree(part string) *etree.Element {
	if w.trees[part] == nil {
		w.trees[part] = w.parse(w.read(part))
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

// relation ties a part to another.
type relation struct {
	id, part string
	element  *etree.Element
}

func relationsPart(part string) string {
	folder, name := path.Split(part)
	return folder + "_rels/" + name + ".rels"
}

// relations are a part's of one kind, such as "worksheet".
func (w *Workbook) relations(part, kind string) []relation {
	if w.entry(relationsPart(part)) == nil {
		return nil
	}
	var found []relation
	for _, e := range w.tree(relationsPart(part)).SelectElements("Relationship") {
		target := e.SelectAttrValue("Target", "")
		if !path.IsAbs(target) {
			target = path.Join(path.Dir(part), target)
		}
		if path.Base(e.SelectAttrValue("Type", "")) == kind {
			found = append(found, relation{e.SelectAttrValue("Id", ""), strings.TrimPrefix(target, "/"), e})
		}
	}
	return found
}

// beside names a part by its path from the workbook's own folder.
func (w *Workbook) beside(target string) string { return path.Join(path.Dir(w.main), target) }

// addPart lists a new part of the workbook, and returns its name and its relation's ID.
func (w *Workbook) addPart(kind, target string) (part, id string) {
	relations := w.tree(relationsPart(w.main))
	part = w.beside(target)
	id = firstFree("rId%d", func(id string) bool { return relations.FindElement("*[@Id='"+id+"']") != nil })
	// The strict and the usual form of XLSX name their kinds of relation differently.
	family := strings.TrimSuffix(w.relations("", "officeDocument")[0].element.SelectAttrValue("Type", ""), "officeDocument")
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

// Bytes is the changed file.
func (w *Workbook) Bytes() ([]byte, error) {
	changed := map[string]io.WriterTo{}
	for part, tree := range w.trees {
		changed[part] = tree
	}
	for part, sheet := range w.sheets {
		changed[part] = sheet
	}
	replaced := map[*zip.File]bool{w.entry(w.dropped): true}
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for _, part := range slices.Sorted(maps.Keys(changed)) {
		replaced[w.entry(part)] = true
		entry, err := out.Create(part)
		if err == nil {
			_, err = changed[part].WriteTo(entry)
		}
		w.check(err)
	}
	for _, entry := range w.archive.File {
		if !replaced[entry] && !entry.FileInfo().IsDir() {
			w.check(out.Copy(entry))
		}
	}
	w.check(out.Close())
	return file.Bytes(), w.err
}
