package tree

import (
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine/script/js"
)

func (w *World) declareNodes() {
	js.Declare(w.Realm, "Node", "EventTarget", defineNode)
	js.Declare(w.Realm, "CharacterData", "Node", defineCharacterData)
	js.Declare(w.Realm, "Text", "CharacterData", w.defineText)
	js.Declare[*Node](w.Realm, "CDATASection", "Text", nil)
	js.Declare(w.Realm, "Comment", "CharacterData", func(c Class) {
		c.New(func(call js.Call) js.Wrappable { return w.Document.newNode(CommentNode, call.StringOr(0, "")) })
	})
	js.Declare(w.Realm, "ProcessingInstruction", "CharacterData", func(c Class) {
		c.Getter("target", func(n *Node) any { return n.nodeName() })
	})
	js.Declare(w.Realm, "DocumentType", "Node", func(c Class) {
		defineChildNode(c)
		c.Getter("name", func(n *Node) any { return n.Raw.Data })
		c.Getter("publicId", func(n *Node) any { return n.Attr("public") })
		c.Getter("systemId", func(n *Node) any { return n.Attr("system") })
	})
	js.Declare(w.Realm, "DocumentFragment", "Node", func(c Class) {
		c.New(func(js.Call) js.Wrappable { return w.Document.NewFragment() })
		defineParentNode(c)
		c.Method("getElementById", func(n *Node, call js.Call) any { return n.ByID(call.String(0)) })
	})
}

// nodeTypeNames lists the kinds of node by their number, from 1.
const nodeTypeNames = `ELEMENT ATTRIBUTE TEXT CDATA_SECTION ENTITY_REFERENCE ENTITY PROCESSING_INSTRUCTION
		COMMENT DOCUMENT DOCUMENT_TYPE DOCUMENT_FRAGMENT NOTATION`

func defineNode(c Class) {
	for i, name := range Fields(nodeTypeNames) {
		c.Constant(name+"_NODE", i+1)
	}
	for i, name := range Fields("DISCONNECTED PRECEDING FOLLOWING CONTAINS CONTAINED_BY IMPLEMENTATION_SPECIFIC") {
		c.Constant("DOCUMENT_POSITION_"+name, 1<<i)
	}
	c.Getter("nodeType", func(n *Node) any { return int(n.Kind) })
	c.Getter("nodeName", func(n *Node) any { return n.nodeName() })
	c.Getter("baseURI", func(n *Node) any { return n.Doc.BaseURL() })
	c.Getter("isConnected", func(n *Node) any { return n.connected })
	c.Getter("ownerDocument", func(n *Node) any {
		if n.Kind == DocumentNode {
			return nil
		}
		return n.Doc.Node
	})
	c.Getter("parentNode", func(n *Node) any { return n.Parent() })
	c.Getter("parentElement", func(n *Node) any { return elementFrom(n.Parent(), (*Node).Parent) })
	c.Getter("childNodes", func(n *Node) any { return n.childNodes() })
	c.Getter("firstChild", func(n *Node) any { return n.First() })
	c.Getter("lastChild", func(n *Node) any { return n.Last() })
	c.Getter("previousSibling", func(n *Node) any { return n.Prev() })
	c.Getter("nextSibling", func(n *Node) any { return n.Next() })
	c.Accessor("nodeValue", (*Node).nodeValue, func(n *Node, v goja.Value) { n.setNodeValue(nullable(v)) })
	c.Accessor("textContent", func(n *Node) any {
		if n.Kind == ElementNode || n.Kind == FragmentNode {
			return n.Text()
		}
		return n.nodeValue()
	}, func(n *Node, v goja.Value) { n.SetText(nullable(v)) })
	c.Method("getRootNode", func(n *Node, call js.Call) any {
		root := n.Root()
		for root.Host() != nil && js.Member(call.Argument(0), "composed").ToBoolean() {
			root = root.Host().Root()
		}
		return root
	})
	c.Method("hasChildNodes", func(n *Node, _ js.Call) any { return n.children > 0 })
	c.Action("normalize", func(n *Node, _ js.Call) { n.normalize() })
	c.Method("cloneNode", func(n *Node, call js.Call) any { return n.Clone(n.Doc, call.Bool(0)) })
	c.Method("isEqualNode", func(n *Node, call js.Call) any { return n.equals(nodeOrNil(call, 0)) })
	c.Method("isSameNode", func(n *Node, call js.Call) any { return n == nodeOrNil(call, 0) })
	c.Method("compareDocumentPosition", func(n *Node, call js.Call) any { return n.position(js.Arg[*Node](call, 0)) })
	c.Method("contains", func(n *Node, call js.Call) any { return n.Contains(nodeOrNil(call, 0)) })
	c.Method("lookupPrefix", func(n *Node, call js.Call) any { return OrNull(n.lookupPrefix(nullable(call.Required(0)))) })
	c.Method("lookupNamespaceURI", func(n *Node, call js.Call) any { return OrNull(n.lookupNamespace(nullable(call.Required(0)))) })
	c.Method("isDefaultNamespace", func(n *Node, call js.Call) any { return n.lookupNamespace("") == nullable(call.Required(0)) })
	c.Method("insertBefore", func(n *Node, call js.Call) any {
		n.InsertBefore(js.Arg[*Node](call, 0), nodeOrNil(call, 1))
		return call.Argument(0)
	})
	c.Method("appendChild", func(n *Node, call js.Call) any {
		n.Append(js.Arg[*Node](call, 0))
		return call.Argument(0)
	})
	c.Method("replaceChild", func(n *Node, call js.Call) any {
		n.Replace(js.Arg[*Node](call, 0), js.Arg[*Node](call, 1))
		return call.Argument(1)
	})
	c.Method("removeChild", func(n *Node, call js.Call) any {
		child := js.Arg[*Node](call, 0)
		if child.Parent() != n {
			c.Throw("NotFoundError", "The node to be removed is not a child of this node.")
		}
		child.Remove()
		return call.Argument(0)
	})
}

func (n *Node) nodeValue() any {
	switch {
	case n.hasData():
		return n.Raw.Data
	case n.Kind == AttrNode:
		return n.Raw.Attr[0].Val
	}
	return nil
}

func (n *Node) setNodeValue(value string) {
	switch {
	case n.hasData():
		n.SetData(value)
	case n.Kind == AttrNode:
		if n.Raw.Attr[0].Val = value; n.peek().owner != nil {
			n.rare.owner.putAttr(n.Raw.Attr[0])
		}
	}
}

// Text returns the text of n's descendants.
func (n *Node) Text() string { return dom.TextContent(&n.Raw) }

// SetText sets textContent.
func (n *Node) SetText(text string) {
	switch {
	case n.Kind != ElementNode && n.Kind != FragmentNode:
		n.setNodeValue(text)
	case text == "":
		n.ReplaceAll(nil)
	default:
		n.ReplaceAll(n.Doc.NewText(text))
	}
}

// Clone returns a copy of n that belongs to doc.
func (n *Node) Clone(doc *Document, deep bool) *Node {
	if n.Host() != nil {
		n.World().Throw("NotSupportedError", "A shadow root cannot be cloned.")
	}
	defer n.World().Batch()()
	return n.clone(doc, deep)
}

func (n *Node) clone(doc *Document, deep bool) *Node {
	var clone *Node
	if n.Kind == DocumentNode {
		doc = doc.World.NewDocument(n.Doc.ContentType, n.Doc.URL())
		clone = doc.Node
	} else {
		clone = doc.newNode(n.Kind, n.Raw.Data)
		clone.Raw.DataAtom, clone.Raw.Namespace, clone.Raw.Attr = n.Raw.DataAtom, n.Raw.Namespace, slices.Clone(n.Raw.Attr)
	}
	if prefix := n.peek().prefix; prefix != "" {
		clone.more().prefix = prefix
	}
	if n.Kind == ElementNode {
		clone.created(n.isValue())
	}
	if shadow := n.Shadow(); shadow != nil && shadow.clonable {
		shadow.Root.cloneChildren(clone.attachShadow(shadow.shadowOptions).Root)
	}
	if deep {
		n.cloneChildren(clone)
		if content := n.peek().content; content != nil {
			content.cloneChildren(clone.Content())
		}
	}
	if n.State != nil {
		for _, hook := range doc.World.Cloned {
			hook(n, clone)
		}
	}
	return clone
}

func (n *Node) cloneChildren(into *Node) {
	for child := range n.Children() {
		if clone := child.clone(into.Doc, true); into.connected {
			into.insert([]*Node{clone}, nil, false)
		} else {
			into.link(clone, nil)
		}
	}
	into.built()
}

func (n *Node) equals(other *Node) bool {
	if other == nil || n.Kind != other.Kind || n.Raw.Data != other.Raw.Data || n.Raw.Namespace != other.Raw.Namespace ||
		n.peek().prefix != other.peek().prefix || len(n.Raw.Attr) != len(other.Raw.Attr) || n.children != other.children {
		return false
	}
	if slices.ContainsFunc(n.Raw.Attr, func(a html.Attribute) bool {
		i := other.findAttrNS(a.Namespace, localName(a))
		return i < 0 || other.Raw.Attr[i].Val != a.Val
	}) {
		return false
	}
	for a, b := n.First(), other.First(); a != nil; a, b = a.Next(), b.Next() {
		if !a.equals(b) {
			return false
		}
	}
	return true
}

// The bits of compareDocumentPosition.
const (
	disconnected = 1 << iota
	precedes
	follows
	contains
	containedBy
	arbitrary
)

// Precedes reports whether n comes before other in the tree that they share.
func (n *Node) Precedes(other *Node) bool { return n.position(other)&follows != 0 }

// position tells where other is, as seen from n.
func (n *Node) position(other *Node) int {
	if n == other {
		return 0
	}
	mine, theirs := n.lineage(), other.lineage()
	if mine[0] != theirs[0] {
		// Any order will do that is the same each time.
		if n.World().rank(mine[0]) < n.World().rank(theirs[0]) {
			return disconnected | arbitrary | follows
		}
		return disconnected | arbitrary | precedes
	}
	for len(mine) > 0 && len(theirs) > 0 && mine[0] == theirs[0] {
		mine, theirs = mine[1:], theirs[1:]
	}
	switch {
	case len(mine) == 0:
		return containedBy | follows
	case len(theirs) == 0:
		return contains | precedes
	case mine[0].Kind == AttrNode || mine[0].Next() == theirs[0]:
		return follows
	case theirs[0].Kind == AttrNode || mine[0].Prev() == theirs[0] || theirs[0].Index() < mine[0].Index():
		return precedes
	}
	return follows
}

func (w *World) rank(root *Node) uint32 {
	return Same(root, "rank", func() uint32 {
		w.Version++
		return w.Version
	})
}

// lineage returns n's ancestors from the root, and n.
func (n *Node) lineage() (line []*Node) {
	if n.Kind == AttrNode {
		line, n = append(line, n), n.peek().owner
	}
	for ; n != nil; n = n.Parent() {
		line = append(line, n)
	}
	slices.Reverse(line)
	return line
}
