package layout

import (
	_ "embed"

	"gander/core/dom/css"
	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
)

//go:embed matrix.js
var matrixSource string

// display is the Screen, its ScreenOrientation or the VisualViewport. None of them ever changes.
type display struct {
	event.Target
	class string
}

func (d *display) Interface() string { return d.class }

func (l *Layout) declareScreen() {
	const width, height = css.ViewportWidth, css.ViewportHeight
	for name, value := range map[string]int{
		"innerWidth": width, "innerHeight": height, "outerWidth": width, "outerHeight": height,
		"devicePixelRatio": 1, "screenX": 0, "screenY": 0, "screenLeft": 0, "screenTop": 0,
	} {
		_ = l.VM.Set(name, value)
	}
	declare := func(class string, attributes map[string]any) *display {
		js.Declare(l.Realm, class, "EventTarget", func(c js.Class[*display]) { c.Fixed(attributes) })
		return &display{class: class}
	}
	screen := declare("Screen", map[string]any{
		"width": width, "height": height, "availWidth": width, "availHeight": height, "availLeft": 0, "availTop": 0, "colorDepth": 24, "pixelDepth": 24,
		"orientation": declare("ScreenOrientation", map[string]any{"type": "landscape-primary", "angle": 0}),
	})
	viewport := declare("VisualViewport", map[string]any{"width": width, "height": height, "scale": 1, "offsetLeft": 0, "offsetTop": 0})
	js.Extend(l.Realm, "VisualViewport", func(c js.Class[*display]) {
		c.Getter("pageLeft", func(*display) any { return l.box(l.Document.Node).scrollX })
		c.Getter("pageTop", func(*display) any { return l.box(l.Document.Node).scrollY })
	})
	l.Lazy("screen", func() any { return screen })
	l.Lazy("visualViewport", func() any { return viewport })

	library := l.Library("matrix.js", matrixSource)
	l.ExportLazily(library, "DOMPointReadOnly DOMPoint DOMMatrixReadOnly DOMMatrix WebKitCSSMatrix")
}
