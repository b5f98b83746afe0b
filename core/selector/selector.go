// Package selector matches CSS selectors against x/net/html trees. It handles a selector's structure
// and the forms that cascadia lacks or is slow at, and hands cascadia the other simple selectors.
package selector

import (
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

// List is a selector list, as in "h1, h2".
type List []*Selector

// Selector is a chain of compound selectors, as in "ul > li.done".
type Selector struct {
	compounds   []compound
	specificity Specificity
	key         string
}

// Specificity counts a selector's ids, its classes and their like, and its tags.
type Specificity = cascadia.Specificity

// compound is the tests for one element.
type compound struct {
	// combinator relates it to the compound on its left: ' ', '>', '+' or '~'. It is 0 on the
	// first, except in :has(), where it relates it to the element being tested.
	combinator byte
	tests      []test
	// isHost says that it begins with :host, and so is matched against the root of a shadow tree.
	isHost bool
}

type test func(*Matcher, *html.Node) bool

// Specificity returns the selector's weight in the cascade.
func (s *Selector) Specificity() Specificity { return s.specificity }

// Match reports whether the element n matches. To test many elements, use a [Matcher].
func (s *Selector) Match(n *html.Node) bool { return new(Matcher).Match(List{s}, n) }

// Key returns a value that every match has in one of its attributes, as "q" for "form [name=q]", or "".
func (l List) Key() string {
	if len(l) != 1 {
		return ""
	}
	return l[0].key
}

func (l List) specificity() (highest Specificity) {
	for _, s := range l {
		if highest.Less(s.specificity) {
			highest = s.specificity
		}
	}
	return highest
}
