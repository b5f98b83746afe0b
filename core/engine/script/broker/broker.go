// Package broker makes a scripted page's requests, in the browser's process. It
// takes nothing on trust: the origin is the one that the page was loaded from,
// and a response that the page may not read never reaches its process.
package broker

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"sync"

	"gander/core/engine"
	"gander/core/engine/script/wire"
	"gander/core/web"
	"gander/core/web/cookie"
	"gander/core/weburl"
)

const (
	// maxOpen bounds a page's requests and sockets, of which maxActive may be waiting for a server's answer.
	maxOpen   = 4096
	maxActive = 48
)

// Broker serves one page. It is safe for concurrent use.
type Broker struct {
	ctx    context.Context // ends with the page
	start  engine.Start
	cache  *Cache
	notify func(wire.NetworkEvent)
	active chan struct{}

	mu        sync.Mutex
	url       *url.URL
	open      map[int]*exchange
	preloaded map[resourceKey]func() (*resource, error)
}

// An exchange is a request or a socket.
type exchange struct {
	cancel context.CancelFunc
	outbox chan wire.Up // of a socket
}

// New returns the broker of a page, which is told of its responses through notify.
func New(ctx context.Context, start engine.Start, cache *Cache, notify func(wire.NetworkEvent)) *Broker {
	address, err := weburl.Parse(start.Response.URL)
	if err != nil {
		address = &url.URL{} // an opaque origin
	}
	return &Broker{
		ctx: ctx, start: start, cache: cache, notify: notify, url: address, active: make(chan struct{}, maxActive),
		open: map[int]*exchange{}, preloaded: map[resourceKey]func() (*resource, error){},
	}
}

// Handle serves a message about a request or a socket, without waiting.
func (b *Broker) Handle(m wire.Up) {
	b.mu.Lock()
	known, count := b.open[m.ID], len(b.open)
	b.mu.Unlock()
	switch {
	case known != nil && m.Cancel:
		b.start.Journal.Loading.Ended(m.ID, false)
		known.cancel()
	case known != nil:
		select {
		case known.outbox <- m:
		default:
			known.cancel() // as a browser drops a socket whose buffer is full
		}
	case count >= maxOpen:
		b.notify(wire.NetworkEvent{ID: m.ID, Done: true, Failure: "too many requests at once", Closed: &wire.Closure{Code: abnormalClosure}})
	case m.Fetch != nil:
		if !m.Fetch.Background {
			b.start.Journal.Loading.Asked(m.ID, m.Fetch.URL)
		}
		b.begin(m.ID, nil, func(ctx context.Context) { b.fetch(ctx, m.ID, *m.Fetch) })
	case m.Dial != nil:
		outbox := make(chan wire.Up, socketBuffer)
		b.begin(m.ID, outbox, func(ctx context.Context) { b.socket(ctx, m.ID, *m.Dial, outbox) })
	}
}

func (b *Broker) begin(id int, outbox chan wire.Up, run func(context.Context)) {
	ctx, cancel := context.WithCancel(b.ctx)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.open[id] = &exchange{cancel, outbox}
	go func() {
		defer cancel()
		run(ctx)
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.open, id)
	}()
}

// Owns reports whether an address is of the page's origin.
func (b *Broker) Owns(address string) bool { return weburl.HasOrigin(address, b.origin()) }

// Move follows the document to another address of its origin.
func (b *Broker) Move(address string) {
	if b.Owns(address) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.url, _ = weburl.Parse(address)
	}
}

func (b *Broker) pageURL() *url.URL {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.url
}

func (b *Broker) origin() string { return weburl.Origin(b.pageURL()) }

// Cookie is document.cookie.
func (b *Broker) Cookie() string {
	return b.start.Jar.Header(b.pageURL(), cookie.Context{Script: true})
}

// SetCookie is an assignment to document.cookie, which may be refused in silence.
func (b *Broker) SetCookie(line string) {
	_ = b.start.Jar.Receive(b.pageURL(), cookie.Context{Script: true}, line)
}

// Initiator is the page, as its requests name it.
func (b *Broker) Initiator() *web.Initiator {
	initiator := b.start.Response.Initiator()
	initiator.URL = b.pageURL().String()
	return initiator
}

func (b *Broker) request(method, address string) web.Request {
	check := func(u *url.URL, _ bool) error { return b.start.Allow(cmp.Or(method, http.MethodGet), u.String()) }
	return web.Request{Method: method, URL: address, Initiator: b.Initiator(), CheckHop: check}
}
