package session

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gander/core/blockmap"
	"gander/core/engine"
	"gander/core/protocol"
)

// Outcome is what came of an action.
type Outcome struct {
	// Page is the page that was acted on, which may since have been left. Node is the element.
	Page *Page
	Node *html.Node
	engine.Effect
	// Loaded is the page that the action led to, or nil. Tab is its tab's number, if that is another than Page's.
	Loaded *Page
	Tab    int
	// Download is the file that was saved, or nil.
	Download *protocol.Download

	// URL is the address that the page's scripts gave it, or "". Added and Removed are lines of its text.
	URL            string
	Added, Removed []string
	// Escalation says why the page moved to another engine first, or is nil.
	Escalation *protocol.Escalation

	// requested is the address that was loaded, or "".
	requested string
	// fetched and markup say that a script made a request, and that it changed the document.
	fetched, markup bool
	missing         []string
	// unasked says that the page did it by itself, and starting that it did so as it loaded.
	unasked, starting bool
}

func (o *Outcome) notef(format string, args ...any) {
	o.Notes = append(o.Notes, fmt.Sprintf(format, args...))
}

// sets reports whether a control was given another value.
func (o *Outcome) sets(control *html.Node) bool {
	return slices.ContainsFunc(o.Changes, func(c engine.Change) bool { return c.Node == control && c.Kind.IsValue() })
}

// shows reports whether the page has changed in a way that the outcome lists.
func (o *Outcome) shows() bool {
	return len(o.Changes)+len(o.Added)+len(o.Removed)+len(o.Alerts) > 0 || o.URL != "" || o.Dialog != nil
}

// Diff quotes the lines that went out of sight, each after "- ", and those that came into it, after "+ ".
func (o *Outcome) Diff() (lines []string) {
	for _, line := range o.Removed {
		lines = append(lines, "- "+blockmap.Quote(line))
	}
	for _, line := range o.Added {
		lines = append(lines, "+ "+blockmap.Quote(line))
	}
	return lines
}

// Kind classifies the outcome.
func (o *Outcome) Kind() protocol.Effect {
	switch {
	case o.Loaded != nil:
		return protocol.EffectNavigated
	case o.requested != "":
		return protocol.EffectNetworkChanged
	case o.shows(), o.markup && !o.fetched:
		return protocol.EffectDOMChanged
	case o.fetched:
		return protocol.EffectNetworkChanged
	case o.NeedsScripts:
		return protocol.EffectUnsupported
	}
	return protocol.EffectNoEffect
}

// Note says that nothing changed if nothing did, and why a browser might have done otherwise.
func (o *Outcome) Note() string {
	switch o.Kind() {
	case protocol.EffectNoEffect:
		return strings.Join(append([]string{"Nothing changed."}, o.Notes...), " ")
	case protocol.EffectUnsupported:
		return "Nothing changed: only a script could react to this, and the page's scripts were not run."
	}
	if o.Loaded == nil && o.requested == "" && !o.shows() {
		unseen := "No text or control changed, only the page's markup."
		if o.fetched {
			unseen = "The page made a request, but no text or control changed."
		}
		return strings.Join(append([]string{unseen}, o.Notes...), " ")
	}
	if o.NeedsScripts {
		return strings.Join(append(o.Notes, "The page's scripts were not run, and one may have meant to handle this."), " ")
	}
	return strings.Join(o.Notes, " ")
}
