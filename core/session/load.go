package session

import (
	"context"
	"fmt"
	"strings"
	"time"

	"gander/core/engine"
	"gander/core/protocol"
	"gander/core/web"
	"gander/core/weburl"
)

// Open loads a URL with the configured engine and makes it the current page.
func (s *Session) Open(ctx context.Context, url string) (*Page, error) {
	return s.visitURL(ctx, s.defaultMode(), url)
}

// visitURL visits a URL that the caller named.
func (s *Session) visitURL(ctx context.Context, m mode, url string) (*Page, error) {
	request, err := s.requestFor(url)
	if err != nil {
		return nil, err
	}
	return s.visit(ctx, s.static, m, request)
}

// absolute completes the shortened addresses that replies give for links to the page's own origin.
func (s *Session) absolute(url string) string {
	url = strings.TrimSpace(url)
	if s.tab.page != nil && url != "" && strings.ContainsAny(url[:1], "/?#") {
		if resolved, ok := weburl.Resolve(s.tab.page.URL(), url); ok {
			return resolved
		}
	}
	return url
}

// visit sends a request and makes its page the current one, in a new history entry.
// If the request fails, the session stays where it was.
func (s *Session) visit(ctx context.Context, loader engine.Engine, m mode, request *web.Request) (*Page, error) {
	if m.least > levelStatic { // before the request, which may not be safe to repeat
		if _, err := s.launcher(m.least); err != nil {
			return nil, err
		}
	}
	began := time.Now()
	loaded, err := loader.Load(ctx, request)
	if err != nil {
		return nil, warnOfRepeat(request, "request", err)
	}
	s.news = nil
	return s.arrive(ctx, arrival{page: s.newPage(loaded, m), request: request, began: began})
}

// warnOfRepeat adds to the failure of a write that it may have had its effect all the same.
func warnOfRepeat(request *web.Request, what string, err error) error {
	if err != nil && engine.IsWrite(strings.ToUpper(request.Method)) && protocol.AsError(err).Retryable() {
		return fmt.Errorf("the site may have received the %s, so check before you send it again: %w", what, protocol.MayHaveActed(err))
	}
	return err
}

// arrival is a page that has been fetched.
type arrival struct {
	page    *Page
	request *web.Request
	began   time.Time
	// replace says that it takes the place of the current history entry.
	replace bool
}

// arrive makes a page the current one, in a new history entry, and starts its scripts if its mode
// asks for that. It returns the page that those lead to. If they fail, the page stays as it was served.
func (s *Session) arrive(ctx context.Context, a arrival) (*Page, error) {
	page, t := a.page, s.tab
	visited := &entry{request: keyOf(a.request), initiator: a.request.Initiator, format: s.pageFormat(nil)}
	defer t.leave(ctx)()
	t.push(visited, page, a.replace)
	s.noticeEntry(visited)

	response := page.Response()
	s.emit(protocol.NavigationStartedEvent{
		NavigationID: page.navigationID, URL: response.URL, Status: response.Status, Bytes: int(response.Size), ExecScripts: page.mode.least > levelStatic,
	})
	if page.Challenge != nil {
		s.emit(page.Challenge)
	}
	if err := s.start(ctx, page); err != nil {
		return nil, err
	}
	visited.loadTime = time.Since(a.began)
	s.emit(protocol.NavigateEvent{
		URL: response.URL, Status: response.Status, Bytes: int(response.Size), ElapsedMS: int(visited.loadTime.Milliseconds()), ExecScripts: page.runsScripts(),
	})
	return s.tab.page, nil
}
