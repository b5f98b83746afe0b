// Package rank finds the parts of a rendered page that answer a query. It is
// lexical: BM25 over passages and their sections, with credit for words that
// stand together as they do in the query and for words in headings.
package rank

import (
	"cmp"
	"slices"
	"strings"

	"gander/core/markdown"
)

const (
	// minShare of the best score keeps out passages that share only a common word.
	minShare = 0.25
	// minCoverage of the best passage's keeps out those that lack the query's telling words.
	minCoverage = 0.5
	// doubtfulTokens is the most that is spent on a page that lacks most of the query.
	doubtfulTokens = 500
	// maxWholeTokens is the largest section that comes whole for the sake of one passage.
	maxWholeTokens = 300
	// gap marks text that is left out of a section.
	gap = "…"
)

// Match is what one section has to say on a query.
type Match struct {
	// Heading indexes the page's Headings; it is -1 for the text before the first.
	Heading int
	// Text is markdown: the heading, after its parent's if that tells where it
	// is, then the section or its best passages in page order.
	Text string
	// Whole is false when passages of the section are left out.
	Whole bool

	context string // the parent's heading that Text starts with, or ""
	parent  int    // its index
}

// Result is the answer to a query.
type Result struct {
	// Matches are the matching sections, best first.
	Matches []Match
	// Omitted counts the sections that also match well but did not fit.
	Omitted int
	// Absent lists the query's words that are nowhere on the page, if they are most of it.
	Absent []string
}

// Text joins the matches in page order, with each heading once. It fits in the budget that Search was given.
func (r Result) Text() string {
	var texts []string
	shown := map[int]bool{}
	for _, m := range slices.SortedFunc(slices.Values(r.Matches), func(a, b Match) int { return a.Heading - b.Heading }) {
		if m.context != "" {
			if shown[m.parent] {
				m.Text = strings.TrimPrefix(m.Text, m.context+"\n\n")
			}
			shown[m.parent] = true
		}
		texts, shown[m.Heading] = append(texts, m.Text), true
	}
	return strings.Join(texts, "\n\n")
}

// Search returns the best matches for query that together fit in maxTokens,
// which is no limit if 0 or less. There are none if the page has no word of it.
func Search(page markdown.Result, query string, maxTokens int) Result {
	sections := split(page)
	q := parseQuery(query)
	ranked, holders := score(sections, q)
	if len(ranked) == 0 {
		return Result{}
	}
	slices.SortStableFunc(ranked, func(a, b *passage) int { return cmp.Compare(b.score, a.score) })
	if weak := slices.IndexFunc(ranked, func(p *passage) bool { return p.score < minShare*ranked[0].score }); weak > 0 {
		ranked = ranked[:weak]
	}
	least := minCoverage * ranked[0].coverage
	ranked = slices.DeleteFunc(ranked, func(p *passage) bool { return p.coverage < least })
	if maxTokens <= 0 {
		maxTokens = 1 << 28
	}
	absent := q.absentWords(query, holders)
	if absent != nil {
		maxTokens = min(maxTokens, doubtfulTokens)
	}
	chosen, omitted := choose(ranked, maxTokens)
	if len(chosen) == 0 {
		return opening(ranked[0], maxTokens, omitted-1)
	}
	result := Result{Omitted: omitted, Absent: absent}
	for _, s := range chosen {
		result.Matches = append(result.Matches, s.match())
	}
	return result
}

// choose spends the budget on passages, best first. A section comes whole if it
// leaves room for others, and what is left at the end completes the best.
func choose(ranked []*passage, maxTokens int) (chosen []*section, omitted int) {
	room := maxTokens
	take := func(s *section, passages []passage, limit int) {
		cost := s.cost(passages)
		if cost > min(room, limit) {
			return
		}
		if !s.chosen {
			chosen = append(chosen, s)
		}
		room, s.chosen = room-cost, true
		for i := range passages {
			passages[i].chosen = true
		}
	}
	var matching []*section
	for _, p := range ranked {
		s := p.section
		if !s.matches {
			s.matches, matching = true, append(matching, s)
			take(s, s.passages, min(maxTokens/3, maxWholeTokens))
		}
		take(s, s.passages[p.index:p.index+1], room)
	}
	if len(chosen) > 0 {
		take(chosen[0], chosen[0].passages, maxTokens/2)
	}
	return chosen, len(matching) - len(chosen)
}

// opening answers a budget too small for any passage with the start of the best.
func opening(best *passage, maxTokens, omitted int) Result {
	text, _, _ := markdown.Cut(strings.TrimSpace(best.section.title+"\n\n"+best.text), 0, maxTokens)
	return Result{Matches: []Match{{Heading: best.section.heading, Text: strings.TrimSpace(text)}}, Omitted: omitted}
}

// cost returns at least the tokens that choosing passages would add to the result.
func (s *section) cost(passages []passage) int {
	// Two blank lines and a gap mark may follow each part.
	const joint = 2
	tokens := 0
	if !s.chosen {
		tokens += markdown.Tokens(s.context) + markdown.Tokens(s.title) + 2*joint
	}
	for i := range passages {
		if p := &passages[i]; !p.chosen {
			tokens += markdown.Tokens(p.before) + markdown.Tokens(p.text) + markdown.Tokens(p.after) + joint
		}
	}
	return tokens
}

func (s *section) match() Match {
	m := Match{Heading: s.heading, Whole: true, context: s.context}
	if s.context != "" {
		m.parent = s.parent.heading
	}
	parts := []string{s.context, s.title}
	for i := 0; i < len(s.passages); {
		first := i
		for i < len(s.passages) && s.passages[i].chosen == s.passages[first].chosen {
			i++
		}
		from, to := &s.passages[first], &s.passages[i-1]
		if from.chosen {
			parts = append(parts, from.before+strings.TrimRight(s.body[from.start:to.start+len(to.text)], " \n")+to.after)
		} else {
			parts, m.Whole = append(parts, gap), false
		}
	}
	m.Text = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
	return m
}
