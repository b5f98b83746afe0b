package js

import (
	"runtime/metrics"

	"github.com/dop251/goja"
)

// A goja object has no slot for its Go value, so the realm has a table of them, and that keeps both
// alive. Now and then the values move into a private field of their own objects, which is slower
// to read but lets the collector take the two together. One that is used again returns to the table.

// The table is emptied each time the process has allocated this much, since a few wrappers may hold
// large things, and so much more for each that stayed in it, which bounds the share of time taken.
const releaseBytes, releaseBytesEach = 32 << 20, 512

// holderSource adds a field to an object that it did not make, as a base class may return any object.
const holderSource = `(() => {
  class Holder extends (function (object) { return object; }) {
    #value;
    static put = (object, value) => { (#value in object ? object : new Holder(object)).#value = value; };
    static get = (object) => #value in object ? object.#value : undefined;
  }
  return Holder;
})`

// Anchored is a value that may be known to be in use, as a node in the document is.
type Anchored interface{ Anchored() bool }

// held passes a Go value through scripts' code, to which it is undefined.
type held struct {
	goja.Value
	value Wrappable
}

// wrappers finds the Go value of an object. Unlike with goja's own host objects, scripts can subclass these and give them private fields.
type wrappers struct {
	values    map[*goja.Object]Wrappable
	releaseAt uint64 // in bytes allocated
	allocated [1]metrics.Sample
	put, get  func(goja.FunctionCall) goja.Value
}

// Release lets the wrappers that nothing else refers to be collected, if it is time to. No script may be running.
func (r *Realm) Release() {
	r.allocated[0].Name = "/gc/heap/allocs:bytes"
	metrics.Read(r.allocated[:])
	now := r.allocated[0].Value.Uint64()
	if r.releaseAt == 0 {
		r.releaseAt = now + releaseBytes
	}
	if now < r.releaseAt {
		return
	}
	if r.put == nil {
		// Called as Go functions, they set off no microtasks.
		holder := r.Library("holder.js", holderSource)()
		r.put, r.get = holder.Get("put").Export().(func(goja.FunctionCall) goja.Value), holder.Get("get").Export().(func(goja.FunctionCall) goja.Value)
	}
	remaining := map[*goja.Object]Wrappable{}
	for object, value := range r.values {
		anchor, ok := value.(Anchored)
		if ok && anchor.Anchored() || r.tryCall(r.put, object, held{goja.Undefined(), value}) == nil {
			remaining[object] = value
		}
	}
	r.values, r.releaseAt = remaining, now+releaseBytes+releaseBytesEach*uint64(len(remaining))
}

// valueOf returns the Go value that an object stands for, or nil.
func (r *Realm) valueOf(object *goja.Object) Wrappable {
	value := r.values[object]
	if value != nil || object == nil {
		return value
	}
	if value = unwrapExotic(object); value == nil && r.get != nil {
		if found, ok := r.tryCall(r.get, object).(held); ok {
			value, r.values[object] = found.value, found.value
		}
	}
	return value
}

// tryCall returns nil for an exception, which goja throws at the private fields of a dynamic object.
func (r *Realm) tryCall(function func(goja.FunctionCall) goja.Value, args ...goja.Value) (result goja.Value) {
	_ = r.VM.Try(func() { result = function(goja.FunctionCall{Arguments: args}) })
	return result
}
