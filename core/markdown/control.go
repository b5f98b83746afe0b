package markdown

import (
	"cmp"
	"strconv"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
)

const (
	maxNameChars  = 160
	maxValueChars = 2000
	maxOptions    = 8
	maxSignChars  = 3 // a button showing only a sign such as × counts as an icon
)

// isWidget reports whether role makes an element something to press.
func isWidget(role string) bool {
	switch role {
	case "button", "checkbox", "radio", "switch", "tab", "menuitem", "option":
		return true
	}
	return false
}

func (r *renderer) control(e *element) {
	kind := dom.InputType(e.Node)
	switch {
	case e.DataAtom == atom.Button:
		r.button(e, "button")
	case !e.seen || r.w.quoted:
	case e.DataAtom == atom.Select:
		r.field(e, "select", r.choices)
	case e.DataAtom == atom.Textarea:
		r.field(e, "textarea", r.value)
	case kind == "checkbox" || kind == "radio":
		r.field(e, kind, r.checked)
	case form.IsButton(e.Node):
		r.openControl(e.Node, "button")
		r.quoted(" ", cmp.Or(r.doc.Name(e.Node), dom.Attr(e.Node, "value"), kind), maxNameChars)
		r.flag("disabled", r.doc.Disabled(e.Node))
		r.closeControl()
	case kind == "text":
		r.field(e, "input", r.value)
	default:
		r.field(e, "input "+kind, r.value)
	}
}

// field writes a control as [ref kind "name" state flags].
func (r *renderer) field(e *element, kind string, state func(*html.Node)) {
	r.openControl(e.Node, kind)
	if !r.isBesideLabel(e) {
		r.quoted(" ", cmp.Or(r.doc.Name(e.Node), dom.Attr(e.Node, "name")), maxNameChars)
	}
	state(e.Node)
	r.flag("required", dom.HasAttr(e.Node, "required"))
	r.flag("readonly", dom.HasAttr(e.Node, "readonly"))
	r.flag("disabled", r.doc.Disabled(e.Node))
	r.closeControl()
}

// isBesideLabel reports whether the text next to a control already names it.
func (r *renderer) isBesideLabel(e *element) bool {
	labels := func(label *html.Node) bool {
		if label == nil || label.DataAtom != atom.Label {
			return false
		}
		if id, ok := dom.LookupAttr(label, "for"); ok && id != e.id || !ok && !contains(label, e.Node) {
			return false
		}
		return !r.skips(label) && r.hasOwnText(label)
	}
	return labels(r.label) || e.Node != r.root && labels(nextElement(e.Node))
}

// hasOwnText reports whether n has readable text outside its controls.
func (r *renderer) hasOwnText(n *html.Node) bool {
	visibility := r.doc.Visibility(n)
	if visibility == dom.Gone || dom.IsControl(n) {
		return false
	}
	for c := n.FirstChild; c != nil; c = c.NextSibling {
		if c.Type == html.TextNode && visibility != dom.Invisible && hasWord(c.Data) || c.Type == html.ElementNode && r.hasOwnText(c) {
			return true
		}
	}
	return false
}

func (r *renderer) value(n *html.Node) {
	if r.doc.IsPassword(n) {
		r.flag("filled", r.doc.Value(n) != "")
		return
	}
	r.quoted(" = ", r.doc.Value(n), maxValueChars)
}

func (r *renderer) checked(n *html.Node) {
	r.flag("checked", r.doc.Checked(n))
}

// choices writes what a select has selected, then its first few other options.
func (r *renderer) choices(n *html.Node) {
	var selected, others []*html.Node
	for _, option := range r.doc.Options(n) {
		if r.doc.Selected(option) {
			selected = append(selected, option)
		} else if r.doc.Visibility(option) != dom.Gone {
			others = append(others, option)
		}
	}
	r.options(" = ", selected)
	r.options(" options ", others)
}

func (r *renderer) options(lead string, options []*html.Node) {
	for _, option := range options[:min(len(options), maxOptions)] {
		if r.quoted(lead, cmp.Or(dom.Attr(option, "label"), dom.TextContent(option)), maxNameChars) {
			lead = ", "
		}
	}
	if more := len(options) - maxOptions; more > 0 {
		r.flag("+"+strconv.Itoa(more)+" more", true)
	}
}

// button writes something to press, named by its content. Where no ref makes it
// usable, a heading's toggle is only its text and an icon outside a form is left out.
func (r *renderer) button(e *element, kind string) {
	w, usable := &r.w, r.opts.Ref != nil
	if r.inLink || !usable && (w.inHeading || !isPhrase(e.Node)) {
		r.block(e, space)
		return
	}
	if !isPhrase(e.Node) {
		r.iconButton(e, kind, "")
		r.block(e, space)
		return
	}
	if text, cut := r.doc.TextPrefix(e.Node, maxSignChars); !cut && !hasWord(text) {
		if e.seen && (usable || dom.Closest(e.Node, isForm) != nil && r.doc.Name(e.Node) != "") {
			r.iconButton(e, kind, r.doc.Name(e.Node))
		}
		w.separate(space)
		return
	}
	w.separate(space)
	w.pushSpan(span{open: r.controlHead(e.Node, kind) + ` "`, close: `"` + r.buttonState(e.Node) + "]"})
	w.flat++
	r.inLink, w.quoted = true, true
	r.children(e.Node, e.seen)
	r.inLink, w.quoted = false, false
	w.flat--
	w.popSpan()
	w.separate(space)
}

func (r *renderer) showsText(n *html.Node) bool {
	text, _ := r.doc.TextPrefix(n, 1)
	return text != ""
}

func (r *renderer) iconButton(e *element, kind, name string) {
	r.openControl(e.Node, kind)
	r.quoted(" ", name, maxNameChars)
	r.w.buf = append(r.w.buf, r.buttonState(e.Node)...)
	r.closeControl()
}

func (r *renderer) buttonState(n *html.Node) string {
	switch {
	case r.doc.Unavailable(n):
		return " disabled"
	case dom.Attr(n, "aria-checked") == "true":
		return " checked"
	case dom.Attr(n, "aria-selected") == "true":
		return " selected"
	}
	return ""
}

// controlHead returns the start of a control; n is nil for one that takes no ref.
func (r *renderer) controlHead(n *html.Node, kind string) string {
	if n != nil && r.opts.Ref != nil {
		if ref := r.opts.Ref(n); ref != "" {
			return "[" + ref + " " + kind
		}
	}
	return "[" + kind
}

func (r *renderer) openControl(n *html.Node, kind string) {
	r.w.separate(space)
	r.w.markup(r.controlHead(n, kind))
}

func (r *renderer) closeControl() {
	r.w.buf = append(r.w.buf, ']')
	r.w.separate(space)
}

func (r *renderer) flag(name string, set bool) {
	if set {
		r.w.buf = append(append(r.w.buf, ' '), name...)
	}
}

// quoted writes lead and then text in quotation marks, and reports whether there was text.
func (r *renderer) quoted(lead, text string, maxChars int) bool {
	text = dom.ClipLine(text, maxChars)
	if text == "" {
		return false
	}
	w := &r.w
	w.buf = append(append(w.buf, lead...), '"')
	w.brackets++
	w.quoted = true
	w.escape(text)
	w.quoted = false
	w.brackets--
	w.buf = append(w.buf, '"')
	return true
}

func isForm(n *html.Node) bool { return n.DataAtom == atom.Form }
