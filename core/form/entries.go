package form

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/bidi"

	"gander/core/dom"
)

// Entry is a name with a text or a file. A file's value is its name.
type Entry struct {
	Name, Value string
	File        *File
}

// entries constructs the entry list.
func (f Form) entries(submitter *html.Node, charsetName string) []Entry {
	var list []Entry
	for _, control := range f.Doc.Controls(f.Node) {
		if f.isSent(control, submitter) && (control == submitter || !f.isFallback(control)) {
			list = f.appendEntries(list, control, charsetName)
		}
	}
	return list
}

// isFallback reports whether a control is there only for browsers without scripts, and has not been touched.
// Others never have it. A form that is such a fallback as a whole keeps all its controls.
func (f Form) isFallback(control *html.Node) bool {
	isNoscript := func(n *html.Node) bool { return n.DataAtom == atom.Noscript }
	return dom.Closest(control, isNoscript) != nil && dom.Closest(f.Node, isNoscript) == nil && !f.Doc.Edited(control) && len(f.Files[control]) == 0
}

func (f Form) isSent(control, submitter *html.Node) bool {
	kind := dom.InputType(control)
	switch {
	case isButton(kind) && control != submitter, IsCheckable(control) && !f.Doc.Checked(control):
		return false
	case dom.Attr(control, "name") == "" && kind != "image":
		return false
	}
	return !f.Doc.Disabled(control)
}

func (f Form) appendEntries(list []Entry, control *html.Node, charsetName string) []Entry {
	name := dom.Attr(control, "name")
	switch kind := dom.InputType(control); {
	case kind == "image":
		if name != "" {
			name += "."
		}
		// With no layout there is no point to click, as when the keyboard presses it.
		return append(list, Entry{Name: name + "x", Value: "0"}, Entry{Name: name + "y", Value: "0"})
	case kind == "file":
		files := f.Files[control]
		if len(files) == 0 {
			files = []File{{}}
		}
		for i := range files {
			list = append(list, Entry{name, files[i].Name, &files[i]})
		}
		return list
	case control.DataAtom == atom.Select:
		for _, option := range f.Doc.Options(control) {
			if f.Doc.Selected(option) && !f.Doc.Disabled(option) {
				list = append(list, Entry{Name: name, Value: f.Doc.Value(option)})
			}
		}
		return list
	case kind == "hidden" && strings.EqualFold(name, "_charset_"):
		list = append(list, Entry{Name: name, Value: charsetName})
	case kind == "submit" && control.DataAtom == atom.Input && !dom.HasAttr(control, "value"):
		list = append(list, Entry{Name: name, Value: "Submit"}) // browsers send the label that they show
	case kind == "email":
		list = append(list, Entry{Name: name, Value: asciiDomains(f.Doc.Value(control))})
	default:
		list = append(list, Entry{Name: name, Value: f.Doc.Value(control)})
	}
	if dirname := dom.Attr(control, "dirname"); dirname != "" && hasDirection(control) {
		at := len(list)
		if dom.InputType(control) == "submit" {
			at-- // as in Chromium
		}
		list = slices.Insert(list, at, Entry{Name: dirname, Value: f.direction(control)})
	}
	return list
}

// asciiDomains gives each international domain in a list of email addresses its punycode form.
func asciiDomains(list string) string {
	addresses := strings.Split(list, ",")
	for i, address := range addresses {
		local, domain, _ := strings.Cut(address, "@")
		if ascii, err := idna.Lookup.ToASCII(domain); err == nil && !strings.EqualFold(ascii, domain) {
			addresses[i] = local + "@" + ascii
		}
	}
	return strings.Join(addresses, ",")
}

func hasDirection(control *html.Node) bool {
	kind := dom.InputType(control)
	return control.DataAtom == atom.Textarea ||
		control.DataAtom == atom.Input && (isFreeText(kind) || kind == "hidden" || kind == "submit")
}

// direction returns "ltr" or "rtl": the directionality of a control.
func (f Form) direction(control *html.Node) string {
	for n := control; n != nil; n = n.Parent {
		switch dir := strings.ToLower(dom.Attr(n, "dir")); {
		case dir == "ltr", dir == "rtl":
			return dom.Attr(n, "dir") // Chromium keeps its letter case
		case dir == "auto" && n == control:
			return textDirection(f.Doc.Value(control))
		case dir == "auto", n.DataAtom == atom.Bdi:
			return textDirection(dom.TextContent(n))
		case dom.InputType(n) == "tel":
			return "ltr"
		}
	}
	return "ltr"
}

// textDirection goes by the first character that has a direction of its own.
func textDirection(text string) string {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return "ltr"
		case bidi.R, bidi.AL:
			return "rtl"
		}
	}
	return "ltr"
}
