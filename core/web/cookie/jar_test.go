package cookie

import (
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var epoch = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// testJar returns a jar and the time that it believes it is.
func testJar() (*Jar, *time.Time) {
	jar, now := NewJar(), epoch
	jar.now = func() time.Time { return now }
	return jar, &now
}

func at(raw string) *url.URL {
	u, err := url.Parse(raw)
	if err != nil {
		panic(err)
	}
	return u
}

func receive(jar *Jar, from string, lines ...string) {
	for _, line := range lines {
		_ = jar.Receive(at(from), Context{}, line)
	}
}

func wantHeader(t *testing.T, jar *Jar, to string, ctx Context, want string) {
	t.Helper()
	if got := jar.Header(at(to), ctx); got != want {
		t.Errorf("header for %s %+v = %q, want %q", to, ctx, got, want)
	}
}

func TestReceiveThenSend(t *testing.T) {
	const site = "https://a.test/"
	tests := []struct{ name, from, lines, to, want string }{
		{"host-only stays on its host", site, "a=1", "https://www.a.test/", ""},
		{"domain covers subdomains", site, "a=1; Domain=.A.test", "https://x.y.a.test/", "a=1"},
		{"domain is not a string suffix", site, "a=1; Domain=a.test", "https://ba.test/", ""},
		{"foreign domain", site, "a=1; Domain=b.test", "https://b.test/", ""},
		{"public suffix", "https://a.co.uk/", "a=1; Domain=co.uk", "https://a.co.uk/", ""},
		{"above a private suffix", "https://a.s3.amazonaws.com/", "a=1; Domain=amazonaws.com", "https://www.amazonaws.com/", ""},
		{"host that is a suffix", "https://github.io/", "a=1; Domain=github.io\nb=2", "https://github.io/", "a=1; b=2"},
		{"suffix does not share", "https://github.io/", "a=1; Domain=github.io", "https://x.github.io/", ""},
		{"part of an address", "http://127.0.0.1/", "a=1; Domain=0.0.1", "http://127.0.0.1/", ""},
		{"ports share", "http://[::1]:1/", "a=1", "http://[::1]:2/", "a=1"},
		{"default path", site + "x/y", "a=1", site + "x/z", "a=1"},
		{"path is not a string prefix", site, "a=1; Path=/x", site + "xy", ""},
		{"longer path, then older", site, "b=1\na=1\nc=1; Path=/x\nb=2", site + "x", "c=1; b=2; a=1"},
		{"secure not sent in clear", site, "a=1; Secure", "http://a.test/", ""},
		{"secure not set in clear", "http://a.test/", "a=1; Secure", site, ""},
		{"loopback is trusted", "http://127.0.0.1/", "a=1; Secure", "http://127.0.0.1/", "a=1"},
		{"localhost is trusted", "http://app.localhost/", "a=1; Secure", "http://app.localhost/", "a=1"},
		{"prefixes", site, "__Secure-a=1\n__secure-b=1\n__Secure-c=1; Secure\n__Host-d=1; Secure\n" +
			"__Host-e=1; Secure; Path=/; Domain=a.test\n__Host-f=1; Secure; Path=/\n=__Host-g=1", site, "__Secure-c=1; __Host-f=1"},
		{"none needs secure", site, "a=1; SameSite=None", site, ""},
		{"nameless, empty and spaced", site, "bare\n b = x y \nc=\n=", site, "bare; b=x y; c="},
		{"quotes and UTF-8 are kept", site, `a="é,=1"`, site, `a="é,=1"`},
		{"control character", site, "a=1\x00", site, ""},
		{"too large", site, "a=" + strings.Repeat("x", 4096), site, ""},
		{"long attribute is ignored", site, "a=1; Path=/" + strings.Repeat("x", 1024), site, "a=1"},
		{"max-age deletes", site, "a=1\nb=1\na=; Max-Age=0\nb=; Max-Age=-99999999999999999999", site, ""},
		{"past date deletes", site, "a=1\na=; expires=Thu, 01-Jan-1970 00:00:00 GMT", site, ""},
		{"max-age beats expires", site, "a=1; Max-Age=9; Expires=1 Jan 2000 0:0:0", site, "a=1"},
		{"bad max-age is ignored", site, "a=1; Max-Age=0x", site, "a=1"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			jar, _ := testJar()
			receive(jar, tt.from, strings.Split(tt.lines, "\n")...)
			wantHeader(t, jar, tt.to, Context{}, tt.want)
		})
	}
}

func TestSameSite(t *testing.T) {
	const site = "https://a.test/"
	jar, now := testJar()
	receive(jar, site, "s=1; SameSite=strict", "l=1; SameSite=Lax", "d=1", "n=1; SameSite=None; Secure")
	post := Context{CrossSite: true, TopLevel: true, Method: "POST"}
	wantHeader(t, jar, site, Context{Method: "POST"}, "s=1; l=1; d=1; n=1")
	wantHeader(t, jar, site, Context{CrossSite: true, TopLevel: true}, "l=1; d=1; n=1")
	wantHeader(t, jar, site, Context{CrossSite: true}, "n=1")
	wantHeader(t, jar, site, post, "d=1; n=1")
	*now = now.Add(3 * time.Minute)
	wantHeader(t, jar, site, post, "n=1")

	if jar.Receive(at(site), Context{CrossSite: true}, "x=1") == nil {
		t.Error("a cross-site subresource set a Lax cookie")
	}
	if err := jar.Receive(at(site), post, "x=1; SameSite=Strict"); err != nil {
		t.Errorf("a navigation could not set a Strict cookie: %v", err)
	}
	for other, want := range map[string]bool{"wss://x.a.test:8/": true, "http://a.test/": false, "https://b.test/": false} {
		if IsSameSite(at(site), at(other)) != want {
			t.Errorf("IsSameSite(%s) = %v", other, !want)
		}
	}
}

func TestProtectedCookies(t *testing.T) {
	const site = "https://a.test/"
	jar, _ := testJar()
	receive(jar, site, "h=1; HttpOnly", "s=1; Secure")
	for _, line := range []string{"h=2", "h=; Max-Age=0", "x=1; HttpOnly"} {
		if jar.Receive(at(site), Context{Script: true}, line) == nil {
			t.Errorf("a script set %q", line)
		}
	}
	receive(jar, "http://www.a.test/", "s=2; Domain=a.test")
	wantHeader(t, jar, site, Context{}, "h=1; s=1")
	wantHeader(t, jar, site, Context{Script: true}, "s=1")
}

func TestExpiry(t *testing.T) {
	jar, now := testJar()
	receive(jar, "https://a.test/", "short=1; Max-Age=60", "long=1; Max-Age=99999999999999999999", "session=1")
	*now = epoch.Add(time.Minute)
	wantHeader(t, jar, "https://a.test/", Context{}, "long=1; session=1")
	*now = epoch.Add(maxLifetime)
	if jar.Len() != 1 {
		t.Errorf("after 400 days the jar holds %v", jar.List(""))
	}
}

func TestParseDate(t *testing.T) {
	for text, want := range map[string]string{
		"Sun, 06 Nov 1994 08:49:37 GMT":    "1994-11-06 08:49:37",
		"Sunday, 06-Nov-94 08:49:37 GMT":   "1994-11-06 08:49:37",
		"Sun Nov  6 8:49:37 1994":          "1994-11-06 08:49:37",
		"1:2:3pm 15th APRIL 69 (whatever)": "2069-04-15 01:02:03",
		"30 Feb 2020 00:00:00":             "",
		"1 Jan 1600 00:00:00":              "",
		"1 Jan 2020 00:60:00":              "",
		"1 Jan 2020":                       "",
	} {
		date, ok := parseDate(text)
		if got := date.Format(time.DateTime); ok != (want != "") || ok && got != want {
			t.Errorf("parseDate(%q) = %s, %v; want %q", text, got, ok, want)
		}
	}
}

func TestSetListDelete(t *testing.T) {
	jar, _ := testJar()
	var seen []string
	jar.Observe(func(c Cookie) { seen = append(seen, fmt.Sprint(c.Value, c.Sensitive)) })
	err := jar.Set(
		Cookie{Name: "a", Value: "1", Domain: ".Bücher.test", Sensitive: true},
		Cookie{Name: "b", Value: "2", Domain: "localhost:3000"},
	)
	if err != nil {
		t.Fatal(err)
	}
	receive(jar, "https://xn--bcher-kva.test/", "a=3; Domain=xn--bcher-kva.test")
	want := []Cookie{{Name: "a", Value: "3", Domain: "xn--bcher-kva.test", Path: "/", Created: epoch, Sensitive: true}}
	if diff := cmp.Diff(want, jar.List("www.bücher.test")); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"1true", "2false", "3true"}, seen); diff != "" {
		t.Error(diff)
	}
	wantHeader(t, jar, "http://localhost/", Context{}, "b=2")
	if jar.Delete("b", "LOCALHOST") != 1 || jar.Delete("b", "localhost") != 0 {
		t.Error("Delete miscounted")
	}
	for _, bad := range []Cookie{
		{Name: "x", Domain: "co.uk"}, {Name: "x", Domain: "https://a.test"}, {Name: "x"}, {Name: "x", Domain: "b\xfccher.test"},
		{Name: "x", Value: "1\r\nHost: b", Domain: "a.test"}, {Name: "x", Value: "1; y=2", Domain: "a.test"},
	} {
		if jar.Set(Cookie{Name: "fine", Domain: "a.test"}, bad) == nil || jar.Len() != 1 {
			t.Errorf("Set(%+v) stored something", bad)
		}
	}
}

func TestChanges(t *testing.T) {
	const site = "https://a.test/"
	jar, _ := testJar()
	wantChanges := func(want string) {
		t.Helper()
		var got []string
		for _, change := range jar.TakeChanges() {
			got = append(got, map[bool]string{true: "-", false: "+"}[change.Deleted]+change.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("changes = %v, want %q", got, want)
		}
	}
	jar.Restore([]Cookie{{Name: "old", Value: "1", Domain: "a.test", Path: "/", HostOnly: true}})
	receive(jar, site, "old=1", "brief=1", "brief=; Max-Age=0")
	wantChanges("")
	receive(jar, site, "b=1", "a=1", "old=; Max-Age=0", "old=2", "old=; Max-Age=0")
	wantChanges("-old +b +a")
	jar.Delete("a", "a.test")
	wantChanges("-a")
	jar.Clear()
	wantChanges("-b")
}

func TestEviction(t *testing.T) {
	jar, _ := testJar()
	receive(jar, "https://other.test/", "kept=1")
	receive(jar, "https://a.test/", "login=1; Secure")
	for i := range 1000 {
		receive(jar, fmt.Sprintf("https://h%d.a.test/", i), "junk=1")
	}
	if jar.Len() != maxPerSite+1 {
		t.Errorf("a flood left %d cookies", jar.Len())
	}
	wantHeader(t, jar, "https://a.test/", Context{}, "login=1")
	wantHeader(t, jar, "https://h999.a.test/", Context{}, "junk=1")

	for i := range maxCookies + 100 {
		receive(jar, fmt.Sprintf("https://s%d.test/", i), "a=1")
		if i == maxCookies/2 {
			wantHeader(t, jar, "https://other.test/", Context{}, "kept=1")
		}
	}
	if n := jar.Len(); n > maxCookies || n < maxCookies*9/10 {
		t.Errorf("a full jar holds %d cookies", n)
	}
	wantHeader(t, jar, "https://other.test/", Context{}, "kept=1")
	wantHeader(t, jar, "https://s0.test/", Context{}, "")
}

func TestConcurrentUse(t *testing.T) {
	jar := NewJar()
	var wg sync.WaitGroup
	for i := range 8 {
		wg.Go(func() {
			for n := range 20 {
				receive(jar, "https://a.test/", fmt.Sprintf("c%d_%d=1", i, n))
				jar.Header(at("https://a.test/"), Context{})
				jar.TakeChanges()
			}
		})
	}
	if wg.Wait(); jar.Len() != 160 {
		t.Errorf("the jar holds %d cookies, want 160", jar.Len())
	}
}

func BenchmarkHeader(b *testing.B) {
	for _, size := range []int{100, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			jar, u := NewJar(), at("https://www.s1.test/x")
			for i := range size {
				receive(jar, fmt.Sprintf("https://www.s%d.test/", i/10), fmt.Sprintf("c%d=value", i))
			}
			for b.Loop() {
				jar.Header(u, Context{})
			}
		})
	}
}
