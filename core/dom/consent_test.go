package dom

import "testing"

func TestConsentHints(t *testing.T) {
	for name, want := range map[string]ConsentHint{
		"":                       NoConsentHint,
		"console cookbook modal": NoConsentHint,
		"recipe cookies":         NamesCookies,
		"GDPR":                   NamesConsentBanner,
		"js-userConsent":         NamesConsentBanner,
		"CybotCookiebotDialog":   NamesConsentBanner,
		"bar bar--cookie":        NamesConsentBanner,
	} {
		if got := ConsentHintIn(name); got != want {
			t.Errorf("%q has the hint %d, want %d", name, got, want)
		}
	}
}
