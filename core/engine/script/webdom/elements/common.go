package elements

import (
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

const ariaProperties = `Atomic AutoComplete Busy Checked ColCount ColIndex ColSpan Current Description Disabled Expanded HasPopup Hidden Invalid
	KeyShortcuts Label Level Live Modal MultiLine MultiSelectable Orientation Placeholder PosInSet Pressed ReadOnly Required RoleDescription
	RowCount RowIndex RowSpan Selected SetSize Sort ValueMax ValueMin ValueNow ValueText`

func (x *Elements) declareCommon() {
	x.Extend(func(c tree.Class) {
		reflectNullable(c, "role", "role")
		for name := range strings.FieldsSeq(ariaProperties) {
			reflectNullable(c, "aria"+name, "aria-"+strings.ToLower(name))
		}
		// There is one pointer, and it never moves between a press and its release.
		captured := func(n *tree.Node) *bool { return tree.Own[bool](n, "captured") }
		c.Action("setPointerCapture", func(n *tree.Node, _ js.Call) { *captured(n) = true })
		c.Action("releasePointerCapture", func(n *tree.Node, _ js.Call) { *captured(n) = false })
		c.Method("hasPointerCapture", func(n *tree.Node, _ js.Call) any { return *captured(n) })
	}, "Element")
	x.Extend(func(c tree.Class) {
		x.DefineInline(c)
		reflectAll(c, "nonce ?autofocus")
		c.Getter("dataset", (*tree.Node).Dataset)
	}, "HTMLElement", "SVGElement", "MathMLElement")
	x.Extend(x.defineHTMLElement, "HTMLElement")
	x.Extend(x.DefineOwner, "HTMLStyleElement", "HTMLLinkElement")
	x.Extend(func(c tree.Class) { c.Getter("content", func(n *tree.Node) any { return n.Content() }) }, "HTMLTemplateElement")
	x.Extend(func(c tree.Class) { textAs(c, "text") }, "HTMLScriptElement", "HTMLTitleElement", "HTMLAnchorElement")
	x.Extend(func(c tree.Class) {
		assigned := func(n *tree.Node, call js.Call) []*tree.Node {
			return n.Assigned(js.Member(call.Argument(0), "flatten").ToBoolean())
		}
		c.Method("assignedNodes", func(n *tree.Node, call js.Call) any { return assigned(n, call) })
		c.Method("assignedElements", func(n *tree.Node, call js.Call) any { return only(assigned(n, call), (*tree.Node).IsElement) })
	}, "HTMLSlotElement")
}

func only(nodes []*tree.Node, test func(*tree.Node) bool) (kept []*tree.Node) {
	for _, n := range nodes {
		if test(n) {
			kept = append(kept, n)
		}
	}
	return kept
}

// textAs adds another name for textContent.
func textAs(c tree.Class, name string) {
	c.Accessor(name, func(n *tree.Node) any { return n.Text() }, func(n *tree.Node, v goja.Value) { n.SetText(v.String()) })
}

func (x *Elements) defineHTMLElement(c tree.Class) {
	x.DefineOffsets(c)
	c.Action("click", func(n *tree.Node, _ js.Call) { x.SyntheticClick(n, false) })
	c.Accessor("innerText", x.innerText, func(n *tree.Node, v goja.Value) { n.ReplaceAll(linesOf(n.Doc, tree.OrEmpty(v))) })
	c.Accessor("outerText", x.innerText, func(n *tree.Node, v goja.Value) {
		if n.Parent() != nil {
			n.Parent().Replace(linesOf(n.Doc, tree.OrEmpty(v)), n)
		}
	})
	reflectAs(c, "contentEditable", "contenteditable", func(n *tree.Node) any {
		switch value := strings.ToLower(n.Attr("contenteditable")); {
		case value == "" && n.Has("contenteditable"):
			return "true"
		case value == "true", value == "false", value == "plaintext-only":
			return value
		}
		return "inherit"
	})
	c.Getter("isContentEditable", func(n *tree.Node) any { return EditingHost(n) != nil })
	for name, fallback := range map[string]bool{"draggable": false, "spellcheck": true} {
		c.Accessor(name, func(n *tree.Node) any { return n.Attr(name) == "true" || fallback && n.Attr(name) != "false" },
			func(n *tree.Node, v goja.Value) { n.SetAttr(name, strconv.FormatBool(v.ToBoolean())) })
	}
}

// EditingHost returns the outermost editable element around n, or nil if n cannot be edited.
func EditingHost(n *tree.Node) (editable *tree.Node) {
	for ; n != nil && !strings.EqualFold(n.Attr("contenteditable"), "false"); n = n.Parent() {
		if n.Has("contenteditable") && !strings.EqualFold(n.Attr("contenteditable"), "inherit") {
			editable = n
		}
	}
	return editable
}

// linesOf returns a fragment of text with a <br> for each line break.
func linesOf(doc *tree.Document, text string) *tree.Node {
	fragment := doc.NewFragment()
	for i, line := range strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		if i > 0 {
			fragment.Append(doc.NewElement("br"))
		}
		if line != "" {
			fragment.Append(doc.NewText(line))
		}
	}
	return fragment
}

// renderedText gathers innerText. Spaces and breaks are owed until more text comes.
type renderedText struct {
	strings.Builder
	space, midLine bool
	breaks         int
}

func (t *renderedText) add(text string) {
	if t.Len() > 0 && t.breaks > 0 {
		t.WriteString(strings.Repeat("\n", t.breaks))
	} else if t.space && t.midLine && text != "\n" && text != "\t" {
		t.WriteByte(' ')
	}
	t.WriteString(text)
	t.space, t.breaks, t.midLine = false, 0, text != "\n" && text != "\t"
}

func (x *Elements) innerText(n *tree.Node) any {
	if !x.Rendered(n) {
		return n.Text()
	}
	var text renderedText
	x.gatherText(n, &text)
	return text.String()
}

func (x *Elements) gatherText(parent *tree.Node, t *renderedText) {
	look := x.Of(parent)
	for n := range parent.Children() {
		switch {
		case !x.ShownInParent(n), n.IsText() && look.Get("visibility") != "visible", n.Tag() == atom.Textarea:
		case n.IsText():
			t.addRun(n.Raw.Data, look.Get("white-space"), look.Get("text-transform"))
		case n.Tag() == atom.Br:
			t.add("\n")
		default:
			display, breaks := x.Of(n).Get("display"), 0
			if n.Tag() == atom.P {
				breaks = 2
			} else if !strings.HasPrefix(display, "inline") && display != "contents" && display != "table-cell" {
				breaks = 1
			}
			t.breaks = max(t.breaks, breaks)
			x.gatherText(n, t)
			if t.breaks = max(t.breaks, breaks); display == "table-cell" && n != lastElement(parent) {
				t.add("\t")
			}
		}
	}
}

func lastElement(parent *tree.Node) *tree.Node {
	n := parent.Last()
	for n != nil && !n.IsElement() {
		n = n.Prev()
	}
	return n
}

func (t *renderedText) addRun(text, whiteSpace, transform string) {
	switch transform {
	case "uppercase":
		text = strings.ToUpper(text)
	case "lowercase":
		text = strings.ToLower(text)
	}
	if text != "" && strings.HasPrefix(whiteSpace, "pre") {
		t.add(text)
		return
	}
	t.space = t.space || strings.TrimLeft(text, tree.Spaces) != text
	if words := tree.Fields(text); len(words) > 0 {
		t.add(strings.Join(words, " "))
		t.space = strings.TrimRight(text, tree.Spaces) != text
	}
}
