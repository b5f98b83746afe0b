package elements

import (
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

func (x *Elements) declareDocument() {
	x.Extend(func(c tree.Class) {
		event.Handlers(c, "readystatechange", "visibilitychange")
		c.Getter("head", func(n *tree.Node) any { return n.Doc.Element().Child(atom.Head) })
		c.Accessor("body", func(n *tree.Node) any { return n.Doc.Body() }, func(n *tree.Node, v goja.Value) {
			if body, old := js.As[*tree.Node](x.Realm, v), n.Doc.Body(); old != nil {
				old.Parent().Replace(body, old)
			} else if root := n.Doc.Element(); root != nil {
				root.Append(body)
			}
		})
		c.Accessor("title", func(n *tree.Node) any {
			if title := n.Find(is(atom.Title)); title != nil {
				return strings.Join(tree.Fields(title.Text()), " ")
			}
			return ""
		}, setTitle)
		c.Accessor("dir", func(n *tree.Node) any { return js.Member(x.Value(n.Doc.Element()), "dir") }, func(n *tree.Node, v goja.Value) {
			if root := n.Doc.Element(); root != nil {
				root.SetAttr("dir", v.String())
			}
		})
		for name, tag := range map[string]atom.Atom{"forms": atom.Form, "images": atom.Img, "scripts": atom.Script, "embeds": atom.Embed} {
			live(c, name, is(tag))
		}
		live(c, "links", isLink)
		live(c, "anchors", func(n *tree.Node) bool { return n.Tag() == atom.A && n.Has("name") })
		c.Method("getElementsByName", func(n *tree.Node, call js.Call) any {
			name := call.String(0)
			return tree.Same(n, "name "+name, func() *tree.List {
				return n.Descendants("NodeList", func(e *tree.Node) bool { return e.Attr("name") == name && e.Has("name") })
			})
		})
	}, "Document")
}

func setTitle(document *tree.Node, v goja.Value) {
	title := document.Find(is(atom.Title))
	if head := document.Doc.Element().Child(atom.Head); title == nil && head != nil {
		title = document.Doc.NewElement("title")
		head.Append(title)
	}
	if title != nil {
		title.SetText(v.String())
	}
}

// exposeByName makes a form, an image or a frame a property of its document and window.
func (x *Elements) exposeByName(n *tree.Node) {
	name, doc := n.Attr("name"), n.Doc
	if name == "" || doc.Window == nil || doc.Named[name] != nil {
		return
	}
	document := x.Wrap(doc.Node)
	isFree := document.Get(name) == nil
	if doc.Named[name] = n; isFree {
		get := x.Function(name, func(js.Call) any { return n.Exposed() })
		_ = document.DefineAccessorProperty(name, get, nil, goja.FLAG_TRUE, goja.FLAG_FALSE)
	}
	*tree.Own[func()](n, "withdraw") = func() {
		if delete(doc.Named, name); isFree {
			_ = document.Delete(name)
		}
	}
}

// withdrawName undoes exposeByName, so that a page that keeps making up names does not grow.
func withdrawName(n *tree.Node) {
	if withdraw, ok := tree.Kept[*func()](n, "withdraw"); ok && *withdraw != nil {
		(*withdraw)()
		*withdraw = nil
	}
}
