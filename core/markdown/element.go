package markdown

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// element is an element with the attributes that many rules consult.
type element struct {
	*html.Node
	class, id, role, style string
	seen                   bool // its own text is readable
}

func describe(n *html.Node) element {
	e := element{Node: n}
	for i := range n.Attr {
		switch a := &n.Attr[i]; a.Key {
		case "class":
			e.class = a.Val
		case "id":
			e.id = a.Val
		case "role":
			e.role = a.Val
		case "style":
			e.style = a.Val
		}
	}
	return e
}

func contains(ancestor, n *html.Node) bool {
	return dom.Closest(n, func(p *html.Node) bool { return p == ancestor }) != nil
}

// firstTag returns the first element below n with that tag, or nil.
func firstTag(n *html.Node, tag atom.Atom) *html.Node {
	for c := range dom.Elements(n) {
		if c.DataAtom == tag {
			return c
		}
	}
	return nil
}

// nextElement returns the next sibling of n that is an element, or nil.
func nextElement(n *html.Node) *html.Node {
	for n = n.NextSibling; n != nil && n.Type != html.ElementNode; {
		n = n.NextSibling
	}
	return n
}

// styleValue returns the value of a property in an inline style, or "".
func styleValue(style, property string) string {
	if !strings.Contains(style, property) {
		return ""
	}
	value := ""
	for declaration := range strings.SplitSeq(style, ";") {
		if name, v, _ := strings.Cut(declaration, ":"); strings.TrimSpace(name) == property {
			value = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(v), "!important"))
		}
	}
	return value
}

func intAttr(e *element, key string, otherwise int) int {
	if value := dom.Attr(e.Node, key); value != "" {
		if number, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
			return number
		}
	}
	return otherwise
}
