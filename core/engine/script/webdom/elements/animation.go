package elements

import (
	"math"
	"time"

	"github.com/dop251/goja"

	"gander/core/dom/css"
	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/layout"
	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
)

// Nothing here moves, but scripts wait for motion to end before they show or remove things. So animations
// and transitions take their time and send their events, while styles have their final values at once.

// motion is what an element's style was when it was last looked at.
type motion struct {
	animation string
	values    map[string]string // of the properties that have a transition
}

// transitioned are the properties that are watched when a transition is for all of them.
const transitioned = "opacity transform translate scale visibility height max-height width left top background-color color"

// noteRestyle has n looked at in the next frame, if its look may have changed and a script could hear of it.
func (x *Elements) noteRestyle(n *tree.Node) {
	if !n.Live() || !x.HeardOf("animationend") && !x.HeardOf("transitionend") || x.restyled[n] {
		return
	}
	if x.restyled == nil {
		x.restyled = map[*tree.Node]bool{}
		x.Loop.After(layout.FrameTime, func() {
			queue := x.restyleQueue
			x.restyled, x.restyleQueue = nil, nil
			for _, n := range queue {
				if n.Live() {
					x.startMotion(n)
				}
			}
		})
	}
	x.restyled[n], x.restyleQueue = true, append(x.restyleQueue, n)
}

// NoteListener lets a script hear the end of an animation that began before anything listened, as a loader's does.
func (x *Elements) NoteListener(n *tree.Node, eventType string) {
	if eventType == "animationend" && x.Of(n).Get("animation-name") != "none" {
		x.noteRestyle(n)
	}
}

// timing returns how long the ith animation or transition of n waits and runs, in seconds.
func (x *Elements) timing(n *tree.Node, kind string, i int) (delay, duration float64) {
	part := func(name string) float64 {
		values := append(css.Split(x.Of(n).Get(kind+name), ','), "")
		return css.Seconds(values[i%max(len(values)-1, 1)])
	}
	return part("-delay"), part("-duration")
}

func (x *Elements) after(seconds float64, run func()) (cancel func()) {
	return x.Loop.After(time.Duration(min(seconds, 1e6)*float64(time.Second)), run)
}

func (x *Elements) startMotion(n *tree.Node) {
	look := x.Of(n)
	name := look.Get("animation-name")
	if _, known := tree.Kept[*motion](n, "motion"); !known && name == "none" && look.Get("transition-duration") == "0s" {
		return
	}
	last := tree.Same(n, "motion", func() *motion { return &motion{values: map[string]string{}} })
	send := func(class, eventType, field, value string, elapsed float64) {
		if n.Live() {
			n.Fire(&event.Event{Class: class, Type: eventType, Bubbles: true, Fields: event.Fields{field: value, "elapsedTime": elapsed}})
		}
	}
	if !x.Rendered(n) {
		*last = motion{values: map[string]string{}}
		return
	}
	for i, one := range css.Split(name, ',') {
		if delay, duration := x.timing(n, "animation", i); name != last.animation && one != "none" {
			x.after(delay, func() { send("AnimationEvent", "animationstart", "animationName", one, 0) })
			if look.Get("animation-iteration-count") != "infinite" {
				x.after(delay+duration, func() {
					if last.animation == name {
						send("AnimationEvent", "animationend", "animationName", one, duration)
					}
				})
			}
		}
	}
	last.animation = name
	for i, listed := range css.Split(look.Get("transition-property"), ',') {
		if listed == "all" {
			listed = transitioned
		}
		delay, duration := x.timing(n, "transition", i)
		for _, property := range tree.Fields(listed) {
			// With no earlier value to go by, one that the page declares is taken to be new.
			old, known := last.values[property]
			value := look.Get(property)
			if last.values[property] = value; duration > 0 && (known && old != value || !known && look.Declared(property) != "") {
				x.after(delay+duration, func() { send("TransitionEvent", "transitionend", "propertyName", property, duration) })
			}
		}
	}
}

// animation is an Animation that a script has made.
type animation struct {
	event.Target
	x        *Elements
	duration float64 // in milliseconds, with its delay and repeats
	state    string
	stop     func()
	finished goja.Value
	resolve  func(any)
}

func (*animation) Interface() string { return "Animation" }

// become changes the state, and tells the page of an end.
func (a *animation) become(state string) {
	if a.state == state {
		return
	}
	if a.stop != nil {
		a.stop()
	}
	if a.state == "" || a.state == "finished" {
		a.finished, a.resolve, _ = a.x.Promise()
	}
	announce := func(eventType string) {
		a.x.Loop.Post(func() { event.Fire(a.x.Realm, a, &event.Event{Type: eventType}) })
	}
	switch a.state, a.stop = state, nil; {
	case state == "running" && !math.IsInf(a.duration, 1):
		a.stop = a.x.after(a.duration/1000, func() { a.become("finished") })
	case state == "finished":
		a.resolve(a)
		announce("finish")
	case state == "idle":
		announce("cancel")
	}
}

func (x *Elements) animate(n *tree.Node, call js.Call) any {
	number := func(v goja.Value, fallback float64) float64 {
		if n := v.ToFloat(); !math.IsNaN(n) {
			return n
		}
		return fallback
	}
	options := call.Argument(1)
	a := &animation{x: x, duration: number(js.Member(options, "duration"), number(options, 0))}
	a.duration = number(x.Value(a.duration*number(js.Member(options, "iterations"), 1)), 0) + number(js.Member(options, "delay"), 0)
	a.become("running")
	if layout.Lasts(js.Member(options, "fill").String()) {
		style.LookOf(n).HeldByAnimation = true
	}
	*tree.Own[[]*animation](n, "animations") = append(runningOn(n), a)
	return a
}

func runningOn(n *tree.Node) (running []*animation) {
	all, ok := tree.Kept[*[]*animation](n, "animations")
	if !ok {
		return nil
	}
	for _, a := range *all {
		if a.state == "running" || a.state == "paused" {
			running = append(running, a)
		}
	}
	return running
}

func (x *Elements) declareAnimations() {
	x.Extend(func(c tree.Class) {
		c.Method("animate", x.animate)
		c.Method("getAnimations", func(n *tree.Node, _ js.Call) any { return runningOn(n) })
	}, "Element")
	x.Extend(func(c tree.Class) {
		c.Method("getAnimations", func(root *tree.Node, _ js.Call) any {
			var all []*animation
			for n := range root.Elements() {
				all = append(all, runningOn(n)...)
			}
			return all
		})
	}, "Document", "ShadowRoot")
	js.Declare(x.Realm, "Animation", "EventTarget", func(c js.Class[*animation]) {
		event.Handlers(c, "finish", "cancel")
		c.Getter("playState", func(a *animation) any { return a.state })
		c.Getter("finished", func(a *animation) any { return a.finished })
		c.Getter("ready", func(a *animation) any { return x.Settled(func() any { return a }) })
		for name, state := range map[string]string{"play": "running", "reverse": "running", "pause": "paused", "finish": "finished", "cancel": "idle"} {
			c.Action(name, func(a *animation, _ js.Call) { a.become(state) })
		}
	})
}
