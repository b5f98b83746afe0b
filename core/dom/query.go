package dom

import (
	"iter"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/protocol"
	"gander/core/selector"
)

// ParseSelector reads a CSS selector. Its error is SELECTOR_NOT_FOUND.
func ParseSelector(css string) (selector.List, error) {
	list, err := selector.Parse(css)
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeSelectorNotFound, "%q is not a valid CSS selector: %v", protocol.Excerpt(css), err)
	}
	return list, nil
}

// Matches yields the elements below scope that a selector matches, in tree order. A nil scope is the whole document.
// It reaches into shadow trees and frames, but no combinator crosses from one tree to another,
// except after ":host(x)", which stands for the shadow tree or the frame of the element that x matches.
func (d *Document) Matches(scope *html.Node, list selector.List) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		matcher, root := selector.Matcher{Scope: scope, State: d}, scope
		if scope == nil {
			root = d.Root
		}
		trees := d.authored()
		if trees != nil {
			matcher.Scope, matcher.State, matcher.Hosts = trees.of(scope), trees, trees.roots
		}
		candidates := Elements(root)
		if key := list.Key(); key != "" && scope == nil {
			candidates = d.mayHaveValue(key)
		}
		for n := range candidates {
			if matcher.Match(list, trees.of(n)) && Closest(n.Parent, isTemplate) == nil && !yield(n) {
				return
			}
		}
	}
}

// mayHaveValue yields at least the elements that have an attribute of that value. After a few walks
// of one tree it makes a table, so that filling each field of a form does not cost a walk each.
func (d *Document) mayHaveValue(value string) iter.Seq[*html.Node] {
	const walksPerTable = 8
	x := d.index()
	if x.valueLookups++; x.valueLookups <= walksPerTable {
		return Elements(d.Root)
	}
	if x.byValue == nil {
		x.byValue = map[string][]*html.Node{}
		for n := range Elements(d.Root) {
			for _, a := range n.Attr {
				if list := x.byValue[a.Val]; len(list) == 0 || list[len(list)-1] != n {
					x.byValue[a.Val] = append(list, n)
				}
			}
		}
	}
	return slices.Values(x.byValue[value])
}

func isTemplate(n *html.Node) bool { return is(n, atom.Template) }

// Query returns all the Matches of a CSS selector. No match is not an error.
func (d *Document) Query(scope *html.Node, css string) ([]*html.Node, error) {
	list, err := ParseSelector(css)
	if err != nil {
		return nil, err
	}
	return slices.Collect(d.Matches(scope, list)), nil
}

// QueryFirst is Query for the first match alone, which is nil if there is none.
func (d *Document) QueryFirst(scope *html.Node, css string) (*html.Node, error) {
	list, err := ParseSelector(css)
	if err != nil {
		return nil, err
	}
	for n := range d.Matches(scope, list) {
		return n, nil
	}
	return nil, nil
}
