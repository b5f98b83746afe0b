package engine

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
)

const (
	maxWrites      = 1000
	maxLedgerBytes = 16 << 20
	// siblingWait lets requests that were made together claim their own answers before a doubtful one is matched.
	siblingWait = 150 * time.Millisecond
	// minStampChars is the length from which a word with a digit passes for a time or a random id.
	minStampChars = 8
	// timerSlack is how late a timer may fire.
	timerSlack = 3 * time.Second
)

// IsWrite reports whether a request of some method may change something on a server.
func IsWrite(method string) bool {
	return method != "" && method != http.MethodGet && method != http.MethodHead && method != http.MethodOptions
}

// Ledger holds the writes that a page's scripts have sent. A move to another engine runs
// those scripts again, and what they then repeat is answered from here.
// The zero value is ready, and safe for concurrent use.
type Ledger struct {
	mu     sync.Mutex
	writes []*write
	bytes  int
}

type write struct {
	by       *Account
	endpoint string // the method and the URL up to its query
	payload  string // the query and the body
	done     chan struct{}
	answer   *Answer
	// after is how long its run had lasted, if the page sent it by itself. Otherwise it is 0.
	after time.Duration
}

func newWrite(method, url string, body []byte) *write {
	path, query, _ := strings.Cut(url, "?")
	return &write{endpoint: method + " " + path, payload: query + "\n" + string(body), done: make(chan struct{})}
}

// Answer is as much of a response as the page was let see.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

// Account is one run's use of a ledger. A nil one records and repeats nothing.
type Account struct {
	ledger *Ledger
	// The ledger's lock guards the rest.
	repeated map[*write]bool
	// caughtUp is when the caller first acted, and busy says that the page is loading or being acted on.
	opened, caughtUp time.Time
	busy, refused    bool
}

// Open returns the account of a new run of the page. Call [Account.Rest] once that has loaded.
func (l *Ledger) Open() *Account {
	return &Account{ledger: l, repeated: map[*write]bool{}, opened: time.Now(), busy: true}
}

// Record notes a request that is about to be sent. The caller calls end once, with nil if no whole answer came.
// unprompted is the page's own time if the engine knows that no action led to the request, and otherwise 0.
func (a *Account) Record(method, url string, body []byte, unprompted time.Duration) (end func(*Answer)) {
	if a == nil || !IsWrite(method) {
		return func(*Answer) {}
	}
	l, w := a.ledger, newWrite(method, url, body)
	l.mu.Lock()
	defer l.mu.Unlock()
	if w.by = a; !l.hasRoom(len(w.payload)) {
		w.payload = ""
	}
	if !a.busy || unprompted > 0 {
		w.after = max(time.Since(a.opened), unprompted) // the script engine's clock skips ahead
	}
	if len(l.writes) < maxWrites {
		l.writes = append(l.writes, w)
	}
	return func(answer *Answer) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if answer != nil && l.hasRoom(len(answer.Body)) {
			w.answer = answer
		}
		close(w.done)
	}
}

func (l *Ledger) hasRoom(size int) bool {
	if l.bytes+size > maxLedgerBytes {
		return false
	}
	l.bytes += size
	return true
}

var errRepeat = errors.New("it may have been sent before the page changed engines, and is not sent again")

// Repeat returns the answer that an earlier run got to a request, or an error if the request
// may be a repeat and there is no answer that is sure to fit. With neither, the request is new.
func (a *Account) Repeat(ctx context.Context, method, url string, body []byte) (*Answer, error) {
	if a == nil || !IsWrite(method) {
		return nil, nil
	}
	again := newWrite(method, url, body)
	first, open := a.claim(again, func(a, b string) bool { return a == b })
	if first == nil && open {
		time.Sleep(siblingWait)
		first, open = a.claim(again, differInStamps)
	}
	if first != nil {
		select {
		case <-first.done:
			if first.answer != nil {
				return first.answer, nil
			}
		case <-ctx.Done():
		}
	} else if !open || a.isCaughtUp() {
		return nil, nil
	}
	a.ledger.mu.Lock()
	defer a.ledger.mu.Unlock()
	a.refused = true
	return nil, errRepeat
}

// claim takes the first write that again repeats. open says that its endpoint had any left to repeat.
func (a *Account) claim(again *write, same func(a, b string) bool) (first *write, open bool) {
	a.ledger.mu.Lock()
	defer a.ledger.mu.Unlock()
	for _, w := range a.ledger.writes {
		if a.awaits(w) && a.isDue(w) && w.endpoint == again.endpoint {
			if open = true; same(w.payload, again.payload) {
				a.repeated[w] = true
				return w, true
			}
		}
	}
	return nil, open
}

func (a *Account) awaits(w *write) bool { return w.by != a && !a.repeated[w] }

// isDue reports whether the run may still repeat w. Once the caller has acted, only a timer that was set as it loaded will.
func (a *Account) isDue(w *write) bool {
	return a.caughtUp.IsZero() || w.after > 0 && time.Since(a.caughtUp) < w.after+timerSlack
}

func (a *Account) isCaughtUp() bool {
	a.ledger.mu.Lock()
	defer a.ledger.mu.Unlock()
	return !a.caughtUp.IsZero()
}

// differInStamps reports whether two payloads are the same but for times, random ids and multipart boundaries.
func differInStamps(a, b string) bool {
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`"&=,;{}[]`, c) })
	}
	return slices.EqualFunc(words(a), words(b), func(a, b string) bool {
		return a == b || min(len(a), len(b)) >= minStampChars && strings.ContainsAny(a+b, "0123456789")
	})
}

// CatchUp says that the caller now acts on the page, so what it sends from here on is new, but for
// what its timers sent in an earlier run. Call [Account.Rest] once the action has ended.
func (a *Account) CatchUp() {
	a.ledger.mu.Lock()
	defer a.ledger.mu.Unlock()
	if a.busy = true; a.caughtUp.IsZero() {
		a.caughtUp = time.Now()
	}
}

// Rest says that a load or an action has ended, so what the page sends next it sends by itself.
func (a *Account) Rest() {
	a.ledger.mu.Lock()
	defer a.ledger.mu.Unlock()
	a.busy = false
}

// Doubt says why the run may not show what the server now has, or is empty.
func (a *Account) Doubt() string {
	a.ledger.mu.Lock()
	defer a.ledger.mu.Unlock()
	switch {
	case a.refused:
		return "a POST that the page may have sent before it changed engines was not sent again, so it may be incomplete; load it again to start afresh"
	case len(a.repeated) > 0 && slices.ContainsFunc(a.ledger.writes, a.awaits):
		return "the POSTs that the page repeated on changing engines got their first answers, so it may not show later changes; load it again to see them"
	}
	return ""
}
