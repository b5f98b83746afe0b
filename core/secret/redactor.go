package secret

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gander/core/web/cookie"
)

// How far beyond a part's ends [Redactor.Part] looks for a pattern match that the vault has
// not met yet: in any text, and in a run without white space.
const patternReach, tokenReach = 128, 8 << 10

// Redactor masks a vault's secrets in what one transport emits. It is a small
// value, made for each use.
type Redactor struct {
	vault     *Vault
	suspected bool
	host      string
}

// Redactor returns a redactor for known secrets and, if redact is set, for
// suspected ones too. New pattern matches are bound to the site of host, the
// host of the page that the output is about, which may be empty.
func (v *Vault) Redactor(redact bool, host string) Redactor {
	return Redactor{vault: v, suspected: redact, host: host}
}

// span is a part of a text to hide. Without a secret, it gets the mask.
type span struct {
	start, end int
	secret     *secret
}

// Text returns text with a handle or the mask in place of each secret.
func (r Redactor) Text(text string) string {
	r.vault.mu.Lock()
	defer r.vault.mu.Unlock()
	return r.redact(text)
}

// Part redacts text[start:end], whose ends may lie inside a secret. Such a secret
// is stood for in the part where it begins, so redacted parts join up to the
// redacted whole, and offsets into text hold whatever the vault learns later.
func (r Redactor) Part(text string, start, end int) string {
	r.vault.mu.Lock()
	defer r.vault.mu.Unlock()
	if r.isIdle() {
		return text[start:end]
	}
	reach := patternReach + 2*maxGapBytes + len("%00")*r.vault.longest
	from, to := max(start-reach, 0), min(end+reach, len(text))
	for from > max(start-tokenReach, 0) && text[from-1] > ' ' {
		from--
	}
	for to < min(end+tokenReach, len(text)) && text[to] > ' ' {
		to++
	}
	return r.redactPart(text[from:to], start-from, end-from)
}

// Header returns what a listing shows of a response header's value.
func (r Redactor) Header(name, value string) string {
	if !r.suspected || !r.vault.security.IsSensitiveHeader(name) {
		return r.Text(value)
	}
	if !strings.EqualFold(name, "Set-Cookie") {
		return Mask
	}
	pair, _, _ := strings.Cut(value, ";")
	return value[:strings.IndexByte(pair, '=')+1] + Mask + value[len(pair):]
}

// Handle returns the handle of a value that this redactor hides, or "".
func (r Redactor) Handle(value string) string {
	r.vault.mu.Lock()
	defer r.vault.mu.Unlock()
	if s := r.vault.byValue[value]; s != nil && (s.known || r.suspected && !isWeak(value)) {
		return r.vault.handle(s)
	}
	return ""
}

// Cookie returns what a listing shows of a cookie: the mask and a handle if it
// is hidden, else its value and "". What a site hides from its own scripts is
// suspected whatever its name.
func (r Redactor) Cookie(c cookie.Cookie) (value, handle string) {
	v := r.vault
	v.mu.Lock()
	defer v.mu.Unlock()
	suspect := c.HTTPOnly || v.security.IsSensitiveCookie(c.Name)
	if c.Value == "" || !c.Sensitive && (!r.suspected || !suspect) {
		return c.Value, ""
	}
	return Mask, v.handle(v.learnCookie(c))
}

// isIdle reports whether there is nothing to look for.
func (r Redactor) isIdle() bool { return !r.suspected && r.vault.known.isEmpty() }

func (r Redactor) redact(text string) string { return r.redactPart(text, 0, len(text)) }

func (r Redactor) redactPart(text string, start, end int) string {
	var out strings.Builder
	done := start
	for _, s := range r.find(text) {
		if s.end <= start || s.start >= end {
			continue
		}
		if s.start >= start {
			out.Grow(end - done)
			out.WriteString(text[done:s.start])
			out.WriteString(r.standIn(s))
		}
		done = min(s.end, end)
	}
	if done == start {
		return text[start:end]
	}
	out.WriteString(text[done:end])
	return out.String()
}

func (r Redactor) standIn(s span) string {
	if s.secret == nil {
		return Mask
	}
	return r.vault.handle(s.secret)
}

// find returns the parts of text to hide, in order.
func (r Redactor) find(text string) []span {
	var spans []span
	if r.suspected {
		// Patterns go first, so that what they find is also found where it is encoded.
		spans = r.vault.all.find(text, r.vault.findPatterns(text, r.host, nil))
	} else {
		spans = r.vault.known.find(text, nil)
	}
	spans = slices.DeleteFunc(spans, func(s span) bool { return insideHandle(text, s) })
	if len(spans) == 0 {
		return nil
	}
	return merge(text, spans)
}

// insideHandle keeps the password "secret" from breaking every handle, and so
// makes it harmless to redact a text twice.
func insideHandle(text string, s span) bool {
	from := max(s.start-2*len(handlePrefix), 0)
	at := strings.LastIndexByte(text[from:s.start+1], '$')
	if at < 0 {
		return false
	}
	_, length := parseHandle(text[from+at:])
	return from+at+length >= s.end
}

// merge widens spans to whole characters, sorts them and joins those that overlap.
func merge(text string, spans []span) []span {
	for i := range spans {
		s := &spans[i]
		for n := 1; n < utf8.UTFMax && s.start > 0 && !utf8.RuneStart(text[s.start]); n++ {
			s.start--
		}
		for n := 1; n < utf8.UTFMax && s.end < len(text) && !utf8.RuneStart(text[s.end]); n++ {
			s.end++
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(b.end, a.end))
	})
	merged := spans[:1]
	for _, s := range spans[1:] {
		if last := &merged[len(merged)-1]; s.start >= last.end {
			merged = append(merged, s)
		} else if s.end > last.end {
			last.end, last.secret = s.end, nil
		}
	}
	return merged
}
