package dom

import (
	"iter"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/selector"
)

// LookupAttr returns the value of an attribute and whether n has it.
func LookupAttr(n *html.Node, key string) (string, bool) {
	for i := range n.Attr {
		if n.Attr[i].Key == key {
			return n.Attr[i].Val, true
		}
	}
	return "", false
}

// Attr returns the value of an attribute, or "" if n lacks it.
func Attr(n *html.Node, key string) string {
	value, _ := LookupAttr(n, key)
	return value
}

// HasAttr reports whether n has the attribute, even an empty one.
func HasAttr(n *html.Node, key string) bool {
	_, ok := LookupAttr(n, key)
	return ok
}

// HasClass reports whether class is one of n's classes.
func HasClass(n *html.Node, class string) bool { return selector.HasClass(n, class) }

// FirstClass returns the first of n's classes, or "".
func FirstClass(n *html.Node) string {
	for class := range tokens(Attr(n, "class")) {
		return class
	}
	return ""
}

// tokens yields the parts of a list that ASCII white space separates.
func tokens(list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(list); i++ {
			start := i
			for i < len(list) && !isSpace(list[i]) {
				i++
			}
			if i > start && !yield(list[start:i]) {
				return
			}
		}
	}
}

func isSpace(c byte) bool {
	return c <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f')
}

// is reports whether n is the HTML element tag, and not its namesake in SVG or MathML.
func is(n *html.Node, tag atom.Atom) bool {
	return n != nil && n.DataAtom == tag && n.Namespace == ""
}

// Elements yields the elements below root in tree order, without root itself.
func Elements(root *html.Node) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		for n := root.FirstChild; n != nil; n = next(n, root) {
			if n.Type == html.ElementNode && !yield(n) {
				return
			}
		}
	}
}

// next returns the node after n in tree order, or nil at the end of root.
func next(n, root *html.Node) *html.Node {
	if n.FirstChild != nil {
		return n.FirstChild
	}
	for ; n != root; n = n.Parent {
		if n.NextSibling != nil {
			return n.NextSibling
		}
	}
	return nil
}

// Closest returns the nearest element that matches, among n and its ancestors, or nil.
func Closest(n *html.Node, match func(*html.Node) bool) *html.Node {
	for ; n != nil; n = n.Parent {
		if n.Type == html.ElementNode && match(n) {
			return n
		}
	}
	return nil
}

// firstChild returns n's first child that is the HTML element tag, or nil.
func firstChild(n *html.Node, tag atom.Atom) *html.Node {
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if is(c, tag) {
			return c
		}
	}
	return nil
}

// TextContent returns all the text in n as it was written, seen or not.
func TextContent(n *html.Node) string {
	if c := n.FirstChild; c != nil && c == n.LastChild && c.Type == html.TextNode {
		return c.Data
	}
	var b strings.Builder
	for c := n; c != nil; c = next(c, n) {
		if c.Type == html.TextNode {
			b.WriteString(c.Data)
		}
	}
	return b.String()
}

// InnerHTML returns the markup of n's children.
func InnerHTML(n *html.Node) string {
	if n.Namespace == "" && isRawText(n.DataAtom) {
		return TextContent(n)
	}
	var b strings.Builder
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		// Render fails only on trees that no parser builds; what it wrote still stands.
		_ = html.Render(&b, c)
	}
	return b.String()
}

// isRawText reports whether the element's text is written without escapes.
func isRawText(tag atom.Atom) bool {
	switch tag {
	case atom.Script, atom.Style, atom.Xmp, atom.Iframe, atom.Noembed, atom.Noframes, atom.Plaintext:
		return true
	}
	return false
}
