package config

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"gander/core/protocol"
)

// isolate gives the test an empty home folder and none of our variables.
func isolate(t *testing.T) (home string) {
	home = t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	for _, alias := range aliases {
		t.Setenv(alias.ours, "")
		t.Setenv(alias.theirs, "")
	}
	return home
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, path string) *Config {
	t.Helper()
	cfg, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func wantError(t *testing.T, path, want string) {
	t.Helper()
	_, err := Load(path)
	coded, ok := errors.AsType[*protocol.Error](err)
	if !ok || coded.Code != protocol.CodeConfigError || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("error = %v\nwant a config error with %q and no secret", err, want)
	}
}

func TestEverySetting(t *testing.T) {
	home, dir := isolate(t), t.TempDir()
	t.Setenv("TEST_TOKEN", "hunter2\n")
	token := Source{Value: "hunter2", ValueEnv: "TEST_TOKEN"}
	want := &Config{
		Version: int64(1),
		Session: Session{
			StartURL: "https://app.test/", UserAgent: "café/1", TimeoutSecs: 12, Persistence: PersistMemory,
			SessionPath: filepath.Join(dir, "state", "session.enc"), FilesDir: filepath.Join(home, "files"),
			Engine: "static", MaxEngine: "script",
			Defaults: FetchDefaults{MaxTokens: 900, StripNav: true, IncludeImages: true},
		},
		Limits:  Limits{MaxBodyBytes: 1000, MaxDownloadBytes: 1 << 30, MaxRequestBytes: 32 << 20, MaxPageBytes: 1 << 30, MaxScriptSecs: 5},
		Network: Network{CAFile: filepath.Join(dir, "ca.pem"), AllowHosts: []string{"nas.test:8080", "127.0.0.0/8"}, OnlyHosts: []string{"*.app.test"}},
		Search:  Search{Engine: "https://searx.test/search?q={}&format=json", Format: SearchSearXNG},
		Auth: map[string]AuthProfile{
			"GitHub": {Source: token, Header: "Authorization", ValuePrefix: "Bearer ", Domains: Domains{"api.test"}},
		},
		Cookies: []Cookie{{Source: token, Name: "sid", Domain: "app.test", Path: "/", Secure: true, HTTPOnly: true, Sensitive: true}},
		Storage: []StorageItem{{Origin: "https://app.test", Key: "theme"}},
		Headers: []HeaderRule{
			{Domains{"*.app.test"}, map[string]string{"accept-language": "nb", "X-Team": "a"}},
			{Domains{"www.app.test"}, map[string]string{"X-Team": "b"}},
		},
		Security: Security{
			SensitiveCookies: []string{"Login"}, SensitiveHeaders: Default().Security.SensitiveHeaders,
			Patterns: map[string]string{"ticket": `TKT-\d{6}`}, JSONL: Redaction{Redact: true},
		},
	}
	clean, err := os.ReadFile("testdata/full.toml")
	if err != nil {
		t.Fatal(err)
	}
	notepad := "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n")
	powerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(notepad)
	shouted := strings.Replace(string(clean), "persistence = \"memory\"", "Persistence = \"Memory\"", 1)
	for i, text := range []string{string(clean), notepad, powerShell, shouted} {
		if diff := cmp.Diff(want, load(t, write(t, filepath.Join(dir, "config.toml"), text))); diff != "" {
			t.Errorf("spelling %d: %s", i, diff)
		}
	}

	if diff := cmp.Diff(http.Header{"Accept-Language": {"nb"}, "X-Team": {"b"}}, want.HeadersFor("www.app.test")); diff != "" {
		t.Error(diff)
	}
	if got := want.Search.URL("a&b c"); got != "https://searx.test/search?q=a%26b+c&format=json" {
		t.Errorf("search URL = %s", got)
	}
	if s := want.Security; !s.IsSensitiveCookie("my_LOGIN") || s.IsSensitiveCookie("sid") || !s.IsSensitiveHeader("X-API-Key") {
		t.Error("sensitive names are misjudged")
	}
}

func TestMistakes(t *testing.T) {
	isolate(t)
	for text, want := range map[string]string{
		"[session]\n\ntimeout_sec = 3":                                         "line 3: session.timeout_sec is not a setting; did you mean timeout_secs?",
		"# hi\n[sesion]\nengine = 'auto'":                                      "line 2: sesion is not a setting; did you mean session?",
		"max_tokens = 5":                                                       "line 1: max_tokens is not a setting; it belongs under [session.defaults]",
		"network.only_hosts = ['a.test/docs']":                                 "line 1: network.only_hosts[1] must be a host",
		"[search]\nzzzzzz = 1":                                                 "the settings here are engine, format",
		"[session]\ntimeout_secs = '3'":                                        "line 2: session.timeout_secs must be a number",
		"[session]\ntimeout_secs = nan":                                        "line 2: session.timeout_secs must be above 0",
		"session.engine = 'firefox'":                                           "line 1: session.engine must be one of auto, static",
		"[cookies]\nname = 'a'":                                                "line 1: cookies must be a list of tables, each headed [[cookies]]",
		"[limits]\nmax_body_bytes = 0":                                         "line 2: limits.max_body_bytes must be at least 1",
		"[auth.a]\n\nvalue = hunter2":                                          "line 3: not valid TOML",
		"[auth.a]\nvalue = 'hunter2'":                                          "line 1: auth.a needs header",
		"[auth.a]\nvalue = \"hunter2\\n\"":                                     "line 1: auth.a has a line break",
		"[auth.a]\nvalue_env = 'TEST_UNSET'":                                   "line 2: auth.a.value_env names TEST_UNSET, which is not set",
		"[[cookies]]\nname=''\ndomain='a.test'\nvalue='1'":                     "line 2: cookies[1].name is empty",
		"[[secrets]]\nvalue = 'hunter2'":                                       "line 1: secrets[1] needs name and site",
		"[[secrets]]\nname='p'\nsite='*.a.test'\nvalue='hunter2'":              "line 3: secrets[1].site must be a host",
		"[[secrets]]\nname='p'\nsite='a.test'\nvalue=''":                       "line 4: secrets[1].value is empty",
		"[auth.a]\ndomains = 'a.test'":                                         "line 2: auth.a.domains must be a list",
		"[auth.a]\ndomains = [\n'a.test',\n'https://b.test']":                  "line 4: auth.a.domains[2] must be a host",
		"[[cookies]]\nname='a'\ndomain='a.test'\nvalue=''\n[[cookies]]":        "line 5: cookies[2] needs name and domain",
		"[[cookies]]\nname='a'\ndomain='a.test'\nvalue='hunter2; b=1'":         "line 1: cookies[1] is invalid",
		"storage = [\n{origin='https://a.test', key='k'},\n{orign='x'}]":       "line 3: storage[2].orign is not a setting; did you mean origin?",
		"[[headers]]\n[[headers]]\n[headers.values]\nA = 1":                    "line 4: headers[2].values.A must be text",
		"[search]\nengine = 'https://s.test/'\n[security.patterns]\nx = '(?='": "line 2: search.engine needs {}",
		"[security.patterns]\nx = 'a*'":                                        "line 2: security.patterns.x matches empty text",
	} {
		wantError(t, write(t, filepath.Join(t.TempDir(), "config.toml"), text), want)
	}
}

func TestWhichFile(t *testing.T) {
	home := isolate(t)
	if diff := cmp.Diff(Default(), load(t, "")); diff != "" {
		t.Errorf("with no file: %s", diff)
	}
	named := func(path string) string { return write(t, path, "session.user_agent = '"+filepath.Base(path)+"'") }
	wantFile := func(flag, want string) {
		t.Helper()
		if got := load(t, flag).Session.UserAgent; got != want {
			t.Errorf("read %s, want %s", got, want)
		}
	}
	usual, _ := locate("")
	named(usual)
	wantFile("", "config.toml")
	t.Setenv("BROWSER39_CONFIG", filepath.Join(home, "absent"))
	wantFile("", Default().Session.UserAgent)
	t.Setenv("BROWSER39_CONFIG", named(filepath.Join(home, "theirs")))
	wantFile("", "theirs")
	t.Setenv("GANDER_CONFIG", named(filepath.Join(home, "ours")))
	wantFile("", "ours")
	wantFile(named(filepath.Join(home, "flag")), "flag")

	t.Setenv("GANDER_CONFIG", filepath.Join(home, "absent"))
	wantError(t, "", "absent")
}

func TestTimeoutVariable(t *testing.T) {
	isolate(t)
	for value, want := range map[string]time.Duration{
		"": 30 * time.Second, "2500": 2500 * time.Millisecond, "1": time.Second, "99999999999999999999": 10 * time.Minute,
	} {
		t.Setenv("UNBROWSER_TIMEOUT_MS", value)
		if got := load(t, "").Session.Timeout(); got != want {
			t.Errorf("UNBROWSER_TIMEOUT_MS=%s gives %v, want %v", value, got, want)
		}
	}
	t.Setenv("GANDER_TIMEOUT_MS", "5s")
	wantError(t, "", "GANDER_TIMEOUT_MS")
}

func TestDomains(t *testing.T) {
	domains := Domains{"*.A.test", "b.test:8080", "bücher.test", "[::1]"}
	for host, want := range map[string]bool{
		"x.a.test": true, "x.y.a.test:1": true, "B.TEST": true, "b.test.": true, "xn--bcher-kva.test": true, "::1": true,
		"a.test": false, "xa.test": false, "x.b.test": false, "x.a.test.evil.test": false, "": false,
	} {
		if domains.Match(host) != want {
			t.Errorf("Match(%q) = %v", host, !want)
		}
	}
}

func FuzzParse(f *testing.F) {
	full, err := os.ReadFile("testdata/full.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(full)
	f.Add([]byte("cookies = [{name = [[1], {a.b = 2}]}]\nsession.engine = 2020-01-01"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := Default().parse("f", data); err != nil && !strings.Contains(err.Error(), "f line ") {
			t.Errorf("the error names no line: %v", err)
		}
	})
}
