package perform

import (
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/form"
	"gander/core/naming"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/runner/locate"
	"gander/core/session"
)

// act does something to the page, and judges any page that it leads to.
func (p *performance) act(ctx context.Context, action session.Action) error {
	return p.note(p.Session.Act(ctx, action))
}

func (p *performance) note(outcome *session.Outcome, err error) error {
	if err != nil {
		return err
	}
	if p.Outcome = outcome; outcome.Loaded == nil {
		return nil
	}
	p.Remark += ", which led to " + outcome.Loaded.URL()
	return p.judgeArrival(outcome.Loaded)
}

// provoke is act for what must make a difference: a dead button fails.
func (p *performance) provoke(ctx context.Context, page *session.Page, action session.Action) error {
	if err := p.act(ctx, action); err != nil {
		return err
	}
	outcome := p.Outcome
	// A script may answer after a delay.
	for deadline := time.Now().Add(patience); outcome.Kind() == protocol.EffectNoEffect && page.Document().IsLive() && time.Now().Before(deadline); {
		const glance = 50 * time.Millisecond
		later, err := p.Session.Wait(ctx, session.Condition{}, glance)
		if err != nil || later.Kind() != protocol.EffectNoEffect {
			return p.note(later, err)
		}
	}
	switch outcome.Kind() {
	case protocol.EffectNoEffect:
		return &Failure{"something to happen", strings.Join(append([]string{"nothing changed"}, outcome.Notes...), ". ")}
	case protocol.EffectUnsupported:
		return protocol.Errorf(protocol.CodeEngineUnavailable, "only a script could react to this, and the page's scripts were not run; use --engine auto")
	}
	return nil
}

func describe(page *session.Page, n *html.Node) string { return blockmap.Describe(page.Document(), n) }

func (p *performance) click(ctx context.Context, t grammar.Target) error {
	return p.withElement(ctx, t, locate.Clickable, func(page *session.Page, n *html.Node) error {
		p.Remark = "Clicked " + describe(page, n)
		if mayStayAsItIs(page, n) {
			return p.act(ctx, session.Click(refOf(page, n)))
		}
		return p.provoke(ctx, page, session.Click(refOf(page, n)))
	})
}

// mayStayAsItIs reports whether a click on n only takes the focus, scrolls, or chooses what is chosen already.
func mayStayAsItIs(page *session.Page, n *html.Node) bool {
	doc := page.Document()
	n = doc.ControlOf(n)
	fragment, staysInPage := strings.CutPrefix(dom.Attr(n, "href"), "#")
	return naming.TakesText(page.Document(), n) || n.Data == "select" || dom.InputType(n) == "radio" && doc.Checked(n) ||
		dom.Attr(n, "aria-selected") == "true" || staysInPage && fragment != "" && doc.ByID(fragment) != nil
}

func (p *performance) press(ctx context.Context) error {
	key, err := engine.ParseKey(p.Value)
	if err != nil {
		return err
	}
	return p.onTargetOrPage(ctx, func(page *session.Page, on session.Target) error {
		if p.Remark = "Pressed " + p.Value; key.Name == "Enter" || key.Name == "Escape" {
			return p.provoke(ctx, page, session.Press(on, p.Value))
		}
		namesakes, _ := locate.All(page, grammar.Target{Role: "button", Name: p.Value}, locate.Clickable)
		if len(namesakes) > 0 && p.Target.IsZero() && !strings.HasSuffix(p.Text, " key") {
			return &locate.Ambiguous{Sought: p.quote(p.Value), Found: fmt.Sprintf("the %s key, the %[1]s button", p.Value)}
		}
		return p.act(ctx, session.Press(on, p.Value))
	})
}

// onTargetOrPage uses the step's element or, if it names none, leaves the choice to the session.
func (p *performance) onTargetOrPage(ctx context.Context, use func(*session.Page, session.Target) error) error {
	if !p.Target.IsZero() {
		return p.withElement(ctx, p.Target, locate.Clickable, func(page *session.Page, n *html.Node) error { return use(page, refOf(page, n)) })
	}
	page, err := p.Page(ctx)
	if err != nil {
		return err
	}
	return use(page, session.Target{})
}

func (p *performance) submit(ctx context.Context) error {
	return p.onTargetOrPage(ctx, func(page *session.Page, on session.Target) error {
		p.Remark = "Sent the form"
		return p.provoke(ctx, page, session.Submit(on))
	})
}

// point hovers or scrolls, which need change nothing.
func (p *performance) point(ctx context.Context) error {
	return p.onTargetOrPage(ctx, func(_ *session.Page, on session.Target) error {
		if p.Verb == grammar.Hover {
			p.Remark = fmt.Sprint("Hovered over ", p.Target)
			return p.act(ctx, session.Hover(on))
		}
		p.Remark = fmt.Sprint("Scrolled ", p.Value, p.Target)
		return p.act(ctx, session.Scroll(on, p.Value))
	})
}

func (p *performance) check(ctx context.Context, t grammar.Target, wanted bool) error {
	return p.withElement(ctx, t, locate.Toggle, func(page *session.Page, n *html.Node) error {
		if err := p.act(ctx, session.Check(refOf(page, n), wanted)); err != nil {
			return err
		}
		p.Remark = "Set " + describe(page, n)
		if p.stillHas(page, n) && isChecked(page.Document(), n) != wanted {
			return &Failure{"it to change", "it is " + describe(page, n)}
		}
		return nil
	})
}

// stillHas reports whether n is there to be looked at after the last action.
func (p *performance) stillHas(page *session.Page, n *html.Node) bool {
	return p.Outcome.Loaded == nil && page.Dialog() == nil && page.Document().Contains(n)
}

func isChecked(doc *dom.Document, n *html.Node) bool {
	switch {
	case form.IsCheckable(n):
		return doc.Checked(n)
	case n.Data == "option":
		return doc.Selected(n)
	}
	return dom.Attr(n, "aria-checked") == "true" || dom.Attr(n, "aria-selected") == "true"
}

func (p *performance) answer(ctx context.Context) error {
	err := p.until(ctx, patience, func(page *session.Page) error {
		if page.Dialog() == nil {
			return &Failure{"a confirm or prompt dialog", "none is open"}
		}
		p.Remark = "Answered " + p.quote(page.Dialog().Message)
		_, err := p.release(p.written.Value, page.URL())
		return err
	})
	if err != nil {
		return err
	}
	var text *string
	if p.Value != "" {
		text = &p.Value
	}
	return p.note(p.Session.Answer(ctx, !p.Not, text))
}
