package elements

import (
	_ "embed"
	"math"
	"slices"

	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// picture is the State of an image.
type picture struct{ loading, broken bool }

// probe calls done with whether a resource loads. Nothing here draws, so it is
// fetched only if a script waits to hear of it, and is otherwise taken to be there.
func (x *Elements) probe(n *tree.Node, url string, done func(ok bool)) {
	if !n.Listens("load") && !n.Listens("error") {
		done(true)
		return
	}
	status := 0
	x.Request(n, host.Request{URL: url, Mode: "no-cors", Credentials: "include", Destination: "image"}, host.Receiver{
		Head: func(response host.Response) { status = response.Status },
		Done: func(err error) {
			if ok := err == nil && status < 400; ok {
				done(true)
				n.Fire(&event.Event{Type: "load"})
			} else {
				done(false)
				n.Fire(&event.Event{Type: "error"})
			}
		},
	})
}

func (x *Elements) loadImage(n *tree.Node) {
	p := &picture{loading: n.Attr("src") != "" && n.Doc.Window != nil}
	if n.State = p; p.loading {
		x.Loop.Post(func() {
			if n.State == p {
				x.probe(n, urlOf(n, "src"), func(ok bool) { *p = picture{broken: !ok} })
			}
		})
	}
}

func (x *Elements) preload(link *tree.Node) {
	if rel := relations(link); link.Live() && (slices.Contains(rel, "preload") || slices.Contains(rel, "prefetch") || slices.Contains(rel, "modulepreload")) {
		x.Loop.Post(func() { x.probe(link, urlOf(link, "href"), func(bool) {}) })
	}
}

func pictureOf(n *tree.Node) picture {
	if p, ok := n.State.(*picture); ok {
		return *p
	}
	return picture{}
}

//go:embed resources.js
var resourcesSource string

func (x *Elements) declareResources() {
	library := x.Library("resources.js", resourcesSource, x.Function("toFileList", func(call js.Call) any {
		files := x.Items(call.Argument(0))
		return js.NewList("FileList", func() []goja.Value { return files })
	}))
	x.ExportLazily(library, "FontFace FontFaceSet DataTransfer DataTransferItem DataTransferItemList")
	x.Extend(func(c tree.Class) { c.Getter("fonts", func(*tree.Node) any { return library().Get("fonts") }) }, "Document")
}

func (x *Elements) declareMedia() {
	x.declareResources()
	x.factory("Image", "img", func(n *tree.Node, call js.Call) {
		for i, name := range []string{"width", "height"} {
			if call.Has(i) {
				n.SetAttr(name, call.String(i))
			}
		}
	})
	x.factory("Audio", "audio", func(n *tree.Node, call js.Call) { n.SetAttr("src", call.StringOr(0, "")) })
	x.Extend(x.defineImage, "HTMLImageElement")
	x.Extend(x.definePlayer, "HTMLMediaElement")
	x.declareCanvas()
}

func (x *Elements) defineImage(c tree.Class) {
	const unknownSize = 100
	for name, natural := range map[string]string{"width": "naturalWidth", "height": "naturalHeight"} {
		size := func(n *tree.Node) any {
			if p := pictureOf(n); p.loading || p.broken || n.Attr("src") == "" {
				return numberOf(n, name, 0)
			}
			return numberOf(n, name, unknownSize)
		}
		reflectAs(c, name, name, size)
		c.Getter(natural, size)
	}
	c.Getter("complete", func(n *tree.Node) any { return !pictureOf(n).loading })
	c.Getter("currentSrc", func(n *tree.Node) any { return urlOf(n, "src") })
	c.Method("decode", func(n *tree.Node, _ js.Call) any {
		return x.Settled(func() any {
			if pictureOf(n).broken {
				x.Throw("EncodingError", "The image cannot be decoded.")
			}
			return goja.Undefined()
		})
	})
}

// definePlayer is a media element in a browser that supports no format.
func (x *Elements) definePlayer(c tree.Class) {
	c.Fixed(map[string]any{
		"paused": true, "ended": false, "seeking": false, "readyState": 0, "networkState": 0, "duration": math.NaN(), "error": nil, "currentSrc": "",
	})
	for name, initial := range map[string]any{"currentTime": 0, "volume": 1, "muted": false, "playbackRate": 1} {
		setting := func(n *tree.Node) *any { return tree.Same(n, name, func() *any { return new(initial) }) }
		c.Accessor(name, func(n *tree.Node) any { return *setting(n) }, func(n *tree.Node, v goja.Value) { *setting(n) = v })
	}
	c.Method("canPlayType", func(*tree.Node, js.Call) any { return "" })
	c.Action("load", func(*tree.Node, js.Call) {})
	c.Action("pause", func(*tree.Node, js.Call) {})
	c.Method("play", func(*tree.Node, js.Call) any {
		promise, _, reject := x.Promise()
		reject(&js.Exception{Name: "NotSupportedError", Message: "The element has no supported sources."})
		return promise
	})
}
