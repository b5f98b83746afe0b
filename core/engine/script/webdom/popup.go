package webdom

import (
	"cmp"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// openWindow is window.open. The new tab is another process, so its opener gets a stand-in that can
// only send it to an address. What else the page asks of that counts as a missing API.
func (d *DOM) openWindow(opener *tree.Window, call js.Call) any {
	x, target := d.x, cmp.Or(call.StringOr(1, ""), "_blank")
	visit := x.Function("assign", func(call js.Call) any {
		if url := call.StringOr(0, ""); url != "" && url != "about:blank" {
			d.navigate(opener.Doc.Node, host.Navigation{URL: opener.Doc.Resolve(url), Target: target})
		}
		return goja.Undefined()
	})
	x.Apply(visit, nil, call.Argument(0))
	if features := call.StringOr(2, ""); strings.Contains(features, "noopener") || strings.Contains(features, "noreferrer") {
		return nil
	}
	window, location := x.VM.NewObject(), x.VM.NewObject()
	accessor := func(on *goja.Object, name string, set goja.Value, get func() any) {
		_ = on.DefineAccessorProperty(name, x.Function(name, func(js.Call) any { return get() }), set, goja.FLAG_TRUE, goja.FLAG_TRUE)
	}
	accessor(window, "location", visit, func() any { return location })
	accessor(location, "href", visit, func() any { return "about:blank" })
	for _, name := range []string{"document", "postMessage", "print"} {
		accessor(window, name, nil, func() any {
			x.Host.Missing("the " + name + " of another window")
			return goja.Undefined()
		})
	}
	nothing := x.Function("", func(js.Call) any { return goja.Undefined() })
	for name, value := range map[string]any{"closed": false, "focus": nothing, "blur": nothing, "close": nothing} {
		_ = window.Set(name, value)
	}
	_, _ = location.Set("assign", visit), location.Set("replace", visit)
	return window
}
