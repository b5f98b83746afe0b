package config

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"gander/core/web"
	"gander/core/weburl"
)

const maxTimeoutSecs = 24 * 60 * 60

// resolve checks the values of a well-shaped file and puts them in final form.
func (f *file) resolve(c *Config) {
	f.session(&c.Session)
	f.atLeast("limits.max_body_bytes", c.Limits.MaxBodyBytes, 1)
	f.atLeast("limits.max_download_bytes", c.Limits.MaxDownloadBytes, 1)
	f.atLeast("limits.max_request_bytes", c.Limits.MaxRequestBytes, 1)
	f.atLeast("limits.max_history_bytes", c.Limits.MaxHistoryBytes, 0)
	f.atLeast("limits.max_page_bytes", c.Limits.MaxPageBytes, 64<<20)
	f.seconds("limits.max_script_secs", c.Limits.MaxScriptSecs)
	f.absolute("network.ca_file", &c.Network.CAFile)
	f.hosts("network.allow_hosts", c.Network.AllowHosts)
	f.hosts("network.only_hosts", c.Network.OnlyHosts)
	f.chrome(&c.Chrome)
	f.search(&c.Search)
	for name, profile := range c.Auth {
		f.authProfile(child("auth", name), &profile)
		c.Auth[name] = profile
	}
	for i := range c.Secrets {
		f.secret(element("secrets", i), &c.Secrets[i])
	}
	for i := range c.Cookies {
		f.cookie(element("cookies", i), &c.Cookies[i])
	}
	for i := range c.Storage {
		f.storageItem(element("storage", i), &c.Storage[i])
	}
	for i, rule := range c.Headers {
		f.headerRule(element("headers", i), rule)
	}
	for label, pattern := range c.Security.Patterns {
		f.regexp(child("security.patterns", label), pattern)
	}
}

func (f *file) session(s *Session) {
	if s.StartURL != "" {
		f.origin("session.start_url", s.StartURL)
	}
	f.seconds("session.timeout_secs", s.TimeoutSecs)
	f.headerValue("session.user_agent", s.UserAgent)
	f.atLeast("session.max_redirects", int64(s.MaxRedirects), 0)
	f.atLeast("session.defaults.max_tokens", int64(s.Defaults.MaxTokens), 0)
	f.oneOf("session.persistence", &s.Persistence, PersistDisk, PersistMemory)
	f.oneOf("session.engine", &s.Engine, EngineChoices...)
	f.oneOf("session.shims", &s.Shims, ShimsChoices...)
	f.oneOf("session.policy", &s.Policy, PolicyChoices...)
	f.oneOf("session.max_engine", &s.MaxEngine, EngineChoices[1:]...)
	f.absolute("session.session_path", &s.SessionPath)
	f.absolute("session.cookies_file", &s.CookiesFile)
	f.absolute("session.files_dir", &s.FilesDir)
}

func (f *file) search(s *Search) {
	if f.origin("search.engine", s.URL("")); !strings.Contains(s.Engine, "{}") {
		f.report("search.engine", "needs {} where the query goes")
	}
	f.oneOf("search.format", &s.Format, SearchHTML, SearchSearXNG)
	asksForJSON := strings.Contains(s.Engine, "format=json")
	if asksForJSON && !f.has("search.format") {
		s.Format = SearchSearXNG
	}
	if !asksForJSON && s.Format == SearchSearXNG {
		s.Engine += "&format=json"
	}
}

func (f *file) authProfile(key string, p *AuthProfile) {
	f.source(key, &p.Source)
	f.headerValue(key, p.HeaderValue())
	if f.require(key, "header") {
		f.headerName(child(key, "header"), p.Header)
	}
	f.domains(key, p.Domains)
}

func (f *file) secret(key string, s *Secret) {
	if f.source(key, &s.Source); s.Value == "" && f.has(child(key, "value")) {
		f.report(child(key, "value"), "is empty")
	}
	if !f.require(key, "name", "site") {
		return
	}
	u, err := weburl.Parse(weburl.Guess(s.Site))
	if err != nil || u.Hostname() == "" {
		u, err = weburl.Parse("http://" + s.Site) // a name with no dot
	}
	if err != nil || strings.Contains(u.Hostname(), "*") {
		f.report(child(key, "site"), "must be a host such as example.com, which covers its subdomains too")
		return
	}
	s.Site = u.Hostname()
}

func (f *file) cookie(key string, c *Cookie) {
	f.source(key, &c.Source)
	c.Path = cmp.Or(c.Path, "/")
	c.Sensitive = c.Sensitive || c.ValueEnv != ""
	if !f.require(key, "name", "domain") {
		return
	}
	if c.Name == "" {
		f.report(child(key, "name"), "is empty")
	} else if err := c.ForJar().Check(); err != nil {
		f.report(key, "is invalid: %v", err)
	}
}

func (f *file) storageItem(key string, item *StorageItem) {
	f.source(key, &item.Source)
	item.Sensitive = item.Sensitive || item.ValueEnv != ""
	if f.require(key, "origin", "key") {
		item.Origin = f.origin(child(key, "origin"), item.Origin)
	}
}

func (f *file) headerRule(key string, rule HeaderRule) {
	f.domains(key, rule.Domains)
	f.require(key, "values")
	for name, value := range rule.Values {
		f.headerName(key+".values."+name, name)
		f.headerValue(key+".values."+name, value)
	}
}

func (f *file) source(key string, s *Source) {
	switch {
	case f.has(child(key, "value")):
	case s.ValueEnv == "":
		f.report(key, "needs value or value_env")
	default:
		// A variable filled from a file often ends with that file's line break.
		if s.Value = strings.TrimRight(os.Getenv(s.ValueEnv), "\r\n"); s.Value == "" {
			f.report(child(key, "value_env"), "names %s, which is not set; export it before starting gander", s.ValueEnv)
		}
	}
}

func (f *file) require(table string, names ...string) (ok bool) {
	missing := slices.DeleteFunc(names, func(name string) bool { return f.has(child(table, name)) })
	if len(missing) > 0 {
		f.report(table, "needs %s", strings.Join(missing, " and "))
	}
	return len(missing) == 0
}

func (f *file) domains(table string, domains Domains) {
	if len(domains) == 0 {
		f.report(table, `needs domains, such as ["example.com", "*.example.com"]`)
	}
	for i, pattern := range domains {
		if _, _, err := parsePattern(pattern); err != nil {
			f.report(element(child(table, "domains"), i), "must be a host such as example.com or *.example.com, not %q", pattern)
		}
	}
}

func (f *file) hosts(key string, patterns []string) {
	for i, pattern := range patterns {
		if !web.IsHostPattern(pattern) {
			f.report(element(key, i), "must be a host such as %s, not %q", web.HostPatternExamples, pattern)
		}
	}
}

func (f *file) regexp(key, pattern string) {
	if re, err := regexp.Compile(pattern); err != nil {
		f.report(key, "is invalid: %v", err)
	} else if re.MatchString("") {
		f.report(key, "matches empty text; make it need at least one character")
	}
}

// origin checks a URL and returns its origin.
func (f *file) origin(key, raw string) string {
	u, err := weburl.Parse(raw)
	if err != nil || !weburl.IsWeb(u.Scheme) {
		f.report(key, "must be a URL that starts with http:// or https://")
		return ""
	}
	return weburl.Origin(u)
}

func (f *file) headerName(key, name string) {
	if !httpguts.ValidHeaderFieldName(name) {
		f.report(key, "is not a header name; write one such as X-Api-Key, with no colon or space")
	}
}

func (f *file) headerValue(key, value string) {
	if !httpguts.ValidHeaderFieldValue(value) {
		f.report(key, "has a line break or control character, which a header cannot carry")
	}
}

func (f *file) atLeast(key string, value, least int64) {
	if value < least {
		f.report(key, "must be at least %d", least)
	}
}

func (f *file) oneOf(key string, value *string, choices ...string) {
	if *value = strings.ToLower(*value); f.has(key) && !slices.Contains(choices, *value) {
		f.report(key, "must be one of %s", strings.Join(choices, ", "))
	}
}

// absolute reads a path from the file's folder, as the host that starts gander
// may do so from anywhere.
func (f *file) absolute(key string, path *string) {
	if *path == "" || filepath.IsAbs(*path) {
		return
	}
	base, err := filepath.Abs(filepath.Dir(f.path))
	if *path == "~" || strings.HasPrefix(filepath.ToSlash(*path), "~/") {
		*path = (*path)[1:]
		base, err = os.UserHomeDir()
	}
	if err != nil {
		f.report(key, "cannot be found (%v); write an absolute path", err)
	}
	*path = filepath.Join(base, *path)
}

func (f *file) seconds(key string, value float64) {
	if !(value > 0 && value <= maxTimeoutSecs) { // written so that nan fails too
		f.report(key, "must be above 0 and at most %d", maxTimeoutSecs)
	}
}
