// Package form is the HTML standard's form submission: which controls are
// sent, how they are encoded, what stops them from being sent, and reset. It
// reads a [dom.Document] and makes no request.
package form

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/protocol"
)

// Form is a <form>, with what its document does not know.
type Form struct {
	Doc  *dom.Document
	Node *html.Node
	// Charset is a label of the page's encoding. Empty means UTF-8.
	Charset string
	// Files holds the files chosen in each file input.
	Files map[*html.Node][]File
}

// File is a file chosen in a file input.
type File struct {
	Name string
	Type string // the media type, or "" if unknown
	Data []byte
}

// The methods of a form.
const (
	MethodGet    = "GET"
	MethodPost   = "POST"
	MethodDialog = "dialog" // closes the dialog around the form, and sends nothing
)

// Submission is the request that a form asks for.
type Submission struct {
	Method string
	// URL is absolute, of any scheme, and holds the entries of a GET.
	URL         string
	ContentType string // of a POST
	Body        []byte // of a POST
	// Target is the tab or frame that the form or its button names, or "".
	Target string
}

// Submit returns what pressing submitter would send; a nil submitter stands for
// the form itself. If a control breaks its constraints, the error is an [Invalid].
func (f Form) Submit(submitter *html.Node) (*Submission, error) {
	if _, skip := f.setting(submitter, "novalidate"); !skip {
		if invalid := f.validate(); invalid != nil {
			return nil, invalid
		}
	}
	return f.Send(submitter, f.entries(submitter, f.charset().name))
}

// Send is Submit for entries that a script may have changed. It checks no constraint.
func (f Form) Send(submitter *html.Node, entries []Entry) (*Submission, error) {
	method, _ := f.setting(submitter, "method")
	if strings.EqualFold(method, MethodDialog) {
		return &Submission{Method: MethodDialog}, nil
	}
	action, err := f.action(submitter)
	if err != nil {
		return nil, err
	}
	s := &Submission{Method: MethodGet, URL: action}
	s.Target, _ = f.setting(submitter, "target")
	cs := f.charset()
	if strings.EqualFold(method, MethodPost) {
		enctype, _ := f.setting(submitter, "enctype")
		s.Method = MethodPost
		s.ContentType, s.Body = encodeBody(strings.ToLower(enctype), entries, cs)
		if s.ContentType == typePlain && !strings.EqualFold(dom.Attr(f.Node, "method"), MethodPost) {
			s.Body = []byte(urlEncode(entries, cs)) // as Chromium does when only the button says POST
		}
	} else {
		s.URL = withQuery(action, urlEncode(entries, cs))
	}
	return s, nil
}

// setting returns an attribute of the form, unless the submitter overrides it.
func (f Form) setting(submitter *html.Node, name string) (string, bool) {
	if submitter != nil {
		if value, ok := dom.LookupAttr(submitter, "form"+name); ok {
			return value, true
		}
	}
	return dom.LookupAttr(f.Node, name)
}

func (f Form) action(submitter *html.Node) (string, error) {
	action, _ := f.setting(submitter, "action")
	if strings.Trim(action, asciiSpace) == "" {
		return f.Doc.URL, nil // the page itself, whatever its <base>
	}
	absolute, ok := f.Doc.Resolve(EncodeQuery(action, f.Charset))
	if !ok {
		return "", protocol.Errorf(protocol.CodeInvalidURL, "the form cannot be sent, because its action %q is not a valid URL", protocol.Excerpt(action))
	}
	return absolute, nil
}

func withQuery(rawURL, query string) string {
	address, fragment, hasFragment := strings.Cut(rawURL, "#")
	address, _, _ = strings.Cut(address, "?")
	if hasFragment {
		return address + "?" + query + "#" + fragment
	}
	return address + "?" + query
}

// DefaultButton returns the submit button that Enter presses, which may be
// disabled, or nil if the form has none.
func (f Form) DefaultButton() *html.Node {
	for _, control := range f.Doc.Controls(f.Node) {
		if IsSubmitButton(control) {
			return control
		}
	}
	return nil
}

// SubmitsWithoutButton reports whether Enter sends the form when it has no
// default button: it does unless the form has several fields to type in.
func (f Form) SubmitsWithoutButton() bool {
	fields := 0
	for _, control := range f.Doc.Controls(f.Node) {
		if isLineField(dom.InputType(control)) {
			fields++
		}
	}
	return fields <= 1
}

// Reset gives every control its default state and drops the chosen files.
func (f Form) Reset() {
	for _, control := range f.Doc.Controls(f.Node) {
		switch {
		case control.DataAtom == atom.Select:
			f.resetSelect(control)
		case IsCheckable(control):
			f.Doc.SetChecked(control, dom.HasAttr(control, "checked"))
		case dom.InputType(control) == "file":
			delete(f.Files, control)
			f.Doc.SetValue(control, "")
		case TakesText(control):
			f.Doc.SetValue(control, dom.DefaultValue(control))
		}
	}
}

func (f Form) resetSelect(sel *html.Node) {
	options := f.Doc.Options(sel)
	for _, option := range options {
		f.Doc.SetSelected(option, false)
	}
	for _, option := range options {
		if dom.HasAttr(option, "selected") {
			f.Doc.SetSelected(option, true)
		}
	}
}
