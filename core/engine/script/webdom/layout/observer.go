package layout

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"gander/core/dom/css"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// FrameTime is how long it is until the page is next drawn.
const FrameTime = 16 * time.Millisecond

// observer is an IntersectionObserver or a ResizeObserver.
type observer struct {
	js.Wrapper
	class    string
	callback goja.Value
	// targets leaves out those that are parked, and may have some that have been stopped.
	targets []*target
	listed  bool // in the layout's observers
	// life counts the calls of disconnect.
	life int

	root       *tree.Node
	margin     css.Declarations
	thresholds []float64
}

func (o *observer) Interface() string { return o.class }

// target is an observed element, with what was last reported of it.
type target struct {
	observer *observer
	node     *tree.Node
	reported any
	life     int // the observer's, or negative once it is no longer observed
	// parked says that it has left the page and been reported so. Only its node then holds it.
	parked bool
}

func (t *target) stopped() bool { return t.life != t.observer.life }

func targetsOf(n *tree.Node) *[]*target {
	targets := tree.Own[[]*target](n, "observed")
	*targets = slices.DeleteFunc(*targets, (*target).stopped)
	return targets
}

func (o *observer) targetAt(n *tree.Node) *target {
	for _, t := range *targetsOf(n) {
		if t.observer == o {
			return t
		}
	}
	return nil
}

func (l *Layout) follow(t *target) {
	o := t.observer
	if t.parked, o.targets = false, append(o.targets, t); !o.listed {
		o.listed, l.observers = true, append(l.observers, o)
	}
	l.requestFrame()
}

// unpark follows the targets at an element that has come back.
func (l *Layout) unpark(n *tree.Node) {
	if _, observed := tree.Kept[*[]*target](n, "observed"); observed {
		for _, t := range *targetsOf(n) {
			if t.parked {
				l.follow(t)
			}
		}
	}
}

// entry is an IntersectionObserverEntry or a ResizeObserverEntry.
type entry struct {
	js.Wrapper
	class  string
	fields map[string]any
}

func (e *entry) Interface() string { return e.class }

func (l *Layout) requestFrame() {
	if !l.frameDue {
		l.frameDue = true
		l.loop.After(FrameTime, l.frame)
	}
}

func (l *Layout) frame() {
	l.frameDue = false
	l.announceScrolls()
	l.observers = slices.DeleteFunc(l.observers, func(o *observer) bool {
		o.targets = slices.DeleteFunc(o.targets, (*target).stopped)
		o.listed = len(o.targets) > 0
		return !o.listed
	})
	// All are measured before any is called, as each call may undo the layout.
	observers := slices.Clone(l.observers)
	entries, lives := make([][]*entry, len(observers)), make([]int, len(observers))
	for i, o := range observers {
		measure := l.intersection
		if o.class == "ResizeObserver" {
			measure = l.resizing
		}
		lives[i] = o.life
		for _, t := range o.targets {
			t.parked = !t.node.Connected()
			if fields := measure(o, t); fields != nil {
				fields["target"] = t.node
				entries[i] = append(entries[i], &entry{class: o.class + "Entry", fields: fields})
			}
		}
		o.targets = slices.DeleteFunc(o.targets, func(t *target) bool { return t.parked })
	}
	for i, o := range observers {
		if len(entries[i]) > 0 && o.life == lives[i] {
			l.Invoke(o.callback, o, entries[i], o)
		}
	}
}

// resizing returns the fields of an entry, or nil if there is nothing new.
func (l *Layout) resizing(_ *observer, t *target) map[string]any {
	var size Rect
	if l.Rendered(t.node) {
		size = Rect{Width: l.width(t.node), Height: l.height(t.node)}
	}
	if last, _ := t.reported.(Rect); size == last {
		return nil
	}
	t.reported = size
	boxes := []any{map[string]any{"inlineSize": size.Width, "blockSize": size.Height}}
	return map[string]any{"contentRect": &domRect{Rect: size}, "borderBoxSize": boxes, "contentBoxSize": boxes, "devicePixelContentBoxSize": boxes}
}

// intersection is like resizing.
func (l *Layout) intersection(o *observer, t *target) map[string]any {
	bounds, rect := l.view(o.root), l.Rect(t.node)
	side := func(name string, whole float64) float64 {
		return or(css.Pixels(o.margin.Get("margin-"+name).Value, 0, whole), 0)
	}
	left, top := side("left", bounds.Width), side("top", bounds.Height)
	bounds = Rect{bounds.X - left, bounds.Y - top, bounds.Width + left + side("right", bounds.Width), bounds.Height + top + side("bottom", bounds.Height)}
	shared, touches := rect.intersect(bounds)
	touches = touches && l.Rendered(t.node)
	for n := t.node.FlatParent(); touches && n != nil && n != o.root; n = n.FlatParent() {
		if l.clips(n) {
			shared, touches = shared.intersect(l.Rect(n))
		}
	}
	ratio, passed := 0.0, 0
	if touches {
		ratio = or(shared.Width*shared.Height/(rect.Width*rect.Height), 1)
		for passed < len(o.thresholds) && o.thresholds[passed] <= ratio {
			passed++
		}
	}
	if t.reported == passed {
		return nil
	}
	t.reported = passed
	return map[string]any{
		"time": l.loop.Milliseconds(), "isIntersecting": passed > 0, "intersectionRatio": ratio,
		"rootBounds": &domRect{Rect: bounds}, "boundingClientRect": &domRect{Rect: rect}, "intersectionRect": &domRect{Rect: shared},
	}
}

func (l *Layout) newObserver(class string, call js.Call) *observer {
	o := &observer{class: class, callback: call.Required(0), thresholds: []float64{0}, margin: css.ParseDeclarations("margin:0")}
	options := call.Argument(1)
	o.root, _ = js.Unwrap[*tree.Node](l.Realm, js.Member(options, "root"))
	if margin := js.Member(options, "rootMargin"); margin.ToBoolean() {
		o.margin = css.ParseDeclarations("margin:" + margin.String())
	}
	switch threshold := js.Member(options, "threshold").(type) {
	case *goja.Object:
		for _, item := range l.Items(threshold) {
			o.thresholds = append(o.thresholds, item.ToFloat())
		}
		o.thresholds = o.thresholds[min(1, len(o.thresholds)-1):]
		slices.Sort(o.thresholds)
	default:
		o.thresholds[0] = or(threshold.ToFloat(), 0)
	}
	return o
}

func (l *Layout) declareObservers() {
	l.Connected = append(l.Connected, l.unpark)
	for class, fields := range map[string]string{
		"IntersectionObserver": "target time isIntersecting intersectionRatio rootBounds boundingClientRect intersectionRect",
		"ResizeObserver":       "target contentRect borderBoxSize contentBoxSize devicePixelContentBoxSize",
	} {
		js.Declare(l.Realm, class, "", func(c js.Class[*observer]) {
			c.New(func(call js.Call) js.Wrappable { return l.newObserver(class, call) })
			c.Action("observe", l.observe)
			c.Action("unobserve", func(o *observer, call js.Call) {
				if t := o.targetAt(js.Arg[*tree.Node](call, 0)); t != nil {
					t.life = -1
				}
			})
			c.Action("disconnect", func(o *observer, _ js.Call) { o.life++ })
		})
		js.Declare(l.Realm, class+"Entry", "", func(c js.Class[*entry]) {
			for _, name := range tree.Fields(fields) {
				c.Getter(name, func(e *entry) any { return e.fields[name] })
			}
		})
	}
	js.Extend(l.Realm, "IntersectionObserver", func(c js.Class[*observer]) {
		c.Getter("root", func(o *observer) any { return o.root })
		c.Getter("rootMargin", func(o *observer) any { return o.margin.Get("margin").Value })
		c.Getter("thresholds", func(o *observer) any { return o.thresholds })
		// Entries are delivered in the task that makes them, so none is ever waiting.
		c.Method("takeRecords", func(*observer, js.Call) any { return []*entry{} })
	})
}

func (l *Layout) observe(o *observer, call js.Call) {
	n := js.Arg[*tree.Node](call, 0)
	if !n.IsElement() {
		l.ThrowType("parameter 1 is not of type 'Element'")
	}
	if o.targetAt(n) == nil {
		t := &target{observer: o, node: n, life: o.life}
		targets := targetsOf(n)
		*targets = append(*targets, t)
		l.follow(t)
	}
}
