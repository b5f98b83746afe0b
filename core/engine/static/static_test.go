package static

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"gander/core/child"
	"gander/core/engine"
	"gander/core/pdf"
	"gander/core/web"
	"gander/core/web/cookie"
)

func TestMain(m *testing.M) {
	child.Main(pdf.Task)
	os.Exit(m.Run())
}

func held(t *testing.T, contentType, body string) engine.Page {
	t.Helper()
	p, err := FromResponse(t.Context(), &web.Response{
		URL: "https://example.com/a", Header: http.Header{"Content-Type": {contentType}}, Body: body, Size: int64(len(body)),
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func textOf(p engine.Page) string { return p.Document().Text(p.Document().Body()) }

func TestKinds(t *testing.T) {
	const (
		png      = "\x89PNG\r\n\x1a\n\x00\x00"
		rss      = "<rss><channel><title>News</title></channel></rss>"
		smallPDF = "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages<</Kids[<</Contents 2 0 R>>]>>>>endobj\n" +
			"2 0 obj<</Length 23>>stream\nBT/F 9 Tf(Printed)Tj ET\nendstream endobj"
	)
	tests := []struct {
		contentType, body string
		kind              engine.Kind
		text              string
	}{
		{"Text/HTML", "a <b>b</b>", engine.KindHTML, "a b"},
		{"text/html", "", engine.KindHTML, ""},
		{"text/html", "<p>a\x00b", engine.KindHTML, "ab"},
		{"text/html", "[draft] <b>a</b>", engine.KindHTML, "[draft] a"},
		{"", "<!DOCTYPE html><p>a", engine.KindHTML, "a"},
		{"application/octet-stream", "\uFEFF<html><p>a", engine.KindHTML, "a"},
		{"application/pdf", "<html><p>Log in", engine.KindHTML, "Log in"},
		{"application/xhtml+xml", `<html><head><script src="a"/></head><body>a</body></html>`, engine.KindHTML, "a"},
		{"text/plain", "<html><b>a</b>", engine.KindText, "<html><b>a</b>"},
		{"text/html", `{"a":"<b>&amp;"}`, engine.KindText, `{"a":"<b>&amp;"}`},
		{"application/problem+json", `{}`, engine.KindText, `{}`},
		{"application/yaml", "BM: 1", engine.KindText, "BM: 1"},
		{"image/svg+xml", "<svg/>", engine.KindText, "<svg/>"},
		{"text/plain", rss, engine.KindText, rss},
		{"text/xml", rss, engine.KindFeed, "News"},
		{"text/html", rss, engine.KindFeed, "News"},
		{"text/html", smallPDF, engine.KindPDF, "Printed"},
		{"text/html", png, engine.KindBinary, "[Binary content: image/png, 10 bytes]"},
		{"image/gif", "GIF89a", engine.KindBinary, "[Binary content: image/gif, 6 bytes]"},
		{"text/plain", "\x01\x02\xff", engine.KindBinary, "[Binary content: application/octet-stream, 3 bytes]"},
		{"text/plain", strings.Repeat("text ", 400) + strings.Repeat("\x00\x01\xff", 9), engine.KindBinary, "[Binary content: application/octet-stream, 2027 bytes]"},
		{"text/html", strings.Repeat("<br>", 400) + "before " + strings.Repeat("\x00\xffjunk\x01", 9) + "after", engine.KindHTML, "before after"},
		{"a/\xff", "\x01", engine.KindBinary, "[Binary content: application/octet-stream, 1 bytes]"},
		{"application/x-own", "\x01", engine.KindBinary, "[Binary content: application/x-own, 1 bytes]"},
	}
	for _, tt := range tests {
		p := held(t, tt.contentType, tt.body)
		if p.Kind() != tt.kind || textOf(p) != tt.text || p.Kind().Verbatim() && p.Source() != tt.text {
			t.Errorf("%s %q: got %s %q, want %s %q", tt.contentType, tt.body, p.Kind(), textOf(p), tt.kind, tt.text)
		}
	}
	if kind := held(t, "text/plain", strings.Repeat(strings.Repeat("text ", 40)+"\x01", 20)).Kind(); kind != engine.KindText {
		t.Errorf("stray control bytes make a text %s", kind)
	}
	if notes := held(t, "", "%PDF-1.4").Notes(); len(notes) != 1 || !strings.Contains(notes[0], "damaged") {
		t.Errorf("a damaged PDF has the notes %q", notes)
	}
}

func TestCharsets(t *testing.T) {
	const shiftJIS = "\x93\xfa\x96\x7b"
	padding := "<script>" + strings.Repeat(" ", 2000) + "'<meta charset=gbk>'</script>"
	tests := []struct{ contentType, body, want string }{
		{"text/html; charset=gbk", "\uFEFFé", "é"},
		{"text/html", "\xff\xfe<\x00p\x00>\x00\xe9\x00", "é"},
		{"text/plain; charset=utf-16be", "\x00a\x00\xe9", "aé"},
		{`text/html; charset="Shift_JIS"`, "<meta charset=gbk>" + shiftJIS, "日本"},
		{"text/html; charset=bogus", "<META CHARSET='Shift_JIS'>" + shiftJIS, "日本"},
		{"text/html", padding + `<meta content="text/html; charset=sjis" http-equiv=Content-Type>` + shiftJIS, "日本"},
		{"text/html", "<meta charset=iso-2022-jp>\x1b$BF|K\\\x1b(B", "日本"},
		{"text/html", "<meta charset=utf-16>é", "é"},
		{"text/html", padding + "é", "é"},
		{"text/html", "<body>" + padding + "<meta charset=gbk>é", "é"},
		{"text/html", "\x93caf\xe9\x94", "“café”"},
		{"text/html; charset=utf-8", "a\xffb", "a\uFFFDb"},
		{"text/plain", "<meta charset=gbk>é", "<meta charset=gbk>é"},
		{"text/xml", "<?xml version='1.0' encoding='Shift_JIS'?><feed><title>" + shiftJIS + "</title></feed>", "日本"},
	}
	for _, tt := range tests {
		if p := held(t, tt.contentType, tt.body); textOf(p) != tt.want || !utf8.ValidString(p.Source()) {
			t.Errorf("%s %.60q: got %q, want %q", tt.contentType, tt.body, textOf(p), tt.want)
		}
	}
}

func refresh(content string) string { return `<meta http-equiv="Refresh" content="` + content + `">` }

func TestForwardsTo(t *testing.T) {
	article := "<p>" + strings.Repeat("Words to read. ", 40)
	script := func(code string) string { return "<script>" + code + "</script>" }
	for body, want := range map[string]string{
		refresh("0;url=/b") + article:                       "/b",
		refresh(" 3 , URL = '/b?c=d' x"):                    "/b?c=d",
		"<base href=/v2/>" + refresh("0.5 b"):               "/v2/b",
		refresh("3;url=/b") + article:                       "",
		refresh("600;url=/b"):                               "",
		refresh("0"):                                        "",
		refresh("0;url=#top"):                               "",
		refresh("soon;url=/b"):                              "",
		"<noscript>" + refresh("0;url=/b") + "</noscript>":  "",
		script(`location = "/b"`):                           "/b",
		script(`window.location.href='\/b?c\x3d1\u0026d';`): "/b?c=1&d",
		script("/* go */ window.opener = null; // now\n top.location.replace('/b')"): "/b",
		script(`location = "/b"`) + article:                                          "",
		script(`location = "/b"`) + "<input name=user>":                              "",
		script(`if (old) location = "/b"`):                                           "",
		script(`function go() { location = "/b" }`):                                  "",
		script("// location = '/b'\n"):                                               "",
		script(`var location = "/b"`):                                                "",
		script(`location = "/b" + id`):                                               "",
		script("location = '/b'\n + id"):                                             "",
		`<script type=text/plain>location = "/b"</script>`:                           "",
	} {
		got := ""
		if target, ok := held(t, "text/html", body).(*page).forwardsTo(); ok {
			got = target.RequestURI()
		}
		if got != want {
			t.Errorf("%.90q forwards to %q, want %q", body, got, want)
		}
	}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func load(t *testing.T, req *web.Request) engine.Page {
	t.Helper()
	network, err := web.NewNetwork(web.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer network.Close()
	p, err := New(web.NewClient(network, cookie.NewJar())).Load(web.WithCaller(context.Background(), web.CallerLocal), req)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestRefreshChains(t *testing.T) {
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		next := map[string]string{"/ping": "/pong", "/pong": "/ping", "/gate": "/pass", "/pass": "/gate", "/file": "file:///nowhere"}[r.URL.Path]
		switch {
		case r.URL.Path == "/pass":
			w.Header().Set("Set-Cookie", "seen=1")
		case r.URL.Path == "/gate" && len(r.Cookies()) > 0:
			next = ""
		case strings.HasPrefix(r.URL.Path, "/x"):
			next = r.URL.Path + "x"
		}
		w.Header().Set("Refresh", "0; url="+next)
		_, _ = io.WriteString(w, "<p>")
	})
	tests := []struct{ start, end, note string }{
		{"/gate", "/gate", ""},
		{"/ping", "/ping", "leads back"},
		{"/file", "/file", "not opened"},
		{"/x", "/xxxxxx", "stopped after 5"},
	}
	for _, tt := range tests {
		p := load(t, &web.Request{URL: site + tt.start})
		if notes := strings.Join(p.Notes(), ""); p.Response().URL != site+tt.end || !strings.Contains(notes, tt.note) || (notes == "") != (tt.note == "") {
			t.Errorf("%s ended at %s with the notes %q", tt.start, p.Response().URL, notes)
		}
	}
}

func TestRefreshIsThePagesRequest(t *testing.T) {
	var got []string
	handler := func(w http.ResponseWriter, r *http.Request) {
		got = append(got, fmt.Sprint(r.Method, " ", r.ContentLength, " ", r.Header.Get("Sec-Fetch-Site"), " ", r.Header["X-Key"]))
		_, _ = io.WriteString(w, "<html>"+refresh("0;url="+r.URL.Query().Get("to")))
	}
	first, second := serve(t, handler), serve(t, handler)
	load(t, &web.Request{Method: "POST", URL: first + "/?to=/?to=" + second, Body: []byte("a"), Header: http.Header{"X-Key": {"k"}}})
	if diff := cmp.Diff([]string{"POST 1 none [k]", "GET 0 same-origin [k]", "GET 0 same-site []"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestSavedPage(t *testing.T) {
	site := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<p>page") })
	path := filepath.Join(t.TempDir(), "page")
	p := load(t, &web.Request{URL: site, SaveTo: func(*web.Response) (string, error) { return path, nil }})
	if want := "[Downloaded text/html, 7 bytes to " + path + "]"; p.Kind() != engine.KindSaved || p.Source() != want {
		t.Errorf("got %s %q, want %q", p.Kind(), p.Source(), want)
	}
}

func TestDeepNesting(t *testing.T) {
	for contentType, body := range map[string]string{
		"text/html":           strings.Repeat("<div>", 100_000) + "kept",
		"application/rss+xml": "<rss><channel><item><title>kept</title></item>" + strings.Repeat("<item>", 100_000),
		"application/json":    `["kept",` + strings.Repeat("[", 100_000),
	} {
		if got := textOf(held(t, contentType, body)); !strings.Contains(got, "kept") {
			t.Errorf("%s gave %.80q", contentType, got)
		}
	}
}
