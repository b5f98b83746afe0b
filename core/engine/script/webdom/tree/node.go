// Package tree is the DOM standard: nodes and their mutation, attributes, collections, shadow trees,
// custom elements, observers, ranges and traversal, each with its interface for scripts. What
// elements do and how they look is left to the packages above, which listen through [Hooks].
package tree

import (
	"iter"
	"unsafe"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
)

// Kind is a node's nodeType.
type Kind uint8

// The kinds of node.
const (
	ElementNode     Kind = 1
	AttrNode        Kind = 2
	TextNode        Kind = 3
	CDATANode       Kind = 4
	InstructionNode Kind = 7
	CommentNode     Kind = 8
	DocumentNode    Kind = 9
	DoctypeNode     Kind = 10
	FragmentNode    Kind = 11
)

// Node is a node of any kind.
type Node struct {
	// Raw holds the links, name, data and attributes, so that selectors and the dom package work on this
	// very tree. It must come first: see [Of]. An attribute's Key is its qualified name and its Namespace a URI.
	Raw html.Node
	event.Target
	Doc  *Document
	Kind Kind

	connected, numbered bool
	// Unsent and ID belong to whoever mirrors the tree.
	Unsent   bool
	ID       int32
	children int32
	// Touched is the world's Version when the node was last inserted or had an attribute changed.
	Touched uint32
	// place is the node's index, if its parent is numbered.
	place int32
	// Look and State belong to the packages that style elements and that give them behaviour.
	Look, State any

	rare *rare
}

// rare is what few nodes have.
type rare struct {
	prefix     string // of an element; the target of a processing instruction
	owner      *Node  // the host of a shadow root, the template of its content, or the element of an Attr
	content    *Node  // of a template
	shadow     *Shadow
	custom     *custom
	attrNodes  []*Node
	watches    []*watch
	boundaries WeakList[boundary]
	searches   []*List // that are kept up to date
	childNodes *List
	same       map[string]any
}

func (n *Node) more() *rare {
	if n.rare == nil {
		n.rare = new(rare)
	}
	return n.rare
}

// peek is more for reading.
func (n *Node) peek() *rare {
	if n.rare == nil {
		return &noRare
	}
	return n.rare
}

var noRare rare

// Same returns the one value that n has under a key, such as its classList, and makes it the first time.
func Same[T any](n *Node, key string, create func() T) T {
	value, ok := Kept[T](n, key)
	if !ok {
		if value = create(); n.more().same == nil {
			n.rare.same = map[string]any{}
		}
		n.rare.same[key] = value
	}
	return value
}

// Own returns a variable that n keeps under a key. It starts as zero.
func Own[T any](n *Node, key string) *T { return Same(n, key, func() *T { return new(T) }) }

// Kept returns what [Same] has made, if it has.
func Kept[T any](n *Node, key string) (value T, ok bool) {
	value, ok = n.peek().same[key].(T)
	return value, ok
}

// Of returns the Node that raw is the first field of, or nil. Every html.Node in a tree is one:
// what a parser builds is copied in, never linked in.
func Of(raw *html.Node) *Node { return (*Node)(unsafe.Pointer(raw)) }

// Parent returns the parent, or nil.
func (n *Node) Parent() *Node { return Of(n.Raw.Parent) }

// First returns the first child, or nil.
func (n *Node) First() *Node { return Of(n.Raw.FirstChild) }

// Last returns the last child, or nil.
func (n *Node) Last() *Node { return Of(n.Raw.LastChild) }

// Next returns the next sibling, or nil.
func (n *Node) Next() *Node { return Of(n.Raw.NextSibling) }

// Prev returns the previous sibling, or nil.
func (n *Node) Prev() *Node { return Of(n.Raw.PrevSibling) }

// World returns the world that n lives in.
func (n *Node) World() *World { return n.Doc.World }

// Connected reports whether n is in a document, perhaps through shadow trees.
func (n *Node) Connected() bool { return n.connected }

// Live reports whether n is in a document that has a window.
func (n *Node) Live() bool { return n.connected && n.Doc.Window != nil }

// Anchored implements [js.Anchored].
func (n *Node) Anchored() bool {
	return n.Live() && n.Doc.Window.Doc == n.Doc && (n.Doc.Window.Frame == nil || n.Doc.Window.Frame.Anchored())
}

// IsElement reports whether n, which may be nil, is an element.
func (n *Node) IsElement() bool { return n != nil && n.Kind == ElementNode }

// IsText reports whether n, which may be nil, is a Text node.
func (n *Node) IsText() bool { return n != nil && (n.Kind == TextNode || n.Kind == CDATANode) }

// IsHTML reports whether n, which may be nil, is an element in the HTML namespace.
func (n *Node) IsHTML() bool { return n.IsElement() && n.Raw.Namespace == "" }

// Tag returns the tag of an HTML element, and 0 for any other node or nil.
func (n *Node) Tag() atom.Atom {
	if !n.IsHTML() {
		return 0
	}
	return n.Raw.DataAtom
}

func (n *Node) hasData() bool {
	return n.IsText() || n.Kind == CommentNode || n.Kind == InstructionNode
}

// Root returns the top of n's tree, which may be a shadow root.
func (n *Node) Root() *Node {
	for n.Raw.Parent != nil {
		n = n.Parent()
	}
	return n
}

// Contains reports whether other, which may be nil, is n or a descendant.
func (n *Node) Contains(other *Node) bool {
	for other != nil && other != n {
		other = other.Parent()
	}
	return other != nil
}

// Closest returns the nearest HTML element with a tag, among n and its ancestors, or nil.
func (n *Node) Closest(tag atom.Atom) *Node {
	for n != nil && n.Tag() != tag {
		n = n.Parent()
	}
	return n
}

// Child returns the first child that is an HTML element with a tag, or nil. n may be nil.
func (n *Node) Child(tag atom.Atom) *Node {
	for child := range n.Children() {
		if child.Tag() == tag {
			return child
		}
	}
	return nil
}

// Children yields the children of n, which may be nil.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n != nil {
			for child := n.First(); child != nil && yield(child); {
				child = child.Next()
			}
		}
	}
}

// Elements yields the elements below n in tree order.
func (n *Node) Elements() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n.First(); at != nil && (at.Kind != ElementNode || yield(at)); {
			at = at.Following(n)
		}
	}
}

// Find returns the first element below n that passes a test, or nil.
func (n *Node) Find(test func(*Node) bool) *Node {
	for element := range n.Elements() {
		if test(element) {
			return element
		}
	}
	return nil
}

// FindAll returns the elements below n that pass a test.
func (n *Node) FindAll(test func(*Node) bool) (found []*Node) {
	for element := range n.Elements() {
		if test(element) {
			found = append(found, element)
		}
	}
	return found
}

// Walk visits n and its descendants in tree order, with each shadow tree after its host.
func (n *Node) Walk(visit func(*Node)) {
	for at := n; at != nil; at = at.Following(n) {
		visit(at)
		if shadow := at.Shadow(); shadow != nil {
			shadow.Root.Walk(visit)
		}
	}
}

// Following returns the node after n in tree order, or nil at the end of root.
func (n *Node) Following(root *Node) *Node {
	if n.Raw.FirstChild != nil {
		return n.First()
	}
	return n.after(root)
}

// after is Following without n's descendants.
func (n *Node) after(root *Node) *Node {
	for ; n != nil && n != root; n = n.Parent() {
		if n.Raw.NextSibling != nil {
			return n.Next()
		}
	}
	return nil
}

// preceding returns the node before n in tree order, or nil if n is root.
func (n *Node) preceding(root *Node) *Node {
	switch {
	case n == root:
		return nil
	case n.Prev() == nil:
		return n.Parent()
	}
	return n.Prev().deepestLast()
}

func (n *Node) deepestLast() *Node {
	for n.Last() != nil {
		n = n.Last()
	}
	return n
}

// Index counts the siblings before n.
func (n *Node) Index() int {
	parent := n.Parent()
	switch {
	case n.Prev() == nil:
		return 0
	case n.Next() == nil:
		return int(parent.children) - 1
	case !parent.numbered:
		place := int32(0)
		for child := range parent.Children() {
			child.place = place
			place++
		}
		parent.numbered = true
	}
	return int(n.place)
}

// ChildAt returns the child at an index, or nil.
func (n *Node) ChildAt(i int) *Node {
	child := n.First()
	for ; child != nil && i > 0; i-- {
		child = child.Next()
	}
	return child
}

// Length is the number of n's children, or of the UTF-16 code units in its data.
func (n *Node) Length() int {
	if n.hasData() {
		return Length(n.Raw.Data)
	}
	return int(n.children)
}

// elementFrom returns the first element that step reaches from n, which counts too and may be nil.
func elementFrom(n *Node, step func(*Node) *Node) *Node {
	for n != nil && n.Kind != ElementNode {
		n = step(n)
	}
	return n
}
