package harness

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// A reader fills an argument from the request, and a writer adds a result to the reply. They are
// chosen once, by the types that the solution declares.
type (
	reader func(in *input, nodes *callNodes, into reflect.Value)
	writer func(out *output, nodes *callNodes, from reflect.Value)
)

var integerSlice = reflect.TypeOf([]int(nil))

// The kinds of Go type that may stand for each of a card's simple types.
var simpleKinds = map[string][]reflect.Kind{
	"int":    {reflect.Int, reflect.Int32, reflect.Int64},
	"long":   {reflect.Int, reflect.Int64},
	"bits":   {reflect.Int, reflect.Int32, reflect.Int64, reflect.Uint, reflect.Uint32, reflect.Uint64},
	"float":  {reflect.Float64},
	"bool":   {reflect.Bool},
	"char":   {reflect.Uint8, reflect.Int32},
	"string": {reflect.String},
}

// reader is nil if the declared type cannot hold the named one.
func (s *signature) reader(name string, declared reflect.Type) reader {
	if item, isList := itemType(name); isList {
		return s.sliceReader(item, declared)
	}
	if kind := s.nodeTypes[name]; kind != nil {
		if layout := kind.layoutOf(declared); layout != nil {
			return layout.read
		}
		return nil
	}
	if fields := s.rowFields[name]; fields != nil {
		if declared.Kind() == reflect.Slice {
			return s.sliceReader("int", declared)
		}
		return rowReader(fields, declared)
	}
	if !slices.Contains(simpleKinds[name], declared.Kind()) {
		return nil
	}
	if name == "char" {
		return readCharacter
	}
	return readSimple
}

func (s *signature) sliceReader(item string, declared reflect.Type) reader {
	if declared.Kind() != reflect.Slice {
		return nil
	}
	readItem := s.reader(item, declared.Elem())
	if readItem == nil {
		return nil
	}
	if declared == integerSlice {
		return func(in *input, _ *callNodes, into reflect.Value) {
			*(*[]int)(unsafe.Pointer(into.UnsafeAddr())) = in.integers()
		}
	}
	return func(in *input, nodes *callNodes, into reflect.Value) {
		count := in.list()
		into.Set(reflect.MakeSlice(declared, count, count))
		for index := range count {
			readItem(in, nodes, into.Index(index))
		}
	}
}

func readSimple(in *input, _ *callNodes, into reflect.Value) {
	switch {
	case into.CanInt():
		into.SetInt(in.integer())
	case into.CanUint():
		into.SetUint(uint64(in.integer()))
	case into.CanFloat():
		into.SetFloat(in.float())
	case into.Kind() == reflect.Bool:
		into.SetBool(in.tag() == trueTag)
	default:
		into.SetString(in.text())
	}
}

func readCharacter(in *input, _ *callNodes, into reflect.Value) {
	switch character := in.character(); {
	case into.CanInt():
		into.SetInt(int64(character))
	case character < utf8.RuneSelf:
		into.SetUint(uint64(character))
	default:
		panic(wrongSignature{message: "a byte cannot hold '" + string(character) + "'; use rune"})
	}
}

// rowReader makes a struct with these fields, or a pointer to one.
func rowReader(names []string, declared reflect.Type) reader {
	class := declared
	if declared.Kind() == reflect.Pointer {
		class = declared.Elem()
	}
	fields := make([]integerField, len(names))
	for index, name := range names {
		var isFound bool
		if fields[index], isFound = integerFieldNamed(class, name); !isFound {
			return nil
		}
	}
	return func(in *input, _ *callNodes, into reflect.Value) {
		if class != declared {
			into.Set(reflect.New(class))
			into = into.Elem()
		}
		for index := range in.list() {
			fields[index].set(unsafe.Pointer(into.UnsafeAddr()), int(in.integer()))
		}
	}
}

// writer is nil if the declared type cannot stand for the named one.
func (s *signature) writer(name string, declared reflect.Type) writer {
	if item, isList := itemType(name); isList {
		return s.sliceWriter(item, declared)
	}
	if kind := s.nodeTypes[name]; kind != nil {
		if layout := kind.layoutOf(declared); layout != nil {
			return layout.write
		}
		return nil
	}
	// A result is compared by its value, so any integer type will do for any other.
	if name == "int" || name == "long" {
		name = "bits"
	}
	if !slices.Contains(simpleKinds[name], declared.Kind()) {
		return nil
	}
	if name == "char" {
		return writeCharacter
	}
	return writeSimple
}

// sliceWriter takes an array too. A nil slice is an empty list.
func (s *signature) sliceWriter(item string, declared reflect.Type) writer {
	if declared.Kind() != reflect.Slice && declared.Kind() != reflect.Array {
		return nil
	}
	writeItem := s.writer(item, declared.Elem())
	if writeItem == nil {
		return nil
	}
	if declared == integerSlice {
		return func(out *output, _ *callNodes, from reflect.Value) {
			out.integers(unsafe.Slice((*int)(from.UnsafePointer()), from.Len()))
		}
	}
	return func(out *output, nodes *callNodes, from reflect.Value) {
		out.list(from.Len())
		for index := range from.Len() {
			writeItem(out, nodes, from.Index(index))
		}
	}
}

func writeSimple(out *output, _ *callNodes, from reflect.Value) {
	switch {
	case from.CanInt():
		out.integer(from.Int())
	case from.CanUint() && int64(from.Uint()) < 0:
		out.float(float64(from.Uint()))
	case from.CanUint():
		out.integer(int64(from.Uint()))
	case from.CanFloat():
		out.float(from.Float())
	case from.Kind() == reflect.Bool:
		out.boolean(from.Bool())
	default:
		out.text(from.String())
	}
}

func writeCharacter(out *output, _ *callNodes, from reflect.Value) {
	if from.CanInt() {
		out.text(string(rune(from.Int())))
	} else {
		out.text(string(rune(from.Uint())))
	}
}

// nameOf spells a type as the solution does.
func nameOf(declared reflect.Type) string {
	return strings.NewReplacer("main.", "", "uint8", "byte").Replace(declared.String())
}
