// Package config reads config.toml and the environment variables that stand in
// for it. It never writes the file.
package config

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"gander/core/protocol"
	"gander/core/web"
	"gander/core/web/cookie"
)

// Config is the whole of config.toml. After [Load], every value is valid, paths
// are absolute and variables have been read. Sessions share one; do not change
// it once it is in use.
type Config struct {
	Version  any                    `toml:"version"` // accepted and ignored
	Session  Session                `toml:"session"`
	Limits   Limits                 `toml:"limits"`
	Network  Network                `toml:"network"`
	Chrome   Chrome                 `toml:"chrome"`
	Search   Search                 `toml:"search"`
	Auth     map[string]AuthProfile `toml:"auth"`
	Secrets  []Secret               `toml:"secrets"`
	Cookies  []Cookie               `toml:"cookies"`
	Storage  []StorageItem          `toml:"storage"`
	Headers  []HeaderRule           `toml:"headers"`
	Security Security               `toml:"security"`
}

// The values of [Session.Persistence].
const (
	PersistDisk   = "disk"
	PersistMemory = "memory"
)

// The values of [Session.Engine], [Session.Shims] and [Session.Policy].
var (
	EngineChoices = []string{"auto", "static", "script", "chrome"}
	ShimsChoices  = []string{"stable", "enhanced"}
	PolicyChoices = []string{"blocklist", "on", "off"}
)

// Session is the [session] table.
type Session struct {
	StartURL     string  `toml:"start_url"`
	UserAgent    string  `toml:"user_agent"`
	TimeoutSecs  float64 `toml:"timeout_secs"`
	MaxRedirects int     `toml:"max_redirects"`
	Persistence  string  `toml:"persistence"`
	SessionPath  string  `toml:"session_path"` // empty for the default place
	// CookiesFile is an export from a browser that every session starts with.
	CookiesFile string `toml:"cookies_file"`
	// Engine is auto, static, script or chrome; empty leaves each method its own default.
	Engine    string `toml:"engine"`
	MaxEngine string `toml:"max_engine"`
	// Shims is stable or enhanced, which gives the script engine stand-ins for APIs that it lacks. Empty means stable.
	Shims string `toml:"shims"`
	// Policy is blocklist or on, which keep the script engine from trackers, or off. Empty means on.
	Policy string `toml:"policy"`
	// FilesDir is the one folder that a model may upload from and download to;
	// empty means none.
	FilesDir string        `toml:"files_dir"`
	Defaults FetchDefaults `toml:"defaults"`
}

// Timeout is the time that one call may take.
func (s Session) Timeout() time.Duration {
	return time.Duration(s.TimeoutSecs * float64(time.Second))
}

// FetchDefaults holds the fetch options that apply when a call gives none.
type FetchDefaults struct {
	MaxTokens     int  `toml:"max_tokens"` // 0 for no limit
	StripNav      bool `toml:"strip_nav"`
	IncludeLinks  bool `toml:"include_links"`
	IncludeImages bool `toml:"include_images"`
}

// Limits is the [limits] table.
type Limits struct {
	MaxBodyBytes     int64   `toml:"max_body_bytes"`     // a decoded body held in memory
	MaxDownloadBytes int64   `toml:"max_download_bytes"` // a body saved to a file
	MaxRequestBytes  int64   `toml:"max_request_bytes"`  // one request to gander
	MaxHistoryBytes  int64   `toml:"max_history_bytes"`  // the responses that a tab keeps; 0 for the default
	MaxPageBytes     int64   `toml:"max_page_bytes"`     // the process of a page whose scripts run
	MaxScriptSecs    float64 `toml:"max_script_secs"`    // the time that a page's scripts run for in one call
}

// ScriptTime returns MaxScriptSecs as a duration.
func (l Limits) ScriptTime() time.Duration {
	return time.Duration(l.MaxScriptSecs * float64(time.Second))
}

// Network is the [network] table.
type Network struct {
	CAFile     string   `toml:"ca_file"`
	AllowHosts []string `toml:"allow_hosts"`
	OnlyHosts  []string `toml:"only_hosts"`
}

// The values of [Search.Format].
const (
	SearchHTML    = "html"
	SearchSearXNG = "searxng"
)

// Search is the [search] table.
type Search struct {
	Engine string `toml:"engine"` // a URL with {} for the query
	Format string `toml:"format"` // what the engine answers with
}

// URL returns the address of the results for a query.
func (s Search) URL(query string) string {
	return strings.ReplaceAll(s.Engine, "{}", url.QueryEscape(query))
}

// Source is a value that the file either holds or names a variable for. After
// [Load], Value is set in both cases.
type Source struct {
	Value    string `toml:"value"`
	ValueEnv string `toml:"value_env"`
}

// AuthProfile is a header that a request can ask for by the profile's name.
type AuthProfile struct {
	Source
	Header      string  `toml:"header"`
	ValuePrefix string  `toml:"value_prefix"`
	Domains     Domains `toml:"domains"`
}

// HeaderValue is the value to send: the prefix, then the secret.
func (p AuthProfile) HeaderValue() string { return p.ValuePrefix + p.Value }

// Secret is a value, such as a password, that a caller may give to one site by its handle, and never sees.
type Secret struct {
	Source
	Name string `toml:"name"`
	Site string `toml:"site"` // a host, which stands for its registrable domain
}

// Cookie is a cookie that every session starts with.
type Cookie struct {
	Source
	Name      string `toml:"name"`
	Domain    string `toml:"domain"`
	Path      string `toml:"path"`
	Secure    bool   `toml:"secure"`
	HTTPOnly  bool   `toml:"http_only"`
	Sensitive bool   `toml:"sensitive"` // also set by value_env
}

// ForJar returns the cookie in the form that a jar stores.
func (c Cookie) ForJar() cookie.Cookie {
	return cookie.Cookie{
		Name: c.Name, Value: c.Value, Domain: c.Domain, Path: c.Path,
		Secure: c.Secure, HTTPOnly: c.HTTPOnly, Sensitive: c.Sensitive,
	}
}

// StorageItem is a localStorage entry that every session starts with.
type StorageItem struct {
	Source
	Origin    string `toml:"origin"`
	Key       string `toml:"key"`
	Sensitive bool   `toml:"sensitive"` // also set by value_env
}

// HeaderRule holds headers for every request to some domains.
type HeaderRule struct {
	Domains Domains           `toml:"domains"`
	Values  map[string]string `toml:"values"`
}

// HeadersFor returns the configured headers for a host, or nil. A later rule
// wins over an earlier one. Ask again at each redirect.
func (c *Config) HeadersFor(host string) http.Header {
	var headers http.Header
	for _, rule := range c.Headers {
		if !rule.Domains.Match(host) {
			continue
		}
		if headers == nil {
			headers = http.Header{}
		}
		for name, value := range rule.Values {
			headers.Set(name, value)
		}
	}
	return headers
}

// Security is the [security] table.
type Security struct {
	SensitiveCookies []string          `toml:"sensitive_cookies"`
	SensitiveHeaders []string          `toml:"sensitive_headers"`
	Patterns         map[string]string `toml:"patterns"` // label to regular expression
	MCP              Redaction         `toml:"mcp"`      // accepted and ignored: what a model sees is always redacted
	JSONL            Redaction         `toml:"jsonl"`
}

// Redaction says whether a transport also masks values that only look secret.
type Redaction struct {
	Redact bool `toml:"redact"`
}

// IsSensitiveCookie reports whether a cookie's name suggests a credential.
func (s Security) IsSensitiveCookie(name string) bool {
	name = strings.ToLower(name)
	for _, part := range s.SensitiveCookies {
		if strings.Contains(name, strings.ToLower(part)) {
			return true
		}
	}
	return false
}

// IsSensitiveHeader reports whether a header carries credentials.
func (s Security) IsSensitiveHeader(name string) bool {
	for _, sensitive := range s.SensitiveHeaders {
		if strings.EqualFold(name, sensitive) {
			return true
		}
	}
	return false
}

// Default returns the settings that hold with no file and no variables.
func Default() *Config {
	return &Config{
		Session: Session{
			UserAgent:    "gander/" + protocol.ProductVersion,
			TimeoutSecs:  30,
			MaxRedirects: web.DefaultMaxRedirects,
			Persistence:  PersistDisk,
			MaxEngine:    "chrome",
			Defaults:     FetchDefaults{IncludeLinks: true},
		},
		Limits: Limits{MaxBodyBytes: web.DefaultMaxBodyBytes, MaxDownloadBytes: web.DefaultMaxDownloadBytes, MaxRequestBytes: 32 << 20, MaxPageBytes: 1 << 30, MaxScriptSecs: 5},
		Search: Search{Engine: "https://html.duckduckgo.com/html/?q={}", Format: SearchHTML},
		Security: Security{
			SensitiveCookies: []string{"session", "sid", "token", "jwt", "auth", "csrf"},
			SensitiveHeaders: []string{"authorization", "x-api-key", "cookie", "set-cookie"},
			MCP:              Redaction{Redact: true},
		},
	}
}
