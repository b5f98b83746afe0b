package webdom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"golang.org/x/net/html/atom"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/loader"
	"gander/core/engine/script/webdom/tree"
	"gander/core/weburl"
)

// maxFrames bounds the frames that are loaded, as one may hold itself.
const maxFrames = 32

// frame is the State of an iframe. Its window inherits from the page's, and shares the language's built-ins with it.
type frame struct {
	window *tree.Window
	// foreign says that it shows what this page may not read, which is not loaded.
	foreign bool
	// visit tells the latest navigation from those that it replaced.
	visit int
	// release lets the load event of the document around it go ahead. It may be called again.
	release func()
}

func isFrame(n *tree.Node) bool { return n.Tag() == atom.Iframe || n.Tag() == atom.Frame }

func (d *DOM) declareFrames() {
	x := d.x
	x.Ready = append(x.Ready, func(n *tree.Node) {
		if isFrame(n) && n.Live() {
			d.openFrame(n)
		}
	})
	x.AttrChanged = append(x.AttrChanged, func(n *tree.Node, name string) {
		if (name == "src" || name == "srcdoc") && isFrame(n) && n.Connected() {
			n.MakeReady()
		}
	})
	x.Disconnected = append(x.Disconnected, func(n *tree.Node) {
		if f, ok := n.State.(*frame); ok {
			f.visit, n.State = -1, nil
			x.Loop.Post(f.release)
			x.Loop.Microtask(func() { d.unloadFrame(f.window) }) // no script may run while the tree changes
			delete(d.loads, f.window.Doc)
			d.setFrames(slices.DeleteFunc(d.frames, func(other *tree.Node) bool { return other == n }))
		}
	})
	x.Extend(func(c tree.Class) {
		c.Getter("contentWindow", func(n *tree.Node) any {
			if f, ok := n.State.(*frame); ok {
				return f.window
			}
			return nil
		})
		c.Getter("contentDocument", func(n *tree.Node) any {
			if f, ok := n.State.(*frame); ok && !f.foreign {
				return f.window.Doc.Node
			}
			return nil
		})
	}, "HTMLIFrameElement", "HTMLFrameElement")
}

// setFrames also makes their windows window[0] and so on.
func (d *DOM) setFrames(frames []*tree.Node) {
	global := d.x.VM.GlobalObject()
	d.frames = frames
	for i, n := range frames {
		_ = global.Set(strconv.Itoa(i), d.x.Wrap(n.State.(*frame).window))
	}
	_ = global.Delete(strconv.Itoa(len(frames)))
}

// sandboxAllows reports whether a frame, and each that it is in, has a permission such as "allow-scripts".
func sandboxAllows(n *tree.Node, permission string) bool {
	return n == nil || (!n.Has("sandbox") || slices.Contains(tree.Fields(n.Attr("sandbox")), permission)) && sandboxAllows(n.Doc.Window.Frame, permission)
}

// ContentWindow implements [tree.Container].
func (f *frame) ContentWindow() *tree.Window { return f.window }

func (d *DOM) openFrame(n *tree.Node) {
	if n.State == nil {
		n.State = &frame{window: d.newWindow(n), release: func() {}}
		d.setFrames(append(d.frames, n))
		d.show(n, "about:blank", "")
	}
	switch src := strings.TrimSpace(n.Attr("src")); {
	case n.Has("srcdoc"):
		d.visit(n, host.Navigation{URL: "about:srcdoc"})
	case src == "" || strings.HasPrefix(src, "javascript:"):
		d.visit(n, host.Navigation{URL: "about:blank"})
	default:
		d.visit(n, host.Navigation{URL: n.Doc.Resolve(src)})
	}
}

func (d *DOM) newWindow(element *tree.Node) *tree.Window {
	window := &tree.Window{Frame: element}
	object := d.x.VM.CreateObject(d.x.FramePrototype(window))
	d.x.Bind(window, object)
	define := func(name string, value any) {
		_ = object.DefineDataProperty(name, d.x.Value(value), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
	}
	for _, name := range []string{"window", "self", "frames", "globalThis"} {
		define(name, object)
	}
	define("parent", element.Doc.Window)
	define("name", element.Attr("name"))
	define("postMessage", d.x.Function("postMessage", func(call js.Call) any {
		fields := event.Fields{"data": d.x.Apply(d.x.VM.Get("structuredClone"), nil, call.Required(0)), "origin": d.x.VM.Get("origin"), "source": element.Doc.Window}
		d.x.Loop.Post(func() {
			event.Fire(d.x.Realm, window, &event.Event{Class: "MessageEvent", Type: "message", Fields: fields})
		})
		return goja.Undefined()
	}))
	// A method that a frame's script calls by its bare name must act on the frame's window.
	for _, name := range []string{"addEventListener", "removeEventListener", "dispatchEvent"} {
		method := d.x.Prototype("EventTarget").Get(name)
		define(name, d.x.Apply(js.Member(method, "bind"), method, object))
	}
	get := d.x.Function("location", func(js.Call) any { return d.frameLocation(element, window) })
	set := d.x.Function("location", func(call js.Call) any { return d.goFrame(element, window, call) })
	_ = object.DefineAccessorProperty("location", get, set, goja.FLAG_TRUE, goja.FLAG_TRUE)
	return window
}

func (d *DOM) goFrame(element *tree.Node, window *tree.Window, call js.Call) any {
	d.visit(element, host.Navigation{URL: window.Doc.Resolve(call.StringOr(0, window.Doc.URL()))})
	return goja.Undefined()
}

// frameLocation is a URL with the members of Location that navigate.
func (d *DOM) frameLocation(element *tree.Node, window *tree.Window) any {
	location := d.x.Construct("URL", window.Doc.URL())
	navigate := d.x.Function("assign", func(call js.Call) any { return d.goFrame(element, window, call) })
	for _, name := range []string{"assign", "replace", "reload"} {
		_ = location.Set(name, navigate)
	}
	href := d.x.Function("href", func(js.Call) any { return window.Doc.URL() })
	_ = location.DefineAccessorProperty("href", href, navigate, goja.FLAG_TRUE, goja.FLAG_TRUE)
	return location
}

// show gives a frame a new document.
func (d *DOM) show(n *tree.Node, url, source string) *load {
	window := n.State.(*frame).window
	delete(d.loads, window.Doc)
	window.Doc = d.x.NewDocument("text/html", url)
	window.Doc.Window, window.Doc.Scripting = window, d.scripts != nil && sandboxAllows(n, "allow-scripts")
	n.Touch()
	return d.begin(window.Doc, source)
}

func sameOrigin(a, b string) bool {
	u, err := weburl.Parse(a)
	return err == nil && weburl.HasOrigin(strings.TrimPrefix(b, "blob:"), weburl.Origin(u))
}

// visit navigates a frame.
func (d *DOM) visit(n *tree.Node, to host.Navigation) {
	f, ok := n.State.(*frame)
	if !ok {
		return
	}
	f.visit++
	visit, loaded := f.visit, func() { n.Fire(&event.Event{Type: "load"}) }
	arrive := func(url, source string, readable bool) {
		if f.visit == visit && f.window.Doc.URL() != "about:blank" { // whose window the first real document takes over
			d.unloadFrame(f.window)
			f.window.Target = event.Target{Wrapper: f.window.Wrapper}
		}
		if f.visit != visit { // which a listener may just have brought about
			return
		}
		if f.foreign = !readable; f.foreign {
			n.Touch()
			loaded()
			return
		}
		defer f.release()
		f.release = sync.OnceFunc(d.loadOf(n.Doc).delay())
		d.show(n, url, source).onLoaded = func() {
			defer f.release()
			loaded()
		}
	}
	// A sandbox is a promise to the page that its content cannot reach it, which a shared realm cannot keep.
	allowed := len(d.frames) <= maxFrames && sandboxAllows(n, "allow-same-origin")
	switch {
	case to.URL == "about:blank" && f.window.Doc.URL() == to.URL:
		d.loadOf(f.window.Doc).onLoaded = loaded
	case strings.HasPrefix(to.URL, "about:"):
		d.x.Loop.Post(func() { arrive(to.URL, n.Attr("srcdoc"), allowed) })
	case !allowed || !sameOrigin(d.x.Document.URL(), to.URL):
		d.x.Loop.Post(func() { arrive("", "", false) })
	default:
		request := host.Request{Method: to.Method, URL: to.URL, Body: to.Body, Mode: "same-origin", Destination: "iframe"}
		if to.ContentType != "" {
			request.Header = map[string][]string{"Content-Type": {to.ContentType}}
		}
		d.request(n, request, host.Whole(func(response host.Response, body []byte, err error) {
			isHTML := strings.Contains(cmp.Or(response.Header.Get("Content-Type"), "html"), "html")
			arrive(cmp.Or(response.URL, to.URL), loader.Decode(response, body), err == nil && isHTML)
		}))
	}
}
