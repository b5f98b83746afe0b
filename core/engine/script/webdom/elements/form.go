package elements

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webapi"
	"gander/core/engine/script/webdom/tree"
	"gander/core/form"
)

// Disabled reports whether a control or an option is disabled.
func Disabled(n *tree.Node) bool {
	return n.FormAssociated() && n.Has("disabled") || new(dom.Document).Disabled(&n.Raw)
}

func isListed(n *tree.Node) bool {
	tag := n.Tag()
	return tag != 0 && dom.IsControl(&n.Raw) || tag == atom.Fieldset || tag == atom.Output || tag == atom.Object || n.FormAssociated()
}

// SetParserForm records that a control was written between the tags of a form that it is not inside.
func SetParserForm(n, owner *tree.Node) { controlOf(n).parserForm = owner }

// FormOwner returns the form of a control, which may be nil, or nil.
func FormOwner(n *tree.Node) *tree.Node {
	if n == nil || !isListed(n) {
		return nil
	}
	if n.Has("form") && n.Connected() {
		if owner := n.Root().ByID(n.Attr("form")); owner.Tag() == atom.Form {
			return owner
		}
		return nil
	}
	if owner := n.Closest(atom.Form); owner != nil {
		return owner
	}
	return controlOf(n).parserForm
}

func (x *Elements) namedItems(n *tree.Node) func(string) any {
	switch n.Tag() {
	case atom.Form:
		return func(key string) any { return x.formProperty(n, key) }
	case atom.Select:
		return func(key string) any {
			if _, isIndex := js.Index(key); isIndex {
				return Options(n).Property(key)
			}
			return nil
		}
	}
	return nil
}

// View returns a form, or with a nil owner just some controls, as the form package reads them.
func View(owner *tree.Node, controls []*tree.Node) form.Form {
	view := form.Form{Doc: &dom.Document{Root: &html.Node{}}, Files: map[*html.Node][]form.File{}}
	var raw []*html.Node
	for _, n := range controls {
		if !dom.IsControl(&n.Raw) {
			continue
		}
		raw = append(raw, &n.Raw)
		switch c := controlOf(n); {
		case n.Tag() == atom.Select:
			view.Doc.SetValue(&n.Raw, "\x00") // which no option has
			for _, option := range only(Options(n).All(), Selected) {
				view.Doc.SetSelected(&option.Raw, true)
			}
		case IsField(n):
			view.Doc.SetValue(&n.Raw, Value(n))
		case form.IsCheckable(&n.Raw):
			view.Doc.SetChecked(&n.Raw, c.checked)
		default:
			for _, file := range c.files {
				view.Files[&n.Raw] = append(view.Files[&n.Raw], form.File{Name: file.Name, Type: file.Type, Data: file.Data})
			}
		}
	}
	if owner != nil {
		view.Node, view.Doc.URL = &owner.Raw, owner.Doc.BaseURL()
		view.Doc.SetControls(&owner.Raw, raw)
	}
	return view
}

func rawOf(n *tree.Node) *html.Node {
	if n == nil {
		return nil
	}
	return &n.Raw
}

// Entries returns what a form would send. submitter may be nil.
func (x *Elements) Entries(owner, submitter *tree.Node) []form.Entry {
	entries := View(owner, Listed(owner)).Entries(rawOf(submitter))
	for _, n := range only(Listed(owner), (*tree.Node).FormAssociated) {
		if value := internalsOf(n).value; value != nil && !Disabled(n) {
			entries = append(entries, x.entriesOf(n.Attr("name"), value)...)
		}
	}
	return entries
}

// entriesOf reads a string, a file or all of a FormData.
func (x *Elements) entriesOf(name string, value goja.Value) (entries []form.Entry) {
	if file, ok := js.Unwrap[*webapi.File](x.Realm, value); ok {
		return []form.Entry{{Name: name, Value: file.Name, File: &form.File{Name: file.Name, Type: file.Type, Data: file.Data}}}
	}
	if x.VM.InstanceOf(value, x.Constructor("FormData")) {
		for _, pair := range x.Items(value) {
			entries = append(entries, x.entriesOf(js.Member(pair, "0").String(), js.Member(pair, "1"))...)
		}
	} else if name != "" {
		entries = []form.Entry{{Name: name, Value: value.String()}}
	}
	return entries
}

// RequestSubmit sends a form as its button would, if it is valid and no listener objects. submitter may be nil.
func (x *Elements) RequestSubmit(owner, submitter *tree.Node) {
	busy := tree.Own[bool](owner, "submitting")
	if *busy || !owner.Live() {
		return
	}
	*busy = true
	defer func() { *busy = false }()
	if !owner.Has("novalidate") && (submitter == nil || !submitter.Has("formnovalidate")) {
		if x.Rejected = x.report(Listed(owner)); x.Rejected != nil {
			return
		}
	}
	if owner.Fire(&event.Event{Class: "SubmitEvent", Type: "submit", Bubbles: true, Cancelable: true, Fields: event.Fields{"submitter": submitter}}) {
		x.submit(owner, submitter)
	}
}

func (x *Elements) submit(owner, submitter *tree.Node) {
	if !owner.Live() {
		return
	}
	view := View(owner, nil)
	if owner.Attr("action") == "" && (submitter == nil || submitter.Attr("formaction") == "") {
		view.Doc.URL = owner.Doc.URL() // and not its base
	}
	submission, err := view.Send(rawOf(submitter), x.entriesOf("", x.Construct("FormData", owner, submitter)))
	switch dialog := owner.Closest(atom.Dialog); {
	case err != nil:
		x.Host.Log("error", err.Error())
	case submission.Method != form.MethodDialog:
		to := host.Navigation{URL: submission.URL, Target: targetOr(owner, submission.Target)}
		if submission.Method == form.MethodPost {
			to.Method, to.ContentType, to.Body = submission.Method, submission.ContentType, submission.Body
		}
		x.Navigate(owner, to)
	case dialog != nil && submitter != nil:
		x.closeDialog(dialog, submitter.AttrOrNull("value"))
	case dialog != nil:
		x.closeDialog(dialog, nil)
	}
}

func (x *Elements) reset(owner *tree.Node) {
	if !owner.Fire(&event.Event{Type: "reset", Bubbles: true, Cancelable: true}) {
		return
	}
	defer x.Batch()()
	for _, n := range Listed(owner) {
		c := controlOf(n)
		c.dirtyValue, c.dirtyChecked, c.files, c.typedOver, c.choice, c.settled = false, false, nil, nil, nil, false
		if setChecked(n, n.Has("checked")); n.Tag() == atom.Select {
			for _, option := range Options(n).All() {
				controlOf(option).dirtyChecked = false
				mark(option, option.Has("selected"))
			}
			settleChoice(n, nil)
		}
		n.React("formResetCallback")
	}
}

func isLabelable(n *tree.Node) bool {
	switch n.Tag() {
	case atom.Button, atom.Select, atom.Textarea, atom.Meter, atom.Output, atom.Progress, atom.Input:
		return inputType(n) != "hidden"
	}
	return n != nil && n.FormAssociated()
}

func labelled(label *tree.Node) *tree.Node {
	if !label.Has("for") {
		return label.Find(isLabelable)
	}
	if n := label.Root().ByID(label.Attr("for")); isLabelable(n) {
		return n
	}
	return nil
}

func (x *Elements) declareForms() {
	js.Declare[*tree.List](x.Realm, "HTMLFormControlsCollection", "HTMLCollection", nil)
	js.Declare(x.Realm, "RadioNodeList", "NodeList", func(c js.Class[*tree.List]) {
		c.Accessor("value", func(l *tree.List) any {
			if i := slices.IndexFunc(l.All(), Selected); i >= 0 {
				return Value(l.At(i))
			}
			return ""
		}, func(l *tree.List, v goja.Value) {
			if i := slices.IndexFunc(l.All(), func(n *tree.Node) bool { return Value(n) == v.String() }); i >= 0 {
				setChecked(l.At(i), true)
			}
		})
	})
	x.Extend(x.defineForm, "HTMLFormElement")
	x.Extend(func(c tree.Class) { live(c, "elements", isListed) }, "HTMLFieldSetElement")
	x.Extend(func(c tree.Class) {
		c.Getter("control", func(n *tree.Node) any { return labelled(n) })
		c.Getter("form", func(n *tree.Node) any { return FormOwner(labelled(n)) })
	}, "HTMLLabelElement")
}

func (x *Elements) defineForm(c tree.Class) {
	c.Indexed()
	reflectAs(c, "action", "action", func(n *tree.Node) any {
		if strings.TrimSpace(n.Attr("action")) == "" {
			return n.Doc.URL()
		}
		return urlOf(n, "action")
	})
	c.Getter("elements", func(n *tree.Node) any { return formElements(n) })
	c.Getter("length", func(n *tree.Node) any { return formElements(n).Len() })
	c.Action("submit", func(n *tree.Node, _ js.Call) { x.submit(n, nil) })
	c.Action("reset", func(n *tree.Node, _ js.Call) { x.reset(n) })
	c.Action("requestSubmit", func(n *tree.Node, call js.Call) {
		submitter, _ := js.Unwrap[*tree.Node](x.Realm, call.Argument(0))
		if submitter != nil && !form.IsSubmitButton(&submitter.Raw) {
			x.ThrowType("The element is not a submit button.")
		} else if submitter != nil && FormOwner(submitter) != n {
			x.Throw("NotFoundError", "The button does not belong to this form.")
		}
		x.RequestSubmit(n, submitter)
	})
	c.Method("checkValidity", func(n *tree.Node, _ js.Call) any { return check(Listed(n)) == nil })
	c.Method("reportValidity", func(n *tree.Node, _ js.Call) any { return x.report(Listed(n)) == nil })
}
