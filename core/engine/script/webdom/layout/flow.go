// Package layout gives elements plausible geometry, and what depends on it: scrolling, hit testing and the
// intersection and resize observers. It is an estimate: blocks stack, text and inline boxes wrap at an average
// character width, and sizes that styles state are kept. Whatever is rendered has a size above zero.
package layout

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"gander/core/dom"
	"gander/core/dom/css"
	"gander/core/engine/script/loop"
	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
)

// The size of a character and of a line, in ems.
const charWidth, lineHeight = 0.5, 1.125

// Layout measures the elements of a world, when it is asked to.
type Layout struct {
	*style.Styles
	loop            *loop.Loop
	observers       []*observer
	inUse, frameDue bool
	scrolled        []*tree.Node
	flows           uint32
}

// Install declares the interfaces.
func Install(s *style.Styles, l *loop.Loop) *Layout {
	layout := &Layout{Styles: s, loop: l}
	s.Size = func(n *tree.Node) (float64, float64) { return layout.width(n), layout.height(n) }
	layout.declareGeometry()
	layout.declareScrolling()
	layout.declareScreen()
	layout.declareObservers()
	return layout
}

// box is an element's measurements. Each is NaN until it is known. Those of its content last until
// its style, its width or something in it changes, so a read after a write measures only what it must.
type box struct {
	version                  uint32 // of the world, when width was found
	style                    *style.Computed
	width, flowedAt          float64 // flowedAt is the width for which the rest holds
	natural, content, extent float64 // extent is the width that its content takes
	x, y                     float64 // in its parent, once that has flowed
	scrollX, scrollY         float64
	// A flow may stop early, having placed only some children. Each has a number, which those that it placed remember.
	flow, placedBy, placed uint32
	whole                  bool
}

func (l *Layout) box(n *tree.Node) *box {
	look := style.LookOf(n)
	b, ok := look.Box.(*box)
	if !ok {
		b = new(box)
		look.Box, l.inUse = b, true
	}
	if b.version != l.Version {
		if b.version, b.width = l.Version, math.NaN(); b.style != l.Computed(n) {
			b.style, b.natural, b.flowedAt = l.Computed(n), math.NaN(), math.NaN()
		}
	}
	return b
}

// Moved notes a change to n, or to a state of it that selectors can see.
func (l *Layout) Moved(n *tree.Node) {
	for ; n != nil && l.inUse; n = cmp.Or(n.Slot(), n.Outer()) {
		if look, ok := n.Look.(*style.Look); ok && look.Box != nil {
			look.Box.(*box).style = nil
		}
	}
	if len(l.observers) > 0 {
		l.requestFrame()
	}
}

func known(n float64) bool { return !math.IsNaN(n) }

func or(n, fallback float64) float64 {
	if known(n) {
		return n
	}
	return fallback
}

// intrinsic returns the size of an element that has one of its own, or zeros.
func intrinsic(n *tree.Node) (width, height float64) {
	switch kind := dom.InputType(&n.Raw); {
	case kind == "checkbox" || kind == "radio":
		return 13, 13
	case n.Tag() == atom.Input || n.Tag() == atom.Select:
		return 150, 21
	case n.Tag() == atom.Textarea:
		return 180, 36
	case n.Tag() == atom.Img:
		return 100, 100
	case n.Tag() == atom.Iframe || n.Tag() == atom.Canvas || n.Tag() == atom.Video:
		return 300, 150
	case n.Raw.Namespace == "svg":
		return 24, 24
	}
	return 0, 0
}

func (l *Layout) textWidth(text, parent *tree.Node) float64 {
	chars := 0
	for word := range strings.FieldsSeq(text.Raw.Data) {
		chars += utf8.RuneCountInString(word) + 1
	}
	return float64(max(chars-1, 0)) * charWidth * l.Of(parent).FontSize()
}

// natural is the width that n's content would take with no wrapping.
func (l *Layout) natural(n *tree.Node) float64 {
	b := l.box(n)
	if known(b.natural) {
		return b.natural
	}
	own, _ := intrinsic(n)
	if b.natural = or(l.pixels(n, "width", math.NaN()), own); b.natural > 0 {
		return b.natural
	}
	line := 0.0
	for child := range n.FlatChildren() {
		switch {
		case !l.ShownInParent(child):
		case child.IsText():
			line += l.textWidth(child, n)
		case l.isInline(child):
			line += l.natural(child)
		default:
			line, b.natural = 0, max(b.natural, l.natural(child))
		}
		b.natural = max(b.natural, line)
	}
	return b.natural
}

func (l *Layout) width(n *tree.Node) float64 {
	if n == nil {
		return css.ViewportWidth
	}
	b := l.box(n)
	if known(b.width) {
		return b.width
	}
	s, room := l.shape(n), l.width(l.container(n))
	if b.width = l.pixels(n, "width", room); !known(b.width) || b.width == 0 && s.grows {
		offsets := l.pixels(n, "left", room) + l.pixels(n, "right", room)
		if b.width = room - or(offsets, 0); !known(offsets) && !s.grows && (s.positioned || l.isInline(n)) {
			b.width = min(room, max(l.natural(n), l.Of(n).FontSize()))
		}
	}
	b.width = l.clamp(n, "width", b.width, room)
	return b.width
}

func (l *Layout) clamp(n *tree.Node, dimension string, size, room float64) float64 {
	if l.shape(n).free {
		return max(size, 0)
	}
	c := l.Of(n)
	return max(min(size, or(c.Pixels("max-"+dimension, room), size)), or(c.Pixels("min-"+dimension, room), 0), 0)
}

// container returns the element that n's sizes and offsets refer to, or nil for the viewport.
func (l *Layout) container(n *tree.Node) *tree.Node {
	parent, position := n.FlatParent(), l.shape(n).position
	for parent != nil && (position == "fixed" || position == "absolute" && l.shape(parent).position == "static" ||
		l.shape(parent).boxless && (position != "absolute" || !l.shape(parent).inline)) {
		parent = parent.FlatParent()
	}
	return parent
}

// statedHeight is the height that n has whatever its content, or NaN.
func (l *Layout) statedHeight(n *tree.Node) float64 {
	if n == nil {
		return css.ViewportHeight
	}
	if s := l.shape(n); s.free && !s.grows {
		return math.NaN()
	}
	c := l.Of(n)
	switch height := c.Get("height"); {
	case c.Pixels("height", 1) == 0 && c.Get("flex-grow") != "0": // it grows from nothing
		return l.statedHeight(n.FlatParent())
	case strings.Contains(height, "%"):
		return c.Pixels("height", l.statedHeight(l.container(n)))
	case height != "auto":
		return c.Pixels("height", 0)
	case l.shape(n).positioned && known(c.Pixels("top", 0)+c.Pixels("bottom", 0)):
		return l.statedHeight(l.container(n)) - c.Pixels("top", 0) - c.Pixels("bottom", 0)
	case c.Get("flex-grow") != "0":
		return l.statedHeight(n.FlatParent())
	}
	return math.NaN()
}

func (l *Layout) height(n *tree.Node) float64 {
	height := l.statedHeight(n)
	if n == nil {
		return height
	}
	if !known(height) {
		if _, height = intrinsic(n); height == 0 {
			height = max(l.flow(n).content, 1)
		}
	}
	return l.clamp(n, "height", height, math.NaN())
}

// flow places all of n's children.
func (l *Layout) flow(n *tree.Node) *box { return l.flowTo(n, nil) }

// flowTo places n's children at least as far as one of them, so that what comes after that need not be measured.
func (l *Layout) flowTo(n, wanted *tree.Node) *box {
	b, least := l.box(n), uint32(0)
	if b.flowedAt == l.width(n) {
		if b.whole || wanted != nil && l.box(wanted).placedBy == b.flow {
			return b
		}
		least = 2 * b.placed // or asking for each in turn would be quadratic
	}
	l.flows++
	flow, placed, whole := l.flows, uint32(0), true
	place := func(child *tree.Node, x, y float64) (enough bool) {
		inner := l.box(child)
		inner.x, inner.y, inner.placedBy = x, y, flow
		placed++
		whole = wanted == nil || placed < least || l.box(wanted).placedBy != flow
		return !whole
	}
	room, line := max(l.width(n), 1), l.shape(n).line
	if l.shape(n).row && l.Of(n).Get("flex-wrap") == "nowrap" {
		room = math.Inf(1)
	}
	var x, y, tallest float64
	breakLine := func() { x, y, tallest = 0, y+tallest, 0 }
	b.extent = 0
	for child := range n.FlatChildren() {
		switch {
		case !l.ShownInParent(child):
		case child.IsText():
			if width := l.textWidth(child, n); width > 0 {
				wraps := math.Ceil((x+width)/room) - 1
				x, y, tallest = math.Mod(x+width, room+0.01), y+max(wraps, 0)*line, max(tallest, line)
			}
		case l.shape(child).positioned:
			place(child, x, y)
		default:
			inline, width := l.isInline(child) && child.Tag() != atom.Br, l.width(child)
			if !inline || x+width > room {
				breakLine()
			}
			if place(child, x, y) {
				break
			}
			x, tallest = x+width, max(tallest, l.height(child))
			if b.extent = max(b.extent, x); !inline {
				breakLine()
			}
		}
		if !whole {
			break
		}
	}
	b.content, b.flowedAt, b.flow, b.placed, b.whole = y+tallest, l.width(n), flow, placed, whole
	return b
}

// Rect is a rectangle in CSS pixels.
type Rect struct{ X, Y, Width, Height float64 }

// origin returns n's top left corner in the viewport. That of nil, the page, moves as the window scrolls.
func (l *Layout) origin(n *tree.Node, doc *tree.Document) (x, y float64) {
	if n == nil {
		return -l.box(doc.Node).scrollX, -l.box(doc.Node).scrollY
	}
	parent := n.FlatParent()
	if x, y = l.origin(parent, doc); parent != nil {
		around := l.flowTo(parent, n)
		x, y = x+l.box(n).x-around.scrollX, y+l.box(n).y-around.scrollY
	}
	if !l.shape(n).positioned {
		return x, y
	}
	c, container := l.Of(n), l.container(n)
	var left, top float64
	if c.Get("position") == "fixed" {
		x, y = 0, 0
	} else if left, top = l.origin(container, doc); container != nil {
		left, top = left-l.box(container).scrollX, top-l.box(container).scrollY
	}
	width, height := l.width(container), l.height(container)
	x = or(left+c.Pixels("left", width), or(left+width-c.Pixels("right", width)-l.width(n), x))
	y = or(top+c.Pixels("top", height), or(top+height-c.Pixels("bottom", height)-l.height(n), y))
	return x, y
}

// Rect returns where an element is in the viewport. It is all zeros if it is not rendered.
func (l *Layout) Rect(n *tree.Node) (r Rect) {
	if n.IsElement() && l.Rendered(n) {
		if isDrawn(n) {
			return l.Bounds(n, l.ToViewport(n))
		}
		r.X, r.Y = l.origin(n, n.Doc)
		r.Width, r.Height = l.width(n), l.height(n)
	}
	return r
}
