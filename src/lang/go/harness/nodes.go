package harness

import (
	"reflect"
	"slices"
	"unsafe"
)

const noLink = -1

// node points to one of the solution's structs.
type node = unsafe.Pointer

// table is the form of nodes that docs/architecture.md describes.
type table struct {
	values []int
	// One row of all links; or a row for each node, where the link field is a list.
	links [][]int
}

// callNodes holds the nodes of one call's arguments.
type callNodes struct {
	built     []node
	originals []original
}

// original is an argument that the result must be a copy of.
type original struct {
	kind  *nodeType
	nodes []node
	sent  table
}

// layout says where the solution's own struct keeps the fields of a node type.
type layout struct {
	*nodeType
	class       reflect.Type
	value       integerField
	linkOffsets []uintptr
}

// layoutOf is nil unless the declared type points to a struct with the usual fields.
func (kind *nodeType) layoutOf(declared reflect.Type) *layout {
	if declared.Kind() != reflect.Pointer {
		return nil
	}
	value, hasValue := integerFieldNamed(declared.Elem(), kind.valueField)
	if !hasValue {
		return nil
	}
	found := &layout{nodeType: kind, class: declared.Elem(), value: value}
	linkType := declared
	if kind.hasLinkList {
		linkType = reflect.SliceOf(declared)
	}
	for _, name := range kind.linkFields {
		field, hasField := fieldNamed(found.class, name)
		if !hasField || !linkType.AssignableTo(field.Type) || field.Type.Kind() != linkType.Kind() {
			return nil
		}
		found.linkOffsets = append(found.linkOffsets, field.Offset)
	}
	return found
}

func (l *layout) link(owner node, slot int) *node {
	return (*node)(unsafe.Add(owner, l.linkOffsets[slot]))
}

func (l *layout) linkList(owner node) *[]node {
	return (*[]node)(unsafe.Add(owner, l.linkOffsets[0]))
}

func nodeAt(nodes []node, index int) node {
	if index == noLink {
		return nil
	}
	return nodes[index]
}

func (l *layout) read(in *input, call *callNodes, into reflect.Value) {
	argument := (*node)(unsafe.Pointer(into.UnsafeAddr()))
	if l.isReference {
		*argument = nodeAt(call.built, int(in.integer()))
		return
	}
	in.list()
	sent := table{values: in.integers()}
	rows := 1
	if l.hasLinkList {
		rows = in.list()
	}
	for range rows {
		sent.links = append(sent.links, in.integers())
	}
	nodes := l.build(sent)
	call.built = append(call.built, nodes...)
	if l.mustBeCopy {
		call.originals = append(call.originals, original{l.nodeType, nodes, sent})
	}
	if len(nodes) > 0 {
		*argument = nodes[0]
	}
}

func (l *layout) build(sent table) []node {
	nodes := make([]node, len(sent.values))
	for index, value := range sent.values {
		nodes[index] = reflect.New(l.class).UnsafePointer()
		l.value.set(nodes[index], value)
	}
	for index, owner := range nodes {
		if l.hasLinkList {
			targets := make([]node, len(sent.links[index]))
			for slot, link := range sent.links[index] {
				targets[slot] = nodeAt(nodes, link)
			}
			*l.linkList(owner) = targets
			continue
		}
		for slot := range l.linkOffsets {
			*l.link(owner, slot) = nodeAt(nodes, sent.links[0][index*len(l.linkOffsets)+slot])
		}
	}
	return nodes
}

// tableOf describes these nodes and all that they lead to. It also gives the index of each.
func (l *layout) tableOf(nodes []node) (table, map[node]int) {
	indexes := make(map[node]int, len(nodes))
	for index, each := range nodes {
		indexes[each] = index
	}
	indexOf := func(target node) int {
		if target == nil {
			return noLink
		}
		index, isKnown := indexes[target]
		if !isKnown {
			index = len(nodes)
			indexes[target] = index
			nodes = append(nodes, target)
		}
		return index
	}
	var found table
	var row []int
	for at := 0; at < len(nodes); at++ {
		owner := nodes[at]
		found.values = append(found.values, l.value.get(owner))
		if l.hasLinkList {
			for _, target := range *l.linkList(owner) {
				row = append(row, indexOf(target))
			}
			found.links, row = append(found.links, row), nil
			continue
		}
		for slot := range l.linkOffsets {
			row = append(row, indexOf(*l.link(owner, slot)))
		}
	}
	if !l.hasLinkList {
		found.links = [][]int{row}
	}
	return found, indexes
}

func (l *layout) write(out *output, call *callNodes, from reflect.Value) {
	root := from.UnsafePointer()
	if root == nil {
		out.null()
		return
	}
	if l.isReference {
		out.integer(int64(l.value.get(root)))
		return
	}
	result, reached := l.tableOf([]node{root})
	sharesANode, changedTheOriginal := false, false
	for _, argument := range call.originals {
		if argument.kind != l.nodeType {
			continue
		}
		sharesANode = sharesANode || slices.ContainsFunc(argument.nodes, func(each node) bool {
			_, isReached := reached[each]
			return isReached
		})
		if l.mustKeepOriginal {
			now, _ := l.tableOf(argument.nodes)
			changedTheOriginal = changedTheOriginal || !now.equals(argument.sent)
		}
	}
	out.list(4)
	out.integers(result.values)
	if l.hasLinkList {
		out.list(len(result.links))
	}
	for _, row := range result.links {
		out.integers(row)
	}
	out.boolean(sharesANode)
	out.boolean(changedTheOriginal)
}

func (t table) equals(other table) bool {
	return slices.Equal(t.values, other.values) && slices.EqualFunc(t.links, other.links, slices.Equal)
}
