package inspect

import (
	"context"
	"strings"
	"time"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/extract/search"
	"gander/core/protocol"
)

// Body implements the body method.
func (m Methods) Body(context.Context) (string, error) {
	page, err := m.Session.Current()
	if err != nil {
		return "", err
	}
	if page.Kind() != engine.KindHTML {
		return page.Source(), nil
	}
	return maskPasswords(page.Document(), page.Source()), nil
}

// TextMain implements the text_main method.
func (m Methods) TextMain(context.Context) (string, error) {
	page, err := m.Session.Current()
	switch {
	case err != nil:
		return "", err
	case page.Kind().Verbatim():
		return page.Source(), nil
	case page.Kind() != engine.KindHTML:
		return page.Document().Text(page.Document().Body()), nil
	}
	return page.Main().Text(), nil
}

// Text implements the text method.
func (m Methods) Text(_ context.Context, p protocol.TextParams) (*string, error) {
	page, err := m.Session.Current()
	if err != nil {
		return nil, err
	}
	n, err := page.Document().QueryFirst(nil, p.Selector)
	if n == nil {
		return nil, err
	}
	if page.Kind().Verbatim() {
		return new(strings.TrimSpace(dom.TextContent(n))), nil
	}
	return new(textOf(page.Document(), n)), nil
}

// Query implements the query method.
func (m Methods) Query(_ context.Context, p protocol.QueryParams) ([]protocol.Node, error) {
	page, err := m.Session.Current()
	if err != nil {
		return nil, err
	}
	found, err := page.Document().Query(nil, p.Selector)
	return describe(page, found), err
}

// QueryText implements the query_text method.
func (m Methods) QueryText(_ context.Context, p protocol.QueryTextParams) ([]protocol.Node, error) {
	page, err := m.Session.Current()
	if err != nil {
		return nil, err
	}
	var scopes []*html.Node
	if p.Selector != "" {
		if scopes, err = page.Document().Query(nil, p.Selector); len(scopes) == 0 {
			return nil, err
		}
	}
	return describe(page, search.Elements(page.Document(), scopes, p.Text, p.Exact, p.Limit)), nil
}

// DOMQuery implements the dom_query method.
func (m Methods) DOMQuery(ctx context.Context, p protocol.DOMQueryParams) (*protocol.DOMQueryResult, error) {
	if p.Selector == "" && p.Script == "" {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "dom_query needs a selector or a script")
	}
	page, err := m.Session.Current()
	if err != nil {
		return nil, err
	}
	if p.Selector == "" {
		return m.Session.QueryByScript(ctx, p.Script)
	}
	began := time.Now()
	found, err := page.Document().Query(nil, p.Selector)
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeDOMQueryError, "%v", err)
	}
	if page.Document().IsLive() && p.Attr == "innerHTML" {
		m.Session.LearnPasswords(page) // Markup does not tell a password that is being shown.
	}
	values := make([]*string, len(found))
	for i, n := range found {
		values[i] = property(page.Document(), n, p.Attr)
	}
	return &protocol.DOMQueryResult{Results: values, Count: new(len(values)), ExecMS: int(time.Since(began).Milliseconds())}, nil
}
