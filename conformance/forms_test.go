package conformance

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

// formCase is a file of testdata/forms.txtar, which explains its lines.
type formCase struct {
	name, page string
	header     http.Header
	steps      []formStep
	unsent     bool
}

type formStep struct {
	method string
	raw    json.RawMessage

	Selector, Text, Key string
	Values, Paths       []string
}

func parseFormCase(file txtar.File) formCase {
	c := formCase{name: file.Name, header: http.Header{"Content-Type": {"text/html; charset=utf-8"}}}
	for line := range strings.Lines(string(file.Data)) {
		switch mark, rest, _ := strings.Cut(strings.TrimSpace(line), " "); mark {
		case ">":
			method, params, _ := strings.Cut(rest, " ")
			step := formStep{method: method, raw: json.RawMessage(params)}
			harness.Must(0, json.Unmarshal(step.raw, &step))
			c.steps = append(c.steps, step)
		case ":":
			name, value, _ := strings.Cut(rest, ": ")
			c.header.Set(name, value)
		case "!":
			c.unsent = true
		default:
			c.page += line
		}
	}
	return c
}

// formSite serves one case's page at a time, and records every other request.
type formSite struct {
	url string
	// arrived has a signal for the last hop of a submission.
	arrived chan struct{}

	mu       sync.Mutex
	serving  formCase
	recorded []string
}

func (s *formSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	expand := strings.NewReplacer("{{other}}", strings.Replace(s.url, "127.0.0.1", "localhost", 1), "{{site}}", s.url).Replace
	switch {
	case r.URL.Path == "/favicon.ico":
	case r.URL.RawQuery == "page=1" && r.Method == http.MethodGet:
		for name := range s.serving.header {
			w.Header().Set(name, s.serving.header.Get(name))
		}
		_, _ = io.WriteString(w, expand(s.serving.page))
	case r.URL.Path == "/cookies":
		for _, sameSite := range []string{"Strict", "Lax"} {
			w.Header().Add("Set-Cookie", sameSite+"=1; Path=/; SameSite="+sameSite)
		}
		_, _ = io.WriteString(w, "set")
	default:
		s.recorded = append(s.recorded, describeRequest(r))
		if status, err := strconv.Atoi(r.URL.Path[1:]); err == nil {
			http.Redirect(w, r, cmp.Or(r.URL.Query().Get("to"), "/end"), status)
			return
		}
		w.WriteHeader(http.StatusNoContent) // which spares the browser a page
		s.arrived <- struct{}{}
	}
}

func describeRequest(r *http.Request) string {
	contentType := r.Header.Get("Content-Type")
	text := fmt.Sprintf("%s %s%s\nContent-Type: %s\nOrigin: %s\nReferer: %s\nCookie: %s\n\n%s", r.Method, r.Host, r.RequestURI,
		contentType, r.Header.Get("Origin"), r.Referer(), r.Header.Get("Cookie"), harness.Must(io.ReadAll(r.Body)))
	if _, params, _ := mime.ParseMediaType(contentType); params["boundary"] != "" {
		return strings.ReplaceAll(text, params["boundary"], "BOUNDARY")
	}
	return text
}

// record returns the requests that a browser makes for a case.
func (s *formSite) record(c formCase, browse func()) []string {
	s.mu.Lock()
	s.serving, s.recorded, s.arrived = c, nil, make(chan struct{}, 8)
	s.mu.Unlock()
	browse()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.recorded
}

func TestFormsAreSentAsChromiumSendsThem(t *testing.T) {
	t.Parallel()
	chromium, home, site := harness.StartChromium(t), harness.NewHome(t), &formSite{}
	server := httptest.NewServer(site)
	defer server.Close()
	site.url = server.URL
	gander := harness.Must(driver.StartRPC(home))
	visit := func(url string) {
		chromium.Visit(url)
		harness.Must(gander.Call("navigate", fmt.Appendf(nil, `{"url":%q}`, url)))
	}
	visit(site.url + "/cookies")
	visit(strings.Replace(site.url, "127.0.0.1", "localhost", 1) + "/cookies")

	for _, file := range harness.Must(txtar.ParseFile("testdata/forms.txtar")).Files {
		if name, ok := strings.CutPrefix(file.Name, "files/"); ok {
			home.Write(name, string(file.Data))
			continue
		}
		c := parseFormCase(file)
		t.Run(c.name, func(t *testing.T) {
			site.record(c, func() { visit(site.url + "/dir/form?page=1") })
			want := site.record(c, func() { c.runInChromium(t, chromium, home.Dir, site.arrived) })
			got := site.record(c, func() { c.runInGander(t, gander) })
			if diff := gocmp.Diff(want, got); diff != "" || c.unsent != (len(want) == 0) {
				t.Errorf("Chromium made %d requests (-Chromium +gander):\n%s", len(want), diff)
			}
		})
	}
}

func (c formCase) runInGander(t *testing.T, gander driver.Client) {
	for _, step := range c.steps {
		if reply := harness.Must(gander.Call(step.method, step.raw)); reply.Code != "" && (!c.unsent || reply.Code != "FORM_INVALID") {
			t.Errorf("%s %s: %s", step.method, step.raw, reply.Message)
		}
	}
}

func (c formCase) runInChromium(t *testing.T, chromium *harness.Chromium, dir string, arrived <-chan struct{}) {
	chromium.Evaluate(`window.sent = false; addEventListener("submit", () => { sent = true })`)
	for _, step := range c.steps {
		step.runInChromium(chromium, dir)
	}
	if c.unsent {
		if chromium.Evaluate("sent")["value"] != false {
			t.Error("Chromium sent the form")
		}
		return
	}
	select {
	case <-arrived:
	case <-time.After(harness.Patience):
		t.Fatal("Chromium sent nothing")
	}
}

func (s formStep) runInChromium(chromium *harness.Chromium, dir string) {
	element := fmt.Sprintf("document.querySelector(%s)", harness.Must(json.Marshal(s.Selector)))
	switch s.method {
	case "click":
		chromium.Evaluate(element + ".click()")
	case "submit":
		chromium.Evaluate(fmt.Sprintf(`{ const form = %s; form.requestSubmit([...form.elements].find(e => e.type == "submit")) }`, element))
	case "type":
		chromium.Evaluate(fmt.Sprintf("%s.focus(); %[1]s.select()", element))
		chromium.Call("Input.insertText", harness.Params{"text": s.Text})
	case "fill": // for the controls that have pickers
		chromium.Evaluate(fmt.Sprintf("%s.value = (%s).value", element, s.raw))
	case "select":
		chromium.Evaluate(fmt.Sprintf("for (const o of %s.options) o.selected = %s.includes(o.text)", element, harness.Must(json.Marshal(s.Values))))
	case "press":
		chromium.Evaluate(element + ".focus()")
		chromium.Call("Input.dispatchKeyEvent", harness.Params{"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13})
	case "upload":
		var paths []string
		for _, name := range s.Paths {
			paths = append(paths, filepath.Join(dir, name))
		}
		chromium.Call("DOM.setFileInputFiles", harness.Params{"objectId": chromium.Evaluate(element)["objectId"], "files": paths})
	}
}
