package webdom

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine/script/webdom/elements"
	"gander/core/engine/script/webdom/tree"
)

// parser reveals markup that is already parsed a node at a time, so that a script sees only what comes before it.
type parser struct {
	open []level
	// owners has the forms of the controls that are not inside theirs, and forms has the copy of each form.
	owners map[*html.Node]*html.Node
	forms  map[*html.Node]*tree.Node
	// body is as it was parsed, or nil, and served is the first child that it had then.
	body, served *html.Node
}

// level is an open element, and the next of the nodes that go in it.
type level struct {
	parent *tree.Node
	next   *html.Node
}

func newParser(doc *tree.Document, source string) *parser {
	root := tree.ParseHTML(source, true)
	p := &parser{open: []level{{doc.Node, root.FirstChild}}, owners: dom.StrayOwners(root, source), forms: map[*html.Node]*tree.Node{}}
	if p.body = firstParsed(root, atom.Body); p.body != nil {
		p.served = p.body.FirstChild
	}
	return p
}

func firstParsed(root *html.Node, tag atom.Atom) *html.Node {
	for n := range dom.Elements(root) {
		if n.DataAtom == tag {
			return n
		}
	}
	return nil
}

// advance adds nodes up to the next script and returns that. It returns nil when no more than depth levels are open.
func (p *parser) advance(depth int) *tree.Node {
	builder := tree.Builder{Shadows: true, Scripts: true}
	for len(p.open) > depth {
		at := &p.open[len(p.open)-1]
		parent, parsed := at.parent, at.next
		if parsed == nil {
			p.open = p.open[:len(p.open)-1]
			continue
		}
		at.next = parsed.NextSibling
		end := parent.World().Batch()
		n := builder.Copy(parsed, parent)
		isScript := n.IsElement() && parsed.DataAtom == atom.Script
		if isScript {
			n.State = &script{byParser: true}
		} else if parsed.DataAtom == atom.Form {
			p.forms[parsed] = n
		} else if owner := p.owners[parsed]; owner != nil {
			elements.SetParserForm(n, p.forms[owner])
		}
		if isScript || n.Tag() == atom.Style || n.Tag() == atom.Template {
			builder.Fill(n.Content(), parsed)
		} else if parsed.FirstChild != nil {
			p.open = append(p.open, level{n, parsed.FirstChild})
		}
		if n.Host() == nil {
			parent.AppendParsed(n)
		}
		if end(); isScript {
			return n
		}
	}
	return nil
}

// insert makes markup the next to be revealed, and returns the depth at which all of it has been.
func (p *parser) insert(markup string) (depth int) {
	parent := p.open[len(p.open)-1].parent
	if parent.Tag() == atom.Head && p.body != nil {
		p.open = append(p.open, level{parent, p.parseInHead(markup)})
	} else {
		p.open = append(p.open, level{parent, tree.ParseIn(parent, markup).FirstChild})
	}
	return len(p.open) - 1
}

// parseInHead returns the first of the nodes of markup that belong in a head. The others will begin the body.
func (p *parser) parseInHead(markup string) *html.Node {
	root := tree.ParseHTML("<!doctype html><head>"+markup, true)
	for body := firstParsed(root, atom.Body); body != nil && body.FirstChild != nil; {
		n := body.FirstChild
		body.RemoveChild(n)
		p.body.InsertBefore(n, p.served)
	}
	return firstParsed(root, atom.Head).FirstChild
}

// openTags counts the tags that markup leaves open, inside which the next that is written belongs.
func openTags(markup string) (depth int) {
	for tokens := html.NewTokenizer(strings.NewReader(markup)); ; {
		switch tokens.Next() {
		case html.ErrorToken:
			return depth
		case html.StartTagToken:
			if name, _ := tokens.TagName(); !tree.IsVoid(atom.Lookup(name)) {
				depth++
			}
		case html.EndTagToken:
			depth--
		}
	}
}
