package layout

import (
	"slices"
	"time"
	"weak"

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
	targets  []*target // with some that are no longer in byNode
	byNode   map[weak.Pointer[tree.Node]]*target
	listed   bool // in the layout's observers

	root       *tree.Node
	margin     css.Declarations
	thresholds []float64
}

func (o *observer) Interface() string { return o.class }

// prune forgets the targets that are no longer observed, or have been collected.
func (o *observer) prune() {
	o.targets = slices.DeleteFunc(o.targets, func(t *target) bool {
		if t.node.Value() == nil {
			delete(o.byNode, t.node)
		}
		return o.byNode[t.node] != t
	})
}

// target is an observed element, with what was last reported of it.
type target struct {
	node     weak.Pointer[tree.Node]
	reported any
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
		o.prune()
		o.listed = len(o.targets) > 0
		return !o.listed
	})
	// All are measured before any is called, as each call may undo the layout.
	observers := slices.Clone(l.observers)
	entries := make([][]*entry, len(observers))
	for i, o := range observers {
		measure := l.intersection
		if o.class == "ResizeObserver" {
			measure = l.resizing
		}
		for _, t := range o.targets {
			n := t.node.Value()
			if n == nil {
				continue
			}
			if fields := measure(o, t, n); fields != nil {
				fields["target"] = n
				entries[i] = append(entries[i], &entry{class: o.class + "Entry", fields: fields})
			}
		}
	}
	for i, o := range observers {
		if len(entries[i]) > 0 && len(o.byNode) > 0 {
			l.Invoke(o.callback, o, entries[i], o)
		}
	}
}

// resizing returns the fields of an entry, or nil if there is nothing new.
func (l *Layout) resizing(_ *observer, t *target, node *tree.Node) map[string]any {
	var size Rect
	if l.Rendered(node) {
		size = Rect{Width: l.width(node), Height: l.height(node)}
	}
	if last, _ := t.reported.(Rect); size == last {
		return nil
	}
	t.reported = size
	boxes := []any{map[string]any{"inlineSize": size.Width, "blockSize": size.Height}}
	return map[string]any{"contentRect": &domRect{Rect: size}, "borderBoxSize": boxes, "contentBoxSize": boxes, "devicePixelContentBoxSize": boxes}
}

// intersection is like resizing.
func (l *Layout) intersection(o *observer, t *target, node *tree.Node) map[string]any {
	bounds, rect := l.view(o.root), l.Rect(node)
	side := func(name string, whole float64) float64 {
		return or(css.Pixels(o.margin.Get("margin-"+name).Value, 0, whole), 0)
	}
	left, top := side("left", bounds.Width), side("top", bounds.Height)
	bounds = Rect{bounds.X - left, bounds.Y - top, bounds.Width + left + side("right", bounds.Width), bounds.Height + top + side("bottom", bounds.Height)}
	shared, touches := rect.intersect(bounds)
	touches = touches && l.Rendered(node)
	for n := node.FlatParent(); touches && n != nil && n != o.root; n = n.FlatParent() {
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
	o := &observer{class: class, callback: call.Required(0), byNode: map[weak.Pointer[tree.Node]]*target{}, thresholds: []float64{0}, margin: css.ParseDeclarations("margin:0")}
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
	for class, fields := range map[string]string{
		"IntersectionObserver": "target time isIntersecting intersectionRatio rootBounds boundingClientRect intersectionRect",
		"ResizeObserver":       "target contentRect borderBoxSize contentBoxSize devicePixelContentBoxSize",
	} {
		js.Declare(l.Realm, class, "", func(c js.Class[*observer]) {
			c.New(func(call js.Call) js.Wrappable { return l.newObserver(class, call) })
			c.Action("observe", l.observe)
			c.Action("unobserve", func(o *observer, call js.Call) {
				delete(o.byNode, weak.Make(js.Arg[*tree.Node](call, 0)))
			})
			c.Action("disconnect", func(o *observer, _ js.Call) { clear(o.byNode) })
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
	if node := weak.Make(n); o.byNode[node] == nil {
		o.byNode[node] = &target{node: node}
		o.targets = append(o.targets, o.byNode[node])
	}
	if !o.listed {
		o.listed, l.observers = true, append(l.observers, o)
	}
	l.requestFrame()
}
