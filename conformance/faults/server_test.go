//go:build linux

package faults

import (
	"net"
	"net/url"
	"strings"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func brokenPaths() []string {
	return []string{"/reset", "/reset-header", "/reset-body", "/cut-length", "/cut-chunks", "/cut-gzip"}
}

func (s *badSite) page(html string) string { return s.URL + "/?html=" + url.QueryEscape(html) }

// onEngines runs a test with a gander that is held to each engine.
func onEngines(t *testing.T, engines string, test func(t *testing.T, g gander, site *badSite, engine string)) {
	t.Parallel()
	for engine := range strings.FieldsSeq(engines) {
		t.Run(engine, func(t *testing.T) {
			if t.Parallel(); engine == "chrome" {
				harness.FindChromium(t)
			}
			home, _ := newHome(t)
			home.Configure("[session]\ntimeout_secs = 100\nfiles_dir = 'files'")
			test(t, start(t, home, "--engine", engine), newBadSite(t), engine)
		})
	}
}

// The session fetches pages and downloads itself, whatever the engine, so here it is the interface that varies.
func TestABrokenOrSlowResponseIsAnErrorThroughEveryInterface(t *testing.T) {
	t.Parallel()
	site := newBadSite(t)
	deaf := harness.Must(net.Listen("tcp", "127.0.0.1:0")) // which accepts nothing, and so answers no handshake
	t.Cleanup(func() { deaf.Close() })
	failures := map[string]string{"http://" + deaf.Addr().String(): "TIMEOUT", "https://" + deaf.Addr().String(): "TIMEOUT"}
	for _, path := range []string{"/mute", "/stall", "/drip"} {
		failures[site.URL+path] = "TIMEOUT"
	}
	for _, path := range brokenPaths() {
		failures[site.URL+path] = "HTTP_ERROR"
	}
	for _, d := range driver.All() {
		if d.Adapter != "" {
			continue
		}
		t.Run(d.Name, func(t *testing.T) {
			t.Parallel()
			home, files := newHome(t)
			home.Configure("session.files_dir = '" + files + "'")
			c := caller{harness.Must(d.Start(home)), t}
			for address, code := range failures {
				timeout := map[string]float64{"TIMEOUT": 0.1, "HTTP_ERROR": 100}[code]
				c.want("words of its own", "fetch", `{"url":%q}`, site.URL) // and the next request reuses its connection
				c.wantError(code+" try again", "fetch", `{"url":%q,"options":{"timeout_secs":%g}}`, address, timeout)
				c.wantError(code+" try again", "fetch", `{"url":%q,"options":{"timeout_secs":%g,"download_path":"%s/a"}}`, address, timeout, files)
				c.want("words of its own", "text", `{"selector":"p"}`)
			}
			wantFiles(t, files)
		})
	}
	home, _ := newHome(t)
	for _, path := range brokenPaths() {
		out := home.Run("", "fetch", site.URL+path)
		if wantParts(t, out.Stderr, "(HTTP_ERROR)"); out.ExitCode != 1 || out.Stdout != "" {
			t.Errorf("%s gives %+v", path, out)
		}
	}
}

func TestAPostWhoseAnswerIsLostIsSentOnce(t *testing.T) {
	onEngines(t, "static script chrome", func(t *testing.T, g gander, site *badSite, engine string) {
		wantOne := func(what string) {
			if posts := site.posts.Swap(0); posts != 1 {
				t.Errorf("%s was sent %d times", what, posts)
			}
		}
		for _, path := range []string{"/reset", "/cut-length"} {
			// The script's first request leaves a connection to reuse.
			g.want(engine, "navigate", `{"url":%q}`, site.page(`<form method=post action=`+path+`><button>Form</button></form><script>fetch('/')</script>
<button onclick="fetch('`+path+`', {method: 'POST', body: 'a'}).then(r => r.text()).catch(() => document.body.append('It failed'))">Script</button>`))
			if engine != "static" {
				g.want("", "click", `{"text":"Script"}`)
				g.want("", "wait_for", `{"text":"It failed"}`)
				wantOne("a script's POST to " + path)
			}
			g.wantError("HTTP_ERROR may have received the form", "click", `{"text":"Form"}`)
			wantOne("a form to " + path)
			g.want(engine, "navigate", `{"url":%q}`, site.URL)
			g.wantError("HTTP_ERROR may have received the request", "fetch", `{"url":%q,"method":"POST","body":"a"}`, site.URL+path)
			wantOne("a POST to " + path)
		}
	})
}

func TestAPageThatLacksAPartSaysSo(t *testing.T) {
	onEngines(t, "script chrome", func(t *testing.T, g gander, site *badSite, _ string) {
		load := func(html string) string {
			return g.want("words of its own", "fetch", `{"url":%q}`, site.page(html))
		}
		for html, notice := range map[string]string{
			`<script src=/reset></script>`:                              "/reset broke off",
			`<script src=/cut-length></script>`:                         "/cut-length broke off",
			`<iframe src=/cut-length></iframe>`:                         "/cut-length broke off",
			`<script>fetch('/cut-chunks').then(r => r.text())</script>`: "/cut-chunks broke off",
			`<p>` + strings.Repeat("More words. ", 200) + `<script>fetch('/mute').then(r => r.text())</script>`: "wait for what you need",
		} {
			wantParts(t, load(html), "the page may be incomplete", notice)
		}
		for _, html := range []string{
			`<script>fetch('/'); fetch('/uncached'); fetch('/events'); new EventSource('/events'); navigator.sendBeacon('/mute')</script>`,
			`<script>const c = new AbortController(); fetch('/mute', c).catch(() => {}); setTimeout(() => c.abort(), 10)</script>`,
			`<script>new Worker('/empty.js')</script>`,
			`<script src="` + strings.Replace(site.URL, "127.0.0.1", "localhost", 1) + `/reset"></script>`,
		} {
			if page := load(html); strings.Contains(page, "its request for") {
				t.Errorf("%s gives %s", html, page)
			}
		}
	})
}
