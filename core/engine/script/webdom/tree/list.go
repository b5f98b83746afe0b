package tree

import (
	"cmp"
	"iter"
	"slices"

	"gander/core/engine/script/js"
)

// List is a NodeList, an HTMLCollection or one of their subclasses. It is static, computed or a search.
type List struct {
	js.Wrapper
	Class string
	// Root is the node that the list is taken from. It is nil if the list never changes.
	Root *Node

	nodes []*Node
	whole bool
	// lent says that a caller has nodes, which must then be copied to be changed.
	lent bool
	// revision grows when the nodes change.
	revision uint32
	// hint is the index that was last used, near which the next is likely to be.
	hint int

	collect func() []*Node
	search

	names   map[string][]*Node
	namesAt Stamp
}

// Stamp is a state of a list and of the names in it. The zero value is none.
type Stamp struct{ revision, naming uint32 }

// StaticList returns a NodeList that never changes.
func StaticList(nodes []*Node) *List { return &List{Class: "NodeList", nodes: nodes, whole: true} }

// Computed returns a live list of what collect finds, which is asked at each use. It may return the same slice again, unchanged.
func (n *Node) Computed(class string, collect func() []*Node) *List {
	return &List{Class: class, Root: n, collect: collect}
}

// reach finds the nodes up to index i, or all of them if it is negative.
func (l *List) reach(i int) {
	if l.collect != nil {
		if nodes := l.collect(); len(nodes) != len(l.nodes) || len(nodes) > 0 && &nodes[0] != &l.nodes[0] {
			l.nodes = nodes
			l.revision++
		}
	} else if l.Root != nil {
		l.extend(i)
	}
}

// All returns the nodes as they are now. The caller must not change the slice.
func (l *List) All() []*Node {
	l.reach(-1)
	l.lent = true
	return l.nodes
}

// Each yields the nodes, to a caller that does not change the tree meanwhile.
func (l *List) Each() iter.Seq[*Node] {
	l.reach(-1)
	return slices.Values(l.nodes)
}

// Stamp changes when the nodes do, or any attribute by which elements name each other.
func (l *List) Stamp() Stamp {
	l.reach(-1)
	return l.stamp()
}

func (l *List) stamp() Stamp { return Stamp{l.revision + 1, l.Root.World().naming} }

func (l *List) isChildNodes() bool { return l.Root != nil && l.Root.peek().childNodes == l }

// Len counts the nodes.
func (l *List) Len() int {
	if l.isChildNodes() {
		return int(l.Root.children)
	}
	l.reach(-1)
	return len(l.nodes)
}

// At returns a node, or nil.
func (l *List) At(i int) *Node {
	if l.isChildNodes() && i == l.Len()-1 {
		return l.Root.Last()
	}
	if l.reach(i); i < 0 || i >= len(l.nodes) {
		return nil
	}
	l.hint = i
	return l.nodes[i]
}

// IndexOf returns the index of a node, or -1.
func (l *List) IndexOf(n *Node) int {
	l.reach(-1)
	return l.locate(n)
}

// locate looks at the ends, and then outwards from the hint.
func (l *List) locate(n *Node) int {
	last := len(l.nodes) - 1
	for distance, from := 0, min(l.hint, last); distance <= max(from, last-from) && last >= 0; distance++ {
		for _, i := range [...]int{from + distance, from - distance, distance, last - distance} {
			if i >= 0 && i <= last && l.nodes[i] == n {
				l.hint = i
				return i
			}
		}
	}
	return -1
}

// AllNamed returns the elements with that id or name. The caller must not change the slice.
func (l *List) AllNamed(name string) []*Node {
	if now := l.Stamp(); now != l.namesAt {
		l.names, l.namesAt = map[string][]*Node{}, now
		l.addNames(l.nodes)
	}
	return l.names[name]
}

func (l *List) addNames(nodes []*Node) {
	for _, n := range nodes {
		id, name := n.Attr("id"), n.Attr("name")
		if id != "" {
			l.names[id] = append(l.names[id], n)
		}
		if cmp.Or(name, id) != id {
			l.names[name] = append(l.names[name], n)
		}
	}
}

// Named returns the first element with that id or name, or nil. Where a form has several, it returns a list of them.
func (l *List) Named(name string) any {
	switch nodes := l.AllNamed(name); {
	case len(nodes) == 0:
		return nil
	case len(nodes) > 1 && l.Class == "HTMLFormControlsCollection":
		return l.Root.Computed("RadioNodeList", func() []*Node { return l.AllNamed(name) })
	default:
		return nodes[0]
	}
}

// splice replaces count nodes from index i.
func (l *List) splice(i, count int, added ...*Node) {
	if i == len(l.nodes) && l.names != nil && l.namesAt == l.stamp() {
		l.addNames(added)
		l.namesAt.revision++
	}
	if l.lent {
		l.nodes, l.lent = slices.Clone(l.nodes), false
	}
	if i == 0 && len(added) == 0 {
		clear(l.nodes[:count])
		l.nodes = l.nodes[count:]
	} else {
		l.nodes = slices.Replace(l.nodes, i, i+count, added...)
	}
	l.hint = i
	l.revision++
}
