package blockmap

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"gander/core/dom"
)

// MaxNoticeChars tells a notice from a region that is only marked as one.
const MaxNoticeChars = 400

// Notices returns the short messages on the screen by which a site tells how an action went, such as "Saved" or "Wrong password".
func Notices(doc *dom.Document) []*html.Node {
	var found []*html.Node
	var walk func(*html.Node)
	walk = func(parent *html.Node) {
		for n := range parent.ChildNodes() {
			if n.Type != html.ElementNode || doc.Visibility(n) == dom.Gone {
				continue
			}
			if isMarkedAsNotice(n) && doc.Displayed(n) {
				if text, cut := doc.TextPrefix(n, MaxNoticeChars); !cut && strings.ContainsFunc(text, unicode.IsLetter) {
					found = append(found, n)
					continue
				}
			}
			walk(n)
		}
	}
	walk(doc.Body())
	return found
}

func isMarkedAsNotice(n *html.Node) bool {
	if role := dom.Attr(n, "role"); role == "alert" || role == "status" {
		return true
	}
	return dom.IsBlock(n) && slices.ContainsFunc(strings.Fields(dom.Attr(n, "class")+" "+dom.Attr(n, "id")), func(name string) bool {
		switch name {
		case "alert", "flash", "flashes", "flash-message", "messages", "messagelist", "notice", "toast", "error", "errors", "success":
			return true
		}
		return false
	})
}
