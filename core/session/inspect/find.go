package inspect

import (
	"context"
	"strings"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/extract/search"
	"gander/core/protocol"
	"gander/core/session"
)

// TextClean implements the text_clean method.
func (m Methods) TextClean(ctx context.Context, p protocol.TextCleanParams) (string, error) {
	page, err := m.Session.Current()
	if err != nil {
		return "", err
	}
	var text string
	if p.Selector == "" {
		text, err = m.TextMain(ctx)
	} else {
		var scopes []*html.Node
		if scopes, err = page.Within(p.Selector); err == nil {
			text = search.Text(page.Document(), scopes)
		}
	}
	if text = dom.Collapse(text); p.MaxChars != nil {
		text, _ = page.Truncate(text, *p.MaxChars)
	}
	return strings.TrimSpace(text), err
}

// FindText implements the find_text method.
func (m Methods) FindText(_ context.Context, p protocol.FindTextParams) ([]protocol.TextMatch, error) {
	page, scopes, err := m.scopes(p.Selector)
	if err != nil {
		return nil, err
	}
	var matches []protocol.TextMatch
	for _, passage := range search.Find(page.Document(), search.Query{Scopes: scopes, Text: p.Text, Exact: p.Exact}, p.Limit, p.ContextChars) {
		matches = append(matches, textMatch(page, passage))
	}
	return matches, nil
}

// TextAround implements the text_around method.
func (m Methods) TextAround(_ context.Context, p protocol.TextAroundParams) (*protocol.TextMatch, error) {
	if p.Ref == "" && p.Text == "" {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "text_around needs a ref or a text")
	}
	page, scopes, err := m.scopes(p.Selector)
	if err != nil {
		return nil, err
	}
	var found []search.Passage
	if p.Ref != "" {
		n, err := page.Element(p.Ref)
		if err != nil {
			return nil, err
		}
		if p.Text != "" {
			scopes = []*html.Node{n}
		} else if passage, ok := search.Around(page.Document(), scopes, n, p.ContextChars); ok {
			found = append(found, passage)
		}
	}
	if p.Text != "" {
		found = search.Find(page.Document(), search.Query{Scopes: scopes, Text: p.Text}, 1, p.ContextChars)
	}
	if len(found) == 0 {
		return nil, nil
	}
	return new(textMatch(page, found[0])), nil
}

func textMatch(p *session.Page, at search.Passage) protocol.TextMatch {
	n, redactor, done := at.Element, p.Redactor(), at.Offset
	for _, piece := range []*string{&at.Before, &at.Match, &at.After} {
		start := done
		done += len(*piece)
		*piece = redactor.Part(at.Source, start, done)
	}
	return protocol.TextMatch{
		Ref: p.Ref(n), Tag: n.Data, Attrs: attributes(p.Document(), n),
		Before: at.Before, Match: at.Match, After: at.After, Text: at.Before + at.Match + at.After,
	}
}
