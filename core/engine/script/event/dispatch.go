package event

import (
	"slices"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// Step is a stop on an event's way from its target outwards.
type Step struct {
	Receiver Receiver
	// Target and Related are the event's target and relatedTarget as listeners here see them.
	// Related is nil if the event has none.
	Target, Related Receiver
	// Sees reports whether composedPath shows another stop to listeners here. Nil means all of them.
	Sees func(Receiver) bool
}

// Router is a Receiver whose events travel through others, as a node's do through its ancestors.
type Router interface {
	// Route returns the path of e, starting with the receiver itself. If finish is not nil, it is
	// called after the last listener, for the default action.
	Route(e *Event) (path []Step, finish func())
}

// Fire sends an event from the browser, and reports whether no listener cancelled it.
func Fire(r *js.Realm, to Receiver, e *Event) bool {
	e.trusted, e.timeStamp = true, js.State[state](r).now()
	return Dispatch(r, to, e)
}

// Dispatch is [Fire] for an event that a script is answerable for.
func Dispatch(r *js.Realm, to Receiver, e *Event) bool {
	var finish func()
	if router, ok := to.(Router); ok {
		e.path, finish = router.Route(e)
	} else {
		e.path = []Step{{Receiver: to, Target: to}}
	}
	e.dispatching = true
	for _, step := range slices.Backward(e.path) {
		e.visit(r, step, capturing)
	}
	for _, step := range e.path {
		if e.Bubbles || step.Receiver == step.Target {
			e.visit(r, step, bubbling)
		}
	}
	if len(e.path) > 0 {
		e.at = Step{Target: e.path[len(e.path)-1].Target}
	}
	e.path, e.phase, e.dispatching, e.stopped, e.stoppedAtOnce = nil, idle, false, false, false
	if finish != nil {
		finish()
	}
	return !e.cancelled
}

func (e *Event) visit(r *js.Realm, step Step, phase int) {
	listeners := step.Receiver.target().listeners(e.Type)
	if e.stopped || len(listeners) == 0 {
		return
	}
	if e.at, e.phase = step, phase; step.Receiver == step.Target {
		e.phase = atTarget
	}
	if step.Related != nil {
		e.Set("relatedTarget", step.Related)
	}
	s := js.State[state](r)
	outer := s.current
	s.current = e
	for _, l := range listeners {
		if l.removed || l.capture != (phase == capturing) || e.stoppedAtOnce {
			continue
		}
		if l.once {
			remove(step.Receiver, e.Type, l)
		}
		e.passive = l.passive
		l.call(r, e)
		e.passive = false
	}
	s.current = outer
}

func (l *listener) call(r *js.Realm, e *Event) {
	switch _, callable := goja.AssertFunction(l.callback); {
	case l.handler != nil:
		l.handler.call(r, e)
	case callable:
		r.Invoke(l.callback, e.at.Receiver, e)
	default:
		var method goja.Value
		if r.Guard(func() { method = js.Member(l.callback, "handleEvent") }) {
			r.Invoke(method, l.callback, e)
		}
	}
}

func (e *Event) composedPath() (path []Receiver) {
	for _, step := range e.path {
		if e.at.Sees == nil || e.at.Sees(step.Receiver) {
			path = append(path, step.Receiver)
		}
	}
	return path
}
