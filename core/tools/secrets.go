package tools

import (
	"strings"

	"gander/core/session"
)

const loginFields = `input:is([type=password i], [type=email i], [autocomplete*=password i], [autocomplete~=username i], [name*=user i], [name*=login i])`

// asksForLogin reports whether a page of a site that has configured secrets has a field for one.
func asksForLogin(page *session.Page) bool {
	if page == nil || len(page.Redactor().Offers()) == 0 {
		return false
	}
	fields, _ := page.Document().Query(nil, loginFields)
	return len(fields) > 0
}

// offerSecrets names the secrets that the user configured for the page's site, if there are any.
func offerSecrets(out *reply, page *session.Page) {
	var offers []string
	for _, offer := range page.Redactor().Offers() {
		offers = append(offers, offer.Name+" "+offer.Handle)
	}
	if offers != nil {
		out.line("The user's secrets for this site (type the handle as the value): %s", strings.Join(offers, ", "))
	}
}
