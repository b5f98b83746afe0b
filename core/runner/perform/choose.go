package perform

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/naming"
	"gander/core/runner/grammar"
	"gander/core/runner/locate"
	"gander/core/session"
)

// choose picks an option of a <select>, of a group of radio buttons, or of a list that a script draws.
func (p *performance) choose(ctx context.Context) error {
	var chosen grammar.Target
	var kind locate.Kind
	err := p.until(ctx, patience, func(page *session.Page) (err error) {
		chosen, kind, err = p.findChoice(ctx, page)
		return err
	})
	switch {
	case err != nil:
		return err
	case kind == locate.Toggle:
		p.Records = false // The option's name finds it again.
		return p.check(ctx, chosen, true)
	case kind == locate.Clickable:
		p.Records = false
		return p.click(ctx, chosen)
	}
	return p.withElement(ctx, chosen, kind, func(page *session.Page, list *html.Node) error {
		if list.DataAtom != atom.Select {
			return p.chooseDrawn(ctx, page, list)
		}
		option := optionOf(page.Document(), list, p.Value)
		if option == nil {
			return &Failure{"the option " + p.quote(p.Value), "the list has " + p.quote(page.Document().Text(list))}
		}
		if err := p.act(ctx, session.Select(refOf(page, list), []string{page.Document().Value(option)})); err != nil {
			return err
		}
		p.Remark = "Set " + describe(page, list)
		if p.stillHas(page, option) && !page.Document().Selected(option) {
			return &Failure{p.quote(p.Value) + " to be chosen", "it is " + describe(page, list)}
		}
		return nil
	})
}

func optionOf(doc *dom.Document, list *html.Node, choice string) *html.Node {
	options := doc.Options(list)
	i := slices.IndexFunc(options, func(n *html.Node) bool { return naming.Fold(dom.TextContent(n)) == naming.Fold(choice) })
	if i < 0 {
		i = slices.IndexFunc(options, func(n *html.Node) bool { return doc.Value(n) == choice })
	}
	if i < 0 {
		return nil
	}
	return options[i]
}

// findChoice returns the list that the step means, or the radio button or the option itself.
func (p *performance) findChoice(ctx context.Context, page *session.Page) (grammar.Target, locate.Kind, error) {
	t := p.Target
	lists, err := locate.All(page, t, locate.Choice)
	if err != nil || t.Ref != "" || !t.IsZero() && len(lists) == 1 {
		return t, locate.Choice, err
	}
	kinds := map[*html.Node]locate.Kind{}
	for _, list := range lists {
		if list.DataAtom == atom.Select && optionOf(page.Document(), list, p.Value) != nil {
			kinds[list] = locate.Choice
		}
	}
	toggles, _ := locate.All(page, grammar.Target{Name: p.Value}, locate.Toggle)
	for _, toggle := range toggles {
		if p.Value != "" && (t.IsZero() || naming.Fold(naming.Caption(page.Document(), toggle)) == naming.Fold(t.Name)) {
			kinds[toggle] = locate.Toggle
		}
	}
	if options, _ := locate.All(page, grammar.Target{Role: "option", Name: p.Value}, locate.Clickable); t.IsZero() && len(kinds) == 0 {
		for _, option := range options {
			kinds[option] = locate.Clickable
		}
	}
	if len(kinds) > 1 {
		return t, 0, &locate.Ambiguous{Sought: "the option " + p.quote(p.Value), Found: fmt.Sprint(len(kinds), " controls")}
	}
	for n, kind := range kinds {
		return grammar.Target{Ref: page.Ref(n)}, kind, nil
	}
	if _, err = locate.One(ctx, page, t, locate.Choice); err != nil && !t.IsZero() {
		return t, 0, err
	}
	return t, 0, &locate.Missing{Sought: "option " + p.quote(p.Value), Offered: locate.Offered(page, grammar.Target{}, locate.Choice)}
}

func (p *performance) chooseDrawn(ctx context.Context, page *session.Page, list *html.Node) error {
	if page.Document().Role(list) != "listbox" && dom.Attr(list, "aria-expanded") != "true" {
		if err := p.act(ctx, session.Click(refOf(page, list))); err != nil {
			return err
		}
	}
	p.Records = false // The fingerprint stays the list's.
	if err := p.click(ctx, grammar.Target{Role: "option", Name: p.Value}); err != nil || !p.stillHas(page, list) {
		return err
	}
	p.Remark = "Chose " + p.quote(p.Value)
	return p.until(ctx, patience, func(page *session.Page) error {
		doc := page.Document()
		if !doc.Contains(list) {
			return nil
		}
		if shown := dom.TextContent(list.Parent) + " " + doc.Value(list); !containsFold(shown, p.Value) {
			return &Failure{p.quote(p.Value) + " to be chosen", "the list shows " + p.quote(shown)}
		}
		return nil
	})
}
