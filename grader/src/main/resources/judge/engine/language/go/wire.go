package judge

import (
	"encoding/binary"
	"math"
)

// reader takes the values of a request in order. docs/maintainer/adding-a-language.md has the messages.
type reader struct {
	rest   []byte
	packed int // integers still to come without a tag
}

func (in *reader) take(size int) []byte {
	taken := in.rest[:size]
	in.rest = in.rest[size:]
	return taken
}

func (in *reader) integer() int {
	if in.packed > 0 {
		in.packed--
	} else if tag := in.take(1)[0]; tag == 'T' {
		return 1
	} else if tag != 'I' {
		return 0
	}
	return int(binary.LittleEndian.Uint64(in.take(8)))
}

func (in *reader) real() float64 {
	if in.packed > 0 || in.rest[0] != 'D' {
		return float64(in.integer())
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(in.take(9)[1:]))
}

func (in *reader) count() int {
	head := in.take(5)
	size := int(binary.LittleEndian.Uint32(head[1:]))
	if head[0] == 'A' {
		in.packed = size
	}
	return size
}

func (in *reader) text() string {
	return string(in.take(in.count()))
}

// writer builds a reply.
type writer []byte

func (out *writer) tag(tag byte) {
	*out = append(*out, tag)
}

func (out *writer) integer(value int64) {
	*out = binary.LittleEndian.AppendUint64(append(*out, 'I'), uint64(value))
}

func (out *writer) real(value float64) {
	*out = binary.LittleEndian.AppendUint64(append(*out, 'D'), math.Float64bits(value))
}

func (out *writer) list(size int) {
	*out = binary.LittleEndian.AppendUint32(append(*out, 'L'), uint32(size))
}

func (out *writer) text(text string) {
	*out = append(binary.LittleEndian.AppendUint32(append(*out, 'S'), uint32(len(text))), text...)
}
