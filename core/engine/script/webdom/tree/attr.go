package tree

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine/script/js"
)

// Attr returns the value of an attribute, or "".
func (n *Node) Attr(name string) string { return dom.Attr(&n.Raw, name) }

// Has reports whether n has an attribute.
func (n *Node) Has(name string) bool { return dom.HasAttr(&n.Raw, name) }

// AttrOrNull returns the value of an attribute, or nil.
func (n *Node) AttrOrNull(name string) any { return n.valueAt(n.findAttr(name)) }

// SetAttr sets the attribute with a qualified name.
func (n *Node) SetAttr(name, value string) {
	if i := n.findAttr(name); i >= 0 {
		n.storeAttr(i, html.Attribute{Namespace: n.Raw.Attr[i].Namespace, Key: name, Val: value})
	} else {
		n.storeAttr(i, html.Attribute{Key: name, Val: value})
	}
}

// RemoveAttr removes an attribute, if n has it.
func (n *Node) RemoveAttr(name string) { n.removeAttrAt(n.findAttr(name)) }

// Toggle makes an attribute empty or absent.
func (n *Node) Toggle(name string, present bool) {
	if present {
		n.SetAttr(name, "")
	} else {
		n.RemoveAttr(name)
	}
}

func localName(a html.Attribute) string {
	if _, local, found := strings.Cut(a.Key, ":"); found && a.Namespace != "" {
		return local
	}
	return a.Key
}

func (n *Node) findAttr(name string) int {
	return slices.IndexFunc(n.Raw.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func (n *Node) findAttrNS(namespace, local string) int {
	return slices.IndexFunc(n.Raw.Attr, func(a html.Attribute) bool { return a.Namespace == namespace && localName(a) == local })
}

func (n *Node) valueAt(i int) any {
	if i < 0 {
		return nil
	}
	return n.Raw.Attr[i].Val
}

// putAttr sets the attribute with a's namespace and local name. One that exists keeps its prefix.
func (n *Node) putAttr(a html.Attribute) {
	i := n.findAttrNS(a.Namespace, localName(a))
	if i >= 0 {
		a.Key = n.Raw.Attr[i].Key
	}
	n.storeAttr(i, a)
}

// storeAttr replaces the attribute at i, or adds one if i is negative.
func (n *Node) storeAttr(i int, a html.Attribute) {
	old := n.valueAt(i)
	n.alter(func() {
		if i < 0 {
			n.Raw.Attr = append(n.Raw.Attr, a)
		} else {
			n.Raw.Attr[i] = a
		}
	})
	if node := n.existingAttrNode(a); node != nil {
		node.Raw.Attr[0] = a
	}
	n.attrChanged(a, old, a.Val)
}

func (n *Node) removeAttrAt(i int) {
	if i < 0 {
		return
	}
	a := n.Raw.Attr[i]
	n.releaseAttrNode(a)
	n.alter(func() { n.Raw.Attr = slices.Delete(n.Raw.Attr, i, i+1) })
	n.attrChanged(a, a.Val, nil)
}

// attrChanged takes values that are strings, or nil for an absent attribute.
func (n *Node) attrChanged(a html.Attribute, old, value any) {
	w := n.World()
	defer w.Batch()()
	n.Touch()
	switch n.Touched = w.Version; a.Key {
	case "id", "name", "form", "for", "type":
		if n.Parent() != nil {
			w.naming = w.Version
		}
	}
	if w.watching {
		n.record(&record{kind: "attributes", name: localName(a), namespace: a.Namespace, old: old})
	}
	n.customAttrChanged(a, old, value)
	if a.Namespace != "" {
		return
	}
	switch a.Key {
	case "id":
		if id, _ := old.(string); n.connected && n.Root() == n.Doc.Node {
			n.Doc.removeID(id)
			n.Doc.addID(n.Attr("id"), n)
		}
	case "slot", "name":
		if n.Parent() != nil {
			n.Parent().reviewSlots()
		}
	}
	for _, hook := range w.AttrChanged {
		hook(n, a.Key)
	}
}

func (d *Document) newAttr(a html.Attribute) *Node {
	node := d.newNode(AttrNode, "")
	node.Raw.Attr = []html.Attribute{a}
	return node
}

func (n *Node) existingAttrNode(a html.Attribute) *Node {
	for _, node := range n.peek().attrNodes {
		if node.findAttrNS(a.Namespace, localName(a)) == 0 {
			return node
		}
	}
	return nil
}

// attrNode returns the Attr at an index, or nil.
func (n *Node) attrNode(i int) *Node {
	if i < 0 || i >= len(n.Raw.Attr) {
		return nil
	}
	node := n.existingAttrNode(n.Raw.Attr[i])
	if node == nil {
		node = n.Doc.newAttr(n.Raw.Attr[i])
		n.holdAttrNode(node)
	}
	return node
}

func (n *Node) holdAttrNode(node *Node) {
	node.Doc, node.more().owner, n.more().attrNodes = n.Doc, n, append(n.more().attrNodes, node)
}

func (n *Node) releaseAttrNode(a html.Attribute) {
	if node := n.existingAttrNode(a); node != nil {
		node.rare.owner = nil
		n.rare.attrNodes = slices.DeleteFunc(n.rare.attrNodes, func(other *Node) bool { return other == node })
	}
}

func (n *Node) setAttrNode(call js.Call) any {
	node := js.Arg[*Node](call, 0)
	switch owner := node.peek().owner; {
	case node.Kind != AttrNode:
		call.ThrowType("parameter 1 is not of type 'Attr'")
	case owner == n:
		return node
	case owner != nil:
		call.Throw("InUseAttributeError", "The attribute belongs to another element.")
	}
	a := node.Raw.Attr[0]
	i := n.findAttrNS(a.Namespace, localName(a))
	old := n.attrNode(i)
	n.releaseAttrNode(a)
	n.holdAttrNode(node)
	n.storeAttr(i, a)
	return old
}

func (n *Node) takeAttrNode(i int) *Node {
	node := n.attrNode(i)
	if node == nil {
		n.World().Throw("NotFoundError", "The element has no such attribute.")
	}
	n.removeAttrAt(i)
	return node
}

// attrName returns the first argument as the name of one of n's attributes.
func (n *Node) attrName(call js.Call) string {
	if n.foldsCase() {
		return lower(call.String(0))
	}
	return call.String(0)
}

func (n *Node) byName(call js.Call) int { return n.findAttr(n.attrName(call)) }

func (n *Node) byNamespace(call js.Call) int {
	return n.findAttrNS(nullable(call.Required(0)), call.String(1))
}

// lookups are the two ways to name an attribute, by the suffix of the methods that use them.
func lookups() map[string]func(*Node, js.Call) int {
	return map[string]func(*Node, js.Call) int{"": (*Node).byName, "NS": (*Node).byNamespace}
}

func (w *World) defineAttributes(c Class) {
	for suffix, find := range lookups() {
		c.Method("getAttribute"+suffix, func(n *Node, call js.Call) any { return n.valueAt(find(n, call)) })
		c.Method("hasAttribute"+suffix, func(n *Node, call js.Call) any { return find(n, call) >= 0 })
		c.Action("removeAttribute"+suffix, func(n *Node, call js.Call) { n.removeAttrAt(find(n, call)) })
		c.Method("getAttributeNode"+suffix, func(n *Node, call js.Call) any { return n.attrNode(find(n, call)) })
		c.Method("setAttributeNode"+suffix, (*Node).setAttrNode)
	}
	c.Action("setAttribute", func(n *Node, call js.Call) {
		name := n.attrName(call)
		w.checkName(name, isAttrName)
		n.SetAttr(name, call.String(1))
	})
	c.Action("setAttributeNS", func(n *Node, call js.Call) {
		a := html.Attribute{Namespace: nullable(call.Required(0)), Key: call.String(1), Val: call.String(2)}
		w.splitName(a.Namespace, a.Key, isAttrName)
		n.putAttr(a)
	})
	c.Method("toggleAttribute", func(n *Node, call js.Call) any {
		name := n.attrName(call)
		w.checkName(name, isAttrName)
		if has := n.Has(name); !call.Has(1) || call.Bool(1) != has {
			n.Toggle(name, !has)
		}
		return n.Has(name)
	})
	c.Method("removeAttributeNode", func(n *Node, call js.Call) any {
		node, i := js.Arg[*Node](call, 0), -1
		if node.Kind == AttrNode && node.peek().owner == n {
			i = n.findAttrNS(node.Namespace(), localName(node.Raw.Attr[0]))
		}
		return n.takeAttrNode(i)
	})
	c.Method("hasAttributes", func(n *Node, _ js.Call) any { return len(n.Raw.Attr) > 0 })
	c.Method("getAttributeNames", func(n *Node, _ js.Call) any {
		names := make([]string, len(n.Raw.Attr))
		for i, a := range n.Raw.Attr {
			names[i] = a.Key
		}
		return names
	})
	c.Getter("attributes", func(n *Node) any { return Same(n, "attributes", func() *attrMap { return &attrMap{of: n} }) })
}

func defineAttr(c Class) {
	c.Only(func(n *Node) bool { return n.Kind == AttrNode })
	c.Getter("namespaceURI", func(n *Node) any { return OrNull(n.Namespace()) })
	c.Getter("name", func(n *Node) any { return n.nodeName() })
	c.Getter("localName", func(n *Node) any { return localName(n.Raw.Attr[0]) })
	c.Getter("prefix", func(n *Node) any {
		return OrNull(strings.TrimSuffix(strings.TrimSuffix(n.nodeName(), localName(n.Raw.Attr[0])), ":"))
	})
	c.Accessor("value", (*Node).nodeValue, func(n *Node, v goja.Value) { n.setNodeValue(v.String()) })
	c.Getter("ownerElement", func(n *Node) any { return n.peek().owner })
	c.Getter("specified", func(*Node) any { return true })
}

type attrMap struct {
	js.Wrapper
	of *Node
}

func (*attrMap) Interface() string { return "NamedNodeMap" }
func (m *attrMap) Keys() []string  { return js.Indexes(len(m.of.Raw.Attr)) }

func (m *attrMap) Property(key string) any {
	i, ok := js.Index(key)
	if !ok && key != "length" && key != "item" {
		i, ok = m.of.findAttr(key), true
	}
	if !ok || m.of.attrNode(i) == nil {
		return nil
	}
	return m.of.attrNode(i)
}

func defineAttrMap(c js.Class[*attrMap]) {
	c.Indexed()
	c.Getter("length", func(m *attrMap) any { return len(m.of.Raw.Attr) })
	c.Method("item", func(m *attrMap, call js.Call) any { return m.of.attrNode(call.Int(0)) })
	for suffix, find := range lookups() {
		c.Method("getNamedItem"+suffix, func(m *attrMap, call js.Call) any { return m.of.attrNode(find(m.of, call)) })
		c.Method("setNamedItem"+suffix, func(m *attrMap, call js.Call) any { return m.of.setAttrNode(call) })
		c.Method("removeNamedItem"+suffix, func(m *attrMap, call js.Call) any { return m.of.takeAttrNode(find(m.of, call)) })
	}
}
