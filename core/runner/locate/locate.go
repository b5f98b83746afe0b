// Package locate finds the elements that a step's target names. It is stricter than a session
// is with a model, since nobody reads what a test clicked: "Delete" never means "Delete all".
package locate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/form"
	"gander/core/naming"
	"gander/core/runner/grammar"
	"gander/core/session"
)

// Kind is the sort of element that a step can work on.
type Kind int

// The kinds.
const (
	Anything Kind = iota
	Clickable
	Field
	Toggle
	Choice
	FileInput
)

func (k Kind) String() string {
	return [...]string{"element", "button or link", "field", "checkbox", "list of options", "file input"}[k]
}

func (k Kind) suits(p *session.Page, n *html.Node) bool {
	switch k {
	case Clickable:
		return naming.IsClickable(p.Document(), n)
	case Field:
		return naming.TakesText(p.Document(), n)
	case Toggle:
		return naming.IsToggle(p.Document(), n)
	case Choice:
		role := p.Document().Role(n)
		return role == "combobox" || role == "listbox" || dom.Attr(n, "aria-haspopup") == "listbox"
	case FileInput:
		return dom.InputType(n) == "file"
	}
	return true
}

// Missing says that a page has no such element.
type Missing struct {
	Sought, Offered string
	// Described says that the words may describe an element that is there, and not name it.
	Described bool
}

// Ambiguous says that a page has several such elements.
type Ambiguous struct{ Sought, Found string }

func (m *Missing) Error() string {
	return fmt.Sprintf("the page shows no %s; it has %s", m.Sought, m.Offered)
}

func (a *Ambiguous) Error() string {
	return fmt.Sprintf("%s could mean any of %s; say which, as in: the first 'Add' button, or 'Add' next to 'Blue mug'", a.Sought, a.Found)
}

// IsAmbiguous reports whether an error is an [Ambiguous].
func IsAmbiguous(err error) bool {
	_, ok := errors.AsType[*Ambiguous](err)
	return ok
}

// One returns the element that a target names.
func One(ctx context.Context, p *session.Page, t grammar.Target, kind Kind) (*html.Node, error) {
	if t.Ref != "" {
		return p.Element(t.Ref)
	}
	found, err := All(p, t, kind)
	if err != nil {
		return nil, err
	}
	sought := t.String()
	if t.Role == "" && t.CSS == "" {
		sought = strings.TrimSpace(kind.String() + " " + sought)
	}
	if len(found) == 0 {
		return nil, &Missing{sought, Offered(p, t, kind), t.IsDescription()}
	}
	if len(found) > 1 && len(found) <= mostListed {
		found = dom.Prefer(found, func(n *html.Node) bool { return p.Cover(ctx, n) == nil })
	}
	n, err := p.Single(found)
	if err != nil {
		return nil, &Ambiguous{sought, list(p, found)}
	}
	return n, nil
}

// All returns the displayed elements that answer best to a target.
func All(p *session.Page, t grammar.Target, kind Kind) ([]*html.Node, error) {
	found, err := candidates(p, t)
	if err != nil {
		return nil, err
	}
	pool := found
	if kind != Clickable || t.Role+t.CSS == "" {
		found = dom.Filter(found, func(n *html.Node) bool { return kind.suits(p, n) })
	}
	if t.Name != "" {
		// Any text can be clicked or read, but only if no control has the name.
		if found = bestNamed(p, found, t, kind); len(found) == 0 && kind == Clickable && t.Role+t.CSS == "" {
			found = bestNamed(p, pool, t, Anything)
		}
	}
	return pick(near(p, found, t.Near), t.Nth), nil
}

// Mentioning is All for a check, in which any part of a name will do.
func Mentioning(p *session.Page, t grammar.Target) ([]*html.Node, error) {
	found, err := candidates(p, t)
	if sought := naming.Fold(t.Name); sought != "" {
		found = dom.Filter(found, func(n *html.Node) bool {
			return slices.ContainsFunc(naming.Names(p.Document(), n), func(name string) bool { return strings.Contains(name, sought) })
		})
		found = innermost(found)
	}
	return pick(near(p, found, t.Near), t.Nth), err
}

// candidates applies the parts of a target that do not depend on text.
func candidates(p *session.Page, t grammar.Target) (found []*html.Node, err error) {
	doc := p.Document()
	if t.CSS == "" {
		found = slices.Collect(dom.Elements(doc.Body()))
	} else if found, err = doc.Query(nil, t.CSS); err != nil {
		return nil, err
	}
	containers := map[*html.Node]bool{}
	if t.WithinCSS != "" {
		matches, err := doc.Query(nil, t.WithinCSS)
		if err != nil {
			return nil, err
		}
		for _, n := range matches {
			containers[n] = true
		}
	}
	return dom.Filter(found, func(n *html.Node) bool {
		return hasRole(p, n, t.Role) && IsShown(doc, n) &&
			(t.WithinCSS == "" || dom.Closest(n, func(a *html.Node) bool { return containers[a] }) != nil) &&
			(t.WithinRole == "" || dom.Closest(n, func(a *html.Node) bool { return hasRole(p, a, t.WithinRole) }) != nil)
	}), nil
}

func hasRole(p *session.Page, n *html.Node, role string) bool {
	if role == "" {
		return true
	}
	switch actual := p.Document().Role(n); role {
	case "field":
		return slices.ContainsFunc([]Kind{Field, Toggle, Choice, FileInput}, func(k Kind) bool { return k.suits(p, n) })
	case "textbox":
		return actual == role || naming.TakesText(p.Document(), n)
	case "combobox":
		return Choice.suits(p, n)
	case "dialog":
		return actual == role || actual == "alertdialog"
	default:
		return actual == role || n.Data == role && dom.HeadingLevel(n) > 0
	}
}

// IsShown reports whether a person sees n, or what a site draws in the place of a control that it hides.
func IsShown(doc *dom.Document, n *html.Node) bool {
	if doc.Displayed(n) {
		return dom.InputType(n) != "hidden"
	}
	return dom.InputType(n) == "file" && doc.Displayed(n.Parent) ||
		(form.IsCheckable(n) || n.DataAtom == atom.Select) && slices.ContainsFunc(doc.LabelsOf(n), doc.Displayed)
}

// bestNamed returns the elements that pass the first test that any passes.
func bestNamed(p *session.Page, pool []*html.Node, t grammar.Target, kind Kind) []*html.Node {
	sought, names := naming.Fold(t.Name), make(map[*html.Node][]string, len(pool))
	for _, n := range pool {
		names[n] = naming.Names(p.Document(), n)
	}
	named := func(fits func(name string) bool) func(*html.Node) bool {
		return func(n *html.Node) bool { return slices.ContainsFunc(names[n], fits) }
	}
	hasDigit, joined := strings.ContainsFunc(sought, unicode.IsDigit), strings.NewReplacer(" ", "", "-", "").Replace
	tests := []func(*html.Node) bool{
		named(func(name string) bool { return name == sought }),
		// "Login" is "Log in", and "email" is "E-mail".
		named(func(name string) bool { return !hasDigit && joined(name) == joined(sought) }),
		// "Cart (2)" and "★ Save" are Cart and Save, but "Item 12" is not "Item 1".
		named(func(name string) bool {
			return naming.HasWords(name, sought) && !hasDigit &&
				!strings.ContainsFunc(strings.Replace(name, sought, "", 1), unicode.IsLetter)
		}),
	}
	if kind > Clickable || t.Role == "field" || t.Role == "textbox" {
		tests = append(tests,
			func(n *html.Node) bool {
				return slices.ContainsFunc([]string{"name", "id", "type"}, func(key string) bool { return strings.EqualFold(dom.Attr(n, key), t.Name) })
			},
			// "Email" is "Email address", but "Password" is not "Confirm password".
			named(func(name string) bool { return strings.HasPrefix(name, sought+" ") }))
	}
	if t.Loose && t.Name == "submit" {
		tests = append(tests, form.IsSubmitButton)
	}
	if t.Loose && kind == Toggle || slices.Contains([]string{"row", "listitem", "dialog", "alert", "table", "list"}, t.Role) {
		tests = append(tests, named(func(name string) bool { return naming.HasWords(name, sought) }))
	}
	for _, test := range tests {
		if found := dom.Filter(pool, test); len(found) > 0 {
			// A click on "Search" is for the button, and not for the field beside it.
			return dom.Prefer(innermost(found), func(n *html.Node) bool { return kind != Clickable || !naming.TakesText(p.Document(), n) })
		}
	}
	return nil
}

// innermost drops the elements that hold another of them.
func innermost(nodes []*html.Node) []*html.Node {
	outer := map[*html.Node]bool{}
	for _, n := range nodes {
		for a := n.Parent; a != nil && !outer[a]; a = a.Parent {
			outer[a] = true
		}
	}
	return dom.Filter(nodes, func(n *html.Node) bool { return !outer[n] })
}

func pick(found []*html.Node, nth int) []*html.Node {
	switch {
	case nth == 0 || len(found) == 0:
		return found
	case nth < 0:
		return found[len(found)-1:]
	case nth > len(found):
		return nil
	}
	return found[nth-1 : nth]
}

const mostListed = 8

// Offered words what a page has of the sort that was sought.
func Offered(p *session.Page, t grammar.Target, kind Kind) string {
	if t.Role == "" && kind == Anything {
		return "nothing like it"
	}
	found, _ := All(p, grammar.Target{Role: t.Role}, kind) // Only a selector can be invalid.
	if len(found) == 0 {
		return "none"
	}
	return list(p, found)
}

func list(p *session.Page, nodes []*html.Node) string {
	var words []string
	for _, n := range nodes[:min(len(nodes), mostListed)] {
		words = append(words, blockmap.Describe(p.Document(), n))
	}
	if more := len(nodes) - mostListed; more > 0 {
		words = append(words, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(words, ", ")
}
