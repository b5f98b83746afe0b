package parser

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// restore puts the lifted parts back. It reports false if the scan made a wrong
// guess. Until its first guess the scan reads the source as the parser does, so
// the first wrong one always shows in the tree.
func (l *lifter) restore(root *html.Node) bool {
	r := restorer{lifter: l, foreign: map[string][]*html.Node{}}
	if l.lost || !r.walk(root, false) || l.guesses != 0 || len(l.inOrder) > 0 {
		return false
	}
	for namespace, elements := range r.foreign {
		adjustAttributes(namespace, elements)
	}
	return true
}

type restorer struct {
	*lifter
	foreign map[string][]*html.Node // elements with attributes, by namespace
}

func (r *restorer) walk(parent *html.Node, inTable bool) bool {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.Type == html.CommentNode {
			if i, ok := markerNumber(n.Data, len(r.comments)); ok {
				n.Data = r.comments[i]
			}
		}
		if n.Type == html.TextNode {
			var ok bool
			if n.Data, ok = r.restoreText(n.Data); !ok {
				return false
			}
		}
		if n.Type != html.ElementNode {
			continue
		}
		restored := false
		if len(n.Attr) == 0 && isPlain(n.DataAtom) {
			if inTable || len(r.inOrder) == 0 {
				return false
			}
			n.Attr, r.inOrder, restored = r.inOrder[0], r.inOrder[1:], true
		} else if len(n.Attr) == 1 {
			var i int
			if i, restored = markerNumber(n.Attr[0].Key, len(r.tags)); restored {
				r.restoreElement(n, &r.tags[i])
			}
		}
		if restored && n.Namespace != "" && len(n.Attr) > 0 {
			r.foreign[n.Namespace] = append(r.foreign[n.Namespace], n)
		}
		if hasRawText(n.DataAtom) && n.Namespace == "" { // which has no markers, and may be long
			continue
		}
		if !r.walk(n, inTable || reorders(n.DataAtom)) {
			return false
		}
	}
	return true
}

func (l *lifter) restoreElement(n *html.Node, lifted *liftedTag) {
	if n.Attr = lifted.attrs; lifted.used {
		n.Attr = slices.Clone(n.Attr) // a misnested link was split in two
		return
	}
	lifted.used = true
	isHTML := n.Namespace == ""
	if lifted.guess == inserted || lifted.guess == inHTML && isHTML || lifted.guess == inForeign && !isHTML {
		l.guesses--
	}
	if lifted.text != "" {
		n.AppendChild(&html.Node{Type: html.TextNode, Data: lifted.text})
	}
	if n.DataAtom == atom.A && isHTML { // the parser sorts those of formatting elements
		slices.SortFunc(n.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
	}
}

func markerNumber(s string, count int) (int, bool) {
	if s == "" || s[0] != marker {
		return 0, false
	}
	i, err := strconv.ParseUint(s[1:], 36, 31)
	return int(i), err == nil && int(i) < count
}

// adjustAttributes gives SVG or MathML attributes their proper names, such as
// viewBox. It learns them from the parser, by one tag that has every key.
func adjustAttributes(namespace string, elements []*html.Node) {
	position := map[string]int{}
	var probe strings.Builder
	probe.WriteString("<" + namespace)
	for _, n := range elements {
		for _, a := range n.Attr {
			if _, ok := position[a.Key]; !ok {
				position[a.Key] = len(position)
				probe.WriteString(" " + a.Key + `=""`)
			}
		}
	}
	probe.WriteString(">")
	root, _ := parse(strings.NewReader(probe.String())) // one tag is never too deep
	adjusted := root.LastChild.LastChild.LastChild.Attr // html, body, the tag
	for _, n := range elements {
		for i := range n.Attr {
			a := &n.Attr[i]
			proper := adjusted[position[a.Key]]
			a.Namespace, a.Key = proper.Namespace, proper.Key
		}
	}
}
