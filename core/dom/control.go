package dom

import (
	"slices"
	"strconv"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// controlState is the live state of the form controls. As in a browser, it lies
// beside the attributes, which keep the defaults.
type controlState struct {
	byForm    map[*html.Node][]*html.Node
	strays    map[*html.Node]*html.Node // see strayOwners; nil until it is needed
	values    map[*html.Node]string
	passwords map[*html.Node]bool // were password fields when a value was set, or were given a secret
	checked   map[*html.Node]bool // checkboxes
	radios    map[radioGroup]*html.Node
	selected  map[*html.Node]map[*html.Node]bool // by select, then by option
	picked    map[*html.Node]bool                // selects that were given a selection
}

// radioGroup identifies radio buttons of which at most one is checked.
type radioGroup struct {
	owner *html.Node // the form, or the button itself if it has no name
	name  string
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// Value returns the current value of a control or an option. For a select it is
// the value of the first selected option.
func (d *Document) Value(n *html.Node) string {
	if value, ok := d.controls.values[n]; ok {
		return value
	}
	if state := d.facts(n).Control; state != nil && !is(n, atom.Option) && !is(n, atom.Select) {
		return state.Value
	}
	value, ok := LookupAttr(n, "value")
	switch kind := InputType(n); {
	case is(n, atom.Textarea):
		return TextContent(n)
	case is(n, atom.Select):
		for _, option := range d.Options(n) {
			if d.selection(n)[option] {
				return d.Value(option)
			}
		}
		return ""
	case is(n, atom.Option) && !ok:
		return optionText(n)
	case (kind == "checkbox" || kind == "radio") && !ok:
		return "on"
	case kind == "file":
		return ""
	}
	return sanitize(n, value)
}

// DefaultValue returns the value that the markup gives a field.
func DefaultValue(n *html.Node) string {
	if is(n, atom.Textarea) {
		return TextContent(n)
	}
	return Attr(n, "value")
}

// SetValue sets a control's value as a script would: what the input's type does
// not allow is cleaned or dropped, and a select picks the first option with that
// value, or none. Read Value to learn what was kept.
func (d *Document) SetValue(n *html.Node, value string) {
	if is(n, atom.Select) {
		selection := map[*html.Node]bool{}
		for _, option := range d.Options(n) {
			if d.Value(option) == value {
				selection[option] = true
				break
			}
		}
		put(&d.controls.selected, n, selection)
		put(&d.controls.picked, n, true)
		return
	}
	if d.IsPassword(n) {
		d.Conceal(n)
	}
	put(&d.controls.values, n, sanitize(n, value))
}

// Edited reports whether a control of a page that does not run has been given a value or a state.
func (d *Document) Edited(n *html.Node) bool {
	_, edited := d.controls.values[n]
	return edited || d.controls.picked[n] || d.Checked(n) && !HasAttr(n, "checked")
}

// Checked reports whether n is a checkbox or radio button that is checked now.
func (d *Document) Checked(n *html.Node) bool {
	if state := d.facts(n).Control; state != nil {
		return state.Checked && !is(n, atom.Option)
	}
	switch InputType(n) {
	case "radio":
		return d.checkedRadios()[d.groupOf(n)] == n
	case "checkbox":
		if checked, ok := d.controls.checked[n]; ok {
			return checked
		}
		return HasAttr(n, "checked")
	}
	return false
}

// SetChecked checks or clears a checkbox or radio button. Checking a radio
// button clears the rest of its group.
func (d *Document) SetChecked(n *html.Node, checked bool) {
	switch {
	case InputType(n) != "radio":
		put(&d.controls.checked, n, checked)
	case checked:
		d.checkedRadios()[d.groupOf(n)] = n
	case d.Checked(n):
		delete(d.checkedRadios(), d.groupOf(n))
	}
}

func (d *Document) groupOf(radio *html.Node) radioGroup {
	if name := Attr(radio, "name"); name != "" {
		return radioGroup{d.FormOwner(radio), name}
	}
	return radioGroup{owner: radio}
}

// checkedRadios returns each group's checked button: at first, the last one marked so.
func (d *Document) checkedRadios() map[radioGroup]*html.Node {
	if d.controls.radios == nil {
		d.controls.radios = map[radioGroup]*html.Node{}
		for _, n := range d.index().controls {
			if InputType(n) == "radio" && HasAttr(n, "checked") {
				d.controls.radios[d.groupOf(n)] = n
			}
		}
	}
	return d.controls.radios
}

// Options returns the options of a select in tree order, those in groups too.
func (d *Document) Options(sel *html.Node) []*html.Node {
	var options []*html.Node
	for n := range Elements(sel) {
		if is(n, atom.Option) {
			options = append(options, n)
		}
	}
	return options
}

// Selected reports whether an option is selected now.
func (d *Document) Selected(option *html.Node) bool {
	if sel := selectOf(option); sel != nil {
		return d.selection(sel)[option]
	}
	return is(option, atom.Option) && HasAttr(option, "selected")
}

// SetSelected selects or clears an option. Unless the select takes several,
// selecting one clears the others, and a drop-down left with none shows its first.
func (d *Document) SetSelected(option *html.Node, selected bool) {
	sel := selectOf(option)
	if sel == nil {
		return
	}
	put(&d.controls.picked, sel, true)
	selection := d.selection(sel)
	switch {
	case selected:
		choose(sel, selection, option)
	case selection[option]:
		delete(selection, option)
		d.fillDropDown(sel, selection)
	}
}

func selectOf(option *html.Node) *html.Node {
	return Closest(option.Parent, func(p *html.Node) bool { return is(p, atom.Select) })
}

// selection returns the set of selected options, which the caller may change.
func (d *Document) selection(sel *html.Node) map[*html.Node]bool {
	selection, ok := d.controls.selected[sel]
	if !ok {
		selection = map[*html.Node]bool{}
		known := false
		for _, option := range d.Options(sel) {
			state := d.facts(option).Control
			if known = known || state != nil; state != nil && state.Checked || state == nil && HasAttr(option, "selected") {
				choose(sel, selection, option)
			}
		}
		if !known {
			d.fillDropDown(sel, selection)
		}
		put(&d.controls.selected, sel, selection)
	}
	return selection
}

func choose(sel *html.Node, selection map[*html.Node]bool, option *html.Node) {
	if !HasAttr(sel, "multiple") {
		clear(selection)
	}
	selection[option] = true
}

// fillDropDown selects the first enabled option of a drop-down that has none selected.
func (d *Document) fillDropDown(sel *html.Node, selection map[*html.Node]bool) {
	if len(selection) > 0 || !IsDropDown(sel) {
		return
	}
	for n := range Elements(sel) {
		if is(n, atom.Option) && !d.Disabled(n) {
			selection[n] = true
			return
		}
	}
}

// IsDropDown reports whether a select shows one option at a time.
func IsDropDown(sel *html.Node) bool {
	size, _ := strconv.Atoi(Attr(sel, "size"))
	return size <= 1 && !HasAttr(sel, "multiple")
}

// Conceal makes n count as a password field, so that no reader shows its value.
func (d *Document) Conceal(n *html.Node) { put(&d.controls.passwords, n, true) }

// LiveAttrs returns n's attributes with value, checked and selected as they stand now,
// where the markup has only the defaults. The caller must not change the slice.
func (d *Document) LiveAttrs(n *html.Node) []html.Attribute {
	_, edited := d.controls.values[n]
	if state := d.facts(n).Control; state != nil && IsControl(n) {
		edited = state.Value != Attr(n, "value")
	}
	switch kind := InputType(n); {
	case kind == "checkbox", kind == "radio":
		return withAttr(n.Attr, "checked", Attr(n, "checked"), d.Checked(n))
	case is(n, atom.Option) && (d.controls.picked[selectOf(n)] || d.IsLive()):
		return withAttr(n.Attr, "selected", Attr(n, "selected"), d.Selected(n))
	case edited, d.controls.picked[n]:
		return withAttr(n.Attr, "value", d.Value(n), true)
	}
	return n.Attr
}

// SetOpen opens or closes details or a dialog.
func (d *Document) SetOpen(n *html.Node, open bool) {
	n.Attr = withAttr(n.Attr, "open", "", open)
	d.visibility, d.index().sheets = nil, nil
}

func withAttr(attrs []html.Attribute, key, value string, present bool) []html.Attribute {
	attrs = slices.DeleteFunc(slices.Clone(attrs), func(a html.Attribute) bool { return a.Key == key })
	if present {
		return append(attrs, html.Attribute{Key: key, Val: value})
	}
	return attrs
}
