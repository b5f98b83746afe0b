package blockmap

import (
	"hash/maphash"
	"strings"
	"sync"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/form"
)

// Sight is what a page displayed at one moment, for telling what has changed since.
type Sight struct {
	// Lines is the text, a line for each block.
	Lines []string

	things []*html.Node // controls, links, dialogs and details, in tree order
	states map[*html.Node]state
	markup uint64
}

// state is what a person can tell of a thing besides its name.
type state struct {
	value                          string
	shown, checked, open, disabled bool
	marks                          [2]string
}

// Difference is what changed between two sights.
type Difference struct {
	Added, Removed []string
	// Changes has the things whose state changed, and then those that came into sight.
	Changes []Change
	// Markup says that the document differs, whether or not that shows in the rest.
	Markup bool
}

// Change is what happened to a thing: set, checked, unchecked, opened, closed, changed or Appeared.
type Change struct {
	Node *html.Node
	Kind string
}

// Appeared is the change of a control or a link that was not displayed before.
const Appeared = "appeared"

var markupSeed = sync.OnceValue(maphash.MakeSeed)

// Look takes in what a page displays now.
func Look(doc *dom.Document) *Sight {
	l := looker{grouper: grouper{doc: doc}, Sight: &Sight{states: map[*html.Node]state{}}}
	l.hash.SetSeed(markupSeed())
	l.look(doc.Root, true)
	l.endLine()
	l.markup = l.hash.Sum64()
	return l.Sight
}

type looker struct {
	grouper
	*Sight
	line strings.Builder
	hash maphash.Hash
}

func (l *looker) look(parent *html.Node, displayed bool) {
	for n := range parent.ChildNodes() {
		_, _ = l.hash.WriteString(n.Data)
		for _, a := range n.Attr {
			_, _ = l.hash.WriteString(a.Key)
			_, _ = l.hash.WriteString(a.Val)
		}
		visibility := dom.Gone
		if displayed {
			visibility = l.doc.Visibility(n)
		}
		switch {
		case n.Type == html.TextNode && visibility == dom.Shown:
			l.line.WriteString(n.Data)
		case n.Type == html.ElementNode:
			l.lookAt(n, visibility)
		}
	}
}

func (l *looker) lookAt(n *html.Node, visibility dom.Visibility) {
	displayed := visibility == dom.Shown || visibility == dom.Invisible
	isLink := n.DataAtom == atom.A && dom.HasAttr(n, "href")
	active := visibility == dom.Shown && (isLink || l.isActive(n))
	if active || isStyledOver(n) || n.DataAtom == atom.Select || visibility == dom.Shown && (n.DataAtom == atom.Details || isDialog(n)) {
		l.states[n], l.things = stateOf(l.doc, n, active), append(l.things, n)
	}
	if !displayed {
		l.look(n, false)
		return
	}
	l.separate(n, active)
	// A field's text is its state, and may be a secret.
	l.look(n, n.DataAtom != atom.Textarea && n.DataAtom != atom.Select && !l.doc.IsPassword(n))
	l.separate(n, active)
}

func (l *looker) separate(n *html.Node, active bool) {
	switch {
	case n.DataAtom == atom.Td, n.DataAtom == atom.Th, active && !dom.IsBlock(n):
		l.line.WriteByte(' ')
	case dom.IsBlock(n), n.DataAtom == atom.Br:
		l.endLine()
	}
}

func (l *looker) endLine() {
	if text := dom.Collapse(l.line.String()); text != "" {
		l.Lines = append(l.Lines, text)
	}
	l.line.Reset()
}

func isDialog(n *html.Node) bool {
	role := dom.Attr(n, "role")
	return n.DataAtom == atom.Dialog || role == "dialog" || role == "alertdialog" || dom.HasAttr(n, "popover")
}

func stateOf(doc *dom.Document, n *html.Node, shown bool) state {
	s := state{
		shown:    shown,
		checked:  doc.Checked(n) || dom.Attr(n, "aria-checked") == "true",
		open:     dom.HasAttr(n, "open") || dom.Attr(n, "aria-expanded") == "true",
		disabled: doc.Unavailable(n),
		marks:    [...]string{dom.Attr(n, "aria-selected"), dom.Attr(n, "aria-pressed")},
	}
	switch {
	case n.DataAtom == atom.Select:
		for _, option := range doc.Options(n) {
			if doc.Selected(option) {
				s.value += doc.Value(option) + "\n"
			}
		}
	case form.TakesText(n), dom.InputType(n) == "file":
		s.value = doc.Value(n)
	}
	return s
}

// Until returns what changed between s and a later sight of the same document.
func (s *Sight) Until(later *Sight) Difference {
	d := Difference{Added: without(later.Lines, s.Lines), Removed: without(s.Lines, later.Lines), Markup: s.markup != later.markup}
	for _, n := range s.things {
		if _, stays := later.states[n]; !stays && isDialog(n) {
			d.Changes = append(d.Changes, Change{n, "closed"})
		}
	}
	var appeared []Change
	for _, n := range later.things {
		was, known := s.states[n]
		now := later.states[n]
		cameIntoSight := now.shown && !was.shown
		switch was.shown = now.shown; {
		case known && was.checked && !now.checked && dom.InputType(n) == "radio": // which goes without saying
		case known && was != now:
			d.Changes = append(d.Changes, Change{n, was.changeTo(now)})
		case !known && isDialog(n):
			d.Changes = append(d.Changes, Change{n, "opened"})
		case cameIntoSight:
			appeared = append(appeared, Change{n, Appeared})
		}
	}
	d.Changes = append(d.Changes, appeared...)
	return d
}

func (s state) changeTo(now state) string {
	switch {
	case s.value != now.value:
		return "set"
	case now.checked && !s.checked:
		return "checked"
	case s.checked && !now.checked:
		return "unchecked"
	case now.open && !s.open:
		return "opened"
	case s.open && !now.open:
		return "closed"
	}
	return "changed"
}

// without returns the lines that others has fewer of.
func without(lines, others []string) (rest []string) {
	count := make(map[string]int, len(others))
	for _, line := range others {
		count[line]++
	}
	for _, line := range lines {
		if count[line]--; count[line] < 0 {
			rest = append(rest, line)
		}
	}
	return rest
}
