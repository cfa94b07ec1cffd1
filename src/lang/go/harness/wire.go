package harness

import (
	"encoding/binary"
	"math"
	"os"
	"unicode/utf8"
)

// docs/architecture.md has the table of tags.
const (
	nullTag = iota
	falseTag
	trueTag
	integerTag
	floatTag
	stringTag
	listTag
	packedIntegersTag
	packedCharactersTag
	malformedTag
)

// input reads values in the order that drill wrote them.
type input struct {
	bytes []byte
	// How many items of a packed list are still to come. They have no tags.
	packed int
}

func (in *input) take(count int) []byte {
	taken := in.bytes[:count]
	in.bytes = in.bytes[count:]
	return taken
}

func (in *input) tag() byte {
	return in.take(1)[0]
}

func (in *input) count() int {
	return int(binary.LittleEndian.Uint32(in.take(4)))
}

// list gives the number of items, which the caller reads next.
func (in *input) list() int {
	tag, count := in.tag(), in.count()
	if tag == packedCharactersTag {
		count = utf8.RuneCount(in.bytes[:count])
	}
	if tag != listTag {
		in.packed = count
	}
	return count
}

func (in *input) integer() int64 {
	if in.packed > 0 {
		in.packed--
		return int64(int32(in.count()))
	}
	return int64(binary.LittleEndian.Uint64(in.take(9)[1:]))
}

func (in *input) integers() []int {
	numbers := make([]int, in.list())
	if in.packed == 0 {
		for index := range numbers {
			numbers[index] = int(in.integer())
		}
		return numbers
	}
	in.packed = 0
	bytes := in.take(4 * len(numbers))
	for index := range numbers {
		numbers[index] = int(int32(binary.LittleEndian.Uint32(bytes[4*index:])))
	}
	return numbers
}

func (in *input) float() float64 {
	if in.packed > 0 || in.bytes[0] == integerTag {
		return float64(in.integer())
	}
	return math.Float64frombits(uint64(in.integer()))
}

func (in *input) character() rune {
	if in.packed > 0 {
		in.packed--
	} else {
		in.take(5)
	}
	character, size := utf8.DecodeRune(in.bytes)
	in.take(size)
	return character
}

func (in *input) text() string {
	in.tag()
	return string(in.take(in.count()))
}

// value reads whatever comes next in a signature, which has no floats or characters.
func (in *input) value() any {
	if in.packed > 0 || in.bytes[0] == integerTag {
		return int(in.integer())
	}
	switch in.bytes[0] {
	case nullTag:
		in.tag()
		return nil
	case falseTag, trueTag:
		return in.tag() == trueTag
	case stringTag:
		return in.text()
	}
	items := make([]any, in.list())
	for index := range items {
		items[index] = in.value()
	}
	return items
}

// output holds finished replies, and after them the one that is being written.
type output struct {
	file     *os.File
	bytes    []byte
	finished int
}

// start drops a reply that is not finished.
func (out *output) start() {
	out.bytes = append(out.bytes[:out.finished], 0, 0, 0, 0)
}

func (out *output) finish() {
	reply := out.bytes[out.finished:]
	binary.LittleEndian.PutUint32(reply, uint32(len(reply)-4))
	out.finished = len(out.bytes)
}

func (out *output) send() {
	if _, err := out.file.Write(out.bytes); err != nil {
		os.Exit(1)
	}
	out.bytes, out.finished = out.bytes[:0], 0
}

func (out *output) header(tag byte, count int) {
	out.bytes = binary.LittleEndian.AppendUint32(append(out.bytes, tag), uint32(count))
}

// list starts a list, whose items the caller writes next.
func (out *output) list(count int) {
	out.header(listTag, count)
}

func (out *output) null() {
	out.bytes = append(out.bytes, nullTag)
}

func (out *output) boolean(truth bool) {
	if truth {
		out.bytes = append(out.bytes, trueTag)
	} else {
		out.bytes = append(out.bytes, falseTag)
	}
}

func (out *output) integer(number int64) {
	out.bytes = binary.LittleEndian.AppendUint64(append(out.bytes, integerTag), uint64(number))
}

func (out *output) integers(numbers []int) {
	start := len(out.bytes)
	out.header(packedIntegersTag, len(numbers))
	for _, number := range numbers {
		if number != int(int32(number)) {
			out.bytes = out.bytes[:start]
			out.list(len(numbers))
			for _, wide := range numbers {
				out.integer(int64(wide))
			}
			return
		}
		out.bytes = binary.LittleEndian.AppendUint32(out.bytes, uint32(number))
	}
}

func (out *output) float(number float64) {
	out.bytes = binary.LittleEndian.AppendUint64(append(out.bytes, floatTag), math.Float64bits(number))
}

func (out *output) text(text string) {
	if !utf8.ValidString(text) {
		panic(malformed("a string that is not valid UTF-8"))
	}
	out.tagged(stringTag, text)
}

func (out *output) tagged(tag byte, text string) {
	out.header(tag, len(text))
	out.bytes = append(out.bytes, text...)
}
