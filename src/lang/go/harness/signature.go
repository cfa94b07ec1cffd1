package harness

import (
	"os"
	"strings"
)

// signature is what src/lang/spec.rs writes. Types go by their names in card.toml.
type signature struct {
	kind        string
	hasSecret   bool
	constructor functionSpec
	functions   []functionSpec
	nodeTypes   map[string]*nodeType
	rowFields   map[string][]string
}

type functionSpec struct {
	name   string
	params []string
	// Empty if there is none.
	result string
	// The index of the parameter that holds the result, or -1.
	inPlace int
}

type nodeType struct {
	valueField string
	linkFields []string

	hasLinkList, isReference, mustBeCopy, mustKeepOriginal bool
}

func readSignature(path string) *signature {
	bytes, err := os.ReadFile(path)
	if err != nil {
		panic(err)
	}
	parts := (&input{bytes: bytes}).value().([]any)
	read := &signature{
		kind:        parts[0].(string),
		hasSecret:   parts[7] != nil,
		constructor: functionSpec{params: texts(parts[2]), inPlace: -1},
		nodeTypes:   map[string]*nodeType{},
		rowFields:   map[string][]string{},
	}
	for _, function := range itemsOf[[]any](parts[3]) {
		result, _ := function[2].(string)
		inPlace, isInPlace := function[3].(int)
		if !isInPlace {
			inPlace = -1
		}
		spec := functionSpec{texts(function[0])[0], texts(function[1]), result, inPlace}
		read.functions = append(read.functions, spec)
	}
	for _, node := range itemsOf[[]any](parts[4]) {
		rules := itemsOf[bool](node[4:8])
		read.nodeTypes[node[0].(string)] = &nodeType{
			node[2].(string), texts(node[3]), rules[0], rules[1], rules[2], rules[3],
		}
	}
	for _, class := range itemsOf[[]any](parts[6]) {
		read.rowFields[class[0].(string)] = texts(class[1])
	}
	return read
}

func itemsOf[Item any](list any) []Item {
	var items []Item
	for _, item := range list.([]any) {
		items = append(items, item.(Item))
	}
	return items
}

func texts(list any) []string {
	return itemsOf[string](list)
}

// itemType gives T for `T[]` and `list<T>`.
func itemType(name string) (item string, isList bool) {
	if item, isArray := strings.CutSuffix(name, "[]"); isArray {
		return item, true
	}
	item, isList = strings.CutPrefix(name, "list<")
	return strings.TrimSuffix(item, ">"), isList
}
