package mirror

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/markdown"
)

// page is a sender: it makes records, and applies those that were made or touched since the last time.
type page struct {
	*Mirror
	records []*Node
	dirty   []*Node
	body    *Node
}

func newPage(children func(p *page) []*Node) *page {
	p := &page{Mirror: New("https://a.test/")}
	p.body = p.el("body", children(p)...)
	root := p.root(p.el("html", p.body))
	p.Apply(Update{Root: root.ID, Nodes: p.take()})
	return p
}

func (p *page) add(n *Node, children []*Node) *Node {
	p.records, p.dirty = append(p.records, n), append(p.dirty, n)
	n.ID = ID(len(p.records))
	for _, c := range children {
		n.Children = append(n.Children, c.ID)
	}
	return n
}

// el takes a tag and attributes, as in "a href=/x".
func (p *page) el(tag string, children ...*Node) *Node {
	words := strings.Fields(tag)
	n := &Node{Type: html.ElementNode, Data: words[0]}
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
	}
	return p.add(n, children)
}

func (p *page) text(s string) *Node          { return p.add(&Node{Type: html.TextNode, Data: s}, nil) }
func (p *page) root(children ...*Node) *Node { return p.add(&Node{Type: html.DocumentNode}, children) }

func (p *page) take() (records []Node) {
	for _, n := range p.dirty {
		record := *n
		record.Attr = slices.Clone(n.Attr)
		records = append(records, record)
	}
	p.dirty = nil
	return records
}

func (p *page) send(touched ...*Node) {
	p.dirty = append(p.dirty, touched...)
	p.Apply(Update{Nodes: p.take()})
}

func (p *page) wantText(t *testing.T, want string) {
	t.Helper()
	if got := p.doc.Text(p.doc.Body()); got != want {
		t.Errorf("the page says %q, want %q", got, want)
	}
}

func (p *page) wantMatches(t *testing.T, counts map[string]int) {
	t.Helper()
	for css, want := range counts {
		if found, err := p.doc.Query(nil, css); len(found) != want || err != nil {
			t.Errorf("%s matches %d (%v), want %d", css, len(found), err, want)
		}
	}
}

func TestNodesKeepTheirIdentity(t *testing.T) {
	var a, b *Node
	p := newPage(func(p *page) []*Node {
		a, b = p.el("p id=a", p.text("one")), p.el("p", p.text("two"))
		return []*Node{a, b}
	})
	held := p.doc.ByID("a")
	p.body.Children = []ID{b.ID}
	p.send(p.body)
	if p.wantText(t, "two"); p.doc.Contains(held) || p.doc.ByID("a") != nil {
		t.Error("a removed node is still found")
	}
	b.Children = append(b.Children, a.ID)
	p.send(b)
	if p.wantText(t, "two one"); p.doc.ByID("a") != held || p.ID(held) != a.ID {
		t.Error("the node came back as another")
	}
}

func TestShadowTrees(t *testing.T) {
	var host, named *Node
	p := newPage(func(p *page) []*Node {
		named = p.el("b slot=head", p.text("Title"))
		host = p.el("x-card", p.el("i", p.text("body")), named)
		host.Shadow = p.root(
			p.el("style", p.text(".no{display:none}")), p.el("p class=no", p.text("unseen")),
			p.el("h2", p.el("slot name=head", p.text("Untitled"))), p.el("div", p.el("slot")),
			p.el("label for=f", p.text("Inner")), p.el("input id=f"),
		).ID
		return []*Node{p.el("input id=f"), host, p.el("p class=no", p.text("outside"))}
	})
	p.wantText(t, "Title body Inner outside")
	p.wantMatches(t, map[string]int{"h2": 1, "x-card h2": 0, "h2 b": 0, "x-card > b": 1, "i + b": 1, "h2 > slot": 1, "x-card:has(h2)": 0, "#f": 2})
	if fields, _ := p.doc.Query(nil, "#f"); p.doc.Name(fields[0]) != "" || p.doc.Name(fields[1]) != "Inner" {
		t.Error("a label names a field of another tree")
	}
	for n := range dom.Elements(p.doc.Body()) {
		if found, _ := p.doc.Query(nil, p.doc.SelectorFor(n)); len(found) != 1 || found[0] != n {
			t.Errorf("%s matches %d elements", p.doc.SelectorFor(n), len(found))
		}
	}
	named.Attr = nil
	p.send(named)
	p.wantText(t, "Untitled bodyTitle Inner outside")
}

func TestFrames(t *testing.T) {
	var field *Node
	p := newPage(func(p *page) []*Node {
		field = p.el("input")
		inner := p.root(p.el("html", p.el("head", p.el("title", p.text("Inner"))), p.el("body", p.el("a href=next", p.text("Go")), field)))
		inner.URL, inner.Origin = "https://b.test/dir/", "https://b.test"
		frame := p.el("iframe")
		frame.Frame = inner.ID
		return []*Node{frame, p.el("iframe src=https://c.test/")}
	})
	text := markdown.Render(p.doc, markdown.Options{IncludeLinks: true}).Text
	if !strings.Contains(text, "[Go](https://b.test/dir/next)") || strings.Count(text, "unread frame") != 1 || p.doc.Title() != "" {
		t.Errorf("titled %q, the page renders as:\n%s", p.doc.Title(), text)
	}
	p.wantMatches(t, map[string]int{"a": 1, "iframe a": 0, "iframe": 2})
	if origin := p.doc.OriginOf(p.Node(field.ID)); origin != "https://b.test" {
		t.Errorf("the field's origin is %q", origin)
	}
}

func TestVisibility(t *testing.T) {
	var link, ghost *Node
	p := newPage(func(p *page) []*Node {
		link, ghost = p.el("link rel=stylesheet"), p.el("p", p.text("ghost"))
		panel := p.el("div role=menu", p.el("p", p.text("panel")))
		panel.Layout = dom.NoBox
		return []*Node{link, p.el("p class=x", p.text("styled")), ghost, panel, p.el("noscript", p.text("fallback"))}
	})
	p.wantText(t, "styled ghost panel")
	link.Sheets, ghost.Layout = []dom.Sheet{{CSS: ".x{display:none}"}}, dom.OutOfSight
	p.send(link, ghost)
	p.wantText(t, "panel")
}

func TestControls(t *testing.T) {
	var password, box, second, row *Node
	p := newPage(func(p *page) []*Node {
		password, box, second = p.el("input type=password"), p.el("input type=checkbox checked"), p.el("option", p.text("B"))
		row = p.el("div", p.text("Open"))
		return []*Node{password, box, p.el("select", p.el("option", p.text("A")), second), row}
	})
	password.Attr, password.Control = nil, &dom.Control{Value: "hunter2"}
	box.Control, second.Control = &dom.Control{Value: "on"}, &dom.Control{Checked: true}
	row.Listens, p.body.Listens = true, true
	p.send(password, box, second, row, p.body)
	const want = "[e input filled] [e checkbox] [e select = \"B\""
	text := markdown.Render(p.doc, markdown.Options{Ref: func(*html.Node) string { return "e" }}).Text
	if !strings.HasPrefix(text, want) || !strings.HasSuffix(strings.TrimSpace(text), `[e clickable "Open"]`) {
		t.Errorf("the page renders as:\n%s", text)
	}
}

// A sender that a page has subverted may say anything.
func TestAnyUpdateLeavesATree(t *testing.T) {
	const nodes = 12
	for seed := range uint64(300) {
		r, m := rand.New(rand.NewPCG(seed, 0)), New("https://a.test/")
		id := func() ID { return ID(r.IntN(nodes)) }
		for range 20 {
			u := Update{Root: 1, Nodes: []Node{{ID: 1, Type: html.DocumentNode, Children: []ID{id(), id()}}}}
			for range r.IntN(6) {
				n := Node{ID: id(), Type: html.ElementNode, Data: []string{"div", "slot", "iframe"}[r.IntN(3)], Children: []ID{id(), id(), id()}}
				if n.ID%4 == 0 {
					n.Type = html.DocumentNode
				}
				n.Shadow, n.Frame, n.Layout = id()*ID(r.IntN(2)), id(), dom.Layout(r.IntN(12))
				u.Nodes = append(u.Nodes, n)
			}
			if r.IntN(4) == 0 {
				u.Dropped = []ID{id()}
			}
			m.Apply(u)
			seen := map[*html.Node]bool{}
			for n := range m.doc.Root.Descendants() {
				if seen[n] {
					t.Fatalf("seed %d: a node is in the tree twice", seed)
				}
				seen[n] = true
			}
			markdown.Render(m.doc, markdown.Options{})
			if _, err := m.doc.Query(nil, "div slot"); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestDepthIsBounded(t *testing.T) {
	p := newPage(func(p *page) []*Node {
		n := p.el("p")
		for range 5000 {
			n = p.el("div", n)
		}
		return []*Node{p.el("p", p.text("beside")), n}
	})
	if found, _ := p.doc.Query(nil, "div"); len(found) > dom.MaxDepth {
		t.Errorf("the tree is %d deep", len(found))
	}
	p.wantText(t, "beside")
}

func BenchmarkApplyOneChange(b *testing.B) {
	for _, rows := range []int{1000, 100000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			var last *Node
			p := newPage(func(p *page) (all []*Node) {
				for range rows {
					last = p.el("p", p.text("row"))
					all = append(all, last)
				}
				return all
			})
			for b.Loop() {
				p.send(last)
			}
		})
	}
}
