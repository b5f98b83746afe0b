package js

import (
	"reflect"

	"github.com/dop251/goja"
)

// Call is a script's call of a native function.
type Call struct {
	*Realm
	goja.FunctionCall
	// NewTarget is the class that is being constructed, or nil.
	NewTarget *goja.Object
}

// Has reports whether argument i was given and is not undefined.
func (c Call) Has(i int) bool { return !goja.IsUndefined(c.Argument(i)) }

// Required returns argument i, and throws if there are too few.
func (c Call) Required(i int) goja.Value {
	if i >= len(c.Arguments) {
		c.ThrowType("%d arguments required, but only %d present", i+1, len(c.Arguments))
	}
	return c.Arguments[i]
}

// String returns a required argument as a string.
func (c Call) String(i int) string { return c.Required(i).String() }

// StringOr returns an optional argument as a string.
func (c Call) StringOr(i int, fallback string) string {
	if !c.Has(i) {
		return fallback
	}
	return c.String(i)
}

// Int returns an argument as an integer, which is 0 if it is missing or not a number.
func (c Call) Int(i int) int { return int(c.Argument(i).ToInteger()) }

// Bool returns whether an argument is truthy.
func (c Call) Bool(i int) bool { return c.Argument(i).ToBoolean() }

// Arg returns the T that a required argument stands for, and throws if it is anything else.
func Arg[T any](c Call, i int) T { return As[T](c.Realm, c.Required(i)) }

// As returns the T that v stands for, and throws if it is anything else.
func As[T any](r *Realm, v goja.Value) T {
	value, ok := Unwrap[T](r, v)
	if !ok {
		r.ThrowType("a parameter is not of the right type")
	}
	return value
}

// Items returns what an iterable yields, and throws if v is not one.
func (r *Realm) Items(v goja.Value) (items []goja.Value) {
	r.VM.ForOf(v, func(item goja.Value) bool {
		items = append(items, item)
		return true
	})
	return items
}

// Strings is [Realm.Items] for a sequence of strings.
func (r *Realm) Strings(v goja.Value) (items []string) {
	for _, item := range r.Items(v) {
		items = append(items, item.String())
	}
	return items
}

// Member returns a member of a dictionary. It is undefined if that is missing, or if dictionary is no object.
func Member(dictionary goja.Value, name string) goja.Value {
	if object, ok := dictionary.(*goja.Object); ok {
		if value := object.Get(name); value != nil {
			return value
		}
	}
	return goja.Undefined()
}

// IsNullish reports whether v is null or undefined.
func IsNullish(v goja.Value) bool { return v == nil || goja.IsUndefined(v) || goja.IsNull(v) }

// Bytes returns the memory of an ArrayBuffer, a typed array or a DataView, without copying it.
func (r *Realm) Bytes(v goja.Value) (data []byte, ok bool) {
	isBuffer := func(v goja.Value) bool { return v.ExportType() == reflect.TypeFor[goja.ArrayBuffer]() }
	ok = (isBuffer(v) || isBuffer(Member(v, "buffer"))) && r.VM.ExportTo(v, &data) == nil
	return data, ok
}

// Uint8Array returns a view that takes over data.
func (r *Realm) Uint8Array(data []byte) *goja.Object {
	return r.Construct("Uint8Array", r.VM.NewArrayBuffer(data))
}
