// Package inspect implements the methods that read the current page and leave the session where it is.
package inspect

import (
	"golang.org/x/net/html"

	"gander/core/session"
)

// Methods is the part of a [protocol.Handler] that this package implements.
type Methods struct{ Session *session.Session }

// scopes returns the current page and the matches of a selector, as the readers take them:
// nil, the whole page, for no selector, and an empty list for no match.
func (m Methods) scopes(selector string) (*session.Page, []*html.Node, error) {
	page, err := m.Session.Current()
	if err != nil || selector == "" {
		return page, nil, err
	}
	found, err := page.Document().Query(nil, selector)
	return page, append([]*html.Node{}, found...), err
}
