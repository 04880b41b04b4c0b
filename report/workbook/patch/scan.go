package patch

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strconv"
)

// element is one XML element, as it is spelt in its file. A sheet's rows are kept so:
// a tree of a season's million cells would take many times the time and memory.
type element []byte

// elements yields the elements of a name, none of which may hold another, and where each starts.
func elements(data []byte, name string) iter.Seq2[int, element] {
	opening, closing := []byte("<"+name), []byte("</"+name)
	return func(yield func(int, element) bool) {
		for at := 0; ; {
			start := findTag(data, at, opening)
			if start < 0 {
				return
			}
			at = start + tagLength(data[start:])
			if data[at-2] != '/' {
				if at = findTag(data, at, closing); at < 0 {
					return
				}
				at += tagLength(data[at:])
			}
			if !yield(start, data[start:at]) {
				return
			}
		}
	}
}

// findTag finds a tag by its start, passing over those whose names only begin alike.
func findTag(data []byte, from int, start []byte) int {
	for {
		found := bytes.Index(data[from:], start)
		from += found + len(start)
		if found < 0 || from >= len(data) {
			return -1
		}
		if next := data[from]; next <= ' ' || next == '>' || next == '/' {
			return from - len(start)
		}
	}
}

// tagLength measures the tag that data starts with.
func tagLength(data []byte) int {
	var quote byte
	for i, c := range data {
		switch {
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '>':
			return i + 1
		}
	}
	return len(data)
}

// attributes yields the element's attributes, with their values still escaped.
func (e element) attributes() iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		tag := []byte(e[:tagLength(e)])
		tag = tag[max(0, bytes.IndexAny(tag, " \t\r\n")):]
		for {
			name, rest, _ := bytes.Cut(tag, []byte("="))
			if rest = bytes.TrimSpace(rest); len(rest) == 0 {
				return
			}
			var value []byte
			value, tag, _ = bytes.Cut(rest[1:], rest[:1])
			if !yield(bytes.TrimSpace(name), value) {
				return
			}
		}
	}
}

func (e element) copyAttributes(out *bytes.Buffer, except ...string) {
	for name, value := range e.attributes() {
		if !slices.Contains(except, string(name)) {
			fmt.Fprintf(out, ` %s="%s"`, name, value)
		}
	}
}

func (e element) attribute(name string) string {
	for candidate, value := range e.attributes() {
		if string(candidate) == name {
			return string(value)
		}
	}
	return ""
}

// number is an attribute that is a whole number, or 0.
func (e element) number(name string) int {
	n, _ := strconv.Atoi(e.attribute(name))
	return n
}

// content is what stands between the element's tags.
func (e element) content() []byte {
	inside := e[tagLength(e):]
	return inside[:max(0, bytes.LastIndexByte(inside, '<'))]
}

// child is the first element of a name within e, or nil.
func (e element) child(name string) element {
	for _, found := range elements(e.content(), name) {
		return found
	}
	return nil
}
