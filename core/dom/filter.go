package dom

import (
	"slices"

	"golang.org/x/net/html"
)

// Filter returns the nodes that pass a test, and leaves the slice as it is.
func Filter(nodes []*html.Node, keep func(*html.Node) bool) []*html.Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *html.Node) bool { return !keep(n) })
}

// Prefer is [Filter], except that if none passes, all do.
func Prefer(nodes []*html.Node, keep func(*html.Node) bool) []*html.Node {
	if kept := Filter(nodes, keep); len(kept) > 0 {
		return kept
	}
	return nodes
}
