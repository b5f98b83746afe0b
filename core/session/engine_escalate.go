package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/dom"
	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/store"
)

// start moves a page that has just been fetched to the engine that its mode asks for.
func (s *Session) start(ctx context.Context, p *Page) error {
	switch m := p.mode; {
	case p.run != nil || p.Kind() != engine.KindHTML || m.most == levelStatic:
		return nil
	case m.least > levelStatic:
		return s.moveUp(ctx, p, m.least, "")
	case p.Challenge != nil: // Walls are reported, never solved.
		return nil
	case m.warm && hasBehaviour(p.Document()):
		return s.moveUp(ctx, p, levelScript, "the page before it ran scripts")
	case blockmap.Unfinished(p.Document()):
		return s.moveUp(ctx, p, levelScript, "the page leaves its content to scripts")
	case blockmap.SearchUnanswered(p.Document()):
		return s.moveUp(ctx, p, levelScript, "the page leaves its search to scripts")
	}
	return nil
}

// canStartScripts reports whether a page has scripts that have not run or frames that were not read, and may run them.
func (p *Page) canStartScripts() bool {
	return !p.runsScripts() && !p.stuck && p.mode.most > levelStatic && p.Kind() == engine.KindHTML && p.Challenge == nil &&
		(hasBehaviour(p.Document()) || len(p.Document().UnreadFrames()) > 0)
}

// hasBehaviour reports whether a page has scripts, in elements or in attributes.
func hasBehaviour(doc *dom.Document) bool {
	if doc.HasScripts() {
		return true
	}
	for n := range dom.Elements(doc.Root) {
		if slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
			return strings.HasPrefix(a.Key, "on") || a.Key == "href" && strings.HasPrefix(a.Val, "javascript:")
		}) {
			return true
		}
	}
	return false
}

// leavesToScripts reports whether actions, or their refusal, could turn out otherwise once a page's scripts run.
// Only following a plain link could not.
func (p *Page) leavesToScripts(ctx context.Context, plans []*plan, refusal error) bool {
	if refusal != nil {
		code := protocol.AsError(refusal).Code
		return code == protocol.CodeSelectorNotFound || code == protocol.CodeNotActionable || code == protocol.CodeFormNotFound
	}
	target := engine.ClickTarget(p.Document(), plans[0].node)
	if !plans[0].clicks || target == nil || !dom.IsLink(target) || p.run != nil {
		return !plans[0].direct
	}
	effect, _ := p.Click(ctx, plans[0].node) // On a static page's link, this only says where it leads.
	return effect.NeedsScripts || effect.Navigation == nil || effect.Navigation.Request == nil || staysInPage(p, effect.Navigation)
}

// mayBeInFrame reports whether a target that was not found may be in a frame that was not read.
func (p *Page) mayBeInFrame(refusal error) bool {
	return refusal != nil && protocol.AsError(refusal).Code == protocol.CodeSelectorNotFound && p.level() < levelChrome && len(p.Document().UnreadFrames()) > 0
}

// planInChrome looks for targets where every frame is read, unless the move would lose what earlier actions did.
func (s *Session) planInChrome(ctx context.Context, p *Page, actions []Action, refusal error) ([]*plan, error) {
	if p.mode.most == levelChrome && !p.input.used {
		if _, err := s.InChrome(ctx, "the target may be in a frame of another origin"); err == nil {
			return s.planAll(ctx, p, actions)
		}
	}
	return nil, fmt.Errorf("%w. It may be in a frame that was not read: load the frame's address, or the page with the chrome engine", refusal)
}

// attempt carries out an action. If it needed what the script engine lacks, it is done
// again in Chrome, unless that would repeat a request or lose what earlier actions did.
func (s *Session) attempt(ctx context.Context, p *Page, action Action, planned *plan) (*Outcome, error) {
	used, before := p.input.used, p.now()
	o, err := s.carryOut(ctx, p, planned)
	if err != nil || len(o.missing) == 0 || p.level() != levelScript || p.mode.most < levelChrome || s.tab.page != p {
		return o, err
	}
	const advice = "Load the page again to have Chrome run it."
	if p.wroteSince(before) || o.requested != "" {
		s.rememberChrome(p, lacks(o.missing))
		o.notef(advice)
		return o, nil
	}
	run, err := s.tryChrome(ctx, p, lacks(o.missing))
	if err != nil {
		o.notef("%v.", err)
		return o, nil
	}
	// A checkbox that is carried over checked would be cleared by a second click.
	edited := slices.Clone(p.input.edited)
	p.input.edited = slices.DeleteFunc(p.input.edited, func(n *html.Node) bool { return planned.clicks && n == p.Document().ControlOf(planned.node) })
	if used {
		run.started = joined(run.started, p.enterAgain(ctx, run, p.counterpartsIn(run)))
		if !slices.Equal(blockmap.Look(run.Document()).Lines, before.sight.Lines) {
			p.input.edited = edited
			o.notef(advice)
			return o, run.Close()
		}
	}
	if err := s.escalate(ctx, p, run, lacks(o.missing)); err != nil {
		return nil, err
	}
	if planned, err = s.planOne(ctx, p, action); err != nil {
		return nil, fmt.Errorf("the page moved to Chrome, because %s, and there: %w", lacks(o.missing), err)
	}
	return s.carryOut(ctx, p, planned)
}

// moveUp runs a page at a level or, if that fails and its mode allows, at the next. reason
// is "" if the caller chose the level, and only then is it an error that no engine would do.
func (s *Session) moveUp(ctx context.Context, p *Page, at level, reason string) error {
	origin, _ := store.Origin(p.URL())
	if known := s.needsChrome[origin]; known != "" && at == levelScript && p.mode.most == levelChrome {
		if run, err := s.launch(ctx, p, levelChrome, false); err == nil {
			return s.escalate(ctx, p, run, "on an earlier page of this site, "+known)
		}
	}
	run, err := s.launch(ctx, p, at, false)
	var failure string
	if at == levelScript {
		failure = failureOf(ctx, p, run, err)
	}
	if failure != "" {
		better, chromeErr := s.tryChrome(ctx, p, failure)
		if chromeErr == nil {
			if err == nil {
				_ = run.Close() // It is of no more use either way.
			}
			return s.escalate(ctx, p, better, failure)
		}
		p.notes = append(p.notes, fmt.Sprintf("%s, and %v", failure, chromeErr))
	}
	switch {
	case err != nil && (reason == "" || ctx.Err() != nil):
		return fmt.Errorf("%w. The page as it was served can still be read", err)
	case err != nil && failure == "":
		p.stuck, p.notes = true, append(p.notes, fmt.Sprintf("its scripts could not be run: %v", err))
	case err != nil:
		p.stuck = true
	case reason != "" && failure != "" && blockmap.IsShell(run.Document()) && !blockmap.IsShell(p.Document()):
		p.stuck = true // The scripts wiped out what was served.
		return run.Close()
	default:
		return s.escalate(ctx, p, run, reason)
	}
	return nil
}

// tryChrome runs a page that the script engine failed at. Its error completes a sentence about that failure.
func (s *Session) tryChrome(ctx context.Context, p *Page, failure string) (*running, error) {
	if p.mode.most < levelChrome {
		return nil, protocol.Errorf(protocol.CodeEngineUnavailable, "the chrome engine might do better")
	}
	run, err := s.launch(ctx, p, levelChrome, false)
	if err != nil {
		return nil, fmt.Errorf("Chrome could not take over: %w", err) //nolint:staticcheck // It is a name.
	}
	s.rememberChrome(p, failure)
	return run, nil
}

func (s *Session) rememberChrome(p *Page, failure string) {
	origin, _ := store.Origin(p.URL())
	s.needsChrome[origin] = failure
}

func (s *Session) escalate(ctx context.Context, p *Page, run *running, reason string) error {
	if reason != "" {
		p.Escalation = &protocol.Escalation{Engine: protocol.Engine(run.Engine()), Reason: reason}
	}
	return s.adopt(ctx, p, run)
}

// InChrome returns the current page in Chrome, for what needs pixels or layout. reason says what that is.
func (s *Session) InChrome(ctx context.Context, reason string) (*Page, error) {
	p, err := s.ready(ctx)
	if err != nil || p.level() == levelChrome {
		return p, err
	} else if err := s.refuseChrome(p, reason); err != nil {
		return nil, err
	}
	run, err := s.launch(ctx, p, levelChrome, false)
	if err != nil {
		return nil, err
	}
	if p.input.used {
		s.news = append(s.news, "The page was started afresh in Chrome, and has lost what its scripts held of earlier actions.")
	}
	return p, s.stayOn(p, s.escalate(ctx, p, run, reason))
}

func (s *Session) refuseChrome(p *Page, reason string) error {
	if p.mode.most == levelChrome || p.mode.unasked && levelOf(s.config.Session.MaxEngine) == levelChrome {
		return nil
	}
	return protocol.Errorf(protocol.CodeEngineUnavailable,
		"%s, and this page is held to the %s engine; load it with the engine auto or chrome, and see session.max_engine", reason, engineNames[p.mode.most])
}
