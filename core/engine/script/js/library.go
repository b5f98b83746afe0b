package js

import (
	"strings"

	"github.com/dop251/goja"
)

// Apply calls a function, and lets what it throws pass on to the script that is running.
func (r *Realm) Apply(function goja.Value, this any, args ...any) goja.Value {
	call, ok := goja.AssertFunction(function)
	if !ok {
		r.ThrowType("a callback is not a function")
	}
	return rethrow(call(r.Value(this), r.list(args)...))
}

// Construct makes an instance of an interface or a built-in, as new does.
func (r *Realm) Construct(name string, args ...any) *goja.Object {
	return rethrow(r.VM.New(r.Constructor(name), r.list(args)...))
}

// Library returns what a function written in JavaScript returns for args.
// Its source is compiled, and it is called, when that is first needed.
func (r *Realm) Library(name, source string, args ...any) func() *goja.Object {
	var exports *goja.Object
	return func() *goja.Object {
		if exports == nil {
			exports = r.Apply(rethrow(r.VM.RunScript("gander:"+name, source)), nil, args...).ToObject(r.VM)
		}
		return exports
	}
}

// ExportLazily makes globals of some of a library's exports, whose names are separated by spaces.
func (r *Realm) ExportLazily(library func() *goja.Object, names string) {
	for name := range strings.FieldsSeq(names) {
		r.Lazy(name, func() any { return library().Get(name) })
	}
}

func (r *Realm) list(args []any) []goja.Value {
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = r.Value(arg)
	}
	return values
}

func rethrow[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
