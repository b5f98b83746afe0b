package session

import (
	"context"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/weburl"
)

// Hover moves the pointer onto an element.
func Hover(target Target) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		n, err := p.resolve(target, clickable())
		return &plan{node: n, passive: true, run: func(ctx context.Context) (engine.Effect, error) {
			if p.run == nil {
				return engine.Effect{NeedsScripts: hasBehaviour(p.Document())}, nil
			}
			return p.run.Hover(ctx, n)
		}}, err
	}
}

// Scroll scrolls an element, or the page if there is no target, down, up, to the bottom or to the top.
// With no direction it brings the element into view.
func Scroll(target Target, direction string) Action {
	return func(_ *Session, p *Page) (*plan, error) {
		const allTheWay = 1e6
		screens, known := map[string]float64{"": 0, "down": 1, "up": -1, "bottom": allTheWay, "top": -allTheWay}[direction]
		if !known {
			return nil, protocol.Errorf(protocol.CodeInvalidCommand, "scroll goes down, up, to the bottom or to the top")
		}
		var box *html.Node
		var err error
		planned := &plan{node: p.Document().Body(), unseen: true, passive: true}
		if target != (Target{}) {
			box, err = p.resolve(target, need{noun: "anything to scroll", anything: true, suits: func(*dom.Document, *html.Node) bool { return false }})
			planned.node = box
		} else if screens == 0 {
			screens = 1
		}
		planned.run = func(ctx context.Context) (engine.Effect, error) {
			if p.run == nil {
				return engine.Effect{NeedsScripts: hasBehaviour(p.Document())}, nil
			}
			return p.run.Scroll(ctx, box, engine.Scroll{Screens: screens})
		}
		return planned, err
	}
}

// Answer closes the open dialog. A nil text accepts what a prompt offers.
func (s *Session) Answer(ctx context.Context, accept bool, text *string) (*Outcome, error) {
	p, err := s.Current()
	if err != nil {
		return nil, err
	} else if p.Dialog() == nil {
		return nil, protocol.Errorf(protocol.CodeNotActionable, "no confirm or prompt dialog is open; a dialog that is part of the page has buttons to click")
	}
	given := valueOr(text, "")
	answer, err := s.state.Vault.Expand(given, weburl.Host(p.URL()))
	switch {
	case err != nil:
		return nil, err
	case answer != given:
		p.egress.Confine(given)
	case text == nil:
		answer = p.run.dialog.Default
	}
	return s.carryOut(ctx, p, &plan{node: p.Document().Body(), passive: true, run: func(ctx context.Context) (engine.Effect, error) {
		p.run.dialog = nil
		return p.run.Answer(ctx, accept, answer)
	}})
}

// Hover implements the hover method.
func (s *Session) Hover(ctx context.Context, p protocol.HoverParams) (*protocol.Action, error) {
	return s.report(ctx, Hover(Target{p.Ref, p.Selector, p.Text}))
}

// Scroll implements the scroll method.
func (s *Session) Scroll(ctx context.Context, p protocol.ScrollParams) (*protocol.Action, error) {
	return s.report(ctx, Scroll(Target{p.Ref, p.Selector, p.Text}, p.Direction))
}

// Dialog implements the dialog method.
func (s *Session) Dialog(ctx context.Context, p protocol.DialogParams) (*protocol.Action, error) {
	return s.reportOutcome(s.Answer(ctx, p.Accept, p.Text))
}
