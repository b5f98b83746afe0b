package rank

import (
	"math"
	"slices"
	"strings"
)

const (
	// BM25's usual constants.
	saturation = 1.2
	lengthBias = 0.75

	// The weights of other evidence, where a passage's own words have 1.
	pairWeight    = 0.8
	sectionWeight = 0.3
	titleWeight   = 1.6
	parentWeight  = 0.3
	// contentsWeight is for a table of contents, which has every heading's words and no answer.
	contentsWeight = 0.2
	// nameWeight lets a whole snake_case name outweigh its words in another name.
	nameWeight = 3

	// sectionShare is how near a passage must come to the best of its section.
	sectionShare = 0.4

	// pairWindow is how many words apart two neighbours in the query may be.
	pairWindow = 5
	// maxQueryWords bounds the work for a query; the rest are ignored.
	maxQueryWords = 64
)

// query numbers the distinct terms of a query.
type query struct {
	terms map[string]int
	// follows holds, by term, the terms that come just before it in the query.
	follows [][]int
}

func parseQuery(text string) query {
	q := query{terms: map[string]int{}}
	previous, words := -1, 0
	EachTerm(text, func(word []byte) {
		if words++; words > maxQueryWords {
			return
		}
		term, known := q.terms[string(word)]
		if !known {
			term = len(q.terms)
			q.terms[string(word)], q.follows = term, append(q.follows, nil)
		}
		if previous >= 0 && previous != term {
			q.follows[term] = append(q.follows[term], previous)
		}
		previous = term
	})
	return q
}

// counts is how a text meets a query.
type counts struct {
	words int
	hits  []hit // by term; nil if there are none
}

type hit struct {
	count int
	last  int // the position of the latest, from 1
	// nearness is 1 when the term has come straight after its neighbour in the
	// query, and less when further from it.
	nearness  float64
	neighbour int
}

func (q query) count(text string) counts {
	var c counts
	EachTerm(text, func(word []byte) {
		c.words++
		term, ok := q.terms[string(word)]
		if !ok {
			return
		}
		if c.hits == nil {
			c.hits = make([]hit, len(q.terms))
		}
		h := &c.hits[term]
		h.count, h.last = h.count+1, c.words
		for _, neighbour := range q.follows[term] {
			at := c.hits[neighbour].last
			if distance := c.words - at; at > 0 && distance <= pairWindow && 1/float64(distance) > h.nearness {
				h.nearness, h.neighbour = 1/float64(distance), neighbour
			}
		}
	})
	return c
}

func (c *counts) add(other counts) {
	c.words += other.words
	if c.hits == nil && other.hits != nil {
		c.hits = make([]hit, len(other.hits))
	}
	for term, h := range other.hits {
		c.hits[term].count += h.count
	}
}

// weigh returns the BM25 score of c among texts of meanWords, plus its credit for pairs.
func (c counts) weigh(rarity []float64, meanWords float64) float64 {
	norm := saturation * (1 - lengthBias + lengthBias*float64(c.words)/max(meanWords, 1))
	total := 0.0
	for term, h := range c.hits {
		count := float64(h.count)
		total += rarity[term] * count * (saturation + 1) / (count + norm)
		total += pairWeight * h.nearness * (rarity[term] + rarity[h.neighbour]) / 2
	}
	return total
}

// score scores every passage and returns those that match, in page order, and by term how many texts hold it.
func score(sections []*section, q query) (matching []*passage, holders []int) {
	var inPassages []counts
	holders = make([]int, len(q.terms))
	note := func(c counts) counts {
		for term, h := range c.hits {
			holders[term] += min(h.count, 1)
		}
		return c
	}
	var bodyWords, titleWords float64
	for _, s := range sections {
		s.inTitle = note(q.count(s.title))
		titleWords += float64(s.inTitle.words)
		for i := range s.passages {
			c := note(q.count(s.passages[i].text))
			inPassages, bodyWords = append(inPassages, c), bodyWords+float64(c.words)
		}
	}
	rarity := rarities(holders, len(inPassages)+len(sections))
	for word, term := range q.terms {
		if strings.Contains(word, "_") {
			rarity[term] *= nameWeight
		}
	}
	meanPassage, meanSection := bodyWords/float64(len(inPassages)), bodyWords/float64(len(sections))
	meanTitle := titleWords / float64(max(len(sections)-1, 1))

	for _, s := range sections {
		own := inPassages[:len(s.passages)]
		inPassages = inPassages[len(s.passages):]
		var whole counts
		for _, c := range own {
			whole.add(c)
		}
		headings := titleWeight * s.inTitle.weigh(rarity, meanTitle)
		var inParent counts
		if s.context != "" {
			inParent = s.parent.inTitle
		}
		headings += parentWeight * inParent.weigh(rarity, meanTitle)
		around := sectionWeight * whole.weigh(rarity, meanSection)
		best := 0.0
		for i, c := range own {
			p := &s.passages[i]
			p.score = c.weigh(rarity, meanPassage) + titleWeight*q.count(p.term).weigh(rarity, meanTitle)
			best = max(best, p.score)
		}
		for i, c := range own {
			// A long section's good score must not carry the passages that share only a common word.
			if p := &s.passages[i]; s.inTitle.hits != nil || (c.hits != nil || headings > 0) && p.score >= sectionShare*best {
				if p.score += around + headings; isContents(p.text) {
					p.score *= contentsWeight
				}
				p.coverage = coverage(rarity, c, s.inTitle, inParent)
				matching = append(matching, p)
			}
		}
	}
	return matching, holders
}

// coverage adds up the rarity of the terms that any of the texts holds.
func coverage(rarity []float64, texts ...counts) (total float64) {
	for term, weight := range rarity {
		if slices.ContainsFunc(texts, func(c counts) bool { return c.hits != nil && c.hits[term].count > 0 }) {
			total += weight
		}
	}
	return total
}

// absentWords returns the longer words of a query that no text holds, if those are more than half of them.
func (q query) absentWords(text string, holders []int) (absent []string) {
	const minBytes = 4 // which passes over most words that only join others
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return len(word) < minBytes })
	for _, word := range words {
		hits := q.count(word).hits
		held := hits == nil // It is past maxQueryWords, or no word at all.
		for term, h := range hits {
			held = held || h.count > 0 && holders[term] > 0
		}
		if !held {
			absent = append(absent, word)
		}
	}
	if 2*len(absent) <= len(words) {
		return nil
	}
	return absent
}

// isContents reports whether text is mostly lines that link to parts of their own page.
func isContents(text string) bool {
	entries, lines := 0, 0
	for line := range strings.Lines(text) {
		if line = strings.Trim(line, " -:\n"); line != "" {
			lines++
		}
		if strings.HasPrefix(line, "[") && strings.Contains(line, "](#") && strings.HasSuffix(line, ")") {
			entries++
		}
	}
	return entries*2 > lines
}

// rarities returns each term's inverse document frequency, given how many of the texts hold it.
func rarities(holders []int, texts int) []float64 {
	rarity := make([]float64, len(holders))
	for term, n := range holders {
		rarity[term] = math.Log(1 + (float64(texts-n)+0.5)/(float64(n)+0.5))
	}
	return rarity
}
