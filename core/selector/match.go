package selector

import "golang.org/x/net/html"

// State is what a user has done to the controls, which attributes do not show.
type State interface {
	Focused(element *html.Node) bool
	Checked(input *html.Node) bool
	Selected(option *html.Node) bool
	Value(field *html.Node) string
}

// Matcher tests elements of a tree that does not change while it is in use. It remembers what it
// learns about siblings, so that a query takes linear time however many they are.
type Matcher struct {
	// Scope is what :scope means. If it is nil, that is the root element.
	Scope *html.Node
	// State may be nil, and then controls are as their attributes say.
	State State
	// Hosts gives the element that the root of a shadow tree or of a frame's document is shown in, which :host means.
	Hosts map[*html.Node]*html.Node

	counted   int // see maxCounted
	positions map[positionKey]int
	reaches   map[reachKey]bool
}

// reachKey asks whether an element, or one further in a compound's direction, matches from that compound on.
type reachKey struct {
	compound *compound
	node     *html.Node
}

// Match reports whether n is an element that one of the selectors matches.
func (m *Matcher) Match(list List, n *html.Node) bool {
	if n.Type != html.ElementNode {
		return false
	}
	for _, s := range list {
		if m.leftwards(s.compounds, n) {
			return true
		}
	}
	return false
}

func (m *Matcher) passes(c *compound, n *html.Node) bool {
	for _, t := range c.tests {
		if !t(m, n) {
			return false
		}
	}
	return true
}

// leftwards matches n against the last compound, and its ancestors and earlier siblings against the others.
func (m *Matcher) leftwards(chain []compound, n *html.Node) bool {
	last, rest := &chain[len(chain)-1], chain[:len(chain)-1]
	if n == nil || !m.passes(last, n) {
		return false
	}
	if len(rest) == 1 && rest[0].isHost {
		root := n.Parent
		for last.combinator == ' ' && root != nil && root.Parent != nil {
			root = root.Parent
		}
		return (last.combinator == ' ' || last.combinator == '>') && m.Hosts[root] != nil && m.passes(&rest[0], root)
	}
	match := func(other *html.Node) bool { return m.leftwards(rest, other) }
	switch last.combinator {
	case '>':
		return match(parent(n))
	case '+':
		return match(previous(n))
	case '~':
		return m.reach(last, previous(n), previous, match)
	case ' ':
		if len(rest) > 1 {
			return m.reach(last, parent(n), parent, match)
		}
		// With nothing to backtrack over, a climb costs less than remembering it.
		for n = parent(n); n != nil && !m.passes(&rest[0], n); {
			n = parent(n)
		}
		return n != nil
	}
	return true
}

// rightwards matches the descendants and later siblings of n against the argument of :has().
func (m *Matcher) rightwards(chain []compound, n *html.Node) bool {
	if len(chain) == 0 {
		return true
	}
	first := &chain[0]
	match := func(other *html.Node) bool {
		return other != nil && m.passes(first, other) && m.rightwards(chain[1:], other)
	}
	switch first.combinator {
	case '+':
		return match(following(n))
	case '~':
		return m.reach(first, following(n), following, match)
	case '>':
		return m.reach(first, firstChild(n), following, match)
	}
	return m.reach(first, firstChild(n), following, func(child *html.Node) bool {
		return match(child) || m.rightwards(chain, child)
	})
}

// reach reports whether match holds for from or for an element that step leads on to.
// It tries each element once for each compound.
func (m *Matcher) reach(c *compound, from *html.Node, step func(*html.Node) *html.Node, match func(*html.Node) bool) (found bool) {
	end := from
	for ; end != nil && !found; end = step(end) {
		var known bool
		if found, known = m.reaches[reachKey{c, end}]; known {
			break
		}
		found = match(end)
	}
	if m.reaches == nil {
		m.reaches = map[reachKey]bool{}
	}
	for n := from; n != end; n = step(n) {
		m.reaches[reachKey{c, n}] = found
	}
	return found
}

func parent(n *html.Node) *html.Node {
	if n.Parent == nil || n.Parent.Type != html.ElementNode {
		return nil
	}
	return n.Parent
}

func previous(n *html.Node) *html.Node {
	for n = n.PrevSibling; n != nil && n.Type != html.ElementNode; {
		n = n.PrevSibling
	}
	return n
}

func following(n *html.Node) *html.Node { return elementFrom(n.NextSibling) }

func firstChild(n *html.Node) *html.Node { return elementFrom(n.FirstChild) }

func elementFrom(n *html.Node) *html.Node {
	for n != nil && n.Type != html.ElementNode {
		n = n.NextSibling
	}
	return n
}
