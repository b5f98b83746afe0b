// Package js binds Go values to goja as Web IDL would: interfaces with real prototypes, built when a
// script first touches them, argument conversions and exceptions. It knows no particular web API.
package js

import (
	"reflect"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
)

// maxCallDepth stops endless recursion well before the Go stack is at risk.
const maxCallDepth = 3000

// Realm is one page's JavaScript world. One goroutine uses it.
type Realm struct {
	VM *goja.Runtime
	// Report receives the exceptions that no script catches.
	Report func(error)

	interfaces map[string]*binding
	wrappers
	states map[reflect.Type]any
}

// State returns the realm's one value of type T, in which a package keeps what its interfaces share.
func State[T any](r *Realm) *T {
	state, ok := r.states[reflect.TypeFor[T]()].(*T)
	if !ok {
		state = new(T)
		r.states[reflect.TypeFor[T]()] = state
	}
	return state
}

// NewRealm returns a realm with the language's globals and DOMException.
func NewRealm(report func(error)) *Realm {
	r := &Realm{VM: goja.New(), Report: report, interfaces: map[string]*binding{}, states: map[reflect.Type]any{}}
	r.values = map[*goja.Object]Wrappable{}
	// A source map comment could otherwise make the parser read a local file.
	r.VM.SetParserOptions(parser.WithDisableSourceMaps)
	r.VM.SetMaxCallStackSize(maxCallDepth)
	Declare(r, "DOMException", "Error", defineException)
	return r
}

// Lazy defines a global whose value is made when it is first read. Scripts may replace it.
func (r *Realm) Lazy(name string, create func() any) {
	global := r.VM.GlobalObject()
	settle := func(value goja.Value) goja.Value {
		_ = global.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
		return value
	}
	get := r.VM.ToValue(func(goja.FunctionCall) goja.Value { return settle(r.Value(create())) })
	set := r.VM.ToValue(func(call goja.FunctionCall) goja.Value { return settle(call.Argument(0)) })
	_ = global.DefineAccessorProperty(name, get, set, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

// Global defines a global function.
func (r *Realm) Global(name string, run func(Call) any) {
	r.Lazy(name, func() any { return r.Function(name, run) })
}

// Function returns a native function.
func (r *Realm) Function(name string, run func(Call) any) *goja.Object {
	return named(r, name, func(call goja.FunctionCall) goja.Value { return r.Value(run(Call{r, call, nil})) })
}

func named(r *Realm, name string, native any) *goja.Object {
	function := r.VM.ToValue(native).(*goja.Object)
	_ = function.DefineDataProperty("name", r.VM.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	return function
}

// Invoke calls a script's callback, and reports an exception in place of throwing it.
// The result is undefined then, and if callback is not a function.
func (r *Realm) Invoke(callback goja.Value, this any, args ...any) goja.Value {
	function, ok := goja.AssertFunction(callback)
	if !ok {
		return goja.Undefined()
	}
	result, err := function(r.Value(this), r.list(args)...)
	if err != nil {
		r.Report(err)
		return goja.Undefined()
	}
	return result
}

// Guard runs Go code that may throw, and reports the exception. It returns whether there was none.
func (r *Realm) Guard(run func()) bool {
	thrown := r.VM.Try(run)
	if thrown != nil {
		r.Report(thrown)
	}
	return thrown == nil
}

// Promise returns a promise and the functions that settle it, which take what [Realm.Value] does.
func (r *Realm) Promise() (promise goja.Value, resolve, reject func(any)) {
	pending, fulfil, fail := r.VM.NewPromise()
	reporting := func(settle func(any) error) func(any) {
		return func(outcome any) {
			if err := settle(r.Value(outcome)); err != nil {
				r.Report(err)
			}
		}
	}
	return r.VM.ToValue(pending), reporting(fulfil), reporting(fail)
}

// Settled returns a promise for what compute returns or throws.
func (r *Realm) Settled(compute func() any) goja.Value {
	promise, resolve, reject := r.Promise()
	var result any
	if thrown := r.VM.Try(func() { result = compute() }); thrown != nil {
		reject(thrown.Value())
	} else {
		resolve(result)
	}
	return promise
}
