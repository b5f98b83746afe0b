package layout

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"gander/core/dom/css"
	"gander/core/engine/script/event"
	"gander/core/engine/script/js"
	"gander/core/engine/script/webdom/tree"
)

// A scroller is an element or, for the window, a document.

func scrollerOf(n *tree.Node) *tree.Node {
	if n == n.Doc.Element() {
		return n.Doc.Node
	}
	return n
}

// clips reports whether an element keeps its content inside its box.
func (l *Layout) clips(n *tree.Node) bool {
	if n == n.Doc.Element() || n == n.Doc.Body() {
		return false // their overflow is the window's
	}
	return l.Of(n).Get("overflow-x") != "visible" || l.Of(n).Get("overflow-y") != "visible"
}

// view returns the part of the viewport that a scroller takes.
func (l *Layout) view(scroller *tree.Node) Rect {
	if scroller.IsElement() {
		return l.Rect(scroller)
	}
	return Rect{Width: css.ViewportWidth, Height: css.ViewportHeight}
}

// scrollSize returns the size of all that a scroller holds.
func (l *Layout) scrollSize(scroller *tree.Node) (width, height float64) {
	view, n := l.view(scroller), scroller
	if !n.IsElement() {
		n = n.Doc.Body()
	}
	if n == nil || !l.Rendered(n) {
		return view.Width, view.Height
	}
	return math.Round(max(view.Width, l.flow(n).extent)), math.Round(max(view.Height, l.flow(n).content, l.height(n)))
}

// scrollTo leaves a coordinate that is NaN as it is.
func (l *Layout) scrollTo(scroller *tree.Node, x, y float64) {
	b := l.box(scroller)
	x, y = max(or(x, b.scrollX), 0), max(or(y, b.scrollY), 0)
	if x == b.scrollX && y == b.scrollY || scroller.IsElement() && !l.clips(scroller) {
		return
	}
	width, height := l.scrollSize(scroller)
	x, y = min(x, max(width-l.view(scroller).Width, 0)), min(y, max(height-l.view(scroller).Height, 0))
	if x != b.scrollX || y != b.scrollY {
		if b.scrollX, b.scrollY = x, y; !slices.Contains(l.scrolled, scroller) {
			l.scrolled = append(l.scrolled, scroller)
		}
		l.requestFrame()
	}
}

// ScrollBy moves the nearest scroller around n, or n itself, by a number of its heights.
func (l *Layout) ScrollBy(n *tree.Node, screens float64) {
	scroller := n.Doc.Node
	for ; n.IsElement(); n = n.FlatParent() {
		if !l.clips(n) {
			continue
		}
		if _, height := l.scrollSize(n); height > math.Round(l.height(n)) {
			scroller = n
			break
		}
	}
	l.scrollTo(scroller, math.NaN(), l.box(scroller).scrollY+screens*l.view(scroller).Height)
}

// Reveal scrolls n to the top of each scroller around it. With ifNeeded it leaves those in which n can be seen.
func (l *Layout) Reveal(n *tree.Node, ifNeeded bool) {
	if !n.IsElement() || !l.Rendered(n) {
		return
	}
	align := func(scroller *tree.Node) {
		rect, view := l.Rect(n), l.view(scroller)
		if !ifNeeded || rect.bottom() <= view.Y || rect.Y >= view.bottom() {
			l.scrollTo(scroller, math.NaN(), l.box(scroller).scrollY+rect.Y-view.Y)
		}
	}
	for around := n.FlatParent(); around != nil; around = around.FlatParent() {
		if l.clips(around) {
			align(around)
		}
	}
	align(n.Doc.Node)
}

// Approach brings n into view as a person does before pointing at it: the page hears of the scroll first.
func (l *Layout) Approach(n *tree.Node) {
	l.Reveal(n, true)
	l.announceScrolls()
}

func (l *Layout) announceScrolls() {
	scrolled := l.scrolled
	l.scrolled = nil
	for _, scroller := range scrolled {
		for _, kind := range []string{"scroll", "scrollend"} {
			scroller.Fire(&event.Event{Type: kind, Bubbles: !scroller.IsElement()})
		}
	}
}

func defineScrolling[T any](l *Layout, c js.Class[T], scroller func(T) *tree.Node, left, top []string) {
	for _, name := range []string{"scroll", "scrollTo", "scrollBy"} {
		c.Action(name, func(t T, call js.Call) {
			x, y := call.Argument(0).ToFloat(), call.Argument(1).ToFloat()
			if len(call.Arguments) == 1 {
				x, y = js.Member(call.Argument(0), "left").ToFloat(), js.Member(call.Argument(0), "top").ToFloat()
			}
			if b := l.box(scroller(t)); name == "scrollBy" {
				x, y = x+b.scrollX, y+b.scrollY
			}
			l.scrollTo(scroller(t), x, y)
		})
	}
	for i := range left {
		c.Accessor(left[i], func(t T) any { return l.box(scroller(t)).scrollX },
			func(t T, v goja.Value) { l.scrollTo(scroller(t), v.ToFloat(), math.NaN()) })
		c.Accessor(top[i], func(t T) any { return l.box(scroller(t)).scrollY },
			func(t T, v goja.Value) { l.scrollTo(scroller(t), math.NaN(), v.ToFloat()) })
	}
}

func (l *Layout) declareScrolling() {
	js.Extend(l.Realm, "Window", func(c js.Class[*tree.Window]) {
		defineScrolling(l, c, func(w *tree.Window) *tree.Node { return w.Doc.Node }, []string{"scrollX", "pageXOffset"}, []string{"scrollY", "pageYOffset"})
	})
	l.Extend(func(c tree.Class) {
		defineScrolling(l, c, scrollerOf, []string{"scrollLeft"}, []string{"scrollTop"})
		c.Getter("scrollWidth", func(n *tree.Node) any {
			width, _ := l.scrollSize(scrollerOf(n))
			return width
		})
		c.Getter("scrollHeight", func(n *tree.Node) any {
			_, height := l.scrollSize(scrollerOf(n))
			return height
		})
		c.Action("scrollIntoView", func(n *tree.Node, call js.Call) {
			l.Reveal(n, js.Member(call.Argument(0), "block").String() == "nearest")
		})
		c.Action("scrollIntoViewIfNeeded", func(n *tree.Node, _ js.Call) { l.Reveal(n, true) })
	}, "Element")
	l.Extend(func(c tree.Class) {
		c.Getter("scrollingElement", func(n *tree.Node) any { return n.Doc.Element() })
	}, "Document")
}
