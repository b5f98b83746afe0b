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
	return slices.ContainsFunc(d.documents(), func(doc *tree.Document) bool {
		return slices.ContainsFunc([]string{"pagehide", "visibilitychange", "unload"}, doc.Window.Listens) || doc.Node.Listens("visibilitychange")
	})
}

// documents returns the page's document, and then those of its frames.
func (d *DOM) documents() []*tree.Document {
	all := []*tree.Document{d.x.Document}
	for _, n := range d.frames {
		all = append(all, n.State.(*frame).window.Doc)
	}
	return all
}

// Unload tells the page that it has been left, which is when many save a draft.
func (d *DOM) Unload() {
	for _, doc := range d.documents() {
		d.unload(doc)
	}
}

// unloadFrame tells a frame's document, and those of the frames within it, that they have been left.
func (d *DOM) unloadFrame(window *tree.Window) {
	d.unload(window.Doc)
	for _, doc := range d.documents() {
		for in := doc.Window; in != nil && in.Frame != nil; in = in.Frame.Doc.Window {
			if in == window {
				d.unload(doc)
			}
		}
	}
}

func (d *DOM) unload(doc *tree.Document) {
	if *unloaded(doc) {
		return
	}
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
