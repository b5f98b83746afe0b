package event

import (
	"slices"
	"weak"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// Receiver is a pointer to a struct that embeds [Target].
type Receiver interface {
	js.Wrappable
	target() *Target
}

// Watcher is a Receiver that wants to know when it gains or loses a listener.
type Watcher interface{ ListenersChanged(eventType string) }

// Target is an EventTarget. Embed it in place of [js.Wrapper], and declare the interface with the parent "EventTarget".
type Target struct {
	js.Wrapper
	audiences []audience
}

// audience is the listeners for one type of event.
type audience struct {
	eventType string
	// listeners is only ever appended to or replaced, so a dispatch need not copy it. Up to half may have been removed.
	listeners []*listener
	removed   int
	// byKey is nil while they are few.
	byKey map[listenerKey]*listener
}

const fewListeners = 16

type listenerKey struct {
	callback goja.Value
	capture  bool
}

type listener struct {
	listenerKey
	handler                *handler
	abort                  func() // if it was added with a signal
	once, passive, removed bool
}

// Interface implements [js.Wrappable].
func (*Target) Interface() string { return "EventTarget" }

func (t *Target) target() *Target { return t }

// audience returns nil if there is no listener of the type.
func (t *Target) audience(eventType string) *audience {
	for i := range t.audiences {
		if t.audiences[i].eventType == eventType {
			return &t.audiences[i]
		}
	}
	return nil
}

func (t *Target) listeners(eventType string) []*listener {
	if a := t.audience(eventType); a != nil {
		return a.listeners
	}
	return nil
}

// Listens reports whether there is a listener or a handler for a type of event.
func (t *Target) Listens(eventType string) bool { return len(t.listeners(eventType)) > 0 }

func add(to Receiver, eventType string, l *listener) {
	t := to.target()
	if t.audience(eventType) == nil {
		t.audiences = append(t.audiences, audience{eventType: eventType})
	}
	a := t.audience(eventType)
	if a.listeners = append(a.listeners, l); a.byKey != nil {
		a.byKey[l.listenerKey] = l
	} else if len(a.listeners) > fewListeners {
		a.byKey = map[listenerKey]*listener{}
		for _, l := range a.listeners {
			if !l.removed {
				a.byKey[l.listenerKey] = l
			}
		}
	}
	notify(to, eventType)
}

func remove(from Receiver, eventType string, l *listener) {
	if l == nil || l.removed {
		return
	}
	t := from.target()
	a := t.audience(eventType)
	delete(a.byKey, l.listenerKey)
	l.removed = true
	if a.removed++; a.removed == len(a.listeners) {
		t.audiences = slices.DeleteFunc(t.audiences, func(other audience) bool { return other.eventType == eventType })
	} else if 2*a.removed >= len(a.listeners) {
		a.listeners, a.removed = slices.DeleteFunc(slices.Clone(a.listeners), func(l *listener) bool { return l.removed }), 0
	}
	notify(from, eventType)
}

func notify(receiver Receiver, eventType string) {
	if watcher, ok := receiver.(Watcher); ok {
		watcher.ListenersChanged(eventType)
	}
}

func (t *Target) find(eventType string, key listenerKey) *listener {
	if a := t.audience(eventType); a != nil && a.byKey != nil {
		return a.byKey[key]
	}
	for _, l := range t.listeners(eventType) {
		if l.listenerKey == key && !l.removed {
			return l
		}
	}
	return nil
}

func captures(options goja.Value) bool {
	if _, ok := options.(*goja.Object); ok {
		options = js.Member(options, "capture")
	}
	return options.ToBoolean()
}

func defineTarget(c js.Class[Receiver]) {
	c.New(func(js.Call) js.Wrappable { return &Target{} })
	c.Action("addEventListener", addEventListener)
	c.Action("removeEventListener", func(from Receiver, call js.Call) {
		if callback, ok := call.Required(1).(*goja.Object); ok {
			remove(from, call.String(0), from.target().find(call.String(0), listenerKey{callback, captures(call.Argument(2))}))
		}
	})
	c.Method("dispatchEvent", func(to Receiver, call js.Call) any {
		e := js.Arg[*Event](call, 0)
		if e.dispatching || e.uninitialized {
			call.Throw("InvalidStateError", "The event is being dispatched, or is not initialized.")
		}
		e.trusted = false
		return Dispatch(c.Realm, to, e)
	})
}

func addEventListener(to Receiver, call js.Call) {
	eventType, options := call.String(0), call.Argument(2)
	// The options are read even with no callback, which is how scripts detect them.
	l := &listener{
		listenerKey: listenerKey{call.Required(1), captures(options)},
		once:        js.Member(options, "once").ToBoolean(),
		passive:     js.Member(options, "passive").ToBoolean(),
	}
	signal, _ := js.Unwrap[*Signal](call.Realm, js.Member(options, "signal"))
	if js.IsNullish(l.callback) || signal.Aborted() {
		return
	}
	if _, ok := l.callback.(*goja.Object); !ok {
		call.ThrowType("parameter 2 is not an object")
	}
	if to.target().find(eventType, l.listenerKey) == nil {
		add(to, eventType, l)
		if signal != nil {
			l.abort = func() { remove(to, eventType, l) }
			signal.OnAbort(abortWeakly(weak.Make(l)))
		}
	}
}

// abortWeakly lets a signal outlive a target without keeping it alive.
func abortWeakly(pointer weak.Pointer[listener]) func() {
	return func() {
		if l := pointer.Value(); l != nil {
			l.abort()
		}
	}
}
