// Package webdom is the DOM that a page's scripts see. It puts together the packages below it, each of
// which builds on the one before (tree, style, layout, elements, user), and adds what belongs to a
// whole page: loading documents and frames, the window, and the changes that the browser mirrors.
package webdom

import (
	"strings"

	"github.com/dop251/goja"

	"gander/core/dom/css"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/loader"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/webapi"
	"gander/core/engine/script/webdom/elements"
	"gander/core/engine/script/webdom/layout"
	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
	"gander/core/engine/script/webdom/user"
	"gander/core/form"
)

// DOM is one page's documents. Its methods must be called on the page's loop.
type DOM struct {
	// User acts on the nodes that [DOM.Node] returns.
	User user.User

	x       *elements.Elements
	api     *webapi.API
	scripts *loader.Loader
	loads   map[*tree.Document]*load
	frames  []*tree.Node
	*changes
}

// Install makes the global object a window with an empty document. The realm must have events already.
func Install(r *js.Realm, l *loop.Loop, h host.Host) *DOM {
	world := tree.NewWorld(r, h.URL, l.Microtask)
	x := elements.Install(layout.Install(style.Install(world), l), l, h)
	d := &DOM{User: user.Install(x), x: x, loads: map[*tree.Document]*load{}, changes: newChanges()}
	x.Changed = d.noteChange
	x.Listening = func(n *tree.Node, eventType string) {
		d.queue(n)
		x.NoteListener(n, eventType)
	}
	x.Fetch, x.Request, x.Navigate = d.fetchSheet, d.request, d.navigate
	d.declareWindow()
	d.declareLoading()
	d.declareScripts()
	d.declareFrames()
	world.Open()
	return d
}

// Document is what [webapi.Install] needs.
func (d *DOM) Document() webapi.Document {
	return webapi.Document{
		Window: d.x.Document.Window, BaseURL: d.x.Document.BaseURL, Caller: d.caller,
		FormEntries: func(owner, submitter goja.Value) []form.Entry {
			button, _ := js.Unwrap[*tree.Node](d.x.Realm, submitter)
			return d.x.Entries(js.As[*tree.Node](d.x.Realm, owner), button)
		},
	}
}

func (d *DOM) caller() any {
	if d.scripts != nil {
		if window := d.scripts.RunningFrame(); window != nil {
			return window
		}
	}
	return d.x.Document.Window
}

// Load parses the page, runs its scripts as their turns come, and fires DOMContentLoaded and load. It returns
// when it first has to wait, and goes on in later tasks. With no loader, none of the page's own code runs.
func (d *DOM) Load(source string, api *webapi.API, scripts *loader.Loader) {
	d.api, d.scripts, d.x.Document.Scripting = api, scripts, scripts != nil
	d.begin(d.x.Document, source)
}

// request fetches a subresource, for which the load event waits.
func (d *DOM) request(from *tree.Node, request host.Request, to host.Receiver) {
	end, done := d.loadOf(from.Doc).delay(), to.Done
	to.Done = func(err error) {
		defer end()
		done(err)
	}
	d.api.Fetch(request, to)
}

func (d *DOM) fetchSheet(owner *tree.Node, url string, done func(style.Fetched)) {
	if d.scripts == nil {
		return
	}
	arrived := func() {}
	if l := d.loadOf(owner.Doc); l.parser != nil && l.current == nil && css.MediaMatches(owner.Attr("media")) {
		arrived = l.awaitSheet()
	}
	d.request(owner, attributesOf(owner).Request(url, "style"), host.Whole(func(response host.Response, body []byte, err error) {
		defer arrived()
		done(style.Fetched{
			Text: loader.Decode(response, body), OK: err == nil && response.Status < 400,
			Foreign: !owner.Has("crossorigin") && strings.HasPrefix(response.URL, "http") && !sameOrigin(d.x.Document.URL(), response.URL),
		})
	}))
}
