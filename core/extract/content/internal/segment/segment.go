// Package segment cuts the readable text of a document into blocks, and records the elements
// that hold them. It makes one pass over the tree and no judgement of what is content.
package segment

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
)

// Page is the readable text of a document's body.
type Page struct {
	Blocks []Block // in document order
	Boxes  []Box   // in document order, so parents come first; Boxes[0] is the body
	text   []byte
}

// Block is a run of text that no block element or blank line interrupts.
type Block struct {
	First, Last *html.Node // its first and last text nodes
	Box         int32      // the innermost box that holds all of it
	Nodes       int32      // text nodes in it
	LinkBytes   int32      // how much of its text is in links
	BoldBytes   int32
	Within      Context // what encloses its box
	start, end  int32
}

// Box is an element with readable text in it.
type Box struct {
	Node       *html.Node
	Tag        atom.Atom
	Parent     int32 // -1 for the body
	Start, End int32 // Blocks[Start:End] have text in it
	Depth      int32
	Within     Context // what it is, and what encloses it
	Images     int32   // these three count descendants, with or without text
	Controls   int32
	Links      int32
}

// Text returns a block's text, with white space collapsed except in preformatted text.
// The caller must not change it.
func (p *Page) Text(block int) []byte {
	b := &p.Blocks[block]
	return p.text[b.start:b.end]
}

// HoldsWholeBlocks is false for a box that is only a part of a line.
func (p *Page) HoldsWholeBlocks(box int) bool {
	b := &p.Boxes[box]
	return int(p.Blocks[b.Start].Box) >= box || b.End-b.Start > 1
}

// Split segments doc. A document without readable text gives a page without blocks.
func Split(doc *dom.Document) *Page {
	s := splitter{doc: doc, page: Page{
		Blocks: make([]Block, 0, 256),
		Boxes:  make([]Box, 0, 512),
		text:   make([]byte, 0, 16<<10),
	}}
	s.element(doc.Body(), -1)
	s.endBlock()
	return &s.page
}

type splitter struct {
	doc  *dom.Document
	page Page
	open bool // the last block can still grow
	gap  byte // the white space owed before the next character: 0, ' ' or '\n'
}

func (s *splitter) element(n *html.Node, parent int32) {
	visibility := s.doc.Visibility(n)
	if visibility == dom.Gone || s.leaf(n, parent) {
		return
	}
	isBlock := dom.IsBlock(n)
	box := Box{Node: n, Tag: n.DataAtom, Parent: parent, Start: -1, Within: contextOf(n)}
	if visibility == dom.Collapsed {
		box.Within |= Collapsed
	}
	if parent >= 0 {
		outer := &s.page.Boxes[parent]
		box.Depth = outer.Depth + 1
		box.Within |= outer.Within
		isBlock = isBlock && outer.Within&Pre == 0 // code stays in one block
	}
	index := int32(len(s.page.Boxes))
	s.page.Boxes = append(withRoom(s.page.Boxes), box)

	if box.Within&(Pre|Code) == 0 && abuts(n) {
		s.space()
	}
	s.edge(n, isBlock)
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch {
		case child.Type == html.ElementNode:
			s.element(child, index)
		case child.Type == html.TextNode && visibility != dom.Invisible:
			s.addText(child, index)
		}
	}
	s.edge(n, isBlock)
	s.closeBox(index)
}

// withRoom doubles a full slice. append alone grows a large one by a quarter, and so copies it far more often.
func withRoom[T any](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return slices.Grow(items, len(items))
}

// leaf handles the elements whose children are not running text, and reports whether n is one.
func (s *splitter) leaf(n *html.Node, parent int32) bool {
	switch n.DataAtom {
	case atom.Br:
		s.lineBreak(parent)
	case atom.Img, atom.Svg, atom.Video, atom.Audio, atom.Iframe, atom.Canvas:
		s.page.Boxes[parent].Images++
		s.space()
	case atom.Input, atom.Select, atom.Textarea:
		s.page.Boxes[parent].Controls++
		s.space()
	default:
		return false
	}
	return true
}

// edge separates the text on the two sides of n's start or end tag, where a reader sees a gap.
func (s *splitter) edge(n *html.Node, isBlock bool) {
	switch {
	case isBlock:
		s.endBlock()
	case n.DataAtom == atom.Button || n.DataAtom == atom.Label:
		s.space()
	case n.DataAtom == atom.Div && s.open && s.page.text[len(s.page.text)-1] != '\n':
		s.gap = '\n' // a line of highlighted code
	}
}

// abuts reports whether n is a link or span that directly follows another and starts something new.
// Styles nearly always set such neighbours apart, as tabs, tags or a label and its value.
func abuts(n *html.Node) bool {
	previous := n.PrevSibling
	if !isPiece(n) || !isPiece(previous) {
		return false
	}
	before, after := firstText(previous), firstText(n)
	first, size := utf8.DecodeRuneInString(after)
	if _, sizeBefore := utf8.DecodeRuneInString(before); size == len(after) || sizeBefore == len(before) {
		return false // a word spelled letter by letter, or a currency sign
	}
	return n.DataAtom == atom.A && previous.DataAtom == atom.A || unicode.In(first, unicode.Upper, unicode.Digit, unicode.Sc)
}

func isPiece(n *html.Node) bool { return n != nil && (n.DataAtom == atom.A || n.DataAtom == atom.Span) }

// firstText returns the text with which n starts, or "".
func firstText(n *html.Node) string {
	for n.FirstChild != nil {
		n = n.FirstChild
	}
	if n.Type != html.TextNode {
		return ""
	}
	return n.Data
}

// closeBox adds a finished box's counts to its parent, and forgets the box if it has no text.
func (s *splitter) closeBox(index int32) {
	box := &s.page.Boxes[index]
	switch box.Tag {
	case atom.A:
		box.Links++
	case atom.Button:
		box.Controls++
	}
	if box.Parent >= 0 {
		parent := &s.page.Boxes[box.Parent]
		parent.Images += box.Images
		parent.Controls += box.Controls
		parent.Links += box.Links
		if box.Start >= 0 {
			parent.cover(box.Start, box.End)
		}
	}
	if box.Start < 0 {
		s.page.Boxes = s.page.Boxes[:index]
	}
}

func (b *Box) cover(start, end int32) {
	if b.Start < 0 {
		b.Start = start
	}
	b.End = end
}

func (s *splitter) space() {
	if s.gap == 0 {
		s.gap = ' '
	}
}

func (s *splitter) lineBreak(box int32) {
	switch {
	case s.open && s.page.Boxes[box].Within&Pre != 0:
		s.page.text = append(s.page.text, '\n')
	case s.gap == '\n':
		s.endBlock()
	default:
		s.gap = '\n'
	}
}

func (s *splitter) endBlock() {
	if !s.open {
		return
	}
	s.open = false
	block := &s.page.Blocks[len(s.page.Blocks)-1]
	block.Within = s.page.Boxes[block.Box].Within
	if block.Within&Pre != 0 {
		s.page.text = bytes.TrimRight(s.page.text, " \t\r\n")
	}
	block.end = int32(len(s.page.text))
}

func (s *splitter) addText(n *html.Node, box int32) {
	if s.page.Boxes[box].Within&Pre != 0 || !s.doc.KeepsLines(n.Parent) {
		s.addPiece(n, n.Data, box)
		return
	}
	// A blank line does not end the block, as a node is kept or dropped whole.
	for line := range strings.Lines(n.Data) {
		if s.addPiece(n, line, box); strings.HasSuffix(line, "\n") {
			s.gap = '\n'
		}
	}
}

// addPiece adds all or a part of n's text.
func (s *splitter) addPiece(n *html.Node, text string, box int32) {
	within := s.page.Boxes[box].Within
	words := dom.Collapse(text)
	if words == "" {
		if s.open && within&Pre != 0 {
			s.appendVerbatim(text)
		} else if text != "" {
			s.space()
		}
		return
	}
	before := len(s.page.text)
	if !s.open {
		s.page.Blocks = append(withRoom(s.page.Blocks), Block{First: n, Box: box, start: int32(before)})
	}
	if within&Pre != 0 {
		s.appendVerbatim(text)
	} else {
		s.appendSpaced(words, text)
	}

	count := int32(len(s.page.Blocks))
	s.page.Boxes[box].cover(count-1, count)
	block := &s.page.Blocks[count-1]
	if block.Last != n {
		block.Last = n
		block.Nodes++
	}
	block.Box = s.commonBox(block.Box, box)
	added := int32(len(s.page.text) - before)
	if within&Link != 0 {
		block.LinkBytes += added
	}
	if within&Bold != 0 {
		block.BoldBytes += added
	}
}

// commonBox returns the innermost box that holds both a and b.
func (s *splitter) commonBox(a, b int32) int32 {
	for a != b {
		if a > b {
			a = s.page.Boxes[a].Parent
		} else {
			b = s.page.Boxes[b].Parent
		}
	}
	return a
}

// payGap writes the white space owed, unless the block is only starting.
func (s *splitter) payGap() {
	if s.open && s.gap != 0 {
		s.page.text = append(s.page.text, s.gap)
	}
	s.open, s.gap = true, 0
}

func (s *splitter) appendVerbatim(text string) {
	s.payGap()
	s.page.text = append(s.page.text, text...)
}

// appendSpaced writes words, which are raw collapsed, and keeps the gaps at the two ends of raw.
func (s *splitter) appendSpaced(words, raw string) {
	before, after := dom.Gaps(raw)
	if before {
		s.space()
	}
	s.appendVerbatim(words)
	if after {
		s.space()
	}
}
