package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/weburl"
)

// Evaluation is what came of running code in a page.
type Evaluation struct {
	*Outcome
	Value engine.Value
	// Logs has what was logged meanwhile, as in "[log] hi".
	Logs []string
	// pending is the load that the code asked for, if it was not to be made.
	pending *engine.Navigation
}

// Evaluate runs code in the current page, and goes where it leads.
func (s *Session) Evaluate(ctx context.Context, code string) (*Evaluation, error) {
	return s.evaluate(ctx, code, true)
}

func (s *Session) evaluate(ctx context.Context, code string, mayLeave bool) (*Evaluation, error) {
	p, err := s.ready(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.admitCode(ctx, p); err != nil {
		return nil, err
	}
	run := p.run
	if run == nil {
		if run, err = s.aside(ctx, p); err != nil {
			return nil, err
		}
	}
	s.LearnPasswords(p)
	before, logged, version := p.now(), run.journal.Logged(), run.Document().Version()
	run.writes.CatchUp()
	defer run.writes.Rest()
	value, effect, err := run.Evaluate(ctx, code)
	if _, thrown := errors.AsType[*engine.Thrown](err); thrown {
		err = protocol.Errorf(protocol.CodeScriptError, "%s", p.clip(err.Error(), maxErrorChars))
	} else if err != nil {
		if run == p.aside {
			p.aside = nil
			_ = run.Close() // It has failed already.
		}
		return nil, err
	}
	e := &Evaluation{Outcome: &Outcome{Page: p, Node: p.Document().Body()}, Value: value}
	for _, log := range run.journal.Logs(logged) {
		e.Logs = append(e.Logs, fmt.Sprintf("[%s] %s", log.Level, log.Text))
	}
	if !mayLeave {
		for _, navigation := range append(effect.Opened, effect.Navigation) {
			if navigation != nil && navigation.Request != nil {
				e.pending = navigation
			}
		}
		if effect.Opened = nil; e.pending == effect.Navigation {
			effect.Navigation = nil
		}
	}
	changed := run.Document().Version() != version || effect.Dialog != nil || len(effect.Moves) > 0
	if run == p.aside && changed && (p.Kind() == engine.KindHTML || effect.Dialog != nil) {
		p.promote()
		e.Node, e.markup = p.Document().Body(), true
	}
	err = errors.Join(err, s.absorb(ctx, e.Outcome, effect))
	e.compare(before)
	p.input.used = p.input.used || changed && p.run != nil
	s.LearnPasswords(p)
	if err == nil && e.Dialog != nil {
		err = protocol.Errorf(protocol.CodeDialogOpen, "the script has not ended, because %s", p.dialogNotice())
	}
	return e, err
}

const maxErrorChars = 2000

// aside returns a copy of a static page in which code can run, with the values that the page
// has now. The page stays static, and keeps all its refs, until the code changes something.
func (s *Session) aside(ctx context.Context, p *Page) (*running, error) {
	if p.aside == nil {
		run, err := s.launch(ctx, p, levelScript, true)
		if err != nil {
			return nil, err
		}
		p.aside = run
		s.keepJournal(p)
	} else if _, err := p.aside.Sync(ctx); err != nil {
		_ = p.aside.Close() // It has failed already.
		p.aside = nil
		return s.aside(ctx, p)
	}
	p.asideOf = p.counterpartsIn(p.aside)
	p.enterAgain(ctx, p.aside, p.asideOf)
	return p.aside, nil
}

// promote makes the copy that code has changed the page itself.
func (p *Page) promote() {
	p.moveRefs(p.asideOf)
	p.Page, p.run, p.aside, p.asideOf, p.derived = p.aside.Live, p.aside, nil, nil, derived{}
}

// LearnPasswords makes secrets of the passwords in a page, however they got there, since a script can read them.
func (s *Session) LearnPasswords(p *Page) {
	doc := p.Document()
	for n := range dom.Elements(doc.Root) {
		if _, byHandle := p.input.handles[n]; (n.DataAtom == atom.Input || n.DataAtom == atom.Textarea) && doc.IsPassword(n) && !byHandle {
			s.state.Vault.Add(doc.Value(n), weburl.Host(doc.OriginOf(n)))
			s.state.Vault.Add(dom.DefaultValue(n), weburl.Host(doc.OriginOf(n)))
		}
	}
}

// Eval implements the eval method.
func (s *Session) Eval(ctx context.Context, p protocol.EvalParams) (protocol.Value, error) {
	e, err := s.Evaluate(ctx, p.Code)
	if err != nil {
		return nil, err
	}
	return e.json(), nil
}

func (e *Evaluation) json() protocol.Value {
	if len(e.Value.JSON) == 0 {
		return protocol.Value("null")
	}
	return protocol.Value(e.Value.JSON)
}

// QueryByScript is dom_query with a script.
func (s *Session) QueryByScript(ctx context.Context, script string) (*protocol.DOMQueryResult, error) {
	began := time.Now()
	// A direct eval keeps its variables in the function around it.
	e, err := s.evaluate(ctx, "(function () { return eval("+string(protocol.Quote(script))+") })()", false)
	if err != nil && protocol.AsError(err).Code == protocol.CodeScriptError {
		return nil, protocol.Errorf(protocol.CodeDOMQueryError, "%v", err)
	} else if err != nil {
		return nil, err
	}
	result := &protocol.DOMQueryResult{Result: e.json(), Type: e.Value.Type, ConsoleOutput: e.Logs, ExecMS: int(time.Since(began).Milliseconds())}
	if e.pending != nil {
		result.PendingNavigation = describePending(cmp.Or(e.Page.run, e.Page.aside).Document(), e.pending.Request)
	}
	return result, nil
}

// describePending tells from a request what asked for it, since an engine need not say. It names a form only if one alone fits.
func describePending(doc *dom.Document, request *web.Request) *protocol.PendingNavigation {
	posts := request.Method == http.MethodPost
	address, _, hasQuery := strings.Cut(weburl.WithoutFragment(request.URL), "?")
	var forms []*html.Node
	for n := range dom.Elements(doc.Root) {
		if href, _ := doc.Resolve(dom.Attr(n, "href")); !posts && dom.IsLink(n) && href == request.URL {
			forms = nil
			break
		}
		if n.DataAtom != atom.Form || strings.EqualFold(dom.Attr(n, "method"), "post") != posts || !posts && !hasQuery {
			continue
		}
		action, _ := doc.Resolve(dom.Attr(n, "action"))
		if weburl.WithoutQuery(action) == address {
			forms = append(forms, n)
		}
	}
	switch {
	case len(forms) == 1:
		return &protocol.PendingNavigation{Type: "form_submit", Selector: doc.SelectorFor(forms[0])}
	case posts:
		return &protocol.PendingNavigation{Type: "form_submit"}
	}
	return &protocol.PendingNavigation{Type: "link", Href: request.URL}
}
