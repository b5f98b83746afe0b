package tree

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"gander/core/engine/script/js"
)

// registry is the CustomElementRegistry, and the queue of what is due when an operation ends.
type registry struct {
	byName        map[string]*definition
	byConstructor map[*goja.Object]*definition
	awaited       map[string][]func(any)

	batches  int
	endBatch func()
	ready    []*Node // see Hooks.Ready
	reacting []*Node
}

type definition struct {
	name, localName string
	constructor     *goja.Object
	callbacks       map[string]goja.Value
	observed        []string
	formAssociated  bool
	// upgrading is the stack of elements whose constructors are running; nil stands for one that has called super.
	upgrading []*Node
}

// custom is an element's side of its definition.
type custom struct {
	is        string
	def       *definition // nil until it is upgraded
	tried     bool
	reactions []func()
}

// Batch puts off what may run scripts (inserted scripts, custom elements' callbacks) until the
// function that it returns is called, and every batch around this one has ended too.
func (w *World) Batch() (end func()) {
	w.batches++
	return w.endBatch
}

func (w *World) finishBatch() {
	if w.batches--; w.batches > 0 {
		return
	}
	ready, reacting := w.ready, w.reacting
	w.ready, w.reacting = nil, nil
	for _, n := range ready {
		for _, hook := range w.Ready {
			if n.connected {
				hook(n)
			}
		}
	}
	for _, n := range reacting {
		for c := n.rare.custom; len(c.reactions) > 0; {
			reaction := c.reactions[0]
			c.reactions = c.reactions[1:]
			reaction()
		}
	}
}

// MakeReady has the Ready hooks see n again when the batch ends.
func (n *Node) MakeReady() { n.World().ready = append(n.World().ready, n) }

func (n *Node) enqueue(reaction func()) {
	if n.more().custom == nil {
		n.rare.custom = new(custom)
	}
	n.rare.custom.reactions = append(n.rare.custom.reactions, reaction)
	n.World().reacting = append(n.World().reacting, n)
}

func (n *Node) definition() *definition {
	if c := n.peek().custom; c != nil {
		return c.def
	}
	return nil
}

func (n *Node) isValue() string {
	if c := n.peek().custom; c != nil {
		return c.is
	}
	return ""
}

// IsCustomName reports whether a custom element may have a name.
func IsCustomName(name string) bool {
	if !strings.Contains(name, "-") || name[0]-'a' >= 26 || lower(name) != name || !isElementName(name) {
		return false
	}
	return !strings.HasPrefix(name, "font-face") && name != "annotation-xml" && name != "color-profile" && name != "missing-glyph"
}

// Defined reports whether n is built in, or a custom element that has been upgraded.
func (n *Node) Defined() bool {
	return !n.IsHTML() || n.definition() != nil || n.isValue() == "" && !IsCustomName(n.Raw.Data)
}

// FormAssociated reports whether n is a custom element that acts as a form control.
func (n *Node) FormAssociated() bool { return n.definition() != nil && n.definition().formAssociated }

// React queues a callback, if n is a custom element that has it. It must be called in a [World.Batch].
func (n *Node) React(callback string, args ...any) {
	if def := n.definition(); def != nil && def.callbacks[callback] != nil {
		n.enqueue(func() { n.World().Invoke(def.callbacks[callback], n, args...) })
	}
}

func (n *Node) customConnected() {
	n.React("connectedCallback")
	n.tryUpgrade()
}

func (n *Node) customAttrChanged(a html.Attribute, old, value any) {
	if def := n.definition(); def != nil && slices.Contains(def.observed, localName(a)) {
		n.React("attributeChangedCallback", localName(a), old, value, OrNull(a.Namespace))
	}
}

// pendingDefinition returns the definition that n has yet to be upgraded to, or nil.
func (n *Node) pendingDefinition() *definition {
	byName, c := n.World().byName, n.peek().custom
	if len(byName) == 0 || !n.IsHTML() || n.Doc.Window == nil || c != nil && c.tried {
		return nil
	}
	for _, name := range [...]string{n.Raw.Data, n.isValue()} {
		if def := byName[name]; def != nil && def.localName == n.Raw.Data {
			return def
		}
	}
	return nil
}

func (n *Node) tryUpgrade() {
	if n.pendingDefinition() != nil {
		n.enqueue(n.upgrade)
	}
}

func (n *Node) upgrade() {
	w, def := n.World(), n.pendingDefinition()
	if def == nil {
		return
	}
	c := n.rare.custom
	n.alter(func() { c.tried, c.def = true, def })
	queue := w.reacting // n is being served already
	// The reactions to how the element is now come after the constructor, and those to what it does do not come at all.
	for _, a := range n.Raw.Attr {
		n.customAttrChanged(a, nil, a.Val)
	}
	if n.connected {
		n.React("connectedCallback")
	}
	due := c.reactions
	w.reacting, c.reactions, c.def = queue, nil, &definition{formAssociated: def.formAssociated}
	def.upgrading = append(def.upgrading, n)
	_, err := w.VM.New(def.constructor)
	def.upgrading = def.upgrading[:len(def.upgrading)-1]
	if c.def, c.reactions = def, due; err != nil {
		n.alter(func() { c.def, c.reactions = nil, nil })
		w.Report(err)
	}
	n.Touch()
}

// construct finishes an element that a script has asked for, by running its constructor if it is a custom one.
func (n *Node) construct(is string) *Node {
	if is != "" {
		n.more().custom = &custom{is: is}
	}
	defer n.World().Batch()()
	n.tryUpgrade()
	return n
}

// ConstructElement is the constructor of the HTML element interfaces, which only a custom element may call.
func (w *World) ConstructElement(call js.Call) js.Wrappable {
	def := w.byConstructor[call.NewTarget]
	if def == nil {
		w.ThrowType("Illegal constructor")
	}
	top := len(def.upgrading) - 1
	if top < 0 || def.upgrading[top] == nil {
		n := w.Document.NewElement(def.localName)
		if n.more().custom = (&custom{def: def, tried: true}); def.name != def.localName {
			n.rare.custom.is = def.name
		}
		return n
	}
	n := def.upgrading[top]
	def.upgrading[top] = nil
	_ = w.Wrap(n).SetPrototype(call.This.(*goja.Object).Prototype())
	return n
}

func (w *World) define(call js.Call) {
	name := call.String(0)
	constructor, _ := call.Required(1).(*goja.Object)
	if _, ok := goja.AssertConstructor(call.Argument(1)); !ok {
		w.ThrowType("parameter 2 is not a constructor")
	}
	if !IsCustomName(name) {
		w.Throw("SyntaxError", "'%s' is not a valid custom element name.", name)
	}
	if w.byName[name] != nil || w.byConstructor[constructor] != nil {
		w.Throw("NotSupportedError", "The name '%s' or its constructor has already been used with this registry.", name)
	}
	def := &definition{name: name, localName: name, constructor: constructor, callbacks: map[string]goja.Value{}}
	if extends := nullable(js.Member(call.Argument(2), "extends")); extends != "" {
		def.localName = extends
	}
	for _, event := range Fields("connected disconnected adopted attributeChanged formAssociated formReset formDisabled") {
		if callback := js.Member(constructor.Get("prototype"), event+"Callback"); !js.IsNullish(callback) {
			def.callbacks[event+"Callback"] = callback
		}
	}
	if def.callbacks["attributeChangedCallback"] != nil {
		def.observed = w.strings(js.Member(constructor, "observedAttributes"))
	}
	def.formAssociated = js.Member(constructor, "formAssociated").ToBoolean()
	w.byName[name], w.byConstructor[constructor] = def, def
	w.upgradeAll(w.Document.Node)
	for _, resolve := range w.awaited[name] {
		resolve(constructor)
	}
	delete(w.awaited, name)
}

// strings converts an optional sequence of strings.
func (w *World) strings(list goja.Value) []string {
	if js.IsNullish(list) {
		return nil
	}
	return w.Strings(list)
}

func (w *World) upgradeAll(root *Node) {
	defer w.Batch()()
	root.Walk((*Node).tryUpgrade)
}

func (w *World) declareCustomElements() {
	w.byName, w.byConstructor, w.awaited = map[string]*definition{}, map[*goja.Object]*definition{}, map[string][]func(any){}
	w.endBatch = w.finishBatch
	w.Lazy("customElements", func() any { return &tool{class: "CustomElementRegistry"} })
	js.Declare(w.Realm, "CustomElementRegistry", "", func(c js.Class[*tool]) {
		c.Action("define", func(_ *tool, call js.Call) { w.define(call) })
		c.Action("upgrade", func(_ *tool, call js.Call) { w.upgradeAll(js.Arg[*Node](call, 0)) })
		c.Method("get", func(_ *tool, call js.Call) any {
			if def := w.byName[call.String(0)]; def != nil {
				return def.constructor
			}
			return goja.Undefined()
		})
		c.Method("getName", func(_ *tool, call js.Call) any {
			if def := w.byConstructor[call.Required(0).ToObject(w.VM)]; def != nil {
				return def.name
			}
			return nil
		})
		c.Method("whenDefined", func(_ *tool, call js.Call) any {
			promise, resolve, reject := w.Promise()
			switch name := call.String(0); {
			case !IsCustomName(name):
				reject(&js.Exception{Name: "SyntaxError", Message: "'" + name + "' is not a valid custom element name."})
			case w.byName[name] != nil:
				resolve(w.byName[name].constructor)
			default:
				w.awaited[name] = append(w.awaited[name], resolve)
			}
			return promise
		})
	})
}
