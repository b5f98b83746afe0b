package session

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/form"
	"gander/core/naming"
	"gander/core/protocol"
	"gander/core/weburl"
)

// Target names an element by the first of its fields that is set.
type Target struct{ Ref, Selector, Text string }

// ParseTarget reads what a model wrote: a ref, with or without the brackets that replies put around it, or else text.
func ParseTarget(refOrText, selector string) Target {
	if ref := strings.Trim(refOrText, "[]@ "); isRef(ref) {
		return Target{Ref: ref}
	}
	return Target{Selector: selector, Text: refOrText}
}

// need is the kind of element that an action works on.
type need struct {
	// noun completes "it is not …".
	noun  string
	suits func(*dom.Document, *html.Node) bool
	// anything says that unsuited elements will do when no suited one matches.
	anything bool
}

// resolve returns the one element that a target names.
func (p *Page) resolve(target Target, wanted need) (*html.Node, error) {
	found, err := p.candidates(target, wanted)
	if err != nil {
		return nil, err
	}
	return p.Single(found)
}

// candidates returns the elements that a target may mean: at least one, and all suited. A label stands for its control.
func (p *Page) candidates(target Target, wanted need) (found []*html.Node, err error) {
	doc := p.Document()
	switch {
	case target.Ref != "":
		found = make([]*html.Node, 1)
		found[0], err = p.Element(target.Ref)
	case target.Selector != "":
		found, err = p.matches(target.Selector)
	case strings.TrimSpace(target.Text) != "":
		if p.input.fields != nil && !wanted.anything {
			found = p.input.fields.Find(target.Text, wanted.suits)
		} else {
			found = naming.Find(doc, target.Text, wanted.suits, wanted.anything)
		}
		if len(found) == 0 && !wanted.anything {
			// A control of another kind makes for a better error than nothing does.
			found = naming.Find(doc, target.Text, func(_ *dom.Document, n *html.Node) bool { return dom.IsControl(n) }, false)
		}
		if len(found) == 0 {
			err = protocol.Errorf(protocol.CodeSelectorNotFound,
				"%q does not name %s on this page; read the page's controls for a ref, or give CSS as the selector", protocol.Excerpt(target.Text), wanted.noun)
		}
	default:
		err = protocol.Errorf(protocol.CodeInvalidCommand, "the action needs a target: a ref, a selector, or the element's text or label")
	}
	if err != nil {
		return nil, err
	}
	var suited []*html.Node
	seen := map[*html.Node]bool{}
	for _, n := range found {
		if n = doc.ControlOf(n); !seen[n] && wanted.suits(doc, n) {
			seen[n], suited = true, append(suited, n)
		}
	}
	switch {
	case len(suited) > 0:
		return suited, nil
	case wanted.anything:
		return found, nil
	}
	return nil, protocol.Errorf(protocol.CodeFormNotFound, "%s is not %s%s", p.Describe(found[0]), wanted.noun, p.advice(doc.ControlOf(found[0])))
}

// advice says what can be done with a control that did not suit an action.
func (p *Page) advice(n *html.Node) string {
	switch {
	case n.DataAtom == atom.Select:
		return "; use select"
	case form.IsCheckable(n):
		return "; use check"
	case dom.InputType(n) == "file":
		return "; use upload"
	case form.TakesText(n) && p.Document().FormOwner(n) != nil:
		return "; use type, or submit its form, " + p.Ref(p.Document().FormOwner(n))
	}
	return "; read the page's controls for a ref"
}

// Single narrows elements to the one that a person would mean, or lists them in AMBIGUOUS_TARGET.
func (p *Page) Single(found []*html.Node) (*html.Node, error) {
	doc := p.Document()
	for _, preferred := range []func(*html.Node) bool{
		func(n *html.Node) bool { return naming.IsReachable(doc, n) },
		doc.Displayed,
		p.sendsFilledForm,
	} {
		if len(found) == 1 {
			break
		}
		found = dom.Prefer(found, preferred)
	}
	if len(found) == 1 || leadToOnePage(doc, found) || areOneSearch(doc, found) {
		return found[0], nil
	}
	return nil, protocol.Errorf(protocol.CodeAmbiguousTarget, "the target fits %d elements; give the ref of one:%s", len(found),
		listSome(found, func(n *html.Node) string { return "[" + p.Ref(n) + "] " + blockmap.Locate(doc, n) }))
}

// listSome words the first few items for an error message, each on a new line.
func listSome[T any](items []T, word func(T) string) string {
	const most = 8
	var list strings.Builder
	for _, item := range items[:min(len(items), most)] {
		list.WriteString("\n" + word(item))
	}
	if len(items) > most {
		fmt.Fprintf(&list, "\nand %d more", len(items)-most)
	}
	return list.String()
}

// sendsFilledForm reports whether n is the form that was last filled in, or one of its submit buttons.
func (p *Page) sendsFilledForm(n *html.Node) bool {
	return p.input.form != nil && (n == p.input.form || form.IsSubmitButton(n) && p.Document().FormOwner(n) == p.input.form)
}

// leadToOnePage reports whether all the elements are links to one other page, so that any of them will do.
func leadToOnePage(doc *dom.Document, elements []*html.Node) bool {
	destination := func(n *html.Node) string {
		url, _ := doc.Resolve(dom.Attr(n, "href"))
		if !dom.IsLink(n) || dom.HasAttr(n, "onclick") || !strings.HasPrefix(url, "http") || weburl.SamePage(url, doc.URL) {
			return ""
		}
		return url
	}
	first := destination(elements[0])
	return first != "" && !slices.ContainsFunc(elements, func(n *html.Node) bool { return destination(n) != first })
}

// areOneSearch reports whether all the elements are search fields of forms that GET one address, as when a site has its search above and below.
func areOneSearch(doc *dom.Document, elements []*html.Node) bool {
	owners, actions := map[*html.Node]bool{}, map[string]bool{}
	for _, n := range elements {
		owner := doc.FormOwner(n)
		if owner == nil || !blockmap.IsSearchField(n) || dom.Attr(owner, "action") == "" || strings.EqualFold(dom.Attr(owner, "method"), "post") {
			return false
		}
		owners[owner], actions[dom.Attr(owner, "action")] = true, true
	}
	return len(owners) == len(elements) && len(actions) == 1
}

// Describe words an element with its ref, as in `[e:4] email "Work address" required`.
func (p *Page) Describe(n *html.Node) string {
	return "[" + p.Ref(n) + "] " + blockmap.Describe(p.Document(), n)
}
