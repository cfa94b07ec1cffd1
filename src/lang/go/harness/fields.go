package harness

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// fieldNamed ignores case. Fields are then reached by their offsets, so they need not be exported.
func fieldNamed(class reflect.Type, name string) (field reflect.StructField, isFound bool) {
	if class.Kind() == reflect.Struct {
		for index := range class.NumField() {
			if field = class.Field(index); strings.EqualFold(field.Name, name) {
				return field, true
			}
		}
	}
	return field, false
}

type integerField struct {
	offset uintptr
	isWide bool
}

func integerFieldNamed(class reflect.Type, name string) (integerField, bool) {
	field, isFound := fieldNamed(class, name)
	if !isFound || !slices.Contains(simpleKinds["int"], field.Type.Kind()) {
		return integerField{}, false
	}
	return integerField{field.Offset, field.Type.Size() == 8}, true
}

func (field integerField) get(owner unsafe.Pointer) int {
	if field.isWide {
		return int(*(*int64)(unsafe.Add(owner, field.offset)))
	}
	return int(*(*int32)(unsafe.Add(owner, field.offset)))
}

func (field integerField) set(owner unsafe.Pointer, value int) {
	if field.isWide {
		*(*int64)(unsafe.Add(owner, field.offset)) = int64(value)
	} else {
		*(*int32)(unsafe.Add(owner, field.offset)) = int32(value)
	}
}
