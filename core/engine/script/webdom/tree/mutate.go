package tree

import (
	"slices"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
)

// InsertBefore puts node, or a fragment's children, before child, or last if that is nil. It throws if they do not belong there.
func (n *Node) InsertBefore(node, child *Node) {
	n.checkInsertion(node, child, nil)
	if child == node {
		child = node.Next()
	}
	defer n.World().Batch()()
	n.insert(node.take(), child, true)
}

// Append is InsertBefore for the last place.
func (n *Node) Append(node *Node) { n.InsertBefore(node, nil) }

// Remove takes n out of its parent, if it has one.
func (n *Node) Remove() {
	if n.Parent() != nil {
		defer n.World().Batch()()
		n.remove(true)
	}
}

// Replace puts node in the place of child.
func (n *Node) Replace(node, child *Node) {
	n.checkInsertion(node, child, child)
	defer n.World().Batch()()
	next := child.Next()
	if next == node {
		next = node.Next()
	}
	added := node.take()
	var removed []*Node
	if child.Parent() != nil {
		removed = []*Node{child}
		child.remove(false)
	}
	prev := n.before(next)
	n.insert(added, next, false)
	n.recordChildren(added, removed, prev, next)
}

// ReplaceAll makes node, which may be nil, all of n's children.
func (n *Node) ReplaceAll(node *Node) {
	defer n.World().Batch()()
	var added []*Node
	if node != nil {
		added = node.take()
	}
	removed := n.removeAll()
	n.insert(added, nil, false)
	n.recordChildren(added, removed, nil, nil)
}

// take frees a node for insertion, and returns it or, for a fragment, its children.
func (n *Node) take() []*Node {
	if n.Kind == FragmentNode {
		nodes := n.removeAll()
		n.recordChildren(nil, nodes, nil, nil)
		return nodes
	}
	if n.Parent() != nil {
		n.remove(true)
	}
	return []*Node{n}
}

func (n *Node) removeAll() []*Node {
	nodes := slices.AppendSeq(make([]*Node, 0, n.children), n.Children())
	for _, child := range nodes {
		child.remove(false)
	}
	return nodes
}

func (n *Node) before(child *Node) *Node {
	if child == nil {
		return n.Last()
	}
	return child.Prev()
}

func (n *Node) checkInsertion(node, child, replaced *Node) {
	w := n.World()
	if n.Kind != ElementNode && n.Kind != DocumentNode && n.Kind != FragmentNode {
		w.Throw("HierarchyRequestError", "This node cannot have children.")
	}
	if node == n || node.children > 0 || node.rare != nil {
		for at := n; at != nil; at = at.container() {
			if at == node {
				w.Throw("HierarchyRequestError", "The new child contains the parent.")
			}
		}
	}
	if child != nil && child.Parent() != n {
		w.Throw("NotFoundError", "The reference node is not a child of this node.")
	}
	if node.Kind == AttrNode || node.Kind == DocumentNode || node.Kind == DoctypeNode && n.Kind != DocumentNode ||
		n.Kind == DocumentNode && !n.documentTakes(node, child, replaced) {
		w.Throw("HierarchyRequestError", "A node of type '%s' cannot be inserted here.", node.nodeName())
	}
}

// container is the parent, or the host of a shadow root or of a template's content.
func (n *Node) container() *Node {
	if n.Kind == FragmentNode {
		return n.peek().owner
	}
	return n.Parent()
}

// documentTakes reports whether a document would still have no text, and at most a doctype and then an element.
func (n *Node) documentTakes(node, child, replaced *Node) bool {
	nodes, added := slices.Collect(n.Children()), []*Node{node}
	if node.Kind == FragmentNode {
		added = slices.Collect(node.Children())
	}
	at, end := len(nodes), len(nodes)
	if child != nil {
		if at, end = child.Index(), child.Index(); replaced != nil {
			end++
		}
	}
	var hasDoctype, hasElement bool
	for _, c := range slices.Replace(nodes, at, end, added...) {
		if c.IsText() || c.Kind == ElementNode && hasElement || c.Kind == DoctypeNode && (hasDoctype || hasElement) {
			return false
		}
		hasDoctype, hasElement = hasDoctype || c.Kind == DoctypeNode, hasElement || c.Kind == ElementNode
	}
	return true
}

// link adds a child with no side effect, for a tree that is still being built.
func (n *Node) link(node, child *Node) {
	if child == nil {
		n.Raw.AppendChild(&node.Raw)
	} else {
		n.Raw.InsertBefore(&node.Raw, &child.Raw)
	}
	node.place, n.numbered = n.children, n.numbered && child == nil
	n.children++
	node.relist(true)
}

// insert adds nodes that have no parent.
func (n *Node) insert(nodes []*Node, child *Node, observed bool) {
	if len(nodes) == 0 {
		return
	}
	w, prev := n.World(), n.before(child)
	n.makeRoomInRanges(child, len(nodes))
	var entered []*Node
	for _, node := range nodes {
		n.Doc.adopt(node)
		n.link(node, child)
		if node.Touched = w.Version + 1; n.connected {
			entered = node.connect(n.Root() == n.Doc.Node, entered)
		}
	}
	n.childrenChanged(nodes)
	if observed {
		n.recordChildren(nodes, nil, prev, child)
	}
	if len(entered) > 0 {
		w.ready = append(w.ready, entered...)
	}
}

// connect marks a subtree as being in a document, and appends its elements to entered.
func (n *Node) connect(inDocumentTree bool, entered []*Node) []*Node {
	for at := n; at != nil; at = at.Following(n) {
		if at.connected = true; at.Kind != ElementNode {
			continue
		}
		if inDocumentTree {
			at.Doc.addID(at.Attr("id"), at)
		}
		for _, hook := range at.World().Connected {
			hook(at)
		}
		at.customConnected()
		entered = append(entered, at)
		if shadow := at.Shadow(); shadow != nil {
			entered = shadow.Root.connect(false, entered)
		}
	}
	return entered
}

func (n *Node) remove(observed bool) {
	parent, prev, next := n.Parent(), n.Prev(), n.Next()
	n.leaveRanges()
	for _, iterator := range n.World().iterators {
		iterator.willRemove(n)
	}
	n.keepWatching()
	n.relist(false)
	parent.Raw.RemoveChild(&n.Raw)
	parent.numbered = parent.numbered && next == nil
	parent.children--
	if n.connected {
		n.disconnect(parent.Root() == n.Doc.Node)
	}
	parent.childrenChanged(nil)
	if observed {
		parent.recordChildren(nil, []*Node{n}, prev, next)
	}
}

func (n *Node) disconnect(inDocumentTree bool) {
	for at := n; at != nil; at = at.Following(n) {
		if at.connected = false; at.Kind != ElementNode {
			continue
		}
		if inDocumentTree {
			at.Doc.removeID(at.Attr("id"))
		}
		for _, hook := range at.World().Disconnected {
			hook(at)
		}
		at.React("disconnectedCallback")
		if shadow := at.Shadow(); shadow != nil {
			shadow.Root.disconnect(false)
		}
	}
}

func (n *Node) childrenChanged(added []*Node) {
	w := n.World()
	n.Touch()
	n.reviewSlots()
	for _, hook := range w.ChildrenChanged {
		hook(n, added)
	}
}

// adopt moves a node that has no parent into d.
func (d *Document) adopt(node *Node) {
	old := node.Doc
	if old == d {
		return
	}
	node.Walk(func(n *Node) {
		n.Doc = d
		for _, attr := range n.peek().attrNodes {
			attr.Doc = d
		}
		if content := n.peek().content; content != nil {
			d.inert().adopt(content)
		}
		n.React("adoptedCallback", old.Node, d.Node)
	})
}

// gather turns arguments, which are nodes and strings, into one node.
func (d *Document) gather(args []goja.Value) *Node {
	nodes := make([]*Node, len(args))
	for i, arg := range args {
		var ok bool
		if nodes[i], ok = js.Unwrap[*Node](d.World.Realm, arg); !ok {
			nodes[i] = d.NewText(arg.String())
		}
	}
	if len(nodes) == 1 {
		return nodes[0]
	}
	fragment := d.NewFragment()
	for _, node := range nodes {
		fragment.Append(node)
	}
	return fragment
}

// siblingNotIn returns the nearest sibling in a direction that is not among args, or nil.
func (n *Node) siblingNotIn(args []goja.Value, step func(*Node) *Node) *Node {
	sibling := step(n)
	for sibling != nil && slices.Contains(args, goja.Value(n.World().Wrap(sibling))) {
		sibling = step(sibling)
	}
	return sibling
}

func defineChildNode(c Class) {
	withParent := func(name string, run func(n, parent *Node, args []goja.Value)) {
		c.Action(name, func(n *Node, call js.Call) {
			if parent := n.Parent(); parent != nil {
				defer n.World().Batch()()
				run(n, parent, call.Arguments)
			}
		})
	}
	c.Action("remove", func(n *Node, _ js.Call) { n.Remove() })
	withParent("before", func(n, parent *Node, args []goja.Value) {
		prev := n.siblingNotIn(args, (*Node).Prev)
		if node := n.Doc.gather(args); prev == nil {
			parent.InsertBefore(node, parent.First())
		} else {
			parent.InsertBefore(node, prev.Next())
		}
	})
	withParent("after", func(n, parent *Node, args []goja.Value) {
		next := n.siblingNotIn(args, (*Node).Next)
		parent.InsertBefore(n.Doc.gather(args), next)
	})
	withParent("replaceWith", func(n, parent *Node, args []goja.Value) {
		next := n.siblingNotIn(args, (*Node).Next)
		if node := n.Doc.gather(args); n.Parent() == parent {
			parent.Replace(node, n)
		} else {
			parent.InsertBefore(node, next)
		}
	})
}

func defineParentNode(c Class) {
	c.Getter("children", func(n *Node) any { return n.childElements() })
	c.Getter("childElementCount", func(n *Node) any { return n.childElements().Len() })
	c.Getter("firstElementChild", func(n *Node) any { return elementFrom(n.First(), (*Node).Next) })
	c.Getter("lastElementChild", func(n *Node) any { return elementFrom(n.Last(), (*Node).Prev) })
	c.Action("append", func(n *Node, call js.Call) { n.Append(n.Doc.gather(call.Arguments)) })
	c.Action("prepend", func(n *Node, call js.Call) {
		node := n.Doc.gather(call.Arguments)
		n.InsertBefore(node, n.First())
	})
	c.Action("replaceChildren", func(n *Node, call js.Call) {
		node := n.Doc.gather(call.Arguments)
		n.checkInsertion(node, nil, nil)
		n.ReplaceAll(node)
	})
	defineQueries(c)
}
