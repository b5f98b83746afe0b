package webdom

import (
	"net/url"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"gander/core/engine/script/event"
	"gander/core/engine/script/host"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// navigate sends a navigation from a link, a form or window.open to the window that it names.
func (d *DOM) navigate(from *tree.Node, to host.Navigation) {
	if code, ok := strings.CutPrefix(to.URL, "javascript:"); ok {
		if from.Doc.Scripting {
			d.x.Loop.Post(func() { d.runURL(code) })
		}
		return
	}
	target := from.Doc.Window.Frame
	switch named := slices.IndexFunc(d.frames, func(n *tree.Node) bool { return n.Attr("name") == to.Target }); {
	case to.Target == "" || strings.EqualFold(to.Target, "_self"):
		to.Target = ""
	case strings.EqualFold(to.Target, "_parent") && target != nil:
		target, to.Target = target.Doc.Window.Frame, ""
	case strings.EqualFold(to.Target, "_top") || strings.EqualFold(to.Target, "_parent"):
		target, to.Target = nil, ""
	case named >= 0:
		target = d.frames[named]
	default:
		target = nil
	}
	_, fragment, hasFragment := strings.Cut(to.URL, "#")
	switch {
	case target != nil && !to.Download:
		if before, _, _ := strings.Cut(from.Doc.URL(), "#"); !hasFragment || before+"#"+fragment != to.URL {
			d.visit(target, to)
		}
	case hasFragment && to.Target == "" && to.Method == "" && !to.Download:
		d.api.Navigate(to.URL, false)
		d.x.Document.Node.Touch() // for :target
		d.x.Reveal(d.x.Document.ByID(fragment), false)
	default:
		if from.Connected() {
			to.Source = int32(d.ID(from))
		}
		if to.Download {
			d.api.AttachMade(&to)
		}
		d.x.Host.Navigate(to)
	}
}

func (d *DOM) runURL(code string) {
	if decoded, err := url.PathUnescape(code); err == nil {
		code = decoded
	}
	if _, err := d.scripts.Run(d.x.Document.URL(), code); err != nil {
		d.x.Report(err)
	}
}

func (d *DOM) declareWindow() {
	x, global := d.x, d.x.VM.GlobalObject()
	for name, value := range map[string]any{
		"self": global, "parent": global, "frames": global, "opener": nil, "name": "", "status": "", "closed": false,
	} {
		_ = global.Set(name, value)
	}
	for _, name := range []string{"window", "top"} {
		_ = global.DefineDataProperty(name, global, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_TRUE)
	}
	js.Extend(x.Realm, "Window", func(c js.Class[*tree.Window]) {
		c.Getter("document", func(w *tree.Window) any { return w.Doc.Node })
		c.Getter("frameElement", func(w *tree.Window) any { return w.Frame })
		replaceable(c, "length", func() any { return len(d.frames) })
		replaceable(c, "event", func() any {
			if e := event.Current(x.Realm); e != nil {
				return e
			}
			return goja.Undefined()
		})
		c.Action("alert", func(_ *tree.Window, call js.Call) { x.Host.Dialog("alert", call.StringOr(0, ""), "") })
		c.Method("confirm", func(_ *tree.Window, call js.Call) any {
			_, accepted := x.Host.Dialog("confirm", call.StringOr(0, ""), "")
			return accepted
		})
		c.Method("prompt", func(_ *tree.Window, call js.Call) any {
			if text, accepted := x.Host.Dialog("prompt", call.StringOr(0, ""), call.StringOr(1, "")); accepted {
				return text
			}
			return nil
		})
		c.Method("open", d.openWindow)
		// The window always has the focus, and is not one that a script may close or move.
		for _, name := range []string{"focus", "blur", "close", "moveTo", "moveBy", "resizeTo", "resizeBy"} {
			c.Action(name, func(*tree.Window, js.Call) {})
		}
	})
	x.Extend(d.defineDocument, "Document")
}

// replaceable adds an attribute that becomes an ordinary variable when a script assigns to it.
func replaceable(c js.Class[*tree.Window], name string, get func() any) {
	c.Accessor(name, func(*tree.Window) any { return get() }, func(w *tree.Window, v goja.Value) {
		_ = c.Wrap(w).DefineDataProperty(name, v, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
	})
}

func (d *DOM) defineDocument(c tree.Class) {
	x := d.x
	c.Fixed(map[string]any{
		"characterSet": "UTF-8", "charset": "UTF-8", "inputEncoding": "UTF-8",
		"fullscreenElement": nil, "fullscreenEnabled": false, "prerendering": false,
	})
	c.Getter("hidden", func(n *tree.Node) any { return *unloaded(n.Doc) })
	c.Getter("visibilityState", func(n *tree.Node) any { return visibilityState(n.Doc) })
	c.Getter("defaultView", func(n *tree.Node) any { return n.Doc.Window })
	c.Getter("referrer", func(*tree.Node) any { return x.Host.Settings().Referrer })
	c.Getter("lastModified", func(*tree.Node) any { return x.Loop.Now().Format("01/02/2006 15:04:05") })
	c.Accessor("cookie", func(*tree.Node) any { return x.Host.Cookie() }, func(_ *tree.Node, v goja.Value) { x.Host.SetCookie(v.String()) })
	// Setting the domain has no effect, as in Chrome.
	c.Accessor("domain", func(*tree.Node) any { return d.api.Location().Get("hostname") }, func(*tree.Node, goja.Value) {})
	c.Accessor("location", func(n *tree.Node) any {
		if n.Doc.Window == nil {
			return nil
		}
		return x.Wrap(n.Doc.Window).Get("location")
	}, func(n *tree.Node, v goja.Value) {
		if n.Doc.Window != nil {
			_ = x.Wrap(n.Doc.Window).Set("location", v)
		}
	})
}
