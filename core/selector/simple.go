package selector

import (
	"strings"

	"golang.org/x/net/html"
)

var likeClass, likeTag = Specificity{0, 1, 0}, Specificity{0, 0, 1}

func always(*Matcher, *html.Node) bool { return true }

func never(*Matcher, *html.Node) bool { return false }

func hasTag(tag string) test {
	lower := strings.ToLower(tag)
	return func(_ *Matcher, n *html.Node) bool {
		return n.Data == lower || n.Namespace != "" && strings.EqualFold(n.Data, tag)
	}
}

func hasID(id string) test {
	return func(_ *Matcher, n *html.Node) bool { return attr(n, "id") == id }
}

func hasClass(class string) test {
	return func(_ *Matcher, n *html.Node) bool { return HasClass(n, class) }
}

// HasClass reports whether class is one of n's classes.
func HasClass(n *html.Node, class string) bool { return hasToken(attr(n, "class"), class) }

func hasToken(list, wanted string) bool {
	if !strings.Contains(list, wanted) {
		return false
	}
	for token := range strings.FieldsFuncSeq(list, isSpace) {
		if token == wanted {
			return true
		}
	}
	return false
}

func isSpace(r rune) bool { return r <= ' ' && strings.ContainsRune(spaces, r) }

func attr(n *html.Node, key string) string {
	for i := range n.Attr {
		if n.Attr[i].Key == key {
			return n.Attr[i].Val
		}
	}
	return ""
}
