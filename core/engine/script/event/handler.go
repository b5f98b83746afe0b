package event

import (
	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// handler is the value of an attribute such as onclick. It keeps its place among the listeners when it is replaced.
type handler struct {
	value   goja.Value
	compile func() goja.Value
}

// Handlers adds an on... attribute for each type of event.
func Handlers[T Receiver](c js.Class[T], eventTypes ...string) {
	for _, eventType := range eventTypes {
		c.Accessor("on"+eventType,
			func(on T) any { return Handler(on, eventType) },
			func(on T, v goja.Value) { SetHandler(on, eventType, v) })
	}
}

// Handler returns the value of an on... attribute.
func Handler(on Receiver, eventType string) goja.Value {
	if l := handlerOf(on, eventType); l != nil {
		return l.handler.get()
	}
	return goja.Null()
}

// SetHandler sets an on... attribute. Anything but an object clears it.
func SetHandler(on Receiver, eventType string, value goja.Value) {
	if _, ok := value.(*goja.Object); ok {
		SetLazyHandler(on, eventType, func() goja.Value { return value })
	} else {
		remove(on, eventType, handlerOf(on, eventType))
	}
}

// SetLazyHandler sets an on... attribute to what compile returns when it is first needed.
func SetLazyHandler(on Receiver, eventType string, compile func() goja.Value) {
	if l := handlerOf(on, eventType); l != nil {
		l.handler.compile = compile
	} else {
		add(on, eventType, &listener{handler: &handler{compile: compile}})
	}
}

func handlerOf(on Receiver, eventType string) *listener {
	for _, l := range on.target().listeners(eventType) {
		if l.handler != nil && !l.removed {
			return l
		}
	}
	return nil
}

func (h *handler) get() goja.Value {
	if compile := h.compile; compile != nil {
		h.compile, h.value = nil, goja.Null() // compile may report an error, which may come back here
		h.value = compile()
	}
	return h.value
}

func (h *handler) call(r *js.Realm, e *Event) {
	on, args, cancelling := e.at.Receiver, []any{e}, false
	// window.onerror takes the error in pieces, and cancels with true.
	if e.Type == "error" && e.Class == "ErrorEvent" && r.Wrap(on) == r.VM.GlobalObject() {
		args, cancelling = nil, true
		for _, field := range []string{"message", "filename", "lineno", "colno", "error"} {
			args = append(args, r.Wrap(e).Get(field))
		}
	}
	result := r.Invoke(h.get(), on, args...)
	if result.StrictEquals(r.Value(cancelling)) || e.Class == "BeforeUnloadEvent" && !js.IsNullish(result) {
		e.cancel()
	}
}
