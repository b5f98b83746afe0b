package secret

import (
	"slices"
	"sort"
	"strings"
)

const (
	// longMatch is the number of matching bytes that give a secret away even if
	// the rest differs. Skipping such a match also keeps the search linear.
	longMatch = 128
	// manyBranches does the same for a match that is dense with escapes.
	manyBranches = 32
	// maxBranches bounds the work on a secret that is mostly escapes itself.
	maxBranches = 1 << 14
	filterBits  = 18
	headBytes   = 4
)

// matcher finds any number of secrets in one pass. Sorted needles serve as a
// trie: those with a common prefix form a range, which each byte narrows. At an
// escape, the search follows both the bytes as written and what they stand for,
// so any mixture of encodings is found without being listed. It looks past inline markup alike.
type matcher struct {
	pending []*secret // not yet among the needles; most never need to be
	needles []*needle

	// These rule out most positions of a text without touching the needles.
	heads []uint64 // a bit for the hash of each needle's head
	first [256]bool
	short [256]bool // first bytes of needles that have no head to hash
}

func (m *matcher) add(s *secret) { m.pending = append(m.pending, s) }

func (m *matcher) isEmpty() bool { return len(m.pending)+len(m.needles) == 0 }

func (m *matcher) build() {
	if m.heads == nil {
		m.heads = make([]uint64, 1<<filterBits/64)
		for b := range m.first {
			m.first[b] = isEscapeLead(byte(b))
		}
	}
	byText := func(a, b *needle) int { return strings.Compare(a.text, b.text) }
	few := len(m.pending) < 16
	for _, s := range m.pending {
		for _, n := range needlesFor(s) {
			at := len(m.needles)
			if few {
				at, _ = slices.BinarySearchFunc(m.needles, &n, byText)
			}
			m.needles = slices.Insert(m.needles, at, &n)
			m.admit(n.text)
		}
	}
	if m.pending = nil; !few {
		slices.SortFunc(m.needles, byText)
	}
}

func (m *matcher) admit(text string) {
	m.first[text[0]] = true
	hash, plain := hashHead(text)
	m.heads[hash/64] |= 1 << (hash % 64)
	m.short[text[0]] = m.short[text[0]] || !plain
}

// hashHead hashes the first headBytes of s that are not spaces. It fails if s
// ends before them, or if an escape or markup may be among them.
func hashHead(s string) (hash uint32, plain bool) {
	count := 0
	for i := range min(len(s), 2*headBytes) {
		if b := s[i]; isEscapeLead(b) || isGapLead(b) {
			break
		} else if b != ' ' {
			if hash, count = hash<<8|uint32(b), count+1; count == headBytes {
				return hash * 2654435761 >> (32 - filterBits), true
			}
		}
	}
	return 0, false
}

// mayStart rules out most texts as the start of a needle.
func (m *matcher) mayStart(text string) bool {
	hash, plain := hashHead(text)
	return !plain || m.short[text[0]] || m.heads[hash/64]>>(hash%64)&1 != 0
}

// find appends the places of secrets in text to spans.
func (m *matcher) find(text string, spans []span) []span {
	if m.isEmpty() {
		return spans
	}
	m.build()
	w := walk{needles: m.needles, text: text}
	for i := 0; i < len(text); i++ {
		if !m.first[text[i]] || !m.mayStart(text[i:]) {
			continue
		}
		if found := w.from(i); found.end > i {
			if spans = append(spans, found); found.end-i >= longMatch || len(w.seen) >= manyBranches {
				i = found.end - 1
			}
		}
	}
	return spans
}

// cursor says that the text up to at can be read as the first depth bytes of
// needles[lo:hi].
type cursor struct {
	lo, hi, depth, at int
	// spaced says that a space was passed over.
	spaced bool
}

// walk looks for the longest secret that starts at one position.
type walk struct {
	needles []*needle
	text    string

	start    int
	best     span
	branches []cursor
	seen     map[cursor]bool
}

func (w *walk) from(start int) span {
	w.start, w.best = start, span{start: start, end: start}
	if len(w.seen) > 0 {
		w.seen = nil
	}
	w.branches = append(w.branches[:0], cursor{hi: len(w.needles), at: start})
	for len(w.branches) > 0 {
		last := len(w.branches) - 1
		c := w.branches[last]
		w.branches = w.branches[:last]
		w.follow(c)
	}
	return w.best
}

// follow reads the text as written for as long as it spells a needle, and
// leaves a branch at each escape and each gap.
func (w *walk) follow(c cursor) {
	for w.acceptWhole(c); c.at < len(w.text); w.acceptWhole(c) {
		if isEscapeLead(w.text[c.at]) && !w.branch(c) {
			break
		}
		if b := w.text[c.at]; c.depth > 0 && (b == ' ' || isGapLead(b)) {
			w.jump(c)
		}
		next, ok := w.advance(c, w.text[c.at:c.at+1], c.at+1)
		if !ok {
			break
		}
		c = next
	}
	w.acceptPart(c)
}

// branch queues the readings of the escape at c. It returns false if the walk
// has been there before.
func (w *walk) branch(c cursor) (isNew bool) {
	if !w.visit(c) {
		return false
	}
	readings(w.text, c.at, func(decoded string, end int) {
		if next, ok := w.advance(c, decoded, end); ok {
			w.branches = append(w.branches, next)
		}
	})
	return true
}

// jump queues the ways on from behind the markup at c.
func (w *walk) jump(c cursor) {
	if c.at-w.start > maxGapBytes {
		return
	}
	for range maxGapMarks {
		length := markLength(w.text[c.at:])
		if w.text[c.at] == ' ' { // as readers put between two elements that touch
			length, c.spaced = 1, true
		}
		if c.at += length; length == 0 || c.at == len(w.text) {
			return
		}
		queue := func(decoded string, end int) {
			// A landing is noted by its negative, apart from an escape at the same place.
			if next, ok := w.advance(c, decoded, end); ok && w.visit(cursor{next.lo, next.hi, next.depth, -next.at, next.spaced}) {
				w.branches = append(w.branches, next)
			}
		}
		queue(w.text[c.at:c.at+1], c.at+1)
		readings(w.text, c.at, queue)
	}
}

// visit notes a cursor, and reports whether it is new.
func (w *walk) visit(c cursor) (isNew bool) {
	if c.depth <= headBytes { // shallower cursors are too few to repeat much
		return true
	} else if w.seen[c] || len(w.seen) >= maxBranches {
		return false
	}
	if w.seen == nil {
		w.seen = map[cursor]bool{}
	}
	w.seen[c] = true
	return true
}

// advance narrows c to the needles that go on with the given bytes.
func (w *walk) advance(c cursor, bytes string, end int) (cursor, bool) {
	for i := range len(bytes) {
		candidates, depth := w.needles[c.lo:c.hi], c.depth
		firstAbove := func(b int) int {
			return sort.Search(len(candidates), func(k int) bool {
				text := candidates[k].text
				return len(text) > depth && int(text[depth]) > b
			})
		}
		b := int(bytes[i])
		if c = (cursor{c.lo + firstAbove(b-1), c.lo + firstAbove(b), depth + 1, end, c.spaced}); c.lo == c.hi {
			return c, false
		}
	}
	return c, true
}

func (w *walk) acceptWhole(c cursor) {
	for _, n := range w.needles[c.lo:c.hi] {
		if len(n.text) > c.depth {
			return
		}
		better := c.at > w.best.end || c.at == w.best.end && w.best.secret == nil
		if better && (!c.spaced || !readsAsWords(n.text)) && n.counts(w.text, w.start, c.at) {
			if w.best.end, w.best.secret = c.at, nil; n.exact {
				w.best.secret = n.secret
			}
		}
	}
}

// acceptPart takes the start of a secret whose rest is missing.
func (w *walk) acceptPart(c cursor) {
	n := w.needles[c.hi-1]
	if c.at <= w.best.end || len(n.text) == c.depth || n.weak && !n.secret.known || c.spaced && readsAsWords(n.text[:c.depth]) {
		return
	}
	if cut, ok := isCut(w.text, c.at, n.text[:c.depth]); ok && (!n.weak || startsWord(w.text, w.start)) {
		w.best.end, w.best.secret = cut, nil
	} else if c.depth >= longMatch || len(w.seen) >= manyBranches {
		w.best.end, w.best.secret = c.at, nil
	}
}
