package inspect

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/secret"
	"gander/core/session"
)

const nodeTextChars = 200

func property(doc *dom.Document, n *html.Node, name string) *string {
	switch name {
	case "textContent":
		return new(textOf(doc, n))
	case "innerHTML":
		if n.DataAtom == atom.Textarea && doc.IsPassword(n) {
			return new(textOf(doc, n))
		}
		return new(maskPasswords(doc, dom.InnerHTML(n)))
	}
	for _, attr := range doc.LiveAttrs(n) {
		if strings.EqualFold(attrName(attr), name) {
			return new(attrValue(doc, n, attr))
		}
	}
	return nil
}

func describe(p *session.Page, elements []*html.Node) []protocol.Node {
	doc, nodes := p.Document(), make([]protocol.Node, len(elements))
	for i, n := range elements {
		text := textOf(doc, n)
		node := protocol.Node{Ref: p.Ref(n), Tag: n.Data, Attrs: attributes(doc, n), TextChars: utf8.RuneCountInString(text)}
		// The clone lets go of the whole text, of which nested matches would each hold a copy.
		text, node.TextTruncated = p.Truncate(text, nodeTextChars)
		node.Text = strings.Clone(text)
		nodes[i] = node
	}
	return nodes
}

// textOf is the text that a person can read in n. An element that holds data or code, and so
// is selected for exactly that, gives its text as written.
func textOf(doc *dom.Document, n *html.Node) string {
	switch {
	case n.DataAtom == atom.Script || n.DataAtom == atom.Style || n.DataAtom == atom.Title:
	case !doc.Readable(n):
		return ""
	case n.DataAtom == atom.Textarea:
		return strings.TrimSpace(attrValue(doc, n, html.Attribute{Key: "value", Val: doc.Value(n)}))
	case n.DataAtom == atom.Pre || n.Parent.DataAtom == atom.Pre:
	case doc.KeepsLines(n):
		return doc.TextInLines(n)
	default:
		return doc.Text(n)
	}
	return strings.TrimSpace(dom.TextContent(n))
}

func attributes(doc *dom.Document, n *html.Node) map[string]string {
	attrs := make(map[string]string, len(n.Attr))
	for _, attr := range doc.LiveAttrs(n) {
		attrs[attrName(attr)] = attrValue(doc, n, attr)
	}
	return attrs
}

func attrName(attr html.Attribute) string {
	if attr.Namespace != "" {
		return attr.Namespace + ":" + attr.Key
	}
	return attr.Key
}

func attrValue(doc *dom.Document, n *html.Node, attr html.Attribute) string {
	if attr.Key == "value" && attr.Val != "" && doc.IsPassword(n) {
		return secret.Mask
	}
	return attr.Val
}

// maskPasswords returns markup with the mask in place of each password field's value.
func maskPasswords(doc *dom.Document, markup string) string {
	// A style may mask a field for where it stands, which its tag does not tell.
	known := map[string]bool{}
	for n := range dom.Elements(doc.Root) {
		if dom.IsControl(n) && doc.IsPassword(n) {
			known[strings.TrimSpace(dom.DefaultValue(n))] = true
		}
	}
	delete(known, "")
	var masked strings.Builder
	done, at, inTextarea := 0, 0, false
	for tokens := html.NewTokenizer(strings.NewReader(markup)); ; {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			break
		}
		start := at
		at += len(tokens.Raw())
		if inTextarea && kind == html.TextToken && known[strings.TrimSpace(string(tokens.Text()))] {
			masked.WriteString(markup[done:start] + secret.Mask)
			done = at
		}
		inTextarea = kind == html.StartTagToken && substring.HasPrefixFold(markup[start:at], "<textarea")
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		if raw := markup[start:at]; !substring.HasPrefixFold(raw, "<input") {
			if substring.HasPrefixFold(raw, "<noscript") {
				tokens.NextIsNotRawText()
			}
			continue
		}
		tag := tokens.Token()
		field := &html.Node{Type: html.ElementNode, DataAtom: atom.Input, Data: tag.Data, Attr: tag.Attr}
		if value := dom.Attr(field, "value"); value != "" && (known[strings.TrimSpace(value)] || doc.IsPassword(field)) {
			for i, attr := range tag.Attr {
				if attr.Key == "value" {
					tag.Attr[i].Val = secret.Mask
				}
			}
			masked.WriteString(markup[done:start] + tag.String())
			done = at
		}
	}
	if done == 0 {
		return markup
	}
	return masked.String() + markup[done:]
}
