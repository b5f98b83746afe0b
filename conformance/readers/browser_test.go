// Package readers tries the built binary on a folder of real pages, html/ID.html.gz under GANDER_PAGES.
// Its tests are skipped without that variable.
package readers

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gander/conformance/driver"
	"gander/conformance/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

type args = map[string]any

// browser is a gander that can reach the saved pages and nothing else.
type browser struct {
	t      testing.TB
	client driver.Client
	origin string
	ids    []string
	page   string // the id of the current one
}

func newBrowser(t *testing.T) *browser {
	if os.Getenv("GANDER_PAGES") == "" {
		t.Skip("set GANDER_PAGES to a folder of saved pages")
	}
	dir := filepath.Join(os.Getenv("GANDER_PAGES"), "html")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file, err := os.Open(filepath.Join(dir, filepath.Base(r.URL.Path)+".html.gz"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer file.Close()
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		if page, err := gzip.NewReader(file); err == nil {
			_, _ = io.Copy(w, page)
		}
	}))
	t.Cleanup(server.Close)
	b := &browser{t: t, origin: server.URL}
	files, _ := filepath.Glob(filepath.Join(dir, "*.html.gz"))
	if len(files) == 0 {
		t.Fatalf("no pages in %s", dir)
	}
	for _, file := range files {
		b.ids = append(b.ids, strings.TrimSuffix(filepath.Base(file), ".html.gz"))
	}
	return b
}

// each calls try for the pages with these ids, in a new process for every few, as one may only last for harness.Patience.
func (b *browser) each(ids []string, try func(url string)) {
	for batch := range slices.Chunk(ids, 50) {
		pipe, err := driver.StartPipe(harness.NewHome(b.t).Gander("--engine", "static", "--only-host", "127.0.0.1"))
		if err != nil {
			b.t.Fatal(err)
		}
		b.client = &driver.RPC{Messages: pipe}
		for _, b.page = range batch {
			try(b.origin + "/" + b.page)
		}
		_ = pipe.Stdin.Close()
	}
}

// call fails the test if the method fails.
func (b *browser) call(method string, params args, into any) json.RawMessage {
	b.t.Helper()
	encoded, _ := json.Marshal(params)
	reply, err := b.client.Call(method, encoded)
	if err != nil {
		b.t.Fatalf("page %s, %s: %v", b.page, method, err)
	}
	if reply.Code != "" {
		b.t.Errorf("page %s, %s %s: %s", b.page, method, encoded, reply.Message)
	} else if into != nil {
		_ = json.Unmarshal(reply.Result, into)
	}
	return reply.Result
}

// tool fails the test if the tool fails.
func (b *browser) tool(name string, arguments args) string {
	b.t.Helper()
	var reply struct {
		Text    string
		IsError bool `json:"is_error"`
	}
	if b.call("dispatch_tool", args{"name": name, "arguments": arguments}, &reply); reply.IsError {
		b.t.Errorf("page %s, %s %v: %s", b.page, name, arguments, reply.Text)
	}
	return reply.Text
}

// quoted returns the page's own text in a tool's reply.
func quoted(reply string) string {
	_, text, _ := strings.Cut(reply, "<page>\n")
	text, _, _ = strings.Cut(text, "\n</page>")
	return text
}

func medianAndMax(sizes []int) (median, largest int) {
	slices.Sort(sizes)
	return sizes[len(sizes)/2], sizes[len(sizes)-1]
}
