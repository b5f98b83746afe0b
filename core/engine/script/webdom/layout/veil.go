package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"gander/core/dom/css"
	"gander/core/engine/script/webdom/style"
	"gander/core/engine/script/webdom/tree"
)

// Estimated boxes are too rough to say that one element hides another. A veil needs none: its styles
// alone stretch it over the whole window, as a dialog's backdrop, or over all of the box that holds it.

// A veil is looked for this far down from the siblings of an element's ancestors, at both ends of each list of children.
const veilDepth, veilEnds, maxVeilTries = 5, 24, 1500

// Veil returns an element that is sure to take a press that is aimed at n, or nil.
func (l *Layout) Veil(n *tree.Node) *tree.Node {
	type candidate struct {
		*tree.Node
		later bool // than n, in the order of painting
	}
	var level []candidate
	for on := n; on.FlatParent() != nil; on = on.FlatParent() {
		if style.LookOf(on).InTopLayer {
			return nil
		}
		siblings := childElements(on.FlatParent())
		at := slices.Index(siblings, on)
		for i, sibling := range siblings {
			if i != at && (i < veilEnds || i >= len(siblings)-veilEnds) {
				level = append(level, candidate{sibling, i > at})
			}
		}
	}
	slices.Reverse(level) // backdrops are mostly near the root, and last
	for depth, tries := 0, 0; depth < veilDepth; depth++ {
		var next []candidate
		for _, c := range level[:min(len(level), maxVeilTries-tries)] {
			if tries++; !l.ShownInParent(c.Node) || l.mayBeGone(c.Node) {
				continue
			}
			if l.spans(c.Node, n) && l.takesPresses(c.Node) && l.paintsOver(c.Node, n, c.later) {
				return c.Node
			}
			children := childElements(c.Node)
			for i, child := range children {
				if i < veilEnds || i >= len(children)-veilEnds {
					next = append(next, candidate{child, c.later})
				}
			}
		}
		level = next
	}
	return nil
}

func childElements(n *tree.Node) (children []*tree.Node) {
	for child := range n.FlatChildren() {
		if child.IsElement() {
			children = append(children, child)
		}
	}
	return children
}

// mayBeGone reports whether n, with all that is in it, is inert or may have been taken away by an animation, as none is played here.
func (l *Layout) mayBeGone(n *tree.Node) bool {
	return n.Has("inert") || style.LookOf(n).HeldByAnimation || Lasts(l.Of(n).Declared("animation")+l.Of(n).Declared("animation-fill-mode"))
}

// Lasts reports whether an animation with this fill mode keeps its effect once it has ended.
func Lasts(fill string) bool {
	return strings.Contains(fill, "forwards") || strings.Contains(fill, "both")
}

func (l *Layout) takesPresses(n *tree.Node) bool {
	return l.Of(n).Get("visibility") == "visible" && l.Of(n).Get("pointer-events") != "none"
}

// spans reports whether veil's box holds n's, wherever n is scrolled to.
func (l *Layout) spans(veil, n *tree.Node) bool {
	if !l.shape(veil).positioned || l.isPlacedOtherwise(veil) ||
		!l.fills(veil, "left", "right", "width", css.ViewportWidth) || !l.fills(veil, "top", "bottom", "height", css.ViewportHeight) {
		return false
	}
	holder := l.container(veil)
	if l.Of(veil).Get("position") == "absolute" {
		// A wrapper that fills the window passes that on. Any other box must hold n in its flow.
		if holder == nil || !l.holdsInFlow(holder, n) {
			return holder != nil && !holder.Encloses(n) && !l.isReshaped(veil) && l.spans(holder, n)
		}
		if l.mayEndAbove(veil, holder, n) {
			return false
		}
	}
	for a := veil; a != holder; a = a.FlatParent() {
		if l.isReshaped(a) {
			return false
		}
	}
	return true
}

// holdsInFlow reports whether n lies within the area that holder's positioned children fill.
func (l *Layout) holdsInFlow(holder, n *tree.Node) bool {
	if overflow := l.Of(holder).Get("overflow-y"); overflow == "auto" || overflow == "scroll" || holder.Tag() == atom.Body || holder.Tag() == atom.Html {
		return false // what is scrolled to has left the veil behind
	}
	for ; n != nil && !l.shape(n).positioned && l.Of(n).Get("float") == "none"; n = n.FlatParent() {
		if n.FlatParent() == holder {
			return true
		}
	}
	return false
}

// mayEndAbove reports whether a height is given to a veil or its holder, and n seems to lie below that.
func (l *Layout) mayEndAbove(veil, holder, n *tree.Node) bool {
	if !strings.HasSuffix(l.Of(veil).Get("height"), "px") {
		if veil = holder; !l.declaresAny(holder, "height", "max-height") {
			return false
		}
	}
	box, target := l.Rect(veil), l.Rect(n)
	return target.Y+target.Height/2 > box.Y+box.Height
}

// isPlacedOtherwise reports whether n's box depends on styles that fills does not read.
func (l *Layout) isPlacedOtherwise(n *tree.Node) bool {
	c := l.Of(n)
	isOffset := func(name string) bool { return c.Declared(name) != "" && c.Pixels(name, 1) != 0 }
	return c.Get("display") == "contents" || c.Get("display") == "table" && !l.declaresAny(n, "height") ||
		l.declaresAny(n, "inline-size", "block-size", "max-inline-size", "max-block-size", "align-self", "justify-self", "place-self", "grid-area", "grid-row", "grid-column") ||
		slices.ContainsFunc([]string{"inset-inline", "inset-block", "margin-inline", "margin-block"}, func(name string) bool {
			return isOffset(name) || isOffset(name+"-start") || isOffset(name+"-end")
		})
}

// fills reports whether n's styles stretch it from one side of its container to the other.
func (l *Layout) fills(n *tree.Node, start, end, size string, whole float64) bool {
	c := l.Of(n)
	if c.Get("max-"+size) != "none" || c.Pixels("margin-"+start, whole) != 0 || c.Pixels("margin-"+end, whole) != 0 {
		return false
	}
	if c.Get(size) != "auto" {
		return c.Pixels(size, whole) >= whole && (c.Pixels(start, whole) == 0 || c.Get(start) == "auto" && c.Pixels(end, whole) == 0)
	}
	ownWidth, _ := intrinsic(n)
	return ownWidth == 0 && n.Tag() != atom.Dialog && n.Tag() != atom.Button && !n.Has("popover") && c.Pixels(start, whole) == 0 && c.Pixels(end, whole) == 0
}

func (l *Layout) declaresAny(n *tree.Node, properties ...string) bool {
	return slices.ContainsFunc(properties, func(name string) bool {
		value := l.Of(n).Declared(name)
		return value != "" && value != "none" && value != "auto"
	})
}

// isReshaped reports whether n may be drawn in another place or shape than its offsets say, with all that is fixed in it.
func (l *Layout) isReshaped(n *tree.Node) bool {
	return l.declaresAny(n, "transform", "translate", "scale", "rotate", "perspective", "clip", "clip-path", "contain",
		"filter", "backdrop-filter", "will-change", "-webkit-transform", "-webkit-clip-path", "-webkit-filter") ||
		l.Of(n).Get("content-visibility") != "visible"
}

// zIndex is "auto" where the property has no effect: on what is neither positioned nor an item of a flex box or a grid.
func (l *Layout) zIndex(n *tree.Node) string {
	if around := l.Of(n.FlatParent()).Get("display"); l.shape(n).position == "static" && !strings.HasSuffix(around, "flex") && !strings.HasSuffix(around, "grid") {
		return "auto"
	}
	return l.Of(n).Get("z-index")
}

// isStackingContext reports whether n is painted as a whole, at its z-index.
func (l *Layout) isStackingContext(n *tree.Node) bool {
	c := l.Of(n)
	return l.zIndex(n) != "auto" || c.Get("position") == "fixed" || c.Get("position") == "sticky" || c.Get("opacity") != "1" ||
		l.isReshaped(n) || l.declaresAny(n, "isolation")
}

// layer returns the z-index at which n is painted in the stacking context that it shares with other. ok is false if that cannot be read.
func (l *Layout) layer(n, other *tree.Node) (z int, ok bool) {
	for ok = true; n != nil && !n.Encloses(other); n = n.FlatParent() {
		if l.isStackingContext(n) {
			index, err := strconv.Atoi(strings.Replace(l.zIndex(n), "auto", "0", 1))
			z, ok = min(index, math.MaxInt32), err == nil
		}
	}
	return z, ok
}

// paintsOver takes an earlier veil with no z-index for a background, in case n is lifted in a way that is not known here.
func (l *Layout) paintsOver(veil, n *tree.Node, later bool) bool {
	upper, isKnown := l.layer(veil, n)
	lower, alsoKnown := l.layer(n, veil)
	return isKnown && alsoKnown && (upper > lower || upper == lower && later)
}
