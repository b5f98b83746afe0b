package blockmap

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
	"gander/core/weburl"
)

const (
	maxListedOptions = 6
	maxContextChars  = 40
	maxDialogChars   = 100
)

// Quote makes page text safe to set among refs: one line, in quotes that it cannot
// close, and with a space put into anything that reads as a ref.
func Quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	text = dom.Collapse(text)
	for i := range len(text) {
		c := text[i]
		if c == '"' || c == '\\' {
			b.WriteByte('\\')
		} else if '0' <= c && c <= '9' && strings.HasSuffix(text[:i], "e:") {
			b.WriteByte(' ')
		}
		b.WriteByte(c)
	}
	b.WriteByte('"')
	return b.String()
}

// Describe words one element as [Controls] would, less its ref: its kind, its name and its state.
func Describe(doc *dom.Document, n *html.Node) string {
	if n.DataAtom == atom.Form {
		return describeGroup(doc, &group{node: n})
	}
	if dom.IsControl(n) || isWidgetRole(doc.Role(n)) || n.DataAtom == atom.A {
		text, _ := describeControl(doc, control{node: n, handle: n})
		return text
	}
	return n.Data + " " + Quote(dom.MarkCut(doc.TextPrefix(n, maxLabelChars)))
}

// Locate is [Describe] with the words around the element, which tell it from its like.
func Locate(doc *dom.Document, n *html.Node) string {
	if around := context(doc, n); around != "" {
		return Describe(doc, n) + " in " + Quote(around)
	}
	return Describe(doc, n)
}

// describeControl words a control as its kind, its name and its state. It also
// reports whether a reader could tell what the control is for.
func describeControl(doc *dom.Document, c control) (text string, named bool) {
	n := c.node
	name := label(doc, n)
	if name == "" && (c.handle != n || !dom.IsControl(n) && doc.Role(n) != "textbox") {
		name = dom.MarkCut(doc.TextPrefix(c.handle, maxLabelChars))
	}
	words := []string{controlKind(doc, n)}
	if name != "" {
		words = append(words, Quote(name))
	} else if key, value := identifyingAttr(n); key != "" {
		words = append(words, key+"="+Quote(dom.ClipLine(value, maxIdentChars)))
	}
	named = len(words) > 1 || dom.IsControl(n) && !form.IsButton(n)
	words = append(words, valueWords(doc, n)...)
	return strings.Join(append(words, stateWords(doc, n)...), " "), named
}

func identifyingAttr(n *html.Node) (key, value string) {
	for _, key := range []string{"name", "id", "data-testid"} {
		if value := dom.Attr(n, key); value != "" {
			return key, value
		}
	}
	return "", ""
}

func controlKind(doc *dom.Document, n *html.Node) string {
	switch kind := dom.InputType(n); {
	case form.IsSubmitButton(n) && doc.FormOwner(n) != nil:
		return "submit"
	case form.IsButton(n):
		return "button"
	case kind != "":
		return kind
	case dom.IsControl(n):
		return n.Data
	}
	if role := doc.Role(n); isWidgetRole(role) || role == "link" && !leadsNowhere(dom.Attr(n, "href")) {
		return role
	}
	return "clickable"
}

// valueWords gives what a field holds, and for a select what it offers.
func valueWords(doc *dom.Document, n *html.Node) []string {
	switch {
	case n.DataAtom == atom.Select:
		return selectWords(doc, n)
	case !dom.IsControl(n) && doc.Role(n) == "textbox":
		if text := dom.MarkCut(doc.TextPrefix(n, maxValueChars)); text != "" {
			return []string{"=", Quote(text)}
		}
	case form.TakesText(n), dom.InputType(n) == "file":
		if value := shownValue(doc, n); strings.TrimSpace(value) != "" {
			return []string{"=", Quote(value)}
		}
	}
	return nil
}

func selectWords(doc *dom.Document, sel *html.Node) []string {
	var chosen, offered []string
	options := offeredOptions(doc, sel)
	for _, option := range options {
		list := &offered
		if doc.Selected(option) {
			list = &chosen
		}
		if len(*list) < maxListedOptions {
			*list = append(*list, Quote(optionLabel(option)))
		}
	}
	if more := len(options) - len(chosen) - len(offered); more > 0 {
		offered = append(offered, fmt.Sprintf("%d more", more))
	}
	var words []string
	if len(chosen) > 0 {
		words = []string{"=", strings.Join(chosen, ", ")}
	}
	if len(offered) > 0 {
		words = append(words, "(or "+strings.Join(offered, ", ")+")")
	}
	return words
}

func stateWords(doc *dom.Document, n *html.Node) []string {
	aria := func(key string) bool { return dom.Attr(n, "aria-"+key) == "true" }
	var words []string
	for _, state := range []struct {
		word string
		on   bool
	}{
		{"checked", doc.Checked(n) || !dom.IsControl(n) && aria("checked") || form.IsButton(n) && aria("checked")},
		{"selected", aria("selected")},
		{"pressed", aria("pressed")},
		{"expanded", aria("expanded") || n.DataAtom == atom.Summary && dom.HasAttr(n.Parent, "open")},
		{"required", dom.HasAttr(n, "required") || aria("required")},
		{"readonly", form.IsReadOnly(n)},
		{"disabled", doc.Unavailable(n)},
	} {
		if state.on {
			words = append(words, state.word)
		}
	}
	return words
}

// describeGroup words the line that heads a dialog or a form.
func describeGroup(doc *dom.Document, g *group) string {
	if g.dialog != "" {
		return g.dialog + " " + Quote(cmp.Or(label(doc, g.node), dom.MarkCut(doc.TextPrefix(g.node, maxDialogChars))))
	}
	method, action := formTarget(doc, g.node)
	text := "form " + strings.ToUpper(method)
	if page := weburl.WithoutFragment(doc.URL); action != page && action != "" {
		if root, ok := doc.Resolve("/"); ok && strings.HasPrefix(action, root) && strings.HasPrefix(page, root) {
			action = action[len(root)-1:]
		}
		action, _, _ = strings.Cut(action, "?")
		text += " " + Quote(dom.ClipLine(action, maxLabelChars))
	}
	if g.place&collapsed != 0 {
		text += " (not displayed now)"
	}
	return text
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// context returns the opening words of the nearest element around n that says more
// than n does, such as its row, or "".
func context(doc *dom.Document, n *html.Node) string {
	const maxClimb = 5
	own, _ := doc.TextPrefix(n, maxContextChars)
	for p, climbed := n.Parent, 0; p != nil && p.DataAtom != atom.Body && climbed < maxClimb; p, climbed = p.Parent, climbed+1 {
		if p.DataAtom == atom.Td {
			continue // a cell of buttons is the same in every row
		}
		if text, cut := doc.TextPrefix(p, maxContextChars); text != own && strings.ContainsFunc(text, isAlphanumeric) {
			return dom.MarkCut(text, cut)
		}
	}
	return ""
}
