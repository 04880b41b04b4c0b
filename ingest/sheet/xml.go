package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
)

// longestToken is far more than the 32,767 characters that a cell may hold.
const longestToken = 1 << 20

var errMalformed = errors.New("malformed XML")

// scanner steps through the tags of a workbook's XML. It stands in for encoding/xml,
// which is several times too slow for a season's logs, and allocates nothing for a tag.
type scanner struct {
	in    *bufio.Reader
	err   error
	depth int
	whole bool // the root element has been closed

	tag           []byte // without its angle brackets
	name          []byte // without any prefix
	opens, closes bool   // both for an empty element
	before        []byte // the text before the tag, still escaped
}

func newScanner(r io.Reader) *scanner {
	return &scanner{in: bufio.NewReaderSize(r, 64<<10)}
}

// next moves to the next tag. After it returns false, err is nil only if the document was whole.
func (s *scanner) next() bool {
	s.before = s.before[:0]
	for s.err == nil {
		if s.before, s.err = s.readUntil('<', s.before); s.err != nil {
			break
		}
		s.tag, s.err = s.readUntil('>', s.tag[:0])
		for s.err == nil && !isWholeTag(s.tag) {
			s.tag, s.err = s.readUntil('>', append(s.tag, '>'))
		}
		switch {
		case s.err != nil || len(s.tag) == 0:
			s.err = errMalformed
		case s.tag[0] != '!' && s.tag[0] != '?':
			s.splitTag()
			return true
		case bytes.HasPrefix(s.tag, []byte("![CDATA[")):
			s.before = append(s.before, html.EscapeString(string(s.tag[len("![CDATA["):len(s.tag)-len("]]")]))...)
		}
	}
	if errors.Is(s.err, io.EOF) && s.whole {
		s.err = nil
	}
	return false
}

func (s *scanner) readUntil(end byte, into []byte) ([]byte, error) {
	for len(into) < longestToken {
		chunk, err := s.in.ReadSlice(end)
		if err == nil {
			return append(into, chunk[:len(chunk)-1]...), nil
		}
		if into = append(into, chunk...); !errors.Is(err, bufio.ErrBufferFull) {
			return into, err
		}
	}
	return into, errMalformed
}

// isWholeTag reports whether the > that follows ends the tag, and is not within a comment or quotes.
func isWholeTag(tag []byte) bool {
	if len(tag) > 0 && tag[0] == '!' {
		return (!bytes.HasPrefix(tag, []byte("!--")) || bytes.HasSuffix(tag, []byte("--"))) &&
			(!bytes.HasPrefix(tag, []byte("![CDATA[")) || bytes.HasSuffix(tag, []byte("]]")))
	}
	if len(tag) > 0 && tag[0] == '?' {
		return tag[len(tag)-1] == '?'
	}
	var quote byte
	for _, c := range tag {
		switch {
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		}
	}
	return quote == 0
}

func (s *scanner) splitTag() {
	s.opens = s.tag[0] != '/'
	s.closes = !s.opens || s.tag[len(s.tag)-1] == '/'
	start := 0
	if s.opens {
		s.depth++
	} else {
		start = 1
	}
	if s.closes {
		s.depth--
	}
	s.whole = s.depth == 0
	end := start
	for ; end < len(s.tag) && s.tag[end] > ' ' && s.tag[end] != '/'; end++ {
		if s.tag[end] == ':' {
			start = end + 1
		}
	}
	s.name = s.tag[start:end]
}

// at reports whether the scanner is at the start of an element with this name.
func (s *scanner) at(name string) bool { return s.opens && string(s.name) == name }

// attributes yields the tag's attributes, without prefixes and still escaped.
func (s *scanner) attributes(yield func(name, value []byte) bool) {
	tag, start := s.tag, 0
	for i := 0; i < len(tag); i++ {
		switch c := tag[i]; {
		case c == '"' || c == '\'':
			length := bytes.IndexByte(tag[i+1:], c)
			name := tag[start:i]
			for len(name) > 0 && (name[len(name)-1] == '=' || name[len(name)-1] <= ' ') {
				name = name[:len(name)-1]
			}
			if length < 0 || !yield(name, tag[i+1:i+1+length]) {
				return
			}
			i += length + 1
			start = i + 1
		case c > ' ' && c != '=' && i > 0 && (tag[i-1] <= ' ' || tag[i-1] == ':'):
			start = i
		}
	}
}

func (s *scanner) attribute(wanted string) string {
	for name, value := range s.attributes {
		if string(name) == wanted {
			return html.UnescapeString(string(value))
		}
	}
	return ""
}

// content returns the escaped text of the element that has just opened. It is good until the next move.
func (s *scanner) content() []byte {
	if s.closes || !s.next() {
		return nil
	}
	return s.before
}

// within moves to the next tag, and reports whether it is inside the element that opened at this depth.
func (s *scanner) within(depth int) bool { return s.next() && s.depth >= depth }
