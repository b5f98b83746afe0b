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
	var masked strings.Builder
	done, at := 0, 0
	for tokens := html.NewTokenizer(strings.NewReader(markup)); ; {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			break
		}
		start := at
		at += len(tokens.Raw())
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
		if field := (&html.Node{Type: html.ElementNode, DataAtom: atom.Input, Data: tag.Data, Attr: tag.Attr}); doc.IsPassword(field) && dom.Attr(field, "value") != "" {
			for i, attr := range tag.Attr {
				tag.Attr[i].Val = attrValue(doc, field, attr)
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
