package session

import (
	"context"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/form"
	"gander/core/naming"
	"gander/core/protocol"
)

func clickable() need {
	return need{noun: "anything to click", anything: true, suits: naming.IsClickable}
}

// Click clicks an element.
func Click(target Target) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		n, err := p.resolve(target, clickable())
		return p.clicking(n), err
	}
}

func (p *Page) clicking(n *html.Node) *plan {
	return &plan{node: n, clicks: true, run: func(ctx context.Context) (engine.Effect, error) { return p.Click(ctx, n) }}
}

// clickListed clicks the link that the last reply numbered index.
func clickListed(index int) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		link, err := p.findLink(&index, "")
		if err == nil && link.Parent == nil {
			err = protocol.Errorf(protocol.CodeLinkNotFound, "link %d is no element that can be clicked; pass its index to fetch", index)
		}
		return p.clicking(link), err
	}
}

// Download saves what a link or a button leads to or, with no target, what is at a URL, whatever its type.
func Download(ctx context.Context, target Target, url string) Action {
	return func(s *Session, p *Page) (*plan, error) {
		if _, err := s.files.DownloadDir(ctx); err != nil {
			return nil, err
		}
		if target == (Target{}) && url != "" {
			request, err := s.requestFor(url)
			body := p.Document().Body()
			return &plan{node: body, unseen: true, direct: true, run: func(context.Context) (engine.Effect, error) {
				return engine.Effect{Navigation: &engine.Navigation{Source: body, Request: request, Download: true}}, nil
			}}, err
		}
		n, err := p.resolve(target, clickable())
		return &plan{node: n, clicks: true, run: func(ctx context.Context) (engine.Effect, error) {
			effect, err := p.Click(ctx, n)
			if effect.Navigation != nil {
				effect.Navigation.Download = true
			}
			return effect, err
		}}, err
	}
}

// Press presses a key on an element or, with no target, on the one last acted on.
func Press(target Target, keyName string) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		key, err := engine.ParseKey(keyName)
		if err != nil {
			return nil, err
		}
		n, focused := p.input.focus, target == Target{}
		if !focused {
			n, err = p.resolve(target, clickable())
		} else if holder := p.focusHolder(); holder != nil {
			n = holder
		} else if n == nil || !p.Document().Contains(n) {
			n = p.Document().Body()
		}
		// Escape must reach a dialog from the button that opened it, which the dialog covers.
		return &plan{node: n, unseen: focused && (key.Name == "Escape" || p.Document().Focused(n)), run: func(ctx context.Context) (engine.Effect, error) {
			return p.Press(ctx, n, key)
		}}, err
	}
}

// focusHolder returns the element that has the focus in a running page, or nil. A click or a script
// may have put it elsewhere than on the element last acted on.
func (p *Page) focusHolder() (holder *html.Node) {
	doc := p.Document()
	if !p.runsScripts() {
		return nil
	} else if last := p.input.focus; last != nil && doc.Contains(last) && doc.Focused(last) {
		return last
	}
	for n := range dom.Elements(doc.Body()) {
		if doc.Focused(n) && n.DataAtom != atom.Body {
			holder = n // the innermost, past any frame or shadow host
		}
	}
	return holder
}

// Submit sends a form, which is named by itself or by a submit button. With no target it is the one last filled in.
func Submit(target Target) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		n, err := p.resolveForm(target)
		if err != nil || n.DataAtom != atom.Form {
			return p.clicking(n), err
		}
		return &plan{node: n, unseen: true, run: func(ctx context.Context) (engine.Effect, error) { return p.Submit(ctx, n) }}, nil
	}
}

func (p *Page) resolveForm(target Target) (*html.Node, error) {
	if target != (Target{}) {
		n, err := p.resolve(target, need{noun: "a form or its submit button", suits: func(doc *dom.Document, n *html.Node) bool {
			return n.DataAtom == atom.Form || form.IsSubmitButton(n) && doc.FormOwner(n) != nil
		}})
		if err != nil && protocol.AsError(err).Code == protocol.CodeSelectorNotFound {
			err = protocol.Errorf(protocol.CodeFormNotFound, "%v", err)
		}
		return n, err
	}
	if p.input.form != nil && p.Document().Contains(p.input.form) {
		return p.input.form, nil
	}
	if forms, _ := p.matches("form"); len(forms) > 0 {
		return p.Single(forms)
	}
	return nil, protocol.Errorf(protocol.CodeFormNotFound, "this page has no form; click a button or a link")
}
