// Package mirror keeps a [dom.Document] in step with a page that runs in another
// process. A node keeps its *html.Node for life, so refs outlast every change.
//
// The sender is not trusted: no update can make the tree cyclic or deeper than readers allow.
package mirror

import (
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/weburl"
)

// Mirror is the parent's copy of a page. One goroutine may use it at a time.
type Mirror struct {
	doc   *dom.Document
	nodes map[ID]*node
	byPtr map[*html.Node]*node
	// facts leaves out the many nodes that have none, so that readers look in a small table.
	facts map[*html.Node]*dom.Facts
	root  *node
}

// node is a node of the page. Its fields give the tree that scripts see, and shown's the one that people do.
type node struct {
	shown html.Node
	facts *dom.Facts // not nil if it has an inner
	id    ID

	parent   *node // for a shadow root or a frame's document, its element
	children []*node
	inner    *node // a shadow root or a frame's document
	base     *weburl.Base
	height   int // at least that of the tree below
}

// New returns the mirror of an empty page.
func New(url string) *Mirror {
	m := &Mirror{nodes: map[ID]*node{}, byPtr: map[*html.Node]*node{}, facts: map[*html.Node]*dom.Facts{}}
	m.doc = dom.NewLive(url, func(n *html.Node) *dom.Facts { return m.facts[n] })
	return m
}

// Document returns the page. It is the same value after every update.
func (m *Mirror) Document() *dom.Document { return m.doc }

// ID returns the sender's name for a node of the Document, or 0.
func (m *Mirror) ID(n *html.Node) ID {
	if known := m.byPtr[n]; known != nil {
		return known.id
	}
	return 0
}

// Node returns the node with that id, or nil.
func (m *Mirror) Node(id ID) *html.Node {
	if known := m.nodes[id]; known != nil {
		return &known.shown
	}
	return nil
}

// Apply makes the changes. It takes time in proportion to the update, and to the shadow trees that it touches.
func (m *Mirror) Apply(u Update) {
	records := u.records()
	if u.URL != "" && u.URL != m.doc.URL {
		m.doc.URL = u.URL
	} else if len(records) == 0 && len(u.Dropped) == 0 {
		return
	}
	if len(m.nodes) == 0 {
		m.nodes, m.byPtr = make(map[ID]*node, len(records)), make(map[*html.Node]*node, len(records)/2)
	}
	changed := make([]*node, len(records))
	for i, r := range records {
		changed[i] = m.record(r)
	}
	if root := m.nodes[u.Root]; m.root == nil && root != nil && root.shown.Type == html.DocumentNode {
		m.root, m.doc.Root = root, &root.shown
	}
	if m.root != nil {
		m.root.base = nil // The page's own addresses stay as they are written.
	}
	for _, n := range changed {
		n.disown()
	}
	for i, n := range changed {
		m.adopt(n, records[i])
	}
	compose(changed)
	for _, id := range u.Dropped {
		if n := m.nodes[id]; n != nil && n != m.root {
			delete(m.nodes, id)
			delete(m.byPtr, &n.shown)
			delete(m.facts, &n.shown)
			m.doc.Forget(&n.shown)
		}
	}
	m.doc.Changed()
}

// record takes in all that a record says of the node itself.
func (m *Mirror) record(r *Node) *node {
	n := m.nodes[r.ID]
	if n == nil {
		n = &node{id: r.ID, shown: html.Node{Type: knownType(r.Type)}}
		m.nodes[r.ID] = n
		if r.Type != html.TextNode {
			m.byPtr[&n.shown] = n
		}
	}
	n.shown.Data = r.Data
	if n.shown.Type == html.ElementNode {
		n.shown.DataAtom, n.shown.Namespace, n.shown.Attr = atom.Lookup([]byte(r.Data)), r.Namespace, r.Attr
		if dom.InputType(&n.shown) == "password" {
			m.doc.Conceal(&n.shown) // for good, whatever a "show password" switch makes of it
		}
	}
	if n.base = nil; r.URL != "" && n.shown.Type == html.DocumentNode {
		n.base = weburl.NewBase(r.URL)
	}
	if r.hasFacts() {
		n.facts = &dom.Facts{
			Control: r.Control, Listens: r.Listens, Modal: r.Modal, Focused: r.Focused, Sheets: r.Sheets, Origin: r.Origin,
			Layout: r.Layout, Masked: r.Masked, KeepsLines: r.KeepsLines,
		}
		m.facts[&n.shown] = n.facts
	} else if n.facts != nil {
		n.facts = nil
		delete(m.facts, &n.shown)
	}
	return n
}

func knownType(t html.NodeType) html.NodeType {
	if t == html.ElementNode || t == html.TextNode || t == html.DocumentNode {
		return t
	}
	return html.CommentNode
}

func (n *node) disown() {
	for _, c := range n.children {
		if c.parent == n {
			c.parent = nil
		}
	}
	if n.inner != nil {
		n.inner.parent = nil
	}
	n.children, n.inner, n.height = n.children[:0], nil, 0
}

// own returns n's children, less those that another node has taken since its last record.
func (n *node) own() []*node {
	n.children = slices.DeleteFunc(n.children, func(c *node) bool { return c.parent != n })
	return n.children
}

// take makes n the parent of c, unless that would make a cycle or too deep a tree.
func (n *node) take(c *node) bool {
	height := c.height
	for p := n; p != nil; p = p.parent {
		if height++; p == c || height > dom.MaxDepth {
			return false
		}
	}
	c.parent = n
	for ; c.parent != nil && c.parent.height <= c.height; c = c.parent {
		c.parent.height = c.height + 1
	}
	return true
}

// adopt gives n the children that its record lists.
func (m *Mirror) adopt(n *node, r *Node) {
	if n.shown.Type != html.ElementNode && n.shown.Type != html.DocumentNode {
		return
	}
	take := func(id ID, isRoot bool) *node {
		c := m.nodes[id]
		if c == nil || c == m.root || c.parent == n || isRoot != (c.shown.Type == html.DocumentNode) || isRoot && c.parent != nil || !n.take(c) {
			return nil
		}
		return c
	}
	n.children = slices.Grow(n.children, len(r.Children))
	for _, id := range r.Children {
		if c := take(id, false); c != nil {
			n.children = append(n.children, c)
		}
	}
	if n.shown.Type != html.ElementNode {
		return
	}
	if r.Shadow != 0 {
		n.inner = take(r.Shadow, true)
	} else if r.Frame != 0 {
		if n.inner = take(r.Frame, true); n.inner != nil {
			n.facts.IsFrame, n.shown.DataAtom = true, atom.Div // to a reader it is a box with content
		}
	}
}
