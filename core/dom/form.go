package dom

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// FormOwner returns the form that n belongs to, by its form attribute or else
// by where it was written, or nil.
func (d *Document) FormOwner(n *html.Node) *html.Node {
	if id, ok := LookupAttr(n, "form"); ok {
		if form := d.ByIDNear(n, id); is(form, atom.Form) {
			return form
		}
		return nil
	}
	if form := Closest(n.Parent, func(p *html.Node) bool { return is(p, atom.Form) }); form != nil || !IsControl(n) || d.IsLive() {
		return form
	}
	if d.controls.strays == nil {
		d.controls.strays = d.strayOwners()
	}
	return d.controls.strays[n]
}

// Controls returns the controls that form owns, in tree order; for nil, those
// that no form owns. The caller must not change the slice.
func (d *Document) Controls(form *html.Node) []*html.Node {
	if d.controls.byForm == nil {
		d.controls.byForm = map[*html.Node][]*html.Node{}
		for _, n := range d.index().controls {
			owner := d.FormOwner(n)
			d.controls.byForm[owner] = append(d.controls.byForm[owner], n)
		}
	}
	return d.controls.byForm[form]
}

// Disabled reports whether n is disabled in the HTML sense: by its own
// attribute, its option group's, or a fieldset's. It ignores aria-disabled.
func (d *Document) Disabled(n *html.Node) bool {
	switch {
	case is(n, atom.Option), is(n, atom.Optgroup):
		return HasAttr(n, "disabled") || is(n.Parent, atom.Optgroup) && HasAttr(n.Parent, "disabled")
	case !IsControl(n) && !is(n, atom.Fieldset):
		return false
	}
	for c := n; c.Parent != nil; c = c.Parent {
		inLegend := is(c, atom.Legend) && c == firstChild(c.Parent, atom.Legend)
		if is(c.Parent, atom.Fieldset) && HasAttr(c.Parent, "disabled") && !inLegend {
			return true
		}
	}
	return HasAttr(n, "disabled")
}

// Unavailable reports whether n is disabled to a person: in the HTML sense, or by aria-disabled.
func (d *Document) Unavailable(n *html.Node) bool {
	return d.Disabled(n) || Attr(n, "aria-disabled") == "true"
}

// ControlOf returns the control that n is the <label> of, or else n.
func (d *Document) ControlOf(n *html.Node) *html.Node {
	if is(n, atom.Label) {
		if control := d.Labelled(n); control != nil && IsControl(control) {
			return control
		}
	}
	return n
}

// LabelsOf returns the <label> elements of a control.
func (d *Document) LabelsOf(control *html.Node) []*html.Node {
	x := d.index()
	if x.labelsOf == nil {
		x.labelsOf = map[*html.Node][]*html.Node{}
		for _, label := range x.labels {
			labelled := d.Labelled(label)
			x.labelsOf[labelled] = append(x.labelsOf[labelled], label)
		}
	}
	return x.labelsOf[control]
}
