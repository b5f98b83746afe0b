package chrome

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"

	"gander/core/engine"
	"gander/core/engine/chrome/cdp"
	"gander/core/engine/chrome/proxy"
	"gander/core/web"
)

// How long settling waits for a response to begin, and then for more of it. A request that takes longer is a long poll or a stream.
const (
	responsePatience = 3 * time.Second
	bodyPatience     = 250 * time.Millisecond
	// maxRepeats is how many requests for one path, one after another, are waited for in one call. More is polling.
	maxRepeats = 5
)

// traffic is what is known of a page's requests. It is safe for concurrent use.
type traffic struct {
	mu     sync.Mutex
	passes map[passKey]func() (*web.Pass, error)
	// The frames and the requests that a public address has answered.
	publicFrames   map[cdp.FrameID]bool
	publicRequests map[network.RequestID]bool
	flights        map[network.RequestID]*flight // by request
	repeats        map[string]int                // by path, since the last call
	done           int                           // requests that were waited for and have ended
}

type passKey struct {
	origin              string
	fromPublic, isFrame bool
}

// flight is a request that has not ended.
type flight struct {
	kind    network.ResourceType
	path    string
	capture engine.Capture
	// until is when settling stops waiting for it.
	until time.Time
}

func newTraffic() *traffic {
	return &traffic{
		passes: map[passKey]func() (*web.Pass, error){}, flights: map[network.RequestID]*flight{}, repeats: map[string]int{},
		publicFrames: map[cdp.FrameID]bool{}, publicRequests: map[network.RequestID]bool{},
	}
}

// passFor asks the gate once for each origin that it admits.
func (t *traffic) passFor(key passKey, admit func() (*web.Pass, error)) (*web.Pass, error) {
	t.mu.Lock()
	if t.passes[key] == nil {
		t.passes[key] = sync.OnceValues(admit)
	}
	once := t.passes[key]
	t.mu.Unlock()
	pass, err := once()
	if err != nil {
		t.mu.Lock()
		delete(t.passes, key)
		t.mu.Unlock()
	}
	return pass, err
}

// markPublic records that what a request redirects to, and what its frame asks for, are a public server's choice.
func (t *traffic) markPublic(r paused) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.publicRequests[r.NetworkID] = r.NetworkID != ""
	if r.ResourceType == network.ResourceTypeDocument {
		t.publicFrames[r.FrameID] = true
	}
}

func (t *traffic) isPublic(r paused) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.publicRequests[r.NetworkID] || t.publicFrames[r.FrameID]
}

func (t *traffic) isPublicFrame(id cdp.FrameID) bool {
	return t.isPublic(&fetch.EventRequestPaused{FrameID: id})
}

func (t *traffic) hasPublicFrames() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.publicFrames) > 0
}

// awaited returns when the last request that is being waited for will be given up, and how many have ended.
func (t *traffic) awaited() (until time.Time, done int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, f := range t.flights {
		if f.until.After(until) {
			until = f.until
		}
	}
	return until, t.done
}

// age ends a call's waiting, and returns how many requests are still in flight.
func (t *traffic) age() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	clear(t.repeats)
	for _, f := range t.flights {
		f.until = time.Time{}
	}
	return len(t.flights)
}

func (p *page) onNetworkEvent(t *target, event cdp.Event) {
	end := func(id network.RequestID, failure string) {
		if failure == proxy.Unreachable {
			failure = "the connection to the server failed"
		}
		p.start.Journal.Loading.Ended(id, !slices.Contains([]string{"", "net::ERR_ABORTED", "net::ERR_BLOCKED_BY_CLIENT.Inspector"}, failure))
		if f := p.traffic.end(id); f != nil {
			p.record(t, id, f, failure)
			p.tab.update(func() {})
		}
	}
	cdp.On(event, network.RequestWillBeSent, func(e *network.EventRequestWillBeSent) {
		if changesContent(e.Type) && (e.Type != network.ResourceTypeDocument || e.FrameID != t.id) {
			p.traffic.begin(e.RequestID, e.Type, e.Request.Method, e.Request.URL)
			if e.Type != network.ResourceTypeOther { // such as the icon, which Chrome asks for as the load ends
				p.start.Journal.Loading.Asked(e.RequestID, e.Request.URL)
			}
		}
	})
	cdp.On(event, network.ResponseReceived, func(e *network.EventResponseReceived) {
		if mayNeverEnd(e) {
			p.start.Journal.Loading.Ended(e.RequestID, false)
		}
		p.tab.update(func() { p.traffic.progress(e.RequestID, e.Response) })
	})
	cdp.On(event, network.DataReceived, func(e *network.EventDataReceived) { p.traffic.progress(e.RequestID, nil) })
	cdp.On(event, network.LoadingFinished, func(e *network.EventLoadingFinished) { end(e.RequestID, "") })
	cdp.On(event, network.LoadingFailed, func(e *network.EventLoadingFailed) { end(e.RequestID, e.ErrorText) })
	cdp.On(event, network.WebSocketCreated, func(e *network.EventWebSocketCreated) {
		p.traffic.begin(e.RequestID, network.ResourceTypeWebSocket, http.MethodGet, e.URL)
		go p.admitSocket(t, e.URL)
	})
	cdp.On(event, network.WebSocketHandshakeResponseReceived, func(e *network.EventWebSocketHandshakeResponseReceived) { end(e.RequestID, "") })
	cdp.On(event, network.WebSocketClosed, func(e *network.EventWebSocketClosed) { end(e.RequestID, "") })
}

// mayNeverEnd reports whether a response is a stream, or one whose end Chrome tells of only if the page reads it.
func mayNeverEnd(e *network.EventResponseReceived) bool {
	for name, value := range e.Response.Headers {
		if e.Type == network.ResourceTypeFetch && strings.EqualFold(name, "Cache-Control") && strings.Contains(fmt.Sprint(value), "no-store") {
			return true
		}
	}
	return e.Response.MimeType == engine.EventStream
}

func (t *traffic) begin(id network.RequestID, kind network.ResourceType, method, address string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f := &flight{kind: kind, capture: engine.Capture{Method: method, URL: address}}
	if f.path, _, _ = strings.Cut(address, "?"); !t.isUnanswered(f.path) {
		t.repeats[f.path]++
	}
	if t.repeats[f.path] <= maxRepeats {
		f.until = time.Now().Add(responsePatience)
	}
	t.flights[id] = f
}

// progress takes in the head of a response or, with nil, a part of its body.
func (t *traffic) progress(id network.RequestID, head *network.Response) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f := t.flights[id]
	if f == nil {
		return
	}
	if head != nil {
		f.capture.Status, f.capture.ContentType = int(head.Status), head.MimeType
	}
	if !f.until.IsZero() && f.isScripted() {
		f.until = time.Now().Add(bodyPatience)
	}
}

// end returns the flight, or nil if the request was not followed.
func (t *traffic) end(id network.RequestID) *flight {
	t.mu.Lock()
	defer t.mu.Unlock()
	f := t.flights[id]
	delete(t.flights, id)
	delete(t.publicRequests, id)
	if f != nil && !f.until.IsZero() {
		t.done++
	}
	return f
}

func (f *flight) isScripted() bool {
	return f.kind == network.ResourceTypeFetch || f.kind == network.ResourceTypeXHR
}

func (t *traffic) isUnanswered(path string) bool {
	for _, f := range t.flights {
		if f.path == path && f.capture.Status == 0 {
			return true
		}
	}
	return false
}

// changesContent reports whether the answer to a request of some type can change what is read.
func changesContent(resourceType network.ResourceType) bool {
	switch resourceType {
	case "Document", "Script", "Stylesheet", "XHR", "Fetch", "Other":
		return true
	}
	return false
}

// record writes a request that has ended into the journal.
func (p *page) record(t *target, id network.RequestID, f *flight, failure string) {
	journal := p.start.Journal
	if f.isScripted() && (failure != "net::ERR_ABORTED" || f.capture.Status >= http.StatusBadRequest) { // A page may abort its own.
		journal.Ended(f.capture.Method, f.capture.URL, f.capture.Status, failure)
	}
	switch {
	case f.kind == "Script" && f.capture.Status >= http.StatusBadRequest:
		journal.FetchError(fmt.Sprintf("%s: status %d", f.capture.URL, f.capture.Status))
	case f.kind == "Script" && failure != "":
		journal.FetchError(f.capture.URL + ": " + failure)
	case !f.isScripted(), f.capture.Status == 0:
	case !strings.Contains(f.capture.ContentType, "json") && f.capture.ContentType != "text/plain":
		journal.Fetched(f.capture)
	default:
		reply := cdp.Send(t.session, network.GetResponseBody, network.GetResponseBodyParams{RequestID: id})
		go func() {
			got, _ := reply.Wait(t.life) // Chrome may have dropped a large one
			f.capture.Body = string(got.Body)
			journal.Fetched(f.capture)
		}()
	}
}
