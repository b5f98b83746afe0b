package page

import (
	"time"

	"github.com/dop251/goja"

	"gander/core/engine"
	"gander/core/engine/mirror"
	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/loader"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/webapi"
	"gander/core/engine/script/webdom"
	"gander/core/engine/script/webdom/tree"
	"gander/core/engine/script/wire"
)

// page is a realm with all that a script finds in it.
type page struct {
	realm  *js.Realm
	loop   *loop.Loop
	door   *door
	dom    *webdom.DOM
	window event.Receiver
	api    *webapi.API
	loader *loader.Loader

	describeValue func() *goja.Object
	interrupted   int
	// These keep a report from setting off another.
	reporting, interrupting bool
}

// newPage does what it can before the page's address is known.
func newPage(send func(wire.Up), leave func(), confirm func(engine.Dialog) (string, bool)) *page {
	p := &page{}
	p.realm = js.NewRealm(p.report)
	p.loop = loop.New(p.realm)
	p.door = &door{
		network: &network{loop: p.loop, send: send, open: map[int]*exchange{}},
		missing: map[string]bool{}, replies: make(chan string, 1), leave: leave, confirm: confirm,
	}
	p.loop.Install()
	event.Install(p.realm, p.loop.Milliseconds, func(ms float64, task func()) {
		p.loop.After(time.Duration(ms*float64(time.Millisecond)), task)
	})
	p.describeValue = p.realm.Library("evaluate.js", evaluateSource, js.Member(p.realm.VM.Get("JSON"), "stringify"))
	p.trackRejections()
	p.dom = webdom.Install(p.realm, p.loop, p.door)
	p.window, p.door.wantsToStay = p.dom.Document().Window, p.dom.WantsToStay
	return p
}

func (p *page) load(document *wire.Page) {
	p.loop.Restart()
	p.door.url, p.door.settings = document.URL, document.Settings
	p.api = webapi.Install(p.realm, p.loop, p.door, p.dom.Document())
	p.loader = loader.New(p.realm, p.loop, p.api.Fetch, p.door)
	if document.Inert {
		p.dom.Load(document.Source, p.api, nil)
		return
	}
	for _, preload := range document.Preloads {
		p.loader.Preload(preload)
	}
	p.dom.Load(document.Source, p.api, p.loader)
}

// perform does what a command asks, short of settling.
func (p *page) perform(c *call) {
	switch c.Verb {
	case wire.Sync, wire.Settle, wire.Answer:
	case wire.Load:
		p.loop.Load(func() { p.load(c.Page) })
	case wire.Evaluate:
		p.evaluate(c)
	case wire.Traverse:
		p.door.following = true
		p.loop.Do(func() { p.api.Traverse(c.Delta) })
		p.door.following = false
	case wire.Unload:
		p.door.leaving, p.door.left = true, true
		p.loop.Do(p.dom.Unload)
	default:
		p.loop.Do(func() { p.act(c.Command) })
	}
}

func (p *page) act(c *wire.Command) {
	user, n := p.dom.User, p.dom.Node(c.Node)
	p.door.touched = p.door.touched || c.Verb != wire.Cover && c.Verb != wire.Hover && c.Verb != wire.Scroll
	switch c.Verb {
	case wire.Cover:
		p.door.news.Covering = p.dom.ID(user.Cover(n))
		return
	case wire.Click:
		user.Click(n)
	case wire.Hover:
		user.Hover(n)
	case wire.Press:
		user.Press(n, c.Key)
	case wire.SetValue:
		user.SetValue(n, c.Text)
	case wire.SetFiles:
		user.SetFiles(n, c.Files)
	case wire.Submit:
		user.Submit(n)
	case wire.Scroll:
		user.Scroll(n, c.Screens)
	case wire.Select:
		options := make([]*tree.Node, len(c.Options))
		for i, id := range c.Options {
			options[i] = p.dom.Node(id)
		}
		user.Select(n, options)
	}
	for _, control := range user.Rejected() {
		p.door.news.Invalid = append(p.door.news.Invalid, p.dom.ID(control))
	}
}

// describe adds the state of the document and of its scripts to a result.
func (p *page) describe(result *wire.Result) {
	result.Update, result.Scripts = p.dom.Changes(func(nodes []mirror.Node) { p.door.send(wire.Up{Nodes: nodes}) }), p.loader.Counts()
	result.Scripts.Interrupted, result.Unloads = p.interrupted, p.dom.ListensForUnload()
}
