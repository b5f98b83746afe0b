// Package parser gets a tree from x/net/html for any input, and gets it sooner.
//
// Most of a page's bytes are attributes, scripts, styles and text, which the parser
// copies several times and hardly looks at. A scan lifts them out and notes where
// they belong. After parsing they are put back as substrings of the source.
// The tree is the one that html.Parse builds with scripting off: wherever the scan
// has to guess the parser's state, the guess is checked against the tree, and a
// wrong one means that the source is parsed as it is.
package parser

import (
	"io"
	"strings"

	"golang.org/x/net/html"
)

// Parse returns the document node for source. Markup that x/net/html would
// refuse for its depth, or take too long over, is simplified first.
func Parse(source string) *html.Node {
	source = normalize(source)
	if root, ok := parseFaithfully(source); ok {
		return root
	}
	if root, ok := parseFaithfully(flatten(source)); ok {
		return root
	}
	root, _ := parse(strings.NewReader(textOnly(source))) // nothing in it nests
	return root
}

// normalize converts line ends as the parser would, and frees the marker byte.
func normalize(source string) string {
	if strings.IndexByte(source, marker) >= 0 {
		source = strings.ToValidUTF8(source, "\uFFFD")
	}
	return strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\r", "\n")
}

func parseFaithfully(source string) (root *html.Node, ok bool) {
	l := newLifter(source)
	root, err := parse(l)
	if err == nil && !l.restore(root) {
		root, err = parse(strings.NewReader(source))
	}
	return root, err == nil
}

func parse(r io.Reader) (*html.Node, error) {
	return html.ParseWithOptions(r, html.ParseOptionEnableScripting(false))
}
