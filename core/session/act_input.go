package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/form"
	"gander/core/naming"
	"gander/core/protocol"
)

// Type replaces the text of a field.
func Type(target Target, text string, sensitive bool) Action {
	return func(s *Session, p *Page) (*plan, error) {
		n, err := p.resolve(target, need{noun: "a field to type in", suits: naming.TakesText})
		if editor, found := p.editorFor(target, n); found {
			return s.editing(p, editor, text, sensitive)
		} else if err != nil {
			return nil, err
		}
		return s.typing(p, n, text, sensitive)
	}
}

func (s *Session) typing(p *Page, field *html.Node, text string, sensitive bool) (*plan, error) {
	if form.IsReadOnly(field) {
		return nil, p.refuse(field, "is read-only")
	}
	value, err := s.expandFor(p, field, text)
	if err != nil {
		return nil, err
	}
	if refusal := form.Refusal(field, value); refusal != "" {
		return nil, p.refuse(field, "%s", refusal)
	}
	return &plan{node: field, edits: true, unseen: dom.InputType(field) == "hidden", run: func(ctx context.Context) (engine.Effect, error) {
		s.guard(ctx, p, field, text, value, sensitive)
		had := p.Document().Value(field)
		effect, err := p.SetValue(ctx, field, value)
		switch doc := p.Document(); {
		case err != nil || p.run == nil:
		case dom.IsControl(field) && doc.Value(field) != value && effect.Navigation == nil && effect.Dialog == nil:
			effect.Notes = append(effect.Notes, "The field does not hold the text as it was typed.")
		case doc.IsPassword(field): // A guess at a password must not be confirmed.
			effect.Changes = []engine.Change{{Node: field, Kind: engine.Set}}
		case had != value && dom.IsControl(field) && !doc.Displayed(field): // which comparing what is on screen would miss
			effect.Changes = []engine.Change{{Node: field, Kind: engine.Set}}
		case had == value && dom.IsControl(field) && effect.Notes == nil:
			effect.Notes = []string{engine.AlreadySet}
		}
		return effect, err
	}}, nil
}

// Select makes the options with these values or texts the selection of a <select>, or checks one of a group of radio buttons.
func Select(target Target, choices []string) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		found, err := p.candidates(target, need{noun: "a select", suits: func(_ *dom.Document, n *html.Node) bool {
			return n.DataAtom == atom.Select || dom.InputType(n) == "radio"
		}})
		if err != nil {
			return nil, err
		}
		if picked := p.pickAmong(found, strings.Join(choices, "\n")); picked != nil {
			return p.checking(picked, true)
		}
		n, err := p.Single(found)
		if err != nil {
			return nil, err
		} else if n.DataAtom != atom.Select {
			return nil, p.refuse(n, "is not that option; use check on the one that is")
		}
		return p.selecting(n, choices)
	}
}

// pickAmong returns the one that a choice names, if all the elements are radio buttons or checkboxes. Otherwise it is nil.
func (p *Page) pickAmong(found []*html.Node, choice string) *html.Node {
	if len(dom.Filter(found, form.IsCheckable)) == len(found) {
		if picked := naming.Chosen(p.Document(), found, choice); len(picked) == 1 {
			return picked[0]
		}
	}
	return nil
}

func (p *Page) selecting(sel *html.Node, choices []string) (*plan, error) {
	switch {
	case dom.HasAttr(sel, "multiple"):
	case len(choices) == 0:
		choices = []string{""}
	case len(choices) > 1:
		return nil, p.refuse(sel, "takes one option, not %d", len(choices))
	}
	doc, options := p.Document(), make([]*html.Node, len(choices))
	for i, choice := range choices {
		found := naming.Chosen(doc, doc.Options(sel), choice)
		switch {
		case len(found) == 0:
			return nil, p.refuse(sel, "has no option %q; read it to see them all", protocol.Excerpt(choice))
		case slices.ContainsFunc(found, func(n *html.Node) bool { return doc.Value(n) != doc.Value(found[0]) }):
			return nil, protocol.Errorf(protocol.CodeAmbiguousTarget, "%q fits %d options of %s; give the value of one:%s",
				protocol.Excerpt(choice), len(found), p.Ref(sel), listSome(found, func(n *html.Node) string {
					return fmt.Sprintf("%q for %q", protocol.Excerpt(doc.Value(n)), protocol.Excerpt(naming.ChoiceLabel(doc, n)))
				}))
		}
		if found = slices.DeleteFunc(found, doc.Disabled); len(found) == 0 {
			return nil, p.refuse(sel, "has the option %q, but it is disabled", protocol.Excerpt(choice))
		}
		options[i] = found[0]
	}
	return &plan{node: sel, edits: true, run: func(ctx context.Context) (engine.Effect, error) {
		effect, err := p.Select(ctx, sel, options)
		if err == nil && doc.Contains(sel) && slices.ContainsFunc(options, func(n *html.Node) bool { return doc.Contains(n) && !doc.Selected(n) }) {
			effect.Notes = append(effect.Notes, "The page's scripts undid the choice.")
		}
		return effect, err
	}}, nil
}

// Check leaves a checkbox or a radio button in the given state.
func Check(target Target, checked bool) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		n, err := p.resolve(target, need{noun: "a checkbox or a radio button", suits: naming.IsToggle})
		if err != nil {
			return nil, err
		}
		return p.checking(n, checked)
	}
}

func (p *Page) checking(n *html.Node, checked bool) (*plan, error) {
	isChecked := func() bool {
		return p.Document().Checked(n) || !form.IsCheckable(n) && dom.Attr(n, "aria-checked") == "true"
	}
	if dom.InputType(n) == "radio" && !checked && isChecked() {
		return nil, p.refuse(n, "cannot be cleared; check another of its group")
	}
	return &plan{node: n, run: func(ctx context.Context) (engine.Effect, error) {
		if isChecked() == checked {
			return engine.Effect{Notes: []string{"It was in that state already."}}, nil
		}
		effect, err := p.Click(ctx, n)
		switch {
		case err != nil || effect.Navigation != nil || effect.Dialog != nil || isChecked() == checked || !p.Document().Contains(n):
		case p.runsScripts():
			err = p.refuse(n, "kept its state when clicked")
		default:
			err = p.refuse(n, "kept its state when clicked; only the page's scripts can change it")
		}
		return effect, err
	}}, nil
}

// fill gives a value to a control of any kind. A hidden input counts, for programs that set tokens.
func fill(target Target, value string, sensitive bool) Action {
	return func(s *Session, p *Page) (*plan, error) {
		found, err := p.candidates(target, need{noun: "a control that takes a value", suits: func(doc *dom.Document, n *html.Node) bool {
			return naming.TakesText(doc, n) || form.IsCheckable(n) || n.DataAtom == atom.Select || dom.InputType(n) == "hidden"
		}})
		if err != nil {
			return nil, err
		}
		if picked := p.pickAmong(found, value); picked != nil && len(found) > 1 {
			return p.checking(picked, true)
		}
		n, err := p.Single(found)
		switch {
		case err != nil:
			return nil, err
		case n.DataAtom == atom.Select:
			return p.selecting(n, []string{value})
		case !form.IsCheckable(n):
			return s.typing(p, n, value, sensitive)
		}
		switch word := strings.ToLower(value); {
		case value == p.Document().Value(n), slices.Contains([]string{"true", "on", "yes", "1", "checked"}, word):
			return p.checking(n, true)
		case slices.Contains([]string{"false", "off", "no", "0", "unchecked", ""}, word):
			return p.checking(n, false)
		}
		return nil, p.refuse(n, "takes true or false")
	}
}

// Upload chooses the files of a file input. ctx says who names them.
func Upload(ctx context.Context, target Target, paths []string) Action {
	return func(s *Session, p *Page) (*plan, error) {
		n, err := p.resolve(target, need{noun: "a file input", suits: func(_ *dom.Document, n *html.Node) bool { return dom.InputType(n) == "file" }})
		if err != nil {
			return nil, err
		}
		if len(paths) > 1 && !dom.HasAttr(n, "multiple") {
			return nil, p.refuse(n, "takes one file, not %d", len(paths))
		}
		files, err := s.files.ReadUploads(ctx, paths)
		return &plan{node: n, edits: true, run: func(ctx context.Context) (engine.Effect, error) {
			p.input.files[n] = files
			return p.SetFiles(ctx, n, files)
		}}, err
	}
}
