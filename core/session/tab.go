package session

import (
	"cmp"
	"context"
	"crypto/sha256"
	"net/http"
	"slices"
	"strings"
	"time"

	"gander/core/dom"
	"gander/core/engine"
	"gander/core/store"
	"gander/core/web"
	"gander/core/weburl"
)

const (
	// maxEntries is the length of a history. Past it, the oldest entry goes.
	maxEntries = 10000
	// defaultHeldBytes and maxHeldEntries bound the responses kept for going back without a request.
	defaultHeldBytes = 12 << 20
	maxHeldEntries   = 100
	maxTitleChars    = 300
)

// tab is a history and the page at its position.
type tab struct {
	// id is never used twice in a session. name is the target that opened the tab, if it may be used again.
	id   int
	name string
	// opener is the tab whose link or form opened this one, or nil.
	opener *tab

	entries  []*entry
	position int
	page     *Page
	// left is the page before, while the next one starts.
	left           *Page
	sessionStorage *store.Storage // nil until a script needs it
	// held lists the entries that have their response, least recently shown first.
	held         []*entry
	maxHeldBytes int64
}

// entry is a page that was visited. It keeps the response, not the document, which is several times larger.
type entry struct {
	url, title, method string
	status             int
	request            requestKey
	initiator          *web.Initiator
	// response is nil once it has made room for newer ones.
	response *web.Response
	format   pageFormat
	loadTime time.Duration
	mode     mode
	// navigationID is that of the page which made the entry. A page's scripts may add more.
	navigationID string
}

// requestKey recognises a request that is made again.
type requestKey struct {
	method, url string
	body        [sha256.Size]byte
}

func keyOf(request *web.Request) requestKey {
	return requestKey{cmp.Or(request.Method, http.MethodGet), request.URL, sha256.Sum256(request.Body)}
}

// push adds an entry after the current one, in place of the forward ones, or replaces the current one, and shows its page.
func (t *tab) push(e *entry, page *Page, replace bool) {
	if replace && len(t.entries) > 0 {
		t.entries[t.position] = e
	} else {
		t.add(e)
	}
	t.moveTo(t.position, page)
}

func (t *tab) add(e *entry) {
	t.entries = append(slices.Delete(t.entries, min(t.position+1, len(t.entries)), len(t.entries)), e)
	if len(t.entries) > maxEntries {
		t.entries = t.entries[1:]
	}
	t.position = len(t.entries) - 1
}

// move follows a change of history that the page's scripts made within its document.
func (t *tab) move(m engine.Move) {
	switch {
	case m.Delta != 0:
		t.position = min(max(t.position+m.Delta, 0), len(t.entries)-1)
	case !m.Replace:
		t.add(new(*t.current()))
		t.current().response = t.page.Response()
		t.hold(t.current())
	}
	e := t.current()
	if !weburl.SamePage(m.URL, e.url) {
		e.method, e.request = http.MethodGet, requestKey{}
	}
	e.url = m.URL
}

// leave sets the page aside, so that the engine may reuse it for the next. The returned function closes it.
func (t *tab) leave(ctx context.Context) (closeLeft func()) {
	left := t.page
	if left != nil && left.run != nil && left.run.dialog == nil {
		left.run.Unload(ctx)
	}
	t.left, t.page = left, nil
	return func() {
		if t.left = nil; left != nil {
			_ = left.Close() // The page has been left either way.
		}
	}
}

// retitle brings the current entry's title up to date.
func (t *tab) retitle() {
	// The title is cloned because a piece of the source would keep all of it in memory.
	title, _ := dom.Truncate(t.page.Document().Title(), maxTitleChars)
	t.current().title = strings.Clone(title)
}

// moveTo shows page as that of the entry at position.
func (t *tab) moveTo(position int, page *Page) {
	e, response := t.entries[position], page.Response()
	e.url, e.method, e.status, e.response = response.URL, response.Method, response.Status, response
	e.mode, e.navigationID = page.mode, page.navigationID
	t.position = position
	t.show(page)
	t.retitle()
	t.hold(e)
}

func (t *tab) show(page *Page) {
	if t.page != nil {
		_ = t.page.Close() // The page is being left either way.
	}
	t.page = page
}

// hold keeps e's response, and lets older ones go. The last two stay whatever their size.
func (t *tab) hold(e *entry) {
	t.held = append(slices.DeleteFunc(t.held, func(other *entry) bool { return other == e }), e)
	size := 0
	for _, other := range t.held {
		size += len(other.response.Body)
	}
	for len(t.held) > 2 && (int64(size) > t.maxHeldBytes || len(t.held) > maxHeldEntries) {
		size -= len(t.held[0].response.Body)
		t.held[0].response = nil
		t.held = slices.Delete(t.held, 0, 1)
	}
}

// heldAnswer returns the latest held entry that answered the request, or nil.
func (t *tab) heldAnswer(request *web.Request) *entry {
	key := keyOf(request)
	for _, e := range slices.Backward(t.held) {
		if e == t.current() && e.url == key.url && key.method == http.MethodGet || e.request == key ||
			key.method == http.MethodGet && e.response.URL == key.url {
			return e
		}
	}
	return nil
}

func (t *tab) current() *entry { return t.entries[t.position] }
