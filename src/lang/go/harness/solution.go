package harness

import (
	"reflect"
	"slices"
)

// solution calls the functions of a file as the card's signature says.
type solution struct {
	kind      string
	hasSecret bool
	// Nil where the class's zero value serves, or there is no class.
	constructor *function
	functions   []*function
}

func load(s *signature, constructor Function, functions []Function) *solution {
	loaded := &solution{kind: s.kind, hasSecret: s.hasSecret}
	if constructor.Value != nil {
		loaded.constructor = s.bind(constructor, s.constructor)
	}
	for index, found := range functions {
		loaded.functions = append(loaded.functions, s.bind(found, s.functions[index]))
	}
	return loaded
}

// answer writes the result of a case, and gives the time that the solution took.
func (s *solution) answer(in *input, out *output, clock func() int64) (nanoseconds int64) {
	in.list()
	if s.kind == "design" {
		return s.replay(in, out, clock)
	}
	last := s.functions[0].readCall(in)
	if s.hasSecret {
		secret, callsMade = int(in.integer()), 0
	}
	started := clock()
	result := last.run(s.instance(s.readConstruction(in)))
	if s.kind == "round-trip" {
		decoder := s.functions[1]
		last = &call{function: decoder, arguments: []reflect.Value{{}, result.Convert(decoder.paramTypes[0])}}
		result = last.run(s.instance(s.readConstruction(in)))
	}
	nanoseconds = clock() - started
	last.write(out, result)
	return nanoseconds
}

func (s *solution) replay(in *input, out *output, clock func() int64) (nanoseconds int64) {
	calls := make([]*call, in.list()-1)
	in.list()
	in.text()
	construction := s.readConstruction(in)
	for index := range calls {
		in.list()
		name := in.text()
		method := slices.IndexFunc(s.functions, func(each *function) bool { return each.name == name })
		calls[index] = s.functions[method].readCall(in)
	}
	out.list(1 + len(calls))
	out.null()
	started := clock()
	instance := s.instance(construction)
	for _, each := range calls {
		// At once, because a later call may change what this one returned.
		each.write(out, each.run(instance))
	}
	return clock() - started
}

func (s *solution) readConstruction(in *input) *call {
	if s.constructor == nil {
		return nil
	}
	return s.constructor.readCall(in)
}

// instance is a pointer to a new value of the class, if there is a class.
func (s *solution) instance(construction *call) (pointer reflect.Value) {
	first := s.functions[0]
	if !first.IsMethod {
		return pointer
	}
	pointer = reflect.New(first.callable.Type().In(0).Elem())
	if construction != nil {
		made := construction.run(reflect.Value{})
		if made.Type() == pointer.Type() {
			return made
		}
		pointer.Elem().Set(made)
	}
	return pointer
}
