package js

import (
	"maps"
	"reflect"
	"slices"

	"github.com/dop251/goja"
)

// Wrappable is a pointer to a struct that embeds [Wrapper].
type Wrappable interface {
	// Interface names the interface that the value is an instance of.
	Interface() string
	wrapper() *Wrapper
}

// Derived is a value that embeds the Go value of its parent interface, as a File embeds a Blob.
type Derived interface {
	// Super returns a pointer to the embedded value.
	Super() any
}

// Wrapper remembers the one object that stands for a Go value.
type Wrapper struct{ object *goja.Object }

func (w *Wrapper) wrapper() *Wrapper { return w }

// Wrap returns the object that stands for value, and makes it if there is none.
func (r *Realm) Wrap(value Wrappable) *goja.Object {
	w := value.wrapper()
	if w.object != nil {
		return w.object
	}
	if value, ok := value.(Exotic); ok {
		w.object = r.wrapExotic(value)
		return w.object
	}
	object := r.VM.CreateObject(r.Prototype(value.Interface()))
	if value, ok := value.(Overlaid); ok {
		if lookup := value.Overlay(); lookup != nil {
			object = r.overlay(object, lookup)
		}
	}
	r.Bind(value, object)
	return object
}

// Bind makes an existing object, such as the global one or a proxy, stand for value.
func (r *Realm) Bind(value Wrappable, object *goja.Object) {
	value.wrapper().object, r.values[object] = object, value
}

// Unwrap returns the T that an object stands for, or that its Go value derives from.
func Unwrap[T any](r *Realm, v goja.Value) (found T, ok bool) {
	object, _ := v.(*goja.Object)
	value := any(r.valueOf(object))
	for {
		if found, ok = value.(T); ok {
			return found, true
		}
		derived, ok := value.(Derived)
		if !ok {
			return found, false
		}
		value = derived.Super()
	}
}

// Value converts a Go value for scripts. Nil is null, a [Wrappable] is its object, and a slice,
// or a map with string keys, is copied into a plain array or object.
func (r *Realm) Value(v any) goja.Value {
	switch v := v.(type) {
	case nil, string, bool, int, float64:
		return r.VM.ToValue(v)
	case *goja.Object:
		return r.VM.ToValue(v) // which turns a nil one into null
	case goja.Value:
		return v
	case Wrappable:
		if reflect.ValueOf(v).IsNil() {
			return goja.Null()
		}
		return r.Wrap(v)
	case map[string]any:
		return r.record(v)
	}
	if list := reflect.ValueOf(v); list.Kind() == reflect.Slice {
		items := make([]any, list.Len())
		for i := range items {
			items[i] = r.Value(list.Index(i).Interface())
		}
		return r.VM.NewArray(items...)
	}
	return r.VM.ToValue(v)
}

// record sorts the keys, as Web IDL does those of a dictionary.
func (r *Realm) record(fields map[string]any) *goja.Object {
	object := r.VM.NewObject()
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		_ = object.DefineDataProperty(key, r.Value(fields[key]), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
	}
	return object
}
