// Package perform carries out steps on a session. Each step checks its own effect, so one
// that returns no error has done what it says.
package perform

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"gander/core/dom"
	"gander/core/internal/pause"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/runner/locate"
	"gander/core/runner/vars"
	"gander/core/secret"
	"gander/core/session"
	"gander/core/session/deadline"
	"gander/core/web"
)

// How long a page whose scripts run is given to come right. Any other cannot change, and fails at once.
const (
	patience     = 5 * time.Second
	waitPatience = 15 * time.Second
	lookInterval = 20 * time.Millisecond
)

// Actor performs the steps of one run.
type Actor struct {
	Session *session.Session
	Vault   *secret.Vault
	// API sends requests outside the browser.
	API *web.Client
	// Vars gains what steps store, and Stored lists the names of that.
	Vars   vars.Set
	Stored []string
	// StepTimeout bounds a load or an action.
	StepTimeout time.Duration

	response *web.Response // of the last request
}

// Cue is a step with its surroundings.
type Cue struct {
	grammar.Step
	// Next is the step that follows, which may expect an error status.
	Next grammar.Step
	// Dir is where relative paths start.
	Dir string
	// MaySend, if set, is asked before a secret variable is given to a host.
	MaySend func(name, host string) error
	// Records asks for [Report.Fingerprint].
	Records bool
}

// Report is what came of a step, even of one that failed.
type Report struct {
	Remark string
	// Fingerprint finds the step's element again.
	Fingerprint grammar.Target
	// Outcome is that of the last action on the page, or nil.
	Outcome *session.Outcome
}

// Failure says that the site is not as a step says.
type Failure struct{ Expected, Actual string }

func (f *Failure) Error() string { return fmt.Sprintf("expected %s, but %s", f.Expected, f.Actual) }

// performance is one step under way. Its Step has been expanded.
type performance struct {
	*Actor
	Cue
	Report
	written grammar.Step
}

// Do performs a step.
func (a *Actor) Do(ctx context.Context, cue Cue) (Report, error) {
	p := &performance{Actor: a, Cue: cue, written: cue.Step}
	if err := p.expand(); err != nil {
		return Report{}, err
	}
	ctx, cancel := deadline.Set(ctx, a.StepTimeout+waitPatience)
	defer cancel()
	err := p.perform(ctx)
	return p.Report, err
}

func (p *performance) perform(ctx context.Context) error {
	switch p.Verb {
	case grammar.Open:
		return p.open(ctx, p.Value, p.written.Value)
	case grammar.Go:
		return p.traverse(ctx)
	case grammar.Click:
		return p.click(ctx, p.Target)
	case grammar.Hover, grammar.Scroll:
		return p.point(ctx)
	case grammar.Type:
		return p.typeText(ctx)
	case grammar.Search:
		return p.search(ctx)
	case grammar.Select:
		return p.choose(ctx)
	case grammar.Check:
		return p.check(ctx, p.Target, !p.Not)
	case grammar.Press:
		return p.press(ctx)
	case grammar.Upload:
		return p.upload(ctx)
	case grammar.Submit:
		return p.submit(ctx)
	case grammar.Answer:
		return p.answer(ctx)
	case grammar.LogIn:
		return p.logIn(ctx)
	case grammar.Pause:
		return p.pause(ctx)
	case grammar.Wait:
		return p.verify(ctx, waitPatience)
	case grammar.Verify:
		return p.verify(ctx, patience)
	case grammar.Store:
		return p.store(ctx)
	case grammar.Request:
		return p.request(ctx)
	case grammar.Expect:
		return p.expect()
	}
	return protocol.Errorf(protocol.CodeInvalidCommand, "%q is not a step that can be performed", p.Verb)
}

// expand puts values into the step, each written so that it stays a value.
func (p *performance) expand() (err error) {
	escapes := map[*string]vars.Escape{&p.URL: vars.InURL, &p.Target.CSS: vars.InCSS, &p.Target.WithinCSS: vars.InCSS}
	switch p.Verb {
	case grammar.Open:
		escapes[&p.Value] = vars.InURL
	case grammar.Request:
		escapes[&p.Value] = vars.InJSON
	}
	for _, field := range p.Fields() {
		written := *field
		if *field, err = p.Vars.Expand(written, escapes[field]); err != nil {
			return err
		}
		// Without its name, a target would mean any element.
		if written != "" && strings.TrimSpace(*field) == "" && (field == &p.Target.Name || field == &p.Target.Near) {
			return protocol.Errorf(protocol.CodeInvalidCommand, "%s is empty, so it names nothing", written)
		}
	}
	// An accent may have been typed apart from its letter, which pages seldom do.
	p.Target.Name, p.Target.Near = norm.NFC.String(p.Target.Name), norm.NFC.String(p.Target.Near)
	return nil
}

// release checks that the secrets in a text, as it was written, may go to each of some addresses.
func (p *performance) release(written string, addresses ...string) (holdsSecret bool, err error) {
	for _, name := range vars.Names(written) {
		if !p.Vars[name].Secret {
			continue
		}
		holdsSecret = true
		for _, address := range addresses {
			if p.MaySend != nil && err == nil {
				err = p.MaySend(name, vars.Host(address))
			}
		}
	}
	return holdsSecret, err
}

// Conceal makes a value a secret of the run, in whichever letter case a site shows it.
func Conceal(vault *secret.Vault, value string) {
	for _, spelling := range []string{value, strings.ToLower(value), strings.ToUpper(value)} {
		vault.Add(spelling, "")
	}
}

func (a *Actor) keep(name, value string) {
	isSecret := a.Session.Redactor().Text(value) != value
	if a.Vars[name] = (vars.Variable{Value: value, Secret: isSecret}); !slices.Contains(a.Stored, name) {
		a.Stored = append(a.Stored, name)
	}
}

// quote shows the start of a text. It redacts first, since a piece of a secret cannot be recognised.
func (a *Actor) quote(text string) string {
	const maxChars = 200
	return "'" + dom.ClipLine(a.Session.Redactor().Plain(text), maxChars) + "'"
}

// Page returns the current page as a browser would have it: up to date, and with its scripts running if they can be.
func (a *Actor) Page(ctx context.Context) (*session.Page, error) {
	a.Session.CatchUp(ctx)
	page, err := a.Session.Current()
	if err != nil {
		return nil, protocol.Errorf(protocol.CodeNoPage, `no page is open; start with a step such as "Open https://example.com/", or give --url`)
	} else if page.Dialog() != nil {
		return page, nil
	}
	if _, err := a.Session.Wait(ctx, session.Condition{}, 0); err != nil && protocol.AsError(err).Code != protocol.CodeDialogOpen {
		return nil, err
	}
	return a.Session.Current()
}

// until tries until there is no error that time could put right, or the page can no longer change.
func (a *Actor) until(ctx context.Context, limit time.Duration, try func(*session.Page) error) error {
	for deadline := time.Now().Add(limit); ; {
		page, err := a.Page(ctx)
		if err != nil {
			return err
		}
		isLast := time.Now().After(deadline)
		if err = try(page); !mayPass(err) || !page.Document().IsLive() || page.Dialog() != nil || isLast {
			return err
		}
		if err := pause.For(ctx, lookInterval); err != nil {
			return err
		}
	}
}

// IsFinding reports whether an error says that the page lacks what a step expects.
func IsFinding(err error) bool {
	_, failed := errors.AsType[*Failure](err)
	_, missing := errors.AsType[*locate.Missing](err)
	return failed || missing
}

func mayPass(err error) bool {
	return IsFinding(err) || err != nil && protocol.AsError(err).Code == protocol.CodeNotActionable
}

// withElement waits for a target to be there and usable, and uses it.
func (p *performance) withElement(ctx context.Context, t grammar.Target, kind locate.Kind, use func(*session.Page, *html.Node) error) error {
	var used error
	err := p.until(ctx, patience, func(page *session.Page) error {
		n, err := locate.One(ctx, page, t, kind)
		if err != nil {
			return err
		}
		if p.Records {
			p.Fingerprint = locate.Fingerprint(page, n, kind)
		}
		before := p.Outcome
		// Only a refusal that touched nothing may be tried again. A checkbox's can come after its click.
		if used = use(page, n); p.Outcome == before && kind != locate.Toggle {
			return used
		}
		return nil
	})
	if err != nil {
		return err
	}
	return used
}

func refOf(page *session.Page, n *html.Node) session.Target { return session.Target{Ref: page.Ref(n)} }
