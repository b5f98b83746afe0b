package webdom

import (
	"slices"

	"gander/core/engine/script/event"
	"gander/core/engine/script/webdom/tree"
)

// WantsToStay fires beforeunload, and reports whether the page asks that a person confirm leaving it.
func (d *DOM) WantsToStay() bool {
	return !event.Fire(d.x.Realm, d.x.Document.Window, &event.Event{Class: "BeforeUnloadEvent", Type: "beforeunload", Cancelable: true})
}

// ListensForUnload reports whether [DOM.Unload] would run any of the page's code.
func (d *DOM) ListensForUnload() bool {
	return slices.ContainsFunc([]string{"pagehide", "visibilitychange", "unload"}, d.x.Document.Window.Listens) || d.x.Document.Node.Listens("visibilitychange")
}

// Unload tells the page that it has been left, which is when many save a draft.
func (d *DOM) Unload() {
	doc := d.x.Document
	event.Fire(d.x.Realm, doc.Window, &event.Event{Class: "PageTransitionEvent", Type: "pagehide"})
	*unloaded(doc) = true
	doc.Node.Fire(&event.Event{Type: "visibilitychange", Bubbles: true})
	event.Fire(d.x.Realm, doc.Window, &event.Event{Type: "unload"})
}

func unloaded(doc *tree.Document) *bool {
	return tree.Own[bool](doc.Node, "unloaded")
}

func visibilityState(doc *tree.Document) string {
	if *unloaded(doc) {
		return "hidden"
	}
	return "visible"
}
