package tree

import (
	"cmp"
	"slices"
	"sort"
)

// Filter says which of the nodes below a root are in a live list.
type Filter struct {
	// Test may read the node's own attributes, and the tags of its ancestors up to the root.
	Test func(*Node) bool
	// Enters tells the nodes, besides the root, whose children are tested. Nil means all.
	Enters func(*Node) bool
	// Rank, unless it is nil, orders the list before tree order does. It is the same all through a child of the root.
	Rank func(*Node) int
}

// search is the state of a list that a [Filter] defines. Once it has been read, mutations keep it up to
// date, so a loop that reads and writes by turns is linear. When that has cost as much since the
// last read as searching again would, it is left to be searched again.
type search struct {
	Filter
	following bool
	// size is the number of nodes that a search visits, and spent the number visited since the last read.
	size, spent int
}

const (
	// fewNodes is the index up to which a list finds no more nodes than are asked for.
	fewNodes = 8
	// minUpkeep is what any list may spend between two reads.
	minUpkeep = 64
)

// Search returns a live list of the nodes below n that a filter finds.
func (n *Node) Search(class string, filter Filter) *List {
	return &List{Class: class, Root: n, search: search{Filter: filter}}
}

// Descendants is Search among all the elements below n.
func (n *Node) Descendants(class string, test func(*Node) bool) *List {
	return n.Search(class, Filter{Test: func(at *Node) bool { return at.Kind == ElementNode && test(at) }})
}

// ChildrenWhere is Search among the children of n.
func (n *Node) ChildrenWhere(class string, test func(*Node) bool) *List {
	return n.Search(class, Filter{Test: test, Enters: func(*Node) bool { return false }})
}

func (l *List) enters(n *Node) bool { return l.Enters == nil || n == l.Root || l.Enters(n) }

// step returns the next node below top that the search visits, or nil.
func (l *List) step(at, top *Node) *Node {
	if at.Raw.FirstChild != nil && l.enters(at) {
		return at.First()
	}
	return at.after(top)
}

// extend is reach for a search.
func (l *List) extend(i int) {
	if l.spent = 0; l.whole || i >= 0 && i < len(l.nodes) {
		return
	}
	if !l.following {
		l.following, l.Root.more().searches = true, append(l.Root.more().searches, l)
	}
	at, all := l.Root, i < 0 || i >= fewNodes || l.Rank != nil
	if len(l.nodes) > 0 {
		at = l.nodes[len(l.nodes)-1]
	}
	for at = l.step(at, l.Root); at != nil; at = l.step(at, l.Root) {
		if l.size++; l.Test(at) {
			if l.nodes = append(l.nodes, at); !all && i < len(l.nodes) {
				return
			}
		}
	}
	if l.whole = true; l.Rank != nil {
		slices.SortStableFunc(l.nodes, func(a, b *Node) int { return cmp.Compare(l.Rank(a), l.Rank(b)) })
	}
}

func (l *List) forget() {
	l.nodes, l.names, l.whole, l.lent, l.following, l.size = nil, nil, false, false, false, 0
	l.revision++
}

// eachSearch visits the lists that could hold children of n, which may be nil.
func (n *Node) eachSearch(visit func(*List)) {
	for at := n; at != nil; at = at.Parent() {
		if at.rare == nil || len(at.rare.searches) == 0 {
			continue
		}
		at.rare.searches = slices.DeleteFunc(at.rare.searches, func(l *List) bool {
			if l.spent++; l.spent > l.size+minUpkeep {
				l.forget()
			} else if l.enters(n) {
				visit(l)
			}
			return !l.following
		})
	}
}

// relist tells the lists that n has just got its parent, or is about to lose it.
func (n *Node) relist(joins bool) {
	n.Parent().eachSearch(func(l *List) {
		found, visited := make([]*Node, 0, 4), 0
		for at := n; at != nil; at = l.step(at, n) {
			if visited++; l.Test(at) {
				found = append(found, at)
			}
		}
		if l.spent += visited; joins {
			l.size += visited
		} else {
			l.size -= visited
		}
		if len(found) > 0 {
			l.patch(found, joins)
		}
	})
}

// alter makes a change to n that filters may see.
func (n *Node) alter(change func()) {
	held := make([]*List, 0, 8)
	n.Parent().eachSearch(func(l *List) {
		if l.Test(n) {
			held = append(held, l)
		}
	})
	change()
	n.Parent().eachSearch(func(l *List) {
		if joins := l.Test(n); joins != slices.Contains(held, l) {
			l.patch([]*Node{n}, joins)
		}
	})
}

// patch adds or removes nodes that are neighbours in the list.
func (l *List) patch(run []*Node, joins bool) {
	switch {
	case !l.whole:
		l.forget()
	case joins:
		l.splice(l.placeOf(run[0]), 0, run...)
	default:
		l.splice(l.locate(run[0]), len(run))
	}
}

// placeOf returns the index at which n belongs.
func (l *List) placeOf(n *Node) int {
	for at := l.stepBack(n); at != l.Root && len(l.nodes) > 0; at = l.stepBack(at) {
		if l.spent++; l.Test(at) && (l.Rank == nil || l.Rank(at) == l.Rank(n)) {
			return l.locate(at) + 1
		}
	}
	return sort.Search(len(l.nodes), func(i int) bool { return l.Rank == nil || l.Rank(l.nodes[i]) >= l.Rank(n) })
}

func (l *List) stepBack(at *Node) *Node {
	if at.Prev() == nil {
		return at.Parent()
	}
	for at = at.Prev(); at.Last() != nil && l.enters(at); {
		at = at.Last()
	}
	return at
}
