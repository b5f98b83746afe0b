//go:build linux

package faults

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gander/conformance/harness"
)

// badSite has a path for each way in which a server fails, and at / the page that its query gives.
type badSite struct {
	URL string
	// posts counts the POSTs, and stalled the requests to /mute.
	posts, stalled atomic.Int64
}

func newBadSite(t *testing.T) *badSite {
	site, mux := new(badSite), http.NewServeMux()
	const half = "/* <p>The first half of it"
	var zipped bytes.Buffer
	compressor := gzip.NewWriter(&zipped)
	fmt.Fprint(compressor, half, strings.Repeat(" and the rest", 100))
	compressor.Close()
	cutZip := zipped.String()[:zipped.Len()-12]

	// Each is what is sent before the connection is closed, or reset.
	for path, end := range map[string]struct {
		sent  string
		reset bool
	}{
		"/reset":        {"", true},
		"/reset-header": {"HTTP/1.1 200 OK\r\nContent-Ty", true},
		"/reset-body":   {"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n" + half, true},
		"/cut-length":   {"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n" + half, false},
		"/cut-chunks":   {fmt.Sprintf("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n", len(half), half), false},
		"/cut-gzip":     {"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n" + cutZip, false},
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			conn, _, _ := http.NewResponseController(w).Hijack()
			if _, _ = io.WriteString(conn, end.sent); end.reset {
				_ = conn.(*net.TCPConn).SetLinger(0)
			}
			conn.Close()
		})
	}
	mux.HandleFunc("/mute", func(_ http.ResponseWriter, r *http.Request) {
		site.stalled.Add(1)
		<-r.Context().Done()
	})
	mux.HandleFunc("/stall", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, half)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/events", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/uncached", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprint(w, "unread")
	})
	mux.HandleFunc("/empty.js", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Type", "text/javascript") })
	mux.HandleFunc("/drip", func(w http.ResponseWriter, r *http.Request) {
		for ; r.Context().Err() == nil; time.Sleep(10 * time.Millisecond) {
			fmt.Fprint(w, "x")
			w.(http.Flusher).Flush()
		}
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "<!doctype html><body><p>A page with words of its own</p>", r.FormValue("html"))
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, _ = io.Copy(io.Discard, r.Body); r.Method == http.MethodPost {
			site.posts.Add(1)
		}
		mux.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	site.URL = server.URL
	return site
}

// awaitPartFile returns once a download into the folder is under way.
func awaitPartFile(t *testing.T, folder string) {
	harness.WaitUntil(t, "the download has begun", func() bool { return harness.Must(filepath.Glob(folder+"/.*.part")) != nil })
}
