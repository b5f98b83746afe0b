package dom

import (
	"strings"

	"gander/core/internal/substring"
)

// ConsentHint is how strongly an element's name suggests a banner that asks for consent to cookies.
// A name is never proof: each reader also weighs what the element holds.
type ConsentHint uint8

const (
	NoConsentHint ConsentHint = iota
	// NamesCookies may as well be a recipe, or a link to a policy.
	NamesCookies
	NamesConsentBanner
)

// ConsentHintIn reads an id, a class list or a label.
func ConsentHintIn(name string) ConsentHint {
	if !hasConsentStem(name) {
		return NoConsentHint
	}
	name = strings.ToLower(name)
	switch {
	case substring.ContainsAny(name, "consent", "gdpr"):
		return NamesConsentBanner
	case !strings.Contains(name, "cookie"):
		return NoConsentHint
	case substring.ContainsAny(name, "banner", "notice", "bar", "law", "popup", "modal", "dialog", "overlay", "message", "alert", "notif", "policy", "wall"):
		return NamesConsentBanner
	}
	return NamesCookies
}

// hasConsentStem rules out nearly every name in one pass, without a copy in lower case.
func hasConsentStem(name string) bool {
	for i := 0; i+4 <= len(name); i++ {
		if c := name[i] | 0x20; c == 'c' || c == 'g' {
			switch string([]byte{c, name[i+1] | 0x20, name[i+2] | 0x20, name[i+3] | 0x20}) {
			case "cons", "cook", "gdpr":
				return true
			}
		}
	}
	return false
}
