// Package elements is what HTML and SVG elements are and do: their interfaces, forms, focus,
// dialogs and popovers, the selection, and what happens when one is clicked.
package elements

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/webdom/layout"
	"gander/core/engine/script/webdom/tree"
)

// Elements is the behaviour of a world's elements.
type Elements struct {
	*layout.Layout
	Loop *loop.Loop
	Host host.Host
	// Request fetches a subresource of an element's document.
	Request func(from *tree.Node, request host.Request, to host.Receiver)
	// Navigate follows a link or sends a form.
	Navigate func(from *tree.Node, to host.Navigation)

	// Hovered is the element under the pointer, or nil.
	Hovered *tree.Node
	// Rejected lists the controls that last kept a form from being sent.
	Rejected []*tree.Node

	focused    *tree.Node
	topLayer   []*tree.Node
	selection  selection
	interfaces map[string]string // by tag

	// restyleQueue has the elements that may start to move, and restyled is the set of them.
	restyleQueue []*tree.Node
	restyled     map[*tree.Node]bool
}

// Install declares the interfaces. The caller sets Request and Navigate.
func Install(l *layout.Layout, tasks *loop.Loop, h host.Host) *Elements {
	x := &Elements{Layout: l, Loop: tasks, Host: h}
	x.InterfaceOf, x.NamedItems, x.Activate, x.Controls = x.interfaceOf, x.namedItems, x.activate, states{x}
	x.AttrChanged = append(x.AttrChanged, x.attrChanged)
	x.Connected = append(x.Connected, x.connected)
	x.Disconnected = append(x.Disconnected, x.disconnected)
	x.ChildrenChanged = append(x.ChildrenChanged, optionsChanged)
	x.Cloned = append(x.Cloned, cloneControl)
	x.declareInterfaces()
	x.declareEvents()
	x.declareCommon()
	x.declareDocument()
	x.declareFields()
	x.declareSelects()
	x.declareForms()
	x.declareValidity()
	x.declareFocus()
	x.declareTopLayer()
	x.declareLinks()
	x.declareTables()
	x.declareMedia()
	x.declareSVG()
	x.declareSelection()
	x.declareAnimations()
	return x
}

func (x *Elements) attrChanged(n *tree.Node, name string) {
	if eventType, ok := strings.CutPrefix(name, "on"); ok && handlerTypes()[eventType] {
		x.setInlineHandler(n, eventType)
		return
	}
	x.noteRestyle(n)
	switch tag := n.Tag(); {
	case tag == atom.Input, tag == atom.Option:
		controlAttrChanged(n, name)
	case tag == atom.Img && name == "src":
		x.loadImage(n)
	case tag == atom.Details && name == "open":
		x.detailsToggled(n)
	case tag == atom.Base && n.Connected():
		x.connected(n)
	}
}

func (x *Elements) connected(n *tree.Node) {
	switch n.Tag() {
	case atom.Base:
		if n.Doc.Base == nil && n.Has("href") {
			n.Doc.Base = n
		}
	case atom.Form, atom.Img, atom.Iframe, atom.Embed, atom.Object:
		x.exposeByName(n)
	case atom.Link:
		x.preload(n)
	case atom.Input:
		if controlOf(n).checked {
			uncheckOthers(n)
		}
	}
	if n.Raw.Attr != nil && n.Has("autofocus") && n.Live() {
		x.Loop.Post(func() {
			if x.focused == nil {
				x.Focus(n)
			}
		})
	}
}

func (x *Elements) disconnected(n *tree.Node) {
	if n == x.focused {
		x.focused = nil
	}
	withdrawName(n)
	if n == n.Doc.Base {
		n.Doc.Base = nil
	}
	if len(x.topLayer) > 0 {
		x.leaveTopLayer(n)
	}
}

// setInlineHandler follows an attribute such as onclick, whose code sees the element, its form and the document.
func (x *Elements) setInlineHandler(n *tree.Node, eventType string) {
	on, code := handlerTarget(n, eventType), n.Attr("on"+eventType)
	if !n.Has("on" + eventType) {
		event.SetHandler(on, eventType, goja.Null())
		return
	}
	event.SetLazyHandler(on, eventType, func() goja.Value {
		if !n.Doc.Scripting {
			return goja.Null()
		}
		scopes := []*goja.Object{x.Wrap(n.Doc.Window), x.Wrap(n.Doc.Node), x.VM.CreateObject(nil), x.Wrap(n)}
		if owner := FormOwner(n); owner != nil {
			scopes[2] = x.Wrap(owner)
		}
		source := "(function () { with (this[0]) with (this[1]) with (this[2]) with (this[3]) return function (event) {" + code + "\n} })"
		factory, err := x.VM.RunScript(n.Doc.URL(), source)
		if err != nil {
			x.Report(err)
			return goja.Null()
		}
		return x.Invoke(factory, scopes)
	})
}

// handlerTarget returns n, but for the handlers that the body holds on the window's behalf.
func handlerTarget(n *tree.Node, eventType string) event.Receiver {
	if tag := n.Tag(); (tag == atom.Body || tag == atom.Frameset) && n.Doc.Window != nil &&
		slices.Contains(tree.Fields(bodyEvents), eventType) {
		return n.Doc.Window
	}
	return n
}

// Notify sends an event that bubbles and cannot be cancelled, such as change.
func Notify(n *tree.Node, eventType string) {
	n.Fire(&event.Event{Type: eventType, Bubbles: true, Composed: eventType == "input"})
}

// Commit tells the page that a person has changed a control.
func Commit(n *tree.Node) {
	Notify(n, "input")
	Notify(n, "change")
}

// live adds an attribute that is always the same live list of descendants.
func live(c tree.Class, name string, test func(*tree.Node) bool) {
	c.Getter(name, func(n *tree.Node) any {
		return tree.Same(n, name, func() *tree.List { return n.Descendants("HTMLCollection", test) })
	})
}

func is(tag atom.Atom) func(*tree.Node) bool {
	return func(n *tree.Node) bool { return n.Tag() == tag }
}

// record is an instance of an interface whose members need at most an element.
type record struct {
	js.Wrapper
	class string
	of    *tree.Node
}

func (r *record) Interface() string { return r.class }
