package session

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/challenge"
	"gander/core/engine"
	"gander/core/extract/content"
	"gander/core/markdown"
	"gander/core/protocol"
	"gander/core/secret"
	"gander/core/session/egress"
	"gander/core/store"
)

// Page is a loaded page, with its refs and what has been derived from it.
type Page struct {
	engine.Page
	// Challenge is the wall that answered in place of the page, or nil.
	Challenge *protocol.Challenge
	// Escalation says why auto moved the page to its engine, or is nil.
	Escalation *protocol.Escalation
	// Redactor is its session's.
	Redactor func() secret.Redactor

	navigationID string
	counter      *counters
	refs         map[*html.Node]string
	elements     map[string]*html.Node
	// listed holds the links as the last reply numbered them, or nil if none did.
	listed  []markdown.Link
	derived derived
	input   input

	mode   mode
	egress *egress.Guard
	ledger *engine.Ledger
	notes  []string
	// run is nil for a static page, which may have a copy aside for evaluating code.
	run, aside *running
	asideOf    func(*html.Node) *html.Node
	// stuck says that the page's scripts were tried, and made nothing of it.
	stuck bool
}

// derived holds what is computed from the document when it is first asked for.
type derived struct {
	main     *content.Main
	view     View
	rendered *markdown.Result
	sight    *blockmap.Sight
	version  int // of a live document
}

func (s *Session) newPage(loaded engine.Page, m mode) *Page {
	s.counter.navigations++
	response := loaded.Response()
	return &Page{
		Page:         loaded,
		Challenge:    challenge.Detect(loaded.Document(), response.Status, response.Header),
		navigationID: "nav_" + strconv.Itoa(s.counter.navigations),
		counter:      &s.counter,
		Redactor:     s.Redactor,
		refs:         map[*html.Node]string{},
		elements:     map[string]*html.Node{},
		input:        newInput(),
		mode:         m,
		egress:       egress.New(s.state.Vault),
		ledger:       new(engine.Ledger),
	}
}

// URL returns the page's address, which its scripts may have changed since it was served.
func (p *Page) URL() string { return p.Document().URL }

// Close implements [engine.Page].
func (p *Page) Close() error {
	if p.aside != nil {
		return p.aside.Close()
	}
	return p.Page.Close()
}

// Ref returns the name of an element of this page. No other element of the session ever has it.
func (p *Page) Ref(n *html.Node) string {
	ref, named := p.refs[n]
	if !named {
		p.counter.refs++
		ref = "e:" + strconv.Itoa(p.counter.refs)
		p.refs[n], p.elements[ref] = ref, n
	}
	return ref
}

// Element returns the element that ref names, or STALE_REF.
func (p *Page) Element(ref string) (*html.Node, error) {
	if n := p.elements[ref]; n != nil && p.Document().Contains(n) {
		return n, nil
	} else if !isRef(ref) {
		return nil, protocol.Errorf(protocol.CodeStaleRef,
			"%q is not a ref, such as e:12; pass words as text (label, to type), and CSS as selector", protocol.Excerpt(ref))
	}
	return nil, protocol.Errorf(protocol.CodeStaleRef,
		"%s is not an element of the current page; read or query the page again for fresh refs", protocol.Excerpt(ref))
}

// Main returns the page's main content.
func (p *Page) Main() *content.Main {
	if p.derived.main == nil {
		p.derived.main = content.Find(p.Document())
	}
	return p.derived.main
}

// Warning says why the page may not be what a person would see, or is empty.
func (p *Page) Warning() string {
	var warnings []string
	if c := p.Challenge; c != nil {
		warnings = append(warnings, fmt.Sprintf("blocked (%s): %s %s", c.Provider, c.Reason, c.Hint))
	} else {
		warnings = append(warnings, p.shellNotice())
	}
	if p.run != nil {
		warnings = append(warnings, p.run.writes.Doubt(), cmp.Or(p.partialNotice(), p.loadingNotice()))
	}
	if p.run != nil && p.run.stopped != nil {
		warnings = append(warnings, fmt.Sprintf("its scripts have stopped (%v), so this is the page as it last was", p.run.stopped))
	}
	return joinNotes(slices.Concat(warnings, []string{p.dialogNotice()}, p.Notes(), p.notes)...)
}

// loadingNotice says that a page did not get all that it asked its own site for while it loaded, or is empty.
func (p *Page) loadingNotice() string {
	origin, _ := store.Origin(p.URL())
	switch broken, waiting := p.run.journal.Loading.Lacks(origin); {
	case broken != "":
		return fmt.Sprintf("the page may be incomplete: its request for %s broke off; load it again", p.clip(broken, maxLineChars))
	case waiting != "" && p.Document().Version() == p.run.startVersion: // On a page that lives on, it is a long poll.
		return fmt.Sprintf("the page may be incomplete: its request for %s has not ended; wait for what you need", p.clip(waiting, maxLineChars))
	}
	return ""
}

func joinNotes(notes ...string) string {
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "; ")
}

// matches returns the elements that a ref or a CSS selector names. To name none is an error.
func (p *Page) matches(selector string) ([]*html.Node, error) {
	if isRef(selector) {
		n, err := p.Element(selector)
		return []*html.Node{n}, err
	}
	found, err := p.Document().Query(nil, selector)
	if len(found) == 0 && strings.HasPrefix(selector, "#") {
		if part := p.partAt(selector); part != nil { // A link's fragment, such as #os.walk, is often no selector.
			return []*html.Node{part}, nil
		}
	}
	if err == nil && len(found) == 0 {
		err = protocol.Errorf(protocol.CodeSelectorNotFound, "nothing on the page matches %q; try a broader selector", protocol.Excerpt(selector))
	}
	return found, err
}

func isRef(text string) bool {
	number, ok := strings.CutPrefix(text, "e:")
	_, err := strconv.ParseUint(number, 10, 64)
	return ok && err == nil
}

// Within returns the elements that a ref or a CSS selector names, or nil, the whole page, if
// it is empty. To name none is an error.
func (p *Page) Within(selector string) ([]*html.Node, error) {
	if selector == "" {
		return nil, nil
	}
	return p.matches(selector)
}
