// Package dice gives every roll of a league its own seeded stream, so that no result
// depends on what was played before it or on which core played it.
package dice

import (
	"hash/fnv"
	"math/bits"
)

// Key names a stream. Keys are derived from the seed, the trial and the identity of what is rolled.
type Key uint64

// Name is the key of a word, to be passed to With.
func Name(word string) Key {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(word))
	return Key(hash.Sum64())
}

// With derives the key of one part of k, by the SplitMix64 finaliser.
func (k Key) With(part Key) Key {
	z := (k^0x6a09e667f3bcc909)*0x9e3779b97f4a7c15 + part
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Stream starts the key's rolls.
func (k Key) Stream() Stream { return Stream{state: uint64(k)} }

// Stream is a sequence of rolls, by the wyrand generator. It is a concrete type so that it inlines.
type Stream struct {
	state  uint64
	script []int
}

// Script is a stream whose Roll gives these faces first.
func Script(faces ...int) Stream { return Stream{script: faces} }

// Unused is how many scripted faces have not been rolled.
func (s *Stream) Unused() int { return len(s.script) }

// Uint64 draws 64 random bits. It ignores the script.
func (s *Stream) Uint64() uint64 {
	s.state += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(s.state, s.state^0xe7037ed1a0b428db)
	return hi ^ lo
}

// Bits is Uint64, but gives the script's numbers first.
func (s *Stream) Bits() uint64 {
	if len(s.script) > 0 {
		scripted := s.script[0]
		s.script = s.script[1:]
		return uint64(scripted)
	}
	return s.Uint64()
}

// Float draws a number from 0 up to 1. It ignores the script.
func (s *Stream) Float() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Roll throws one die, giving 1 to sides.
func (s *Stream) Roll(sides int) int {
	if len(s.script) > 0 {
		face := s.script[0]
		s.script = s.script[1:]
		return face
	}
	face, _ := bits.Mul64(s.Uint64(), uint64(sides))
	return int(face) + 1
}
