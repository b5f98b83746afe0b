// Package event is the DOM standard's events: Event and its subclasses, EventTarget, dispatch,
// on... handlers and AbortSignal. It knows nothing of nodes, so any web API can use it.
package event

import (
	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// The phases of a dispatch.
const (
	idle = iota
	capturing
	atTarget
	bubbling
)

// Event is an instance of Event or of any subclass. Go code makes one as a literal, and sends it with [Fire].
type Event struct {
	js.Wrapper
	// Class is the interface, which [Declare] has made. "" means Event.
	Class                         string
	Type                          string
	Bubbles, Cancelable, Composed bool
	// Fields holds the attributes of the subclass that differ from their defaults.
	Fields Fields

	trusted, uninitialized            bool
	stopped, stoppedAtOnce, cancelled bool
	passive, dispatching              bool
	phase                             int
	timeStamp                         float64
	path                              []Step
	at                                Step
}

// Fields maps the names of attributes to anything that [js.Realm.Value] takes.
type Fields map[string]any

// Interface implements [js.Wrappable].
func (e *Event) Interface() string {
	if e.Class == "" {
		return "Event"
	}
	return e.Class
}

// Cancelled reports whether a listener has prevented the default action.
func (e *Event) Cancelled() bool { return e.cancelled }

// Trusted reports whether the browser sent the event, and not a script.
func (e *Event) Trusted() bool { return e.trusted }

// Target returns the target as the running listener sees it, or nil.
func (e *Event) Target() Receiver { return e.at.Target }

// Set gives an attribute of the subclass a value.
func (e *Event) Set(name string, value any) {
	if e.Fields == nil {
		e.Fields = Fields{}
	}
	e.Fields[name] = value
}

func (e *Event) cancel() { e.cancelled = e.cancelled || e.Cancelable && !e.passive }

// state is what the events of one realm share.
type state struct {
	now     func() float64
	current *Event
	// defaults has each class's fields, with those that it inherits.
	defaults map[string]func() Fields
}

// Install declares Event, CustomEvent, ErrorEvent, EventTarget, AbortController and AbortSignal. It comes before
// every other use of the package. now gives the page's time in milliseconds, and after starts a timer.
func Install(r *js.Realm, now func() float64, after func(ms float64, task func())) {
	*js.State[state](r) = state{now: now, defaults: map[string]func() Fields{"Event": func() Fields { return Fields{} }}}
	js.Declare(r, "Event", "", defineEvent)
	js.Declare(r, "EventTarget", "", defineTarget)
	js.Declare(r, "AbortController", "", defineController)
	js.Declare(r, "AbortSignal", "EventTarget", func(c js.Class[*Signal]) { defineSignal(c, after) })
	Declare(r, "CustomEvent", "Event", Fields{"detail": nil})
	Initializer(r, "CustomEvent", "detail")
	Declare(r, "ErrorEvent", "Event", Fields{"message": "", "filename": "", "lineno": 0, "colno": 0, "error": goja.Undefined()})
}

// Current returns the event whose listener is running, or nil.
func Current(r *js.Realm) *Event { return js.State[state](r).current }

func defineEvent(c js.Class[*Event]) {
	constructor(c, "Event")
	for phase, name := range []string{"NONE", "CAPTURING_PHASE", "AT_TARGET", "BUBBLING_PHASE"} {
		c.Constant(name, phase)
	}
	c.Getter("type", func(e *Event) any { return e.Type })
	c.Getter("target", func(e *Event) any { return e.at.Target })
	c.Getter("srcElement", func(e *Event) any { return e.at.Target })
	c.Getter("currentTarget", func(e *Event) any { return e.at.Receiver })
	c.Getter("eventPhase", func(e *Event) any { return e.phase })
	c.Getter("bubbles", func(e *Event) any { return e.Bubbles })
	c.Getter("cancelable", func(e *Event) any { return e.Cancelable })
	c.Getter("composed", func(e *Event) any { return e.Composed })
	c.Getter("defaultPrevented", func(e *Event) any { return e.cancelled })
	c.Getter("isTrusted", func(e *Event) any { return e.trusted })
	c.Getter("timeStamp", func(e *Event) any { return e.timeStamp })
	c.Accessor("cancelBubble", func(e *Event) any { return e.stopped },
		func(e *Event, v goja.Value) { e.stopped = e.stopped || v.ToBoolean() })
	c.Accessor("returnValue", func(e *Event) any { return !e.cancelled }, func(e *Event, v goja.Value) {
		if v.ToBoolean() == (e.Class == "BeforeUnloadEvent") { // whose value is a message for the dialog
			e.cancel()
		}
	})
	c.Method("composedPath", func(e *Event, _ js.Call) any { return e.composedPath() })
	c.Action("stopPropagation", func(e *Event, _ js.Call) { e.stopped = true })
	c.Action("stopImmediatePropagation", func(e *Event, _ js.Call) { e.stopped, e.stoppedAtOnce = true, true })
	c.Action("preventDefault", func(e *Event, _ js.Call) { e.cancel() })
	initializer(c, "Event", nil)
}
