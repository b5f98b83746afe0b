// Package proxy is the only way out for a browser that gander launches. It connects
// nowhere but where it has been given a [web.Pass] for, so whatever escapes the
// engine's notice fails, the browser's own traffic included.
package proxy

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync"
	"time"

	"gander/core/web"
)

// socketWait is how long a WebSocket's connection waits for its pass. The browser
// announces a socket but, unlike a request, does not hold it back.
const socketWait = 3 * time.Second

// Proxy serves one session.
type Proxy struct {
	// Rules is the proxy setting that sends a browser here.
	Rules string

	ctx    context.Context
	stop   func()
	secure *Terminator

	mu      sync.Mutex
	passes  map[string]*web.Pass   // by address
	sockets map[string]chan socket // by address; each pass is good for one connection
}

type socket struct {
	pass     *web.Pass
	isSecure bool
	allow    func() error
}

// Start listens on loopback. With a terminator, TLS is verified here instead of in the browser.
func Start(secure *Terminator) (*Proxy, error) {
	p := &Proxy{secure: secure, passes: map[string]*web.Pass{}, sockets: map[string]chan socket{}}
	p.ctx, p.stop = context.WithCancel(context.Background())
	requests, err := p.listen(p.serveRequest)
	if err != nil {
		return nil, err
	}
	sockets, err := p.listen(p.serveSocket)
	if err != nil {
		p.Close()
		return nil, err
	}
	// Chrome sends WebSockets, and nothing else, to the "socks" entry, whose proxy may be of any kind.
	p.Rules = fmt.Sprintf("http=%s;https=%[1]s;socks=http://%s", requests, sockets)
	return p, nil
}

func (p *Proxy) listen(serve http.HandlerFunc) (net.Addr, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	server := &http.Server{Handler: serve, ErrorLog: silent()}
	go server.Serve(listener) //nolint:errcheck // it ends when it is closed
	context.AfterFunc(p.ctx, func() { server.Close() })
	return listener.Addr(), nil
}

func silent() *log.Logger { return log.New(io.Discard, "", 0) }

// Close ends every connection.
func (p *Proxy) Close() { p.stop() }

// Admit lets requests through to an origin.
func (p *Proxy) Admit(pass *web.Pass) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.passes[pass.Address()] = pass
}

// AdmitSocket lets one WebSocket through. allow is asked before the page sends anything on it.
func (p *Proxy) AdmitSocket(pass *web.Pass, isSecure bool, allow func() error) {
	select {
	case p.socketsTo(pass.Address()) <- socket{pass, isSecure, allow}:
	case <-time.After(time.Minute): // Chrome opens one socket to a host at a time
	case <-p.ctx.Done():
	}
}

func (p *Proxy) socketsTo(address string) chan socket {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sockets[address] == nil {
		p.sockets[address] = make(chan socket)
	}
	return p.sockets[address]
}

func (p *Proxy) serveSocket(w http.ResponseWriter, r *http.Request) {
	select {
	case s := <-p.socketsTo(r.Host):
		p.tunnel(w, r, s)
	case <-time.After(socketWait):
		w.WriteHeader(http.StatusForbidden)
	}
}

func (p *Proxy) serveRequest(w http.ResponseWriter, r *http.Request) {
	address := r.URL.Host
	if r.URL.Port() == "" {
		address += ":80"
	}
	p.mu.Lock()
	pass := p.passes[strings.ToLower(address)]
	p.mu.Unlock()
	switch {
	case pass == nil:
		w.WriteHeader(http.StatusForbidden)
	case r.Method == http.MethodConnect:
		p.tunnel(w, r, socket{pass, true, func() error { return nil }})
	default:
		w.Header()["Content-Type"] = nil // or net/http would guess one
		forward := httputil.ReverseProxy{
			Transport: pass, FlushInterval: -1, ErrorLog: silent(),
			Rewrite:      func(r *httputil.ProxyRequest) { r.Out.URL.RawQuery = r.In.URL.RawQuery },
			ErrorHandler: fail,
		}
		forward.ServeHTTP(w, r)
	}
}

// Unreachable is the error that Chrome reports for a request that the proxy could not carry out.
const Unreachable = "net::ERR_RESPONSE_HEADERS_MULTIPLE_CONTENT_LENGTH"

// fail gives the page a network error, and not a response. To hang up would
// do that too, but on a connection that it has used before Chrome would first send the request again, even a POST.
func fail(w http.ResponseWriter, _ *http.Request, _ error) {
	if browser, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_, _ = io.WriteString(browser, "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nContent-Length: 1\r\n\r\n")
		browser.Close()
	}
}

func (p *Proxy) tunnel(w http.ResponseWriter, r *http.Request, s socket) {
	server, err := s.pass.Dial(r.Context())
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer server.Close()
	browser, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer browser.Close()
	ctx, hangUp := context.WithCancel(p.ctx)
	defer hangUp()
	_, _ = io.WriteString(browser, "HTTP/1.1 200 OK\r\n\r\n")
	if p.secure != nil && s.isSecure {
		if browser, server, err = p.secure.splice(ctx, browser, server, r.URL.Hostname()); err != nil {
			return
		}
	}
	relay := func(to io.Writer, from io.Reader) {
		_, _ = io.Copy(to, from)
		hangUp()
	}
	go relay(browser, server)
	go relay(guarded{server, s.allow}, browser)
	<-ctx.Done()
}

type guarded struct {
	to    io.Writer
	allow func() error
}

func (g guarded) Write(data []byte) (int, error) {
	if err := g.allow(); err != nil {
		return 0, err
	}
	return g.to.Write(data)
}
