package perform

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"gander/core/internal/pause"
	"gander/core/protocol"
	"gander/core/runner/grammar"
	"gander/core/session"
	"gander/core/session/deadline"
	"gander/core/web"
	"gander/core/weburl"
)

// absolute completes an address. A path starts from the current page or, before there is one, from {{base_url}}.
func (a *Actor) absolute(address string) string {
	if !strings.HasPrefix(address, "/") {
		return weburl.Guess(address)
	}
	base := weburl.Guess(a.Vars["base_url"].Value)
	if page, err := a.Session.Current(); err == nil {
		base = page.URL()
	}
	if resolved, ok := weburl.Resolve(base, address); ok {
		return resolved
	}
	return address
}

func (p *performance) open(ctx context.Context, address, written string) error {
	address = p.absolute(address)
	if _, err := p.release(written, address); err != nil {
		return err
	}
	page, err := p.Session.Open(ctx, address)
	if err != nil {
		return err
	}
	p.Remark, p.Outcome = "Opened "+page.URL(), &session.Outcome{Page: page, Loaded: page}
	return p.judgeArrival(page)
}

// judgeArrival fails on an error page, unless the next step expects it. A form may be refused
// with a status of its own, which a test that goes on to look for the message means to happen.
func (p *performance) judgeArrival(page *session.Page) error {
	status := page.Response().Status
	switch status {
	case http.StatusBadRequest, http.StatusUnauthorized, http.StatusForbidden, http.StatusConflict, http.StatusUnprocessableEntity, http.StatusTooManyRequests:
		readsPage := p.Next.Subject != grammar.URL && p.Next.Subject != grammar.Title && !p.Next.Not
		if page.Response().Method != http.MethodGet && (p.Next.IsCheck() || p.Next.Verb == grammar.Wait) && readsPage {
			return nil
		}
	}
	switch {
	case p.Next.Subject == grammar.Status:
	case page.Challenge != nil:
		return &Failure{"the page to load", fmt.Sprintf("%s is blocked: %s", page.URL(), page.Challenge.Reason)}
	case status >= http.StatusBadRequest:
		return &Failure{"the page to load", fmt.Sprintf("%s answered with status %d", page.URL(), status)}
	}
	return nil
}

func (p *performance) traverse(ctx context.Context) error {
	page, err := p.Session.Current()
	switch {
	case err != nil:
		return err
	case p.Value == "reload" && page.Response().Method != http.MethodGet:
		return protocol.Errorf(protocol.CodeInvalidCommand, "the page answered a %s, which reloading would send again; open an address", page.Response().Method)
	case p.Value == "reload":
		return p.open(ctx, page.URL(), "")
	}
	if err := p.Session.Traverse(ctx, p.Value == "forward"); err != nil {
		return err
	}
	if page, err = p.Session.Current(); err != nil {
		return err
	}
	p.Remark = fmt.Sprintf("Went %s to %s", p.Value, page.URL())
	return p.judgeArrival(page)
}

func (p *performance) pause(ctx context.Context) error {
	seconds, err := strconv.ParseFloat(p.Value, 64)
	if err != nil || !(seconds >= 0 && seconds < 1e9) {
		return protocol.Errorf(protocol.CodeInvalidCommand, "%s is not a number of seconds", p.quote(p.Value))
	}
	length := time.Duration(seconds * float64(time.Second))
	ctx, cancel := deadline.Set(ctx, length+p.StepTimeout)
	defer cancel()
	_, _ = p.Page(ctx) // Its timers must be running. There may be no page, between requests.
	p.Remark = "Waited " + length.String()
	if pause.For(ctx, length) != nil {
		return web.ContextError(ctx, "waiting")
	}
	return nil
}
