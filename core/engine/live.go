package engine

import (
	"context"
	"encoding/json"
	"time"

	"golang.org/x/net/html"

	"gander/core/store"
	"gander/core/web"
	"gander/core/web/cookie"
)

// The engines' names, from the cheapest up.
const (
	Static = "static"
	Script = "script"
	Chrome = "chrome"
)

// Launcher is an engine that runs scripts, for one session.
//
// It never fetches a page itself. The session does, and hands over the response,
// so a page moves up from a cheaper engine without a second request. The session
// then enters the values that had been typed, through the page's [Actor].
type Launcher interface {
	// Launch runs a page and returns when it has settled, opened a dialog, asked to
	// navigate or spent its budget. ctx bounds the call, not the page's life. A page
	// that dies while it starts is an error, and the caller keeps what it had.
	Launch(ctx context.Context, start Start) (Live, Effect, error)
	// Close ends the engine's work for the session. Its pages are closed first.
	Close() error
}

// Start is a page that has been fetched, and its surroundings.
type Start struct {
	Response *web.Response
	// Source is the markup as UTF-8, whatever the response's charset and type.
	Source   string
	Referrer string
	// HistoryLength counts the tab's entries, this page's included.
	HistoryLength int
	// Replaces is the page that the session closes once this one has started, or nil.
	// An engine may reuse what it holds.
	Replaces Live

	// Inert says that none of the page's scripts or handlers run, only what is evaluated.
	Inert bool
	// EnhancedShims asks for stand-ins for APIs that the engine does not really have.
	EnhancedShims bool
	// LoadsTrackers turns off the script engine's list of analytics and advertising hosts.
	LoadsTrackers bool

	// Client and Jar are the session's. Requests carry the Response's Initiator.
	Client *web.Client
	Jar    *cookie.Jar
	// LocalStorage is the session's and SessionStorage the tab's. The page's writes are in them when a call returns.
	LocalStorage, SessionStorage *store.Storage
	// Allow is asked, from any goroutine, before every hop of every request that the
	// page makes and before every message that it sends on a socket, which counts as a POST.
	// An error blocks it.
	Allow func(method, url string) error
	// Writes is where the engine records the page's writes, and finds those that it must not send again.
	Writes *Account
	// Journal is where the engine records what the page logs, lacks and fetches.
	Journal *Journal
}

// Live is a page whose scripts run, between calls too. Its Document is a mirror,
// which is always the same value and changes only during a call.
//
// Every method that returns an [Effect], an Actor's included, brings the mirror up to date
// and reports, once, all that the page has done since the last one. All but Sync first wait
// for the page to settle. They return early when a dialog opens or the page asks to navigate.
// Changes may be left empty: the session compares the documents. A page that has died
// keeps its last Document, and its methods fail with a coded error.
type Live interface {
	Page

	// Sync waits for nothing. The page learns of changes made to its storage and cookies from outside.
	Sync(ctx context.Context) (Effect, error)
	// Settle runs the page until it is idle, for at most limit or maxTurns turns of its event loop (0 for any number).
	Settle(ctx context.Context, limit time.Duration, maxTurns int) (Effect, error)
	// Evaluate runs code as a classic script and returns its completion value, awaited
	// if it is a promise. A throw or a rejection is a [*Thrown].
	Evaluate(ctx context.Context, code string) (Value, Effect, error)
	// Hover moves the pointer onto n.
	Hover(ctx context.Context, n *html.Node) (Effect, error)
	// Scroll scrolls n, or the window if n is nil.
	Scroll(ctx context.Context, n *html.Node, by Scroll) (Effect, error)
	// Answer closes the open dialog, with text for a prompt, and lets the page go on.
	// While one is open the session calls only this and Close.
	Answer(ctx context.Context, accept bool, text string) (Effect, error)
	// Traverse goes delta entries through the history entries that this document made.
	// The session has already moved, so the Effect's Moves leave this one out.
	Traverse(ctx context.Context, delta int) (Effect, error)
	// Unload tells the page that it is left for good, before the next one starts. Only Close follows.
	Unload(ctx context.Context)
}

// Scroll is a way to scroll. Its zero value brings an element into view.
type Scroll struct {
	// Screens is how many heights of the scrolled box to go down, or up if it is negative.
	// It stops at either end.
	Screens float64
}

// Value is the result of a script.
type Value struct {
	// Type is string, number, boolean, array, object, null or undefined.
	Type string
	// JSON is as from JSON.stringify, with null for what that leaves out, and an element's outerHTML for it.
	JSON json.RawMessage
}

// Thrown is an exception that evaluated code did not catch.
type Thrown struct{ Message string }

func (t *Thrown) Error() string { return t.Message }

// Move is a change of history that keeps the document.
type Move struct {
	// URL is the document's address afterwards.
	URL string
	// Delta is how far the page went through its own entries. With 0 it added
	// an entry, as pushState and a fragment do, unless Replace is set.
	Delta   int
	Replace bool
}

// Dialog is an alert, confirm, prompt or beforeunload dialog.
type Dialog struct {
	Kind, Message string
	// Default is the text that a prompt offers.
	Default string
}

// Settling tells how a wait for a page to settle went.
type Settling struct {
	// Reason is one of the constants below, or "" if there was no wait.
	Reason                             string
	Turns, TimersFired, RequestsDone   int
	TimersPending, RequestsOutstanding int
}

// The reasons why settling ends.
const (
	Idle            = "idle"
	Polling         = "polling_detected"
	MaxTurns        = "max_iters"
	BudgetExhausted = "budget_exhausted"
)
