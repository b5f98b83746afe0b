package elements

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webapi"
	"gander/core/engine/script/webdom/tree"
	"gander/core/form"
)

// control is the State of a form control or an option.
type control struct {
	value                  string
	checked, indeterminate bool // checked is also an option's being selected
	// Once these are set, the attribute is only the default.
	dirtyValue, dirtyChecked bool
	start, end               int // the selected text
	files                    []*webapi.File
	customError              string
	// typedOver is the value from before a person's edits, until change has told of them.
	typedOver *string
	// parserForm is the form whose tags it was written between, if it is not inside that.
	parserForm *tree.Node
	// choice is the selected option of a select that takes one, and settled says that no other is selected.
	choice  *tree.Node
	settled bool
}

func controlOf(n *tree.Node) *control {
	c, ok := n.State.(*control)
	if !ok {
		c = new(control)
		n.State = c
	}
	return c
}

func cloneControl(original, clone *tree.Node) {
	if c, ok := original.State.(*control); ok && original.Tag() != atom.Option {
		clone.State = &control{value: c.value, checked: c.checked, dirtyValue: c.dirtyValue, dirtyChecked: c.dirtyChecked}
	}
}

func controlAttrChanged(n *tree.Node, name string) {
	switch c := controlOf(n); {
	case name == "checked" && !c.dirtyChecked:
		setChecked(n, n.Has(name))
	case name == "selected" && !c.dirtyChecked:
		setSelected(n, n.Has(name))
	case name == "type" && c.dirtyValue && !IsField(n): // from now on the attribute is the value
		if c.dirtyValue = false; c.value != "" && inputType(n) != "file" {
			n.SetAttr("value", c.value)
		}
	case (name == "name" || name == "type") && c.checked:
		uncheckOthers(n)
	}
}

// State returns what a copy of n needs beyond its attributes, or nil.
func State(n *tree.Node) *dom.Control {
	switch n.Tag() {
	case atom.Input, atom.Textarea, atom.Option:
		c := controlOf(n)
		if len(c.files) == 0 {
			return &dom.Control{Value: Value(n), Checked: c.checked}
		}
		var names []string // as a person sees them
		for _, file := range c.files {
			names = append(names, file.Name)
		}
		return &dom.Control{Value: strings.Join(names, ", ")}
	}
	return nil
}

func inputType(n *tree.Node) string { return dom.InputType(&n.Raw) }

// IsField reports whether n is a control that a person types or picks a value in.
func IsField(n *tree.Node) bool { return n.IsHTML() && form.TakesText(&n.Raw) }

// Value returns the value of a control or an option.
func Value(n *tree.Node) string {
	var rules dom.Document // it knows the defaults, and what each type lets through
	switch c := controlOf(n); {
	case n.Tag() == atom.Select:
		if option := firstSelected(n); option != nil {
			return Value(option)
		}
		return ""
	case len(c.files) > 0:
		return `C:\fakepath\` + c.files[0].Name
	case c.dirtyValue && IsField(n):
		rules.SetValue(&n.Raw, c.value)
	}
	return rules.Value(&n.Raw)
}

// SetValue sets the value of an input or a textarea, as a script does.
func SetValue(n *tree.Node, value string) {
	switch c := controlOf(n); {
	case IsField(n):
		old := Value(n)
		if c.value, c.dirtyValue = value, true; Value(n) != old {
			c.typedOver = nil
			SelectText(n, math.MaxInt, math.MaxInt)
		}
	case inputType(n) != "file":
		n.SetAttr("value", value)
	case value != "":
		n.World().Throw("InvalidStateError", "The value of a file input can only be cleared.")
	default:
		c.files = nil
	}
	n.Touch()
}

// Edit replaces the selected text of a field, as a person does.
func Edit(n *tree.Node, text string) {
	c, old := controlOf(n), Value(n)
	before, _, after := AroundSelection(n)
	if c.typedOver == nil {
		c.typedOver = &old
	}
	c.value, c.dirtyValue = before+text+after, true
	SelectText(n, tree.Length(before+text), tree.Length(before+text))
	n.Touch()
}

// AroundSelection returns the text of a field before, in and after its selection. It may be text that is not yet a value, such as "1e".
func AroundSelection(n *tree.Node) (before, selected, after string) {
	c := controlOf(n)
	before, after = tree.Cut(shownText(n), c.start)
	selected, after = tree.Cut(after, c.end-c.start)
	return before, selected, after
}

func shownText(n *tree.Node) string {
	if c := controlOf(n); c.typedOver != nil {
		return c.value
	}
	return Value(n)
}

// SelectText selects a stretch of a field's text.
func SelectText(n *tree.Node, start, end int) {
	c := controlOf(n)
	c.end = max(min(end, tree.Length(shownText(n))), 0)
	c.start = max(min(start, c.end), 0)
}

// CommitEdits fires change if a person has changed a field since it last did.
func CommitEdits(n *tree.Node) {
	if c, ok := n.State.(*control); ok && c.typedOver != nil {
		old := *c.typedOver
		if c.typedOver = nil; old != Value(n) {
			Notify(n, "change")
		}
	}
}

// SetFiles replaces the files of a file input.
func SetFiles(n *tree.Node, files []*webapi.File) {
	controlOf(n).files = files
	n.Touch()
}

func setChecked(n *tree.Node, checked bool) {
	if controlOf(n).checked = checked; checked {
		uncheckOthers(n)
	}
	n.Touch()
}

func uncheckOthers(n *tree.Node) {
	if inputType(n) != "radio" {
		return
	}
	for _, other := range RadioGroup(n) {
		if other != n && controlOf(other).checked {
			setChecked(other, false)
		}
	}
}

func hasSelectableText(n *tree.Node) bool {
	switch inputType(n) {
	case "", "text", "search", "url", "tel", "password":
		return true
	}
	return false
}

func (x *Elements) declareFields() {
	js.DeclareList(x.Realm, "FileList")
	x.Extend(x.defineTextControl, "HTMLInputElement", "HTMLTextAreaElement")
	x.Extend(x.defineInput, "HTMLInputElement")
	x.Extend(func(c tree.Class) {
		textAs(c, "defaultValue")
		c.Getter("textLength", func(n *tree.Node) any { return tree.Length(Value(n)) })
	}, "HTMLTextAreaElement")
	x.Extend(func(c tree.Class) { textAs(c, "value") }, "HTMLOutputElement")
	x.Extend(func(c tree.Class) {
		c.Getter("type", func(n *tree.Node) any { return n.Raw.Data })
	}, "HTMLTextAreaElement", "HTMLOutputElement", "HTMLFieldSetElement")
}

func (x *Elements) defineTextControl(c tree.Class) {
	c.Accessor("value", func(n *tree.Node) any { return Value(n) }, func(n *tree.Node, v goja.Value) { SetValue(n, tree.OrEmpty(v)) })
	ifSelectable := func(get func(*control) any) func(*tree.Node) any {
		return func(n *tree.Node) any {
			if !hasSelectableText(n) {
				return nil
			}
			return get(controlOf(n))
		}
	}
	c.Accessor("selectionStart", ifSelectable(func(c *control) any { return c.start }), func(n *tree.Node, v goja.Value) {
		SelectText(n, int(v.ToInteger()), max(int(v.ToInteger()), controlOf(n).end))
	})
	c.Accessor("selectionEnd", ifSelectable(func(c *control) any { return c.end }), func(n *tree.Node, v goja.Value) {
		SelectText(n, controlOf(n).start, int(v.ToInteger()))
	})
	c.Getter("selectionDirection", ifSelectable(func(*control) any { return "forward" }))
	c.Action("select", func(n *tree.Node, _ js.Call) { SelectText(n, 0, math.MaxInt) })
	c.Action("setSelectionRange", func(n *tree.Node, call js.Call) { SelectText(n, call.Int(0), call.Int(1)) })
	c.Action("setRangeText", func(n *tree.Node, call js.Call) {
		if call.Has(2) {
			SelectText(n, call.Int(1), call.Int(2))
		}
		before, _, after := AroundSelection(n)
		SetValue(n, before+call.String(0)+after)
		SelectText(n, tree.Length(before+call.String(0)), tree.Length(before+call.String(0)))
	})
}

func (x *Elements) defineInput(c tree.Class) {
	reflectAs(c, "type", "type", func(n *tree.Node) any { return inputType(n) })
	c.Accessor("checked", func(n *tree.Node) any { return controlOf(n).checked }, func(n *tree.Node, v goja.Value) {
		controlOf(n).dirtyChecked = true
		setChecked(n, v.ToBoolean())
	})
	c.Accessor("indeterminate", func(n *tree.Node) any { return controlOf(n).indeterminate },
		func(n *tree.Node, v goja.Value) { controlOf(n).indeterminate = v.ToBoolean() })
	c.Getter("list", func(n *tree.Node) any { return n.Root().ByID(n.Attr("list")) })
	c.Accessor("files", func(n *tree.Node) any {
		if files := controlOf(n).files; inputType(n) == "file" {
			return js.NewList("FileList", func() []*webapi.File { return files })
		}
		return nil
	}, func(n *tree.Node, v goja.Value) {
		var files []*webapi.File
		for i := 0; !js.IsNullish(js.Member(v, strconv.Itoa(i))); i++ {
			files = append(files, js.As[*webapi.File](x.Realm, js.Member(v, strconv.Itoa(i))))
		}
		SetFiles(n, files)
	})
	c.Accessor("valueAsNumber", func(n *tree.Node) any { return asNumber(n) }, func(n *tree.Node, v goja.Value) { setNumber(n, v.ToFloat()) })
	c.Accessor("valueAsDate", func(n *tree.Node) any {
		if ms := asNumber(n); timeLayout(n) != "" && !math.IsNaN(ms) {
			return x.Construct("Date", ms)
		}
		return nil
	}, func(n *tree.Node, v goja.Value) {
		if goja.IsNull(v) {
			v = goja.NaN()
		}
		setNumber(n, v.ToFloat())
	})
	c.Action("stepUp", func(n *tree.Node, call js.Call) { Step(n, max(call.Int(0), 1)) })
	c.Action("stepDown", func(n *tree.Node, call js.Call) { Step(n, -max(call.Int(0), 1)) })
}

func timeLayout(n *tree.Node) string {
	return map[string]string{"date": time.DateOnly, "month": "2006-01", "datetime-local": "2006-01-02T15:04"}[inputType(n)]
}

func asNumber(n *tree.Node) float64 {
	if moment, err := time.Parse(timeLayout(n), Value(n)); err == nil && timeLayout(n) != "" {
		return float64(moment.UnixMilli())
	}
	if number, err := strconv.ParseFloat(Value(n), 64); err == nil && (inputType(n) == "number" || inputType(n) == "range") {
		return number
	}
	return math.NaN()
}

func setNumber(n *tree.Node, number float64) {
	switch {
	case math.IsNaN(number):
		SetValue(n, "")
	case timeLayout(n) != "":
		SetValue(n, time.UnixMilli(int64(number)).UTC().Format(timeLayout(n)))
	default:
		SetValue(n, strconv.FormatFloat(number, 'g', 15, 64))
	}
}

// Step moves the value of a number or a range by so many steps.
func Step(n *tree.Node, steps int) {
	value, _ := strconv.ParseFloat(Value(n), 64)
	value += float64(steps) * numberOf(n, "step", 1)
	setNumber(n, max(min(value, numberOf(n, "max", value)), numberOf(n, "min", math.Inf(-1))))
}
