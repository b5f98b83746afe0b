package chrome_test

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/http/httpproxy"

	"gander/core/config"
	"gander/core/engine/chrome"
)

// reachingPages can ask a host for something in every way that a page has, and tell when all have ended.
func reachingPages() map[string]string {
	return map[string]string{
		"/": `<a href="http://private.test/link">Link</a><a href="http://private.test/popup" target=_blank>Popup</a><script>
		const ended = (target, ...types) => new Promise((end) => types.forEach((type) => target.addEventListener(type, end)))
		const add = (tag, members) => document.body.appendChild(Object.assign(document.createElement(tag), members))
		const load = (tag, src) => ended(add(tag, {src}), 'load', 'error')
		const reach = (host) => Promise.allSettled([
			fetch('//' + host + '/fetch'), fetch('//cdn.test/to/' + host),
			load('img', '//' + host + '/img'), load('script', '//' + host + '/script'), load('iframe', '//' + host + '/frame'),
			ended(new WebSocket('ws://' + host + '/socket'), 'close'),
			ended(new Worker('/worker.js?' + host), 'message'),
			new Promise((end) => new SharedWorker('/shared.js?' + host).port.onmessage = end),
			ended(add('iframe', {sandbox: 'allow-scripts', srcdoc: '<img src=//' + host + '/sandboxed>'}), 'load'),
			load('iframe', 'data:text/html,<img src=http://' + host + '/data>'),
			load('iframe', URL.createObjectURL(new Blob(['<img src=http://' + host + '/blob>'], {type: 'text/html'}))),
			ended(add('link', {rel: 'prefetch', href: '//' + host + '/prefetch'}), 'load', 'error'),
			ended(new EventSource('//' + host + '/events'), 'error'),
			window.open('').document.write('<img src=//' + host + '/window>'),
			navigator.sendBeacon('//' + host + '/beacon'),
			add('link', {rel: 'icon', href: '//' + host + '/icon'}),
			add('script', {type: 'speculationrules', text: JSON.stringify({prefetch: [{urls: ['//' + host + '/speculated']}]})}),
		]).then(() => new Promise((end) => setTimeout(end, 500, 'ended'))) // some of them give no sign
		</script>`,
		"/to/private.test": "> http://private.test/redirected",
		"/worker.js":       `fetch('//' + location.search.slice(1) + '/worker').finally(() => postMessage(0))`,
		"/shared.js":       `onconnect = (event) => fetch('//' + location.search.slice(1) + '/shared').finally(() => event.ports[0].postMessage(0))`,
	}
}

func TestAPublicPageCannotReachAPrivateHost(t *testing.T) {
	t.Parallel()
	c := newWorld(t, reachingPages()).start()
	// Another tab has the host open, so its connections and passes are there for the taking.
	c.call("navigate", "url", "http://private.test/")
	c.call("eval", "code", "fetch('/own').then(() => void window.open('http://public.test/'))")
	c.wantValue("location.host", `"public.test"`)
	c.wantValue("reach('private.test')", `"ended"`)
	c.wantBlocked("click", "text", "Link")
	c.wantBlocked("click", "text", "Popup")
	if got, want := c.requests("private.test/"), []string{"GET private.test/", "GET private.test/own"}; !slices.Equal(got, want) {
		t.Errorf("the private host got %q", got)
	}
	if logs := c.call("console"); !strings.Contains(logs, "--allow-host private.test") {
		t.Errorf("the console does not name the flag: %s", logs)
	}
}

func TestAnAllowedHostIsReachedInEveryWay(t *testing.T) {
	t.Parallel()
	w := newWorld(t, reachingPages())
	w.net.AllowHosts = []string{"private.test"}
	c := w.start()
	c.call("navigate", "url", "http://public.test/")
	c.wantValue("reach('private.test')", `"ended"`)
	for _, path := range strings.Fields("fetch redirected img script frame socket worker shared sandboxed prefetch events") {
		if len(c.requests("GET private.test/"+path)) == 0 {
			t.Errorf("no request for /%s arrived", path)
		}
	}
}

func TestOnlyHostConfinesEveryRequest(t *testing.T) {
	t.Parallel()
	w := newWorld(t, reachingPages())
	w.net.OnlyHosts = []string{"public.test"}
	c := w.start()
	c.call("navigate", "url", "http://public.test/")
	c.wantValue("reach('other.test')", `"ended"`)
	if got := c.requests("other.test"); got != nil {
		t.Errorf("another host got %q", got)
	}
}

func TestAPublicFrameOrRedirectDoesNotBorrowAPrivatePagesRights(t *testing.T) {
	t.Parallel()
	c := newWorld(t, map[string]string{
		"/":       `<iframe src="http://public.test/widget"></iframe>`,
		"/widget": `<script>fetch('//private.test/from-frame').catch(() => document.body.append('Refused'))</script><a href="//private.test/top" target=_top>Up</a>`,
		"/away":   "> http://private.test/redirected",
	}).start()
	c.call("navigate", "url", "http://private.test/")
	c.call("wait_for", "text", "Refused")
	c.wantValue("fetch('//public.test/away').then(() => 'sent', () => 'refused')", `"refused"`)
	c.wantBlocked("click", "text", "Up")
	if got := c.requests("private.test/"); len(got) != 1 {
		t.Errorf("the private host got %q", got)
	}
}

func TestCertificatesAreVerifiedAgainstTheCAFile(t *testing.T) {
	t.Parallel()
	const secure = `Promise.all([
		fetch('https://%[1]s/').then(() => true, () => false),
		new Promise((end) => Object.assign(new WebSocket('wss://%[1]s/'), {onmessage: () => end(true), onerror: () => end(false)}))])`
	without := newWorld(t, map[string]string{"/": "<p>Page"}).start()
	without.call("navigate", "url", "http://public.test/")
	without.wantValue(fmt.Sprintf(secure, "example.com"), "[false,false]")

	w := newWorld(t, map[string]string{"/": "<p>Page"})
	w.net.CAFile, w.opts.Browser = w.caFile, chrome.NewBrowser(config.Chrome{})
	t.Cleanup(w.opts.Browser.Close)
	with := w.start()
	with.call("navigate", "url", "https://example.com/")
	with.wantValue(fmt.Sprintf(secure, "example.com"), "[true,true]")
	with.wantValue(fmt.Sprintf(secure, "misnamed.test"), "[false,false]")
}

func TestSessionsShareNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, map[string]string{"/": "<p>Page"})
	first, second := w.start(), w.start()
	first.call("navigate", "url", "http://public.test/")
	first.call("eval", "code", "document.cookie = localStorage.mine = 'a=1'")
	second.call("navigate", "url", "http://public.test/")
	second.wantValue("[document.cookie, localStorage.length]", `["",0]`)
}

func TestAnEmptyAnswerToAPostIsNotAskedForAgain(t *testing.T) {
	t.Parallel()
	c := newWorld(t, nil).start()
	c.call("fetch", "url", "http://public.test/order", "method", "POST", "body", "a=1")
	c.wantValue("location.pathname", `"/order"`)
	if got := c.requests("/order"); !slices.Equal(got, []string{"POST public.test/order a=1"}) {
		t.Errorf("the site got %q", got)
	}
}

func TestEveryRequestGoesThroughAConfiguredProxy(t *testing.T) {
	t.Parallel()
	w := newWorld(t, reachingPages())
	w.pages[""] = "> /" // The proxy refuses a tunnel.
	w.net.Proxy = &httpproxy.Config{HTTPProxy: "private-proxy.test:3128"}
	dial := w.net.Dial
	w.net.Dial = func(ctx context.Context, addr netip.AddrPort) (net.Conn, error) {
		if addr.Port() != 3128 {
			t.Errorf("%v was dialled past the proxy", addr)
		}
		return dial(ctx, addr)
	}
	c := w.start()
	c.call("navigate", "url", "http://example.com/")
	c.wantValue("reach('example.org').then(() => reach('private.test'))", `"ended"`)
	if c.requests("GET example.org/worker") == nil || c.requests("CONNECT example.org") == nil || c.requests("private.test/") != nil {
		t.Errorf("the proxy got %q", c.requests(""))
	}
}
