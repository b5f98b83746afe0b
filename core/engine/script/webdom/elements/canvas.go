package elements

import (
	_ "embed"

	"github.com/dop251/goja"

	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

//go:embed canvas.js
var canvasSource string

// declareCanvas gives a canvas a 2D context that draws nothing. Every browser has one, so pages do
// not check for it, and null would make one chart take its whole app down. The host still hears
// that drawing is missing, so that a page that needs its pictures can move to Chrome.
func (x *Elements) declareCanvas() {
	library := x.Library("canvas.js", canvasSource, x.Function("missing", func(call js.Call) any {
		x.Host.Missing("CanvasRenderingContext2D." + call.String(0))
		return nil
	}))
	x.ExportLazily(library, "CanvasGradient CanvasPattern CanvasRenderingContext2D ImageData Path2D")
	x.Extend(func(c tree.Class) {
		c.Method("getContext", func(n *tree.Node, call js.Call) any {
			if x.Host.Missing("HTMLCanvasElement.getContext"); call.String(0) != "2d" {
				return nil // the standard's answer for a kind that is not supported
			}
			return tree.Same(n, "context", func() *goja.Object {
				context, _ := x.VM.New(library().Get("CanvasRenderingContext2D"), x.Wrap(n))
				return context
			})
		})
		c.Method("toDataURL", func(*tree.Node, js.Call) any { return "data:," }) // that of a canvas with no pixels
	}, "HTMLCanvasElement")
}
