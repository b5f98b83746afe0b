// Package naming knows elements as a person does: by what they are called and what can be done with them.
package naming

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
)

// Names returns, folded, each text by which a person might know n, its caption among them.
func Names(doc *dom.Document, n *html.Node) []string {
	names := ownNames(doc, n)
	if text := Caption(doc, n); text != "" && dom.InputType(n) != "radio" {
		names = append(names, Fold(text))
	}
	return names
}

// ownNames is Names without the caption.
func ownNames(doc *dom.Document, n *html.Node) []string {
	const maxChars = 300
	names := []string{dom.Attr(n, "aria-label"), dom.Attr(n, "placeholder"), dom.Attr(n, "title")}
	if n.DataAtom != atom.Form {
		names = append(names, doc.Name(n))
	}
	switch kind := dom.InputType(n); {
	case n.DataAtom == atom.Input && (kind == "submit" || kind == "button" || kind == "reset"):
		names = append(names, doc.Value(n))
	case n.DataAtom == atom.Button, !dom.IsControl(n) && n.DataAtom != atom.Form:
		shown, _ := doc.TextPrefix(n, maxChars)
		names = append(names, shown)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	for i, name := range names {
		names[i] = Fold(name)
	}
	return names
}

// Caption returns what a person reads as the name of a radio button's group, or of a field that has no label.
func Caption(doc *dom.Document, n *html.Node) string {
	const maxChars, maxSteps = 100, 8
	if dom.InputType(n) == "radio" {
		group := dom.Closest(n, func(a *html.Node) bool { return a.DataAtom == atom.Fieldset || dom.Attr(a, "role") == "radiogroup" })
		if group == nil {
			return ""
		}
		for first := range dom.Elements(group) {
			if first.DataAtom == atom.Legend {
				return doc.Text(first)
			}
			break
		}
		return doc.Name(group)
	}
	if !form.TakesText(n) && n.DataAtom != atom.Select || len(doc.LabelsOf(n)) > 0 {
		return ""
	}
	for range maxSteps {
		if n.PrevSibling == nil {
			if n = n.Parent; n.Parent == nil {
				break
			}
			continue
		}
		if n = n.PrevSibling; dom.IsControl(n) && dom.InputType(n) != "hidden" {
			break
		}
		if text, _ := doc.TextPrefix(n, maxChars); text != "" {
			return text
		}
	}
	return ""
}

// Fold evens out letter case, white space, apostrophes and the marks that follow a label.
func Fold(name string) string {
	name = strings.ReplaceAll(strings.ToLower(dom.Collapse(name)), "’", "'")
	if bare := strings.Trim(name, " :*：….›»→"); bare != "" {
		return bare
	}
	return name
}

// HasWords reports whether part is in text, and is not there only as a piece of a longer word.
func HasWords(text, part string) bool {
	spaced := func(s string) string {
		var out strings.Builder
		for _, r := range s {
			// Scripts with letter case, and digits, are those that set their words apart.
			if unicode.IsLower(r) || unicode.IsDigit(r) {
				out.WriteRune(r)
			} else {
				out.WriteString(" " + string(r) + " ")
			}
		}
		return " " + dom.Collapse(out.String()) + " "
	}
	return strings.Contains(text, part) && strings.Contains(spaced(text), spaced(part))
}
