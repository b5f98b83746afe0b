// Package session is one agent's browsing: its pages, history, cookies and refs, and the choice of
// engine. Its exported methods that take a context and parameters are those of the protocol.
//
// A file's name starts with its subject: load is the way to a page, page the loaded one, tab the tabs and their
// histories, act actions from target to outcome, engine the running of scripts and the moves between
// engines, and method the protocol's other methods. Packages inspect and sitedata have the methods that
// need only what is exported here.
package session

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"gander/core/config"
	"gander/core/engine"
	"gander/core/engine/chrome"
	"gander/core/engine/static"
	"gander/core/protocol"
	"gander/core/session/deadline"
	"gander/core/session/files"
	"gander/core/store"
	"gander/core/web"
)

// Options are what a Session is made from.
type Options struct {
	Config  *config.Config
	Network *web.Network
	// State holds the session's cookies, storage and secrets.
	State *store.State
	// Browser is the process's. Without one there is no chrome engine.
	Browser *chrome.Browser
	// Exposure, if set, is shared with other sessions of the same caller.
	Exposure *web.Exposure
	// Emit receives the session's events.
	Emit func(protocol.Event)
}

// Session is for one goroutine at a time.
type Session struct {
	config  *config.Config
	emit    func(protocol.Event)
	began   time.Time
	state   *store.State
	client  *web.Client
	browser *chrome.Browser
	static  *static.Engine
	files   files.Access
	tab     *tab // the current one
	tabs    tabSet
	counter counters
	// saved is nil for a session that lives in memory.
	saved     *store.File
	redacting bool
	// pageBudget is the max_tokens of a page result for which none is given or configured.
	pageBudget int

	launchers [len(engineNames)]engine.Launcher
	// needsChrome says, by origin, why the script engine would not do.
	needsChrome map[string]string
	journals    []pageJournal
	news        []string
}

// counters hand out numbers that are never used twice in a session.
type counters struct{ refs, navigations int }

// New returns a session with no page.
func New(opts Options) *Session {
	s := &Session{config: opts.Config, emit: opts.Emit, browser: opts.Browser, began: time.Now(), needsChrome: map[string]string{}}
	s.tabs.maxHeldBytes = s.config.Limits.MaxHistoryBytes
	s.tab = s.tabs.add("", nil)
	s.state = opts.State
	s.state.Vault.Admit = s.admitSecret
	s.client = web.NewClient(opts.Network, s.state.Jar)
	s.client.Exposure = cmp.Or(opts.Exposure, s.client.Exposure)
	s.client.UserAgent = s.config.Session.UserAgent
	s.client.MaxRedirects = s.config.Session.MaxRedirects
	s.client.SiteHeaders = func(u *url.URL) http.Header { return s.config.HeadersFor(u.Hostname()) }
	s.files = files.Access{Dir: s.config.Session.FilesDir, MaxUploadBytes: s.config.Limits.MaxBodyBytes}
	s.static = static.New(s.client)
	return s
}

// Start loads the configured start page, if there is one. A failure is a warning: the session works without it.
func (s *Session) Start(ctx context.Context) {
	if s.config.Session.StartURL == "" {
		return
	}
	ctx, cancel := deadline.Set(ctx, s.config.Session.Timeout())
	defer cancel()
	if _, err := s.Open(ctx, s.config.Session.StartURL); err != nil {
		s.emit(protocol.Warning(fmt.Errorf("session.start_url: %w", err)))
	}
}

// End releases the session's pages.
func (s *Session) End() {
	for _, t := range s.tabs.open {
		t.show(nil)
	}
	for _, launcher := range s.launchers {
		if launcher != nil {
			_ = launcher.Close() // The session ends either way.
		}
	}
}

// State returns the session's cookies, storage and secrets.
func (s *Session) State() *store.State { return s.state }

// Current returns the page that the session is on, or NO_PAGE.
func (s *Session) Current() (*Page, error) {
	if s.tab.page == nil {
		return nil, protocol.Errorf(protocol.CodeNoPage, "no page is loaded; load a URL first")
	}
	return s.tab.page, nil
}

// CurrentURL returns the address of the current history entry, or "".
func (s *Session) CurrentURL() string {
	if len(s.tab.entries) == 0 {
		return ""
	}
	return s.tab.current().url
}

// Info implements the info method.
func (s *Session) Info(context.Context) (*protocol.SessionInfo, error) {
	info := &protocol.SessionInfo{
		Version:       protocol.ProductVersion,
		Protocol:      protocol.Version,
		Alive:         true,
		HistoryLength: len(s.tab.entries),
		HistoryIndex:  s.tab.position,
		CookiesCount:  s.state.Jar.Len(),
		UptimeSecs:    int(time.Since(s.began).Seconds()),
	}
	if len(s.tab.entries) > 0 {
		current := s.tab.entries[s.tab.position]
		info.CurrentURL, info.Title = current.url, current.title
	}
	return info, nil
}
