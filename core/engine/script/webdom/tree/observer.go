package tree

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// notifier is what awaits the microtask that calls mutation observers and fires slotchange.
type notifier struct {
	watching, hasShadows, noticeDue bool
	observers                       int
	pending                         []*observer
	reviews                         []*Shadow
}

type observer struct {
	js.Wrapper
	callback goja.Value
	order    int
	records  []*record
	// watches belong to their nodes, which an observer does not keep alive.
	watches, transients WeakList[watch]
	pending             bool
}

func (*observer) Interface() string { return "MutationObserver" }

// watch is an observer's interest in one node.
type watch struct {
	observer *observer
	node     *Node
	// transient is set on a node that has left a watched subtree since the observer was last called.
	transient                                     bool
	childList, attributes, characterData, subtree bool
	attributeOldValue, characterDataOldValue      bool
	filter                                        []string
}

type record struct {
	js.Wrapper
	kind, name, namespace string
	target, prev, next    *Node
	added, removed        *List
	old                   any
}

func (*record) Interface() string { return "MutationRecord" }

func (n *Node) recordChildren(added, removed []*Node, prev, next *Node) {
	if n.World().watching && len(added)+len(removed) > 0 {
		n.record(&record{kind: "childList", added: StaticList(added), removed: StaticList(removed), prev: prev, next: next})
	}
}

func (x *watch) wants(r *record) (wanted, withOld bool) {
	switch r.kind {
	case "attributes":
		return x.attributes && (x.filter == nil || r.namespace == "" && slices.Contains(x.filter, r.name)), x.attributeOldValue
	case "characterData":
		return x.characterData, x.characterDataOldValue
	}
	return x.childList, false
}

// record gives a copy of r to each observer that is interested in it.
func (n *Node) record(r *record) {
	w := n.World()
	if !w.watching {
		return
	}
	var told []*observer
	for at := n; at != nil; at = at.Parent() {
		for _, x := range at.peek().watches {
			wanted, withOld := x.wants(r)
			if !wanted || at != n && !x.subtree {
				continue
			}
			o := x.observer
			if !slices.Contains(told, o) {
				own := *r
				own.target, own.old = n, nil
				told, o.records = append(told, o), append(o.records, &own)
				w.wake(o)
			}
			if withOld {
				o.records[len(o.records)-1].old = r.old
			}
		}
	}
}

// keepWatching lets the observers of the subtree that n is about to leave follow it for a while.
func (n *Node) keepWatching() {
	for at := n.Parent(); at != nil && n.World().watching; at = at.Parent() {
		for _, x := range at.peek().watches {
			if x.subtree {
				transient := *x
				transient.node, transient.transient = n, true
				transient.start()
				n.World().wake(x.observer)
			}
		}
	}
}

func (x *watch) start() {
	x.node.more().watches = append(x.node.more().watches, x)
	if x.transient {
		x.observer.transients.Add(x)
	} else {
		x.observer.watches.Add(x)
	}
}

func stop(watches *WeakList[watch]) {
	for _, x := range watches.Values() {
		x.node.rare.watches = slices.DeleteFunc(x.node.rare.watches, func(other *watch) bool { return other == x })
	}
	*watches = nil
}

func (o *observer) take() []*record {
	records := o.records
	o.records = nil
	return records
}

func (w *World) wake(o *observer) {
	if !o.pending {
		o.pending, w.pending = true, append(w.pending, o)
		w.scheduleNotice()
	}
}

func (w *World) scheduleNotice() {
	if !w.noticeDue {
		w.noticeDue = true
		w.microtask(w.notify)
	}
}

func (w *World) notify() {
	observers, reviews := w.pending, w.reviews
	w.noticeDue, w.pending, w.reviews = false, nil, nil
	slices.SortFunc(observers, func(a, b *observer) int { return cmp.Compare(a.order, b.order) })
	for _, o := range observers {
		o.pending = false
		stop(&o.transients)
		if records := o.take(); len(records) > 0 {
			w.Invoke(o.callback, o, records, o)
		}
	}
	for _, shadow := range reviews {
		shadow.announceSlots()
	}
}

func (w *World) observe(o *observer, call js.Call) {
	options := call.Argument(1)
	given := func(name string) bool { return !goja.IsUndefined(js.Member(options, name)) }
	on := func(name string) bool { return js.Member(options, name).ToBoolean() }
	x := &watch{
		observer: o, node: js.Arg[*Node](call, 0), childList: on("childList"), subtree: on("subtree"),
		attributes:        on("attributes") || !given("attributes") && (given("attributeOldValue") || given("attributeFilter")),
		characterData:     on("characterData") || !given("characterData") && given("characterDataOldValue"),
		attributeOldValue: on("attributeOldValue"), characterDataOldValue: on("characterDataOldValue"),
	}
	if given("attributeFilter") {
		x.filter = append([]string{}, w.strings(js.Member(options, "attributeFilter"))...)
	}
	if !x.childList && !x.attributes && !x.characterData {
		w.ThrowType("The options must set at least one of 'attributes', 'characterData' and 'childList' to true.")
	}
	w.watching = true
	for _, old := range x.node.peek().watches {
		if old.observer == o && !old.transient {
			*old = *x
			return
		}
	}
	x.start()
}

func (w *World) declareObservers() {
	js.Declare(w.Realm, "MutationObserver", "", func(c js.Class[*observer]) {
		c.New(func(call js.Call) js.Wrappable {
			w.observers++
			return &observer{callback: call.Required(0), order: w.observers}
		})
		c.Action("observe", w.observe)
		c.Method("takeRecords", func(o *observer, _ js.Call) any { return o.take() })
		c.Action("disconnect", func(o *observer, _ js.Call) {
			stop(&o.watches)
			stop(&o.transients)
			o.take()
		})
	})
	js.Declare(w.Realm, "MutationRecord", "", func(c js.Class[*record]) {
		c.Getter("type", func(r *record) any { return r.kind })
		c.Getter("target", func(r *record) any { return r.target })
		c.Getter("addedNodes", func(r *record) any { return cmp.Or(r.added, StaticList(nil)) })
		c.Getter("removedNodes", func(r *record) any { return cmp.Or(r.removed, StaticList(nil)) })
		c.Getter("previousSibling", func(r *record) any { return r.prev })
		c.Getter("nextSibling", func(r *record) any { return r.next })
		c.Getter("attributeName", func(r *record) any { return OrNull(r.name) })
		c.Getter("attributeNamespace", func(r *record) any { return OrNull(r.namespace) })
		c.Getter("oldValue", func(r *record) any { return r.old })
	})
}
