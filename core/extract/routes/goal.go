package routes

import (
	"math"
	"slices"
	"strings"

	"gander/core/dom"
	"gander/core/protocol"
	"gander/core/rank"
)

const (
	maxGoalChars = 200
	maxTerms     = 32 // the bits of a termSet
)

// termSet has a bit for each term of a goal.
type termSet uint32

// goal is what the caller looks for.
type goal struct {
	text    string
	bits    map[string]int // by term
	words   []string       // as the caller wrote them, by bit
	weights []float64      // by bit
}

func newGoal(text string) *goal {
	g := &goal{text: strings.TrimSuffix(dom.ClipLine(text, maxGoalChars), "…"), bits: map[string]int{}}
	words := strings.Fields(strings.ToLower(g.text))
	if telling := slices.DeleteFunc(slices.Clone(words), isFiller); len(telling) > 0 {
		words = telling
	}
	for _, word := range words {
		rank.EachTerm(word, func(term []byte) {
			if _, known := g.bits[string(term)]; !known && len(g.words) < maxTerms {
				g.bits[string(term)] = len(g.words)
				g.words, g.weights = append(g.words, strings.Trim(word, `.,;:!?"'()`)), append(g.weights, 1)
			}
		})
	}
	return g
}

// isFiller reports whether an English word is part of asking, and not of what is asked for.
func isFiller(word string) bool {
	switch word {
	case "a", "an", "the", "of", "for", "to", "in", "on", "at", "and", "or", "is", "are", "do", "does", "i", "me", "my",
		"how", "what", "where", "which", "find", "show", "with", "this", "page":
		return true
	}
	return false
}

// termsIn returns the terms of the goal that texts have.
func (g *goal) termsIn(texts ...string) (set termSet) {
	if len(g.words) == 0 {
		return 0
	}
	for _, text := range texts {
		rank.EachTerm(text, func(term []byte) {
			if bit, ok := g.bits[string(term)]; ok {
				set |= 1 << bit
			}
		})
	}
	return set
}

// match says which terms an item has: in its name, in its address or details, and in the heading over it.
type match struct{ name, detail, heading termSet }

func (m match) any() termSet { return m.name | m.detail | m.heading }

// weighBy makes the terms that few of a page's links have count for more.
func (g *goal) weighBy(links []link) {
	for bit := range g.weights {
		having := 0
		for _, l := range links {
			having += int((l.match.name | l.match.detail) >> bit & 1)
		}
		g.weights[bit] = math.Log(2 + float64(len(links))/float64(1+having))
	}
}

// score blends a match with prior, which is how useful such an item is with no goal.
// Both it and the result are from 0 to 1.
func (g *goal) score(m match, prior float64) float64 {
	if len(g.words) == 0 {
		return protocol.Hundredths(prior)
	}
	var earned, possible float64
	for bit, weight := range g.weights {
		possible += weight
		switch term := termSet(1) << bit; {
		case m.name&term != 0:
			earned += weight
		case m.detail&term != 0:
			earned += 0.7 * weight
		case m.heading&term != 0:
			earned += 0.3 * weight
		}
	}
	// The root lets one word of a long goal outweigh any prior.
	return protocol.Hundredths(0.8*math.Sqrt(earned/possible) + 0.2*prior)
}

// matched returns the caller's words for the terms in m.
func (g *goal) matched(m match) []string {
	var words []string
	for bit, word := range g.words {
		if m.any()>>bit&1 != 0 && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}
