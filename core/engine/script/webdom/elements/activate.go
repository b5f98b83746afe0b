package elements

import (
	"maps"

	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/webdom/tree"
	"gander/core/form"
)

func isSummary(n *tree.Node) bool {
	return n.Parent().Tag() == atom.Details && n.Parent().Child(atom.Summary) == n
}

// SyntheticClick clicks n with no pointer: for a script, or on a person's behalf, as a key does.
func (x *Elements) SyntheticClick(n *tree.Node, trusted bool) {
	x.click(n, trusted, event.Fields{"pointerId": -1})
}

func (x *Elements) click(n *tree.Node, trusted bool, fields event.Fields) {
	busy := tree.Own[bool](n, "clicking")
	if *busy || Disabled(n) {
		return
	}
	*busy = true
	defer func() { *busy = false }()
	if e := UIEvent("PointerEvent", "click", n, fields); trusted {
		n.Fire(e)
	} else {
		event.Dispatch(x.Realm, n, e)
	}
}

func (x *Elements) activate(n *tree.Node, e *event.Event) func() {
	var act func()
	switch tag := n.Tag(); {
	case tag == atom.Input && form.IsCheckable(&n.Raw):
		return toggle(n, e)
	case tag == atom.Input || tag == atom.Button:
		act = func() { x.press(n) }
	case tag == atom.Label:
		act = func() {
			target, _ := e.Target().(*tree.Node)
			if control := labelled(n); control != nil && !control.Encloses(target) {
				if e.Trusted() {
					x.Focus(control)
				}
				x.click(control, e.Trusted(), maps.Clone(e.Fields))
			}
		}
	case tag == atom.Summary && isSummary(n):
		details := n.Parent()
		act = func() { details.Toggle("open", !details.Has("open")) }
	case isLink(n):
		act = func() { x.follow(n, e) }
	default:
		return nil
	}
	return func() {
		if !e.Cancelled() {
			act()
		}
	}
}

// toggle changes a checkbox or a radio button before listeners see the click, and back if they cancel it.
func toggle(n *tree.Node, e *event.Event) func() {
	c := controlOf(n)
	before, rival := *c, []*tree.Node(nil)
	if inputType(n) == "radio" {
		rival = only(RadioGroup(n), Selected)
	}
	c.dirtyChecked, c.indeterminate = true, false
	setChecked(n, !c.checked || inputType(n) == "radio")
	return func() {
		if e.Cancelled() {
			c.indeterminate = before.indeterminate
			setChecked(n, before.checked)
			for _, other := range rival {
				setChecked(other, true)
			}
		} else if n.Connected() && (inputType(n) == "checkbox" || !before.checked) {
			Commit(n)
		}
	}
}

func (x *Elements) press(button *tree.Node) {
	switch owner := FormOwner(button); {
	case Disabled(button):
	case owner != nil && form.IsSubmitButton(&button.Raw):
		x.RequestSubmit(owner, button)
	case owner != nil && inputType(button) == "reset":
		x.reset(owner)
	default:
		x.invoke(button)
	}
}

// HasLabel reports whether a label stands for n.
func HasLabel(n *tree.Node) bool {
	return n.Root().Find(func(label *tree.Node) bool { return label.Tag() == atom.Label && labelled(label) == n }) != nil
}
