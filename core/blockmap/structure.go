package blockmap

import (
	"cmp"
	"slices"

	"golang.org/x/net/html"

	"gander/core/dom"
	"gander/core/protocol"
)

const (
	structureBytes  = 800
	blocksPerShape  = 3
	maxIdentChars   = 24
	headingBytes    = 520 // of text, together
	maxHeadings     = 20
	maxHeadingChars = 80
)

// blocks returns the landmarks that hold something or, with none, the larger children of the body.
func (s *survey) blocks() []block {
	list, minChars := s.landmarks, 1
	if len(list) == 0 {
		list, minChars = s.bodyChildren, 80
	}
	return slices.DeleteFunc(slices.Clone(list), func(b block) bool {
		return b.role != "main" && b.chars < minChars && b.counts == counts{}
	})
}

func (m *mapper) structure() []protocol.Block {
	type shape struct{ role, class string }
	shapeOf := func(b block) shape { return shape{b.role, dom.FirstClass(b.node)} }
	blocks := m.blocks()
	total := map[shape]int{}
	for _, b := range blocks {
		total[shapeOf(b)]++
	}

	// The main block and the outer ones are kept before those nested in them.
	rank := func(b block) int {
		switch {
		case b.role == "main":
			return 0
		case !b.nested:
			return 1
		}
		return 2 + int(b.place)
	}
	room, listed := m.total.section(structureBytes), map[shape]int{}
	out := pick(blocks, rank, func(b block) (protocol.Block, bool) {
		key := shapeOf(b)
		if listed[key] == blocksPerShape || room.left < blockSyntax {
			return protocol.Block{}, false
		}
		entry := protocol.Block{Role: b.role, Ident: ident(b.node), Counts: map[string]int{}}
		syntax := blockSyntax
		for kind, count := range b.counts {
			if count > 0 {
				entry.Counts[countNames[kind]] = count
				syntax += len(`"":1234567,`) + len(countNames[kind])
			}
		}
		if listed[key] == blocksPerShape-1 && total[key] > blocksPerShape {
			entry.Repeat = new(total[key])
			syntax += len(`,"repeat":1234567`)
		}
		if !room.take(syntax, entry.Role, entry.Ident) {
			return entry, false
		}
		listed[key]++
		entry.Ref = m.ref(b.node)
		return entry, true
	})
	m.omit("structure", len(blocks)-len(out))
	return out
}

const blockSyntax = len(`{"role":"","ref":"","ident":"","counts":{}},`) + refBytes

// ident names n as in nav#top.menu. A name too long to give whole is left out.
func ident(n *html.Node) string {
	name := dom.ClipLine(n.Data, maxIdentChars)
	if id := dom.Attr(n, "id"); id != "" && len(id) <= maxIdentChars {
		name += "#" + id
	}
	if class := dom.FirstClass(n); class != "" && len(class) <= maxIdentChars {
		name += "." + class
	}
	return name
}

func (m *mapper) outline() []protocol.MapHeading {
	const syntax = len(`{"level":1,"text":"","ref":"","chrome":false},`) + refBytes
	rank := func(h item) int { return int(h.place&^outsideMain)*8 + dom.HeadingLevel(h.node) }
	textLeft, kept, blank := headingBytes, 0, 0
	out := pick(m.headings, rank, func(h item) (protocol.MapHeading, bool) {
		if kept == maxHeadings {
			return protocol.MapHeading{}, false
		}
		text := dom.MarkCut(m.doc.TextPrefix(h.node, maxHeadingChars))
		if text == "" {
			blank++
			return protocol.MapHeading{}, false
		}
		if textLeft -= len(text); textLeft < 0 || !m.total.take(syntax, text) {
			kept = maxHeadings
			return protocol.MapHeading{}, false
		}
		kept++
		return protocol.MapHeading{Level: dom.HeadingLevel(h.node), Text: text, Ref: m.ref(h.node), Chrome: h.place&inChrome != 0}, true
	})
	m.omit("headings", len(m.headings)-blank-len(out))
	return out
}

// pick offers candidates to keep from the lowest rank up, and returns what it kept in the candidates' order.
func pick[In, Out any](candidates []In, rank func(In) int, keep func(In) (Out, bool)) []Out {
	type ranked struct{ rank, index int }
	order := make([]ranked, len(candidates))
	for i, candidate := range candidates {
		order[i] = ranked{rank(candidate), i}
	}
	slices.SortFunc(order, func(a, b ranked) int { return cmp.Or(a.rank-b.rank, a.index-b.index) })
	var indexes []int
	var kept []Out
	for _, r := range order {
		if out, ok := keep(candidates[r.index]); ok {
			at, _ := slices.BinarySearch(indexes, r.index)
			indexes, kept = slices.Insert(indexes, at, r.index), slices.Insert(kept, at, out)
		}
	}
	return kept
}
