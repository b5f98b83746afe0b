package tree

import (
	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/selector"
)

// World is all the documents of one realm.
type World struct {
	*js.Realm
	Hooks
	// Document is the page's own.
	Document *Document
	// Version grows with every change that could alter how anything looks.
	Version uint32

	microtask func(func())
	// naming is the Version at the last change of an attribute that relates one element to another.
	naming uint32

	selectors map[string]selector.List
	heard     map[string]bool
	iterators []*traverser
	hasRanges bool
	notifier
	registry
}

// Hooks is how the packages above take part. The functions in lists must not run scripts, but for those of Ready.
type Hooks struct {
	// Connected and Disconnected see each element that enters or leaves a document.
	Connected, Disconnected []func(*Node)
	// Ready sees each element that has entered a document, once the whole insertion is done.
	Ready []func(*Node)
	// ChildrenChanged sees a parent with any children that were added. The data of a child counts too.
	ChildrenChanged []func(parent *Node, added []*Node)
	// AttrChanged sees an attribute with no namespace be set or removed, and those that an element is made with.
	AttrChanged []func(n *Node, name string)
	Cloned      []func(original, clone *Node)
	// Changed sees what a copy of the tree would have to follow.
	Changed func(*Node)
	// Listening sees a node gain or lose a listener.
	Listening func(n *Node, eventType string)

	// InterfaceOf names an element's interface.
	InterfaceOf func(*Node) string
	// NamedItems returns the look-up of an element's computed properties, or nil.
	NamedItems func(*Node) func(key string) any
	// Activate begins what an element does when it is clicked, and returns the rest, or nil if it does nothing.
	Activate func(*Node, *event.Event) func()
	// Controls gives selectors the state of elements.
	Controls selector.LiveState
}

// Touch records a change to n.
func (n *Node) Touch() {
	n.World().Version++
	n.World().Changed(n)
}

// ListenersChanged implements [event.Watcher].
func (n *Node) ListenersChanged(eventType string) {
	n.World().heard[eventType] = true
	n.World().Listening(n, eventType)
}

// HeardOf reports whether any node has ever had a listener for a type of event.
func (w *World) HeardOf(eventType string) bool { return w.heard[eventType] }

// Window is the global object of a document.
type Window struct {
	event.Target
	Doc *Document
	// Frame is the element that shows the window, or nil for the page's own.
	Frame *Node
}

// Interface implements [js.Wrappable].
func (*Window) Interface() string { return "Window" }

// NewWorld declares the interfaces of the DOM standard, and makes an empty document whose window is the global object.
// The caller then fills in the hooks, extends the interfaces and calls [World.Open].
func NewWorld(r *js.Realm, url func() string, microtask func(func())) *World {
	w := &World{Realm: r, Version: 1, microtask: microtask, selectors: map[string]selector.List{}, heard: map[string]bool{}}
	w.Document = w.NewDocument("text/html", "")
	w.Document.URL = url
	w.Document.Window = &Window{Doc: w.Document}
	js.Declare[*Window](r, "Window", "EventTarget", nil)
	w.declareNodes()
	w.declareDocuments()
	w.declareElements()
	w.declareCollections()
	w.declareShadows()
	w.declareCustomElements()
	w.declareObservers()
	w.declareRanges()
	w.declareTraversal()
	w.declareXPath()
	return w
}

// Open makes the global object the window, on which elements appear by their ids.
func (w *World) Open() {
	global, prototype := w.VM.GlobalObject(), w.Prototype("Window")
	named := w.VM.NewDynamicObject(namedElements{w.Document})
	_ = named.SetPrototype(prototype.Prototype())
	_ = prototype.SetPrototype(named)
	_ = global.SetPrototype(prototype)
	_ = global.DeleteSymbol(goja.SymToStringTag)
	w.Bind(w.Document.Window, global)
	// A window's members are its own properties, which is why "var document" does not hide one.
	object := w.Constructor("Object")
	w.Apply(object.Get("defineProperties"), nil, global, w.Apply(object.Get("getOwnPropertyDescriptors"), nil, prototype))
}

type namedElements struct{ doc *Document }

func (x namedElements) Get(key string) goja.Value {
	n := x.doc.ByID(key)
	if named := x.doc.Named[key]; named != nil && named.connected {
		n = named
	}
	if n == nil {
		return nil
	}
	return x.doc.World.Wrap(n.Exposed())
}

// Container is the State of a frame element.
type Container interface{ ContentWindow() *Window }

// Exposed returns what an element's name stands for on the window: itself, or a frame's window.
func (n *Node) Exposed() js.Wrappable {
	if frame, ok := n.State.(Container); ok && n.Has("name") {
		return frame.ContentWindow()
	}
	return n
}

func (x namedElements) Has(key string) bool       { return x.Get(key) != nil }
func (namedElements) Set(string, goja.Value) bool { return false }
func (namedElements) Delete(string) bool          { return false }
func (namedElements) Keys() []string              { return nil }

// Fire sends a trusted event to n, and reports whether no listener cancelled it.
func (n *Node) Fire(e *event.Event) bool { return event.Fire(n.World().Realm, n, e) }

// Matcher returns a matcher of selectors, which is good until the tree changes.
func (w *World) Matcher(scope *html.Node) *selector.Matcher {
	return &selector.Matcher{Scope: scope, State: w.Controls}
}

// Interface implements [js.Wrappable].
func (n *Node) Interface() string {
	switch n.Kind {
	case ElementNode:
		return n.World().InterfaceOf(n)
	case AttrNode:
		return "Attr"
	case TextNode:
		return "Text"
	case CDATANode:
		return "CDATASection"
	case InstructionNode:
		return "ProcessingInstruction"
	case CommentNode:
		return "Comment"
	case DoctypeNode:
		return "DocumentType"
	case DocumentNode:
		if n.Doc.IsHTML() {
			return "HTMLDocument"
		}
		return "XMLDocument"
	}
	if n.Host() != nil {
		return "ShadowRoot"
	}
	return "DocumentFragment"
}

// Overlay implements [js.Overlaid].
func (n *Node) Overlay() func(string) any { return n.World().NamedItems(n) }

// Class is an interface whose instances are nodes.
type Class = js.Class[*Node]

// Extend adds members to each of several interfaces of nodes.
func (w *World) Extend(define func(Class), interfaces ...string) {
	for _, name := range interfaces {
		js.Extend(w.Realm, name, define)
	}
}

// OrEmpty converts a string argument for which null means "".
func OrEmpty(v goja.Value) string {
	if goja.IsNull(v) {
		return ""
	}
	return v.String()
}

// nullable converts an argument of the type DOMString?, with "" for null.
func nullable(v goja.Value) string {
	if js.IsNullish(v) {
		return ""
	}
	return v.String()
}

// OrNull returns nil for "".
func OrNull(s string) any {
	if s == "" {
		return nil
	}
	return s
}

// nodeOrNil converts a required argument of the type Node?.
func nodeOrNil(call js.Call, i int) *Node {
	if js.IsNullish(call.Required(i)) {
		return nil
	}
	return js.Arg[*Node](call, i)
}

// unsigned converts an argument of the type unsigned long.
func unsigned(call js.Call, i int) int { return int(uint32(call.Required(i).ToInteger())) }
