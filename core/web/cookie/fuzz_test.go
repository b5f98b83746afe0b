package cookie

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// FuzzCookies reads a text as Set-Cookie lines, as a date and as a cookies.txt file.
func FuzzCookies(f *testing.F) {
	for _, seed := range []string{
		"a=1; Domain=.a.co.uk; Path=/x; Expires=Sun, 06 Nov 2030 08:49:37 GMT; SameSite=Lax",
		"__Host-a=\"1\"; Secure; Max-Age=5; Domain=co.uk", "__Secure-a=b c; secure; httponly; samesite=none; path=/",
		"nameless", "a=1\na=2; Path=/x\na=; Max-Age=0", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 2034",
		netscapeFile, "[::1]:80 false / true -1 a b c", "bücher.test\tTRUE\t/\tFALSE\t1e10\t\tv",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		jar, _ := testJar()
		for line := range strings.SplitSeq(text, "\n") {
			receive(jar, fuzzedURL, line)
			checkAgainstNetHTTP(t, line)
		}
		checkScope(t, jar)
		checkSaved(t, jar)
		checkDate(t, text)
		checkFile(t, text)
	})
}

const fuzzedURL = "https://www.a.co.uk/x/y"

// checkScope checks that a site's cookies go only where they may, each as one pair of the header.
func checkScope(t *testing.T, jar *Jar) {
	wantHeader(t, jar, "https://b.co.uk/x/y", Context{}, "")
	wantHeader(t, jar, "https://co.uk/x/y", Context{}, "")
	for _, to := range []string{fuzzedURL, "http://www.a.co.uk/x/y", "https://a.co.uk/", "https://z.www.a.co.uk/x"} {
		u, want := at(to), 0
		for _, c := range jar.List("") {
			onHost := u.Host == c.Domain || !c.HostOnly && strings.HasSuffix(u.Host, "."+c.Domain)
			onPath := u.Path == c.Path || strings.HasPrefix(u.Path, strings.TrimSuffix(c.Path, "/")+"/")
			if onHost && onPath && !c.HTTPOnly && (!c.Secure || u.Scheme == "https") {
				want++
			}
		}
		header := jar.Header(u, Context{Script: true})
		if pairs := strings.FieldsFunc(header, func(r rune) bool { return r == ';' }); len(pairs) != want || strings.ContainsAny(header, "\r\n\x00") {
			t.Fatalf("%s gets %q, want %d cookies", to, header, want)
		}
	}
}

// checkSaved checks that whatever a site may set survives export and import.
func checkSaved(t *testing.T, jar *Jar) {
	file := string(FormatNetscape(jar.List("")))
	if back, err := reformat(file); back != file {
		t.Fatalf("%q was read back as %q, %v", file, back, err)
	}
}

func checkAgainstNetHTTP(t *testing.T, line string) {
	got, err := parseSetCookie(line, at(fuzzedURL), epoch)
	want, otherErr := http.ParseSetCookie(line)
	// The standard library drops quotes and the attributes that are not ASCII, and keeps spaces before a value or after a name.
	if err != nil || otherErr != nil || len(want.Unparsed) > 0 || strings.Contains(line, `"`) || len(line) > maxAttributeBytes {
		return
	}
	if got.Name != want.Name || got.Value != trim(want.Value) || got.Secure != want.Secure || got.HTTPOnly != want.HttpOnly ||
		want.MaxAge < 0 && !got.Expired(epoch) || want.SameSite == http.SameSiteStrictMode && got.SameSite != SameSiteStrict {
		t.Fatalf("%q gave %+v; net/http has %+v", line, got, *want)
	}
}

func checkDate(t *testing.T, text string) {
	want, err := time.Parse(http.TimeFormat, text)
	if got, ok := parseDate(text); err == nil && want.Year() > 1600 && (!ok || !got.Equal(want.Truncate(time.Second))) {
		t.Fatalf("%q is %v, %v; want %v", text, got, ok, want)
	}
}

// checkFile checks that a file means the same when written out again, and with other line ends.
func checkFile(t *testing.T, text string) {
	once, err := reformat(text)
	if err != nil {
		return
	}
	for _, form := range []string{once, strings.ReplaceAll(text, "\n", "\r\n")} {
		twice, err := reformat(form)
		if diff := cmp.Diff(once, twice); diff != "" || err != nil {
			t.Fatalf("%q: %v %s", form, err, diff)
		}
	}
}
