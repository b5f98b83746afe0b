package style

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/dom/css"
	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
	"gander/core/weburl"
)

// maxImportDepth bounds a chain of @import rules, which may be a cycle.
const maxImportDepth = 4

// sheet is a CSSStyleSheet.
type sheet struct {
	js.Wrapper
	owner             *tree.Node // nil if it was constructed
	adopters          tree.WeakList[tree.Node]
	href, media       string
	disabled, foreign bool
	imports           []*sheet

	text   string
	root   *css.Rule // nil until the text is parsed
	edited bool      // the rules are no longer the text
	rules  map[*css.Rule]*rule
	// edits counts the changes other than rules added at the end.
	edits int
}

func (*sheet) Interface() string { return "CSSStyleSheet" }

func (t *sheet) parsed() *css.Rule {
	if t.root == nil {
		t.root = css.Parse(t.text)
	}
	return t.root
}

// flatten appends the sheets that t imports, and t, unless it is disabled.
func (t *sheet) flatten(all []*sheet) []*sheet {
	if t == nil || t.disabled {
		return all
	}
	for _, imported := range t.imports {
		all = imported.flatten(all)
	}
	return append(all, t)
}

// Sheets returns what a copy of n needs beyond its markup: what a link has loaded, the rules
// of a style element that are not its text, or the sheets that a root has adopted.
func (s *Styles) Sheets(n *tree.Node) (sheets []dom.Sheet) {
	var all []*sheet
	if own := sheetOf(n); own != nil && (own.edited || own.href != "" || own.imports != nil || own.disabled) {
		all, sheets = own.flatten(nil), []dom.Sheet{{}} // not nil, or the element's text would count
	} else if in, ok := tree.Kept[*scope](n, "styles"); ok {
		for _, t := range in.adopted {
			all = t.flatten(all)
		}
	}
	for _, t := range all {
		text := t.text
		if t.edited {
			text = t.root.String()
		}
		sheets = append(sheets, dom.Sheet{CSS: text, Media: t.media})
	}
	return sheets
}

// ownership is the State of a style element or a link.
type ownership struct {
	sheet *sheet
	root  *tree.Node // of the tree that the element is in
}

func sheetOf(n *tree.Node) *sheet {
	if o, ok := n.State.(*ownership); ok {
		return o.sheet
	}
	return nil
}

func isOwner(n *tree.Node) bool {
	return n.IsElement() && n.Raw.DataAtom == atom.Style || n.Tag() == atom.Link
}

func (s *Styles) watchOwners() {
	refresh := func(n *tree.Node) {
		if isOwner(n) {
			s.refresh(n)
		}
	}
	s.Connected = append(s.Connected, refresh)
	s.ChildrenChanged = append(s.ChildrenChanged, func(n *tree.Node, _ []*tree.Node) { refresh(n) })
	s.AttrChanged = append(s.AttrChanged, func(n *tree.Node, name string) {
		if t := sheetOf(n); t != nil && name == "media" {
			t.media = n.Attr(name)
			s.invalidate(n)
		} else if name == "href" || name == "rel" || name == "disabled" {
			refresh(n)
		}
	})
	s.Disconnected = append(s.Disconnected, func(n *tree.Node) {
		if o, ok := n.State.(*ownership); ok {
			s.invalidate(o.root)
			n.State = nil
		}
	})
}

// refresh gives a style element or a link the sheet that it now calls for.
func (s *Styles) refresh(n *tree.Node) {
	if !n.Connected() {
		return
	}
	o, t := &ownership{root: n.Root()}, &sheet{owner: n, media: n.Attr("media")}
	switch rel := tree.Fields(strings.ToLower(n.Attr("rel"))); {
	case n.Tag() != atom.Link:
		if kind := n.Attr("type"); kind == "" || strings.EqualFold(kind, "text/css") {
			o.sheet, t.text = t, n.Text()
			s.loadImports(t, n.Doc.BaseURL(), 0, func() { s.invalidate(n) })
		}
	case slices.Contains(rel, "stylesheet") && !slices.Contains(rel, "alternate") && !n.Has("disabled") && n.Attr("href") != "" && n.Live():
		t.href = n.Doc.Resolve(n.Attr("href"))
		s.load(t, 0, func(ok bool) {
			if n.State != o {
				return
			}
			if t.media = n.Attr("media"); !ok {
				n.Fire(&event.Event{Type: "error"})
				return
			}
			o.sheet = t
			s.invalidate(n)
			n.Fire(&event.Event{Type: "load"})
		})
	case n.State == nil:
		return
	}
	n.State = o
	s.invalidate(n)
}

func (s *Styles) load(t *sheet, depth int, done func(ok bool)) {
	s.Fetch(t.owner, t.href, func(fetched Fetched) {
		t.root = nil // An import may have been parsed while it was empty.
		if t.text, t.foreign = fetched.Text, fetched.Foreign; !s.loadImports(t, t.href, depth, func() { done(fetched.OK) }) {
			done(fetched.OK)
		}
	})
}

// loadImports reports whether t has imports, and then calls done when they have come.
func (s *Styles) loadImports(t *sheet, base string, depth int, done func()) bool {
	if depth == maxImportDepth || !t.owner.Live() || !strings.Contains(t.text, "@import") {
		return false
	}
	awaited := 0
	for _, r := range t.parsed().Rules {
		href, media := r.Import()
		if url, ok := weburl.Resolve(base, href); ok && href != "" {
			imported := &sheet{owner: t.owner, href: url, media: media}
			t.imports, awaited = append(t.imports, imported), awaited+1
			s.load(imported, depth+1, func(bool) {
				if awaited--; awaited == 0 {
					done()
				}
			})
		}
	}
	return awaited > 0
}

func (s *Styles) declareSheets() {
	js.Declare(s.Realm, "StyleSheet", "", func(c js.Class[*sheet]) {
		c.Getter("type", func(*sheet) any { return "text/css" })
		c.Getter("href", func(t *sheet) any { return tree.OrNull(t.href) })
		c.Getter("ownerNode", func(t *sheet) any { return t.owner })
		c.Getter("media", func(t *sheet) any { return mediaList(t.media) })
		c.Accessor("disabled", func(t *sheet) any { return t.disabled }, func(t *sheet, v goja.Value) {
			t.disabled = v.ToBoolean()
			s.sheetChanged(t)
		})
	})
	js.Declare(s.Realm, "CSSStyleSheet", "StyleSheet", s.defineSheet)
	js.DeclareList(s.Realm, "StyleSheetList")
	s.Extend(func(c tree.Class) {
		c.Getter("styleSheets", func(n *tree.Node) any {
			return js.NewList("StyleSheetList", func() []*sheet { return s.owned(n) })
		})
		c.Accessor("adoptedStyleSheets", s.adoptedArray, func(n *tree.Node, v goja.Value) {
			var sheets []*sheet
			for _, item := range s.Items(v) {
				sheets = append(sheets, js.As[*sheet](s.Realm, item))
			}
			s.adopt(n, sheets)
		})
	}, "Document", "ShadowRoot")
}

// DefineOwner adds the members of an element that may have a sheet.
func (s *Styles) DefineOwner(c tree.Class) {
	c.Getter("sheet", func(n *tree.Node) any { return sheetOf(n) })
}

func (s *Styles) defineSheet(c js.Class[*sheet]) {
	c.New(func(call js.Call) js.Wrappable {
		t := &sheet{disabled: js.Member(call.Argument(0), "disabled").ToBoolean()}
		if media := js.Member(call.Argument(0), "media"); !js.IsNullish(media) {
			t.media = media.String()
		}
		return t
	})
	whole := func(t *sheet) *rule {
		if t.foreign {
			c.Throw("SecurityError", "The rules of another origin's style sheet cannot be accessed.")
		}
		return s.wrapRule(t, t.parsed(), nil)
	}
	defineRuleList(c, whole)
	c.Getter("rules", func(t *sheet) any { return whole(t).list() })
	c.Action("removeRule", func(t *sheet, call js.Call) { whole(t).delete(call.Int(0)) })
	c.Method("addRule", func(t *sheet, call js.Call) any {
		whole(t).insert(call.String(0)+"{"+call.String(1)+"}", len(t.parsed().Rules))
		return -1
	})
	replace := func(t *sheet, call js.Call) {
		if t.owner != nil {
			c.Throw("NotAllowedError", "Only a constructed style sheet can be replaced.")
		}
		t.text, t.root, t.rules, t.edited = call.String(0), nil, nil, false
		t.edits++
		s.sheetChanged(t)
	}
	c.Action("replaceSync", replace)
	c.Method("replace", func(t *sheet, call js.Call) any {
		return c.Settled(func() any {
			replace(t, call)
			return t
		})
	})
}

func (s *Styles) adopt(root *tree.Node, sheets []*sheet) {
	for _, t := range sheets {
		if t != nil && !slices.Contains(s.scope(root).adopted, t) {
			t.adopters.Add(root)
		}
	}
	s.scope(root).adopted = sheets
	s.invalidate(root)
}

// adoptions is the array adoptedStyleSheets, whose changes take effect.
type adoptions struct {
	*Styles
	root *tree.Node
}

func (s *Styles) adoptedArray(root *tree.Node) any {
	return tree.Same(root, "adoptedStyleSheets", func() *goja.Object { return s.VM.NewDynamicArray(adoptions{s, root}) })
}

func (a adoptions) Len() int { return len(a.scope(a.root).adopted) }

func (a adoptions) Get(i int) goja.Value {
	if i < 0 || i >= a.Len() {
		return nil
	}
	return a.Value(a.scope(a.root).adopted[i])
}

func (a adoptions) Set(i int, v goja.Value) bool {
	if i < 0 || i > a.Len() {
		return false
	}
	a.adopt(a.root, slices.Replace(slices.Clone(a.scope(a.root).adopted), i, min(i+1, a.Len()), js.As[*sheet](a.Realm, v)))
	return true
}

func (a adoptions) SetLen(n int) bool {
	a.adopt(a.root, a.scope(a.root).adopted[:min(n, a.Len())])
	return true
}
