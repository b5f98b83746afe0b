package elements

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
)

// overlay is what a dialog or a popover remembers.
type overlay struct {
	returnValue string
	opener      *tree.Node // what had the focus
}

func overlayOf(n *tree.Node) *overlay {
	return tree.Own[overlay](n, "overlay")
}

// InTopLayer reports whether n is an open modal dialog, or a popover that is showing.
func InTopLayer(n *tree.Node) bool { return n.Look != nil && style.LookOf(n).InTopLayer }

func (x *Elements) topmost(test func(*tree.Node) bool) *tree.Node {
	for _, n := range slices.Backward(x.topLayer) {
		if test(n) {
			return n
		}
	}
	return nil
}

func (x *Elements) enterTopLayer(n *tree.Node) {
	x.topLayer = append(x.topLayer, n)
	x.SetInTopLayer(n, true)
}

func (x *Elements) leaveTopLayer(n *tree.Node) {
	if InTopLayer(n) {
		x.topLayer = slices.DeleteFunc(x.topLayer, func(other *tree.Node) bool { return other == n })
		x.SetInTopLayer(n, false)
	}
}

func toggleEvent(eventType string, open bool) *event.Event {
	from, to := "open", "closed"
	if open {
		from, to = to, from
	}
	return &event.Event{
		Class: "ToggleEvent", Type: eventType, Cancelable: open && eventType == "beforetoggle", Fields: event.Fields{"oldState": from, "newState": to},
	}
}

// beginToggle tells the page that n opens or closes, and reports whether it may.
func (x *Elements) beginToggle(n *tree.Node, open bool) bool {
	allowed := n.Fire(toggleEvent("beforetoggle", open))
	if allowed {
		x.Loop.Post(func() { n.Fire(toggleEvent("toggle", open)) })
	}
	return allowed
}

func (x *Elements) detailsToggled(n *tree.Node) {
	x.Loop.Post(func() { n.Fire(toggleEvent("toggle", n.Has("open"))) })
	if name := n.Attr("name"); name != "" && n.Has("open") {
		for _, other := range n.Root().FindAll(is(atom.Details)) {
			if other != n && other.Attr("name") == name {
				other.RemoveAttr("open")
			}
		}
	}
}

func (x *Elements) showDialog(n *tree.Node, modal bool) {
	if n.Has("open") && InTopLayer(n) != modal || modal && !n.Connected() {
		x.Throw("InvalidStateError", "The dialog is open already, or is not in a document.")
	}
	if n.Has("open") || !x.beginToggle(n, true) {
		return
	}
	if n.SetAttr("open", ""); modal {
		x.enterTopLayer(n)
	}
	overlayOf(n).opener = x.focused
	inside := x.focusableIn(n, nil)
	x.Focus(slices.Concat(only(inside, func(n *tree.Node) bool { return n.Has("autofocus") }), inside, []*tree.Node{n})[0])
}

// closeDialog takes a result that is a string, or nil to leave the last one.
func (x *Elements) closeDialog(n *tree.Node, result any) {
	if !n.Has("open") {
		return
	}
	x.beginToggle(n, false)
	n.RemoveAttr("open")
	x.leaveTopLayer(n)
	if text, ok := result.(string); ok {
		overlayOf(n).returnValue = text
	}
	if opener := overlayOf(n).opener; opener != nil {
		x.Focus(opener)
	}
	x.Loop.Post(func() { n.Fire(&event.Event{Type: "close"}) })
}

func (x *Elements) requestClose(n *tree.Node, result any) {
	if n.Has("open") && n.Fire(&event.Event{Type: "cancel", Cancelable: true}) {
		x.closeDialog(n, result)
	}
}

func isAutoPopover(n *tree.Node) bool {
	return n.Has("popover") && !strings.EqualFold(n.Attr("popover"), "manual")
}

func (x *Elements) setPopover(n *tree.Node, show bool) {
	switch {
	case !n.Has("popover"):
		x.Throw("NotSupportedError", "The element has no popover attribute.")
	case show == InTopLayer(n) || !n.Connected() || !x.beginToggle(n, show):
	case !show:
		x.leaveTopLayer(n)
	default:
		if isAutoPopover(n) {
			x.DismissPopovers(n)
		}
		x.enterTopLayer(n)
	}
}

// DismissPopovers hides the automatic popovers that n is neither in nor the button of.
func (x *Elements) DismissPopovers(n *tree.Node) {
	button := n.Closest(atom.Button)
	for _, popover := range only(x.topLayer, isAutoPopover) {
		if !popover.Encloses(n) && (button == nil || invoked(button) != popover) {
			x.setPopover(popover, false)
		}
	}
}

// Escape closes the topmost modal dialog or automatic popover.
func (x *Elements) Escape() {
	switch n := x.topmost(func(n *tree.Node) bool { return isAutoPopover(n) || !n.Has("popover") }); {
	case n == nil:
	case n.Has("popover"):
		x.setPopover(n, false)
	default:
		x.requestClose(n, nil)
	}
}

// invoked returns the element that a button acts on, or nil.
func invoked(button *tree.Node) *tree.Node {
	if target := *popoverTarget(button); target != nil {
		return target
	}
	if button.Has("commandfor") {
		return button.Root().ByID(button.Attr("commandfor"))
	}
	return button.Root().ByID(button.Attr("popovertarget"))
}

func popoverTarget(button *tree.Node) **tree.Node {
	return tree.Own[*tree.Node](button, "popoverTarget")
}

// invoke runs a button's command, or works its popover.
func (x *Elements) invoke(button *tree.Node) {
	target, command := invoked(button), strings.ToLower(button.Attr("command")+button.Attr("popovertargetaction"))
	switch isDialog := target.Tag() == atom.Dialog; {
	case target == nil:
	case isDialog && command == "show-modal" && !target.Has("open"):
		x.showDialog(target, true)
	case isDialog && command == "close":
		x.closeDialog(target, button.AttrOrNull("value"))
	case isDialog && command == "request-close":
		x.requestClose(target, button.AttrOrNull("value"))
	case target.Has("popover"):
		x.setPopover(target, strings.HasPrefix(command, "show") || !strings.HasPrefix(command, "hide") && !InTopLayer(target))
	}
}

func (x *Elements) declareTopLayer() {
	x.Extend(func(c tree.Class) {
		result := func(call js.Call) any {
			if call.Has(0) {
				return call.String(0)
			}
			return nil
		}
		c.Accessor("returnValue", func(n *tree.Node) any { return overlayOf(n).returnValue },
			func(n *tree.Node, v goja.Value) { overlayOf(n).returnValue = v.String() })
		c.Action("show", func(n *tree.Node, _ js.Call) { x.showDialog(n, false) })
		c.Action("showModal", func(n *tree.Node, _ js.Call) { x.showDialog(n, true) })
		c.Action("close", func(n *tree.Node, call js.Call) { x.closeDialog(n, result(call)) })
		c.Action("requestClose", func(n *tree.Node, call js.Call) { x.requestClose(n, result(call)) })
	}, "HTMLDialogElement")
	x.Extend(func(c tree.Class) {
		reflectNullable(c, "popover", "popover")
		c.Action("showPopover", func(n *tree.Node, _ js.Call) { x.setPopover(n, true) })
		c.Action("hidePopover", func(n *tree.Node, _ js.Call) { x.setPopover(n, false) })
		c.Method("togglePopover", func(n *tree.Node, call js.Call) any {
			force, isForced := call.Argument(0).Export().(bool)
			x.setPopover(n, force || !isForced && !InTopLayer(n))
			return InTopLayer(n)
		})
	}, "HTMLElement")
	x.Extend(func(c tree.Class) {
		reflectAll(c, "popoverTargetAction=toggle|show|hide")
		c.Accessor("popoverTargetElement", func(n *tree.Node) any { return invoked(n) },
			func(n *tree.Node, v goja.Value) { *popoverTarget(n), _ = js.Unwrap[*tree.Node](x.Realm, v) })
	}, "HTMLButtonElement", "HTMLInputElement")
}
