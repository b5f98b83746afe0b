//go:build linux

package soak

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Addresses and contents never repeat, so a cache without a bound shows as growth. @ is the request's id.
const (
	article = `<!doctype html><title>Article @</title><link rel=stylesheet href="/sheet?id=@"><main><h1>Article @</h1>
<a href="/article?id=@-next">Next</a> <a href="/article?id=@-tab" target=_blank>Aside</a> <a href="/file?id=@">Export</a>
<form method=post action="/sign-in?id=@"><input name=user><input name=password type=password><button>Sign in</button></form>
<table><tr><th>Goose<th>Seen<tr><td>Greylag<td>@</table>`
	section = `<section class=c@><h2>Geese</h2><p>They fly <b>south</b> in a <a href="/article?id=@">wedge</a>, and take turns at its head.</section>`
	app     = `<!doctype html><title>App</title><div id=root></div><script src="/app.js?id=@"></script>`
	// The script leaves a timer, a socket and a request open.
	script = `const root = document.getElementById('root');
fetch('/data?id=@').then(reply => reply.json()).then(data => {
  root.innerHTML = '<h1>Rendered ' + data.id + '</h1><button>Add</button><ul></ul>';
  root.querySelector('button').onclick = () => { root.querySelector('ul').innerHTML += '<li>Added @'; localStorage.last = '@' };
  console.log('ready @');
  setTimeout(() => { new EventSource('/stream'); new WebSocket('ws://' + location.host + '/socket') });
  setInterval(() => {}, 5000);
})`
)

// newSite returns the origin of all the pages that the chores use.
func newSite(t *testing.T) string {
	mux := http.NewServeMux()
	for path, file := range map[string]struct{ mediaType, body string }{
		"/article": {"text/html", article + strings.Repeat(section, 150)},
		"/sheet":   {"text/css", ".hidden-@ { display: none }"},
		"/app":     {"text/html", app},
		"/app.js":  {"text/javascript", script},
		"/data":    {"application/json", `{"id":"@"}`},
		"/file":    {"application/zip", strings.Repeat("\x00@", 20000)},
		"/paper":   {"application/pdf", onePagePDF("Geese on paper")},
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", file.mediaType)
			w.Header().Set("Cache-Control", "max-age=3600")
			_, _ = io.WriteString(w, strings.ReplaceAll(file.body, "@", r.FormValue("id")))
		})
	}
	mux.HandleFunc("POST /sign-in", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "session", Value: rand.Text()})
		http.SetCookie(w, &http.Cookie{Name: "brief-" + r.FormValue("id"), Value: "1", MaxAge: 1})
		http.Redirect(w, r, "/article?id="+r.FormValue("user"), http.StatusSeeOther)
	})
	mux.HandleFunc("/hang", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	mux.HandleFunc("/stream", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/cut", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000")
		_, _ = io.WriteString(w, "<p>Half")
	})
	mux.HandleFunc("/socket", func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			_, _, _ = conn.ReadMessage() // until the page has gone
			conn.Close()
		}
	})
	server := httptest.NewUnstartedServer(mux)
	server.Config.IdleTimeout = time.Hour // Connections are gander's to close.
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func onePagePDF(text string) string {
	content := fmt.Sprintf("BT /F1 12 Tf 72 720 Td (%s) Tj ET", text)
	file, index := "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
	for i, object := range []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
		fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content),
		"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
	} {
		index += fmt.Sprintf("%010d 00000 n \n", len(file))
		file += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%s%strailer\n<</Size 6/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", file, index, len(file))
}
