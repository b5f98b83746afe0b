// Package secret keeps a session's secrets out of everything that gander emits.
// A [Vault] stands a handle in for each secret and turns the handle back into
// the value for the secret's own site alone. Its [Redactor] masks secrets in
// text and JSON, however they have been encoded on the way.
//
// There are two levels. A known secret, such as a password, is always masked.
// A suspected one, which only matches a pattern or has a telling cookie name,
// is masked when the transport has redaction on.
package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gander/core/config"
	"gander/core/web/cookie"
)

// Mask is shown for a secret where a handle cannot stand for it.
const Mask = "••••••"

const (
	maxPatternMatches = 4096 // further matches are masked, but get no handle
	maxStaleCookies   = 1024 // replaced cookie values that are still masked
)

// Vault holds one session's secrets. It is safe for concurrent use.
type Vault struct {
	// Admit, if set, may refuse to expand the handle of a known secret or an HttpOnly cookie. It must not use the vault.
	Admit func(handle string) error

	security config.Security
	offers   []Offer
	patterns func() []*regexp.Regexp

	mu         sync.Mutex
	byValue    map[string]*secret
	byNumber   map[int]*secret
	lastNumber int
	longest    int                    // the length of the longest value
	cookies    map[cookie.Key]*secret // each secret cookie's latest value
	stale      int                    // cookie values replaced since the last pruning
	matched    int                    // secrets that patterns have found
	known, all matcher
	entrusted  matcher
	unsaved    []Saved
}

type secret struct {
	value  string
	number int      // 0 until its handle is first shown
	sites  []string // where its handle may be expanded
	known  bool
	// httpOnly is set for a cookie's value that its site hides from scripts.
	httpOnly bool
	// entrusted is set once a site has been given it, unseen by a model.
	entrusted bool
	// lasting is set for a secret that did not come from a cookie alone, and so
	// is kept for the whole session.
	lasting     bool
	cookieNames []string
	added       []string // the sites for which it has been added
}

// NewVault returns a vault that knows the configuration's secrets and auth
// profiles, and suspects its sensitive headers. Only the first have handles that
// expand, numbered in the file's order: a profile is used by naming it.
func NewVault(cfg *config.Config) *Vault {
	v := &Vault{
		security: cfg.Security,
		patterns: sync.OnceValue(func() []*regexp.Regexp { return compile(cfg.Security.Patterns) }),
		byValue:  map[string]*secret{},
		byNumber: map[int]*secret{},
		cookies:  map[cookie.Key]*secret{},
	}
	for _, given := range cfg.Secrets {
		if record := (Saved{Value: given.Value, Site: cookie.Site(given.Site)}); record.Value != "" {
			v.add(record)
			v.offers = append(v.offers, Offer{Name: given.Name, Handle: v.handle(v.byValue[given.Value]), site: record.Site})
		}
	}
	for _, profile := range cfg.Auth {
		if profile.Value != "" {
			s := v.intern(profile.Value)
			s.lasting = true
			v.markKnown(s)
		}
	}
	for _, rule := range cfg.Headers {
		for name, value := range rule.Values {
			// What follows a scheme such as "Bearer" is the credential.
			if words := strings.Fields(value); len(words) > 0 && cfg.Security.IsSensitiveHeader(name) {
				v.intern(words[len(words)-1]).lasting = true
			}
		}
	}
	return v
}

// Add makes value a known secret whose handle expands for host's site. Call it
// for passwords and other sensitive input before they are used.
func (v *Vault) Add(value, host string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if record := (Saved{Value: value, Site: cookie.Site(host)}); v.add(record) {
		v.unsaved = append(v.unsaved, record)
	}
}

func (v *Vault) add(record Saved) (isNew bool) {
	if record.Value == "" {
		return false
	}
	s := v.intern(record.Value)
	s.lasting = true
	s.sites = including(s.sites, record.Site)
	v.markKnown(s)
	isNew = !slices.Contains(s.added, record.Site)
	s.added = including(s.added, record.Site)
	return isNew
}

// Notice binds the pattern matches in a stored value to host's site. Otherwise
// they would be bound to whichever page is open when they are first shown.
func (v *Vault) Notice(value, host string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.findPatterns(value, host, nil)
}

// NoticeCookie learns a cookie's value if it is secret. It is meant for
// [cookie.Jar.Observe].
func (v *Vault) NoticeCookie(c cookie.Cookie) {
	isSuspect := v.security.IsSensitiveCookie(c.Name) || c.HTTPOnly && looksRandom(c.Value)
	if c.Value == "" || !c.Sensitive && !isSuspect {
		v.Notice(c.Value, c.Domain)
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.learnCookie(c)
}

// looksRandom tells a token from a setting, a name or an address, which a page may show for good reason.
func looksRandom(value string) bool {
	const minBytes = 16
	return len(value) >= minBytes && strings.ContainsAny(value, decimalDigits) && strings.ContainsFunc(value, unicode.IsLetter) &&
		!strings.ContainsAny(value, " @") && !strings.Contains(value, "%40") && !strings.Contains(value, "%20")
}

func (v *Vault) learnCookie(c cookie.Cookie) *secret {
	s := v.intern(c.Value)
	s.sites, s.httpOnly = including(s.sites, cookie.Site(c.Domain)), s.httpOnly || c.HTTPOnly
	if isWeak(s.value) && !slices.Contains(s.cookieNames, c.Name) {
		s.cookieNames = append(s.cookieNames, c.Name)
		v.all.add(s)
	}
	if c.Sensitive {
		v.markKnown(s)
	}
	if old := v.cookies[c.Key()]; old != nil && old != s {
		v.stale++
	}
	if v.cookies[c.Key()] = s; v.stale > maxStaleCookies {
		v.prune()
	}
	return s
}

// intern returns the secret with this value; a new one is only suspected.
func (v *Vault) intern(value string) *secret {
	s := v.byValue[value]
	if s == nil {
		s = &secret{value: value}
		v.byValue[value] = s
		v.longest = max(v.longest, len(value))
		v.all.add(s)
	}
	return s
}

func (v *Vault) markKnown(s *secret) {
	if s.known {
		return
	}
	s.known = true
	v.known.add(s)
	if isWeak(s.value) {
		v.all.add(s) // it now counts in more places
	}
}

// prune forgets replaced cookie values, as some sites send a new one each time.
func (v *Vault) prune() {
	current := make(map[*secret]bool, len(v.cookies))
	for _, s := range v.cookies {
		current[s] = true
	}
	v.known, v.all, v.stale = matcher{}, matcher{}, 0
	for value, s := range v.byValue {
		if !s.lasting && !current[s] {
			delete(v.byValue, value)
			delete(v.byNumber, s.number)
			continue
		}
		if v.all.add(s); s.known {
			v.known.add(s)
		}
	}
}

func including(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Saved is a known secret as saved state holds it.
type Saved struct{ Value, Site string }

// TakeUnsaved returns, each only once, the secrets given to [Vault.Add] that
// occur in text, which is about to be saved. They must be saved with it to stay
// masked. Any other, such as a password that was merely typed, never reaches the disk.
func (v *Vault) TakeUnsaved(text string) (taken []Saved) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.unsaved) == 0 || len(v.known.find(text, nil)) == 0 {
		return nil
	}
	v.unsaved = slices.DeleteFunc(v.unsaved, func(record Saved) bool {
		var one matcher
		one.add(v.byValue[record.Value])
		occurs := len(one.find(text, nil)) > 0
		if occurs {
			taken = append(taken, record)
		}
		return occurs
	})
	return taken
}

// Restore adds secrets from saved state. They get new handles.
func (v *Vault) Restore(records []Saved) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, record := range records {
		v.add(record)
	}
}
