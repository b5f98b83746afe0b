package form

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/protocol"
	"gander/core/weburl"
)

// Violation is a control that breaks one of its constraints.
type Violation struct {
	Control *html.Node
	// Problem follows the control's name, as in "is required". It never quotes the value.
	Problem string
}

// flaw is a broken constraint: its member of a script's ValidityState, and its [Violation.Problem]. The zero value is none.
type flaw struct{ name, problem string }

// Invalid is the error of a form that a browser would not send. It lists the controls in tree order.
type Invalid []Violation

func (v Invalid) Error() string {
	return fmt.Sprintf("the control %q %s", protocol.Excerpt(dom.Attr(v[0].Control, "name")), v[0].Problem)
}

func (f Form) validate() Invalid {
	var invalid Invalid
	unanswered := f.unansweredRadios()
	for _, control := range f.Doc.Controls(f.Node) {
		if !f.IsValidated(control) || f.isFallback(control) {
			continue
		}
		if name := dom.Attr(control, "name"); dom.InputType(control) == "radio" && unanswered[name] {
			delete(unanswered, name)
			invalid = append(invalid, Violation{control, "or another of its group must be checked"})
		} else if problem := f.flaw(control).problem; problem != "" {
			invalid = append(invalid, Violation{control, problem})
		}
	}
	return invalid
}

// IsValidated reports whether a control's constraints count.
func (f Form) IsValidated(control *html.Node) bool {
	kind := dom.InputType(control)
	return kind != "hidden" && !isButton(kind) && !f.Doc.Disabled(control) && !inDatalist(control) &&
		(control.DataAtom == atom.Select || !dom.HasAttr(control, "readonly"))
}

// unansweredRadios tells, by name, which groups have a required button and none checked.
func (f Form) unansweredRadios() map[string]bool {
	unanswered := map[string]bool{}
	for _, control := range f.Doc.Controls(f.Node) {
		name := dom.Attr(control, "name")
		if dom.InputType(control) != "radio" || name == "" {
			continue
		}
		if _, known := unanswered[name]; f.Doc.Checked(control) {
			unanswered[name] = false
		} else if !known && dom.HasAttr(control, "required") {
			unanswered[name] = true
		}
	}
	return unanswered
}

func (f Form) flaw(control *html.Node) flaw {
	if dom.HasAttr(control, "required") {
		if problem := f.missing(control); problem != "" {
			return flaw{"valueMissing", problem}
		}
	}
	if !TakesText(control) {
		return flaw{}
	}
	value, kind := f.Doc.Value(control), dom.InputType(control)
	if value == "" {
		return flaw{}
	}
	if scale, ok := scaleOf(kind); ok {
		return scale.flaw(control, value)
	}
	if found := formatFlaw(control, value); found != (flaw{}) {
		return found
	}
	// Lengths bind only what a person has typed.
	if least, ok := lengthLimit(control, "minlength"); ok && length(value) < least && value != dom.DefaultValue(control) {
		return flaw{"tooShort", fmt.Sprintf("needs at least %d characters", least)}
	}
	if most, ok := lengthLimit(control, "maxlength"); ok && length(value) > most && value != dom.DefaultValue(control) {
		return flaw{"tooLong", fmt.Sprintf("takes at most %d characters", most)}
	}
	return flaw{}
}

func (f Form) missing(control *html.Node) string {
	switch kind := dom.InputType(control); {
	case kind == "checkbox" && !f.Doc.Checked(control):
		return "must be checked"
	case kind == "file" && len(f.Files[control]) == 0:
		return "needs a file"
	case control.DataAtom == atom.Select && !f.hasChoice(control):
		return "needs an option to be selected"
	case TakesText(control) && f.Doc.Value(control) == "":
		return "is required"
	}
	return ""
}

// hasChoice reports whether an option is selected, other than a drop-down's empty first one.
func (f Form) hasChoice(sel *html.Node) bool {
	for i, option := range f.Doc.Options(sel) {
		isPlaceholder := i == 0 && dom.IsDropDown(sel) && option.Parent == sel && f.Doc.Value(option) == ""
		if f.Doc.Selected(option) && !isPlaceholder {
			return true
		}
	}
	return false
}

// formatFlaw checks the type and the pattern of a text input.
func formatFlaw(control *html.Node, value string) flaw {
	kind := dom.InputType(control)
	if !isFreeText(kind) {
		return flaw{}
	}
	values := []string{value}
	if kind == "email" && dom.HasAttr(control, "multiple") {
		values = strings.Split(value, ",")
	}
	for _, value := range values {
		if kind == "email" && !isEmail(value) {
			return flaw{"typeMismatch", "must be an email address"}
		}
		if kind == "url" {
			if _, err := weburl.Parse(value); err != nil {
				return flaw{"typeMismatch", "must be an absolute URL, such as https://example.com/"}
			}
		}
		if pattern, ok := dom.LookupAttr(control, "pattern"); ok && breaksPattern(value, pattern) {
			problem := "must match the pattern " + protocol.Excerpt(pattern)
			if hint := dom.Collapse(dom.Attr(control, "title")); hint != "" {
				problem += fmt.Sprintf(" (%q)", protocol.Excerpt(hint))
			}
			return flaw{"patternMismatch", problem}
		}
	}
	return flaw{}
}

// isEmail follows the HTML standard's grammar, which is not RFC 5322's. The
// domain may be international, since browsers convert it before they check.
func isEmail(address string) bool {
	local, domain, _ := strings.Cut(address, "@")
	if local == "" || strings.ContainsFunc(local, func(r rune) bool {
		return !isAlphanumeric(r) && !strings.ContainsRune(".!#$%&'*+/=?^_`{|}~-", r)
	}) {
		return false
	}
	for label := range strings.SplitSeq(domain, ".") {
		if label == "" || length(label) > 63 || label[0] == '-' || label[len(label)-1] == '-' ||
			strings.ContainsFunc(label, func(r rune) bool { return r < 0x80 && r != '-' && !isAlphanumeric(r) }) {
			return false
		}
	}
	return true
}

func isAlphanumeric(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}
