package session

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/internal/substring"
	"gander/core/protocol"
	"gander/core/session/deadline"
)

// lookInterval is how often a wait looks at the page.
const lookInterval = 20 * time.Millisecond

// Condition is something to wait for. All of its texts that are set must hold or, with Gone, not all.
// With none set, a wait lasts its whole time.
type Condition struct {
	Selector, Text, URL string
	Gone                bool
}

// find returns the element that meets the condition, which is the body if it names none, or nil.
func (c Condition) find(p *Page) (*html.Node, error) {
	doc, text := p.Document(), dom.Collapse(c.Text)
	found := []*html.Node{doc.Body()}
	switch {
	case c == Condition{}:
		return nil, nil
	case isRef(c.Selector):
		n, _ := p.Element(c.Selector)
		found = dom.Filter([]*html.Node{n}, func(n *html.Node) bool { return n != nil })
	case c.Selector != "":
		var err error
		if found, err = doc.Query(nil, c.Selector); err != nil {
			return nil, err
		}
	}
	i := slices.IndexFunc(found, func(n *html.Node) bool {
		if c.Selector == "" {
			return text == "" || substring.ContainsFold(strings.Join(p.sight().Lines, " "), text)
		}
		return doc.Displayed(n) && (text == "" || substring.ContainsFold(doc.Text(n), text))
	})
	switch holds := i >= 0 && strings.Contains(p.URL(), c.URL); {
	case holds == c.Gone:
		return nil, nil
	case holds:
		return found[i], nil
	}
	return doc.Body(), nil
}

// Wait lets the current page, and those that it leads to, run until a condition holds.
func (s *Session) Wait(ctx context.Context, c Condition, timeout time.Duration) (*Outcome, error) {
	ctx, cancel := deadline.Set(ctx, timeout+s.config.Session.Timeout())
	defer cancel()
	first, err := s.ready(ctx)
	if err != nil {
		return nil, err
	}
	o, before := &Outcome{Page: first}, first.now()
	end, watched := time.Now().Add(timeout), first.run
	for o.Node == nil {
		p := s.tab.page
		if o.Node, err = c.find(p); o.Node != nil || err != nil {
			break
		}
		switch expired := !time.Now().Before(end); {
		case p.Dialog() != nil:
			err = p.dialogError()
		case p.canStartScripts():
			if err = s.moveUp(ctx, p, levelScript, "a wait met a page with scripts"); p == first {
				o.Escalation, before, watched = p.Escalation, p.now(), p.run
			}
		case c == Condition{} && (expired || p.run == nil):
			o.Node = p.Document().Body()
		case p.run == nil:
			err = protocol.Errorf(protocol.CodeTimeout, "that does not hold, and never will: no scripts run on this page")
		case p.run.stopped != nil:
			err = p.run.stopped
		case expired:
			err = protocol.Errorf(protocol.CodeTimeout, "that did not come to hold in %v; read the page to see what it shows", timeout)
		default:
			time.Sleep(min(lookInterval, time.Until(end)))
			s.CatchUp(ctx)
			err = ctx.Err()
		}
		if err != nil {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	if o.Page, o.Notes = s.tab.page, s.News(); o.Page != first {
		o.Loaded = o.Page
	} else if first.run == watched {
		o.compare(before)
	}
	return o, nil
}

// WaitFor implements the wait_for method.
func (s *Session) WaitFor(ctx context.Context, p protocol.WaitForParams) (*protocol.Action, error) {
	if p.Selector == "" && p.Text == "" && p.URL == "" {
		return nil, protocol.Errorf(protocol.CodeInvalidCommand, "wait_for needs a selector, a text or a url")
	}
	return s.reportOutcome(s.Wait(ctx, Condition{p.Selector, p.Text, p.URL, p.Gone}, time.Duration(p.TimeoutMS)*time.Millisecond))
}

// Settle implements the settle method.
func (s *Session) Settle(ctx context.Context, p protocol.SettleParams) (*protocol.Settling, error) {
	limit := time.Duration(p.MaxMS) * time.Millisecond
	ctx, cancel := deadline.Set(ctx, limit+s.config.Session.Timeout())
	defer cancel()
	page, err := s.ready(ctx)
	if err != nil {
		return nil, err
	} else if page.run == nil {
		return new(describeSettling(engine.Settling{}, 0)), nil
	}
	began := time.Now()
	effect, err := page.run.Settle(ctx, limit, p.MaxIters)
	if err != nil {
		return nil, err
	}
	took := time.Since(began)
	s.absorbUnasked(ctx, page, effect)
	return new(describeSettling(effect.Settling, took)), nil
}

func describeSettling(of engine.Settling, took time.Duration) protocol.Settling {
	return protocol.Settling{
		Iters: of.Turns, ElapsedMS: int(took.Milliseconds()), TimersFired: of.TimersFired, FetchesResolved: of.RequestsDone,
		PendingTimers: of.TimersPending, PendingFetches: of.RequestsOutstanding,
		Reason: cmp.Or(of.Reason, engine.Idle), TimedOut: of.Reason == engine.BudgetExhausted || of.Reason == engine.MaxTurns,
	}
}
