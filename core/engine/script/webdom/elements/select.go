package elements

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// Options returns the options of a select.
func Options(sel *tree.Node) *tree.List {
	return tree.Same(sel, "options", func() *tree.List { return sel.Descendants("HTMLOptionsCollection", is(atom.Option)) })
}

// Selected reports whether an option is selected.
func Selected(option *tree.Node) bool { return controlOf(option).checked }

func firstSelected(sel *tree.Node) *tree.Node {
	return sel.Find(func(n *tree.Node) bool { return n.Tag() == atom.Option && Selected(n) })
}

// Choose makes the options that pass a test, and no others, the selection.
func Choose(sel *tree.Node, test func(option *tree.Node) bool) {
	controlOf(sel).choice, controlOf(sel).settled = nil, !sel.Has("multiple")
	for option := range Options(sel).Each() {
		selected := test(option) && (sel.Has("multiple") || controlOf(sel).choice == nil)
		if mark(option, selected); selected {
			controlOf(sel).choice, controlOf(option).dirtyChecked = option, true
		}
	}
}

func mark(option *tree.Node, selected bool) {
	if c := controlOf(option); c.checked != selected {
		c.checked = selected
		option.Touch()
	}
}

func setSelected(option *tree.Node, selected bool) {
	mark(option, selected)
	if sel := option.Closest(atom.Select); sel != nil {
		settleChoice(sel, option)
	}
}

// optionsChanged keeps a select's choice valid, without reading its options when the choice plainly stands.
func optionsChanged(parent *tree.Node, added []*tree.Node) {
	if tag := parent.Tag(); tag == atom.Option || tag == atom.Textarea {
		parent.Touch() // its text may be its value
	} else if tag == atom.Select || tag == atom.Optgroup {
		if sel := parent.Closest(atom.Select); sel != nil {
			var newest *tree.Node
			for _, n := range added {
				n.Walk(func(n *tree.Node) {
					if n.Tag() == atom.Option && Selected(n) {
						if newest != nil && !sel.Has("multiple") {
							mark(newest, false)
						}
						newest = n
					}
				})
			}
			settleChoice(sel, newest)
		}
	}
}

// settleChoice leaves a select that takes one option with at most one, and a drop-down with exactly one.
// changed, which may be nil, wins if it is selected.
func settleChoice(sel, changed *tree.Node) {
	c := controlOf(sel)
	if sel.Has("multiple") {
		c.choice, c.settled = nil, false
		return
	}
	choose := func(option *tree.Node) {
		if c.choice != nil && c.choice != option {
			mark(c.choice, false)
		}
		c.choice = option
		mark(option, true)
	}
	if c.choice != nil && (!Selected(c.choice) || !sel.Contains(c.choice)) {
		c.choice = nil
	}
	changedWins := changed != nil && Selected(changed)
	if !c.settled {
		c.choice, c.settled = nil, true
		for _, option := range sel.FindAll(func(n *tree.Node) bool { return n.Tag() == atom.Option && Selected(n) }) {
			choose(option)
		}
	}
	if changedWins {
		choose(changed)
	} else if c.choice == nil && numberOf(sel, "size", 1) <= 1 {
		if first := sel.Find(func(n *tree.Node) bool { return n.Tag() == atom.Option && !Disabled(n) }); first != nil {
			choose(first)
		}
	}
}

func optionText(n *tree.Node) any { return strings.Join(tree.Fields(n.Text()), " ") }

func (x *Elements) declareSelects() {
	js.Declare(x.Realm, "HTMLOptionsCollection", "HTMLCollection", func(c js.Class[*tree.List]) {
		defineOptionList(c, func(l *tree.List) *tree.Node { return l.Root })
	})
	x.Extend(func(c tree.Class) {
		defineOptionList(c, func(n *tree.Node) *tree.Node { return n })
		c.Indexed()
		c.Getter("type", func(n *tree.Node) any {
			if n.Has("multiple") {
				return "select-multiple"
			}
			return "select-one"
		})
		c.Getter("options", func(n *tree.Node) any { return Options(n) })
		c.Getter("selectedOptions", func(n *tree.Node) any {
			var selected []*tree.Node
			var version uint32
			return n.Computed("HTMLCollection", func() []*tree.Node {
				if version != x.Version {
					selected, version = only(Options(n).All(), Selected), x.Version
				}
				return selected
			})
		})
		c.Accessor("value", func(n *tree.Node) any { return Value(n) }, func(n *tree.Node, v goja.Value) {
			value, found := v.String(), false
			Choose(n, func(option *tree.Node) bool {
				first := !found && Value(option) == value
				found = found || first
				return first
			})
		})
		c.Method("item", func(n *tree.Node, call js.Call) any { return Options(n).At(call.Int(0)) })
		c.Method("namedItem", func(n *tree.Node, call js.Call) any { return Options(n).Named(call.String(0)) })
	}, "HTMLSelectElement")
	x.Extend(func(c tree.Class) { live(c, "options", is(atom.Option)) }, "HTMLDataListElement")
	x.Extend(defineOption, "HTMLOptionElement")
	x.factory("Option", "option", func(n *tree.Node, call js.Call) {
		if n.SetText(call.StringOr(0, "")); call.Has(1) {
			n.SetAttr("value", call.String(1))
		}
		n.Toggle("selected", call.Bool(2))
		mark(n, call.Bool(3))
	})
}

// factory defines a legacy constructor of elements, such as Image.
func (x *Elements) factory(name, tag string, fill func(*tree.Node, js.Call)) {
	x.Lazy(name, func() any {
		constructor := x.VM.ToValue(func(call goja.ConstructorCall) *goja.Object {
			n := x.Document.NewElement(tag)
			fill(n, js.Call{Realm: x.Realm, FunctionCall: goja.FunctionCall{Arguments: call.Arguments}})
			return x.Wrap(n)
		}).(*goja.Object)
		_ = constructor.Set("prototype", x.Prototype(x.interfaces[tag]))
		return constructor
	})
}

func defineOption(c tree.Class) {
	reflectAs(c, "value", "value", func(n *tree.Node) any { return Value(n) })
	reflectAs(c, "label", "label", func(n *tree.Node) any {
		if n.Has("label") {
			return n.Attr("label")
		}
		return optionText(n)
	})
	c.Accessor("text", optionText, func(n *tree.Node, v goja.Value) { n.SetText(v.String()) })
	c.Accessor("selected", func(n *tree.Node) any { return Selected(n) }, func(n *tree.Node, v goja.Value) {
		controlOf(n).dirtyChecked = true
		setSelected(n, v.ToBoolean())
	})
	c.Getter("index", func(n *tree.Node) any {
		if sel := n.Closest(atom.Select); sel != nil {
			return Options(sel).IndexOf(n)
		}
		return 0
	})
	c.Getter("form", func(n *tree.Node) any { return FormOwner(n.Closest(atom.Select)) })
}

// maxOptions is the length that HTML lets a script grow a select to.
const maxOptions = 100_000

// defineOptionList adds what a select and its options collection share.
func defineOptionList[T any](c js.Class[T], selectOf func(T) *tree.Node) {
	options := func(t T) *tree.List { return Options(selectOf(t)) }
	c.Accessor("length", func(t T) any { return options(t).Len() }, func(t T, v goja.Value) {
		all, length := options(t).All(), int(max(v.ToInteger(), 0))
		for _, option := range all[min(length, len(all)):] {
			option.Remove()
		}
		for i := len(all); i < length && length <= maxOptions; i++ {
			selectOf(t).Append(selectOf(t).Doc.NewElement("option"))
		}
	})
	c.Accessor("selectedIndex", func(t T) any { return slices.IndexFunc(options(t).All(), Selected) }, func(t T, v goja.Value) {
		wanted := options(t).At(int(v.ToInteger()))
		Choose(selectOf(t), func(option *tree.Node) bool { return option == wanted })
	})
	c.Action("add", func(t T, call js.Call) {
		before, isNode := js.Unwrap[*tree.Node](c.Realm, call.Argument(1))
		if !isNode && !js.IsNullish(call.Argument(1)) {
			before = options(t).At(call.Int(1))
		}
		if before == nil || before.Parent() == nil {
			selectOf(t).InsertBefore(js.Arg[*tree.Node](call, 0), before)
		} else {
			before.Parent().InsertBefore(js.Arg[*tree.Node](call, 0), before)
		}
	})
	c.Action("remove", func(t T, call js.Call) {
		if len(call.Arguments) == 0 {
			selectOf(t).Remove()
		} else if option := options(t).At(call.Int(0)); option != nil {
			option.Remove()
		}
	})
}
