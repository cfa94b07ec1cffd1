package harness

import (
	"fmt"
	"reflect"
)

// Function is one of the solution's, as src/lang/go/glue.rs finds it.
type Function struct {
	Name string
	Line int
	// A method's first parameter is a pointer to its receiver.
	IsMethod bool
	Value    any
}

// function is a Function that fits the card, with what converts its values.
type function struct {
	Function
	functionSpec
	callable    reflect.Value
	paramTypes  []reflect.Type
	readParams  []reader
	writeResult writer
}

// call holds the arguments of one call, after a place for the receiver.
type call struct {
	function  *function
	arguments []reflect.Value
	nodes     callNodes
}

func (f Function) refuse(format string, details ...any) {
	panic(wrongSignature{"`" + f.Name + "` " + fmt.Sprintf(format, details...), f.Line})
}

func (s *signature) bind(found Function, spec functionSpec) *function {
	bound := &function{Function: found, functionSpec: spec, callable: reflect.ValueOf(found.Value)}
	if bound.callable.Kind() != reflect.Func {
		found.refuse("is not a function")
	}
	declared := bound.callable.Type()
	for index := range declared.NumIn() {
		if index > 0 || !found.IsMethod {
			bound.paramTypes = append(bound.paramTypes, declared.In(index))
		}
	}
	if len(bound.paramTypes) != len(spec.params) || declared.IsVariadic() {
		found.refuse("has the wrong number of parameters")
	}
	for index, paramType := range bound.paramTypes {
		read := s.reader(spec.params[index], paramType)
		if read == nil {
			found.refuse("takes %s as parameter %d%s", nameOf(paramType), index+1, fieldAdvice(paramType))
		}
		bound.readParams = append(bound.readParams, read)
	}
	var resultType reflect.Type
	switch {
	case spec.result == "":
		return bound
	case spec.inPlace >= 0:
		resultType = bound.paramTypes[spec.inPlace]
	case declared.NumOut() == 1:
		resultType = declared.Out(0)
	default:
		found.refuse("must return one value")
	}
	if bound.writeResult = s.writer(spec.result, resultType); bound.writeResult == nil {
		found.refuse("returns %s%s", nameOf(resultType), fieldAdvice(resultType))
	}
	return bound
}

// fieldAdvice is for a type whose name alone may look right.
func fieldAdvice(declared reflect.Type) string {
	switch declared.Kind() {
	case reflect.Pointer, reflect.Slice:
		return fieldAdvice(declared.Elem())
	case reflect.Struct:
		return ", which is another type or lacks the usual fields"
	}
	return ""
}

func (f *function) readCall(in *input) *call {
	read := &call{function: f, arguments: make([]reflect.Value, 1+len(f.paramTypes))}
	for index, paramType := range f.paramTypes {
		read.arguments[1+index] = reflect.New(paramType).Elem()
		f.readParams[index](in, &read.nodes, read.arguments[1+index])
	}
	return read
}

// run gives the value that holds the result, if there is one.
func (c *call) run(receiver reflect.Value) (result reflect.Value) {
	c.arguments[0] = receiver
	passed := c.arguments
	if !c.function.IsMethod {
		passed = passed[1:]
	}
	results := c.function.callable.Call(passed)
	if c.function.inPlace >= 0 {
		return c.arguments[1+c.function.inPlace]
	}
	if len(results) > 0 {
		result = results[0]
	}
	return result
}

func (c *call) write(out *output, result reflect.Value) {
	if c.function.writeResult == nil {
		out.null()
	} else {
		c.function.writeResult(out, &c.nodes, result)
	}
}
